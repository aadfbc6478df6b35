/* The thread that introduces the ranks of a unique id to each other, and then ends. */
#ifndef ANYHIP_LIBS_RCCL_CPU_HOST_H
#define ANYHIP_LIBS_RCCL_CPU_HOST_H

#include <rccl/rccl.h>
#include <stdbool.h>

/* With `only_local`, no other machine can ever join. */
ncclResult_t host_start(ncclUniqueId *id, bool only_local);

#endif
