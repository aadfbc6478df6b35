#include "runtime/event.h"

#include "base/memory.h"
#include "runtime/allocator.h"
#include "runtime/api.h"
#include "runtime/graph/capture.h"

/* Returns a reference, or null. */
static struct marker *latest_marker(struct event *event) {
    pthread_mutex_lock(&event->lock);
    struct marker *marker = marker_retain(event->marker);
    pthread_mutex_unlock(&event->lock);
    return marker;
}

static void replace_marker(struct event *event, struct marker *marker) {
    pthread_mutex_lock(&event->lock);
    struct marker *old = event->marker;
    event->marker = marker;
    pthread_mutex_unlock(&event->lock);
    marker_release(old);
}

static void destroy_event(void *object) {
    struct event *event = object;
    marker_release(event->marker);
    pthread_mutex_destroy(&event->lock);
    free(event);
}

static bool flags_are_valid(unsigned flags) {
    unsigned fence =
        flags & (hipEventDisableSystemFence | hipEventReleaseToDevice | hipEventReleaseToSystem);
    unsigned others = hipEventBlockingSync | hipEventDisableTiming | hipEventInterprocess;
    if (flags & ~(fence | others) || fence & (fence - 1)) return false;
    return !(flags & hipEventInterprocess) || flags & hipEventDisableTiming;
}

static hipError_t create(hipEvent_t *handle, unsigned flags) {
    if (!handle || !flags_are_valid(flags)) return hipErrorInvalidValue;
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    if (status) return status;
    struct event *event = xcalloc(1, sizeof *event);
    event->device = device;
    event->flags = flags;
    pthread_mutex_init(&event->lock, NULL);
    *handle = object_publish(event, OBJECT_EVENT, destroy_event);
    return hipSuccess;
}

hipError_t event_acquire(hipEvent_t handle, struct event **event) {
    hipError_t status = runtime_start();
    if (status) return status;
    *event = object_acquire(OBJECT_EVENT, handle);
    return *event ? hipSuccess : hipErrorInvalidHandle;
}

hipError_t event_record_anywhere(struct event *event, struct stream *stream) {
    event->capture_id = 0;
    struct marker *marker = NULL;
    hipError_t status = stream_mark(stream, !(event->flags & hipEventDisableTiming), &marker);
    if (!status) replace_marker(event, marker);
    return status;
}

hipError_t event_record(struct event *event, struct stream *stream) {
    if (stream->capture) return capture_record(stream, event);
    return event->device == stream->device ? event_record_anywhere(event, stream)
                                           : hipErrorInvalidHandle;
}

hipError_t event_precede(struct event *event, struct stream *stream) {
    bool captured = false;
    hipError_t status = capture_wait(stream, event, &captured);
    if (status || captured) return status;
    /* Within a capture, this orders nothing but the capture's start. */
    struct marker *marker = latest_marker(event);
    if (marker) status = stream_follow(stream, marker);
    marker_release(marker);
    return status;
}

static void reset_if_of(void *object, void *device) {
    struct event *event = object;
    struct marker *marker = latest_marker(event);
    if (marker && marker->device == device) replace_marker(event, NULL);
    marker_release(marker);
}

void events_reset(struct device *device) { object_for_each(OBJECT_EVENT, reset_if_of, device); }

hipError_t hipEventCreate(hipEvent_t *event) { return api_result(create(event, hipEventDefault)); }

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
    return api_result(create(event, flags));
}

hipError_t hipEventDestroy(hipEvent_t event) {
    SCOPED struct event *found = NULL;
    hipError_t status = event_acquire(event, &found);
    if (!status && !object_revoke(found)) status = hipErrorInvalidHandle;
    if (event) status = status_replace(status, hipErrorInvalidHandle, hipErrorContextIsDestroyed);
    return api_result(status);
}

/* Both kinds of call take the flag 1, with which a capture makes a node of the given type. */
static hipError_t use_in_stream(hipGraphNodeType use, hipEvent_t event_handle,
                                hipStream_t stream_handle, unsigned flags) {
    SCOPED struct event *event = NULL;
    SCOPED struct stream *stream = NULL;
    hipError_t status = event_acquire(event_handle, &event);
    if (!status && flags > hipEventRecordExternal) status = hipErrorInvalidValue;
    if (!status) status = stream_acquire(stream_handle, &stream);
    if (status) return status;
    if (flags && stream->capture) return capture_action(stream, event_action(use, event_handle));
    return use == hipGraphNodeTypeEventRecord ? event_record(event, stream)
                                              : event_precede(event, stream);
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
    return api_result(use_in_stream(hipGraphNodeTypeEventRecord, event, stream, 0));
}

hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
    return api_result(use_in_stream(hipGraphNodeTypeEventRecord, event, stream, flags));
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags) {
    return api_result(use_in_stream(hipGraphNodeTypeWaitEvent, event, stream, flags));
}

static hipError_t wait_for(hipEvent_t handle, bool block) {
    SCOPED struct event *event = NULL;
    hipError_t status = event_acquire(handle, &event);
    if (!status) status = capture_check_event(event);
    if (!status) status = capture_check_mode();
    if (status) return status;
    struct marker *marker = latest_marker(event);
    if (marker) status = marker_wait(marker, block);
    marker_release(marker);
    if (!status && block) memory_after_wait();
    return status;
}

hipError_t hipEventQuery(hipEvent_t event) { return api_result(wait_for(event, false)); }

hipError_t hipEventSynchronize(hipEvent_t event) { return api_result(wait_for(event, true)); }

static hipError_t time_between(float *milliseconds, const struct marker *start,
                               const struct marker *stop) {
    if (!start || !stop || start->device != stop->device) return hipErrorInvalidHandle;
    hipError_t status = marker_wait(start, false);
    if (!status) status = marker_wait(stop, false);
    if (status) return status;
    return BACKEND_CALL(start->device->inner, marker_elapsed, start->inner, stop->inner,
                        milliseconds);
}

static hipError_t elapsed_time(float *milliseconds, hipEvent_t start_handle,
                               hipEvent_t stop_handle) {
    if (!milliseconds) return hipErrorInvalidValue;
    SCOPED struct event *start = NULL;
    SCOPED struct event *stop = NULL;
    hipError_t status = event_acquire(start_handle, &start);
    if (!status) status = event_acquire(stop_handle, &stop);
    if (!status) status = capture_check_event(start);
    if (!status) status = capture_check_event(stop);
    if (status) return status;
    if ((start->flags | stop->flags) & hipEventDisableTiming) return hipErrorInvalidHandle;
    struct marker *first = latest_marker(start), *last = latest_marker(stop);
    status = time_between(milliseconds, first, last);
    marker_release(first);
    marker_release(last);
    return status;
}

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop) {
    return api_result(elapsed_time(milliseconds, start, stop));
}
