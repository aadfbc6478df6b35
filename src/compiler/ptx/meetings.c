/* Makes the active lanes meet wherever they exchange data through memory, and at every fence.
 *
 *     if (lane & 1) { ...; s[lane] = 1; }                 if (lane & 1) { ...; s[lane] = 1; }
 *     x = s[lane ^ 1];                       becomes      __syncwarp();
 *                                                         x = s[lane ^ 1];
 *
 * A kernel whose barriers already separate its accesses gets no meeting. Nor does a CUDA kernel,
 * whose lanes may wait for each other, unless it uses a library of HIP's. Needs ptx_inline, whose
 * pins it removes. Leaves each meeting with the mask 0, for ptx_lockstep. */
#include "compiler/ir/operations.h"
#include "compiler/ptx/passes.h"
#include "compiler/warp/exchanges.h"
#include "compiler/warp/interaction.h"
#include "compiler/warp/pins.h"

static void meet_before(struct unit *unit, LLVMValueRef instruction) {
    LLVMValueRef active_lanes = LLVMConstNull(unit->i64);
    ir_position_before(unit, instruction);
    operation_call(unit, OP_WARP_SYNC, &active_lanes);
}

static bool is_warp_fence(struct unit *unit, LLVMValueRef fence) {
    return LLVMGetAtomicSyncScopeID(fence) == ir_scope(unit, "wavefront");
}

static void meet_at_fence(struct unit *unit, LLVMValueRef fence) {
    LLVMValueRef previous = LLVMGetPreviousInstruction(fence);
    if (!previous || !(operation_of_call(previous) == OP_WARP_SYNC || LLVMIsAFenceInst(previous)))
        meet_before(unit, fence);
    /* The meeting orders the warp's memory, and costs less than any of NVIDIA's fences. */
    if (is_warp_fence(unit, fence)) LLVMSetAtomicSingleThread(fence, true);
}

static bool meet_in_function(struct unit *unit, const struct footprints *footprints,
                             LLVMValueRef function) {
    const struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        if (is_own_fence(instruction) && (!unit->is_cuda || is_warp_fence(unit, instruction)))
            meet_at_fence(unit, instruction);
    }
    const struct footprint all = footprint_of(footprints, function);
    if (!(all.makes & all.awaits)) return true;
    if (!cfg_make_natural(unit, function)) return false;
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    const struct values meetings = exchanges_find(unit, &cfg, footprints, PACE_TOGETHER, 0);
    VALUES_FOR_EACH (instruction, meetings) meet_before(unit, instruction);
    cfg_free(&cfg);
    return true;
}

/* A function that is still a call takes the lanes that enter it together for its active ones. */
static void meet_before_calls(struct unit *unit) {
    struct map needs_lanes = {0};
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (is_warp_operation(instruction)) ptx_find_dependents(instruction, &needs_lanes);
    }
    bool any_callee = false;
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions)
        any_callee |= !ptx_is_entry(function) && map_get(&needs_lanes, function);
    VALUES_FOR_EACH (call, instructions) {
        if (ir_is_indirect_call(call) ? any_callee
                                      : ir_callee(call) && map_get(&needs_lanes, ir_callee(call)))
            meet_before(unit, call);
    }
    map_free(&needs_lanes);
}

static bool counts_on_lockstep(struct unit *unit) {
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (at, instructions) {
        if (is_warp_operation(at) ? LLVMIsNull(LLVMGetOperand(at, 0)) && !asks_for_active_lanes(at)
                                  : LLVMIsAFenceInst(at) && is_warp_fence(unit, at))
            return true;
    }
    return false;
}

/* CUDA's active lanes are those that happen to be together. */
static void use_hardware_masks(struct unit *unit) {
    const struct values ballots = ir_calls_to(unit, operation_find(unit, OP_BALLOT));
    VALUES_FOR_EACH (ballot, ballots) {
        if (!asks_for_active_lanes(ballot)) continue;
        ir_position_before(unit, ballot);
        LLVMValueRef active = ir_call_intrinsic(unit, "llvm.nvvm.activemask", NULL, 0, NULL, 0);
        LLVMSetOperand(ballot, 0, LLVMBuildZExt(unit->builder, active, unit->i64, ""));
    }
}

static bool may_wait(struct unit *unit, LLVMValueRef function) {
    if (LLVMIsDeclaration(function)) return false;
    struct cfg cfg;
    cfg_build(unit, function, &cfg);
    bool waits = false;
    for (unsigned i = 0; i < cfg.count && !waits; i++)
        waits = cfg.blocks[i]->loop && cfg_block_has(cfg.blocks[i], observes_others);
    cfg_free(&cfg);
    return waits;
}

/* NVIDIA's assembler gathers a warp ahead of a barrier, and may do so before a store for which
 * other lanes still wait. It keeps a meeting that is written out behind the store. */
static void gather_before_barriers(struct unit *unit) {
    bool waits = false;
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) waits = waits || may_wait(unit, function);
    if (!waits) return;
    LLVMValueRef all_lanes = ir_integer(unit->i64, UINT32_MAX);
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (barrier, instructions) {
        if (!is_barrier(barrier)) continue;
        ir_position_before(unit, barrier);
        operation_call(unit, OP_WARP_SYNC, &all_lanes);
    }
}

bool ptx_meetings(struct unit *unit) {
    if (unit->is_cuda && !counts_on_lockstep(unit)) {
        use_hardware_masks(unit);
        gather_before_barriers(unit);
        pins_remove(unit);
        return true;
    }
    struct footprints footprints;
    footprints_find(unit, &footprints);
    bool sound = true;
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions)
        sound = sound && meet_in_function(unit, &footprints, function);
    footprints_free(&footprints);
    meet_before_calls(unit);
    pins_remove(unit);
    return sound;
}
