/* CUDA overloads its own math functions for float, as C++ does the standard ones. */
#pragma once

#define __ANYHIP_FOR_FLOAT(name)                                                                   \
    static __ANYHIP_DEVICE float name(float x) { return name##f(x); }                              \
    template <class T, __anyhip::require_integer<T> = 0> __ANYHIP_ANYWHERE double name(T x) {      \
        return name(static_cast<double>(x));                                                       \
    }
__ANYHIP_FOR_FLOAT(rsqrt)
__ANYHIP_FOR_FLOAT(rcbrt)
__ANYHIP_FOR_FLOAT(exp10)
__ANYHIP_FOR_FLOAT(sinpi)
__ANYHIP_FOR_FLOAT(cospi)
__ANYHIP_FOR_FLOAT(erfinv)
__ANYHIP_FOR_FLOAT(erfcinv)
__ANYHIP_FOR_FLOAT(erfcx)
__ANYHIP_FOR_FLOAT(normcdf)
__ANYHIP_FOR_FLOAT(normcdfinv)
__ANYHIP_FOR_FLOAT(j0)
__ANYHIP_FOR_FLOAT(j1)
__ANYHIP_FOR_FLOAT(y0)
__ANYHIP_FOR_FLOAT(y1)

static __ANYHIP_ANYWHERE void sincos(float x, float *sine, float *cosine) {
    sincosf(x, sine, cosine);
}
static __ANYHIP_DEVICE void sincospi(float x, float *sine, float *cosine) {
    sincospif(x, sine, cosine);
}
