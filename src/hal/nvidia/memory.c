#include "hal/nvidia/memory.h"

#include "base/memory.h"
#include "hal/nvidia/context/blame.h"
#include "hal/nvidia/context/idle.h"
#include "hal/nvidia/context/storage.h"

_Static_assert(+hipMemAdviseSetReadMostly == DRIVER_MEM_ADVISE_SET_READ_MOSTLY &&
                   +hipMemAdviseUnsetAccessedBy == DRIVER_MEM_ADVISE_UNSET_ACCESSED_BY,
               "HIP numbers its advice as the driver does");

static int allocate(struct gpu *gpu, enum memory_kind kind, size_t bytes, void **address) {
    int status = gpu_ask_driver(kind, bytes, address);
    /* Waiting for an idle GPU is no use if the GPU could never hold that much. */
    if (status == DRIVER_OUT_OF_MEMORY && gpu_tidy(gpu, bytes < gpu->memory_bytes))
        status = gpu_ask_driver(kind, bytes, address);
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

void gpu_release(struct backend_device *device, enum memory_kind kind, void *address,
                 size_t bytes) {
    (void)bytes;
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status != DRIVER_OK) return;
    if (gpu_is_on_host(kind))
        gpu_discard_pinned(gpu_of(device), address);
    else
        gpu_discard(gpu_of(device), address);
    (void)gpu_tidy(gpu_of(device), false);
}

hipError_t gpu_available_memory(struct backend_device *device, size_t *bytes) {
    size_t total = 0;
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status != DRIVER_OK) return gpu_result(gpu_of(device), visit.status);
    (void)gpu_tidy(gpu_of(device), false);
    return gpu_result(gpu_of(device), driver.memory_info(bytes, &total));
}

static int pin(void *address, size_t bytes, void **device_address) {
    int status = driver.pin(address, bytes,
                            DRIVER_MEMHOSTREGISTER_PORTABLE | DRIVER_MEMHOSTREGISTER_DEVICEMAP);
    if (status != DRIVER_OK) return status;
    status = driver.pinned_address(device_address, address, 0);
    if (status != DRIVER_OK) (void)driver.unpin(address);
    return status;
}

hipError_t gpu_pin(struct backend_device *device, void *address, size_t bytes,
                   void **device_address) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status != DRIVER_OK) return gpu_result(gpu_of(device), visit.status);
    struct gpu_leftover *record = gpu_own_begin();
    if (!record) return hipErrorOutOfMemory;
    const int status = pin(address, bytes, device_address);
    gpu_own_end(record, status == DRIVER_OK ? address : NULL);
    return gpu_result(gpu_of(device), status);
}

void gpu_unpin(struct backend_device *device, void *address) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    gpu_disown(address);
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
        gpu_is_own(found->base))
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

hipError_t gpu_advise(struct backend_device *device, const void *address, size_t bytes,
                      hipMemoryAdvise advice, struct backend_device *about) {
    /* The rest of the advice is about AMD's cache coherence, and safe to ignore. */
    if (!gpu_driver_manages() || advice > hipMemAdviseUnsetAccessedBy) return hipSuccess;
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK)
        status = driver.advise(address, bytes, (int)advice, gpu_location(about));
    return gpu_result(gpu_of(device), status);
}
