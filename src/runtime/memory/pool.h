/* Pools for allocation in stream order. */
#ifndef ANYHIP_RUNTIME_MEMORY_POOL_H
#define ANYHIP_RUNTIME_MEMORY_POOL_H

#include "base/shared_file.h"
#include "runtime/core/stream.h"
#include "runtime/memory/allocation.h"

/* Each list holds references, so a destroyed pool stays until it has given all its memory back. */
enum pool_list { WITH_FREE_BLOCKS, WITH_SURPLUS, POOL_LISTS };

struct pool {
    struct object object;             /* each allocation holds a reference */
    struct device *device, *provider; /* as in an allocation */
    enum memory_kind kind;            /* MEMORY_DEVICE or MEMORY_MANAGED */
    size_t max_bytes;
    /* All zero unless other processes may know the pool. An imported one has only the token. */
    struct shared_file_place shared;
    bool imported;

    pthread_mutex_t lock;   /* for all below */
    struct map free_blocks; /* from a size to its shelf */
    uint64_t attributes[hipMemPoolAttrUsedMemHigh + 1];
    bool listed[POOL_LISTS];
    size_t places[POOL_LISTS]; /* its index in each list that has it; under the lists' lock */
    hipMemAccessFlags access[MAX_DEVICES];
};

/* Takes back an allocation that is out of the index and that no work uses. */
void pool_take_back(const struct allocation *allocation);

/* Called after the host has waited: gives back what pools hold beyond their release thresholds. */
void pools_release_surplus(void);
/* Gives back all that no work uses any more, and returns whether there was any. */
bool pools_release_unused(void);

/* Destroys the pools of a device that is idle and has no allocations. */
void pools_reset(struct device *device);

/* A `max_bytes` of 0 is no limit. This and the two `_of` functions give null without memory. */
hipMemPool_t pool_create(struct device *device, enum memory_kind kind, size_t max_bytes);
/* Does not wait for the frees that are under way. False if it had been closed before. */
bool pool_close(struct pool *pool);
/* Takes a reference. */
hipError_t pool_acquire(hipMemPool_t handle, struct pool **pool);
hipMemPool_t pool_default_of(struct device *device, enum memory_kind kind);
hipMemPool_t pool_current_of(struct device *device, enum memory_kind kind);

static inline struct pool_choice *pool_choice_of(struct device *device, enum memory_kind kind) {
    return kind == MEMORY_MANAGED ? &device->managed_pools : &device->pools;
}

/* Releases the pool's lock, and updates the lists of pools that have memory to give back. */
void pool_unlock(struct pool *pool);
/* Finds a free block, or else counts a new one, which the caller must obtain. */
hipError_t pool_reserve(struct pool *pool, size_t bytes, struct stream *stream, void **address);
/* Undoes pool_reserve, and takes the marker over. A block without an address was never obtained. */
void pool_put_back(struct pool *pool, size_t bytes, void *address, struct marker *freed);
/* Gives unused blocks back while the pool holds more than that. */
void pool_trim(struct pool *pool, size_t bytes_to_keep);

#endif
