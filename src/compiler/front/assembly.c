#include "compiler/front/assembly.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static char *copy_of(struct unit *unit, const char *(*get)(LLVMValueRef, size_t *),
                     LLVMValueRef call) {
    size_t length = 0;
    const char *text = get(LLVMGetCalledValue(call), &length);
    return arena_copy(unit->arena, text, length);
}

char *assembly_text(struct unit *unit, LLVMValueRef instruction) {
    if (!LLVMIsACallInst(instruction) || !LLVMIsAInlineAsm(LLVMGetCalledValue(instruction)))
        return NULL;
    return copy_of(unit, LLVMGetInlineAsmAsmString, instruction);
}

static bool has_several_outputs(LLVMValueRef call) {
    return LLVMGetTypeKind(LLVMTypeOf(call)) == LLVMStructTypeKind;
}

/* An output through memory is an argument of the call instead. */
static bool is_returned(const char *constraint) {
    return *constraint == '=' && !strchr(constraint, '*');
}

struct values assembly_operands(struct unit *unit, LLVMValueRef call) {
    struct values operands = {0};
    char *constraints = copy_of(unit, LLVMGetInlineAsmConstraintString, call);
    unsigned argument = 0;
    unsigned output = 0;
    for (char *item = strsep(&constraints, ","); item; item = strsep(&constraints, ",")) {
        if (*item == '~' || *item == '\0') continue;
        if (is_returned(item)) {
            LLVMTypeRef type = LLVMTypeOf(call);
            if (has_several_outputs(call)) type = LLVMStructGetTypeAtIndex(type, output++);
            values_push(unit, &operands, LLVMConstNull(type));
            continue;
        }
        LLVMValueRef input = LLVMGetOperand(call, argument++);
        size_t tied = isdigit((unsigned char)*item) ? strtoul(item, NULL, 10) : SIZE_MAX;
        if (tied < operands.count && LLVMTypeOf(operands.items[tied]) == LLVMTypeOf(input))
            operands.items[tied] = input;
        values_push(unit, &operands, input);
    }
    return operands;
}

bool assembly_parse_operand(const char *word, struct values operands, size_t *number) {
    char *end = NULL;
    if (!word || *word != '$') return false;
    *number = strtoul(word + 1, &end, 10);
    return end != word + 1 && *end == '\0' && *number < operands.count;
}

void assembly_replace(struct unit *unit, LLVMValueRef call, struct values operands) {
    char *constraints = copy_of(unit, LLVMGetInlineAsmConstraintString, call);
    ir_position_before(unit, call);
    if (strstr(constraints, "~{memory}"))
        LLVMBuildFence(unit->builder, LLVMAtomicOrderingSequentiallyConsistent, true, "");
    LLVMValueRef result = has_several_outputs(call) ? LLVMGetPoison(LLVMTypeOf(call)) : NULL;
    unsigned output = 0;
    VALUES_FOR_EACH (operand, operands) {
        if (!is_returned(strsep(&constraints, ","))) continue;
        result = has_several_outputs(call)
                     ? LLVMBuildInsertValue(unit->builder, result, operand, output++, "")
                     : operand;
    }
    ir_replace(call, result);
}
