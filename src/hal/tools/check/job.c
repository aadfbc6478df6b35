#include "hal/tools/check/job.h"

#include "base/clock.h"
#include "hal/tools/check/space.h"

#include <errno.h>
#include <pthread.h>

enum {
    /* A race with a job older than this goes unseen. Each costs a record. */
    HISTORY = 16384,
    /* With too few tick bits, a block runs out of ticks and its later races go unseen. With too
     * many, a launch takes so many cells that the shadow must be wiped often. */
    MIN_TICK_BITS = 12,
    MAX_TICK_BITS = 24,
    USUAL_SPAN_BITS = 53,
    MAX_SPAN_BITS = 62,
    MAX_PUBLICATIONS = 1 << 20,
    /* A host function that takes longer may be waiting for the thread that submitted it. */
    HOST_CALL_NANOSECONDS = 100000000,
};

/* Zero is the cell of no access. */
#define FIRST_CELL (UINT64_C(1) << CELL_SITE_SHIFT)
#define WIPE_CELL (UINT64_C(1) << 63)
/* Above every job's range. A job that gets no range numbers its cells from here. */
#define NOBODYS_CELL (UINT64_C(15) << 60)

/* All under `lock`. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t progress = PTHREAD_COND_INITIALIZER;
static struct vector_clock host, begun;
static unsigned slot_users[TIMELINES], last_slot;
static uint64_t submitted;
static unsigned running, stalled, stalled_host_calls;
static uint64_t next_cell = FIRST_CELL;
static struct job_record *history; /* a ring of jobs [oldest, started), as they started */
static uint64_t oldest, started;
static uint64_t first_unknown; /* the host knows that all jobs in the history before it are over */

static void join(struct vector_clock *clock, const struct vector_clock *other) {
    for (int i = 0; i < TIMELINES; i++)
        if (clock->known[i] < other->known[i]) clock->known[i] = other->known[i];
}

void timeline_open(struct check_timeline *timeline) {
    pthread_mutex_lock(&lock);
    unsigned best = (last_slot + 1) % TIMELINES;
    for (unsigned i = 2; i <= TIMELINES; i++)
        if (slot_users[(last_slot + i) % TIMELINES] < slot_users[best])
            best = (last_slot + i) % TIMELINES;
    slot_users[best]++;
    last_slot = best;
    *timeline = (struct check_timeline){.slot = best};
    pthread_mutex_unlock(&lock);
}

void timeline_close(struct check_timeline *timeline) {
    pthread_mutex_lock(&lock);
    slot_users[timeline->slot]--;
    pthread_mutex_unlock(&lock);
}

void timeline_read(struct check_timeline *timeline, struct vector_clock *clock) {
    pthread_mutex_lock(&lock);
    join(&timeline->clock, &host);
    *clock = timeline->clock;
    pthread_mutex_unlock(&lock);
}

void timeline_follow(struct check_timeline *timeline, const struct vector_clock *clock) {
    pthread_mutex_lock(&lock);
    join(&timeline->clock, clock);
    pthread_mutex_unlock(&lock);
}

void host_learn(const struct vector_clock *clock) {
    pthread_mutex_lock(&lock);
    join(&host, clock);
    pthread_mutex_unlock(&lock);
}

void host_learn_job(const struct check_job *job) {
    struct vector_clock clock = job->clock;
    clock.known[job->record.slot] = job->record.number;
    host_learn(&clock);
}

void host_learn_started(void) { host_learn(&begun); }

bool host_knows(unsigned slot, uint64_t number) {
    pthread_mutex_lock(&lock);
    bool known = host.known[slot] >= number;
    pthread_mutex_unlock(&lock);
    return known;
}

static bool has_history(void) {
    pthread_mutex_lock(&lock);
    if (!history) history = calloc(HISTORY, sizeof *history);
    bool allocated = history != NULL;
    pthread_mutex_unlock(&lock);
    return allocated;
}

struct check_job *job_create(struct check_timeline *timeline, enum job_kind kind) {
    struct check_job *job = has_history() ? calloc(1, sizeof *job) : NULL;
    if (!job) return NULL;
    job->record = (struct job_record){.kind = kind,
                                      .slot = timeline->slot,
                                      .submitted_at = trace_of_caller(),
                                      .grid = {1, 1, 1},
                                      .block = {1, 1, 1}};
    job->timeline = timeline;
    job->references = 2;
    pthread_mutex_lock(&lock);
    join(&timeline->clock, &host);
    job->clock = timeline->clock;
    job->record.number = timeline->clock.known[timeline->slot] = ++submitted;
    pthread_mutex_unlock(&lock);
    return job;
}

static unsigned bits_for(uint64_t count) {
    return count > 1 ? 64U - (unsigned)__builtin_clzll(count - 1) : 0;
}

static uint64_t product(const uint32_t sizes[3]) {
    return (uint64_t)sizes[0] * sizes[1] * sizes[2];
}

static void lay_out_cells(struct job_record *record, uint32_t site_count) {
    unsigned thread_shift = CELL_SITE_SHIFT + bits_for(site_count);
    unsigned tick_shift = thread_shift + bits_for(product(record->block));
    unsigned other_bits = tick_shift + bits_for(product(record->grid));
    unsigned tick_bits = MIN_TICK_BITS;
    while (tick_bits < MAX_TICK_BITS && other_bits + tick_bits < USUAL_SPAN_BITS) tick_bits++;
    record->thread_shift = (uint8_t)thread_shift;
    record->tick_shift = (uint8_t)tick_shift;
    record->block_shift = (uint8_t)(tick_shift + tick_bits);

    record->base = align_up(next_cell, UINT64_C(1) << record->block_shift);
    bool fits = other_bits + tick_bits <= MAX_SPAN_BITS && record->base < WIPE_CELL / 4 * 5;
    record->span = fits ? product(record->grid) << record->block_shift : 0;
    if (fits)
        next_cell = record->base + record->span;
    else
        record->base = NOBODYS_CELL;
}

static void enter_history(struct check_job *job) {
    if (started - oldest == HISTORY) oldest++;
    history[started++ % HISTORY] = job->record;

    uint64_t *first = &job->timeline->first_unordered;
    if (*first < oldest) *first = oldest;
    while (*first < started - 1 && job_follows(job, &history[*first % HISTORY])) ++*first;
    job->horizon = history[*first % HISTORY].base;

    if (first_unknown < oldest) first_unknown = oldest;
    while (first_unknown < started - 1 && host.known[history[first_unknown % HISTORY].slot] >=
                                              history[first_unknown % HISTORY].number)
        first_unknown++;
    /* A job that is running already has not learnt what the host has since. */
    if (running == 1) job->forgettable = history[first_unknown % HISTORY].base;
}

static bool has_atomics(const struct check_kernel *kernel) {
    for (uint32_t i = 0; i < kernel->site_count; i++)
        if (kernel->sites[i].flags & CHECK_ATOMIC) return true;
    return false;
}

static bool add_publications(struct check_job *job, const struct check_kernel *kernel) {
    uint64_t blocks = has_atomics(kernel) ? product(job->record.grid) : 1;
    job->publication_count = blocks < MAX_PUBLICATIONS ? blocks : MAX_PUBLICATIONS;
    job->publications = calloc(job->publication_count, sizeof *job->publications);
    return job->publications != NULL;
}

bool job_start(struct check_job *job, const struct check_kernel *kernel) {
    pthread_mutex_lock(&lock);
    if (!job->started && add_publications(job, kernel)) {
        if (running++ == 0 && next_cell >= WIPE_CELL) {
            space_forget_accesses();
            next_cell = FIRST_CELL;
            oldest = started;
        }
        /* The job may have been held up by something that waited for the host. */
        join(&job->clock, &host);
        if (begun.known[job->record.slot] < job->record.number)
            begun.known[job->record.slot] = job->record.number;
        job->record.sites = kernel->sites;
        job->record.warp_size = kernel->warp_size;
        job->record.is_cuda = kernel->is_cuda;
        lay_out_cells(&job->record, kernel->site_count);
        job->forgettable = FIRST_CELL;
        if (job->record.span) enter_history(job);
        job->started = true;
    }
    bool is_started = job->started;
    pthread_mutex_unlock(&lock);
    return is_started;
}

/* This and the next are called with the lock held. */
static void release_job(struct check_job *job) {
    if (--job->references) return;
    free(job->publications);
    ARRAY_FREE(&job->host_pages);
    free(job);
}

static void stall(struct check_job *job) {
    if (job->stalled || job->done) return;
    job->stalled = true;
    stalled++;
    stalled_host_calls += job->may_wait;
    pthread_cond_broadcast(&progress);
}

void job_finish(struct check_job *job) {
    pthread_mutex_lock(&lock);
    running -= job->started;
    stalled -= job->stalled;
    stalled_host_calls -= job->stalled && job->may_wait;
    job->done = true;
    pthread_cond_broadcast(&progress);
    release_job(job);
    pthread_mutex_unlock(&lock);
}

bool job_await(struct check_job *job) {
    struct timespec deadline = clock_deadline(HOST_CALL_NANOSECONDS);
    pthread_mutex_lock(&lock);
    while (!job->done && !stalled) {
        if (!job->may_wait)
            pthread_cond_wait(&progress, &lock);
        else if (pthread_cond_clockwait(&progress, &lock, CLOCK_MONOTONIC, &deadline) == ETIMEDOUT)
            break;
    }
    /* Whatever is queued behind the host call must not be awaited either. */
    if (job->may_wait) stall(job);
    bool done = job->done;
    release_job(job);
    pthread_mutex_unlock(&lock);
    return done;
}

void job_stall(struct check_job *job) {
    pthread_mutex_lock(&lock);
    stall(job);
    pthread_mutex_unlock(&lock);
}

bool job_any_host_call_running(void) {
    pthread_mutex_lock(&lock);
    bool any = stalled_host_calls > 0;
    pthread_mutex_unlock(&lock);
    return any;
}

bool job_find(uint64_t cell, struct job_record *record) {
    pthread_mutex_lock(&lock);
    uint64_t low = oldest;
    for (uint64_t high = started; high - low > 1;) {
        uint64_t middle = low + ((high - low) / 2);
        if (history[middle % HISTORY].base <= cell)
            low = middle;
        else
            high = middle;
    }
    bool found = low < started && job_owns(&history[low % HISTORY], cell);
    if (found) *record = history[low % HISTORY];
    pthread_mutex_unlock(&lock);
    return found;
}

static uint64_t bit_field(uint64_t value, unsigned low, unsigned high) {
    return (value & ((UINT64_C(1) << high) - 1)) >> low;
}

struct check_access job_decode(const struct job_record *record, uint64_t cell) {
    return (struct check_access){
        .job = record,
        .site = &record->sites[bit_field(cell, CELL_SITE_SHIFT, record->thread_shift)],
        .thread = (uint32_t)bit_field(cell, record->thread_shift, record->tick_shift),
        .tick = bit_field(cell, record->tick_shift, record->block_shift),
        .block = (cell - record->base) >> record->block_shift,
        .whole_warp = cell & CELL_SEVERAL,
    };
}
