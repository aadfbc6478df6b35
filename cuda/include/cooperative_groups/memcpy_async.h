/* Copies that the threads of a group share. Each thread has done its part when it returns, so a
 * wait is the group's barrier. */
#pragma once

#include <cooperative_groups.h>

#include <anyhip/device/group_copies.h>

namespace cooperative_groups {

template <class Group, class T, class Size>
__ANYHIP_DEVICE void memcpy_async(const Group &group, T *to, const T *from, const Size &bytes) {
    __anyhip::copy_together(group, to, from, bytes);
}

/* Copies as many elements as both sides hold. */
template <class Group, class T, class ToCount, class FromCount>
__ANYHIP_DEVICE void memcpy_async(const Group &group, T *to, const ToCount &to_count, const T *from,
                                  const FromCount &from_count) {
    const size_t count = min(static_cast<size_t>(to_count), static_cast<size_t>(from_count));
    __anyhip::copy_together(group, to, from, count * sizeof(T));
}

template <class Group> __ANYHIP_DEVICE void wait(const Group &group) { group.sync(); }
template <unsigned Pending, class Group> __ANYHIP_DEVICE void wait_prior(const Group &group) {
    group.sync();
}

} // namespace cooperative_groups
