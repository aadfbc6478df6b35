/* The class behind float4 and its kin. Its elements are plain members, never a machine vector: on a
 * CPU the vector registers hold one element of many threads.
 *
 * Operators are free templates, so that a program's own definition of one takes precedence. */
#pragma once

#include <hip/device/traits.h>

extern "C++" {

template <class T, unsigned Rank> struct HIP_vector_type;

namespace __anyhip {

/* The compiler's own vector of the same bytes. Where it has none, the class stands in. */
template <class T, unsigned Rank, class = int> struct native_vector {
    using type = HIP_vector_type<T, Rank>;
};
template <class T, unsigned Rank> struct native_vector<T, Rank, require_number<T>> {
#ifdef __clang__
    typedef T type __attribute__((ext_vector_type(Rank), may_alias));
#else
    typedef T type __attribute__((vector_size(Rank * sizeof(T)), may_alias));
#endif
};

} // namespace __anyhip

/* Libraries such as rocWMMA specialise this, for their own types and for higher ranks. */
template <class T, unsigned Rank> struct HIP_vector_base;
template <class T> struct HIP_vector_base<T, 1> {
    using Native_vec_ = typename __anyhip::native_vector<T, 1>::type;
    T x;
};
template <class T> struct alignas(2 * sizeof(T)) HIP_vector_base<T, 2> {
    using Native_vec_ = typename __anyhip::native_vector<T, 2>::type;
    T x, y;
};
template <class T> struct HIP_vector_base<T, 3> {
    using Native_vec_ = HIP_vector_type<T, 3>;
    T x, y, z;
};
template <class T> struct alignas(4 * sizeof(T)) HIP_vector_base<T, 4> {
    using Native_vec_ = typename __anyhip::native_vector<T, 4>::type;
    T x, y, z, w;
};

template <class T, unsigned Rank>
__ANYHIP_ANYWHERE typename HIP_vector_base<T, Rank>::Native_vec_ &
get_native_vector(HIP_vector_base<T, Rank> &vector) {
    return reinterpret_cast<typename HIP_vector_base<T, Rank>::Native_vec_ &>(vector);
}
template <class T, unsigned Rank>
__ANYHIP_ANYWHERE const typename HIP_vector_base<T, Rank>::Native_vec_ &
get_native_vector(const HIP_vector_base<T, Rank> &vector) {
    return reinterpret_cast<const typename HIP_vector_base<T, Rank>::Native_vec_ &>(vector);
}

namespace __anyhip {

/* Applies `Body` to each element. Up to rank 4 it goes by name, which needs no loop and works in
 * constant expressions. */
template <unsigned Rank> struct elementwise {
    template <class Vector, class U> __ANYHIP_ANYWHERE static Vector fill(U a) {
        Vector result;
        for (unsigned i = 0; i < Rank; i++) result[i] = a;
        return result;
    }
    template <class T> __ANYHIP_ANYWHERE static constexpr HIP_vector_base<T, Rank> first(T a) {
        return HIP_vector_base<T, Rank>{a};
    }
    template <class Body, class Vector>
    __ANYHIP_ANYWHERE static Vector map(const Vector &a, const Vector &b) {
        Vector result;
        for (unsigned i = 0; i < Rank; i++) result[i] = Body::apply(a[i], b[i]);
        return result;
    }
    template <class Vector> __ANYHIP_ANYWHERE static bool equal(const Vector &a, const Vector &b) {
        bool same = true;
        for (unsigned i = 0; i < Rank; i++) same &= a[i] == b[i];
        return same;
    }
};
#define __ANYHIP_ELEMENTWISE(rank, each, equality)                                                 \
    template <> struct elementwise<rank> {                                                         \
        template <class Vector, class U> __ANYHIP_ANYWHERE static constexpr Vector fill(U a) {     \
            return Vector(each(__ANYHIP_SAME));                                                    \
        }                                                                                          \
        template <class T>                                                                         \
        __ANYHIP_ANYWHERE static constexpr HIP_vector_base<T, rank> first(T a) {                   \
            return {each(__ANYHIP_FIRST)};                                                         \
        }                                                                                          \
        template <class Body, class Vector>                                                        \
        __ANYHIP_ANYWHERE static constexpr Vector map(const Vector &a, const Vector &b) {          \
            return Vector(each(__ANYHIP_APPLIED));                                                 \
        }                                                                                          \
        template <class Vector>                                                                    \
        __ANYHIP_ANYWHERE static constexpr bool equal(const Vector &a, const Vector &b) {          \
            return equality;                                                                       \
        }                                                                                          \
    };
#define __ANYHIP_SAME(member) a
#define __ANYHIP_FIRST(member) (#member[0] == 'x' ? a : T())
#define __ANYHIP_APPLIED(member) Body::apply(a.member, b.member)
#define __ANYHIP_EACH_1(use) use(x)
#define __ANYHIP_EACH_2(use) use(x), use(y)
#define __ANYHIP_EACH_3(use) use(x), use(y), use(z)
#define __ANYHIP_EACH_4(use) use(x), use(y), use(z), use(w)
__ANYHIP_ELEMENTWISE(1, __ANYHIP_EACH_1, a.x == b.x)
__ANYHIP_ELEMENTWISE(2, __ANYHIP_EACH_2, a.x == b.x && a.y == b.y)
__ANYHIP_ELEMENTWISE(3, __ANYHIP_EACH_3, a.x == b.x && a.y == b.y && a.z == b.z)
__ANYHIP_ELEMENTWISE(4, __ANYHIP_EACH_4, a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w)

} // namespace __anyhip

template <class T, unsigned Rank> struct HIP_vector_type : HIP_vector_base<T, Rank> {
    using value_type = T;

    HIP_vector_type() = default;

    /* The other elements are zero. */
    template <class U, __anyhip::require_convertible<U, T> = 0>
    __ANYHIP_ANYWHERE explicit constexpr HIP_vector_type(U first) noexcept
        : HIP_vector_base<T, Rank>(__anyhip::elementwise<Rank>::first(static_cast<T>(first))) {}

    template <class U, class... Us, __anyhip::require<(Rank > 1 && sizeof...(Us) == Rank - 1)> = 0>
    __ANYHIP_ANYWHERE constexpr HIP_vector_type(U first, Us... rest) noexcept
        : HIP_vector_base<T, Rank>{static_cast<T>(first), static_cast<T>(rest)...} {}

    __ANYHIP_ANYWHERE T &operator[](__SIZE_TYPE__ index) noexcept {
        return reinterpret_cast<T *>(this)[index];
    }
    __ANYHIP_ANYWHERE const T &operator[](__SIZE_TYPE__ index) const noexcept {
        return reinterpret_cast<const T *>(this)[index];
    }

    /* rocWMMA specialises these, so they are members, and under hipRTC for the device alone. */
#ifdef __HIPCC_RTC__
    __device__ HIP_vector_type &operator++() noexcept { return *this += 1; }
    __device__ HIP_vector_type &operator--() noexcept { return *this -= 1; }
#else
    __ANYHIP_ANYWHERE HIP_vector_type &operator++() noexcept { return *this += 1; }
    __ANYHIP_ANYWHERE HIP_vector_type &operator--() noexcept { return *this -= 1; }
#endif

#ifdef __HIP__
    /* ROCm 6's headers, such as rocRAND's, read `data[index]`. Choosing among the elements lets
     * them stay in registers. */
    __declspec(property(get = __element)) T data[];
    __ANYHIP_ANYWHERE T __element(__SIZE_TYPE__ index) const noexcept {
        const T first = (*this)[0], second = (*this)[1 % Rank];
        const T third = (*this)[2 % Rank], fourth = (*this)[3 % Rank];
        const T low = index & 1 ? second : first, high = index & 1 ? fourth : third;
        return index & 2 ? high : low;
    }
#endif
};

#define __ANYHIP_VECTOR HIP_vector_type<T, Rank>
#define __ANYHIP_FILLED(value)                                                                     \
    __anyhip::elementwise<Rank>::template fill<__ANYHIP_VECTOR>(static_cast<T>(value))
#define __ANYHIP_FOR_VECTORS template <class T, unsigned Rank> __ANYHIP_ANYWHERE
#define __ANYHIP_FOR_VECTOR_AND_SCALAR                                                             \
    template <class T, unsigned Rank, class U, __anyhip::require_convertible<U, T> = 0>            \
    __ANYHIP_ANYWHERE

__ANYHIP_FOR_VECTORS constexpr __ANYHIP_VECTOR make_vector_type(T value) {
    return __ANYHIP_FILLED(value);
}

/* A scalar on either side stands for a vector filled with it. */
#define __ANYHIP_WITH_SCALARS(result, op)                                                          \
    __ANYHIP_FOR_VECTOR_AND_SCALAR constexpr result operator op(const __ANYHIP_VECTOR &a,          \
                                                                U b) noexcept {                    \
        return operator op<T, Rank>(a, __ANYHIP_FILLED(b));                                        \
    }                                                                                              \
    __ANYHIP_FOR_VECTOR_AND_SCALAR constexpr result operator op(                                   \
        U a, const __ANYHIP_VECTOR &b) noexcept {                                                  \
        return operator op<T, Rank>(__ANYHIP_FILLED(a), b);                                        \
    }

#define __ANYHIP_ELEMENT_BODY(name, expression)                                                    \
    namespace __anyhip {                                                                           \
    struct name {                                                                                  \
        template <class T>                                                                         \
        __ANYHIP_ANYWHERE static constexpr T apply(T a, __attribute__((unused)) T b) {             \
            return static_cast<T>(expression);                                                     \
        }                                                                                          \
    };                                                                                             \
    }

/* The operators call each other with explicit template arguments, which keeps a program's own
 * operator+, written in terms of our operator+=, from calling itself. */
#define __ANYHIP_VECTOR_OPERATOR(name, op)                                                         \
    __ANYHIP_ELEMENT_BODY(name, a op b)                                                            \
    __ANYHIP_FOR_VECTORS constexpr __ANYHIP_VECTOR operator op(                                    \
        const __ANYHIP_VECTOR &a, const __ANYHIP_VECTOR &b) noexcept {                             \
        return __anyhip::elementwise<Rank>::template map<__anyhip::name>(a, b);                    \
    }                                                                                              \
    __ANYHIP_WITH_SCALARS(__ANYHIP_VECTOR, op)                                                     \
    __ANYHIP_FOR_VECTORS constexpr __ANYHIP_VECTOR &operator op## =                                \
        (__ANYHIP_VECTOR & a, const __ANYHIP_VECTOR &b) noexcept {                                 \
        return a = operator op<T, Rank>(a, b);                                                     \
    }
#define __ANYHIP_UPDATE_BY_SCALAR(op)                                                              \
    __ANYHIP_FOR_VECTOR_AND_SCALAR constexpr __ANYHIP_VECTOR &operator op## =                      \
        (__ANYHIP_VECTOR & a, U b) noexcept {                                                      \
        return a = operator op<T, Rank>(a, __ANYHIP_FILLED(b));                                    \
    }

__ANYHIP_VECTOR_OPERATOR(element_sum, +)
__ANYHIP_VECTOR_OPERATOR(element_difference, -)
__ANYHIP_VECTOR_OPERATOR(element_product, *)
__ANYHIP_VECTOR_OPERATOR(element_quotient, /)
__ANYHIP_VECTOR_OPERATOR(element_remainder, %)
__ANYHIP_VECTOR_OPERATOR(element_and, &)
__ANYHIP_VECTOR_OPERATOR(element_or, |)
__ANYHIP_VECTOR_OPERATOR(element_xor, ^)
__ANYHIP_VECTOR_OPERATOR(element_left_shift, <<)
__ANYHIP_VECTOR_OPERATOR(element_right_shift, >>)
__ANYHIP_UPDATE_BY_SCALAR(+)
__ANYHIP_UPDATE_BY_SCALAR(-)
__ANYHIP_UPDATE_BY_SCALAR(*)
__ANYHIP_UPDATE_BY_SCALAR(/)
#ifndef __ANYHIP_STRICT
__ANYHIP_UPDATE_BY_SCALAR(%)
__ANYHIP_UPDATE_BY_SCALAR(&)
__ANYHIP_UPDATE_BY_SCALAR(|)
__ANYHIP_UPDATE_BY_SCALAR(^)
__ANYHIP_UPDATE_BY_SCALAR(<<)
__ANYHIP_UPDATE_BY_SCALAR(>>)
#endif

#define __ANYHIP_VECTOR_UNARY(name, op, allowed)                                                   \
    __ANYHIP_ELEMENT_BODY(name, op a)                                                              \
    __ANYHIP_FOR_VECTORS constexpr __ANYHIP_VECTOR operator op(                                    \
        const __ANYHIP_VECTOR &a) noexcept {                                                       \
        static_assert(allowed, "ROCm has no unary " #op " for vectors of this type");              \
        return __anyhip::elementwise<Rank>::template map<__anyhip::name>(a, a);                    \
    }

#ifdef __ANYHIP_STRICT
__ANYHIP_VECTOR_UNARY(element_negation, -, !__is_unsigned(T))
#else
__ANYHIP_VECTOR_UNARY(element_negation, -, true)
#endif
__ANYHIP_VECTOR_UNARY(element_complement, ~, true)

#define __ANYHIP_VECTOR_STEP(op)                                                                   \
    __ANYHIP_FOR_VECTORS __ANYHIP_VECTOR operator op##op(__ANYHIP_VECTOR &a, int) noexcept {       \
        const __ANYHIP_VECTOR before = a;                                                          \
        op##op a;                                                                                  \
        return before;                                                                             \
    }

__ANYHIP_VECTOR_STEP(+)
__ANYHIP_VECTOR_STEP(-)

__ANYHIP_FOR_VECTORS constexpr bool operator==(const __ANYHIP_VECTOR &a,
                                               const __ANYHIP_VECTOR &b) noexcept {
    return __anyhip::elementwise<Rank>::equal(a, b);
}
__ANYHIP_FOR_VECTORS constexpr bool operator!=(const __ANYHIP_VECTOR &a,
                                               const __ANYHIP_VECTOR &b) noexcept {
    return !__anyhip::elementwise<Rank>::equal(a, b);
}
__ANYHIP_WITH_SCALARS(bool, ==)
__ANYHIP_WITH_SCALARS(bool, !=)
}
