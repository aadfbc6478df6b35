/* What the two halves of the checker's back end share: backend.c has memory and modules, and
 * queue.c has queues and markers. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_WRAPPER_H
#define ANYHIP_HAL_TOOLS_CHECK_WRAPPER_H

#include "contract/manifest.h"
#include "hal/backend.h"

/* Set once by check_wrap. */
extern const struct backend *check_inner;

/* Never freed, like the code that it stands for: the shadow refers to both. */
struct checked_kernel {
    struct backend_kernel *inner;
    const struct manifest_kernel *entry; /* while its module is loaded */
    const char *name;                    /* demangled */
};

/* Replaces the table's hooks for queues and markers. */
void check_wrap_queues(struct backend *table);

#endif
