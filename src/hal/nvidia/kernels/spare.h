/* A spare context takes a kernel that cannot be loaded into the primary context, because that
 * context is busy and may be waiting for this very kernel. All contexts of a process reach the same
 * memory, and the GPU gives them turns of a few milliseconds. One thread uses a spare at a time. */
#ifndef ANYHIP_HAL_NVIDIA_KERNELS_SPARE_H
#define ANYHIP_HAL_NVIDIA_KERNELS_SPARE_H

#include "hal/nvidia/kernels/unit.h"

/* Calls `use` with a unit of the kernel that can run blocks of that size, and with the unit's
 * context current. `use` leaves that context's stream idle. Returns its status, or DRIVER_NOT_READY
 * if there is no spare to be had. */
int gpu_spare_use(struct gpu_kernel *kernel, uint32_t block_threads,
                  int (*use)(struct gpu_unit *unit, cu_stream stream, void *argument),
                  void *argument);

#endif
