/* The 4-bit float E2M1, singly, in pairs and in fours. It has neither infinity nor NaN. */
#pragma once

#include <hip/hip_fp8.h>

typedef enum __hip_fp4_interpretation_t { __HIP_E2M1 = 0 } __hip_fp4_interpretation_t;

typedef unsigned char __hip_fp4_storage_t;
typedef unsigned char __hip_fp4x2_storage_t;
typedef unsigned short __hip_fp4x4_storage_t;

#ifdef __cplusplus

template <> struct __anyhip::family<__hip_fp4_interpretation_t> {
    static constexpr unsigned stride = 4;
    __ANYHIP_ANYWHERE static small_format format(__hip_fp4_interpretation_t) {
        return {1, 1, 8, 7, 0, 7};
    }
};

#define __ANYHIP_FP(before, after) before##fp4##after
#define __ANYHIP_FP_FORMATS(X) X(e2m1, __HIP_E2M1)
#ifdef __HIP_NO_FP4_CONVERSIONS__
#define __ANYHIP_FP_CONSTRUCTORS(...)
#else
#define __ANYHIP_FP_CONSTRUCTORS(...) __VA_ARGS__
#endif
#ifdef __HIP_NO_FP4_CONVERSION_OPERATORS__
#define __ANYHIP_FP_OPERATORS(...)
#else
#define __ANYHIP_FP_OPERATORS(...) __VA_ARGS__
#endif
#include <hip/device/micro_floats.h>

#endif
