/* Queues are the driver's streams, and markers its events. No stream is tied to the driver's legacy
 * stream: the runtime expresses the null stream's order itself. */
#include "backends/nvidia/nvidia.h"
#include "support/memory.h"

#include <stdlib.h>

struct gpu_marker {
    struct gpu *gpu;
    cu_event event;
};

static struct gpu_queue *queue_of(struct backend_queue *queue) { return (struct gpu_queue *)queue; }

static struct gpu_marker *marker_of(struct backend_marker *marker) {
    return (struct gpu_marker *)marker;
}

static int create_stream(int priority, cu_stream *stream) {
    int least = 0;
    int greatest = 0;
    const int status = driver.priority_range(&least, &greatest);
    if (status != DRIVER_OK) return status;
    /* The driver's default is its lowest priority, which leaves none below normal. */
    return driver.stream_create(stream, DRIVER_STREAM_NON_BLOCKING,
                                priority < 0 ? greatest : least);
}

hipError_t gpu_queue_create(struct backend_device *device, int priority,
                            struct backend_queue **queue) {
    cu_stream stream = NULL;
    int status = gpu_enter(gpu_of(device));
    if (status == DRIVER_OK) status = create_stream(priority, &stream);
    if (status != DRIVER_OK) return gpu_result(gpu_of(device), status);
    struct gpu_queue *created = xcalloc(1, sizeof *created);
    *created = (struct gpu_queue){.gpu = gpu_of(device), .stream = stream};
    *queue = (struct backend_queue *)created;
    return hipSuccess;
}

void gpu_queue_destroy(struct backend_queue *queue) {
    struct gpu_queue *own = queue_of(queue);
    if (gpu_enter(own->gpu) == DRIVER_OK) {
        if (own->grid_workspace) (void)driver.release(own->grid_workspace);
        (void)driver.stream_destroy(own->stream);
    }
    free(own);
}

struct host_call {
    struct gpu *gpu;
    struct host_command command;
};

static void run_host_call(cu_stream stream, int status, void *argument) {
    (void)stream;
    (void)status;
    struct host_call *call = argument;
    gpu_printer_flush(call->gpu);
    call->command.function(call->command.argument);
    free(call);
}

/* A callback runs even after a fault, which the driver's newer host functions do not. */
static int queue_host_call(const struct host_command *call, struct gpu_queue *queue) {
    struct host_call *copy = xcalloc(1, sizeof *copy);
    *copy = (struct host_call){queue->gpu, *call};
    const int status = driver.stream_add_callback(queue->stream, run_host_call, copy, 0);
    if (status != DRIVER_OK) free(copy);
    return status;
}

static int submit(struct gpu_queue *queue, const struct command *command) {
    switch (command->kind) {
    case COMMAND_LAUNCH: return gpu_launch(&command->launch, queue);
    case COMMAND_COPY: return gpu_copy(&command->copy, queue->stream);
    case COMMAND_FILL: return gpu_fill(&command->fill, queue->stream);
    case COMMAND_PREFETCH: return gpu_prefetch(&command->prefetch, queue->stream);
    case COMMAND_HOST_CALL: return queue_host_call(&command->host, queue);
    case COMMAND_RECORD:
        return driver.event_record(marker_of(command->marker)->event, queue->stream);
    case COMMAND_WAIT:
        return driver.stream_wait_event(queue->stream, marker_of(command->marker)->event, 0);
    }
    return DRIVER_NOT_SUPPORTED;
}

hipError_t gpu_submit(struct backend_queue *queue, const struct command *command) {
    struct gpu_queue *own = queue_of(queue);
    int status = gpu_enter(own->gpu);
    if (status == DRIVER_OK) status = submit(own, command);
    return gpu_result(own->gpu, status);
}

hipError_t gpu_queue_wait(struct backend_queue *queue, bool block) {
    struct gpu_queue *own = queue_of(queue);
    int status = gpu_enter(own->gpu);
    if (status == DRIVER_OK)
        status = block ? driver.stream_synchronize(own->stream) : driver.stream_query(own->stream);
    gpu_printer_flush(own->gpu);
    return gpu_result(own->gpu, status);
}

void *gpu_queue_native(struct backend_queue *queue) { return queue_of(queue)->stream; }

hipError_t gpu_marker_create(struct backend_device *device, bool timed,
                             struct backend_marker **marker) {
    cu_event event = NULL;
    int status = gpu_enter(gpu_of(device));
    if (status == DRIVER_OK)
        status = driver.event_create(&event, timed ? 0 : DRIVER_EVENT_DISABLE_TIMING);
    if (status != DRIVER_OK) return gpu_result(gpu_of(device), status);
    struct gpu_marker *created = xcalloc(1, sizeof *created);
    *created = (struct gpu_marker){gpu_of(device), event};
    *marker = (struct backend_marker *)created;
    return hipSuccess;
}

void gpu_marker_destroy(struct backend_marker *marker) {
    struct gpu_marker *own = marker_of(marker);
    if (gpu_enter(own->gpu) == DRIVER_OK) (void)driver.event_destroy(own->event);
    free(own);
}

hipError_t gpu_marker_wait(struct backend_marker *marker, bool block) {
    struct gpu_marker *own = marker_of(marker);
    int status = gpu_enter(own->gpu);
    if (status == DRIVER_OK)
        status = block ? driver.event_synchronize(own->event) : driver.event_query(own->event);
    gpu_printer_flush(own->gpu);
    return gpu_result(own->gpu, status);
}

hipError_t gpu_marker_elapsed(struct backend_marker *start, struct backend_marker *stop,
                              float *milliseconds) {
    struct gpu *gpu = marker_of(start)->gpu;
    int status = gpu_enter(gpu);
    if (status == DRIVER_OK)
        status =
            driver.event_elapsed(milliseconds, marker_of(start)->event, marker_of(stop)->event);
    return gpu_result(gpu, status);
}
