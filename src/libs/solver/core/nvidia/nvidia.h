/* The calls on NVIDIA GPUs. */
#ifndef ANYHIP_LIBS_SOLVER_CORE_NVIDIA_NVIDIA_H
#define ANYHIP_LIBS_SOLVER_CORE_NVIDIA_NVIDIA_H

#include "libs/solver/core/jacobi_state.h"
#include "libs/solver/core/nvidia/cusolver.h"

/* `stream` is the driver's, and its context must be current. The last two are for the Jacobi
 * routines. */
hipsolverStatus_t nvidia_run(struct cusolver *cusolver, void *stream, const struct problem *p,
                             const struct jacobi_settings *settings, struct jacobi *results);

#endif
