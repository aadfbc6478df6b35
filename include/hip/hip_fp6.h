/* The 6-bit floats E2M3 and E3M2, singly, in pairs and in fours, each in a byte of its own. They
 * have neither infinity nor NaN. */
#pragma once

#include <hip/hip_fp8.h>

typedef enum __hip_fp6_interpretation_t {
    __HIP_E3M2 = 0,
    __HIP_E2M3 = 1
} __hip_fp6_interpretation_t;

typedef unsigned char __hip_fp6_storage_t;
typedef unsigned short __hip_fp6x2_storage_t;
typedef unsigned __hip_fp6x4_storage_t;

#ifdef __cplusplus

template <> struct __anyhip::family<__hip_fp6_interpretation_t> {
    static constexpr unsigned stride = 8;
    __ANYHIP_ANYWHERE static small_format format(__hip_fp6_interpretation_t kind) {
        return kind == __HIP_E2M3 ? small_format{3, 1, 0x20, 0x1f, 0, 0x1f}
                                  : small_format{2, 3, 0x20, 0x1f, 0, 0x1f};
    }
};

#define __ANYHIP_FP(before, after) before##fp6##after
#define __ANYHIP_FP_FORMATS(X) X(e2m3, __HIP_E2M3) X(e3m2, __HIP_E3M2)
#ifdef __HIP_NO_FP6_CONVERSIONS__
#define __ANYHIP_FP_CONSTRUCTORS(...)
#else
#define __ANYHIP_FP_CONSTRUCTORS(...) __VA_ARGS__
#endif
#ifdef __HIP_NO_FP6_CONVERSION_OPERATORS__
#define __ANYHIP_FP_OPERATORS(...)
#else
#define __ANYHIP_FP_OPERATORS(...) __VA_ARGS__
#endif
#include <hip/device/micro_floats.h>

#endif
