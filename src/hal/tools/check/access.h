/* Ranges of memory copied or filled, by a kernel or for the host. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_ACCESS_H
#define ANYHIP_HAL_TOOLS_CHECK_ACCESS_H

#include "hal/tools/check/block.h"

/* Repeats the pattern's four bytes. */
void access_fill(struct check_thread *thread, const struct check_site *site, char *to,
                 uint32_t pattern, uint64_t size);

#endif
