/* Runs a problem on the calling thread and OpenBLAS's. A failure has changed nothing. */
#ifndef ANYHIP_LIBS_BLASLT_CPU_CPU_H
#define ANYHIP_LIBS_BLASLT_CPU_CPU_H

#include "libs/blaslt/problem.h"

/* What a matmul needs. */
hipblasStatus_t cpu_load(void);

hipblasStatus_t cpu_matmul(const struct lt_problem *problem);
hipblasStatus_t cpu_transform(const struct lt_problem *problem);

#endif
