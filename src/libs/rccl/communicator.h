/* One rank's end of a communicator. Queued and captured calls keep it alive. */
#ifndef ANYHIP_LIBS_RCCL_COMMUNICATOR_H
#define ANYHIP_LIBS_RCCL_COMMUNICATOR_H

#include "libs/rccl/cpu/mesh.h"

#include <stdatomic.h>

struct ncclComm {
    atomic_uint references;
    int rank, size, device;
    ncclUniqueId id;
    _Atomic ncclResult_t failure; /* the first one; no operation runs after it */

    void *context; /* the CUDA driver's; null on the CPU */
    void *nccl;
    const struct mesh_functions *gloo;
    struct mesh *mesh;

    /* How many calls there have been. One thread at a time uses a communicator. */
    uint64_t collectives;
    struct {
        uint64_t sends, receives;
    } peers[];
};

void communicator_release(struct ncclComm *comm);

/* On the CPU this also disconnects, so that no peer waits for this rank. */
void communicator_fail(struct ncclComm *comm, ncclResult_t why);

#endif
