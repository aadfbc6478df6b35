/* Allocating and describing device, pinned and managed memory. */
#ifndef ANYHIP_API_MEMORY_H
#define ANYHIP_API_MEMORY_H

#include "error.h"
#include "memory_pool.h"

#define hipDeviceMallocDefault 0
#define hipDeviceMallocFinegrained 1
#define hipMallocSignalMemory 2
#define hipDeviceMallocUncached 3
#define hipDeviceMallocContiguous 4

#define hipHostMallocDefault 0
#define hipHostMallocPortable 1
#define hipHostMallocMapped 2
#define hipHostMallocWriteCombined 4
#define hipHostMallocUncached 0x10000000
#define hipHostMallocNumaUser 0x20000000
#define hipHostMallocCoherent 0x40000000
#define hipHostMallocNonCoherent 0x80000000
#define hipHostAllocDefault hipHostMallocDefault
#define hipHostAllocPortable hipHostMallocPortable
#define hipHostAllocMapped hipHostMallocMapped
#define hipHostAllocWriteCombined hipHostMallocWriteCombined
#define hipHostAllocUncached hipHostMallocUncached

#define hipHostRegisterDefault 0
#define hipHostRegisterPortable 1
#define hipHostRegisterMapped 2
#define hipHostRegisterIoMemory 4
#define hipHostRegisterReadOnly 8
#define hipExtHostRegisterCoarseGrained 8
#define hipExtHostRegisterUncached 0x80000000

#define hipMemAttachGlobal 1
#define hipMemAttachHost 2
#define hipMemAttachSingle 4

typedef enum hipMemoryType {
    hipMemoryTypeUnregistered = 0,
    hipMemoryTypeHost = 1,
    hipMemoryTypeDevice = 2,
    hipMemoryTypeManaged = 3,
    hipMemoryTypeArray = 10,
    hipMemoryTypeUnified = 11
} hipMemoryType;

typedef struct hipPointerAttribute_t {
    enum hipMemoryType type;
    int device;
    void *devicePointer, *hostPointer;
    int isManaged;
    unsigned allocationFlags;
} hipPointerAttribute_t;

typedef enum hipPointer_attribute {
    HIP_POINTER_ATTRIBUTE_CONTEXT = 1,
    HIP_POINTER_ATTRIBUTE_MEMORY_TYPE,
    HIP_POINTER_ATTRIBUTE_DEVICE_POINTER,
    HIP_POINTER_ATTRIBUTE_HOST_POINTER,
    HIP_POINTER_ATTRIBUTE_P2P_TOKENS,
    HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS,
    HIP_POINTER_ATTRIBUTE_BUFFER_ID,
    HIP_POINTER_ATTRIBUTE_IS_MANAGED,
    HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
    HIP_POINTER_ATTRIBUTE_IS_LEGACY_HIP_IPC_CAPABLE,
    HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR,
    HIP_POINTER_ATTRIBUTE_RANGE_SIZE,
    HIP_POINTER_ATTRIBUTE_MAPPED,
    HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES,
    HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE,
    HIP_POINTER_ATTRIBUTE_ACCESS_FLAGS,
    HIP_POINTER_ATTRIBUTE_MEMPOOL_HANDLE
} hipPointer_attribute;

typedef enum hipMemoryAdvise {
    hipMemAdviseSetReadMostly = 1,
    hipMemAdviseUnsetReadMostly = 2,
    hipMemAdviseSetPreferredLocation = 3,
    hipMemAdviseUnsetPreferredLocation = 4,
    hipMemAdviseSetAccessedBy = 5,
    hipMemAdviseUnsetAccessedBy = 6,
    hipMemAdviseSetCoarseGrain = 100,
    hipMemAdviseUnsetCoarseGrain = 101
} hipMemoryAdvise;

typedef enum hipMemRangeAttribute {
    hipMemRangeAttributeReadMostly = 1,
    hipMemRangeAttributePreferredLocation = 2,
    hipMemRangeAttributeAccessedBy = 3,
    hipMemRangeAttributeLastPrefetchLocation = 4,
    hipMemRangeAttributeCoherencyMode = 100
} hipMemRangeAttribute;

typedef enum hipMemRangeCoherencyMode {
    hipMemRangeCoherencyModeFineGrain,
    hipMemRangeCoherencyModeCoarseGrain,
    hipMemRangeCoherencyModeIndeterminate
} hipMemRangeCoherencyMode;

/* Rows lie `pitch` bytes apart, and a slice has `ysize` of them. */
typedef struct hipPitchedPtr {
    void *ptr;
    size_t pitch, xsize, ysize;
} hipPitchedPtr;

/* `width` and `x` count elements in an array, and bytes elsewhere. */
typedef struct hipExtent {
    size_t width, height, depth;
} hipExtent;

typedef struct hipPos {
    size_t x, y, z;
} hipPos;

static inline hipPitchedPtr make_hipPitchedPtr(void *ptr, size_t pitch, size_t xsize,
                                               size_t ysize) {
    const hipPitchedPtr made = {ptr, pitch, xsize, ysize};
    return made;
}

static inline hipExtent make_hipExtent(size_t width, size_t height, size_t depth) {
    const hipExtent made = {width, height, depth};
    return made;
}

static inline hipPos make_hipPos(size_t x, size_t y, size_t z) {
    const hipPos made = {x, y, z};
    return made;
}

ANYHIP_BEGIN_API

hipError_t hipMalloc(void **address, size_t bytes);
hipError_t hipExtMallocWithFlags(void **address, size_t bytes, unsigned flags);
hipError_t hipMallocPitch(void **address, size_t *pitch, size_t width, size_t height);
hipError_t hipMemAllocPitch(hipDeviceptr_t *address, size_t *pitch, size_t width, size_t height,
                            unsigned element_bytes);
hipError_t hipMalloc3D(hipPitchedPtr *memory, hipExtent extent);
hipError_t hipMallocManaged(void **address, size_t bytes,
                            unsigned flags ANYHIP_DEFAULT(hipMemAttachGlobal));
/* Waits for the device first. */
hipError_t hipFree(void *address);

hipError_t hipHostMalloc(void **address, size_t bytes, unsigned flags);
hipError_t hipHostAlloc(void **address, size_t bytes, unsigned flags);
hipError_t hipMallocHost(void **address, size_t bytes);
hipError_t hipMemAllocHost(void **address, size_t bytes);
hipError_t hipHostFree(void *address);
hipError_t hipFreeHost(void *address);
hipError_t hipHostRegister(void *address, size_t bytes, unsigned flags);
hipError_t hipHostUnregister(void *address);
hipError_t hipHostGetDevicePointer(void **device_address, void *address, unsigned flags);
hipError_t hipHostGetFlags(unsigned *flags, void *address);

hipError_t hipMemGetInfo(size_t *available, size_t *total);
hipError_t hipMemGetAddressRange(hipDeviceptr_t *base, size_t *bytes, hipDeviceptr_t address);
hipError_t hipMemPtrGetInfo(void *address, size_t *bytes);
hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *address);
hipError_t hipPointerGetAttribute(void *value, hipPointer_attribute attribute,
                                  hipDeviceptr_t address);
hipError_t hipPointerSetAttribute(const void *value, hipPointer_attribute attribute,
                                  hipDeviceptr_t address);
hipError_t hipDrvPointerGetAttributes(unsigned count, hipPointer_attribute *attributes,
                                      void **values, hipDeviceptr_t address);

/* Hints about managed memory. `device` may be hipCpuDeviceId. */
hipError_t hipMemAdvise(const void *address, size_t bytes, hipMemoryAdvise advice, int device);
hipError_t hipMemPrefetchAsync(const void *address, size_t bytes, int device,
                               hipStream_t stream ANYHIP_DEFAULT(nullptr));
hipError_t hipMemRangeGetAttribute(void *value, size_t value_bytes, hipMemRangeAttribute attribute,
                                   const void *address, size_t bytes);
hipError_t hipMemRangeGetAttributes(void **values, size_t *value_bytes,
                                    hipMemRangeAttribute *attributes, size_t count,
                                    const void *address, size_t bytes);
hipError_t hipStreamAttachMemAsync(hipStream_t stream, void *address,
                                   size_t bytes ANYHIP_DEFAULT(0),
                                   unsigned flags ANYHIP_DEFAULT(hipMemAttachSingle));

hipError_t hipMemAdvise_v2(const void *address, size_t bytes, hipMemoryAdvise advice,
                           hipMemLocation location);
hipError_t hipMemPrefetchAsync_v2(const void *address, size_t bytes, hipMemLocation location,
                                  unsigned flags, hipStream_t stream ANYHIP_DEFAULT(nullptr));

ANYHIP_END_API

#endif
