/* The threads that help with kernels and large copies, shared by all CPU devices.
 *
 * The thread that runs a job works on it too, so a job never waits for the pool, and the pool has
 * one thread fewer than the machine has workers. */
#ifndef ANYHIP_HAL_CPU_POOL_H
#define ANYHIP_HAL_CPU_POOL_H

#include "hal/cpu/machine.h"

#include <pthread.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* Work that consists of similar items, such as blocks or bytes. The caller zeroes the struct and
 * sets the first group of fields. */
struct cpu_job {
    /* Runs on each thread that takes part, and claims items until none is left. A thread that is
     * not `essential`, which is one of the pool's, may return without claiming any. */
    void (*work)(struct cpu_job *job, bool essential);
    uint64_t items;
    uint64_t smallest_claim, largest_claim; /* at least 1 */
    bool alone;                             /* the pool must not help */

    /* The first thread to set `reinforced` writes the other two; the job's own thread reads them
     * once all helpers have left. */
    atomic_bool reinforced;
    pthread_t *reinforcements;
    uint64_t reinforcement_count;

    alignas(CPU_CACHE_LINE_BYTES) _Atomic uint64_t next_item; /* any thread, relaxed */
};

/* Returns when every thread that took part has returned from `work`. */
void cpu_job_run(struct cpu_job *job);

/* Zeroed before a thread's first claim. */
struct cpu_claim {
    uint64_t first, count;
    uint64_t since; /* nanoseconds */
};

/* Replaces the thread's finished claim by the lowest unclaimed items, in runs that shrink towards
 * the end. False if none is left. */
bool cpu_job_claim(struct cpu_job *job, struct cpu_claim *claim);

uint64_t cpu_job_unclaimed(const struct cpu_job *job);

/* From within `work`: starts a thread for each unclaimed item, so that all run at once. Only the
 * first call does anything. Returns false if the system has too few threads. */
bool cpu_job_reinforce(struct cpu_job *job);

#endif
