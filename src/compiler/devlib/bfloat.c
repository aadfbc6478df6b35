/* The conversions to bfloat16 that LLVM's back end calls, and that libgcc has only from GCC 13 on.
 * The result travels in the low 16 bits of a vector register, as the bits of a float do. */
#include "reals.h"

float __truncsfbf2(float x);
float __truncdfbf2(double x);

float __truncsfbf2(float x) {
    const uint32_t bits = float_bits(x);
    const uint32_t quiet = 0x40;
    return float_of(__builtin_isnan(x) ? (bits >> 16) | quiet
                                       : (bits + 0x7fff + ((bits >> 16) & 1)) >> 16);
}

/* An inexact float is made odd, so that rounding it again cannot meet a false tie. */
float __truncdfbf2(double x) {
    const float nearest = (float)x;
    const uint32_t towards_zero =
        float_bits(nearest) - (__builtin_fabs(nearest) > __builtin_fabs(x));
    return __truncsfbf2(float_of(towards_zero | (nearest != x)));
}
