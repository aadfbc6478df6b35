/* Reads PTX's mma.sync, which arrives as a function named after the instruction's modifiers.
 *
 *     __anyhip_mma_m16n8k16_row_col_f32_f16_f16_f32(a, b, c)    becomes    matrix(a, b, c)
 *
 * Each parameter, and the result, is a vector of an operand's registers. Leaves a form that it does
 * not know for the pass `unsupported`. */
#include "base/text.h"
#include "compiler/ir/ir.h"
#include "compiler/matrix/instruction.h"
#include "compiler/matrix/passes.h"

#define MMA_PREFIX "__anyhip_mma_"

static bool is_plain_modifier(const char *word) {
    static const char *const modifiers[] = {"sync", "aligned", "row",  "col", "satfinite",
                                            "and",  "xor",     "popc", "rn"};
    for (size_t i = 0; i < COUNT_OF(modifiers); i++)
        if (string_equals(word, modifiers[i])) return true;
    return false;
}

/* The formats stand in the order D, A, B, C. */
static bool read_name(const struct matrix_words *words, struct matrix_instruction *instruction) {
    const struct number_format **formats[] = {
        &instruction->result_format, &instruction->formats[MATRIX_A],
        &instruction->formats[MATRIX_B], &instruction->formats[MATRIX_C]};
    unsigned count = 0;
    for (unsigned i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (format_named(word) && count < COUNT_OF(formats))
            *formats[count++] = format_named(word);
        else if (!is_plain_modifier(word) && !matrix_read_shape(word, "mnk", instruction))
            return false;
    }
    instruction->saturates = matrix_has_word(words, "satfinite");
    instruction->counts_differences = matrix_has_word(words, "xor");
    return count == COUNT_OF(formats);
}

/* Whether the formats go together: small integers with s32, small reals with f16 or f32. */
static bool has_sound_formats(const struct matrix_instruction *instruction) {
    const struct number_format *const *formats = instruction->formats,
                                      *d = instruction->result_format;
    for (enum matrix_operand operand = 0; operand < MATRIX_OPERANDS; operand++)
        if (format_is_integer(formats[operand]) != format_is_integer(d) ||
            (formats[operand]->bits == 64) != (d->bits == 64))
            return false;
    const unsigned narrowest = format_is_integer(d) ? 32 : 16;
    return formats[MATRIX_A]->bits == formats[MATRIX_B]->bits && d->bits >= narrowest &&
           formats[MATRIX_C]->bits >= narrowest && formats[MATRIX_A]->bits != 6 &&
           formats[MATRIX_A] != format_named("f32") && formats[MATRIX_A] != format_named("s32");
}

static void replace_call(struct unit *unit, const struct matrix_words *words, LLVMValueRef call) {
    struct matrix_instruction instruction = {.family = FAMILY_PTX, .blocks = 1};
    if (LLVMGetNumArgOperands(call) != MATRIX_OPERANDS || !read_name(words, &instruction) ||
        !has_sound_formats(&instruction))
        return;
    for (enum matrix_operand operand = 0; operand < MATRIX_OPERANDS; operand++)
        instruction.registers[operand] = LLVMGetOperand(call, operand);
    struct matrix_product product;
    if (!matrix_find_product(unit, &instruction, &product) ||
        format_bits_of(unit, call) !=
            matrix_elements_per_lane(&product.layouts[MATRIX_C]) * instruction.result_format->bits)
        return;
    ir_position_before(unit, call);
    ir_replace(call, LLVMBuildBitCast(unit->builder, matrix_build(unit, &instruction, product),
                                      LLVMTypeOf(call), ""));
}

bool matrix_read_ptx(struct unit *unit) {
    struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (function, functions) {
        const char *modifiers = string_after(ir_name(function), MMA_PREFIX);
        if (!modifiers) continue;
        const struct matrix_words words = matrix_split_name(unit, modifiers);
        struct values calls = ir_calls_to(unit, function);
        VALUES_FOR_EACH (call, calls) replace_call(unit, &words, call);
    }
    return true;
}
