#include "hal/nvidia/reservation.h"

#include "base/memory.h"
#include "hal/nvidia/context/blame.h"
#include "hal/nvidia/context/idle.h"
#include "hal/nvidia/context/storage.h"
#include "hal/nvidia/driver/probe.h"

/* The driver maps whole grains, of 2 MiB on all GPUs so far, so smaller ranges would waste most of
 * their memory. */
enum { GRAIN_BYTES = 2 << 20, SMALLEST_BYTES = GRAIN_BYTES / 2 };

static struct cu_memory_properties properties_on(const struct gpu *gpu) {
    return (struct cu_memory_properties){
        DRIVER_MEM_ALLOCATION_TYPE_PINNED,
        .location = {DRIVER_MEM_LOCATION_TYPE_DEVICE, gpu->handle}};
}

static hipError_t reserve(struct backend_device *device, size_t bytes, void **address) {
    struct gpu *gpu = gpu_of(device);
    if (bytes > gpu->memory_bytes) return hipErrorOutOfMemory;
    GPU_VISIT visit = gpu_enter(gpu);
    if (visit.status != DRIVER_OK) return gpu_result(gpu, visit.status);
    const struct cu_memory_properties properties = properties_on(gpu);
    size_t grain = 0;
    if (bytes < SMALLEST_BYTES || driver.mapping_grain(&grain, &properties, 0) != DRIVER_OK ||
        GRAIN_BYTES % grain != 0)
        return hipErrorNotSupported;
    struct gpu_leftover *record = gpu_own_begin();
    if (!record) return hipErrorOutOfMemory;
    const int status = driver.reserve(address, align_up(bytes, GRAIN_BYTES), 0, NULL, 0);
    gpu_own_end(record, status == DRIVER_OK ? *address : NULL);
    return gpu_result(gpu, status);
}

static int grant(int handle, void *address, size_t bytes) {
    const struct cu_memory_access access = {{DRIVER_MEM_LOCATION_TYPE_DEVICE, handle},
                                            DRIVER_MEM_ACCESS_FLAGS_PROT_READWRITE};
    return driver.set_access(address, bytes, &access, 1);
}

/* Enabling peer access does not cover such memory, so every peer GPU gets access now. */
static int grant_to_all(const struct gpu *owner, void *address, size_t bytes) {
    ARRAY_FOR_EACH (peer, &gpu_survey()->usable) {
        int reaches = 0;
        if (peer->handle != owner->handle &&
            driver.device_reaches_peer(&reaches, peer->handle, owner->handle) == DRIVER_OK &&
            reaches)
            (void)grant(peer->handle, address, bytes);
    }
    return grant(owner->handle, address, bytes);
}

static int map_new_memory(const struct gpu *gpu, void *address, size_t bytes) {
    const struct cu_memory_properties properties = properties_on(gpu);
    uint64_t memory = 0;
    int status = driver.memory_create(&memory, bytes, &properties, 0);
    if (status != DRIVER_OK) return status;
    status = driver.map(address, bytes, 0, memory, 0);
    (void)driver.memory_release(memory); /* it lasts as long as it is mapped */
    if (status != DRIVER_OK) return status;
    status = grant_to_all(gpu, address, bytes);
    if (status != DRIVER_OK) (void)driver.unmap(address, bytes);
    return status;
}

static hipError_t commit(struct backend_device *device, void *address, size_t bytes) {
    struct gpu *gpu = gpu_of(device);
    GPU_VISIT visit = gpu_enter(gpu);
    int status = visit.status;
    if (status == DRIVER_OK) status = map_new_memory(gpu, address, align_up(bytes, GRAIN_BYTES));
    if (status == DRIVER_OUT_OF_MEMORY && gpu_tidy(gpu, true))
        status = map_new_memory(gpu, address, align_up(bytes, GRAIN_BYTES));
    return gpu_result(gpu, status);
}

static void decommit(struct backend_device *device, void *address, size_t bytes) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status == DRIVER_OK) (void)driver.unmap(address, align_up(bytes, GRAIN_BYTES));
}

static void unreserve(struct backend_device *device, void *address, size_t bytes) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    gpu_disown(address);
    if (visit.status == DRIVER_OK) (void)driver.unreserve(address, align_up(bytes, GRAIN_BYTES));
}

const struct reservation_ops gpu_reservations = {reserve, commit, decommit, unreserve};
