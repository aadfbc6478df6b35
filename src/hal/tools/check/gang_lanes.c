/* The hooks for a gang whose lanes have addresses of their own. */
#include "hal/tools/check/gang.h"
#include "hal/tools/check/publication.h"

/* The next lanes that use one line. */
struct line_group {
    uint64_t lanes;
    struct line_span span;
};

SHADOW_INLINE void copy_element(char *to, const char *from, uint32_t size) {
    for (uint32_t at = 0; at < size; at += GRANULE_BYTES) memcpy(to + at, from + at, GRANULE_BYTES);
}

SHADOW_INLINE uint64_t into_line(const char *address) { return (uintptr_t)address % LINE_BYTES; }

SHADOW_INLINE bool shares_line(struct gang gang, const char *first, const char *other) {
    return ((uintptr_t)first ^ (uintptr_t)other) < LINE_BYTES &&
           into_line(other) + gang.size <= LINE_BYTES && (uintptr_t)other % GRANULE_BYTES == 0 &&
           gang_fits(gang, other, gang.size);
}

/* The low bits and lane bits of a record's cell that tell each granule's lane, if the lanes are
 * `step` bytes apart. */
static uint64_t lane_pattern(struct gang gang, unsigned lane, uint64_t into, int64_t step) {
    const struct check_block *block = gang.threads->block;
    uint64_t distance = step < 0 ? -(uint64_t)step : (uint64_t)step;
    if (step == 0) return gang_lane_bits(block, lane) | LINE_ONE_LANE;
    if ((distance & (distance - 1)) || (into & (distance - 1)) + gang.size > distance)
        return gang_lane_bits(block, lane) | LINE_ONE_LANE | CELL_SEVERAL;
    unsigned bits = (unsigned)__builtin_ctzll(distance);
    uint64_t shift = bits - (unsigned)__builtin_ctz(GRANULE_BYTES);
    return step < 0 ? gang_lane_bits(block, lane + (into >> bits)) | shift | LINE_FALLING
                    : gang_lane_bits(block, lane - (into >> bits)) | shift;
}

/* Adds those of the later lanes that directly follow in the same line. */
SHADOW_INLINE void extend(struct gang gang, struct line_group *group, unsigned lane,
                          uint64_t later) {
    char *const *addresses = gang.frame->addresses;
    const char *first = addresses[lane];
    int64_t step = 0;
    for (; later && shares_line(gang, first, addresses[__builtin_ctzll(later)]);
         later &= later - 1) {
        unsigned other = (unsigned)__builtin_ctzll(later);
        int64_t apart = addresses[other] - first;
        if (other == lane + 1) step = apart;
        if (apart != step * (other - lane)) step = LINE_BYTES - 1; /* no pattern */
        group->lanes |= later & -later;
        group->span.granules |= span_granules(into_line(addresses[other]), gang.size);
    }
    group->span.cell =
        cell_for(gang.threads, gang.site) | lane_pattern(gang, lane, into_line(first), step);
}

/* Returns false if the lanes must go one by one. `data` is the line's. */
SHADOW_INLINE bool do_group(struct gang gang, struct line_group group, char *data) {
    char *const *addresses = gang.frame->addresses;
    bool stores = gang.use == CHECK_GANG_STORE;
    char values[LINE_BYTES];
    for (uint64_t rest = stores ? group.lanes : 0; rest; rest &= rest - 1) {
        unsigned lane = (unsigned)__builtin_ctzll(rest);
        copy_element(values + into_line(addresses[lane]), gang_value(gang, lane), gang.size);
    }
    const struct line_access access = line_access_at(gang.threads, group.span.offset);
    if (!gang_do_span(gang, &access, group.span, data, values)) return false;
    for (uint64_t rest = stores ? 0 : group.lanes; rest; rest &= rest - 1) {
        unsigned lane = (unsigned)__builtin_ctzll(rest);
        copy_element(gang_value(gang, lane), data + into_line(addresses[lane]), gang.size);
    }
    return true;
}

SHADOW_INLINE void do_scattered(struct gang gang, uint64_t lanes) {
    char *const *addresses = gang.frame->addresses;
    while (lanes) {
        unsigned lane = (unsigned)__builtin_ctzll(lanes);
        uint64_t later = lanes & (lanes - 1);
        uint64_t into = into_line(addresses[lane]);
        struct line_group group = {.lanes = lanes & -lanes};
        struct gang_place place;
        bool done = into + gang.size <= LINE_BYTES &&
                    gang_find_place(gang, addresses[lane], gang.size, &place);
        if (done) {
            gang_prefetch_next(place);
            group.span =
                (struct line_span){place.offset - into, span_granules(into, gang.size),
                                   cell_for(gang.threads + lane, gang.site) | LINE_ONE_LANE};
            if (later && shares_line(gang, addresses[lane], addresses[__builtin_ctzll(later)]))
                extend(gang, &group, lane, later);
            done = do_group(gang, group, place.data - into);
        }
        lanes &= ~group.lanes;
        for (uint64_t rest = done ? 0 : group.lanes; rest; rest &= rest - 1)
            gang_do_lane(gang, (unsigned)__builtin_ctzll(rest), addresses[__builtin_ctzll(rest)],
                         1);
    }
}

SHADOW_INLINE bool is_whole(uint64_t offset, uint32_t size) {
    for (uint32_t at = 0; at < size; at += GRANULE_BYTES)
        if (state_load((offset + at) / GRANULE_BYTES) != STATE_WHOLE) return false;
    return true;
}

SHADOW_INLINE bool is_written_shared(struct gang gang, struct window shared, const char *address) {
    return gang_fits(gang, address, gang.size) &&
           ((uintptr_t)address | gang.size) % GRANULE_BYTES == 0 &&
           is_whole(shared.offset + (uint64_t)(address - shared.start), gang.size);
}

/* Needs no record, so lanes gain nothing from sharing a line. */
SHADOW_INLINE void load_uncontested(struct gang gang, uint64_t lanes) {
    const struct window shared = gang.threads->block->shared;
    for (; lanes; lanes &= lanes - 1) {
        unsigned lane = (unsigned)__builtin_ctzll(lanes);
        char *address = gang.frame->addresses[lane];
        if (is_written_shared(gang, shared, address))
            copy_element(gang_value(gang, lane), address, gang.size);
        else
            gang_do_lane(gang, lane, address, 1);
    }
}

static bool any_overlap(uint64_t lanes, char *const *addresses, uint32_t size) {
    uintptr_t seen[MAX_LANES];
    unsigned count = 0;
    uintptr_t lowest = UINTPTR_MAX;
    uintptr_t highest_end = 0;
    for (; lanes; lanes &= lanes - 1) {
        uintptr_t start = (uintptr_t)addresses[__builtin_ctzll(lanes)];
        for (unsigned i = 0; start < highest_end && start + size > lowest && i < count; i++)
            if (seen[i] - start + size - 1 < (2 * size) - 1) return true;
        if (start < lowest) lowest = start;
        if (start + size > highest_end) highest_end = start + size;
        seen[count++] = start;
    }
    return false;
}

/* Each branch gets a copy of the code, for a constant use or size. */
void anyhip_check_lanes(struct check_thread *threads, const struct check_site *site,
                        struct check_frame *frame, const char *variable, uint64_t lanes,
                        uint32_t use) {
    const struct gang gang = {threads, site, frame, variable, use, site->size};
    const struct gang of_words = {threads, site, frame, variable, use, GRANULE_BYTES};
    if (use == CHECK_GANG_LOAD && site->size == GRANULE_BYTES) {
        do_scattered(of_words, lanes);
    } else if (use == CHECK_GANG_UNCONTESTED && site->size == GRANULE_BYTES) {
        load_uncontested(of_words, lanes);
    } else if (use == CHECK_GANG_UNCONTESTED) {
        load_uncontested(gang, lanes);
    } else if (use == CHECK_GANG_STORE && any_overlap(lanes, frame->addresses, site->size)) {
        for (uint64_t rest = lanes; rest; rest &= rest - 1) {
            unsigned lane = (unsigned)__builtin_ctzll(rest);
            gang_do_lane(gang, lane, frame->addresses[lane], lanes);
        }
    } else {
        do_scattered(gang, lanes);
    }
}

/* ---- Atomics */

static uint64_t operand_of(const struct check_frame *frame, unsigned lane) {
    uint64_t operand = 0;
    memcpy(&operand, frame->values + (lane * sizeof operand), sizeof operand);
    return operand;
}

/* The lanes that add something to written memory of the kind given, and their signals. */
SHADOW_INLINE uint64_t find_plain_updates(struct gang gang, uint64_t lanes, bool in_shared,
                                          struct gang_place *places, uint64_t *signals) {
    uint64_t plain = 0;
    for (; lanes; lanes &= lanes - 1) {
        unsigned lane = (unsigned)__builtin_ctzll(lanes);
        char *address = gang.frame->addresses[lane];
        if (!operand_of(gang.frame, lane) ||
            !gang_find_place(gang, address, gang.size, &places[lane]) ||
            places[lane].offset >= SPACE_HOST_START || !is_whole(places[lane].offset, gang.size) ||
            window_holds(&gang.threads->block->shared, address) != in_shared)
            continue;
        plain |= lanes & -lanes;
        *signals |= signal_prepare(gang.threads->warp, address, gang.size);
    }
    return plain;
}

/* Gives the lanes that are left to check. */
SHADOW_INLINE uint64_t pass_uncontested(struct gang gang, uint64_t lanes) {
    const struct window shared = gang.threads->block->shared;
    gang.threads->block->made_progress = true;
    uint64_t left = 0;
    for (; lanes; lanes &= lanes - 1)
        if (!is_written_shared(gang, shared, gang.frame->addresses[__builtin_ctzll(lanes)]))
            left |= lanes & -lanes;
    return left;
}

SHADOW_INLINE void add_in_lanes(struct gang gang, uint64_t lanes) {
    if (gang.site->flags & CHECK_UNCONTESTED) lanes = pass_uncontested(gang, lanes);
    if (!lanes) return;
    char **addresses = gang.frame->addresses;
    bool in_shared = window_holds(&gang.threads->block->shared, addresses[__builtin_ctzll(lanes)]);
    struct gang_place places[MAX_LANES];
    uint64_t signals = 0;
    uint64_t plain = find_plain_updates(gang, lanes, in_shared, places, &signals);
    if (plain) signal_publish(gang.threads, signals, in_shared);
    for (; lanes; lanes &= lanes - 1) {
        unsigned lane = (unsigned)__builtin_ctzll(lanes);
        struct check_thread *thread = gang.threads + lane;
        if (!(plain >> lane & 1)) {
            addresses[lane] = anyhip_check_atomic(thread, gang.site,
                                                  gang_lane_address(gang, lane, addresses[lane]),
                                                  operand_of(gang.frame, lane));
            continue;
        }
        for (uint32_t at = 0; at < gang.size; at += GRANULE_BYTES)
            granule_update(thread, gang.site, (places[lane].offset + at) / GRANULE_BYTES,
                           cell_for(thread, gang.site) | CELL_ATOMIC | CELL_BYTES);
        addresses[lane] = places[lane].data;
    }
}

void anyhip_check_add_lanes(struct check_thread *threads, const struct check_site *site,
                            struct check_frame *frame, const char *variable, uint64_t lanes) {
    if (site->size == GRANULE_BYTES)
        add_in_lanes((struct gang){threads, site, frame, variable, CHECK_GANG_ADD, GRANULE_BYTES},
                     lanes);
    else
        add_in_lanes((struct gang){threads, site, frame, variable, CHECK_GANG_ADD, site->size},
                     lanes);
}
