/* Finds the kernel that made a fault. The driver does not say, and after a fault it answers no
 * question, so kernels leave marks in the host's memory: the first block of a launch says that the
 * launch has started, and a kernel that traps leaves its number. */
#ifndef ANYHIP_HAL_NVIDIA_CONTEXT_BLAME_H
#define ANYHIP_HAL_NVIDIA_CONTEXT_BLAME_H

#include "contract/ptx_abi.h"
#include "hal/nvidia/context/gpu.h"

/* A trail records a queue's launches. It outlives the queue and serves a later one, until a reset.
 */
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

/* For `gpu->blame`. Null if memory runs out; while unused, free releases it. */
struct gpu_blame *gpu_blame_create(void);

/* Functions that return a driver status need the primary context. */
int gpu_trail_take(struct gpu *gpu, struct gpu_trail **trail);
void gpu_trail_return(struct gpu *gpu, struct gpu_trail *trail);

/* Only whoever gives the driver the queue's commands calls these. */
struct gpu_mark gpu_trail_begin_launch(struct gpu_trail *trail, uint32_t kernel);
void gpu_trail_end_launch(struct gpu_trail *trail, uint32_t kernel);
struct gpu_progress gpu_trail_note_record(struct gpu_trail *trail);
/* `awaited` has a null trail if the marker is another GPU's. */
void gpu_trail_note_wait(struct gpu_trail *trail, struct gpu_progress awaited);

enum gpu_unmarked { GPU_LIBRARY_WORK, GPU_GRAPH_WORK, GPU_UNMARKED_KINDS };

/* Any thread calls these. */
void gpu_trail_note_unmarked(struct gpu_trail *trail, enum gpu_unmarked kind);
struct gpu_progress gpu_trail_progress(struct gpu_trail *trail);
/* These launches have ended without a fault. */
void gpu_trail_acquit(struct gpu_progress progress);

/* Returns the number by which the other functions know a kernel, or 0 if memory runs out. Keeps
 * `name`. */
uint32_t gpu_blame_add_kernel(struct gpu *gpu, const char *name);
void gpu_blame_remove_kernel(struct gpu *gpu, uint32_t kernel);
int gpu_blame_connect(struct gpu *gpu, uint32_t kernel, struct ptx_culprit *value);

/* Prints the GPU's first fault. `suspect` is a kernel that was running in no queue, or 0. */
void gpu_blame_report(struct gpu *gpu, int status, uint32_t suspect);

/* HIP's error for a driver status. Prints a kernel's fault the first time. */
hipError_t gpu_result(struct gpu *gpu, int status);
/* The same for a wait. Exit finishes all work before the driver shuts down, so that a destructor
 * which runs later can still wait, and free what it owns. */
hipError_t gpu_wait_result(struct gpu *gpu, int status);

/* The GPU has no queue or module left. */
void gpu_blame_reset(struct gpu *gpu);

#endif
