/* Cooperative groups: the grid, the block, and sets of lanes within one warp. */
#pragma once

#include <cuda_runtime.h>

#include <anyhip/hip_begin.h>
#include <hip/hip_cooperative_groups.h>
#include <anyhip/hip_end.h>

#ifdef __ANYHIP_CUDA__
#include <anyhip/device/wide_tiles.h>

namespace cooperative_groups {

template <class Group> __ANYHIP_DEVICE void synchronize(const Group &group) { group.sync(); }

template <class Group, class Function, class... Arguments>
__ANYHIP_DEVICE void invoke_one(const Group &group, Function &&function, Arguments &&...arguments) {
    if (group.thread_rank() == 0) function(static_cast<Arguments &&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
__ANYHIP_DEVICE auto invoke_one_broadcast(const Group &group, Function &&function,
                                          Arguments &&...arguments) {
    decltype(function(static_cast<Arguments &&>(arguments)...)) result{};
    if (group.thread_rank() == 0) result = function(static_cast<Arguments &&>(arguments)...);
    return group.shfl(result, 0);
}

} // namespace cooperative_groups
#endif
