/* Complex numbers as float2 and double2, for C and C++. */
#pragma once

#define CU_COMPLEX_H_

#include <anyhip/hip_begin.h>
#include <hip/hip_complex.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/complex.h>

/* Unlike HIP's, a modulus and a quotient do not overflow where only the squares would. */
#define __ANYHIP_SCALED_COMPLEX(type, real, suffix)                                                \
    __ANYHIP_ANYWHERE real cuCabs##suffix(type a) {                                                \
        const real x = __builtin_fabs##suffix(a.x), y = __builtin_fabs##suffix(a.y);               \
        const real large = x > y ? x : y, ratio = (x > y ? y : x) / large;                         \
        return ratio <= 1 ? large * __builtin_sqrt##suffix(1 + ratio * ratio) : x + y;             \
    }                                                                                              \
    __ANYHIP_ANYWHERE type cuCdiv##suffix(type a, type b) {                                        \
        const real size = __builtin_fabs##suffix(b.x) + __builtin_fabs##suffix(b.y);               \
        return hipCdiv##suffix(make_##real##2(a.x / size, a.y / size),                             \
                               make_##real##2(b.x / size, b.y / size));                            \
    }
__ANYHIP_SCALED_COMPLEX(cuFloatComplex, float, f)
__ANYHIP_SCALED_COMPLEX(cuDoubleComplex, double, )
