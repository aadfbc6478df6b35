/* Forwards to NCCL, whose types and values are RCCL's. A context is the CUDA driver's. */
#ifndef ANYHIP_LIBS_RCCL_NCCL_H
#define ANYHIP_LIBS_RCCL_NCCL_H

#include "libs/rccl/operation.h"

void *nccl_current_context(void);

ncclResult_t nccl_make_id(ncclUniqueId *id);
/* In a group, NCCL sets `comm->nccl` by the group's end. */
ncclResult_t nccl_join(struct ncclComm *comm);
/* `routine` is "CommDestroy" or "CommAbort". */
ncclResult_t nccl_leave(const struct ncclComm *comm, const char *routine);
ncclResult_t nccl_async_error(const struct ncclComm *comm, ncclResult_t *error);

ncclResult_t nccl_group_start(void);
/* Returns `status`, or if that is success the group's own. */
ncclResult_t nccl_group_end(ncclResult_t status);

ncclResult_t nccl_run(const struct rccl_call *first, void *driver_stream);

#endif
