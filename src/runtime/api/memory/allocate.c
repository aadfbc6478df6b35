/* The public calls that allocate, register and free memory. */
#include "base/memory.h"
#include "contract/settings.h"
#include "runtime/api/result.h"
#include "runtime/core/status.h"
#include "runtime/memory/allocator.h"
#include "runtime/memory/interprocess.h"
#include "runtime/module/preload.h"

hipError_t hipMalloc(void **address, size_t bytes) {
    const hipError_t status = memory_allocate(address, bytes, ORIGIN_DEVICE, 0);
    if (!status) preload_kernels();
    return api_result(status);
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
    if (import_is_from_pool(address)) return api_result(import_close(address));
    return api_result(
        memory_free(address, ORIGIN_DEVICE | ORIGIN_MANAGED | ORIGIN_HOST | ORIGIN_POOL));
}

hipError_t hipMemGetInfo(size_t *available, size_t *total) {
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    if (!status) retirees_release_some();
    if (!status && available) status = BACKEND_CALL(device->inner, available_memory, available);
    size_t hidden = (size_t)settings()->hidden_mebibytes << 20;
    if (!status && available) *available = *available > hidden ? *available - hidden : 0;
    if (!status && total) *total = device->properties.totalGlobalMem;
    return api_result(status);
}

/* All pinned memory is portable, mapped and coherent, whatever the flags say. */
static hipError_t allocate_pinned(void **address, size_t bytes, unsigned flags) {
    const unsigned coherence = hipHostMallocCoherent | hipHostMallocNonCoherent;
    const unsigned known = hipHostMallocPortable | hipHostMallocMapped |
                           hipHostMallocWriteCombined | hipHostMallocUncached |
                           hipHostMallocNumaUser | coherence;
    const unsigned caching = flags & (coherence | hipHostMallocUncached);
    if (flags & ~known || caching & (caching - 1)) return hipErrorInvalidValue;
    return memory_allocate(address, bytes, ORIGIN_HOST, flags);
}

hipError_t hipHostMalloc(void **address, size_t bytes, unsigned flags) {
    return api_result(allocate_pinned(address, bytes, flags));
}

hipError_t hipHostAlloc(void **address, size_t bytes, unsigned flags) {
    if (flags & (hipHostMallocCoherent | hipHostMallocNonCoherent | hipHostMallocNumaUser))
        return api_result(hipErrorInvalidValue);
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

hipError_t hipHostRegister(void *address, size_t bytes, unsigned flags) {
    return api_result(memory_register(address, bytes, flags));
}

hipError_t hipHostUnregister(void *address) {
    if (!address) return api_result(hipErrorInvalidValue);
    return api_result(status_replace(memory_free(address, ORIGIN_REGISTERED), hipErrorInvalidValue,
                                     hipErrorHostMemoryNotRegistered));
}
