#include "hal/nvidia/queues/issue.h"

#include "base/clock.h"
#include "hal/nvidia/context/idle.h"
#include "hal/nvidia/context/storage.h"
#include "hal/nvidia/kernels/constants.h"
#include "hal/nvidia/queues/graph.h"
#include "hal/nvidia/queues/launch.h"
#include "hal/nvidia/queues/marker.h"
#include "hal/nvidia/queues/transfer.h"

#include <sched.h>

/* A stream holds about 1,020 small commands. The call that adds one more waits, and keeps other
 * threads from allocating. So an event follows commands of this weight, and the stream never gets
 * more than GPU_CHECKPOINTS such stretches ahead. */
enum { CHECKPOINT_WEIGHT = 256, ARGUMENT_BYTES_PER_WEIGHT = 512 };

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

static int keep_pace(struct gpu_stream *stream, enum gpu_issue manner) {
    if (stream->weight < CHECKPOINT_WEIGHT) return DRIVER_OK;
    const unsigned after = (stream->next_checkpoint + 1) % GPU_CHECKPOINTS;
    cu_event oldest = stream->checkpoints[after];
    int status = oldest ? wait_for_checkpoint(oldest, manner) : DRIVER_OK;
    if (status == DRIVER_OK)
        status =
            gpu_record_for_sleeper(&stream->checkpoints[stream->next_checkpoint], stream->handle);
    if (status != DRIVER_OK) return status;
    stream->next_checkpoint = after;
    stream->weight = 0;
    return DRIVER_OK;
}

static int record(struct gpu_stream *stream, struct gpu_marker *marker) {
    marker->progress = gpu_trail_note_record(stream->trail);
    return driver.event_record(marker->event, stream->handle);
}

static int follow(struct gpu_stream *stream, const struct gpu_marker *marker,
                  enum gpu_issue manner) {
    if (manner == GPU_ISSUE_AT_ONCE && marker->held_back) return DRIVER_NOT_READY;
    gpu_marker_wait_for_record(marker);
    gpu_trail_note_wait(stream->trail,
                        marker->gpu == stream->gpu ? marker->progress : (struct gpu_progress){0});
    gpu_stream_begin_start(stream);
    const int status = driver.stream_wait_event(stream->handle, marker->event, 0);
    gpu_stream_end_start(stream);
    return status;
}

static int note_write(struct gpu_stream *stream, const struct memory_region *to, int status) {
    if (status != DRIVER_OK || to->kind != MEMORY_DEVICE) return status;
    return gpu_constants_note_write(stream, to->address);
}

/* The driver copies between two places on the host itself, once the stream is idle. */
static int copy(struct gpu_stream *stream, const struct command *command, enum gpu_issue manner) {
    const struct copy_command *wanted = &command->copy;
    int status = DRIVER_OK;
    if (!command->awaited && gpu_is_on_host(wanted->to.kind) && gpu_is_on_host(wanted->from.kind))
        status = manner == GPU_ISSUE_AT_ONCE ? driver.stream_query(stream->handle)
                                             : gpu_stream_drain(stream);
    if (status == DRIVER_OK) status = gpu_copy(wanted, stream);
    return note_write(stream, &wanted->to, status);
}

/* The library's own status goes to the command's `outcome`. A call often queues two kernels. */
static int call_library(struct gpu_stream *stream, const struct library_command *library) {
    stream->weight++;
    library_command_run(library, stream->handle);
    gpu_trail_note_unmarked(stream->trail, GPU_LIBRARY_WORK);
    return DRIVER_OK;
}

int gpu_issue(struct gpu_stream *stream, const struct command *command, enum gpu_issue manner) {
    const int status = keep_pace(stream, manner);
    if (status != DRIVER_OK && command->kind != COMMAND_HOST_CALL) return status;
    stream->weight++;
    switch (command->kind) {
    case COMMAND_LAUNCH:
        stream->weight += command->launch.argument_bytes / ARGUMENT_BYTES_PER_WEIGHT;
        return gpu_launch(&command->launch, stream, manner);
    case COMMAND_COPY: return copy(stream, command, manner);
    case COMMAND_FILL:
        return note_write(stream, &command->fill.to, gpu_fill(&command->fill, stream->handle));
    case COMMAND_PREFETCH: return gpu_prefetch(&command->prefetch, stream->handle);
    case COMMAND_HOST_CALL:
        return manner == GPU_ISSUE_AT_ONCE ? DRIVER_NOT_READY : gpu_stream_drain(stream);
    case COMMAND_LIBRARY: return call_library(stream, &command->library);
    case COMMAND_GRAPH: return gpu_graph_launch(command->graph, stream);
    case COMMAND_LIFETIME: break;
    case COMMAND_RECORD: return record(stream, gpu_marker_of(command->marker));
    case COMMAND_WAIT: return follow(stream, gpu_marker_of(command->marker), manner);
    }
    return DRIVER_NOT_SUPPORTED;
}
