/* Pools for allocation in stream order. */
#ifndef ANYHIP_RUNTIME_POOL_H
#define ANYHIP_RUNTIME_POOL_H

#include "runtime/allocation.h"

/* Takes back an allocation that is out of the index and that no work uses. */
void pool_take_back(const struct allocation *allocation);

/* Called after the host has waited: gives back what pools hold beyond their release thresholds. */
void pools_release_surplus(void);
/* Gives back all that no work uses any more, and returns whether there was any. */
bool pools_release_unused(void);

/* Destroys the pools of a device that is idle and has no allocations. */
void pools_reset(struct device *device);

#endif
