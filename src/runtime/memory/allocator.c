/* Allocating device, managed and pinned memory, and registering the program's own. */
#include "runtime/memory/allocator.h"

#include "base/memory.h"
#include "hal/mapping.h"
#include "runtime/core/capture_hooks.h"
#include "runtime/core/deadlock.h"
#include "runtime/core/stream_set.h"
#include "runtime/core/wait.h"
#include "runtime/memory/pool.h"

#include <sys/mman.h>
#include <unistd.h>

static _Atomic(const struct graph_memory_hooks *) graph_hooks;

void memory_set_graph_hooks(const struct graph_memory_hooks *hooks) { graph_hooks = hooks; }

hipError_t memory_free_from_graph(void *address, struct stream *stream) {
    return graph_hooks ? graph_hooks->free(address, stream) : hipErrorInvalidValue;
}

void memory_after_wait(void) {
    retirees_release_some();
    pools_release_surplus();
}

bool memory_release_unused(void) {
    bool retirees = retirees_release_unused(); /* first, as some go to pools */
    bool graphs = graph_hooks && graph_hooks->release_unused();
    return pools_release_unused() || retirees || graphs;
}

hipError_t memory_obtain(struct device *provider, enum memory_kind kind, size_t bytes,
                         void **address) {
    if (bytes > MAX_ALLOCATION_BYTES) return hipErrorOutOfMemory;
    provider->active = true;
    hipError_t status = BACKEND_CALL(provider->inner, allocate, kind, bytes, address);
    if (status == hipErrorOutOfMemory && memory_release_unused())
        status = BACKEND_CALL(provider->inner, allocate, kind, bytes, address);
    return status;
}

static void give_back(const struct allocation *allocation) {
    const struct device *provider = allocation->provider;
    if (allocation->origin == ORIGIN_POOL)
        pool_take_back(allocation);
    else if (allocation->origin == ORIGIN_IMPORTED)
        BACKEND_CALL(provider->inner, mapping->detach, allocation->base, allocation->bytes);
    else if (allocation->origin != ORIGIN_REGISTERED)
        BACKEND_CALL(provider->inner, release, allocation->kind, allocation->base,
                     allocation->bytes);
    else if (provider->inner->ops->pinning)
        BACKEND_CALL(provider->inner, pinning->unpin, allocation->base);
}

hipError_t memory_allocate_on(struct device *device, void **address, size_t bytes,
                              enum allocation_origin origin, unsigned flags) {
    struct allocation made = {.bytes = bytes,
                              .kind = MEMORY_DEVICE,
                              .origin = origin,
                              .device = device,
                              .provider = device,
                              .flags = flags};
    if (origin & (ORIGIN_HOST | ORIGIN_MANAGED)) {
        made.kind = origin == ORIGIN_HOST ? MEMORY_PINNED : MEMORY_MANAGED;
        made.provider = device_for_shared_memory(made.device);
    }
    void *base = NULL;
    hipError_t status = memory_obtain(made.provider, made.kind, bytes, &base);
    if (status) return status;
    made.base = base;
    /* The program may have freed memory at this address without unregistering it. */
    status = allocation_add(&made);
    if (status) {
        give_back(&made);
        return status;
    }
    *address = base;
    return hipSuccess;
}

hipError_t memory_allocate(void **address, size_t bytes, enum allocation_origin origin,
                           unsigned flags) {
    if (!address) return hipErrorInvalidValue;
    *address = NULL;
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    if (!status) status = capture_check(CONFLICT_UNSAFE_CALL, NULL);
    return status || bytes == 0 ? status
                                : memory_allocate_on(device, address, bytes, origin, flags);
}

void memory_note_guests(struct retiree *retiree, const struct allocation *allocation) {
    const struct device *owner = allocation->device;
    for (int i = 0; i < device_count(); i++) {
        struct device *other = device_at(i);
        if (other == owner) continue;
        bool reaches = allocation->kind != MEMORY_DEVICE || owner->guests & device_bit(other);
        if (!reaches && !allocation->lent) continue;
        FOR_EACH_STREAM (walk, other, BUSY_STREAMS) {
            if (allocation->lent) retiree_add_user(retiree, stream_borrowing(walk.stream));
            if (reaches) retiree_add_bystander(retiree, walk.stream);
        }
    }
}

static void give_back_retiree(void *allocation) { give_back(allocation); }

void memory_retire(const struct allocation *allocation, struct stream *user) {
    struct retiree retiree = {give_back_retiree, (void *)allocation, sizeof *allocation,
                              allocation->provider, .bytes = allocation->bytes};
    if (user) retiree_add_stream(&retiree, user);
    memory_note_guests(&retiree, allocation);
    retire(retiree);
}

/* The program may free registered memory straight afterwards, so unpinning cannot be put off, and
 * must wait for every GPU that the pinning serves. */
static bool release_awaits(const struct allocation *allocation, const struct device *device) {
    return device == allocation->device || (allocation->origin == ORIGIN_REGISTERED &&
                                            devices_share_platform(device, allocation->provider) &&
                                            !device_can(device).reaches_pageable);
}

hipError_t memory_check_release(const void *address) {
    struct allocation allocation;
    hipError_t status = hipSuccess;
    if (!hold_current() || !allocation_find(address, &allocation)) return hipSuccess;
    for (int i = 0; i < device_count() && !status; i++)
        if (release_awaits(&allocation, device_at(i))) status = device_check_wait(device_at(i));
    return status;
}

hipError_t memory_release(void *address, unsigned origins) {
    hipError_t status = runtime_start();
    if (!status && address) status = memory_check_release(address);
    if (status || !address) return status;
    struct allocation allocation;
    if (!allocation_remove(address, origins, &allocation)) return hipErrorInvalidValue;
    for (int i = 0; i < device_count(); i++) {
        if (!release_awaits(&allocation, device_at(i))) continue;
        hipError_t own = device_wait(device_at(i), true);
        if (device_at(i) == allocation.device) status = own;
    }
    if (allocation.origin == ORIGIN_REGISTERED)
        give_back(&allocation);
    else
        memory_retire(&allocation, NULL);
    return status;
}

hipError_t memory_free(void *address, unsigned origins) {
    hipError_t status = capture_check(CONFLICT_UNSAFE_CALL, NULL);
    if (status) return status;
    status = memory_release(address, origins);
    if (status == hipErrorInvalidValue && origins & ORIGIN_DEVICE)
        status = memory_free_from_graph(address, NULL);
    if (status == hipErrorInvalidValue)
        devices_notify((struct notice){NOTICE_REFUSED_FREE, .address = address});
    return status;
}

void memory_reset(struct device *device) {
    allocations_remove_all(device, ~(unsigned)(ORIGIN_VARIABLE | ORIGIN_MAPPED), give_back);
}

/* ---- Registered memory */

bool memory_is_mapped(const void *address, size_t bytes) {
    size_t into_page = (uintptr_t)address % (size_t)getpagesize();
    /* This form of msync does nothing but check the range. */
    return bytes <= MAX_ALLOCATION_BYTES &&
           msync((char *)address - into_page, into_page + bytes, MS_ASYNC) == 0;
}

static hipError_t set_device_base(struct allocation *allocation, void *device_base) {
    allocation->device_base = device_base;
    return hipSuccess;
}

hipError_t memory_register(void *address, size_t bytes, unsigned flags) {
    const unsigned known = hipHostRegisterPortable | hipHostRegisterMapped |
                           hipHostRegisterIoMemory | hipHostRegisterReadOnly |
                           hipExtHostRegisterUncached;
    if (!address || !bytes || flags & ~known || !memory_is_mapped(address, bytes))
        return hipErrorInvalidValue;
    struct allocation made = {address, bytes, MEMORY_PINNED, ORIGIN_REGISTERED, .flags = flags};
    hipError_t status = device_current(&made.device);
    if (!status) status = capture_check(CONFLICT_UNSAFE_CALL, NULL);
    if (status) return status;
    struct device *provider = made.provider = device_for_shared_memory(made.device);
    status = allocation_add(&made);
    if (status || !provider->inner->ops->pinning) return status;
    provider->active = true;
    void *device_base = NULL;
    status = BACKEND_CALL(provider->inner, pinning->pin, address, bytes, &device_base);
    if (!status) return allocation_edit(address, set_device_base, device_base);
    allocation_remove(address, ORIGIN_REGISTERED, &made);
    return status;
}
