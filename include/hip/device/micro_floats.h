/* The functions and classes of fp4 or fp6. The including header defines:
 *
 *     __ANYHIP_FP(before, after)       a name with "fp4" or "fp6" in the middle
 *     __ANYHIP_FP_CONSTRUCTORS(...)    its argument, or nothing if the program wants none
 *     __ANYHIP_FP_OPERATORS(...)       likewise
 *     __ANYHIP_FP_FORMATS(X)           X(suffix, enumerator) for each format
 *
 * As on ROCm, the rounding mode is ignored: the result is the nearest even one. */

#define __ANYHIP_KIND __ANYHIP_FP(__hip_, _interpretation_t)
#define __ANYHIP_ONE __ANYHIP_FP(__hip_, _storage_t)
#define __ANYHIP_TWO __ANYHIP_FP(__hip_, x2_storage_t)
#define __ANYHIP_FOUR __ANYHIP_FP(__hip_, x4_storage_t)

#define __ANYHIP_FP_FROM(name, type, as_float, pair_name, pair_type, low, high)                    \
    __ANYHIP_ANYWHERE __ANYHIP_ONE __ANYHIP_FP(__hip_cvt_##name##_to_, )(                          \
        type a, __ANYHIP_KIND kind, hipRoundMode) {                                                \
        return static_cast<__ANYHIP_ONE>(                                                          \
            __anyhip::encode(__anyhip::family<__ANYHIP_KIND>::format(kind), as_float, true));      \
    }                                                                                              \
    __ANYHIP_ANYWHERE __ANYHIP_TWO __ANYHIP_FP(__hip_cvt_##pair_name##_to_, x2)(                   \
        pair_type a, __ANYHIP_KIND kind, hipRoundMode mode) {                                      \
        const unsigned first = __ANYHIP_FP(__hip_cvt_##name##_to_, )(low, kind, mode);             \
        const unsigned second = __ANYHIP_FP(__hip_cvt_##name##_to_, )(high, kind, mode);           \
        return static_cast<__ANYHIP_TWO>(first | second                                            \
                                                     << __anyhip::family<__ANYHIP_KIND>::stride);  \
    }
__ANYHIP_FP_FROM(float, float, a, float2, float2, a.x, a.y)
__ANYHIP_FP_FROM(double, double, __anyhip::for_narrowing(a), double2, double2, a.x, a.y)
__ANYHIP_FP_FROM(halfraw, __half_raw, __half2float(a), halfraw2, __half2_raw, a.x, a.y)
__ANYHIP_FP_FROM(bfloat16raw, __hip_bfloat16_raw, __bfloat162float(a), bfloat16raw2,
                 __hip_bfloat162_raw, __hip_bfloat16_raw{a.x}, __hip_bfloat16_raw{a.y})

__ANYHIP_ANYWHERE __half_raw __ANYHIP_FP(__hip_cvt_, _to_halfraw)(__ANYHIP_ONE code,
                                                                  __ANYHIP_KIND kind) {
    return __float2half(__anyhip::element_of(kind, code, 0));
}
__ANYHIP_ANYWHERE __half2_raw __ANYHIP_FP(__hip_cvt_, x2_to_halfraw2)(__ANYHIP_TWO codes,
                                                                      __ANYHIP_KIND kind) {
    return __floats2half2_rn(__anyhip::element_of(kind, codes, 0),
                             __anyhip::element_of(kind, codes, 1));
}

/* clang-format off */
#define __ANYHIP_ONE_CLASS(one, kind)                                                              \
    struct one : __anyhip::packed_floats<__ANYHIP_KIND, kind, __ANYHIP_ONE> {                      \
        one() = default;                                                                           \
        __ANYHIP_FP_CONSTRUCTORS(                                                                  \
            template <class T, __anyhip::require_number<T> = 0>                                    \
            __ANYHIP_ANYWHERE explicit one(T value) { pack(__anyhip::for_narrowing(value)); }      \
            __ANYHIP_ANYWHERE explicit one(__half value) { pack(value); }                          \
            __ANYHIP_ANYWHERE explicit one(__hip_bfloat16 value) { pack(value); })                 \
        __ANYHIP_FP_OPERATORS(                                                                     \
            __ANYHIP_ANYWHERE operator float() const { return element(0); }                        \
            __ANYHIP_ANYWHERE operator double() const { return element(0); }                       \
            __ANYHIP_ANYWHERE operator __half_raw() const { return __float2half(element(0)); }     \
            __ANYHIP_ANYWHERE operator __hip_bfloat16_raw() const {                                \
                return __float2bfloat16(element(0));                                               \
            })                                                                                     \
    };

#define __ANYHIP_TWO_CLASS(two, kind)                                                              \
    struct two : __anyhip::packed_floats<__ANYHIP_KIND, kind, __ANYHIP_TWO> {                      \
        two() = default;                                                                           \
        __ANYHIP_FP_CONSTRUCTORS(                                                                  \
            __ANYHIP_ANYWHERE explicit two(float2 a) { pack(a.x, a.y); }                           \
            __ANYHIP_ANYWHERE explicit two(double2 a) { pack(a.x, a.y); }                          \
            __ANYHIP_ANYWHERE explicit two(__half2 a) { pack(a.x, a.y); }                          \
            __ANYHIP_ANYWHERE explicit two(__hip_bfloat162 a) { pack(a.x, a.y); })                 \
        __ANYHIP_FP_OPERATORS(                                                                     \
            __ANYHIP_ANYWHERE operator float2() const { return {element(0), element(1)}; }         \
            __ANYHIP_ANYWHERE operator double2() const { return {element(0), element(1)}; }        \
            __ANYHIP_ANYWHERE operator __half2_raw() const {                                       \
                return __floats2half2_rn(element(0), element(1));                                  \
            }                                                                                      \
            __ANYHIP_ANYWHERE operator __hip_bfloat162_raw() const {                               \
                return __hip_bfloat162(element(0), element(1));                                    \
            })                                                                                     \
    };

#define __ANYHIP_FOUR_CLASS(four, kind)                                                            \
    struct four : __anyhip::packed_floats<__ANYHIP_KIND, kind, __ANYHIP_FOUR> {                    \
        four() = default;                                                                          \
        __ANYHIP_FP_CONSTRUCTORS(                                                                  \
            __ANYHIP_ANYWHERE explicit four(float4 a) { pack(a.x, a.y, a.z, a.w); }                \
            __ANYHIP_ANYWHERE explicit four(double4 a) { pack(a.x, a.y, a.z, a.w); }               \
            __ANYHIP_ANYWHERE explicit four(__half2 a, __half2 b) { pack(a.x, a.y, b.x, b.y); }    \
            __ANYHIP_ANYWHERE explicit four(__hip_bfloat162 a, __hip_bfloat162 b) {                \
                pack(a.x, a.y, b.x, b.y);                                                          \
            })                                                                                     \
        __ANYHIP_FP_OPERATORS(                                                                     \
            __ANYHIP_ANYWHERE operator float4() const {                                            \
                return {element(0), element(1), element(2), element(3)};                           \
            }                                                                                      \
            __ANYHIP_ANYWHERE operator double4() const {                                           \
                return {element(0), element(1), element(2), element(3)};                           \
            })                                                                                     \
    };
/* clang-format on */

#define __ANYHIP_CLASSES(suffix, kind)                                                             \
    __ANYHIP_ONE_CLASS(__ANYHIP_FP(__hip_, _##suffix), kind)                                       \
    __ANYHIP_TWO_CLASS(__ANYHIP_FP(__hip_, x2_##suffix), kind)                                     \
    __ANYHIP_FOUR_CLASS(__ANYHIP_FP(__hip_, x4_##suffix), kind)
__ANYHIP_FP_FORMATS(__ANYHIP_CLASSES)

#undef __ANYHIP_KIND
#undef __ANYHIP_ONE
#undef __ANYHIP_TWO
#undef __ANYHIP_FOUR
#undef __ANYHIP_FP
#undef __ANYHIP_FP_CONSTRUCTORS
#undef __ANYHIP_FP_OPERATORS
#undef __ANYHIP_FP_FORMATS
