/* Keeps a warp's accesses to shared memory in lockstep order. Code for AMD, such as Kokkos's
 * reductions, exchanges values there with no barrier and no `volatile`.
 *
 * A call counts as all the accesses of its callee, which therefore starts with none pending. */
#include "compiler/common/ir.h"
#include "compiler/common/operations.h"
#include "compiler/cpu/warp_order.h"
#include "compiler/scalar/passes.h"

enum { STAGE_ALIGNMENT = 16 };

static unsigned effect_through(const struct map *shared, LLVMValueRef instruction, unsigned operand,
                               unsigned effect) {
    return map_get(shared, LLVMGetOperand(instruction, operand)) ? effect : 0;
}

static unsigned own_effects(const struct map *shared, LLVMValueRef at) {
    if (LLVMIsALoadInst(at)) return effect_through(shared, at, 0, WARP_LOADS);
    if (LLVMIsAStoreInst(at)) return effect_through(shared, at, 1, WARP_STORES);
    if (LLVMIsAAtomicRMWInst(at) || LLVMIsAAtomicCmpXchgInst(at))
        return effect_through(shared, at, 0, LLVMGetFirstUse(at) ? WARP_STORES : WARP_UPDATES);
    if (ir_calls_intrinsic(at, "llvm.memset")) return effect_through(shared, at, 0, WARP_STORES);
    if (!ir_is_copy(at)) return 0;
    return effect_through(shared, at, 0, WARP_STORES) | effect_through(shared, at, 1, WARP_LOADS);
}

/* All lanes must read a struct before any writes one, so they meet halfway. */
static void stage_copy(struct unit *unit, LLVMValueRef copy) {
    LLVMValueRef size = LLVMGetOperand(copy, 2);
    if (!warp_copies_in_step(size)) return;
    ir_position_at_entry(unit, LLVMGetBasicBlockParent(LLVMGetInstructionParent(copy)));
    LLVMValueRef stage = LLVMBuildAlloca(
        unit->builder, LLVMArrayType2(unit->i8, LLVMConstIntGetZExtValue(size)), "stage");
    LLVMSetAlignment(stage, STAGE_ALIGNMENT);
    ir_position_before(unit, copy);
    LLVMBuildMemCpy(unit->builder, stage, STAGE_ALIGNMENT, LLVMGetOperand(copy, 1), 1, size);
    operation_meet(unit);
    LLVMBuildMemCpy(unit->builder, LLVMGetOperand(copy, 0), 1, stage, STAGE_ALIGNMENT, size);
    ir_replace(copy, NULL);
}

/* Notes the effects for the instruction, its function, and the calls that lead there. */
static void note_effects(struct unit *unit, struct warp_effects *effects, LLVMValueRef instruction,
                         unsigned more) {
    warp_effects_add(effects, instruction, more);
    LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
    if ((more & ~warp_effects_of(effects, function)) == 0) return;
    warp_effects_add(effects, function, more);
    struct values calls = ir_calls_to(unit, function);
    VALUES_FOR_EACH (call, calls) note_effects(unit, effects, call, more);
}

static bool order_accesses(struct unit *unit) {
    if (!cfg_make_all_natural(unit)) return false;
    struct map shared = {0};
    scalar_find_shared_pointers(unit, &shared);
    struct warp_effects effects = {0};
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions)
        note_effects(unit, &effects, instruction, own_effects(&shared, instruction));
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!warp_effects_of(&effects, function)) continue;
        struct cfg cfg;
        cfg_build(unit, function, &cfg);
        warp_order_keep(unit, &cfg, &effects, 0);
        cfg_free(&cfg);
    }
    map_free(&effects.by_value);
    map_free(&shared);
    return true;
}

static void stage_copies(struct unit *unit) {
    struct map shared = {0};
    scalar_find_shared_pointers(unit, &shared);
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (own_effects(&shared, instruction) == (WARP_LOADS | WARP_STORES))
            stage_copy(unit, instruction);
    }
    map_free(&shared);
}

bool scalar_order_shared_memory(struct unit *unit) {
    /* The checker has done this itself, for all memory. */
    if (unit->options.check || !operation_is_called(unit, OP_SHARED)) return true;
    stage_copies(unit);
    return order_accesses(unit);
}
