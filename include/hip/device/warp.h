/* Votes, shuffles, matches and reductions within a warp. A function without a mask acts on the
 * lanes that are active; a _sync function on the lanes that its mask names. */
#pragma once

#include <hip/device/lanes.h>
#include <hip/device/warp_folds.h>

__ANYHIP_DEVICE unsigned long long __ballot(int predicate) {
    return __anyhip_ballot(__anyhip::active_lanes, predicate != 0);
}
__ANYHIP_DEVICE unsigned long long __ballot64(int predicate) { return __ballot(predicate); }
__ANYHIP_DEVICE int __any(int predicate) { return __ballot(predicate) != 0; }
__ANYHIP_DEVICE int __all(int predicate) { return __ballot(!predicate) == 0; }

/* As on ROCm, the lanes below and above are only those that are active. */
__ANYHIP_DEVICE __UINT64_TYPE__ __lanemask_eq() { return __anyhip::own_lane(); }
__ANYHIP_DEVICE __UINT64_TYPE__ __lanemask_lt() { return __ballot(1) & (__lanemask_eq() - 1); }
__ANYHIP_DEVICE __UINT64_TYPE__ __lanemask_gt() { return __ballot(1) & -(__lanemask_eq() << 1); }

#define __ANYHIP_EACH_SHUFFLE(define, type)                                                        \
    define(type, __shfl, int, source_at) define(type, __shfl_up, unsigned, source_up)              \
        define(type, __shfl_down, unsigned, source_down) define(type, __shfl_xor, int, source_xor)

#define __ANYHIP_SHUFFLE(type, name, selector_type, source)                                        \
    __ANYHIP_DEVICE type name(__ANYHIP_MAYBE_UNSET type value, selector_type selector,             \
                              int width = warpSize) {                                              \
        return __anyhip::shuffle(__anyhip::active_lanes, value,                                    \
                                 __anyhip::source(selector, width));                               \
    }
#define __ANYHIP_SHUFFLES(type) __ANYHIP_EACH_SHUFFLE(__ANYHIP_SHUFFLE, type)

__ANYHIP_SHUFFLES(int)
__ANYHIP_SHUFFLES(unsigned)
__ANYHIP_SHUFFLES(long)
__ANYHIP_SHUFFLES(unsigned long)
__ANYHIP_SHUFFLES(long long)
__ANYHIP_SHUFFLES(unsigned long long)
__ANYHIP_SHUFFLES(float)
__ANYHIP_SHUFFLES(double)

#ifndef HIP_DISABLE_WARP_SYNC_BUILTINS

__ANYHIP_REPLACEABLE __ANYHIP_DEVICE unsigned long long __activemask() { return __ballot(1); }

/* Without a mask it waits for no lane: ROCm's only orders the memory of the active ones. */
__ANYHIP_REPLACEABLE __ANYHIP_DEVICE void __syncwarp() {
    __anyhip_warp_sync(__anyhip::active_lanes);
}
template <class Mask> __ANYHIP_DEVICE void __syncwarp(Mask mask) {
    __anyhip_warp_sync(__anyhip::named_lanes(mask));
}

template <class Mask> __ANYHIP_DEVICE unsigned long long __ballot_sync(Mask mask, int predicate) {
    return __anyhip_ballot(__anyhip::named_lanes(mask), predicate != 0);
}
template <class Mask> __ANYHIP_DEVICE int __any_sync(Mask mask, int predicate) {
    return __ballot_sync(mask, predicate) != 0;
}
template <class Mask> __ANYHIP_DEVICE int __all_sync(Mask mask, int predicate) {
    return __ballot_sync(mask, !predicate) == 0;
}

#define __ANYHIP_SHUFFLE_SYNC(type, name, selector_type, source)                                   \
    template <class Mask, class type>                                                              \
    __ANYHIP_DEVICE type name##_sync(Mask mask, __ANYHIP_MAYBE_UNSET type value,                   \
                                     selector_type selector, int width = warpSize) {               \
        return __anyhip::shuffle(__anyhip::named_lanes(mask), __ANYHIP_SHUFFLED(value),            \
                                 __anyhip::source(selector, width));                               \
    }
__ANYHIP_EACH_SHUFFLE(__ANYHIP_SHUFFLE_SYNC, T)

template <class T> __ANYHIP_DEVICE unsigned long long __match_any(T value) {
    return __anyhip::match_any(__anyhip::active_lanes, value);
}
template <class T> __ANYHIP_DEVICE unsigned long long __match_all(T value, int *all_same) {
    return __anyhip::match_all(__anyhip::active_lanes, value, all_same);
}
template <class Mask, class T>
__ANYHIP_DEVICE unsigned long long __match_any_sync(Mask mask, T value) {
    return __anyhip::match_any(__anyhip::named_lanes(mask), value);
}
template <class Mask, class T>
__ANYHIP_DEVICE unsigned long long __match_all_sync(Mask mask, T value, int *all_same) {
    return __anyhip::match_all(__anyhip::named_lanes(mask), value, all_same);
}

#define __ANYHIP_REDUCTION(name, expression, type, ...)                                            \
    template <class Mask, ##__VA_ARGS__>                                                           \
    __ANYHIP_DEVICE type __reduce_##name##_sync(Mask mask, type value) {                           \
        return __anyhip::reduce<__anyhip::warp_size>(                                              \
            __anyhip::named_lanes(mask), value,                                                    \
            [](type a, type b)                                                                     \
                __attribute__((always_inline, nodebug)) -> type { return expression; });           \
    }
#define __ANYHIP_ARITHMETIC_REDUCTIONS(...)                                                        \
    __ANYHIP_REDUCTION(add, a + b, __VA_ARGS__)                                                    \
    __ANYHIP_REDUCTION(min, min(a, b), __VA_ARGS__)                                                \
    __ANYHIP_REDUCTION(max, max(a, b), __VA_ARGS__)
#define __ANYHIP_BITWISE_REDUCTIONS(...)                                                           \
    __ANYHIP_REDUCTION(and, (a & b), __VA_ARGS__)                                                  \
    __ANYHIP_REDUCTION(or, a | b, __VA_ARGS__)                                                     \
    __ANYHIP_REDUCTION(xor, a ^ b, __VA_ARGS__)

/* ROCm has a few types, and more only with a macro. */
#if defined(__ANYHIP_STRICT) && !defined(HIP_ENABLE_EXTRA_WARP_SYNC_TYPES)
__ANYHIP_ARITHMETIC_REDUCTIONS(int)
__ANYHIP_ARITHMETIC_REDUCTIONS(unsigned)
__ANYHIP_BITWISE_REDUCTIONS(unsigned)
#else
__ANYHIP_ARITHMETIC_REDUCTIONS(T, class T)
__ANYHIP_BITWISE_REDUCTIONS(T, class T)
#endif

#endif

/* AMD's own ways across the lanes, by the names that ROCm's headers give them. */
#define __ANYHIP_PERMUTE(name)                                                                     \
    __ANYHIP_DEVICE unsigned __hip_##name(int byte_index, unsigned value) {                        \
        return __builtin_amdgcn_##name(byte_index, value);                                         \
    }                                                                                              \
    __ANYHIP_DEVICE float __hip_##name##f(int byte_index, float value) {                           \
        return __anyhip::bit_cast<float>(                                                          \
            __hip_##name(byte_index, __anyhip::bit_cast<unsigned>(value)));                        \
    }
__ANYHIP_PERMUTE(ds_permute)
__ANYHIP_PERMUTE(ds_bpermute)

#define __hip_ds_swizzle(value, pattern)                                                           \
    static_cast<unsigned>(__builtin_amdgcn_ds_swizzle(value, pattern))
#define __hip_ds_swizzlef(value, pattern)                                                          \
    __anyhip::bit_cast<float>(__hip_ds_swizzle((__anyhip::bit_cast<int, float>(value)), pattern))
#define __hip_move_dpp(value, control, rows, banks, bound)                                         \
    __builtin_amdgcn_mov_dpp(static_cast<int>(value), control, rows, banks, bound)

__ANYHIP_DEVICE unsigned __mbcnt_lo(unsigned mask, unsigned start) {
    return __builtin_amdgcn_mbcnt_lo(mask, start);
}
__ANYHIP_DEVICE unsigned __mbcnt_hi(unsigned mask, unsigned start) {
    return __builtin_amdgcn_mbcnt_hi(mask, start);
}
