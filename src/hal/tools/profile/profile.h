/* The table that times another one's launches, copies and fills, for `anyhip profile`. */
#ifndef ANYHIP_HAL_TOOLS_PROFILE_PROFILE_H
#define ANYHIP_HAL_TOOLS_PROFILE_PROFILE_H

#include "hal/backend.h"

/* Gives `inner` itself unless ANYHIP_PROFILE is set, and the same table for the same `inner`. For
 * the runtime's start-up only. */
const struct backend *profile_wrap(const struct backend *inner);

#endif
