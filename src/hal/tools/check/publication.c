#include "hal/tools/check/publication.h"

#include "hal/tools/check/guard.h"
#include "hal/tools/check/space.h"

enum { CHANNEL_BITS = 12 }; /* fewer make unrelated addresses pass on each other's signals */

/* Any worker adds bits to these, and none is ever cleared. */
static _Atomic uint64_t carried[1 << CHANNEL_BITS]; /* by address: what its writers had acquired */
static _Atomic uint64_t timeline_signals[TIMELINES];

/* A plain load first, as the bits are nearly always there and the word is contended. */
static void add_signals(_Atomic uint64_t *signals, uint64_t bits) {
    if (bits & ~atomic_load(signals)) atomic_fetch_or(signals, bits);
}

static void raise_tick(_Atomic uint32_t *bound, uint32_t tick) {
    uint32_t old = atomic_load(bound);
    while (old < tick && !atomic_compare_exchange_weak(bound, &old, tick)) {
    }
}

/* Neighbouring words get different signals, and all parts of one word the same. A wider access uses
 * the signals of all its words. */
static uint64_t channel_of(const char *address) {
    uint64_t word = (uintptr_t)address / GRANULE_BYTES;
    return (word + ((word >> 6) * 0x9e3779b97f4a7c15U >> 40)) % COUNT_OF(carried);
}

static uint64_t signal_of(uint64_t channel) { return UINT64_C(1) << channel % 64; }

static bool is_shared(const struct check_block *block, const char *address) {
    return (uintptr_t)address - (uintptr_t)block->shared.start < block->shared.size;
}

static struct publication *publication_of(const struct check_job *job, uint64_t block) {
    return &job->publications[block < job->publication_count ? block
                                                             : block % job->publication_count];
}

static struct release *release_for(struct publication *publication, uint64_t signals) {
    struct release *release = publication->releases;
    while (release < publication->releases + RELEASES - 1 && release->signals &&
           release->signals != signals)
        release++;
    return release;
}

static void fence_writes(struct check_thread *thread, uint32_t scope) {
    struct check_block *block = thread->block;
    thread->warp->fenced_tick = block_tick(block);
    if (scope != CHECK_BLOCK_SCOPE) block->fenced_tick = thread->warp->fenced_tick;
    if (scope == CHECK_SYSTEM_SCOPE) block->fenced_system = true;
}

void anyhip_check_fence(struct check_thread *thread, uint32_t scope) {
    fence_writes(thread, scope);
    if (scope != CHECK_BLOCK_SCOPE) thread->warp->fenced_signals = thread->warp->acquired;
}

void anyhip_check_gang_fence(struct check_thread *threads, uint32_t scope) {
    anyhip_check_fence(threads, scope);
}

/* The host's polling cannot be seen, so a flag that it might poll counts as received. */
static void signal_host(const struct check_block *block, const struct check_site *site,
                        const char *address) {
    bool is_flag = (site->flags & CHECK_SYSTEM_SCOPE) && site->action == CHECK_WRITE;
    uint64_t offset = space_offset(address);
    bool reaches_host = offset >= SPACE_HOST_START && offset < SPACE_BYTES;
    if (!reaches_host)
        reaches_host =
            (uintptr_t)address - (uintptr_t)block->registered.start < block->registered.size;
    if (!reaches_host || !(is_flag || block->fenced_system) || block->job->signalled_host) return;
    host_learn_job(block->job);
    guard_lift();
    block->job->signalled_host = true;
}

uint64_t signal_prepare(const struct check_warp *warp, const char *address, uint32_t size) {
    uint64_t signals = 0;
    for (uint32_t at = 0; at < size; at += GRANULE_BYTES) {
        uint64_t channel = channel_of(address + at);
        signals |= signal_of(channel);
        if (warp->acquired) add_signals(&carried[channel], warp->acquired);
    }
    return signals;
}

void signal_publish(struct check_thread *thread, uint64_t signals, bool in_shared_memory) {
    struct check_block *block = thread->block;
    struct check_warp *warp = thread->warp;
    /* The atomic's own access, at the new tick, is published too. */
    uint32_t tick = block_tick(block) + 1;
    struct release *own = release_for(&warp->publication, signals);
    atomic_store_explicit(&own->fenced_tick, warp->fenced_tick, memory_order_relaxed);
    atomic_store_explicit(&own->tick, tick, memory_order_relaxed);
    atomic_store_explicit(&own->signals, own->signals | signals, memory_order_relaxed);
    if (in_shared_memory) return;

    struct release *whole = release_for(publication_of(block->job, block->index), signals);
    raise_tick(&whole->fenced_tick, block->fenced_tick);
    raise_tick(&whole->tick, tick);
    add_signals(&whole->signals, signals);
    add_signals(&timeline_signals[block->job->record.slot], signals);
}

void signal_release(struct check_thread *thread, const struct check_site *site,
                    const char *address) {
    if (site->flags & CHECK_FENCED)
        fence_writes(thread, site->flags & (CHECK_BLOCK_SCOPE | CHECK_SYSTEM_SCOPE));
    bool in_shared_memory = is_shared(thread->block, address);
    signal_publish(thread, signal_prepare(thread->warp, address, site->size), in_shared_memory);
    if (!in_shared_memory) signal_host(thread->block, site, address);
}

void anyhip_check_acquire(struct check_thread *thread, const struct check_site *site,
                          char *address) {
    if ((site->flags & CHECK_VOLATILE_DATA) && is_shared(thread->block, address)) return;
    struct check_warp *warp = thread->warp;
    for (uint32_t at = 0; at < site->size; at += GRANULE_BYTES) {
        uint64_t channel = channel_of(address + at);
        warp->acquired |= signal_of(channel) | carried[channel];
    }
    if ((site->flags & (CHECK_ACQUIRES | CHECK_BLOCK_SCOPE)) == CHECK_ACQUIRES)
        warp->fenced_signals = warp->acquired;
}

static enum signal_order judge(const struct publication *publication, uint64_t acquired,
                               const struct check_access *earlier) {
    bool is_plain = !(earlier->site->flags & CHECK_ATOMIC);
    bool needs_fence = is_plain && earlier->site->action == CHECK_WRITE;
    enum signal_order order = SIGNAL_UNORDERED;
    for (int i = 0; i < RELEASES; i++) {
        const struct release *release = &publication->releases[i];
        /* A plain access at the atomic's own tick has come after the atomic. */
        if (!(release->signals & acquired) || earlier->tick + is_plain >= release->tick) continue;
        if (!needs_fence || earlier->tick < release->fenced_tick) return SIGNAL_ORDERED;
        order = SIGNAL_LACKS_FENCE;
    }
    return order;
}

enum signal_order signal_order(const struct check_thread *thread, uint64_t acquired,
                               const struct check_access *earlier) {
    const struct check_block *block = thread->block;
    const struct check_job *job = block->job;
    if (earlier->job->number != job->record.number)
        return timeline_signals[earlier->job->slot] & acquired ? SIGNAL_ORDERED : SIGNAL_UNORDERED;
    if (earlier->block != block->index)
        return judge(publication_of(job, earlier->block), acquired, earlier);
    return judge(&block->warps[earlier->thread / job->record.warp_size].publication, acquired,
                 earlier);
}
