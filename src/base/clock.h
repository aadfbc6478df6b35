/* The system's monotonic clock. */
#ifndef ANYHIP_BASE_CLOCK_H
#define ANYHIP_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

#define NANOSECONDS_PER_SECOND UINT64_C(1000000000)
#define NANOSECONDS_PER_MILLISECOND UINT64_C(1000000)

static inline uint64_t clock_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return ((uint64_t)now.tv_sec * NANOSECONDS_PER_SECOND) + (uint64_t)now.tv_nsec;
}

/* The time that lies this far ahead, for a timed wait. */
static inline struct timespec clock_deadline(uint64_t nanoseconds) {
    uint64_t end = clock_nanoseconds() + nanoseconds;
    return (struct timespec){(time_t)(end / NANOSECONDS_PER_SECOND),
                             (long)(end % NANOSECONDS_PER_SECOND)};
}

#endif
