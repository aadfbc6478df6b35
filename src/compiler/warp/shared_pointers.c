/* Follows each shared variable's address through arithmetic, calls and locals, since unoptimised
 * code keeps every pointer in a local. Once an address has gone anywhere else, it has escaped, and
 * any pointer of unknown origin may lead to that variable. */
#include "compiler/warp/shared_pointers.h"

#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"

enum { ALL_VARIABLES = (1 << SHARED_VARIABLE_BITS) - 1 };

struct pointer_search {
    struct unit *unit;
    struct shared_pointers *found;
    struct map plain_locals;
    struct values pending, unknown;
    unsigned escaped;
};

unsigned shared_variables_of(const struct shared_pointers *found, LLVMValueRef pointer) {
    return (unsigned)(uintptr_t)map_get(&found->variables, pointer);
}

void shared_pointers_free(struct shared_pointers *found) { map_free(&found->variables); }

static bool is_offset(LLVMValueRef value) {
    return LLVMIsAGetElementPtrInst(value) ||
           (LLVMIsAConstantExpr(value) && LLVMGetConstOpcode(value) == LLVMGetElementPtr);
}

bool is_surely_shared(LLVMValueRef pointer) {
    while (is_offset(pointer)) pointer = LLVMGetOperand(pointer, 0);
    return LLVMIsAGlobalVariable(pointer) ? neutral_is_shared(pointer)
                                          : operation_of_call(pointer) == OP_SHARED;
}

static void leads_to(struct pointer_search *search, LLVMValueRef pointer, unsigned variables) {
    unsigned known = shared_variables_of(search->found, pointer);
    if ((variables & ~known) == 0) return;
    map_put(&search->found->variables, pointer, (void *)(uintptr_t)(known | variables));
    values_push(search->unit, &search->pending, pointer);
}

static void all_lead_to(struct pointer_search *search, struct values pointers, unsigned variables) {
    VALUES_FOR_EACH (pointer, pointers) leads_to(search, pointer, variables);
}

static void escape(struct pointer_search *search, unsigned variables) {
    if ((variables & ~search->escaped) == 0) return;
    search->escaped |= variables;
    all_lead_to(search, search->unknown, variables);
}

/* A local that holds one pointer, and whose own address goes nowhere. */
static bool is_plain_local(LLVMValueRef local) {
    for (LLVMUseRef use = LLVMGetFirstUse(local); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (ir_marks_lifetime(user)) continue;
        LLVMValueRef held =
            LLVMIsAStoreInst(user) ? LLVMGetOperand(user, 0) : LLVMIsALoadInst(user);
        if (!held || held == local || LLVMTypeOf(held) != LLVMTypeOf(local)) return false;
    }
    return true;
}

static bool derives_pointer(LLVMValueRef value) {
    return is_offset(value) || LLVMIsAPHINode(value) || LLVMIsASelectInst(value) ||
           LLVMIsAFreezeInst(value);
}

static bool is_called_indirectly(LLVMValueRef function) {
    for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use)) {
        LLVMValueRef user = LLVMGetUser(use);
        if (!LLVMIsACallInst(user) || LLVMGetOperandUse(user, LLVMGetNumOperands(user) - 1) != use)
            return true;
    }
    return false;
}

static bool has_unknown_origin(const struct pointer_search *search, LLVMValueRef instruction) {
    if (LLVMTypeOf(instruction) != search->unit->ptr || derives_pointer(instruction) ||
        LLVMIsAAllocaInst(instruction))
        return false;
    if (LLVMIsALoadInst(instruction)) {
        LLVMValueRef address = LLVMGetOperand(instruction, 0);
        return !map_get(&search->plain_locals, address);
    }
    LLVMValueRef callee = ir_callee(instruction);
    return !callee || (LLVMIsDeclaration(callee) && operation_of_function(callee) == OP_NONE);
}

static void find_unknown_pointers(struct pointer_search *search, LLVMValueRef function) {
    struct unit *unit = search->unit;
    struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (local, instructions) {
        if (LLVMIsAAllocaInst(local) && is_plain_local(local))
            map_put(&search->plain_locals, local, local);
    }
    VALUES_FOR_EACH (instruction, instructions) {
        if (has_unknown_origin(search, instruction))
            values_push(unit, &search->unknown, instruction);
    }
    if (!is_called_indirectly(function)) return;
    for (unsigned i = 0; i < LLVMCountParams(function); i++)
        if (LLVMTypeOf(LLVMGetParam(function, i)) == unit->ptr)
            values_push(unit, &search->unknown, LLVMGetParam(function, i));
}

static void follow_into_call(struct pointer_search *search, LLVMValueRef pointer,
                             LLVMValueRef call) {
    unsigned variables = shared_variables_of(search->found, pointer);
    LLVMValueRef callee = ir_callee(call);
    if (callee && !LLVMIsDeclaration(callee)) {
        for (unsigned i = 0; i < LLVMCountParams(callee); i++)
            if (LLVMGetOperand(call, i) == pointer)
                leads_to(search, LLVMGetParam(callee, i), variables);
    } else if (!callee || LLVMTypeOf(call) == search->unit->ptr) {
        escape(search, variables);
    }
}

/* A plain local stands for the pointers that it may hold. */
static void follow(struct pointer_search *search, LLVMValueRef pointer, LLVMValueRef user) {
    unsigned variables = shared_variables_of(search->found, pointer);
    if (map_get(&search->plain_locals, pointer)) {
        if (LLVMIsALoadInst(user)) leads_to(search, user, variables);
    } else if (derives_pointer(user)) {
        leads_to(search, user, variables);
    } else if (LLVMIsACallInst(user)) {
        follow_into_call(search, pointer, user);
    } else if (LLVMIsAReturnInst(user)) {
        LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(user));
        all_lead_to(search, ir_calls_to(search->unit, function), variables);
        if (is_called_indirectly(function)) escape(search, variables);
    } else if (LLVMIsAStoreInst(user) && map_get(&search->plain_locals, LLVMGetOperand(user, 1))) {
        leads_to(search, LLVMGetOperand(user, 1), variables);
    } else if ((ir_address_of(user) != pointer && !LLVMIsAICmpInst(user)) ||
               (LLVMIsAStoreInst(user) && LLVMGetOperand(user, 0) == pointer)) {
        escape(search, variables);
    }
}

/* All declarations of dynamic shared memory name the same bytes, and have the first bit. */
static void start_at_variables(struct pointer_search *search) {
    struct unit *unit = search->unit;
    unsigned count = 0;
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (!neutral_is_shared(variable)) continue;
        unsigned bit = LLVMIsDeclaration(variable) ? 0 : 1 + count++ % (SHARED_VARIABLE_BITS - 1);
        leads_to(search, variable, 1U << bit);
    }
    all_lead_to(search, ir_calls_to(unit, operation_find(unit, OP_SHARED)), ALL_VARIABLES);
}

void shared_pointers_find(struct unit *unit, struct shared_pointers *found) {
    *found = (struct shared_pointers){0};
    struct pointer_search search = {unit, found, .escaped = 0};
    start_at_variables(&search);
    if (search.pending.count == 0) return;
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function)) find_unknown_pointers(&search, function);
    }
    while (search.pending.count > 0) {
        LLVMValueRef pointer = search.pending.items[--search.pending.count];
        for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use))
            follow(&search, pointer, LLVMGetUser(use));
    }
    MAP_FOR_EACH (entry, &search.plain_locals) map_remove(&found->variables, entry->value);
    map_free(&search.plain_locals);
}
