/* AMD's integer instructions: bit fields, bytes and dot products. */
#include "builtins.h"

typedef int8_t char4 __attribute__((ext_vector_type(4)));

/* The libraries are not unrolled, and a loop would cost more than what is in it. */
#define SUM_OF_4(TERM) (TERM(0) + TERM(1) + TERM(2) + TERM(3))
#define SUM_OF_8(TERM) (SUM_OF_4(TERM) + TERM(4) + TERM(5) + TERM(6) + TERM(7))

static uint32_t unsigned_field(uint32_t word, uint32_t offset, uint32_t width) {
    return (word >> offset) & ((1U << width) - 1);
}

static int32_t signed_field(int32_t word, uint32_t offset, uint32_t width) {
    const uint32_t sign = (1U << width) >> 1;
    return (int32_t)((((uint32_t)(word >> offset) & ((1U << width) - 1)) ^ sign) - sign);
}

static int32_t element(uint32_t word, uint32_t index, uint32_t width, bool is_signed) {
    return is_signed ? signed_field((int32_t)word, index * width, width)
                     : (int32_t)unsigned_field(word, index * width, width);
}

uint32_t __amdgcn_ubfe_i32(uint32_t word, uint32_t offset, uint32_t width) {
    return unsigned_field(word, offset & 31, width & 31);
}

int32_t __amdgcn_sbfe_i32(int32_t word, uint32_t offset, uint32_t width) {
    return signed_field(word, offset & 31, width & 31);
}

uint32_t __amdgcn_alignbyte(uint32_t high, uint32_t low, uint32_t bytes) {
    return (uint32_t)((((uint64_t)high << 32) | low) >> (8 * (bytes & 3)));
}

/* A selector up to 7 picks a byte; 8 to 11 spread the sign of a 16-bit part; 12 is 0; more is 255.
 */
static uint32_t permuted_byte(uint32_t high, uint32_t low, uint32_t selector) {
    const uint32_t byte = unsigned_field(selector & 4 ? high : low, 8 * (selector & 3), 8);
    const uint32_t sign =
        0xff * unsigned_field(selector & 2 ? high : low, selector & 1 ? 31 : 15, 1);
    const uint32_t constant = selector == 12 ? 0 : 0xff;
    if (selector < 8) return byte;
    return selector < 12 ? sign : constant;
}

uint32_t __amdgcn_perm(uint32_t high, uint32_t low, uint32_t selectors) {
#define PERMUTED(i) (permuted_byte(high, low, unsigned_field(selectors, 8 * (i), 8)) << (8 * (i)))
    return SUM_OF_4(PERMUTED);
}

static uint32_t distance(uint32_t a, uint32_t b, uint32_t index, uint32_t width) {
    return (uint32_t)__builtin_abs(element(a, index, width, false) -
                                   element(b, index, width, false));
}

uint32_t __amdgcn_sad_u8(uint32_t a, uint32_t b, uint32_t sum) {
#define DISTANCE(i) distance(a, b, i, 8)
    return sum + SUM_OF_4(DISTANCE);
}

uint32_t __amdgcn_sad_hi_u8(uint32_t a, uint32_t b, uint32_t sum) {
    return sum + (__amdgcn_sad_u8(a, b, 0) << 16);
}

uint32_t __amdgcn_msad_u8(uint32_t a, uint32_t b, uint32_t sum) {
#define UNLESS_MASKED(i) (element(b, i, 8, false) ? distance(a, b, i, 8) : 0)
    return sum + SUM_OF_4(UNLESS_MASKED);
}

uint32_t __amdgcn_sad_u16(uint32_t a, uint32_t b, uint32_t sum) {
    return sum + distance(a, b, 0, 16) + distance(a, b, 1, 16);
}

/* The reference is compared with the four words that start at the first four bytes of `bytes`. */
#define SLIDING(sad, i, sum) __amdgcn_##sad((uint32_t)(bytes >> (8 * (i))), reference, sum)
#define PACKED_SUM(sad, i)                                                                         \
    ((uint64_t)(uint16_t)SLIDING(sad, i, (uint16_t)(sums >> (16 * (i)))) << (16 * (i)))

uint64_t __amdgcn_qsad_pk_u16_u8(uint64_t bytes, uint32_t reference, uint64_t sums) {
#define PLAIN_SUM(i) PACKED_SUM(sad_u8, i)
    return SUM_OF_4(PLAIN_SUM);
}

uint64_t __amdgcn_mqsad_pk_u16_u8(uint64_t bytes, uint32_t reference, uint64_t sums) {
#define MASKED_SUM(i) PACKED_SUM(msad_u8, i)
    return SUM_OF_4(MASKED_SUM);
}

uint4 __amdgcn_mqsad_u32_u8(uint64_t bytes, uint32_t reference, uint4 sums) {
    return (uint4){SLIDING(msad_u8, 0, sums.x), SLIDING(msad_u8, 1, sums.y),
                   SLIDING(msad_u8, 2, sums.z), SLIDING(msad_u8, 3, sums.w)};
}

/* Bit 4a + 2b + c of the table is the result for those bits of the operands. */
uint32_t __amdgcn_bitop3_i32(uint32_t a, uint32_t b, uint32_t c, uint32_t table) {
#define ROW(i) (((i) & 4 ? a : ~a) & ((i) & 2 ? b : ~b) & ((i) & 1 ? c : ~c) & -(table >> (i) & 1))
    return ROW(0) | ROW(1) | ROW(2) | ROW(3) | ROW(4) | ROW(5) | ROW(6) | ROW(7);
}

uint16_t __amdgcn_bitop3_i16(uint16_t a, uint16_t b, uint16_t c, uint32_t table) {
    return (uint16_t)__amdgcn_bitop3_i32(a, b, c, table);
}

static uint16_t shifted_byte(int32_t x, uint32_t shift, int32_t lowest) {
    return (uint8_t)__builtin_elementwise_min(__builtin_elementwise_max(x >> (shift & 31), lowest),
                                              lowest + UINT8_MAX);
}

uint16_t __amdgcn_ashr_pk_i8_i32(int32_t low, int32_t high, uint32_t shift) {
    return shifted_byte(low, shift, INT8_MIN) | (shifted_byte(high, shift, INT8_MIN) << 8);
}

uint16_t __amdgcn_ashr_pk_u8_i32(int32_t low, int32_t high, uint32_t shift) {
    return shifted_byte(low, shift, 0) | (shifted_byte(high, shift, 0) << 8);
}

/* One step of a shift register with linear feedback. */
uint32_t __amdgcn_prng_b32(uint32_t state) { return (state << 1) ^ (state >> 31 ? 197 : 0); }

uint32_t __amdgcn_lerp(uint32_t a, uint32_t b, uint32_t rounding) {
#define MEAN(i)                                                                                    \
    ((uint32_t)(element(a, i, 8, false) + element(b, i, 8, false) +                                \
                (element(rounding, i, 8, false) & 1)) >>                                           \
     1 << (8 * (i)))
    return SUM_OF_4(MEAN);
}

static int32_t add_signed(int32_t sum, int32_t products, bool clamp) {
    return clamp ? __builtin_elementwise_add_sat(sum, products)
                 : (int32_t)((uint32_t)sum + (uint32_t)products);
}

static uint32_t add_unsigned(uint32_t sum, uint32_t products, bool clamp) {
    return clamp ? __builtin_elementwise_add_sat(sum, products) : sum + products;
}

#define WORD(packed) __builtin_bit_cast(uint32_t, packed)
#define BYTE_PRODUCT(i) (element(a, i, 8, a_signed) * element(b, i, 8, b_signed))
#define NIBBLE_PRODUCT(i) (element(a, i, 4, a_signed) * element(b, i, 4, b_signed))

#define DEFINE_DOT(count, PRODUCT, Packed)                                                         \
    int32_t __amdgcn_sudot##count(bool a_signed, uint32_t a, bool b_signed, uint32_t b,            \
                                  int32_t sum, bool clamp) {                                       \
        return add_signed(sum, SUM_OF_##count(PRODUCT), clamp);                                    \
    }                                                                                              \
    int32_t __amdgcn_sdot##count(uint32_t a, uint32_t b, int32_t sum, bool clamp) {                \
        return __amdgcn_sudot##count(true, a, true, b, sum, clamp);                                \
    }                                                                                              \
    uint32_t __amdgcn_udot##count(uint32_t a, uint32_t b, uint32_t sum, bool clamp) {              \
        return add_unsigned(sum, (uint32_t)__amdgcn_sudot##count(false, a, false, b, 0, false),    \
                            clamp);                                                                \
    }                                                                                              \
    int32_t __ockl_sdot##count(Packed a, Packed b, int32_t sum, bool clamp) {                      \
        return __amdgcn_sdot##count(WORD(a), WORD(b), sum, clamp);                                 \
    }                                                                                              \
    uint32_t __ockl_udot##count(Packed a, Packed b, uint32_t sum, bool clamp) {                    \
        return __amdgcn_udot##count(WORD(a), WORD(b), sum, clamp);                                 \
    }
DEFINE_DOT(4, BYTE_PRODUCT, char4)
DEFINE_DOT(8, NIBBLE_PRODUCT, uint32_t)

int32_t __amdgcn_sdot2(short2 a, short2 b, int32_t sum, bool clamp) {
    const int64_t total = ((int64_t)a.x * b.x) + ((int64_t)a.y * b.y) + sum;
    const int64_t clamped = __builtin_elementwise_min(
        __builtin_elementwise_max(total, (int64_t)INT32_MIN), (int64_t)INT32_MAX);
    return (int32_t)(clamp ? clamped : total);
}

uint32_t __amdgcn_udot2(ushort2 a, ushort2 b, uint32_t sum, bool clamp) {
    return add_unsigned(add_unsigned(sum, (uint32_t)a.x * b.x, clamp), (uint32_t)a.y * b.y, clamp);
}

int32_t __ockl_sdot2(short2 a, short2 b, int32_t sum, bool clamp) {
    return __amdgcn_sdot2(a, b, sum, clamp);
}
uint32_t __ockl_udot2(ushort2 a, ushort2 b, uint32_t sum, bool clamp) {
    return __amdgcn_udot2(a, b, sum, clamp);
}

#define DEFINE_COUNTS(bits)                                                                        \
    uint##bits##_t __ockl_clz_u##bits(uint##bits##_t x) {                                          \
        return (uint##bits##_t)__builtin_clzg(x, bits);                                            \
    }                                                                                              \
    uint##bits##_t __ockl_ctz_u##bits(uint##bits##_t x) {                                          \
        return (uint##bits##_t)__builtin_ctzg(x, bits);                                            \
    }                                                                                              \
    uint##bits##_t __ockl_popcount_u##bits(uint##bits##_t x) {                                     \
        return (uint##bits##_t)__builtin_popcountg(x);                                             \
    }
DEFINE_COUNTS(32)
DEFINE_COUNTS(64)

int32_t __ockl_mul24_i32(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)signed_field(a, 0, 24) * (uint32_t)signed_field(b, 0, 24));
}

uint32_t __ockl_mul24_u32(uint32_t a, uint32_t b) { return (a & 0xffffff) * (b & 0xffffff); }
int32_t __ockl_mul_hi_i32(int32_t a, int32_t b) { return (int32_t)((int64_t)a * b >> 32); }
uint32_t __ockl_mul_hi_u32(uint32_t a, uint32_t b) { return (uint32_t)((uint64_t)a * b >> 32); }
uint32_t __ockl_sadd_u32(uint32_t a, uint32_t b, uint32_t sum) {
    return sum + (a > b ? a - b : b - a);
}
