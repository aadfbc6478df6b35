/* CUB's namespace and macros, over hipCUB's. */
#pragma once

#include <anyhip/rocprim.h>

/* Programs count on CUB to include these. */
#include <cuda/functional>
#include <cuda/std/limits>

namespace hipcub {}
namespace cub {
using namespace hipcub;
namespace DeviceFor = hipcub; /* which has these as free functions */
} // namespace cub

#define CUB_MAJOR_VERSION 2
#define CUB_MINOR_VERSION 5
#define CUB_SUBMINOR_VERSION 0
#define CUB_VERSION 200500
#define CUB_PTX_WARP_THREADS 32
#define CUB_PTX_LOG_WARP_THREADS 5
#define CUB_LOG_WARP_THREADS(architecture) 5
#ifdef __CUDA_ARCH__
#define CUB_PTX_ARCH __CUDA_ARCH__
#else
#define CUB_PTX_ARCH 0
#endif
#define CUB_ALIGN(bytes) __attribute__((aligned(bytes)))
#define CUB_NAMESPACE_BEGIN namespace cub {
#define CUB_NAMESPACE_END }
#define CUB_NS_QUALIFIER ::cub
#define CUB_RUNTIME_FUNCTION __host__

#include <anyhip/names/cub.h>

#define CubDebugExit(call)                                                                         \
    do {                                                                                           \
        if (CubDebug(call) != cudaSuccess) exit(1);                                                \
    } while (0)
