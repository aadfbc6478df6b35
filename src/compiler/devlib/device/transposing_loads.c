/* gfx950's transposing loads from shared memory. The 64 bits at the addresses of 16 lanes are the
 * rows of a matrix with 16 columns, and each lane gets one column. */
#include "builtins.h"

enum { COLUMNS = 16 };

typedef uint16_t plain_short __attribute__((may_alias));

static uint64_t element(const uint8_t *own, uint32_t bits, uint32_t row) {
    const uint32_t lane = __anyhip_lane_id();
    const uint32_t position = ((row * COLUMNS) + (lane % COLUMNS)) * bits;
    const uint32_t low_half = (uint32_t)(uint64_t)own;
    const uint32_t source = lane - (lane % COLUMNS) + (position / 64);
    const uint8_t *at =
        own + (int32_t)(read_lane(low_half, source) - low_half) + (position % 64 / 8);
    const uint32_t value = bits == 16 ? *(const plain_short *)at : *at;
    return (uint64_t)(value >> (position % 8) & ((1U << bits) - 1)) << (row * bits);
}

static uint64_t four_rows(const uint8_t *own, uint32_t bits, uint32_t first) {
    return element(own, bits, first) | element(own, bits, first + 1) |
           element(own, bits, first + 2) | element(own, bits, first + 3);
}

#define DEFINE_LOAD(name, Element, count, value)                                                   \
    typedef Element name##_result __attribute__((ext_vector_type(count)));                         \
    name##_result __amdgcn_ds_read_##name(const uint8_t *own) { return AS(name##_result, value); }
DEFINE_LOAD(tr16_b64_v4i16, int16_t, 4, four_rows(own, 16, 0))
DEFINE_LOAD(tr16_b64_v4f16, half, 4, four_rows(own, 16, 0))
DEFINE_LOAD(tr16_b64_v4bf16, __bf16, 4, four_rows(own, 16, 0))
DEFINE_LOAD(tr8_b64_v2i32, int32_t, 2, four_rows(own, 8, 0) | four_rows(own, 8, 4))
DEFINE_LOAD(tr4_b64_v2i32, int32_t, 2,
            four_rows(own, 4, 0) | four_rows(own, 4, 4) | four_rows(own, 4, 8) |
                four_rows(own, 4, 12))
