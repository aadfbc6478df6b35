/* Runs operations on the CPU, as messages between the ranks. */
#ifndef ANYHIP_LIBS_RCCL_CPU_RUN_H
#define ANYHIP_LIBS_RCCL_CPU_RUN_H

#include "libs/rccl/operation.h"

/* The list's sends and receives proceed together. A failure also fails its communicator. */
ncclResult_t cpu_run(const struct rccl_call *first);

#endif
