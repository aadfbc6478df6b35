/* The hooks for memory of every kind. The driver gives all of it one address space, shared with the
 * host. */
#ifndef ANYHIP_HAL_NVIDIA_MEMORY_H
#define ANYHIP_HAL_NVIDIA_MEMORY_H

#include "hal/backend.h"

hipError_t gpu_allocate(struct backend_device *device, enum memory_kind kind, size_t bytes,
                        void **address);
void gpu_release(struct backend_device *device, enum memory_kind kind, void *address, size_t bytes);
hipError_t gpu_available_memory(struct backend_device *device, size_t *bytes);
hipError_t gpu_pin(struct backend_device *device, void *address, size_t bytes,
                   void **device_address);
void gpu_unpin(struct backend_device *device, void *address);
bool gpu_identify(struct backend_device *device, const void *address, struct foreign_memory *found);
hipError_t gpu_advise(struct backend_device *device, const void *address, size_t bytes,
                      hipMemoryAdvise advice, struct backend_device *about);

#endif
