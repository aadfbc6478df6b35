/* The routines on the CPU. They work in the program's arrays. */
#ifndef ANYHIP_LIBS_SPARSE_CPU_CPU_H
#define ANYHIP_LIBS_SPARSE_CPU_CPU_H

#include "libs/sparse/operation.h"

/* Loads what the routine needs, so that the program hears if it is missing. */
hipsparseStatus_t cpu_prepare(const struct sparse_call *op);
hipsparseStatus_t cpu_run(const struct sparse_call *op);

#endif
