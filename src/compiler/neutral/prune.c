/* Hides every function but the kernels, and drops what is then unused.
 *
 *     define @used, define @unused    becomes    define internal @used
 *
 * Variables that exist once for the module stay visible, since the host may ask for them. */
#include "compiler/ir/conventions.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"
#include "compiler/neutral/passes.h"

static void set_linkage(LLVMValueRef global, bool exported) {
    LLVMSetVisibility(global, LLVMDefaultVisibility);
    if (!LLVMIsDeclaration(global))
        LLVMSetLinkage(global, exported ? LLVMExternalLinkage : LLVMInternalLinkage);
}

bool neutral_prune(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions)
        set_linkage(function,
                    unit->kernel ? function == unit->kernel : neutral_is_kernel(function));
    struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (ir_is_local(variable)) continue;
        bool host_may_ask = !unit->kernel && !neutral_is_shared(variable);
        set_linkage(variable, host_may_ask || neutral_is_state(variable));
    }
    return pass_run_llvm(unit, "globaldce");
}
