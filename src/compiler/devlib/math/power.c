/* Powers: the exponential of y times a logarithm that has more than the result's precision. Both
 * logarithms are the series of 2 atanh(s), with s = f / (2 + f) for the fraction f. */
#include "exponential.h"

/* The product may reach 150 and must be right to 25 bits after the point, which takes doubles. */
INLINED struct float_power power_of_size_float(float size, double y) {
    const struct float_parts parts = split_float(size);
    const double s = parts.fraction / (2.0 + parts.fraction);
    const double square = s * s;
    const double series =
        POLYNOMIAL_5(square, 0x1.71547652bee6dp+1, 0x1.ec709d12506edp-1, 0x1.2777803ac7d0cp-1,
                     0x1.a58d66c0595f2p-2, 0x1.5cea87037e81cp-2);
    const double product = y * FMA(s, series, (double)parts.exponent);
    const double n = __builtin_rint(product);
    return (struct float_power){exp2_near_zero((float)(product - n)), (float)n + FLOAT_ROUNDER,
                                (float)n, 1};
}

/* atanh(s) = s + s^3 (1/3 + s^2 (1/5 + ...)), to about 64 bits. */
INLINED struct exact_sum half_logarithm(double f) {
    const double reciprocal = 1 / (2 + f);
    const double s = f * reciprocal;
    const double s_low = FMA(-s, f, FMA(-2.0, s, f)) * reciprocal;
    const struct exact_sum square = multiply_exactly(s, s);
    const struct exact_sum cube = multiply_sum(square, s);
    const double q = square.high;
    const double series = POLYNOMIAL_8(
        q, 0x1.999999999999ap-3, 0x1.2492492492522p-3, 0x1.c71c71c6ea871p-4, 0x1.745d177aad02ap-4,
        0x1.3b1395c88122p-4, 0x1.1118c9ee5b8a4p-4, 0x1.df7c5bc7c7563p-5, 0x1.e032e4d8436a1p-5);
    const double factor = FMA(q, series, 1.0 / 3);
    const double factor_low = FMA(q, series, (1.0 / 3) - factor) + 0x1.5555555555555p-56;
    const struct exact_sum rest = multiply_sum(cube, factor);
    const struct exact_sum sum = add_smaller(s, rest.high);
    const double by_s_low = FMA(s_low, FMA(q, q, q), s_low);
    return (struct exact_sum){sum.high, FMA(cube.high, factor_low, rest.low + by_s_low) + sum.low};
}

INLINED struct double_power power_of_size_double(double size, double y) {
    const struct double_parts parts = split_double(size);
    const struct exact_sum half = half_logarithm(parts.fraction);
    struct exact_sum logarithm = add_smaller(parts.exponent * LN2_SHORT_F64, 2 * half.high);
    logarithm.low = FMA(parts.exponent, LN2_SHORT_F64_REST, FMA(2.0, half.low, logarithm.low));
    return exp_of_product(y, logarithm);
}

/* What the result's sign and its special values depend on. */
struct exponent_traits {
    bool whole, odd;
};

#define DEFINE_POWERS(Real, suffix)                                                                \
    INLINED Real power_##Real(Real x, double y, struct exponent_traits traits) {                   \
        const struct Real##_power power = power_of_size_##Real(ABS(x), y);                         \
        Real any = ((y == 0) | (ABS(x) == 1)) ? 1 : scale_any_##Real(power);                       \
        any = traits.odd ? __builtin_elementwise_copysign(any, x) : any;                           \
        any = ((x < 0) & (x > -FLOAT_INFINITY) & !traits.whole) ? FLOAT_NAN : any;                 \
        return rarely_##Real(is_extreme_##Real(power) | (x < 0), any, scale_normal_##Real(power)); \
    }                                                                                              \
    Real __ocml_pow_##suffix(Real x, Real y) {                                                     \
        const bool whole = __builtin_elementwise_rint(y) == y;                                     \
        const bool odd = whole & (2 * __builtin_elementwise_rint(y / 2) != y);                     \
        return power_##Real(x, y, (struct exponent_traits){whole, odd});                           \
    }                                                                                              \
    Real __ocml_pown_##suffix(Real x, int n) {                                                     \
        return power_##Real(x, n, (struct exponent_traits){true, n & 1});                          \
    }                                                                                              \
    Real __ocml_pow_half_##suffix(Real x) {                                                        \
        const Real root = __builtin_elementwise_sqrt(x) + 0;                                       \
        return x == -FLOAT_INFINITY ? FLOAT_INFINITY : root;                                       \
    }
DEFINE_POWERS(float, f32)
DEFINE_POWERS(double, f64)

/* The rest are for constant exponents, which fold the selections away. cpu/common/math.c has the
 * range of each. */

float __ocml_pow_small_f32(float x, int n) {
    const int size = __builtin_abs(n);
    const double square = (double)x * x;
    const double fourth = square * square;
    const double power = (size & 1 ? x : 1.0) * (size & 2 ? square : 1) * (size & 4 ? fourth : 1) *
                         (size & 8 ? fourth * fourth : 1);
    return (float)(n < 0 ? 1 / power : power);
}

INLINED struct exact_sum multiply_if(bool wanted, struct exact_sum power, double x) {
    const struct exact_sum product = multiply_sum(power, x);
    return (struct exact_sum){wanted ? product.high : power.high, wanted ? product.low : power.low};
}

double __ocml_pow_small_f64(double x, int n) {
    struct exact_sum power = multiply_sum(multiply_exactly(x, x), x);
    power = multiply_if(n >= 4, power, x);
    power = multiply_if(n >= 5, power, x);
    power = multiply_if(n >= 6, power, x);
    const bool ordinary = (power.high != 0) & (ABS(power.high) < FLOAT_INFINITY);
    return ordinary ? power.high + power.low : power.high;
}
