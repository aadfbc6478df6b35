/* HIP's qualifiers and feature macros. For a compiler that is not compiling HIP, the qualifiers
 * mean nothing, so that headers shared with kernels stay usable. */
#pragma once

#include <hip/hip_version.h>

#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif

/* For code that must tell anyhip from ROCm. */
#ifndef __ANYHIP__
#define __ANYHIP__ 1
#endif

/* Without this guard of ROCm's, rocThrust undefines __host__ and __device__. */
#define HIP_INCLUDE_HIP_AMD_DETAIL_HOST_DEFINES_H

#define HIP_PUBLIC_API __attribute__((visibility("default")))
#define HIP_INTERNAL_EXPORTED_API HIP_PUBLIC_API

#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif

#ifdef __HIP__

/* Clang's wrapper header, which hipcc includes first, has defined __host__, __device__ and kin. */
#define __HIP_CLANG_ONLY__ 1
#define __forceinline__ inline __attribute__((always_inline))

#define __ANYHIP_BOUNDS_1(threads) __attribute__((amdgpu_flat_work_group_size(1, threads)))
#define __ANYHIP_BOUNDS_2(threads, warps)                                                          \
    __attribute__((amdgpu_flat_work_group_size(1, threads), amdgpu_waves_per_eu(warps)))
#define __ANYHIP_THIRD(first, second, third, ...) third
#define __launch_bounds__(...)                                                                     \
    __ANYHIP_THIRD(__VA_ARGS__, __ANYHIP_BOUNDS_2, __ANYHIP_BOUNDS_1, )(__VA_ARGS__)

/* The headers' own functions leave no call and no frame: a debugger steps over them, and a report
 * names the user's line. */
#define __ANYHIP_INLINE inline __attribute__((always_inline, nodebug))

#else

#define __HIP_CLANG_ONLY__ 0
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __forceinline__ inline
#define __launch_bounds__(...)
/* libstdc++ writes __attribute__((__noinline__)), which stays valid with an empty name. For C++23
 * it also writes [[__gnu__::__noinline__]], which does not. */
#if !defined(__cplusplus) || __cplusplus <= 202002L
#define __noinline__
#endif

#ifdef __cplusplus
#define __ANYHIP_INLINE inline
#else
#define __ANYHIP_INLINE static inline
#endif

#endif

#define __ANYHIP_DEVICE __device__ __ANYHIP_INLINE
#define __ANYHIP_ANYWHERE __host__ __device__ __ANYHIP_INLINE
#define __HOST_DEVICE__ __host__ __device__

/* For a function that older releases of HIP lacked, so that programs define it themselves. Their
 * definition overloads a template instead of clashing with it, and wins. */
#define __ANYHIP_REPLACEABLE template <int = 0>

#ifdef __HIP_DEVICE_COMPILE__
#define __ANYHIP_ON_DEVICE 1
#else
#define __ANYHIP_ON_DEVICE 0
#endif

#define __HIP_ARCH_HAS_GLOBAL_INT32_ATOMICS__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_GLOBAL_INT64_ATOMICS__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_GLOBAL_FLOAT_ATOMIC_EXCH__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_INT32_ATOMICS__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_INT64_ATOMICS__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_SHARED_FLOAT_ATOMIC_EXCH__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_FLOAT_ATOMIC_ADD__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_DOUBLES__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_VOTE__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_BALLOT__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_WARP_SHUFFLE__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_THREAD_FENCE_SYSTEM__ __ANYHIP_ON_DEVICE
#define __HIP_ARCH_HAS_3DGRID__ __ANYHIP_ON_DEVICE
/* ROCm reports these four as missing, although it has the first three, as we do. */
#define __HIP_ARCH_HAS_WARP_FUNNEL_SHIFT__ 0
#define __HIP_ARCH_HAS_SYNC_THREAD_EXT__ 0
#define __HIP_ARCH_HAS_SURFACE_FUNCS__ 0
#define __HIP_ARCH_HAS_DYNAMIC_PARALLEL__ 0
