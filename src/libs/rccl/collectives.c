/* The routines that move data: checks, and a place in the thread's group. */
#include "libs/common/unsupported.h"
#include "libs/rccl/cpu/combine.h"
#include "libs/rccl/group.h"

#include <stdlib.h>

static bool is_valid(const struct rccl_call *call) {
    size_t bytes = type_bytes(call->type);
    if (!call->comm || !bytes || (unsigned)call->op >= ncclNumOps) return false;
    if (call->root < 0 || call->root >= call->comm->size) return false;
    if (call->count > PTRDIFF_MAX / bytes / call->comm->size) return false;
    return (call->input || !operation_extent(call, false).bytes) &&
           (call->output || !operation_extent(call, true).bytes);
}

static ncclResult_t check(const struct rccl_call *call) {
    if (!is_valid(call)) return ncclInvalidArgument;
    bool all_to_all = call->kind == ALL_TO_ALL || call->kind == ALL_TO_ALL_V;
    if (all_to_all && call->comm->context && call->comm->size > 1 && call->input &&
        call->input == call->output)
        return REFUSE(ncclInvalidUsage, "ncclAllToAll in place on an NVIDIA GPU");
    return call->comm->failure;
}

/* Takes the spans over. */
static ncclResult_t enqueue(struct rccl_call call) {
    ncclResult_t status = check(&call);
    struct rccl_call *kept = status ? NULL : malloc(sizeof *kept);
    if (!kept) {
        free(call.spans);
        return group_refuse(status ? status : ncclSystemError);
    }
    *kept = call;
    kept->comm->references++;
    return group_add_operation(kept);
}

ncclResult_t ncclAllReduce(const void *sendbuff, void *recvbuff, size_t count,
                           ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm,
                           hipStream_t stream) {
    return enqueue((struct rccl_call){ALL_REDUCE, "AllReduce", comm, stream, .input = sendbuff,
                                      .output = recvbuff, .count = count, .type = datatype,
                                      .op = op});
}

ncclResult_t ncclReduce(const void *sendbuff, void *recvbuff, size_t count, ncclDataType_t datatype,
                        ncclRedOp_t op, int root, ncclComm_t comm, hipStream_t stream) {
    return enqueue((struct rccl_call){REDUCE, "Reduce", comm, stream, .input = sendbuff,
                                      .output = recvbuff, .count = count, .type = datatype,
                                      .op = op, .root = root});
}

ncclResult_t ncclReduceScatter(const void *sendbuff, void *recvbuff, size_t recvcount,
                               ncclDataType_t datatype, ncclRedOp_t op, ncclComm_t comm,
                               hipStream_t stream) {
    return enqueue((struct rccl_call){REDUCE_SCATTER, "ReduceScatter", comm, stream,
                                      .input = sendbuff, .output = recvbuff, .count = recvcount,
                                      .type = datatype, .op = op});
}

ncclResult_t ncclBroadcast(const void *sendbuff, void *recvbuff, size_t count,
                           ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream) {
    return enqueue((struct rccl_call){BROADCAST, "Broadcast", comm, stream, .input = sendbuff,
                                      .output = recvbuff, .count = count, .type = datatype,
                                      .root = root});
}

ncclResult_t ncclBcast(void *buff, size_t count, ncclDataType_t datatype, int root, ncclComm_t comm,
                       hipStream_t stream) {
    return enqueue((struct rccl_call){BROADCAST, "Bcast", comm, stream, .input = buff,
                                      .output = buff, .count = count, .type = datatype,
                                      .root = root});
}

ncclResult_t ncclAllGather(const void *sendbuff, void *recvbuff, size_t sendcount,
                           ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream) {
    return enqueue((struct rccl_call){ALL_GATHER, "AllGather", comm, stream, .input = sendbuff,
                                      .output = recvbuff, .count = sendcount, .type = datatype});
}

ncclResult_t ncclGather(const void *sendbuff, void *recvbuff, size_t sendcount,
                        ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream) {
    return enqueue((struct rccl_call){GATHER, "Gather", comm, stream, .input = sendbuff,
                                      .output = recvbuff, .count = sendcount, .type = datatype,
                                      .root = root});
}

ncclResult_t ncclScatter(const void *sendbuff, void *recvbuff, size_t recvcount,
                         ncclDataType_t datatype, int root, ncclComm_t comm, hipStream_t stream) {
    return enqueue((struct rccl_call){SCATTER, "Scatter", comm, stream, .input = sendbuff,
                                      .output = recvbuff, .count = recvcount, .type = datatype,
                                      .root = root});
}

ncclResult_t ncclAllToAll(const void *sendbuff, void *recvbuff, size_t count,
                          ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream) {
    return enqueue((struct rccl_call){ALL_TO_ALL, "AllToAll", comm, stream, .input = sendbuff,
                                      .output = recvbuff, .count = count, .type = datatype});
}

ncclResult_t ncclSend(const void *sendbuff, size_t count, ncclDataType_t datatype, int peer,
                      ncclComm_t comm, hipStream_t stream) {
    return enqueue((struct rccl_call){SEND, "Send", comm, stream, .input = sendbuff, .count = count,
                                      .type = datatype, .root = peer});
}

ncclResult_t ncclRecv(void *recvbuff, size_t count, ncclDataType_t datatype, int peer,
                      ncclComm_t comm, hipStream_t stream) {
    return enqueue((struct rccl_call){RECEIVE, "Recv", comm, stream, .output = recvbuff,
                                      .count = count, .type = datatype, .root = peer});
}

static bool fill_spans(struct byte_span *spans, const size_t *counts, const size_t *offsets,
                       int ranks, size_t bytes) {
    if (!counts || !offsets || !bytes) return false;
    for (int rank = 0; rank < ranks; rank++) {
        if (counts[rank] > PTRDIFF_MAX / bytes || offsets[rank] > PTRDIFF_MAX / bytes) return false;
        spans[rank] = (struct byte_span){offsets[rank] * bytes, counts[rank] * bytes};
    }
    return true;
}

ncclResult_t ncclAllToAllv(const void *sendbuff, const size_t sendcounts[], const size_t sdispls[],
                           void *recvbuff, const size_t recvcounts[], const size_t rdispls[],
                           ncclDataType_t datatype, ncclComm_t comm, hipStream_t stream) {
    if (!comm) return group_refuse(ncclInvalidArgument);
    struct byte_span *spans = calloc(comm->size, 2 * sizeof *spans);
    if (!spans) return group_refuse(ncclSystemError);
    size_t bytes = type_bytes(datatype);
    if (!fill_spans(spans, sendcounts, sdispls, comm->size, bytes) ||
        !fill_spans(spans + comm->size, recvcounts, rdispls, comm->size, bytes)) {
        free(spans);
        return group_refuse(ncclInvalidArgument);
    }
    return enqueue((struct rccl_call){ALL_TO_ALL_V, "AllToAllv", comm, stream, .input = sendbuff,
                                      .output = recvbuff, .type = datatype, .spans = spans});
}
