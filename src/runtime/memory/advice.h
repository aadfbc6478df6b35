/* Hints about managed memory. They go to the back end that made the memory, and are also noted page
 * by page, because a program can read them back. */
#ifndef ANYHIP_RUNTIME_MEMORY_ADVICE_H
#define ANYHIP_RUNTIME_MEMORY_ADVICE_H

#include <hip/hip_runtime_api.h>

hipError_t advice_give(const void *address, size_t bytes, hipMemoryAdvise advice, int ordinal);
hipError_t advice_prefetch(const void *address, size_t bytes, int ordinal, hipStream_t handle);
/* Whether a prefetch or a discard in that stream may name the range. */
hipError_t advice_check_range(const void *address, size_t bytes, hipStream_t handle);
/* Host and devices may use managed memory at the same time, so attaching it changes nothing. */
hipError_t advice_attach(hipStream_t handle, const void *address, size_t bytes, unsigned flags);
/* Answers each attribute with what holds for every page of the range. */
hipError_t advice_read_back(void **values, const size_t *value_bytes,
                            const hipMemRangeAttribute *attributes, size_t count,
                            const void *address, size_t bytes);

#endif
