/* Complex numbers as float2 and double2, for C and C++. The formulas are the textbook's, as on
 * ROCm: a quotient or a modulus overflows where the squares do. */
#pragma once

#include <hip/hip_vector_types.h>

typedef float2 hipFloatComplex;
typedef double2 hipDoubleComplex;
typedef hipFloatComplex hipComplex;

#define __ANYHIP_COMPLEX(type, real, suffix)                                                       \
    __ANYHIP_ANYWHERE type make_##type(real x, real y) { return make_##real##2(x, y); }            \
    __ANYHIP_ANYWHERE real hipCreal##suffix(type a) { return a.x; }                                \
    __ANYHIP_ANYWHERE real hipCimag##suffix(type a) { return a.y; }                                \
    __ANYHIP_ANYWHERE type hipConj##suffix(type a) { return make_##type(a.x, -a.y); }              \
    __ANYHIP_ANYWHERE real hipCsqabs##suffix(type a) { return a.x * a.x + a.y * a.y; }             \
    __ANYHIP_ANYWHERE real hipCabs##suffix(type a) {                                               \
        return __builtin_sqrt##suffix(hipCsqabs##suffix(a));                                       \
    }                                                                                              \
    __ANYHIP_ANYWHERE type hipCadd##suffix(type a, type b) {                                       \
        return make_##type(a.x + b.x, a.y + b.y);                                                  \
    }                                                                                              \
    __ANYHIP_ANYWHERE type hipCsub##suffix(type a, type b) {                                       \
        return make_##type(a.x - b.x, a.y - b.y);                                                  \
    }                                                                                              \
    __ANYHIP_ANYWHERE type hipCmul##suffix(type a, type b) {                                       \
        return make_##type(a.x * b.x - a.y * b.y, a.y * b.x + a.x * b.y);                          \
    }                                                                                              \
    __ANYHIP_ANYWHERE type hipCdiv##suffix(type a, type b) {                                       \
        const type scaled = hipCmul##suffix(a, hipConj##suffix(b));                                \
        const real scale = hipCsqabs##suffix(b);                                                   \
        return make_##type(scaled.x / scale, scaled.y / scale);                                    \
    }                                                                                              \
    __ANYHIP_ANYWHERE type hipCfma##suffix(type a, type b, type c) {                               \
        return make_##type(c.x + a.x * b.x - a.y * b.y, c.y + a.y * b.x + a.x * b.y);              \
    }
__ANYHIP_COMPLEX(hipFloatComplex, float, f)
__ANYHIP_COMPLEX(hipDoubleComplex, double, )

__ANYHIP_ANYWHERE hipComplex make_hipComplex(float x, float y) { return make_float2(x, y); }
__ANYHIP_ANYWHERE hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex a) {
    return make_float2((float)a.x, (float)a.y);
}
__ANYHIP_ANYWHERE hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex a) {
    return make_double2(a.x, a.y);
}
