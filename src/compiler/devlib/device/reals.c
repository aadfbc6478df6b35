/* AMD's floating-point instructions. Each target's math library has the __ocml_native_* ones. */
#include "../reals.h"

typedef _Float16 half;
typedef half half2 __attribute__((ext_vector_type(2)));

float __ocml_native_exp2_f32(float x);
float __ocml_native_log2_f32(float x);
float __ocml_native_recip_f32(float x);
float __ocml_native_rsqrt_f32(float x);
float __ocml_native_sin_f32(float x);
float __ocml_native_cos_f32(float x);

#define TURN 0x1.921fb6p+2F

#define DEFINE_FOR_FLOAT_AND_HALF(name, value)                                                     \
    float __amdgcn_##name##_f32(float x) { return value; }                                         \
    half __amdgcn_##name##_f16(half x) { return (half)__amdgcn_##name##_f32(x); }
DEFINE_FOR_FLOAT_AND_HALF(exp2, __ocml_native_exp2_f32(x))
DEFINE_FOR_FLOAT_AND_HALF(log, __ocml_native_log2_f32(x))
DEFINE_FOR_FLOAT_AND_HALF(rcp, __ocml_native_recip_f32(x))
DEFINE_FOR_FLOAT_AND_HALF(rsq, __ocml_native_rsqrt_f32(x))
DEFINE_FOR_FLOAT_AND_HALF(sqrt, __builtin_elementwise_sqrt(x))
DEFINE_FOR_FLOAT_AND_HALF(sin, __ocml_native_sin_f32((x - __builtin_rintf(x)) * TURN))
DEFINE_FOR_FLOAT_AND_HALF(cos, __ocml_native_cos_f32((x - __builtin_rintf(x)) * TURN))

double __amdgcn_rcp_f64(double x) { return 1 / x; }
double __amdgcn_sqrt_f64(double x) { return __builtin_elementwise_sqrt(x); }
double __amdgcn_rsq_f64(double x) { return 1 / __builtin_elementwise_sqrt(x); }

#define IS_CLASS(bit) ((classes >> (bit) & 1) & __builtin_isfpclass(x, 1 << (bit)))

#define DEFINE_PARTS(suffix, Real, frexp, below_one)                                               \
    Real __amdgcn_frexp_mant_##suffix(Real x) {                                                    \
        int exponent = 0;                                                                          \
        return (Real)frexp(x, &exponent);                                                          \
    }                                                                                              \
    int __amdgcn_frexp_exp_i32_##suffix(Real x) {                                                  \
        int exponent = 0;                                                                          \
        (void)frexp(x, &exponent);                                                                 \
        return exponent;                                                                           \
    }                                                                                              \
    Real __amdgcn_fract_##suffix(Real x) {                                                         \
        const Real fraction = x - __builtin_elementwise_floor(x);                                  \
        return fraction > (Real)(below_one) ? (Real)(below_one) : fraction;                        \
    }                                                                                              \
    Real __amdgcn_fmed3_##suffix(Real a, Real b, Real c) {                                         \
        const Real low = __builtin_elementwise_minnum(a, b);                                       \
        const Real high = __builtin_elementwise_maxnum(a, b);                                      \
        const Real least = __builtin_elementwise_minnum(low, c);                                   \
        const Real middle =                                                                        \
            __builtin_elementwise_maxnum(low, __builtin_elementwise_minnum(high, c));              \
        return __builtin_isunordered(a, b) | __builtin_isnan(c) ? least : middle;                  \
    }                                                                                              \
    bool __amdgcn_class_##suffix(Real x, uint32_t classes) {                                       \
        return IS_CLASS(0) | IS_CLASS(1) | IS_CLASS(2) | IS_CLASS(3) | IS_CLASS(4) | IS_CLASS(5) | \
               IS_CLASS(6) | IS_CLASS(7) | IS_CLASS(8) | IS_CLASS(9);                              \
    }
DEFINE_PARTS(f16, half, __builtin_frexpf, 0x1.ffcp-1F)
DEFINE_PARTS(f32, float, __builtin_frexpf, 0x1.fffffep-1F)
DEFINE_PARTS(f64, double, __builtin_frexp, 0x1.fffffffffffffp-1)

int16_t __amdgcn_frexp_exp_i16_f16(half x) { return (int16_t)__amdgcn_frexp_exp_i32_f16(x); }

/* A 53-bit segment of 2/pi, from where it starts to matter for the angle x. */
double __amdgcn_trig_preop_f64(double x, uint32_t segment) {
    enum { FIRST_SKIPPING_EXPONENT = 1077, SCALED_EXPONENT = 1968, KNOWN_BITS = 1200 };
    const int exponent = (int)(double_bits(x) << 1 >> 53);
    const int skipped = (53 * (int)(segment & 31)) +
                        __builtin_elementwise_max(exponent - FIRST_SKIPPING_EXPONENT, 0);
    if (skipped > KNOWN_BITS) return 0;
    return __builtin_ldexp((double)(int64_t)(two_over_pi_bits(skipped) >> 11),
                           (exponent >= SCALED_EXPONENT ? 128 : 0) - 53 - skipped);
}

static half half_towards_zero(float x) {
    union {
        half value;
        uint16_t bits;
    } result = {(half)x};
    result.bits -= __builtin_fabsf(result.value) > __builtin_fabsf(x);
    return result.value;
}

half2 __amdgcn_cvt_pkrtz(float low, float high) {
    return (half2){half_towards_zero(low), half_towards_zero(high)};
}

float __amdgcn_fdot2(half2 a, half2 b, float sum, bool clamp) {
    sum = __builtin_fmaf(a.y, b.y, __builtin_fmaf(a.x, b.x, sum));
    return clamp ? __builtin_fminf(__builtin_fmaxf(sum, 0), 1) : sum;
}

float __ockl_fdot2(half2 a, half2 b, float sum, bool clamp) {
    return __amdgcn_fdot2(a, b, sum, clamp);
}

float __amdgcn_fmul_legacy(float a, float b) { return a == 0 || b == 0 ? 0 : a * b; }
