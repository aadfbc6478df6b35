/* The four 8-bit float formats, singly, in pairs and in fours, on the host and on every device.
 * E4M3 and E5M2 are the Open Compute Project's; the FNUZ forms have no infinity, and their one NaN
 * takes the place of negative zero. E8M0 is a scale: a power of two, or a NaN. */
#pragma once

#include <hip/device/packed_floats.h>

#define HIP_FP8_TYPE_OCP 1
#define HIP_FP8_TYPE_FNUZ 1

typedef enum __hip_fp8_interpretation_t {
    __HIP_E4M3 = 0,
    __HIP_E5M2 = 1,
    __HIP_E4M3_FNUZ = 2,
    __HIP_E5M2_FNUZ = 3,
} __hip_fp8_interpretation_t;

typedef enum __hip_saturation_t { __HIP_NOSAT = 0, __HIP_SATFINITE = 1 } __hip_saturation_t;

typedef unsigned char __hip_fp8_storage_t;
typedef unsigned short __hip_fp8x2_storage_t;
typedef unsigned __hip_fp8x4_storage_t;

#ifdef __cplusplus

template <> struct __anyhip::family<__hip_fp8_interpretation_t> {
    static constexpr unsigned stride = 8;
    __ANYHIP_ANYWHERE static small_format format(__hip_fp8_interpretation_t kind) {
        return kind == __HIP_E4M3        ? small_format{3, 7, 0x80, 0x7e, 0, 0x7f}
               : kind == __HIP_E5M2      ? small_format{2, 15, 0x80, 0x7b, 0x7c, 0x7f}
               : kind == __HIP_E4M3_FNUZ ? small_format{3, 8, 0x80, 0x7f, 0, 0x80}
                                         : small_format{2, 16, 0x80, 0x7f, 0, 0x80};
    }
};

#define __ANYHIP_TO_FP8(name, type, as_float, pair_name, pair_type, low, high)                     \
    __ANYHIP_ANYWHERE __hip_fp8_storage_t __hip_cvt_##name##_to_fp8(                               \
        type a, __hip_saturation_t saturation, __hip_fp8_interpretation_t kind) {                  \
        return static_cast<__hip_fp8_storage_t>(                                                   \
            __anyhip::encode(__anyhip::family<__hip_fp8_interpretation_t>::format(kind), as_float, \
                             saturation == __HIP_SATFINITE));                                      \
    }                                                                                              \
    __ANYHIP_ANYWHERE __hip_fp8x2_storage_t __hip_cvt_##pair_name##_to_fp8x2(                      \
        pair_type a, __hip_saturation_t saturation, __hip_fp8_interpretation_t kind) {             \
        return static_cast<__hip_fp8x2_storage_t>(                                                 \
            __hip_cvt_##name##_to_fp8(low, saturation, kind) |                                     \
            __hip_cvt_##name##_to_fp8(high, saturation, kind) << 8);                               \
    }
__ANYHIP_TO_FP8(float, float, a, float2, float2, a.x, a.y)
__ANYHIP_TO_FP8(double, double, __anyhip::for_narrowing(a), double2, double2, a.x, a.y)
__ANYHIP_TO_FP8(halfraw, __half_raw, __half2float(a), halfraw2, __half2_raw, a.x, a.y)
__ANYHIP_TO_FP8(bfloat16raw, __hip_bfloat16_raw, __bfloat162float(a), bfloat16raw2,
                __hip_bfloat162_raw, __hip_bfloat16_raw{a.x}, __hip_bfloat16_raw{a.y})

__ANYHIP_ANYWHERE __half_raw __hip_cvt_fp8_to_halfraw(__hip_fp8_storage_t code,
                                                      __hip_fp8_interpretation_t kind) {
    return __float2half(__anyhip::element_of(kind, code, 0));
}
__ANYHIP_ANYWHERE __half2_raw __hip_cvt_fp8x2_to_halfraw2(__hip_fp8x2_storage_t codes,
                                                          __hip_fp8_interpretation_t kind) {
    return __half2(__hip_cvt_fp8_to_halfraw(codes & 0xff, kind),
                   __hip_cvt_fp8_to_halfraw(codes >> 8, kind));
}

/* The sign is ignored. Every mode but hipRoundPosInf rounds down. */
__ANYHIP_ANYWHERE __hip_fp8_storage_t __hip_cvt_float_to_e8m0(float a,
                                                              __hip_saturation_t saturation,
                                                              hipRoundMode mode) {
    const unsigned size = __anyhip::bit_cast<unsigned>(a) & 0x7fffffff, least = 1U << 22;
    const bool up = mode == hipRoundPosInf && size > least && size << 9 != 0;
    const unsigned code = (size >> 23) + up;
    const bool saturates = saturation == __HIP_SATFINITE && !__anyhip::is_nan(a);
    return static_cast<__hip_fp8_storage_t>(code < 0xff ? code : saturates ? 0xfe : 0xff);
}
__ANYHIP_ANYWHERE __hip_fp8_storage_t __hip_cvt_double_to_e8m0(double a,
                                                               __hip_saturation_t saturation,
                                                               hipRoundMode mode) {
    const bool is_beyond = __builtin_fabs(a) >= 2.0 * __anyhip::power_of_two(127);
    return __hip_cvt_float_to_e8m0(is_beyond ? __anyhip::bit_cast<float>(__anyhip::float_infinity)
                                             : __anyhip::for_narrowing(a),
                                   saturation, mode);
}
__ANYHIP_ANYWHERE __hip_fp8_storage_t __hip_cvt_bfloat16raw_to_e8m0(__hip_bfloat16_raw a,
                                                                    __hip_saturation_t saturation,
                                                                    hipRoundMode mode) {
    return __hip_cvt_float_to_e8m0(__bfloat162float(a), saturation, mode);
}
__ANYHIP_ANYWHERE __hip_bfloat16_raw __hip_cvt_e8m0_to_bf16raw(__hip_fp8_storage_t code) {
    return {static_cast<unsigned short>(code == 0 ? 0x40 : code == 0xff ? 0x7fff : code << 7)};
}

namespace __anyhip {

template <__hip_fp8_interpretation_t Kind, class Storage>
struct fp8_storage : packed_floats<__hip_fp8_interpretation_t, Kind, Storage> {
    static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE;
    static constexpr __hip_fp8_interpretation_t __default_interpret = Kind;
    static constexpr unsigned __we = Kind == __HIP_E4M3 || Kind == __HIP_E4M3_FNUZ ? 4 : 5;
    static constexpr unsigned __wm = 7 - __we;
};

} // namespace __anyhip

#define __ANYHIP_FP8_CLASS(one, kind)                                                              \
    struct one : __anyhip::fp8_storage<kind, __hip_fp8_storage_t> {                                \
        one() = default;                                                                           \
        template <class T, __anyhip::require_number<T> = 0> __ANYHIP_ANYWHERE one(T value) {       \
            pack(__anyhip::for_narrowing(value));                                                  \
        }                                                                                          \
        __ANYHIP_ANYWHERE one(__half value) { pack(value); }                                       \
        __ANYHIP_ANYWHERE one(__hip_bfloat16 value) { pack(value); }                               \
        __ANYHIP_ANYWHERE operator float() const { return element(0); }                            \
        __ANYHIP_ANYWHERE operator double() const { return element(0); }                           \
        __ANYHIP_ANYWHERE operator __half() const { return __float2half(element(0)); }             \
        __ANYHIP_ANYWHERE operator __hip_bfloat16() const { return element(0); }                   \
        __ANYHIP_INTEGER_OPERATORS                                                                 \
    };

#define __ANYHIP_FP8X2_CLASS(two, kind)                                                            \
    struct two : __anyhip::fp8_storage<kind, __hip_fp8x2_storage_t> {                              \
        two() = default;                                                                           \
        __ANYHIP_ANYWHERE two(float2 a) { pack(a.x, a.y); }                                        \
        __ANYHIP_ANYWHERE two(double2 a) { pack(a.x, a.y); }                                       \
        __ANYHIP_ANYWHERE two(__half2 a) { pack(a.x, a.y); }                                       \
        __ANYHIP_ANYWHERE two(__hip_bfloat162 a) { pack(a.x, a.y); }                               \
        __ANYHIP_ANYWHERE operator float2() const { return {element(0), element(1)}; }             \
        __ANYHIP_ANYWHERE operator __half2() const {                                               \
            return __floats2half2_rn(element(0), element(1));                                      \
        }                                                                                          \
    };

#define __ANYHIP_FP8X4_CLASS(four, kind)                                                           \
    struct four : __anyhip::fp8_storage<kind, __hip_fp8x4_storage_t> {                             \
        four() = default;                                                                          \
        __ANYHIP_ANYWHERE four(float4 a) { pack(a.x, a.y, a.z, a.w); }                             \
        __ANYHIP_ANYWHERE four(double4 a) { pack(a.x, a.y, a.z, a.w); }                            \
        __ANYHIP_ANYWHERE four(__half2 a, __half2 b) { pack(a.x, a.y, b.x, b.y); }                 \
        __ANYHIP_ANYWHERE four(__hip_bfloat162 a, __hip_bfloat162 b) { pack(a.x, a.y, b.x, b.y); } \
        __ANYHIP_ANYWHERE operator float4() const {                                                \
            return {element(0), element(1), element(2), element(3)};                               \
        }                                                                                          \
    };

#define __ANYHIP_FP8_CLASSES(name, kind)                                                           \
    __ANYHIP_FP8_CLASS(__hip_fp8_##name, kind)                                                     \
    __ANYHIP_FP8X2_CLASS(__hip_fp8x2_##name, kind)                                                 \
    __ANYHIP_FP8X4_CLASS(__hip_fp8x4_##name, kind)
__ANYHIP_FP8_CLASSES(e4m3, __HIP_E4M3)
__ANYHIP_FP8_CLASSES(e5m2, __HIP_E5M2)
__ANYHIP_FP8_CLASSES(e4m3_fnuz, __HIP_E4M3_FNUZ)
__ANYHIP_FP8_CLASSES(e5m2_fnuz, __HIP_E5M2_FNUZ)

#endif
