#include "libs/rccl/communicator.h"

#include <stdlib.h>

void communicator_release(struct ncclComm *comm) {
    if (--comm->references > 0) return;
    if (comm->mesh) comm->gloo->destroy(comm->mesh);
    free(comm);
}

void communicator_fail(struct ncclComm *comm, ncclResult_t why) {
    ncclResult_t none = ncclSuccess;
    atomic_compare_exchange_strong(&comm->failure, &none, why);
    if (comm->mesh) comm->gloo->close(comm->mesh, why);
}
