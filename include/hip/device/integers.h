/* Integer intrinsics: counting and moving bits, wide products, averages and dot products. */
#pragma once

#include <hip/hip_vector_types.h>

using uchar = unsigned char;
using ushort = unsigned short;
using uint = unsigned;
using ulong = unsigned long;
using ullong = unsigned long long;

__ANYHIP_DEVICE unsigned __popc(unsigned x) { return __builtin_popcount(x); }
__ANYHIP_DEVICE unsigned __popcll(ullong x) { return __builtin_popcountll(x); }
__ANYHIP_DEVICE int __clz(int x) { return __builtin_clzg(static_cast<unsigned>(x), 32); }
__ANYHIP_DEVICE int __clzll(long long x) { return __builtin_clzg(static_cast<ullong>(x), 64); }
__ANYHIP_DEVICE int __ffs(unsigned x) { return __builtin_ctzg(x, -1) + 1; }
__ANYHIP_DEVICE int __ffs(int x) { return __ffs(static_cast<unsigned>(x)); }
__ANYHIP_DEVICE int __ffsll(ullong x) { return __builtin_ctzg(x, -1) + 1; }
__ANYHIP_DEVICE int __ffsll(long long x) { return __ffsll(static_cast<ullong>(x)); }
#ifndef __ANYHIP_STRICT
/* Takes the remaining integer types, for which the two above are equally good. */
template <class T, __anyhip::require_integer<T> = 0> __ANYHIP_DEVICE int __ffsll(T x) {
    return __ffsll(static_cast<ullong>(x));
}
#endif
__ANYHIP_DEVICE unsigned __lastbit_u32_u64(ullong x) { return __builtin_ctzg(x, -1); }
__ANYHIP_DEVICE unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
__ANYHIP_DEVICE ullong __brevll(ullong x) { return __builtin_bitreverse64(x); }

/* The position of the |count|-th set bit from bit `base` on, upwards for a positive count and
 * downwards for a negative one, or -1. A count of 0 asks for bit `base` alone. */
__ANYHIP_DEVICE int __fns64(ullong bits, unsigned base, int count) {
    if (base > 63) return -1;
    if (count == 0) return (bits >> base & 1) != 0 ? static_cast<int>(base) : -1;
    const bool upwards = count > 0;
    bits = upwards ? bits >> base : __brevll(bits) >> (63 - base);
    for (unsigned left = upwards ? count : 0U - count; left > 1 && bits != 0; left--)
        bits &= bits - 1;
    if (bits == 0) return -1;
    return static_cast<int>(base) + (upwards ? __builtin_ctzll(bits) : -__builtin_ctzll(bits));
}
__ANYHIP_DEVICE int __fns32(unsigned bits, unsigned base, int count) {
    return __fns64(bits, base, count);
}
__ANYHIP_DEVICE int __fns(unsigned bits, unsigned base, int count) {
    return __fns64(bits, base, count);
}

/* Offsets and widths count modulo the type's bits. So does the shift that brings a field to the
 * top, which decides, as on ROCm, what is extracted where a field would end above it. */
#define __ANYHIP_BIT_FIELDS(bits)                                                                  \
    __ANYHIP_DEVICE __UINT##bits##_TYPE__ __bitextract_u##bits(__UINT##bits##_TYPE__ x,            \
                                                               unsigned offset, unsigned width) {  \
        return width % (bits) == 0 ? 0 : x << -(offset + width) % (bits) >> -width % (bits);       \
    }                                                                                              \
    __ANYHIP_DEVICE __UINT##bits##_TYPE__ __bitinsert_u##bits(                                     \
        __UINT##bits##_TYPE__ x, __UINT##bits##_TYPE__ field, unsigned offset, unsigned width) {   \
        const __UINT##bits##_TYPE__ place = ((1ULL << width % (bits)) - 1) << offset % (bits);     \
        return (x & ~place) | (field << offset % (bits) & place);                                  \
    }
__ANYHIP_BIT_FIELDS(32)
__ANYHIP_BIT_FIELDS(64)

/* Shifts high:low and keeps the high (l) or low (r) word. The forms with c clamp the shift to 32,
 * the others take it modulo 32. */
__ANYHIP_DEVICE unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
    return __builtin_elementwise_fshl(high, low, shift);
}
__ANYHIP_DEVICE unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
    return __builtin_elementwise_fshr(high, low, shift);
}
__ANYHIP_DEVICE unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
    return shift < 32 ? __funnelshift_l(low, high, shift) : low;
}
__ANYHIP_DEVICE unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
    return shift < 32 ? __funnelshift_r(low, high, shift) : high;
}

namespace __anyhip {

__ANYHIP_DEVICE unsigned pick_byte(unsigned low, unsigned high, unsigned index) {
    return ((index & 4) != 0 ? high : low) >> (index & 3) * 8 & 0xff;
}

__ANYHIP_DEVICE int sign_extend(unsigned x, unsigned bits) {
    return static_cast<int>(x << (32 - bits)) >> (32 - bits);
}

} // namespace __anyhip

/* Each of the selector's four low nibbles picks a byte of high:low. */
__ANYHIP_DEVICE unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
    return __anyhip::pick_byte(low, high, selector) |
           __anyhip::pick_byte(low, high, selector >> 4) << 8 |
           __anyhip::pick_byte(low, high, selector >> 8) << 16 |
           __anyhip::pick_byte(low, high, selector >> 12) << 24;
}

__ANYHIP_DEVICE int __mul24(int x, int y) {
    return static_cast<unsigned>(__anyhip::sign_extend(x, 24)) * __anyhip::sign_extend(y, 24);
}
__ANYHIP_DEVICE int __umul24(unsigned x, unsigned y) { return (x & 0xffffff) * (y & 0xffffff); }
__ANYHIP_DEVICE int __mulhi(int x, int y) { return static_cast<long long>(x) * y >> 32; }
__ANYHIP_DEVICE unsigned __umulhi(unsigned x, unsigned y) {
    return static_cast<ullong>(x) * y >> 32;
}
__ANYHIP_DEVICE long long __mul64hi(long long x, long long y) {
    return static_cast<__int128_t>(x) * y >> 64;
}
__ANYHIP_DEVICE ullong __umul64hi(ullong x, ullong y) {
    return static_cast<__uint128_t>(x) * y >> 64;
}

/* Averages without overflow, rounded down or (r) up. */
__ANYHIP_DEVICE int __hadd(int x, int y) { return (x & y) + ((x ^ y) >> 1); }
__ANYHIP_DEVICE int __rhadd(int x, int y) { return (x | y) - ((x ^ y) >> 1); }
__ANYHIP_DEVICE unsigned __uhadd(unsigned x, unsigned y) { return (x & y) + ((x ^ y) >> 1); }
__ANYHIP_DEVICE unsigned __urhadd(unsigned x, unsigned y) { return (x | y) - ((x ^ y) >> 1); }

#ifndef __ANYHIP_CUDA_MEANING
__ANYHIP_DEVICE char4 __hip_hc_add8pk(char4 a, char4 b) { return a + b; }
__ANYHIP_DEVICE char4 __hip_hc_sub8pk(char4 a, char4 b) { return a - b; }
__ANYHIP_DEVICE char4 __hip_hc_mul8pk(char4 a, char4 b) { return a * b; }
#endif

__ANYHIP_DEVICE unsigned __sad(int x, int y, unsigned sum) {
    return sum + (x > y ? x : y) - (x > y ? y : x);
}
__ANYHIP_DEVICE unsigned __usad(unsigned x, unsigned y, unsigned sum) {
    return sum + (x > y ? x - y : y - x);
}

namespace __anyhip {

/* `sum` plus the dot product of the `Bits`-wide fields of two words, which are signed if T is. */
template <unsigned Bits, class T> __ANYHIP_DEVICE T packed_dot(T a, T b, T sum, bool saturate) {
    long long total = sum;
#pragma unroll
    for (unsigned above = 0; above < 32; above += Bits) {
        const T x = static_cast<T>(static_cast<unsigned>(a) << above) >> (32 - Bits);
        const T y = static_cast<T>(static_cast<unsigned>(b) << above) >> (32 - Bits);
        total += static_cast<long long>(x) * y;
    }
    constexpr long long lowest = __is_signed(T) ? -(1LL << 31) : 0;
    constexpr long long highest = lowest + (1LL << 32) - 1;
    return saturate ? min(max(total, lowest), highest) : total;
}

} // namespace __anyhip

#define __ANYHIP_MIXED_DOT(type, packed, bits)                                                     \
    __ANYHIP_DEVICE type amd_mixed_dot(packed a, packed b, type sum, bool saturate) {              \
        return __anyhip::packed_dot<bits>(__anyhip::bit_cast<type>(a),                             \
                                          __anyhip::bit_cast<type>(b), sum, saturate);             \
    }
__ANYHIP_MIXED_DOT(int, short2, 16)
__ANYHIP_MIXED_DOT(unsigned, ushort2, 16)
__ANYHIP_MIXED_DOT(int, char4, 8)
__ANYHIP_MIXED_DOT(unsigned, uchar4, 8)
__ANYHIP_MIXED_DOT(int, int, 4)
__ANYHIP_MIXED_DOT(unsigned, unsigned, 4)
