/* Barriers: whether a block's threads wait at the same one, and the order that it makes. */
#include "hal/tools/check/line.h"

static void report_barriers(const struct check_thread *thread, const struct check_site *site,
                            struct arrival other, const char *verb) {
    struct finding finding;
    if (!finding_begin(&finding, FINDING_BARRIER_MISMATCH, site->line_key, other.site->line_key))
        return;
    struct check_access own = thread_access(thread, site);
    struct check_access theirs = thread_access(&thread->block->threads[other.thread], other.site);
    describe_access(&finding, &own, "threads of a block wait at different barriers: this one");
    describe_access(&finding, &theirs, "%s", verb);
    finding_send(&finding);
}

void anyhip_check_gang_arrive(struct check_thread *threads, const struct check_site *site,
                              uint64_t lanes) {
    struct check_block *block = threads->block;
    struct check_warp *warp = threads->warp;
    if (lanes & warp->behind)
        report_barriers(threads + __builtin_ctzll(lanes & warp->behind), site, block->passed,
                        "it skipped this one, which was passed");
    warp->behind &= ~lanes;
    warp->waiting |= lanes;
    const struct check_thread *first = threads + __builtin_ctzll(lanes);
    if (!block->waiting.site)
        block->waiting = (struct arrival){site, first->index};
    else if (block->waiting.site != site)
        report_barriers(first, site, block->waiting, "and this one");
}

static void open_barrier(struct check_block *block) {
    if (block->waiting.site) block->passed = block->waiting;
    block->waiting.site = NULL;
    block->settled = (uint64_t)block_tick(block) << block->job->record.tick_shift;
    block->shared_mark = (block->base + block->settled) | LINE_MARK;
    uint64_t acquired = 0;
    uint64_t fenced = 0;
    for (struct check_warp *warp = block->warps; warp < block->warps + block->warp_count; warp++) {
        acquired |= warp->acquired;
        fenced |= warp->fenced_signals;
        warp->behind = ~warp->waiting;
        warp->waiting = 0;
    }
    for (uint32_t i = 0; i < block->warp_count && acquired; i++) {
        block->warps[i].acquired = acquired;
        block->warps[i].fenced_signals = fenced;
    }
}

/* The first to leave a barrier opens it for all. */
void anyhip_check_gang_depart(struct check_thread *threads, uint64_t lanes) {
    if (threads->warp->waiting & lanes) open_barrier(threads->block);
}

void anyhip_check_arrive(struct check_thread *thread, const struct check_site *site) {
    uint32_t lane = thread_lane(thread);
    anyhip_check_gang_arrive(thread - lane, site, UINT64_C(1) << lane);
}

void anyhip_check_depart(struct check_thread *thread) {
    anyhip_check_gang_depart(thread, UINT64_C(1) << thread_lane(thread));
}
