/* What a source compiled by hipRTC has without including anything. */
#pragma once

#include <hip/device/hiprtc_types.h>

/* A standard type that the source may define otherwise goes by another name in our headers. */
#if defined(__HIPRTC_PTRDIFF_T_IS_LONG_LONG__) || defined(__HIP_NO_STD_DEFS__)
#define ptrdiff_t __anyhip_ptrdiff_t
#endif
#ifdef __ANYHIP_RTC_OWN_INTEGERS
#define int8_t __anyhip_int8_t
#define int64_t __anyhip_int64_t
#define uint64_t __anyhip_uint64_t
#define intptr_t __anyhip_intptr_t
#define uintptr_t __anyhip_uintptr_t
#define int_least8_t __anyhip_int_least8_t
#define int_least64_t __anyhip_int_least64_t
#define uint_least64_t __anyhip_uint_least64_t
#define int_fast8_t __anyhip_int_fast8_t
#define int_fast16_t __anyhip_int_fast16_t
#define int_fast32_t __anyhip_int_fast32_t
#define int_fast64_t __anyhip_int_fast64_t
#define uint_fast16_t __anyhip_uint_fast16_t
#define uint_fast32_t __anyhip_uint_fast32_t
#define uint_fast64_t __anyhip_uint_fast64_t
#define intmax_t __anyhip_intmax_t
#define uintmax_t __anyhip_uintmax_t
#endif

#ifdef __ANYHIP_CUDA__
#include <cuda_runtime.h>
#else
#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp4.h>
#include <hip/hip_fp6.h>
#include <hip/hip_fp8.h>
#include <hip/hip_math_constants.h>
#endif

#undef ptrdiff_t
#ifdef __ANYHIP_RTC_OWN_INTEGERS
#undef int8_t
#undef int64_t
#undef uint64_t
#undef intptr_t
#undef uintptr_t
#undef int_least8_t
#undef int_least64_t
#undef uint_least64_t
#undef int_fast8_t
#undef int_fast16_t
#undef int_fast32_t
#undef int_fast64_t
#undef uint_fast16_t
#undef uint_fast32_t
#undef uint_fast64_t
#undef intmax_t
#undef uintmax_t
using int64_t = __hip_int64_t;
using uint64_t = __hip_uint64_t;
#endif

#if !defined(__HIP_NO_STD_DEFS__) || !__HIP_NO_STD_DEFS__
#if defined(__HIPRTC_PTRDIFF_T_IS_LONG_LONG__) && __HIPRTC_PTRDIFF_T_IS_LONG_LONG__
using ptrdiff_t = long long;
#else
using ptrdiff_t = __PTRDIFF_TYPE__;
#endif
using clock_t = long;
namespace std {
using ::clock_t;
using ::ptrdiff_t;
} // namespace std
#endif
