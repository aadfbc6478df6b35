#include "libs/rccl/nccl.h"

#include "libs/common/cuda_library.h"

static struct cuda_library nccl = {CUDA_LIBRARY("nccl", PART_NCCL), .loader.binds_to_itself = true,
                                   .missing = "RCCL on an NVIDIA GPU needs NCCL 2.10 or later",
                                   .not_initialized = ncclSystemError,
                                   .not_supported = ncclInvalidUsage};

static struct cuda_library driver = {CUDA_LIBRARY("cu", PART_DRIVER),
                                     .missing = "RCCL on an NVIDIA GPU needs NVIDIA's driver",
                                     .not_initialized = 3, .not_supported = 801};

#define NCCL(name, ...) ((ncclResult_t)CUDA_CALL(&nccl, name, __VA_ARGS__))

void *nccl_current_context(void) {
    void *context = NULL;
    CUDA_CALL(&driver, "CtxGetCurrent", &context);
    return context;
}

/* NCCL takes its device from the current context, and may leave another one current. */
static void *switch_context(void *context) {
    void *before = nccl_current_context();
    CUDA_CALL(&driver, "CtxSetCurrent", context);
    return before;
}

ncclResult_t nccl_make_id(ncclUniqueId *id) { return NCCL("GetUniqueId", id); }

ncclResult_t nccl_join(struct ncclComm *comm) {
    ncclResult_t (*join)(void **, int, ncclUniqueId, int) =
        cuda_library_find(&nccl, "CommInitRank");
    if (!join) return ncclSystemError;
    void *before = switch_context(comm->context);
    ncclResult_t status = join(&comm->nccl, comm->size, comm->id, comm->rank);
    switch_context(before);
    return status;
}

ncclResult_t nccl_leave(const struct ncclComm *comm, const char *routine) {
    void *before = switch_context(comm->context);
    ncclResult_t status = NCCL(routine, comm->nccl);
    switch_context(before);
    return status;
}

ncclResult_t nccl_async_error(const struct ncclComm *comm, ncclResult_t *error) {
    return NCCL("CommGetAsyncError", comm->nccl, error);
}

ncclResult_t nccl_group_start(void) { return NCCL("GroupStart", 0); }

ncclResult_t nccl_group_end(ncclResult_t status) {
    void *before = nccl_current_context();
    ncclResult_t ended = NCCL("GroupEnd", 0);
    switch_context(before);
    return status ? status : ended;
}

/* Before 2.28, NCCL has no gather, scatter or all-to-all. */
static ncclResult_t exchange(const struct rccl_call *call, void *stream) {
    const struct ncclComm *comm = call->comm;
    ncclResult_t status = ncclSuccess;
    for (int peer = 0; peer < comm->size && !status; peer++) {
        struct byte_span from, to;
        bool sends = operation_sends(call, peer, &from) && from.bytes;
        bool receives = operation_receives(call, peer, &to) && to.bytes;
        if (sends && receives && call->input + from.offset == call->output + to.offset) continue;
        if (sends)
            status = NCCL("Send", call->input + from.offset, from.bytes, ncclUint8, peer,
                          comm->nccl, stream);
        if (receives && !status)
            status = NCCL("Recv", call->output + to.offset, to.bytes, ncclUint8, peer, comm->nccl,
                          stream);
    }
    return status;
}

static ncclResult_t forward(const struct rccl_call *call, void *stream) {
    void *comm = call->comm->nccl;
    const void *in = call->input;
    void *out = call->output;
    size_t count = call->count;
    /* Every reduction over one rank is a copy, but NCCL refuses that average for fp8. */
    ncclRedOp_t op = call->comm->size == 1 ? ncclSum : call->op;
    switch (call->kind) {
    case ALL_REDUCE:
    case REDUCE_SCATTER: return NCCL(call->name, in, out, count, call->type, op, comm, stream);
    case REDUCE: return NCCL("Reduce", in, out, count, call->type, op, call->root, comm, stream);
    case BROADCAST: return NCCL("Broadcast", in, out, count, call->type, call->root, comm, stream);
    case ALL_GATHER: return NCCL("AllGather", in, out, count, call->type, comm, stream);
    case SEND: return NCCL("Send", in, count, call->type, call->root, comm, stream);
    case RECEIVE: return NCCL("Recv", out, count, call->type, call->root, comm, stream);
    default: return exchange(call, stream);
    }
}

ncclResult_t nccl_run(const struct rccl_call *first, void *driver_stream) {
    ncclResult_t status = nccl_group_start();
    if (status) return status;
    for (const struct rccl_call *each = first; each && !status; each = each->next)
        status = forward(each, driver_stream);
    return nccl_group_end(status);
}
