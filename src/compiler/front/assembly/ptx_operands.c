/* PTX's registers and operands. A register whose scope does not end in its statement keeps its
 * value for later ones. */
#include "compiler/front/assembly/ptx.h"

#include <string.h>

/* Of one declaration such as ".reg .b32 r<8>". More would only serve to exhaust memory. */
enum { MOST_DECLARED = 4096 };

struct ptx_binding {
    LLVMValueRef variable; /* null once its scope has ended */
    unsigned depth;
    struct ptx_binding *hidden;  /* of the same name, in an outer scope */
    struct ptx_binding *earlier; /* of any name */
};

static const char *lasting_name(struct assembly_reader *reader, const char *name) {
    return unit_format(reader->unit, "ptx.%s", name);
}

static struct ptx_binding *binding_of(const struct ptx_scopes *scopes, const char *name) {
    struct ptx_binding *binding = string_map_get(&scopes->by_name, name);
    while (binding && !binding->variable) binding = binding->hidden;
    return binding;
}

/* Statements may declare one lasting name with different widths, so it gets the widest. */
static void bind(struct assembly_reader *reader, struct ptx_scopes *scopes, const char *name,
                 unsigned bits) {
    struct unit *unit = reader->unit;
    if (scopes->depth == 0) {
        LLVMTypeRef type = bits_type(unit, bits > 1 && bits < 64 ? 64 : bits);
        LLVMValueRef variable =
            assembly_register(reader, lasting_name(reader, name), type).variable;
        if (LLVMGlobalGetValueType(variable) != type) assembly_fail(reader);
        return;
    }
    struct ptx_binding *binding = ARENA_NEW(unit->arena, struct ptx_binding, 1);
    *binding = (struct ptx_binding){.variable = assembly_local(reader, bits_type(unit, bits)),
                                    .depth = scopes->depth,
                                    .hidden = binding_of(scopes, name),
                                    .earlier = scopes->latest};
    scopes->latest = binding;
    string_map_put(&scopes->by_name, name, binding);
}

void ptx_declare(struct assembly_reader *reader, struct ptx_scopes *scopes) {
    struct ptx_type type = {0};
    assembly_expect(reader, ".");
    if (!ptx_parse_type(assembly_word(reader), &type)) assembly_fail(reader);
    for (bool more = true; more && !reader->failed; more = assembly_accept(reader, ",")) {
        const char *name = assembly_word(reader);
        if (!assembly_accept(reader, "<")) {
            bind(reader, scopes, name, type.bits * type.count);
            continue;
        }
        const unsigned count = assembly_constant(reader);
        assembly_expect(reader, ">");
        if (count > MOST_DECLARED) assembly_fail(reader);
        for (unsigned i = 0; i < count && !reader->failed; i++)
            bind(reader, scopes, unit_format(reader->unit, "%s%u", name, i),
                 type.bits * type.count);
    }
    if (assembly_peek(reader) != '\0') assembly_fail(reader);
}

void ptx_close_scope(struct ptx_scopes *scopes) {
    if (scopes->depth == 0) return;
    for (; scopes->latest && scopes->latest->depth == scopes->depth;
         scopes->latest = scopes->latest->earlier)
        scopes->latest->variable = NULL;
    scopes->depth--;
}

/* The library has __ptx_register_tid_x for %tid.x. */
static LLVMValueRef special_register(struct assembly_reader *reader, char *name) {
    if (string_equals(name, "WARP_SZ")) return ir_integer(reader->unit->i32, 32);
    char *dot = strchr(name, '.');
    if (dot) *dot = '_';
    LLVMValueRef function =
        *name == '%' ? assembly_find(reader, "__ptx_register_%s", name + 1) : NULL;
    if (function) return assembly_call(reader, function, NULL);
    assembly_fail(reader);
    return NULL;
}

static struct assembly_operand named_operand(struct assembly_reader *reader,
                                             const struct ptx_scopes *scopes) {
    char *name = assembly_word(reader);
    if (string_equals(name, "_")) return (struct assembly_operand){0};
    const struct ptx_binding *binding = binding_of(scopes, name);
    LLVMValueRef variable =
        binding ? binding->variable : assembly_find_register(reader, lasting_name(reader, name));
    if (variable) return (struct assembly_operand){.variable = variable};
    return (struct assembly_operand){.value = special_register(reader, name)};
}

struct assembly_operand ptx_parse_operand(struct assembly_reader *reader,
                                          const struct ptx_scopes *scopes) {
    const bool inverted = assembly_accept(reader, "!");
    struct assembly_operand operand = {0};
    if (assembly_at_number(reader)) {
        operand = assembly_number(reader);
    } else {
        const struct assembly_operand *numbered = assembly_numbered_operand(reader);
        operand = numbered ? *numbered : named_operand(reader, scopes);
    }
    operand.inverted = inverted;
    return operand;
}

static struct assembly_operand vector_operand(struct assembly_reader *reader,
                                              const struct ptx_scopes *scopes) {
    struct assembly_operand list = {0};
    do assembly_append_part(reader, &list, ptx_parse_operand(reader, scopes));
    while (!reader->failed && assembly_accept(reader, ","));
    assembly_expect(reader, "}");
    return list;
}

static void parse_next(struct ptx_instruction *self, const struct ptx_scopes *scopes) {
    struct assembly_reader *reader = self->reader;
    const unsigned index = self->count++;
    if (assembly_accept(reader, "{")) {
        self->operands[index] = vector_operand(reader, scopes);
        return;
    }
    const bool is_address = assembly_accept(reader, "[");
    self->operands[index] = ptx_parse_operand(reader, scopes);
    if (is_address) {
        const bool is_plain = assembly_peek(reader) == ']';
        self->offsets[index] = is_plain ? ir_integer(self->unit->i64, 0) : assembly_integer(reader);
        assembly_expect(reader, "]");
    } else if (index == 0 && assembly_accept(reader, "|")) {
        self->second_target = ptx_parse_operand(reader, scopes);
    }
}

void ptx_parse_operands(struct ptx_instruction *self, const struct ptx_scopes *scopes) {
    struct assembly_reader *reader = self->reader;
    /* One place stays free for an operand that the instruction implies. */
    while (!reader->failed && assembly_peek(reader) != '\0') {
        if (self->count > 0) assembly_expect(reader, ",");
        if (self->count + 1 == ASSEMBLY_MOST_OPERANDS)
            assembly_fail(reader);
        else
            parse_next(self, scopes);
    }
}

bool ptx_has(struct ptx_instruction *self, unsigned operands, unsigned types) {
    if (self->count != operands || self->type_count != types) assembly_fail(self->reader);
    return !self->reader->failed;
}
