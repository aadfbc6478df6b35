/* Sine and cosine: x = n * pi/2 + r, and one of two polynomials in r by the quadrant n. */
#include "math.h"

/* Up to these, three parts of pi/2 give r to the last bit. */
#define FLOAT_REDUCIBLE 0x1p17F
#define DOUBLE_REDUCIBLE 0x1p30

#define HALF_PI_F32 0x1.921fb6p+0F
#define HALF_PI_F32_SECOND (-0x1.777a5cp-25F)
#define HALF_PI_F32_THIRD (-0x1.ee59dap-50F)
#define HALF_PI_F64 0x1.921fb54442d18p+0
#define HALF_PI_F64_SECOND 0x1.1a62633145c07p-54
#define HALF_PI_F64_THIRD (-0x1.f1976b7ed8fb8p-110)

/* The cosine is the sine one quadrant on. */
enum { SINE, COSINE };

/* Of quadrant * pi/2 + r + tail, where the tail is below r's last bit. */
INLINED double sine_in_quadrant_f64(uint64_t quadrant, double r, double tail) {
    const double square = r * r;
    const double odd =
        POLYNOMIAL_6(square, -0x1.5555555555548p-3, 0x1.111111110f731p-7, -0x1.a01a019be9422p-13,
                     0x1.71de35554e2e4p-19, -0x1.ae5e4ba2d3c25p-26, 0x1.5d8b5f5d7f16bp-33);
    const double even = POLYNOMIAL_7(square, -0.5, 0x1.555555555554bp-5, -0x1.6c16c16c15013p-10,
                                     0x1.a01a019c8ee2bp-16, -0x1.27e4f7f1524fap-22,
                                     0x1.1ee9db9c224b3p-29, -0x1.8fa666c0ae855p-37);
    const double sine = r + FMA(r * square, odd, tail);
    const double cosine = 1 + FMA(square, even, -r * tail);
    return double_of(double_bits(quadrant & 1 ? cosine : sine) ^ (quadrant >> 1 << 63));
}

/* Payne and Hanek's reduction: the bits of 2/pi that would add only whole turns are skipped, and
 * the product with the next 192 is the angle in turns, as a 128-bit fraction. */
RARE double sine_of_large(double size, unsigned phase) {
    typedef unsigned __int128 uint128;
    if (!(size < FLOAT_INFINITY)) return FLOAT_NAN;
    const int skipped = (int)(double_bits(size) >> 52) - 1023 - 52 - 2;
    const uint128 mantissa = (double_bits(size) & 0xfffffffffffff) | (UINT64_C(1) << 52);
    const uint128 turns = (mantissa * two_over_pi_bits(skipped) << 64) +
                          (mantissa * two_over_pi_bits(skipped + 64)) +
                          (mantissa * two_over_pi_bits(skipped + 128) >> 64);
    const uint64_t quadrant = (uint64_t)((turns + ((uint128)1 << 125)) >> 126);

    const uint128 rest = turns << 2; /* signed, in quadrants */
    const double first = (double)((int64_t)(rest >> 64) >> 11) * 0x1p-53;
    const double second = (double)(int64_t)(rest << 53 >> 75) * 0x1p-106;
    const double third = (double)(int64_t)(rest & 0x3fffff) * 0x1p-128;
    const double high = first + second;
    const double low = (second - (high - first)) + third;
    const double r = high * HALF_PI_F64;
    const double tail =
        FMA(high, HALF_PI_F64, -r) + FMA(low, HALF_PI_F64, high * HALF_PI_F64_SECOND);
    return sine_in_quadrant_f64(quadrant + phase, r, tail);
}

INLINED double sine_of_small_double(double size, unsigned phase) {
    const double rounded = FMA(size, 0x1.45f306dc9c883p-1, DOUBLE_ROUNDER);
    const double n = rounded - DOUBLE_ROUNDER;
    const double first = FMA(n, -HALF_PI_F64, size);
    const double second = n * HALF_PI_F64_SECOND;
    const double r = first - second;
    const double lost = ((first - r) - second) - FMA(n, HALF_PI_F64_SECOND, -second);
    return sine_in_quadrant_f64(double_bits(rounded) + phase, r, FMA(n, -HALF_PI_F64_THIRD, lost));
}

INLINED float sine_of_small_float(float size, unsigned phase) {
    const float rounded = FMA(size, 0x1.45f306p-1F, FLOAT_ROUNDER);
    const float n = rounded - FLOAT_ROUNDER;
    const float r =
        FMA(n, -HALF_PI_F32_THIRD, FMA(n, -HALF_PI_F32_SECOND, FMA(n, -HALF_PI_F32, size)));
    const float square = r * r;
    const float sine =
        FMA(r * square, POLYNOMIAL_3(square, -0x1.555544p-3F, 0x1.1106aap-7F, -0x1.990d1ap-13F), r);
    const float cosine =
        POLYNOMIAL_5(square, 1.0F, -0.5F, 0x1.555548p-5F, -0x1.6c0af4p-10F, 0x1.999102p-16F);
    const uint32_t quadrant = float_bits(rounded);
    const bool swaps = phase == COSINE ? !(quadrant & 1) : quadrant & 1;
    return float_of(float_bits(swaps ? cosine : sine) ^ ((quadrant + phase) >> 1 << 31));
}

#define DEFINE_SINES(Real, suffix, reducible)                                                      \
    INLINED Real sine_of_size_##Real(Real size, unsigned phase) {                                  \
        Real result = sine_of_small_##Real(size, phase);                                           \
        if (__builtin_expect(size > (reducible), 0)) result = (Real)sine_of_large(size, phase);    \
        return result;                                                                             \
    }                                                                                              \
    INLINED Real times_sign_##Real(Real sine, Real x) {                                            \
        return Real##_of(Real##_bits(sine) ^ (Real##_bits(x) & Real##_bits(-0.0F)));               \
    }                                                                                              \
    Real __ocml_sin_##suffix(Real x) {                                                             \
        return times_sign_##Real(sine_of_size_##Real(ABS(x), SINE), x);                            \
    }                                                                                              \
    Real __ocml_cos_##suffix(Real x) { return sine_of_size_##Real(ABS(x), COSINE); }               \
    Real __ocml_sincos_##suffix(Real x, __typeof__(Real) *cosine) {                                \
        Real sine = sine_of_small_##Real(ABS(x), SINE);                                            \
        Real other = sine_of_small_##Real(ABS(x), COSINE);                                         \
        if (__builtin_expect(ABS(x) > (reducible), 0)) {                                           \
            sine = (Real)sine_of_large(ABS(x), SINE);                                              \
            other = (Real)sine_of_large(ABS(x), COSINE);                                           \
        }                                                                                          \
        *cosine = other;                                                                           \
        return times_sign_##Real(sine, x);                                                         \
    }
DEFINE_SINES(float, f32, FLOAT_REDUCIBLE)
DEFINE_SINES(double, f64, DOUBLE_REDUCIBLE)

/* __sinf and __cosf promise only an absolute error, and only near zero. One polynomial serves half
 * a turn; the clamp keeps the result within [-1, 1] however large x is. */
INLINED float rough_sine(float x, unsigned phase) {
    const float rounded = FMA(x, 0x1.45f306p-2F, phase == COSINE ? 0.5F : 0.0F) + FLOAT_ROUNDER;
    const float n = (rounded - FLOAT_ROUNDER) - (phase == COSINE ? 0.5F : 0.0F);
    const float r = FMA(n, -2 * HALF_PI_F32_SECOND, FMA(n, -2 * HALF_PI_F32, x));
    const float square = r * r;
    const float sine = FMA(
        r * square,
        POLYNOMIAL_4(square, -0x1.55554cp-3F, 0x1.110edap-7F, -0x1.9f70bp-13F, 0x1.5dc45ep-19F), r);
    return float_of(float_bits(clamp_float(sine, -1, 1)) ^ (float_bits(rounded) << 31));
}

float __ocml_native_sin_f32(float x) { return rough_sine(x, SINE); }
float __ocml_native_cos_f32(float x) { return rough_sine(x, COSINE); }
