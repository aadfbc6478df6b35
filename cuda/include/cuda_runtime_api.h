/* CUDA's runtime API, for any C or C++ compiler. Link with -lcudart. */
#pragma once

#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__

#include <anyhip/api.h>

#include <anyhip/names/runtime.h>

#include <anyhip/runtime_errors.h>
#include <anyhip/runtime_overloads.h>

#define CUDART_VERSION ANYHIP_CUDA_VERSION
#define __CUDART_API_VERSION CUDART_VERSION
#define CUDARTAPI
#define CUDART_CB

typedef enum libraryPropertyType_t {
    MAJOR_VERSION,
    MINOR_VERSION,
    PATCH_LEVEL
} libraryPropertyType;

/* Gives a program without kernels CUDA's rules too. Weak, for those that only use the types. */
#if !defined(__HIPCC__) && !defined(__CUDACC_RTC__)
#ifdef __cplusplus
extern "C"
#endif
    __attribute__((weak)) void anyhip_note_cuda(void);
__attribute__((constructor)) static void __anyhip_announce_cuda(void) {
    if (anyhip_note_cuda) anyhip_note_cuda();
}
#endif

enum cudaSharedCarveout {
    cudaSharedmemCarveoutDefault = -1,
    cudaSharedmemCarveoutMaxL1 = 0,
    cudaSharedmemCarveoutMaxShared = 100
};

static inline cudaError_t cudaRuntimeGetVersion(int *version) {
    return __anyhip_cuda_version(version);
}
static inline cudaError_t cudaDriverGetVersion(int *version) {
    return __anyhip_cuda_version(version);
}

static inline cudaError_t cudaGetDeviceProperties(cudaDeviceProp *properties, int device) {
    const cudaError_t status = hipGetDeviceProperties(properties, device);
    if (status == cudaSuccess) __anyhip_cuda_properties(properties);
    return status;
}
static inline cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attribute, int device) {
    return __anyhip_cuda_attribute(value, attribute, device);
}

/* No lines are kept for a stream: its access policy is a hint. */
static inline cudaError_t cudaCtxResetPersistingL2Cache(void) { return cudaSuccess; }

/* `anyhip profile` records the whole run. */
static inline cudaError_t cudaProfilerStart(void) { return cudaSuccess; }
static inline cudaError_t cudaProfilerStop(void) { return cudaSuccess; }
