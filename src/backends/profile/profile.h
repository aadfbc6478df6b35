/* The table that times another one's launches, copies and fills, for `anyhip profile`. */
#ifndef ANYHIP_BACKENDS_PROFILE_PROFILE_H
#define ANYHIP_BACKENDS_PROFILE_PROFILE_H

#include "backends/backend.h"

/* Gives `inner` itself unless ANYHIP_PROFILE is set, and the same table for the same `inner`. For
 * the runtime's start-up only. */
const struct backend *profile_wrap(const struct backend *inner);

#endif
