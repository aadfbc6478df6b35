/* Conversions between float and the formats of 4 to 16 bits. They have no branches, so that a warp
 * converts in one go, and give the same bits on the host and on every device, but for a NaN's. */
#pragma once

#include <hip/device/rounding.h>

namespace __anyhip {

/* A format whose exponent is narrower than float's. Codes are given without the sign. */
struct small_format {
    unsigned fraction_bits;
    unsigned bias;
    unsigned sign;     /* the sign bit */
    unsigned largest;  /* finite code */
    unsigned infinity; /* 0 if there is none */
    unsigned nan;      /* equal to `sign` in the formats that spend negative zero on it,
                        * and to `largest` in those that have none */
};

constexpr unsigned float_infinity = 0x7f800000;

/* By the bits, so that -ffast-math does not assume them away. */
__ANYHIP_ANYWHERE constexpr bool is_nan(float x) {
    return (bit_cast<unsigned>(x) & 0x7fffffff) > float_infinity;
}
__ANYHIP_ANYWHERE constexpr bool is_infinite(float x) {
    return (bit_cast<unsigned>(x) & 0x7fffffff) == float_infinity;
}

/* These keep a NaN, as ROCm's do. */
#ifdef __ANYHIP_CUDA_MEANING
/* For CUDA -0 is below +0, and a NaN saturates to 0. */
__ANYHIP_ANYWHERE float saturate(float x) { return x > 1 ? 1 : x > 0 ? x : 0; }
__ANYHIP_ANYWHERE float rectify(float x) { return x <= 0 ? 0 : x; }
__ANYHIP_ANYWHERE float higher(float a, float b, float unless_equal) {
    return a == b ? bit_cast<float>(bit_cast<unsigned>(a) & bit_cast<unsigned>(b)) : unless_equal;
}
__ANYHIP_ANYWHERE float lower(float a, float b, float unless_equal) {
    return a == b ? bit_cast<float>(bit_cast<unsigned>(a) | bit_cast<unsigned>(b)) : unless_equal;
}
#else
__ANYHIP_ANYWHERE float saturate(float x) { return x > 1 ? 1 : x < 0 ? 0 : x; }
__ANYHIP_ANYWHERE float rectify(float x) { return x < 0 ? 0 : x; }
__ANYHIP_ANYWHERE float higher(float, float, float chosen) { return chosen; }
__ANYHIP_ANYWHERE float lower(float, float, float chosen) { return chosen; }
#endif

/* Truncates as a GPU does: to the nearest integer that the type has, and a NaN to 0. */
template <class Integer> __ANYHIP_ANYWHERE Integer clamp_to(float x) {
    constexpr bool is_signed = static_cast<Integer>(-1) < static_cast<Integer>(1);
    constexpr Integer highest =
        static_cast<Integer>(~0ULL >> (64 - 8 * sizeof(Integer) + is_signed));
    constexpr Integer lowest = static_cast<Integer>(is_signed ? -highest - 1 : 0);
    return x >= static_cast<float>(highest) ? highest
           : x > static_cast<float>(lowest) ? static_cast<Integer>(x)
           : is_nan(x)                      ? 0
                                            : lowest;
}
template <> __ANYHIP_ANYWHERE bool clamp_to<bool>(float x) { return x != 0; }

__ANYHIP_ANYWHERE float power_of_two(int exponent) {
    return bit_cast<float>(static_cast<unsigned>(exponent + 127) << 23);
}

/* Drops `count` low bits, rounding to nearest even. */
__ANYHIP_ANYWHERE constexpr unsigned shift_rounding(unsigned bits, unsigned count) {
    return (bits + (1U << (count - 1)) - 1 + (bits >> count & 1)) >> count;
}

/* With `saturate`, a finite number that is too large becomes the largest one. As on AMD hardware,
 * an infinity never saturates: it becomes a NaN in a format that has none. */
__ANYHIP_ANYWHERE unsigned encode(small_format format, float x, bool saturate) {
    const unsigned bits = bit_cast<unsigned>(x), size = bits & 0x7fffffff;
    const unsigned rebias = (127 - format.bias) << 23;
    const unsigned normal = shift_rounding(size - rebias, 23 - format.fraction_bits);
    /* The last place of this number is the smallest subnormal, so that adding it rounds. */
    const float grid = power_of_two(24 - static_cast<int>(format.bias + format.fraction_bits));
    const unsigned subnormal =
        bit_cast<unsigned>(bit_cast<float>(size) + grid) - bit_cast<unsigned>(grid);
    const unsigned beyond = format.infinity != 0 ? format.infinity : format.nan;

    unsigned code = size < rebias + (1U << 23) ? subnormal : normal;
    code = code <= format.largest ? code : saturate ? format.largest : beyond;
#ifdef __ANYHIP_CUDA_MEANING
    /* For CUDA a NaN loses its sign, and infinities saturate too. */
    if (size > float_infinity) return format.nan;
#else
    code = size < float_infinity ? code : size == float_infinity ? beyond : format.nan;
#endif
    const bool unsigned_zero = code == 0 && format.nan == format.sign;
    return bits >> 31 != 0 && !unsigned_zero ? code | format.sign : code;
}

__ANYHIP_ANYWHERE float decode(small_format format, unsigned code) {
    const unsigned size = code & (format.sign - 1);
    const unsigned normal = (size << (23 - format.fraction_bits)) + ((127 - format.bias) << 23);
    const float subnormal = static_cast<float>(static_cast<int>(size)) *
                            power_of_two(1 - static_cast<int>(format.bias + format.fraction_bits));
    const unsigned quiet_nan = float_infinity | 1U << 22;

    unsigned bits = size >> format.fraction_bits != 0 ? normal : bit_cast<unsigned>(subnormal);
    bits = size <= format.largest ? bits : size == format.infinity ? float_infinity : quiet_nan;
    bits = format.nan == format.sign && code == format.nan ? quiet_nan : bits;
    return bit_cast<float>(bits | (code & format.sign ? 1U << 31 : 0));
}

/* A float that every narrower format rounds, in every direction, as it would round `x` itself: the
 * last bit is set if anything was cut off (rounding to odd). */
__ANYHIP_ANYWHERE float for_narrowing(float x) { return x; }
template <class T, require_floating<T> = 0> __ANYHIP_ANYWHERE float for_narrowing(T x) {
    const double wide = static_cast<double>(x);
    const float cut = narrow<rounding::rz>(wide);
    return bit_cast<float>(bit_cast<unsigned>(cut) | (static_cast<double>(cut) != wide));
}
template <class T, require_integer<T> = 0> __ANYHIP_ANYWHERE float for_narrowing(T x) {
    if (sizeof(T) <= 2) return static_cast<float>(x);
    const truncated<float> cut(x);
    return bit_cast<float>(bit_cast<unsigned>(cut.value) | cut.inexact);
}

/* IEEE binary16. Devices have instructions for it; a host compiler may not even have the type. */
struct half_codec {
    __ANYHIP_ANYWHERE static small_format format() {
        return {10, 15, 0x8000, 0x7bff, 0x7c00, 0x7e00};
    }
#ifdef __HIP_DEVICE_COMPILE__
    __ANYHIP_ANYWHERE static unsigned short encode(float x) {
        return bit_cast<unsigned short>(static_cast<_Float16>(x));
    }
    __ANYHIP_ANYWHERE static float decode(unsigned short code) { return bit_cast<_Float16>(code); }
    __ANYHIP_ANYWHERE static float fused(float a, float b, float c) {
        return __builtin_fmaf16(a, b, c);
    }
#else
    __ANYHIP_ANYWHERE static unsigned short encode(float x) {
        return static_cast<unsigned short>(__anyhip::encode(format(), x, false));
    }
    __ANYHIP_ANYWHERE static float decode(unsigned short code) {
        return __anyhip::decode(format(), code);
    }
    __ANYHIP_ANYWHERE static float fused(float a, float b, float c) {
        return for_narrowing(static_cast<double>(a) * b + c);
    }
#endif
};

/* A NaN gets the quiet bit, since its payload may lie wholly in the lower half. */
__ANYHIP_ANYWHERE constexpr unsigned short upper_half(float x) {
    return static_cast<unsigned short>(bit_cast<unsigned>(x) >> 16 | (is_nan(x) ? 0x40 : 0));
}

/* The kernel compiler knows these by name, and uses a device's instructions for them. */
extern "C" {
__ANYHIP_ANYWHERE constexpr unsigned short __anyhip_bfloat16_of(float x) {
    return is_nan(x) ? upper_half(x)
                     : static_cast<unsigned short>(shift_rounding(bit_cast<unsigned>(x), 16));
}
__ANYHIP_ANYWHERE constexpr float __anyhip_float_of_bfloat16(unsigned short code) {
    return bit_cast<float>(static_cast<unsigned>(code) << 16);
}
}

/* The upper half of a float. */
struct bfloat16_codec {
    __ANYHIP_ANYWHERE static constexpr unsigned short truncate(float x) { return upper_half(x); }
    __ANYHIP_ANYWHERE static constexpr unsigned short encode(float x) {
        return __anyhip_bfloat16_of(x);
    }
    __ANYHIP_ANYWHERE static constexpr float decode(unsigned short code) {
        return __anyhip_float_of_bfloat16(code);
    }
    __ANYHIP_ANYWHERE static float fused(float a, float b, float c) {
        return __builtin_fmaf(a, b, c);
    }
};

/* Names the codec of each 16-bit class. */
template <class T> struct codec_of;

__ANYHIP_ANYWHERE float widen(float x) { return x; }
template <class T> __ANYHIP_ANYWHERE float widen(T x) {
    return codec_of<T>::decode(bit_cast<unsigned short>(x));
}

/* Float has over twice the digits, so one operation done in it and rounded here is exact to half a
 * unit in the last place. */
template <class T, rounding Mode = rounding::rn> __ANYHIP_ANYWHERE T shrink(float x) {
    const unsigned short nearest = codec_of<T>::encode(x);
    if (Mode == rounding::rn) return bit_cast<T>(nearest);
    const int steps = steps_from_nearest(Mode, x, codec_of<T>::decode(nearest));
    return bit_cast<T>(static_cast<unsigned short>(nearest + steps));
}
template <> __ANYHIP_ANYWHERE float shrink<float>(float x) { return x; }

} // namespace __anyhip

/* The operators of a class of 16-bit floats or of pairs of them, for use inside the class. */
#define __ANYHIP_COMPOUND(type, op)                                                                \
    __ANYHIP_ANYWHERE type &operator op## = (const type &other) { return *this = *this op other; }
#define __ANYHIP_STEP(type, op, one)                                                               \
    __ANYHIP_ANYWHERE type &operator op##op() { return *this = *this op one; }                     \
    __ANYHIP_ANYWHERE type operator op##op(int) {                                                  \
        const type before = *this;                                                                 \
        op##op *this;                                                                              \
        return before;                                                                             \
    }
#define __ANYHIP_MEMBER_OPERATORS(type, sign_bits, one)                                            \
    __ANYHIP_ANYWHERE type operator+() const { return *this; }                                     \
    __ANYHIP_ANYWHERE type operator-() const {                                                     \
        using bits = decltype(sign_bits);                                                          \
        return __anyhip::bit_cast<type, bits>(__anyhip::bit_cast<bits>(*this) ^ (sign_bits));      \
    }                                                                                              \
    __ANYHIP_STEP(type, +, one)                                                                    \
    __ANYHIP_STEP(type, -, one)                                                                    \
    __ANYHIP_COMPOUND(type, +)                                                                     \
    __ANYHIP_COMPOUND(type, -)                                                                     \
    __ANYHIP_COMPOUND(type, *)                                                                     \
    __ANYHIP_COMPOUND(type, /)
#ifdef __ANYHIP_CUDA_MEANING
#define __ANYHIP_INEQUALITY(type, comparison) comparison(type, !=)
#else
#define __ANYHIP_INEQUALITY(type, comparison)                                                      \
    friend __ANYHIP_ANYWHERE bool operator!=(const type &a, const type &b) { return !(a == b); }
#endif
#define __ANYHIP_BINARY_OPERATORS(type, arithmetic, comparison)                                    \
    __ANYHIP_INEQUALITY(type, comparison)                                                          \
    arithmetic(type, +) arithmetic(type, -) arithmetic(type, *) arithmetic(type, /)                \
        comparison(type, ==) comparison(type, <) comparison(type, <=) comparison(type, >)          \
            comparison(type, >=)

#define __ANYHIP_SCALAR_ARITHMETIC(type, op)                                                       \
    friend __ANYHIP_ANYWHERE type operator op(const type &a, const type &b) {                      \
        return __anyhip::shrink<type>(__anyhip::widen(a) op __anyhip::widen(b));                   \
    }
#define __ANYHIP_SCALAR_COMPARISON(type, op)                                                       \
    friend __ANYHIP_ANYWHERE bool operator op(const type &a, const type &b) {                      \
        return __anyhip::widen(a) op __anyhip::widen(b);                                           \
    }
#define __ANYHIP_SCALAR_OPERATORS(type)                                                            \
    __ANYHIP_BINARY_OPERATORS(type, __ANYHIP_SCALAR_ARITHMETIC, __ANYHIP_SCALAR_COMPARISON)        \
    __ANYHIP_MEMBER_OPERATORS(type, static_cast<unsigned short>(0x8000), __anyhip::shrink<type>(1))

/* A comparison of pairs holds if it does for both elements. */
#define __ANYHIP_PAIR_ARITHMETIC(type, op)                                                         \
    friend __ANYHIP_ANYWHERE type operator op(const type &a, const type &b) {                      \
        return {a.x op b.x, a.y op b.y};                                                           \
    }
#define __ANYHIP_PAIR_COMPARISON(type, op)                                                         \
    friend __ANYHIP_ANYWHERE bool operator op(const type &a, const type &b) {                      \
        return a.x op b.x && a.y op b.y;                                                           \
    }
#define __ANYHIP_PAIR_OPERATORS(type, element)                                                     \
    __ANYHIP_BINARY_OPERATORS(type, __ANYHIP_PAIR_ARITHMETIC, __ANYHIP_PAIR_COMPARISON)            \
    __ANYHIP_MEMBER_OPERATORS(type, 0x80008000U,                                                   \
                              type(__anyhip::shrink<element>(1), __anyhip::shrink<element>(1)))

/* Conversions to every integer type, for use inside a class that converts to float. */
#define __ANYHIP_INTEGER_OPERATOR(type)                                                            \
    __ANYHIP_ANYWHERE operator type() const { return __anyhip::clamp_to<type>(operator float()); }
#define __ANYHIP_INTEGER_OPERATORS                                                                 \
    __ANYHIP_INTEGER_OPERATOR(bool)                                                                \
    __ANYHIP_INTEGER_OPERATOR(char)                                                                \
    __ANYHIP_INTEGER_OPERATOR(signed char)                                                         \
    __ANYHIP_INTEGER_OPERATOR(unsigned char)                                                       \
    __ANYHIP_INTEGER_OPERATOR(short)                                                               \
    __ANYHIP_INTEGER_OPERATOR(unsigned short)                                                      \
    __ANYHIP_INTEGER_OPERATOR(int)                                                                 \
    __ANYHIP_INTEGER_OPERATOR(unsigned)                                                            \
    __ANYHIP_INTEGER_OPERATOR(long)                                                                \
    __ANYHIP_INTEGER_OPERATOR(unsigned long)                                                       \
    __ANYHIP_INTEGER_OPERATOR(long long)                                                           \
    __ANYHIP_INTEGER_OPERATOR(unsigned long long)
