/* hip_bfloat16, the older of HIP's two bfloat16 types. It converts to float by itself, and from
 * float only when asked. */
#pragma once

#include <hip/hip_common.h>

#ifndef __cplusplus

typedef struct {
    unsigned short data;
} hip_bfloat16;

#else

#include <hip/device/small_floats.h>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#ifndef __HIPCC_RTC__
#include <ostream>
#endif

struct hip_bfloat16;
template <> struct __anyhip::codec_of<hip_bfloat16> : bfloat16_codec {};

struct hip_bfloat16 {
    unsigned short data;

    enum truncate_t { truncate };

    hip_bfloat16() = default;
    __ANYHIP_ANYWHERE explicit constexpr hip_bfloat16(float value)
        : data(__anyhip::bfloat16_codec::encode(value)) {}
    __ANYHIP_ANYWHERE explicit constexpr hip_bfloat16(float value, truncate_t)
        : data(__anyhip::bfloat16_codec::truncate(value)) {}

    __ANYHIP_ANYWHERE static hip_bfloat16 round_to_bfloat16(float value) {
        return hip_bfloat16(value);
    }
    __ANYHIP_ANYWHERE static hip_bfloat16 round_to_bfloat16(float value, truncate_t) {
        return hip_bfloat16(value, truncate);
    }

    __ANYHIP_ANYWHERE hip_bfloat16 &operator=(const float &value) {
        return *this = hip_bfloat16(value);
    }
    __ANYHIP_ANYWHERE constexpr operator float() const {
        return __anyhip::bfloat16_codec::decode(data);
    }

    __ANYHIP_BINARY_OPERATORS(hip_bfloat16, __ANYHIP_SCALAR_ARITHMETIC, __ANYHIP_SCALAR_COMPARISON)
};

/* Unlike half's, none of its operators is a member. */
__ANYHIP_ANYWHERE hip_bfloat16 operator+(hip_bfloat16 a) { return a; }
__ANYHIP_ANYWHERE hip_bfloat16 operator-(hip_bfloat16 a) { return a.data ^= 0x8000, a; }
__ANYHIP_ANYWHERE hip_bfloat16 &operator+=(hip_bfloat16 &a, hip_bfloat16 b) { return a = a + b; }
__ANYHIP_ANYWHERE hip_bfloat16 &operator-=(hip_bfloat16 &a, hip_bfloat16 b) { return a = a - b; }
__ANYHIP_ANYWHERE hip_bfloat16 &operator*=(hip_bfloat16 &a, hip_bfloat16 b) { return a = a * b; }
__ANYHIP_ANYWHERE hip_bfloat16 &operator/=(hip_bfloat16 &a, hip_bfloat16 b) { return a = a / b; }
__ANYHIP_ANYWHERE hip_bfloat16 &operator++(hip_bfloat16 &a) { return a += hip_bfloat16(1); }
__ANYHIP_ANYWHERE hip_bfloat16 &operator--(hip_bfloat16 &a) { return a -= hip_bfloat16(1); }
__ANYHIP_ANYWHERE hip_bfloat16 operator++(hip_bfloat16 &a, int) {
    const hip_bfloat16 before = a;
    return ++a, before;
}
__ANYHIP_ANYWHERE hip_bfloat16 operator--(hip_bfloat16 &a, int) {
    const hip_bfloat16 before = a;
    return --a, before;
}

#ifndef __HIPCC_RTC__
inline std::ostream &operator<<(std::ostream &stream, const hip_bfloat16 &value) {
    return stream << static_cast<float>(value);
}
#endif

/* ROCm puts these into std, so programs call them there. */
namespace std {
__ANYHIP_ANYWHERE constexpr bool isinf(hip_bfloat16 a) { return __anyhip::is_infinite(a); }
__ANYHIP_ANYWHERE constexpr bool isnan(hip_bfloat16 a) { return __anyhip::is_nan(a); }
__ANYHIP_ANYWHERE constexpr bool iszero(hip_bfloat16 a) { return (a.data & 0x7fff) == 0; }
} // namespace std

#endif
