/* The CUDA language and runtime API. Outside CUDA sources, only the API and the types. */
#pragma once

#define __CUDA_RUNTIME_H__

#include <anyhip/hip_begin.h>
#include <hip/hip_runtime.h>
#include <anyhip/hip_end.h>

#ifndef __CUDACC_RTC__
#include <cuda_runtime_api.h>
#endif

#ifdef __ANYHIP_CUDA__
#ifndef __CUDACC_RTC__
#include <anyhip/host_math.h>
#include <string.h>
#include <time.h>
#endif

#include <anyhip/device/atomics.h>
#include <anyhip/device/float_overloads.h>
#include <anyhip/device/intrinsics.h>
#include <anyhip/device/memory.h>
#include <anyhip/device/packed.h>
#include <anyhip/device/warp.h>

/* The arguments after the first are hints about registers and clusters. 0 sets no bound. As the
 * arguments of a function, they may hold the commas of templates. */
namespace __anyhip {
constexpr unsigned launch_bound(unsigned long long threads, long long = 0, long long = 0) {
    return threads > 0 && threads < 1024 ? static_cast<unsigned>(threads) : 1024;
}
} // namespace __anyhip
#undef __launch_bounds__
#define __launch_bounds__(...)                                                                     \
    __attribute__((amdgpu_flat_work_group_size(1, __anyhip::launch_bound(__VA_ARGS__))))
#endif

#define __grid_constant__
#define __maxnreg__(registers)
#define __inline_hint__
#define __builtin_align__(bytes) __align__(bytes)
