/* The coarse level of the shadow. For each line of 64 bytes, up to four records each stand for the
 * cells of several granules, so that a warp's access to a whole line costs one test and one store.
 *
 *     32 lanes read a[t]      two lines get the record {cell of the first lane, all 16 granules}
 *
 * A line takes an access only if that is certainly no race and the records can hold it. Any other
 * access opens the line: the records become cells of granules, and a mark takes their place. Later
 * accesses go to the granules too, until they follow all that lies under the mark. So the records
 * are always newer than the granules' cells, and only the granules' code reports. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_LINE_H
#define ANYHIP_HAL_TOOLS_CHECK_LINE_H

#include "hal/tools/check/cell.h"

enum {
    LINE_WHOLE = (1 << LINE_GRANULES) - 1, /* a bit for each granule */
    /* In a record's cell, in place of CELL_BYTES: the lane that accessed granule g is the cell's
     * plus g >> these bits, or with LINE_FALLING minus. */
    LINE_SHIFT_BITS = 7,
    LINE_ONE_LANE = 4,
    LINE_FALLING = 8,
};

/* An access by lanes of one warp, to any number of lines. */
struct line_access {
    struct check_thread *thread; /* any of the lanes */
    uint64_t forgettable;        /* a lower cell precedes all that can still access the memory */
};

/* Comes before any use of the cells of the line's granules. A null block is the host. */
void line_open(const struct check_block *block, uint64_t offset);

/* The rare halves of the functions below. */

bool line_conflicts(const struct line_access *access, const struct line_record *record,
                    unsigned granules);
bool line_remember_read(const struct line_access *access, struct shadow_line *line, uint64_t cell,
                        unsigned granules, bool is_write);
struct line_record *line_find_place(const struct line_access *access, struct shadow_line *line,
                                    uint64_t cell, unsigned granules);
void line_merge_change(const struct line_access *access, struct shadow_line *line,
                       struct line_record *place, uint64_t cell, unsigned granules);

SHADOW_INLINE struct shadow_line *line_at(uint64_t offset) {
    return &space.lines[offset / LINE_BYTES];
}

SHADOW_INLINE struct line_access line_access_at(struct check_thread *thread, uint64_t offset) {
    const struct check_block *block = thread->block;
    bool is_shared = offset - block->shared.offset < block->shared.size;
    return (struct line_access){thread,
                                is_shared ? block->base + block->settled : block->forgettable};
}

SHADOW_INLINE void line_ensure_open(const struct check_block *block, uint64_t offset) {
    uint64_t mark = cell_load(&line_at(offset)->writes[1].cell);
    if (mark != block->mark && mark != block->shared_mark) line_open(block, offset);
}

/* Workers update a record's two words without a lock. The second holds a hash of the first, so a
 * torn record reads as empty, which can hide a race but never invents one. */
SHADOW_INLINE uint64_t record_seal(uint64_t cell) {
    return cell * UINT64_C(0x9e3779b97f4a7c15) >> 32 << 32;
}

SHADOW_INLINE unsigned record_granules(const struct line_record *record, uint64_t cell) {
    uint64_t detail = cell_load(&record->detail);
    return (detail ^ record_seal(cell)) >> 32 ? 0 : detail & LINE_WHOLE;
}

SHADOW_INLINE void record_set(const struct check_block *block, struct line_record *record,
                              uint64_t cell, unsigned granules) {
    cell_store(&record->detail, record_seal(cell) | block->lane_field | granules);
    cell_store(&record->cell, cell);
}

SHADOW_INLINE bool record_passes(const struct line_access *access, const struct line_record *record,
                                 unsigned granules) {
    uint64_t cell = cell_load(&record->cell);
    return cell < access->forgettable ||
           (!(cell & LINE_MARK) && cell_surely_precedes(access->thread, cell)) ||
           !line_conflicts(access, record, granules);
}

/* Returns false if the line cannot take the read, or the write that changes nothing. */
SHADOW_INLINE bool line_read(const struct line_access *access, struct shadow_line *line,
                             uint64_t cell, unsigned granules, bool is_write) {
    if (!record_passes(access, &line->writes[0], granules) ||
        !record_passes(access, &line->writes[1], granules))
        return false;
    struct line_record *first = &line->reads[0];
    uint64_t old = cell_load(&first->cell);
    if (old == cell)
        granules |= record_granules(first, old);
    else if (old >= access->forgettable)
        return line_remember_read(access, line, cell, granules, is_write);
    record_set(access->thread->block, first, cell, granules);
    return true;
}

/* The place for the record of a change; null if the line cannot take the change. */
SHADOW_INLINE struct line_record *line_prepare_change(const struct line_access *access,
                                                      struct shadow_line *line, uint64_t cell,
                                                      unsigned granules) {
    if (!record_passes(access, &line->writes[0], granules) ||
        !record_passes(access, &line->writes[1], granules) ||
        !record_passes(access, &line->reads[0], granules) ||
        !record_passes(access, &line->reads[1], granules))
        return NULL;
    if (granules == LINE_WHOLE || (cell_load(&line->writes[0].cell) < access->forgettable &&
                                   cell_load(&line->writes[1].cell) < access->forgettable))
        return &line->writes[0];
    return line_find_place(access, line, cell, granules);
}

/* After the bytes have been stored. */
SHADOW_INLINE void line_change(const struct line_access *access, struct shadow_line *line,
                               struct line_record *place, uint64_t cell, unsigned granules) {
    if (cell_load(&line->writes[1].cell) < access->forgettable && place == &line->writes[0] &&
        (granules == LINE_WHOLE || cell_load(&place->cell) < access->forgettable))
        record_set(access->thread->block, place, cell, granules);
    else
        line_merge_change(access, line, place, cell, granules);
    access->thread->block->made_progress = true;
}

#endif
