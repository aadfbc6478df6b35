/* Logarithms: the exponent, plus a polynomial in the mantissa's distance from 1. */
#include "math.h"

/* (log(1 + f) - f) / f. */
INLINED float relative_tail(float f) {
    return f * POLYNOMIAL_9(f, -0x1.fffff8p-2F, 0x1.55555p-2F, -0x1.000436p-2F, 0x1.99a49ep-3F,
                            -0x1.5424bep-3F, 0x1.2261e4p-3F, -0x1.0f3e28p-3F, 0x1.08b714p-3F,
                            -0x1.392918p-4F);
}

float __ocml_log_f32(float x) {
    const struct float_parts parts = split_float(x);
    const float f = parts.fraction;
    return FMA(parts.exponent, LN2_F32, FMA(relative_tail(f), f, f));
}

float __ocml_log2_f32(float x) {
    const struct float_parts parts = split_float(x);
    const float f = parts.fraction;
    const float tail = POLYNOMIAL_10(
        f, 0x1.49da98p-26F, -0x1.71547p-1F, 0x1.ec7096p-2F, -0x1.715a76p-2F, 0x1.277e36p-2F,
        -0x1.eabc86p-3F, 0x1.a305c6p-3F, -0x1.874c04p-3F, 0x1.7d488ep-3F, -0x1.c25826p-4F);
    return parts.exponent + FMA(f, LOG2_E_F32, f * tail);
}

float __ocml_native_log2_f32(float x) { return __ocml_log2_f32(x); }

/* The small parts are summed first, so that the powers of ten come out exact. */
float __ocml_log10_f32(float x) {
    const float log10_2 = 0x1.344134p-2F;
    const float log10_2_rest = 0x1.09f7ap-26F; /* positive, so that infinities add up */
    const float log10_e = 0x1.bcb7b2p-2F;
    const struct float_parts parts = split_float(x);
    const float f = parts.fraction;
    const float tail = POLYNOMIAL_10(
        f, -0x1.5bc134p-27F, -0x1.bcb7aap-3F, 0x1.287a72p-3F, -0x1.bcbeeap-4F, 0x1.63cf1ep-4F,
        -0x1.2773e8p-4F, 0x1.f88dacp-5F, -0x1.d72b22p-5F, 0x1.cb1c68p-5F, -0x1.0f2262p-5F);
    const float small = FMA(f, tail, parts.exponent * log10_2_rest);
    return FMA(parts.exponent, log10_2, FMA(f, log10_e, small));
}

/* log(1 + f) - f + extra. With s = f / (2 + f), log(1 + f) = 2 atanh(s) = f - f^2/2 + s (f^2/2 +
 * ...), where the error of s counts for little. */
INLINED double beyond_first_term(double f, double extra) {
    const double s = f / (2 + f);
    const double square = s * s;
    const double half_f_squared = 0.5 * f * f;
    const double series = POLYNOMIAL_7(
        square, 0x1.5555555555592p-1, 0x1.999999997ff1ap-2, 0x1.24924941e13c2p-2,
        0x1.c71c52146c68fp-3, 0x1.74663ce6ab3b6p-3, 0x1.39a1e98f2babcp-3, 0x1.2f03b1a28703cp-3);
    return FMA(s, FMA(square, series, half_f_squared), extra) - half_f_squared;
}

double __ocml_log_f64(double x) {
    const struct double_parts parts = split_double(x);
    const double f = parts.fraction;
    return FMA(parts.exponent, LN2_F64, f + beyond_first_term(f, parts.exponent * LN2_F64_REST));
}

/* Takes the base's logarithms of 2 and of e. The first has a short high part. */
INLINED double logarithm_to_base(double x, struct exact_sum of_two, struct exact_sum of_e) {
    const struct double_parts parts = split_double(x);
    const struct exact_sum first = multiply_sum(of_e, parts.fraction);
    const struct exact_sum large = add_smaller(parts.exponent * of_two.high, first.high);
    const double small = FMA(beyond_first_term(parts.fraction, -0.0), of_e.high,
                             FMA(parts.exponent, of_two.low, first.low + large.low));
    return ABS(parts.exponent) < FLOAT_INFINITY ? large.high + small : parts.exponent;
}

double __ocml_log2_f64(double x) {
    return logarithm_to_base(x, (struct exact_sum){1, 0},
                             (struct exact_sum){LOG2_E_F64, 0x1.777d0ffda0d24p-56});
}

double __ocml_log10_f64(double x) {
    return logarithm_to_base(x, (struct exact_sum){0x1.34413509f78p-2, 0x1.fef311f12b358p-46},
                             (struct exact_sum){0x1.bcb7b1526e50ep-2, 0x1.95355baaafad3p-57});
}

/* What the rounding of 1 + x has lost, relative to the sum, adds to the logarithm. Where the
 * exponent is zero, x itself is the fraction. `tail` is in terms of `f` and `extra`. */
#define DEFINE_LOG1P(Real, suffix, ln2, ln2_rest, tail)                                            \
    Real __ocml_log1p_##suffix(Real x) {                                                           \
        const Real sum = 1 + x;                                                                    \
        const struct Real##_parts parts = split_##Real(sum);                                       \
        const Real f = parts.exponent == 0 ? x : parts.fraction;                                   \
        const Real lost = (x - (sum - 1)) / sum;                                                   \
        const bool corrected = (parts.exponent != 0) & (ABS(parts.exponent) < FLOAT_INFINITY);     \
        const Real extra = corrected ? FMA(parts.exponent, ln2_rest, lost) : 0;                    \
        return __builtin_elementwise_copysign(FMA(parts.exponent, ln2, f + (tail)), x);            \
    }
DEFINE_LOG1P(float, f32, LN2_F32, LN2_F32_REST, FMA(relative_tail(f), f, extra))
DEFINE_LOG1P(double, f64, LN2_F64, LN2_F64_REST, beyond_first_term(f, extra))
