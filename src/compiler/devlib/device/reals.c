/* AMD's floating-point instructions. Each target's math library has the __ocml_native_* ones. */
#include "builtins.h"
#include "formats.h"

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

float __amdgcn_fdot2_f32_bf16(bfloat2 a, bfloat2 b, float sum, bool clamp) {
    sum = __builtin_fmaf(float_of_bfloat(a.x), float_of_bfloat(b.x), sum);
    sum = __builtin_fmaf(float_of_bfloat(a.y), float_of_bfloat(b.y), sum);
    return clamp ? __builtin_fminf(__builtin_fmaxf(sum, 0), 1) : sum;
}

float __amdgcn_fdot2c_f32_bf16(bfloat2 a, bfloat2 b, float sum, bool clamp) {
    return __amdgcn_fdot2_f32_bf16(a, b, sum, clamp);
}

half __amdgcn_fdot2_f16_f16(half2 a, half2 b, half sum) {
    return (half)__amdgcn_fdot2(a, b, sum, false);
}

__bf16 __amdgcn_fdot2_bf16_bf16(bfloat2 a, bfloat2 b, __bf16 sum) {
    return bfloat_of_float(__amdgcn_fdot2_f32_bf16(a, b, float_of_bfloat(sum), false));
}

float __ockl_fdot2(half2 a, half2 b, float sum, bool clamp) {
    return __amdgcn_fdot2(a, b, sum, clamp);
}

float __amdgcn_fmul_legacy(float a, float b) { return a == 0 || b == 0 ? 0 : a * b; }

#define DEFINE_CLAMPED_ROOT(suffix, Real, largest)                                                 \
    Real __amdgcn_rsq_clamp_##suffix(Real x) {                                                     \
        const Real root = __amdgcn_rsq_##suffix(x);                                                \
        return __builtin_isinf(root) ? __builtin_elementwise_copysign(largest, root) : root;       \
    }
DEFINE_CLAMPED_ROOT(f32, float, __FLT_MAX__)
DEFINE_CLAMPED_ROOT(f64, double, __DBL_MAX__)

/* For the face of a cube that a direction points at: +x, -x, +y, -y, +z or -z. */
static float by_face(float x, float y, float z, float2 on_x, float2 on_y, float2 on_z) {
    const bool z_leads =
        __builtin_fabsf(z) >= __builtin_fabsf(x) && __builtin_fabsf(z) >= __builtin_fabsf(y);
    if (z_leads) return z < 0 ? on_z.y : on_z.x;
    if (__builtin_fabsf(y) >= __builtin_fabsf(x)) return y < 0 ? on_y.y : on_y.x;
    return x < 0 ? on_x.y : on_x.x;
}

float __amdgcn_cubeid(float x, float y, float z) {
    return by_face(x, y, z, (float2){0, 1}, (float2){2, 3}, (float2){4, 5});
}
float __amdgcn_cubema(float x, float y, float z) { return 2 * by_face(x, y, z, x, y, z); }
float __amdgcn_cubesc(float x, float y, float z) {
    return by_face(x, y, z, (float2){-z, z}, x, (float2){x, -x});
}
float __amdgcn_cubetc(float x, float y, float z) {
    return by_face(x, y, z, -y, (float2){z, -z}, -y);
}
