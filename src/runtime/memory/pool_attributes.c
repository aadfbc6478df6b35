#include "runtime/memory/pool_attributes.h"

#include "runtime/core/peer.h"

static bool is_switch(hipMemPoolAttr attribute) {
    return attribute < hipMemPoolAttrReleaseThreshold;
}

static hipError_t get_attribute(struct pool *pool, hipMemPoolAttr attribute, void *value) {
    if (is_switch(attribute))
        *(int *)value = (int)pool->attributes[attribute];
    else
        *(uint64_t *)value = pool->attributes[attribute];
    return hipSuccess;
}

static hipError_t set_attribute(struct pool *pool, hipMemPoolAttr attribute, void *value) {
    bool is_high =
        attribute == hipMemPoolAttrReservedMemHigh || attribute == hipMemPoolAttrUsedMemHigh;
    if (is_switch(attribute))
        pool->attributes[attribute] = *(int *)value != 0;
    else if (attribute == hipMemPoolAttrReleaseThreshold || (is_high && *(uint64_t *)value == 0))
        pool->attributes[attribute] = *(uint64_t *)value;
    else
        return hipErrorInvalidValue;
    return hipSuccess;
}

static hipError_t use_attribute(hipError_t (*use)(struct pool *, hipMemPoolAttr, void *),
                                hipMemPool_t handle, hipMemPoolAttr attribute, void *value) {
    if (!value || attribute < 1 || attribute > hipMemPoolAttrUsedMemHigh)
        return hipErrorInvalidValue;
    SCOPED struct pool *pool = NULL;
    hipError_t status = pool_acquire(handle, &pool);
    if (status) return status;
    pthread_mutex_lock(&pool->lock);
    status = use(pool, attribute, value);
    pool_unlock(pool);
    return status;
}

hipError_t pool_grant_access(struct pool *pool, const hipMemAccessDesc *access) {
    hipMemAccessFlags flags = access->flags;
    if (access->location.type != hipMemLocationTypeDevice ||
        (flags > hipMemAccessFlagsProtRead && flags != hipMemAccessFlagsProtReadWrite))
        return hipErrorInvalidValue;
    struct device *device = NULL;
    hipError_t status = device_find(access->location.id, &device);
    if (status) return status;
    if (device == pool->device)
        return flags == hipMemAccessFlagsProtReadWrite ? hipSuccess : hipErrorInvalidDevice;
    if (flags) status = peer_connect(device, pool->device);
    if (status) return status;
    pthread_mutex_lock(&pool->lock);
    pool->access[device->ordinal] = flags;
    pool_unlock(pool);
    return hipSuccess;
}

hipError_t pool_get_attribute(hipMemPool_t handle, hipMemPoolAttr attribute, void *value) {
    return use_attribute(get_attribute, handle, attribute, value);
}

hipError_t pool_set_attribute(hipMemPool_t handle, hipMemPoolAttr attribute, void *value) {
    return use_attribute(set_attribute, handle, attribute, value);
}

hipMemAccessFlags pool_access(struct pool *pool, const struct device *device) {
    pthread_mutex_lock(&pool->lock);
    hipMemAccessFlags flags = pool->access[device->ordinal];
    pool_unlock(pool);
    return flags;
}
