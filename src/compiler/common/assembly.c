/* Removes inline assembly that holds no instruction. Programs use it to keep the optimiser from
 * moving memory accesses or from looking through a value, and it means the same on any device. */
#include "compiler/common/ir.h"
#include "compiler/common/neutral.h"
#include "support/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool holds_only_comments(const char *text) {
    for (;;) {
        text += strspn(text, " \t\r\n");
        if (*text != ';' && !string_starts_with(text, "//")) return *text == '\0';
        text = strchrnul(text, '\n');
    }
}

static LLVMValueRef with_output(struct unit *unit, LLVMValueRef result, unsigned position,
                                LLVMValueRef input) {
    LLVMTypeRef type = LLVMTypeOf(result);
    if (LLVMGetTypeKind(type) != LLVMStructTypeKind)
        return LLVMTypeOf(input) == type ? input : result;
    if (LLVMTypeOf(input) != LLVMStructGetTypeAtIndex(type, position)) return result;
    return LLVMBuildInsertValue(unit->builder, result, input, position, "");
}

/* An output is the input that is tied to it by number, as "+v" does, and otherwise zero. */
static LLVMValueRef pass_through(struct unit *unit, LLVMValueRef call, char *constraints) {
    if (LLVMTypeOf(call) == unit->void_type) return NULL;
    LLVMValueRef result = LLVMConstNull(LLVMTypeOf(call));
    unsigned argument = 0;
    for (char *item = strsep(&constraints, ","); item; item = strsep(&constraints, ",")) {
        if (*item == '~' || (*item == '=' && !strchr(item, '*'))) continue;
        LLVMValueRef input = LLVMGetOperand(call, argument++);
        if (isdigit((unsigned char)*item))
            result = with_output(unit, result, (unsigned)strtoul(item, NULL, 10), input);
    }
    return result;
}

static char *copy_of(struct unit *unit, const char *(*get)(LLVMValueRef, size_t *),
                     LLVMValueRef assembly) {
    size_t length = 0;
    const char *text = get(assembly, &length);
    return arena_copy(unit->arena, text, length);
}

bool neutral_assembly(struct unit *unit) {
    struct values instructions = ir_module_instructions(unit);
    VALUES_FOR_EACH (call, instructions) {
        if (!LLVMIsACallInst(call)) continue;
        LLVMValueRef assembly = LLVMIsAInlineAsm(LLVMGetCalledValue(call));
        if (!assembly || !holds_only_comments(copy_of(unit, LLVMGetInlineAsmAsmString, assembly)))
            continue;
        char *constraints = copy_of(unit, LLVMGetInlineAsmConstraintString, assembly);
        ir_position_before(unit, call);
        if (strstr(constraints, "~{memory}"))
            LLVMBuildFence(unit->builder, LLVMAtomicOrderingSequentiallyConsistent, true, "");
        ir_replace(call, pass_through(unit, call, constraints));
    }
    LLVMSetModuleInlineAsm2(unit->module, "", 0);
    return true;
}
