/* What the hooks for a gang's accesses share.
 *
 * Lanes whose access is valid and fits the records of line.h are done together, a line at a time.
 * All others go one by one through the hooks of a single thread, which alone report. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_GANG_H
#define ANYHIP_HAL_TOOLS_CHECK_GANG_H

#include "hal/tools/check/guard.h"
#include "hal/tools/check/locate.h"
#include "hal/tools/check/span.h"

/* Passed by value, so that the compiler keeps it in registers and sees that `use` is constant. */
struct gang {
    struct check_thread *threads; /* of the warp */
    const struct check_site *site;
    struct check_frame *frame;
    const char *variable;
    enum check_gang_use use;
    uint32_t size; /* the site's */
};

/* Where valid memory lies. */
struct gang_place {
    uint64_t offset;
    char *data;
};

/* Gives an address that the hooks of a single thread accept, after any report on the variable. */
char *gang_confine(struct check_thread *thread, const struct check_site *site, const char *variable,
                   char *address);
/* `together` are the lanes whose stores must be compared with this one. */
void gang_do_thread(struct check_thread *thread, const struct check_site *site,
                    enum check_gang_use use, char *address, char *value, uint64_t together);

SHADOW_INLINE char *gang_value(struct gang gang, unsigned lane) {
    return gang.frame->values + ((size_t)lane * gang.size);
}

SHADOW_INLINE uint64_t gang_variable_bytes(struct gang gang) {
    uint64_t bytes = gang.site->variable_bytes;
    return bytes == CHECK_DYNAMIC_BYTES ? gang.threads->dynamic_shared_bytes : bytes;
}

/* Whether the bytes are aligned, and lie within the variable if there is one. */
SHADOW_INLINE bool gang_fits(struct gang gang, const char *address, uint64_t size) {
    uint64_t inside = (uintptr_t)address - (uintptr_t)gang.variable;
    if (inside & (gang.site->alignment - 1)) return false;
    return !gang.variable ||
           (inside < gang_variable_bytes(gang) && size <= gang_variable_bytes(gang) - inside);
}

SHADOW_INLINE char *gang_lane_address(struct gang gang, unsigned lane, char *address) {
    return !gang.variable || gang_fits(gang, address, gang.size)
               ? address
               : gang_confine(gang.threads + lane, gang.site, gang.variable, address);
}

SHADOW_INLINE void gang_do_lane(struct gang gang, unsigned lane, char *address, uint64_t together) {
    gang_do_thread(gang.threads + lane, gang.site, gang.use, gang_lane_address(gang, lane, address),
                   gang_value(gang, lane), together);
}

/* Tiles and rows are mostly followed by their neighbours, too late for the CPU to see a pattern. */
SHADOW_INLINE void gang_prefetch_next(struct gang_place place) {
    __builtin_prefetch(line_at(place.offset + LINE_BYTES), 1);
    __builtin_prefetch(place.data + LINE_BYTES);
}

/* False for anything but whole granules that the shadow follows. */
SHADOW_INLINE bool gang_find_place(struct gang gang, char *address, uint64_t size,
                                   struct gang_place *place) {
    const struct check_block *block = gang.threads->block;
    if (!gang_fits(gang, address, size) || ((uintptr_t)address | size) % GRANULE_BYTES)
        return false;
    if (!locate_quickly(block, address, &place->offset, &place->data)) {
        if (!window_holds(&block->variables, address)) return false;
        place->offset = block->variables.offset + (uint64_t)(address - block->variables.start);
    }
    return locate_is_reachable(block, place->offset);
}

SHADOW_INLINE uint64_t gang_lane_bits(const struct check_block *block, uint64_t lane) {
    return lane << block->thread_shift & block->lane_bits;
}

/* `data` and `values` stand for the start of the line. */
SHADOW_INLINE bool gang_do_span(struct gang gang, const struct line_access *access,
                                struct line_span span, char *data, const char *values) {
    if (gang.use == CHECK_GANG_PROBE) return !span_lacking(span, STATE_EXISTS);
    if (gang.use == CHECK_GANG_NEED || gang.use == CHECK_GANG_UNCONTESTED)
        return !span_lacking(span, STATE_WHOLE);
    bool stores = gang.use == CHECK_GANG_STORE;
    /* The host may have written what seems unwritten, which only `locate` finds out. */
    if (stores && (gang.threads->warp->copying ||
                   (span.offset >= SPACE_HOST_START && span_lacking(span, STATE_WHOLE))))
        return false;
    if (stores && (gang.site->flags & CHECK_UNCONTESTED)) {
        gang.threads->block->made_progress = true;
        return span_write_unrecorded(span, data, values);
    }
    bool done = stores ? span_write(access, span, data, values) : span_read(access, span);
    if (done && span.offset >= SPACE_HOST_START)
        guard_note(gang.threads->block->job, span.offset, 1, stores);
    return done;
}

#endif
