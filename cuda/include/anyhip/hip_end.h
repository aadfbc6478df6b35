/* Undoes hip_begin.h. */
#pragma pop_macro("__HIP__")
#pragma pop_macro("__HIPCC__")
#pragma pop_macro("__HIP_PLATFORM_AMD__")
#pragma pop_macro("__HIP_DEVICE_COMPILE__")
#pragma pop_macro("__AMDGCN__")
#pragma pop_macro("__AMDGPU__")
#pragma pop_macro("__CUDACC__")
#pragma pop_macro("__NVCC__")
#pragma pop_macro("__CUDA_ARCH__")
#include <anyhip/names/own_end.h>
#pragma pop_macro("CUDA_SUCCESS")
#pragma pop_macro("min")
#pragma pop_macro("max")
