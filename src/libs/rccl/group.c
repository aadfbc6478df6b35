#include "libs/rccl/group.h"

#include "base/background.h"
#include "libs/rccl/command.h"
#include "libs/rccl/cpu/join.h"
#include "libs/rccl/nccl.h"

#include <stdlib.h>
#include <string.h>

struct newcomer {
    struct ncclComm *comm;
    ncclComm_t *result;
    pthread_t thread;
    bool has_thread;
    ncclResult_t status;
    struct newcomer *next;
};

static _Thread_local struct group {
    unsigned depth;
    ncclResult_t status;
    struct rccl_call *first, *last;
    struct newcomer *newcomers;
} group;

static void *join_main(void *argument) {
    struct newcomer *newcomer = argument;
    newcomer->status = cpu_join(newcomer->comm);
    return NULL;
}

/* The ranks wait for each other, so all must be under way at once. */
static ncclResult_t connect_all(struct newcomer *first) {
    bool any_gpu = false;
    for (const struct newcomer *each = first; each; each = each->next)
        any_gpu |= each->comm->context != NULL;
    ncclResult_t status = any_gpu ? nccl_group_start() : ncclSuccess;
    if (status) return status;
    for (struct newcomer *each = first; each; each = each->next) {
        each->status = each->comm->context ? nccl_join(each->comm) : ncclSystemError;
        if (!each->comm->context)
            each->has_thread = background_start("anyhip-rccl", join_main, each, &each->thread);
    }
    if (any_gpu) status = nccl_group_end(status);
    for (const struct newcomer *each = first; each; each = each->next) {
        if (each->has_thread) pthread_join(each->thread, NULL);
        if (!status) status = each->status;
    }
    return status;
}

static void hand_out(struct newcomer *first, bool connected) {
    while (first) {
        struct newcomer *next = first->next;
        *first->result = connected ? first->comm : NULL;
        if (!connected) communicator_release(first->comm);
        free(first);
        first = next;
    }
}

static ncclResult_t run_if_complete(void) {
    if (group.depth) return ncclSuccess;
    struct group ended = group;
    group = (struct group){0};
    ncclResult_t status = ended.status ? ended.status : connect_all(ended.newcomers);
    hand_out(ended.newcomers, !status);
    if (!status) return operations_submit(ended.first);
    operations_destroy(ended.first);
    return status;
}

ncclResult_t group_refuse(ncclResult_t status) {
    if (group.depth && !group.status) group.status = status;
    return status;
}

ncclResult_t group_add_operation(struct rccl_call *operation) {
    *(group.last ? &group.last->next : &group.first) = operation;
    group.last = operation;
    return run_if_complete();
}

/* Two such ranks would wait for each other in one stream. */
static bool shares_device_with_peer(const struct ncclComm *comm) {
    for (const struct newcomer *each = group.newcomers; each; each = each->next)
        if (each->comm->device == comm->device &&
            memcmp(&each->comm->id, &comm->id, sizeof comm->id) == 0)
            return true;
    return false;
}

ncclResult_t group_add_communicator(struct ncclComm *comm, ncclComm_t *result) {
    if (shares_device_with_peer(comm)) {
        communicator_release(comm);
        return group_refuse(ncclInvalidUsage);
    }
    struct newcomer *newcomer = malloc(sizeof *newcomer);
    if (!newcomer) {
        communicator_release(comm);
        return group_refuse(ncclSystemError);
    }
    *newcomer = (struct newcomer){.comm = comm, .result = result, .next = group.newcomers};
    group.newcomers = newcomer;
    return run_if_complete();
}

ncclResult_t ncclGroupStart(void) {
    group.depth++;
    return ncclSuccess;
}

ncclResult_t ncclGroupEnd(void) {
    if (!group.depth) return ncclInvalidUsage;
    group.depth--;
    return run_if_complete();
}
