/* A reduction over a tile or a coalesced group. As on ROCm, hip_cooperative_groups.h leaves it out,
 * so that a program may bring its own. */
#pragma once

#include <hip/hip_cooperative_groups.h>

#ifdef __HIP__
#include <hip/device/group_operators.h>

namespace cooperative_groups {

template <unsigned Size, class Parent, class T, class Operator>
__ANYHIP_DEVICE T reduce(const thread_block_tile<Size, Parent> &tile, T value, Operator &&op) {
    return __anyhip::reduce<Size>(tile.__lanes(), value, op);
}

template <class T, class Operator>
__ANYHIP_DEVICE T reduce(const coalesced_group &group, T value, Operator &&op) {
    return __anyhip::reduce<__anyhip::warp_size>(group.__lanes(), value, op);
}

} // namespace cooperative_groups
#endif
