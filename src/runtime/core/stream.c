#include "runtime/core/stream.h"

#include "base/memory.h"
#include "runtime/core/deadlock.h"
#include "runtime/core/status.h"

/* ---- Life cycle */

static void (*on_driver_start)(void); /* set once, as this library is loaded */

void streams_on_driver_start(void (*hook)(void)) { on_driver_start = hook; }

/* A stream enters a set when its work has been submitted, which is too late to fail. */
static bool make_room_in_sets(struct device *device) {
    pthread_mutex_lock(&device->sets_lock);
    bool made = true;
    device->stream_count++;
    for (size_t i = 0; i < STREAM_SET_KINDS && made; i++)
        made = ARRAY_TRY_RESERVE(&device->stream_sets[i].members, device->stream_count);
    pthread_mutex_unlock(&device->sets_lock);
    return made;
}

static void destroy_stream(void *object) {
    struct stream *stream = object;
    if (stream->queue) {
        BACKEND_CALL(stream->device->inner, queue_wait, stream->queue, true);
        BACKEND_CALL(stream->device->inner, queue_destroy, stream->queue);
    }
    stream->device->stream_count--;
    deadlock_forget_stream(&stream->object);
    marker_release(stream->borrowing);
    map_free(&stream->branches);
    pthread_mutex_destroy(&stream->lock);
    pthread_mutex_destroy(&stream->waits_lock);
    free(stream);
}

hipError_t stream_create(struct device *device, enum stream_role role, unsigned flags, int priority,
                         hipStream_t *handle) {
    struct stream *stream = malloc(sizeof *stream);
    if (!stream) return hipErrorOutOfMemory;
    *stream = (struct stream){.device = device,
                              .role = role,
                              .flags = flags,
                              .priority = priority,
                              .sync_policy = hipSyncPolicyAuto};
    pthread_mutex_init(&stream->lock, NULL);
    pthread_mutex_init(&stream->waits_lock, NULL);
    device->active = true;
    struct backend_queue *queue = NULL;
    hipError_t status = status_of_allocation(make_room_in_sets(device));
    if (!status) status = BACKEND_CALL(device->inner, queue_create, priority, &queue);
    if (status) {
        destroy_stream(stream);
        return status;
    }
    stream->queue = queue;
    if (device_can(device).has_driver && on_driver_start) on_driver_start();
    *handle = object_publish(stream, OBJECT_STREAM, destroy_stream);
    return status_of_allocation(*handle);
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
            status_of_allocation(map_try_reserve(&stream->branches, stream->branches.count + 1));
        if (!status)
            status = stream_create(device, STREAM_HELPER, hipStreamNonBlocking, stream->priority,
                                   &handle);
        if (!status) map_put_reserved_integer(&stream->branches, key, handle);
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
