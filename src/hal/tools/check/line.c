#include "hal/tools/check/line.h"

#include "hal/tools/check/race.h"

#include <sched.h>
#include <string.h>

enum { LOCKS = 256 }; /* with fewer, workers that open different lines wait for each other */

static bool precedes(const struct line_access *access, uint64_t cell) {
    return cell_surely_precedes(access->thread, cell) || race_job_precedes(access->thread, cell);
}

bool line_conflicts(const struct line_access *access, const struct line_record *record,
                    unsigned granules) {
    uint64_t cell = cell_load(&record->cell);
    if (cell & LINE_MARK) return cell >= access->thread->block->horizon;
    return (record_granules(record, cell) & granules) && !precedes(access, cell);
}

/* A record as one worker has seen it. */
struct seen_record {
    struct line_record *record;
    uint64_t cell;
    unsigned granules; /* none if it can be forgotten */
};

SHADOW_INLINE struct seen_record see(const struct line_access *access, struct line_record *record) {
    uint64_t cell = cell_load(&record->cell);
    bool counts = cell >= access->forgettable && !(cell & LINE_MARK);
    return (struct seen_record){record, cell, counts ? record_granules(record, cell) : 0};
}

/* The newer access takes the older one's place in these granules. */
static void supersede(struct seen_record *seen, unsigned granules) {
    if (!(seen->granules & granules)) return;
    seen->granules &= ~granules;
    uint64_t detail = cell_load(&seen->record->detail);
    cell_store(&seen->record->detail, detail & ~(uint64_t)granules);
}

SHADOW_INLINE bool is_same_moment(const struct check_block *block, uint64_t one, uint64_t other) {
    return (one ^ other) <= (block->lane_bits | ((UINT64_C(1) << block->thread_shift) - 1));
}

SHADOW_INLINE bool is_same_site(const struct check_block *block, uint64_t one, uint64_t other) {
    uint64_t site_bits = (UINT64_C(1) << block->thread_shift) - (1 << CELL_SITE_SHIFT);
    return !((one ^ other) & site_bits);
}

/* By one warp, at one site and tick. */
static bool can_join(const struct check_block *block, const struct seen_record *seen,
                     uint64_t cell) {
    return seen->granules && is_same_moment(block, seen->cell, cell) &&
           is_same_site(block, seen->cell, cell);
}

static void join(const struct check_block *block, const struct seen_record *seen, uint64_t cell,
                 unsigned granules) {
    if (seen->cell != cell && (seen->granules & ~granules)) cell |= CELL_SEVERAL;
    record_set(block, seen->record, cell, granules | seen->granules);
}

/* As the cells of a granule do, the two records keep readers that do not precede each other. */
static bool replace_reader(const struct check_block *block, const struct seen_record seen[2],
                           uint64_t cell, unsigned granules) {
    const struct job_record *job = &block->job->record;
    if (job_owns(job, seen[1].cell) && !(granules & ~(seen[0].granules & seen[1].granules)))
        return true;
    for (int i = 1; i >= 0; i--) {
        bool is_spare = job_owns(job, seen[i].cell) ? !(seen[i].granules & ~seen[!i].granules) &&
                                                          job_owns(job, seen[!i].cell)
                                                    : i == 1;
        if (!is_spare || (seen[i].granules & ~granules)) continue;
        record_set(block, seen[i].record, cell, granules);
        return true;
    }
    return false;
}

bool line_remember_read(const struct line_access *access, struct shadow_line *line, uint64_t cell,
                        unsigned granules, bool is_write) {
    const struct check_block *block = access->thread->block;
    struct seen_record seen[] = {see(access, &line->reads[0]), see(access, &line->reads[1])};
    for (int i = 0; i < 2; i++) {
        if (!seen[i].granules) continue;
        if (is_same_moment(block, seen[i].cell, cell)) {
            bool is_within = !(granules & ~seen[i].granules) && granules != seen[i].granules;
            if (is_within && !is_write) return true;
            if (!is_same_site(block, seen[i].cell, cell)) {
                supersede(&seen[i], granules);
                continue;
            }
            if (seen[!i].granules & granules && precedes(access, seen[!i].cell))
                supersede(&seen[!i], granules);
            join(block, &seen[i], cell, granules);
            return true;
        }
        if (cell_surely_precedes(access->thread, seen[i].cell) ||
            (!job_owns(&block->job->record, seen[i].cell) && precedes(access, seen[i].cell)))
            supersede(&seen[i], granules);
    }
    if (seen[0].granules && seen[1].granules) return replace_reader(block, seen, cell, granules);
    record_set(block, seen[seen[0].granules != 0].record, cell, granules);
    return true;
}

struct line_record *line_find_place(const struct line_access *access, struct shadow_line *line,
                                    uint64_t cell, unsigned granules) {
    struct line_record *place = NULL;
    for (int i = 1; i >= 0; i--) {
        struct seen_record seen = see(access, &line->writes[i]);
        if (can_join(access->thread->block, &seen, cell)) return seen.record;
        bool is_needed_mark = (seen.cell & LINE_MARK) && seen.cell >= access->forgettable;
        if (!is_needed_mark && !(seen.granules & ~granules)) place = seen.record;
    }
    return place;
}

void line_merge_change(const struct line_access *access, struct shadow_line *line,
                       struct line_record *place, uint64_t cell, unsigned granules) {
    const struct check_block *block = access->thread->block;
    struct seen_record other = see(access, &line->writes[place == &line->writes[0]]);
    struct seen_record own = see(access, place);
    supersede(&other, granules);
    if (can_join(block, &own, cell))
        join(block, &own, cell, granules);
    else
        record_set(block, place, cell, granules);
}

static void spread(struct line_record *record, uint64_t forgettable, _Atomic uint64_t *cells) {
    uint64_t cell = cell_load(&record->cell);
    if (!cell || (cell & LINE_MARK)) return;
    uint64_t detail = cell_load(&record->detail);
    unsigned granules = cell < forgettable ? 0 : record_granules(record, cell);
    unsigned shift = detail >> LANE_FIELD_SHIFT & UINT8_MAX;
    uint64_t lane_bits = (detail >> LANE_FIELD_MASK_SHIFT & UINT8_MAX) << shift;
    for (; granules; granules &= granules - 1) {
        unsigned granule = (unsigned)__builtin_ctz(granules);
        uint64_t later = cell & CELL_SEVERAL ? 0 : granule >> (cell & LINE_SHIFT_BITS);
        if (cell & LINE_FALLING) later = -later;
        cell_store(&cells[granule],
                   (cell & ~lane_bits) | ((cell + (later << shift)) & lane_bits) | CELL_BYTES);
    }
    cell_store(&record->cell, 0);
}

static void spread_all(uint64_t offset, uint64_t forgettable, uint64_t mark) {
    struct shadow_line *line = line_at(offset);
    uint64_t first = offset / LINE_BYTES * LINE_GRANULES;
    /* The host has no cells of its own, and marks those of the records. */
    for (int i = 0; i < 2; i++) {
        uint64_t written = cell_load(&line->writes[i].cell);
        uint64_t read = cell_load(&line->reads[i].cell);
        if (written > mark) mark = written;
        if (read > mark) mark = read;
        spread(&line->writes[i], forgettable, space.writes + first);
        spread(&line->reads[i], forgettable, space.reads[i] + first);
    }
    if (mark)
        cell_store(&line->writes[1].cell, (mark >> CELL_SITE_SHIFT << CELL_SITE_SHIFT) | LINE_MARK);
}

/* A block clears only the lines of its shared memory, so the granules may hold another's cells. */
static void open_shared(const struct check_block *block, uint64_t offset) {
    struct shadow_line *line = line_at(offset);
    if (!(cell_load(&line->writes[1].cell) & LINE_MARK)) {
        uint64_t first = offset / LINE_BYTES * LINE_GRANULES;
        memset((void *)(space.writes + first), 0, LINE_GRANULES * sizeof *space.writes);
        for (int i = 0; i < READ_CELLS; i++)
            memset((void *)(space.reads[i] + first), 0, LINE_GRANULES * sizeof *space.writes);
    }
    spread_all(offset, block->base + block->settled, 0);
    cell_store(&line->writes[1].cell, block->shared_mark);
}

void line_open(const struct check_block *block, uint64_t offset) {
    if (block && offset - block->shared.offset < block->shared.size) {
        open_shared(block, offset);
        return;
    }
    /* Else one worker could use the granules while another is still writing old cells to them. */
    static atomic_bool locks[LOCKS];
    atomic_bool *lock = &locks[offset / LINE_BYTES % LOCKS];
    while (atomic_exchange_explicit(lock, true, memory_order_acquire)) sched_yield();
    spread_all(offset, block ? block->forgettable : 0, block ? block->mark : 0);
    atomic_store_explicit(lock, false, memory_order_release);
}
