/* Jobs (launches and the other commands) and the order among them and the host.
 *
 * Each stream is a timeline with a vector clock. All host threads count as one, since the checker
 * cannot see the locks between them.
 *
 * Shadow memory remembers an access in a 64-bit cell. Each job owns a range of cell values:
 *
 *     cell - job's base = | block | block's tick | thread | site | flags | bytes |
 *
 * Ranges rise in the order in which jobs start. So `cell < job->horizon` proves, in one comparison,
 * that an access precedes the job. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_JOB_H
#define ANYHIP_HAL_TOOLS_CHECK_JOB_H

#include "base/array.h"
#include "hal/tools/check/finding.h"

#include <stdatomic.h>

enum {
    CELL_BYTES = 0x0f, /* a bit for each byte of the granule that was accessed */
    CELL_ATOMIC = 0x10,
    CELL_SEVERAL = 0x20,          /* made by several lanes of the warp, each on its own bytes */
    CELL_AGREED = 0x40,           /* a write that another thread has repeated with the same value */
    CELL_DISPLACED = CELL_AGREED, /* among the reads: an atomic write that another has replaced */
    LINE_MARK = CELL_AGREED,      /* in a line's writes[1], which is then no record: see line.h */
    CELL_SITE_SHIFT = 7,
};

/* Further streams share timelines, which can hide a race. More timelines enlarge every event. */
enum { TIMELINES = 64 };

/* For each timeline, the number of its latest job that is known to be over. */
struct vector_clock {
    uint64_t known[TIMELINES];
};

/* Read and written only by this file's functions, under their lock. */
struct check_timeline {
    unsigned slot;
    struct vector_clock clock;
    uint64_t first_unordered; /* every job that started before this one precedes the timeline */
};

enum job_kind { JOB_LAUNCH, JOB_COPY, JOB_FILL, JOB_LIBRARY, JOB_LIFETIME, JOB_HOST_CALL };

/* What must outlive a job to explain its cells. */
struct job_record {
    enum job_kind kind;
    unsigned slot;
    uint64_t number;  /* in the order of submission, from 1 */
    const char *name; /* of the kernel or the library call, or else "a copy" and so on */
    struct trace submitted_at;
    uint32_t grid[3], block[3];

    /* Set when the job starts. */
    const struct check_site *sites;
    uint32_t warp_size;
    bool is_cuda;
    uint8_t thread_shift, tick_shift, block_shift;
    uint64_t base, span; /* of its cells; an empty span turns race detection off */
};

/* A cell taken apart. */
struct check_access {
    const struct job_record *job;
    const struct check_site *site;
    uint64_t block, tick;
    uint32_t thread;
    bool whole_warp; /* only the thread's warp is certain */
};

/* Further signals share the last release, which can hide an access that is made after its flag.
 * More enlarge every block's publication. */
enum { RELEASES = 4 };

/* How far a block or warp has released its accesses through atomics: up to, not including, a tick.
 */
struct publication {
    struct release {
        _Atomic uint32_t fenced_tick; /* plain writes need a fence */
        _Atomic uint32_t tick;
        _Atomic uint64_t signals; /* a bit for each address used, by its hash */
    } releases[RELEASES];
};

struct checked_device;

struct check_job {
    struct job_record record;
    struct checked_device *device;
    uint32_t unreachable; /* the devices whose memory it may not use */
    bool may_wait;        /* host code, which may wait for what the program does next */
    struct check_timeline *timeline;
    struct vector_clock clock; /* what precedes the job */
    uint64_t horizon;          /* cells below this precede the job */
    uint64_t forgettable;      /* cells below this also precede every other job, now and later */
    atomic_bool started;       /* set last by job_start */

    /* Of a launch. */
    uint32_t argument_bytes, dynamic_shared_bytes;
    uint64_t dynamic_shared_offset, stack_limit;
    struct publication *publications; /* by block, modulo the count */
    uint64_t publication_count;
    atomic_bool signalled_host;

    ARRAY(uint32_t) host_pages; /* guard.c's, under its lock */
    bool done, stalled;         /* under this file's lock */
    unsigned references;        /* likewise */
};

void timeline_open(struct check_timeline *timeline);
void timeline_close(struct check_timeline *timeline);
/* Everything that precedes the timeline's next job. */
void timeline_read(struct check_timeline *timeline, struct vector_clock *clock);
void timeline_follow(struct check_timeline *timeline, const struct vector_clock *clock);

void host_learn(const struct vector_clock *clock);
/* The host knows that the job and its predecessors are over. */
void host_learn_job(const struct check_job *job);
/* Takes every job that has started to be over. */
void host_learn_started(void);
bool host_knows(unsigned slot, uint64_t number);

/* The caller fills in what it knows of the record, and must call job_await and job_finish. Null
 * if memory runs out. */
struct check_job *job_create(struct check_timeline *timeline, enum job_kind kind);
/* Gives the job its cells, unless another thread has. Returns false if memory runs out. */
bool job_start(struct check_job *job, const struct check_kernel *kernel);
void job_finish(struct check_job *job);

/* Running each job before the host goes on makes a missing synchronisation show every time. So
 * this waits for the job, unless some job is stalled: waiting for what the host may do next.
 * Returns whether the job is over. */
bool job_await(struct check_job *job);
void job_stall(struct check_job *job);
bool job_any_host_call_running(void);

/* The job that made a cell. Returns false if that job has been forgotten. */
bool job_find(uint64_t cell, struct job_record *record);
struct check_access job_decode(const struct job_record *record, uint64_t cell);

static inline bool job_owns(const struct job_record *record, uint64_t cell) {
    return cell - record->base < record->span;
}
static inline bool job_follows(const struct check_job *job, const struct job_record *other) {
    return job->clock.known[other->slot] >= other->number;
}

#endif
