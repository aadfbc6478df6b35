/* Gives variadic functions one more parameter, which points to the rest of their arguments.
 *
 * clang has already turned va_arg into reads of AMD's layout, so LLVM's own pass must pack for that
 * target. Needs printf to be gone, and no target machine yet. */
#include "compiler/common/ir.h"
#include "compiler/common/neutral.h"

static bool has_variadic_function(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function) && LLVMIsFunctionVarArg(LLVMGlobalGetValueType(function)))
            return true;
    }
    return false;
}

bool neutral_variadics(struct unit *unit) {
    if (!has_variadic_function(unit)) return true;
    LLVMSetTarget(unit->module, "amdgcn-amd-amdhsa");
    pass_set_llvm_option("-expand-variadics-override=lowering");
    bool expanded = pass_run_llvm(unit, "expand-variadics");
    pass_set_llvm_option("-expand-variadics-override=unspecified");
    LLVMSetTarget(unit->module, NEUTRAL_TRIPLE);
    return expanded;
}
