/* Loads, stores and transpositions of the tiles that matrix instructions work on. */
#include "device.h"

typedef uint32_t __attribute__((may_alias)) word;

/* In one of NVIDIA's tiles, 8 by 8 numbers of 16 bits, each row lies in four neighbouring lanes. */
enum { TILE_ROWS = 8, LANES_PER_ROW = 4 };

static const void *address_of_lane(const void *own, uint32_t lane) {
    const uint64_t bits = (uint64_t)own;
    return (const void *)(read_lane((uint32_t)bits, lane) | (uint64_t)read_lane(bits >> 32, lane)
                                                                << 32);
}

/* Lane `8 * tile + i` has the address of row i. All are in shared memory, which is small, so the
 * low half of an address is enough. */
static word *own_word(const void *row, uint32_t tile) {
    const uint32_t lane = __anyhip_lane_id();
    const uint64_t own = (uint64_t)row, first = (uint64_t)address_of_lane(row, 0);
    const int32_t distance =
        (int32_t)(read_lane((uint32_t)own, TILE_ROWS * tile + lane / LANES_PER_ROW) -
                  (uint32_t)first);
    return (word *)(first + (uint64_t)distance) + lane % LANES_PER_ROW;
}

uint32_t __anyhip_ldmatrix(const void *row, uint32_t tile) { return *own_word(row, tile); }

void __anyhip_stmatrix(void *row, uint32_t tile, uint32_t value) { *own_word(row, tile) = value; }

static uint32_t pack_halves(uint32_t low, uint32_t high, uint32_t half) {
    return half ? low >> 16 | (high & 0xffff0000) : (low & 0xffff) | high << 16;
}

uint32_t __anyhip_movmatrix(uint32_t value) {
    const uint32_t lane = __anyhip_lane_id(), row = lane / LANES_PER_ROW;
    const uint32_t source = 2 * LANES_PER_ROW * (lane % LANES_PER_ROW) + row / 2;
    return pack_halves(read_lane(value, source), read_lane(value, source + LANES_PER_ROW), row % 2);
}

/* AMD's transposing loads. Each lane names a row of `length` numbers. Number e of a lane's result
 * lies in the row of lane `first + e * step`, at the lane's own place among `length` neighbours. */
#define TRANSPOSING_LOAD(name, result, number, length, first, step)                                \
    result __amdgcn_##name(const void *row) {                                                      \
        typedef number __attribute__((may_alias)) stored;                                          \
        const uint32_t lane = __anyhip_lane_id();                                                  \
        number numbers[sizeof(result) / sizeof(number)];                                           \
        _Pragma("unroll") for (uint32_t e = 0; e < sizeof numbers / sizeof *numbers; e++)          \
            numbers[e] =                                                                           \
                ((const stored *)address_of_lane(row, (first) + e * (step)))[lane % (length)];     \
        result vector;                                                                             \
        __builtin_memcpy(&vector, numbers, sizeof vector);                                         \
        return vector;                                                                             \
    }

/* On CDNA 4, 16 lanes transpose together. */
#define SHARED_LOAD(name, result, number, length)                                                  \
    TRANSPOSING_LOAD(name, result, number, length, (lane & ~15) + lane % 16 / (length),            \
                     16 / (length))

/* On RDNA 4, 8 lanes do. In a warp of 64 the upper half takes the last four rows of the lower. */
#define GLOBAL_LOAD(name, result, number)                                                          \
    TRANSPOSING_LOAD(name, result, number, 8, (lane & 24) + lane / 32 * 4, 1)

#define LOADS_OF_HALVES(suffix, type)                                                              \
    typedef type four_##suffix __attribute__((ext_vector_type(4)));                                \
    typedef type eight_##suffix __attribute__((ext_vector_type(8)));                               \
    SHARED_LOAD(ds_read_tr16_b64_v4##suffix, four_##suffix, uint16_t, 4)                           \
    GLOBAL_LOAD(global_load_tr_b128_v8##suffix, eight_##suffix, uint16_t)                          \
    GLOBAL_LOAD(global_load_tr_b128_v4##suffix, four_##suffix, uint16_t)

typedef int32_t two_words __attribute__((ext_vector_type(2)));

LOADS_OF_HALVES(i16, int16_t)
LOADS_OF_HALVES(f16, _Float16)
LOADS_OF_HALVES(bf16, __bf16)
SHARED_LOAD(ds_read_tr8_b64_v2i32, two_words, uint8_t, 8)
GLOBAL_LOAD(global_load_tr_b64_v2i32, two_words, uint8_t)
GLOBAL_LOAD(global_load_tr_b64_i32, int32_t, uint8_t)
