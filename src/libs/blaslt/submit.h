/* Makes a checked problem a command. */
#ifndef ANYHIP_LIBS_BLASLT_SUBMIT_H
#define ANYHIP_LIBS_BLASLT_SUBMIT_H

#include "libs/blaslt/handle.h"
#include "libs/blaslt/problem.h"

/* Whether the handle's device can run the problem, and with how much of the workspace. */
hipblasStatus_t ask(const struct lt_handle *handle, const struct lt_problem *problem,
                    size_t *workspace_bytes);

hipblasStatus_t submit(const struct lt_handle *handle, const struct lt_problem *problem,
                       hipStream_t stream);

#endif
