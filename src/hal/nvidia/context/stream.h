/* A stream of the driver, with what the back end knows of the work in that stream. No stream is
 * tied to the driver's legacy stream: the runtime expresses the null stream's order itself. */
#ifndef ANYHIP_HAL_NVIDIA_CONTEXT_STREAM_H
#define ANYHIP_HAL_NVIDIA_CONTEXT_STREAM_H

#include "hal/nvidia/context/gpu.h"

/* For how long the stream has been busy with the same work: see idle.c. Written with the GPU's
 * `starts` locked for writing, and a wait that finds the stream idle clears the atomic fields.
 */
struct gpu_probe {
    cu_event event;
    uint64_t since; /* when the event was recorded, or 0 */
    atomic_bool outlasted;
    atomic_uint doublings;
};

enum { GPU_CHECKPOINTS = 3 };

struct gpu_stream {
    struct gpu *gpu;
    uint32_t number; /* not zero; no other stream has it */
    cu_stream handle;
    struct gpu_trail *trail;

    /* Under the GPU's `starts`. */
    struct gpu_stream *next, *previous;
    bool may_be_stuck; /* has had a kernel or a wait since it was last found idle */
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

/* Adds the stream to its GPU's list, which gpu_pause goes through, or removes it. */
void gpu_stream_enlist(struct gpu_stream *stream);
void gpu_stream_unlist(struct gpu_stream *stream);

/* Around giving the driver a command that may never end. */
void gpu_stream_begin_start(struct gpu_stream *stream);
void gpu_stream_end_start(struct gpu_stream *stream);

/* For all below, the caller has entered the primary context, and an int is a driver status. */

/* Records an event, which this makes if it is null, whose waiters sleep and do not spin. */
int gpu_record_for_sleeper(cu_event *event, cu_stream stream);

/* Sleeps until the stream is idle. */
int gpu_stream_drain(struct gpu_stream *stream);

#endif
