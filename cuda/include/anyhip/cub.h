/* CUB's namespace and macros, over hipCUB's. */
#pragma once

#include <anyhip/rocprim.h>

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
#define CUB_NS_QUALIFIER ::cub
#define CUB_RUNTIME_FUNCTION __host__

#include <anyhip/names/cub.h>

#define CubDebugExit(call)                                                                         \
    do {                                                                                           \
        if (CubDebug(call) != cudaSuccess) exit(1);                                                \
    } while (0)
