/* PTX's instructions on floating-point numbers. Halves and bfloats compute as floats, whose extra
 * bits keep the second rounding from showing. */
#include "ptx.h"

float __ocml_native_sin_f32(float x);
float __ocml_native_cos_f32(float x);
float __ocml_exp2_f32(float x);
float __ocml_log2_f32(float x);
float __ocml_rsqrt_f32(float x);
float __ocml_tanh_f32(float x);

static f32 wide_bf16(bf16 x) { return float_of_bfloat(x); }
static f32 wide_f16(f16 x) { return x; }
static f32 wide_f32(f32 x) { return x; }
static f64 wide_f64(f64 x) { return x; }
static bf16 narrow_bf16(f32 x) { return bfloat_of_float(x); }
static f16 narrow_f16(f32 x) { return (f16)x; }
static f32 narrow_f32(f32 x) { return x; }
static f64 narrow_f64(f64 x) { return x; }

/* These see their sources as x and y. */
#define WIDENED(name, Result, T, finish, value)                                                    \
    Result SYMBOL(name##_##T)(T a, T b) {                                                          \
        const __auto_type x = wide_##T(a);                                                         \
        const __auto_type y = wide_##T(b);                                                         \
        return finish(value);                                                                      \
    }
#define OF_TWO(name, T, value) WIDENED(name, T, T, narrow_##T, value)
#define TEST(name, T, value) WIDENED(setp_##name, bool, T, (bool), value)

/* -0 is less than +0. */
#define LESSER (x == y ? (__builtin_signbit(x) ? x : y) : MINNUM(x, y))
#define GREATER (x == y ? (__builtin_signbit(x) ? y : x) : MAXNUM(x, y))
#define SIGN_OF(Bits) ((Bits)((Bits)1 << (BITS(Bits) - 1)))
#define WITH_BOTH_SIGNS(name, T, Bits)                                                             \
    AS(T, (Bits)(AS(Bits, __ptx_##name##_##T(__ptx_abs_##T(a), __ptx_abs_##T(b))) |                \
                 ((AS(Bits, a) ^ AS(Bits, b)) & SIGN_OF(Bits))))

#define REALS(T, Bits)                                                                             \
    OF_TWO(add, T, x + y)                                                                          \
    OF_TWO(sub, T, x - y)                                                                          \
    OF_TWO(mul, T, (x * y))                                                                        \
    OF_TWO(min, T, LESSER)                                                                         \
    OF_TWO(max, T, GREATER)                                                                        \
    OF_TWO(min_NaN, T, UNORDERED(x, y) ? x + y : LESSER)                                           \
    OF_TWO(max_NaN, T, UNORDERED(x, y) ? x + y : GREATER)                                          \
    UNARY(neg, T, AS(T, (Bits)(AS(Bits, a) ^ SIGN_OF(Bits))))                                      \
    UNARY(abs, T, AS(T, (Bits)(AS(Bits, a) & (SIGN_OF(Bits) - 1))))                                \
    BINARY(min_xorsign_abs, T, WITH_BOTH_SIGNS(min, T, Bits))                                      \
    BINARY(max_xorsign_abs, T, WITH_BOTH_SIGNS(max, T, Bits))                                      \
    TEST(eq, T, x == y)                                                                            \
    TEST(ne, T, (x < y) | (x > y))                                                                 \
    TEST(lt, T, x < y)                                                                             \
    TEST(le, T, x <= y)                                                                            \
    TEST(gt, T, x > y)                                                                             \
    TEST(ge, T, x >= y)                                                                            \
    TEST(equ, T, (x == y) | UNORDERED(x, y))                                                       \
    TEST(neu, T, x != y)                                                                           \
    TEST(ltu, T, !(x >= y))                                                                        \
    TEST(leu, T, !(x > y))                                                                         \
    TEST(gtu, T, !(x <= y))                                                                        \
    TEST(geu, T, !(x < y))                                                                         \
    TEST(num, T, !UNORDERED(x, y))                                                                 \
    TEST(nan, T, UNORDERED(x, y))
REALS(bf16, u16)
REALS(f16, u16)
REALS(f32, u32)
REALS(f64, u64)

TERNARY(fma, f16, FMA(a, b, c))

/* The product is exact as a double. If the sum is not, it is made odd, like a float that is to be
 * rounded again. */
bf16 __ptx_fma_bf16(bf16 a, bf16 b, bf16 c) {
    const f64 product = (f64)wide_bf16(a) * wide_bf16(b);
    const f64 sum = product + wide_bf16(c);
    const f64 kept = sum - product;
    const f64 lost = (product - (sum - kept)) + (wide_bf16(c) - kept);
    const u64 towards_zero = double_bits(sum) - ((lost < 0) != (sum < 0));
    return narrow_bf16(odd_float_of(__builtin_fabs(lost) > 0 ? double_of(towards_zero | 1) : sum));
}

#define DIRECTED(T, mode, suffix)                                                                  \
    T __ocml_add_##suffix##_##T(T a, T b), __ocml_sub_##suffix##_##T(T a, T b),                    \
        __ocml_mul_##suffix##_##T(T a, T b), __ocml_div_##suffix##_##T(T a, T b),                  \
        __ocml_sqrt_##suffix##_##T(T a), __ocml_fma_##suffix##_##T(T a, T b, T c);                 \
    BINARY(add_##mode, T, __ocml_add_##suffix##_##T(a, b))                                         \
    BINARY(sub_##mode, T, __ocml_sub_##suffix##_##T(a, b))                                         \
    BINARY(mul_##mode, T, __ocml_mul_##suffix##_##T(a, b))                                         \
    BINARY(div_##mode, T, __ocml_div_##suffix##_##T(a, b))                                         \
    UNARY(rcp_##mode, T, __ocml_div_##suffix##_##T(1, a))                                          \
    UNARY(sqrt_##mode, T, __ocml_sqrt_##suffix##_##T(a))                                           \
    TERNARY(fma_##mode, T, __ocml_fma_##suffix##_##T(a, b, c))                                     \
    TERNARY(mad_##mode, T, __ocml_fma_##suffix##_##T(a, b, c))

#define WIDE_REALS(T)                                                                              \
    TERNARY(fma, T, FMA(a, b, c))                                                                  \
    TERNARY(mad, T, FMA(a, b, c))                                                                  \
    BINARY(div, T, a / b)                                                                          \
    UNARY(rcp, T, 1 / a)                                                                           \
    UNARY(sqrt, T, __builtin_elementwise_sqrt(a))                                                  \
    BINARY(copysign, T, __builtin_elementwise_copysign(b, a))                                      \
    DEFINE1(testp_finite_##T, bool, T, __builtin_isfinite(a))                                      \
    DEFINE1(testp_infinite_##T, bool, T, __builtin_isinf(a))                                       \
    DEFINE1(testp_number_##T, bool, T, !__builtin_isnan(a))                                        \
    DEFINE1(testp_notanumber_##T, bool, T, __builtin_isnan(a))                                     \
    DEFINE1(testp_normal_##T, bool, T, __builtin_isnormal(a) | __builtin_iszero(a))                \
    DEFINE1(testp_subnormal_##T, bool, T, __builtin_issubnormal(a))                                \
    DIRECTED(T, rz, rtz)                                                                           \
    DIRECTED(T, rm, rtn)                                                                           \
    DIRECTED(T, rp, rtp)
WIDE_REALS(f32)
WIDE_REALS(f64)

UNARY(rsqrt, f32, __ocml_rsqrt_f32(a))
UNARY(rsqrt, f64, __amdgcn_rsq_f64(a))
UNARY(lg2, f32, __ocml_log2_f32(a))
UNARY(sin, f32, __ocml_native_sin_f32(a))
UNARY(cos, f32, __ocml_native_cos_f32(a))

#define FUNCTIONS(T)                                                                               \
    UNARY(ex2, T, narrow_##T(__ocml_exp2_f32(wide_##T(a))))                                        \
    UNARY(tanh, T, narrow_##T(__ocml_tanh_f32(wide_##T(a))))
FUNCTIONS(bf16)
FUNCTIONS(f16)
FUNCTIONS(f32)
