/* Memory for CPU devices. Thread-safe.
 *
 * As on a GPU, the bytes around an allocation are mapped and hold no bookkeeping, so a kernel that
 * strays a little neither faults nor damages the allocator. */
#ifndef ANYHIP_BACKENDS_CPU_ALLOCATOR_H
#define ANYHIP_BACKENDS_CPU_ALLOCATOR_H

#include <stddef.h>

/* Aligned to CPU_MEMORY_ALIGNMENT and not cleared. Null if the system has too little memory. */
void *cpu_allocate(size_t bytes);
void *cpu_allocate_zeroed(size_t bytes);
/* `bytes` is what was asked for. */
void cpu_release(void *address, size_t bytes);

#endif
