/* AMD's scalar instructions. Every lane runs them, with the same operands. */
#include "gcn.h"

/* Most set scc if their result is not zero. */
#define TESTED1(name, Result, A, ...)                                                              \
    DEFINE1(name, Result, A, __VA_ARGS__) DEFINE1(name##_flag, bool, A, SYMBOL(name)(a) != 0)
#define TESTED2(name, Result, A, B, ...)                                                           \
    DEFINE2(name, Result, A, B, __VA_ARGS__)                                                       \
    DEFINE2(name##_flag, bool, A, B, SYMBOL(name)(a, b) != 0)

/* The second operand has the offset in its low bits, and the width from bit 16 on. */
#define FIELD_WIDTH(bits) MIN(b >> 16 & 0x7f, (u32)(bits))
#define FIELD(T, bits)                                                                             \
    (FIELD_WIDTH(bits) == 0 ? 0                                                                    \
                            : (T)((u64)(a >> (b % (bits))) << ((bits) - FIELD_WIDTH(bits))) >>     \
                                  ((bits) - FIELD_WIDTH(bits)))

#define LOGIC(bits, T)                                                                             \
    UNARY(s_mov, T, a)                                                                             \
    DEFINE3(s_cselect_##T, T, T, T, bool, c ? a : b)                                               \
    TESTED1(s_not_##T, T, T, ~a)                                                                   \
    TESTED2(s_and_##T, T, T, T, (a & b))                                                           \
    TESTED2(s_or_##T, T, T, T, a | b)                                                              \
    TESTED2(s_xor_##T, T, T, T, a ^ b)                                                             \
    TESTED2(s_andn2_##T, T, T, T, a & ~b)                                                          \
    TESTED2(s_orn2_##T, T, T, T, a | ~b)                                                           \
    TESTED2(s_nand_##T, T, T, T, ~(a & b))                                                         \
    TESTED2(s_nor_##T, T, T, T, ~(a | b))                                                          \
    TESTED2(s_xnor_##T, T, T, T, ~(a ^ b))                                                         \
    TESTED2(s_lshl_##T, T, T, u32, a << (b % (bits)))                                              \
    TESTED2(s_lshr_##T, T, T, u32, a >> (b % (bits)))                                              \
    TESTED2(s_ashr_i##bits, i##bits, i##bits, u32, a >> (b % (bits)))                              \
    TESTED2(s_bfe_u##bits, T, T, u32, FIELD(T, bits))                                              \
    TESTED2(s_bfe_i##bits, i##bits, i##bits, u32, FIELD(i##bits, bits))                            \
    DEFINE2(s_bfm_##T, T, u32, u32, (((T)1 << (a % (bits))) - 1) << (b % (bits)))                  \
    UNARY(s_brev, T, __builtin_bitreverse##bits(a))                                                \
    TESTED1(s_bcnt0_i32_##T, u32, T, __builtin_popcountg((T)~a))                                   \
    TESTED1(s_bcnt1_i32_##T, u32, T, __builtin_popcountg(a))                                       \
    DEFINE1(s_ff0_i32_##T, i32, T, FIRST_FROM_BOTTOM((T)~a))                                       \
    DEFINE1(s_ff1_i32_##T, i32, T, FIRST_FROM_BOTTOM(a))                                           \
    DEFINE1(s_flbit_i32_##T, i32, T, FIRST_FROM_TOP(a))                                            \
    DEFINE2(s_bitset0_##T##_tied, T, u32, T, b & ~((T)1 << (a % (bits))))                          \
    DEFINE2(s_bitset1_##T##_tied, T, u32, T, b | ((T)1 << (a % (bits))))                           \
    DEFINE2(s_bitcmp0_##T, bool, T, u32, !(a >> (b % (bits)) & 1))                                 \
    DEFINE2(s_bitcmp1_##T, bool, T, u32, a >> (b % (bits)) & 1)
LOGIC(32, b32)
LOGIC(64, b64)

/* scc says that the exact result does not fit. */
#define EXACTLY(name, T, exact)                                                                    \
    BINARY(name, T, exact) DEFINE2(name##_##T##_flag, bool, T, T, (exact) != (T)(exact))
EXACTLY(s_add, u32, (i64)a + b)
EXACTLY(s_add, i32, (i64)a + b)
EXACTLY(s_sub, u32, (i64)a - b)
EXACTLY(s_sub, i32, (i64)a - b)
EXACTLY(s_lshl1_add, u32, (2 * (i64)a) + b)
EXACTLY(s_lshl2_add, u32, (4 * (i64)a) + b)
EXACTLY(s_lshl3_add, u32, (8 * (i64)a) + b)
EXACTLY(s_lshl4_add, u32, (16 * (i64)a) + b)
DEFINE3(s_addc_u32, u32, u32, u32, bool, a + b + c)
DEFINE3(s_addc_u32_flag, bool, u32, u32, bool, ((u64)a + b + c) >> 32)
DEFINE3(s_subb_u32, u32, u32, u32, bool, a - b - c)
DEFINE3(s_subb_u32_flag, bool, u32, u32, bool, (u64)b + c > a)
BINARY(s_add, u64, a + b)
BINARY(s_sub, u64, a - b)
BINARY(s_mul, u64, (a * b))
BINARY(s_mul, i32, (u32)a *(u32)b)
BINARY(s_mul_hi, u32, (u64)a *b >> 32)
BINARY(s_mul_hi, i32, (i64)a *b >> 32)
TESTED1(s_abs_i32, u32, i32, DISTANCE(a, 0))
DEFINE1(s_movk_i32, i32, i16, a)
DEFINE2(s_addk_i32_tied, u32, i16, u32, b + (u32)a)
DEFINE2(s_addk_i32_flag, bool, i16, i32, (i64)a + b != (i32)((i64)a + b))
DEFINE2(s_mulk_i32_tied, u32, i16, u32, b *(u32)a)
DEFINE1(s_sext_i32_i8, i32, u32, (s8)a)
DEFINE1(s_sext_i32_i16, i32, u32, (i16)a)
DEFINE2(s_pack_ll_b32_b16, u32, u32, u32, (a & 0xffff) | (b << 16))
DEFINE2(s_pack_lh_b32_b16, u32, u32, u32, (a & 0xffff) | (b & 0xffff0000))
DEFINE2(s_pack_hh_b32_b16, u32, u32, u32, (a >> 16) | (b & 0xffff0000))

#define ORDERED(T)                                                                                 \
    ORDER_RELATIONS(s_cmp, T)                                                                      \
    BINARY(s_min, T, MIN(a, b))                                                                    \
    BINARY(s_max, T, MAX(a, b))                                                                    \
    DEFINE2(s_min_##T##_flag, bool, T, T, a < b)                                                   \
    DEFINE2(s_max_##T##_flag, bool, T, T, a > b)
ORDERED(u32)
ORDERED(i32)
RELATION(s_cmp_eq, u64, a == b)
RELATION(s_cmp_lg, u64, a != b)

DEFINE0(s_barrier, void, __anyhip_barrier())
DEFINE1(s_barrier_wait, void, u32, __anyhip_barrier())
DEFINE1(s_sleep, void, u32, __anyhip_pause())
DEFINE1(s_trap, void, u32, __anyhip_trap())
DEFINE0(s_endpgm, void, __amdgcn_endpgm())
DEFINE0(s_memtime, u64, __anyhip_clock())
DEFINE0(s_memrealtime, u64, __anyhip_wall_clock())
UNARY(s_getreg, b32, __amdgcn_s_getreg(a))
