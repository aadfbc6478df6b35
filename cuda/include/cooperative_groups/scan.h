/* Prefix sums and their kin, over a tile or a coalesced group. */
#pragma once

#include <cooperative_groups.h>

#include <anyhip/hip_begin.h>
#include <hip/cooperative_groups/hip_scan.h>
#include <anyhip/hip_end.h>
