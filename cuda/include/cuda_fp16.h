/* __half and __half2: IEEE binary16, on the host and on the device. */
#pragma once

#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__

#include <cuda_runtime.h>

#ifdef __CUDA_NO_HALF_CONVERSIONS__
#define __HIP_NO_HALF_CONVERSIONS__ 1
#endif
#ifdef __CUDA_NO_HALF_OPERATORS__
#define __HIP_NO_HALF_OPERATORS__ 1
#endif
#ifdef CUDA_NO_HALF
#define HIP_NO_HALF 1
#endif

#include <anyhip/hip_begin.h>
#include <hip/hip_fp16.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/fp16.h>

/* HIP's has a __half_raw for each element. */
typedef struct __align__(4) __half2_raw {
    unsigned short x, y;
#ifdef __cplusplus
    __half2_raw() = default;
    __ANYHIP_ANYWHERE constexpr __half2_raw(unsigned short low, unsigned short high)
        : x(low), y(high) {}
    __ANYHIP_ANYWHERE __half2_raw(const __half2 &both)
        : x(__half_as_ushort(both.x)), y(__half_as_ushort(both.y)) {}
    __ANYHIP_ANYWHERE operator __half2() const { return __builtin_bit_cast(__half2, *this); }
#endif
} __half2_raw, __nv_half2_raw;

#ifdef __cplusplus
typedef __half __nv_half, nv_half;
typedef __half2 __nv_half2, nv_half2;
typedef __half_raw __nv_half_raw;

/* Gives the sign. */
__ANYHIP_ANYWHERE int __hisinf(__half a) {
    return !__anyhip_own___hisinf(a) ? 0 : __half2float(a) < 0 ? -1 : 1;
}

/* Beside a float, a half counts as a float. */
#if defined(__ANYHIP_CUDA__) && !defined(__CUDA_NO_HALF_CONVERSIONS__)
#define __ANYHIP_BESIDE_FLOAT(name, left, right)                                                   \
    template <class T, __anyhip::require<__is_same(T, __half)> = 0>                                \
    __ANYHIP_ANYWHERE float(name)(left a, right b) {                                               \
        return __builtin_f##name##f(static_cast<float>(a), static_cast<float>(b));                 \
    }
__ANYHIP_BESIDE_FLOAT(min, T, float)
__ANYHIP_BESIDE_FLOAT(min, float, T)
__ANYHIP_BESIDE_FLOAT(max, T, float)
__ANYHIP_BESIDE_FLOAT(max, float, T)
#endif

#define __ANYHIP_ONE __half
#define __ANYHIP_TWO __half2
#define __ANYHIP_NAMED(before, after) before##half##after
#include <anyhip/float16_functions.h>
#endif
