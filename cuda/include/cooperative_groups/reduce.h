/* Reductions over a tile or a coalesced group. */
#pragma once

#include <cooperative_groups.h>

#include <anyhip/hip_begin.h>
#include <hip/cooperative_groups/hip_reduce.h>
#include <anyhip/hip_end.h>

namespace cooperative_groups {

#define __ANYHIP_WIDE_REDUCTION(threads)                                                           \
    template <class Parent, class T, class Operator>                                               \
    __ANYHIP_DEVICE T reduce(const thread_block_tile<threads, Parent> &tile, T value,              \
                             Operator &&op) {                                                      \
        return tile.__reduce(value, op);                                                           \
    }
__ANYHIP_EACH_WIDE_TILE(__ANYHIP_WIDE_REDUCTION)

/* Combines the group's result with a cuda::atomic or a cuda::atomic_ref. */
template <class Group, class Atomic, class T, class Operator>
__ANYHIP_DEVICE void reduce_update_async(const Group &group, Atomic &&total, T value, Operator op) {
    const T result = reduce(group, value, op);
    if (group.thread_rank() != 0) return;
    for (auto seen = total.load(); !total.compare_exchange_weak(seen, op(seen, result));) {
    }
}

template <class Group, class T, class Operator>
__ANYHIP_DEVICE void reduce_store_async(const Group &group, T *total, T value, Operator op) {
    const T result = reduce(group, value, op);
    if (group.thread_rank() == 0) *total = result;
}

} // namespace cooperative_groups
