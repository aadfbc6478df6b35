#include "runtime/host_call.h"

#include "runtime/api.h"
#include "runtime/graph/capture.h"
#include "support/diagnostic.h"
#include "support/memory.h"

/* Has either a function or a callback. */
struct host_call {
    const struct stream *stream; /* which outlives its work */
    hipHostFn_t function;
    hipStreamCallback_t callback;
    hipStream_t named_as; /* for the callback */
    void *argument;
};

/* Set while this thread is inside such a function. */
static _Thread_local const struct stream *held_stream;

static void run(void *argument) {
    struct host_call call = *(struct host_call *)argument;
    free(argument);
    const struct stream *outer = held_stream;
    held_stream = call.stream;
    if (call.function)
        call.function(call.argument);
    else
        call.callback(call.named_as, hipSuccess, call.argument);
    held_stream = outer;
}

static hipError_t submit(struct stream *stream, struct host_call wanted) {
    struct host_call *call = xcalloc(1, sizeof *call);
    *call = wanted;
    call->stream = stream;
    hipError_t status = stream_call(stream, run, call);
    if (status) free(call);
    return status;
}

hipError_t host_call_submit(struct stream *stream, hipHostFn_t function, void *argument) {
    return submit(stream, (struct host_call){.function = function, .argument = argument});
}

static hipError_t refuse_wait(void) {
    report_error("a host function made a call that would wait for its own stream for ever");
    return hipErrorIllegalState;
}

hipError_t host_call_check_stream(const struct stream *stream) {
    return held_stream && streams_take_turns(held_stream, stream) ? refuse_wait() : hipSuccess;
}

hipError_t host_call_check_device(const struct device *device) {
    return held_stream && (!device || device == held_stream->device) ? refuse_wait() : hipSuccess;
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
