/* Frees what the runtime keeps for a host thread when that thread ends. */
#ifndef ANYHIP_RUNTIME_CORE_THREAD_H
#define ANYHIP_RUNTIME_CORE_THREAD_H

#include "base/memory.h"

#include <stdbool.h>

/* One for each kind of state, in a _Thread_local variable. Its owner sets only `run`. */
struct thread_cleanup {
    void (*run)(void);
    struct thread_cleanup *next;
    bool pending;
};

/* Call this before filling the state. Further calls do nothing until the cleanup has run.
 * False if there is no memory. */
MUST_CHECK bool thread_clean_up_at_exit(struct thread_cleanup *cleanup);

#endif
