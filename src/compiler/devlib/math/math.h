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
#define LN2_SHORT_F64 0x1.62e42fefa38p-1 /* its product with any exponent is exact */
#define LN2_SHORT_F64_REST 0x1.ef35793c7673p-45
#define LOG2_E_F64 0x1.71547652b82fep+0
#define LOG2_E_F32 0x1.715476p+0F

/* Gives its argument. cpu/common/math.c removes the calls, and marks the selections on them. */
bool anyhip_rarely(bool condition) __attribute__((const));

/* A selection for which the SIMD engine computes `unusual` only if a lane of the gang needs it. Of
 * two selections on one condition, the second must follow the first closely. */
INLINED float rarely_float(bool condition, float unusual, float usual) {
    return anyhip_rarely(condition) ? unusual : usual;
}

INLINED double rarely_double(bool condition, double unusual, double usual) {
    return anyhip_rarely(condition) ? unusual : usual;
}

/* Keeps a NaN, and each comparison is one instruction with its selection. */
INLINED float clamp_float(float x, float low, float high) {
    x = low > x ? low : x;
    return high < x ? high : x;
}

INLINED float exponent_of_float(uint32_t offset) { return (float)((int32_t)offset >> 23); }

/* Not every vector unit can convert a 64-bit integer, so the exponent is made as a mantissa. */
INLINED double exponent_of_double(uint64_t offset) {
    return double_of(((offset + double_bits(1)) >> 52) | double_bits(0x1p52)) - (0x1p52 + 1023);
}

/* A positive, finite number is (1 + fraction) * 2^exponent, with 1 + fraction within a factor of
 * the square root of 2 from 1. For any other, the fraction is finite and the exponent is the
 * number's logarithm. */
#define DEFINE_SPLIT(Real, Bits, mantissa_bits, root_of_half)                                      \
    struct Real##_parts {                                                                          \
        Real fraction, exponent;                                                                   \
    };                                                                                             \
    INLINED struct Real##_parts split_##Real(Real x) {                                             \
        const Bits smallest = (Bits)1 << (mantissa_bits);                                          \
        const bool is_special =                                                                    \
            Real##_bits(x) - smallest >= Real##_bits(FLOAT_INFINITY) - smallest;                   \
        const Bits offset = Real##_bits(x) - (root_of_half);                                       \
        const Bits scaled = Real##_bits(x * (Real)smallest) - (root_of_half);                      \
        Real exponent = exponent_of_##Real(scaled) - (mantissa_bits);                              \
        exponent = x < FLOAT_INFINITY ? exponent : x;                                              \
        exponent = x < 0 ? FLOAT_NAN : exponent;                                                   \
        exponent = x == 0 ? -FLOAT_INFINITY : exponent;                                            \
        const Real fractions[] = {Real##_of((offset % smallest) + (root_of_half)) - 1,             \
                                  Real##_of((scaled % smallest) + (root_of_half)) - 1};            \
        const Real usual_exponent = exponent_of_##Real(offset);                                    \
        return (struct Real##_parts){rarely_##Real(is_special, fractions[1], fractions[0]),        \
                                     rarely_##Real(is_special, exponent, usual_exponent)};         \
    }
DEFINE_SPLIT(float, uint32_t, 23, 0x3f3504f3)
DEFINE_SPLIT(double, uint64_t, 52, 0x3fe6a09e667f3bcd)

/* A number to twice the precision: the sum of both parts. */
struct exact_sum {
    double high, low;
};

/* For an `a` that is zero, or no smaller than `b`. */
INLINED struct exact_sum add_smaller(double a, double b) {
    const double sum = a + b;
    return (struct exact_sum){sum, (a - sum) + b};
}

INLINED struct exact_sum multiply_exactly(double a, double b) {
    return (struct exact_sum){a * b, FMA(a, b, -(a * b))};
}

INLINED struct exact_sum multiply_sum(struct exact_sum a, double b) {
    const struct exact_sum product = multiply_exactly(a.high, b);
    return (struct exact_sum){product.high, FMA(a.low, b, product.low)};
}

double __ocml_ldexp_f64(double x, int exponent);
double __ocml_mantissa_f64(double x);
int __ocml_exponent_f64(double x);

#endif
