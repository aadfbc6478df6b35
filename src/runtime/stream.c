#include "runtime/stream.h"

#include "runtime/graph/capture.h"
#include "runtime/host_call.h"
#include "runtime/thread.h"
#include "support/diagnostic.h"
#include "support/settings.h"

typedef ARRAY(struct stream *) stream_array;

static void raise_to(_Atomic uint64_t *count, uint64_t value) {
    uint64_t old = *count;
    while (old < value && !atomic_compare_exchange_weak(count, &old, value)) continue;
}

static bool is_blocking(const struct stream *stream) {
    return !(stream->flags & hipStreamNonBlocking);
}

bool streams_take_turns(const struct stream *one, const struct stream *other) {
    return one == other ||
           (one->device == other->device && is_blocking(one) && is_blocking(other) &&
            (one->role == STREAM_NULL || other->role == STREAM_NULL));
}

/* ---- Life cycle */

static void destroy_stream(void *object) {
    struct stream *stream = object;
    stream->device->backend->queue_wait(stream->queue, true);
    stream->device->backend->queue_destroy(stream->queue);
    pthread_mutex_destroy(&stream->lock);
    pthread_mutex_destroy(&stream->waits_lock);
    free(stream);
}

hipError_t stream_create(struct device *device, enum stream_role role, unsigned flags, int priority,
                         hipStream_t *handle) {
    struct backend_queue *queue = NULL;
    device->active = true;
    hipError_t status = device->backend->queue_create(device->inner, priority, &queue);
    if (status) return status;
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

static hipError_t acquire_builtin(struct device *device, enum stream_role role,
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

static hipError_t acquire_per_thread(struct device *device, struct stream **stream) {
    hipStream_t *handle = &this_thread.own_streams[device->ordinal];
    hipError_t status = hipSuccess;
    while (!status && !(*stream = object_acquire(OBJECT_STREAM, *handle))) {
        thread_clean_up_at_exit();
        status = stream_create(device, STREAM_PER_THREAD, hipStreamDefault, 0, handle);
    }
    return status;
}

hipError_t stream_acquire(hipStream_t handle, struct stream **stream) {
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    if (status) return status;
    if (!handle || handle == hipStreamLegacy) return acquire_builtin(device, STREAM_NULL, stream);
    if (handle == hipStreamPerThread) return acquire_per_thread(device, stream);
    *stream = object_acquire(OBJECT_STREAM, handle);
    return *stream ? hipSuccess : hipErrorContextIsDestroyed;
}

/* ---- The device's list of busy streams, which keeps idle ones from costing anything */

static void list_as_busy(struct stream *stream) {
    struct device *device = stream->device;
    pthread_mutex_lock(&device->lock);
    if (!stream->listed) ARRAY_PUSH(&device->busy_streams, object_retain(stream));
    stream->listed = true;
    device->busy_count = device->busy_streams.count;
    pthread_mutex_unlock(&device->lock);
}

/* A submitter raises the count and then reads the flag, so one of the two notices the other. */
static bool unlist_if_idle(struct stream *stream) {
    if (stream->finished < stream->submitted) return false;
    stream->listed = false;
    if (stream->finished >= stream->submitted) return true;
    stream->listed = true;
    return false;
}

static void release_all(stream_array *streams) {
    ARRAY_FOR_EACH (stream, streams) object_release(*stream);
    ARRAY_FREE(streams);
}

/* Drops the idle streams from the list, and takes references to those that `wanted` picks. */
static stream_array collect_busy(struct device *device, bool (*wanted)(const struct stream *)) {
    stream_array picked = {0}, idle = {0};
    if (device->busy_count == 0) return picked;
    pthread_mutex_lock(&device->lock);
    size_t kept = 0;
    ARRAY_FOR_EACH (stream, &device->busy_streams) {
        if (unlist_if_idle(*stream)) {
            ARRAY_PUSH(&idle, *stream);
            continue;
        }
        if (wanted && wanted(*stream)) ARRAY_PUSH(&picked, object_retain(*stream));
        device->busy_streams.items[kept++] = *stream;
    }
    device->busy_count = device->busy_streams.count = kept;
    pthread_mutex_unlock(&device->lock);
    release_all(&idle);
    return picked;
}

/* ---- Markers */

struct marker *marker_retain(struct marker *marker) {
    if (marker) marker->references++;
    return marker;
}

void marker_release(struct marker *marker) {
    if (!marker || --marker->references > 0) return;
    marker->device->backend->marker_destroy(marker->inner);
    free(marker);
}

hipError_t marker_wait(const struct marker *marker, bool block) {
    return marker->device->backend->marker_wait(marker->inner, block);
}

/* ---- Submitting */

/* The command is counted, and gets its `number`, unless that is null. */
static hipError_t enqueue(struct stream *stream, const struct command *command, uint64_t *number) {
    pthread_mutex_lock(&stream->lock);
    hipError_t status = stream->device->backend->submit(stream->queue, command);
    if (!status && number) *number = ++stream->submitted;
    pthread_mutex_unlock(&stream->lock);
    return status;
}

/* Makes `later` wait for the work of `earlier`, of which it has already waited for `seen`. */
static hipError_t order_after(struct stream *later, struct stream *earlier,
                              _Atomic uint64_t *seen) {
    uint64_t submitted = earlier->submitted;
    if (submitted <= *seen || submitted <= earlier->finished) return hipSuccess;
    const struct device *device = later->device;
    struct command command = {.kind = COMMAND_RECORD};
    hipError_t status = device->backend->marker_create(device->inner, false, &command.marker);
    if (status) return status;
    status = enqueue(earlier, &command, NULL);
    command.kind = COMMAND_WAIT;
    if (!status) status = enqueue(later, &command, NULL);
    if (!status) raise_to(seen, submitted);
    device->backend->marker_destroy(command.marker);
    return status;
}

static bool is_ahead_of_null(const struct stream *stream) {
    return is_blocking(stream) && stream->seen_by_null < stream->submitted;
}

/* A stream stays listed until the host waits for it, which may be never, so the list is searched
 * only when there is new work. */
static hipError_t order_after_blocking_streams(struct stream *null) {
    struct device *device = null->device;
    uint64_t work = device->blocking_work;
    if (work <= device->blocking_work_seen) return hipSuccess;
    hipError_t status = hipSuccess;
    stream_array others = collect_busy(device, is_ahead_of_null);
    ARRAY_FOR_EACH (other, &others)
        if (!status) status = order_after(null, *other, &(*other)->seen_by_null);
    release_all(&others);
    if (!status) raise_to(&device->blocking_work_seen, work);
    return status;
}

static hipError_t keep_null_stream_order(struct stream *stream) {
    if (stream->role == STREAM_NULL) return order_after_blocking_streams(stream);
    if (!is_blocking(stream)) return hipSuccess;
    SCOPED struct stream *null = object_acquire(OBJECT_STREAM, stream->device->null_stream);
    return null ? order_after(stream, null, &stream->null_work_seen) : hipSuccess;
}

static hipError_t wait_for_queue(struct stream *stream, bool block) {
    uint64_t submitted = stream->submitted;
    hipError_t status = stream->device->backend->queue_wait(stream->queue, block);
    if (status != hipErrorNotReady) raise_to(&stream->finished, submitted);
    return status;
}

static hipError_t submit_numbered(struct stream *stream, const struct command *command,
                                  uint64_t *number) {
    hipError_t status = keep_null_stream_order(stream);
    if (!status) status = enqueue(stream, command, number);
    if (status) return status;
    if (stream->role != STREAM_NULL) {
        if (!stream->listed) list_as_busy(stream);
        if (is_blocking(stream)) stream->device->blocking_work++;
    }
    return command->awaited ? wait_for_queue(stream, true) : hipSuccess;
}

static hipError_t submit_in_order(struct stream *stream, const struct command *command) {
    uint64_t number = 0;
    return submit_numbered(stream, command, &number);
}

hipError_t device_run(struct device *device, struct command command) {
    SCOPED struct stream *helper = NULL;
    command.awaited = true;
    hipError_t status = acquire_builtin(device, STREAM_HELPER, &helper);
    return status ? status : submit_in_order(helper, &command);
}

static hipError_t submit_elsewhere(struct stream *stream, const struct work *work) {
    hipError_t status = keep_null_stream_order(stream);
    if (!status) status = wait_for_queue(stream, true);
    return status ? status : device_run(work->elsewhere, work->command);
}

static void log_command(const struct stream *stream, const struct command *command) {
    const struct launch_command *launch = &command->launch;
    const struct copy_command *copy = &command->copy;
    const struct fill_command *fill = &command->fill;
    int device = stream->device->ordinal;
    if (command->kind == COMMAND_LAUNCH)
        report("device %d launches %s<<<(%u, %u, %u), (%u, %u, %u), %u>>>", device, launch->name,
               launch->grid[0], launch->grid[1], launch->grid[2], launch->block[0],
               launch->block[1], launch->block[2], launch->dynamic_shared_bytes);
    else if (command->kind == COMMAND_COPY)
        report("device %d copies %zu bytes from %p to %p", device,
               copy->width * copy->height * copy->depth, (void *)copy->from.address,
               (void *)copy->to.address);
    else if (command->kind == COMMAND_FILL)
        report("device %d fills %zu bytes at %p", device, fill->width * fill->height * fill->depth,
               (void *)fill->to.address);
}

hipError_t stream_submit(struct stream *stream, const struct work *work) {
    if (stream->capture) return capture_action(stream, captured_action(work, stream->device));
    hipError_t status =
        work->elsewhere || work->command.awaited ? host_call_check_stream(stream) : hipSuccess;
    if (status) return status;
    if (settings()->log_api) log_command(stream, &work->command);
    if (work->elsewhere) return submit_elsewhere(stream, work);
    return submit_in_order(stream, &work->command);
}

hipError_t stream_call(struct stream *stream, hipHostFn_t function, void *argument) {
    struct command call = {.kind = COMMAND_HOST_CALL, .host = {function, argument}};
    return stream->capture ? capture_refuse(stream) : submit_in_order(stream, &call);
}

hipError_t stream_mark(struct stream *stream, bool timed, struct marker **marker) {
    struct device *device = stream->device;
    struct command command = {.kind = COMMAND_RECORD};
    hipError_t status = device->backend->marker_create(device->inner, timed, &command.marker);
    if (status) return status;
    struct stream_position position = {.stream = stream->object.handle};
    status = submit_numbered(stream, &command, &position.commands);
    if (status) {
        device->backend->marker_destroy(command.marker);
        return status;
    }
    *marker = xcalloc(1, sizeof **marker);
    **marker = (struct marker){1, device, command.marker, position};
    return hipSuccess;
}

static void wait_on_host(void *marker) {
    marker_wait(marker, true);
    marker_release(marker);
}

static hipError_t submit_wait(struct stream *stream, struct marker *marker) {
    if (marker->device->backend == stream->device->backend)
        return submit_in_order(stream,
                               &(struct command){.kind = COMMAND_WAIT, .marker = marker->inner});
    struct command call = {.kind = COMMAND_HOST_CALL,
                           .host = {wait_on_host, marker_retain(marker)}};
    hipError_t status = submit_in_order(stream, &call);
    if (status) marker_release(marker);
    return status;
}

hipError_t stream_follow(struct stream *stream, struct marker *marker) {
    hipError_t status = submit_wait(stream, marker);
    if (status || marker->position.stream == stream->object.handle) return status;
    pthread_mutex_lock(&stream->waits_lock);
    stream->waits[stream->wait_count++ % REMEMBERED_WAITS] = marker->position;
    pthread_mutex_unlock(&stream->waits_lock);
    return hipSuccess;
}

bool stream_has_followed(struct stream *stream, const struct marker *marker) {
    bool followed = false;
    pthread_mutex_lock(&stream->waits_lock);
    for (size_t i = 0; i < REMEMBERED_WAITS; i++)
        followed |= stream->waits[i].stream == marker->position.stream &&
                    stream->waits[i].commands >= marker->position.commands;
    pthread_mutex_unlock(&stream->waits_lock);
    return followed;
}

/* ---- Waiting */

/* Goes on after a fault, because callers free what the work was using. */
static hipError_t wait_for_busy(struct device *device, bool (*wanted)(const struct stream *),
                                bool block) {
    hipError_t status = hipSuccess;
    stream_array streams = collect_busy(device, wanted);
    for (size_t i = 0; i < streams.count && status != hipErrorNotReady; i++) {
        hipError_t own = wait_for_queue(streams.items[i], block);
        if (own) status = own;
    }
    release_all(&streams);
    return status;
}

hipError_t stream_wait(struct stream *stream, bool block) {
    hipError_t others = block ? host_call_check_stream(stream) : hipSuccess;
    if (others) return others;
    if (stream->role == STREAM_NULL) others = wait_for_busy(stream->device, is_blocking, block);
    hipError_t own = wait_for_queue(stream, block);
    return own ? own : others;
}

hipError_t device_wait_for_null_stream(struct device *device) {
    SCOPED struct stream *null = NULL;
    hipError_t status = acquire_builtin(device, STREAM_NULL, &null);
    return status ? status : stream_wait(null, true);
}

static bool is_any(const struct stream *stream) { return stream != NULL; }

hipError_t device_wait(struct device *device, bool block) {
    if (!device->active) return hipSuccess;
    hipError_t others = block ? host_call_check_device(device) : hipSuccess;
    if (others) return others;
    others = wait_for_busy(device, is_any, block);
    /* Even an idle queue tells of an earlier fault. */
    SCOPED struct stream *null = NULL;
    hipError_t own = acquire_builtin(device, STREAM_NULL, &null);
    if (!own) own = wait_for_queue(null, block);
    return own ? own : others;
}

hipError_t devices_wait(const struct device *reported) {
    hipError_t status = hipSuccess;
    for (int i = 0; i < device_count(); i++) {
        hipError_t own = device_wait(device_at(i), true);
        if (device_at(i) == reported) status = own;
    }
    return status;
}

bool devices_idle(void) {
    for (int i = 0; i < device_count(); i++)
        if (device_wait(device_at(i), false) == hipErrorNotReady) return false;
    return true;
}

void stream_close(struct stream *stream) {
    if (stream->capture) capture_abandon(stream);
    object_revoke(stream);
    wait_for_queue(stream, true);
    if (stream->listed) collect_busy(stream->device, NULL);
}
