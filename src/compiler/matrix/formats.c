#include "compiler/matrix/formats.h"

#include "base/text.h"
#include "compiler/ir/ir.h"

#include <llvm-c/Target.h>
#include <math.h>

enum { WORD_BITS = 32, FLOAT_FRACTION_BITS = 23, FLOAT_BIAS = 127, BFLOAT_SHIFT = 16 };

static const struct number_format formats[] = {
    {"f64", NUMBER_IEEE, 64, 11, 52},          {"f32", NUMBER_IEEE, 32, 8, 23},
    {"tf32", NUMBER_IEEE, 32, 8, 10},          {"f16", NUMBER_IEEE, 16, 5, 10},
    {"bf16", NUMBER_IEEE, 16, 8, 7},           {"e5m2", NUMBER_IEEE, 8, 5, 2},
    {"e4m3", NUMBER_NAN_AT_TOP, 8, 4, 3},      {"e5m2fnuz", NUMBER_NAN_AT_ZERO, 8, 5, 2},
    {"e4m3fnuz", NUMBER_NAN_AT_ZERO, 8, 4, 3}, {"e3m2", NUMBER_ALWAYS_FINITE, 6, 3, 2},
    {"e2m3", NUMBER_ALWAYS_FINITE, 6, 2, 3},   {"e2m1", NUMBER_ALWAYS_FINITE, 4, 2, 1},
    {"s32", NUMBER_SIGNED, 32, 0, 0},          {"s8", NUMBER_SIGNED, 8, 0, 0},
    {"u8", NUMBER_UNSIGNED, 8, 0, 0},          {"s4", NUMBER_SIGNED, 4, 0, 0},
    {"u4", NUMBER_UNSIGNED, 4, 0, 0},          {"b1", NUMBER_UNSIGNED, 1, 0, 0},
};

const struct number_format *format_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (string_equals(name, formats[i].name)) return &formats[i];
    return NULL;
}

bool format_multiplies_exactly(const struct number_format *format) {
    return format->bits <= 16 && format->exponent_bits <= 5;
}

unsigned format_bits_of(const struct unit *unit, LLVMValueRef value) {
    return (unsigned)LLVMSizeOfTypeInBits(LLVMGetModuleDataLayout(unit->module), LLVMTypeOf(value));
}

LLVMValueRef format_view(struct unit *unit, LLVMValueRef registers, LLVMTypeRef element) {
    const unsigned count =
        format_bits_of(unit, registers) / format_bits_of(unit, LLVMGetPoison(element));
    return LLVMBuildBitCast(unit->builder, registers, LLVMVectorType(element, count), "");
}

/* The constant `i * step % period` for each i. */
static LLVMValueRef steps(struct unit *unit, unsigned count, unsigned step, unsigned period) {
    LLVMValueRef *numbers = unit_alloc(unit, count, sizeof(LLVMValueRef));
    for (unsigned i = 0; i < count; i++) numbers[i] = ir_integer(unit->i32, i * step % period);
    return LLVMConstVector(numbers, count);
}

LLVMValueRef format_pick(struct unit *unit, LLVMValueRef first, LLVMValueRef second,
                         const unsigned *picks, unsigned count) {
    LLVMValueRef *numbers = unit_alloc(unit, count, sizeof(LLVMValueRef));
    for (unsigned i = 0; i < count; i++) numbers[i] = ir_integer(unit->i32, picks[i]);
    return LLVMBuildShuffleVector(unit->builder, first,
                                  second ? second : LLVMGetPoison(LLVMTypeOf(first)),
                                  LLVMConstVector(numbers, count), "");
}

/* For each field, the word that holds the field's bit number `bit`. */
static LLVMValueRef words_holding(struct unit *unit, LLVMValueRef words, unsigned bits,
                                  unsigned count, unsigned bit) {
    unsigned *picks = unit_alloc(unit, count, sizeof *picks);
    for (unsigned i = 0; i < count; i++) picks[i] = (i * bits + bit) / WORD_BITS;
    return format_pick(unit, words, NULL, picks, count);
}

/* Each field at the bottom of an i32, with other bits above it. */
static LLVMValueRef fields_of(struct unit *unit, LLVMValueRef registers, unsigned bits,
                              unsigned count) {
    LLVMValueRef words = format_view(unit, registers, unit->i32);
    LLVMValueRef low = words_holding(unit, words, bits, count, 0);
    LLVMValueRef shifts = steps(unit, count, bits, WORD_BITS);
    if (WORD_BITS % bits == 0) return LLVMBuildLShr(unit->builder, low, shifts, "");
    LLVMTypeRef type = LLVMTypeOf(low);
    LLVMValueRef arguments[] = {words_holding(unit, words, bits, count, bits - 1), low, shifts};
    return ir_call_intrinsic(unit, "llvm.fshr", &type, 1, arguments, COUNT_OF(arguments));
}

static LLVMValueRef with_number(struct unit *unit, LLVMOpcode opcode, LLVMValueRef value,
                                uint64_t number) {
    return LLVMBuildBinOp(unit->builder, opcode, value, ir_integer(LLVMTypeOf(value), number), "");
}

static LLVMValueRef compare(struct unit *unit, LLVMIntPredicate predicate, LLVMValueRef value,
                            uint64_t number) {
    return LLVMBuildICmp(unit->builder, predicate, value, ir_integer(LLVMTypeOf(value), number),
                         "");
}

static LLVMValueRef real_like(LLVMValueRef value, double number) {
    LLVMTypeRef type = LLVMTypeOf(value);
    return ir_splat(type, LLVMConstReal(ir_scalar_type(type), number));
}

static int bias_of(const struct number_format *format) {
    return (1 << (format->exponent_bits - 1)) - (format->kind != NUMBER_NAN_AT_ZERO);
}

/* Makes no subnormal float, which a kernel may be set to flush. */
static LLVMValueRef finite_magnitude(struct unit *unit, const struct number_format *format,
                                     LLVMValueRef magnitude) {
    const int bias = bias_of(format), fraction = (int)format->fraction_bits;
    LLVMValueRef normal = with_number(unit, LLVMShl, magnitude, FLOAT_FRACTION_BITS - fraction);
    normal =
        with_number(unit, LLVMAdd, normal, (uint64_t)(FLOAT_BIAS - bias) << FLOAT_FRACTION_BITS);
    normal = format_view(unit, normal, unit->f32);
    LLVMValueRef small = LLVMBuildSIToFP(unit->builder, magnitude, LLVMTypeOf(normal), "");
    small =
        LLVMBuildFMul(unit->builder, small, real_like(small, ldexp(1, 1 - bias - fraction)), "");
    return LLVMBuildSelect(unit->builder, compare(unit, LLVMIntSLT, magnitude, 1U << fraction),
                           small, normal, "");
}

static LLVMValueRef decode_small_real(struct unit *unit, const struct number_format *format,
                                      LLVMValueRef fields) {
    LLVMBuilderRef builder = unit->builder;
    const unsigned sign_bit = 1U << (format->bits - 1);
    LLVMValueRef magnitude = with_number(unit, LLVMAnd, fields, sign_bit - 1);
    LLVMValueRef sign = with_number(unit, LLVMAnd, fields, sign_bit);
    LLVMValueRef value = format_view(unit, finite_magnitude(unit, format, magnitude), unit->i32);
    value =
        LLVMBuildOr(builder, value, with_number(unit, LLVMShl, sign, WORD_BITS - format->bits), "");
    value = format_view(unit, value, unit->f32);
    if (format->kind == NUMBER_ALWAYS_FINITE) return value;
    LLVMValueRef is_nan =
        format->kind == NUMBER_NAN_AT_TOP
            ? compare(unit, LLVMIntEQ, magnitude, sign_bit - 1)
            : compare(unit, LLVMIntEQ, LLVMBuildOr(builder, sign, magnitude, ""), sign_bit);
    return LLVMBuildSelect(builder, is_nan, real_like(value, NAN), value, "");
}

/* The formats of IEEE's kind are the top bits of a half or of a float. */
static LLVMValueRef decode_ieee(struct unit *unit, const struct number_format *format,
                                LLVMValueRef fields) {
    LLVMBuilderRef builder = unit->builder;
    LLVMTypeRef type = LLVMTypeOf(fields);
    if (format->exponent_bits == 8) {
        fields = with_number(unit, LLVMShl, fields, WORD_BITS - format->bits);
        fields = with_number(unit, LLVMAnd, fields,
                             ~0U << (FLOAT_FRACTION_BITS - format->fraction_bits));
        return format_view(unit, fields, unit->f32);
    }
    fields = LLVMBuildTrunc(builder, fields, ir_type_like(type, unit->i16), "");
    LLVMValueRef halves = format_view(unit, with_number(unit, LLVMShl, fields, 16 - format->bits),
                                      LLVMHalfTypeInContext(unit->context));
    return LLVMBuildFPExt(builder, halves, ir_type_like(type, unit->f32), "");
}

LLVMValueRef format_decode(struct unit *unit, const struct number_format *format,
                           LLVMValueRef registers, unsigned count) {
    if (format->bits == 64) return format_view(unit, registers, unit->f64);
    if (format->fraction_bits == FLOAT_FRACTION_BITS)
        return format_view(unit, registers, unit->f32);
    if (format->kind == NUMBER_SIGNED && format->bits == WORD_BITS)
        return format_view(unit, registers, unit->i32);
    LLVMValueRef fields = fields_of(unit, registers, format->bits, count);
    const unsigned spare = WORD_BITS - format->bits;
    switch (format->kind) {
    case NUMBER_SIGNED:
        return with_number(unit, LLVMAShr, with_number(unit, LLVMShl, fields, spare), spare);
    case NUMBER_UNSIGNED: return with_number(unit, LLVMAnd, fields, ~0U >> spare);
    case NUMBER_IEEE: return decode_ieee(unit, format, fields);
    default: return decode_small_real(unit, format, fields);
    }
}

/* In integers, since a CPU's back end would call a function for each lane. */
static LLVMValueRef encode_bfloat(struct unit *unit, LLVMValueRef numbers) {
    enum { BELOW_HALF = 0x7fff, QUIET_BIT = 0x400000 };
    LLVMBuilderRef builder = unit->builder;
    LLVMValueRef bits = format_view(unit, numbers, unit->i32);
    LLVMValueRef is_odd =
        with_number(unit, LLVMAnd, with_number(unit, LLVMLShr, bits, BFLOAT_SHIFT), 1);
    LLVMValueRef rounded =
        LLVMBuildAdd(builder, with_number(unit, LLVMAdd, bits, BELOW_HALF), is_odd, "");
    rounded = LLVMBuildSelect(builder, LLVMBuildFCmp(builder, LLVMRealUNO, numbers, numbers, ""),
                              with_number(unit, LLVMOr, bits, QUIET_BIT), rounded, "");
    return LLVMBuildTrunc(builder, with_number(unit, LLVMLShr, rounded, BFLOAT_SHIFT),
                          ir_type_like(LLVMTypeOf(bits), unit->i16), "");
}

LLVMValueRef format_encode(struct unit *unit, const struct number_format *format,
                           LLVMValueRef numbers) {
    if (format->bits >= WORD_BITS) return numbers;
    LLVMTypeRef type = LLVMTypeOf(numbers);
    if (format_is_integer(format))
        return LLVMBuildTrunc(unit->builder, numbers,
                              ir_type_like(type, LLVMIntTypeInContext(unit->context, format->bits)),
                              "");
    if (format->exponent_bits == 8) return encode_bfloat(unit, numbers);
    return LLVMBuildFPTrunc(unit->builder, numbers,
                            ir_type_like(type, LLVMHalfTypeInContext(unit->context)), "");
}

LLVMValueRef format_flush(struct unit *unit, const struct number_format *format,
                          LLVMValueRef numbers) {
    const uint32_t smallest = (uint32_t)(FLOAT_BIAS + 1 - bias_of(format)) << FLOAT_FRACTION_BITS;
    LLVMValueRef bits = format_view(unit, numbers, unit->i32);
    LLVMValueRef is_small =
        compare(unit, LLVMIntSLT, with_number(unit, LLVMAnd, bits, INT32_MAX), smallest);
    bits = LLVMBuildSelect(unit->builder, is_small,
                           with_number(unit, LLVMAnd, bits, 1U << (WORD_BITS - 1)), bits, "");
    return format_view(unit, bits, unit->f32);
}
