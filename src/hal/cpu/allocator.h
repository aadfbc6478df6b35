/* Memory for CPU devices. Thread-safe.
 *
 * As on a GPU, the bytes around an allocation are mapped and hold no bookkeeping, so a kernel that
 * strays a little neither faults nor damages the allocator. */
#ifndef ANYHIP_HAL_CPU_ALLOCATOR_H
#define ANYHIP_HAL_CPU_ALLOCATOR_H

#include "hal/cpu/sharing.h"

#include <stddef.h>

enum { CPU_MARGIN_BYTES = 256 << 10 }; /* mapped but untouched on both sides of a mapping */

/* Aligned to CPU_MEMORY_ALIGNMENT and not cleared. Null if the system has too little memory. */
void *cpu_allocate(size_t bytes);
void *cpu_allocate_zeroed(size_t bytes);
/* `bytes` is what was asked for. */
void cpu_release(void *address, size_t bytes);

/* The same for memory that other processes may get to see, which shares no page with the rest. */
void *cpu_allocate_shareable(size_t bytes);
void cpu_release_shareable(void *address, size_t bytes);
/* What has to be shared along with such an allocation. */
struct page_range cpu_pages_around(char *address, size_t bytes);

/* The classes are 1 to 8 times the alignment, then 10, 12, 14, 16, 20, 24 and so on. */
struct cpu_size_class {
    size_t index, bytes;
};
struct cpu_size_class cpu_size_class(size_t bytes, size_t alignment);

/* Gives the whole pages in a range back to the system. They stay mapped. */
void cpu_return_pages(char *address, size_t bytes);

#endif
