/* The math functions that CUDA adds to the host's library. They are replaceable, since newer C
 * libraries have some of them. */
#pragma once

namespace __anyhip {

constexpr long double pi = 3.141592653589793238462643383279502884L;
constexpr long double root_of_two = 1.414213562373095048801688724209698079L;

/* sin(pi x) or cos(pi x), with exact zeros: the argument is reduced before it meets pi. */
inline long double half_turns(long double x, bool cosine) {
    int quadrant = 0;
    const long double angle = pi * __builtin_remquol(x, 0.5L, &quadrant);
    quadrant += cosine;
    const long double size = quadrant & 1 ? __builtin_cosl(angle) : __builtin_sinl(angle);
    if (size == 0) return cosine ? 0 : __builtin_copysignl(0, x);
    return quadrant & 2 ? -size : size;
}

/* The x in [0, 28] at which the rising function reaches `y`, by bisection over all of double. */
template <class Function> double invert(Function rising, long double y) {
    unsigned long long low = 0, high = __builtin_bit_cast(unsigned long long, 28.0);
    while (low < high) {
        const unsigned long long middle = low + (high - low) / 2;
        if (rising(__builtin_bit_cast(double, middle)) < y)
            low = middle + 1;
        else
            high = middle;
    }
    return __builtin_bit_cast(double, low);
}

inline double inverse_erfc(long double y) {
    if (!(y > 0 && y < 2)) return y == 0 ? __builtin_inf() : y == 2 ? -__builtin_inf() : NAN;
    if (y > 1) return -inverse_erfc(2 - y);
    if (y > 0.5L) return invert([](long double x) { return __builtin_erfl(x); }, 1 - y);
    return invert([](long double x) { return -__builtin_erfcl(x); }, -y);
}

inline double inverse_erf(long double y) {
    const long double size = __builtin_fabsl(y);
    const double x = size < 0.5L ? invert([](long double a) { return __builtin_erfl(a); }, size)
                                 : inverse_erfc(1 - size);
    return __builtin_copysign(x, static_cast<double>(y));
}

/* Beyond 100 the factors leave the range, and the asymptotic series has converged. */
inline long double scaled_erfc(long double x) {
    if (!(x > 100)) return __builtin_expl(x * x) * __builtin_erfcl(x);
    const long double t = 1 / (2 * x * x);
    return (1 - t * (1 - 3 * t * (1 - 5 * t * (1 - 7 * t)))) / (x * __builtin_sqrtl(pi));
}

} // namespace __anyhip

#define __ANYHIP_HOST_FUNCTION(type, name, expression)                                             \
    __ANYHIP_REPLACEABLE inline type name(type x) { return static_cast<type>(expression); }
#define __ANYHIP_HOST_MATH(name, expression)                                                       \
    __ANYHIP_HOST_FUNCTION(double, name, expression)                                               \
    __ANYHIP_HOST_FUNCTION(float, name, expression)                                                \
    __ANYHIP_HOST_FUNCTION(float, name##f, expression)
__ANYHIP_HOST_MATH(rsqrt, 1 / __builtin_sqrt(x))
__ANYHIP_HOST_MATH(rcbrt, 1 / __builtin_cbrt(x))
__ANYHIP_HOST_MATH(sinpi, __anyhip::half_turns(x, false))
__ANYHIP_HOST_MATH(cospi, __anyhip::half_turns(x, true))
__ANYHIP_HOST_MATH(erfinv, __anyhip::inverse_erf(x))
__ANYHIP_HOST_MATH(erfcinv, __anyhip::inverse_erfc(x))
__ANYHIP_HOST_MATH(erfcx, __anyhip::scaled_erfc(x))
__ANYHIP_HOST_MATH(normcdf, __builtin_erfcl(-x / __anyhip::root_of_two) / 2)
__ANYHIP_HOST_MATH(normcdfinv, -__anyhip::root_of_two *__anyhip::inverse_erfc(2.0L * x))

#define __ANYHIP_HOST_SINCOS(type, name)                                                           \
    __ANYHIP_REPLACEABLE inline void name(type x, type *sine, type *cosine) {                      \
        *sine = static_cast<type>(__anyhip::half_turns(x, false));                                 \
        *cosine = static_cast<type>(__anyhip::half_turns(x, true));                                \
    }
__ANYHIP_HOST_SINCOS(double, sincospi)
__ANYHIP_HOST_SINCOS(float, sincospi)
__ANYHIP_HOST_SINCOS(float, sincospif)
