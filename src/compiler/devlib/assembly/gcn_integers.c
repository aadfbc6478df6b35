/* AMD's vector instructions on integers and across lanes. */
#include "gcn.h"

#define MEDIAN(a, b, c) MAX(MIN(a, b), MIN(MAX(a, b), c))

#define INTEGERS(T, lowest, highest)                                                               \
    BINARY(v_add, T, (u32)a + (u32)b)                                                              \
    BINARY(v_sub, T, (u32)a - (u32)b)                                                              \
    BINARY(v_subrev, T, (u32)b - (u32)a)                                                           \
    DEFINE2(v_add_##T##_clamp, T, T, T, CLAMP(i64, (i64)a + b, lowest, highest))                   \
    DEFINE2(v_sub_##T##_clamp, T, T, T, CLAMP(i64, (i64)a - b, lowest, highest))                   \
    BINARY(v_min, T, MIN(a, b))                                                                    \
    BINARY(v_max, T, MAX(a, b))                                                                    \
    TERNARY(v_min3, T, MIN(MIN(a, b), c))                                                          \
    TERNARY(v_max3, T, MAX(MAX(a, b), c))                                                          \
    TERNARY(v_minmax, T, MAX(MIN(a, b), c))                                                        \
    TERNARY(v_maxmin, T, MIN(MAX(a, b), c))                                                        \
    TERNARY(v_med3, T, MEDIAN(a, b, c))                                                            \
    BINARY(v_mul_lo, T, (u32)a *(u32)b)                                                            \
    TERNARY(v_mad, T, ((u32)a * (u32)b) + (u32)c)
INTEGERS(u16, 0, UINT16_MAX)
INTEGERS(i16, INT16_MIN, INT16_MAX)
INTEGERS(u32, 0, UINT32_MAX)
INTEGERS(i32, INT32_MIN, INT32_MAX)

#define RELATIONS(T) ORDER_RELATIONS(v_cmp, T) RELATION(v_cmp_ne, T, a != b)
RELATIONS(u16)
RELATIONS(i16)
RELATIONS(u32)
RELATIONS(i32)
RELATIONS(u64)
RELATIONS(i64)

#define WITH_CARRY(name, exact)                                                                    \
    BINARY(name, u32, exact) DEFINE2(name##_u32_flag, bool, u32, u32, (exact) >> 32 != 0)
WITH_CARRY(v_add_co, (u64)a + b)
WITH_CARRY(v_sub_co, (u64)a - b)
WITH_CARRY(v_subrev_co, (u64)b - a)

#define WITH_CARRIES(name, exact)                                                                  \
    DEFINE3(name##_u32, u32, u32, u32, bool, exact)                                                \
    DEFINE3(name##_u32_flag, bool, u32, u32, bool, (exact) >> 32 != 0)
WITH_CARRIES(v_addc_co, (u64)a + b + c)
WITH_CARRIES(v_subb_co, (u64)a - b - c)
WITH_CARRIES(v_subbrev_co, (u64)b - a - c)

BINARY(v_mul_hi, u32, (u64)a *b >> 32)
BINARY(v_mul_hi, i32, (i64)a *b >> 32)
DEFINE2(v_mul_u32_u24, u32, u32, u32, __ockl_mul24_u32(a, b))
DEFINE2(v_mul_i32_i24, i32, i32, i32, __ockl_mul24_i32(a, b))
DEFINE2(v_mul_hi_u32_u24, u32, u32, u32, unsigned24(a) * unsigned24(b) >> 32)
DEFINE2(v_mul_hi_i32_i24, i32, u32, u32, signed24(a) * signed24(b) >> 32)
DEFINE3(v_mad_u32_u24, u32, u32, u32, u32, __ockl_mul24_u32(a, b) + c)
DEFINE3(v_mad_i32_i24, u32, i32, i32, u32, (u32)__ockl_mul24_i32(a, b) + c)
DEFINE3(v_mad_u32_u16, u32, u16, u16, u32, ((u32)a * b) + c)
DEFINE3(v_mad_i32_i16, u32, i16, i16, u32, (u32)(a * b) + c)

/* The flag is bit 64 of the exact result. */
DEFINE3(v_mad_u64_u32, u64, u32, u32, u64, ((u64)a * b) + c)
DEFINE3(v_mad_u64_u32_flag, bool, u32, u32, u64, ((u64)a * b) + c < c)
DEFINE3(v_mad_i64_i32, u64, i32, i32, u64, (u64)((i64)a * b) + c)
DEFINE3(v_mad_i64_i32_flag, bool, i32, i32, i64, __builtin_elementwise_add_sat((i64)a *b, c) < 0)

TERNARY(v_add3, u32, a + b + c)
TERNARY(v_xad, u32, (a ^ b) + c)
TERNARY(v_lshl_add, u32, (a << (b & 31)) + c)
TERNARY(v_add_lshl, u32, (a + b) << (c & 31))
DEFINE3(v_lshl_add_u64, u64, u64, u32, u64, (a << (b & 7)) + c)
TERNARY(v_sad, u32, DISTANCE(a, b) + c)

#define LOGIC(T)                                                                                   \
    UNARY(v_mov, T, a)                                                                             \
    UNARY(v_not, T, ~a)                                                                            \
    BINARY(v_and, T, (a & b))                                                                      \
    BINARY(v_or, T, a | b)                                                                         \
    BINARY(v_xor, T, a ^ b)                                                                        \
    DEFINE3(v_cndmask_##T, T, T, T, bool, c ? b : a)
LOGIC(b16)
LOGIC(b32)
UNARY(v_mov, b64, a)
BINARY(v_xnor, b32, ~(a ^ b))
TERNARY(v_or3, b32, a | b | c)
TERNARY(v_xor3, b32, a ^ b ^ c)
TERNARY(v_and_or, b32, (a & b) | c)
TERNARY(v_lshl_or, b32, (a << (b & 31)) | c)
TERNARY(v_bfi, b32, (a & b) | (~a & c))
DEFINE4(v_bitop3_b32_with_bitop3, u32, u32, u32, u32, u32, __amdgcn_bitop3_i32(a, b, c, d))

#define SHIFTS(bits, Amount)                                                                       \
    DEFINE2(v_lshlrev_b##bits, u##bits, Amount, u##bits, (u64)b << (a % (bits)))                   \
    DEFINE2(v_lshrrev_b##bits, u##bits, Amount, u##bits, b >> (a % (bits)))                        \
    DEFINE2(v_ashrrev_i##bits, i##bits, Amount, i##bits, b >> (a % (bits)))
SHIFTS(16, u16)
SHIFTS(32, u32)
SHIFTS(64, u32)

TERNARY(v_alignbit, b32, joined(a, b) >> (c & 31))
TERNARY(v_alignbyte, b32, __amdgcn_alignbyte(a, b, c))
TERNARY(v_perm, b32, __amdgcn_perm(a, b, c))
TERNARY(v_bfe, u32, __amdgcn_ubfe_i32(a, b, c))
TERNARY(v_bfe, i32, __amdgcn_sbfe_i32(a, b, c))
BINARY(v_bfm, b32, ((1U << (a & 31)) - 1) << (b & 31))
UNARY(v_bfrev, b32, __builtin_bitreverse32(a))
BINARY(v_bcnt_u32, b32, __builtin_popcount(a) + b)
UNARY(v_ffbh, u32, FIRST_FROM_TOP(a))
UNARY(v_ffbh, i32, FIRST_FROM_TOP((u32)(a ^ (a >> 31))))
UNARY(v_ffbl, b32, FIRST_FROM_BOTTOM(a))

DEFINE3(v_sad_u8, u32, u32, u32, u32, __amdgcn_sad_u8(a, b, c))
DEFINE3(v_sad_hi_u8, u32, u32, u32, u32, __amdgcn_sad_hi_u8(a, b, c))
DEFINE3(v_sad_u16, u32, u32, u32, u32, __amdgcn_sad_u16(a, b, c))
DEFINE3(v_msad_u8, u32, u32, u32, u32, __amdgcn_msad_u8(a, b, c))
DEFINE3(v_lerp_u8, u32, u32, u32, u32, __amdgcn_lerp(a, b, c))
DEFINE2(v_cvt_pk_i16_i32, short2, i32, i32, __amdgcn_cvt_pk_i16(a, b))
DEFINE2(v_cvt_pk_u16_u32, ushort2, u32, u32, __amdgcn_cvt_pk_u16(a, b))
DEFINE1(v_cvt_u32_u16, u32, u16, a)
DEFINE1(v_cvt_i32_i16, i32, i16, a)

#define DOT(count, types, builtin, Sum, Factor)                                                    \
    DEFINE3(v_dot##count##_##types, Sum, Factor, Factor, Sum, builtin(a, b, c, false))             \
    DEFINE3(v_dot##count##_##types##_clamp, Sum, Factor, Factor, Sum, builtin(a, b, c, true))      \
    DEFINE3(v_dot##count##c_##types##_tied, Sum, Factor, Factor, Sum, builtin(a, b, c, false))
DOT(2, i32_i16, __amdgcn_sdot2, i32, short2)
DOT(2, u32_u16, __amdgcn_udot2, u32, ushort2)
DOT(4, i32_i8, __amdgcn_sdot4, i32, u32)
DOT(4, u32_u8, __amdgcn_udot4, u32, u32)
DOT(8, i32_i4, __amdgcn_sdot8, i32, u32)
DOT(8, u32_u4, __amdgcn_udot8, u32, u32)

/* Here neg_lo says which factors have signs. */
#define MIXED_DOT(name, builtin, clamp)                                                            \
    DEFINE4(name, i32, u32, u32, i32, u32, builtin(d & 1, a, d & 2, b, c, clamp))
MIXED_DOT(v_dot4_i32_iu8_with_neg_lo, __amdgcn_sudot4, false)
MIXED_DOT(v_dot4_i32_iu8_with_neg_lo_clamp, __amdgcn_sudot4, true)
MIXED_DOT(v_dot8_i32_iu4_with_neg_lo, __amdgcn_sudot8, false)
MIXED_DOT(v_dot8_i32_iu4_with_neg_lo_clamp, __amdgcn_sudot8, true)

DEFINE3(v_pk_mov_b32_with_op_sel, uint2, uint2, uint2, u32,
        (uint2){c & 1 ? a.y : a.x, c & 2 ? b.y : b.x})
DEFINE2(v_swap_b32_both, uint2, u32, u32, (uint2){b, a})

BINARY(v_mbcnt_lo_u32, b32, __amdgcn_mbcnt_lo(a, b))
BINARY(v_mbcnt_hi_u32, b32, __amdgcn_mbcnt_hi(a, b))
UNARY(v_readfirstlane, b32, __amdgcn_readfirstlane_i32(a))
BINARY(v_readlane, b32, __amdgcn_readlane_i32(a, b))
DEFINE3(v_writelane_b32_tied, u32, u32, u32, u32, __amdgcn_writelane_i32(a, b, c))
UNARY(v_permlane64, b32, __amdgcn_permlane64_i32(a))
DEFINE2(v_permlane16_swap_b32_both, uint2, u32, u32,
        __amdgcn_permlane16_swap_as_vector(a, b, false, false))
DEFINE2(v_permlane32_swap_b32_both, uint2, u32, u32,
        __amdgcn_permlane32_swap_as_vector(a, b, false, false))

/* Here op_sel says whether to read inactive lanes, and whether they give zero. */
#define PERMLANE(name)                                                                             \
    u32 __gcn_v_##name##_b32_tied_with_op_sel(u32 value, u32 low, u32 high, u32 old, u32 flags) {  \
        return __amdgcn_##name##_i32(old, value, low, high, flags & 1, flags & 2);                 \
    }
PERMLANE(permlane16)
PERMLANE(permlanex16)
