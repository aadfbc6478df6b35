/* The functions on a 16-bit float and on pairs of it, which half and bfloat16 have alike. This file
 * is included once for each, with these defined:
 *
 *   __ANYHIP_ONE, __ANYHIP_TWO    the two classes
 *   __ANYHIP_NAMED(before, after) pastes the type's name, half or bfloat16, between two parts
 *   __ANYHIP_WITH_INTEGERS(named, cast)
 *                                 chooses how a conversion to or from an integer rounds
 *   __ANYHIP_FOR_HALF             for half only: --strict leaves out what ROCm lacks for a type
 *
 * ROCm has gained these functions one by one, and programs fill its gaps, so most are replaceable.
 */

#define __ANYHIP_FUNCTION __ANYHIP_REPLACEABLE __ANYHIP_ANYWHERE
#define __ANYHIP_DEVICE_FUNCTION __ANYHIP_REPLACEABLE __ANYHIP_DEVICE
#define __ANYHIP_PASTE(a, b) a##b
#define __ANYHIP_JOIN(a, b) __ANYHIP_PASTE(a, b)

/* Conversions */

__ANYHIP_ANYWHERE float __ANYHIP_NAMED(__, 2float)(__ANYHIP_ONE a) { return __anyhip::widen(a); }
__ANYHIP_ANYWHERE __ANYHIP_ONE __ANYHIP_NAMED(__float2, )(float a) {
    return __anyhip::shrink<__ANYHIP_ONE>(a);
}
#if !defined(__ANYHIP_STRICT) || !defined(__ANYHIP_FOR_HALF)
__ANYHIP_FUNCTION __ANYHIP_ONE __ANYHIP_NAMED(__double2, )(double a) {
    return __anyhip::shrink<__ANYHIP_ONE>(__anyhip::for_narrowing(a));
}
#endif

#define __ANYHIP_FROM_AS(mode, actual, name, type)                                                 \
    __ANYHIP_FUNCTION __ANYHIP_ONE __ANYHIP_NAMED(__##name##2, _##mode)(type a) {                  \
        return __anyhip::shrink<__ANYHIP_ONE, __anyhip::rounding::actual>(                         \
            __anyhip::for_narrowing(a));                                                           \
    }
#define __ANYHIP_FROM_FLOAT(mode, type) __ANYHIP_FROM_AS(mode, mode, type, type)
#define __ANYHIP_FROM(mode, name, type)                                                            \
    __ANYHIP_FROM_AS(mode, __ANYHIP_WITH_INTEGERS(mode, rn), name, type)
#define __ANYHIP_TO(mode, name, type)                                                              \
    __ANYHIP_FUNCTION type __ANYHIP_NAMED(__, 2##name##_##mode)(__ANYHIP_ONE a) {                  \
        if (__anyhip::gives_top_bit<type>(__anyhip::widen(a))) return __anyhip::top_bit<type>();   \
        return __anyhip::clamp_to<type>(                                                           \
            __anyhip::round_to_whole<__anyhip::rounding::__ANYHIP_WITH_INTEGERS(mode, rz)>(        \
                __anyhip::widen(a)));                                                              \
    }
#define __ANYHIP_BOTH_WAYS(name, type)                                                             \
    __ANYHIP_EACH_ROUNDING(__ANYHIP_FROM, name, type)                                              \
    __ANYHIP_EACH_ROUNDING(__ANYHIP_TO, name, type)
#if !defined(__ANYHIP_STRICT) || defined(__ANYHIP_FOR_HALF)
__ANYHIP_EACH_ROUNDING(__ANYHIP_FROM_FLOAT, float)
__ANYHIP_BOTH_WAYS(short, short)
__ANYHIP_BOTH_WAYS(ushort, unsigned short)
__ANYHIP_BOTH_WAYS(int, int)
__ANYHIP_BOTH_WAYS(uint, unsigned)
__ANYHIP_BOTH_WAYS(ll, long long)
__ANYHIP_BOTH_WAYS(ull, unsigned long long)
#endif

#define __ANYHIP_BITS(name, type)                                                                  \
    __ANYHIP_FUNCTION type __ANYHIP_NAMED(__, _as_##name)(__ANYHIP_ONE a) {                        \
        return __anyhip::bit_cast<type>(a);                                                        \
    }                                                                                              \
    __ANYHIP_FUNCTION __ANYHIP_ONE __ANYHIP_NAMED(__##name##_as_, )(type a) {                      \
        return __anyhip::bit_cast<__ANYHIP_ONE>(a);                                                \
    }
__ANYHIP_BITS(short, short)
__ANYHIP_BITS(ushort, unsigned short)

/* Making pairs and taking them apart */

#define __ANYHIP_PAIR_OF(name, parameters, low, high)                                              \
    __ANYHIP_FUNCTION __ANYHIP_TWO name parameters { return {low, high}; }
#define __ANYHIP_SHRUNK(value) __anyhip::shrink<__ANYHIP_ONE>(value)
__ANYHIP_PAIR_OF(__ANYHIP_NAMED(make_, 2), (__ANYHIP_ONE a, __ANYHIP_ONE b), a, b)
__ANYHIP_PAIR_OF(__ANYHIP_NAMED(__halves2, 2), (__ANYHIP_ONE a, __ANYHIP_ONE b), a, b)
__ANYHIP_PAIR_OF(__ANYHIP_JOIN(__ANYHIP_NAMED(__, 2), __ANYHIP_NAMED(, 2)), (__ANYHIP_ONE a), a, a)
__ANYHIP_PAIR_OF(__ANYHIP_NAMED(__low2, 2), (__ANYHIP_TWO a), a.x, a.x)
__ANYHIP_PAIR_OF(__ANYHIP_NAMED(__high2, 2), (__ANYHIP_TWO a), a.y, a.y)
__ANYHIP_PAIR_OF(__ANYHIP_NAMED(__lows2, 2), (__ANYHIP_TWO a, __ANYHIP_TWO b), a.x, b.x)
__ANYHIP_PAIR_OF(__ANYHIP_NAMED(__highs2, 2), (__ANYHIP_TWO a, __ANYHIP_TWO b), a.y, b.y)
__ANYHIP_PAIR_OF(__lowhigh2highlow, (__ANYHIP_TWO a), a.y, a.x)
__ANYHIP_PAIR_OF(__ANYHIP_NAMED(__float2, 2_rn), (float a), __ANYHIP_SHRUNK(a), __ANYHIP_SHRUNK(a))
#if !defined(__ANYHIP_STRICT) || defined(__ANYHIP_FOR_HALF)
__ANYHIP_PAIR_OF(__ANYHIP_NAMED(__floats2, 2_rn), (float a, float b), __ANYHIP_SHRUNK(a),
                 __ANYHIP_SHRUNK(b))
#endif
__ANYHIP_PAIR_OF(__ANYHIP_NAMED(__float22, 2_rn), (float2 a), __ANYHIP_SHRUNK(a.x),
                 __ANYHIP_SHRUNK(a.y))

__ANYHIP_FUNCTION __ANYHIP_ONE __ANYHIP_NAMED(__low2, )(__ANYHIP_TWO a) { return a.x; }
__ANYHIP_FUNCTION __ANYHIP_ONE __ANYHIP_NAMED(__high2, )(__ANYHIP_TWO a) { return a.y; }
__ANYHIP_FUNCTION float __low2float(__ANYHIP_TWO a) { return __anyhip::widen(a.x); }
__ANYHIP_FUNCTION float __high2float(__ANYHIP_TWO a) { return __anyhip::widen(a.y); }
__ANYHIP_FUNCTION float2 __ANYHIP_NAMED(__, 22float2)(__ANYHIP_TWO a) {
    return {__anyhip::widen(a.x), __anyhip::widen(a.y)};
}

/* Arithmetic. An expression sees its operands as the floats a, b and c. */

#define __ANYHIP_UNARY(qualifiers, name, pair_name, expression)                                    \
    qualifiers __ANYHIP_ONE name(__ANYHIP_ONE x) {                                                 \
        const float a = __anyhip::widen(x);                                                        \
        return __ANYHIP_SHRUNK(expression);                                                        \
    }                                                                                              \
    qualifiers __ANYHIP_TWO pair_name(__ANYHIP_TWO x) { return {name(x.x), name(x.y)}; }
#define __ANYHIP_BINARY(name, pair_name, expression)                                               \
    __ANYHIP_BINARY_WITH(, name, pair_name, expression)
#define __ANYHIP_BINARY_WITH(pragma, name, pair_name, expression)                                  \
    __ANYHIP_BINARY_ONE(pragma, name, expression) __ANYHIP_BINARY_TWO(name, pair_name)
#define __ANYHIP_BINARY_ONE(pragma, name, expression)                                              \
    __ANYHIP_FUNCTION __ANYHIP_ONE name(__ANYHIP_ONE x, __ANYHIP_ONE y) {                          \
        pragma const float a = __anyhip::widen(x), b = __anyhip::widen(y);                         \
        return __ANYHIP_SHRUNK(expression);                                                        \
    }
#define __ANYHIP_BINARY_TWO(name, pair_name)                                                       \
    __ANYHIP_PAIR_OF(pair_name, (__ANYHIP_TWO x, __ANYHIP_TWO y), name(x.x, y.x), name(x.y, y.y))
#define __ANYHIP_TERNARY(name, pair_name, expression)                                              \
    __ANYHIP_FUNCTION __ANYHIP_ONE name(__ANYHIP_ONE x, __ANYHIP_ONE y, __ANYHIP_ONE z) {          \
        const float a = __anyhip::widen(x), b = __anyhip::widen(y), c = __anyhip::widen(z);        \
        return __ANYHIP_SHRUNK(expression);                                                        \
    }                                                                                              \
    __ANYHIP_PAIR_OF(pair_name, (__ANYHIP_TWO x, __ANYHIP_TWO y, __ANYHIP_TWO z),                  \
                     name(x.x, y.x, z.x), name(x.y, y.y, z.y))

/* The point of the _rn forms is that they are never fused with another operation. */
#ifdef __HIP_DEVICE_COMPILE__
#define __ANYHIP_UNFUSED _Pragma("clang fp contract(off)")
#else
#define __ANYHIP_UNFUSED
#endif
#define __ANYHIP_ROUNDED(name, op)                                                                 \
    __ANYHIP_BINARY(__h##name, __h##name##2, a op b)                                               \
    __ANYHIP_BINARY_WITH(__ANYHIP_UNFUSED, __h##name##_rn, __h##name##2_rn, a op b)
__ANYHIP_ROUNDED(add, +)
__ANYHIP_ROUNDED(sub, -)
__ANYHIP_ROUNDED(mul, *)
__ANYHIP_BINARY(__hdiv, __h2div, a / b)
__ANYHIP_BINARY_ONE(, __hmax, __anyhip::higher(a, b, __builtin_fmaxf(a, b)))
__ANYHIP_BINARY_ONE(, __hmin, __anyhip::lower(a, b, __builtin_fminf(a, b)))
__ANYHIP_BINARY_ONE(, __hmax_nan, __anyhip::higher(a, b, a > b || a != a ? a : b))
__ANYHIP_BINARY_ONE(, __hmin_nan, __anyhip::lower(a, b, a < b || a != a ? a : b))
#if !defined(__ANYHIP_STRICT) || !defined(__ANYHIP_FOR_HALF)
__ANYHIP_BINARY_TWO(__hmax, __hmax2)
__ANYHIP_BINARY_TWO(__hmin, __hmin2)
#endif
#define __ANYHIP_FUSED __anyhip::codec_of<__ANYHIP_ONE>::fused(a, b, c)
__ANYHIP_TERNARY(__hfma, __hfma2, __ANYHIP_FUSED)
#if !defined(__ANYHIP_STRICT) || defined(__ANYHIP_FOR_HALF)
__ANYHIP_BINARY(__hadd_sat, __hadd2_sat, __anyhip::saturate(a + b))
__ANYHIP_BINARY(__hsub_sat, __hsub2_sat, __anyhip::saturate(a - b))
__ANYHIP_BINARY(__hmul_sat, __hmul2_sat, __anyhip::saturate(a *b))
__ANYHIP_TERNARY(__hfma_sat, __hfma2_sat, __anyhip::saturate(__ANYHIP_FUSED))
#endif
#ifndef __ANYHIP_STRICT
__ANYHIP_TERNARY(__hfma_relu, __hfma2_relu, __anyhip::rectify(__ANYHIP_FUSED))
__ANYHIP_BINARY_TWO(__hmax_nan, __hmax2_nan)
__ANYHIP_BINARY_TWO(__hmin_nan, __hmin2_nan)
#endif
__ANYHIP_UNARY(__ANYHIP_FUNCTION, __hneg, __hneg2, -a)
__ANYHIP_UNARY(__ANYHIP_FUNCTION, __habs, __habs2, __builtin_fabsf(a))
__ANYHIP_FUNCTION __ANYHIP_ONE __clamp_01(__ANYHIP_ONE a) {
    return __ANYHIP_SHRUNK(__anyhip::saturate(__anyhip::widen(a)));
}

/* Comparisons. The forms with u also hold if an operand is a NaN. For pairs there is one that gives
 * 1 or 0 for each element, and one (b) that says whether it holds for both. */

#define __ANYHIP_COMPARISON(name, expression)                                                      \
    __ANYHIP_FUNCTION bool __h##name(__ANYHIP_ONE x, __ANYHIP_ONE y) {                             \
        const float a = __anyhip::widen(x), b = __anyhip::widen(y);                                \
        return expression;                                                                         \
    }                                                                                              \
    __ANYHIP_FUNCTION bool __hb##name##2(__ANYHIP_TWO x, __ANYHIP_TWO y) {                         \
        return __h##name(x.x, y.x) && __h##name(x.y, y.y);                                         \
    }                                                                                              \
    __ANYHIP_PAIR_OF(__h##name##2, (__ANYHIP_TWO x, __ANYHIP_TWO y),                               \
                     __ANYHIP_SHRUNK(__h##name(x.x, y.x)), __ANYHIP_SHRUNK(__h##name(x.y, y.y)))
#define __ANYHIP_OPPOSITES(ordered, unordered, expression)                                         \
    __ANYHIP_COMPARISON(ordered, expression)                                                       \
    __ANYHIP_COMPARISON(unordered, !(expression))
__ANYHIP_OPPOSITES(eq, neu, a == b)
#ifdef __ANYHIP_CUDA_MEANING
__ANYHIP_COMPARISON(ne, (a < b || a > b))
#else
__ANYHIP_COMPARISON(ne, a != b) /* as on ROCm, it holds for a NaN too */
#endif
__ANYHIP_COMPARISON(equ, !(a < b || a > b))
__ANYHIP_OPPOSITES(lt, geu, a < b)
__ANYHIP_OPPOSITES(le, gtu, a <= b)
__ANYHIP_OPPOSITES(gt, leu, a > b)
__ANYHIP_OPPOSITES(ge, ltu, a >= b)

__ANYHIP_FUNCTION bool __hisnan(__ANYHIP_ONE a) { return __anyhip::is_nan(__anyhip::widen(a)); }
__ANYHIP_PAIR_OF(__hisnan2, (__ANYHIP_TWO a), __ANYHIP_SHRUNK(__hisnan(a.x)),
                 __ANYHIP_SHRUNK(__hisnan(a.y)))
__ANYHIP_PAIR_OF(__hisinf2, (__ANYHIP_TWO a), __ANYHIP_SHRUNK(__hisinf(a.x) != 0),
                 __ANYHIP_SHRUNK(__hisinf(a.y) != 0))

#ifdef __HIP__

#define __ANYHIP_MATH(name) __ANYHIP_UNARY(__ANYHIP_DEVICE_FUNCTION, h##name, h2##name, name##f(a))
__ANYHIP_MATH(ceil)
__ANYHIP_MATH(floor)
__ANYHIP_MATH(rint)
__ANYHIP_MATH(trunc)
__ANYHIP_MATH(sqrt)
__ANYHIP_MATH(rsqrt)
__ANYHIP_MATH(sin)
__ANYHIP_MATH(cos)
#ifndef __ANYHIP_STRICT
__ANYHIP_MATH(tanh)
#endif
__ANYHIP_MATH(exp)
__ANYHIP_MATH(exp2)
__ANYHIP_MATH(exp10)
__ANYHIP_MATH(log)
__ANYHIP_MATH(log2)
__ANYHIP_MATH(log10)
__ANYHIP_UNARY(__ANYHIP_DEVICE_FUNCTION, hrcp, h2rcp, 1 / a)

#define __ANYHIP_REPLACEABLE_SHUFFLE(...) __ANYHIP_REPLACEABLE __ANYHIP_SHUFFLE(__VA_ARGS__)
#define __ANYHIP_MEMORY_AND_WARP(type, bits, sum, add)                                             \
    __ANYHIP_EACH_SHUFFLE(__ANYHIP_REPLACEABLE_SHUFFLE, type)                                      \
    __ANYHIP_DEVICE_FUNCTION type __ldg(const type *address) { return *address; }                  \
    __ANYHIP_DEVICE_FUNCTION type __ldca(const type *address) { return *address; }                 \
    __ANYHIP_DEVICE_FUNCTION type __ldcg(const type *address) { return *address; }                 \
    __ANYHIP_DEVICE_FUNCTION type __ldcs(const type *address) { return *address; }                 \
    extern "C" __ANYHIP_DEVICE bits add(bits *word, bits value) {                                  \
        bits seen = __hip_atomic_load(word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);           \
        while (!__hip_atomic_compare_exchange_strong(                                              \
            word, &seen,                                                                           \
            __anyhip::bit_cast<bits>(                                                              \
                sum(__anyhip::bit_cast<type>(seen), __anyhip::bit_cast<type>(value))),             \
            __ATOMIC_RELAXED, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) {                       \
        }                                                                                          \
        return seen;                                                                               \
    }                                                                                              \
    __ANYHIP_DEVICE_FUNCTION type unsafeAtomicAdd(type *address, type value) {                     \
        return __anyhip::bit_cast<type>(                                                           \
            add(reinterpret_cast<bits *>(address), __anyhip::bit_cast<bits>(value)));              \
    }
/* The kernel compiler knows the atomic additions by name, and uses a device's instructions. */
__ANYHIP_MEMORY_AND_WARP(__ANYHIP_ONE, unsigned short, __hadd,
                         __ANYHIP_NAMED(__anyhip_atomic_add_, ))
__ANYHIP_MEMORY_AND_WARP(__ANYHIP_TWO, unsigned, __hadd2, __ANYHIP_NAMED(__anyhip_atomic_add_, 2))

#ifndef __ANYHIP_STRICT
__ANYHIP_DEVICE_FUNCTION __ANYHIP_ONE atomicAdd(__ANYHIP_ONE *address, __ANYHIP_ONE value) {
    return unsafeAtomicAdd<>(address, value);
}
__ANYHIP_DEVICE_FUNCTION __ANYHIP_TWO atomicAdd(__ANYHIP_TWO *address, __ANYHIP_TWO value) {
    return unsafeAtomicAdd<>(address, value);
}
#endif

#endif

#undef __ANYHIP_ONE
#undef __ANYHIP_TWO
#undef __ANYHIP_NAMED
#undef __ANYHIP_FOR_HALF
#undef __ANYHIP_WITH_INTEGERS
