#include "hal/tools/check/shadow.h"

#include "hal/tools/check/span.h"

/* The part of a range that lies in one granule. */
struct piece {
    uint64_t granule;
    uint64_t start; /* within the range */
    unsigned size;
    uint8_t bytes; /* as in a cell */
};

SHADOW_INLINE struct piece piece_at(uint64_t offset, uint64_t size, uint64_t start) {
    unsigned skipped = (offset + start) % GRANULE_BYTES;
    unsigned room = GRANULE_BYTES - skipped;
    unsigned taken = size - start < room ? (unsigned)(size - start) : room;
    return (struct piece){(offset + start) / GRANULE_BYTES, start, taken,
                          (uint8_t)(((1U << taken) - 1) << skipped)};
}

#define FOR_EACH_PIECE(piece, offset, length)                                                      \
    for (struct piece piece = piece_at(offset, length, 0); (piece).size;                           \
         (piece) = piece_at(offset, length, (piece).start + (piece).size))

SHADOW_INLINE bool starts_whole_line(uint64_t offset, uint64_t size, uint64_t start) {
    return (offset + start) % LINE_BYTES == 0 && size - start >= LINE_BYTES;
}

/* The end of the part of a range that lies in the same line as `start`. */
SHADOW_INLINE uint64_t end_in_line(uint64_t offset, uint64_t size, uint64_t start) {
    uint64_t end = start + LINE_BYTES - ((offset + start) % LINE_BYTES);
    return end < size ? end : size;
}

#define FOR_EACH_LINE(start, offset, size)                                                         \
    for (uint64_t start = 0; (start) < (size); (start) = end_in_line(offset, size, start))

/* The pieces in the line at `from`, which is opened. */
#define FOR_EACH_OPEN_PIECE(piece, thread, offset, length, from)                                   \
    line_ensure_open((thread)->block, (offset) + (from));                                          \
    for (struct piece piece = piece_at(offset, end_in_line(offset, length, from), from);           \
         (piece).size; (piece) = piece_at(offset, end_in_line(offset, length, from),               \
                                          (piece).start + (piece).size))

struct shadow_summary shadow_summarize(uint64_t offset, uint64_t size) {
    struct shadow_summary summary = {.existing = size, .all_written = true};
    for (uint64_t start = 0; start < size;) {
        struct line_span line = {.offset = offset + start, .granules = LINE_WHOLE};
        if (starts_whole_line(offset, size, start)) {
            if (!span_lacking(line, STATE_WHOLE)) {
                summary.any_written = true;
                start += LINE_BYTES;
                continue;
            }
            if (span_is_blank(line)) {
                summary.all_written = false;
                start += LINE_BYTES;
                continue;
            }
        }
        struct piece piece = piece_at(offset, size, start);
        unsigned state = state_load(piece.granule);
        unsigned missing = piece.bytes & ~(state >> GRANULE_BYTES);
        if (missing) {
            summary.existing =
                (piece.granule * GRANULE_BYTES) + (unsigned)__builtin_ctz(missing) - offset;
            break;
        }
        summary.any_written |= (state & piece.bytes) != 0;
        summary.all_written &= (state & piece.bytes) == piece.bytes;
        start += piece.size;
    }
    return summary;
}

void shadow_read(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                 uint64_t size) {
    uint64_t cell = cell_for(thread, site);
    struct line_access access = line_access_at(thread, offset);
    FOR_EACH_LINE(start, offset, size) {
        if (starts_whole_line(offset, size, start) &&
            line_read(&access, line_at(offset + start), cell | LINE_ONE_LANE, LINE_WHOLE, false))
            continue;
        FOR_EACH_OPEN_PIECE(piece, thread, offset, size, start) {
            granule_read(thread, site, piece.granule, cell | piece.bytes);
        }
    }
}

bool shadow_write(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                  uint64_t size, char *data, const char *value) {
    uint64_t cell = cell_for(thread, site);
    struct line_access access = line_access_at(thread, offset);
    bool changed = false;
    FOR_EACH_LINE(start, offset, size) {
        struct line_span line = {offset + start, LINE_WHOLE, cell | LINE_ONE_LANE};
        /* A store of a single value must learn whether it has changed anything. */
        if (starts_whole_line(offset, size, start) && size != site->size &&
            span_write(&access, line, data + start, value + start))
            continue;
        FOR_EACH_OPEN_PIECE(piece, thread, offset, size, start) {
            char *to = data + piece.start;
            const char *from = value + piece.start;
            if (piece.size == GRANULE_BYTES) /* a constant size spares calls to the C library */
                changed |= granule_write(thread, site, piece.granule, cell | CELL_BYTES, to, from,
                                         GRANULE_BYTES);
            else
                changed |= granule_write(thread, site, piece.granule, cell | piece.bytes, to, from,
                                         piece.size);
        }
    }
    return changed;
}

void shadow_atomic(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                   uint64_t size, bool changes) {
    /* Whether atomics of a block's scope may overlap is for race.c to say. */
    uint64_t cell = cell_for(thread, site) | (site->flags & CHECK_BLOCK_SCOPE ? 0 : CELL_ATOMIC);
    FOR_EACH_PIECE(piece, offset, size) {
        if (changes) {
            granule_update(thread, site, piece.granule, cell | piece.bytes);
            continue;
        }
        line_ensure_open(thread->block, piece.granule * GRANULE_BYTES);
        if (site->action == CHECK_WRITE)
            granule_keep(thread, piece.granule, cell_load(&space.writes[piece.granule]),
                         cell | piece.bytes);
        else
            granule_read(thread, site, piece.granule, cell | piece.bytes);
    }
}

void shadow_claim(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                  uint64_t size) {
    uint64_t cell = cell_for(thread, site);
    struct line_access access = line_access_at(thread, offset);
    FOR_EACH_LINE(start, offset, size) {
        struct line_span line = {offset + start, LINE_WHOLE, cell | LINE_ONE_LANE};
        if (starts_whole_line(offset, size, start) && span_write(&access, line, NULL, NULL))
            continue;
        FOR_EACH_OPEN_PIECE(piece, thread, offset, size, start) {
            granule_change(thread, site, piece.granule, cell_load(&space.writes[piece.granule]),
                           cell | piece.bytes);
        }
    }
}

void shadow_unwrite(uint64_t offset, uint64_t size) {
    FOR_EACH_PIECE(piece, offset, size) {
        atomic_fetch_and(&space.states[piece.granule], (uint8_t)~piece.bytes);
    }
}

void shadow_carry_unwritten(uint64_t to, uint64_t from, uint64_t size) {
    FOR_EACH_PIECE(piece, to, size) {
        unsigned unwritten = 0;
        for (uint64_t i = piece.start; i < piece.start + piece.size; i++)
            if (!(state_load((from + i) / GRANULE_BYTES) >> (from + i) % GRANULE_BYTES & 1))
                unwritten |= 1U << (to + i) % GRANULE_BYTES;
        if (unwritten) atomic_fetch_and(&space.states[piece.granule], (uint8_t)~unwritten);
    }
}
