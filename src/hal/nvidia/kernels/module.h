/* The hooks for modules and kernels, and finding a context that can run a kernel. */
#ifndef ANYHIP_HAL_NVIDIA_KERNELS_MODULE_H
#define ANYHIP_HAL_NVIDIA_KERNELS_MODULE_H

#include "hal/nvidia/context/idle.h"
#include "hal/nvidia/kernels/unit.h"

hipError_t gpu_module_load(struct backend_device *device, struct code_module *code,
                           struct backend_module **module);
void gpu_module_unload(struct backend_device *device, struct backend_module *module);
hipError_t gpu_variable_address(struct backend_device *device, struct backend_module *module,
                                size_t index, void **address);
void gpu_variable_expose(struct backend_device *device, struct backend_module *module,
                         size_t index);
hipError_t gpu_kernel_load(struct backend_device *device, struct backend_module *module,
                           size_t index, const struct variant *variant,
                           struct backend_kernel **kernel);
hipError_t gpu_kernel_usage(struct backend_device *device, struct backend_kernel *kernel,
                            int block_threads, size_t dynamic_shared_bytes,
                            struct kernel_usage *usage);

struct gpu_kernel *gpu_module_kernel(struct backend_module *module, size_t index);
void gpu_complete_variant(const struct gpu *gpu, struct variant *variant);
/* Numbers the kernel, and reads what its PTX says of it. False if memory runs out. */
bool gpu_kernel_describe(struct gpu_kernel *kernel, const char *ptx);

/* For all below, the caller has entered the primary context, and an int is a driver status. */

/* Gives the primary context's unit for blocks of that size. If the unit must be loaded, and the GPU
 * does not become idle, returns DRIVER_NOT_READY. */
int gpu_kernel_unit(struct gpu_kernel *kernel, uint32_t block_threads, enum gpu_patience patience,
                    struct gpu_unit **unit);

/* Gives that unit too, or else leaves it null and has a spare context call `use`. */
int gpu_kernel_unit_or_spare(struct gpu_kernel *kernel, uint32_t block_threads,
                             struct gpu_unit **unit,
                             int (*use)(struct gpu_unit *unit, cu_stream stream, void *argument),
                             void *argument);

#endif
