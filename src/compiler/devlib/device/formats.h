/* Floating-point formats that are narrower than float, by integer arithmetic. */
#ifndef ANYHIP_COMPILER_DEVLIB_DEVICE_FORMATS_H
#define ANYHIP_COMPILER_DEVLIB_DEVICE_FORMATS_H

#include "../reals.h"

#define SMALL static inline __attribute__((always_inline))

/* A code is a number's bits without its sign. */
struct small_format {
    uint32_t exponent_bits, mantissa_bits, bias;
    uint32_t largest; /* finite code */
    bool has_infinity;
    bool has_unsigned_zero; /* and the code of -0 is the only NaN */
};

#define FORMAT_HALF ((struct small_format){5, 10, 15, 0x7bff, true, false})
#define FORMAT_BFLOAT ((struct small_format){8, 7, 127, 0x7f7f, true, false})
#define FORMAT_TF32 ((struct small_format){8, 10, 127, 0x3fbff, true, false})
#define FORMAT_E4M3 ((struct small_format){4, 3, 7, 0x7e, false, false})
#define FORMAT_E5M2 ((struct small_format){5, 2, 15, 0x7b, true, false})
#define FORMAT_E4M3_FNUZ ((struct small_format){4, 3, 8, 0x7f, false, true})
#define FORMAT_E5M2_FNUZ ((struct small_format){5, 2, 16, 0x7f, false, true})
#define FORMAT_E2M3 ((struct small_format){2, 3, 1, 31, false, false})
#define FORMAT_E3M2 ((struct small_format){3, 2, 3, 31, false, false})
#define FORMAT_E2M1 ((struct small_format){2, 1, 1, 7, false, false})

enum small_rounding { TO_EVEN, TOWARDS_ZERO, DOWNWARDS, UPWARDS, AT_RANDOM };

SMALL uint32_t sign_bit_of(struct small_format format) {
    return 1U << (format.exponent_bits + format.mantissa_bits);
}

SMALL bool rounds_inwards(enum small_rounding rounding, bool is_negative) {
    return (rounding == TOWARDS_ZERO) | (rounding == (is_negative ? UPWARDS : DOWNWARDS));
}

/* What to add to `bits` before its low `dropped` ones go; at least one does. */
SMALL uint64_t rounding_increment(uint64_t bits, uint32_t dropped, enum small_rounding rounding,
                                  bool is_negative) {
    const uint64_t half_unit = 1ULL << (dropped - 1);
    if (rounding == TO_EVEN) return half_unit - 1 + (bits >> dropped & 1);
    return rounds_inwards(rounding, is_negative) ? 0 : (2 * half_unit) - 1;
}

/* The code for a finite number. It may exceed the format's largest. */
SMALL uint32_t rounded_code(float x, struct small_format format, enum small_rounding rounding,
                            uint32_t random) {
    const uint32_t biased = float_bits(x) << 1 >> 24;
    const uint32_t significand = (float_bits(x) & 0x7fffff) | (biased ? 0x800000 : 0);
    const int exponent = __builtin_elementwise_max((int)biased, 1) - 127 + (int)format.bias;
    const uint32_t dropped = __builtin_elementwise_min(
        23 - format.mantissa_bits + (uint32_t)__builtin_elementwise_max(1 - exponent, 0), 31U);
    const uint32_t increment =
        rounding == AT_RANDOM
            ? random >> (32 - dropped)
            : (uint32_t)rounding_increment(significand, dropped, rounding, float_bits(x) >> 31);
    return ((uint32_t)__builtin_elementwise_max(exponent - 1, 0) << format.mantissa_bits) +
           ((significand + increment) >> dropped);
}

/* What is too large becomes the largest number if it `saturates`, else an infinity or a NaN. */
SMALL uint32_t small_of_float(float x, struct small_format format, enum small_rounding rounding,
                              uint32_t random, bool saturates) {
    const bool is_negative = float_bits(x) >> 31;
    const uint32_t sign = is_negative ? sign_bit_of(format) : 0;
    const uint32_t nan = sign_bit_of(format) - !format.has_unsigned_zero;
    const uint32_t code = rounded_code(x, format, rounding, random);
    const bool stops = saturates | (rounds_inwards(rounding, is_negative) & !__builtin_isinf(x));
    const uint32_t beyond = format.has_infinity ? sign | (format.largest + 1) : nan;
    const uint32_t too_large = stops ? sign | format.largest : beyond;
    const uint32_t finite = (format.has_unsigned_zero & (code == 0)) ? 0 : sign | code;
    const uint32_t number = code > format.largest ? too_large : finite;
    return __builtin_isnan(x) ? nan : number;
}

/* For formats of up to 8 bits. */
SMALL float float_of_small(uint32_t bits, struct small_format format) {
    const uint32_t code = bits & (sign_bit_of(format) - 1);
    const bool is_negative = bits & sign_bit_of(format);
    const float normal =
        float_of((code << (23 - format.mantissa_bits)) + ((127 - format.bias) << 23));
    const float subnormal =
        (float)(int)code * float_of((128 - format.bias - format.mantissa_bits) << 23);
    const float finite = code >> format.mantissa_bits ? normal : subnormal;
    const bool is_infinite = format.has_infinity & (code == format.largest + 1);
    const bool is_nan =
        format.has_unsigned_zero ? is_negative & (code == 0) : code > format.largest;
    const float special = is_infinite ? FLOAT_INFINITY : FLOAT_NAN;
    const float magnitude = is_nan ? special : finite;
    return is_negative ? -magnitude : magnitude;
}

SMALL float float_of_bfloat(__bf16 x) {
    return float_of((uint32_t)__builtin_bit_cast(uint16_t, x) << 16);
}

SMALL __bf16 bfloat_of_float(float x) {
    const uint32_t bits = float_bits(x);
    const uint32_t rounded = (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
    return __builtin_bit_cast(__bf16, (uint16_t)(__builtin_isnan(x) ? 0x7fff : rounded));
}

/* An inexact float is made odd, so that rounding it again to a small format meets no false tie. */
SMALL float odd_float_of(double x) {
    const float nearest = (float)x;
    const uint32_t towards_zero =
        float_bits(nearest) - (__builtin_fabs(nearest) > __builtin_fabs(x));
    return float_of(towards_zero | (nearest != x));
}

#endif
