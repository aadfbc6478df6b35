/* What the exported functions do with their problem. `name` is the function's. */
#ifndef ANYHIP_LIBS_SOLVER_SUBMIT_H
#define ANYHIP_LIBS_SOLVER_SUBMIT_H

#include "libs/solver/core/problem.h"

/* Checks the problem, and hands it to the handle's stream. */
hipsolverStatus_t solver_submit(hipsolverHandle_t handle, const char *name, struct problem *p);

/* Checks all but the addresses, and answers a _bufferSize call. */
hipsolverStatus_t solver_size(hipsolverHandle_t handle, const char *name, struct problem *p);

#endif
