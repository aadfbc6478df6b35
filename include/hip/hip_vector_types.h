/* char1 to double4. A vector of three is aligned as its element, the others to their whole size.
 * The layouts are the same in C, in C++ and on the device. */
#pragma once

#include <hip/hip_common.h>

#ifdef __cplusplus

#ifdef __ANYHIP_CUDA_MEANING
#include <anyhip/vectors.h>
#else
#include <hip/device/vector.h>
#endif

#define __ANYHIP_VECTOR_TYPES(name, element)                                                       \
    using name##1 = HIP_vector_type<element, 1>;                                                   \
    using name##2 = HIP_vector_type<element, 2>;                                                   \
    using name##3 = HIP_vector_type<element, 3>;                                                   \
    using name##4 = HIP_vector_type<element, 4>;
#define __ANYHIP_VECTOR_MAKER(type, parameters, ...)                                               \
    __ANYHIP_ANYWHERE constexpr type make_##type parameters { return type{__VA_ARGS__}; }

#else

#define __ANYHIP_VECTOR_TYPES(name, element)                                                       \
    typedef struct {                                                                               \
        element x;                                                                                 \
    } name##1;                                                                                     \
    typedef struct __align__(2 * sizeof(element)) {                                                \
        element x, y;                                                                              \
    } name##2;                                                                                     \
    typedef struct {                                                                               \
        element x, y, z;                                                                           \
    } name##3;                                                                                     \
    typedef struct __align__(4 * sizeof(element)) {                                                \
        element x, y, z, w;                                                                        \
    } name##4;
#define __ANYHIP_VECTOR_MAKER(type, parameters, ...)                                               \
    __ANYHIP_ANYWHERE type make_##type parameters { return (type){__VA_ARGS__}; }

#endif

#define __ANYHIP_VECTORS(name, element)                                                            \
    __ANYHIP_VECTOR_TYPES(name, element)                                                           \
    __ANYHIP_VECTOR_MAKER(name##1, (element x), x)                                                 \
    __ANYHIP_VECTOR_MAKER(name##2, (element x, element y), x, y)                                   \
    __ANYHIP_VECTOR_MAKER(name##3, (element x, element y, element z), x, y, z)                     \
    __ANYHIP_VECTOR_MAKER(name##4, (element x, element y, element z, element w), x, y, z, w)

/* Where plain char is unsigned, so is HIP's char4, but not CUDA's. */
#if defined(__CHAR_UNSIGNED__) && defined(__ANYHIP_CUDA_MEANING)
__ANYHIP_VECTORS(char, signed char)
#else
__ANYHIP_VECTORS(char, char)
#endif
__ANYHIP_VECTORS(uchar, unsigned char)
__ANYHIP_VECTORS(short, short)
__ANYHIP_VECTORS(ushort, unsigned short)
__ANYHIP_VECTORS(int, int)
__ANYHIP_VECTORS(uint, unsigned)
__ANYHIP_VECTORS(long, long)
__ANYHIP_VECTORS(ulong, unsigned long)
__ANYHIP_VECTORS(longlong, long long)
__ANYHIP_VECTORS(ulonglong, unsigned long long)
__ANYHIP_VECTORS(float, float)
__ANYHIP_VECTORS(double, double)
