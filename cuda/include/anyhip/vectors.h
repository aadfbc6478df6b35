/* The class behind float4 and its kin in CUDA: a plain aggregate with no operators. Programs
 * initialise it as in C, and define the operators that they want. No vector is aligned to more
 * than 16 bytes. */
#pragma once

#include <hip/device/traits.h>

extern "C++" {

/* rocRAND reads `data[index]`. */
#ifdef __HIP__
#define __ANYHIP_ELEMENTS(second, third, fourth)                                                   \
    __declspec(property(get = __element)) T data[];                                                \
    __ANYHIP_ANYWHERE T __element(__SIZE_TYPE__ index) const {                                     \
        const T low = index & 1 ? second : x, high = index & 1 ? fourth : third;                   \
        return index & 2 ? high : low;                                                             \
    }
#else
#define __ANYHIP_ELEMENTS(second, third, fourth)
#endif

template <class T, unsigned Rank> struct HIP_vector_type;
template <class T> struct HIP_vector_type<T, 1> {
    using value_type = T;
    T x;
    __ANYHIP_ELEMENTS(x, x, x)
};
template <class T> struct alignas(2 * sizeof(T)) HIP_vector_type<T, 2> {
    using value_type = T;
    T x, y;
    __ANYHIP_ELEMENTS(y, x, y)
};
template <class T> struct HIP_vector_type<T, 3> {
    using value_type = T;
    T x, y, z;
    __ANYHIP_ELEMENTS(y, z, x)
};
template <class T> struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) HIP_vector_type<T, 4> {
    using value_type = T;
    T x, y, z, w;
    __ANYHIP_ELEMENTS(y, z, w)
};
}

#define __ANYHIP_VECTOR HIP_vector_type<T, Rank>
