/* Reserving addresses, and mapping physical memory in them. Each mapping is an entry in the index
 * of allocations. Reservations and mappings outlast a reset. */
#ifndef ANYHIP_RUNTIME_MEMORY_ADDRESS_SPACE_H
#define ANYHIP_RUNTIME_MEMORY_ADDRESS_SPACE_H

#include "runtime/memory/physical.h"

hipError_t addresses_reserve(size_t bytes, size_t alignment, void *wanted, void **address);
/* Takes a whole reservation, and unmaps what is still mapped in it. */
hipError_t addresses_free(void *address, size_t bytes);

hipError_t addresses_map(void *address, size_t bytes, struct physical_memory *memory);
/* These take whole mappings that follow each other. They wait for the devices that lose access. */
hipError_t addresses_unmap(void *address, size_t bytes);
hipError_t addresses_set_access(void *address, size_t bytes, const hipMemAccessDesc *access,
                                size_t count);

/* These take any address in a mapping. The second gives a reference. */
hipError_t addresses_get_access(const void *address, hipMemLocation location,
                                hipMemAccessFlags *flags);
hipError_t addresses_get_memory(const void *address, struct physical_memory **memory);

#endif
