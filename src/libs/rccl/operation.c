#include "libs/rccl/operation.h"

#include "libs/rccl/cpu/combine.h"

#include <stdlib.h>

static struct byte_span block(const struct rccl_call *operation, int index) {
    size_t bytes = operation->count * type_bytes(operation->type);
    return (struct byte_span){index * bytes, bytes};
}

bool operation_sends(const struct rccl_call *operation, int peer, struct byte_span *span) {
    enum rccl_call_kind kind = operation->kind;
    bool divided = kind == REDUCE_SCATTER || kind == SCATTER || kind == ALL_TO_ALL;
    *span = kind == ALL_TO_ALL_V ? operation->spans[peer] : block(operation, divided ? peer : 0);
    if (kind == BROADCAST || kind == SCATTER) return operation->comm->rank == operation->root;
    if (kind == REDUCE || kind == GATHER || kind == SEND) return peer == operation->root;
    return kind != RECEIVE;
}

bool operation_receives(const struct rccl_call *operation, int peer, struct byte_span *span) {
    enum rccl_call_kind kind = operation->kind;
    bool divided = kind == ALL_GATHER || kind == GATHER || kind == ALL_TO_ALL;
    *span = kind == ALL_TO_ALL_V ? operation->spans[operation->comm->size + peer]
                                 : block(operation, divided ? peer : 0);
    if (kind == REDUCE || kind == GATHER) return operation->comm->rank == operation->root;
    if (kind == BROADCAST || kind == SCATTER || kind == RECEIVE) return peer == operation->root;
    return kind != SEND;
}

struct byte_span operation_extent(const struct rccl_call *operation, bool of_output) {
    size_t start = SIZE_MAX, end = 0;
    bool single = is_point_to_point(operation);
    int last = single ? operation->root : operation->comm->size - 1;
    for (int peer = single ? operation->root : 0; peer <= last; peer++) {
        struct byte_span span;
        if (!(of_output ? operation_receives : operation_sends)(operation, peer, &span) ||
            !span.bytes)
            continue;
        if (span.offset < start) start = span.offset;
        if (span.offset + span.bytes > end) end = span.offset + span.bytes;
    }
    return end ? (struct byte_span){start, end - start} : (struct byte_span){0, 0};
}

void operations_destroy(struct rccl_call *first) {
    while (first) {
        struct rccl_call *next = first->next;
        communicator_release(first->comm);
        free(first->spans);
        free(first);
        first = next;
    }
}
