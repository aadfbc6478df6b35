/* Gives a queue's commands to the driver, in such a way that no call of the driver has to wait. */
#include "base/clock.h"
#include "hal/nvidia/constants.h"
#include "hal/nvidia/idle.h"
#include "hal/nvidia/marker.h"
#include "hal/nvidia/queue.h"

#include <sched.h>

/* A stream holds about 1,020 small commands. The call that adds one more waits, and keeps other
 * threads from allocating. So an event follows commands of this weight, and the stream never gets
 * more than GPU_CHECKPOINTS such stretches ahead. */
enum { CHECKPOINT_WEIGHT = 256, ARGUMENT_BYTES_PER_WEIGHT = 512 };

void gpu_queue_begin_start(struct gpu_queue *queue) {
    pthread_rwlock_rdlock(&queue->gpu->starts);
    queue->may_be_stuck = true;
}

void gpu_queue_end_start(struct gpu_queue *queue) { pthread_rwlock_unlock(&queue->gpu->starts); }

/* A thread that waits for such an event sleeps. */
static int record_for_sleeper(cu_event *event, cu_stream stream) {
    const int status =
        *event
            ? DRIVER_OK
            : driver.event_create(event, DRIVER_EVENT_DISABLE_TIMING | DRIVER_EVENT_BLOCKING_SYNC);
    return status == DRIVER_OK ? driver.event_record(*event, stream) : status;
}

int gpu_queue_drain(struct gpu_queue *queue) {
    const struct gpu_progress progress = gpu_trail_progress(queue->trail);
    int status = driver.stream_query(queue->stream);
    if (status == DRIVER_NOT_READY) {
        status = record_for_sleeper(&queue->drained, queue->stream);
        if (status == DRIVER_OK) status = driver.event_synchronize(queue->drained);
    }
    if (status == DRIVER_OK) gpu_trail_acquit(progress);
    gpu_printer_flush(queue->gpu);
    return status;
}

static int wait_for_checkpoint(cu_event checkpoint, enum gpu_issue manner) {
    if (manner == GPU_ISSUE_PATIENTLY) return driver.event_synchronize(checkpoint);
    const uint64_t end =
        clock_nanoseconds() + (GPU_PATIENCE_CALLER_MS * NANOSECONDS_PER_MILLISECOND);
    int status = DRIVER_OK;
    while ((status = driver.event_query(checkpoint)) == DRIVER_NOT_READY &&
           clock_nanoseconds() < end)
        sched_yield();
    return status;
}

static int keep_pace(struct gpu_queue *queue, enum gpu_issue manner) {
    if (queue->weight < CHECKPOINT_WEIGHT) return DRIVER_OK;
    const unsigned after = (queue->next_checkpoint + 1) % GPU_CHECKPOINTS;
    cu_event oldest = queue->checkpoints[after];
    int status = oldest ? wait_for_checkpoint(oldest, manner) : DRIVER_OK;
    if (status == DRIVER_OK)
        status = record_for_sleeper(&queue->checkpoints[queue->next_checkpoint], queue->stream);
    if (status != DRIVER_OK) return status;
    queue->next_checkpoint = after;
    queue->weight = 0;
    return DRIVER_OK;
}

static int record(struct gpu_queue *queue, struct gpu_marker *marker) {
    marker->progress = gpu_trail_note_record(queue->trail);
    return driver.event_record(marker->event, queue->stream);
}

static int follow(struct gpu_queue *queue, const struct gpu_marker *marker, enum gpu_issue manner) {
    if (manner == GPU_ISSUE_AT_ONCE && marker->held_back) return DRIVER_NOT_READY;
    gpu_marker_wait_for_record(marker);
    gpu_trail_note_wait(queue->trail,
                        marker->gpu == queue->gpu ? marker->progress : (struct gpu_progress){0});
    gpu_queue_begin_start(queue);
    const int status = driver.stream_wait_event(queue->stream, marker->event, 0);
    gpu_queue_end_start(queue);
    return status;
}

static int note_write(struct gpu_queue *queue, const struct memory_region *to, int status) {
    if (status != DRIVER_OK || to->kind != MEMORY_DEVICE) return status;
    return gpu_constants_note_write(queue, to->address);
}

/* The driver copies between two places on the host itself, once the stream is idle. */
static int copy(struct gpu_queue *queue, const struct command *command, enum gpu_issue manner) {
    const struct copy_command *wanted = &command->copy;
    int status = DRIVER_OK;
    if (!command->awaited && gpu_is_on_host(wanted->to.kind) && gpu_is_on_host(wanted->from.kind))
        status = manner == GPU_ISSUE_AT_ONCE ? driver.stream_query(queue->stream)
                                             : gpu_queue_drain(queue);
    if (status == DRIVER_OK) status = gpu_copy(wanted, queue);
    return note_write(queue, &wanted->to, status);
}

int gpu_queue_issue(struct gpu_queue *queue, const struct command *command, enum gpu_issue manner) {
    const int status = keep_pace(queue, manner);
    if (status != DRIVER_OK && command->kind != COMMAND_HOST_CALL) return status;
    queue->weight++;
    switch (command->kind) {
    case COMMAND_LAUNCH:
        queue->weight += command->launch.argument_bytes / ARGUMENT_BYTES_PER_WEIGHT;
        return gpu_launch(&command->launch, queue, manner);
    case COMMAND_COPY: return copy(queue, command, manner);
    case COMMAND_FILL:
        return note_write(queue, &command->fill.to, gpu_fill(&command->fill, queue->stream));
    case COMMAND_PREFETCH: return gpu_prefetch(&command->prefetch, queue->stream);
    case COMMAND_HOST_CALL:
        return manner == GPU_ISSUE_AT_ONCE ? DRIVER_NOT_READY : gpu_queue_drain(queue);
    case COMMAND_RECORD: return record(queue, gpu_marker_of(command->marker));
    case COMMAND_WAIT: return follow(queue, gpu_marker_of(command->marker), manner);
    }
    return DRIVER_NOT_SUPPORTED;
}
