#include "runtime/core/wait.h"

#include "runtime/core/deadlock.h"
#include "runtime/core/stream_set.h"

static bool is_same(const void *stream, const void *other) { return stream == other; }

static bool is_on(const void *stream, const void *device) {
    return ((const struct stream *)stream)->device == device;
}

hipError_t stream_check_wait(const struct stream *stream) {
    return deadlock_check(stream->role == STREAM_NULL ? streams_take_turns : is_same, stream);
}

hipError_t device_check_wait(const struct device *device) { return deadlock_check(is_on, device); }

static hipError_t wait_without_marker(struct stream *stream) {
    hipError_t status =
        deadlock_begin_wait((struct stream_position){stream->object.handle, UINT64_MAX});
    if (status) return status;
    status = BACKEND_CALL(stream->device->inner, queue_wait, stream->queue, true);
    deadlock_end_wait();
    return status;
}

/* Waits for a fixed place, so that what other threads add meanwhile cannot close a circle. */
static hipError_t wait_in_host_function(struct stream *stream) {
    struct marker *end = NULL;
    hipError_t status = deadlock_check(is_same, stream);
    if (!status) status = stream_mark_aside(stream, &end);
    if (status) return status == hipErrorOutOfMemory ? wait_without_marker(stream) : status;
    status = marker_wait(end, true);
    if (!status) count_raise_to(&stream->finished, end->position.commands);
    marker_release(end);
    return status;
}

hipError_t stream_wait_alone(struct stream *stream, bool block) {
    if (block && hold_current()) return wait_in_host_function(stream);
    uint64_t submitted = stream->submitted;
    hipError_t status = BACKEND_CALL(stream->device->inner, queue_wait, stream->queue, block);
    if (status == hipErrorNotReady) return status;
    count_raise_to(&stream->finished, submitted);
    deadlock_note_reached((struct stream_position){stream->object.handle, submitted});
    return status;
}

/* Goes on after a fault, because callers free what the work was using. */
static hipError_t wait_for_set(struct device *device, enum stream_set_kind kind, bool block) {
    hipError_t status = hipSuccess;
    FOR_EACH_STREAM (walk, device, 1U << kind) {
        hipError_t own = stream_wait_alone(walk.stream, block);
        if (own) status = own;
        if (own == hipErrorNotReady) break;
    }
    return status;
}

hipError_t stream_wait(struct stream *stream, bool block) {
    hipError_t others = block ? stream_check_wait(stream) : hipSuccess;
    if (others) return others;
    if (stream->role == STREAM_NULL)
        others = wait_for_set(stream->device, STREAMS_BUSY_BLOCKING, block);
    hipError_t own = stream_wait_alone(stream, block);
    return own ? own : others;
}

/* Even an idle null stream tells of an earlier fault. */
static hipError_t wait_for_null_stream(struct device *device, bool block) {
    SCOPED struct stream *null = NULL;
    hipError_t status = stream_acquire_builtin(device, STREAM_NULL, &null);
    if (status != hipErrorOutOfMemory && status != hipErrorDeinitialized)
        return status ? status : stream_wait(null, block);
    /* A null stream that could not be made has no work of its own. */
    return wait_for_set(device, STREAMS_BUSY_BLOCKING, block);
}

hipError_t device_wait_for_null_stream(struct device *device) {
    return wait_for_null_stream(device, true);
}

hipError_t device_wait(struct device *device, bool block) {
    if (!device->active) return hipSuccess;
    hipError_t others = block ? device_check_wait(device) : hipSuccess;
    if (others) return others;
    others = wait_for_set(device, STREAMS_BUSY_NON_BLOCKING, block);
    if (others == hipErrorNotReady) return others;
    hipError_t own = wait_for_null_stream(device, block);
    return own ? own : others;
}
