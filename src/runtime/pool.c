/* A pool keeps each freed block with a marker of the place in the stream where it was freed. The
 * same stream may reuse the block at once, as may one that has waited for a later event of that
 * stream. Any other may when the marker has been reached. */
#include "runtime/pool.h"

#include "runtime/allocator.h"
#include "runtime/api.h"
#include "runtime/graph/capture.h"
#include "runtime/graph/memory.h"
#include "runtime/peer.h"
#include "runtime/stream.h"
#include "support/map.h"
#include "support/memory.h"
#include "support/settings.h"

#include <string.h>

/* Block sizes between two powers of two. More waste less memory, and fewer are reused more often.
 */
enum { SIZES_PER_DOUBLING = 8 };
/* Freed blocks of one size that an allocation looks at. More find reuse among more streams, and
 * fewer ask the device less. */
enum { BLOCKS_TO_TRY = 8 };

struct block {
    void *address;
    struct marker *freed; /* null if no work can be using it */
};

typedef ARRAY(struct block) block_array;

struct pool {
    struct object object; /* each allocation holds a reference, and so does `pools` */
    struct device *device;
    size_t max_bytes;

    pthread_mutex_t lock;   /* for all below */
    struct map free_blocks; /* from a size to its block_array, oldest first */
    uint64_t attributes[hipMemPoolAttrUsedMemHigh + 1];
    bool has_surplus;
    bool closed; /* the program has destroyed it */
    hipMemAccessFlags access[MAX_DEVICES];
};

/* Pools with free blocks beyond their threshold. Keeps a host's wait cheap while there is none. */
static atomic_int pools_with_surplus;

/* A closed pool stays here until it has given all its memory back. */
static ARRAY(struct pool *) pools;
static pthread_mutex_t pools_lock = PTHREAD_MUTEX_INITIALIZER; /* taken before a pool's */

static size_t block_size(size_t bytes) {
    if (settings()->check) return bytes; /* the checker must know the exact end */
    size_t step = ((size_t)1 << (63 - __builtin_clzl(bytes))) / SIZES_PER_DOUBLING;
    return align_up(bytes, step > BACKEND_MEMORY_ALIGNMENT ? step : BACKEND_MEMORY_ALIGNMENT);
}

/* `current` is followed by its high-water mark. */
static void count_bytes(struct pool *pool, hipMemPoolAttr current, int64_t change) {
    uint64_t *count = &pool->attributes[current];
    count[0] += (uint64_t)change;
    if (count[0] > count[1]) count[1] = count[0];
}

static bool has_free_blocks(const struct pool *pool) { return pool->free_blocks.count > 0; }

static void unlock(struct pool *pool) {
    bool has_surplus =
        has_free_blocks(pool) && pool->attributes[hipMemPoolAttrReservedMemCurrent] >
                                     pool->attributes[hipMemPoolAttrReleaseThreshold];
    pools_with_surplus += has_surplus - pool->has_surplus;
    pool->has_surplus = has_surplus;
    pthread_mutex_unlock(&pool->lock);
}

static bool is_unused(const struct block *block, bool wait) {
    return !block->freed || marker_wait(block->freed, wait) != hipErrorNotReady;
}

static void drop_if_empty(struct pool *pool, size_t size) {
    block_array *blocks = map_get_integer(&pool->free_blocks, size);
    if (blocks->count) return;
    ARRAY_FREE(blocks);
    free(map_remove_integer(&pool->free_blocks, size));
}

/* Gives unused blocks back while the pool holds more than `bytes_to_keep`. */
static void trim(struct pool *pool, uint64_t bytes_to_keep, bool wait) {
    const struct device *device = pool->device;
    ARRAY(size_t) sizes = {0};
    MAP_FOR_EACH (entry, &pool->free_blocks) ARRAY_PUSH(&sizes, entry->key);
    ARRAY_FOR_EACH (size, &sizes) {
        block_array *blocks = map_get_integer(&pool->free_blocks, *size);
        size_t kept = 0;
        ARRAY_FOR_EACH (block, blocks) {
            if (pool->attributes[hipMemPoolAttrReservedMemCurrent] <= bytes_to_keep ||
                !is_unused(block, wait)) {
                blocks->items[kept++] = *block;
                continue;
            }
            marker_release(block->freed);
            device->backend->release(device->inner, MEMORY_DEVICE, block->address, *size);
            count_bytes(pool, hipMemPoolAttrReservedMemCurrent, -(int64_t)*size);
        }
        blocks->count = kept;
        drop_if_empty(pool, *size);
    }
    ARRAY_FREE(&sizes);
}

static bool may_reuse(const struct pool *pool, const struct block *block, struct stream *stream) {
    if (!block->freed || block->freed->position.stream == stream->object.handle) return true;
    return (pool->attributes[hipMemPoolReuseFollowEventDependencies] &&
            stream_has_followed(stream, block->freed)) ||
           (pool->attributes[hipMemPoolReuseAllowOpportunistic] && is_unused(block, false));
}

static void *reuse(struct pool *pool, size_t size, struct stream *stream) {
    block_array *blocks = map_get_integer(&pool->free_blocks, size);
    for (size_t age = 0; blocks && age < blocks->count && age < BLOCKS_TO_TRY; age++) {
        struct block *block = &ARRAY_LAST(blocks) - age;
        if (!may_reuse(pool, block, stream)) continue;
        void *address = block->address;
        marker_release(block->freed);
        memmove(block, block + 1, age * sizeof *block);
        blocks->count--;
        drop_if_empty(pool, size);
        return address;
    }
    return NULL;
}

/* Finds a free block, or else counts a new one, which the caller must obtain. */
static hipError_t reserve(struct pool *pool, size_t bytes, struct stream *stream, void **address) {
    hipError_t status = hipSuccess;
    pthread_mutex_lock(&pool->lock);
    if (bytes > pool->max_bytes - pool->attributes[hipMemPoolAttrUsedMemCurrent]) {
        status = hipErrorOutOfMemory;
    } else {
        count_bytes(pool, hipMemPoolAttrUsedMemCurrent, (int64_t)bytes);
        *address = reuse(pool, block_size(bytes), stream);
        if (!*address)
            count_bytes(pool, hipMemPoolAttrReservedMemCurrent, (int64_t)block_size(bytes));
    }
    unlock(pool);
    return status;
}

/* Undoes `reserve`. A block without an address was never obtained. */
static void put_back(struct pool *pool, size_t bytes, struct block block) {
    size_t size = block_size(bytes);
    pthread_mutex_lock(&pool->lock);
    count_bytes(pool, hipMemPoolAttrUsedMemCurrent, -(int64_t)bytes);
    if (block.address) {
        block_array *blocks = map_get_integer(&pool->free_blocks, size);
        if (!blocks) map_put_integer(&pool->free_blocks, size, blocks = xcalloc(1, sizeof *blocks));
        ARRAY_PUSH(blocks, block);
    } else {
        count_bytes(pool, hipMemPoolAttrReservedMemCurrent, -(int64_t)size);
    }
    unlock(pool);
}

void pool_take_back(const struct allocation *allocation) {
    put_back(allocation->pool, allocation->bytes, (struct block){.address = allocation->base});
    object_release(allocation->pool);
}

/* ---- All pools */

static void destroy_pool(void *object) {
    struct pool *pool = object;
    pthread_mutex_lock(&pool->lock);
    trim(pool, 0, true); /* finds something only if an allocation raced with the closing */
    unlock(pool);
    map_free(&pool->free_blocks);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

static hipMemPool_t create_pool(struct device *device, size_t max_bytes) {
    struct pool *pool = xcalloc(1, sizeof *pool);
    pool->device = device;
    size_t total = device->properties.totalGlobalMem;
    pool->max_bytes = max_bytes && max_bytes < total ? max_bytes : total;
    pool->attributes[hipMemPoolReuseFollowEventDependencies] = 1;
    pool->attributes[hipMemPoolReuseAllowOpportunistic] = 1;
    pool->attributes[hipMemPoolReuseAllowInternalDependencies] = 1;
    pool->access[device->ordinal] = hipMemAccessFlagsProtReadWrite;
    pthread_mutex_init(&pool->lock, NULL);
    hipMemPool_t handle = object_publish(pool, OBJECT_POOL, destroy_pool);
    pthread_mutex_lock(&pools_lock);
    ARRAY_PUSH(&pools, object_retain(pool));
    pthread_mutex_unlock(&pools_lock);
    return handle;
}

/* Returns whether any memory was given back. */
static bool trim_all(bool to_threshold) {
    bool released = false;
    size_t kept = 0;
    pthread_mutex_lock(&pools_lock);
    for (size_t i = 0; i < pools.count; i++) {
        struct pool *pool = pools.items[i];
        const uint64_t *reserved = &pool->attributes[hipMemPoolAttrReservedMemCurrent];
        pthread_mutex_lock(&pool->lock);
        uint64_t before = *reserved;
        trim(pool, to_threshold ? pool->attributes[hipMemPoolAttrReleaseThreshold] : 0, false);
        released |= *reserved < before;
        bool is_over = pool->closed && *reserved == 0;
        unlock(pool);
        if (is_over)
            object_release(pool);
        else
            pools.items[kept++] = pool;
    }
    pools.count = kept;
    pthread_mutex_unlock(&pools_lock);
    return released;
}

void pools_release_surplus(void) {
    if (pools_with_surplus) trim_all(true);
}

bool pools_release_unused(void) { return trim_all(false); }

/* Does not wait for the frees that are under way. False if it had been closed before. */
static bool close_pool(struct pool *pool) {
    if (!object_revoke(pool)) return false;
    pthread_mutex_lock(&pool->lock);
    pool->closed = true;
    pool->attributes[hipMemPoolAttrReleaseThreshold] = 0;
    unlock(pool);
    trim_all(true);
    return true;
}

static void close_if_of(void *object, void *device) {
    if (((struct pool *)object)->device == device) close_pool(object);
}

void pools_reset(struct device *device) {
    device->default_pool = device->current_pool = NULL;
    object_for_each(OBJECT_POOL, close_if_of, device);
    pools_release_surplus(); /* of those that were closed earlier */
}

static hipMemPool_t default_pool(struct device *device) {
    if (device->default_pool) return device->default_pool;
    pthread_mutex_lock(&device->lock);
    if (!device->default_pool) device->default_pool = create_pool(device, 0);
    pthread_mutex_unlock(&device->lock);
    return device->default_pool;
}

static hipMemPool_t current_pool(struct device *device) {
    hipMemPool_t chosen = device->current_pool;
    return chosen ? chosen : default_pool(device);
}

static hipError_t pool_acquire(hipMemPool_t handle, struct pool **pool) {
    hipError_t status = runtime_start();
    if (status) return status;
    *pool = object_acquire(OBJECT_POOL, handle);
    return *pool ? hipSuccess : hipErrorInvalidValue;
}

/* ---- Allocating and freeing */

static hipError_t acquire_stream(hipStream_t handle, struct stream **stream) {
    return status_replace(stream_acquire(handle, stream), hipErrorContextIsDestroyed,
                          hipErrorInvalidHandle);
}

/* A null pool is the current one of the stream's device. */
static hipError_t allocate(void **address, size_t bytes, hipMemPool_t pool_handle,
                           hipStream_t stream_handle) {
    if (!address) return hipErrorInvalidValue;
    *address = NULL;
    SCOPED struct stream *stream = NULL;
    SCOPED struct pool *pool = NULL;
    hipError_t status = acquire_stream(stream_handle, &stream);
    if (!status)
        status = pool_acquire(pool_handle ? pool_handle : current_pool(stream->device), &pool);
    if (status || bytes == 0) return status;
    if (stream->capture) return capture_allocation(stream, pool->device, bytes, address);

    void *base = NULL;
    status = reserve(pool, bytes, stream, &base);
    if (status) return status;
    if (!base) status = memory_obtain(pool->device, MEMORY_DEVICE, block_size(bytes), &base);
    struct allocation made = {base,         bytes,        MEMORY_DEVICE, ORIGIN_POOL,
                              pool->device, pool->device, .pool = pool};
    if (!status && !allocation_add(&made)) status = hipErrorHostMemoryAlreadyRegistered;
    if (status) {
        put_back(pool, bytes, (struct block){.address = base});
        return status;
    }
    object_retain(pool);
    *address = base;
    return hipSuccess;
}

hipError_t hipMallocAsync(void **address, size_t bytes, hipStream_t stream) {
    return api_result(allocate(address, bytes, NULL, stream));
}

hipError_t hipMallocFromPoolAsync(void **address, size_t bytes, hipMemPool_t pool,
                                  hipStream_t stream) {
    return api_result(pool ? allocate(address, bytes, pool, stream) : hipErrorInvalidValue);
}

static hipError_t free_in_order(void *address, hipStream_t handle) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = acquire_stream(handle, &stream);
    if (status || !address) return status;
    if (stream->capture) return capture_action(stream, free_action(address));
    struct allocation allocation;
    if (!allocation_remove(address, ORIGIN_POOL, &allocation))
        return memory_free(address, ORIGIN_DEVICE | ORIGIN_MANAGED);
    struct block block = {.address = address};
    /* A marker must not outlive a reset of its device, which only empties that device's pools. */
    status =
        stream->device == allocation.device ? stream_mark(stream, false, &block.freed) : hipSuccess;
    if (!block.freed) status = stream_wait(stream, true);
    put_back(allocation.pool, allocation.bytes, block);
    object_release(allocation.pool);
    if (settings()->check) trim_all(true); /* so that a later use is one after free */
    return status;
}

hipError_t hipFreeAsync(void *address, hipStream_t stream) {
    return api_result(free_in_order(address, stream));
}

/* ---- The public calls on pools */

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int device) {
    struct device *found = NULL;
    hipError_t status = pool ? device_find(device, &found) : hipErrorInvalidValue;
    if (!status) *pool = default_pool(found);
    return api_result(status);
}

static hipError_t find_device(int ordinal, struct device **device) {
    return status_replace(device_find(ordinal, device), hipErrorInvalidDevice,
                          hipErrorInvalidValue);
}

static hipError_t find_location(const hipMemLocation *location, struct device **device) {
    if (!location || location->type != hipMemLocationTypeDevice) return hipErrorInvalidValue;
    return find_device(location->id, device);
}

hipError_t hipDeviceGetMemPool(hipMemPool_t *pool, int device) {
    struct device *found = NULL;
    hipError_t status = pool ? find_device(device, &found) : hipErrorInvalidValue;
    if (!status) *pool = current_pool(found);
    return api_result(status);
}

hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) {
    struct device *found = NULL;
    SCOPED struct pool *chosen = NULL;
    hipError_t status = find_device(device, &found);
    if (!status) status = pool_acquire(pool, &chosen);
    if (!status && chosen->device != found) status = hipErrorInvalidDevice;
    if (!status) status = capture_check_mode();
    if (!status) found->current_pool = pool;
    return api_result(status);
}

static hipError_t create(hipMemPool_t *handle, const hipMemPoolProps *properties) {
    if (!handle || !properties || properties->allocType != hipMemAllocationTypePinned)
        return hipErrorInvalidValue;
    struct device *device = NULL;
    hipError_t status = find_location(&properties->location, &device);
    if (!status) status = capture_check_mode();
    if (status) return status;
    if (properties->handleTypes != hipMemHandleTypeNone) return hipErrorNotSupported;
    *handle = create_pool(device, properties->maxSize);
    return hipSuccess;
}

hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *properties) {
    return api_result(create(pool, properties));
}

static hipError_t destroy(hipMemPool_t handle) {
    SCOPED struct pool *pool = NULL;
    hipError_t status = pool_acquire(handle, &pool);
    if (!status) status = capture_check_mode();
    if (status) return status;
    if (handle == pool->device->default_pool) return hipErrorInvalidValue;
    atomic_compare_exchange_strong(&pool->device->current_pool, &handle, NULL);
    return close_pool(pool) ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipMemPoolDestroy(hipMemPool_t pool) { return api_result(destroy(pool)); }

hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytes_to_keep) {
    SCOPED struct pool *found = NULL;
    hipError_t status = pool_acquire(pool, &found);
    if (status) return api_result(status);
    pthread_mutex_lock(&found->lock);
    trim(found, bytes_to_keep, false);
    unlock(found);
    return api_result(hipSuccess);
}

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
    unlock(pool);
    return status;
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
    return api_result(use_attribute(get_attribute, pool, attribute, value));
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
    return api_result(use_attribute(set_attribute, pool, attribute, value));
}

hipError_t hipMemPoolGetAccess(hipMemAccessFlags *flags, hipMemPool_t pool,
                               hipMemLocation *location) {
    SCOPED struct pool *found = NULL;
    struct device *device = NULL;
    hipError_t status = flags ? pool_acquire(pool, &found) : hipErrorInvalidValue;
    if (!status) status = find_location(location, &device);
    if (status) return api_result(status);
    pthread_mutex_lock(&found->lock);
    *flags = found->access[device->ordinal];
    unlock(found);
    return api_result(hipSuccess);
}

static hipError_t grant(struct pool *pool, const hipMemAccessDesc *access) {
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
    unlock(pool);
    return hipSuccess;
}

hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc *access, size_t count) {
    SCOPED struct pool *found = NULL;
    hipError_t status = access || !count ? pool_acquire(pool, &found) : hipErrorInvalidValue;
    if (!status && count > (size_t)device_count()) status = hipErrorInvalidDevice;
    for (size_t i = 0; i < count && !status; i++) status = grant(found, &access[i]);
    return api_result(status);
}
