/* A call of a library such as hipBLAS. Its code is not instrumented, so the checker goes by the
 * ranges that the call declares. */
#ifndef ANYHIP_HAL_TOOLS_CHECK_LIBRARY_H
#define ANYHIP_HAL_TOOLS_CHECK_LIBRARY_H

#include "hal/library_call.h"
#include "hal/tools/check/job.h"

/* A copy of the call's name that lasts as long as the process. */
const char *check_library_name(const struct library_call *call);

/* Also releases the call. */
void check_run_library_call(struct check_job *job, const struct library_command *command);

#endif
