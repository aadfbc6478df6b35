/* The public calls on events. */
#include "runtime/core/event.h"
#include "runtime/api/result.h"
#include "runtime/core/capture_hooks.h"
#include "runtime/core/status.h"
#include "runtime/core/stream_handle.h"
#include "runtime/memory/allocator.h"

/* For both a record and a wait, the flag 1 asks a capture for a node. */
static hipError_t use_in_stream(hipError_t (*use)(struct event_use, struct stream *),
                                hipEvent_t event_handle, hipStream_t stream_handle,
                                unsigned flags) {
    SCOPED struct event *event = NULL;
    SCOPED struct stream *stream = NULL;
    hipError_t status = event_acquire(event_handle, &event);
    if (!status && flags > hipEventRecordExternal) status = hipErrorInvalidValue;
    if (!status) status = stream_acquire(stream_handle, &stream);
    if (!status && flags && use == event_precede && !stream->capture)
        status = hipErrorInvalidHandle;
    return status ? status : use((struct event_use){event, .external = flags}, stream);
}

hipError_t hipEventCreate(hipEvent_t *event) {
    return api_result(event_create(event, hipEventDefault));
}

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
    return api_result(event_create(event, flags));
}

hipError_t hipEventDestroy(hipEvent_t event) {
    SCOPED struct event *found = NULL;
    hipError_t status = event_acquire(event, &found);
    if (!status && !object_revoke(found)) status = hipErrorInvalidHandle;
    if (event) status = status_replace(status, hipErrorInvalidHandle, hipErrorContextIsDestroyed);
    return api_result(status);
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
    return api_result(use_in_stream(event_record, event, stream, 0));
}

hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
    return api_result(use_in_stream(event_record, event, stream, flags));
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
    return api_result(use_in_stream(event_precede, event, stream, flags));
}

static hipError_t wait_for(hipEvent_t handle, bool block) {
    SCOPED struct event *event = NULL;
    hipError_t status = event_acquire(handle, &event);
    if (!status) status = capture_check(CONFLICT_EVENT_WAIT, event);
    if (!status) status = capture_check(CONFLICT_UNSAFE_CALL, NULL);
    if (status) return status;
    status = event_wait(event, block);
    if (!status && block) memory_after_wait();
    return status;
}

hipError_t hipEventQuery(hipEvent_t event) { return api_result(wait_for(event, false)); }

hipError_t hipEventSynchronize(hipEvent_t event) {
    return api_result(api_after_wait(wait_for(event, true)));
}

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop) {
    return api_result(events_elapsed_time(milliseconds, start, stop));
}
