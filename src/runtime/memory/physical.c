#include "runtime/memory/physical.h"

#include "runtime/core/status.h"
#include "runtime/memory/allocator.h"

#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

size_t mapping_grain(void) {
    struct backend_device *device = device_for_shared_memory(device_at(0))->inner;
    return device->ops->mapping->grain(device);
}

bool is_mapping_size(size_t bytes) { return bytes && bytes % (size_t)getpagesize() == 0; }

hipError_t location_find(hipMemLocation location, struct device **device) {
    *device = NULL;
    switch (location.type) {
    case hipMemLocationTypeDevice: return device_find(location.id, device);
    case hipMemLocationTypeHostNuma:
        return location.id < 0 ? hipErrorInvalidValue : runtime_start();
    case hipMemLocationTypeHost:
    case hipMemLocationTypeHostNumaCurrent: return runtime_start();
    default: return hipErrorInvalidValue;
    }
}

hipError_t physical_check(const hipMemAllocationProp *properties, struct device **provider) {
    if (!properties || (properties->type != hipMemAllocationTypePinned &&
                        properties->type != hipMemAllocationTypeUncached))
        return hipErrorInvalidValue;
    hipError_t status = location_find(properties->location, provider);
    if (status || *provider) return status;
    status = device_current(provider);
    if (!status) *provider = device_for_shared_memory(*provider);
    return status;
}

static void destroy(void *object) {
    struct physical_memory *memory = object;
    BACKEND_CALL(memory->device->inner, mapping->destroy, memory->inner);
    free(memory);
}

static hipError_t publish(struct physical_memory made, hipMemGenericAllocationHandle_t *handle) {
    struct physical_memory *memory = malloc(sizeof *memory);
    if (!memory) {
        BACKEND_CALL(made.device->inner, mapping->destroy, made.inner);
        return hipErrorOutOfMemory;
    }
    *memory = made;
    memory->holders = 1;
    *handle = object_publish(memory, OBJECT_PHYSICAL, destroy);
    return status_of_allocation(*handle);
}

hipError_t physical_create(size_t bytes, const hipMemAllocationProp *properties,
                           hipMemGenericAllocationHandle_t *handle) {
    struct physical_memory made = {0};
    hipError_t status = physical_check(properties, &made.device);
    if (status) return status;
    if (properties->requestedHandleTypes & ~(unsigned)hipMemHandleTypePosixFileDescriptor)
        return hipErrorNotSupported;
    if (bytes > MAX_ALLOCATION_BYTES) return hipErrorOutOfMemory;
    if (!is_mapping_size(bytes)) return hipErrorInvalidValue;
    bool on_device = properties->location.type == hipMemLocationTypeDevice;
    made.properties = *properties;
    made.description = (struct memory_description){on_device ? MEMORY_DEVICE : MEMORY_PINNED, bytes,
                                                   properties->requestedHandleTypes != 0};
    made.device->active = true;
    status = BACKEND_CALL(made.device->inner, mapping->create, made.description, &made.inner);
    if (status == hipErrorOutOfMemory && memory_release_unused())
        status = BACKEND_CALL(made.device->inner, mapping->create, made.description, &made.inner);
    return status ? status : publish(made, handle);
}

hipError_t physical_import(int descriptor, hipMemGenericAllocationHandle_t *handle) {
    struct physical_memory made = {0};
    hipError_t status = device_current(&made.device);
    if (status) return status;
    made.device->active = true;
    status = BACKEND_CALL(made.device->inner, mapping->import_file, descriptor, &made.description,
                          &made.inner);
    if (status) return status;
    made.properties = (hipMemAllocationProp){
        hipMemAllocationTypePinned, .requestedHandleTypes = hipMemHandleTypePosixFileDescriptor,
        .location = made.description.kind == MEMORY_DEVICE
                        ? (hipMemLocation){hipMemLocationTypeDevice, made.device->ordinal}
                        : (hipMemLocation){hipMemLocationTypeHost, 0}};
    return publish(made, handle);
}

hipError_t physical_acquire(hipMemGenericAllocationHandle_t handle,
                            struct physical_memory **memory) {
    hipError_t status = runtime_start();
    if (status) return status;
    *memory = object_acquire(OBJECT_PHYSICAL, handle);
    return *memory ? hipSuccess : hipErrorInvalidValue;
}

static size_t *count_of(struct physical_memory *memory, enum physical_use use) {
    return use == PHYSICAL_HELD ? &memory->holders : &memory->mappings;
}

bool physical_add_use(struct physical_memory *memory, enum physical_use use) {
    pthread_mutex_lock(&lock);
    bool lives = memory->holders || memory->mappings;
    *count_of(memory, use) += lives;
    pthread_mutex_unlock(&lock);
    return lives;
}

bool physical_end_use(struct physical_memory *memory, enum physical_use use) {
    pthread_mutex_lock(&lock);
    bool had_use = *count_of(memory, use) > 0;
    *count_of(memory, use) -= had_use;
    bool was_last = had_use && !memory->holders && !memory->mappings;
    pthread_mutex_unlock(&lock);
    if (was_last) object_revoke(memory);
    return had_use;
}
