/* Turns a matrix instruction into conversions, which each lane makes for itself, around the
 * operation `matrix`.
 *
 *     d = wmma_f16(a, b, c)    becomes    d = half(matrix(float(a), float(b), float(c))) */
#include "compiler/matrix/instruction.h"

#include "base/text.h"
#include "compiler/ir/operations.h"

#include <stdlib.h>
#include <string.h>

enum { WORD_BITS = 32, SCALE_GROUP_BITS = 5 };

static const struct layout_row {
    enum matrix_family family;
    unsigned warp_size, m, blocks, bits, k;
    const char *line, *block, *depths[MATRIX_C], *c[AXES];
} layout_rows[] = {
#define LAYOUT(family, warp, m, blocks, bits, k, line, block, a, b, ...)                           \
    {FAMILY_##family, warp, m, blocks, bits, k, line, block, {a, b}, {__VA_ARGS__}},
#include "compiler/matrix/layouts.def"
#undef LAYOUT
};

static const struct layout_row *find_row(const struct unit *unit,
                                         const struct matrix_instruction *instruction,
                                         enum matrix_operand operand) {
    for (const struct layout_row *row = layout_rows; row < layout_rows + COUNT_OF(layout_rows);
         row++)
        if (row->family == instruction->family && row->warp_size == unit->options.warp_size &&
            row->m == instruction->m && row->blocks == instruction->blocks &&
            (!row->bits || row->bits == instruction->formats[operand]->bits) &&
            (!row->k || row->k == instruction->k))
            return row;
    return NULL;
}

static unsigned bits_for(unsigned extent) {
    return extent > 1 ? (unsigned)__builtin_ctz(extent) : 0;
}

/* Spells a row's pattern out for an axis of that extent. `next` is the first unused letter. */
static void spell(char *bits, const char *pattern, unsigned extent, char next,
                  unsigned word_letters) {
    const unsigned wanted = bits_for(extent);
    unsigned length = 0;
    for (; *pattern; pattern++) {
        unsigned count = 1;
        if (*pattern == '+') count = word_letters;
        if (*pattern == '*') count = wanted - length - (unsigned)strlen(pattern + 1);
        for (unsigned i = 0; i < count && length < wanted && length < MATRIX_MAX_BITS; i++) {
            char bit = *pattern;
            if (bit == '+') bit = (char)('a' + i);
            if (bit == 'r') bit = (char)('a' + word_letters);
            if (bit == '*') bit = next++;
            bits[length++] = bit;
        }
    }
}

static struct matrix_layout input_layout(const struct layout_row *row,
                                         const struct matrix_instruction *instruction,
                                         enum matrix_operand operand) {
    const bool is_a = operand == MATRIX_A;
    struct matrix_layout layout = {0};
    char *line = layout.bits[is_a ? AXIS_ROW : AXIS_COLUMN];
    const unsigned word_letters = row->depths[operand][0] == '+'
                                      ? bits_for(WORD_BITS / instruction->formats[operand]->bits)
                                      : 0;
    spell(line, row->line, is_a ? instruction->m : instruction->n, 0, word_letters);
    const char next = (char)('a' + word_letters + !is_lane_bit(line[strlen(line) - 1]));
    spell(layout.bits[is_a ? AXIS_COLUMN : AXIS_ROW], row->depths[operand], instruction->k, next,
          word_letters);
    spell(layout.bits[AXIS_BLOCK], row->block, instruction->blocks, 0, 0);
    return layout;
}

static unsigned stored_elements(const struct matrix_instruction *instruction,
                                const struct matrix_product *product, enum matrix_operand operand) {
    const unsigned count = matrix_elements_per_lane(&product->layouts[operand]);
    return operand == MATRIX_A && instruction->positions ? count / 2 : count;
}

/* Only the scaled forms have registers to spare. */
static bool fills_registers(const struct unit *unit, const struct matrix_instruction *instruction,
                            const struct matrix_product *product, enum matrix_operand operand) {
    const unsigned needed =
        stored_elements(instruction, product, operand) * instruction->formats[operand]->bits;
    const unsigned given = format_bits_of(unit, instruction->registers[operand]);
    const bool may_spare = operand != MATRIX_C && instruction->formats[operand]->bits < 8 &&
                           !format_is_integer(instruction->formats[operand]);
    return given % WORD_BITS == 0 && (given == needed || (may_spare && given > needed));
}

bool matrix_find_product(struct unit *unit, const struct matrix_instruction *instruction,
                         struct matrix_product *product) {
    *product = (struct matrix_product){0};
    struct matrix_layout *layouts = product->layouts;
    for (enum matrix_operand operand = MATRIX_A; operand < MATRIX_C; operand++) {
        const struct layout_row *row = find_row(unit, instruction, operand);
        if (!row || instruction->n < 2) return false;
        layouts[operand] = input_layout(row, instruction, operand);
        product->formats[operand] = instruction->formats[operand];
        for (enum matrix_axis axis = 0; axis < AXES; axis++)
            memcpy(layouts[MATRIX_C].bits[axis], row->c[axis], strlen(row->c[axis]));
    }
    for (enum matrix_operand operand = 0; operand < MATRIX_OPERANDS; operand++)
        if (!fills_registers(unit, instruction, product, operand)) return false;
    return matrix_extent(&layouts[MATRIX_C], AXIS_COLUMN) == instruction->n &&
           matrix_extent(&layouts[MATRIX_A], AXIS_COLUMN) == instruction->k &&
           matrix_extent(&layouts[MATRIX_B], AXIS_ROW) == instruction->k;
}

/* Gives each pair of elements the two zeros that it stands between. */
static LLVMValueRef make_dense(struct unit *unit, LLVMValueRef numbers, LLVMValueRef positions) {
    LLVMBuilderRef builder = unit->builder;
    const unsigned count = LLVMGetVectorSize(LLVMTypeOf(numbers));
    LLVMTypeRef type = ir_scalar_type(LLVMTypeOf(numbers));
    LLVMValueRef dense = LLVMConstNull(LLVMVectorType(type, 2 * count));
    for (unsigned i = 0; i < count; i++) {
        LLVMValueRef number =
            LLVMBuildExtractElement(builder, numbers, ir_integer(unit->i32, i), "");
        LLVMValueRef position =
            LLVMBuildLShr(builder, positions, ir_integer(unit->i32, 2ULL * i), "");
        position = LLVMBuildAnd(builder, position, ir_integer(unit->i32, 3), "");
        for (unsigned place = 0; place < 4; place++) {
            LLVMValueRef at = ir_integer(unit->i32, i / 2 * 4 + place);
            LLVMValueRef is_here =
                LLVMBuildICmp(builder, LLVMIntEQ, position, ir_integer(unit->i32, place), "");
            LLVMValueRef chosen = LLVMBuildSelect(
                builder, is_here, number, LLVMBuildExtractElement(builder, dense, at, ""), "");
            dense = LLVMBuildInsertElement(builder, dense, chosen, at, "");
        }
    }
    return dense;
}

/* 2 to the power of `exponent - 127`, as a double; 255 stands for NaN. */
static LLVMValueRef scale_factor(struct unit *unit, LLVMValueRef exponent) {
    enum { BIAS_DIFFERENCE = 1023 - 127, FRACTION_BITS = 52 };
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef bits = LLVMBuildZExt(builder, exponent, unit->i64, "");
    LLVMValueRef is_nan =
        LLVMBuildICmp(builder, LLVMIntEQ, bits, ir_integer(unit->i64, UINT8_MAX), "");
    bits = LLVMBuildAdd(builder, bits, ir_integer(unit->i64, BIAS_DIFFERENCE), "");
    bits = LLVMBuildShl(builder, bits, ir_integer(unit->i64, FRACTION_BITS), "");
    bits = LLVMBuildSelect(builder, is_nan, ir_integer(unit->i64, INT64_MAX), bits, "");
    return LLVMBuildBitCast(builder, bits, unit->f64, "");
}

/* The scale of line i and of the g-th 32 along the depth is in lane `i + g * lines`, which need not
 * be the lane that holds those numbers. Doubles hold any number times any scale. */
static LLVMValueRef apply_scales(struct unit *unit, LLVMValueRef numbers, LLVMValueRef scale,
                                 const char *line, const char *depth) {
    LLVMBuilderRef builder = unit->builder;
    const char *from = unit_format(unit, "%s%s", line, depth + SCALE_GROUP_BITS);
    LLVMValueRef first_lane =
        matrix_move_lane_bits(unit, operation_call(unit, OP_LANE_ID, NULL), from, "012345");
    LLVMValueRef word = LLVMBuildZExt(builder, scale, unit->i32, ""), factor = NULL;
    LLVMTypeRef type = ir_type_like(LLVMTypeOf(numbers), unit->f64);
    LLVMValueRef factors = LLVMGetPoison(type);
    for (unsigned element = 0, previous = 0; element < LLVMGetVectorSize(type); element++) {
        const unsigned step = matrix_index_at(from, (struct matrix_place){0, element});
        if (!factor || step != previous) {
            LLVMValueRef lane = LLVMBuildOr(builder, first_lane, ir_integer(unit->i32, step), "");
            factor = scale_factor(unit, matrix_read_lane(unit, word, lane));
        }
        previous = step;
        factors =
            LLVMBuildInsertElement(builder, factors, factor, ir_integer(unit->i32, element), "");
    }
    return LLVMBuildFMul(builder, LLVMBuildFPExt(builder, numbers, type, ""), factors, "");
}

static LLVMValueRef decode(struct unit *unit, const struct matrix_instruction *instruction,
                           const struct matrix_product *product, enum matrix_operand operand) {
    const struct number_format *format = instruction->formats[operand];
    LLVMValueRef numbers = format_decode(unit, format, instruction->registers[operand],
                                         stored_elements(instruction, product, operand));
    if (instruction->flushes) numbers = format_flush(unit, format, numbers);
    if (operand == MATRIX_C) return numbers;
    if (operand == MATRIX_A && instruction->positions)
        return make_dense(unit, numbers, instruction->positions);
    if (instruction->counts_differences) { /* as 1 and -1, whose products count agreement */
        LLVMValueRef one = ir_integer(LLVMTypeOf(numbers), 1);
        return LLVMBuildOr(unit->builder, LLVMBuildNeg(unit->builder, numbers, ""), one, "");
    }
    if (!instruction->scales[operand]) return numbers;
    const struct matrix_layout *layout = &product->layouts[operand];
    const bool is_a = operand == MATRIX_A;
    return apply_scales(unit, numbers, instruction->scales[operand],
                        layout->bits[is_a ? AXIS_ROW : AXIS_COLUMN],
                        layout->bits[is_a ? AXIS_COLUMN : AXIS_ROW]);
}

const struct number_format *matrix_tensor_format(const struct unit *unit,
                                                 const struct number_format *format) {
    enum { TURING = 75, AMPERE = 80 };
    const char *digits = unit->variant.target == TARGET_PTX && unit->variant.isa
                             ? string_after(unit->variant.isa, "sm_")
                             : NULL;
    const unsigned long gpu = digits ? strtoul(digits, NULL, 10) : 0;
    if (format_is_integer(format))
        return gpu < AMPERE ? NULL : format_named(format->bits == 8 ? format->name : "s8");
    if (format_multiplies_exactly(format)) return gpu < TURING ? NULL : format_named("f16");
    return gpu < AMPERE ? NULL : format;
}

/* Tensor cores take 16 rows, or 8 of doubles. */
static bool suits_tensor_cores(const struct unit *unit,
                               const struct matrix_instruction *instruction) {
    const struct number_format *format = matrix_tensor_format(unit, instruction->formats[MATRIX_A]);
    return format && instruction->m == (format->bits == 64 ? 8 : 16) &&
           (format->bits < 64 || instruction->k == 4);
}

static LLVMValueRef on_tensor_cores(struct unit *unit, const struct matrix_instruction *instruction,
                                    struct matrix_product product, LLVMValueRef c) {
    LLVMValueRef operands[] = {NULL, NULL, c};
    for (enum matrix_operand operand = MATRIX_A; operand < MATRIX_C; operand++) {
        const struct number_format *format = matrix_tensor_format(unit, product.formats[operand]);
        LLVMValueRef registers = instruction->registers[operand];
        if (format != product.formats[operand] || (operand == MATRIX_A && instruction->positions))
            registers = format_encode(unit, format, decode(unit, instruction, &product, operand));
        operands[operand] = format_view(unit, registers, unit->i32);
        product.formats[operand] = format;
    }
    return matrix_call(unit, &product, operands);
}

/* Floats hold the sums of small integers exactly, and CPUs multiply floats faster. */
static LLVMValueRef in_reals(struct unit *unit, const struct matrix_instruction *instruction,
                             struct matrix_product product, LLVMValueRef c) {
    LLVMBuilderRef builder = unit->builder;
    const bool of_integers = format_is_integer(instruction->result_format);
    LLVMValueRef operands[] = {decode(unit, instruction, &product, MATRIX_A),
                               decode(unit, instruction, &product, MATRIX_B), c};
    for (unsigned i = 0; of_integers && i < MATRIX_OPERANDS; i++)
        operands[i] = LLVMBuildSIToFP(builder, operands[i],
                                      ir_type_like(LLVMTypeOf(operands[i]), unit->f32), "");
    if (instruction->scales[MATRIX_A]) {
        operands[MATRIX_C] = LLVMBuildFPExt(builder, c, ir_type_like(LLVMTypeOf(c), unit->f64), "");
        product.formats[MATRIX_A] = product.formats[MATRIX_B] = format_named("f64");
    }
    LLVMValueRef sums = unit->variant.target == TARGET_PTX
                            ? matrix_by_shuffles(unit, &product, operands)
                            : matrix_call(unit, &product, operands);
    return of_integers ? LLVMBuildFPToSI(builder, sums, LLVMTypeOf(c), "")
                       : LLVMBuildFPCast(builder, sums, LLVMTypeOf(c), "");
}

static LLVMValueRef build_for_integers(struct unit *unit,
                                       const struct matrix_instruction *instruction,
                                       struct matrix_product product, LLVMValueRef c) {
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef type = LLVMTypeOf(c);
    const bool on_gpu = suits_tensor_cores(unit, instruction);
    if (on_gpu && !instruction->saturates && !instruction->counts_differences)
        return on_tensor_cores(unit, instruction, product, c);
    LLVMValueRef sums =
        (on_gpu ? on_tensor_cores : in_reals)(unit, instruction, product, LLVMConstNull(type));
    if (instruction->counts_differences) {
        sums = LLVMBuildSub(builder, ir_integer(type, instruction->k), sums, "");
        sums = LLVMBuildLShr(builder, sums, ir_integer(type, 1), "");
    }
    if (!instruction->saturates) return LLVMBuildAdd(builder, c, sums, "");
    return ir_call_intrinsic(unit, "llvm.sadd.sat", &type, 1, (LLVMValueRef[]){c, sums}, 2);
}

LLVMValueRef matrix_build(struct unit *unit, const struct matrix_instruction *instruction,
                          struct matrix_product product) {
    LLVMValueRef c = decode(unit, instruction, &product, MATRIX_C);
    if (format_is_integer(instruction->result_format))
        return build_for_integers(unit, instruction, product, c);
    LLVMValueRef sums = suits_tensor_cores(unit, instruction)
                            ? on_tensor_cores(unit, instruction, product, c)
                            : in_reals(unit, instruction, product, c);
    if (instruction->flushes) sums = format_flush(unit, instruction->result_format, sums);
    return format_encode(unit, instruction->result_format, sums);
}

struct matrix_words matrix_split_name(struct unit *unit, const char *name) {
    struct matrix_words words = {0};
    char *rest = arena_string(unit->arena, name);
    while (rest && words.count < COUNT_OF(words.items))
        words.items[words.count++] = strsep(&rest, "_");
    return words;
}

bool matrix_has_word(const struct matrix_words *words, const char *word) {
    for (unsigned i = 0; i < words->count; i++)
        if (string_equals(words->items[i], word)) return true;
    return false;
}

const char *matrix_read_shape(const char *word, const char marks[3],
                              struct matrix_instruction *instruction) {
    unsigned long extents[3];
    for (unsigned i = 0; i < COUNT_OF(extents); i++) {
        if (marks[i] != ' ' && *word++ != marks[i]) return NULL;
        char *end = NULL;
        extents[i] = strtoul(word, &end, 10);
        if (extents[i] == 0 || extents[i] > 1U << MATRIX_MAX_BITS) return NULL;
        word = end;
    }
    instruction->m = (unsigned)extents[0];
    instruction->n = (unsigned)extents[1];
    instruction->k = (unsigned)extents[2];
    return word;
}
