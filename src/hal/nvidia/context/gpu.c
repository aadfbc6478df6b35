#include "hal/nvidia/context/gpu.h"

#include "base/diagnostic.h"

struct gpu_visit gpu_enter_context(cu_context context) {
    struct gpu_visit visit = {0};
    visit.status = driver.context_current(&visit.outer);
    if (visit.status != DRIVER_OK || visit.outer == context) return visit;
    visit.status = driver.context_enter(context);
    visit.switched = visit.status == DRIVER_OK;
    return visit;
}

void gpu_leave(const struct gpu_visit *visit) {
    if (visit->switched) (void)driver.context_enter(visit->outer);
}

static int open_primary(struct gpu *gpu) {
    cu_context context = NULL;
    int status = driver.context_retain(&context, gpu->handle);
    if (status != DRIVER_OK) return status;
    GPU_VISIT visit = gpu_enter_context(context);
    status = visit.status;
    if (status == DRIVER_OK)
        status = driver.stream_create(&gpu->primary.stream, DRIVER_STREAM_NON_BLOCKING, 0);
    if (status == DRIVER_OK)
        gpu->primary.context = context;
    else
        (void)driver.context_release(gpu->handle);
    return status;
}

int gpu_primary_context(struct gpu *gpu, cu_context *context) {
    *context = gpu->primary.context;
    if (*context) return DRIVER_OK;
    pthread_mutex_lock(&gpu->lock);
    const int status = gpu->primary.context ? DRIVER_OK : open_primary(gpu);
    *context = gpu->primary.context;
    pthread_mutex_unlock(&gpu->lock);
    return status;
}

struct gpu_visit gpu_enter(struct gpu *gpu) {
    cu_context context = NULL;
    const int status = gpu_primary_context(gpu, &context);
    return status == DRIVER_OK ? gpu_enter_context(context) : (struct gpu_visit){.status = status};
}

void gpu_leave_over(struct gpu *gpu, void (*release)(void *object), struct gpu_leftover *leftover) {
    pthread_mutex_lock(&gpu->lock);
    leftover->release = release;
    leftover->next = gpu->leftovers;
    gpu->leftovers = leftover;
    gpu->untidy = true;
    pthread_mutex_unlock(&gpu->lock);
}

void gpu_lose_work(struct gpu *gpu, const char *what) {
    if (!atomic_exchange(&gpu->lost_work, true))
        report_error("NVIDIA GPU %d has lost %s: too little host memory", gpu->handle, what);
}
