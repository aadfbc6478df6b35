/* The public calls on pools, and those that allocate and free in stream order. */
#include "runtime/api/result.h"
#include "runtime/core/capture_hooks.h"
#include "runtime/core/status.h"
#include "runtime/memory/interprocess.h"
#include "runtime/memory/pool_attributes.h"
#include "runtime/memory/stream_order.h"

hipError_t hipMallocAsync(void **address, size_t bytes, hipStream_t stream) {
    return api_result(memory_allocate_in_order(address, bytes, NULL, stream));
}

hipError_t hipMallocFromPoolAsync(void **address, size_t bytes, hipMemPool_t pool,
                                  hipStream_t stream) {
    return api_result(pool ? memory_allocate_in_order(address, bytes, pool, stream)
                           : hipErrorInvalidValue);
}

hipError_t hipFreeAsync(void *address, hipStream_t stream) {
    return api_result(memory_free_in_order(address, stream));
}

static hipError_t find_device(int ordinal, struct device **device) {
    return status_replace(device_find(ordinal, device), hipErrorInvalidDevice,
                          hipErrorInvalidValue);
}

static hipError_t find_location(const hipMemLocation *location, struct device **device) {
    if (!location || location->type != hipMemLocationTypeDevice) return hipErrorInvalidValue;
    return find_device(location->id, device);
}

/* Whose pool, and of what. */
struct pool_place {
    hipError_t status;
    struct device *device;
    enum memory_kind kind;
};

static struct pool_place place_at(const hipMemLocation *location, hipMemAllocationType type) {
    struct pool_place place = {hipErrorInvalidValue, .kind = type == hipMemAllocationTypeManaged
                                                                 ? MEMORY_MANAGED
                                                                 : MEMORY_DEVICE};
    if (type == hipMemAllocationTypePinned || type == hipMemAllocationTypeManaged)
        place.status = find_location(location, &place.device);
    return place;
}

static struct pool_place place_on(int device) {
    return place_at(&(hipMemLocation){hipMemLocationTypeDevice, device},
                    hipMemAllocationTypePinned);
}

static hipError_t get_pool(hipMemPool_t *pool, struct pool_place place,
                           hipMemPool_t (*find)(struct device *, enum memory_kind)) {
    if (!pool || place.status) return pool ? place.status : hipErrorInvalidValue;
    *pool = find(place.device, place.kind);
    return status_of_allocation(*pool);
}

static hipError_t set_pool(struct pool_place place, hipMemPool_t handle) {
    SCOPED struct pool *pool = NULL;
    hipError_t status = place.status ? place.status : pool_acquire(handle, &pool);
    if (!status && pool->device != place.device) status = hipErrorInvalidDevice;
    if (!status && (pool->kind != place.kind || pool->imported)) status = hipErrorInvalidValue;
    if (!status) status = capture_check(CONFLICT_UNSAFE_CALL, NULL);
    if (!status) pool_choice_of(place.device, place.kind)->current = handle;
    return status;
}

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int device) {
    struct pool_place place = {.kind = MEMORY_DEVICE};
    place.status = device_find(device, &place.device);
    return api_result(get_pool(pool, place, pool_default_of));
}

hipError_t hipDeviceGetMemPool(hipMemPool_t *pool, int device) {
    return api_result(get_pool(pool, place_on(device), pool_current_of));
}

hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) {
    return api_result(set_pool(place_on(device), pool));
}

hipError_t hipMemGetDefaultMemPool(hipMemPool_t *pool, hipMemLocation *location,
                                   hipMemAllocationType type) {
    return api_result(get_pool(pool, place_at(location, type), pool_default_of));
}

hipError_t hipMemGetMemPool(hipMemPool_t *pool, hipMemLocation *location,
                            hipMemAllocationType type) {
    return api_result(get_pool(pool, place_at(location, type), pool_current_of));
}

hipError_t hipMemSetMemPool(hipMemLocation *location, hipMemAllocationType type,
                            hipMemPool_t pool) {
    return api_result(set_pool(place_at(location, type), pool));
}

static hipError_t create(hipMemPool_t *handle, const hipMemPoolProps *properties) {
    if (!handle || !properties) return hipErrorInvalidValue;
    struct pool_place place = place_at(&properties->location, properties->allocType);
    hipError_t status = place.status;
    if (!status) status = capture_check(CONFLICT_UNSAFE_CALL, NULL);
    if (status) return status;
    if (properties->handleTypes & ~(unsigned)hipMemHandleTypePosixFileDescriptor)
        return hipErrorInvalidValue;
    SCOPED struct pool *pool =
        object_acquire(OBJECT_POOL, pool_create(place.device, place.kind, properties->maxSize));
    if (!pool) return hipErrorOutOfMemory;
    if (properties->handleTypes) status = pool_make_exportable(pool);
    if (status)
        pool_close(pool);
    else
        *handle = pool->object.handle;
    return status;
}

hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *properties) {
    return api_result(create(pool, properties));
}

static hipError_t destroy(hipMemPool_t handle) {
    SCOPED struct pool *pool = NULL;
    hipError_t status = pool_acquire(handle, &pool);
    if (!status) status = capture_check(CONFLICT_UNSAFE_CALL, NULL);
    if (status) return status;
    if (handle == pool_choice_of(pool->device, pool->kind)->by_default) return hipErrorInvalidValue;
    return pool_close(pool) ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipMemPoolDestroy(hipMemPool_t pool) { return api_result(destroy(pool)); }

hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytes_to_keep) {
    SCOPED struct pool *found = NULL;
    hipError_t status = pool_acquire(pool, &found);
    if (status) return api_result(status);
    pool_trim(found, bytes_to_keep);
    return api_result(hipSuccess);
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
    return api_result(pool_get_attribute(pool, attribute, value));
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
    return api_result(pool_set_attribute(pool, attribute, value));
}

hipError_t hipMemPoolGetAccess(hipMemAccessFlags *flags, hipMemPool_t pool,
                               hipMemLocation *location) {
    SCOPED struct pool *found = NULL;
    struct device *device = NULL;
    hipError_t status = flags ? pool_acquire(pool, &found) : hipErrorInvalidValue;
    if (!status) status = find_location(location, &device);
    if (status) return api_result(status);
    *flags = pool_access(found, device);
    return api_result(hipSuccess);
}

hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc *access, size_t count) {
    SCOPED struct pool *found = NULL;
    hipError_t status = access || !count ? pool_acquire(pool, &found) : hipErrorInvalidValue;
    if (!status && count > (size_t)device_count()) status = hipErrorInvalidDevice;
    for (size_t i = 0; i < count && !status; i++) status = pool_grant_access(found, &access[i]);
    return api_result(status);
}
