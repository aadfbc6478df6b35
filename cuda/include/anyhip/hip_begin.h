/* Programs choose between CUDA and HIP by these macros, so CUDA source must not see HIP's, nor
 * HIP's headers CUDA's. An include of a HIP header stands between this file and hip_end.h. Such
 * pairs may nest. */
#pragma push_macro("__HIP__")
#pragma push_macro("__HIPCC__")
#pragma push_macro("__HIP_PLATFORM_AMD__")
#pragma push_macro("__HIP_DEVICE_COMPILE__")
#pragma push_macro("__AMDGCN__")
#pragma push_macro("__AMDGPU__")
#pragma push_macro("__CUDACC__")
#pragma push_macro("__NVCC__")
#pragma push_macro("__CUDA_ARCH__")

#pragma push_macro("CUDA_SUCCESS")
#pragma push_macro("min")
#pragma push_macro("max")
#undef CUDA_SUCCESS
#undef min
#undef max
#include <anyhip/names/own_begin.h>

/* Gives the shared headers CUDA's vector types and half-precision functions. */
#define __ANYHIP_CUDA_MEANING 1

#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif

#if defined(__ANYHIP_CUDA__) && !defined(__HIP__)
#undef __CUDACC__
#undef __NVCC__
#undef __CUDA_ARCH__
#define __HIP__ 1
#define __HIPCC__ 1
#if __ANYHIP_ON_DEVICE
#define __HIP_DEVICE_COMPILE__ 1
#define __AMDGCN__ 1
#define __AMDGPU__ 1
#endif
#endif
