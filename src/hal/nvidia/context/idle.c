#include "hal/nvidia/context/idle.h"

#include "base/clock.h"
#include "hal/nvidia/context/stream.h"

#include <unistd.h>

enum {
    POLL_US = 50,
    /* Between two attempts to tidy, for which other threads must be able to start work. */
    RETRY_US = 1000,
    /* How often the patience may double. More stalls a series of kernels that each wait for a first
       launch. */
    MAX_DOUBLINGS = 4,
};

static bool is_idle(const struct gpu_stream *stream) {
    return driver.stream_query(stream->handle) != DRIVER_NOT_READY;
}

/* An event tells the age of the unfinished work, so that only the first of many launches has to
 * wait for a kernel that never ends. Work that outlasted our patience and then did end earns the
 * stream more patience, or a steady supply of long kernels would keep other kernels in spare
 * contexts for good. */
static uint64_t busy_since(struct gpu_stream *stream) {
    struct gpu_probe *probe = &stream->probe;
    if (probe->since && driver.event_query(probe->event) == DRIVER_NOT_READY) return probe->since;
    if (atomic_exchange(&probe->outlasted, false) && probe->doublings < MAX_DOUBLINGS)
        probe->doublings++;
    (void)driver.event_record(probe->event, stream->handle);
    return probe->since = clock_nanoseconds();
}

static bool wait_until_idle(struct gpu_stream *stream, enum gpu_patience patience) {
    if (is_idle(stream)) return true;
    if (patience == GPU_PATIENCE_NONE) return false;
    const uint64_t since = busy_since(stream);
    const bool is_last_resort = patience == GPU_PATIENCE_LAST_MS;
    const uint64_t allowed = (patience * NANOSECONDS_PER_MILLISECOND)
                             << (is_last_resort ? stream->probe.doublings : 0);
    while (clock_nanoseconds() - since < allowed) {
        usleep(POLL_US);
        if (is_idle(stream)) return true;
    }
    if (is_last_resort) stream->probe.outlasted = true;
    return false;
}

bool gpu_pause(struct gpu *gpu, enum gpu_patience patience) {
    pthread_rwlock_wrlock(&gpu->starts);
    for (struct gpu_stream *stream = gpu->streams; stream; stream = stream->next) {
        if (stream->may_be_stuck && !wait_until_idle(stream, patience)) {
            gpu_resume(gpu);
            return false;
        }
        stream->may_be_stuck = false;
    }
    return true;
}

void gpu_resume(struct gpu *gpu) { pthread_rwlock_unlock(&gpu->starts); }

static void release_all(struct gpu_leftover **list) {
    while (*list) {
        const struct gpu_leftover leftover = **list;
        *list = leftover.next;
        leftover.release(leftover.object);
    }
}

/* Freeing waits for the kernels in spare contexts too, and the lock keeps new ones from starting.
 */
static bool tidy_if_idle(struct gpu *gpu, enum gpu_patience patience) {
    if (!gpu_pause(gpu, patience)) return false;
    pthread_mutex_lock(&gpu->lock);
    const bool idle = gpu->busy_spares == 0;
    if (idle) {
        release_all(&gpu->leftovers);
        release_all(&gpu->idle_spares);
        gpu->untidy = false;
    }
    pthread_mutex_unlock(&gpu->lock);
    gpu_resume(gpu);
    return idle;
}

bool gpu_tidy(struct gpu *gpu, bool wait) {
    if (!gpu->untidy) return false;
    while (!tidy_if_idle(gpu, wait ? GPU_PATIENCE_LAST_MS : GPU_PATIENCE_NONE)) {
        if (!wait) return false;
        usleep(RETRY_US);
    }
    return true;
}
