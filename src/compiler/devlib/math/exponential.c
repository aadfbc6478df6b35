/* Exponentials: x = n + r with a whole n, a polynomial in r, and a scaling by 2^n. */
#include "exponential.h"

INLINED struct float_power natural_power_float(float x) {
    const float rounded = FMA(x, LOG2_E_F32, FLOAT_ROUNDER);
    const float n = rounded - FLOAT_ROUNDER;
    const float r = FMA(n, -LN2_F32_REST, FMA(n, -LN2_F32, x));
    const float value = POLYNOMIAL_7(r, 1.0F, 1.0F, 0x1.fffffcp-2F, 0x1.555492p-3F, 0x1.5558bap-5F,
                                     0x1.1239f4p-7F, 0x1.6a42fcp-10F);
    return (struct float_power){value, rounded, x, LN2_F32};
}

float __ocml_exp_f32(float x) { return scale_float(natural_power_float(x)); }

float __ocml_exp2_f32(float x) {
    const float rounded = x + FLOAT_ROUNDER;
    const float r = x - (rounded - FLOAT_ROUNDER);
    return scale_float((struct float_power){exp2_near_zero(r), rounded, x, 1});
}

float __ocml_exp10_f32(float x) {
    const float log2_10 = 0x1.a934fp+1F;
    const float log2_10_rest = 0x1.2f346ep-24F;
    const float rounded = FMA(x, log2_10, FLOAT_ROUNDER);
    const float r = FMA(x, log2_10_rest, FMA(x, log2_10, FLOAT_ROUNDER - rounded));
    return scale_float((struct float_power){exp2_near_zero(r), rounded, x, 1 / log2_10});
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

INLINED struct double_power natural_power_double(double x) {
    const double rounded = FMA(x, LOG2_E_F64, DOUBLE_ROUNDER);
    const double n = rounded - DOUBLE_ROUNDER;
    const double r = FMA(n, -LN2_F64_REST, FMA(n, -LN2_F64, x));
    return (struct double_power){POLYNOMIAL_3(r, 1.0, 1.0, exp_tail(r)), rounded, x, LN2_F64};
}

double __ocml_exp_f64(double x) { return scale_double(natural_power_double(x)); }

/* A NaN must take the polynomial, since scaling would add its payload to the exponent. */
float __ocml_tanh_f32(float x) {
    const float size = clamp_float(ABS(x), 0, 10);
    const float square = size * size;
    const float small = FMA(size * square,
                            POLYNOMIAL_5(square, -0x1.555532p-2F, 0x1.1106f6p-3F, -0x1.b835bp-5F,
                                         0x1.51f92ep-6F, -0x1.750edap-8F),
                            size);
    const float large = 1 - (2 / (scale_normal_float(natural_power_float(2 * size)) + 1));
    return __builtin_copysignf(size >= 0.625F ? large : small, x);
}

double __ocml_tanh_f64(double x) {
    const double size = 20 < ABS(x) ? 20 : ABS(x);
    const double square = size * size;
    const double high = POLYNOMIAL_4(square, 0x1.92d3563b405ccp-14, -0x1.370efd62e9535p-15,
                                     0x1.99b26df70cccdp-17, -0x1.47559de55bc91p-19);
    const double small = FMA(
        size * square,
        POLYNOMIAL_10(square, -0x1.5555555555555p-2, 0x1.111111111110dp-3, -0x1.ba1ba1ba1aff0p-5,
                      0x1.664f488279254p-6, -0x1.226e354ddfe9ap-7, 0x1.d6d3cc561e69ap-9,
                      -0x1.7da2fd76a3cf1p-10, 0x1.355204d5878bep-11, -0x1.f4fccb8116f0ap-13, high),
        size);
    const double large = 1 - (2 / (scale_normal_double(natural_power_double(2 * size)) + 1));
    return __builtin_copysign(size >= 0.625 ? large : small, x);
}
