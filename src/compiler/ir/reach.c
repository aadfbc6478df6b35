#include "compiler/ir/reach.h"

#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"

#include <llvm-c/Target.h>

struct function_summary {
    struct values callees, variables;
    uint64_t private_bytes;
    bool calls_indirectly;
};

bool reach_is_callable(LLVMValueRef function) {
    for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (LLVMIsACallInst(user)) {
            if (LLVMGetOperandUse(user, (unsigned)LLVMGetNumOperands(user) - 1) != use) return true;
        } else if (LLVMIsAInstruction(user) || LLVMIsAGlobalVariable(user) || ir_is_used(user)) {
            return true;
        }
    }
    return false;
}

void reach_graph_init(struct reach_graph *graph, struct unit *unit) {
    *graph = (struct reach_graph){.unit = unit};
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (reach_is_callable(function)) values_push(unit, &graph->callable, function);
    }
}

void reach_graph_destroy(struct reach_graph *graph) { map_free(&graph->summaries); }

static void note_constant(struct unit *unit, struct function_summary *summary,
                          LLVMValueRef constant) {
    if (LLVMIsAGlobalVariable(constant) && neutral_is_shared_table(constant))
        note_constant(unit, summary, LLVMGetInitializer(constant));
    else if (LLVMIsAGlobalVariable(constant))
        values_push(unit, &summary->variables, constant);
    else if (!LLVMIsAGlobalValue(constant))
        for (int i = 0; i < LLVMGetNumOperands(constant); i++)
            note_constant(unit, summary, LLVMGetOperand(constant, (unsigned)i));
}

static bool is_only_written(LLVMValueRef pointer) {
    for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        bool writes = (LLVMIsAStoreInst(user) && LLVMGetOperand(user, 0) != pointer) ||
                      ir_marks_lifetime(user) ||
                      (LLVMIsAAddrSpaceCastInst(user) && is_only_written(user));
        if (!writes) return false;
    }
    return true;
}

/* clang calls a constexpr pointer's function directly, yet still stores the address in a local. */
static bool stores_unread_function(LLVMValueRef instruction) {
    if (!LLVMIsAStoreInst(instruction) || !LLVMIsAFunction(LLVMGetOperand(instruction, 0)))
        return false;
    LLVMValueRef local = LLVMGetOperand(instruction, 1);
    if (LLVMIsAAddrSpaceCastInst(local)) local = LLVMGetOperand(local, 0);
    return LLVMIsAAllocaInst(local) && is_only_written(local);
}

static void note_instruction(struct reach_graph *graph, struct function_summary *summary,
                             LLVMValueRef instruction) {
    struct unit *unit = graph->unit;
    unsigned operand_count = (unsigned)LLVMGetNumOperands(instruction);
    if (ir_callee(instruction)) {
        values_push(unit, &summary->callees, ir_callee(instruction));
        operand_count--;
    } else if (ir_is_indirect_call(instruction)) {
        summary->calls_indirectly = true;
        VALUES_FOR_EACH (function, graph->callable) {
            if (LLVMGlobalGetValueType(function) == LLVMGetCalledFunctionType(instruction))
                values_push(unit, &summary->callees, function);
        }
    } else if (stores_unread_function(instruction)) {
        values_push(unit, &summary->callees, LLVMGetOperand(instruction, 0));
        return;
    } else if (LLVMIsAAllocaInst(instruction)) {
        summary->private_bytes += LLVMABISizeOfType(LLVMGetModuleDataLayout(unit->module),
                                                    LLVMGetAllocatedType(instruction));
    }
    for (unsigned i = 0; i < operand_count; i++)
        if (LLVMIsAConstant(LLVMGetOperand(instruction, i)))
            note_constant(unit, summary, LLVMGetOperand(instruction, i));
}

static const struct function_summary *summary_of(struct reach_graph *graph, LLVMValueRef function) {
    struct function_summary *summary = map_get(&graph->summaries, function);
    if (summary) return summary;
    summary = ARENA_NEW(graph->unit->arena, struct function_summary, 1);
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block))
        for (LLVMValueRef instruction = LLVMGetFirstInstruction(block); instruction;
             instruction = LLVMGetNextInstruction(instruction))
            note_instruction(graph, summary, instruction);
    map_put(&graph->summaries, function, summary);
    return summary;
}

static void add_unseen(struct unit *unit, struct map *seen, const struct values *from,
                       struct values *to) {
    VALUES_FOR_EACH (value, *from) {
        if (map_get(seen, value)) continue;
        map_put(seen, value, value);
        values_push(unit, to, value);
    }
}

struct reach reach_from(struct reach_graph *graph, LLVMValueRef kernel) {
    struct reach reach = {0};
    struct map seen = {0};
    add_unseen(graph->unit, &seen, &(struct values){&kernel, 1, 1}, &reach.functions);
    for (size_t i = 0; i < reach.functions.count; i++) {
        const struct function_summary *summary = summary_of(graph, reach.functions.items[i]);
        add_unseen(graph->unit, &seen, &summary->callees, &reach.functions);
        add_unseen(graph->unit, &seen, &summary->variables, &reach.variables);
        reach.private_bytes += summary->private_bytes;
        reach.calls_indirectly |= summary->calls_indirectly;
    }
    map_free(&seen);
    return reach;
}
