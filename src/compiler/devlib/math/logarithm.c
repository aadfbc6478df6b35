/* Logarithms: the exponent, plus a polynomial in the mantissa's distance from 1. */
#include "math.h"

INLINED float unless_not_positive(float x, float logarithm) {
    logarithm = x < 0 ? FLOAT_NAN : logarithm;
    return x == 0 ? -FLOAT_INFINITY : logarithm;
}

float __ocml_log_f32(float x) {
    const struct logarithm_parts parts = split_for_logarithm(x);
    const float f = parts.fraction;
    const float tail = POLYNOMIAL_9(f, -0x1.fffff8p-2F, 0x1.55555p-2F, -0x1.000436p-2F,
                                    0x1.99a49ep-3F, -0x1.5424bep-3F, 0x1.2261e4p-3F,
                                    -0x1.0f3e28p-3F, 0x1.08b714p-3F, -0x1.392918p-4F);
    return unless_not_positive(x, FMA(parts.exponent, LN2_F32, FMA(f * tail, f, f)));
}

float __ocml_log2_f32(float x) {
    const struct logarithm_parts parts = split_for_logarithm(x);
    const float f = parts.fraction;
    const float tail = POLYNOMIAL_10(
        f, 0x1.49da98p-26F, -0x1.71547p-1F, 0x1.ec7096p-2F, -0x1.715a76p-2F, 0x1.277e36p-2F,
        -0x1.eabc86p-3F, 0x1.a305c6p-3F, -0x1.874c04p-3F, 0x1.7d488ep-3F, -0x1.c25826p-4F);
    return unless_not_positive(x, parts.exponent + FMA(f, LOG2_E_F32, f * tail));
}

float __ocml_native_log2_f32(float x) { return __ocml_log2_f32(x); }

/* The small parts are summed first, so that the powers of ten come out exact. */
float __ocml_log10_f32(float x) {
    const float log10_e = 0x1.bcb7b2p-2F;
    const struct logarithm_parts parts = split_for_logarithm(x);
    const float f = parts.fraction;
    const float tail = POLYNOMIAL_10(
        f, -0x1.5bc134p-27F, -0x1.bcb7aap-3F, 0x1.287a72p-3F, -0x1.bcbeeap-4F, 0x1.63cf1ep-4F,
        -0x1.2773e8p-4F, 0x1.f88dacp-5F, -0x1.d72b22p-5F, 0x1.cb1c68p-5F, -0x1.0f2262p-5F);
    const float small = FMA(f, tail, clamp_float(parts.exponent, -150, 128) * LOG10_2_F32_REST);
    return unless_not_positive(x, FMA(parts.exponent, LOG10_2_F32, FMA(f, log10_e, small)));
}

/* With s = f / (2 + f), log(1 + f) = 2 atanh(s) = f - f^2/2 + s (f^2/2 + ...), where the error of s
 * counts for little. Not every vector unit can convert a 64-bit integer, so the exponent is made as
 * a mantissa.
 */
double __ocml_log_f64(double x) {
    const uint64_t root_of_half = 0x3fe6a09e667f3bcd;
    const bool tiny = x < 0x1p-1022;
    const double scaled = x * 0x1p52;
    const uint64_t offset = double_bits(tiny ? scaled : x) + (double_bits(1) - root_of_half);
    const double exponent = double_of((offset >> 52) | double_bits(0x1p52)) -
                            (tiny ? 0x1p52 + 1023 + 52 : 0x1p52 + 1023);
    const double f = double_of((offset & 0xfffffffffffff) + root_of_half) - 1;
    const double s = f / (2 + f);
    const double square = s * s;
    const double half_f_squared = 0.5 * f * f;
    const double series = POLYNOMIAL_7(
        square, 0x1.5555555555592p-1, 0x1.999999997ff1ap-2, 0x1.24924941e13c2p-2,
        0x1.c71c52146c68fp-3, 0x1.74663ce6ab3b6p-3, 0x1.39a1e98f2babcp-3, 0x1.2f03b1a28703cp-3);
    const double small = FMA(s, FMA(square, series, half_f_squared), exponent * LN2_F64_REST);
    double logarithm = FMA(exponent, LN2_F64, f - (half_f_squared - small));
    logarithm = x < FLOAT_INFINITY ? logarithm : x;
    logarithm = x < 0 ? FLOAT_NAN : logarithm;
    return x == 0 ? -FLOAT_INFINITY : logarithm;
}
