/* The calls on the CPU. OpenBLAS is loaded by the first one. */
#ifndef ANYHIP_LIBS_BLAS_CPU_CPU_H
#define ANYHIP_LIBS_BLAS_CPU_CPU_H

#include "libs/blas/call.h"

/* Does the work before it returns. */
hipblasStatus_t cpu_run(const struct call *call);

/* What cpu_run would refuse, as far as that shows without reading the operands. */
hipblasStatus_t cpu_check(const struct call *call);

#endif
