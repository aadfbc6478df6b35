/* Prefix sums and their kin, over a tile or a coalesced group. The operator gets the value of the
 * lower ranks first. */
#pragma once

#include <hip/hip_cooperative_groups.h>

#ifdef __HIP__
#include <hip/device/group_operators.h>

namespace __anyhip {

/* A type that is not an integer is taken for a real, since half and bfloat16 are classes. */
template <class T, bool = number_kind<T>::integer> struct extremes {
    __ANYHIP_DEVICE static T highest() { return T(__builtin_inff()); }
    __ANYHIP_DEVICE static T lowest() { return T(-__builtin_inff()); }
};
template <class T> struct extremes<T, true> {
    __ANYHIP_DEVICE static T highest() {
        return static_cast<T>(~0ULL >> (64 - 8 * sizeof(T) + __is_signed(T)));
    }
    __ANYHIP_DEVICE static T lowest() { return __is_signed(T) ? static_cast<T>(~highest()) : T{}; }
};

/* What an exclusive scan gives the first rank. */
template <class T, class Operator, class = int> struct identity {
    __ANYHIP_DEVICE static T value() { return T{}; }
};
#define __ANYHIP_IDENTITY(name, condition, expression)                                             \
    template <class T, class U> struct identity<T, cooperative_groups::name<U>, condition> {       \
        __ANYHIP_DEVICE static T value() { return expression; }                                    \
    };
template <class T> using require_scalar = require<__is_constructible(T, float)>;
__ANYHIP_IDENTITY(less, require_scalar<T>, extremes<T>::highest())
__ANYHIP_IDENTITY(greater, require_scalar<T>, extremes<T>::lowest())
__ANYHIP_IDENTITY(bit_and, require_integer<T>, static_cast<T>(~0ULL))

} // namespace __anyhip

namespace cooperative_groups {

template <unsigned Size, class Parent, class T, class Operator = plus<T>>
__ANYHIP_DEVICE T inclusive_scan(const thread_block_tile<Size, Parent> &tile, T value,
                                 Operator op = {}) {
    return __anyhip::scan_run<Size>(tile.__lanes(), value, op);
}

template <class T, class Operator = plus<T>>
__ANYHIP_DEVICE T inclusive_scan(const coalesced_group &group, T value, Operator op = {}) {
    return __anyhip::scan_members(group.__lanes(), value, op);
}

template <class Group, class T, class Operator = plus<T>>
__ANYHIP_DEVICE T exclusive_scan(const Group &group, T value, Operator op = {}) {
    const T before = __anyhip::shuffle(group.__lanes(), inclusive_scan(group, value, op),
                                       __anyhip::previous_lane(group.__lanes()));
    return group.thread_rank() == 0 ? __anyhip::identity<T, Operator>::value() : before;
}

} // namespace cooperative_groups
#endif
