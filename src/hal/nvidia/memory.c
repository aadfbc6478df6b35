/* Memory of every kind. The driver gives all of it one address space, shared with the host. */
#include "base/memory.h"
#include "base/map.h"
#include "contract/settings.h"
#include "hal/nvidia/idle.h"
#include "hal/nvidia/probe.h"

_Static_assert(+hipMemAdviseSetReadMostly == DRIVER_MEM_ADVISE_SET_READ_MOSTLY &&
                   +hipMemAdviseUnsetAccessedBy == DRIVER_MEM_ADVISE_UNSET_ACCESSED_BY,
               "HIP numbers its advice as the driver does");

/* The bases of all that we have from the driver, including what the runtime holds in reserve. */
static pthread_mutex_t own_lock = PTHREAD_MUTEX_INITIALIZER;
static struct map own_bases;

void gpu_set_own(void *base, bool own) {
    pthread_mutex_lock(&own_lock);
    if (own)
        map_put(&own_bases, base, base);
    else
        map_remove(&own_bases, base);
    pthread_mutex_unlock(&own_lock);
}

static bool is_own(const void *base) {
    pthread_mutex_lock(&own_lock);
    const bool own = map_get(&own_bases, base) != NULL;
    pthread_mutex_unlock(&own_lock);
    return own;
}

/* On ROCm the host may touch managed memory while kernels run. Where a GPU lacks that, as under
 * WSL 2, the driver's managed memory would make the host fault. */
static bool driver_manages(void) {
    ARRAY_FOR_EACH (gpu, &gpu_survey()->usable)
        if (!gpu->concurrent_managed_access) return false;
    return settings()->managed == MANAGED_SETTING_DRIVER;
}

bool gpu_is_on_host(enum memory_kind kind) {
    return kind == MEMORY_PAGEABLE || kind == MEMORY_PINNED ||
           (kind == MEMORY_MANAGED && !driver_manages());
}

static int ask_driver(enum memory_kind kind, size_t bytes, void **address) {
    if (gpu_is_on_host(kind))
        return driver.allocate_pinned(address, bytes,
                                      DRIVER_MEMHOSTALLOC_PORTABLE | DRIVER_MEMHOSTALLOC_DEVICEMAP);
    if (kind == MEMORY_MANAGED)
        return driver.allocate_managed(address, bytes, DRIVER_MEM_ATTACH_GLOBAL);
    return driver.allocate(address, bytes);
}

static int allocate(struct gpu *gpu, enum memory_kind kind, size_t bytes, void **address) {
    int status = ask_driver(kind, bytes, address);
    /* Waiting for an idle GPU is no use if the GPU could never hold that much. */
    if (status == DRIVER_OUT_OF_MEMORY && gpu_tidy(gpu, bytes < gpu->memory_bytes))
        status = ask_driver(kind, bytes, address);
    if (status == DRIVER_OK) gpu_set_own(*address, true);
    return status;
}

hipError_t gpu_allocate(struct backend_device *device, enum memory_kind kind, size_t bytes,
                        void **address) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK) status = allocate(gpu_of(device), kind, bytes, address);
    /* Only the size can be invalid. */
    return status == DRIVER_INVALID_VALUE ? hipErrorOutOfMemory
                                          : gpu_result(gpu_of(device), status);
}

static void release_on_device(void *address) {
    gpu_set_own(address, false);
    (void)driver.release(address);
}

static void release_on_host(void *address) {
    gpu_set_own(address, false);
    (void)driver.release_pinned(address);
}

void gpu_discard(struct gpu *gpu, void *address) {
    if (address) gpu_leave_over(gpu, release_on_device, address);
}

void gpu_discard_pinned(struct gpu *gpu, void *address) {
    if (address) gpu_leave_over(gpu, release_on_host, address);
}

int gpu_allocate_pinned(size_t bytes, void **address) {
    const int status = ask_driver(MEMORY_PINNED, bytes, address);
    if (status == DRIVER_OK) gpu_set_own(*address, true);
    return status;
}

int gpu_allocate_zeroed(struct gpu *gpu, size_t bytes, void **address) {
    void *made = NULL;
    int status = driver.allocate(&made, bytes);
    if (status != DRIVER_OK) return status;
    gpu_set_own(made, true);
    status = driver.fill_8(made, 0, bytes, gpu->primary.stream);
    if (status == DRIVER_OK) status = driver.stream_synchronize(gpu->primary.stream);
    if (status == DRIVER_OK)
        *address = made;
    else
        release_on_device(made);
    return status;
}

void gpu_release(struct backend_device *device, enum memory_kind kind, void *address,
                 size_t bytes) {
    (void)bytes;
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status != DRIVER_OK) return;
    gpu_leave_over(gpu_of(device), gpu_is_on_host(kind) ? release_on_host : release_on_device,
                   address);
    (void)gpu_tidy(gpu_of(device), false);
}

hipError_t gpu_available_memory(struct backend_device *device, size_t *bytes) {
    size_t total = 0;
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status != DRIVER_OK) return gpu_result(gpu_of(device), visit.status);
    (void)gpu_tidy(gpu_of(device), false);
    return gpu_result(gpu_of(device), driver.memory_info(bytes, &total));
}

hipError_t gpu_pin(struct backend_device *device, void *address, size_t bytes,
                   void **device_address) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK)
        status = driver.pin(address, bytes,
                            DRIVER_MEMHOSTREGISTER_PORTABLE | DRIVER_MEMHOSTREGISTER_DEVICEMAP);
    if (status != DRIVER_OK) return gpu_result(gpu_of(device), status);
    status = driver.pinned_address(device_address, address, 0);
    if (status == DRIVER_OK)
        gpu_set_own(address, true);
    else
        (void)driver.unpin(address);
    return gpu_result(gpu_of(device), status);
}

void gpu_unpin(struct backend_device *device, void *address) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    gpu_set_own(address, false);
    if (visit.status == DRIVER_OK) (void)driver.unpin(address);
}

static char *device_base_of_pinned(struct gpu *gpu, char *base) {
    GPU_VISIT visit = gpu_enter(gpu);
    void *mapped = NULL;
    if (visit.status == DRIVER_OK) (void)driver.pinned_address(&mapped, base, 0);
    return mapped;
}

/* The driver needs no context for this, and gives zeros for an address that it does not know. */
bool gpu_identify(struct backend_device *device, const void *address,
                  struct foreign_memory *found) {
    static const int attributes[] = {
        DRIVER_POINTER_ATTRIBUTE_MEMORY_TYPE, DRIVER_POINTER_ATTRIBUTE_IS_MANAGED,
        DRIVER_POINTER_ATTRIBUTE_DEVICE_ORDINAL, DRIVER_POINTER_ATTRIBUTE_RANGE_START_ADDR,
        DRIVER_POINTER_ATTRIBUTE_RANGE_SIZE};
    int type = 0;
    int managed = 0;
    int owner = 0;
    *found = (struct foreign_memory){0};
    void *values[] = {&type, &managed, &owner, (void *)&found->base, &found->bytes};
    if (driver.pointer_attributes(COUNT_OF(attributes), attributes, values, address) != DRIVER_OK ||
        type == 0 || (uintptr_t)address - (uintptr_t)found->base >= found->bytes ||
        is_own(found->base))
        return false;
    if (managed) {
        found->kind = MEMORY_MANAGED;
    } else if (type == DRIVER_MEMORYTYPE_DEVICE) {
        found->kind = MEMORY_DEVICE;
    } else {
        found->kind = MEMORY_PINNED;
        found->device_base = device_base_of_pinned(gpu_of(device), found->base);
    }
    return found->kind != MEMORY_DEVICE || owner == gpu_of(device)->handle;
}

static int location_of(struct backend_device *device) {
    return device ? gpu_of(device)->handle : DRIVER_DEVICE_CPU;
}

hipError_t gpu_advise(struct backend_device *device, const void *address, size_t bytes,
                      hipMemoryAdvise advice, struct backend_device *about) {
    /* The rest of the advice is about AMD's cache coherence, and safe to ignore. */
    if (!driver_manages() || advice > hipMemAdviseUnsetAccessedBy) return hipSuccess;
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK)
        status = driver.advise(address, bytes, (int)advice, location_of(about));
    return gpu_result(gpu_of(device), status);
}

int gpu_prefetch(const struct prefetch_command *prefetch, cu_stream stream) {
    if (!driver_manages()) return DRIVER_OK;
    return driver.prefetch(prefetch->address, prefetch->bytes, location_of(prefetch->to), stream);
}
