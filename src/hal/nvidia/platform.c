/* NVIDIA's table, with the hooks for a GPU's properties, limits and peers. */
#include "hal/nvidia/platform.h"

#include "base/memory.h"
#include "hal/nvidia/context/blame.h"
#include "hal/nvidia/context/heap.h"
#include "hal/nvidia/context/idle.h"
#include "hal/nvidia/context/printer.h"
#include "hal/nvidia/context/stock.h"
#include "hal/nvidia/driver/probe.h"
#include "hal/nvidia/kernels/module.h"
#include "hal/nvidia/kernels/special.h"
#include "hal/nvidia/mapping.h"
#include "hal/nvidia/memory.h"
#include "hal/nvidia/queues/graph.h"
#include "hal/nvidia/queues/marker.h"
#include "hal/nvidia/queues/queue.h"
#include "hal/nvidia/reservation.h"
#include "hal/nvidia/sampler.h"

#include <stdio.h>
#include <stdlib.h>

/* ROCm's defaults, and the driver's largest stack. */
enum {
    DEFAULT_STACK_BYTES = 1 << 10,
    DEFAULT_PRINTF_BYTES = 1 << 20,
    DEFAULT_HEAP_BYTES = 8 << 20,
    MAX_STACK_BYTES = 512 << 10,
};

/* An attribute that the driver does not know is zero. */
static int attribute(int handle, int which) {
    int value = 0;
    return driver.device_attribute(&value, which, handle) == DRIVER_OK ? value : 0;
}

static int read_properties(int handle, hipDeviceProp_t *properties) {
#define DRIVER_PROPERTY(field, name, value)                                                        \
    properties->field = (__typeof__(properties->field))attribute(handle, value);
#include "hal/nvidia/driver/properties.def"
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
static hipError_t reset(struct backend_device *device) {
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

static hipError_t get_limit(struct backend_device *device, enum hipLimit_t limit, size_t *value) {
    if ((size_t)limit >= COUNT_OF(gpu_of(device)->limits)) return hipErrorUnsupportedLimit;
    *value = gpu_of(device)->limits[limit];
    return hipSuccess;
}

/* Only the stack's limit has an effect, when a kernel needs it: the heap grows, and printf waits.
 */
static hipError_t set_limit(struct backend_device *device, enum hipLimit_t limit, size_t value) {
    struct gpu *gpu = gpu_of(device);
    if ((size_t)limit >= COUNT_OF(gpu->limits)) return hipErrorUnsupportedLimit;
    if (value > (limit == hipLimitStackSize ? MAX_STACK_BYTES : gpu->memory_bytes))
        return hipErrorInvalidValue;
    gpu->limits[limit] = value;
    return hipSuccess;
}

static bool can_reach_peer(struct backend_device *device, struct backend_device *peer) {
    int answer = 0;
    const int status =
        driver.device_reaches_peer(&answer, gpu_of(device)->handle, gpu_of(peer)->handle);
    return status == DRIVER_OK && answer;
}

static hipError_t set_peer_access(struct backend_device *device, struct backend_device *peer,
                                  bool enabled) {
    cu_context other = NULL;
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK) status = gpu_primary_context(gpu_of(peer), &other);
    if (status == DRIVER_OK)
        status = enabled ? driver.peer_enable(other, 0) : driver.peer_disable(other);
    return gpu_result(gpu_of(device), status);
}

static struct kernel_engine kernel_engine(struct backend_device *device,
                                          struct backend_kernel *kernel) {
    (void)device;
    (void)kernel;
    return (struct kernel_engine){.name = "nvidia", .width = 32};
}

static const struct peer_ops peers = {can_reach_peer, set_peer_access};
static const struct pinning_ops pinning = {gpu_pin, gpu_unpin};

static const struct device_ops ops = {
    .reset = reset,
    .get_limit = get_limit,
    .set_limit = set_limit,

    .allocate = gpu_allocate,
    .release = gpu_release,
    .available_memory = gpu_available_memory,

    .queue_create = gpu_queue_create,
    .queue_destroy = gpu_queue_destroy,
    .submit = gpu_submit,
    .queue_wait = gpu_queue_wait,

    .marker_create = gpu_marker_create,
    .marker_destroy = gpu_marker_destroy,
    .marker_wait = gpu_marker_wait,
    .marker_elapsed = gpu_marker_elapsed,

    .module_load = gpu_module_load,
    .module_unload = gpu_module_unload,
    .variable_address = gpu_variable_address,
    .kernel_load = gpu_kernel_load,
    .kernel_engine = kernel_engine,

    .mapping = &gpu_mapping,
    .reservations = &gpu_reservations,
    .specials = &gpu_specials,
    .samplers = &gpu_samplers,
    .graphs = &gpu_graphs,
    .peers = &peers,
    .pinning = &pinning,
    .identify = gpu_identify,
    .advise = gpu_advise,
    .variable_expose = gpu_variable_expose,
    .kernel_usage = gpu_kernel_usage,
};

static int probe(const char **why_not) {
    *why_not = gpu_survey()->problem;
    return (int)gpu_survey()->usable.count;
}

static struct gpu *create_gpu(void) {
    struct gpu *gpu = calloc(1, sizeof *gpu);
    if (!gpu) return NULL;
    gpu->stock = gpu_stock_create();
    gpu->blame = gpu_blame_create();
    if (gpu->stock && gpu->blame) return gpu;
    free(gpu->stock);
    free(gpu->blame);
    free(gpu);
    return NULL;
}

static hipError_t open_device(int ordinal, struct backend_device **device,
                              hipDeviceProp_t *properties) {
    const struct usable_gpu *usable = &gpu_survey()->usable.items[ordinal];
    const int status = read_properties(usable->handle, properties);
    if (status != DRIVER_OK) return driver_error(status);

    struct gpu *gpu = create_gpu();
    if (!gpu) return hipErrorOutOfMemory;
    gpu->base = (struct backend_device){&ops, {.has_driver = true}, &nvidia_platform};
    gpu->handle = usable->handle;
    (void)snprintf(gpu->architecture, sizeof gpu->architecture, "sm_%d", usable->architecture);
    gpu->shared_bytes = properties->sharedMemPerBlock;
    gpu->memory_bytes = properties->totalGlobalMem;
    gpu->multiprocessors = (unsigned)properties->multiProcessorCount;
    restore_limits(gpu);
    gpu->starts = (pthread_rwlock_t)PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
    pthread_mutex_init(&gpu->lock, NULL);
    *device = &gpu->base;
    return hipSuccess;
}

static hipUUID uuid(int ordinal) {
    hipUUID found = {0};
    (void)driver.device_uuid(found.bytes, gpu_survey()->usable.items[ordinal].handle);
    return found;
}

const struct platform nvidia_platform = {.probe = probe, .open = open_device, .uuid = uuid};
