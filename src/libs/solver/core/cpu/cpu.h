/* The calls on the CPU, by way of OpenBLAS's LAPACK. */
#ifndef ANYHIP_LIBS_SOLVER_CORE_CPU_CPU_H
#define ANYHIP_LIBS_SOLVER_CORE_CPU_CPU_H

#include "libs/solver/core/problem.h"

/* Loads OpenBLAS, and refuses a problem that is too large for it. */
hipsolverStatus_t cpu_check(const struct problem *p);

hipsolverStatus_t cpu_run(const struct problem *p);

#endif
