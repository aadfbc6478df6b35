/* Hands a problem that has passed problem_check to a stream. */
#ifndef ANYHIP_LIBS_SOLVER_CORE_COMMAND_H
#define ANYHIP_LIBS_SOLVER_CORE_COMMAND_H

#include "libs/solver/core/check.h"
#include "libs/solver/core/jacobi_state.h"
#include "libs/solver/core/nvidia/cusolver.h"

/* `name` is that of the exported function. `jacobi` is null, except for the Jacobi routines. */
hipsolverStatus_t command_submit(hipStream_t stream, struct cusolver *cusolver, const char *name,
                                 const struct problem *p, const struct operands *operands,
                                 struct jacobi *jacobi);

#endif
