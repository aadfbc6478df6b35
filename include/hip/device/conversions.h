/* Conversions between float, double and the integers, by value in each rounding and by bits. */
#pragma once

#include <hip/device/rounding.h>

#define __ANYHIP_TO_INTEGER(mode, name, to, from)                                                  \
    __ANYHIP_DEVICE to name##_##mode(from x) {                                                     \
        if (__anyhip::gives_top_bit<to>(x)) return __anyhip::top_bit<to>();                        \
        return static_cast<to>(__anyhip::round_to_whole<__anyhip::rounding::mode>(x));             \
    }
#define __ANYHIP_FROM_INTEGER(mode, name, to, from)                                                \
    __ANYHIP_DEVICE to name##_##mode(from x) {                                                     \
        return __anyhip::from_integer<to, __anyhip::rounding::mode>(x);                            \
    }
#define __ANYHIP_INTEGER_CONVERSIONS(name, type)                                                   \
    __ANYHIP_EACH_ROUNDING(__ANYHIP_TO_INTEGER, __float2##name, type, float)                       \
    __ANYHIP_EACH_ROUNDING(__ANYHIP_TO_INTEGER, __double2##name, type, double)                     \
    __ANYHIP_EACH_ROUNDING(__ANYHIP_FROM_INTEGER, __##name##2float, float, type)

__ANYHIP_INTEGER_CONVERSIONS(int, int)
__ANYHIP_INTEGER_CONVERSIONS(uint, unsigned)
__ANYHIP_INTEGER_CONVERSIONS(ll, long long)
__ANYHIP_INTEGER_CONVERSIONS(ull, unsigned long long)
__ANYHIP_FROM_INTEGER(rn, __int2double, double, int)
__ANYHIP_FROM_INTEGER(rn, __uint2double, double, unsigned)
__ANYHIP_EACH_ROUNDING(__ANYHIP_FROM_INTEGER, __ll2double, double, long long)
__ANYHIP_EACH_ROUNDING(__ANYHIP_FROM_INTEGER, __ull2double, double, unsigned long long)

#define __ANYHIP_NARROW(mode, name)                                                                \
    __ANYHIP_DEVICE float name##_##mode(double x) {                                                \
        return __anyhip::narrow<__anyhip::rounding::mode>(x);                                      \
    }
__ANYHIP_EACH_ROUNDING(__ANYHIP_NARROW, __double2float)

#define __ANYHIP_REINTERPRET(name, to, from)                                                       \
    __ANYHIP_DEVICE to name(from x) { return __builtin_bit_cast(to, x); }
__ANYHIP_REINTERPRET(__float_as_int, int, float)
__ANYHIP_REINTERPRET(__float_as_uint, unsigned, float)
__ANYHIP_REINTERPRET(__int_as_float, float, int)
__ANYHIP_REINTERPRET(__uint_as_float, float, unsigned)
__ANYHIP_REINTERPRET(__double_as_longlong, long long, double)
__ANYHIP_REINTERPRET(__longlong_as_double, double, long long)

__ANYHIP_DEVICE int __double2hiint(double x) { return __double_as_longlong(x) >> 32; }
__ANYHIP_DEVICE int __double2loint(double x) { return __double_as_longlong(x); }
__ANYHIP_DEVICE double __hiloint2double(int high, int low) {
    return __longlong_as_double(static_cast<unsigned long long>(high) << 32 |
                                static_cast<unsigned>(low));
}
