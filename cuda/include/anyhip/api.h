/* What the runtime API and the driver API share: HIP's API, and CUDA's view of a device. */
#pragma once

#include <anyhip/version.h>

#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define HIP_API_PER_THREAD_DEFAULT_STREAM
#endif

#include <anyhip/hip_begin.h>
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/types.h>

/* No macros, so that a variable may be called cudaError or cudaDataType. */
typedef hipError_t cudaError_t;
typedef hipDataType cudaDataType_t;

/* Every device has the default compute capability, or a later one that the source is built for. */
#if defined(__ANYHIP_CUDA__) && __ANYHIP_CUDA__ / 10 > ANYHIP_CUDA_CAPABILITY
#define __ANYHIP_CAPABILITY (__ANYHIP_CUDA__ / 10)
#else
#define __ANYHIP_CAPABILITY ANYHIP_CUDA_CAPABILITY
#endif

/* X(attribute, field, value): what is the same for all of NVIDIA's GPUs, and so for programs. */
#define __ANYHIP_CUDA_PROPERTIES(X)                                                                \
    X(ComputeCapabilityMajor, major, __ANYHIP_CAPABILITY / 10)                                     \
    X(ComputeCapabilityMinor, minor, __ANYHIP_CAPABILITY % 10)                                     \
    X(MaxSharedMemoryPerBlock, sharedMemPerBlock, 48 << 10)                                        \
    X(TotalConstantMemory, totalConstMem, 64 << 10)                                                \
    X(MaxBlockDimZ, maxThreadsDim[2], 64)                                                          \
    X(MaxGridDimY, maxGridSize[1], 65535)                                                          \
    X(MaxGridDimZ, maxGridSize[2], 65535)

static inline void __anyhip_cuda_properties(hipDeviceProp_t *properties) {
#define __ANYHIP_SET(attribute, field, fixed) properties->field = fixed;
    __ANYHIP_CUDA_PROPERTIES(__ANYHIP_SET)
#undef __ANYHIP_SET
}

static inline hipError_t __anyhip_cuda_attribute(int *value, hipDeviceAttribute_t which,
                                                 int device) {
    const hipError_t status = hipDeviceGetAttribute(value, which, device);
#define __ANYHIP_SET(attribute, field, fixed)                                                      \
    if (status == hipSuccess && which == hipDeviceAttribute##attribute) *value = fixed;
    __ANYHIP_CUDA_PROPERTIES(__ANYHIP_SET)
#undef __ANYHIP_SET
    return status;
}

static inline hipError_t __anyhip_cuda_version(int *version) {
    const hipError_t status = hipRuntimeGetVersion(version);
    if (status == hipSuccess) *version = ANYHIP_CUDA_VERSION;
    return status;
}
