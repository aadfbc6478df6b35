/* Facts about the CPU that both the kernel compiler and the runtime need. */
#ifndef ANYHIP_BASE_PROCESSOR_H
#define ANYHIP_BASE_PROCESSOR_H

#include <stddef.h>

/* The largest cache that one core can use; 0 if that is not known. */
size_t processor_cache_bytes(void);

/* How many processors the calling thread may run on. Allocates nothing. */
long processor_allowed_count(void);

#endif
