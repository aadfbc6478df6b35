#include "compiler/ir/conventions.h"

#include "base/text.h"
#include "compiler/ir/ir.h"

#include <string.h>

bool neutral_is_kernel(LLVMValueRef function) {
    return LLVMGetStringAttributeAtIndex(function, IR_FUNCTION, NEUTRAL_KERNEL_ATTRIBUTE,
                                         strlen(NEUTRAL_KERNEL_ATTRIBUTE)) != NULL;
}

static bool is_in_section(LLVMValueRef variable, const char *name) {
    const char *section = LLVMGetSection(variable);
    return section && string_equals(section, name);
}

bool neutral_is_shared(LLVMValueRef variable) {
    return is_in_section(variable, NEUTRAL_SHARED_SECTION);
}

bool neutral_is_constant(LLVMValueRef variable) {
    return is_in_section(variable, NEUTRAL_CONSTANT_SECTION);
}

static bool mentions_shared(LLVMValueRef constant) {
    if (LLVMIsAGlobalValue(constant))
        return LLVMIsAGlobalVariable(constant) && neutral_is_shared(constant);
    for (int i = 0; i < LLVMGetNumOperands(constant); i++)
        if (mentions_shared(LLVMGetOperand(constant, (unsigned)i))) return true;
    return false;
}

bool neutral_is_shared_table(LLVMValueRef variable) {
    return LLVMIsGlobalConstant(variable) && ir_is_local(variable) &&
           mentions_shared(LLVMGetInitializer(variable));
}

bool neutral_is_state(LLVMValueRef variable) {
    if (neutral_is_shared(variable) || neutral_is_shared_table(variable) ||
        ir_name_starts_with(variable, NEUTRAL_OWN_PREFIX))
        return false;
    return !LLVMIsGlobalConstant(variable) || LLVMIsDeclaration(variable) ||
           ir_mentions_global(LLVMGetInitializer(variable));
}

bool neutral_is_landmark(struct unit *unit, LLVMValueRef instruction) {
    return LLVMIsAAllocaInst(instruction) &&
           LLVMGetMetadata(instruction,
                           LLVMGetMDKindIDInContext(unit->context, NEUTRAL_LANDMARK_METADATA,
                                                    strlen(NEUTRAL_LANDMARK_METADATA)));
}
