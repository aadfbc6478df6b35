/* Serves the malloc of kernels, from a thread that watches the mailbox of contract/ptx_abi.h. */
#ifndef ANYHIP_HAL_NVIDIA_CONTEXT_HEAP_H
#define ANYHIP_HAL_NVIDIA_CONTEXT_HEAP_H

#include "contract/ptx_abi.h"
#include "hal/nvidia/context/gpu.h"

/* For all below, the caller has entered the primary context, and an int is a driver status. */

/* Gives what a kernel needs in order to call malloc. */
int gpu_heap_connect(struct gpu *gpu, struct ptx_heap *value);
/* The GPU is idle, and is being reset. */
void gpu_heap_reset(struct gpu *gpu);

#endif
