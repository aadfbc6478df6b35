/* The host's copies and fills. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_TRANSFER_H
#define ANYHIP_HAL_TOOLS_CHECK_TRANSFER_H

#include "hal/backend.h"
#include "hal/tools/check/job.h"

void check_run_copy(struct check_job *job, const struct copy_command *copy);
void check_run_fill(struct check_job *job, const struct fill_command *fill);

#endif
