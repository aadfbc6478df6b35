/* min and max, on both sides. Of a signed and an unsigned operand, both count as unsigned. */
#pragma once

#define __ANYHIP_EXTREME(name, result, left, right, expression)                                    \
    static __host__ __device__ inline __attribute__((always_inline, nodebug)) result name(         \
        left first, right second) {                                                                \
        const result a = static_cast<result>(first), b = static_cast<result>(second);              \
        return expression;                                                                         \
    }
#define __ANYHIP_INTEGER_EXTREMES(prefix, result, left, right)                                     \
    __ANYHIP_EXTREME(prefix##min, result, left, right, a < b ? a : b)                              \
    __ANYHIP_EXTREME(prefix##max, result, left, right, a > b ? a : b)
#define __ANYHIP_REAL_EXTREMES(suffix, result, left, right)                                        \
    __ANYHIP_EXTREME(min, result, left, right, __builtin_fmin##suffix(a, b))                       \
    __ANYHIP_EXTREME(max, result, left, right, __builtin_fmax##suffix(a, b))
#define __ANYHIP_EITHER_SIGN(type)                                                                 \
    __ANYHIP_INTEGER_EXTREMES(, type, type, type)                                                  \
    __ANYHIP_INTEGER_EXTREMES(, unsigned type, unsigned type, unsigned type)                       \
    __ANYHIP_INTEGER_EXTREMES(, unsigned type, type, unsigned type)                                \
    __ANYHIP_INTEGER_EXTREMES(, unsigned type, unsigned type, type)

__ANYHIP_EITHER_SIGN(int)
__ANYHIP_EITHER_SIGN(long)
__ANYHIP_EITHER_SIGN(long long)
__ANYHIP_INTEGER_EXTREMES(u, unsigned, unsigned, unsigned)
__ANYHIP_INTEGER_EXTREMES(ll, long long, long long, long long)
__ANYHIP_INTEGER_EXTREMES(ull, unsigned long long, unsigned long long, unsigned long long)
__ANYHIP_REAL_EXTREMES(f, float, float, float)
__ANYHIP_REAL_EXTREMES(, double, double, double)
__ANYHIP_REAL_EXTREMES(, double, float, double)
__ANYHIP_REAL_EXTREMES(, double, double, float)
