/* ROCm's variables that choose among the devices, and put them in order. */
#ifndef ANYHIP_RUNTIME_CORE_VISIBILITY_H
#define ANYHIP_RUNTIME_CORE_VISIBILITY_H

#include "hal/platform.h"

/* Sets of devices are the bits of a uint32_t. */
enum { MAX_DEVICES = 32 };

struct candidate {
    const struct platform *platform;
    int ordinal;
};

struct candidates {
    struct candidate items[MAX_DEVICES];
    int count;
    bool has_seen_gpus; /* so NVIDIA's driver has applied CUDA_VISIBLE_DEVICES */
};

/* ROCR_VISIBLE_DEVICES chooses first. HIP_VISIBLE_DEVICES, or else CUDA_VISIBLE_DEVICES, then
 * counts within that choice. */
struct candidates candidates_keep_visible(struct candidates all);

#endif
