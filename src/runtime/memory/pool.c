#include "runtime/memory/pool.h"

#include "base/map.h"
#include "base/memory.h"
#include "runtime/core/retirement.h"
#include "runtime/memory/shelf.h"

#include <unistd.h>

static ARRAY(struct pool *) pool_lists[POOL_LISTS]; /* each has room for all pools */
static atomic_size_t pool_count;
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
    if (listed) {
        pool->places[list] = pool_lists[list].count;
        ARRAY_PUSH_RESERVED(&pool_lists[list], object_retain(pool));
    } else {
        struct pool *last = ARRAY_POP(&pool_lists[list]);
        last->places[list] = pool->places[list];
        pool_lists[list].items[pool->places[list]] = last;
        object_release(pool);
    }
    some_pool_has_surplus = pool_lists[WITH_SURPLUS].count > 0;
    pthread_mutex_unlock(&lists_lock);
}

void pool_unlock(struct pool *pool) {
    bool has_surplus =
        has_free_blocks(pool) && pool->attributes[hipMemPoolAttrReservedMemCurrent] >
                                     pool->attributes[hipMemPoolAttrReleaseThreshold];
    set_listed(pool, WITH_FREE_BLOCKS, has_free_blocks(pool));
    set_listed(pool, WITH_SURPLUS, has_surplus);
    pthread_mutex_unlock(&pool->lock);
}

struct trimming {
    struct pool *pool;
    uint64_t bytes_to_keep;
    size_t looks;
};

static bool trim_shelf(void *shelf, void *argument) {
    const struct trimming *trimming = argument;
    struct pool *pool = trimming->pool;
    size_t left = trimming->looks, size = ((struct shelf *)shelf)->bytes;
    while (pool->attributes[hipMemPoolAttrReservedMemCurrent] > trimming->bytes_to_keep) {
        struct free_block *block = shelf_oldest_unused(shelf, &left);
        if (!block) break;
        BACKEND_CALL(pool->provider->inner, release, pool->kind, shelf_take(shelf, block), size);
        count_bytes(pool, hipMemPoolAttrReservedMemCurrent, -(int64_t)size);
    }
    return shelf_free_if_empty(shelf);
}

/* Gives unused blocks back while the pool holds more than `bytes_to_keep`. Passes over at most
 * `looks` blocks of each size that are in use. */
static void trim(struct pool *pool, uint64_t bytes_to_keep, size_t looks) {
    map_remove_if(&pool->free_blocks, trim_shelf, &(struct trimming){pool, bytes_to_keep, looks});
}

hipError_t pool_reserve(struct pool *pool, size_t bytes, struct stream *stream, void **address) {
    hipError_t status = hipSuccess;
    pthread_mutex_lock(&pool->lock);
    if (bytes > pool->max_bytes - pool->attributes[hipMemPoolAttrUsedMemCurrent]) {
        status = hipErrorOutOfMemory;
    } else {
        count_bytes(pool, hipMemPoolAttrUsedMemCurrent, (int64_t)bytes);
        struct reuse_policy policy = {pool->attributes[hipMemPoolReuseFollowEventDependencies],
                                      pool->attributes[hipMemPoolReuseAllowOpportunistic]};
        *address = shelves_reuse(&pool->free_blocks, memory_size_class(bytes), stream, policy);
        if (!*address)
            count_bytes(pool, hipMemPoolAttrReservedMemCurrent, (int64_t)memory_size_class(bytes));
    }
    pool_unlock(pool);
    return status;
}

static void release_block(void *argument) {
    const struct allocation *block = argument;
    BACKEND_CALL(block->provider->inner, release, block->kind, block->base, block->bytes);
}

void pool_put_back(struct pool *pool, size_t bytes, void *address, struct marker *freed) {
    size_t size = memory_size_class(bytes);
    pthread_mutex_lock(&pool->lock);
    count_bytes(pool, hipMemPoolAttrUsedMemCurrent, -(int64_t)bytes);
    bool shelved = address && !device_can(pool->device).follows_lifetimes &&
                   shelves_put(&pool->free_blocks, size, address, freed);
    if (!shelved) count_bytes(pool, hipMemPoolAttrReservedMemCurrent, -(int64_t)size);
    pool_unlock(pool);
    if (shelved || !address) return;
    /* Without the memory to shelve the block, it goes back to the device. */
    struct allocation block = {address, size, pool->kind, .provider = pool->provider};
    struct retiree retiree = {release_block, &block, sizeof block, pool->provider, .bytes = size};
    retiree_add_user(&retiree, freed);
    retire(retiree);
}

void pool_take_back(const struct allocation *allocation) {
    pool_put_back(allocation->pool, allocation->bytes, allocation->base, NULL);
    object_release(allocation->pool);
}

/* ---- All pools */

static void destroy_pool(void *object) {
    struct pool *pool = object;
    map_free(&pool->free_blocks);
    if (pool->shared.descriptor) close(pool->shared.descriptor);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
    pool_count--;
}

static bool make_room_in_lists(void) {
    pthread_mutex_lock(&lists_lock);
    bool made = ARRAY_TRY_RESERVE(&pool_lists[WITH_FREE_BLOCKS], pool_count + 1) &&
                ARRAY_TRY_RESERVE(&pool_lists[WITH_SURPLUS], pool_count + 1);
    pool_count += made;
    pthread_mutex_unlock(&lists_lock);
    return made;
}

hipMemPool_t pool_create(struct device *device, enum memory_kind kind, size_t max_bytes) {
    struct pool *pool = calloc(1, sizeof *pool);
    if (!pool || !make_room_in_lists()) {
        free(pool);
        return NULL;
    }
    pool->device = device;
    pool->provider = kind == MEMORY_DEVICE ? device : device_for_shared_memory(device);
    pool->kind = kind;
    size_t total = device->properties.totalGlobalMem;
    pool->max_bytes = max_bytes && max_bytes < total ? max_bytes : total;
    pool->attributes[hipMemPoolReuseFollowEventDependencies] = 1;
    pool->attributes[hipMemPoolReuseAllowOpportunistic] = 1;
    pool->attributes[hipMemPoolReuseAllowInternalDependencies] = 1;
    pool->access[device->ordinal] = hipMemAccessFlagsProtReadWrite;
    pthread_mutex_init(&pool->lock, NULL);
    return object_publish(pool, OBJECT_POOL, destroy_pool);
}

/* Goes from the last pool to the first, because unlisting one moves only the last. Returns a
 * reference, or null at the end. */
static struct pool *next_listed(enum pool_list list, size_t *left) {
    pthread_mutex_lock(&lists_lock);
    if (*left > pool_lists[list].count) *left = pool_lists[list].count;
    struct pool *pool = *left ? object_retain(pool_lists[list].items[--*left]) : NULL;
    pthread_mutex_unlock(&lists_lock);
    return pool;
}

/* Trims to their thresholds the pools that have a surplus, or to nothing those with free blocks.
 * Returns whether any memory was given back. */
static bool trim_listed(enum pool_list list, size_t looks) {
    bool released = false;
    size_t left = SIZE_MAX;
    for (struct pool *pool = next_listed(list, &left); pool; pool = next_listed(list, &left)) {
        const uint64_t *figures = pool->attributes;
        pthread_mutex_lock(&pool->lock);
        uint64_t before = figures[hipMemPoolAttrReservedMemCurrent];
        trim(pool, list == WITH_SURPLUS ? figures[hipMemPoolAttrReleaseThreshold] : 0, looks);
        released |= figures[hipMemPoolAttrReservedMemCurrent] < before;
        pool_unlock(pool);
        object_release(pool);
    }
    return released;
}

void pools_release_surplus(void) {
    if (some_pool_has_surplus) trim_listed(WITH_SURPLUS, BLOCKS_TO_TRY);
}

bool pools_release_unused(void) { return trim_listed(WITH_FREE_BLOCKS, SIZE_MAX); }

bool pool_close(struct pool *pool) {
    if (!object_revoke(pool)) return false;
    struct pool_choice *choice = pool_choice_of(pool->device, pool->kind);
    atomic_compare_exchange_strong(&choice->current, &(hipMemPool_t){pool->object.handle}, NULL);
    atomic_compare_exchange_strong(&choice->by_default, &(hipMemPool_t){pool->object.handle}, NULL);
    pthread_mutex_lock(&pool->lock);
    pool->attributes[hipMemPoolAttrReleaseThreshold] = 0;
    trim(pool, 0, SIZE_MAX);
    pool_unlock(pool);
    return true;
}

static void close_if_of(void *object, void *device) {
    struct pool *pool = object;
    if (pool->device == device || pool->provider == device) pool_close(pool);
}

void pools_reset(struct device *device) {
    object_for_each(OBJECT_POOL, close_if_of, device);
    trim_listed(WITH_SURPLUS, SIZE_MAX); /* of those that were closed earlier */
}

hipMemPool_t pool_default_of(struct device *device, enum memory_kind kind) {
    struct pool_choice *choice = pool_choice_of(device, kind);
    if (choice->by_default) return choice->by_default;
    pthread_mutex_lock(&device->lock);
    if (!choice->by_default) choice->by_default = pool_create(device, kind, 0);
    pthread_mutex_unlock(&device->lock);
    return choice->by_default;
}

hipMemPool_t pool_current_of(struct device *device, enum memory_kind kind) {
    hipMemPool_t chosen = pool_choice_of(device, kind)->current;
    return chosen ? chosen : pool_default_of(device, kind);
}

hipError_t pool_acquire(hipMemPool_t handle, struct pool **pool) {
    hipError_t status = runtime_start();
    if (status) return status;
    *pool = object_acquire(OBJECT_POOL, handle);
    return *pool ? hipSuccess : hipErrorInvalidValue;
}

void pool_trim(struct pool *pool, size_t bytes_to_keep) {
    pthread_mutex_lock(&pool->lock);
    trim(pool, bytes_to_keep, SIZE_MAX);
    pool_unlock(pool);
}
