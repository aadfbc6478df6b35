/* The four 8-bit float formats, singly, in pairs and in fours, on the host and on every device.
 * E4M3 and E5M2 are the Open Compute Project's; the FNUZ forms have no infinity, and their one NaN
 * takes the place of negative zero. */
#pragma once

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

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

namespace __anyhip {

__ANYHIP_ANYWHERE small_format fp8_format(__hip_fp8_interpretation_t kind) {
    return kind == __HIP_E4M3        ? small_format{3, 7, 0x80, 0x7e, 0, 0x7f}
           : kind == __HIP_E5M2      ? small_format{2, 15, 0x80, 0x7b, 0x7c, 0x7f}
           : kind == __HIP_E4M3_FNUZ ? small_format{3, 8, 0x80, 0x7f, 0, 0x80}
                                     : small_format{2, 16, 0x80, 0x7f, 0, 0x80};
}

} // namespace __anyhip

#define __ANYHIP_TO_FP8(name, type, as_float, pair_name, pair_type, low, high)                     \
    __ANYHIP_ANYWHERE __hip_fp8_storage_t __hip_cvt_##name##_to_fp8(                               \
        type a, __hip_saturation_t saturation, __hip_fp8_interpretation_t kind) {                  \
        return static_cast<__hip_fp8_storage_t>(__anyhip::encode(                                  \
            __anyhip::fp8_format(kind), as_float, saturation == __HIP_SATFINITE));                 \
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
    return __float2half(__anyhip::decode(__anyhip::fp8_format(kind), code));
}
__ANYHIP_ANYWHERE __half2_raw __hip_cvt_fp8x2_to_halfraw2(__hip_fp8x2_storage_t codes,
                                                          __hip_fp8_interpretation_t kind) {
    return __half2(__hip_cvt_fp8_to_halfraw(codes & 0xff, kind),
                   __hip_cvt_fp8_to_halfraw(codes >> 8, kind));
}

namespace __anyhip {

/* The classes' constructors saturate. The first element lies in the lowest byte. */
template <__hip_fp8_interpretation_t Kind, class Storage> struct fp8_storage {
    static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE;
    static constexpr __hip_fp8_interpretation_t __default_interpret = Kind;
    static constexpr unsigned __we = Kind == __HIP_E4M3 || Kind == __HIP_E4M3_FNUZ ? 4 : 5;
    static constexpr unsigned __wm = 7 - __we;

    Storage __x;

  protected:
    __ANYHIP_ANYWHERE static unsigned code_of(float x) { return encode(fp8_format(Kind), x, true); }
    __ANYHIP_ANYWHERE static unsigned code_of(double x) { return code_of(for_narrowing(x)); }
    __ANYHIP_ANYWHERE static unsigned code_of(__half x) { return code_of(widen(x)); }
    __ANYHIP_ANYWHERE static unsigned code_of(__hip_bfloat16 x) { return code_of(widen(x)); }
    template <class T> __ANYHIP_ANYWHERE void pack(T a) { __x = static_cast<Storage>(code_of(a)); }
    template <class T> __ANYHIP_ANYWHERE void pack(T a, T b) {
        __x = static_cast<Storage>(code_of(a) | code_of(b) << 8);
    }
    template <class T> __ANYHIP_ANYWHERE void pack(T a, T b, T c, T d) {
        __x = code_of(a) | code_of(b) << 8 | code_of(c) << 16 | code_of(d) << 24;
    }
    __ANYHIP_ANYWHERE float element(unsigned index) const {
        return decode(fp8_format(Kind), __x >> 8 * index & 0xff);
    }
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
