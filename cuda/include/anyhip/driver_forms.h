/* The driver calls whose parameters differ from HIP's. Most differ in that a CUdeviceptr is an
 * integer. */
#pragma once

#define __ANYHIP_FORM(name, parameters, call)                                                      \
    static inline CUresult name parameters { return __anyhip_driver_result(call); }
#define __ANYHIP_AT(address) ((void *)(uintptr_t)(address))

typedef unsigned long long CUmemGenericAllocationHandle;
#define __ANYHIP_MEMORY(handle) ((hipMemGenericAllocationHandle_t)(uintptr_t)(handle))

__ANYHIP_FORM(cuDriverGetVersion, (int *version), __anyhip_cuda_version(version))
__ANYHIP_FORM(cuDeviceGetAttribute, (int *value, CUdevice_attribute attribute, CUdevice device),
              __anyhip_cuda_attribute(value, attribute, device))
static inline CUresult cuDeviceComputeCapability(int *major, int *minor, CUdevice device) {
    const CUresult status =
        cuDeviceGetAttribute(major, hipDeviceAttributeComputeCapabilityMajor, device);
    return status ? status
                  : cuDeviceGetAttribute(minor, hipDeviceAttributeComputeCapabilityMinor, device);
}
/* `anyhip profile` records the whole run. */
__ANYHIP_FORM(cuProfilerStart, (void), hipSuccess)
__ANYHIP_FORM(cuProfilerStop, (void), hipSuccess)

__ANYHIP_FORM(cuMemAlloc, (CUdeviceptr * address, size_t bytes),
              bytes ? hipMalloc((void **)address, bytes) : hipErrorInvalidValue)
__ANYHIP_FORM(cuMemAllocManaged, (CUdeviceptr * address, size_t bytes, unsigned flags),
              hipMallocManaged((void **)address, bytes, flags))
__ANYHIP_FORM(cuMemAllocPitch,
              (CUdeviceptr * address, size_t *pitch, size_t width, size_t height, unsigned element),
              hipMemAllocPitch((void **)address, pitch, width, height, element))
__ANYHIP_FORM(cuMemAllocAsync, (CUdeviceptr * address, size_t bytes, CUstream stream),
              hipMallocAsync((void **)address, bytes, stream))
__ANYHIP_FORM(cuMemAllocFromPoolAsync,
              (CUdeviceptr * address, size_t bytes, CUmemoryPool pool, CUstream stream),
              hipMallocFromPoolAsync((void **)address, bytes, pool, stream))
__ANYHIP_FORM(cuMemFree, (CUdeviceptr address), hipFree(__ANYHIP_AT(address)))
__ANYHIP_FORM(cuMemFreeAsync, (CUdeviceptr address, CUstream stream),
              hipFreeAsync(__ANYHIP_AT(address), stream))
__ANYHIP_FORM(cuMemGetAddressRange, (CUdeviceptr * base, size_t *bytes, CUdeviceptr address),
              hipMemGetAddressRange((void **)base, bytes, __ANYHIP_AT(address)))
__ANYHIP_FORM(cuMemHostGetDevicePointer, (CUdeviceptr * address, void *host, unsigned flags),
              hipHostGetDevicePointer((void **)address, host, flags))
__ANYHIP_FORM(cuMemAdvise,
              (CUdeviceptr address, size_t bytes, CUmem_advise advice, CUdevice device),
              hipMemAdvise(__ANYHIP_AT(address), bytes, advice, device))
__ANYHIP_FORM(cuMemPrefetchAsync,
              (CUdeviceptr address, size_t bytes, CUdevice device, CUstream stream),
              hipMemPrefetchAsync(__ANYHIP_AT(address), bytes, device, stream))
__ANYHIP_FORM(cuPointerGetAttribute, (void *value, CUpointer_attribute which, CUdeviceptr address),
              hipPointerGetAttribute(value, which, __ANYHIP_AT(address)))
__ANYHIP_FORM(cuPointerSetAttribute,
              (const void *value, CUpointer_attribute which, CUdeviceptr address),
              hipPointerSetAttribute(value, which, __ANYHIP_AT(address)))
__ANYHIP_FORM(cuPointerGetAttributes,
              (unsigned count, CUpointer_attribute *which, void **values, CUdeviceptr address),
              hipDrvPointerGetAttributes(count, which, values, __ANYHIP_AT(address)))
__ANYHIP_FORM(cuIpcGetMemHandle, (CUipcMemHandle * handle, CUdeviceptr address),
              hipIpcGetMemHandle(handle, __ANYHIP_AT(address)))
__ANYHIP_FORM(cuIpcOpenMemHandle, (CUdeviceptr * address, CUipcMemHandle handle, unsigned flags),
              hipIpcOpenMemHandle((void **)address, handle, flags))
__ANYHIP_FORM(cuIpcCloseMemHandle, (CUdeviceptr address),
              hipIpcCloseMemHandle(__ANYHIP_AT(address)))

__ANYHIP_FORM(cuMemAddressReserve,
              (CUdeviceptr * address, size_t bytes, size_t alignment, CUdeviceptr wanted,
               unsigned long long flags),
              hipMemAddressReserve((void **)address, bytes, alignment, __ANYHIP_AT(wanted), flags))
__ANYHIP_FORM(cuMemAddressFree, (CUdeviceptr address, size_t bytes),
              hipMemAddressFree(__ANYHIP_AT(address), bytes))
__ANYHIP_FORM(cuMemCreate,
              (CUmemGenericAllocationHandle * memory, size_t bytes,
               const CUmemAllocationProp *properties, unsigned long long flags),
              hipMemCreate((hipMemGenericAllocationHandle_t *)memory, bytes, properties, flags))
__ANYHIP_FORM(cuMemRelease, (CUmemGenericAllocationHandle memory),
              hipMemRelease(__ANYHIP_MEMORY(memory)))
__ANYHIP_FORM(cuMemMap,
              (CUdeviceptr address, size_t bytes, size_t offset,
               CUmemGenericAllocationHandle memory, unsigned long long flags),
              hipMemMap(__ANYHIP_AT(address), bytes, offset, __ANYHIP_MEMORY(memory), flags))
__ANYHIP_FORM(cuMemUnmap, (CUdeviceptr address, size_t bytes),
              hipMemUnmap(__ANYHIP_AT(address), bytes))
__ANYHIP_FORM(cuMemSetAccess,
              (CUdeviceptr address, size_t bytes, const CUmemAccessDesc *access, size_t count),
              hipMemSetAccess(__ANYHIP_AT(address), bytes, access, count))
__ANYHIP_FORM(cuMemGetAccess,
              (unsigned long long *flags, const CUmemLocation *location, CUdeviceptr address),
              hipMemGetAccess(flags, location, __ANYHIP_AT(address)))
__ANYHIP_FORM(cuMemGetAllocationPropertiesFromHandle,
              (CUmemAllocationProp * properties, CUmemGenericAllocationHandle memory),
              hipMemGetAllocationPropertiesFromHandle(properties, __ANYHIP_MEMORY(memory)))
__ANYHIP_FORM(cuMemRetainAllocationHandle, (CUmemGenericAllocationHandle * memory, void *address),
              hipMemRetainAllocationHandle((hipMemGenericAllocationHandle_t *)memory, address))
__ANYHIP_FORM(cuMemExportToShareableHandle,
              (void *shared, CUmemGenericAllocationHandle memory, CUmemAllocationHandleType type,
               unsigned long long flags),
              hipMemExportToShareableHandle(shared, __ANYHIP_MEMORY(memory), type, flags))
__ANYHIP_FORM(cuMemImportFromShareableHandle,
              (CUmemGenericAllocationHandle * memory, void *shared, CUmemAllocationHandleType type),
              hipMemImportFromShareableHandle((hipMemGenericAllocationHandle_t *)memory, shared,
                                              type))
__ANYHIP_FORM(cuMemPoolExportPointer, (CUmemPoolPtrExportData * shared, CUdeviceptr address),
              hipMemPoolExportPointer(shared, __ANYHIP_AT(address)))
__ANYHIP_FORM(cuMemPoolImportPointer,
              (CUdeviceptr * address, CUmemoryPool pool, CUmemPoolPtrExportData *shared),
              hipMemPoolImportPointer((void **)address, pool, shared))
__ANYHIP_FORM(cuMemRangeGetAttribute,
              (void *value, size_t value_bytes, CUmem_range_attribute which, CUdeviceptr address,
               size_t bytes),
              hipMemRangeGetAttribute(value, value_bytes, which, __ANYHIP_AT(address), bytes))
__ANYHIP_FORM(cuMemRangeGetAttributes,
              (void **values, size_t *value_bytes, CUmem_range_attribute *which, size_t count,
               CUdeviceptr address, size_t bytes),
              hipMemRangeGetAttributes(values, value_bytes, which, count, __ANYHIP_AT(address),
                                       bytes))

typedef void (*CUstreamCallback)(CUstream stream, CUresult status, void *argument);
__ANYHIP_FORM(cuStreamAddCallback,
              (CUstream stream, CUstreamCallback function, void *argument, unsigned flags),
              hipStreamAddCallback(stream, (hipStreamCallback_t)(void (*)(void))function, argument,
                                   flags))
__ANYHIP_FORM(cuStreamAttachMemAsync,
              (CUstream stream, CUdeviceptr address, size_t bytes, unsigned flags),
              hipStreamAttachMemAsync(stream, __ANYHIP_AT(address), bytes, flags))

#define __ANYHIP_STREAM_VALUES(bits)                                                               \
    __ANYHIP_FORM(                                                                                 \
        cuStreamWaitValue##bits,                                                                   \
        (CUstream stream, CUdeviceptr address, cuuint##bits##_t value, unsigned flags),            \
        hipStreamWaitValue##bits(stream, __ANYHIP_AT(address), value, flags, UINT##bits##_MAX))    \
    __ANYHIP_FORM(cuStreamWriteValue##bits,                                                        \
                  (CUstream stream, CUdeviceptr address, cuuint##bits##_t value, unsigned flags),  \
                  hipStreamWriteValue##bits(stream, __ANYHIP_AT(address), value, flags))
__ANYHIP_STREAM_VALUES(32)
__ANYHIP_STREAM_VALUES(64)

/* A kernel may always use all shared memory, and the carve-out is a hint. */
static inline CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute,
                                          int value) {
    int most = 0;
    const hipError_t status = hipFuncGetAttribute(&most, attribute, function);
    if (status != hipSuccess) return __anyhip_driver_result(status);
    if (attribute == CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT)
        most = 100;
    else if (attribute != CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES || value < 0)
        return CUDA_ERROR_INVALID_VALUE;
    return value >= -1 && value <= most ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}
static inline CUresult cuFuncSetCacheConfig(CUfunction function, CUfunc_cache config) {
    return (unsigned)config > CU_FUNC_CACHE_PREFER_EQUAL
               ? CUDA_ERROR_INVALID_VALUE
               : cuFuncSetAttribute(function, CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
                                    -1);
}

typedef size_t (*CUoccupancyB2DSize)(int block_size);
/* With `shared_bytes_for`, the block shrinks until the shared memory for its size fits. */
static inline CUresult cuOccupancyMaxPotentialBlockSize(int *grid_size, int *block_size,
                                                        CUfunction function,
                                                        CUoccupancyB2DSize shared_bytes_for,
                                                        size_t shared_bytes, int limit) {
    hipError_t status = hipModuleOccupancyMaxPotentialBlockSize(
        grid_size, block_size, function, shared_bytes_for ? 0 : shared_bytes, limit);
    if (status != hipSuccess || !shared_bytes_for) return __anyhip_driver_result(status);
    int size = *block_size, most = 0;
    status = hipFuncGetAttribute(&most, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, function);
    while (size > 32 && shared_bytes_for(size) > (size_t)most) size = (size - 1) / 32 * 32;
    if (status == hipSuccess)
        status = hipModuleOccupancyMaxPotentialBlockSize(grid_size, block_size, function,
                                                         shared_bytes_for(size), size);
    return __anyhip_driver_result(status);
}
static inline CUresult
cuOccupancyMaxPotentialBlockSizeWithFlags(int *grid_size, int *block_size, CUfunction function,
                                          CUoccupancyB2DSize shared_bytes_for, size_t shared_bytes,
                                          int limit, unsigned flags) {
    if (flags > CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE) return CUDA_ERROR_INVALID_VALUE;
    return cuOccupancyMaxPotentialBlockSize(grid_size, block_size, function, shared_bytes_for,
                                            shared_bytes, limit);
}

/* The layout is that of HIP_RESOURCE_DESC, with integers for device addresses. */
typedef struct CUDA_RESOURCE_DESC_st {
    CUresourcetype resType;
    union {
        struct {
            CUarray hArray;
        } array;
        struct {
            CUmipmappedArray hMipmappedArray;
        } mipmap;
        struct {
            CUdeviceptr devPtr;
            CUarray_format format;
            unsigned numChannels;
            size_t sizeInBytes;
        } linear;
        struct {
            CUdeviceptr devPtr;
            CUarray_format format;
            unsigned numChannels;
            size_t width, height, pitchInBytes;
        } pitch2D;
        struct {
            int reserved[32];
        } reserved;
    } res;
    unsigned flags;
} CUDA_RESOURCE_DESC;
__ANYHIP_FORM(cuTexObjectCreate,
              (CUtexObject * object, const CUDA_RESOURCE_DESC *resource,
               const CUDA_TEXTURE_DESC *sampling, const CUDA_RESOURCE_VIEW_DESC *view),
              hipTexObjectCreate(object, (const HIP_RESOURCE_DESC *)resource, sampling, view))
__ANYHIP_FORM(cuTexObjectGetResourceDesc, (CUDA_RESOURCE_DESC * resource, CUtexObject object),
              hipTexObjectGetResourceDesc((HIP_RESOURCE_DESC *)resource, object))
static inline CUresult cuSurfObjectCreate(CUsurfObject *object,
                                          const CUDA_RESOURCE_DESC *resource) {
    hipResourceDesc own;
    if (!resource || resource->resType != CU_RESOURCE_TYPE_ARRAY) return CUDA_ERROR_INVALID_VALUE;
    __builtin_memset(&own, 0, sizeof own);
    own.resType = hipResourceTypeArray;
    own.res.array.array = resource->res.array.hArray;
    return __anyhip_driver_result(hipCreateSurfaceObject(object, &own));
}
__ANYHIP_FORM(cuSurfObjectDestroy, (CUsurfObject object), hipDestroySurfaceObject(object))
