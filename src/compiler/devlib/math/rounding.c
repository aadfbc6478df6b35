/* Arithmetic with a stated rounding, such as __fadd_rd.
 *
 * Changing the processor's mode would be slow and would not survive the optimiser. So each
 * operation rounds to nearest, finds the sign of what that lost, and steps to a neighbour if need
 * be. A float is the double result rounded again the same way, which changes nothing. */
#include "math.h"

enum rounding_direction { DOWN, UP, TO_ZERO };

/* `lost` has the sign of the exact value minus `nearest`, and is zero or NaN if nothing was lost.
 */
#define DEFINE_DIRECT(Real)                                                                        \
    INLINED Real direct_##Real(Real nearest, double lost, enum rounding_direction direction) {     \
        const bool negative = __builtin_signbit(nearest);                                          \
        const bool up = direction == TO_ZERO ? negative : direction == UP;                         \
        const bool moves = up ? lost > 0 : lost < 0;                                               \
        const Real neighbour = Real##_of(Real##_bits(nearest) + (up == negative ? -1 : 1));        \
        return moves ? neighbour : nearest;                                                        \
    }
DEFINE_DIRECT(float)
DEFINE_DIRECT(double)

INLINED float narrow(double x, enum rounding_direction direction) {
    return direct_float((float)x, x - (float)x, direction);
}

/* Numbers that cancel exactly give +0, but -0 when rounding down. */
INLINED double with_sign_of_zero(double result, double of_negated,
                                 enum rounding_direction direction) {
    return direction == DOWN && result == 0 && of_negated == 0 ? -of_negated : result;
}

INLINED double add(double a, double b, enum rounding_direction direction) {
    const double sum = a + b;
    const double lost = ABS(a) < ABS(b) ? a - (sum - b) : b - (sum - a);
    return with_sign_of_zero(direct_double(sum, lost, direction), -a - b, direction);
}

INLINED double sub(double a, double b, enum rounding_direction direction) {
    return add(a, -b, direction);
}

/* The rest work on mantissas, since what a tiny result lost may be too small for a double. */
INLINED double mul(double a, double b, enum rounding_direction direction) {
    const double scaled = __ocml_ldexp_f64(a * b, -__ocml_exponent_f64(a) - __ocml_exponent_f64(b));
    return direct_double(a * b, FMA(__ocml_mantissa_f64(a), __ocml_mantissa_f64(b), -scaled),
                         direction);
}

INLINED double div(double a, double b, enum rounding_direction direction) {
    const double scaled = __ocml_ldexp_f64(a / b, __ocml_exponent_f64(b) - __ocml_exponent_f64(a));
    const double remainder = FMA(-scaled, __ocml_mantissa_f64(b), __ocml_mantissa_f64(a));
    return direct_double(a / b, b < 0 ? -remainder : remainder, direction);
}

INLINED double sqrt(double x, enum rounding_direction direction) {
    const double root = __builtin_elementwise_sqrt(x);
    const double scale = x < 1 ? 0x1p200 : 1;
    return direct_double(root, FMA(-root * scale, root * scale, x * scale * scale), direction);
}

INLINED struct exact_sum add_exactly(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return (struct exact_sum){sum, (a - (sum - from_b)) + (b - from_b)};
}

/* Has the sign of a * b + c - d. It grows a sum of parts that do not overlap, as in Shewchuk,
 * "Adaptive Precision Floating-Point Arithmetic" (1997); the largest then decides. */
INLINED double sign_of_difference(double a, double b, double c, double d) {
    const struct exact_sum low = add_exactly(c, FMA(a, b, -(a * b)));
    const struct exact_sum high = add_exactly(low.high, a * b);
    const struct exact_sum first = add_exactly(-d, low.low);
    const struct exact_sum second = add_exactly(first.high, high.low);
    const struct exact_sum third = add_exactly(second.high, high.high);
    const double lesser = second.low != 0 ? second.low : first.low;
    const double rest = third.low != 0 ? third.low : lesser;
    return third.high != 0 ? third.high : rest;
}

/* Where one of the product and the addend is far below the other, only its sign matters. */
static double lost_by_fma(double a, double b, double c) {
    enum { FAR = 200 };
    const double nearest = FMA(a, b, c);
    const double a_mantissa = __ocml_mantissa_f64(a);
    const double b_mantissa = __ocml_mantissa_f64(b);
    const int exponent = __ocml_exponent_f64(a) + __ocml_exponent_f64(b);
    const int gap = __ocml_exponent_f64(c) - exponent;
    if (a_mantissa * b_mantissa == 0 || !__builtin_isfinite(a_mantissa + b_mantissa + c)) return 0;
    if (__builtin_isinf(nearest)) return -nearest;
    if (c != 0 && gap > FAR) return a_mantissa * b_mantissa;
    return sign_of_difference(a_mantissa, b_mantissa,
                              __ocml_ldexp_f64(__ocml_mantissa_f64(c), gap < -FAR ? -FAR : gap),
                              __ocml_ldexp_f64(nearest, -exponent));
}

INLINED double fma(double a, double b, double c, enum rounding_direction direction) {
    const double result = direct_double(FMA(a, b, c), lost_by_fma(a, b, c), direction);
    return with_sign_of_zero(result, FMA(-a, b, -c), direction);
}

#define ONE(Real) Real a
#define TWO(Real) Real a, Real b
#define THREE(Real) Real a, Real b, Real c

#define DEFINE_DIRECTED(name, suffix, direction, PARAMETERS, ...)                                  \
    double __ocml_##name##_##suffix##_f64(PARAMETERS(double)) {                                    \
        return name(__VA_ARGS__, direction);                                                       \
    }                                                                                              \
    float __ocml_##name##_##suffix##_f32(PARAMETERS(float)) {                                      \
        return narrow(name(__VA_ARGS__, direction), direction);                                    \
    }

/* The point of the `rte` forms is that they are never fused with another operation. */
#define DEFINE_OPERATION(name, nearest, PARAMETERS, ...)                                           \
    double __ocml_##name##_rte_f64(PARAMETERS(double)) { return nearest; }                         \
    float __ocml_##name##_rte_f32(PARAMETERS(float)) { return nearest; }                           \
    DEFINE_DIRECTED(name, rtn, DOWN, PARAMETERS, __VA_ARGS__)                                      \
    DEFINE_DIRECTED(name, rtp, UP, PARAMETERS, __VA_ARGS__)                                        \
    DEFINE_DIRECTED(name, rtz, TO_ZERO, PARAMETERS, __VA_ARGS__)

DEFINE_OPERATION(add, (a + b), TWO, a, b)
DEFINE_OPERATION(sub, (a - b), TWO, a, b)
DEFINE_OPERATION(mul, (a * b), TWO, a, b)
DEFINE_OPERATION(div, (a / b), TWO, a, b)
DEFINE_OPERATION(sqrt, __builtin_elementwise_sqrt(a), ONE, a)
DEFINE_OPERATION(fma, FMA(a, b, c), THREE, a, b, c)
