/* The CPU's math library is AMD's ocml, but for the functions here: those that ocml leaves to an
 * instruction or lacks, and those that kernels spend their time in.
 *
 * The SIMD engine widens them like user code. So they read no table and choose by selection, and
 * what is rare and long is RARE, which keeps it a call. The polynomials are minimax fits of the
 * relative error. docs/math.md has the bounds, and tests/math holds them. */
#ifndef ANYHIP_COMPILER_DEVLIB_MATH_MATH_H
#define ANYHIP_COMPILER_DEVLIB_MATH_MATH_H

#include "../reals.h"

#define RARE static __attribute__((cold, noinline))
#define INLINED static inline __attribute__((always_inline))

#define FMA __builtin_elementwise_fma
#define ABS __builtin_elementwise_abs

/* POLYNOMIAL_n(x, c0, c1, ...) has n coefficients. */
#define POLYNOMIAL_2(x, c0, c1) FMA(x, c1, c0)
#define POLYNOMIAL_3(x, c0, ...) FMA(x, POLYNOMIAL_2(x, __VA_ARGS__), c0)
#define POLYNOMIAL_4(x, c0, ...) FMA(x, POLYNOMIAL_3(x, __VA_ARGS__), c0)
#define POLYNOMIAL_5(x, c0, ...) FMA(x, POLYNOMIAL_4(x, __VA_ARGS__), c0)
#define POLYNOMIAL_6(x, c0, ...) FMA(x, POLYNOMIAL_5(x, __VA_ARGS__), c0)
#define POLYNOMIAL_7(x, c0, ...) FMA(x, POLYNOMIAL_6(x, __VA_ARGS__), c0)
#define POLYNOMIAL_8(x, c0, ...) FMA(x, POLYNOMIAL_7(x, __VA_ARGS__), c0)
#define POLYNOMIAL_9(x, c0, ...) FMA(x, POLYNOMIAL_8(x, __VA_ARGS__), c0)
#define POLYNOMIAL_10(x, c0, ...) FMA(x, POLYNOMIAL_9(x, __VA_ARGS__), c0)

/* Adding one of these rounds to an integer, which the sum's lowest bits then hold. */
#define FLOAT_ROUNDER 0x1.8p23F
#define DOUBLE_ROUNDER 0x1.8p52

/* A constant in two parts is their sum. */
#define LN2_F32 0x1.62e43p-1F
#define LN2_F32_REST (-0x1.05c61p-29F)
#define LN2_F64 0x1.62e42fefa39efp-1
#define LN2_F64_REST 0x1.abc9e3b39803fp-56
#define LOG10_2_F32 0x1.344136p-2F
#define LOG10_2_F32_REST (-0x1.ec10cp-27F)
#define LOG2_E_F32 0x1.715476p+0F

/* These keep a NaN, and each comparison is one instruction with its selection. */
INLINED float clamp_float(float x, float low, float high) {
    x = low > x ? low : x;
    return high < x ? high : x;
}

INLINED double clamp_double(double x, double low, double high) {
    x = low > x ? low : x;
    return high < x ? high : x;
}

/* A positive, finite number is (1 + fraction) * 2^exponent, with 1 + fraction within a factor of
 * the square root of 2 from 1. For infinity and NaN, the exponent is the number itself. */
struct logarithm_parts {
    float fraction, exponent;
};

INLINED struct logarithm_parts split_for_logarithm(float x) {
    const uint32_t root_of_half = 0x3f3504f3;
    const bool tiny = x < 0x1p-126F;
    const float scaled = x * 0x1p23F;
    const uint32_t offset = float_bits(tiny ? scaled : x) - root_of_half;
    const float exponent = (float)((int32_t)offset >> 23) - (tiny ? 23.0F : 0.0F);
    return (struct logarithm_parts){float_of((offset & 0x7fffff) + root_of_half) - 1,
                                    x < FLOAT_INFINITY ? exponent : x};
}

double __ocml_ldexp_f64(double x, int exponent);
double __ocml_mantissa_f64(double x);
int __ocml_exponent_f64(double x);

#endif
