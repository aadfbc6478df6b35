/* Rounding in a chosen direction, with only the default rounding mode of the hardware. */
#pragma once

#include <hip/device/traits.h>

namespace __anyhip {

/* Named by the suffixes of HIP's functions: to nearest even, towards zero, down and up. */
enum class rounding { rn, rz, rd, ru };

template <class Floating> struct float_format;
template <> struct float_format<float> {
    using bits = unsigned;
    static constexpr int digits = 24;
};
template <> struct float_format<double> {
    using bits = unsigned long long;
    static constexpr int digits = 53;
};

__ANYHIP_ANYWHERE constexpr bool rounds_outwards(rounding mode, bool negative) {
    return mode == (negative ? rounding::rd : rounding::ru);
}

/* The number `steps` representable values further from zero. */
template <class Floating> __ANYHIP_ANYWHERE Floating step_outwards(Floating x, int steps) {
    return bit_cast<Floating>(bit_cast<typename float_format<Floating>::bits>(x) + steps);
}

/* How many values outwards from `nearest` the directed rounding of `x` lies: -1, 0 or 1. */
template <class Floating>
__ANYHIP_ANYWHERE int steps_from_nearest(rounding mode, Floating x, Floating nearest) {
    const bool negative = x < 0;
    const bool inside = negative ? nearest > x : nearest < x;
    const bool outside = negative ? nearest < x : nearest > x;
    return rounds_outwards(mode, negative) ? +inside : -outside;
}

template <rounding Mode> __ANYHIP_ANYWHERE float narrow(double x) {
    const float nearest = static_cast<float>(x);
    if (Mode == rounding::rn) return nearest;
    return step_outwards(nearest, steps_from_nearest<double>(Mode, x, nearest));
}

/* An integer cut to the leading bits that Floating holds. */
template <class Floating> struct truncated {
    Floating value;
    bool inexact;

    template <class Integer> __ANYHIP_ANYWHERE explicit truncated(Integer x) {
        const bool negative = x < Integer(1) && x != Integer(0);
        const unsigned long long wide = static_cast<unsigned long long>(x);
        const unsigned long long size = negative ? 0 - wide : wide;
        const unsigned long long lost_places =
            ~0ULL >> __builtin_clzll(size | 1) >> float_format<Floating>::digits;
        const Floating kept = static_cast<Floating>(size & ~lost_places);
        value = negative ? -kept : kept;
        inexact = (size & lost_places) != 0;
    }
};

template <class Floating, rounding Mode, class Integer>
__ANYHIP_ANYWHERE Floating from_integer(Integer x) {
    if (Mode == rounding::rn) return static_cast<Floating>(x);
    const truncated<Floating> cut(x);
    return step_outwards(cut.value, cut.inexact && rounds_outwards(Mode, cut.value < 0));
}

/* Prepares a conversion to an integer type, which truncates. */
#define __ANYHIP_ROUND_TO_WHOLE(type, suffix)                                                      \
    template <rounding Mode> __ANYHIP_ANYWHERE type round_to_whole(type x) {                       \
        return Mode == rounding::rn   ? __builtin_rint##suffix(x)                                  \
               : Mode == rounding::rd ? __builtin_floor##suffix(x)                                 \
               : Mode == rounding::ru ? __builtin_ceil##suffix(x)                                  \
                                      : x;                                                         \
    }
__ANYHIP_ROUND_TO_WHOLE(float, f)
__ANYHIP_ROUND_TO_WHOLE(double, )

/* CUDA's conversions make a NaN the top bit alone if either type has 64 bits, and else 0. */
template <class Integer, class Floating>
__ANYHIP_ANYWHERE bool gives_top_bit(__attribute__((unused)) Floating x) {
#ifdef __ANYHIP_CUDA_MEANING
    return (sizeof(Integer) == 8 || sizeof(Floating) == 8) && x != x;
#else
    return false;
#endif
}
template <class Integer> __ANYHIP_ANYWHERE Integer top_bit() {
    return static_cast<Integer>(1ULL << (8 * sizeof(Integer) - 1));
}

} // namespace __anyhip

#define __ANYHIP_EACH_ROUNDING(define, ...)                                                        \
    define(rn, __VA_ARGS__) define(rz, __VA_ARGS__) define(rd, __VA_ARGS__) define(ru, __VA_ARGS__)
