/* A module's kernels and its data segment, as contract/ptx_abi.h describes them. */
#ifndef ANYHIP_HAL_NVIDIA_MODULE_H
#define ANYHIP_HAL_NVIDIA_MODULE_H

#include "contract/manifest.h"
#include "hal/nvidia/constants.h"
#include "hal/nvidia/idle.h"
#include "hal/nvidia/unit.h"

struct gpu_kernel {
    struct gpu_module *module;
    const struct manifest_kernel *entry;
    uint32_t number; /* not zero; no other kernel of the GPU ever has it */

    /* Written once, by kernel_load. */
    struct variant variant;
    char *ptx;
    uint32_t reserved_bytes; /* of dynamic shared memory */
    bool has_open_stack;

    struct gpu_versions versions; /* in the primary context */
};

struct gpu_module {
    struct gpu *gpu;
    struct code_module *code;
    const struct manifest *manifest;
    struct gpu_kernel *kernels; /* in the manifest's order */

    /* Made when a variable or a unit first needs them, under `lock`. */
    pthread_mutex_t lock;
    void *allocation;
    char *segment;
    struct gpu_constants constants;
};

/* For these, the caller has entered the primary context. Each returns a driver status. */

int gpu_module_segment(struct gpu_module *module, char **segment);

/* Gives the primary context's unit for blocks of that size. If that has to be prepared, and the GPU
 * does not become idle, returns DRIVER_NOT_READY. */
int gpu_kernel_unit(struct gpu_kernel *kernel, uint32_t block_threads, enum gpu_patience patience,
                    struct gpu_unit **unit);

/* Gives that unit too, or else leaves it null and has a spare context call `use`. */
int gpu_kernel_unit_or_spare(struct gpu_kernel *kernel, uint32_t block_threads,
                             struct gpu_unit **unit,
                             int (*use)(struct gpu_unit *unit, cu_stream stream, void *argument),
                             void *argument);

#endif
