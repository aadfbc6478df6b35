/* Allocating and freeing in the order of a stream: hipMallocAsync and hipFreeAsync. */
#ifndef ANYHIP_RUNTIME_MEMORY_STREAM_ORDER_H
#define ANYHIP_RUNTIME_MEMORY_STREAM_ORDER_H

#include <hip/hip_runtime_api.h>

/* A null pool is the current one of the stream's device. */
hipError_t memory_allocate_in_order(void **address, size_t bytes, hipMemPool_t pool_handle,
                                    hipStream_t stream_handle);
/* Also accepts the memory of graphs, and that of hipMalloc, for which it waits. */
hipError_t memory_free_in_order(void *address, hipStream_t handle);

#endif
