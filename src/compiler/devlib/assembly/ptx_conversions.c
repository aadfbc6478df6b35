/* The steps of cvt, as front/assembly/ptx_conversions.c chains them. */
#include "ptx.h"

DEFINE1(cvt_f32_f16, f32, f16, a)
DEFINE1(cvt_f32_bf16, f32, bf16, float_of_bfloat(a))
DEFINE1(cvt_f32_e4m3, f32, u8, float_of_small(a, FORMAT_E4M3))
DEFINE1(cvt_f32_e5m2, f32, u8, float_of_small(a, FORMAT_E5M2))
DEFINE1(cvt_rn_f64_f32, f64, f32, a)

/* The compiler makes conversions to integers saturate. A NaN gives 0, but where either type has 64
 * bits it gives the target's highest bit. */
#define TO_INTEGER(T, Real, Wide, lowest, highest)                                                 \
    DEFINE1(cvt_##T##_##Real, T, Real,                                                             \
            (BITS(T) == 64 || BITS(Real) == 64) & __builtin_isnan(a)                               \
                ? (Wide)(1ULL << (BITS(T) - 1))                                                    \
                : CLAMP(Wide, a, lowest, highest))
#define INTEGER(T, Wide, lowest, highest)                                                          \
    TO_INTEGER(T, f32, Wide, lowest, highest)                                                      \
    TO_INTEGER(T, f64, Wide, lowest, highest)                                                      \
    DEFINE1(cvt_sat_##T##_u64, T, u64, MIN(a, (u64)(highest)))                                     \
    DEFINE1(cvt_sat_##T##_s64, T, s64, CLAMP(s64, a, lowest, MIN((u64)(highest), (u64)INT64_MAX)))
INTEGER(u8, u32, 0, UINT8_MAX)
INTEGER(s8, s32, INT8_MIN, INT8_MAX)
INTEGER(u16, u32, 0, UINT16_MAX)
INTEGER(s16, s32, INT16_MIN, INT16_MAX)
INTEGER(u32, u32, 0, UINT32_MAX)
INTEGER(s32, s32, INT32_MIN, INT32_MAX)
INTEGER(u64, u64, 0, UINT64_MAX)
INTEGER(s64, s64, INT64_MIN, INT64_MAX)

#define TO_WHOLE(T)                                                                                \
    UNARY(cvt_rni, T, __builtin_elementwise_rint(a))                                               \
    UNARY(cvt_rzi, T, __builtin_elementwise_trunc(a))                                              \
    UNARY(cvt_rmi, T, __builtin_elementwise_floor(a))                                              \
    UNARY(cvt_rpi, T, __builtin_elementwise_ceil(a))
TO_WHOLE(f32)
TO_WHOLE(f64)

/* The magnitude is cut to `digits` bits, which is exact, and then goes up by one unit or stays. */
#define DEFINE_ROUNDED_INTEGER(Real, digits)                                                       \
    static Real Real##_of_integer(u64 magnitude, bool is_negative, enum small_rounding rounding) { \
        const u32 dropped = (u32)MAX(64 - (digits) - __builtin_clzg(magnitude, 64), 0);            \
        const u64 kept = magnitude >> dropped;                                                     \
        const bool rises =                                                                         \
            !rounds_inwards(rounding, is_negative) & (kept << dropped != magnitude);               \
        const Real result = (Real)(s64)(kept + rises) * (Real)(s64)(1ULL << dropped);              \
        return is_negative ? -result : result;                                                     \
    }
DEFINE_ROUNDED_INTEGER(f32, 24)
DEFINE_ROUNDED_INTEGER(f64, 53)

static f32 odd_of_integer(u64 magnitude, bool is_negative) {
    const f32 inner = f32_of_integer(magnitude, false, TOWARDS_ZERO);
    const f32 odd =
        float_of(float_bits(inner) | (inner != f32_of_integer(magnitude, false, UPWARDS)));
    return is_negative ? -odd : odd;
}

static f32 f32_of_f64(f64 x, enum small_rounding rounding) {
    const f32 nearest = (f32)x;
    const f64 excess = __builtin_fabs(nearest) - __builtin_fabs(x);
    const bool inwards = rounds_inwards(rounding, x < 0);
    return float_of(float_bits(nearest) - (inwards & (excess > 0)) + (!inwards & (excess < 0)));
}

#define TO_SMALL(mode, T, FORMAT, rounding)                                                        \
    DEFINE1(cvt_##mode##_##T##_f32, T, f32,                                                        \
            AS(T, (u16)small_of_float(a, FORMAT, rounding, 0, false)))                             \
    TO_SMALL_THROUGH_FLOAT(mode, T)
#define TO_SMALL_THROUGH_FLOAT(mode, T)                                                            \
    DEFINE1(cvt_##mode##_##T##_f64, T, f64, __ptx_cvt_##mode##_##T##_f32(odd_float_of(a)))         \
    DEFINE1(cvt_##mode##_##T##_u64, T, u64,                                                        \
            __ptx_cvt_##mode##_##T##_f32(odd_of_integer(a, false)))                                \
    DEFINE1(cvt_##mode##_##T##_s64, T, s64,                                                        \
            __ptx_cvt_##mode##_##T##_f32(odd_of_integer(DISTANCE(a, 0), a < 0)))
#define FROM_INTEGERS(mode, T, rounding)                                                           \
    DEFINE1(cvt_##mode##_##T##_u64, T, u64, T##_of_integer(a, false, rounding))                    \
    DEFINE1(cvt_##mode##_##T##_s64, T, s64, T##_of_integer(DISTANCE(a, 0), a < 0, rounding))

#define DIRECTED(mode, rounding)                                                                   \
    TO_SMALL(mode, f16, FORMAT_HALF, rounding)                                                     \
    TO_SMALL(mode, bf16, FORMAT_BFLOAT, rounding)                                                  \
    FROM_INTEGERS(mode, f32, rounding)                                                             \
    FROM_INTEGERS(mode, f64, rounding)                                                             \
    DEFINE1(cvt_##mode##_f32_f64, f32, f64, f32_of_f64(a, rounding))
DIRECTED(rz, TOWARDS_ZERO)
DIRECTED(rm, DOWNWARDS)
DIRECTED(rp, UPWARDS)

DEFINE1(cvt_rn_f16_f32, f16, f32, a)
DEFINE1(cvt_rn_bf16_f32, bf16, f32, bfloat_of_float(a))
TO_SMALL_THROUGH_FLOAT(rn, f16)
TO_SMALL_THROUGH_FLOAT(rn, bf16)
DEFINE1(cvt_rn_f32_f64, f32, f64, a)
DEFINE1(cvt_rn_f32_u64, f32, u64, a)
DEFINE1(cvt_rn_f32_s64, f32, s64, a)
DEFINE1(cvt_rn_f64_u64, f64, u64, a)
DEFINE1(cvt_rn_f64_s64, f64, s64, a)

/* PTX has these only with ".satfinite". */
DEFINE1(cvt_rn_e4m3_f32, u8, f32, small_of_float(a, FORMAT_E4M3, TO_EVEN, 0, true))
DEFINE1(cvt_rn_e5m2_f32, u8, f32, small_of_float(a, FORMAT_E5M2, TO_EVEN, 0, true))

#define TO_TF32(mode, rounding)                                                                    \
    DEFINE1(cvt_##mode##_tf32_f32, f32, f32,                                                       \
            float_of(small_of_float(a, FORMAT_TF32, rounding, 0, false) << 13))
TO_TF32(rn, TO_EVEN)
TO_TF32(rz, TOWARDS_ZERO)

/* This one only cuts off the payload of a NaN. */
UNARY(cvt_rna_tf32, f32,
      float_of((float_bits(a) + (__builtin_isfinite(a) ? 0x1000 : 0)) & ~0x1fffU))

/* An infinity becomes the number before it. */
DEFINE1(cvt_finite_f16, u16, u16, a - ((a & 0x7fff) == 0x7c00))
DEFINE1(cvt_finite_bf16, u16, u16, a - ((a & 0x7fff) == 0x7f80))
DEFINE1(cvt_finite_tf32, u32, u32, a - (a << 1 == 0xff000000 ? 1 << 13 : 0))

/* The first source is the higher part. Below 16 bits, a third source moves up above them. */
#define PACKED(bits, lowest, highest)                                                              \
    (((u32)(u##bits)CLAMP(s32, a, lowest, highest) << (bits)) |                                    \
     (u##bits)CLAMP(s32, b, lowest, highest))
DEFINE2(cvt_pack_sat_u16_s32, u32, s32, s32, PACKED(16, 0, UINT16_MAX))
DEFINE2(cvt_pack_sat_s16_s32, u32, s32, s32, PACKED(16, INT16_MIN, INT16_MAX))
DEFINE3(cvt_pack_sat_u8_s32_b32, u32, s32, s32, u32, (c << 16) | PACKED(8, 0, UINT8_MAX))
DEFINE3(cvt_pack_sat_s8_s32_b32, u32, s32, s32, u32, (c << 16) | PACKED(8, INT8_MIN, INT8_MAX))
