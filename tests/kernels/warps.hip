/* Warp functions and cooperative groups. Built once for warps of 32 and once for 64. */
#include <hip/cooperative_groups/hip_reduce.h>
#include <hip/cooperative_groups/hip_scan.h>
#include <hip/cooperative_groups/memcpy_async.h>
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
    CHECK(__shfl_xor(static_cast<char>(-self), 1) == static_cast<char>(-other));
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

/* The ranks from `first` to `last`. Joining two is associative, and not commutative. */
struct span {
    unsigned first, last, count;
};

template <class Group>
static __device__ void check_folds(verdict &test, const Group &group, int size) {
    const int rank = group.thread_rank();
    CHECK(cg::reduce(group, rank + 0.5, cg::plus<double>()) == size * size / 2.0);
    CHECK(cg::reduce(group, 3 - rank, cg::less<int>()) == 4 - size);
    CHECK(cg::reduce(group, 1ULL << rank, cg::bit_or<ullong>()) == ~0ULL >> (64 - size));
    CHECK(cg::inclusive_scan(group, rank) == rank * (rank + 1) / 2);
    CHECK(cg::exclusive_scan(group, 2) == 2 * rank);
    CHECK(cg::exclusive_scan(group, rank, cg::greater<int>()) == (rank == 0 ? INT_MIN : rank - 1));
    const unsigned own = rank;
    const span joined = cg::inclusive_scan(group, span{own, own, 1}, [](span low, span high) {
        return span{low.first, high.last, low.count + high.count};
    });
    CHECK(joined.first == 0 && joined.last == own && joined.count == own + 1);
}

KERNEL_TEST(tiles_reduce_and_scan, 1, dim3(warpSize / 2 + 3, 2)) {
    const cg::thread_block block = cg::this_thread_block();
    const bool in_short_tile = block.thread_rank() >= warpSize;
    check_folds(test, cg::tiled_partition<8>(block), in_short_tile ? 6 : 8);
    check_folds(test, cg::tiled_partition<warpSize>(block), in_short_tile ? 6 : warpSize);
}

KERNEL_TEST(coalesced_groups_reduce_and_scan, 1, warpSize) {
    const bool third = __lane_id() % 3 == 0;
    const int thirds = (warpSize + 2) / 3;
    check_folds(test, cg::binary_partition(cg::coalesced_threads(), third),
                third ? thirds : warpSize - thirds);
}

KERNEL_TEST(an_exclusive_scan_starts_with_the_identity, 1, 1) {
    const auto alone = cg::this_thread();
    CHECK(cg::exclusive_scan(alone, short{1}, cg::less<short>()) == SHRT_MAX);
    CHECK(cg::exclusive_scan(alone, 1ULL, cg::less<ullong>()) == ULLONG_MAX);
    CHECK(cg::exclusive_scan(alone, 1U, cg::greater<unsigned>()) == 0);
    CHECK(cg::exclusive_scan(alone, 1.0, cg::greater<double>()) == -INFINITY);
    CHECK(cg::exclusive_scan(alone, __half(1), cg::less<__half>()) == __half(INFINITY));
    CHECK(cg::exclusive_scan(alone, 1, cg::bit_and<int>()) == -1);
    CHECK(cg::exclusive_scan(alone, 1, cg::bit_xor<int>()) == 0);
}

KERNEL_TEST(groups_copy_together, 1, 20) {
    __shared__ unsigned cells[64];
    const cg::thread_block block = cg::this_thread_block();
    for (unsigned i = threadIdx.x; i < 64; i += 20) {
        cells[i] = 0;
        test.global[i] = 0x01010101 * i;
    }
    block.barrier_wait(block.barrier_arrive());
    cg::memcpy_async(block, cells, test.global, (50 * sizeof *cells) + 3);
    CHECK(cells[49] == 0x31313131 && cells[50] == 0x323232 && cells[51] == 0);

    const auto tile = cg::tiled_partition<16>(block);
    unsigned *copy = &test.global[64 + (tile.meta_group_rank() * 64)];
    cg::memcpy_async(tile, copy, 40, cells, 64);
    for (unsigned i = 0; i < 64; i++) CHECK(copy[i] == (i < 40 ? 0x01010101 * i : 0));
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
        grid.barrier_wait(grid.barrier_arrive());
    }
}

static __device__ __attribute__((noinline)) float value_in(float value, int lane) {
    return __int_as_float(__builtin_amdgcn_readlane(__float_as_int(value), lane));
}

KERNEL_TEST(some_builtins_read_inactive_lanes, 1, 2 * warpSize) {
    const unsigned lane = __lane_id();
    const unsigned own = OPAQUE(100 + threadIdx.x);
    const float real = OPAQUE(0.5F * static_cast<float>(lane));
    if (lane >= 16) return;
    CHECK(static_cast<unsigned>(__builtin_amdgcn_readlane(own, 20)) == own - lane + 20);
#ifdef __gfx1030__
    CHECK(__builtin_amdgcn_permlanex16(7, own, 0x76543210, 0xfedcba98, true, false) == own + 16);
    CHECK(__builtin_amdgcn_permlanex16(7, own, OPAQUE(0), 0, true, true) == own - lane + 16);
    CHECK(__builtin_amdgcn_permlanex16(7, own, 0, 0, false, false) == 7);
#endif
    if (lane != 3) return;
    float sum = 0;
    for (int source = 0; source < 32; source++) sum += value_in(real, source);
    CHECK(sum == 248);
}
