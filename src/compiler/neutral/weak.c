/* Gives a weak symbol that no file has defined the address null, as a linker does.
 *
 *     declare extern_weak @hook; icmp ne @hook, null    becomes    icmp ne null, null
 */
#include "compiler/ir/ir.h"
#include "compiler/neutral/passes.h"

static void make_null(struct values globals) {
    VALUES_FOR_EACH (global, globals) {
        if (LLVMGetLinkage(global) != LLVMExternalWeakLinkage) continue;
        LLVMReplaceAllUsesWith(global, LLVMConstNull(LLVMTypeOf(global)));
        if (LLVMIsAFunction(global))
            LLVMDeleteFunction(global);
        else
            LLVMDeleteGlobal(global);
    }
}

bool neutral_weak(struct unit *unit) {
    make_null(ir_functions(unit));
    make_null(ir_variables(unit));
    return true;
}
