/* Lets a thread end in any function, as s_endpgm and PTX's exit do.
 *
 *     kernel { f(); g(); }  f { if (c) __amdgcn_endpgm(); }    becomes    kernel { if (c) return;
 * g(); }
 *
 * Needs a flat module. Leaves a call that cannot be inlined into a kernel for the pass
 * `unsupported`. */
#include "compiler/front/helpers.h"
#include "compiler/front/passes.h"
#include "compiler/ir/cfg.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/pass.h"

static struct values exits_of(struct unit *unit) {
    return ir_calls_to(unit, LLVMGetNamedFunction(unit->module, NEUTRAL_BUILTIN_PREFIX "endpgm"));
}

static bool mark_for_inlining(struct unit *unit) {
    const struct values functions = helper_functions_of(unit, exits_of(unit));
    bool marked = false;
    VALUES_FOR_EACH (function, functions) marked |= helper_force_inlining(unit, function);
    return marked;
}

/* What followed the call is left in a block that nothing leads to. */
static void return_instead(struct unit *unit, LLVMValueRef call) {
    ir_remove_attribute(helper_function_of(call), IR_FUNCTION, "noreturn");
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(cfg_split_before(unit, call));
    ir_position_before(unit, branch);
    LLVMBuildRetVoid(unit->builder);
    ir_replace(branch, NULL);
    ir_replace(call, NULL);
}

bool front_exits(struct unit *unit) {
    if (exits_of(unit).count == 0) return true;
    do {
        if (!pass_run_llvm(unit, "always-inline")) return false;
    } while (mark_for_inlining(unit));
    const struct values exits = exits_of(unit);
    VALUES_FOR_EACH (call, exits) {
        if (neutral_is_kernel(helper_function_of(call))) return_instead(unit, call);
    }
    return true;
}
