/* ROCm's stand-ins for <cstdint> and <type_traits>, for sources that hipRTC compiles. */
#pragma once

using __hip_int8_t = signed char;
using __hip_int16_t = short;
using __hip_int32_t = int;
using __hip_int64_t = long long;
using __hip_uint8_t = unsigned char;
using __hip_uint16_t = unsigned short;
using __hip_uint32_t = unsigned;
using __hip_uint64_t = unsigned long long;

namespace __hip_internal {

using int8_t = __hip_int8_t;
using int16_t = __hip_int16_t;
using int32_t = __hip_int32_t;
using int64_t = __hip_int64_t;
using uint8_t = __hip_uint8_t;
using uint16_t = __hip_uint16_t;
using uint32_t = __hip_uint32_t;
using uint64_t = __hip_uint64_t;
using size_t = __SIZE_TYPE__;

template <class T, T Value> struct integral_constant {
    using value_type = T;
    using type = integral_constant;
    static constexpr T value = Value;
    constexpr operator T() const { return Value; }
    constexpr T operator()() const { return Value; }
};
template <bool Value> using bool_constant = integral_constant<bool, Value>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;

template <bool Condition, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> {
    using type = T;
};

template <bool Condition, class Then, class Else> struct conditional {
    using type = Else;
};
template <class Then, class Else> struct conditional<true, Then, Else> {
    using type = Then;
};

template <class A, class B> struct is_same : bool_constant<__is_same(A, B)> {};
template <class T> struct is_integral : bool_constant<__is_integral(T)> {};
template <class T> struct is_floating_point : bool_constant<__is_floating_point(T)> {};
template <class T> struct is_arithmetic : bool_constant<__is_arithmetic(T)> {};
template <class T> struct is_signed : bool_constant<__is_signed(T)> {};
template <class T> struct is_standard_layout : bool_constant<__is_standard_layout(T)> {};
template <class T> struct is_trivial : bool_constant<__is_trivial(T)> {};

} // namespace __hip_internal
