/* What special.c knows of one function on one device. */
#ifndef ANYHIP_RUNTIME_MODULE_SPECIAL_STATE_H
#define ANYHIP_RUNTIME_MODULE_SPECIAL_STATE_H

#include "code/future.h"
#include "hal/backend.h"

#include <stdlib.h>

/* Of one kernel, counting those that failed. More serve programs with many phases, and cost those
 * whose sizes drift as many compilations. */
enum { MAX_SPECIALS = 3 };

struct specials {
    struct special_version {
        struct launch_facts facts;
        struct backend_kernel *kernel; /* null if it could not be made */
    } versions[MAX_SPECIALS];
    size_t count;

    /* Of the launches that no version has served. */
    struct launch_facts steady;
    uint64_t launches, threads, first_nanoseconds;

    /* The next version is first a future, and then code that waits for an idle device. */
    struct variant wanted;
    struct code_future *future;
    struct code code;
};

/* Accepts null. */
static inline void specials_free(struct specials *specials) {
    if (!specials) return;
    code_abandon(specials->future);
    code_release(&specials->code);
    free(specials);
}

#endif
