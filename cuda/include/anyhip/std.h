/* cuda::std is the host's standard library, whose constexpr functions kernels may call, with
 * replacements for what they may not. */
#pragma once

#include <cuda_runtime.h>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace cuda {
namespace std {

using namespace ::std;

/* These hide the standard's from a qualified name. The first two are constexpr only from C++20. */
template <class T> __ANYHIP_ANYWHERE void swap(T &a, T &b) {
    T first = static_cast<T &&>(a);
    a = static_cast<T &&>(b);
    b = static_cast<T &&>(first);
}
template <class T, class U = T> __ANYHIP_ANYWHERE T exchange(T &place, U &&value) {
    T old = static_cast<T &&>(place);
    place = static_cast<U &&>(value);
    return old;
}
using __anyhip::bit_cast;

/* The standard's <bit> has these under other names before C++20. */
#if __cplusplus >= 201402L && __cplusplus < 202002L
#define __ANYHIP_BITS(name)                                                                        \
    template <class... T> constexpr auto name(T... values) { return ::std::__##name(values...); }
__ANYHIP_BITS(popcount)
__ANYHIP_BITS(countl_zero)
__ANYHIP_BITS(countl_one)
__ANYHIP_BITS(countr_zero)
__ANYHIP_BITS(countr_one)
__ANYHIP_BITS(has_single_bit)
__ANYHIP_BITS(bit_ceil)
__ANYHIP_BITS(bit_floor)
__ANYHIP_BITS(bit_width)
__ANYHIP_BITS(rotl)
__ANYHIP_BITS(rotr)
#endif

} // namespace std
} // namespace cuda
