/* Warp functions and cooperative groups. Built once for warps of 32 and once for 64. */
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>

#include "kernel_test.h"

namespace cg = cooperative_groups;

constexpr ullong all_lanes = ~0ULL >> (64 - warpSize);
constexpr ullong odd_lanes = 0xaaaaaaaaaaaaaaaa & all_lanes;

TEST(the_device_reports_the_compiled_warp_size) {
    hipDeviceProp_t properties;
    EXPECT_OK(hipGetDeviceProperties(&properties, 0));
    EXPECT_EQ(properties.warpSize, warpSize);
}

KERNEL_TEST(votes_see_the_active_lanes, 1, warpSize + 5) {
    const unsigned lane = __lane_id();
    const ullong present = threadIdx.x < warpSize ? all_lanes : 0x1f;
    CHECK(__activemask() == present);
    CHECK(__ballot(lane & 1) == (odd_lanes & present));
    CHECK(__any(lane == 4) == 1);
    CHECK(__all(lane < 5) == (present == 0x1f));
    if (lane % 2 == 1) {
        CHECK(__activemask() == (odd_lanes & present));
        CHECK(__popcll(__lanemask_lt()) == lane / 2);
        CHECK(__all_sync(odd_lanes & present, lane & 1));
    }
    __syncwarp(present);
    CHECK(__popcll(__lanemask_gt()) == __popcll(present) - lane - 1);
}

KERNEL_TEST(shuffles_stay_in_their_segment, 1, 2 * warpSize) {
    const int self = threadIdx.x, place = self % 8;
    CHECK(__shfl(self, 11, 8) == self - place + 3);
    CHECK(__shfl(self, -1) == (self | (warpSize - 1)));
    CHECK(__shfl_up(self, 3, 8) == (place < 3 ? self : self - 3));
    CHECK(__shfl_down(self, 3, 8) == (place >= 5 ? self : self + 3));
    CHECK(__shfl_down(self, ~0U) == self);
    CHECK(__shfl_xor(self, 5, 8) == (self ^ 5));
    /* Only a later segment is out of reach. */
    CHECK(__shfl_xor(self, 8, 8) == (self & ~8));
}

KERNEL_TEST(shuffles_move_every_type, 1, warpSize) {
    const int self = threadIdx.x, other = self ^ 1;
    CHECK(__shfl_xor(self + 1e-9, 1) == other + 1e-9);
    CHECK(__shfl_xor(self * -0x100000001LL, 1) == other * -0x100000001LL);
    CHECK(__shfl_xor(static_cast<char>(-self), 1) == -other);
    CHECK(__shfl_xor(__half(self), 1) == __half(other));
    CHECK(__shfl_xor_sync(all_lanes, make_short3(self, 7, -self), 1) == short3(other, 7, -other));
}

KERNEL_TEST(matches_group_equal_values, 1, warpSize) {
    const unsigned lane = __lane_id();
    CHECK(__match_any(lane / 4) == 0xfULL << (lane & ~3U));
    CHECK(__match_any_sync(all_lanes, static_cast<ullong>(lane & 1) << 40) ==
          (lane & 1 ? odd_lanes : odd_lanes >> 1));
    CHECK(__match_any(OPAQUE(NAN)) == all_lanes);
    int same = -1;
    CHECK(__match_all_sync(all_lanes, OPAQUE(2.5), &same) == all_lanes && same == 1);
    CHECK(__match_all(lane == 9, &same) == 0 && same == 0);
}

KERNEL_TEST(reductions_cover_their_mask, 1, warpSize) {
    const int lane = __lane_id();
    CHECK(__reduce_add_sync(all_lanes, lane) == warpSize * (warpSize - 1) / 2);
    CHECK(__reduce_min_sync(all_lanes, 5 - lane) == 6 - warpSize);
    CHECK(__reduce_max_sync(all_lanes, 5U - lane) == ~0U);
    const ullong quartet = 0xfULL << (lane & ~3);
    CHECK(__reduce_add_sync(quartet, lane * 0.5) == (lane & ~3) * 2 + 3);
    CHECK(__reduce_or_sync(quartet, lane) == (lane | 3));
    CHECK(__reduce_and_sync(quartet, lane) == (lane & ~3));
    if (lane < 3) CHECK(__reduce_xor_sync(7ULL, lane + 2) == 5);
}

static __device__ unsigned sum_ranks(const cg::thread_group &group, unsigned *cells) {
    cells[group.thread_rank()] = group.thread_rank();
    group.sync();
    unsigned sum = 0;
    for (unsigned i = 0; i < group.size(); i++) sum += cells[i];
    cg::sync(group);
    return sum;
}

KERNEL_TEST(any_group_passes_as_a_thread_group, 2, dim3(10, 7)) {
    __shared__ unsigned cells[70];
    const cg::thread_block block = cg::this_thread_block();
    const unsigned rank = block.thread_rank();
    CHECK(rank == threadIdx.y * 10 + threadIdx.x && block.group_index().x == blockIdx.x);
    CHECK(sum_ranks(block, cells) == 69 * 70 / 2);
    CHECK(sum_ranks(cg::tiled_partition(block, 16), &cells[rank & ~15U]) == (rank < 64 ? 120 : 15));
    CHECK(sum_ranks(cg::this_thread(), &cells[rank]) == 0);
    CHECK(cg::this_grid().thread_rank() == blockIdx.x * 70 + rank && !cg::this_grid().is_valid());
}

KERNEL_TEST(tiles_work_by_rank, 1, 128) {
    const cg::thread_block_tile<16> outer = cg::tiled_partition<16>(cg::this_thread_block());
    const auto tile = cg::tiled_partition<4>(outer);
    const unsigned self = threadIdx.x, rank = self % 4;
    CHECK(outer.meta_group_rank() == self / 16 && outer.meta_group_size() == 8);
    CHECK(tile.meta_group_rank() == self % 16 / 4 && tile.meta_group_size() == 4);
    CHECK(tile.thread_rank() == rank);
    CHECK(tile.shfl(self, 2) == self - rank + 2);
    CHECK(tile.shfl_down(self, 2) == (rank < 2 ? self + 2 : self));
    CHECK(tile.ballot(rank != 1) == 0xd);
    CHECK(tile.any(self == 70) == (self / 4 == 17));
    CHECK(tile.match_any(rank / 2) == (rank < 2 ? 0x3 : 0xc));
    CHECK(cg::binary_partition(outer, self % 16 < 5).size() == (self % 16 < 5 ? 5 : 11));
    CHECK(cg::labeled_partition(outer, rank).thread_rank() == self % 16 / 4);
}

KERNEL_TEST(coalesced_groups_skip_absent_lanes, 1, warpSize) {
    const unsigned lane = __lane_id(), members = (warpSize + 2) / 3;
    if (lane % 3 != 0) return;
    const cg::coalesced_group group = cg::coalesced_threads();
    const unsigned rank = group.thread_rank();
    CHECK(group.size() == members && rank == lane / 3);
    CHECK(group.shfl(lane, 4) == 12);
    CHECK(group.shfl_up(lane, 2) == (rank < 2 ? lane : lane - 6));
    CHECK(group.shfl_down(lane, 1) == (rank + 1 == members ? lane : lane + 3));
    CHECK(group.ballot(lane == 3 || lane == 9) == 0xa);
    const cg::coalesced_group piece = cg::tiled_partition(group, 4);
    CHECK(piece.size() == min(4U, members - (rank & ~3U)) && piece.meta_group_rank() == rank / 4);
    CHECK(piece.shfl(lane, 0) == (rank & ~3U) * 3);
}

static dim3 resident_grid() {
    int multiprocessors = 0;
    EXPECT_OK(hipDeviceGetAttribute(&multiprocessors, hipDeviceAttributeMultiprocessorCount, 0));
    return std::min(multiprocessors, 6);
}

KERNEL_TEST(a_grid_syncs_again_and_again, resident_grid(), 40, 0, launch::cooperative) {
    const cg::grid_group grid = cg::this_grid();
    const unsigned rank = grid.thread_rank(), mirror = grid.size() - 1 - rank;
    CHECK(grid.is_valid());
    for (unsigned round = 1; round <= 5; round++) {
        test.global[rank] = round * 1000 + rank;
        grid.sync();
        CHECK(test.global[mirror] == round * 1000 + mirror);
        grid.sync();
    }
}
