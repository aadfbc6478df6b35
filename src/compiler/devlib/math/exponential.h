/* The last steps of exponentials and powers: a polynomial near zero, and a scaling by 2^n. */
#ifndef ANYHIP_COMPILER_DEVLIB_MATH_EXPONENTIAL_H
#define ANYHIP_COMPILER_DEVLIB_MATH_EXPONENTIAL_H

#include "math.h"

/* A result is `value` * 2^n, where the value is near 1 and `rounded` is n plus the rounder. That
 * holds while the result's logarithm, which is about `logarithm`, is within or near the type's
 * range. `of_two` is the logarithm of 2 to the same base.
 *
 * A normal result only needs n added to its exponent. Otherwise 2^n is two factors, of which
 * neither overflows, so that only the last product rounds. */
#define DEFINE_SCALING(Real, Bits, mantissa_bits, bias)                                            \
    struct Real##_power {                                                                          \
        Real value, rounded, logarithm, of_two;                                                    \
    };                                                                                             \
    INLINED bool is_extreme_##Real(struct Real##_power power) {                                    \
        return !(ABS(power.logarithm) < ((bias) - 1.5F) * power.of_two);                           \
    }                                                                                              \
    INLINED Real scale_normal_##Real(struct Real##_power power) {                                  \
        return Real##_of(Real##_bits(power.value) +                                                \
                         (Real##_bits(power.rounded) << (mantissa_bits)));                         \
    }                                                                                              \
    INLINED Real scale_any_##Real(struct Real##_power power) {                                     \
        const Real limit = 1.5F * (bias) * power.of_two;                                           \
        const Bits biased = Real##_bits(power.rounded) + ((Bits)2 * (bias));                       \
        const Bits first = (biased << ((mantissa_bits) - 1)) & Real##_bits(FLOAT_INFINITY);        \
        Real result =                                                                              \
            power.value * Real##_of(first) * Real##_of((biased << (mantissa_bits)) - first);       \
        result = power.logarithm > limit ? FLOAT_INFINITY : result;                                \
        return power.logarithm < -limit ? 0 : result;                                              \
    }                                                                                              \
    INLINED Real scale_##Real(struct Real##_power power) {                                         \
        return rarely_##Real(is_extreme_##Real(power), scale_any_##Real(power),                    \
                             scale_normal_##Real(power));                                          \
    }
DEFINE_SCALING(float, uint32_t, 23, 127)
DEFINE_SCALING(double, uint64_t, 52, 1023)

/* For |r| up to 1/2. */
INLINED float exp2_near_zero(float r) {
    return POLYNOMIAL_7(r, 1.0F, 0x1.62e43p-1F, 0x1.ebfbdcp-3F, 0x1.c6af7ap-5F, 0x1.3b2dfap-7F,
                        0x1.5f0934p-10F, 0x1.415fe2p-13F);
}

/* (e^r - 1 - r) / r^2, for |r| up to ln(2) / 2. */
INLINED double exp_tail(double r) {
    return POLYNOMIAL_10(r, 0x1.000000000000ap-1, 0x1.5555555555503p-3, 0x1.55555555506dep-5,
                         0x1.111111112625fp-7, 0x1.6c16c18476261p-10, 0x1.a01a0130f15d7p-13,
                         0x1.a019994a13312p-16, 0x1.71df191c6660ep-19, 0x1.28ae24f75c7c2p-22,
                         0x1.ad9093ec28799p-26);
}

/* e^(x * factor). */
INLINED struct double_power exp_of_product(double x, struct exact_sum factor) {
    const double logarithm = x * factor.high;
    const double rounded = FMA(logarithm, LOG2_E_F64, DOUBLE_ROUNDER);
    const double n = rounded - DOUBLE_ROUNDER;
    const double high = FMA(x, factor.high, n * -LN2_SHORT_F64);
    const double low = FMA(x, factor.low, n * -LN2_SHORT_F64_REST);
    const double r = high + low;
    return (struct double_power){1 + (high + FMA(r * r, exp_tail(r), low)), rounded, logarithm,
                                 LN2_F64};
}

#endif
