/* Finds the kernel that made a fault. The driver does not say, and after a fault it answers no
 * question, so kernels leave marks in the host's memory: the first block of a launch says that the
 * launch has started, and a trap says whose it is. */
#ifndef ANYHIP_HAL_NVIDIA_BLAME_H
#define ANYHIP_HAL_NVIDIA_BLAME_H

#include "hal/nvidia/nvidia.h"

struct gpu_kernel;
struct ptx_culprit;

/* What a queue has launched. A trail outlives its queue and serves a later one, until a reset. */
struct gpu_trail;

/* A trail and the number of its launches so far. */
struct gpu_progress {
    struct gpu_trail *trail;
    uint64_t launches;
};

/* The hidden arguments of a launch. */
struct gpu_mark {
    uint64_t *address; /* null if the launch need not leave the mark */
    uint64_t value;
};

/* Those that return a driver status need the primary context. */
int gpu_trail_take(struct gpu *gpu, struct gpu_trail **trail);
void gpu_trail_return(struct gpu *gpu, struct gpu_trail *trail);

/* Only whoever gives the driver the queue's commands calls these. */
struct gpu_mark gpu_trail_begin_launch(struct gpu_trail *trail, const struct gpu_kernel *kernel);
void gpu_trail_end_launch(struct gpu_trail *trail, const struct gpu_kernel *kernel);
struct gpu_progress gpu_trail_note_record(struct gpu_trail *trail);
/* `awaited` has a null trail if it is another GPU's. */
void gpu_trail_note_wait(struct gpu_trail *trail, struct gpu_progress awaited);

/* Any thread calls these. */
void gpu_trail_note_library(struct gpu_trail *trail);
struct gpu_progress gpu_trail_progress(struct gpu_trail *trail);
/* These launches have ended without a fault. */
void gpu_trail_acquit(struct gpu_progress progress);

/* Gives the kernel its number. */
void gpu_blame_add_kernel(struct gpu_kernel *kernel);
void gpu_blame_remove_kernel(const struct gpu_kernel *kernel);
int gpu_blame_connect(const struct gpu_kernel *kernel, struct ptx_culprit *value);

/* Prints the GPU's first fault. `suspect` is a kernel that was running in no queue, or null. */
void gpu_blame_report(struct gpu *gpu, int status, const struct gpu_kernel *suspect);

/* The GPU has no queue or module left. */
void gpu_blame_reset(struct gpu *gpu);

#endif
