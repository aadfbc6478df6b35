/* PTX's instructions on integers, bits and predicates. */
#include "ptx.h"

#define ANY_SIGN(T)                                                                                \
    BINARY(add, T, a + b)                                                                          \
    BINARY(sub, T, a - b)                                                                          \
    UNARY(neg, T, -a)                                                                              \
    BINARY(mul_lo, T, (u64)a *b)                                                                   \
    TERNARY(mad_lo, T, ((u64)a * b) + c)                                                           \
    BINARY(and, T, (a & b))                                                                        \
    BINARY(or, T, a | b)                                                                           \
    BINARY(xor, T, a ^ b)                                                                          \
    UNARY(not, T, ~a)                                                                              \
    UNARY(cnot, T, a == 0)                                                                         \
    DEFINE2(shl_##T, T, T, u32, b < BITS(T) ? (u64)a << b : 0)                                     \
    DEFINE2(shr_##T, T, T, u32, b < BITS(T) ? a >> b : 0)                                          \
    DEFINE3(selp_##T, T, T, T, bool, c ? a : b)                                                    \
    DEFINE3(slct_##T##_s32, T, T, T, s32, c >= 0 ? a : b)                                          \
    DEFINE3(slct_##T##_f32, T, T, T, f32, c >= 0 ? a : b)                                          \
    RELATION(setp_eq, T, a == b)                                                                   \
    RELATION(setp_ne, T, a != b)                                                                   \
    RELATION(setp_lo, T, a < b)                                                                    \
    RELATION(setp_ls, T, a <= b)                                                                   \
    RELATION(setp_hi, T, a > b)                                                                    \
    RELATION(setp_hs, T, a >= b)
ANY_SIGN(b16)
ANY_SIGN(b32)
ANY_SIGN(b64)

BINARY(and, pred, (a & b))
BINARY(or, pred, a | b)
BINARY(xor, pred, a ^ b)
UNARY(not, pred, !a)

/* The SIMD engine has no integers of 128 bits. */
static u64 high_u64(u64 a, u64 b) {
    const u64 lower = ((a >> 32) * (u32)b) + ((u64)(u32)a * (u32)b >> 32);
    const u64 upper = ((u32)a * (b >> 32)) + (u32)lower;
    return ((a >> 32) * (b >> 32)) + (lower >> 32) + (upper >> 32);
}
static u64 high_s64(s64 a, s64 b) {
    return high_u64((u64)a, (u64)b) - (u64)(a < 0 ? b : 0) - (u64)(b < 0 ? a : 0);
}
static u32 high_u32(u32 a, u32 b) { return (u32)((u64)a * b >> 32); }
static u32 high_s32(s32 a, s32 b) { return (u32)((s64)a * b >> 32); }
static u16 high_u16(u16 a, u16 b) { return (u16)((u32)a * b >> 16); }
static u16 high_s16(s16 a, s16 b) { return (u16)(a * b >> 16); }

/* The hardware's quotient and remainder by zero have all bits set. */
#define ONE_SIGN(T)                                                                                \
    BINARY(mul_hi, T, high_##T(a, b))                                                              \
    TERNARY(mad_hi, T, high_##T(a, b) + (u64)c)                                                    \
    BINARY(div, T, b ? a / b : (T) - 1)                                                            \
    BINARY(rem, T, b ? a % b : (T) - 1)                                                            \
    BINARY(min, T, MIN(a, b))                                                                      \
    BINARY(max, T, MAX(a, b))                                                                      \
    TERNARY(sad, T, DISTANCE(a, b) + (u64)c)                                                       \
    RELATION(setp_lt, T, a < b)                                                                    \
    RELATION(setp_le, T, a <= b)                                                                   \
    RELATION(setp_gt, T, a > b)                                                                    \
    RELATION(setp_ge, T, a >= b)
#define BOTH_SIGNS(bits)                                                                           \
    ONE_SIGN(u##bits)                                                                              \
    ONE_SIGN(s##bits)                                                                              \
    UNARY(abs, s##bits, DISTANCE(a, 0))                                                            \
    DEFINE2(shr_s##bits, s##bits, s##bits, u32, a >> MIN(b, (bits) - 1U))
BOTH_SIGNS(16)
BOTH_SIGNS(32)
BOTH_SIGNS(64)

#define WIDENING(T, Wide)                                                                          \
    DEFINE2(mul_wide_##T, Wide, T, T, (Wide)a *b)                                                  \
    DEFINE3(mad_wide_##T, Wide, T, T, Wide, (u64)((Wide)a * b) + (u64)c)
WIDENING(u16, u32)
WIDENING(s16, s32)
WIDENING(u32, u64)
WIDENING(s32, s64)

#define SATURATED(exact) CLAMP(s64, exact, INT32_MIN, INT32_MAX)
BINARY(add_sat, s32, __builtin_elementwise_add_sat(a, b))
BINARY(sub_sat, s32, __builtin_elementwise_sub_sat(a, b))
TERNARY(mad_hi_sat, s32, __builtin_elementwise_add_sat((s32)high_s32(a, b), c))

#define PRODUCTS_OF_24(T, extended)                                                                \
    BINARY(mul24_lo, T, extended(a) * extended(b))                                                 \
    BINARY(mul24_hi, T, extended(a) * extended(b) >> 16)                                           \
    TERNARY(mad24_lo, T, (extended(a) * extended(b)) + c)                                          \
    TERNARY(mad24_hi, T, (extended(a) * extended(b) >> 16) + c)
PRODUCTS_OF_24(u32, unsigned24)
PRODUCTS_OF_24(s32, signed24)
TERNARY(mad24_hi_sat, s32, SATURATED((signed24(a) * signed24(b) >> 16) + c))

#define CARRY(T, x, y, carry) (((T)((x) + (y)) < (y)) | ((T)((x) + (y) + (carry)) < (carry)))

#define PRODUCT_WITH_CARRY(half, T, Bits, product)                                                 \
    DEFINE3(mad_##half##_##T##_flag, bool, T, T, Bits, CARRY(Bits, product, c, false))             \
    DEFINE4(madc_##half##_##T, Bits, T, T, Bits, bool, (product) + c + d)                          \
    DEFINE4(madc_##half##_##T##_flag, bool, T, T, Bits, bool, CARRY(Bits, product, c, d))

/* The hardware subtracts by adding the complement, so a carry after sub.cc means no borrow. That
 * shows only where a chain mixes additions and subtractions. */
#define CARRIES(bits, T)                                                                           \
    DEFINE2(add_##T##_flag, bool, T, T, a + b < b)                                                 \
    DEFINE3(addc_##T, T, T, T, bool, a + b + c)                                                    \
    DEFINE3(addc_##T##_flag, bool, T, T, bool, CARRY(T, a, b, c))                                  \
    DEFINE2(sub_##T##_flag, bool, T, T, a >= b)                                                    \
    DEFINE3(subc_##T, T, T, T, bool, a + ~b + c)                                                   \
    DEFINE3(subc_##T##_flag, bool, T, T, bool, CARRY(T, a, ~b, c))                                 \
    PRODUCT_WITH_CARRY(lo, T, T, (a * b))                                                          \
    PRODUCT_WITH_CARRY(hi, u##bits, T, high_u##bits(a, b))                                         \
    PRODUCT_WITH_CARRY(hi, s##bits, T, high_s##bits(a, b))
CARRIES(32, b32)
CARRIES(64, b64)

static u64 low_bits(u32 count) { return count < 64 ? (1ULL << count) - 1 : UINT64_MAX; }

/* Past the top, a signed source goes on with its sign. */
static u64 unsigned_field(u64 word, u32 position, u32 length) {
    return position < 64 ? word >> position & low_bits(length) : 0;
}

static s64 signed_field(s64 word, u32 position, u32 length) {
    const u32 unused = 64 - CLAMP(u32, length, 1, 64);
    return length ? (s64)((u64)(word >> MIN((u32)position, 63U)) << unused) >> unused : 0;
}

static u64 with_field(u64 field, u64 word, u32 position, u32 length) {
    const u64 mask = low_bits(length) << (position % 64);
    return position < 64 ? (word & ~mask) | (field << position & mask) : word;
}

/* For 32 bits, the hardware takes a position or a length modulo 256. */
#define COUNT(bits, x) ((bits) == 32 ? (x) % 256 : (x))
#define HIGHEST_ONE(bits, x) ((bits) - 1 - __builtin_clzg((u##bits)(x), bits))
#define WITHOUT_SIGN(x) ((x) < 0 ? ~(x) : (x))

#define FIELDS(bits)                                                                               \
    DEFINE1(popc_b##bits, u32, u##bits, __builtin_popcountg(a))                                    \
    DEFINE1(clz_b##bits, u32, u##bits, __builtin_clzg(a, bits))                                    \
    UNARY(brev, b##bits, __builtin_bitreverse##bits(a))                                            \
    DEFINE1(bfind_u##bits, u32, u##bits, HIGHEST_ONE(bits, a))                                     \
    DEFINE1(bfind_s##bits, u32, s##bits, HIGHEST_ONE(bits, WITHOUT_SIGN(a)))                       \
    DEFINE1(bfind_shiftamt_u##bits, u32, u##bits, __builtin_clzg(a, -1))                           \
    DEFINE1(bfind_shiftamt_s##bits, u32, s##bits, __builtin_clzg((u##bits)WITHOUT_SIGN(a), -1))    \
    DEFINE3(bfe_u##bits, u##bits, u##bits, u32, u32,                                               \
            unsigned_field(a, COUNT(bits, b), COUNT(bits, c)))                                     \
    DEFINE3(bfe_s##bits, s##bits, s##bits, u32, u32,                                               \
            signed_field(a, COUNT(bits, b), COUNT(bits, c)))                                       \
    DEFINE4(bfi_b##bits, u##bits, u##bits, u##bits, u32, u32,                                      \
            with_field(a, b, COUNT(bits, c), COUNT(bits, d)))
FIELDS(32)
FIELDS(64)

#define SHIFTS(mode, LIMITED)                                                                      \
    TERNARY(shf_l_##mode, b32, joined(b, a) << LIMITED(c) >> 32)                                   \
    TERNARY(shf_r_##mode, b32, joined(b, a) >> LIMITED(c))                                         \
    BINARY(bmsk_##mode, b32, low_bits(LIMITED(b)) << LIMITED(a))                                   \
    BINARY(szext_##mode, u32, unsigned_field(a, 0, LIMITED(b)))                                    \
    BINARY(szext_##mode, s32, signed_field(a, 0, LIMITED((u32)b)))                                 \
    DEFINE3(vshl_##mode##_add_u32_u32_u32, u32, u32, u32, u32, ((u64)a << LIMITED(b)) + c)         \
    DEFINE3(vshr_##mode##_add_u32_u32_u32, u32, u32, u32, u32, ((u64)a >> LIMITED(b)) + c)
#define WRAPPED(amount) ((amount) & 31)
#define CLAMPED(amount) MIN(amount, 32U)
SHIFTS(wrap, WRAPPED)
SHIFTS(clamp, CLAMPED)

DEFINE4(lop3_b32, u32, u32, u32, u32, u32, __amdgcn_bitop3_i32(a, b, c, d))

/* The position of the nth bit that is set, from `base` up, or down if n is negative. */
u32 __ptx_fns_b32(u32 mask, u32 base, s32 n) {
    if (n == 0) return mask >> (base % 32) & 1 ? base : UINT32_MAX;
    const s32 step = n < 0 ? -1 : 1;
    for (u32 at = base; at < 32; at += (u32)step) {
        if (mask >> at & 1) n -= step;
        if (n == 0) return at;
    }
    return UINT32_MAX;
}

/* Each nibble of the selectors picks a byte, or with its high bit that byte's sign. */
static u32 permuted_byte(u32 low, u32 high, u32 selectors, u32 index) {
    const u32 selector = selectors >> (4 * index);
    const s8 byte = (s8)((selector & 4 ? high : low) >> (8 * (selector & 3)));
    return (u32)(u8)(selector & 8 ? byte >> 7 : byte) << (8 * index);
}

TERNARY(prmt, b32,
        permuted_byte(a, b, c, 0) | permuted_byte(a, b, c, 1) | permuted_byte(a, b, c, 2) |
            permuted_byte(a, b, c, 3))

/* A mode has four fixed lists of selectors. */
#define PERMUTATION(mode, lists)                                                                   \
    TERNARY(prmt_##mode, b32, __ptx_prmt_b32(a, b, (u32)((lists) >> (16 * (c & 3)))))
PERMUTATION(f4e, 0x6543543243213210ULL)
PERMUTATION(b4e, 0x0123701267015670ULL)
PERMUTATION(rc8, 0x3333222211110000ULL)
PERMUTATION(ecl, 0x3333322232113210ULL)
PERMUTATION(ecr, 0x3210221011100000ULL)
PERMUTATION(rc16, 0x3232101032321010ULL)

static s32 element(u32 word, u32 index, u32 bits, bool is_signed) {
    const u32 at_top = word << (32 - (bits * (index + 1)));
    return is_signed ? (s32)at_top >> (32 - bits) : (s32)(at_top >> (32 - bits));
}

#define TWO_PRODUCTS(first, a_signed, b_signed)                                                    \
    (c + (u32)(element(a, 0, 16, a_signed) * element(b, first, 8, b_signed)) +                     \
     (u32)(element(a, 1, 16, a_signed) * element(b, (first) + 1, 8, b_signed)))
#define DOTS(types, a_signed, b_signed)                                                            \
    DEFINE3(dp4a_##types, s32, u32, u32, s32, __amdgcn_sudot4(a_signed, a, b_signed, b, c, false)) \
    DEFINE3(dp2a_lo_##types, u32, u32, u32, u32, TWO_PRODUCTS(0, a_signed, b_signed))              \
    DEFINE3(dp2a_hi_##types, u32, u32, u32, u32, TWO_PRODUCTS(2, a_signed, b_signed))
DOTS(u32_u32, false, false)
DOTS(u32_s32, false, true)
DOTS(s32_u32, true, false)
DOTS(s32_s32, true, true)

/* The video instructions, where all three types agree and no operand has a selector. */
#define DEFINE_VIDEO(name, T, bits, is_signed, exact)                                              \
    static s32 name##_##T(u32 first, u32 second, u32 index) {                                      \
        const s32 x = element(first, index, bits, is_signed);                                      \
        const s32 y = element(second, index, bits, is_signed);                                     \
        return exact;                                                                              \
    }                                                                                              \
    DEFINE3(name##_##T##_##T##_##T, u32, u32, u32, u32, EACH(MERGED, name, T, bits, is_signed))    \
    DEFINE3(name##_sat_##T##_##T##_##T, u32, u32, u32, u32,                                        \
            EACH(LIMITED, name, T, bits, is_signed))                                               \
    DEFINE3(name##_add_##T##_##T##_##T, u32, u32, u32, u32,                                        \
            c + EACH(ADDED, name, T, bits, is_signed))
#define EACH(TERM, name, T, bits, is_signed)                                                       \
    (TERM(name##_##T(a, b, 0), 0, bits, is_signed) +                                               \
     TERM(name##_##T(a, b, 1), 1, bits, is_signed) +                                               \
     ((bits) == 8 ? TERM(name##_##T(a, b, 2), 2, 8, is_signed) +                                   \
                        TERM(name##_##T(a, b, 3), 3, 8, is_signed)                                 \
                  : 0))
#define ADDED(value, index, bits, is_signed) (u32)(value)
#define MERGED(value, index, bits, is_signed)                                                      \
    (((u32)(value) & ((1U << (bits)) - 1)) << ((bits) * (index)))
#define LIMITED(value, index, bits, is_signed)                                                     \
    MERGED(CLAMP(s32, value, -((is_signed) << ((bits) - 1)), (1 << ((bits) - (is_signed))) - 1),   \
           index, bits, is_signed)
#define VIDEO(name, exact)                                                                         \
    DEFINE_VIDEO(name##2, u32, 16, 0, exact)                                                       \
    DEFINE_VIDEO(name##2, s32, 16, 1, exact)                                                       \
    DEFINE_VIDEO(name##4, u32, 8, 0, exact)                                                        \
    DEFINE_VIDEO(name##4, s32, 8, 1, exact)
VIDEO(vadd, x + y)
VIDEO(vsub, x - y)
VIDEO(vabsdiff, __builtin_abs(x - y))
VIDEO(vmin, MIN(x, y))
VIDEO(vmax, MAX(x, y))
VIDEO(vavrg, (x + y + (x + y >= 0)) >> 1)

#define SCALAR_VIDEO(T)                                                                            \
    DEFINE3(vadd_add_##T##_##T##_##T, u32, u32, u32, u32, a + b + c)                               \
    DEFINE3(vabsdiff_add_##T##_##T##_##T, u32, T, T, u32, DISTANCE(a, b) + c)                      \
    DEFINE2(vabsdiff_##T##_##T##_##T, u32, T, T, DISTANCE(a, b))
SCALAR_VIDEO(u32)
SCALAR_VIDEO(s32)
