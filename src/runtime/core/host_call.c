#include "runtime/core/host_call.h"

#include "base/memory.h"
#include "runtime/core/deadlock.h"
#include "runtime/core/submit.h"

/* Has either a function or a callback. */
struct host_call {
    struct hold hold;
    hipHostFn_t function;
    hipStreamCallback_t callback;
    hipStream_t named_as; /* for the callback */
    void *argument;
};

static void forget(struct host_call *call) {
    hold_remove(&call->hold);
    free(call);
}

static void run(void *argument) {
    struct host_call *call = argument;
    struct hold *outer = hold_enter(&call->hold);
    if (call->function)
        call->function(call->argument);
    else
        call->callback(call->named_as, hipSuccess, call->argument);
    hold_enter(outer);
    forget(call);
}

static hipError_t submit(struct stream *stream, struct host_call wanted) {
    struct host_call *call = malloc(sizeof *call);
    if (call) *call = wanted;
    if (!call || !hold_add(&call->hold, &stream->object)) {
        free(call);
        return hipErrorOutOfMemory;
    }
    hipError_t status = stream_call_numbered(stream, run, call, &call->hold.position.commands);
    if (status) forget(call);
    return status;
}

static hipError_t perform(struct stream *stream, const struct work *work) {
    const struct host_command *host = &work->command.host;
    return submit(stream,
                  (struct host_call){.function = host->function, .argument = host->argument});
}

hipError_t host_call_submit(struct stream *stream, hipHostFn_t function, void *argument) {
    struct command command = {.kind = COMMAND_HOST_CALL, .host = {function, argument}};
    return stream_submit(stream, &(struct work){.perform = perform, .command = command});
}

hipError_t host_callback_submit(struct stream *stream, hipStreamCallback_t callback,
                                hipStream_t named_as, void *argument) {
    return submit(stream, (struct host_call){
                              .callback = callback, .named_as = named_as, .argument = argument});
}
