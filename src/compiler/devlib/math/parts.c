/* What is one instruction on a GPU: roots, and taking numbers apart. Also ocml's settings. */
#include "math.h"

const bool __oclc_unsafe_math_opt = false;
const bool __oclc_finite_only_opt = false;
const bool __oclc_daz_opt = false;
const bool __oclc_correctly_rounded_sqrt32 = false; /* the CPU's instruction already is */
const int __oclc_ISA_version = 10300;               /* a GPU on which ocml uses fma */

float __ocml_sqrt_f32(float x) { return __builtin_elementwise_sqrt(x); }
double __ocml_sqrt_f64(double x) { return __builtin_elementwise_sqrt(x); }

/* A CPU's estimates differ between makers and vector widths, so they are not used. */
float __ocml_rsqrt_f32(float x) { return 1 / __ocml_sqrt_f32(x); }
double __ocml_rsqrt_f64(double x) { return 1 / __ocml_sqrt_f64(x); }
float __ocml_native_rsqrt_f32(float x) { return __ocml_rsqrt_f32(x); }
float __ocml_native_recip_f32(float x) { return 1 / x; }

INLINED int clamp_int(int value, int low, int high) {
    return __builtin_elementwise_min(__builtin_elementwise_max(value, low), high);
}

INLINED double power_of_two(int exponent) {
    return double_of((uint64_t)((uint32_t)exponent + 1023) << 52);
}

float __ocml_ldexp_f32(float x, int exponent) {
    return rarely_float((unsigned)exponent + 126 > 253,
                        (float)(x * power_of_two(clamp_int(exponent, -300, 300))),
                        x * float_of(((unsigned)exponent + 127) << 23));
}

/* A step down stops 53 bits short of the subnormal numbers, so that only the last one rounds. */
INLINED int step_towards(int exponent) {
    const int down = exponent < -1022 ? -1022 + 53 : 0;
    return exponent > 1023 ? 1023 : down;
}

double __ocml_ldexp_f64(double x, int exponent) {
    const int first = step_towards(exponent);
    const int second = step_towards(exponent - first);
    const int third = clamp_int(exponent - first - second, -1022, 1023);
    return rarely_double((unsigned)exponent + 1022 > 2045,
                         x * power_of_two(first) * power_of_two(second) * power_of_two(third),
                         x * power_of_two(exponent));
}

/* The two results of frexp, and the first of modf. */
#define DEFINE_PARTS(suffix, Real, Bits, mantissa_bits, bias, smallest)                            \
    INLINED Bits normalised_##suffix(Real x) {                                                     \
        const Real scaled = x * (Real)((Bits)1 << (mantissa_bits));                                \
        return Real##_bits(ABS(x) < (smallest) ? scaled : x);                                      \
    }                                                                                              \
    INLINED bool is_ordinary_##suffix(Real x) { return (x != 0) & (ABS(x) < FLOAT_INFINITY); }     \
    Real __ocml_mantissa_##suffix(Real x) {                                                        \
        const Bits kept = normalised_##suffix(x) & ~Real##_bits(FLOAT_INFINITY);                   \
        const Real mantissa = Real##_of(kept | Real##_bits(0.5F));                                 \
        return is_ordinary_##suffix(x) ? mantissa : x;                                             \
    }                                                                                              \
    int __ocml_exponent_##suffix(Real x) {                                                         \
        const int stored = (int)(normalised_##suffix(x) << 1 >> ((mantissa_bits) + 1));            \
        const int exponent = stored + 1 - (bias) - (ABS(x) < (smallest) ? (mantissa_bits) : 0);    \
        return is_ordinary_##suffix(x) ? exponent : 0;                                             \
    }                                                                                              \
    Real __ocml_fraction_##suffix(Real x) {                                                        \
        const Real fraction = x - __builtin_elementwise_trunc(x);                                  \
        return __builtin_elementwise_copysign(ABS(x) == FLOAT_INFINITY ? 0 : fraction, x);         \
    }
DEFINE_PARTS(f32, float, uint32_t, 23, 127, 0x1p-126F)
DEFINE_PARTS(f64, double, uint64_t, 52, 1023, 0x1p-1022)

/* The product of two halves is exact. An inexact sum is made odd, so that rounding it again, to a
 * half, cannot meet a false tie. */
float __ocml_fma_for_half_f32(float a, float b, float c) {
    const float product = a * b;
    const float sum = product + c;
    const float from_c = sum - product;
    const float lost = (product - (sum - from_c)) + (c - from_c);
    const uint32_t towards_zero = float_bits(sum) - ((float_bits(sum) ^ float_bits(lost)) >> 31);
    return ABS(lost) > 0 ? float_of(towards_zero | 1) : sum;
}
