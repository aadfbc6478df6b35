/* Cooperative groups: the grid, the block, and sets of lanes within one warp. */
#pragma once

#include <hip/hip_runtime.h>

#ifdef __HIP__
#include <hip/device/groups.h>
#include <hip/device/warp_groups.h>
#endif
