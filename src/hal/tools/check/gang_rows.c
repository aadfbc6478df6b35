/* The hooks for a row of lanes whose elements follow each other, or are one and the same. */
#include "hal/tools/check/gang.h"

/* The lanes' elements lie at `origin` + lane * size. */
SHADOW_INLINE void do_lanes(struct gang gang, char *origin, uint64_t lanes) {
    for (uint64_t rest = lanes; rest; rest &= rest - 1) {
        unsigned lane = (unsigned)__builtin_ctzll(rest);
        gang.frame->addresses[lane] = (char *)((uintptr_t)origin + ((size_t)lane * gang.size));
    }
    anyhip_check_lanes(gang.threads, gang.site, gang.frame, gang.variable, lanes, gang.use);
}

/* Returns the number of bytes that are done. */
SHADOW_INLINE uint64_t do_run(struct gang gang, unsigned lane, struct gang_place place,
                              uint64_t size) {
    const struct check_block *block = gang.threads->block;
    const struct line_access access = line_access_at(gang.threads, place.offset);
    uint64_t skipped = place.offset % LINE_BYTES;
    uint64_t cell = cell_for(gang.threads, gang.site);
    /* The lane of a line's first granule, and by how much it rises from line to line. */
    uint64_t first_lane = lane;
    uint64_t lanes_per_line = 0;
    if (gang.size >= GRANULE_BYTES && !((gang.size | skipped) & (gang.size - 1))) {
        unsigned bits = (unsigned)__builtin_ctz(gang.size);
        cell |= bits - (unsigned)__builtin_ctz(GRANULE_BYTES);
        first_lane -= skipped >> bits;
        lanes_per_line = LINE_BYTES >> bits;
    } else {
        cell |= LINE_ONE_LANE | CELL_SEVERAL;
    }
    bool is_shared = place.offset - block->shared.offset < block->shared.size;
    for (uint64_t at = size - 1; !is_shared && at < (2 * size) - 1; at += LINE_BYTES)
        gang_prefetch_next((struct gang_place){place.offset + at, place.data + at});
    char *data = place.data - skipped;
    const char *values = gang_value(gang, lane) - skipped;
    unsigned granules = LINE_WHOLE << skipped / GRANULE_BYTES & LINE_WHOLE;
    for (uint64_t at = 0, end = skipped + size; at < end; at += LINE_BYTES) {
        if (end - at < LINE_BYTES) granules &= (1U << (end - at) / GRANULE_BYTES) - 1;
        struct line_span span = {place.offset - skipped + at, granules,
                                 cell | gang_lane_bits(block, first_lane)};
        if (!gang_do_span(gang, &access, span, data + at, values + at))
            return at ? at - skipped : 0;
        granules = LINE_WHOLE;
        first_lane += lanes_per_line;
    }
    return size;
}

static uint64_t without_lowest(uint64_t lanes, uint64_t count) {
    for (; count; count--) lanes &= lanes - 1;
    return lanes;
}

SHADOW_INLINE char *do_row(struct gang gang, char *origin, uint64_t lanes, uint32_t length) {
    if (!lanes) return gang.frame->values;
    unsigned first = (unsigned)__builtin_ctzll(lanes);
    unsigned count = MAX_LANES - (unsigned)__builtin_clzll(lanes) - first;
    uint64_t lead = (uint64_t)first * gang.size;
    uint64_t size = (uint64_t)count * gang.size;
    uint64_t done = 0;
    struct gang_place place = {.data = gang.frame->values + lead};
    bool has_holes = (lanes >> first) & ((lanes >> first) + 1);
    if (!has_holes && gang_find_place(gang, (char *)((uintptr_t)origin + lead), size, &place))
        done = do_run(gang, first, place, size);
    if (done == size && (count == length || gang.use == CHECK_GANG_STORE)) return place.data - lead;
    /* The gang reads a whole row, and the memory of its idle lanes need not exist. */
    if (done && gang.use != CHECK_GANG_STORE) memcpy(gang_value(gang, first), place.data, done);
    if (done < size) do_lanes(gang, origin, without_lowest(lanes, done / gang.size));
    return gang.frame->values;
}

char *anyhip_check_load_row(struct check_thread *threads, const struct check_site *site,
                            struct check_frame *frame, const char *variable, uint64_t lanes,
                            char *origin, uint32_t length) {
    if (site->size == GRANULE_BYTES)
        return do_row((struct gang){threads, site, frame, variable, CHECK_GANG_LOAD, GRANULE_BYTES},
                      origin, lanes, length);
    return do_row((struct gang){threads, site, frame, variable, CHECK_GANG_LOAD, site->size},
                  origin, lanes, length);
}

void anyhip_check_store_row(struct check_thread *threads, const struct check_site *site,
                            struct check_frame *frame, const char *variable, uint64_t lanes,
                            char *origin) {
    if (site->size == GRANULE_BYTES)
        do_row((struct gang){threads, site, frame, variable, CHECK_GANG_STORE, GRANULE_BYTES},
               origin, lanes, 0);
    else
        do_row((struct gang){threads, site, frame, variable, CHECK_GANG_STORE, site->size}, origin,
               lanes, 0);
}

char *anyhip_check_look_at_row(struct check_thread *threads, const struct check_site *site,
                               struct check_frame *frame, const char *variable, uint64_t lanes,
                               char *origin, uint32_t length, uint32_t use) {
    if (use == CHECK_GANG_LOAD || use == CHECK_GANG_STORE) __builtin_unreachable();
    return do_row((struct gang){threads, site, frame, variable, use, site->size}, origin, lanes,
                  length);
}

/* The element is checked for the first of the lanes. */
SHADOW_INLINE char *load_one(struct gang gang, uint64_t lanes, char *address) {
    if (!lanes) return gang.frame->values;
    unsigned lane = (unsigned)__builtin_ctzll(lanes);
    uint64_t into = (uintptr_t)address % LINE_BYTES;
    struct gang_place place;
    if (into + gang.size <= LINE_BYTES && gang_find_place(gang, address, gang.size, &place)) {
        const struct line_access access = line_access_at(gang.threads, place.offset);
        struct line_span span = {place.offset - into, span_granules(into, gang.size),
                                 cell_for(gang.threads + lane, gang.site) | LINE_ONE_LANE};
        if (gang_do_span(gang, &access, span, NULL, NULL)) return place.data;
    }
    gang_do_lane(gang, lane, address, 1);
    return gang_value(gang, lane);
}

char *anyhip_check_load_one(struct check_thread *threads, const struct check_site *site,
                            struct check_frame *frame, const char *variable, uint64_t lanes,
                            char *address, uint32_t use) {
    if (use == CHECK_GANG_LOAD && site->size == GRANULE_BYTES)
        return load_one(
            (struct gang){threads, site, frame, variable, CHECK_GANG_LOAD, GRANULE_BYTES}, lanes,
            address);
    if (use == CHECK_GANG_STORE) __builtin_unreachable();
    return load_one((struct gang){threads, site, frame, variable, use, site->size}, lanes, address);
}
