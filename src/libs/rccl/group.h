/* A thread's group. Outside ncclGroupStart and ncclGroupEnd, each call is a group of its own. */
#ifndef ANYHIP_LIBS_RCCL_GROUP_H
#define ANYHIP_LIBS_RCCL_GROUP_H

#include "libs/rccl/operation.h"

/* Each takes its argument over. `*result` is set once the communicator is connected. */
ncclResult_t group_add_operation(struct rccl_call *operation);
ncclResult_t group_add_communicator(struct ncclComm *comm, ncclComm_t *result);

/* Returns `status`. The group will start none of its calls. */
ncclResult_t group_refuse(ncclResult_t status);

#endif
