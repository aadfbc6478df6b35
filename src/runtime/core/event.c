#include "runtime/core/event.h"

#include "base/memory.h"
#include "runtime/core/capture_hooks.h"
#include "runtime/core/shared_event.h"
#include "runtime/core/status.h"
#include "runtime/core/submit.h"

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
    shared_event_release(event->shared);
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

static hipError_t create(hipEvent_t *handle, unsigned flags, const hipIpcEventHandle_t *exported) {
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    if (status) return status;
    struct event *event = calloc(1, sizeof *event);
    if (!event) return hipErrorOutOfMemory;
    event->device = device;
    event->flags = flags;
    pthread_mutex_init(&event->lock, NULL);
    if (exported)
        status = shared_event_open(exported, &event->shared);
    else if (flags & hipEventInterprocess)
        status = shared_event_create(&event->shared);
    if (status) {
        destroy_event(event);
        return status;
    }
    *handle = object_publish(event, OBJECT_EVENT, destroy_event);
    return status_of_allocation(*handle);
}

hipError_t event_create(hipEvent_t *handle, unsigned flags) {
    return handle && flags_are_valid(flags) ? create(handle, flags, NULL) : hipErrorInvalidValue;
}

hipError_t event_open(hipEvent_t *handle, const hipIpcEventHandle_t *exported) {
    return create(handle, hipEventInterprocess | hipEventDisableTiming, exported);
}

hipError_t event_acquire(hipEvent_t handle, struct event **event) {
    hipError_t status = runtime_start();
    if (status) return status;
    *event = object_acquire(OBJECT_EVENT, handle);
    return *event ? hipSuccess : hipErrorInvalidHandle;
}

hipError_t event_record_anywhere(struct event *event, struct stream *stream) {
    struct marker *marker = NULL;
    /* Other processes learn first, so that none lags behind a wait in this one. */
    hipError_t status = event->shared ? shared_event_record(event->shared, stream) : hipSuccess;
    if (!status) status = stream_mark(stream, !(event->flags & hipEventDisableTiming), &marker);
    if (status) return status;
    event->capture_id = 0;
    replace_marker(event, marker);
    return hipSuccess;
}

static void reset_if_of(void *object, void *device) {
    struct event *event = object;
    struct marker *marker = latest_marker(event);
    if (marker && marker->device == device) replace_marker(event, NULL);
    marker_release(marker);
}

void events_reset(struct device *device) { object_for_each(OBJECT_EVENT, reset_if_of, device); }

static hipError_t time_between(float *milliseconds, const struct marker *start,
                               const struct marker *stop) {
    if (!start || !stop || start->device != stop->device) return hipErrorInvalidHandle;
    hipError_t status = marker_wait(start, false);
    if (!status) status = marker_wait(stop, false);
    if (status) return status;
    return BACKEND_CALL(start->device->inner, marker_elapsed, start->inner, stop->inner,
                        milliseconds);
}

hipError_t events_elapsed_time(float *milliseconds, hipEvent_t start_handle,
                               hipEvent_t stop_handle) {
    if (!milliseconds) return hipErrorInvalidValue;
    SCOPED struct event *start = NULL;
    SCOPED struct event *stop = NULL;
    hipError_t status = event_acquire(start_handle, &start);
    if (!status) status = event_acquire(stop_handle, &stop);
    if (!status) status = capture_check(CONFLICT_EVENT_WAIT, start);
    if (!status) status = capture_check(CONFLICT_EVENT_WAIT, stop);
    if (status) return status;
    if ((start->flags | stop->flags) & hipEventDisableTiming) return hipErrorInvalidHandle;
    struct marker *first = latest_marker(start), *last = latest_marker(stop);
    status = time_between(milliseconds, first, last);
    marker_release(first);
    marker_release(last);
    return status;
}

static hipError_t perform_record(struct stream *stream, const struct work *work) {
    struct event *event = work->event.event;
    return event->device == stream->device ? event_record_anywhere(event, stream)
                                           : hipErrorInvalidHandle;
}

/* Within a capture, a wait for an event from outside it orders nothing but the capture's start. */
static hipError_t perform_wait(struct stream *stream, const struct work *work) {
    struct event *event = work->event.event;
    uint64_t foreign = shared_event_foreign_record(event->shared);
    if (foreign) return shared_event_precede(event->shared, foreign, stream);
    struct marker *marker = latest_marker(event);
    hipError_t status = marker ? stream_follow(stream, marker) : hipSuccess;
    marker_release(marker);
    return status;
}

hipError_t event_record(struct event_use use, struct stream *stream) {
    return stream_submit(
        stream, &(struct work){WORK_EVENT_RECORD, .perform = perform_record, .event = use});
}

hipError_t event_precede(struct event_use use, struct stream *stream) {
    return stream_submit(stream,
                         &(struct work){WORK_EVENT_WAIT, .perform = perform_wait, .event = use});
}

hipError_t event_wait(struct event *event, bool block) {
    uint64_t foreign = shared_event_foreign_record(event->shared);
    if (foreign) return shared_event_wait(event->shared, foreign, block);
    struct marker *marker = latest_marker(event);
    hipError_t status = marker ? marker_wait(marker, block) : hipSuccess;
    marker_release(marker);
    return status;
}
