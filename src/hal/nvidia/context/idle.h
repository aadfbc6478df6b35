/* Some of the driver's calls wait until every stream of the context is idle, and stall other
 * threads meanwhile: loading and unloading code, enlarging the threads' stacks, making streams, and
 * freeing memory. ROCm's calls do not, so a program may run a kernel that waits for what the host
 * does after such a call. The back end therefore makes these calls only between gpu_pause and
 * gpu_resume, while the GPU is idle.
 *
 * For all of these, the caller has entered the primary context. */
#ifndef ANYHIP_HAL_NVIDIA_CONTEXT_IDLE_H
#define ANYHIP_HAL_NVIDIA_CONTEXT_IDLE_H

#include "hal/nvidia/context/gpu.h"

/* For how long a command must have been unfinished before a wait for it is given up. */
enum gpu_patience {
    GPU_PATIENCE_NONE = 0,
    /* Of a thread of the program, which can hand its command to a backlog instead. */
    GPU_PATIENCE_CALLER_MS = 5,
    /* Before the last resort of a spare context or a shared stream. Less uses the last resort for
     * kernels that are merely long; more delays a kernel that others are waiting for. */
    GPU_PATIENCE_LAST_MS = 200,
};

/* Keeps all threads from starting work, and waits for the GPU to be idle. After a success, the
 * caller must call gpu_resume. */
bool gpu_pause(struct gpu *gpu, enum gpu_patience patience);
void gpu_resume(struct gpu *gpu);

/* Releases leftovers and spare contexts if the GPU is idle, or with `wait` once it is idle.
 * Returns whether it released any. */
bool gpu_tidy(struct gpu *gpu, bool wait);

#endif
