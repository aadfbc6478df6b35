/* Memory from the driver, for the program and for the back end's own use. */
#ifndef ANYHIP_HAL_NVIDIA_CONTEXT_STORAGE_H
#define ANYHIP_HAL_NVIDIA_CONTEXT_STORAGE_H

#include "hal/nvidia/context/gpu.h"

/* Whether managed memory is the driver's. Else pinned memory stands in. */
bool gpu_driver_manages(void);
bool gpu_is_on_host(enum memory_kind kind);

/* The driver's number for a place of managed memory. A null `device` is the host. */
static inline int gpu_location(struct backend_device *device) {
    return device ? gpu_of(device)->handle : DRIVER_DEVICE_CPU;
}

/* Around a driver call that gives us a range. The host memory for the record is taken first,
 * because undoing the call might wait for an idle GPU:
 *
 *     struct gpu_leftover *record = gpu_own_begin();
 *     if (!record) return DRIVER_NO_HOST_MEMORY;
 *     status = driver.allocate(&base, bytes);
 *     gpu_own_end(record, status == DRIVER_OK ? base : NULL); */
struct gpu_leftover *gpu_own_begin(void);
void gpu_own_end(struct gpu_leftover *record, void *base);
void gpu_disown(void *base);
/* Whether the driver's range that starts at `base` is ours, and not another library's. */
bool gpu_is_own(const void *base);

/* For all below, the caller has entered the primary context, and an int is a driver status. */

/* Allocates memory, and records it as our own. */
int gpu_ask_driver(enum memory_kind kind, size_t bytes, void **address);
/* Device memory that starts as zeros. */
int gpu_allocate_zeroed(struct gpu *gpu, size_t bytes, void **address);
int gpu_allocate_pinned(size_t bytes, void **address);
/* These free memory, if `address` is not null, as soon as freeing would not wait. */
void gpu_discard(struct gpu *gpu, void *address);
void gpu_discard_pinned(struct gpu *gpu, void *address);
/* Copies from plain memory in the stream of `place`, which is current, and waits. */
int gpu_upload(const struct gpu_context *place, void *to, const void *from, size_t bytes);

#endif
