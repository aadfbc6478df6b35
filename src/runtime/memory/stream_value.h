/* Writing a word of memory in stream order, and holding a stream until a word has some value. Both
 * are host calls, which only a CPU's streams can afford to block in. */
#ifndef ANYHIP_RUNTIME_MEMORY_STREAM_VALUE_H
#define ANYHIP_RUNTIME_MEMORY_STREAM_VALUE_H

#include <hip/hip_runtime_api.h>
#include <stdbool.h>

struct word_operation {
    void *address;
    size_t bytes;
    uint64_t value, mask;
    unsigned comparison;
    bool awaited; /* else written */
};

/* Checks all operations before it submits any. */
hipError_t word_operations_submit(hipStream_t handle, const struct word_operation *words,
                                  size_t count);

#endif
