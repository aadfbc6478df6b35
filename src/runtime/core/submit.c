#include "runtime/core/submit.h"

#include "contract/settings.h"
#include "runtime/core/capture_hooks.h"
#include "runtime/core/command_log.h"
#include "runtime/core/deadlock.h"
#include "runtime/core/log_level.h"
#include "runtime/core/stream_set.h"
#include "runtime/core/wait.h"

struct submission {
    const struct command *command;
    const struct stream_position *awaited; /* what it waits for, if anything */
    uint64_t *number;                      /* null for a command that is not counted */
};

static hipError_t enqueue(struct stream *stream, struct submission submission) {
    pthread_mutex_lock(&stream->lock);
    bool noted = !submission.awaited ||
                 deadlock_note_wait(&stream->object, stream->submitted + 1, *submission.awaited);
    if (submission.number) *submission.number = stream->submitted + 1;
    hipError_t status =
        noted ? BACKEND_CALL(stream->device->inner, submit, stream->queue, submission.command)
              : hipErrorOutOfMemory;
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
    if (!status) count_raise_to(seen, submitted);
    BACKEND_CALL(device->inner, marker_destroy, command.marker);
    return status;
}

static hipError_t order_after_blocking_streams(struct stream *null) {
    if (!null->device->stream_sets[STREAMS_AHEAD_OF_NULL].count) return hipSuccess;
    FOR_EACH_STREAM (walk, null->device, 1 << STREAMS_AHEAD_OF_NULL) {
        hipError_t status = order_after(null, walk.stream, &walk.stream->seen_by_null);
        if (status) return status;
    }
    return hipSuccess;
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
    hipError_t status = stream_acquire_builtin(device, STREAM_HELPER, &helper);
    return status ? status : submit_in_order(helper, &command);
}

hipError_t stream_note_lifetime(struct stream *stream, struct device *owner,
                                struct lifetime_command lifetime) {
    if (!device_can(owner).follows_lifetimes) return hipSuccess;
    struct command command = {.kind = COMMAND_LIFETIME, .lifetime = lifetime};
    return stream && devices_share_platform(stream->device, owner)
               ? submit_in_order(stream, &command)
               : device_run(owner, command);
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

/* The work has been submitted, so without memory for a marker it is awaited. */
static hipError_t note_borrowing(struct stream *stream) {
    struct marker *end = NULL;
    hipError_t status = stream_mark_aside(stream, &end);
    if (!status) stream_set_borrowing(stream, end);
    return status == hipErrorOutOfMemory ? stream_wait_alone(stream, true) : status;
}

static hipError_t submit_command(struct stream *stream, const struct work *work) {
    bool waits = work->elsewhere || work->command.awaited;
    hipError_t status = waits ? deadlock_check(streams_take_turns, stream) : hipSuccess;
    if (status) return status;
    if (log_level() == LOG_CALLS) command_log(stream, &work->command);
    if (work->elsewhere || could_read_too_early(stream, work)) status = wait_for_turn(stream);
    if (status) return status;
    if (work->elsewhere) return device_run(work->elsewhere, work->command);
    status = submit_in_order(stream, &work->command);
    return !status && work->borrows && !work->command.awaited ? note_borrowing(stream) : status;
}

static hipError_t submit_between_waits(struct stream *stream, const struct work *work,
                                       unsigned waits) {
    hipError_t status = deadlock_check(streams_take_turns, stream);
    if (!status && (waits & SERIALIZE_BEFORE)) status = wait_for_turn(stream);
    if (!status) status = submit_command(stream, work);
    return !status && (waits & SERIALIZE_AFTER) ? stream_wait_alone(stream, true) : status;
}

/* A stream that is not capturing joins a capture by waiting for one of that capture's events. */
static bool is_captured(struct stream *stream, const struct work *work, hipError_t *status) {
    if (!stream->capture && work->kind != WORK_EVENT_WAIT) return false;
    const struct capture_hooks *hooks = capture_hooks;
    return hooks && hooks->take(stream, work, status);
}

hipError_t stream_submit_serialized(struct stream *stream, const struct work *work,
                                    unsigned waits) {
    hipError_t status = hipSuccess;
    if (is_captured(stream, work, &status)) return status;
    if (work->perform) return work->perform(stream, work);
    return waits ? submit_between_waits(stream, work, waits) : submit_command(stream, work);
}

hipError_t stream_submit(struct stream *stream, const struct work *work) {
    return stream_submit_serialized(stream, work, 0);
}

hipError_t stream_call_numbered(struct stream *stream, hipHostFn_t function, void *argument,
                                uint64_t *number) {
    hipError_t status = capture_check(CONFLICT_UNRECORDABLE, stream);
    if (status) return status;
    struct command call = {.kind = COMMAND_HOST_CALL, .host = {function, argument}};
    return submit_counted(stream, (struct submission){&call, .number = number});
}

hipError_t stream_call(struct stream *stream, hipHostFn_t function, void *argument) {
    return stream_call_numbered(stream, function, argument, NULL);
}

hipError_t stream_mark(struct stream *stream, bool timed, struct marker **marker) {
    struct marker *made = NULL;
    hipError_t status = marker_create(stream->device, timed, &made);
    if (status) return status;
    made->position.stream = stream->object.handle;
    struct command record = {.kind = COMMAND_RECORD, .marker = made->inner};
    status =
        submit_counted(stream, (struct submission){&record, .number = &made->position.commands});
    if (status)
        marker_release(made);
    else
        *marker = made;
    return status;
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
