/* The checker's state for a running block, its warps and its threads. Any other job runs as a
 * block of one thread. Only the worker that runs a block touches it, except where noted.
 *
 * A block's tick is a logical clock, which rises at every barrier, fence and atomic write. Accesses
 * before the last barrier precede all that the block does now. A warp runs in lockstep, so its own
 * accesses are in order; for CUDA's, see lanes.h.
 * Any other order comes from atomics: see publication.h. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_BLOCK_H
#define ANYHIP_HAL_TOOLS_CHECK_BLOCK_H

#include "contract/cpu_abi.h"
#include "contract/limits.h"
#include "hal/tools/check/describe.h"
#include "hal/tools/check/job.h"

enum { MAX_LANES = 64, CUDA_LANES = 32, MAX_WARPS = 32, REMEMBERED_JOBS = 4 };

/* Memory outside the space, and the offset of its shadow. */
struct window {
    char *start;
    uint64_t size, offset;
};

struct lane_store {
    const char *address;
    uint32_t thread;
};

struct check_warp {
    uint64_t alive;           /* lanes that have not returned */
    uint64_t waiting, behind; /* lanes at the current barrier, and those that missed the last */
    uint64_t copying;         /* lanes whose next store carries unwritten bytes */
    uint64_t acquired;        /* signals that the warp has seen */
    uint64_t fenced_signals;  /* those that it had seen by its latest fence for the device */
    uint32_t fenced_tick;
    uint32_t synced_tick; /* CUDA: of the latest meeting of all lanes */
    bool has_clocks;
    struct publication publication; /* to its own block */

    /* The store instruction that the lanes are in. */
    uint64_t lanes_to_store; /* only their number counts */
    uint32_t store_count;
    bool store_changed;
    uintptr_t lowest_store, highest_store;
    struct lane_store stores[MAX_LANES];

    uint64_t masks[MAX_LANES]; /* at the latest _sync function */
    /* CUDA: for each lane, the tick before which each other lane's accesses precede it. */
    uint32_t clocks[CUDA_LANES][CUDA_LANES];
};

struct check_thread {
    uint64_t dynamic_shared_bytes; /* kernels read this and the next */
    uintptr_t shared_states;
    struct check_block *block;
    struct check_warp *warp;
    uint64_t identity;    /* the thread's bits of a cell */
    char *frame;          /* above its private memory; null on the SIMD engine */
    uint64_t stack_bytes; /* of its recursive calls, on a GPU */
    uint32_t index;
    uint32_t unwritten; /* a bit for each such byte that it is copying, if it is among `copying` */
};

/* A thread's place in a barrier. */
struct arrival {
    const struct check_site *site; /* null for none */
    uint32_t thread;
};

struct check_block {
    /* In terms of cells. */
    uint64_t horizon;           /* the job's */
    uint64_t base, span;        /* of this block */
    uint64_t settled;           /* from `base`: the cells before the last barrier */
    uint64_t warp_bits;         /* equal for threads in lockstep */
    uint64_t now;               /* `base` with the tick */
    uint64_t lane_bits;         /* tell those threads apart */
    uint64_t forgettable;       /* the job's */
    uint64_t mark, shared_mark; /* of the lines that the block opens: see line.h */
    uint64_t lane_field;        /* `lane_bits`, for a record's detail */
    uint32_t thread_shift;

    uint32_t unreachable;                        /* the job's */
    struct window shared, variables, registered; /* the last is the latest one used */
    struct window constants;                     /* likewise, of compiled kernels */
    struct window scratch;                       /* the SIMD engine's private memory */
    shared_variable_array shared_variables;
    struct check_job *job;
    const struct cpu_worker *worker; /* null unless it is a kernel's */
    uint64_t index;
    uint32_t thread_count, warp_count;
    uint32_t first_thread;         /* the first that started */
    _Atomic uint32_t live_threads; /* the watchdog of any worker reads this */

    uint32_t tick, last_tick;
    uint32_t fenced_tick; /* of the latest fence for the device by any of its threads */
    bool fenced_system;

    struct arrival waiting, passed; /* the first at the current barrier, and at the one before */

    /* For the watchdog, which reads the atomics from any worker. */
    bool made_progress, may_move_on; /* since its last look */
    uint32_t polls;
    uint64_t polling_since;
    _Atomic uint64_t spinning_since, last_poll;

    struct job_record others[REMEMBERED_JOBS]; /* jobs whose cells the block has met */
    unsigned next_other;

    struct check_block *next; /* under blocks_lock */
    struct check_warp warps[MAX_WARPS];
    struct check_thread threads[MAX_BLOCK_THREADS];
};

/* Memory has run out inside a kernel. Fails the check, and faults. No lock may be held. */
_Noreturn void block_leave_kernel(void);
/* The same in any job. Outside a kernel, gives the device the fault and returns. */
void block_give_up(const struct check_job *job);

/* What a job does that is no launch. */
enum host_site { HOST_SITE_READ, HOST_SITE_WRITE, HOST_SITE_ALLOCATE, HOST_SITE_FREE, HOST_SITES };
extern const struct check_site host_sites[HOST_SITES];

/* The one thread of such a job. Null after block_give_up. */
struct check_thread *block_begin_host_job(struct check_job *job);
/* The job is over. Returns whether a fault cut one of its blocks short. */
bool block_release_all(const struct check_job *job);

/* Calls `function` for each block in progress, and keeps them from ending their job meanwhile. */
void block_for_each_running(void (*function)(const struct check_block *block, void *context),
                            void *context);

/* Moves on to the next tick, and returns a bound that covers every access so far. */
uint32_t block_tick(struct check_block *block);

static inline uint32_t thread_lane(const struct check_thread *thread) {
    return thread->index & (thread->block->job->record.warp_size - 1);
}

static inline struct check_access thread_access(const struct check_thread *thread,
                                                const struct check_site *site) {
    const struct check_block *block = thread->block;
    return (struct check_access){
        .job = &block->job->record, .site = site, .block = block->index, .thread = thread->index};
}

#endif
