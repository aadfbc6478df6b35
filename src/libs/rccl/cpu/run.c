#include "libs/rccl/cpu/run.h"

#include "contract/settings.h"
#include "libs/rccl/cpu/combine.h"

#include <stdlib.h>
#include <string.h>

/* What a rank reduces at a time, from all ranks together. Less needs more messages; more falls out
 * of the cache. */
enum { ROUND_BYTES = 4 << 20 };

static void post(const struct rccl_call *operation, struct flight **flight, int peer, bool outgoing,
                 const char *buffer, struct byte_span span) {
    struct message message = {.peer = peer,
                              .outgoing = outgoing,
                              .staged = settings()->check != NULL,
                              .address = span.bytes ? (char *)buffer + span.offset : NULL,
                              .bytes = span.bytes,
                              .tag = operation->tag,
                              .whole = operation->count * type_bytes(operation->type)};
    operation->comm->gloo->post(operation->comm->mesh, flight, &message);
}

static ncclResult_t finish(const struct rccl_call *operation, struct flight **flight) {
    return operation->comm->gloo->finish(operation->comm->mesh, flight);
}

static ncclResult_t copy(char *output, struct byte_span to, const char *input,
                         struct byte_span from) {
    if (to.bytes != from.bytes) return ncclInvalidUsage;
    if (to.bytes && output + to.offset != input + from.offset)
        memmove(output + to.offset, input + from.offset, to.bytes);
    return ncclSuccess;
}

static ncclResult_t exchange(const struct rccl_call *operation, const char *input) {
    const struct ncclComm *comm = operation->comm;
    struct flight *flight = NULL;
    struct byte_span from, to;
    if (operation_sends(operation, comm->rank, &from) &&
        operation_receives(operation, comm->rank, &to) && copy(operation->output, to, input, from))
        return ncclInvalidUsage;
    for (int step = 1; step < comm->size; step++) {
        int peer = (comm->rank + step) % comm->size;
        if (operation_receives(operation, peer, &to))
            post(operation, &flight, peer, false, operation->output, to);
        if (operation_sends(operation, peer, &from))
            post(operation, &flight, peer, true, input, from);
    }
    return finish(operation, &flight);
}

/* In an all-to-all, a piece may arrive where another has not left yet. */
static ncclResult_t exchange_in_place(const struct rccl_call *operation) {
    struct byte_span extent = operation_extent(operation, false);
    char *saved = malloc(extent.offset + extent.bytes + 1);
    if (!saved) return ncclSystemError;
    copy(saved, extent, operation->input, extent);
    ncclResult_t status = exchange(operation, saved);
    free(saved);
    return status;
}

/* Each rank reduces one share of the input for all, so every rank gets the same bits. A round takes
 * `length` elements of each share, from `first` on. */
struct round {
    size_t share, first, length;
};

static struct byte_span piece_of(const struct rccl_call *operation, struct round round, int rank) {
    size_t total =
        operation->count * (operation->kind == REDUCE_SCATTER ? operation->comm->size : 1);
    size_t start = (rank * round.share) + round.first, bytes = type_bytes(operation->type);
    if (start >= total) return (struct byte_span){0, 0};
    return (struct byte_span){
        start * bytes, (round.length < total - start ? round.length : total - start) * bytes};
}

static ncclResult_t collect(const struct rccl_call *operation, struct round round, char *rows) {
    const struct ncclComm *comm = operation->comm;
    struct byte_span own = piece_of(operation, round, comm->rank);
    struct flight *flight = NULL;
    for (int peer = 0; peer < comm->size; peer++) {
        struct byte_span row = {peer * own.bytes, own.bytes};
        if (peer == comm->rank) {
            copy(rows, row, operation->input, own);
        } else {
            post(operation, &flight, peer, false, rows, row);
            post(operation, &flight, peer, true, operation->input,
                 piece_of(operation, round, peer));
        }
    }
    return finish(operation, &flight);
}

static ncclResult_t deliver(const struct rccl_call *operation, struct round round,
                            const char *result) {
    const struct ncclComm *comm = operation->comm;
    struct byte_span own = piece_of(operation, round, comm->rank), all = {0, own.bytes};
    if (operation->kind == REDUCE_SCATTER)
        return copy(operation->output, piece_of(operation, round, 0), result, all);
    bool to_all = operation->kind == ALL_REDUCE, wanted = to_all || comm->rank == operation->root;
    struct flight *flight = NULL;
    for (int peer = 0; peer < comm->size; peer++) {
        if (peer == comm->rank) continue;
        if (wanted)
            post(operation, &flight, peer, false, operation->output,
                 piece_of(operation, round, peer));
        if (to_all || peer == operation->root) post(operation, &flight, peer, true, result, all);
    }
    if (wanted) copy(operation->output, own, result, all);
    return finish(operation, &flight);
}

static ncclResult_t reduce(const struct rccl_call *operation) {
    size_t ranks = operation->comm->size, bytes = type_bytes(operation->type);
    size_t share = operation->kind == REDUCE_SCATTER ? operation->count
                                                     : (operation->count + ranks - 1) / ranks;
    size_t most = (ROUND_BYTES / ranks / bytes) + 1;
    char *rows = malloc(((share < most ? share : most) * ranks * bytes) + 1);
    ncclResult_t status = rows ? ncclSuccess : ncclSystemError;
    for (size_t first = 0; first < share && !status; first += most) {
        struct round round = {share, first, share - first < most ? share - first : most};
        status = collect(operation, round, rows);
        if (status) break;
        combine_rows(rows, piece_of(operation, round, operation->comm->rank).bytes / bytes,
                     (int)ranks, operation->type, operation->op);
        status = deliver(operation, round, rows);
    }
    free(rows);
    return status;
}

static ncclResult_t run_collective(const struct rccl_call *operation) {
    if (is_reduction(operation)) return reduce(operation);
    bool all_to_all = operation->kind == ALL_TO_ALL || operation->kind == ALL_TO_ALL_V;
    return all_to_all && operation->input == operation->output
               ? exchange_in_place(operation)
               : exchange(operation, operation->input);
}

/* A rank's message to itself needs both of its halves in one list. */
static ncclResult_t pass_to_self(const struct rccl_call *half, const struct rccl_call *first) {
    for (const struct rccl_call *other = first; other; other = other->next) {
        if (other->comm != half->comm || other->root != half->root || other->tag != half->tag ||
            other->kind == half->kind)
            continue;
        if (half->kind == RECEIVE) return ncclSuccess;
        return copy(other->output, operation_extent(other, true), half->input,
                    operation_extent(half, false));
    }
    return ncclInvalidUsage;
}

static ncclResult_t start_message(const struct rccl_call *operation, const struct rccl_call *first,
                                  struct flight **flight) {
    if (operation->root == operation->comm->rank) return pass_to_self(operation, first);
    bool outgoing = operation->kind == SEND;
    post(operation, flight, operation->root, outgoing,
         outgoing ? operation->input : operation->output, operation_extent(operation, !outgoing));
    return ncclSuccess;
}

static void note(const struct rccl_call *operation, ncclResult_t status,
                 ncclResult_t *first_failure) {
    if (status) communicator_fail(operation->comm, status);
    if (!*first_failure) *first_failure = status;
}

ncclResult_t cpu_run(const struct rccl_call *first) {
    size_t count = 1, i = 0;
    for (const struct rccl_call *each = first; each; each = each->next) count++;
    struct flight **flights = calloc(count, sizeof *flights);
    ncclResult_t status = ncclSuccess;
    if (!flights) {
        for (const struct rccl_call *each = first; each; each = each->next)
            note(each, ncclSystemError, &status);
        return ncclSystemError;
    }
    for (const struct rccl_call *each = first; each; each = each->next, i++)
        if (is_point_to_point(each)) note(each, start_message(each, first, &flights[i]), &status);
    for (const struct rccl_call *each = first; each; each = each->next)
        if (!is_point_to_point(each)) note(each, run_collective(each), &status);
    i = 0;
    for (const struct rccl_call *each = first; each; each = each->next, i++)
        if (is_point_to_point(each)) note(each, finish(each, &flights[i]), &status);
    free(flights);
    return status;
}
