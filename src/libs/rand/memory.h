/* A generator's states and tables. Queued work and graphs keep them alive after the generator. */
#ifndef ANYHIP_LIBS_RAND_MEMORY_H
#define ANYHIP_LIBS_RAND_MEMORY_H

#include <hip/hip_runtime_api.h>

#include <stdatomic.h>
#include <stddef.h>

enum { RAND_ON_HOST = -1 };

struct rand_memory {
    char *bytes;
    int device; /* or RAND_ON_HOST */
    atomic_uint holds;
    struct rand_memory *next_retired; /* under the list's lock */
};

/* The first `cleared` bytes are zero. These three work while a stream is captured. */
hipError_t rand_memory_create(int device, size_t bytes, size_t cleared,
                              struct rand_memory **memory);
hipError_t rand_memory_write(struct rand_memory *memory, size_t offset, const void *from,
                             size_t bytes);
/* The generator has finished with the memory. Accepts null. */
void rand_memory_retire(struct rand_memory *memory);

void rand_memory_hold(struct rand_memory *memory);
/* Calls no HIP function. The memory is freed when a generator next retires some. */
void rand_memory_let_go(void *memory);

#endif
