/* Allocations and frees in stream order. Each counts as a write of all the bytes, so it races with
 * whatever else on the memory is not ordered with it. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_LIFETIME_H
#define ANYHIP_HAL_TOOLS_CHECK_LIFETIME_H

#include "hal/backend.h"
#include "hal/tools/check/job.h"

void check_run_lifetime(struct check_job *job, const struct lifetime_command *lifetime);

#endif
