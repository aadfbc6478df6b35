/* What the scenarios without memory share. */
#ifndef ANYHIP_TESTS_API_STARVED_H
#define ANYHIP_TESTS_API_STARVED_H

#include "common.h"
#include "harness/starvation.h"

#include <unistd.h>

#define HIP(call) STARVED(call, hipErrorOutOfMemory)

/* A host function that leaves the next calls some unfinished work. A gate would not do, as a free
 * without memory waits. */
static inline void add_one_slowly(void *value) {
    usleep(500);
    ++*(int *)value;
}

#endif
