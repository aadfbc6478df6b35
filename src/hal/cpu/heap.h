/* The memory behind malloc in kernels. Thread-safe. A zeroed struct is an empty heap. */
#ifndef ANYHIP_HAL_CPU_HEAP_H
#define ANYHIP_HAL_CPU_HEAP_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* With fewer shards, workers queue for a lock; with more, what is freed is less often used again.
 */
enum { CPU_HEAP_SHARDS = 32 };

struct cpu_heap {
    atomic_size_t bytes;                                    /* asked for and not yet freed */
    struct cpu_heap_shard *_Atomic shards[CPU_HEAP_SHARDS]; /* each made by its first user */
};

/* Aligned to 16 bytes. Null if the heap would pass `limit`, or the system has too little memory.
 * Threads that run at once should give different numbers. */
void *cpu_heap_allocate(struct cpu_heap *heap, unsigned thread_number, size_t bytes, size_t limit);

/* Frees memory of any heap. Returns false unless it is a live allocation. A wild address faults. */
bool cpu_heap_release(void *address);

/* Frees everything. No other call is in progress. */
void cpu_heap_clear(struct cpu_heap *heap);

#endif
