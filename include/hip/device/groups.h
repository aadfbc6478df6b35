/* The cooperative groups that span warps, and thread_group, which can stand for any group. */
#pragma once

#include <hip/hip_runtime.h>

namespace __anyhip {

__ANYHIP_DEVICE unsigned block_threads() { return blockDim.x * blockDim.y * blockDim.z; }
__ANYHIP_DEVICE unsigned grid_blocks() { return gridDim.x * gridDim.y * gridDim.z; }
__ANYHIP_DEVICE unsigned rank_in_block() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}
__ANYHIP_DEVICE unsigned block_rank() {
    return (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

#define __ANYHIP_REQUIRE(condition, message)                                                       \
    ((condition) ? static_cast<void>(0)                                                            \
                 : __anyhip_assert_fail(message, __FILE__, __LINE__, __func__))

/* One thread of each block adds to a counter, the first block so much that all together add 2^31.
 * The top bit then flips with the last arrival, and the other bits are zero for the next round. */
__ANYHIP_DEVICE void sync_grid() {
    unsigned *counter = static_cast<unsigned *>(__anyhip_grid_workspace());
    __ANYHIP_REQUIRE(counter != nullptr, "a grid can sync only after hipLaunchCooperativeKernel");
    __syncthreads();
    if (rank_in_block() == 0) {
        const unsigned top_bit = 1U << 31;
        __threadfence();
        const unsigned before =
            atomicAdd(counter, block_rank() == 0 ? top_bit - (grid_blocks() - 1) : 1U);
        while (((__hip_atomic_load(counter, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT) ^ before) &
                top_bit) == 0)
            __anyhip_pause();
        __threadfence();
    }
    __syncthreads();
}

} // namespace __anyhip

namespace cooperative_groups {

namespace internal {
enum group_type {
    cg_invalid,
    cg_multi_grid,
    cg_grid,
    cg_workgroup,
    cg_tiled_group,
    cg_coalesced_group
};
} // namespace internal

/* The derived classes add no state that these functions need, so slicing one is harmless. */
class thread_group {
  public:
    __ANYHIP_DEVICE thread_group(internal::group_type type, unsigned threads, unsigned rank,
                                 __anyhip::lane_mask lanes = 0)
        : type_(type), size_(threads), rank_(rank), lanes_(lanes) {}

    __ANYHIP_DEVICE unsigned cg_type() const { return type_; }
    __ANYHIP_DEVICE unsigned size() const { return size_; }
    __ANYHIP_DEVICE unsigned num_threads() const { return size_; }
    __ANYHIP_DEVICE unsigned thread_rank() const { return rank_; }

    __ANYHIP_DEVICE bool is_valid() const {
        return type_ == internal::cg_grid ? __anyhip_grid_workspace() != nullptr
                                          : type_ != internal::cg_multi_grid;
    }

    __ANYHIP_DEVICE void sync() const {
        __ANYHIP_REQUIRE(type_ != internal::cg_multi_grid, "grids of several devices cannot sync");
        if (type_ == internal::cg_grid)
            __anyhip::sync_grid();
        else if (type_ == internal::cg_workgroup)
            __syncthreads();
        else
            __anyhip_warp_sync(lanes_);
    }

    /* The members of a group within one warp; else 0. */
    __ANYHIP_DEVICE __anyhip::lane_mask __lanes() const { return lanes_; }

  private:
    internal::group_type type_;
    unsigned size_, rank_;
    __anyhip::lane_mask lanes_;
};

/* A split barrier does all its work in the second half, which keeps every promise of the pair. */
#define __ANYHIP_SPLIT_BARRIER                                                                     \
    struct arrival_token {};                                                                       \
    __ANYHIP_DEVICE static arrival_token barrier_arrive() { return {}; }                           \
    __ANYHIP_DEVICE static void barrier_wait(arrival_token &&) { sync(); }

class thread_block : public thread_group {
  public:
    __ANYHIP_DEVICE thread_block() : thread_group(internal::cg_workgroup, size(), thread_rank()) {}

    __ANYHIP_DEVICE static unsigned size() { return __anyhip::block_threads(); }
    __ANYHIP_DEVICE static unsigned num_threads() { return size(); }
    __ANYHIP_DEVICE static unsigned thread_rank() { return __anyhip::rank_in_block(); }
    __ANYHIP_DEVICE static bool is_valid() { return true; }
    __ANYHIP_DEVICE static void sync() { __syncthreads(); }
    __ANYHIP_DEVICE static dim3 group_index() { return blockIdx; }
    __ANYHIP_DEVICE static dim3 thread_index() { return threadIdx; }
    __ANYHIP_DEVICE static dim3 group_dim() { return blockDim; }
    __ANYHIP_DEVICE static dim3 dim_threads() { return blockDim; }
    __ANYHIP_SPLIT_BARRIER
};

class grid_group : public thread_group {
  public:
    __ANYHIP_DEVICE explicit grid_group(internal::group_type type = internal::cg_grid)
        : thread_group(type, num_blocks() * thread_block::size(),
                       block_rank() * thread_block::size() + thread_block::thread_rank()) {}

    __ANYHIP_DEVICE static void sync() { __anyhip::sync_grid(); }
    __ANYHIP_DEVICE static unsigned num_blocks() { return __anyhip::grid_blocks(); }
    __ANYHIP_DEVICE static unsigned block_rank() { return __anyhip::block_rank(); }
    __ANYHIP_DEVICE static dim3 block_index() { return blockIdx; }
    __ANYHIP_DEVICE static dim3 group_dim() { return gridDim; }
    __ANYHIP_DEVICE static dim3 dim_blocks() { return gridDim; }
    __ANYHIP_SPLIT_BARRIER
};

/* No device offers launches that span devices, so this group is never valid. */
class multi_grid_group : public thread_group {
  public:
    __ANYHIP_DEVICE multi_grid_group() : thread_group(grid_group(internal::cg_multi_grid)) {}

    __ANYHIP_DEVICE static unsigned num_grids() { return 1; }
    __ANYHIP_DEVICE static unsigned grid_rank() { return 0; }
};

__ANYHIP_DEVICE thread_block this_thread_block() { return {}; }
__ANYHIP_DEVICE grid_group this_grid() { return grid_group(); }
__ANYHIP_DEVICE multi_grid_group this_multi_grid() { return {}; }

template <class Group> __ANYHIP_DEVICE unsigned group_size(const Group &group) {
    return group.size();
}
template <class Group> __ANYHIP_DEVICE unsigned thread_rank(const Group &group) {
    return group.thread_rank();
}
template <class Group> __ANYHIP_DEVICE bool is_valid(const Group &group) {
    return group.is_valid();
}
template <class Group> __ANYHIP_DEVICE void sync(const Group &group) { group.sync(); }

} // namespace cooperative_groups
