/* Reductions and scans over the lanes of a warp. `combine` must be associative. */
#pragma once

#include <hip/device/lanes.h>

namespace __anyhip {

__ANYHIP_DEVICE unsigned highest_lane(lane_mask lanes) { return 63 - __builtin_clzll(lanes); }

/* The next lower of the members. For the lowest, the lane itself. */
__ANYHIP_DEVICE unsigned previous_lane(lane_mask members) {
    const lane_mask below = members & (own_lane() - 1);
    return below != 0 ? highest_lane(below) : __lane_id();
}

/* Inclusive, over any set of lanes. Each round doubles how far back a lane reads, by asking that
 * lane which one it read. */
template <class T, class Combine>
__ANYHIP_DEVICE T scan_members(lane_mask members, T value, Combine &combine) {
    const unsigned rank = rank_among(members), count = __builtin_popcountll(members);
    unsigned source = previous_lane(members);
    for (unsigned distance = 1; distance < count; distance *= 2) {
        T earlier = shuffle(members, value, source);
        source = shuffle(members, source, source);
        if (rank >= distance) value = combine(earlier, value);
    }
    return value;
}

/* Inclusive, over the aligned runs of `Width` lanes. A run may lack its upper lanes. */
template <unsigned Width, class T, class Combine>
__ANYHIP_DEVICE T scan_run(lane_mask mask, T value, Combine &combine) {
#pragma unroll
    for (unsigned distance = 1; distance < Width; distance *= 2) {
        T earlier = shuffle(mask, value, source_up(distance, Width));
        if (__lane_id() % Width >= distance) value = combine(earlier, value);
    }
    return value;
}

/* Over the lanes of `mask`, which lie within one aligned run of `Width`. `combine` must also be
 * commutative, for all lanes to get the same result. */
template <unsigned Width, class T, class Combine>
__ANYHIP_DEVICE T reduce(lane_mask mask, T value, Combine &&combine) {
    const lane_mask members = __anyhip_ballot(mask, 1);
    if (__builtin_popcountll(members) != Width)
        return shuffle(members, scan_members(members, value, combine), highest_lane(members));
#pragma unroll
    for (unsigned flips = Width / 2; flips != 0; flips /= 2) {
        T other = shuffle(mask, value, __lane_id() ^ flips);
        value = combine(value, other);
    }
    return value;
}

} // namespace __anyhip
