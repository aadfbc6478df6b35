/* Checks accesses against shadow memory, and records them there. For each granule of four bytes,
 * the shadow holds a state (which bytes exist and are written) and the cells of recent accesses.
 * Above these stand the lines of line.h, which take the whole lines of a range where they can.
 *
 * A write that leaves the bytes as they were races with nothing by itself, as when many threads set
 * one flag. Such a write is remembered like a read, so that a write of another value is a race. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_SHADOW_H
#define ANYHIP_HAL_TOOLS_CHECK_SHADOW_H

#include "hal/tools/check/line.h"
#include "hal/tools/check/race.h"

#include <string.h>

/* What the states of a range say. */
struct shadow_summary {
    uint64_t existing; /* the bytes up to the first that does not exist */
    bool any_written, all_written;
};

struct shadow_summary shadow_summarize(uint64_t offset, uint64_t size);

/* For these, the whole range exists. */
void shadow_read(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                 uint64_t size);
/* Stores `value` at `data`, the range's bytes. Returns whether they changed, if they are all
 * that the site stores. */
bool shadow_write(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                  uint64_t size, char *data, const char *value);
/* Comes before the access itself. */
void shadow_atomic(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                   uint64_t size, bool changes);
/* A write that counts as changing every byte, whose values the checker does not see. */
void shadow_claim(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                  uint64_t size);
void shadow_unwrite(uint64_t offset, uint64_t size);
/* After a copy: bytes that were unwritten in the source are unwritten in the destination. */
void shadow_carry_unwritten(uint64_t to, uint64_t from, uint64_t size);

/* The rest is here so that the commonest accesses, to one whole granule, need no further call.
 * The granule's line is open. */

/* A warp's accesses to the parts of a granule from one site become one cell. */
SHADOW_INLINE uint64_t cell_merge(const struct check_block *block, uint64_t old, uint64_t cell) {
    if (!(old & ~cell & CELL_BYTES)) return cell;
    uint64_t lane_bits = block->lane_bits;
    if ((old ^ cell) & ~(lane_bits | CELL_SEVERAL | CELL_BYTES)) return cell;
    return cell | (old & (CELL_SEVERAL | CELL_BYTES)) |
           ((old ^ cell) & lane_bits ? CELL_SEVERAL : 0);
}

SHADOW_INLINE void granule_check(struct check_thread *thread, const struct check_site *site,
                                 uint64_t granule, uint64_t old, uint64_t cell) {
    uint64_t common = old & cell;
    if (!(common & CELL_BYTES) || (common & CELL_ATOMIC) || cell_surely_precedes(thread, old))
        return;
    race_judge(thread, site, (granule * GRANULE_BYTES) + (unsigned)__builtin_ctzll(common), old);
}

/* Keeps, as far as two cells can, readers that do not precede each other. */
SHADOW_INLINE void granule_remember_read(struct check_thread *thread, uint64_t granule,
                                         uint64_t cell) {
    const struct check_block *block = thread->block;
    uint64_t first = cell_load(&space.reads[0][granule]);
    if (cell_surely_precedes(thread, first)) {
        cell_store(&space.reads[0][granule], cell_merge(block, first, cell));
        return;
    }
    const struct job_record *job = &block->job->record;
    uint64_t second = cell_load(&space.reads[1][granule]);
    if (cell_surely_precedes(thread, second) || !job_owns(job, second))
        cell_store(&space.reads[1][granule], cell_merge(block, second, cell));
    else if (!job_owns(job, first) && race_job_precedes(thread, first))
        cell_store(&space.reads[0][granule], cell);
}

SHADOW_INLINE void granule_read(struct check_thread *thread, const struct check_site *site,
                                uint64_t granule, uint64_t cell) {
    uint64_t written = cell_load(&space.writes[granule]);
    if (!(written & CELL_AGREED)) granule_check(thread, site, granule, written, cell);
    if (written & ~cell & CELL_ATOMIC) {
        uint64_t other = cell_load(&space.reads[1][granule]);
        if (other & CELL_DISPLACED) granule_check(thread, site, granule, other, cell);
    }
    granule_remember_read(thread, granule, cell);
}

/* `old` is the cell of the last write, loaded before the bytes were compared. */
SHADOW_INLINE void granule_keep(struct check_thread *thread, uint64_t granule, uint64_t old,
                                uint64_t cell) {
    if (!(old & CELL_AGREED) && (old & cell & CELL_BYTES) && !cell_surely_precedes(thread, old))
        cell_store(&space.writes[granule], old | CELL_AGREED);
    granule_remember_read(thread, granule, cell);
}

SHADOW_INLINE void granule_change(struct check_thread *thread, const struct check_site *site,
                                  uint64_t granule, uint64_t old, uint64_t cell) {
    uint8_t bytes = cell & CELL_BYTES;
    if (bytes == STATE_WRITTEN)
        atomic_store_explicit(&space.states[granule], STATE_EXISTS | STATE_WRITTEN,
                              memory_order_release);
    else if (bytes & ~state_load(granule))
        atomic_fetch_or(&space.states[granule], bytes);
    cell_store(&space.writes[granule], cell_merge(thread->block, old, cell));
    thread->block->made_progress = true;
    granule_check(thread, site, granule, old, cell);
    for (int i = 0; i < READ_CELLS; i++)
        granule_check(thread, site, granule, cell_load(&space.reads[i][granule]), cell);
}

/* An atomic that changes the bytes. Opens the line itself. */
SHADOW_INLINE void granule_update(struct check_thread *thread, const struct check_site *site,
                                  uint64_t granule, uint64_t cell) {
    line_ensure_open(thread->block, granule * GRANULE_BYTES);
    uint64_t old = cell_load(&space.writes[granule]);
    granule_change(thread, site, granule, old, cell);
    /* A warp that reads the result plainly must find an update other than its own. */
    if ((old & (CELL_ATOMIC | CELL_AGREED)) == CELL_ATOMIC && !cell_surely_precedes(thread, old)) {
        uint64_t second = cell_load(&space.reads[1][granule]);
        if ((second & CELL_DISPLACED) || cell_surely_precedes(thread, second))
            cell_store(&space.reads[1][granule], old | CELL_DISPLACED);
    }
    /* A plain write must stay known to the atomics of other warps that follow this one. */
    if (!(old & CELL_ATOMIC) && old >= thread->block->horizon)
        granule_remember_read(thread, granule, old & ~(uint64_t)CELL_AGREED);
}

/* Writes the bytes before the cell and reads them after it, so that a worker which sees another's
 * cell also sees its value. */
SHADOW_INLINE bool granule_write(struct check_thread *thread, const struct check_site *site,
                                 uint64_t granule, uint64_t cell, char *data, const char *value,
                                 size_t size) {
    uint64_t old = cell_load(&space.writes[granule]);
    if (!(cell & CELL_BYTES & ~(uint64_t)state_load(granule)) && memcmp(data, value, size) == 0) {
        granule_keep(thread, granule, old, cell);
        return false;
    }
    memcpy(data, value, size);
    granule_change(thread, site, granule, old, cell);
    return true;
}

#endif
