/* The life of a queue, and the hooks that hand it work and wait for it. */
#include "hal/nvidia/queue.h"

#include "base/memory.h"
#include "hal/nvidia/blame.h"
#include "hal/nvidia/idle.h"

#include <stdlib.h>

static struct gpu_queue *queue_of(struct backend_queue *queue) { return (struct gpu_queue *)queue; }

static void enlist(struct gpu_queue *queue) {
    struct gpu *gpu = queue->gpu;
    pthread_rwlock_wrlock(&gpu->starts);
    queue->next = gpu->queues;
    if (queue->next) queue->next->previous = queue;
    gpu->queues = queue;
    pthread_rwlock_unlock(&gpu->starts);
}

static void unlist(struct gpu_queue *queue) {
    struct gpu *gpu = queue->gpu;
    pthread_rwlock_wrlock(&gpu->starts);
    *(queue->previous ? &queue->previous->next : &gpu->queues) = queue->next;
    if (queue->next) queue->next->previous = queue->previous;
    pthread_rwlock_unlock(&gpu->starts);
}

hipError_t gpu_queue_create(struct backend_device *device, int priority,
                            struct backend_queue **queue) {
    static _Atomic uint32_t last_number;
    struct gpu *gpu = gpu_of(device);
    GPU_VISIT visit = gpu_enter(gpu);
    if (visit.status != DRIVER_OK) return gpu_result(gpu, visit.status);
    struct gpu_queue *created = xcalloc(1, sizeof *created);
    created->gpu = gpu;
    created->number = ++last_number;
    gpu_backlog_init(&created->backlog);
    enlist(created);
    int status = gpu_stock_take(gpu, priority < 0, &created->loan);
    created->stream = created->loan.stream;
    if (status == DRIVER_OK)
        status = driver.event_create(&created->probe.event, DRIVER_EVENT_DISABLE_TIMING);
    if (status == DRIVER_OK) status = gpu_trail_take(gpu, &created->trail);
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
    unlist(own);
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (own->trail) gpu_trail_return(gpu_of(device), own->trail);
    gpu_discard(gpu_of(device), own->grid_workspace);
    gpu_discard_pinned(gpu_of(device), own->staging);
    destroy_event(own->probe.event);
    destroy_event(own->drained);
    for (size_t i = 0; i < GPU_CHECKPOINTS; i++) destroy_event(own->checkpoints[i]);
    gpu_stock_return(gpu_of(device), &own->loan);
    free(own);
}

hipError_t gpu_submit(struct backend_device *device, struct backend_queue *queue,
                      const struct command *command) {
    struct gpu_queue *own = queue_of(queue);
    if (gpu_backlog_is_empty(&own->backlog)) {
        GPU_VISIT visit = gpu_enter(gpu_of(device));
        int status = visit.status;
        if (status == DRIVER_OK) status = gpu_queue_issue(own, command, GPU_ISSUE_AT_ONCE);
        if (status != DRIVER_NOT_READY) return gpu_result(gpu_of(device), status);
    }
    return gpu_backlog_add(own, command);
}

static int wait_for_stream(struct gpu_queue *queue, bool block) {
    const struct gpu_progress progress = gpu_trail_progress(queue->trail);
    const int status =
        block ? driver.stream_synchronize(queue->stream) : driver.stream_query(queue->stream);
    if (status != DRIVER_OK) return status;
    gpu_trail_acquit(progress);
    atomic_store_explicit(&queue->probe.outlasted, false, memory_order_relaxed);
    atomic_store_explicit(&queue->probe.doublings, 0, memory_order_relaxed);
    if (block) (void)gpu_tidy(queue->gpu, false);
    return DRIVER_OK;
}

hipError_t gpu_queue_wait(struct backend_device *device, struct backend_queue *queue, bool block) {
    struct gpu_queue *own = queue_of(queue);
    if (block) gpu_backlog_wait(&own->backlog);
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = block || gpu_backlog_is_empty(&own->backlog) ? visit.status : DRIVER_NOT_READY;
    if (status == DRIVER_OK) status = wait_for_stream(own, block);
    gpu_printer_flush(gpu_of(device));
    if (status != DRIVER_OK || !own->backlog.error) return gpu_wait_result(gpu_of(device), status);
    return atomic_exchange(&own->backlog.error, hipSuccess);
}

hipError_t gpu_queue_run_native(struct gpu_queue *queue, struct native_work *work) {
    GPU_VISIT visit = gpu_enter(queue->gpu);
    if (visit.status != DRIVER_OK) return gpu_result(queue->gpu, visit.status);
    const hipError_t error = work->run(work, queue->stream);
    gpu_trail_note_library(queue->trail);
    return error;
}

hipError_t gpu_queue_lend(struct backend_device *device, struct backend_queue *queue,
                          struct native_work *work) {
    (void)device;
    struct gpu_queue *own = queue_of(queue);
    struct native_work *kept = gpu_backlog_is_empty(&own->backlog) ? NULL : work->keep(work);
    if (kept && gpu_backlog_add_native(own, kept) == hipSuccess) return hipSuccess;
    gpu_backlog_wait(&own->backlog);
    return gpu_queue_run_native(own, kept ? kept : work);
}
