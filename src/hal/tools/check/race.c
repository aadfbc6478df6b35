#include "hal/tools/check/race.h"

#include "hal/tools/check/describe.h"
#include "hal/tools/check/lanes.h"
#include "hal/tools/check/publication.h"

/* Null if the job is forgotten. Valid until the next call. */
static const struct job_record *job_of(struct check_block *block, uint64_t cell) {
    if (job_owns(&block->job->record, cell)) return &block->job->record;
    for (unsigned i = 0; i < REMEMBERED_JOBS; i++)
        if (job_owns(&block->others[i], cell)) return &block->others[i];
    struct job_record *record = &block->others[block->next_other++ % REMEMBERED_JOBS];
    return job_find(cell, record) ? record : NULL;
}

bool race_job_precedes(struct check_thread *thread, uint64_t cell) {
    const struct check_job *job = thread->block->job;
    if (job_owns(&job->record, cell)) return false;
    const struct job_record *other = job_of(thread->block, cell);
    return !other || job_follows(job, other);
}

static bool same_job(const struct check_access *first, const struct check_access *second) {
    return first->job->number == second->job->number;
}

static bool both_have(const struct check_access *first, const struct check_access *second,
                      uint32_t flag) {
    return first->site->flags & second->site->flags & flag;
}

/* A copy is how the host reads or sets a flag in device memory while a kernel runs. */
static bool is_flag_transfer(const struct check_access *transfer, const struct check_access *flag) {
    return (transfer->job->kind == JOB_COPY || transfer->job->kind == JOB_FILL) &&
           (flag->site->flags & CHECK_ATOMIC) &&
           (flag->site->flags & (CHECK_SYSTEM_SCOPE | CHECK_SPINS));
}

static bool may_overlap(const struct check_access *own, const struct check_access *other) {
    bool block_scope = (own->site->flags | other->site->flags) & CHECK_BLOCK_SCOPE;
    if (block_scope && both_have(own, other, CHECK_ATOMIC))
        return same_job(own, other) && own->block == other->block;
    return is_flag_transfer(own, other) || is_flag_transfer(other, own);
}

static bool same_block(const struct check_access *first, const struct check_access *second) {
    return same_job(first, second) && first->block == second->block;
}

static bool same_warp(const struct check_access *first, const struct check_access *second) {
    return same_block(first, second) && (first->thread ^ second->thread) < first->job->warp_size;
}

static const char *parties(const struct check_access *own, const struct check_access *other) {
    if (!same_job(own, other)) return "streams";
    if (same_warp(own, other)) return "lanes";
    return own->block == other->block ? "warps" : "blocks";
}

static void report_race(const struct check_access *own, const struct check_access *other,
                        uint64_t offset, enum signal_order order) {
    struct finding finding;
    if (!finding_begin(&finding, FINDING_DATA_RACE, access_key(own), access_key(other))) return;
    describe_access(&finding, own, "data race between %s: %s", parties(own, other),
                    phrase_action(own->site, own->site->size).text);
    describe_access(&finding, other, "nothing orders it with this %s",
                    phrase_action(other->site, other->site->size).text);
    if (same_warp(own, other))
        finding_note(&finding, NULL, "in CUDA, lanes are in order only across a __syncwarp()");
    else if (order == SIGNAL_LACKS_FENCE)
        finding_note(&finding, NULL, "the writer signals afterwards, but with no %s in between",
                     own->block == other->block ? "fence" : "__threadfence()");
    else if (both_have(own, other, CHECK_ATOMIC) && own->block != other->block)
        finding_note(&finding, NULL, "an atomic with the scope of a block is not one for others");
    describe_memory(&finding, offset);
    if (!same_job(own, other)) {
        describe_launch(&finding, own->job);
        describe_launch(&finding, other->job);
    }
    finding_send(&finding);
}

/* A GPU may serve a plain read from a cache that another block's write has not reached. */
static void check_acquire(const struct check_thread *thread, const struct check_access *own,
                          const struct check_access *other, uint64_t offset) {
    const struct check_warp *warp = thread->warp;
    struct finding finding;
    if (own->site->action != CHECK_READ || (own->site->flags & CHECK_ATOMIC) ||
        same_block(own, other) || warp->fenced_signals == warp->acquired ||
        signal_order(thread, warp->fenced_signals, other) == SIGNAL_ORDERED ||
        !finding_begin(&finding, FINDING_MISSING_ACQUIRE, access_key(own), access_key(other)))
        return;
    describe_access(&finding, own, "no __threadfence() or acquire order between a flag and this %s",
                    phrase_action(own->site, own->site->size).text);
    describe_access(&finding, other, "so it may not see this %s",
                    phrase_action(other->site, other->site->size).text);
    describe_memory(&finding, offset);
    finding_send(&finding);
}

void race_judge(struct check_thread *thread, const struct check_site *site, uint64_t offset,
                uint64_t cell) {
    const struct job_record *job = job_of(thread->block, cell);
    if (!job || race_job_precedes(thread, cell)) return;
    struct check_access own = thread_access(thread, site);
    struct check_access other = job_decode(job, cell);
    if (may_overlap(&own, &other) || (same_warp(&own, &other) && lanes_have_met(thread, &other)))
        return;
    enum signal_order order = signal_order(thread, thread->warp->acquired, &other);
    if (order == SIGNAL_ORDERED)
        check_acquire(thread, &own, &other, offset);
    else
        report_race(&own, &other, offset, order);
}

void race_report_lanes(const struct check_thread *thread, const struct check_site *site,
                       uint64_t offset, uint32_t other_thread) {
    struct finding finding;
    if (!finding_begin(&finding, FINDING_DATA_RACE, site->line_key, site->line_key)) return;
    struct check_access own = thread_access(thread, site);
    struct check_access other = own;
    other.thread = other_thread;
    describe_access(&finding, &own, "data race between lanes: %s",
                    phrase_action(site, site->size).text);
    describe_access(&finding, &other, "the same place is written at the same moment");
    describe_memory(&finding, offset);
    finding_send(&finding);
}
