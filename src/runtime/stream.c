#include "runtime/stream.h"

#include "base/diagnostic.h"
#include "contract/settings.h"
#include "runtime/deadlock.h"
#include "runtime/exit.h"
#include "runtime/graph/capture.h"
#include "runtime/stream_set.h"
#include "runtime/thread.h"

static void raise_to(_Atomic uint64_t *count, uint64_t value) {
    uint64_t old = *count;
    while (old < value && !atomic_compare_exchange_weak(count, &old, value)) continue;
}

/* ---- Life cycle */

static void destroy_stream(void *object) {
    struct stream *stream = object;
    BACKEND_CALL(stream->device->inner, queue_wait, stream->queue, true);
    BACKEND_CALL(stream->device->inner, queue_destroy, stream->queue);
    deadlock_forget_stream(stream);
    marker_release(stream->borrowing);
    map_free(&stream->branches);
    pthread_mutex_destroy(&stream->lock);
    pthread_mutex_destroy(&stream->waits_lock);
    free(stream);
}

hipError_t stream_create(struct device *device, enum stream_role role, unsigned flags, int priority,
                         hipStream_t *handle) {
    struct backend_queue *queue = NULL;
    device->active = true;
    hipError_t status = BACKEND_CALL(device->inner, queue_create, priority, &queue);
    if (status) return status;
    if (device_can(device).has_driver) exit_wait_before_driver();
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

/* ---- Markers */

struct marker *marker_retain(struct marker *marker) {
    if (marker) marker->references++;
    return marker;
}

void marker_release(struct marker *marker) {
    if (!marker || --marker->references > 0) return;
    BACKEND_CALL(marker->device->inner, marker_destroy, marker->inner);
    free(marker);
}

static hipError_t ask_device(const struct marker *marker, bool block) {
    hipError_t status = BACKEND_CALL(marker->device->inner, marker_wait, marker->inner, block);
    if (status != hipErrorNotReady) deadlock_note_reached(marker->position);
    return status;
}

hipError_t marker_wait(const struct marker *marker, bool block) {
    const struct hold *caller = hold_current();
    /* All that comes before a running host function has ended. */
    if (caller && position_covers(caller->position, marker->position)) return hipSuccess;
    if (!caller || !block) return ask_device(marker, block);
    hipError_t status = deadlock_begin_wait(marker->position);
    if (status) return status;
    status = ask_device(marker, true);
    deadlock_end_wait();
    return status;
}

/* Also after a fault, when nothing runs any more. */
bool marker_is_reached(const struct marker *marker) {
    return marker_wait(marker, false) != hipErrorNotReady;
}

/* ---- Submitting */

struct submission {
    const struct command *command;
    const struct stream_position *awaited; /* what it waits for, if anything */
    uint64_t *number;                      /* null for a command that is not counted */
};

static hipError_t enqueue(struct stream *stream, struct submission submission) {
    pthread_mutex_lock(&stream->lock);
    if (submission.awaited) deadlock_note_wait(stream, *submission.awaited);
    if (submission.number) *submission.number = stream->submitted + 1;
    hipError_t status =
        BACKEND_CALL(stream->device->inner, submit, stream->queue, submission.command);
    if (!status && submission.number) stream->submitted++;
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
    hipError_t status = BACKEND_CALL(device->inner, marker_create, false, &command.marker);
    if (status) return status;
    /* Another thread may have added commands by now, which the marker then follows. */
    pthread_mutex_lock(&earlier->lock);
    struct stream_position position = {earlier->object.handle, earlier->submitted};
    status = BACKEND_CALL(device->inner, submit, earlier->queue, &command);
    pthread_mutex_unlock(&earlier->lock);
    command.kind = COMMAND_WAIT;
    if (!status) status = enqueue(later, (struct submission){&command, .awaited = &position});
    if (!status) raise_to(seen, submitted);
    BACKEND_CALL(device->inner, marker_destroy, command.marker);
    return status;
}

static hipError_t order_after_blocking_streams(struct stream *null) {
    hipError_t status = hipSuccess;
    stream_array others = {0};
    stream_set_collect(null->device, STREAMS_AHEAD_OF_NULL, &others);
    ARRAY_FOR_EACH (other, &others)
        if (!status) status = order_after(null, *other, &(*other)->seen_by_null);
    streams_release(&others);
    return status;
}

static hipError_t keep_null_stream_order(struct stream *stream) {
    if (stream->role == STREAM_NULL) return order_after_blocking_streams(stream);
    if (!stream_is_blocking(stream)) return hipSuccess;
    SCOPED struct stream *null = object_acquire(OBJECT_STREAM, stream->device->null_stream);
    return null ? order_after(stream, null, &stream->null_work_seen) : hipSuccess;
}

static hipError_t submit_counted(struct stream *stream, struct submission submission) {
    uint64_t number = 0;
    if (!submission.number) submission.number = &number;
    hipError_t status = keep_null_stream_order(stream);
    if (!status) status = enqueue(stream, submission);
    if (status) return status;
    stream_sets_add(stream);
    return submission.command->awaited ? stream_wait_alone(stream, true) : hipSuccess;
}

static hipError_t submit_in_order(struct stream *stream, const struct command *command) {
    return submit_counted(stream, (struct submission){.command = command});
}

hipError_t device_run(struct device *device, struct command command) {
    SCOPED struct stream *helper = NULL;
    command.awaited = true;
    hipError_t status = acquire_builtin(device, STREAM_HELPER, &helper);
    return status ? status : submit_in_order(helper, &command);
}

static hipError_t wait_for_turn(struct stream *stream) {
    hipError_t status = keep_null_stream_order(stream);
    return status ? status : stream_wait_alone(stream, true);
}

/* A GPU's driver may read pageable memory as soon as the copy is submitted, which is too early if a
 * host function or a CPU's kernel has yet to write it. */
static bool could_read_too_early(const struct stream *stream, const struct work *work) {
    return !device_can(stream->device).reaches_pageable && work->command.kind == COMMAND_COPY &&
           work->command.copy.from.kind == MEMORY_PAGEABLE &&
           (work->borrows || holds_are_unfinished());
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

static void set_borrowing(struct stream *stream, struct marker *end) {
    pthread_mutex_lock(&stream->waits_lock);
    struct marker *spare = stream->borrowing;
    if (end && spare && position_covers(spare->position, end->position))
        spare = end; /* another thread was quicker with a later one */
    else
        stream->borrowing = end;
    pthread_mutex_unlock(&stream->waits_lock);
    marker_release(spare);
}

static hipError_t note_borrowing(struct stream *stream) {
    struct marker *end = NULL;
    hipError_t status = stream_mark_aside(stream, &end);
    if (!status) set_borrowing(stream, end);
    return status;
}

struct marker *stream_borrowing(struct stream *stream) {
    pthread_mutex_lock(&stream->waits_lock);
    struct marker *end = marker_retain(stream->borrowing);
    pthread_mutex_unlock(&stream->waits_lock);
    if (!end || !marker_is_reached(end)) return end;
    marker_release(end);
    return NULL;
}

/* Whether new work in either comes after the other's work so far. */
static bool take_turns(const struct stream *one, const void *subject) {
    const struct stream *other = subject;
    return one == other ||
           (one->device == other->device && stream_is_blocking(one) && stream_is_blocking(other) &&
            (one->role == STREAM_NULL || other->role == STREAM_NULL));
}

hipError_t stream_submit(struct stream *stream, const struct work *work) {
    if (stream->capture) return capture_action(stream, captured_action(work, stream->device));
    hipError_t status =
        work->elsewhere || work->command.awaited ? deadlock_check(take_turns, stream) : hipSuccess;
    if (status) return status;
    if (settings()->log_api) log_command(stream, &work->command);
    if (work->elsewhere || could_read_too_early(stream, work)) status = wait_for_turn(stream);
    if (status) return status;
    if (work->elsewhere) return device_run(work->elsewhere, work->command);
    status = submit_in_order(stream, &work->command);
    return !status && work->borrows && !work->command.awaited ? note_borrowing(stream) : status;
}

hipError_t stream_submit_serialized(struct stream *stream, const struct work *work,
                                    unsigned waits) {
    if (!waits || stream->capture) return stream_submit(stream, work);
    hipError_t status = deadlock_check(take_turns, stream);
    if (!status && (waits & SERIALIZE_BEFORE)) status = wait_for_turn(stream);
    if (!status) status = stream_submit(stream, work);
    return !status && (waits & SERIALIZE_AFTER) ? wait_for_turn(stream) : status;
}

hipError_t stream_call_numbered(struct stream *stream, hipHostFn_t function, void *argument,
                                uint64_t *number) {
    if (stream->capture) return capture_refuse(stream);
    struct command call = {.kind = COMMAND_HOST_CALL, .host = {function, argument}};
    return submit_counted(stream, (struct submission){&call, .number = number});
}

hipError_t stream_call(struct stream *stream, hipHostFn_t function, void *argument) {
    return stream_call_numbered(stream, function, argument, NULL);
}

static hipError_t mark(struct stream *stream, bool timed,
                       hipError_t (*submit)(struct stream *, struct submission),
                       struct marker **marker) {
    struct device *device = stream->device;
    struct command command = {.kind = COMMAND_RECORD};
    hipError_t status = BACKEND_CALL(device->inner, marker_create, timed, &command.marker);
    if (status) return status;
    struct stream_position position = {.stream = stream->object.handle};
    status = submit(stream, (struct submission){&command, .number = &position.commands});
    if (status) {
        BACKEND_CALL(device->inner, marker_destroy, command.marker);
        return status;
    }
    *marker = xcalloc(1, sizeof **marker);
    **marker = (struct marker){1, device, command.marker, position};
    return hipSuccess;
}

hipError_t stream_mark(struct stream *stream, bool timed, struct marker **marker) {
    return mark(stream, timed, submit_counted, marker);
}

/* Leaves the record uncounted, so that nothing takes it for new work. */
static hipError_t submit_aside(struct stream *stream, struct submission submission) {
    pthread_mutex_lock(&stream->lock);
    *submission.number = stream->submitted;
    hipError_t status =
        BACKEND_CALL(stream->device->inner, submit, stream->queue, submission.command);
    pthread_mutex_unlock(&stream->lock);
    return status;
}

hipError_t stream_mark_aside(struct stream *stream, struct marker **marker) {
    return mark(stream, false, submit_aside, marker);
}

static void wait_on_host(void *marker) {
    marker_wait(marker, true);
    marker_release(marker);
}

static hipError_t submit_wait(struct stream *stream, struct marker *marker) {
    struct command command = {.kind = COMMAND_WAIT, .marker = marker->inner};
    struct submission submission = {&command, .awaited = &marker->position};
    if (devices_share_platform(marker->device, stream->device))
        return submit_counted(stream, submission);
    command =
        (struct command){.kind = COMMAND_HOST_CALL, .host = {wait_on_host, marker_retain(marker)}};
    hipError_t status = submit_counted(stream, submission);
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
        followed |= position_covers(stream->waits[i], marker->position);
    pthread_mutex_unlock(&stream->waits_lock);
    return followed;
}

/* ---- Waiting */

static bool is_same(const struct stream *stream, const void *other) { return stream == other; }

static bool is_on(const struct stream *stream, const void *device) {
    return stream->device == device;
}

hipError_t stream_check_wait(const struct stream *stream) {
    return deadlock_check(stream->role == STREAM_NULL ? take_turns : is_same, stream);
}

hipError_t device_check_wait(const struct device *device) { return deadlock_check(is_on, device); }

/* Waits for a fixed place, so that what other threads add meanwhile cannot close a circle. */
static hipError_t wait_in_host_function(struct stream *stream) {
    struct marker *end = NULL;
    hipError_t status = deadlock_check(is_same, stream);
    if (!status) status = stream_mark_aside(stream, &end);
    if (status) return status;
    status = marker_wait(end, true);
    if (!status) raise_to(&stream->finished, end->position.commands);
    marker_release(end);
    return status;
}

hipError_t stream_wait_alone(struct stream *stream, bool block) {
    if (block && hold_current()) return wait_in_host_function(stream);
    uint64_t submitted = stream->submitted;
    hipError_t status = BACKEND_CALL(stream->device->inner, queue_wait, stream->queue, block);
    if (status == hipErrorNotReady) return status;
    raise_to(&stream->finished, submitted);
    deadlock_note_reached((struct stream_position){stream->object.handle, submitted});
    return status;
}

/* Goes on after a fault, because callers free what the work was using. */
static hipError_t wait_for_set(struct device *device, enum stream_set_kind kind, bool block) {
    hipError_t status = hipSuccess;
    stream_array streams = {0};
    stream_set_collect(device, kind, &streams);
    for (size_t i = 0; i < streams.count && status != hipErrorNotReady; i++) {
        hipError_t own = stream_wait_alone(streams.items[i], block);
        if (own) status = own;
    }
    streams_release(&streams);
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
    hipError_t status = acquire_builtin(device, STREAM_NULL, &null);
    return status ? status : stream_wait(null, block);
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
    if (stream->capture) capture_abandon(stream);
    object_revoke(stream);
    stream_wait_alone(stream, true);
    set_borrowing(stream, NULL);
    stream_sets_review(stream);
    close_branches(stream);
}
