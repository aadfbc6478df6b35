/* threadIdx, blockIdx, blockDim, gridDim and warpSize. They have no storage and no debug
 * information, so that a debugger finds the variables that the CPU back end keeps for it. */
#pragma once

#include <hip/api/common.h>
#include <hip/device/operations.h>
#include <hip/hip_vector_types.h>

/* The host has them as symbols, for gdb to accept a condition before any kernel is loaded. */
#ifdef __HIP_DEVICE_COMPILE__
#define __ANYHIP_BUILT_IN __attribute__((nodebug)) static constexpr
#else
#define __ANYHIP_BUILT_IN __attribute__((nodebug, used)) static constexpr
#endif

#define __ANYHIP_AXIS(member, query, axis)                                                         \
    __declspec(property(get = __get_##member)) unsigned member;                                    \
    __ANYHIP_DEVICE static unsigned __get_##member() { return query(axis); }

#ifdef __ANYHIP_STRICT
#define __ANYHIP_AS_UINT3
#else
#define __ANYHIP_AS_UINT3                                                                          \
    __ANYHIP_DEVICE operator uint3() const { return {x, y, z}; }
#endif

#define __ANYHIP_INDEX(name, query)                                                                \
    struct __hip_builtin_##name##_t {                                                              \
        __ANYHIP_AXIS(x, query, 0)                                                                 \
        __ANYHIP_AXIS(y, query, 1)                                                                 \
        __ANYHIP_AXIS(z, query, 2)                                                                 \
        __ANYHIP_DEVICE operator dim3() const { return {x, y, z}; }                                \
        __ANYHIP_AS_UINT3                                                                          \
    };                                                                                             \
    __ANYHIP_BUILT_IN __hip_builtin_##name##_t name{};

__ANYHIP_INDEX(threadIdx, __anyhip_thread_id)
__ANYHIP_INDEX(blockIdx, __anyhip_block_id)
__ANYHIP_INDEX(blockDim, __anyhip_block_dim)
__ANYHIP_INDEX(gridDim, __anyhip_grid_dim)

/* hipcc defines the macro on both sides, from the architecture. */
namespace __anyhip {
constexpr int warp_size = __AMDGCN_WAVEFRONT_SIZE;
}

#ifdef __ANYHIP_STRICT
/* ROCm 7's is neither a constant nor an int, and only device code can read it. */
struct __anyhip_warp_size {
    __ANYHIP_DEVICE operator int() const noexcept { return __anyhip::warp_size; }
};
__ANYHIP_BUILT_IN __anyhip_warp_size warpSize{};
#else
__ANYHIP_BUILT_IN int warpSize = __anyhip::warp_size;
#endif

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

__ANYHIP_DEVICE unsigned __lane_id() { return __anyhip_lane_id(); }
__ANYHIP_DEVICE unsigned __smid() { return __anyhip_multiprocessor_id(); }

#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define HIP_DYNAMIC_SHARED_ATTRIBUTE

__ANYHIP_DEVICE void *__get_dynamicgroupbaseptr() {
    extern __shared__ __align__(16) char __anyhip_dynamic_shared[];
    return __anyhip_dynamic_shared;
}
__ANYHIP_DEVICE void *__amdgcn_get_dynamicgroupbaseptr() { return __get_dynamicgroupbaseptr(); }
