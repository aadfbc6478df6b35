/* What the warp functions and the groups within a warp are built on: masks of lanes, and moving and
 * comparing values of any type between lanes. */
#pragma once

#include <hip/device/indices.h>
#include <hip/device/traits.h>

/* A lane may shuffle a variable that it never set, if no lane uses the result. */
#define __ANYHIP_MAYBE_UNSET __attribute__((maybe_undef))

/* ROCm builds its other shuffles on __shfl, so they take only the types that it takes. */
#ifdef __ANYHIP_STRICT
#define __ANYHIP_SHUFFLED(value) (static_cast<void>(sizeof(__shfl(value, 0))), value)
#else
#define __ANYHIP_SHUFFLED(value) value
#endif

namespace __anyhip {

using lane_mask = unsigned long long;

/* The operations' way to say: whichever lanes are active. */
constexpr lane_mask active_lanes = 0;
constexpr lane_mask whole_warp = ~0ULL >> (64 - warp_size);

template <class Mask> __ANYHIP_DEVICE lane_mask named_lanes(Mask mask) {
#ifdef __ANYHIP_STRICT
    static_assert(__is_integral(Mask) && sizeof(Mask) == 8,
                  "on ROCm the mask must be a 64-bit integer, whatever the size of a warp");
#else
    static_assert(__is_integral(Mask) && sizeof(Mask) * 8 >= warp_size,
                  "the mask must be an integer with a bit for each lane of the warp");
#endif
    return static_cast<lane_mask>(mask) & whole_warp;
}

__ANYHIP_DEVICE lane_mask own_lane() { return 1ULL << __lane_id(); }

__ANYHIP_DEVICE unsigned rank_among(lane_mask lanes) {
    return __builtin_popcountll(lanes & (own_lane() - 1));
}

/* A value as the 32-bit words in which it travels between lanes. */
template <class T> struct words {
    static constexpr unsigned count = (sizeof(T) + 3) / 4;
    unsigned word[count] = {};

    __ANYHIP_DEVICE explicit words(const T &value) { __builtin_memcpy(word, &value, sizeof(T)); }
};

/* Recursion instead of a loop, so that no unrolling is needed to keep the words in registers. */
template <unsigned Count>
__ANYHIP_DEVICE void shuffle_words(lane_mask mask, unsigned *word, unsigned lane) {
    *word = __anyhip_shuffle(mask, *word, lane);
    shuffle_words<Count - 1>(mask, word + 1, lane);
}
template <> __ANYHIP_DEVICE void shuffle_words<0>(lane_mask, unsigned *, unsigned) {}

template <class T> __ANYHIP_DEVICE T shuffle(lane_mask mask, T value, unsigned lane) {
    words<T> parts(value);
    shuffle_words<words<T>::count>(mask, parts.word, lane);
    __builtin_memcpy(static_cast<void *>(&value), parts.word, sizeof(T));
    return value;
}

/* The lane that each kind of shuffle reads. The warp is cut into segments of `width` lanes, and a
 * lane whose source lies past its own segment reads itself. */
__ANYHIP_DEVICE unsigned source_at(unsigned index, unsigned width) {
    return (__lane_id() & -width) | (index & (width - 1));
}
__ANYHIP_DEVICE unsigned source_up(unsigned distance, unsigned width) {
    const unsigned lane = __lane_id();
    return (lane & (width - 1)) >= distance ? lane - distance : lane;
}
__ANYHIP_DEVICE unsigned source_down(unsigned distance, unsigned width) {
    const unsigned lane = __lane_id();
    return distance < width - (lane & (width - 1)) ? lane + distance : lane;
}
__ANYHIP_DEVICE unsigned source_xor(unsigned flips, unsigned width) {
    const unsigned lane = __lane_id();
    return (lane ^ flips) <= (lane | (width - 1)) ? lane ^ flips : lane;
}

/* Compares bits, so that a NaN matches itself. */
template <class T> __ANYHIP_DEVICE bool same_as_lane(lane_mask mask, T value, unsigned lane) {
#ifdef __ANYHIP_STRICT
    static_assert((number_kind<T>::integer || number_kind<T>::floating) && sizeof(T) >= 4,
                  "ROCm matches only numbers of 32 or 64 bits");
#endif
    static_assert(sizeof(T) <= 8, "only values of up to 64 bits can be matched");
    const words<T> own(value);
    const words<T> other(shuffle(mask, value, lane));
    constexpr unsigned last = words<T>::count - 1;
    return own.word[0] == other.word[0] && own.word[last] == other.word[last];
}

/* One round for each distinct value. Every lane stays for all rounds, so the warp never splits. */
template <class T> __ANYHIP_DEVICE lane_mask match_any(lane_mask mask, T value) {
    lane_mask matches = 0;
    for (lane_mask waiting = __anyhip_ballot(mask, 1); waiting != 0;) {
        const bool same = same_as_lane(mask, value, __builtin_ctzll(waiting));
        const lane_mask group = __anyhip_ballot(mask, same);
        matches = same ? group : matches;
        waiting &= ~group;
    }
    return matches;
}

template <class T> __ANYHIP_DEVICE lane_mask match_all(lane_mask mask, T value, int *all_same) {
    const lane_mask members = __anyhip_ballot(mask, 1);
    const bool same = same_as_lane(mask, value, __builtin_ctzll(members));
    const bool unanimous = __anyhip_ballot(mask, same) == members;
    *all_same = unanimous;
    return unanimous ? members : 0;
}

} // namespace __anyhip
