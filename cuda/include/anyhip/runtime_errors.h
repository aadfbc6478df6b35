/* The runtime API's errors. Their type is HIP's, since CUB and Thrust return that. */
#pragma once

#define __ANYHIP_DRIVER(name, number, text)
#ifdef __cplusplus
#define __ANYHIP_RUNTIME(name, number, text)                                                       \
    __attribute__((unused)) static constexpr cudaError_t name = static_cast<cudaError_t>(number);
#else
#define __ANYHIP_RUNTIME(name, number, text) enum { name = (number) };
#endif
#include <anyhip/errors.def>

static inline __host__ __device__ const char *__anyhip_cuda_error(int error, int as_name) {
    switch (error) {
    case 0: return as_name ? "cudaSuccess" : "no error";
#define __ANYHIP_DRIVER(name, number, text)
#define __ANYHIP_RUNTIME(name, number, text)                                                       \
    case number: return as_name ? #name : (text);
#include <anyhip/errors.def>
    default: return "unrecognized error code";
    }
}

static inline __host__ __device__ const char *cudaGetErrorName(cudaError_t error) {
    return __anyhip_cuda_error((int)error, 1);
}
static inline __host__ __device__ const char *cudaGetErrorString(cudaError_t error) {
    return __anyhip_cuda_error((int)error, 0);
}
