/* What every CUDA source sees first: CUDA's macros in place of HIP's, and the runtime.
 * hipcc defines __ANYHIP_CUDA__ as the architecture, such as 800. */
#pragma once

#include <anyhip/version.h>
#include <hip/hip_common.h>

#undef __HIP__
#undef __HIPCC__
#undef __HIP_PLATFORM_AMD__
#undef __HIP_DEVICE_COMPILE__
#undef __AMDGCN__
#undef __AMDGPU__

#define __CUDACC__ 1
#define __NVCC__ 1
#define __CUDACC_VER_MAJOR__ ANYHIP_CUDA_MAJOR
#define __CUDACC_VER_MINOR__ ANYHIP_CUDA_MINOR
#define __CUDACC_VER_BUILD__ 0
#define __CUDA_API_VER_MAJOR__ ANYHIP_CUDA_MAJOR
#define __CUDA_API_VER_MINOR__ ANYHIP_CUDA_MINOR
#define __CUDACC_EXTENDED_LAMBDA__ 1
#define __CUDACC_RELAXED_CONSTEXPR__ 1
#define __CUDA_ARCH_LIST__ __ANYHIP_CUDA__
#if __ANYHIP_ON_DEVICE
#define __CUDA_ARCH__ __ANYHIP_CUDA__
#endif

/* hipcc puts this in the place of a shared variable whose type has a constructor. */
#define __ANYHIP_SHARED_BYTES(name)                                                                \
    alignas(__anyhip_type_of_##name)                                                               \
        __shared__ char __anyhip_bytes_of_##name[sizeof(__anyhip_type_of_##name)];                 \
    __anyhip_type_of_##name &name = *(__anyhip_type_of_##name *)__anyhip_bytes_of_##name

/* For NVRTC, hiprtc_builtins.h follows and includes it. */
#ifndef __CUDACC_RTC__
#include <cuda_runtime.h>
#endif
