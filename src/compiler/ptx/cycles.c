/* PTX cannot give a variable an initial value that leads back to that variable, as in a static
 * linked list. An entry, which the back end runs once, stores such values instead. */
#include "compiler/ptx/passes.h"
#include "support/ptx_abi.h"

static bool leads_to(LLVMValueRef constant, LLVMValueRef variable, struct map *seen) {
    if (constant == variable) return true;
    if (LLVMIsAFunction(constant) || LLVMGetNumOperands(constant) == 0 || map_get(seen, constant))
        return false;
    map_put(seen, constant, constant);
    /* A variable's operand is its initial value. */
    for (int i = 0; i < LLVMGetNumOperands(constant); i++)
        if (leads_to(LLVMGetOperand(constant, i), variable, seen)) return true;
    return false;
}

static bool is_in_cycle(LLVMValueRef variable) {
    if (LLVMIsDeclaration(variable)) return false;
    struct map seen = {0};
    const bool found = leads_to(LLVMGetInitializer(variable), variable, &seen);
    map_free(&seen);
    return found;
}

static void begin_initializer(struct unit *unit) {
    LLVMValueRef entry = LLVMAddFunction(unit->module, PTX_INITIALIZER_SYMBOL,
                                         LLVMFunctionType(unit->void_type, NULL, 0, false));
    LLVMSetFunctionCallConv(entry, LLVMPTXKernelCallConv);
    LLVMAppendBasicBlockInContext(unit->context, entry, "");
    ir_position_at_entry(unit, entry);
    LLVMPositionBuilderBefore(unit->builder, LLVMBuildRetVoid(unit->builder));
}

bool ptx_cycles(struct unit *unit) {
    const struct values variables = ir_variables(unit);
    VALUES_FOR_EACH (variable, variables) {
        if (!is_in_cycle(variable)) continue;
        if (!LLVMGetNamedFunction(unit->module, PTX_INITIALIZER_SYMBOL)) begin_initializer(unit);
        LLVMValueRef store = LLVMBuildStore(unit->builder, LLVMGetInitializer(variable), variable);
        LLVMSetAlignment(store, LLVMGetAlignment(variable) ? LLVMGetAlignment(variable) : 1);
        LLVMSetInitializer(variable, LLVMConstNull(LLVMGlobalGetValueType(variable)));
        LLVMSetGlobalConstant(variable, false);
        LLVMSetSection(variable, ""); /* a kernel cannot write the constant bank */
    }
    return true;
}
