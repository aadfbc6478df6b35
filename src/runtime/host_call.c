#include "runtime/host_call.h"

#include "base/memory.h"
#include "runtime/api.h"
#include "runtime/deadlock.h"
#include "runtime/graph/capture.h"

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
    struct host_call *call = xcalloc(1, sizeof *call);
    *call = wanted;
    hold_add(&call->hold, stream);
    hipError_t status = stream_call_numbered(stream, run, call, &call->hold.position.commands);
    if (status) forget(call);
    return status;
}

hipError_t host_call_submit(struct stream *stream, hipHostFn_t function, void *argument) {
    return submit(stream, (struct host_call){.function = function, .argument = argument});
}

static hipError_t launch(hipStream_t handle, hipHostFn_t function, void *argument) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = function ? stream_acquire(handle, &stream) : hipErrorInvalidValue;
    if (status) return status;
    if (!stream->capture) return host_call_submit(stream, function, argument);
    struct work work = {.command = {.kind = COMMAND_HOST_CALL, .host = {function, argument}}};
    return capture_action(stream, captured_action(&work, stream->device));
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *argument) {
    return api_result(launch(stream, function, argument));
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t function, void *argument,
                                unsigned flags) {
    SCOPED struct stream *found = NULL;
    hipError_t status = function && !flags ? stream_acquire(stream, &found) : hipErrorInvalidValue;
    if (!status) status = capture_check_stream(found);
    struct host_call call = {.callback = function, .named_as = stream, .argument = argument};
    return api_result(status ? status : submit(found, call));
}
