/* Exponentials and powers: x = n + r with a whole n, a polynomial in r, and a scaling by 2^n. */
#include "math.h"

/* With twice the exponent's bias, so that 2^n can be two factors, of which neither overflows. */
#define FLOAT_SCALE_ROUNDER (FLOAT_ROUNDER + (2 * 127))
#define DOUBLE_SCALE_ROUNDER (DOUBLE_ROUNDER + (2 * 1023))

/* `rounded` is n + FLOAT_SCALE_ROUNDER. */
INLINED float scale_float(float value, float rounded) {
    const uint32_t first = (float_bits(rounded) << 22) & 0x7f800000;
    return value * float_of(first) * float_of((float_bits(rounded) << 23) - first);
}

INLINED double scale_double(double value, double rounded) {
    const uint64_t first = (double_bits(rounded) << 51) & 0x7ff0000000000000;
    return value * double_of(first) * double_of((double_bits(rounded) << 52) - first);
}

/* For |r| up to ln(2) / 2. */
INLINED float exp_near_zero(float r) {
    return POLYNOMIAL_7(r, 1.0F, 1.0F, 0x1.fffffcp-2F, 0x1.555492p-3F, 0x1.5558bap-5F,
                        0x1.1239f4p-7F, 0x1.6a42fcp-10F);
}

/* For |r| up to 1/2. */
INLINED float exp2_near_zero(float r) {
    return POLYNOMIAL_7(r, 1.0F, 0x1.62e43p-1F, 0x1.ebfbdcp-3F, 0x1.c6af7ap-5F, 0x1.3b2dfap-7F,
                        0x1.5f0934p-10F, 0x1.415fe2p-13F);
}

INLINED float exp_within_range(float x) {
    const float rounded = FMA(x, LOG2_E_F32, FLOAT_SCALE_ROUNDER);
    const float n = rounded - FLOAT_SCALE_ROUNDER;
    return scale_float(exp_near_zero(FMA(n, -LN2_F32_REST, FMA(n, -LN2_F32, x))), rounded);
}

float __ocml_exp_f32(float x) { return exp_within_range(clamp_float(x, -130, 90)); }

float __ocml_exp2_f32(float x) {
    x = clamp_float(x, -190, 130);
    const float rounded = x + FLOAT_SCALE_ROUNDER;
    return scale_float(exp2_near_zero(x - (rounded - FLOAT_SCALE_ROUNDER)), rounded);
}

float __ocml_exp10_f32(float x) {
    const float log2_10 = 0x1.a934fp+1F;
    const float log2_10_rest = 0x1.2f346ep-24F;
    x = clamp_float(x, -56, 40);
    const float rounded = FMA(x, log2_10, FLOAT_SCALE_ROUNDER);
    const float r = FMA(x, log2_10_rest, FMA(x, log2_10, FLOAT_SCALE_ROUNDER - rounded));
    return scale_float(exp2_near_zero(r), rounded);
}

/* As AMD's instruction does, this gives zero for a result below the normal numbers. */
float __ocml_native_exp2_f32(float x) {
    x = clamp_float(x, -127, 128);
    const float n = __builtin_floorf(x);
    const float r = x - n;
    return float_of(float_bits(n + (FLOAT_ROUNDER + 127)) << 23) *
           POLYNOMIAL_7(r, 1.0F, 0x1.62e42cp-1F, 0x1.ebfd3ap-3F, 0x1.c68af4p-5F, 0x1.3cfd9ap-7F,
                        0x1.47368ap-10F, 0x1.c4473ap-13F);
}

double __ocml_exp_f64(double x) {
    x = clamp_double(x, -800, 711);
    const double rounded = FMA(x, 0x1.71547652b82fep+0, DOUBLE_SCALE_ROUNDER);
    const double n = rounded - DOUBLE_SCALE_ROUNDER;
    const double r = FMA(n, -LN2_F64_REST, FMA(n, -LN2_F64, x));
    const double tail = POLYNOMIAL_10(
        r, 0x1.000000000000ap-1, 0x1.5555555555503p-3, 0x1.55555555506dep-5, 0x1.111111112625fp-7,
        0x1.6c16c18476261p-10, 0x1.a01a0130f15d7p-13, 0x1.a019994a13312p-16, 0x1.71df191c6660ep-19,
        0x1.28ae24f75c7c2p-22, 0x1.ad9093ec28799p-26);
    return scale_double(POLYNOMIAL_3(r, 1.0, 1.0, tail), rounded);
}

float __ocml_tanh_f32(float x) {
    const float size = clamp_float(ABS(x), 0, 10);
    const float square = size * size;
    const float small = FMA(size * square,
                            POLYNOMIAL_5(square, -0x1.555532p-2F, 0x1.1106f6p-3F, -0x1.b835bp-5F,
                                         0x1.51f92ep-6F, -0x1.750edap-8F),
                            size);
    const float large = 1 - (2 / (exp_within_range(2 * size) + 1));
    return __builtin_copysignf(size < 0.625F ? small : large, x);
}

/* The product of y and the logarithm may reach 150 and must be right to 25 bits after the point,
 * which takes double precision. The series is that of atanh(f / (2 + f)). */
INLINED float power_of_size(float size, double y, bool is_one) {
    const struct logarithm_parts parts = split_for_logarithm(size);
    const double ratio = parts.fraction / (2.0 + parts.fraction);
    const double square = ratio * ratio;
    const double series =
        POLYNOMIAL_5(square, 0x1.71547652bee6dp+1, 0x1.ec709d12506edp-1, 0x1.2777803ac7d0cp-1,
                     0x1.a58d66c0595f2p-2, 0x1.5cea87037e81cp-2);
    const double logarithm =
        FMA(ratio, series, (double)(size == 0 ? -FLOAT_INFINITY : parts.exponent));
    const double product = clamp_double(y * logarithm, -190, 130);
    const double n = __builtin_rint(product);
    const float power =
        scale_float(exp2_near_zero((float)(product - n)), (float)n + FLOAT_SCALE_ROUNDER);
    return is_one ? 1 : power;
}

INLINED float with_sign_if(bool odd, float power, float x) {
    return float_of(float_bits(power) | (odd ? float_bits(x) & 0x80000000 : 0));
}

float __ocml_pow_f32(float x, float y) {
    const bool whole = __builtin_rintf(y) == y;
    const bool odd = whole & (2 * __builtin_rintf(0.5F * y) != y);
    const float power = with_sign_if(odd, power_of_size(ABS(x), y, (y == 0) | (ABS(x) == 1)), x);
    const bool imaginary = (x < 0) & (x > -FLOAT_INFINITY) & !whole;
    return imaginary ? FLOAT_NAN : power;
}

float __ocml_pown_f32(float x, int n) {
    return with_sign_if(n & 1, power_of_size(ABS(x), n, n == 0), x);
}
