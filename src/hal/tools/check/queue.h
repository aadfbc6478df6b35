/* The checker's queues and markers, which turn commands into jobs and waits into order. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_QUEUE_H
#define ANYHIP_HAL_TOOLS_CHECK_QUEUE_H

#include "contract/manifest.h"
#include "hal/backend.h"

/* A launch's kernel. Never freed, like the code that it stands for: the shadow refers to both. */
struct checked_kernel {
    struct backend_kernel *inner;
    const struct manifest_kernel *entry; /* while its module is loaded */
    const char *name;                    /* demangled */
};

/* Replaces a wrapper's hooks for queues and markers. */
void check_wrap_queues(struct device_ops *table);

#endif
