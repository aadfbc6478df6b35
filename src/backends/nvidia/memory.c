/* Memory of every kind. The driver gives all of it one address space, shared with the host. */
#include "backends/nvidia/nvidia.h"
#include "support/settings.h"

_Static_assert(+hipMemAdviseSetReadMostly == DRIVER_MEM_ADVISE_SET_READ_MOSTLY &&
                   +hipMemAdviseUnsetAccessedBy == DRIVER_MEM_ADVISE_UNSET_ACCESSED_BY,
               "HIP numbers its advice as the driver does");

static bool driver_manages(void) { return settings()->managed == MANAGED_SETTING_DRIVER; }

static bool lives_on_host(enum memory_kind kind) {
    return kind == MEMORY_PINNED || (kind == MEMORY_MANAGED && !driver_manages());
}

static int allocate(enum memory_kind kind, size_t bytes, void **address) {
    if (lives_on_host(kind))
        return driver.allocate_pinned(address, bytes,
                                      DRIVER_MEMHOSTALLOC_PORTABLE | DRIVER_MEMHOSTALLOC_DEVICEMAP);
    if (kind == MEMORY_MANAGED)
        return driver.allocate_managed(address, bytes, DRIVER_MEM_ATTACH_GLOBAL);
    return driver.allocate(address, bytes);
}

hipError_t gpu_allocate(struct backend_device *device, enum memory_kind kind, size_t bytes,
                        void **address) {
    int status = gpu_enter(gpu_of(device));
    if (status == DRIVER_OK) status = allocate(kind, bytes, address);
    /* Only the size can be invalid. */
    return status == DRIVER_INVALID_VALUE ? hipErrorOutOfMemory
                                          : gpu_result(gpu_of(device), status);
}

void gpu_release(struct backend_device *device, enum memory_kind kind, void *address,
                 size_t bytes) {
    (void)bytes;
    if (gpu_enter(gpu_of(device)) != DRIVER_OK) return;
    (void)(lives_on_host(kind) ? driver.release_pinned(address) : driver.release(address));
}

hipError_t gpu_available_memory(struct backend_device *device, size_t *bytes) {
    size_t total = 0;
    int status = gpu_enter(gpu_of(device));
    if (status == DRIVER_OK) status = driver.memory_info(bytes, &total);
    return gpu_result(gpu_of(device), status);
}

hipError_t gpu_pin(struct backend_device *device, void *address, size_t bytes,
                   void **device_address) {
    int status = gpu_enter(gpu_of(device));
    if (status == DRIVER_OK)
        status = driver.pin(address, bytes,
                            DRIVER_MEMHOSTREGISTER_PORTABLE | DRIVER_MEMHOSTREGISTER_DEVICEMAP);
    if (status != DRIVER_OK) return gpu_result(gpu_of(device), status);
    status = driver.pinned_address(device_address, address, 0);
    if (status != DRIVER_OK) (void)driver.unpin(address);
    return gpu_result(gpu_of(device), status);
}

void gpu_unpin(struct backend_device *device, void *address) {
    if (gpu_enter(gpu_of(device)) == DRIVER_OK) (void)driver.unpin(address);
}

static int location_of(struct backend_device *device) {
    return device ? gpu_of(device)->handle : DRIVER_DEVICE_CPU;
}

hipError_t gpu_advise(struct backend_device *device, const void *address, size_t bytes,
                      hipMemoryAdvise advice, struct backend_device *about) {
    /* The rest of the advice is about AMD's cache coherence, and safe to ignore. */
    if (!driver_manages() || advice > hipMemAdviseUnsetAccessedBy) return hipSuccess;
    int status = gpu_enter(gpu_of(device));
    if (status == DRIVER_OK)
        status = driver.advise(address, bytes, (int)advice, location_of(about));
    return gpu_result(gpu_of(device), status);
}

int gpu_prefetch(const struct prefetch_command *prefetch, cu_stream stream) {
    if (!driver_manages()) return DRIVER_OK;
    return driver.prefetch(prefetch->address, prefetch->bytes, location_of(prefetch->to), stream);
}
