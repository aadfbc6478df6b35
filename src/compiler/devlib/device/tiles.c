/* Loads, stores and transpositions of the tiles that matrix instructions work on. */
#include "device.h"

typedef uint32_t __attribute__((may_alias)) word;

/* In one of NVIDIA's tiles, 8 by 8 numbers of 16 bits, each row lies in four neighbouring lanes. */
enum { TILE_ROWS = 8, LANES_PER_ROW = 4 };

/* Lane `8 * tile + i` has the address of row i. All are in shared memory, which is small, so the
 * low half of an address is enough. */
static word *own_word(const void *row, uint32_t tile) {
    const uint32_t lane = __anyhip_lane_id();
    const uint64_t own = (uint64_t)row;
    const uint64_t first = read_lane((uint32_t)own, 0) | (uint64_t)read_lane(own >> 32, 0) << 32;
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
