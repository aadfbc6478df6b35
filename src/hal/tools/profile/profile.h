/* The device that times another one's launches, copies and fills, for `anyhip profile`. */
#ifndef ANYHIP_HAL_TOOLS_PROFILE_PROFILE_H
#define ANYHIP_HAL_TOOLS_PROFILE_PROFILE_H

#include "hal/backend.h"

/* Gives `inner` itself unless ANYHIP_PROFILE is set, and null if memory runs out. For the
 * runtime's start-up only. */
struct backend_device *profile_wrap(struct backend_device *inner);

#endif
