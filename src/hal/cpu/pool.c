/* A job is offered in a slot, which helpers enter and leave without a lock: with many cores, a
 * queue for one mutex would take longer than a small kernel. The mutex is only for sleeping. */
#include "hal/cpu/pool.h"

#include "base/background.h"
#include "base/clock.h"
#include "hal/cpu/spin.h"

#include <stdlib.h>

enum {
    SLOT_COUNT = 64, /* further simultaneous jobs get no help */
    SLOT_OPEN = 1 << 30,

    /* Spinning longer burns a core after the last kernel; with less, a loop that does a little
     * host work between launches pays for a wake-up each time. */
    IDLE_SPIN_NANOSECONDS = 200000,
    /* A job that ends within this time is quicker alone than with its cache lines shared. Waiting
     * longer delays every other job by as much. */
    JOIN_DELAY_NANOSECONDS = 400,
    /* Each woken helper wakes more, so that no one thread pays for all the system calls. */
    WAKE_FAN_OUT = 2,
    /* A claim takes one part in this many of a worker's fair share of the rest. Fewer parts balance
     * uneven items badly; more break up runs of memory. */
    CLAIMS_PER_SHARE = 2,
    /* With shorter claims, workers queue for the counter's cache line; longer ones end unevenly. */
    SHORTEST_CLAIM_NANOSECONDS = 4000,
};

struct cpu_pool_slot {
    /* SLOT_OPEN plus the helpers inside. `job` is written while the slot is closed, and read only
     * by a helper that entered the open slot. */
    alignas(CPU_CACHE_LINE_BYTES) atomic_uint state;
    struct cpu_job *job;
};

/* The atomics are sequentially consistent: each side of a sleep writes one and reads the other. */
static struct {
    struct cpu_pool_slot slots[SLOT_COUNT];
    alignas(CPU_CACHE_LINE_BYTES) _Atomic uint64_t offered; /* slots that may have items left */
    alignas(CPU_CACHE_LINE_BYTES) _Atomic uint64_t taken;   /* slots that belong to a job */
    atomic_uint sleeping_helpers, sleeping_owners;          /* written under `lock` */
    pthread_mutex_t lock;
    pthread_cond_t job_offered, helpers_left;
} pool = {
    .lock = PTHREAD_MUTEX_INITIALIZER,
    .job_offered = PTHREAD_COND_INITIALIZER,
    .helpers_left = PTHREAD_COND_INITIALIZER,
};

static uint64_t slot_bit(const struct cpu_pool_slot *slot) {
    return UINT64_C(1) << (slot - pool.slots);
}

uint64_t cpu_job_unclaimed(const struct cpu_job *job) {
    uint64_t next = atomic_load_explicit(&job->next_item, memory_order_relaxed);
    return next < job->items ? job->items - next : 0;
}

/* Also notes when the new claim begins. */
static uint64_t balanced_size(const struct cpu_job *job, uint64_t left, struct cpu_claim *claim) {
    uint64_t workers = cpu_machine()->workers;
    if (workers == 1) return left;
    uint64_t now = clock_nanoseconds();
    uint64_t elapsed = now - claim->since + 1;
    claim->since = now;
    uint64_t size = left / (CLAIMS_PER_SHARE * workers);
    if (!claim->count || elapsed > SHORTEST_CLAIM_NANOSECONDS * claim->count) return size;
    /* The items ahead may be slower than those behind, so no claim outgrows the first. */
    uint64_t worthwhile = claim->count * SHORTEST_CLAIM_NANOSECONDS / elapsed;
    uint64_t first_size = job->items / (CLAIMS_PER_SHARE * workers);
    if (worthwhile > first_size) worthwhile = first_size;
    return size > worthwhile ? size : worthwhile;
}

bool cpu_job_claim(struct cpu_job *job, struct cpu_claim *claim) {
    uint64_t left = cpu_job_unclaimed(job);
    if (!left) return false;
    uint64_t size = job->smallest_claim;
    if (left > size && job->largest_claim > size) {
        uint64_t wanted = balanced_size(job, left, claim);
        if (wanted > job->largest_claim) wanted = job->largest_claim;
        /* Whole multiples, so that runs stay aligned to what the job prefers. */
        if (wanted > size) size = wanted - (wanted % size);
    }
    claim->first = atomic_fetch_add_explicit(&job->next_item, size, memory_order_relaxed);
    if (claim->first >= job->items) return false;
    claim->count = size < job->items - claim->first ? size : job->items - claim->first;
    return true;
}

static void wake_helpers(uint64_t wanted) {
    if (!wanted || !atomic_load(&pool.sleeping_helpers)) return;
    /* A helper that has counted itself is waiting by the time it lets go of the lock. */
    pthread_mutex_lock(&pool.lock);
    pthread_mutex_unlock(&pool.lock);
    for (uint64_t i = 0; i < wanted && i < WAKE_FAN_OUT; i++)
        pthread_cond_signal(&pool.job_offered);
}

static void leave_slot(struct cpu_pool_slot *slot) {
    if (atomic_fetch_sub(&slot->state, 1) != 1 || !atomic_load(&pool.sleeping_owners)) return;
    pthread_mutex_lock(&pool.lock);
    pthread_mutex_unlock(&pool.lock);
    pthread_cond_broadcast(&pool.helpers_left);
}

static void withdraw_offer(const struct cpu_pool_slot *slot) {
    if (atomic_load(&pool.offered) & slot_bit(slot))
        atomic_fetch_and(&pool.offered, ~slot_bit(slot));
}

static void help(struct cpu_pool_slot *slot) {
    if (atomic_fetch_add(&slot->state, 1) & SLOT_OPEN) {
        struct cpu_job *job = slot->job;
        uint64_t claims_left = cpu_job_unclaimed(job) / job->smallest_claim;
        if (claims_left > 1) wake_helpers(claims_left - 1);
        job->work(job, false);
        /* Either no item is left, or the other helpers would decline as this one did. */
        withdraw_offer(slot);
    }
    leave_slot(slot);
}

static void wait_for_offer(void) {
    struct cpu_spin spin = {.nanoseconds = IDLE_SPIN_NANOSECONDS};
    while (!atomic_load(&pool.offered)) {
        if (cpu_spin(&spin)) continue;
        pthread_mutex_lock(&pool.lock);
        atomic_fetch_add(&pool.sleeping_helpers, 1);
        if (!atomic_load(&pool.offered)) pthread_cond_wait(&pool.job_offered, &pool.lock);
        atomic_fetch_sub(&pool.sleeping_helpers, 1);
        pthread_mutex_unlock(&pool.lock);
        spin = (struct cpu_spin){.nanoseconds = IDLE_SPIN_NANOSECONDS};
    }
}

static void *helper_main(void *unused) {
    static atomic_uint helpers_started;
    /* Helpers count from different offers, and so spread over simultaneous jobs. */
    for (unsigned turn = atomic_fetch_add(&helpers_started, 1);; turn++) {
        wait_for_offer();
        struct cpu_spin delay = {.nanoseconds = JOIN_DELAY_NANOSECONDS};
        while (cpu_spin(&delay)) {
        }
        uint64_t offers = atomic_load(&pool.offered);
        if (!offers) continue;
        for (unsigned skip = turn % (unsigned)__builtin_popcountll(offers); skip > 0; skip--)
            offers &= offers - 1;
        help(&pool.slots[__builtin_ctzll(offers)]);
    }
    return unused;
}

/* With fewer threads than wanted, jobs are only slower. */
static void start_helpers(void) {
    for (unsigned i = 1; i < cpu_machine()->workers; i++)
        if (!background_start("anyhip-worker", helper_main, NULL, NULL)) return;
}

/* Null if every slot is taken. */
static struct cpu_pool_slot *offer(struct cpu_job *job) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_helpers);

    struct cpu_pool_slot *slot = NULL;
    uint64_t taken = atomic_load(&pool.taken);
    do {
        if (taken == UINT64_MAX) return NULL;
        slot = &pool.slots[__builtin_ctzll(~taken)];
    } while (!atomic_compare_exchange_weak(&pool.taken, &taken, taken | slot_bit(slot)));

    slot->job = job;
    atomic_fetch_add(&slot->state, SLOT_OPEN);
    atomic_fetch_or(&pool.offered, slot_bit(slot));
    wake_helpers((job->items - 1) / job->smallest_claim);
    return slot;
}

static void close_slot(struct cpu_pool_slot *slot) {
    withdraw_offer(slot);
    atomic_fetch_sub(&slot->state, SLOT_OPEN);
    struct cpu_spin spin = {.nanoseconds = IDLE_SPIN_NANOSECONDS};
    while (atomic_load(&slot->state) && cpu_spin(&spin)) {
    }
    if (atomic_load(&slot->state)) {
        pthread_mutex_lock(&pool.lock);
        atomic_fetch_add(&pool.sleeping_owners, 1);
        while (atomic_load(&slot->state)) pthread_cond_wait(&pool.helpers_left, &pool.lock);
        atomic_fetch_sub(&pool.sleeping_owners, 1);
        pthread_mutex_unlock(&pool.lock);
    }
    atomic_fetch_and(&pool.taken, ~slot_bit(slot));
}

void cpu_job_run(struct cpu_job *job) {
    bool divisible = !job->alone && job->items > job->smallest_claim && cpu_machine()->workers > 1;
    struct cpu_pool_slot *slot = divisible ? offer(job) : NULL;
    job->work(job, true);
    if (slot) close_slot(slot);
    for (uint64_t i = 0; i < job->reinforcement_count; i++)
        pthread_join(job->reinforcements[i], NULL);
    free(job->reinforcements);
}

static void *reinforcement_main(void *argument) {
    struct cpu_job *job = argument;
    if (cpu_job_unclaimed(job)) job->work(job, true);
    return NULL;
}

bool cpu_job_reinforce(struct cpu_job *job) {
    uint64_t wanted = cpu_job_unclaimed(job);
    if (!wanted || atomic_exchange(&job->reinforced, true)) return true;
    job->reinforcements = calloc(wanted, sizeof *job->reinforcements);
    if (!job->reinforcements) return false;
    while (job->reinforcement_count < wanted && cpu_job_unclaimed(job)) {
        pthread_t *thread = &job->reinforcements[job->reinforcement_count];
        if (!background_start("anyhip-block", reinforcement_main, job, thread)) return false;
        job->reinforcement_count++;
    }
    return true;
}
