/* AMD's math functions, which clang's HIP headers call, in terms of NVIDIA's libdevice. */

#define FORWARD_AS(amd, nvidia, result, parameters, arguments)                                     \
    result __nv_##nvidia parameters;                                                               \
    result __ocml_##amd parameters { return __nv_##nvidia arguments; }

#define IN_BOTH(shape, amd, nvidia)                                                                \
    shape(amd##_f32, nvidia##f, float) shape(amd##_f64, nvidia, double)

#define UNARY(amd, nvidia, real) FORWARD_AS(amd, nvidia, real, (real x), (x))
#define BINARY(amd, nvidia, real) FORWARD_AS(amd, nvidia, real, (real x, real y), (x, y))
#define TERNARY(amd, nvidia, real)                                                                 \
    FORWARD_AS(amd, nvidia, real, (real x, real y, real z), (x, y, z))
#define QUATERNARY(amd, nvidia, real)                                                              \
    FORWARD_AS(amd, nvidia, real, (real x, real y, real z, real w), (x, y, z, w))
#define WITH_INTEGER(amd, nvidia, real) FORWARD_AS(amd, nvidia, real, (real x, int n), (x, n))
#define GIVING_INTEGER(amd, nvidia, real) FORWARD_AS(amd, nvidia, real, (real x, int *n), (x, n))
#define GIVING_REAL(amd, nvidia, real)                                                             \
    FORWARD_AS(amd, nvidia, real, (real x, __typeof__(real) *y), (x, y))
#define GIVING_QUOTIENT(amd, nvidia, real)                                                         \
    FORWARD_AS(amd, nvidia, real, (real x, real y, int *n), (x, y, n))
#define SINE_AND_COSINE(amd, nvidia, real)                                                         \
    void __nv_##nvidia(real x, __typeof__(real) *sine, __typeof__(real) *cosine);                  \
    real __ocml_##amd(real x, __typeof__(real) *cosine) {                                          \
        real sine;                                                                                 \
        __nv_##nvidia(x, &sine, cosine);                                                           \
        return sine;                                                                               \
    }

/* The same name on both sides. */
#define SAME(shape, name) IN_BOTH(shape, name, name)

#define ROUNDED_AS(shape, name, amd_mode, nvidia_mode, single, twice)                              \
    shape(name##_##amd_mode##_f32, single##_##nvidia_mode, float)                                  \
        shape(name##_##amd_mode##_f64, twice##_##nvidia_mode, double)
#define ROUNDED(shape, name, single, twice)                                                        \
    ROUNDED_AS(shape, name, rte, rn, single, twice)                                                \
    ROUNDED_AS(shape, name, rtn, rd, single, twice)                                                \
    ROUNDED_AS(shape, name, rtp, ru, single, twice)                                                \
    ROUNDED_AS(shape, name, rtz, rz, single, twice)

#include "math_functions.def"

/* These need no library, so a kernel with nothing else runs without libdevice. */
float __ocml_rsqrt_f32(float x) { return __nvvm_rsqrt_approx_f(x); }
double __ocml_rsqrt_f64(double x) { return __nvvm_rsqrt_approx_d(x); }

#define BUILTIN(name, result, real, suffix, builtin)                                               \
    result __ocml_##name##_##suffix(real x) { return __builtin_##builtin(x); }
#define CLASSIFY(name) BUILTIN(name, int, float, f32, name) BUILTIN(name, int, double, f64, name)
#define EXACT(name)                                                                                \
    BUILTIN(name, float, float, f32, name##f) BUILTIN(name, double, double, f64, name)
CLASSIFY(isfinite)
CLASSIFY(isinf)
CLASSIFY(isnan)
CLASSIFY(signbit)
EXACT(ceil)
EXACT(fabs)
EXACT(floor)
EXACT(nearbyint)
EXACT(rint)
EXACT(round)
EXACT(sqrt)
EXACT(trunc)

/* Any exponent past this already overflows or underflows. */
#define FARTHEST_EXPONENT 4096

/* libdevice's own power of an integer multiplies repeatedly, which loses accuracy. The last three
 * are the halves of LLVM's frexp and modf. */
#define COMPOSED(suffix, real, f)                                                                  \
    real __ocml_pown_##suffix(real x, int n) {                                                     \
        const real size = __nv_pow##f(__builtin_fabs##f(x), (real)n);                              \
        return n % 2 != 0 ? __builtin_copysign##f(size, x) : size;                                 \
    }                                                                                              \
    real __ocml_scalb_##suffix(real x, real n) {                                                   \
        const real bounded = __nv_fmax##f(-FARTHEST_EXPONENT, __nv_fmin##f(n, FARTHEST_EXPONENT)); \
        return __builtin_isnan(n) ? n : __nv_ldexp##f(x, (int)bounded);                            \
    }                                                                                              \
    real __ocml_mantissa_##suffix(real x) { return __nv_frexp##f(x, &(int){0}); }                  \
    int __ocml_exponent_##suffix(real x) {                                                         \
        int exponent = 0;                                                                          \
        __nv_frexp##f(x, &exponent);                                                               \
        return exponent;                                                                           \
    }                                                                                              \
    real __ocml_fraction_##suffix(real x) { return __nv_modf##f(x, &(real){0}); }
COMPOSED(f32, float, f)
COMPOSED(f64, double, )

/* For a NaN, AMD's gives the highest integer and libdevice's the lowest. */
#define ILOGB(amd, nvidia, real)                                                                   \
    int __nv_##nvidia(real x);                                                                     \
    int __ocml_##amd(real x) { return __builtin_isnan(x) ? __INT_MAX__ : __nv_##nvidia(x); }
SAME(ILOGB, ilogb)

/* The hardware's approximations. Like AMD's, they flush subnormal numbers to zero. */
#define LOG2_E 0x1.715476p+0F
#define LOG2_10 0x1.a934f0p+1F
#define LN_2 0x1.62e430p-1F
#define LOG10_2 0x1.344136p-2F

float __ocml_native_exp2_f32(float x) { return __nvvm_ex2_approx_ftz_f(x); }
float __ocml_native_exp_f32(float x) { return __ocml_native_exp2_f32(x * LOG2_E); }
float __ocml_native_exp10_f32(float x) { return __ocml_native_exp2_f32(x * LOG2_10); }
float __ocml_native_log2_f32(float x) { return __nvvm_lg2_approx_ftz_f(x); }
float __ocml_native_log_f32(float x) { return __ocml_native_log2_f32(x) * LN_2; }
float __ocml_native_log10_f32(float x) { return __ocml_native_log2_f32(x) * LOG10_2; }
float __ocml_native_sin_f32(float x) { return __nvvm_sin_approx_ftz_f(x); }
float __ocml_native_cos_f32(float x) { return __nvvm_cos_approx_ftz_f(x); }
float __ocml_native_sqrt_f32(float x) { return __nvvm_sqrt_approx_ftz_f(x); }
float __ocml_native_rsqrt_f32(float x) { return __nvvm_rsqrt_approx_ftz_f(x); }
float __ocml_native_recip_f32(float x) { return __nvvm_rcp_approx_ftz_f(x); }
