/* The masks of _sync functions, and the order that those functions make among CUDA's lanes. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_LANES_H
#define ANYHIP_HAL_TOOLS_CHECK_LANES_H

#include "hal/tools/check/block.h"

/* Whether the thread has synchronised with another lane of its warp since that lane's access. */
bool lanes_have_met(const struct check_thread *thread, const struct check_access *earlier);

#endif
