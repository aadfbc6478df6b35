/* A queue is a stream of the driver, behind a backlog. No stream is tied to the driver's legacy
 * stream: the runtime expresses the null stream's order itself. */
#ifndef ANYHIP_HAL_NVIDIA_QUEUE_H
#define ANYHIP_HAL_NVIDIA_QUEUE_H

#include "hal/nvidia/backlog.h"
#include "hal/nvidia/stock.h"

/* For how long the stream has been busy with the same work: see idle.c. Whoever holds the GPU's
 * `starts` for writing writes it, and a wait that finds the stream idle clears the atomic fields.
 */
struct gpu_probe {
    cu_event event;
    uint64_t since; /* when the event was recorded, or 0 */
    atomic_bool outlasted;
    atomic_uint doublings;
};

enum { GPU_CHECKPOINTS = 3 };

struct gpu_queue {
    struct gpu *gpu;
    uint32_t number;  /* not zero; no other queue has it */
    cu_stream stream; /* that of `loan` */
    struct gpu_stream_loan loan;
    struct gpu_backlog backlog;
    struct gpu_trail *trail;

    /* Under the GPU's `starts`. */
    struct gpu_queue *next, *previous;
    bool may_be_stuck; /* it has had a kernel or a wait since it was last found idle */
    struct gpu_probe probe;

    /* Only the thread that issues commands uses these: the submitter, or else the backlog's. */
    void *grid_workspace; /* allocated by the first cooperative launch */
    void *staging;        /* pinned; allocated by the first small copy to pageable memory */
    cu_event drained;
    cu_event checkpoints[GPU_CHECKPOINTS];
    unsigned next_checkpoint, weight; /* the weight of the commands since the last checkpoint */
};

enum gpu_issue {
    GPU_ISSUE_AT_ONCE, /* or else return DRIVER_NOT_READY */
    GPU_ISSUE_PATIENTLY,
};

hipError_t gpu_queue_run_native(struct gpu_queue *queue, struct native_work *work);

/* For all below, the caller has entered the primary context, and an int is a driver status. */

/* Gives the driver a command. For a host call, only waits until its turn has come. */
int gpu_queue_issue(struct gpu_queue *queue, const struct command *command, enum gpu_issue manner);
int gpu_launch(const struct launch_command *launch, struct gpu_queue *queue, enum gpu_issue manner);

/* Sleeps until the stream is idle. */
int gpu_queue_drain(struct gpu_queue *queue);

/* Around giving the driver a command that may never end. */
void gpu_queue_begin_start(struct gpu_queue *queue);
void gpu_queue_end_start(struct gpu_queue *queue);

#endif
