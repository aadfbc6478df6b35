/* Copies one phase into the function that drives the gangs.
 *
 *     i = 32 * gang; x = *p;               first phase:   i = 32 * gang; x = *p; state.x = x;
 *     barrier;                  becomes
 *     q[i] = x;                            second phase:  i = 32 * gang; q[i] = state.x;
 *
 * A value from before the phase is computed again at its start, or read from the gang's state at
 * each use. One that the phase both inherits and sets, around a loop with a stop in it, becomes a
 * variable. Needs phases_find. */
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/layout.h"
#include "compiler/cpu/simd/drive/phases.h"

enum { KEPT_ALIGNMENT = 16 };

struct phase_copier {
    struct unit *unit;
    const struct phases *phases;
    const struct phase *phase;
    const struct phase_surroundings *around;
    struct map copies;     /* value to its copy */
    struct map recomputed; /* value to its copy at the phase's start */
    struct map variables;  /* value to an alloca */
    LLVMBasicBlockRef *blocks;
};

static bool is_supplied(LLVMValueRef value) {
    return LLVMIsAArgument(value) || LLVMIsAAllocaInst(value) || is_query(value);
}

static bool sets(const struct phase_copier *copier, LLVMValueRef value) {
    return copier->phase->holds[cfg_block_of(&copier->phases->cfg, value)->index];
}

static LLVMValueRef slot_address(const struct phase_copier *copier, LLVMValueRef value) {
    const uint64_t *offset = map_get(&copier->phases->slots, value);
    return offset ? ir_offset(copier->unit, copier->around->state, *offset) : NULL;
}

static LLVMValueRef read_slot(const struct phase_copier *copier, LLVMValueRef value) {
    LLVMBuilderRef builder = copier->unit->builder;
    LLVMTypeRef type = phases_kept_type(copier->unit, LLVMTypeOf(value));
    LLVMValueRef kept = LLVMBuildLoad2(builder, type, slot_address(copier, value), "");
    LLVMSetAlignment(kept, stored_bytes(copier->unit, type) > 16 ? 32 : KEPT_ALIGNMENT);
    if (type == LLVMTypeOf(value)) return kept;
    return LLVMBuildICmp(builder, LLVMIntSLT, kept, LLVMConstNull(type), "");
}

static void write_slot(const struct phase_copier *copier, LLVMValueRef value,
                       LLVMValueRef current) {
    LLVMBuilderRef builder = copier->unit->builder;
    LLVMTypeRef type = phases_kept_type(copier->unit, LLVMTypeOf(value));
    if (type != LLVMTypeOf(value)) current = LLVMBuildSExt(builder, current, type, "");
    LLVMSetAlignment(LLVMBuildStore(builder, current, slot_address(copier, value)), KEPT_ALIGNMENT);
}

static LLVMValueRef recompute(struct phase_copier *copier, LLVMValueRef value) {
    if (is_supplied(value)) return copier->around->supply(copier->around->context, value);
    if (!LLVMIsAInstruction(value)) return value;
    LLVMValueRef copy = map_get(&copier->recomputed, value);
    if (copy) return copy;
    copy = LLVMInstructionClone(value);
    for (int i = 0; i < LLVMGetNumOperands(value); i++)
        LLVMSetOperand(copy, i, recompute(copier, LLVMGetOperand(value, i)));
    LLVMInsertIntoBuilder(copier->unit->builder, copy);
    map_put(&copier->recomputed, value, copy);
    return copy;
}

/* The value as it stands at the builder's position. */
static LLVMValueRef current(struct phase_copier *copier, LLVMValueRef value) {
    if (LLVMValueIsBasicBlock(value)) {
        const struct cfg_block *block =
            cfg_find(&copier->phases->cfg, LLVMValueAsBasicBlock(value));
        return LLVMBasicBlockAsValue(copier->blocks[block->index]);
    }
    if (is_supplied(value) || !LLVMIsAInstruction(value)) return recompute(copier, value);
    LLVMValueRef found = map_get(&copier->variables, value);
    if (found) return LLVMBuildLoad2(copier->unit->builder, LLVMTypeOf(value), found, "");
    found = map_get(&copier->recomputed, value);
    if (!found) found = map_get(&copier->copies, value);
    return found ? found : read_slot(copier, value);
}

static void inherit(struct phase_copier *copier, LLVMValueRef value) {
    LLVMBuilderRef builder = copier->unit->builder;
    if (!map_get(&copier->phases->slots, value)) {
        recompute(copier, value);
    } else if (sets(copier, value)) {
        LLVMBasicBlockRef here = LLVMGetInsertBlock(builder);
        ir_position_at_entry(copier->unit, copier->around->function);
        LLVMValueRef variable = LLVMBuildAlloca(builder, LLVMTypeOf(value), "");
        LLVMPositionBuilderAtEnd(builder, here);
        LLVMBuildStore(builder, read_slot(copier, value), variable);
        map_put(&copier->variables, value, variable);
    }
}

static void assign_variable(struct phase_copier *copier, LLVMValueRef value) {
    LLVMValueRef variable = map_get(&copier->variables, value);
    if (variable) LLVMBuildStore(copier->unit->builder, map_get(&copier->copies, value), variable);
}

static void stop_before(struct phase_copier *copier, const struct phase *next) {
    VALUES_FOR_EACH (value, next->live) {
        if (map_get(&copier->phases->slots, value) && sets(copier, value))
            write_slot(copier, value, current(copier, value));
    }
    copier->around->leave(copier->around->context, next);
}

/* Gangs are now steps of one thread, whose order the compiler keeps by itself. */
static bool is_dropped(LLVMValueRef instruction) {
    return is_supplied(instruction) || is_stop(instruction) ||
           (LLVMIsAFenceInst(instruction) && LLVMIsAtomicSingleThread(instruction));
}

static void copy_instruction(struct phase_copier *copier, LLVMValueRef instruction) {
    LLVMValueRef copy = LLVMInstructionClone(instruction);
    for (int i = 0; i < LLVMGetNumOperands(instruction); i++)
        LLVMSetOperand(copy, i, current(copier, LLVMGetOperand(instruction, i)));
    LLVMInsertIntoBuilder(copier->unit->builder, copy);
    map_put(&copier->copies, instruction, copy);
    assign_variable(copier, instruction);
}

static void copy_block(struct phase_copier *copier, const struct cfg_block *block) {
    LLVMBuilderRef builder = copier->unit->builder;
    LLVMValueRef first = LLVMGetFirstInstruction(block->ref);
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->ref);
    LLVMPositionBuilderAtEnd(builder, copier->blocks[block->index]);
    for (LLVMValueRef phi = first; LLVMIsAPHINode(phi); phi = LLVMGetNextInstruction(phi))
        map_put(&copier->copies, phi, LLVMBuildPhi(builder, LLVMTypeOf(phi), ""));
    for (LLVMValueRef at = first; at != terminator; at = LLVMGetNextInstruction(at)) {
        if (LLVMIsAPHINode(at))
            assign_variable(copier, at);
        else if (!is_dropped(at))
            copy_instruction(copier, at);
    }
    if (copier->phases->after[block->index])
        stop_before(copier, copier->phases->after[block->index]);
    else if (LLVMIsAReturnInst(terminator))
        copier->around->leave(copier->around->context, NULL);
    else
        copy_instruction(copier, terminator);
}

static void connect_phi(struct phase_copier *copier, LLVMValueRef phi) {
    LLVMValueRef copy = map_get(&copier->copies, phi);
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        const struct cfg_block *from = cfg_find(&copier->phases->cfg, LLVMGetIncomingBlock(phi, i));
        if (!from || !copier->phase->holds[from->index]) continue;
        LLVMBasicBlockRef block = copier->blocks[from->index];
        LLVMValueRef value = NULL;
        /* Two edges from one block must bring the very same value. */
        for (unsigned earlier = 0; earlier < LLVMCountIncoming(copy); earlier++)
            if (LLVMGetIncomingBlock(copy, earlier) == block)
                value = LLVMGetIncomingValue(copy, earlier);
        LLVMPositionBuilderBefore(copier->unit->builder, LLVMGetBasicBlockTerminator(block));
        if (!value) value = current(copier, LLVMGetIncomingValue(phi, i));
        LLVMAddIncoming(copy, &value, &block, 1);
    }
}

void phase_copy(const struct phases *phases, const struct phase *phase,
                const struct phase_surroundings *around) {
    struct unit *unit = phases->unit;
    const struct cfg *cfg = &phases->cfg;
    struct phase_copier copier = {unit, phases, phase, around,
                                  .blocks =
                                      unit_alloc(unit, cfg->count, sizeof(LLVMBasicBlockRef))};
    for (unsigned i = 0; i < cfg->count; i++)
        if (phase->holds[i])
            copier.blocks[i] = LLVMAppendBasicBlockInContext(unit->context, around->function, "");
    VALUES_FOR_EACH (value, phase->live) inherit(&copier, value);
    LLVMBuildBr(unit->builder, copier.blocks[phase->start->index]);
    for (unsigned i = 0; i < cfg->count; i++)
        if (phase->holds[i]) copy_block(&copier, cfg->blocks[i]);
    for (unsigned i = 0; i < cfg->count; i++)
        for (LLVMValueRef phi = LLVMGetFirstInstruction(cfg->blocks[i]->ref);
             phase->holds[i] && LLVMIsAPHINode(phi); phi = LLVMGetNextInstruction(phi))
            connect_phi(&copier, phi);
    map_free(&copier.copies);
    map_free(&copier.recomputed);
    map_free(&copier.variables);
}
