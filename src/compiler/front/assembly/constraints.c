#include "compiler/front/assembly/constraints.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_struct(LLVMTypeRef type) { return LLVMGetTypeKind(type) == LLVMStructTypeKind; }

static struct asm_constraint parse(const char *text) {
    const char *code = text + strspn(text, "=&*%");
    return (struct asm_constraint){
        .code = code,
        .is_output = *text == '=',
        .is_early = strchr(text, '&') != NULL,
        .is_indirect = strchr(text, '*') != NULL,
        .is_immediate = code[strspn(code, "inEFIJABCD^")] == '\0',
    };
}

struct asm_constraints constraints_of(struct unit *unit, LLVMValueRef call) {
    size_t length = 0;
    const char *original = LLVMGetInlineAsmConstraintString(LLVMGetCalledValue(call), &length);
    char *text = arena_copy(unit->arena, original, length);
    struct asm_constraints all = {
        .items = ARENA_NEW(unit->arena, struct asm_constraint, (length / 2) + 1),
        .clobbers_memory = strstr(text, "~{memory}") != NULL,
    };
    LLVMTypeRef result = LLVMTypeOf(call);
    unsigned arguments = 0;
    for (char *item = strsep(&text, ","); item; item = strsep(&text, ",")) {
        if (*item == '~' || *item == '\0') continue;
        struct asm_constraint next = parse(item);
        if (next.is_output && !next.is_indirect) {
            next.position = all.output_count++;
            next.type =
                is_struct(result) ? LLVMStructGetTypeAtIndex(result, next.position) : result;
        } else {
            next.position = arguments++;
            next.argument = LLVMGetOperand(call, next.position);
            next.type = LLVMTypeOf(next.argument);
        }
        next.is_immediate &= next.argument && next.type == ir_scalar_type(next.type);
        all.items[all.count++] = next;
    }
    return all;
}

const struct asm_constraint *constraints_tie(const struct asm_constraints *all,
                                             const struct asm_constraint *input) {
    if (!isdigit((unsigned char)*input->code)) return NULL;
    const size_t number = strtoul(input->code, NULL, 10);
    return number < (size_t)(input - all->items) ? &all->items[number] : NULL;
}

LLVMValueRef constraints_result(struct unit *unit, LLVMTypeRef type, struct values outputs) {
    if (is_struct(type))
        return ir_build_aggregate(unit, type, outputs.items, (unsigned)outputs.count);
    return outputs.count ? outputs.items[0] : NULL;
}
