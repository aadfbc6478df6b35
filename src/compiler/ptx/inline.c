/* Inlines into the entries every function with a warp operation, a barrier, a fence, an access
 * whose order lanes can observe, or a use of the grid's workspace, unless it recurses.
 *
 *     entry(..., workspace) { f(); }                            entry(..., workspace) {
 *     noinline f() { *grid_workspace() = 1; }       becomes         *workspace = 1; }
 *
 * Then simplifies, with pins so that no code moves between the lanes' paths. Needs the entries, and
 * leaves the pins for ptx_meetings. */
#include "compiler/ir/operations.h"
#include "compiler/ir/pass.h"
#include "compiler/ptx/passes.h"
#include "compiler/warp/interaction.h"
#include "compiler/warp/pins.h"

static bool needs_its_context(LLVMValueRef instruction) {
    return is_collective(instruction) || is_own_fence(instruction) ||
           operation_of_call(instruction) == OP_GRID_WORKSPACE;
}

static void force_inlining(struct unit *unit, LLVMValueRef function) {
    ir_remove_attribute(function, IR_FUNCTION, "noinline");
    ir_add_attribute(function, IR_FUNCTION, "alwaysinline", 0);
    const struct values calls = ir_calls_to(unit, function);
    VALUES_FOR_EACH (call, calls) ir_remove_attribute(call, IR_FUNCTION, "noinline");
}

static void choose_functions(struct unit *unit) {
    struct footprints footprints;
    footprints_find(unit, &footprints);
    struct map chosen = {0};
    const struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (needs_its_context(instruction) ||
            (ir_address_of(instruction) &&
             is_ordered_anywhere(footprint_of(&footprints, instruction))))
            ptx_find_dependents(instruction, &chosen);
    }
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (map_get(&chosen, function) && !ptx_is_entry(function)) force_inlining(unit, function);
    }
    map_free(&chosen);
    footprints_free(&footprints);
}

/* There are no meetings yet. The combiner must not look for a load's value beyond a store to
 * another address, since in another lane that may be the same. */
static bool simplify(struct unit *unit) {
    pins_add_everywhere(unit);
    pass_set_llvm_option("-available-load-scan-limit=1");
    const bool simplified = pass_run_llvm(unit, "function(sroa,early-cse,simplifycfg),"
                                                "cgscc(inline,function(sroa,early-cse," PASS_COMBINE
                                                ",simplifycfg)),globaldce");
    pass_set_llvm_option("-available-load-scan-limit=6"); /* LLVM's own */
    return simplified;
}

static bool pass_grid_workspace(struct unit *unit) {
    const struct values calls = ir_calls_to(unit, operation_find(unit, OP_GRID_WORKSPACE));
    VALUES_FOR_EACH (call, calls) {
        LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(call));
        if (!ptx_is_entry(function))
            return unit_error(unit, call,
                              "on an NVIDIA GPU, a recursive function cannot use the grid's group");
        ir_replace(call, LLVMGetLastParam(function));
    }
    return true;
}

bool ptx_inline(struct unit *unit) {
    if (!pass_run_llvm(unit, "globaldce")) return false;
    operation_fence_barriers(unit);
    if (!pass_run_llvm(unit, "function(sroa<preserve-cfg>)")) return false;
    choose_functions(unit);
    return pass_run_llvm(unit, "always-inline,globaldce,function(sroa<preserve-cfg>,adce)") &&
           simplify(unit) && pass_grid_workspace(unit);
}
