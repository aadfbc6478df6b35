/* Gives variadic functions one more parameter, which points to the rest of their arguments.
 *
 *     f(n, 1, 2.0)    becomes    rest = {1, 2.0};  f(n, &rest)
 *
 * clang has already turned va_arg into reads of AMD's layout, so LLVM's own pass must pack for that
 * target. Needs printf to be gone, and no target machine yet. */
#include "compiler/cpu/isa/isa.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/pass.h"
#include "compiler/neutral/passes.h"

#include <string.h>

enum { SLOT_ALIGNMENT = 4 };

static bool has_variadic_function(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        if (!LLVMIsDeclaration(function) && LLVMIsFunctionVarArg(LLVMGlobalGetValueType(function)))
            return true;
    }
    return false;
}

/* LLVM packs the arguments into a struct, yet stores each as if it had its natural alignment. */
static void correct_alignment(LLVMValueRef store) {
    LLVMValueRef member = LLVMIsAGetElementPtrInst(LLVMGetOperand(store, 1));
    LLVMTypeRef type = member ? LLVMGetGEPSourceElementType(member) : NULL;
    if (type && LLVMGetTypeKind(type) == LLVMStructTypeKind && LLVMIsPackedStruct(type) &&
        LLVMGetStructName(type) && strstr(LLVMGetStructName(type), ".vararg") &&
        LLVMGetAlignment(store) > SLOT_ALIGNMENT)
        LLVMSetAlignment(store, SLOT_ALIGNMENT);
}

bool neutral_variadics(struct unit *unit) {
    if (!has_variadic_function(unit)) return true;
    LLVMSetTarget(unit->module, "amdgcn-amd-amdhsa");
    pass_set_llvm_option("-expand-variadics-override=lowering");
    bool expanded = pass_run_llvm(unit, "expand-variadics");
    pass_set_llvm_option("-expand-variadics-override=unspecified");
    LLVMSetTarget(unit->module, unit->options.isa->triple);
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (instruction, instructions) {
        if (LLVMIsAStoreInst(instruction)) correct_alignment(instruction);
    }
    return expanded;
}
