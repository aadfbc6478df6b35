/* What the checker keeps for each device. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_DEVICE_H
#define ANYHIP_HAL_TOOLS_CHECK_DEVICE_H

#include "hal/tools/wrapper.h"

#include <stdatomic.h>

struct checked_device {
    struct wrapper wrapper; /* first, so a cast gives this struct */
    uint32_t bit;           /* its own, in sets of devices */
    /* Any host thread sets these, and a job takes them as they are when it is submitted. */
    _Atomic uint32_t unreachable; /* the devices whose memory its kernels may not use */
    atomic_size_t stack_limit;
};

#endif
