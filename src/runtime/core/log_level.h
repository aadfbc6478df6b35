/* How much the runtime says of its calls. The settings decide, until the program does. */
#ifndef ANYHIP_RUNTIME_CORE_LOG_LEVEL_H
#define ANYHIP_RUNTIME_CORE_LOG_LEVEL_H

#include "contract/settings.h"

#include <stdatomic.h>

extern atomic_int log_level_of_program; /* negative until the program sets it */

static inline enum log_level log_level(void) {
    int chosen = atomic_load_explicit(&log_level_of_program, memory_order_relaxed);
    return chosen < 0 ? settings()->log_level : (enum log_level)chosen;
}

#endif
