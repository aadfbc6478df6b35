/* A GPU: its properties, context, limits and peers. */
#include "base/memory.h"
#include "hal/nvidia/blame.h"
#include "hal/nvidia/idle.h"
#include "hal/nvidia/probe.h"
#include "hal/nvidia/stock.h"

#include <stdio.h>
#include <stdlib.h>

/* ROCm's defaults, and the driver's largest stack. */
enum {
    DEFAULT_STACK_BYTES = 1 << 10,
    DEFAULT_PRINTF_BYTES = 1 << 20,
    DEFAULT_HEAP_BYTES = 8 << 20,
    MAX_STACK_BYTES = 512 << 10,
};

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
#include "hal/nvidia/driver_properties.def"
#undef DRIVER_PROPERTY
    /* Pinned memory stands in where the driver's managed memory lacks these. */
    properties->managedMemory = properties->concurrentManagedAccess = 1;
    properties->cooperativeMultiDeviceLaunch = 0;
    int status = driver.device_name(properties->name, sizeof properties->name, handle);
    if (status == DRIVER_OK) status = driver.device_uuid(properties->uuid.bytes, handle);
    if (status == DRIVER_OK) status = driver.device_memory(&properties->totalGlobalMem, handle);
    return status;
}

static void restore_limits(struct gpu *gpu) {
    gpu->limits[hipLimitStackSize] = DEFAULT_STACK_BYTES;
    gpu->limits[hipLimitPrintfFifoSize] = DEFAULT_PRINTF_BYTES;
    gpu->limits[hipLimitMallocHeapSize] = DEFAULT_HEAP_BYTES;
}

hipError_t gpu_open(int ordinal, struct backend_device **device, hipDeviceProp_t *properties) {
    const struct usable_gpu *usable = &gpu_survey()->usable.items[ordinal];
    const int status = read_properties(usable->handle, properties);
    if (status != DRIVER_OK) return driver_error(status);

    struct gpu *gpu = xcalloc(1, sizeof *gpu);
    gpu->handle = usable->handle;
    (void)snprintf(gpu->architecture, sizeof gpu->architecture, "sm_%d", usable->architecture);
    gpu->shared_bytes = properties->sharedMemPerBlock;
    gpu->memory_bytes = properties->totalGlobalMem;
    restore_limits(gpu);
    gpu->starts = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    pthread_mutex_init(&gpu->lock, NULL);
    *device = &gpu->base;
    return hipSuccess;
}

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

static int context_of(struct gpu *gpu, cu_context *context) {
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
    const int status = context_of(gpu, &context);
    return status == DRIVER_OK ? gpu_enter_context(context) : (struct gpu_visit){.status = status};
}

hipError_t gpu_result(struct gpu *gpu, int status) {
    if (driver_is_fault(status)) gpu_blame_report(gpu, status, NULL);
    return driver_error(status);
}

hipError_t gpu_wait_result(struct gpu *gpu, int status) {
    return status == DRIVER_DEINITIALIZED ? hipSuccess : gpu_result(gpu, status);
}

static void empty_primary(struct gpu *gpu) {
    GPU_VISIT visit = gpu_enter(gpu);
    gpu_printer_reset(gpu);
    gpu_heap_reset(gpu);
    gpu_blame_reset(gpu);
    gpu_stock_reset(gpu);
    (void)gpu_tidy(gpu, true);
    (void)driver.stream_destroy(gpu->primary.stream);
}

/* The driver destroys the context unless another library holds it too, whose memory must survive. A
 * kernel's fault outlasts this: the driver repeats it until the process ends. */
hipError_t gpu_reset(struct backend_device *device) {
    struct gpu *gpu = gpu_of(device);
    restore_limits(gpu);
    if (!gpu->primary.context) return hipSuccess;
    empty_primary(gpu);
    pthread_mutex_lock(&gpu->lock);
    gpu->primary.context = NULL;
    gpu->primary.stack_bytes = 0;
    const int status = driver.context_release(gpu->handle);
    pthread_mutex_unlock(&gpu->lock);
    return driver_error(status);
}

hipError_t gpu_get_limit(struct backend_device *device, enum hipLimit_t limit, size_t *value) {
    if ((size_t)limit >= COUNT_OF(gpu_of(device)->limits)) return hipErrorUnsupportedLimit;
    *value = gpu_of(device)->limits[limit];
    return hipSuccess;
}

/* Only the stack's limit has an effect, when a kernel needs it: the heap grows, and printf waits.
 */
hipError_t gpu_set_limit(struct backend_device *device, enum hipLimit_t limit, size_t value) {
    struct gpu *gpu = gpu_of(device);
    if ((size_t)limit >= COUNT_OF(gpu->limits)) return hipErrorUnsupportedLimit;
    if (value > (limit == hipLimitStackSize ? MAX_STACK_BYTES : gpu->memory_bytes))
        return hipErrorInvalidValue;
    gpu->limits[limit] = value;
    return hipSuccess;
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
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK) status = context_of(gpu_of(peer), &other);
    if (status == DRIVER_OK)
        status = enabled ? driver.peer_enable(other, 0) : driver.peer_disable(other);
    return gpu_result(gpu_of(device), status);
}
