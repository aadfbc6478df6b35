/* Counters and spin locks in device memory. From compute capability 7.0 on, the holder makes
 * progress even while lanes of its own warp wait. */
#ifndef ANYHIP_COMPILER_PTX_LIBRARY_LOCKS_H
#define ANYHIP_COMPILER_PTX_LIBRARY_LOCKS_H

#include <stdbool.h>
#include <stdint.h>

/* Between two looks at something that the host is to change. Shorter floods the bus with reads;
 * longer delays each waiter. */
enum { HOST_WAIT_NANOSECONDS = 20000 };

#define FETCH_ADD(place, amount) __atomic_fetch_add(&(place), amount, __ATOMIC_RELAXED)

static inline bool try_lock(uint32_t *word) {
    if (*(volatile uint32_t *)word || __atomic_exchange_n(word, 1, __ATOMIC_RELAXED)) return false;
    __nvvm_membar_gl();
    return true;
}

static inline void lock(uint32_t *word, unsigned pause_nanoseconds) {
    while (!try_lock(word)) __nvvm_nanosleep(pause_nanoseconds);
}

static inline void unlock(uint32_t *word) {
    __nvvm_membar_sys();
    *(volatile uint32_t *)word = 0;
}

#endif
