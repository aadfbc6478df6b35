/* A pool keeps each freed block with a marker of the place in the stream where it was freed. The
 * same stream may reuse the block at once, as may one that has waited for a later event of that
 * stream. Any other may when the marker has been reached. */
#include "runtime/pool.h"

#include "base/map.h"
#include "base/memory.h"
#include "contract/settings.h"
#include "runtime/allocator.h"
#include "runtime/api.h"
#include "runtime/graph/capture.h"
#include "runtime/graph/memory.h"
#include "runtime/peer.h"
#include "runtime/stream.h"

#include <sys/queue.h>

/* Freed blocks of one size and of other streams that are looked at, from each end. More find reuse
 * among more streams, and fewer ask the device less. */
enum { BLOCKS_TO_TRY = 8 };

struct block {
    void *address;
    struct marker *freed; /* null if no work can be using it */
    TAILQ_ENTRY(block) of_size;
    struct block *older_of_stream, *newer_of_stream;
};

/* The freed blocks of one size. */
struct shelf {
    size_t bytes;
    TAILQ_HEAD(block_list, block) blocks; /* oldest first, but for those found in use */
    struct map newest;                    /* by the stream that freed them */
};

/* Each list holds references, so a destroyed pool stays until it has given all its memory back. */
enum pool_list { WITH_FREE_BLOCKS, WITH_SURPLUS, POOL_LISTS };

struct pool {
    struct object object; /* each allocation holds a reference */
    struct device *device;
    size_t max_bytes;

    pthread_mutex_t lock;   /* for all below */
    struct map free_blocks; /* from a size to its shelf */
    uint64_t attributes[hipMemPoolAttrUsedMemHigh + 1];
    bool listed[POOL_LISTS];
    hipMemAccessFlags access[MAX_DEVICES];
};

static struct map pool_lists[POOL_LISTS];                      /* from a pool to itself */
static pthread_mutex_t lists_lock = PTHREAD_MUTEX_INITIALIZER; /* taken inside a pool's */
static atomic_bool some_pool_has_surplus; /* written under that; keeps a host's wait cheap */

/* `current` is followed by its high-water mark. */
static void count_bytes(struct pool *pool, hipMemPoolAttr current, int64_t change) {
    uint64_t *count = &pool->attributes[current];
    count[0] += (uint64_t)change;
    if (count[0] > count[1]) count[1] = count[0];
}

static bool has_free_blocks(const struct pool *pool) { return pool->free_blocks.count > 0; }

/* The caller has a reference of its own. */
static void set_listed(struct pool *pool, enum pool_list list, bool listed) {
    if (pool->listed[list] == listed) return;
    pool->listed[list] = listed;
    pthread_mutex_lock(&lists_lock);
    if (listed)
        map_put(&pool_lists[list], pool, object_retain(pool));
    else
        object_release(map_remove(&pool_lists[list], pool));
    if (!pool_lists[list].count) map_free(&pool_lists[list]);
    some_pool_has_surplus = pool_lists[WITH_SURPLUS].count > 0;
    pthread_mutex_unlock(&lists_lock);
}

static void unlock(struct pool *pool) {
    bool has_surplus =
        has_free_blocks(pool) && pool->attributes[hipMemPoolAttrReservedMemCurrent] >
                                     pool->attributes[hipMemPoolAttrReleaseThreshold];
    set_listed(pool, WITH_FREE_BLOCKS, has_free_blocks(pool));
    set_listed(pool, WITH_SURPLUS, has_surplus);
    pthread_mutex_unlock(&pool->lock);
}

static bool is_unused(const struct block *block) {
    return !block->freed || marker_is_reached(block->freed);
}

static const void *stream_of(const struct block *block) {
    return block->freed ? block->freed->position.stream : NULL;
}

static void shelve(struct pool *pool, size_t size, void *address, struct marker *freed) {
    struct shelf *shelf = map_get_integer(&pool->free_blocks, size);
    if (!shelf) {
        shelf = xcalloc(1, sizeof *shelf);
        shelf->bytes = size;
        TAILQ_INIT(&shelf->blocks);
        map_put_integer(&pool->free_blocks, size, shelf);
    }
    struct block *block = xcalloc(1, sizeof *block);
    *block = (struct block){.address = address, .freed = freed};
    TAILQ_INSERT_TAIL(&shelf->blocks, block, of_size);
    block->older_of_stream = map_get(&shelf->newest, stream_of(block));
    if (block->older_of_stream) block->older_of_stream->newer_of_stream = block;
    map_put(&shelf->newest, stream_of(block), block);
}

/* Returns the block's address. */
static void *unshelve(struct shelf *shelf, struct block *block) {
    struct block *older = block->older_of_stream, *newer = block->newer_of_stream;
    if (older) older->newer_of_stream = newer;
    if (newer)
        newer->older_of_stream = older;
    else if (older)
        map_put(&shelf->newest, stream_of(block), older);
    else
        map_remove(&shelf->newest, stream_of(block));
    TAILQ_REMOVE(&shelf->blocks, block, of_size);
    void *address = block->address;
    marker_release(block->freed);
    free(block);
    return address;
}

static void drop_if_empty(struct pool *pool, struct shelf *shelf) {
    if (!TAILQ_EMPTY(&shelf->blocks)) return;
    map_free(&shelf->newest);
    free(map_remove_integer(&pool->free_blocks, shelf->bytes));
}

/* Moves up to `*looks` blocks that are in use to the back, so that the next look gets further. */
static struct block *oldest_unused(struct shelf *shelf, size_t *looks) {
    const struct block *first_in_use = NULL;
    for (; *looks > 0; --*looks) {
        struct block *block = TAILQ_FIRST(&shelf->blocks);
        if (block == first_in_use) return NULL;
        if (is_unused(block)) return block;
        if (!first_in_use) first_in_use = block;
        TAILQ_REMOVE(&shelf->blocks, block, of_size);
        TAILQ_INSERT_TAIL(&shelf->blocks, block, of_size);
    }
    return NULL;
}

/* Gives unused blocks back while the pool holds more than `bytes_to_keep`. Passes over at most
 * `looks` blocks of each size that are in use. */
static void trim(struct pool *pool, uint64_t bytes_to_keep, size_t looks) {
    const struct device *device = pool->device;
    ARRAY(struct shelf *) shelves = {0};
    MAP_FOR_EACH (entry, &pool->free_blocks) ARRAY_PUSH(&shelves, entry->value);
    ARRAY_FOR_EACH (shelf, &shelves) {
        size_t left = looks, size = (*shelf)->bytes;
        while (pool->attributes[hipMemPoolAttrReservedMemCurrent] > bytes_to_keep) {
            struct block *block = oldest_unused(*shelf, &left);
            if (!block) break;
            BACKEND_CALL(device->inner, release, MEMORY_DEVICE, unshelve(*shelf, block), size);
            count_bytes(pool, hipMemPoolAttrReservedMemCurrent, -(int64_t)size);
        }
        drop_if_empty(pool, *shelf);
    }
    ARRAY_FREE(&shelves);
}

static struct block *find_reusable(const struct pool *pool, struct shelf *shelf,
                                   struct stream *stream) {
    struct block *block = map_get(&shelf->newest, stream->object.handle);
    if (!block) block = map_get(&shelf->newest, NULL);
    if (block) return block;
    block = TAILQ_LAST(&shelf->blocks, block_list);
    size_t looks = pool->attributes[hipMemPoolReuseFollowEventDependencies] ? BLOCKS_TO_TRY : 0;
    for (; block && looks > 0; looks--, block = TAILQ_PREV(block, block_list, of_size))
        if (stream_has_followed(stream, block->freed)) return block;
    looks = pool->attributes[hipMemPoolReuseAllowOpportunistic] ? BLOCKS_TO_TRY : 0;
    return oldest_unused(shelf, &looks);
}

static void *reuse(struct pool *pool, size_t size, struct stream *stream) {
    struct shelf *shelf = map_get_integer(&pool->free_blocks, size);
    struct block *block = shelf ? find_reusable(pool, shelf, stream) : NULL;
    if (!block) return NULL;
    void *address = unshelve(shelf, block);
    drop_if_empty(pool, shelf);
    return address;
}

/* Finds a free block, or else counts a new one, which the caller must obtain. */
static hipError_t reserve(struct pool *pool, size_t bytes, struct stream *stream, void **address) {
    hipError_t status = hipSuccess;
    pthread_mutex_lock(&pool->lock);
    if (bytes > pool->max_bytes - pool->attributes[hipMemPoolAttrUsedMemCurrent]) {
        status = hipErrorOutOfMemory;
    } else {
        count_bytes(pool, hipMemPoolAttrUsedMemCurrent, (int64_t)bytes);
        *address = reuse(pool, memory_size_class(bytes), stream);
        if (!*address)
            count_bytes(pool, hipMemPoolAttrReservedMemCurrent, (int64_t)memory_size_class(bytes));
    }
    unlock(pool);
    return status;
}

/* Undoes `reserve`. A block without an address was never obtained. */
static void put_back(struct pool *pool, size_t bytes, void *address, struct marker *freed) {
    size_t size = memory_size_class(bytes);
    pthread_mutex_lock(&pool->lock);
    count_bytes(pool, hipMemPoolAttrUsedMemCurrent, -(int64_t)bytes);
    if (address)
        shelve(pool, size, address, freed);
    else
        count_bytes(pool, hipMemPoolAttrReservedMemCurrent, -(int64_t)size);
    unlock(pool);
}

void pool_take_back(const struct allocation *allocation) {
    put_back(allocation->pool, allocation->bytes, allocation->base, NULL);
    object_release(allocation->pool);
}

/* ---- All pools */

static void destroy_pool(void *object) {
    struct pool *pool = object;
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
    return object_publish(pool, OBJECT_POOL, destroy_pool);
}

/* Trims to their thresholds the pools that have a surplus, or to nothing those with free blocks.
 * Returns whether any memory was given back. */
static bool trim_listed(enum pool_list list, size_t looks) {
    ARRAY(struct pool *) pools = {0};
    pthread_mutex_lock(&lists_lock);
    MAP_FOR_EACH (entry, &pool_lists[list]) ARRAY_PUSH(&pools, object_retain(entry->value));
    pthread_mutex_unlock(&lists_lock);
    bool released = false;
    for (size_t i = 0; i < pools.count; i++) {
        struct pool *pool = pools.items[i];
        const uint64_t *figures = pool->attributes;
        pthread_mutex_lock(&pool->lock);
        uint64_t before = figures[hipMemPoolAttrReservedMemCurrent];
        trim(pool, list == WITH_SURPLUS ? figures[hipMemPoolAttrReleaseThreshold] : 0, looks);
        released |= figures[hipMemPoolAttrReservedMemCurrent] < before;
        unlock(pool);
        object_release(pool);
    }
    ARRAY_FREE(&pools);
    return released;
}

void pools_release_surplus(void) {
    if (some_pool_has_surplus) trim_listed(WITH_SURPLUS, BLOCKS_TO_TRY);
}

bool pools_release_unused(void) { return trim_listed(WITH_FREE_BLOCKS, SIZE_MAX); }

/* Does not wait for the frees that are under way. False if it had been closed before. */
static bool close_pool(struct pool *pool) {
    if (!object_revoke(pool)) return false;
    pthread_mutex_lock(&pool->lock);
    pool->attributes[hipMemPoolAttrReleaseThreshold] = 0;
    trim(pool, 0, SIZE_MAX);
    unlock(pool);
    return true;
}

static void close_if_of(void *object, void *device) {
    if (((struct pool *)object)->device == device) close_pool(object);
}

void pools_reset(struct device *device) {
    device->default_pool = device->current_pool = NULL;
    object_for_each(OBJECT_POOL, close_if_of, device);
    trim_listed(WITH_SURPLUS, SIZE_MAX); /* of those that were closed earlier */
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
    if (!base) status = memory_obtain(pool->device, MEMORY_DEVICE, memory_size_class(bytes), &base);
    struct allocation made = {base,         bytes,        MEMORY_DEVICE, ORIGIN_POOL,
                              pool->device, pool->device, .pool = pool};
    if (!status && !allocation_add(&made)) status = hipErrorHostMemoryAlreadyRegistered;
    if (status) {
        put_back(pool, bytes, base, NULL);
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
    if (!allocation_remove(address, ORIGIN_POOL, &allocation)) {
        status = graph_memory_free(address, stream);
        return status == hipErrorInvalidValue ? memory_free(address, ORIGIN_DEVICE | ORIGIN_MANAGED)
                                              : status;
    }
    /* A marker must not outlive a reset of its device, which only empties that device's pools. */
    if (stream->device != allocation.device) {
        marker_array users = {0};
        markers_add_stream(&users, stream);
        memory_retire(&allocation, users);
        return hipSuccess;
    }
    struct marker *freed = NULL;
    status = stream_mark(stream, false, &freed);
    if (status) status = stream_wait(stream, true);
    put_back(allocation.pool, allocation.bytes, address, freed);
    object_release(allocation.pool);
    if (settings()->check)
        trim_listed(WITH_SURPLUS, SIZE_MAX); /* so that a later use is one after free */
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
    trim(found, bytes_to_keep, SIZE_MAX);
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
