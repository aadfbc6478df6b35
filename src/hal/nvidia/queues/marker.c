#include "hal/nvidia/queues/marker.h"

#include "base/memory.h"
#include "hal/nvidia/context/printer.h"

/* Few records are held back, so all markers share these. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t recorded = PTHREAD_COND_INITIALIZER;

hipError_t gpu_marker_create(struct backend_device *device, bool timed,
                             struct backend_marker **marker) {
    cu_event event = NULL;
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK)
        status = driver.event_create(&event, timed ? 0 : DRIVER_EVENT_DISABLE_TIMING);
    if (status != DRIVER_OK) return gpu_result(gpu_of(device), status);
    struct gpu_marker *created = malloc(sizeof *created);
    if (!created) {
        (void)driver.event_destroy(event);
        return hipErrorOutOfMemory;
    }
    *created = (struct gpu_marker){gpu_of(device), event, .references = 1};
    *marker = (struct backend_marker *)created;
    return hipSuccess;
}

void gpu_marker_release(struct gpu_marker *marker) {
    if (--marker->references > 0) return;
    GPU_VISIT visit = gpu_enter(marker->gpu);
    if (visit.status == DRIVER_OK) (void)driver.event_destroy(marker->event);
    free(marker);
}

void gpu_marker_destroy(struct backend_device *device, struct backend_marker *marker) {
    (void)device;
    gpu_marker_release(gpu_marker_of(marker));
}

void gpu_marker_let_go(struct gpu_marker *marker) {
    pthread_mutex_lock(&lock);
    marker->held_back = false;
    pthread_cond_broadcast(&recorded);
    pthread_mutex_unlock(&lock);
}

void gpu_marker_wait_for_record(const struct gpu_marker *marker) {
    if (!marker->held_back) return;
    pthread_mutex_lock(&lock);
    while (marker->held_back) pthread_cond_wait(&recorded, &lock);
    pthread_mutex_unlock(&lock);
}

hipError_t gpu_marker_wait(struct backend_device *device, struct backend_marker *marker,
                           bool block) {
    struct gpu_marker *own = gpu_marker_of(marker);
    if (!block && own->held_back) return hipErrorNotReady;
    gpu_marker_wait_for_record(own);
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK)
        status = block ? driver.event_synchronize(own->event) : driver.event_query(own->event);
    if (status == DRIVER_OK) gpu_trail_acquit(own->progress);
    gpu_printer_flush(gpu_of(device));
    return gpu_wait_result(gpu_of(device), status);
}

hipError_t gpu_marker_elapsed(struct backend_device *device, struct backend_marker *start,
                              struct backend_marker *stop, float *milliseconds) {
    struct gpu *gpu = gpu_of(device);
    GPU_VISIT visit = gpu_enter(gpu);
    int status = visit.status;
    if (status == DRIVER_OK)
        status = driver.event_elapsed(milliseconds, gpu_marker_of(start)->event,
                                      gpu_marker_of(stop)->event);
    return gpu_result(gpu, status);
}
