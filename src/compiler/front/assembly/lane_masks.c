/* AMD keeps a carry or a condition as one mask for the warp. Most of the time each lane reads only
 * its own bit, or nothing does, and then the lanes need not meet.
 *
 *     inverse_ballot(ballot(carry))    becomes    carry */
#include "compiler/front/assembly/gcn.h"
#include "compiler/front/assembly/statement.h"
#include "compiler/ir/pass.h"

static struct values calls_by_name(struct unit *unit, const char *name) {
    return ir_calls_to(unit, LLVMGetNamedFunction(unit->module, name));
}

static LLVMValueRef without_casts(struct unit *unit, LLVMValueRef mask) {
    while ((LLVMIsAZExtInst(mask) || LLVMIsATruncInst(mask)) &&
           bits_in(unit, LLVMTypeOf(mask)) >= unit->options.warp_size)
        mask = LLVMGetOperand(mask, 0);
    return mask;
}

static bool run_on_each(struct unit *unit, struct values functions, const char *pipeline) {
    VALUES_FOR_EACH (function, functions) {
        helper_allow_optimising(function);
        if (!pass_run_llvm_on_function(unit, function, pipeline)) return false;
    }
    return true;
}

bool assembly_fold_lane_masks(struct unit *unit) {
    if (!pass_run_llvm(unit, "always-inline")) return false;
    const struct values functions = helper_functions_of(unit, calls_by_name(unit, GCN_BALLOT));
    if (!run_on_each(unit, functions, "sroa<preserve-cfg>")) return false;
    const struct values reads = calls_by_name(unit, GCN_INVERSE_BALLOT);
    VALUES_FOR_EACH (read, reads) {
        LLVMValueRef mask = without_casts(unit, LLVMGetOperand(read, 0));
        if (ir_callee(mask) && string_equals(ir_name(ir_callee(mask)), GCN_BALLOT))
            ir_replace(read, LLVMGetOperand(mask, 0));
    }
    if (!run_on_each(unit, functions, "dce")) return false;
    const struct values ballots = calls_by_name(unit, GCN_BALLOT);
    VALUES_FOR_EACH (ballot, ballots) {
        if (!LLVMGetFirstUse(ballot)) ir_replace(ballot, NULL);
    }
    return true;
}
