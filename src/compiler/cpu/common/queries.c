/* Turns QUERY operations into loads from the running thread's structs of cpu_abi.h.
 *
 *     __anyhip_block_id(1)    becomes    anyhip_current_thread->worker->block_id[1]
 *
 * The answers never change while a thread runs, so each is loaded once, on entry to the function:
 * the optimiser could not move such a load across a store or a meeting. Leaves no query. */
#include "compiler/cpu/common/queries.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "contract/cpu_abi.h"

#include <stddef.h>

static const struct {
    size_t offset;
    bool in_worker; /* else in the thread */
    bool has_dimension;
} fields[OP_NONE] = {
    [OP_THREAD_ID] = {offsetof(struct cpu_thread, thread_id), false, true},
    [OP_LANE_ID] = {offsetof(struct cpu_thread, lane_id), false, false},
    [OP_BLOCK_ID] = {offsetof(struct cpu_worker, block_id), true, true},
    [OP_BLOCK_DIM] = {offsetof(struct cpu_worker, block_dim), true, true},
    [OP_GRID_DIM] = {offsetof(struct cpu_worker, grid_dim), true, true},
    [OP_SHARED] = {offsetof(struct cpu_worker, shared), true, false},
    [OP_GLOBALS] = {offsetof(struct cpu_worker, globals), true, false},
};

LLVMValueRef cpu_current_thread(struct unit *unit) {
    LLVMValueRef variable = LLVMGetNamedGlobal(unit->module, CPU_CURRENT_THREAD_SYMBOL);
    if (!variable) {
        variable = LLVMAddGlobal(unit->module, unit->ptr, CPU_CURRENT_THREAD_SYMBOL);
        LLVMSetThreadLocalMode(variable, LLVMInitialExecTLSModel);
    }
    return LLVMBuildLoad2(unit->builder, unit->ptr, variable, "thread");
}

static LLVMValueRef answer(struct unit *unit, LLVMValueRef function, LLVMValueRef query,
                           unsigned dimension) {
    enum operation operation = operation_of_call(query);
    if (operation == OP_BLOCK_DIM && unit->variant.block[0])
        return ir_integer(unit->i32, unit->variant.block[dimension]);
    ir_position_at_entry(unit, function);
    LLVMValueRef base = cpu_current_thread(unit);
    if (fields[operation].in_worker) {
        LLVMValueRef field = ir_offset(unit, base, offsetof(struct cpu_thread, worker));
        base = LLVMBuildLoad2(unit->builder, unit->ptr, field, "worker");
    }
    size_t offset = fields[operation].offset + (dimension * sizeof(uint32_t));
    return LLVMBuildLoad2(unit->builder, LLVMTypeOf(query), ir_offset(unit, base, offset), "");
}

void cpu_lower_queries(struct unit *unit, LLVMValueRef function) {
    LLVMValueRef answers[OP_NONE][3] = {0};
    /* What was inferred about memory no longer holds, here or in the functions that this calls. */
    ir_remove_attribute(function, IR_FUNCTION, "memory");
    struct values instructions = ir_instructions(unit, function);
    for (size_t i = 0; i < instructions.count; i++) {
        LLVMValueRef instruction = instructions.items[i];
        LLVMValueRef callee = ir_callee(instruction);
        if (callee && !LLVMIsDeclaration(callee))
            ir_remove_attribute(instruction, IR_FUNCTION, "memory");

        enum operation operation = operation_of_call(instruction);
        if (operation == OP_NONE || operation_kind(operation) != OP_KIND_QUERY) continue;
        unsigned dimension = fields[operation].has_dimension ? operation_dimension(instruction) : 0;
        LLVMValueRef *known = &answers[operation][dimension];
        if (!*known) *known = answer(unit, function, instruction, dimension);
        ir_replace(instruction, *known);
    }
}
