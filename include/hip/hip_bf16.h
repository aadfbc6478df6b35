/* __hip_bfloat16 and __hip_bfloat162, on the host and on the device. */
#pragma once

#include <hip/hip_vector_types.h>

typedef struct {
    unsigned short x;
} __hip_bfloat16_raw;
typedef struct __align__(4) {
    unsigned short x, y;
} __hip_bfloat162_raw;

#ifdef __cplusplus

#include <hip/device/small_floats.h>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

#ifdef __ANYHIP_HAS_BF16
typedef __bf16 __bf16_2 __attribute__((ext_vector_type(2)));

/* Conversions that keep the bits. As templates they are no candidates for any other type. */
#define __ANYHIP_NATIVE_FORM(type, native)                                                         \
    template <class T, __anyhip::require<__is_same(T, native)> = 0>                                \
    __ANYHIP_ANYWHERE type(T value) : type(__anyhip::bit_cast<type##_raw>(value)) {}               \
    template <class T, __anyhip::require<__is_same(T, native)> = 0>                                \
    __ANYHIP_ANYWHERE operator T() const {                                                         \
        return __anyhip::bit_cast<T>(*this);                                                       \
    }
#else
#define __ANYHIP_NATIVE_FORM(type, native)
#endif

struct __hip_bfloat16;
template <> struct __anyhip::codec_of<__hip_bfloat16> : bfloat16_codec {};

struct __hip_bfloat16 {
    __hip_bfloat16() = default;
    __ANYHIP_ANYWHERE constexpr __hip_bfloat16(const __hip_bfloat16_raw &raw) : __x(raw.x) {}
    /* As a template it yields to another class's own conversion to this one. */
    template <int = 0>
    __ANYHIP_ANYWHERE constexpr __hip_bfloat16(float value)
        : __x(__anyhip::bfloat16_codec::encode(value)) {}
    template <class T, __anyhip::require_number<T> = 0>
    __ANYHIP_ANYWHERE __hip_bfloat16(T value)
        : __x(__anyhip::bfloat16_codec::encode(__anyhip::for_narrowing(value))) {}

    __ANYHIP_ANYWHERE __hip_bfloat16 &operator=(const __hip_bfloat16_raw &raw) {
        return __x = raw.x, *this;
    }
    __ANYHIP_ANYWHERE volatile __hip_bfloat16 &operator=(const __hip_bfloat16_raw &raw) volatile {
        __x = raw.x;
        return *this;
    }

    __ANYHIP_ANYWHERE operator __hip_bfloat16_raw() const { return {__x}; }
    __ANYHIP_ANYWHERE operator __hip_bfloat16_raw() const volatile { return {__x}; }
    __ANYHIP_ANYWHERE constexpr operator float() const {
        return __anyhip::bfloat16_codec::decode(__x);
    }
    __ANYHIP_INTEGER_OPERATORS
    __ANYHIP_NATIVE_FORM(__hip_bfloat16, __bf16)

    __ANYHIP_SCALAR_OPERATORS(__hip_bfloat16)

  protected:
    unsigned short __x;
};

struct alignas(4) __hip_bfloat162 {
    __hip_bfloat16 x, y;

    __hip_bfloat162() = default;
    __ANYHIP_ANYWHERE constexpr __hip_bfloat162(const __hip_bfloat16 &low,
                                                const __hip_bfloat16 &high)
        : x(low), y(high) {}
    __ANYHIP_ANYWHERE __hip_bfloat162(const __hip_bfloat162_raw &raw)
        : x(__hip_bfloat16_raw{raw.x}), y(__hip_bfloat16_raw{raw.y}) {}

    __ANYHIP_ANYWHERE operator __hip_bfloat162_raw() const {
        return __anyhip::bit_cast<__hip_bfloat162_raw>(*this);
    }
    __ANYHIP_ANYWHERE operator float2() const { return {__anyhip::widen(x), __anyhip::widen(y)}; }
    __ANYHIP_NATIVE_FORM(__hip_bfloat162, __bf16_2)

    __ANYHIP_PAIR_OPERATORS(__hip_bfloat162, __hip_bfloat16)
};

/* Unlike half's, it gives the sign. */
__ANYHIP_ANYWHERE int __hisinf(__hip_bfloat16 a) {
    const float wide = a;
    return !__anyhip::is_infinite(wide) ? 0 : wide < 0 ? -1 : 1;
}

#define __ANYHIP_ONE __hip_bfloat16
#define __ANYHIP_TWO __hip_bfloat162
#define __ANYHIP_NAMED(before, after) before##bfloat16##after
#define __ANYHIP_WITH_INTEGERS(named, cast) named
#include <hip/device/float16_functions.h>

#define HIPRT_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define HIPRT_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define HIPRT_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define HIPRT_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define HIPRT_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define HIPRT_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define HIPRT_NAN_BF16 __ushort_as_bfloat16(0x7fff)

#endif
