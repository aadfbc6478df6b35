/* Allocating device, managed and pinned memory, and registering the program's own. */
#include "runtime/allocator.h"

#include "base/memory.h"
#include "contract/settings.h"
#include "runtime/api.h"
#include "runtime/deadlock.h"
#include "runtime/graph/capture.h"
#include "runtime/graph/memory.h"
#include "runtime/pool.h"
#include "runtime/stream_set.h"

#include <sys/mman.h>
#include <unistd.h>

/* No address space is larger, and a back end can round a smaller size up without overflow. */
#define MAX_ALLOCATION_BYTES ((size_t)1 << 56)

/* Sizes between two powers of two. More waste less memory, and fewer are reused more often. */
enum { SIZES_PER_DOUBLING = 8 };

size_t memory_size_class(size_t bytes) {
    if (settings()->check) return bytes; /* the checker must know the exact end */
    size_t step = ((size_t)1 << (63 - __builtin_clzl(bytes))) / SIZES_PER_DOUBLING;
    return align_up(bytes, step > BACKEND_MEMORY_ALIGNMENT ? step : BACKEND_MEMORY_ALIGNMENT);
}

void memory_after_wait(void) {
    retirees_release_some();
    pools_release_surplus();
}

bool memory_release_unused(void) {
    bool retirees = retirees_release_unused(); /* first, as some go to pools */
    bool graphs = graph_memory_release_unused();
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
    if (!allocation_add(&made)) {
        /* The program has freed memory at this address without unregistering it. */
        give_back(&made);
        return hipErrorHostMemoryAlreadyRegistered;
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
    if (!status) status = capture_check_mode();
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
        stream_array busy = streams_busy(other);
        ARRAY_FOR_EACH (stream, &busy) {
            struct marker *borrowing = allocation->lent ? stream_borrowing(*stream) : NULL;
            if (borrowing) ARRAY_PUSH(&retiree->users, borrowing);
            if (reaches) markers_add_stream(&retiree->bystanders, *stream);
        }
        streams_release(&busy);
    }
}

static void give_back_copy(void *allocation) {
    give_back(allocation);
    free(allocation);
}

void memory_retire(const struct allocation *allocation, marker_array users) {
    struct allocation *copy = xcalloc(1, sizeof *copy);
    *copy = *allocation;
    struct retiree retiree = {give_back_copy, copy, allocation->provider, allocation->bytes,
                              .users = users};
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
        memory_retire(&allocation, (marker_array){0});
    return status;
}

hipError_t memory_free(void *address, unsigned origins) {
    hipError_t status = address ? capture_check_mode() : hipSuccess;
    if (status) return status;
    status = memory_release(address, origins);
    if (status == hipErrorInvalidValue && origins & ORIGIN_DEVICE)
        status = graph_memory_free(address, NULL);
    if (status == hipErrorInvalidValue)
        devices_notify((struct notice){NOTICE_REFUSED_FREE, .address = address});
    return status;
}

void memory_reset(struct device *device) {
    allocation_array owned = allocations_remove_all(device, ~(unsigned)ORIGIN_VARIABLE);
    ARRAY_FOR_EACH (allocation, &owned) give_back(allocation);
    ARRAY_FREE(&owned);
}

/* ---- Device and managed memory */

hipError_t hipMalloc(void **address, size_t bytes) {
    return api_result(memory_allocate(address, bytes, ORIGIN_DEVICE, 0));
}

hipError_t hipExtMallocWithFlags(void **address, size_t bytes, unsigned flags) {
    bool is_signal = flags == hipMallocSignalMemory; /* the host reads and writes those */
    if (flags > hipDeviceMallocContiguous || (is_signal && bytes != sizeof(uint64_t)))
        return api_result(hipErrorInvalidValue);
    return api_result(
        memory_allocate(address, bytes, is_signal ? ORIGIN_HOST : ORIGIN_DEVICE, flags));
}

static hipError_t allocate_pitched(void **address, size_t *pitch, hipExtent extent) {
    if (!address || !pitch || extent.width > MAX_ALLOCATION_BYTES) return hipErrorInvalidValue;
    size_t row = align_up(extent.width, BACKEND_MEMORY_ALIGNMENT), bytes = 0;
    if (__builtin_mul_overflow(row, extent.height, &bytes) ||
        __builtin_mul_overflow(bytes, extent.depth, &bytes))
        bytes = SIZE_MAX;
    hipError_t status = memory_allocate(address, bytes, ORIGIN_DEVICE, 0);
    if (!status) *pitch = bytes ? row : 0;
    return status;
}

hipError_t hipMallocPitch(void **address, size_t *pitch, size_t width, size_t height) {
    return api_result(allocate_pitched(address, pitch, make_hipExtent(width, height, 1)));
}

hipError_t hipMemAllocPitch(hipDeviceptr_t *address, size_t *pitch, size_t width, size_t height,
                            unsigned element_bytes) {
    if (!width || !height || (element_bytes != 4 && element_bytes != 8 && element_bytes != 16))
        return api_result(hipErrorInvalidValue);
    return api_result(allocate_pitched(address, pitch, make_hipExtent(width, height, 1)));
}

hipError_t hipMalloc3D(hipPitchedPtr *memory, hipExtent extent) {
    if (!memory) return api_result(hipErrorInvalidValue);
    *memory = make_hipPitchedPtr(NULL, 0, extent.width, extent.height);
    return api_result(allocate_pitched(&memory->ptr, &memory->pitch, extent));
}

hipError_t hipMallocManaged(void **address, size_t bytes, unsigned flags) {
    if (bytes == 0 || (flags != hipMemAttachGlobal && flags != hipMemAttachHost))
        return api_result(hipErrorInvalidValue);
    return api_result(memory_allocate(address, bytes, ORIGIN_MANAGED, flags));
}

hipError_t hipFree(void *address) {
    return api_result(
        memory_free(address, ORIGIN_DEVICE | ORIGIN_MANAGED | ORIGIN_HOST | ORIGIN_POOL));
}

hipError_t hipMemGetInfo(size_t *available, size_t *total) {
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    if (!status) retirees_release_some();
    if (!status && available) status = BACKEND_CALL(device->inner, available_memory, available);
    if (!status && total) *total = device->properties.totalGlobalMem;
    return api_result(status);
}

/* ---- Pinned memory, all of which is portable, mapped and coherent whatever the flags say */

static hipError_t allocate_pinned(void **address, size_t bytes, unsigned flags) {
    const unsigned coherence = hipHostMallocCoherent | hipHostMallocNonCoherent;
    const unsigned known = hipHostMallocPortable | hipHostMallocMapped |
                           hipHostMallocWriteCombined | hipHostMallocUncached |
                           hipHostMallocNumaUser | coherence;
    if (flags & ~known || (flags & coherence) == coherence) return hipErrorInvalidValue;
    return memory_allocate(address, bytes, ORIGIN_HOST, flags);
}

hipError_t hipHostMalloc(void **address, size_t bytes, unsigned flags) {
    return api_result(allocate_pinned(address, bytes, flags));
}

hipError_t hipHostAlloc(void **address, size_t bytes, unsigned flags) {
    return api_result(allocate_pinned(address, bytes, flags));
}

hipError_t hipMallocHost(void **address, size_t bytes) {
    return api_result(allocate_pinned(address, bytes, 0));
}

hipError_t hipMemAllocHost(void **address, size_t bytes) {
    return api_result(allocate_pinned(address, bytes, 0));
}

hipError_t hipHostFree(void *address) {
    return api_result(memory_free(address, ORIGIN_HOST | ORIGIN_MANAGED));
}

hipError_t hipFreeHost(void *address) {
    return api_result(memory_free(address, ORIGIN_HOST | ORIGIN_MANAGED));
}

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

static hipError_t register_memory(void *address, size_t bytes, unsigned flags) {
    const unsigned known = hipHostRegisterPortable | hipHostRegisterMapped |
                           hipHostRegisterIoMemory | hipHostRegisterReadOnly;
    if (!address || !bytes || flags & ~known || !memory_is_mapped(address, bytes))
        return hipErrorInvalidValue;
    struct allocation made = {address, bytes, MEMORY_PINNED, ORIGIN_REGISTERED, .flags = flags};
    hipError_t status = device_current(&made.device);
    if (status) return status;
    struct device *provider = made.provider = device_for_shared_memory(made.device);
    if (!allocation_add(&made)) return hipErrorHostMemoryAlreadyRegistered;
    if (!provider->inner->ops->pinning) return hipSuccess;
    provider->active = true;
    void *device_base = NULL;
    status = BACKEND_CALL(provider->inner, pinning->pin, address, bytes, &device_base);
    if (!status) return allocation_edit(address, set_device_base, device_base);
    allocation_remove(address, ORIGIN_REGISTERED, &made);
    return status;
}

hipError_t hipHostRegister(void *address, size_t bytes, unsigned flags) {
    return api_result(register_memory(address, bytes, flags));
}

hipError_t hipHostUnregister(void *address) {
    if (!address) return api_result(hipErrorInvalidValue);
    return api_result(status_replace(memory_free(address, ORIGIN_REGISTERED), hipErrorInvalidValue,
                                     hipErrorHostMemoryNotRegistered));
}
