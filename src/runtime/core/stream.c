#include "runtime/core/stream.h"

#include "base/memory.h"
#include "runtime/core/deadlock.h"

/* ---- Life cycle */

static void (*on_driver_start)(void); /* set once, as this library is loaded */

void streams_on_driver_start(void (*hook)(void)) { on_driver_start = hook; }

static void destroy_stream(void *object) {
    struct stream *stream = object;
    BACKEND_CALL(stream->device->inner, queue_wait, stream->queue, true);
    BACKEND_CALL(stream->device->inner, queue_destroy, stream->queue);
    deadlock_forget_stream(&stream->object);
    marker_release(stream->borrowing);
    map_free(&stream->branches);
    pthread_mutex_destroy(&stream->lock);
    pthread_mutex_destroy(&stream->waits_lock);
    free(stream);
}

hipError_t stream_create(struct device *device, enum stream_role role, unsigned flags, int priority,
                         hipStream_t *handle) {
    struct backend_queue *queue = NULL;
    device->active = device->may_have_run = true;
    hipError_t status = BACKEND_CALL(device->inner, queue_create, priority, &queue);
    if (status) return status;
    if (device_can(device).has_driver && on_driver_start) on_driver_start();
    struct stream *stream = xcalloc(1, sizeof *stream);
    stream->device = device;
    stream->queue = queue;
    stream->role = role;
    stream->flags = flags;
    stream->priority = priority;
    pthread_mutex_init(&stream->lock, NULL);
    pthread_mutex_init(&stream->waits_lock, NULL);
    *handle = object_publish(stream, OBJECT_STREAM, destroy_stream);
    return hipSuccess;
}

hipError_t stream_acquire_builtin(struct device *device, enum stream_role role,
                                  struct stream **stream) {
    _Atomic(hipStream_t) *slot =
        role == STREAM_NULL ? &device->null_stream : &device->helper_stream;
    hipError_t status = hipSuccess;
    while (!status && !(*stream = object_acquire(OBJECT_STREAM, *slot))) {
        pthread_mutex_lock(&device->lock);
        *stream = object_acquire(OBJECT_STREAM, *slot);
        hipStream_t handle = NULL;
        unsigned flags = role == STREAM_NULL ? hipStreamDefault : hipStreamNonBlocking;
        if (!*stream) status = stream_create(device, role, flags, 0, &handle);
        if (handle) *slot = handle;
        pthread_mutex_unlock(&device->lock);
        if (*stream) break;
    }
    return status;
}

hipError_t stream_branch(struct stream *stream, struct device *device, unsigned number,
                         struct stream **branch) {
    uint64_t key = ((uint64_t)number * MAX_DEVICES) + (uint64_t)device->ordinal;
    hipError_t status = hipSuccess;
    pthread_mutex_lock(&stream->waits_lock);
    hipStream_t handle = map_get_integer(&stream->branches, key);
    while (!status && !(*branch = object_acquire(OBJECT_STREAM, handle))) {
        status =
            stream_create(device, STREAM_HELPER, hipStreamNonBlocking, stream->priority, &handle);
        if (!status) map_put_integer(&stream->branches, key, handle);
    }
    pthread_mutex_unlock(&stream->waits_lock);
    return status;
}

/* ---- Order against other streams */

void stream_set_borrowing(struct stream *stream, struct marker *end) {
    pthread_mutex_lock(&stream->waits_lock);
    struct marker *spare = stream->borrowing;
    if (end && spare && position_covers(spare->position, end->position))
        spare = end; /* another thread was quicker with a later one */
    else
        stream->borrowing = end;
    pthread_mutex_unlock(&stream->waits_lock);
    marker_release(spare);
}

struct marker *stream_borrowing(struct stream *stream) {
    pthread_mutex_lock(&stream->waits_lock);
    struct marker *end = marker_retain(stream->borrowing);
    pthread_mutex_unlock(&stream->waits_lock);
    if (!end || !marker_is_reached(end)) return end;
    marker_release(end);
    return NULL;
}

bool streams_take_turns(const void *stream, const void *subject) {
    const struct stream *one = stream, *other = subject;
    return one == other ||
           (one->device == other->device && stream_is_blocking(one) && stream_is_blocking(other) &&
            (one->role == STREAM_NULL || other->role == STREAM_NULL));
}

hipError_t stream_mark_aside(struct stream *stream, struct marker **marker) {
    struct marker *made = NULL;
    hipError_t status = marker_create(stream->device, false, &made);
    if (status) return status;
    struct command record = {.kind = COMMAND_RECORD, .marker = made->inner};
    pthread_mutex_lock(&stream->lock);
    made->position = (struct stream_position){stream->object.handle, stream->submitted};
    status = BACKEND_CALL(stream->device->inner, submit, stream->queue, &record);
    pthread_mutex_unlock(&stream->lock);
    if (status)
        marker_release(made);
    else
        *marker = made;
    return status;
}
