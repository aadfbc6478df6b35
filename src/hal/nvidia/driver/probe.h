/* Which of this machine's NVIDIA GPUs anyhip can use. */
#ifndef ANYHIP_HAL_NVIDIA_DRIVER_PROBE_H
#define ANYHIP_HAL_NVIDIA_DRIVER_PROBE_H

#include "base/array.h"

#include <stdbool.h>

struct usable_gpu {
    int handle;       /* the driver's */
    int architecture; /* 90 for compute capability 9.0 */
    bool concurrent_managed_access;
};

/* The survey is made once, so it must not depend on an allocation. */
enum { MAX_USABLE_GPUS = 256 };

struct gpu_survey {
    struct {
        struct usable_gpu items[MAX_USABLE_GPUS];
        size_t count;
    } usable;
    const char *problem; /* why there is no GPU, or why some were left out; else null */
};

/* Starts the driver on the first call. Thread-safe. */
const struct gpu_survey *gpu_survey(void);

#endif
