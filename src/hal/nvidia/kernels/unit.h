/* Kernels and their units. A unit is a kernel's PTX as one context has loaded it. */
#ifndef ANYHIP_HAL_NVIDIA_KERNELS_UNIT_H
#define ANYHIP_HAL_NVIDIA_KERNELS_UNIT_H

#include "hal/nvidia/kernels/segment.h"

struct gpu_unit {
    cu_module module;
    cu_function function;
    uint32_t max_threads;
    int registers, private_bytes;
    struct gpu_bank bank;
    struct gpu_leftover leftover;
};

/* A kernel's units in one context, null until needed. The loading thread writes them with release.
 */
struct gpu_versions {
    _Atomic(struct gpu_unit *) plain; /* with all the registers that the kernel wants */
    /* On AMD, a kernel without launch bounds runs in blocks of any size. The twin is a second
     * compilation that does so here, by making do with fewer registers. */
    _Atomic(struct gpu_unit *) twin;
};

struct gpu_kernel {
    struct gpu *gpu;
    struct code_module *code;
    struct gpu_segment *segment; /* its module's */
    const struct manifest_kernel *entry;
    uint32_t number; /* not zero; no other kernel of the GPU ever has it */

    /* Written once, by kernel_load. */
    struct variant variant;
    char *ptx;               /* or, for a special version, the machine code */
    uint32_t reserved_bytes; /* of dynamic shared memory */
    bool has_open_stack;

    struct gpu_versions versions; /* in the primary context */
    struct gpu_kernel *special;   /* the next in a list of special versions */
};

/* The unit that the primary context can start at once for blocks of that size; else null. */
struct gpu_unit *gpu_unit_find(const struct gpu_kernel *kernel, uint32_t block_threads);

/* Loads such a unit if `versions` has none, and makes room for its stack. `place` is idle and
 * current. Returns a driver status. */
int gpu_unit_prepare(struct gpu_kernel *kernel, uint32_t block_threads, struct gpu_context *place,
                     struct gpu_versions *versions, struct gpu_unit **unit);

/* Unloads a unit of the primary context, if it is not null, once unloading would not wait. */
void gpu_unit_discard(struct gpu *gpu, struct gpu_unit *unit);

#endif
