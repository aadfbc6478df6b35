/* The operands and modifiers of one of AMD's instructions. Commas between them are optional. */
#include "compiler/front/assembly/gcn.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { REGISTERS = 1024 };

struct assembly_operand gcn_special_register(struct assembly_reader *reader, const char *name) {
    const bool is_mask = assembly_is_among(name, "vcc exec");
    return assembly_register(reader, name, is_mask ? reader->unit->i64 : reader->unit->i32);
}

/* With warps of 32 the low half is the whole mask. */
static struct assembly_operand half_of_mask(struct assembly_reader *reader, const char *name) {
    const bool is_high = string_ends_with(name, "hi");
    if (is_high && reader->unit->options.warp_size == 32) return gcn_special_register(reader, name);
    struct assembly_operand half = gcn_special_register(reader, *name == 'v' ? "vcc" : "exec");
    half.offset = is_high ? 32 : 0;
    half.bits = reader->unit->options.warp_size == 32 ? 0 : 32;
    return half;
}

static struct assembly_operand numbered_registers(struct assembly_reader *reader, char file,
                                                  unsigned long first, unsigned long last) {
    struct assembly_operand list = {0};
    if (last < first || last >= REGISTERS) assembly_fail(reader);
    for (unsigned long i = first; i <= last && !reader->failed; i++)
        assembly_append_part(reader, &list,
                             assembly_register(reader, unit_format(reader->unit, "%c%lu", file, i),
                                               reader->unit->i32));
    return list.count == 1 ? list.parts[0] : list;
}

static bool parse_named_register(struct assembly_reader *reader, struct assembly_operand *operand) {
    const char *start = reader->at;
    const char *word = assembly_word(reader);
    const size_t digits = *word ? strspn(word + 1, "0123456789") : 0;
    if (assembly_is_among(word, "vcc exec scc m0")) {
        *operand = gcn_special_register(reader, word);
    } else if (assembly_is_among(word, "vcc_lo vcc_hi exec_lo exec_hi")) {
        *operand = half_of_mask(reader, word);
    } else if (assembly_is_among(word, "off null")) {
        *operand = (struct assembly_operand){0};
    } else if (assembly_is_among(word, "v s a") && assembly_accept(reader, "[")) {
        const unsigned first = assembly_constant(reader);
        const unsigned last = assembly_accept(reader, ":") ? assembly_constant(reader) : first;
        assembly_expect(reader, "]");
        *operand = numbered_registers(reader, *word, first, last);
    } else if (digits && strchr("vsa", *word)) {
        const unsigned long number = strtoul(word + 1, NULL, 10);
        *operand = numbered_registers(reader, *word, number, number);
        reader->at -= strlen(word + 1 + digits);
    } else {
        reader->at = start;
        return false;
    }
    return true;
}

bool gcn_parse_register(struct assembly_reader *reader, struct assembly_operand *operand) {
    const struct assembly_operand *numbered = assembly_numbered_operand(reader);
    if (numbered)
        *operand = *numbered;
    else if (!parse_named_register(reader, operand))
        return false;
    const bool is_high = assembly_accept(reader, ".h");
    if (is_high || assembly_accept(reader, ".l")) {
        operand->offset = is_high ? 16 : 0;
        operand->bits = 16;
    }
    return true;
}

static unsigned hardware_register_number(struct assembly_reader *reader) {
    static const struct {
        const char *name;
        unsigned number;
    } known[] = {{"HW_REG_MODE", 1},    {"HW_REG_HW_ID", 4},        {"HW_REG_XCC_ID", 20},
                 {"HW_REG_HW_ID1", 23}, {"HW_REG_WAVE_HW_ID1", 23}, {"HW_REG_SHADER_CYCLES", 29}};
    if (assembly_at_number(reader)) return assembly_constant(reader);
    const char *name = assembly_word(reader);
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (string_equals(name, known[i].name)) return known[i].number;
    assembly_fail(reader);
    return 0;
}

/* hwreg(register, offset, width), as s_getreg encodes it. */
static struct assembly_operand hardware_register(struct assembly_reader *reader) {
    const unsigned number = hardware_register_number(reader);
    const unsigned offset = assembly_accept(reader, ",") ? assembly_constant(reader) : 0;
    const unsigned width = assembly_accept(reader, ",") ? assembly_constant(reader) : 32;
    assembly_expect(reader, ")");
    return (struct assembly_operand){
        .value = ir_integer(reader->unit->i32, number | (offset << 6) | ((width - 1) << 11))};
}

static struct assembly_operand register_list(struct assembly_reader *reader) {
    struct assembly_operand list = {0};
    do {
        struct assembly_operand part = {0};
        if (!gcn_parse_register(reader, &part)) assembly_fail(reader);
        assembly_append_part(reader, &list, part);
    } while (!reader->failed && assembly_accept(reader, ","));
    assembly_expect(reader, "]");
    return list;
}

static bool parse_plain_operand(struct assembly_reader *reader, struct assembly_operand *operand) {
    if (assembly_at_number(reader))
        *operand = assembly_number(reader);
    else if (assembly_accept(reader, "["))
        *operand = register_list(reader);
    else if (assembly_accept(reader, "hwreg("))
        *operand = hardware_register(reader);
    else
        return gcn_parse_register(reader, operand);
    return true;
}

static bool parse_operand(struct assembly_reader *reader, struct assembly_operand *operand) {
    const bool minus = !assembly_at_number(reader) && assembly_accept(reader, "-");
    const bool neg = assembly_accept(reader, "neg(");
    const bool bars = assembly_accept(reader, "|");
    const bool abs = assembly_accept(reader, "abs(");
    const bool sext = assembly_accept(reader, "sext(");
    if (!parse_plain_operand(reader, operand)) {
        if (minus || neg || bars || abs || sext) assembly_fail(reader);
        return false;
    }
    if (bars) assembly_expect(reader, "|");
    for (int i = 0; i < neg + abs + sext; i++) assembly_expect(reader, ")");
    operand->negated = minus || neg;
    operand->absolute = bars || abs;
    operand->sign_extended = sext;
    return true;
}

static unsigned packed_list(struct assembly_reader *reader, unsigned bits_each) {
    unsigned packed = 0;
    unsigned offset = 0;
    do {
        packed |= assembly_constant(reader) << offset;
        offset += bits_each;
    } while (offset < 32 && assembly_accept(reader, ","));
    return packed;
}

/* In ds_swizzle's pattern the source is (lane & and) | or) ^ xor, with five bits for each. */
static unsigned bit_masks(unsigned and_mask, unsigned or_mask, unsigned xor_mask) {
    return (and_mask & 31) | ((or_mask & 31) << 5) | ((xor_mask & 31) << 10);
}

/* Such as "01pip": each bit of the lane is cleared, set, preserved or inverted. */
static unsigned swizzle_of_letters(struct assembly_reader *reader) {
    assembly_expect(reader, "\"");
    const char *letters = assembly_word(reader);
    assembly_expect(reader, "\"");
    if (strlen(letters) != 5 || strspn(letters, "01pi") != 5) assembly_fail(reader);
    unsigned pattern = 0;
    for (; *letters; letters++)
        pattern = (pattern << 1) | bit_masks(*letters > '1', *letters == '1', *letters == 'i');
    return pattern;
}

static unsigned swizzle(struct assembly_reader *reader) {
    enum { QUAD_MODE = 0x8000 };
    const char *mode = assembly_word(reader);
    assembly_expect(reader, ",");
    if (string_equals(mode, "QUAD_PERM")) return QUAD_MODE | packed_list(reader, 2);
    if (string_equals(mode, "BITMASK_PERM")) return swizzle_of_letters(reader);
    const unsigned size = assembly_constant(reader);
    if (string_equals(mode, "SWAP")) return bit_masks(31, 0, size);
    if (string_equals(mode, "REVERSE")) return bit_masks(31, 0, size - 1);
    if (!string_equals(mode, "BROADCAST")) assembly_fail(reader);
    assembly_expect(reader, ",");
    return bit_masks(32 - size, assembly_constant(reader), 0);
}

static unsigned bits_per_element(const char *modifier) {
    if (string_equals(modifier, "dpp8")) return 3;
    return string_equals(modifier, "quad_perm") ? 2 : 1;
}

static struct gcn_modifier parse_modifier(struct assembly_reader *reader) {
    struct unit *unit = reader->unit;
    struct gcn_modifier modifier = {.name = assembly_word(reader), .word = ""};
    if (!isalpha((unsigned char)*modifier.name)) assembly_fail(reader);
    if (!assembly_accept(reader, ":")) return modifier;
    if (assembly_accept(reader, "[")) {
        modifier.number =
            ir_integer(unit->i32, packed_list(reader, bits_per_element(modifier.name)));
        assembly_expect(reader, "]");
    } else if (assembly_accept(reader, "swizzle(")) {
        modifier.number = ir_integer(unit->i32, swizzle(reader));
        assembly_expect(reader, ")");
    } else if (isalpha((unsigned char)assembly_peek(reader))) {
        modifier.word = assembly_word(reader);
    } else {
        modifier.number = bits_as(unit, assembly_integer(reader), unit->i32);
    }
    return modifier;
}

void gcn_parse_operands(struct gcn_instruction *self) {
    struct assembly_reader *reader = self->reader;
    while (!reader->failed && assembly_peek(reader) != '\0') {
        if (assembly_accept(reader, ",")) continue;
        if (self->count == ASSEMBLY_MOST_OPERANDS || self->modifier_count == ASSEMBLY_MOST_OPERANDS)
            assembly_fail(reader);
        else if (parse_operand(reader, &self->operands[self->count]))
            self->count++;
        else
            self->modifiers[self->modifier_count++] = parse_modifier(reader);
    }
}

const struct gcn_modifier *gcn_take(struct gcn_instruction *self, const char *name) {
    for (unsigned i = 0; i < self->modifier_count; i++) {
        if (!string_equals(self->modifiers[i].name, name)) continue;
        self->modifiers[i].is_taken = true;
        return &self->modifiers[i];
    }
    return NULL;
}

LLVMValueRef gcn_take_number(struct gcn_instruction *self, const char *name, unsigned otherwise) {
    const struct gcn_modifier *modifier = gcn_take(self, name);
    if (modifier && modifier->number) return modifier->number;
    if (modifier) assembly_fail(self->reader);
    return ir_integer(self->unit->i32, otherwise);
}

unsigned gcn_take_constant(struct gcn_instruction *self, const char *name, unsigned otherwise) {
    LLVMValueRef number = gcn_take_number(self, name, otherwise);
    if (LLVMIsAConstantInt(number)) return (unsigned)LLVMConstIntGetZExtValue(number);
    assembly_fail(self->reader);
    return otherwise;
}

bool gcn_has_operands(struct gcn_instruction *self, unsigned count) {
    if (self->count != count) assembly_fail(self->reader);
    return self->count == count;
}

LLVMValueRef gcn_read_flag(struct assembly_reader *reader, const struct assembly_operand *mask) {
    struct unit *unit = reader->unit;
    return HELPER_CALL(unit, unit->i1, GCN_INVERSE_BALLOT, assembly_read(reader, mask, unit->i64));
}

void gcn_write_flag(struct assembly_reader *reader, const struct assembly_operand *mask,
                    LLVMValueRef flag) {
    reader->module->has_lane_masks = true;
    assembly_write(reader, mask, HELPER_CALL(reader->unit, reader->unit->i64, GCN_BALLOT, flag),
                   false);
}
