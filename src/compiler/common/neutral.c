#include "compiler/common/neutral.h"

#include "base/text.h"
#include "compiler/common/ir.h"

#include <string.h>

static const struct pass passes[] = {
    {"short_pointers", neutral_short_pointers}, /* needs the address spaces */
    {"flatten", neutral_flatten},               /* before anything that optimises */
    {"shared_tables", neutral_shared_tables},
    {"printf", neutral_printf},                 /* needs clang's code as it was emitted */
    {"variadics", neutral_variadics},           /* would take printf for one of them */
    {"dot_products", neutral_dot_products},     /* calls builtins */
    {"inactive_lanes", neutral_inactive_lanes}, /* must still see the builtins */
    {"builtins", neutral_builtins},             /* the library is flat too */
    {"assembly", neutral_empty_assembly},       /* leaves what no target can run */
    {"attributes", neutral_attributes},         /* also of what the library brought */
    {"subnormal_mode", neutral_subnormal_mode}, /* also for what the library brought */
    {"unsupported", neutral_unsupported},       /* needs everything that can be defined to be so */
    {"prune", neutral_prune},
    {"arithmetic", neutral_arithmetic},
};

const struct pass_table neutral_passes = PASS_TABLE(passes);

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
