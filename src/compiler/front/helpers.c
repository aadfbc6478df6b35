#include "compiler/front/helpers.h"

#include "base/map.h"
#include "base/text.h"
#include "compiler/ir/conventions.h"

#include <llvm-c/DebugInfo.h>
#include <stdlib.h>
#include <string.h>

void helper_begin(struct unit *unit, LLVMValueRef function) {
    LLVMSetVisibility(function, LLVMDefaultVisibility);
    LLVMSetLinkage(function, LLVMInternalLinkage);
    LLVMGlobalClearMetadata(function);
    /* An intrinsic's claim to touch no other memory holds on AMD alone. */
    ir_remove_attribute(function, IR_FUNCTION, "memory");
    static const char *const attributes[] = {"alwaysinline", "convergent", "nounwind"};
    for (size_t i = 0; i < COUNT_OF(attributes); i++)
        ir_add_attribute(function, IR_FUNCTION, attributes[i], 0);
    LLVMAppendBasicBlockInContext(unit->context, function, "");
    ir_position_at_entry(unit, function);
}

void helper_position_at_start(struct unit *unit, LLVMValueRef function) {
    ir_position_at_entry(unit, function);
    LLVMMetadataRef scope = LLVMGetSubprogram(function);
    if (scope)
        LLVMSetCurrentDebugLocation2(
            unit->builder, LLVMDIBuilderCreateDebugLocation(
                               unit->context, LLVMDISubprogramGetLine(scope), 0, scope, NULL));
}

LLVMValueRef helper_call(struct unit *unit, LLVMTypeRef result, const char *name,
                         LLVMValueRef *arguments) {
    unsigned count = 0;
    while (arguments[count]) count++;
    LLVMTypeRef *types = ARENA_NEW(unit->arena, LLVMTypeRef, count);
    for (unsigned i = 0; i < count; i++) types[i] = LLVMTypeOf(arguments[i]);
    LLVMTypeRef type = LLVMFunctionType(result, types, count, false);
    return LLVMBuildCall2(unit->builder, type, ir_declare(unit, name, type), arguments, count, "");
}

LLVMBasicBlockRef helper_begin_if(struct unit *unit, LLVMValueRef condition) {
    LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInsertBlock(unit->builder));
    LLVMBasicBlockRef inside = LLVMAppendBasicBlockInContext(unit->context, function, "");
    LLVMBasicBlockRef after = LLVMAppendBasicBlockInContext(unit->context, function, "");
    LLVMBuildCondBr(unit->builder, condition, inside, after);
    LLVMPositionBuilderAtEnd(unit->builder, inside);
    return after;
}

void helper_end_if(struct unit *unit, LLVMBasicBlockRef after) {
    LLVMBuildBr(unit->builder, after);
    LLVMMoveBasicBlockAfter(after, LLVMGetInsertBlock(unit->builder));
    LLVMPositionBuilderAtEnd(unit->builder, after);
}

unsigned front_architecture(struct unit *unit) {
    for (LLVMValueRef function = LLVMGetFirstFunction(unit->module); function;
         function = LLVMGetNextFunction(function)) {
        const char *name = ir_string_attribute(unit, function, "target-cpu");
        if (!name || !string_starts_with(name, "gfx")) continue;
        char *end = NULL;
        const unsigned number = (unsigned)strtoul(name + strlen("gfx"), &end, 16);
        return *end == '-' ? number << 8 : number; /* as in gfx11-generic */
    }
    return 0;
}

LLVMValueRef helper_function_of(LLVMValueRef instruction) {
    return LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
}

struct values helper_functions_of(struct unit *unit, struct values instructions) {
    struct map seen = {0};
    struct values functions = {0};
    VALUES_FOR_EACH (instruction, instructions) {
        LLVMValueRef function = helper_function_of(instruction);
        if (!map_get(&seen, function)) values_push(unit, &functions, function);
        map_put(&seen, function, function);
    }
    map_free(&seen);
    return functions;
}

void helper_allow_optimising(LLVMValueRef function) {
    if (!ir_attribute(function, IR_FUNCTION, "optnone")) return;
    ir_remove_attribute(function, IR_FUNCTION, "optnone");
    ir_remove_attribute(function, IR_FUNCTION, "noinline");
}

bool helper_force_inlining(struct unit *unit, LLVMValueRef function) {
    if (neutral_is_kernel(function) || ir_attribute(function, IR_FUNCTION, "alwaysinline"))
        return false;
    helper_allow_optimising(function);
    ir_remove_attribute(function, IR_FUNCTION, "noinline");
    ir_add_attribute(function, IR_FUNCTION, "alwaysinline", 0);
    const struct values calls = ir_calls_to(unit, function);
    VALUES_FOR_EACH (call, calls) ir_remove_attribute(call, IR_FUNCTION, "noinline");
    return true;
}
