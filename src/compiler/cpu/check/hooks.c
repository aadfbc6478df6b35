#include "compiler/cpu/check/hooks.h"

#include "compiler/cpu/common/gang_hooks.h"

LLVMValueRef check_call_hook(struct unit *unit, const char *name, LLVMTypeRef result,
                             LLVMValueRef *arguments, unsigned count) {
    LLVMTypeRef types[MAX_HOOK_PARAMETERS] = {0};
    for (unsigned i = 0; i < count; i++) types[i] = LLVMTypeOf(arguments[i]);
    LLVMValueRef hook = ir_declare(unit, unit_format(unit, "anyhip_check_%s", name),
                                   LLVMFunctionType(result, types, count, false));
    ir_add_attribute(hook, IR_FUNCTION, "nounwind", 0);
    ir_add_attribute(hook, IR_FUNCTION, "nonlazybind", 0);
    LLVMValueRef call = ir_call(unit, hook, arguments, count);
    if (is_gang_hook(call)) {
        ir_add_attribute(hook, IR_FUNCTION, "convergent", 0);
        ir_add_attribute(hook, IR_FUNCTION, "nomerge", 0);
    }
    return call;
}

LLVMValueRef check_as_word(struct unit *unit, LLVMValueRef integer) {
    return LLVMBuildIntCast2(unit->builder, integer, unit->i64, false, "");
}
