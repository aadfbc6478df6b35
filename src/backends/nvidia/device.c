/* A GPU: its properties, context, limits and peers. */
#include "backends/nvidia/module.h"
#include "backends/nvidia/probe.h"
#include "support/demangle.h"
#include "support/diagnostic.h"
#include "support/memory.h"

#include <stdio.h>
#include <stdlib.h>

int gpu_probe(const char **why_not) {
    *why_not = gpu_survey()->problem;
    return (int)gpu_survey()->usable.count;
}

/* An attribute that the driver does not know is zero. */
static int attribute(int handle, int which) {
    int value = 0;
    return driver.device_attribute(&value, which, handle) == DRIVER_OK ? value : 0;
}

static int read_properties(int handle, hipDeviceProp_t *properties) {
#define DRIVER_PROPERTY(field, name, value)                                                        \
    properties->field = (__typeof__(properties->field))attribute(handle, value);
#include "backends/nvidia/driver_properties.def"
#undef DRIVER_PROPERTY
    int status = driver.device_name(properties->name, sizeof properties->name, handle);
    if (status == DRIVER_OK) status = driver.device_uuid(properties->uuid.bytes, handle);
    if (status == DRIVER_OK) status = driver.device_memory(&properties->totalGlobalMem, handle);
    return status;
}

hipError_t gpu_open(int ordinal, struct backend_device **device, hipDeviceProp_t *properties) {
    const struct usable_gpu *usable = &gpu_survey()->usable.items[ordinal];
    const int status = read_properties(usable->handle, properties);
    if (status != DRIVER_OK) return driver_error(status);

    struct gpu *gpu = xcalloc(1, sizeof *gpu);
    gpu->handle = usable->handle;
    (void)snprintf(gpu->architecture, sizeof gpu->architecture, "sm_%d", usable->architecture);
    gpu->shared_bytes = properties->sharedMemPerBlock;
    pthread_mutex_init(&gpu->lock, NULL);
    *device = (struct backend_device *)gpu;
    return hipSuccess;
}

static int context_of(struct gpu *gpu, cu_context *context) {
    *context = atomic_load_explicit(&gpu->context, memory_order_acquire);
    if (*context) return DRIVER_OK;
    pthread_mutex_lock(&gpu->lock);
    *context = atomic_load_explicit(&gpu->context, memory_order_relaxed);
    const int status = *context ? DRIVER_OK : driver.context_retain(context, gpu->handle);
    if (status == DRIVER_OK) atomic_store_explicit(&gpu->context, *context, memory_order_release);
    pthread_mutex_unlock(&gpu->lock);
    return status;
}

int gpu_enter(struct gpu *gpu) {
    cu_context context = NULL;
    const int status = context_of(gpu, &context);
    return status == DRIVER_OK ? driver.context_enter(context) : status;
}

/* The driver does not say which kernel it was. */
static void report_fault(struct gpu *gpu, int status) {
    pthread_mutex_lock(&gpu->lock);
    const struct gpu_kernel *last = gpu->last_launched;
    char *name = last ? demangle(last->entry->name) : NULL;
    pthread_mutex_unlock(&gpu->lock);
    report_error("%s%s failed on NVIDIA GPU %d: %s; with ANYHIP_DEVICES=cpu, the message names the "
                 "kernel, block and thread",
                 name ? name : "a kernel", name ? ", or a kernel launched before it," : "",
                 gpu->handle, driver_error_text(status));
    free(name);
}

hipError_t gpu_result(struct gpu *gpu, int status) {
    if (status == DRIVER_OK) return hipSuccess;
    if (driver_is_fault(status) && !atomic_exchange(&gpu->fault_reported, true))
        report_fault(gpu, status);
    return driver_error(status);
}

/* A kernel's fault outlasts this: the driver repeats it until the process ends. */
hipError_t gpu_reset(struct backend_device *device) {
    struct gpu *gpu = gpu_of(device);
    int status = DRIVER_OK;
    pthread_mutex_lock(&gpu->lock);
    if (atomic_exchange(&gpu->context, NULL)) {
        gpu_printer_reset(gpu);
        status = driver.context_reset(gpu->handle);
        (void)driver.context_release(gpu->handle);
    }
    pthread_mutex_unlock(&gpu->lock);
    return driver_error(status);
}

static int enter_for_limit(struct gpu *gpu, enum hipLimit_t limit, int *which) {
    switch (limit) {
    case hipLimitStackSize: *which = DRIVER_LIMIT_STACK_SIZE; break;
    case hipLimitPrintfFifoSize: *which = DRIVER_LIMIT_PRINTF_FIFO_SIZE; break;
    case hipLimitMallocHeapSize: *which = DRIVER_LIMIT_MALLOC_HEAP_SIZE; break;
    default: return DRIVER_UNSUPPORTED_LIMIT;
    }
    return gpu_enter(gpu);
}

hipError_t gpu_get_limit(struct backend_device *device, enum hipLimit_t limit, size_t *value) {
    int which = 0;
    int status = enter_for_limit(gpu_of(device), limit, &which);
    if (status == DRIVER_OK) status = driver.limit_get(value, which);
    return gpu_result(gpu_of(device), status);
}

hipError_t gpu_set_limit(struct backend_device *device, enum hipLimit_t limit, size_t value) {
    int which = 0;
    int status = enter_for_limit(gpu_of(device), limit, &which);
    if (status == DRIVER_OK) status = driver.limit_set(which, value);
    return gpu_result(gpu_of(device), status);
}

bool gpu_can_reach_peer(struct backend_device *device, struct backend_device *peer) {
    int answer = 0;
    const int status =
        driver.device_reaches_peer(&answer, gpu_of(device)->handle, gpu_of(peer)->handle);
    return status == DRIVER_OK && answer;
}

hipError_t gpu_set_peer_access(struct backend_device *device, struct backend_device *peer,
                               bool enabled) {
    cu_context other = NULL;
    int status = context_of(gpu_of(peer), &other);
    if (status == DRIVER_OK) status = gpu_enter(gpu_of(device));
    if (status == DRIVER_OK)
        status = enabled ? driver.peer_enable(other, 0) : driver.peer_disable(other);
    return gpu_result(gpu_of(device), status);
}
