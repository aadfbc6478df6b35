/* A module's data segment: the memory of its variables, as contract/ptx_abi.h describes it. */
#ifndef ANYHIP_HAL_NVIDIA_KERNELS_SEGMENT_H
#define ANYHIP_HAL_NVIDIA_KERNELS_SEGMENT_H

#include "hal/nvidia/kernels/constants.h"

struct gpu_segment {
    struct gpu *gpu;
    const struct manifest *manifest;

    /* Made when a variable or a unit first needs them, under `lock`. */
    pthread_mutex_t lock;
    void *allocation;
    char *base;
    struct gpu_constants constants;
};

void gpu_segment_init(struct gpu_segment *segment, struct gpu *gpu,
                      const struct manifest *manifest);

/* For all below, the caller has entered the primary context, and an int is a driver status. */

void gpu_segment_destroy(struct gpu_segment *segment);
/* The first call allocates and initialises the variables. */
int gpu_segment_base(struct gpu_segment *segment, char **base);

#endif
