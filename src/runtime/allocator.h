/* Getting memory from a back end and giving it back. */
#ifndef ANYHIP_RUNTIME_ALLOCATOR_H
#define ANYHIP_RUNTIME_ALLOCATOR_H

#include "runtime/allocation.h"

/* Only the memory, with no entry in the index. `bytes` is not 0. */
hipError_t memory_obtain(struct device *provider, enum memory_kind kind, size_t bytes,
                         void **address);

/* Allocates for the current device. No bytes give a null address. */
hipError_t memory_allocate(void **address, size_t bytes, enum allocation_origin origin,
                           unsigned flags);

/* Waits for all devices, then frees memory of one of the origins. */
hipError_t memory_free(void *address, unsigned origins);

/* The same two for the runtime's own needs, which no stream capture forbids. */
hipError_t memory_allocate_on(struct device *device, void **address, size_t bytes,
                              enum allocation_origin origin, unsigned flags);
hipError_t memory_release(void *address, unsigned origins);

/* Whether the process has every page of the range, whoever allocated it. */
bool memory_is_mapped(const void *address, size_t bytes);

/* Frees all that a program allocated on the device, which is idle. */
void memory_reset(struct device *device);

#endif
