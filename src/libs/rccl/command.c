#include "libs/rccl/command.h"

#include "libs/common/command.h"
#include "libs/rccl/cpu/run.h"
#include "libs/rccl/nccl.h"

#include <stdlib.h>

struct rccl_command {
    struct library_call base;
    struct rccl_call *operations;
    struct library_range ranges[];
};

static void fail_all(const struct rccl_call *first, ncclResult_t why) {
    for (const struct rccl_call *each = first; each; each = each->next)
        communicator_fail(each->comm, why);
}

static int run(const struct library_call *call, void *driver_stream) {
    const struct rccl_call *first = ((const struct rccl_command *)call)->operations;
    for (const struct rccl_call *each = first; each; each = each->next) {
        ncclResult_t status = each->comm->failure;
        if (!status && !each->comm->context != !driver_stream) status = ncclInvalidUsage;
        if (!status) continue;
        fail_all(first, status);
        return (int)status;
    }
    return (int)(driver_stream ? nccl_run(first, driver_stream) : cpu_run(first));
}

static void destroy(struct library_call *call) {
    operations_destroy(((struct rccl_command *)call)->operations);
    free(call);
}

static const char *status_name(int status) { return ncclGetErrorString((ncclResult_t)status); }

static const struct library_call_ops ops = {
    .run = run, .status_name = status_name, .destroy = destroy, .out_of_memory = ncclSystemError};

static void add_range(struct rccl_command *command, const struct rccl_call *operation,
                      bool written) {
    struct byte_span extent = operation_extent(operation, written);
    const char *buffer = written ? operation->output : operation->input;
    if (extent.bytes)
        command->ranges[command->base.range_count++] = (struct library_range){
            .address = buffer + extent.offset, .bytes = extent.bytes, .written = written};
}

static ncclResult_t submit(struct rccl_call *first, size_t count) {
    struct rccl_command *command = malloc(sizeof *command + (2 * count * sizeof *command->ranges));
    int before = 0;
    /* The null stream is that of the communicator's device. */
    if (!command || hipGetDevice(&before) || hipSetDevice(first->comm->device)) {
        ncclResult_t status = command ? ncclUnhandledCudaError : ncclSystemError;
        fail_all(first, status);
        operations_destroy(first);
        free(command);
        return status;
    }
    library_call_init(&command->base, &ops, "nccl", count == 1 ? first->name : "GroupEnd");
    command->base.waits_for_peers = true;
    command->base.ranges = command->ranges;
    command->operations = first;
    for (const struct rccl_call *each = first; each; each = each->next) {
        add_range(command, each, false);
        add_range(command, each, true);
    }
    bool on_cpu = !first->comm->context;
    ncclResult_t status = (ncclResult_t)library_call_submit(
        library_call_retain(&command->base), first->stream,
        (struct stream_statuses){ncclInvalidUsage, ncclUnhandledCudaError});
    /* The calls have their tags, so later ones would no longer match those of the peers. */
    if (status && on_cpu) fail_all(first, status);
    library_call_release(&command->base);
    (void)hipSetDevice(before);
    return status;
}

/* Moves the operations that share the first one's stream to a list of their own, in order. */
static struct rccl_call *take_stream(struct rccl_call **list, size_t *count) {
    struct rccl_call *first = *list, *last = first;
    *list = first->next;
    *count = 1;
    while (*list) {
        struct rccl_call *each = *list;
        if (each->stream != first->stream || each->comm->device != first->comm->device) {
            list = &each->next;
            continue;
        }
        *list = each->next;
        last = last->next = each;
        ++*count;
    }
    last->next = NULL;
    return first;
}

/* Tags start at 2. Collectives have the even ones. */
static uint64_t next_tag(const struct rccl_call *operation) {
    struct ncclComm *comm = operation->comm;
    if (operation->kind == SEND) return (2 * ++comm->peers[operation->root].sends) + 1;
    if (operation->kind == RECEIVE) return (2 * ++comm->peers[operation->root].receives) + 1;
    return 2 * ++comm->collectives;
}

ncclResult_t operations_submit(struct rccl_call *first) {
    /* NCCL may wait for a peer while it queues, unless that peer's call is in the same group. */
    bool grouped = false;
    for (struct rccl_call *each = first; each; each = each->next) {
        each->tag = next_tag(each);
        grouped |= each->comm->context &&
                   (each->comm->device != first->comm->device || each->stream != first->stream);
    }
    grouped = grouped && nccl_group_start() == ncclSuccess;
    ncclResult_t status = ncclSuccess;
    while (first) {
        size_t count = 0;
        struct rccl_call *part = take_stream(&first, &count);
        ncclResult_t submitted = submit(part, count);
        if (!status) status = submitted;
    }
    return grouped ? nccl_group_end(status) : status;
}
