#include "hal/nvidia/context/stream.h"

#include "hal/nvidia/context/blame.h"
#include "hal/nvidia/context/printer.h"

void gpu_stream_enlist(struct gpu_stream *stream) {
    struct gpu *gpu = stream->gpu;
    pthread_rwlock_wrlock(&gpu->starts);
    stream->next = gpu->streams;
    if (stream->next) stream->next->previous = stream;
    gpu->streams = stream;
    pthread_rwlock_unlock(&gpu->starts);
}

void gpu_stream_unlist(struct gpu_stream *stream) {
    struct gpu *gpu = stream->gpu;
    pthread_rwlock_wrlock(&gpu->starts);
    *(stream->previous ? &stream->previous->next : &gpu->streams) = stream->next;
    if (stream->next) stream->next->previous = stream->previous;
    pthread_rwlock_unlock(&gpu->starts);
}

void gpu_stream_begin_start(struct gpu_stream *stream) {
    pthread_rwlock_rdlock(&stream->gpu->starts);
    stream->may_be_stuck = true;
}

void gpu_stream_end_start(struct gpu_stream *stream) {
    pthread_rwlock_unlock(&stream->gpu->starts);
}

int gpu_record_for_sleeper(cu_event *event, cu_stream stream) {
    const int status =
        *event
            ? DRIVER_OK
            : driver.event_create(event, DRIVER_EVENT_DISABLE_TIMING | DRIVER_EVENT_BLOCKING_SYNC);
    return status == DRIVER_OK ? driver.event_record(*event, stream) : status;
}

int gpu_stream_drain(struct gpu_stream *stream) {
    const struct gpu_progress progress = gpu_trail_progress(stream->trail);
    int status = driver.stream_query(stream->handle);
    if (status == DRIVER_NOT_READY) {
        status = gpu_record_for_sleeper(&stream->drained, stream->handle);
        if (status == DRIVER_OK) status = driver.event_synchronize(stream->drained);
    }
    if (status == DRIVER_OK) gpu_trail_acquit(progress);
    gpu_printer_flush(stream->gpu);
    return status;
}
