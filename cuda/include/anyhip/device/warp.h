/* CUDA's warp functions, whose masks have 32 bits. Those without a mask left CUDA with Volta, and
 * programs define them in terms of the others, so all are replaceable. */
#pragma once

#define __ANYHIP_WARP __ANYHIP_REPLACEABLE __ANYHIP_DEVICE

__ANYHIP_WARP void __syncwarp(unsigned mask = ~0U) { __anyhip_warp_sync(mask); }
__ANYHIP_WARP unsigned __activemask() { return __anyhip_ballot(__anyhip::active_lanes, 1); }

/* To the operation, a mask of 0 means the active lanes. */
__ANYHIP_WARP unsigned __ballot_sync(unsigned mask, int predicate) {
    return __anyhip_ballot(mask, predicate != 0) & mask;
}
__ANYHIP_WARP int __any_sync(unsigned mask, int predicate) {
    return __ballot_sync(mask, predicate) != 0;
}
__ANYHIP_WARP int __all_sync(unsigned mask, int predicate) { return !__any_sync(mask, !predicate); }
__ANYHIP_WARP int __uni_sync(unsigned mask, int predicate) {
    const bool some = __any_sync(mask, predicate), all = __all_sync(mask, predicate);
    return some == all;
}
__ANYHIP_WARP unsigned __ballot(int predicate) {
    return __anyhip_ballot(__anyhip::active_lanes, predicate != 0);
}
__ANYHIP_WARP int __any(int predicate) { return __ballot<>(predicate) != 0; }
__ANYHIP_WARP int __all(int predicate) { return __ballot<>(!predicate) == 0; }

/* The hardware reads five bits of a selector. */
#define __ANYHIP_CUDA_SHUFFLE(type, name, selector_type, source)                                   \
    __ANYHIP_WARP type name##_sync(unsigned mask, __ANYHIP_MAYBE_UNSET type value,                 \
                                   selector_type selector, int width = warpSize) {                 \
        return __anyhip::shuffle(mask, value, __anyhip::source(selector & 31, width));             \
    }                                                                                              \
    __ANYHIP_WARP type name(__ANYHIP_MAYBE_UNSET type value, selector_type selector,               \
                            int width = warpSize) {                                                \
        return name##_sync<>(__anyhip::active_lanes, value, selector, width);                      \
    }
#define __ANYHIP_CUDA_SHUFFLES(type)                                                               \
    __ANYHIP_CUDA_SHUFFLE(type, __shfl, int, source_at)                                            \
    __ANYHIP_CUDA_SHUFFLE(type, __shfl_up, unsigned, source_up)                                    \
    __ANYHIP_CUDA_SHUFFLE(type, __shfl_down, unsigned, source_down)                                \
    __ANYHIP_CUDA_SHUFFLE(type, __shfl_xor, int, source_xor)

#define __ANYHIP_CUDA_EXCHANGES(type)                                                              \
    __ANYHIP_CUDA_SHUFFLES(type)                                                                   \
    __ANYHIP_WARP unsigned __match_any_sync(unsigned mask, type value) {                           \
        return __anyhip::match_any(mask, value);                                                   \
    }                                                                                              \
    __ANYHIP_WARP unsigned __match_all_sync(unsigned mask, type value, int *all_same) {            \
        return __anyhip::match_all(mask, value, all_same);                                         \
    }
__ANYHIP_CUDA_EXCHANGES(int)
__ANYHIP_CUDA_EXCHANGES(unsigned)
__ANYHIP_CUDA_EXCHANGES(long)
__ANYHIP_CUDA_EXCHANGES(unsigned long)
__ANYHIP_CUDA_EXCHANGES(long long)
__ANYHIP_CUDA_EXCHANGES(unsigned long long)
__ANYHIP_CUDA_EXCHANGES(float)
__ANYHIP_CUDA_EXCHANGES(double)

#define __ANYHIP_CUDA_REDUCTION(name, type, expression)                                            \
    __ANYHIP_WARP type __reduce_##name##_sync(unsigned mask, type value) {                         \
        return __anyhip::reduce<warpSize>(                                                         \
            mask, value,                                                                           \
            [](type a, type b) __attribute__((always_inline, nodebug)) { return expression; });    \
    }
__ANYHIP_CUDA_REDUCTION(add, int, static_cast<int>(static_cast<unsigned>(a) + b))
__ANYHIP_CUDA_REDUCTION(min, int, min(a, b))
__ANYHIP_CUDA_REDUCTION(max, int, max(a, b))
__ANYHIP_CUDA_REDUCTION(add, unsigned, a + b)
__ANYHIP_CUDA_REDUCTION(min, unsigned, min(a, b))
__ANYHIP_CUDA_REDUCTION(max, unsigned, max(a, b))
__ANYHIP_CUDA_REDUCTION(and, unsigned, (a & b))
__ANYHIP_CUDA_REDUCTION(or, unsigned, a | b)
__ANYHIP_CUDA_REDUCTION(xor, unsigned, a ^ b)
