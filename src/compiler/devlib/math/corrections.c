/* Where ocml is wrong: the signs of some zeros, i1 of a large negative double, and tgammaf, which
 * underflows early. A name that ends in "_original" is ocml's own version. */
#include "math.h"

#define COPYSIGN __builtin_elementwise_copysign

/* `corrected` is in terms of x, and of y, which is ocml's result for `argument`. */
#define DEFINE_FOR(Real, function, argument, corrected)                                            \
    Real function##_original(Real x);                                                              \
    Real function(Real x) {                                                                        \
        const Real y = function##_original(argument);                                              \
        return corrected;                                                                          \
    }
#define DEFINE_CORRECTED(name, ...)                                                                \
    DEFINE_FOR(float, __ocml_##name##_f32, __VA_ARGS__)                                            \
    DEFINE_FOR(double, __ocml_##name##_f64, __VA_ARGS__)

DEFINE_CORRECTED(expm1, x, COPYSIGN(y, x))
DEFINE_CORRECTED(i1, ABS(x), COPYSIGN(y, x))
DEFINE_CORRECTED(sinpi, x, y == 0 ? COPYSIGN(y, x) : y)
DEFINE_CORRECTED(cospi, x, y + 0)
DEFINE_FOR(double, __ocml_tgamma_f64, x, y == 0 ? COPYSIGN(y, x - (2 * __builtin_rint(x / 2))) : y)

#define DEFINE_SINCOSPI(Real, function)                                                            \
    Real function##_original(Real x, __typeof__(Real) *cosine);                                    \
    Real function(Real x, __typeof__(Real) *cosine) {                                              \
        const Real sine = function##_original(x, cosine);                                          \
        *cosine += 0;                                                                              \
        return sine == 0 ? COPYSIGN(sine, x) : sine;                                               \
    }
DEFINE_SINCOSPI(float, __ocml_sincospi_f32)
DEFINE_SINCOSPI(double, __ocml_sincospi_f64)

float __ocml_tgamma_f32(float x) { return (float)__ocml_tgamma_f64(x); }
