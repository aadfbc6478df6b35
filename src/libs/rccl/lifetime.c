/* The routines that make, describe and end communicators. */
#include "libs/rccl/cpu/host.h"
#include "libs/rccl/creation.h"
#include "libs/rccl/group.h"
#include "libs/rccl/nccl.h"

static ncclResult_t make_id(int device, ncclUniqueId *id, bool only_local) {
    void *context = NULL;
    ncclResult_t status = find_device_context(device, &context);
    if (status) return status;
    return context ? nccl_make_id(id) : host_start(id, only_local);
}

ncclResult_t ncclGetUniqueId(ncclUniqueId *uniqueId) {
    int device = 0;
    if (!uniqueId) return ncclInvalidArgument;
    return hipGetDevice(&device) ? ncclUnhandledCudaError : make_id(device, uniqueId, false);
}

static ncclResult_t add_rank(ncclComm_t *result, int device, const ncclUniqueId *id, int rank,
                             int size) {
    struct ncclComm *comm = NULL;
    ncclResult_t status = communicator_create(&comm, device, id, rank, size);
    return status ? group_refuse(status) : group_add_communicator(comm, result);
}

ncclResult_t ncclCommInitRank(ncclComm_t *comm, int nranks, ncclUniqueId commId, int rank) {
    int device = 0;
    if (!comm || rank < 0 || rank >= nranks) return group_refuse(ncclInvalidArgument);
    if (hipGetDevice(&device)) return group_refuse(ncclUnhandledCudaError);
    return add_rank(comm, device, &commId, rank, nranks);
}

/* The settings are hints. Even a communicator that need not block may finish before it returns. */
ncclResult_t ncclCommInitRankConfig(ncclComm_t *comm, int nranks, ncclUniqueId commId, int rank,
                                    ncclConfig_t *config) {
    const ncclConfig_t initial = NCCL_CONFIG_INITIALIZER;
    if (config && config->magic != initial.magic) return group_refuse(ncclInvalidArgument);
    return ncclCommInitRank(comm, nranks, commId, rank);
}

ncclResult_t ncclCommInitRankScalable(ncclComm_t *newcomm, int nranks, int myrank, int nId,
                                      ncclUniqueId *commIds, ncclConfig_t *config) {
    if (nId < 1 || nId > nranks || !commIds) return group_refuse(ncclInvalidArgument);
    return ncclCommInitRankConfig(newcomm, nranks, commIds[0], myrank, config);
}

static ncclResult_t check_devices(int count, const int *list) {
    int present = 0;
    if (hipGetDeviceCount(&present)) return ncclUnhandledCudaError;
    if (count < 1 || (!list && count > present)) return ncclInvalidArgument;
    for (int i = 0; list && i < count; i++) {
        if (list[i] < 0 || list[i] >= present) return ncclInvalidArgument;
        for (int earlier = 0; earlier < i; earlier++)
            if (list[earlier] == list[i]) return ncclInvalidUsage;
    }
    return ncclSuccess;
}

ncclResult_t ncclCommInitAll(ncclComm_t *comm, int ndev, const int *devlist) {
    ncclUniqueId id;
    ncclResult_t status = comm ? check_devices(ndev, devlist) : ncclInvalidArgument;
    if (!status) status = make_id(devlist ? devlist[0] : 0, &id, true);
    if (status) return group_refuse(status);
    ncclGroupStart();
    for (int rank = 0; rank < ndev && !status; rank++)
        status = add_rank(&comm[rank], devlist ? devlist[rank] : rank, &id, rank, ndev);
    ncclResult_t ended = ncclGroupEnd();
    return status ? status : ended;
}

ncclResult_t ncclCommFinalize(ncclComm_t comm) {
    int before = 0;
    if (!comm) return ncclSuccess;
    if (hipGetDevice(&before) || hipSetDevice(comm->device)) return ncclUnhandledCudaError;
    hipError_t error = hipDeviceSynchronize();
    (void)hipSetDevice(before);
    return error ? ncclUnhandledCudaError : ncclSuccess;
}

static ncclResult_t leave(ncclComm_t comm, const char *nccl_routine) {
    communicator_fail(comm, ncclInvalidUsage);
    ncclResult_t status = comm->nccl ? nccl_leave(comm, nccl_routine) : ncclSuccess;
    communicator_release(comm);
    return status;
}

ncclResult_t ncclCommDestroy(ncclComm_t comm) {
    if (!comm) return ncclSuccess;
    ncclResult_t finished = ncclCommFinalize(comm);
    ncclResult_t left = leave(comm, "CommDestroy");
    return finished ? finished : left;
}

ncclResult_t ncclCommAbort(ncclComm_t comm) {
    return comm ? leave(comm, "CommAbort") : ncclSuccess;
}

ncclResult_t ncclCommGetAsyncError(ncclComm_t comm, ncclResult_t *asyncError) {
    if (!comm || !asyncError) return ncclInvalidArgument;
    *asyncError = comm->failure;
    return comm->nccl && !*asyncError ? nccl_async_error(comm, asyncError) : ncclSuccess;
}

ncclResult_t ncclCommCount(ncclComm_t comm, int *count) {
    if (!comm || !count) return ncclInvalidArgument;
    *count = comm->size;
    return ncclSuccess;
}

ncclResult_t ncclCommCuDevice(ncclComm_t comm, int *device) {
    if (!comm || !device) return ncclInvalidArgument;
    *device = comm->device;
    return ncclSuccess;
}

ncclResult_t ncclCommUserRank(ncclComm_t comm, int *rank) {
    if (!comm || !rank) return ncclInvalidArgument;
    *rank = comm->rank;
    return ncclSuccess;
}
