/* The commands of a queue that the driver cannot be given yet, with the thread that gives them
 * later.
 *
 * A command goes here if it would make the caller wait for the GPU, and so do all later commands.
 * The thread also runs the queue's host functions. The driver would run the host functions of all
 * streams one at a time, and would count a stream as busy for as long as its function blocks. */
#ifndef ANYHIP_HAL_NVIDIA_QUEUES_BACKLOG_H
#define ANYHIP_HAL_NVIDIA_QUEUES_BACKLOG_H

#include "hal/nvidia/context/stream.h"

struct gpu_backlog {
    struct gpu_stream *stream;

    pthread_mutex_t lock; /* for writing any field below */
    pthread_cond_t changed;
    struct gpu_backlog_entry *first, *last;
    _Atomic uint64_t added, finished;
    _Atomic hipError_t error; /* the first that no wait has returned yet */
    bool has_thread, closing;
};

void gpu_backlog_init(struct gpu_backlog *backlog, struct gpu_stream *stream);
/* The backlog is empty. */
void gpu_backlog_destroy(struct gpu_backlog *backlog);

static inline bool gpu_backlog_is_empty(const struct gpu_backlog *backlog) {
    const uint64_t finished = backlog->finished;
    return finished == backlog->added;
}

/* Fails only for lack of memory or of a thread. */
hipError_t gpu_backlog_add(struct gpu_backlog *backlog, const struct command *command);

/* Waits until the driver has all that was added before. */
void gpu_backlog_wait(struct gpu_backlog *backlog);

#endif
