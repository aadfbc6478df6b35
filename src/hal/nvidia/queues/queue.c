#include "hal/nvidia/queues/queue.h"

#include "base/memory.h"
#include "hal/nvidia/context/blame.h"
#include "hal/nvidia/context/idle.h"
#include "hal/nvidia/context/printer.h"
#include "hal/nvidia/context/stock.h"
#include "hal/nvidia/context/storage.h"
#include "hal/nvidia/queues/backlog.h"
#include "hal/nvidia/queues/issue.h"

#include <stdlib.h>

struct gpu_queue {
    struct gpu_stream stream;
    struct gpu_stream_loan loan;
    struct gpu_backlog backlog;
};

static struct gpu_queue *queue_of(struct backend_queue *queue) { return (struct gpu_queue *)queue; }

hipError_t gpu_queue_create(struct backend_device *device, int priority,
                            struct backend_queue **queue) {
    static _Atomic uint32_t last_number;
    struct gpu *gpu = gpu_of(device);
    GPU_VISIT visit = gpu_enter(gpu);
    if (visit.status != DRIVER_OK) return gpu_result(gpu, visit.status);
    struct gpu_queue *created = calloc(1, sizeof *created);
    if (!created) return hipErrorOutOfMemory;
    created->stream.gpu = gpu;
    created->stream.number = ++last_number;
    gpu_backlog_init(&created->backlog, &created->stream);
    gpu_stream_enlist(&created->stream);
    int status = gpu_stock_take(gpu, priority < 0, &created->loan);
    created->stream.handle = created->loan.stream;
    if (status == DRIVER_OK)
        status = driver.event_create(&created->stream.probe.event, DRIVER_EVENT_DISABLE_TIMING);
    if (status == DRIVER_OK) status = gpu_trail_take(gpu, &created->stream.trail);
    if (status == DRIVER_OK)
        *queue = (struct backend_queue *)created;
    else
        gpu_queue_destroy(device, (struct backend_queue *)created);
    return gpu_result(gpu, status);
}

static void destroy_event(cu_event event) {
    if (event) (void)driver.event_destroy(event);
}

void gpu_queue_destroy(struct backend_device *device, struct backend_queue *queue) {
    struct gpu_queue *own = queue_of(queue);
    gpu_backlog_destroy(&own->backlog);
    gpu_stream_unlist(&own->stream);
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (own->stream.trail) gpu_trail_return(gpu_of(device), own->stream.trail);
    gpu_discard(gpu_of(device), own->stream.grid_workspace);
    gpu_discard_pinned(gpu_of(device), own->stream.staging);
    destroy_event(own->stream.probe.event);
    destroy_event(own->stream.drained);
    for (size_t i = 0; i < GPU_CHECKPOINTS; i++) destroy_event(own->stream.checkpoints[i]);
    gpu_stock_return(gpu_of(device), &own->loan);
    free(own);
}

hipError_t gpu_submit(struct backend_device *device, struct backend_queue *queue,
                      const struct command *command) {
    struct gpu_queue *own = queue_of(queue);
    if (gpu_backlog_is_empty(&own->backlog)) {
        GPU_VISIT visit = gpu_enter(gpu_of(device));
        int status = visit.status;
        if (status == DRIVER_OK) status = gpu_issue(&own->stream, command, GPU_ISSUE_AT_ONCE);
        if (status != DRIVER_NOT_READY) return gpu_result(gpu_of(device), status);
    }
    return gpu_backlog_add(&own->backlog, command);
}

static int wait_for_stream(struct gpu_stream *stream, bool block) {
    const struct gpu_progress progress = gpu_trail_progress(stream->trail);
    const int status =
        block ? driver.stream_synchronize(stream->handle) : driver.stream_query(stream->handle);
    if (status != DRIVER_OK) return status;
    gpu_trail_acquit(progress);
    atomic_store_explicit(&stream->probe.outlasted, false, memory_order_relaxed);
    atomic_store_explicit(&stream->probe.doublings, 0, memory_order_relaxed);
    if (block) (void)gpu_tidy(stream->gpu, false);
    return DRIVER_OK;
}

hipError_t gpu_queue_wait(struct backend_device *device, struct backend_queue *queue, bool block) {
    struct gpu_queue *own = queue_of(queue);
    if (block) gpu_backlog_wait(&own->backlog);
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = block || gpu_backlog_is_empty(&own->backlog) ? visit.status : DRIVER_NOT_READY;
    if (status == DRIVER_OK) status = wait_for_stream(&own->stream, block);
    gpu_printer_flush(gpu_of(device));
    if (status != DRIVER_OK || !own->backlog.error) return gpu_wait_result(gpu_of(device), status);
    return atomic_exchange(&own->backlog.error, hipSuccess);
}
