#include "runtime/core/stream_handle.h"

#include "runtime/core/capture_hooks.h"
#include "runtime/core/status.h"
#include "runtime/core/stream_set.h"
#include "runtime/core/thread.h"
#include "runtime/core/wait.h"

/* What hipStreamPerThread means on each device. Allocated on first use, because a library that is
 * loaded with dlopen has little room for thread-local data. */
static _Thread_local hipStream_t *own_streams;

static void close_own_streams(void) {
    for (size_t i = 0; own_streams && i < MAX_DEVICES; i++) {
        if (!own_streams[i]) continue;
        SCOPED struct stream *stream = NULL;
        if (stream_acquire(own_streams[i], &stream) == hipSuccess) stream_close(stream);
    }
    free((void *)own_streams);
    own_streams = NULL;
}

static hipError_t acquire_per_thread(struct device *device, struct stream **stream) {
    static _Thread_local struct thread_cleanup cleanup = {.run = close_own_streams};
    if (!own_streams) {
        if (!thread_clean_up_at_exit(&cleanup)) return hipErrorOutOfMemory;
        own_streams = (hipStream_t *)calloc(MAX_DEVICES, sizeof *own_streams);
        if (!own_streams) return hipErrorOutOfMemory;
    }
    hipStream_t *handle = &own_streams[device->ordinal];
    hipError_t status = hipSuccess;
    while (!status && !(*stream = object_acquire(OBJECT_STREAM, *handle)))
        status = stream_create(device, STREAM_PER_THREAD, hipStreamDefault, 0, handle);
    return status;
}

hipError_t stream_acquire(hipStream_t handle, struct stream **stream) {
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    if (status) return status;
    if (!handle || handle == hipStreamLegacy)
        return stream_acquire_builtin(device, STREAM_NULL, stream);
    if (handle == hipStreamPerThread) return acquire_per_thread(device, stream);
    *stream = object_acquire(OBJECT_STREAM, handle);
    return *stream ? hipSuccess : hipErrorContextIsDestroyed;
}

hipError_t stream_acquire_or_invalid(hipStream_t handle, struct stream **stream) {
    return status_replace(stream_acquire(handle, stream), hipErrorContextIsDestroyed,
                          hipErrorInvalidHandle);
}

hipError_t stream_create_for_user(struct device *device, unsigned flags, int priority,
                                  hipStream_t *handle) {
    if (!handle || flags > hipStreamNonBlocking) return hipErrorInvalidValue;
    if (priority < GREATEST_PRIORITY) priority = GREATEST_PRIORITY;
    if (priority > LEAST_PRIORITY) priority = LEAST_PRIORITY;
    return stream_create(device, STREAM_USER, flags, priority, handle);
}

static void close_branches(struct stream *stream) {
    pthread_mutex_lock(&stream->waits_lock);
    struct map branches = stream->branches;
    stream->branches = (struct map){0};
    pthread_mutex_unlock(&stream->waits_lock);
    MAP_FOR_EACH (entry, &branches) {
        SCOPED struct stream *branch = object_acquire(OBJECT_STREAM, entry->value);
        if (branch) stream_close(branch);
    }
    map_free(&branches);
}

void stream_close(struct stream *stream) {
    if (stream->capture) capture_hooks->abandon(stream);
    object_revoke(stream);
    stream_wait_alone(stream, true);
    stream_set_borrowing(stream, NULL);
    stream_sets_review(stream);
    close_branches(stream);
}
