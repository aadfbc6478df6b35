/* What the headers need of <type_traits> and <bit>, which code compiled by hipRTC cannot include.
 */
#pragma once

#include <hip/hip_common.h>

extern "C++" {
namespace __anyhip {

template <bool Condition, class T = int> struct enable_if {};
template <class T> struct enable_if<true, T> {
    using type = T;
};
/* As the type of a template parameter with the default 0, it removes an overload. */
template <bool Condition> using require = typename enable_if<Condition>::type;

template <class T> struct number_kind {
    static constexpr bool integer = false, floating = false;
};
#define __ANYHIP_NUMBER_KIND(type, is_integer)                                                     \
    template <> struct number_kind<type> {                                                         \
        static constexpr bool integer = is_integer, floating = !(is_integer);                      \
    };
__ANYHIP_NUMBER_KIND(bool, true)
__ANYHIP_NUMBER_KIND(char, true)
__ANYHIP_NUMBER_KIND(signed char, true)
__ANYHIP_NUMBER_KIND(unsigned char, true)
__ANYHIP_NUMBER_KIND(short, true)
__ANYHIP_NUMBER_KIND(unsigned short, true)
__ANYHIP_NUMBER_KIND(int, true)
__ANYHIP_NUMBER_KIND(unsigned, true)
__ANYHIP_NUMBER_KIND(long, true)
__ANYHIP_NUMBER_KIND(unsigned long, true)
__ANYHIP_NUMBER_KIND(long long, true)
__ANYHIP_NUMBER_KIND(unsigned long long, true)
__ANYHIP_NUMBER_KIND(float, false)
__ANYHIP_NUMBER_KIND(double, false)
__ANYHIP_NUMBER_KIND(long double, false)
#if defined(__clang__) && defined(__FLT16_MAX__)
#define __ANYHIP_HAS_FLOAT16 1
__ANYHIP_NUMBER_KIND(_Float16, false)
#endif
#if defined(__clang__) && __clang_major__ >= 17
#define __ANYHIP_HAS_BF16 1
#endif

template <class T> using require_integer = require<number_kind<T>::integer>;
template <class T> using require_floating = require<number_kind<T>::floating>;
template <class T>
using require_number = require<number_kind<T>::integer || number_kind<T>::floating>;

template <class T> __host__ __device__ T some();
template <class T> __host__ __device__ int accept(T);
template <class From, class To> using require_convertible = decltype(accept<To>(some<From>()));

/* An older GCC lacks the builtin, and can still use the API and the vector types. */
#if defined(__clang__) || __GNUC__ >= 11
template <class To, class From> __ANYHIP_ANYWHERE constexpr To bit_cast(From from) {
    return __builtin_bit_cast(To, from);
}
#endif

} // namespace __anyhip
}
