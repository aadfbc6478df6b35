/* AMD's vector instructions on floating-point numbers. */
#include "gcn.h"

#define REALS(T)                                                                                   \
    BINARY(v_add, T, a + b)                                                                        \
    BINARY(v_sub, T, a - b)                                                                        \
    BINARY(v_subrev, T, b - a)                                                                     \
    BINARY(v_mul, T, (a * b))                                                                      \
    TERNARY(v_fma, T, FMA(a, b, c))                                                                \
    TERNARY(v_fmaak, T, FMA(a, b, c))                                                              \
    TERNARY(v_fmamk, T, FMA(a, b, c))                                                              \
    DEFINE3(v_fmac_##T##_tied, T, T, T, T, FMA(a, b, c))                                           \
    TERNARY(v_mad, T, (T)(a * b) + c)                                                              \
    TERNARY(v_madak, T, (T)(a * b) + c)                                                            \
    TERNARY(v_madmk, T, (T)(a * b) + c)                                                            \
    DEFINE3(v_mac_##T##_tied, T, T, T, T, (T)(a * b) + c)                                          \
    BINARY(v_min, T, MINNUM(a, b))                                                                 \
    BINARY(v_max, T, MAXNUM(a, b))                                                                 \
    TERNARY(v_min3, T, MINNUM(MINNUM(a, b), c))                                                    \
    TERNARY(v_max3, T, MAXNUM(MAXNUM(a, b), c))                                                    \
    TERNARY(v_minmax, T, MAXNUM(MINNUM(a, b), c))                                                  \
    TERNARY(v_maxmin, T, MINNUM(MAXNUM(a, b), c))                                                  \
    BINARY(v_minimum, T, UNORDERED(a, b) ? a + b : MINNUM(a, b))                                   \
    BINARY(v_maximum, T, UNORDERED(a, b) ? a + b : MAXNUM(a, b))                                   \
    TERNARY(v_med3, T, __amdgcn_fmed3_##T(a, b, c))                                                \
    UNARY(v_floor, T, __builtin_elementwise_floor(a))                                              \
    UNARY(v_ceil, T, __builtin_elementwise_ceil(a))                                                \
    UNARY(v_trunc, T, __builtin_elementwise_trunc(a))                                              \
    UNARY(v_rndne, T, __builtin_elementwise_rint(a))                                               \
    UNARY(v_fract, T, __amdgcn_fract_##T(a))                                                       \
    UNARY(v_frexp_mant, T, __amdgcn_frexp_mant_##T(a))                                             \
    UNARY(v_rcp, T, __amdgcn_rcp_##T(a))                                                           \
    UNARY(v_rsq, T, __amdgcn_rsq_##T(a))                                                           \
    UNARY(v_sqrt, T, __amdgcn_sqrt_##T(a))                                                         \
    ORDER_RELATIONS(v_cmp, T)                                                                      \
    RELATION(v_cmp_o, T, !UNORDERED(a, b))                                                         \
    RELATION(v_cmp_u, T, UNORDERED(a, b))                                                          \
    RELATION(v_cmp_nlt, T, !(a < b))                                                               \
    RELATION(v_cmp_nle, T, !(a <= b))                                                              \
    RELATION(v_cmp_neq, T, a != b)                                                                 \
    RELATION(v_cmp_nge, T, !(a >= b))                                                              \
    RELATION(v_cmp_ngt, T, !(a > b))                                                               \
    RELATION(v_cmp_nlg, T, (a == b) | UNORDERED(a, b))                                             \
    DEFINE2(v_cmp_class_##T, bool, T, u32, __amdgcn_class_##T(a, b))
REALS(f16)
REALS(f32)
REALS(f64)

#define FUNCTIONS(T)                                                                               \
    UNARY(v_exp, T, __amdgcn_exp2_##T(a))                                                          \
    UNARY(v_log, T, __amdgcn_log_##T(a))                                                           \
    UNARY(v_sin, T, __amdgcn_sin_##T(a))                                                           \
    UNARY(v_cos, T, __amdgcn_cos_##T(a))
FUNCTIONS(f16)
FUNCTIONS(f32)

UNARY(v_rcp_iflag, f32, __amdgcn_rcp_f32(a))
BINARY(v_mul_legacy, f32, __amdgcn_fmul_legacy(a, b))
DEFINE2(v_ldexp_f16, f16, f16, i16, __builtin_ldexpf(a, b))
DEFINE2(v_ldexp_f32, f32, f32, i32, __builtin_ldexpf(a, b))
DEFINE2(v_ldexp_f64, f64, f64, i32, __builtin_ldexp(a, b))
DEFINE1(v_frexp_exp_i16_f16, i16, f16, __amdgcn_frexp_exp_i32_f16(a))
DEFINE1(v_frexp_exp_i32_f32, i32, f32, __amdgcn_frexp_exp_i32_f32(a))
DEFINE1(v_frexp_exp_i32_f64, i32, f64, __amdgcn_frexp_exp_i32_f64(a))

DEFINE3(v_dot2_f32_f16, f32, half2, half2, f32, __amdgcn_fdot2(a, b, c, false))
DEFINE3(v_dot2c_f32_f16_tied, f32, half2, half2, f32, __amdgcn_fdot2(a, b, c, false))
DEFINE3(v_dot2_f16_f16, f16, half2, half2, f16, __amdgcn_fdot2_f16_f16(a, b, c))
DEFINE3(v_dot2_f32_bf16, f32, bfloat2, bfloat2, f32, __amdgcn_fdot2_f32_bf16(a, b, c, false))
DEFINE3(v_dot2c_f32_bf16_tied, f32, bfloat2, bfloat2, f32, __amdgcn_fdot2_f32_bf16(a, b, c, false))

/* The compiler makes every conversion to an integer of 32 bits saturate. */
#define BOTH_WAYS(A, B) DEFINE1(v_cvt_##A##_##B, A, B, a) DEFINE1(v_cvt_##B##_##A, B, A, a)
BOTH_WAYS(f32, i32)
BOTH_WAYS(f32, u32)
BOTH_WAYS(f64, i32)
BOTH_WAYS(f64, u32)
BOTH_WAYS(f32, f16)
BOTH_WAYS(f32, f64)
DEFINE1(v_cvt_f16_i16, f16, i16, a)
DEFINE1(v_cvt_f16_u16, f16, u16, a)
DEFINE1(v_cvt_i16_f16, i16, f16, CLAMP(i32, (f32)a, INT16_MIN, INT16_MAX))
DEFINE1(v_cvt_u16_f16, u16, f16, CLAMP(i32, (f32)a, 0, UINT16_MAX))
DEFINE1(v_cvt_flr_i32_f32, i32, f32, __builtin_floorf(a))
DEFINE1(v_cvt_floor_i32_f32, i32, f32, __builtin_floorf(a))
DEFINE1(v_cvt_rpi_i32_f32, i32, f32, __builtin_floor((f64)a + 0.5))
DEFINE1(v_cvt_nearest_i32_f32, i32, f32, __builtin_floor((f64)a + 0.5))
DEFINE1(v_cvt_f32_ubyte0, f32, u32, a & 0xff)
DEFINE1(v_cvt_f32_ubyte1, f32, u32, a >> 8 & 0xff)
DEFINE1(v_cvt_f32_ubyte2, f32, u32, a >> 16 & 0xff)
DEFINE1(v_cvt_f32_ubyte3, f32, u32, a >> 24)
DEFINE1(v_cvt_off_f32_i4, f32, u32, __amdgcn_cvt_off_f32_i4(a))
DEFINE1(v_cvt_f32_bf16, f32, bf16, float_of_bfloat(a))
DEFINE3(v_cvt_pk_u8_f32, u32, f32, u32, u32, __amdgcn_cvt_pk_u8_f32(a, b, c))
DEFINE2(v_cvt_pkrtz_f16_f32, half2, f32, f32, __amdgcn_cvt_pkrtz(a, b))
DEFINE2(v_cvt_pk_f16_f32, half2, f32, f32, (half2){(f16)a, (f16)b})
DEFINE2(v_cvt_pk_bf16_f32, bfloat2, f32, f32, (bfloat2){bfloat_of_float(a), bfloat_of_float(b)})
DEFINE2(v_cvt_pknorm_i16_f32, short2, f32, f32, __amdgcn_cvt_pknorm_i16(a, b))
DEFINE2(v_cvt_pknorm_u16_f32, ushort2, f32, f32, __amdgcn_cvt_pknorm_u16(a, b))
DEFINE2(v_pack_b32_f16, ushort2, u16, u16, (ushort2){a, b})

#define BYTES(format)                                                                              \
    DEFINE2(v_cvt_f32_##format##_with_byte_sel, f32, u32, u32, __amdgcn_cvt_f32_##format(a, b))    \
    DEFINE1(v_cvt_pk_f32_##format, float2, u16, __amdgcn_cvt_pk_f32_##format(a, false))            \
    DEFINE4(v_cvt_pk_##format##_f32_tied_with_op_sel, u32, f32, f32, u32, u32,                     \
            __amdgcn_cvt_pk_##format##_f32(a, b, c, d & 4))
BYTES(fp8)
BYTES(bf8)

/* The low bits of op_sel pick a part of the source, and bits from 2 on one of the target. */
#define SCALED_TO(wide, Pair, format, index)                                                       \
    DEFINE3(v_cvt_scalef32_pk_##wide##_##format##_with_op_sel, Pair, u32, f32, u32,                \
            __amdgcn_cvt_scalef32_pk_##wide##_##format(a, b, index))
#define SCALED_FROM(wide, Pair, format, Packed, index)                                             \
    DEFINE4(v_cvt_scalef32_pk_##format##_##wide##_tied_with_op_sel, Packed, Pair, f32, Packed,     \
            u32, __amdgcn_cvt_scalef32_pk_##format##_##wide(c, a, b, index))
#define SCALED(format, Packed, parts, first_bit)                                                   \
    SCALED_TO(f32, float2, format, c % (parts))                                                    \
    SCALED_TO(f16, half2, format, c % (parts))                                                     \
    SCALED_TO(bf16, bfloat2, format, c % (parts))                                                  \
    SCALED_FROM(f16, half2, format, Packed, d >> 2)                                                \
    SCALED_FROM(bf16, bfloat2, format, Packed, d >> 2)                                             \
    Packed __gcn_v_cvt_scalef32_pk_##format##_f32_tied_with_op_sel(f32 a, f32 b, f32 scale,        \
                                                                   Packed old, u32 selection) {    \
        return __amdgcn_cvt_scalef32_pk_##format##_f32(old, a, b, scale,                           \
                                                       selection >> (first_bit));                  \
    }
SCALED(fp8, short2, 2, 3)
SCALED(bf8, short2, 2, 3)
SCALED(fp4, u32, 4, 2)
