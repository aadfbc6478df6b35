/* The public calls that say what an address is. */
#include "runtime/api/result.h"
#include "runtime/core/status.h"
#include "runtime/core/target.h"
#include "runtime/memory/address_space.h"
#include "runtime/memory/interprocess.h"
#include "runtime/memory/pool.h"

static hipError_t find(const void *address, struct allocation *allocation) {
    hipError_t status = runtime_start();
    if (status) return status;
    return allocation_find(address, allocation) ? hipSuccess : hipErrorInvalidValue;
}

static hipPointerAttribute_t describe(const struct allocation *allocation, const void *address) {
    static const hipMemoryType types[] = {[MEMORY_DEVICE] = hipMemoryTypeDevice,
                                          [MEMORY_PINNED] = hipMemoryTypeHost,
                                          [MEMORY_MANAGED] = hipMemoryTypeManaged};
    char *device_base = allocation->device_base ? allocation->device_base : allocation->base;
    return (hipPointerAttribute_t){
        .type = types[allocation->kind],
        .device = allocation->device ? allocation->device->ordinal : 0,
        .devicePointer = device_base + ((const char *)address - allocation->base),
        .hostPointer = allocation->kind == MEMORY_DEVICE ? NULL : (void *)address,
        .isManaged = allocation->kind == MEMORY_MANAGED,
        .allocationFlags = allocation->flags,
    };
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *address) {
    hipError_t status = attributes ? runtime_start() : hipErrorInvalidValue;
    if (status) return api_result(status);
    struct allocation allocation;
    *attributes =
        allocation_find(address, &allocation)
            ? describe(&allocation, address)
            : (hipPointerAttribute_t){hipMemoryTypeUnregistered, .device = hipInvalidDeviceId};
    return api_result(hipSuccess);
}

static hipMemAllocationHandleType handle_types(const struct allocation *allocation) {
    SCOPED struct physical_memory *mapped = NULL;
    if (!addresses_get_memory(allocation->base, &mapped))
        return mapped->properties.requestedHandleTypes;
    return allocation->pool && allocation->pool->shared.token ? hipMemHandleTypePosixFileDescriptor
                                                              : hipMemHandleTypeNone;
}

/* The numbers have 32 bits, as in ROCm, where programs pass an unsigned int for each. */
static hipError_t get_attribute(void *value, hipPointer_attribute attribute, const void *address) {
    if (value && attribute == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE &&
        object_peek(OBJECT_ARRAY, address)) {
        *(uint32_t *)value = hipMemoryTypeArray;
        return hipSuccess;
    }
    struct allocation allocation;
    hipError_t status = value ? find(address, &allocation) : hipErrorInvalidValue;
    if (status) return status;
    hipPointerAttribute_t about = describe(&allocation, address);
    uint32_t *number = value;
    void **pointer = (void **)value;
    switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: *number = about.type; break;
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER: *pointer = about.devicePointer; break;
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER: *pointer = about.hostPointer; break;
    case HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS: *(bool *)value = allocation.synchronous; break;
    case HIP_POINTER_ATTRIBUTE_BUFFER_ID: *number = (uint32_t)allocation.id; break;
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED: *number = (uint32_t)about.isManaged; break;
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: *number = (uint32_t)about.device; break;
    case HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR: *pointer = allocation.base; break;
    case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
        *number = allocation.bytes < UINT32_MAX ? (uint32_t)allocation.bytes : UINT32_MAX;
        break;
    case HIP_POINTER_ATTRIBUTE_MAPPED: *number = 1; break;
    case HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS:
        *number = allocation.piece ? allocation.access : hipMemAccessFlagsProtReadWrite;
        break;
    case HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE:
        *number = memory_is_exportable(&allocation);
        break;
    case HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: *number = handle_types(&allocation); break;
    case HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
        *pointer = allocation.pool ? allocation.pool->object.handle : NULL;
        break;
    case HIP_POINTER_ATTRIBUTE_CONTEXT:
    case HIP_POINTER_ATTRIBUTE_P2P_TOKENS:
    case HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: return hipErrorNotSupported;
    default: return hipErrorInvalidValue;
    }
    return hipSuccess;
}

hipError_t hipPointerGetAttribute(void *value, hipPointer_attribute attribute,
                                  hipDeviceptr_t address) {
    hipError_t status = get_attribute(value, attribute, address);
    /* Only the call for several attributes takes a null host pointer for an answer. */
    bool is_absent = !status && attribute == HIP_POINTER_ATTRIBUTE_HOST_POINTER && !*(void **)value;
    return api_result(is_absent ? hipErrorInvalidValue : status);
}

hipError_t hipDrvPointerGetAttributes(unsigned count, hipPointer_attribute *attributes,
                                      void **values, hipDeviceptr_t address) {
    hipError_t status = count && attributes && values ? hipSuccess : hipErrorInvalidValue;
    for (unsigned i = 0; i < count && !status; i++)
        status = get_attribute(values[i], attributes[i], address);
    return api_result(status);
}

static hipError_t set_synchronous(struct allocation *allocation, void *value) {
    allocation->synchronous = *(const unsigned char *)value != 0;
    return hipSuccess;
}

hipError_t hipPointerSetAttribute(const void *value, hipPointer_attribute attribute,
                                  hipDeviceptr_t address) {
    if (!value || !address || attribute != HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS ||
        *(const unsigned char *)value > 1)
        return api_result(hipErrorInvalidValue);
    hipError_t status = runtime_start();
    if (!status) status = allocation_edit(address, set_synchronous, (void *)value);
    return api_result(status_replace(status, hipErrorInvalidValue, hipErrorInvalidDevicePointer));
}

hipError_t hipMemGetAddressRange(hipDeviceptr_t *base, size_t *bytes, hipDeviceptr_t address) {
    struct allocation allocation;
    hipError_t status =
        status_replace(find(address, &allocation), hipErrorInvalidValue, hipErrorNotFound);
    if (!status && base) *base = allocation.base;
    if (!status && bytes) *bytes = allocation.bytes;
    return api_result(status);
}

hipError_t hipMemPtrGetInfo(void *address, size_t *bytes) {
    struct allocation allocation = {0};
    hipError_t status = bytes ? hipSuccess : hipErrorInvalidValue;
    if (!status && address) status = find(address, &allocation);
    if (!status) *bytes = allocation.bytes;
    return api_result(status);
}

static hipError_t find_on_host(const void *address, const void *answer,
                               struct allocation *allocation) {
    hipError_t status = answer ? find(address, allocation) : hipErrorInvalidValue;
    return status || allocation->kind != MEMORY_DEVICE ? status : hipErrorInvalidValue;
}

hipError_t hipHostGetDevicePointer(void **device_address, void *address, unsigned flags) {
    struct allocation allocation;
    hipError_t status =
        flags ? hipErrorInvalidValue : find_on_host(address, (void *)device_address, &allocation);
    if (!status) *device_address = describe(&allocation, address).devicePointer;
    return api_result(status);
}

hipError_t hipHostGetFlags(unsigned *flags, void *address) {
    struct allocation allocation;
    hipError_t status = find_on_host(address, flags, &allocation);
    if (!status && allocation.origin == ORIGIN_REGISTERED && target_is_strict())
        status = hipErrorInvalidValue;
    if (!status) *flags = allocation.flags;
    return api_result(status);
}
