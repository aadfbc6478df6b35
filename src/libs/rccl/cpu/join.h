/* Connects a rank on the CPU to its peers. */
#ifndef ANYHIP_LIBS_RCCL_CPU_JOIN_H
#define ANYHIP_LIBS_RCCL_CPU_JOIN_H

#include "libs/rccl/communicator.h"

/* Whether a process whose device is the CPU made the id. */
bool id_is_of_cpu(const ncclUniqueId *id);

/* Waits for all ranks. Gloo's threads inherit the caller's signal mask. */
ncclResult_t cpu_join(struct ncclComm *comm);

#endif
