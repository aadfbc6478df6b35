/* The public calls that map memory by hand. */
#include "runtime/api/result.h"
#include "runtime/core/status.h"
#include "runtime/memory/address_space.h"

/* ROCm's, and a huge page. */
enum { RECOMMENDED_GRAIN_BYTES = 2 << 20 };

hipError_t hipMemAddressReserve(void **address, size_t bytes, size_t alignment, void *wanted,
                                unsigned long long flags) {
    return api_result(!address || flags ? hipErrorInvalidValue
                                        : addresses_reserve(bytes, alignment, wanted, address));
}

hipError_t hipMemAddressFree(void *address, size_t bytes) {
    return api_result(addresses_free(address, bytes));
}

hipError_t hipMemGetAllocationGranularity(size_t *granularity,
                                          const hipMemAllocationProp *properties,
                                          hipMemAllocationGranularity_flags option) {
    if (!granularity || option > hipMemAllocationGranularityRecommended)
        return api_result(hipErrorInvalidValue);
    struct device *provider = NULL;
    hipError_t status = physical_check(properties, &provider);
    if (!status)
        *granularity = option == hipMemAllocationGranularityMinimum
                           ? mapping_grain()
                           : align_up(RECOMMENDED_GRAIN_BYTES, mapping_grain());
    return api_result(status_replace(status, hipErrorInvalidDevice, hipErrorInvalidValue));
}

hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *memory, size_t bytes,
                        const hipMemAllocationProp *properties, unsigned long long flags) {
    return api_result(!memory || flags ? hipErrorInvalidValue
                                       : physical_create(bytes, properties, memory));
}

hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t *memory, void *address) {
    SCOPED struct physical_memory *found = NULL;
    hipError_t status = memory ? addresses_get_memory(address, &found) : hipErrorInvalidValue;
    if (!status && !physical_add_use(found, PHYSICAL_HELD)) status = hipErrorInvalidValue;
    if (!status) *memory = found->object.handle;
    return api_result(status);
}

hipError_t hipMemRelease(hipMemGenericAllocationHandle_t memory) {
    SCOPED struct physical_memory *found = NULL;
    hipError_t status = physical_acquire(memory, &found);
    if (!status && !physical_end_use(found, PHYSICAL_HELD)) status = hipErrorInvalidValue;
    return api_result(status);
}

hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp *properties,
                                                   hipMemGenericAllocationHandle_t memory) {
    SCOPED struct physical_memory *found = NULL;
    hipError_t status = properties ? physical_acquire(memory, &found) : hipErrorInvalidValue;
    if (!status) *properties = found->properties;
    return api_result(status);
}

hipError_t hipMemMap(void *address, size_t bytes, size_t offset,
                     hipMemGenericAllocationHandle_t memory, unsigned long long flags) {
    SCOPED struct physical_memory *found = NULL;
    hipError_t status = offset || flags ? hipErrorInvalidValue : physical_acquire(memory, &found);
    return api_result(status ? status : addresses_map(address, bytes, found));
}

hipError_t hipMemUnmap(void *address, size_t bytes) {
    return api_result(addresses_unmap(address, bytes));
}

hipError_t hipMemGetAccess(unsigned long long *flags, const hipMemLocation *location,
                           void *address) {
    hipMemAccessFlags access = hipMemAccessFlagsProtNone;
    hipError_t status = flags && location ? addresses_get_access(address, *location, &access)
                                          : hipErrorInvalidValue;
    if (!status) *flags = access;
    return api_result(status);
}

hipError_t hipMemSetAccess(void *address, size_t bytes, const hipMemAccessDesc *access,
                           size_t count) {
    return api_result(access && count ? addresses_set_access(address, bytes, access, count)
                                      : hipErrorInvalidValue);
}

hipError_t hipMemExportToShareableHandle(void *shared, hipMemGenericAllocationHandle_t memory,
                                         hipMemAllocationHandleType type,
                                         unsigned long long flags) {
    if (!shared || flags || type != hipMemHandleTypePosixFileDescriptor)
        return api_result(hipErrorInvalidValue);
    SCOPED struct physical_memory *found = NULL;
    hipError_t status = physical_acquire(memory, &found);
    if (!status && !found->description.exportable) status = hipErrorInvalidValue;
    if (!status)
        status = BACKEND_CALL(found->device->inner, mapping->export_file, found->inner, shared);
    return api_result(status);
}

hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t *memory, void *shared,
                                           hipMemAllocationHandleType type) {
    bool is_valid = memory && shared && type == hipMemHandleTypePosixFileDescriptor;
    return api_result(is_valid ? physical_import((int)(intptr_t)shared, memory)
                               : hipErrorInvalidValue);
}
