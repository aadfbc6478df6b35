#include "hal/nvidia/mapping.h"

#include "base/memory.h"
#include "hal/nvidia/context/blame.h"
#include "hal/nvidia/context/idle.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(struct cu_ipc_memory) == sizeof(struct memory_ticket), "a ticket holds it");
_Static_assert(+hipMemAccessFlagsProtReadWrite == DRIVER_MEM_ACCESS_FLAGS_PROT_READWRITE,
               "HIP numbers access as the driver does");

/* Of all GPUs so far, for a driver that will not say. */
enum { USUAL_GRAIN_BYTES = 2 << 20 };

struct driver_memory {
    uint64_t handle;
};

/* A null `device` is the host, whose first node stands for all its memory. */
static struct cu_location location_of(struct backend_device *device) {
    return device ? (struct cu_location){DRIVER_MEM_LOCATION_TYPE_DEVICE, gpu_of(device)->handle}
                  : (struct cu_location){DRIVER_MEM_LOCATION_TYPE_HOST_NUMA, 0};
}

static struct cu_memory_properties properties_of(struct backend_device *device,
                                                 struct memory_description description) {
    return (struct cu_memory_properties){
        DRIVER_MEM_ALLOCATION_TYPE_PINNED,
        description.exportable ? DRIVER_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR : 0,
        .location = location_of(description.kind == MEMORY_DEVICE ? device : NULL)};
}

static size_t grain(struct backend_device *device) {
    const struct cu_memory_properties properties =
        properties_of(device, (struct memory_description){.kind = MEMORY_DEVICE});
    size_t bytes = 0;
    return driver.mapping_grain(&bytes, &properties, 0) == DRIVER_OK ? bytes : USUAL_GRAIN_BYTES;
}

/* The rest of a last grain stays unused, since every range starts at a grain. */
static size_t whole_grains(struct backend_device *device, size_t bytes) {
    return align_up(bytes, grain(device));
}

static hipError_t reserve(struct backend_device *device, size_t bytes, size_t alignment,
                          void *wanted, void **address) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    bytes = whole_grains(device, bytes);
    alignment = whole_grains(device, alignment);
    if (status == DRIVER_OK) status = driver.reserve(address, bytes, alignment, wanted, 0);
    /* To ROCm a hint that cannot be followed is no mistake, and then only the size can be one. */
    if (status == DRIVER_INVALID_VALUE) status = driver.reserve(address, bytes, alignment, NULL, 0);
    return status == DRIVER_INVALID_VALUE ? hipErrorOutOfMemory
                                          : gpu_result(gpu_of(device), status);
}

static void unreserve(struct backend_device *device, void *address, size_t bytes) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status == DRIVER_OK) (void)driver.unreserve(address, whole_grains(device, bytes));
}

static hipError_t hand_over(struct backend_device *device, int status, struct driver_memory *memory,
                            struct backend_memory **result) {
    if (status == DRIVER_OK)
        *result = (struct backend_memory *)memory;
    else
        free(memory);
    return gpu_result(gpu_of(device), status);
}

static hipError_t create(struct backend_device *device, struct memory_description description,
                         struct backend_memory **result) {
    struct driver_memory *memory = malloc(sizeof *memory);
    if (!memory) return hipErrorOutOfMemory;
    const struct cu_memory_properties properties = properties_of(device, description);
    const size_t bytes = whole_grains(device, description.bytes);
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK) status = driver.memory_create(&memory->handle, bytes, &properties, 0);
    if (status == DRIVER_OUT_OF_MEMORY && gpu_tidy(gpu_of(device), true))
        status = driver.memory_create(&memory->handle, bytes, &properties, 0);
    return hand_over(device, status, memory, result);
}

static uint64_t handle_of(const struct backend_memory *memory) {
    return ((const struct driver_memory *)memory)->handle;
}

static void destroy(struct backend_device *device, struct backend_memory *memory) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status == DRIVER_OK) (void)driver.memory_release(handle_of(memory));
    free(memory);
}

static hipError_t export_file(struct backend_device *device, struct backend_memory *memory,
                              int *descriptor) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK)
        status = driver.memory_export(descriptor, handle_of(memory),
                                      DRIVER_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, 0);
    return gpu_result(gpu_of(device), status);
}

static hipError_t import_file(struct backend_device *device, int descriptor,
                              struct memory_description *description,
                              struct backend_memory **result) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status != DRIVER_OK) return gpu_result(gpu_of(device), visit.status);
    struct driver_memory *memory = malloc(sizeof *memory);
    if (!memory) return hipErrorOutOfMemory;
    int status = driver.memory_import(&memory->handle, descriptor,
                                      DRIVER_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR);
    struct cu_memory_properties properties = {.location = location_of(device)};
    if (status == DRIVER_OK)
        (void)driver.memory_properties(&properties, memory->handle);
    else if (status != DRIVER_OUT_OF_MEMORY && !driver_is_fault(status))
        status = DRIVER_INVALID_VALUE; /* the driver has several words for a wrong descriptor */
    const bool on_device = properties.location.type == DRIVER_MEM_LOCATION_TYPE_DEVICE;
    *description =
        (struct memory_description){on_device ? MEMORY_DEVICE : MEMORY_PINNED, .exportable = true};
    return hand_over(device, status, memory, result);
}

static hipError_t map(struct backend_device *device, void *address, size_t bytes,
                      struct backend_memory *memory) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK)
        status = driver.map(address, whole_grains(device, bytes), 0, handle_of(memory), 0);
    return gpu_result(gpu_of(device), status);
}

static hipError_t set_access(struct backend_device *device, void *address, size_t bytes,
                             struct access_change change) {
    const struct cu_memory_access access = {location_of(change.user), (int)change.flags};
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK)
        status = driver.set_access(address, whole_grains(device, bytes), &access, 1);
    return gpu_result(gpu_of(device), status);
}

static void unmap(struct backend_device *device, void *address, size_t bytes) {
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status == DRIVER_OK) (void)driver.unmap(address, whole_grains(device, bytes));
}

static hipError_t share(struct backend_device *device, void *address, size_t bytes,
                        struct memory_ticket *ticket) {
    (void)bytes;
    struct cu_ipc_memory shared = {0};
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK) status = driver.ipc_share(&shared, address);
    memcpy(ticket, &shared, sizeof shared);
    return gpu_result(gpu_of(device), status);
}

static hipError_t attach(struct backend_device *device, const struct memory_ticket *ticket,
                         size_t bytes, void **address) {
    (void)bytes;
    struct cu_ipc_memory shared;
    memcpy(&shared, ticket, sizeof shared);
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    int status = visit.status;
    if (status == DRIVER_OK)
        status = driver.ipc_attach(address, shared, DRIVER_IPC_MEM_LAZY_ENABLE_PEER_ACCESS);
    return gpu_result(gpu_of(device), status);
}

static void detach(struct backend_device *device, void *address, size_t bytes) {
    (void)bytes;
    GPU_VISIT visit = gpu_enter(gpu_of(device));
    if (visit.status == DRIVER_OK) (void)driver.ipc_detach(address);
}

const struct mapping_ops gpu_mapping = {grain,       reserve,     unreserve, create,     destroy,
                                        export_file, import_file, map,       set_access, unmap,
                                        share,       attach,      detach};
