/* Kernels and variables, loaded in the units that support/ptx_abi.h describes. */
#ifndef ANYHIP_BACKENDS_NVIDIA_MODULE_H
#define ANYHIP_BACKENDS_NVIDIA_MODULE_H

#include "backends/nvidia/nvidia.h"
#include "support/manifest.h"

struct gpu_kernel {
    struct gpu_module *module;
    const struct manifest_kernel *entry;
    cu_module unit;          /* its own, or null if it is in the joint one */
    cu_function function;    /* with all the registers that it wants; null until loaded */
    uint32_t max_threads;    /* in a block of `function` */
    uint32_t reserved_bytes; /* of dynamic shared memory */

    /* On AMD, a kernel without launch bounds runs in blocks of any size. The twin does so here, by
     * making do with fewer registers. Null until needed; written under the module's lock. */
    _Atomic(cu_function) twin;
    cu_module twin_unit;
};

/* The function that can run a block of that size. The caller has entered the context. Returns a
 * driver status. */
int gpu_kernel_function(struct gpu_kernel *kernel, uint32_t block_threads, cu_function *function);

#endif
