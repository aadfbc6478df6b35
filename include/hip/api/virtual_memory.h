/* Mapping memory by hand. Addresses and sizes are multiples of the least granularity. */
#ifndef ANYHIP_API_VIRTUAL_MEMORY_H
#define ANYHIP_API_VIRTUAL_MEMORY_H

#include "memory_pool.h"

typedef struct ihipMemGenericAllocationHandle *hipMemGenericAllocationHandle_t;
typedef struct hipArrayMapInfo hipArrayMapInfo;

typedef struct hipMemFabricHandle_st {
    unsigned char data[64];
} hipMemFabricHandle_t;

typedef struct hipMemAllocationProp {
    hipMemAllocationType type;
    __extension__ union {
        hipMemAllocationHandleType requestedHandleType, requestedHandleTypes;
    };
    hipMemLocation location;
    void *win32HandleMetaData;
    struct {
        unsigned char compressionType, gpuDirectRDMACapable;
        unsigned short usage;
    } allocFlags;
} hipMemAllocationProp;

typedef enum hipMemAllocationGranularity_flags {
    hipMemAllocationGranularityMinimum,
    hipMemAllocationGranularityRecommended
} hipMemAllocationGranularity_flags;

typedef enum hipMemRangeHandleType {
    hipMemRangeHandleTypeDmaBufFd = 1,
    hipMemRangeHandleTypeMax = INT32_MAX
} hipMemRangeHandleType;

typedef enum hipMemRangeFlags {
    hipMemRangeFlagDmaBufMappingTypePcie = 1,
    hipMemRangeFlagsMax = INT32_MAX
} hipMemRangeFlags;

ANYHIP_BEGIN_API

hipError_t hipMemAddressReserve(void **address, size_t bytes, size_t alignment, void *wanted,
                                unsigned long long flags);
hipError_t hipMemAddressFree(void *address, size_t bytes);

hipError_t hipMemGetAllocationGranularity(size_t *granularity,
                                          const hipMemAllocationProp *properties,
                                          hipMemAllocationGranularity_flags option);
hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *memory, size_t bytes,
                        const hipMemAllocationProp *properties, unsigned long long flags);
hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t *memory, void *address);
hipError_t hipMemRelease(hipMemGenericAllocationHandle_t memory);
hipError_t hipMemGetAllocationPropertiesFromHandle(hipMemAllocationProp *properties,
                                                   hipMemGenericAllocationHandle_t memory);

hipError_t hipMemMap(void *address, size_t bytes, size_t offset,
                     hipMemGenericAllocationHandle_t memory, unsigned long long flags);
hipError_t hipMemUnmap(void *address, size_t bytes);
hipError_t hipMemGetAccess(unsigned long long *flags, const hipMemLocation *location,
                           void *address);
hipError_t hipMemSetAccess(void *address, size_t bytes, const hipMemAccessDesc *access,
                           size_t count);

/* An export writes a descriptor to the int at `shared`. An import takes one cast to a pointer. */
hipError_t hipMemExportToShareableHandle(void *shared, hipMemGenericAllocationHandle_t memory,
                                         hipMemAllocationHandleType type, unsigned long long flags);
hipError_t hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t *memory, void *shared,
                                           hipMemAllocationHandleType type);

/* These return hipErrorNotSupported. */
hipError_t hipMemMapArrayAsync(hipArrayMapInfo *mappings, unsigned count, hipStream_t stream);
hipError_t hipMemGetHandleForAddressRange(void *shared, hipDeviceptr_t address, size_t bytes,
                                          hipMemRangeHandleType type, unsigned long long flags);

ANYHIP_END_API

#endif
