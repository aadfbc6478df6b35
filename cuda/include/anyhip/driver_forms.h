/* The driver calls whose parameters differ from HIP's. Most differ in that a CUdeviceptr is an
 * integer. */
#pragma once

#include <anyhip/code_text.h>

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

__ANYHIP_FORM(cuModuleGetGlobal,
              (CUdeviceptr * address, size_t *bytes, CUmodule module, const char *name),
              hipModuleGetGlobal((void **)address, bytes, module, name))

static inline CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned count,
                                          CUjit_option *options, void **values) {
    size_t bytes = 0;
    void *code = image ? __anyhip_code_from_text((const char *)image, &bytes) : NULL;
    const hipError_t status =
        hipModuleLoadDataEx(module, code ? code : image, count, options, values);
    free(code);
    return __anyhip_driver_result(status);
}
static inline CUresult cuModuleLoadData(CUmodule *module, const void *image) {
    return cuModuleLoadDataEx(module, image, 0, NULL, NULL);
}
static inline CUresult cuModuleLoadFatBinary(CUmodule *module, const void *image) {
    return cuModuleLoadData(module, image);
}
static inline CUresult cuModuleLoad(CUmodule *module, const char *path) {
    char *text = path ? __anyhip_read_code_text(path) : NULL;
    const CUresult status =
        text ? cuModuleLoadData(module, text) : __anyhip_driver_result(hipModuleLoad(module, path));
    free(text);
    return status;
}

/* hipRTC links relocatable code. The options tune NVIDIA's assembler. */
static inline CUresult __anyhip_link_result(hiprtcResult result) {
    if (result == HIPRTC_SUCCESS) return CUDA_SUCCESS;
    if (result == HIPRTC_ERROR_OUT_OF_MEMORY) return CUDA_ERROR_OUT_OF_MEMORY;
    return result == HIPRTC_ERROR_INVALID_INPUT ? CUDA_ERROR_INVALID_VALUE
                                                : CUDA_ERROR_INVALID_IMAGE;
}
static inline CUresult cuLinkCreate(unsigned count, CUjit_option *options, void **values,
                                    CUlinkState *link) {
    (void)count, (void)options, (void)values;
    return __anyhip_link_result(hiprtcLinkCreate(0, NULL, NULL, link));
}
static inline CUresult cuLinkAddData(CUlinkState link, CUjitInputType type, void *data,
                                     size_t bytes, const char *name, unsigned count,
                                     CUjit_option *options, void **values) {
    (void)count, (void)options, (void)values;
    const bool is_text = data && type == CU_JIT_INPUT_PTX;
    void *code = is_text ? __anyhip_code_from_text((const char *)data, &bytes) : NULL;
    const hiprtcResult result = hiprtcLinkAddData(link, hipJitInputLLVMBitcode, code ? code : data,
                                                  bytes, name, 0, NULL, NULL);
    free(code);
    return __anyhip_link_result(result);
}
static inline CUresult cuLinkAddFile(CUlinkState link, CUjitInputType type, const char *path,
                                     unsigned count, CUjit_option *options, void **values) {
    char *text = path ? __anyhip_read_code_text(path) : NULL;
    const CUresult status =
        text ? cuLinkAddData(link, type, text, strlen(text), path, count, options, values)
             : __anyhip_link_result(
                   hiprtcLinkAddFile(link, hipJitInputLLVMBitcode, path, 0, NULL, NULL));
    free(text);
    return status;
}
static inline CUresult cuLinkComplete(CUlinkState link, void **image, size_t *bytes) {
    return __anyhip_link_result(hiprtcLinkComplete(link, image, bytes));
}
static inline CUresult cuLinkDestroy(CUlinkState link) {
    return __anyhip_link_result(hiprtcLinkDestroy(link));
}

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

__ANYHIP_FORM(cuGraphInstantiate, (CUgraphExec * exec, CUgraph graph, unsigned long long flags),
              hipGraphInstantiateWithFlags(exec, graph, flags))
