/* Accesses to some granules of one line, with their states and their bytes. Each returns false,
 * and reports nothing, if the access must go to the granules' code instead. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_SPAN_H
#define ANYHIP_HAL_TOOLS_CHECK_SPAN_H

#include "hal/tools/check/line.h"

#include <string.h>

struct line_span {
    uint64_t offset; /* of the line */
    unsigned granules;
    uint64_t cell; /* of the record */
};

SHADOW_INLINE unsigned span_granules(uint64_t offset, uint64_t size) {
    return ((1U << size / GRANULE_BYTES) - 1) << (offset % LINE_BYTES / GRANULE_BYTES);
}

/* Those of the granules whose state lacks any of the bits. */
SHADOW_INLINE unsigned span_lacking(struct line_span span, uint8_t bits) {
    uint64_t first = span.offset / GRANULE_BYTES;
    uint64_t halves[2];
    memcpy(halves, (const void *)(space.states + first), sizeof halves);
    uint64_t wanted = bits * UINT64_C(0x0101010101010101);
    if ((halves[0] & halves[1] & wanted) == wanted) return 0;
    unsigned lacking = 0;
    for (int i = 0; i < 2; i++) {
        uint64_t missing = ~halves[i] & wanted;
        uint64_t low_seven = UINT64_C(0x7f7f7f7f7f7f7f7f);
        uint64_t top_bits = (((missing & low_seven) + low_seven) | missing) & ~low_seven;
        lacking |= (unsigned)(top_bits * UINT64_C(0x0002040810204081) >> 56) << (8 * i);
    }
    return lacking & span.granules;
}

/* Whether the whole line exists, and nothing of it is written. */
SHADOW_INLINE bool span_is_blank(struct line_span span) {
    uint64_t halves[2];
    memcpy(halves, (const void *)(space.states + (span.offset / GRANULE_BYTES)), sizeof halves);
    return halves[0] == STATE_EXISTS * UINT64_C(0x0101010101010101) && halves[1] == halves[0];
}

SHADOW_INLINE void span_mark_written(struct line_span span, unsigned granules) {
    _Atomic uint8_t *states = space.states + (span.offset / GRANULE_BYTES);
    if (granules == LINE_WHOLE) {
        memset((void *)states, STATE_WHOLE, LINE_GRANULES);
        return;
    }
    for (; granules; granules &= granules - 1)
        atomic_store_explicit(&states[__builtin_ctz(granules)], STATE_WHOLE, memory_order_release);
}

SHADOW_INLINE bool span_read(const struct line_access *access, struct line_span span) {
    return !span_lacking(span, STATE_WHOLE) &&
           line_read(access, line_at(span.offset), span.cell, span.granules, false);
}

typedef uint32_t four_words __attribute__((vector_size(16)));

/* `data` and `values` both stand for the start of the line. */
SHADOW_INLINE unsigned span_differing(const char *data, const char *values, unsigned granules) {
    unsigned differing = 0;
    if (granules == LINE_WHOLE) {
        four_words bits = {0};
#pragma GCC unroll 4
        for (size_t i = 0; i < LINE_BYTES / sizeof(four_words); i++) {
            four_words old;
            four_words new;
            memcpy(&old, data + (i * sizeof old), sizeof old);
            memcpy(&new, values + (i * sizeof new), sizeof new);
            bits |= (four_words)(old != new) & ((four_words){1, 2, 4, 8} << (4 * i));
        }
        return bits[0] | bits[1] | bits[2] | bits[3];
    }
    for (unsigned rest = granules; rest; rest &= rest - 1) {
        size_t at = (size_t)__builtin_ctz(rest) * GRANULE_BYTES;
        if (memcmp(data + at, values + at, GRANULE_BYTES) != 0) differing |= rest & -rest;
    }
    return differing;
}

SHADOW_INLINE void span_store(char *data, const char *values, unsigned granules) {
    if (granules == LINE_WHOLE) {
        /* One memcpy may become a string instruction, which is slow to start. */
#pragma GCC unroll 4
        for (size_t at = 0; at < LINE_BYTES; at += sizeof(four_words)) {
            four_words part;
            memcpy(&part, values + at, sizeof part);
            memcpy(data + at, &part, sizeof part);
        }
        return;
    }
    for (; granules; granules &= granules - 1) {
        size_t at = (size_t)__builtin_ctz(granules) * GRANULE_BYTES;
        memcpy(data + at, values + at, GRANULE_BYTES);
    }
}

SHADOW_INLINE bool span_write_unrecorded(struct line_span span, char *data, const char *values) {
    unsigned unwritten = span_lacking(span, STATE_WHOLE);
    if (unwritten && span_lacking(span, STATE_EXISTS)) return false;
    span_store(data, values, span.granules);
    if (unwritten) span_mark_written(span, unwritten);
    return true;
}

/* Also stores the bytes. Null `values` are unknown, and count as changing all. */
SHADOW_INLINE bool span_write(const struct line_access *access, struct line_span span, char *data,
                              const char *values) {
    unsigned unwritten = span_lacking(span, STATE_WHOLE);
    if (unwritten && span_lacking(span, STATE_EXISTS)) return false;
    unsigned changed =
        values ? unwritten | span_differing(data, values, span.granules) : span.granules;
    unsigned kept = span.granules & ~changed;
    struct shadow_line *line = line_at(span.offset);
    struct line_record *place =
        changed ? line_prepare_change(access, line, span.cell, changed) : NULL;
    if ((changed && !place) || (kept && !line_read(access, line, span.cell, kept, true)))
        return false;
    if (!changed) return true;
    /* No other thread may be changing the bytes that are kept. */
    if (values) span_store(data, values, span.granules);
    if (unwritten) span_mark_written(span, unwritten);
    line_change(access, line, place, span.cell, changed);
    return true;
}

#endif
