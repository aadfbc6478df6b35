#include "hal/tools/check/shadow.h"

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

struct shadow_summary shadow_summarize(uint64_t offset, uint64_t size) {
    struct shadow_summary summary = {.existing = size, .all_written = true};
    FOR_EACH_PIECE(piece, offset, size) {
        unsigned state = state_load(piece.granule);
        unsigned missing = piece.bytes & ~(state >> GRANULE_BYTES);
        if (missing) {
            summary.existing =
                (piece.granule * GRANULE_BYTES) + (unsigned)__builtin_ctz(missing) - offset;
            break;
        }
        summary.any_written |= (state & piece.bytes) != 0;
        summary.all_written &= (state & piece.bytes) == piece.bytes;
    }
    return summary;
}

void shadow_read(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                 uint64_t size) {
    uint64_t cell = cell_for(thread, site);
    FOR_EACH_PIECE(piece, offset, size) {
        granule_read(thread, site, piece.granule, cell | piece.bytes);
    }
}

bool shadow_write(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                  uint64_t size, char *data, const char *value) {
    uint64_t cell = cell_for(thread, site);
    bool changed = false;
    FOR_EACH_PIECE(piece, offset, size) {
        char *to = data + piece.start;
        const char *from = value + piece.start;
        if (piece.size == GRANULE_BYTES) /* a constant size spares calls to the C library */
            changed |= granule_write(thread, site, piece.granule, cell | CELL_BYTES, to, from,
                                     GRANULE_BYTES);
        else
            changed |= granule_write(thread, site, piece.granule, cell | piece.bytes, to, from,
                                     piece.size);
    }
    return changed;
}

void shadow_atomic(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                   uint64_t size, bool changes) {
    /* Whether atomics of a block's scope may overlap is for race.c to say. */
    uint64_t cell = cell_for(thread, site) | (site->flags & CHECK_BLOCK_SCOPE ? 0 : CELL_ATOMIC);
    FOR_EACH_PIECE(piece, offset, size) {
        uint64_t old = cell_load(&space.writes[piece.granule]);
        if (changes)
            granule_change(thread, site, piece.granule, old, cell | piece.bytes);
        else if (site->action == CHECK_WRITE)
            granule_keep(thread, piece.granule, old, cell | piece.bytes);
        else
            granule_read(thread, site, piece.granule, cell | piece.bytes);
        /* A plain write must stay known to the atomics of other warps that follow this one. */
        if (changes && old >= thread->block->horizon && !(old & CELL_ATOMIC))
            granule_remember_read(thread, piece.granule, old);
    }
}

void shadow_claim(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                  uint64_t size) {
    uint64_t cell = cell_for(thread, site);
    FOR_EACH_PIECE(piece, offset, size) {
        granule_change(thread, site, piece.granule, cell_load(&space.writes[piece.granule]),
                       cell | piece.bytes);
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
