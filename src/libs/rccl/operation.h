/* One call of a collective, or one send or receive, with its arguments. */
#ifndef ANYHIP_LIBS_RCCL_OPERATION_H
#define ANYHIP_LIBS_RCCL_OPERATION_H

#include "libs/rccl/communicator.h"

enum rccl_call_kind {
    ALL_REDUCE,
    REDUCE,
    REDUCE_SCATTER,
    BROADCAST,
    ALL_GATHER,
    GATHER,
    SCATTER,
    ALL_TO_ALL,
    ALL_TO_ALL_V,
    SEND,
    RECEIVE
};

/* A piece of a buffer, in bytes. */
struct byte_span {
    size_t offset, bytes;
};

struct rccl_call {
    enum rccl_call_kind kind;
    const char *name; /* "AllReduce" */
    struct ncclComm *comm;
    hipStream_t stream;
    const char *input;
    char *output;
    size_t count;
    ncclDataType_t type;
    ncclRedOp_t op;
    int root;                /* or the peer */
    struct byte_span *spans; /* of ALL_TO_ALL_V: the input's for each rank, and then the output's */
    uint64_t tag;            /* the same in the matching calls of other ranks */
    struct rccl_call *next;
};

static inline bool is_reduction(const struct rccl_call *operation) {
    return operation->kind <= REDUCE_SCATTER;
}
static inline bool is_point_to_point(const struct rccl_call *operation) {
    return operation->kind >= SEND;
}

/* The piece of the input that `peer` gets, or of the output that comes from `peer`. False if there
 * is no such message. For a reduction, the piece that the peer's or this rank's result depends on.
 */
bool operation_sends(const struct rccl_call *operation, int peer, struct byte_span *span);
bool operation_receives(const struct rccl_call *operation, int peer, struct byte_span *span);

/* From the first byte that the operation reads, or writes, to the last. */
struct byte_span operation_extent(const struct rccl_call *operation, bool of_output);

/* Frees the whole list, and releases the communicators. */
void operations_destroy(struct rccl_call *first);

#endif
