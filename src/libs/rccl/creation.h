/* Makes a communicator for the kind of device that it is on. */
#ifndef ANYHIP_LIBS_RCCL_CREATION_H
#define ANYHIP_LIBS_RCCL_CREATION_H

#include "libs/rccl/communicator.h"

/* `*context` becomes null for the CPU. */
ncclResult_t find_device_context(int device, void **context);

/* The communicator is not connected yet. */
ncclResult_t communicator_create(struct ncclComm **comm, int device, const ncclUniqueId *id,
                                 int rank, int size);

#endif
