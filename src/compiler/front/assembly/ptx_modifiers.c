/* The words of an instruction's name. PTX takes modifiers in nearly any order, and types in one. */
#include "compiler/front/assembly/ptx.h"

#include <stdlib.h>
#include <string.h>

static const struct ptx_type types[] = {
    {"b8", 'b', 8, 1},     {"b16", 'b', 16, 1}, {"b32", 'b', 32, 1},  {"b64", 'b', 64, 1},
    {"b128", 'b', 128, 1}, {"u8", 'u', 8, 1},   {"u16", 'u', 16, 1},  {"u32", 'u', 32, 1},
    {"u64", 'u', 64, 1},   {"s8", 's', 8, 1},   {"s16", 's', 16, 1},  {"s32", 's', 32, 1},
    {"s64", 's', 64, 1},   {"f16", 'f', 16, 1}, {"bf16", 'f', 16, 1}, {"tf32", 'f', 32, 1},
    {"f32", 'f', 32, 1},   {"f64", 'f', 64, 1}, {"e4m3", 'f', 8, 1},  {"e5m2", 'f', 8, 1},
    {"pred", 'p', 1, 1},
};

bool ptx_parse_type(const char *word, struct ptx_type *type) {
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const char *rest = string_after(word, types[i].name);
        if (!rest || (*rest && !string_equals(rest, "x2"))) continue;
        *type = types[i];
        type->count = *rest ? 2 : 1;
        return true;
    }
    return false;
}

LLVMTypeRef ptx_llvm_type(const struct unit *unit, const struct ptx_type *type) {
    if (string_equals(type->name, "bf16")) return LLVMBFloatTypeInContext(unit->context);
    return type->kind == 'f' && type->bits > 8 ? bits_real_type(unit, type->bits)
                                               : bits_type(unit, type->bits);
}

void ptx_split_name(struct ptx_instruction *self) {
    char *rest = arena_string(self->unit->arena, self->name);
    self->opcode = strsep(&rest, ".");
    for (unsigned words = 0; rest; words++) {
        if (words == ASSEMBLY_MOST_OPERANDS) {
            assembly_fail(self->reader);
            return;
        }
        const char *word = strsep(&rest, ".");
        if (ptx_parse_type(word, &self->types[self->type_count]))
            self->type_count++;
        else
            self->modifiers[self->modifier_count++] = word;
    }
}

const char *ptx_take(struct ptx_instruction *self, const char *words) {
    for (unsigned i = 0; i < self->modifier_count; i++) {
        const char *word = self->modifiers[i];
        if (!word || !assembly_is_among(word, words)) continue;
        self->modifiers[i] = NULL;
        return word;
    }
    return NULL;
}

const char *ptx_take_rest(struct ptx_instruction *self) {
    const char *joined = "";
    for (unsigned i = 0; i < self->modifier_count; i++) {
        if (self->modifiers[i])
            joined = unit_format(self->unit, "%s_%s", joined, self->modifiers[i]);
        self->modifiers[i] = NULL;
    }
    return joined;
}
