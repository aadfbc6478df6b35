#ifndef ANYHIP_HAL_CPU_ADVICE_H
#define ANYHIP_HAL_CPU_ADVICE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/mman.h>

/* qemu-user's madvise agrees to any advice, even to one that does not exist, and ignores most. */
static inline bool cpu_advice_is_heeded(void) {
    static atomic_bool known_to_be; /* any thread sets it */
    if (!known_to_be) known_to_be = madvise(NULL, 0, -1) != 0;
    return known_to_be;
}

#endif
