#include "compiler/cpu/check/hooks.h"

#include "compiler/cpu/common/gang_hooks.h"
#include "compiler/ir/conventions.h"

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

/* The branch is in a function that is inlined in the end, so the caller's blocks stay as they are.
 */
void check_call_hook_if(struct unit *unit, const char *name, LLVMValueRef condition,
                        LLVMValueRef thread, LLVMValueRef site) {
    LLVMValueRef arguments[] = {condition, thread, site};
    LLVMTypeRef types[] = {unit->i1, unit->ptr, unit->ptr};
    LLVMValueRef function = ir_declare(unit, unit_format(unit, NEUTRAL_OWN_PREFIX "%s", name),
                                       LLVMFunctionType(unit->void_type, types, 3, false));
    ir_call(unit, function, arguments, 3);
    if (!LLVMIsDeclaration(function)) return;
    LLVMSetLinkage(function, LLVMInternalLinkage);
    ir_add_attribute(function, IR_FUNCTION, "alwaysinline", 0);
    LLVMBasicBlockRef entry = LLVMAppendBasicBlockInContext(unit->context, function, "");
    LLVMBasicBlockRef holds = LLVMAppendBasicBlockInContext(unit->context, function, "");
    LLVMBasicBlockRef end = LLVMAppendBasicBlockInContext(unit->context, function, "");
    LLVMPositionBuilderAtEnd(unit->builder, entry);
    LLVMSetCurrentDebugLocation2(unit->builder, NULL);
    LLVMBuildCondBr(unit->builder, LLVMGetParam(function, 0), holds, end);
    LLVMPositionBuilderAtEnd(unit->builder, holds);
    HOOK(unit, name, void_type, LLVMGetParam(function, 1), LLVMGetParam(function, 2));
    LLVMBuildBr(unit->builder, end);
    LLVMPositionBuilderAtEnd(unit->builder, end);
    LLVMBuildRetVoid(unit->builder);
}
