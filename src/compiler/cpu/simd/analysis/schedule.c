#include "compiler/cpu/simd/analysis/schedule.h"

#include <string.h>

static uint64_t bit_of(const struct cfg_block *block) { return 1ULL << (block->index % 64); }

void schedule_init(struct unit *unit, const struct cfg *cfg, struct schedule *schedule) {
    schedule->cfg = cfg;
    schedule->words = (cfg->count + 63) / 64;
    schedule->blocks = unit_alloc(unit, cfg->count, sizeof *schedule->blocks);
    for (unsigned i = 0; i < cfg->count; i++)
        schedule->blocks[i].waiting = unit_alloc(unit, schedule->words, sizeof(uint64_t));
}

bool schedule_waits_at(const struct schedule *schedule, const struct cfg_block *block,
                       const struct cfg_block *target) {
    return schedule->blocks[block->index].waiting[target->index / 64] & bit_of(target);
}

struct cfg_block *schedule_first_waiting(const struct schedule *schedule,
                                         const struct cfg_block *block) {
    const uint64_t *waiting = schedule->blocks[block->index].waiting;
    for (unsigned word = block->index / 64; word < schedule->words; word++)
        if (waiting[word]) return schedule->cfg->blocks[word * 64 + __builtin_ctzll(waiting[word])];
    return NULL;
}

/* A back edge needs no special case: the latch is its loop's last block, so the header comes before
 * any block at which lanes wait. */
struct cfg_block *schedule_next(const struct schedule *schedule, const struct cfg_block *block,
                                unsigned edge) {
    struct cfg_block *next = block->successors[edge];
    if (schedule->blocks[block->index].divergent &&
        block->successors[1 - edge]->index < next->index)
        next = block->successors[1 - edge];
    struct cfg_block *waiting = schedule_first_waiting(schedule, block);
    return waiting && waiting->index < next->index ? waiting : next;
}

/* The gang goes from `block` to `next`, leaving lanes at `target`. Returns whether the set of
 * blocks at which lanes wait during `next` has grown. */
static bool hand_over(struct schedule *schedule, const struct cfg_block *block,
                      const struct cfg_block *next, const struct cfg_block *target) {
    const uint64_t *from = schedule->blocks[block->index].waiting;
    uint64_t *to = schedule->blocks[next->index].waiting, news = 0;
    for (unsigned word = 0; word < schedule->words; word++) {
        uint64_t waiting = from[word];
        if (word == target->index / 64) waiting |= bit_of(target);
        if (word == next->index / 64) waiting &= ~bit_of(next);
        news |= waiting & ~to[word];
        to[word] |= waiting;
    }
    return news != 0;
}

/* Returns whether the set of a loop's header has grown, so that its blocks need another visit. */
static bool visit(struct schedule *schedule, const struct cfg_block *block) {
    bool again = false;
    const struct cfg_block *skipped_to = schedule_first_waiting(schedule, block);
    if (skipped_to) hand_over(schedule, block, skipped_to, skipped_to);
    for (unsigned edge = 0; edge < block->successor_count; edge++) {
        const struct cfg_block *next = schedule_next(schedule, block, edge);
        again |= hand_over(schedule, block, next, block->successors[edge]) &&
                 next->index <= block->index;
    }
    return again;
}

static bool note_edges(struct schedule *schedule, const struct cfg_block *block) {
    struct scheduled_block *scheduled = &schedule->blocks[block->index];
    bool news = false;
    scheduled->farthest_left = 0;
    for (unsigned edge = 0; edge < block->successor_count; edge++) {
        const struct cfg_block *target = block->successors[edge];
        bool left = schedule_next(schedule, block, edge) != target;
        if (left && target->index > scheduled->farthest_left)
            scheduled->farthest_left = target->index;
        if (!schedule_waits_at(schedule, block, target)) continue;
        news |= !schedule->blocks[target->index].merges;
        schedule->blocks[target->index].merges = true;
    }
    return news;
}

bool schedule_update(struct schedule *schedule) {
    const struct cfg *cfg = schedule->cfg;
    for (unsigned i = 0; i < cfg->count; i++)
        memset(schedule->blocks[i].waiting, 0, schedule->words * sizeof(uint64_t));
    for (bool again = true; again;) {
        again = false;
        for (unsigned i = 0; i < cfg->count; i++) again |= visit(schedule, cfg->blocks[i]);
    }
    bool news = false;
    for (unsigned i = 0; i < cfg->count; i++) news |= note_edges(schedule, cfg->blocks[i]);
    return news;
}

/* The lanes are the same if no block from the dominator on leaves lanes beyond `block`; for a
 * header, if no block of the loop leaves lanes outside it. */
struct cfg_block *schedule_same_lanes(const struct schedule *schedule,
                                      const struct cfg_block *block) {
    struct cfg_block *dominator = block->dominator;
    unsigned limit = block->index, end = block->index;
    if (cfg_is_header(block)) {
        limit = block->loop->last->index;
        end = limit + 1;
    } else {
        while (dominator && dominator->loop != block->loop) dominator = dominator->dominator;
    }
    if (!dominator) return NULL;
    for (unsigned i = dominator->index; i < end; i++)
        if (schedule->blocks[i].farthest_left > limit) return NULL;
    return dominator;
}
