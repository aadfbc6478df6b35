#include "runtime/memory/stream_order.h"

#include "contract/settings.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/submit.h"
#include "runtime/core/wait.h"
#include "runtime/memory/allocator.h"
#include "runtime/memory/interprocess.h"
#include "runtime/memory/pool.h"

static hipError_t end_in_order(struct stream *stream, const struct allocation *allocation) {
    hipError_t status = stream_note_lifetime(
        stream, allocation->device, (struct lifetime_command){LIFETIME_ENDS, allocation->base});
    pool_put_back(allocation->pool, allocation->bytes, NULL, NULL);
    object_release(allocation->pool);
    return status;
}

/* Gives a block that is out of the index back to its pool, after the stream's work so far. */
static hipError_t put_back_in_order(struct stream *stream, const struct allocation *allocation) {
    if (device_can(allocation->device).follows_lifetimes &&
        devices_share_platform(stream->device, allocation->device))
        return end_in_order(stream, allocation);
    /* A marker must not outlive a reset of its device, which only empties that device's pools. */
    if (stream->device != allocation->device) {
        memory_retire(allocation, stream);
        return hipSuccess;
    }
    struct marker *freed = NULL;
    hipError_t status = stream_mark(stream, false, &freed);
    if (status) status = stream_wait(stream, true);
    if (status == hipErrorIllegalState) return status; /* work may use the block for ever */
    pool_put_back(allocation->pool, allocation->bytes, allocation->base, freed);
    object_release(allocation->pool);
    return status;
}

static hipError_t perform_allocation(struct stream *stream, const struct work *work) {
    struct pool *pool = work->allocation.pool;
    size_t bytes = work->allocation.bytes;
    void *base = NULL;
    hipError_t status = pool_reserve(pool, bytes, stream, &base);
    if (status) return status;
    if (!base) status = memory_obtain(pool->provider, pool->kind, memory_size_class(bytes), &base);
    if (status) {
        pool_put_back(pool, bytes, NULL, NULL);
        return status;
    }
    struct allocation made = {base,
                              bytes,
                              pool->kind,
                              ORIGIN_POOL,
                              pool->device,
                              pool->provider,
                              .pool = object_retain(pool)};
    status = stream_note_lifetime(stream, pool->device,
                                  (struct lifetime_command){LIFETIME_BEGINS, base});
    if (!status) status = allocation_add(&made);
    if (status)
        put_back_in_order(stream, &made); /* earlier work may still use a reused block */
    else
        *work->allocation.address = base;
    return status;
}

static hipError_t perform_free(struct stream *stream, const struct work *work) {
    void *address = work->freed;
    struct allocation allocation;
    if (import_is_from_pool(address)) return import_close(address);
    if (allocation_remove(address, ORIGIN_POOL, &allocation))
        return put_back_in_order(stream, &allocation);
    hipError_t status = memory_free_from_graph(address, stream);
    return status == hipErrorInvalidValue ? memory_free(address, ORIGIN_DEVICE | ORIGIN_MANAGED)
                                          : status;
}

hipError_t memory_allocate_in_order(void **address, size_t bytes, hipMemPool_t pool_handle,
                                    hipStream_t stream_handle) {
    if (!address) return hipErrorInvalidValue;
    *address = NULL;
    SCOPED struct stream *stream = NULL;
    SCOPED struct pool *pool = NULL;
    hipError_t status = stream_acquire_or_invalid(stream_handle, &stream);
    if (status) return status;
    if (!pool_handle) pool_handle = pool_current_of(stream->device, MEMORY_DEVICE);
    status = pool_handle ? pool_acquire(pool_handle, &pool) : hipErrorOutOfMemory;
    if (!status && pool->imported) status = hipErrorInvalidValue;
    /* A graph has only device memory. */
    if (!status && pool->kind != MEMORY_DEVICE && stream->capture) status = hipErrorNotSupported;
    if (status || bytes == 0) return status;
    return stream_submit(stream, &(struct work){WORK_ALLOCATE, .perform = perform_allocation,
                                                .allocation = {pool, bytes, address}});
}

hipError_t memory_free_in_order(void *address, hipStream_t handle) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire_or_invalid(handle, &stream);
    if (status || !address) return status;
    return stream_submit(stream,
                         &(struct work){WORK_FREE, .perform = perform_free, .freed = address});
}
