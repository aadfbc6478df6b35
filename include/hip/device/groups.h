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

/* What the runtime gives a cooperative launch. All but the first is zero on a single device. */
struct grid_workspace {
    unsigned arrivals;
    struct across_devices {
        unsigned arrivals, some_grid_ended;
    } *barrier;
    unsigned grids, grid_rank;
};

__ANYHIP_DEVICE grid_workspace *this_workspace() {
    return static_cast<grid_workspace *>(__anyhip_grid_workspace());
}
__ANYHIP_DEVICE bool spans_devices() { return this_workspace() && this_workspace()->barrier; }
__ANYHIP_DEVICE unsigned grid_count() { return spans_devices() ? this_workspace()->grids : 1; }
__ANYHIP_DEVICE unsigned grid_rank() { return spans_devices() ? this_workspace()->grid_rank : 0; }

/* One thread of each block adds to a counter, the first block so much that all together add 2^31.
 * The top bit then flips with the last arrival, and the other bits are zero for the next round. */
__ANYHIP_DEVICE void sync_blocks(unsigned *counter, bool first, unsigned blocks,
                                 const unsigned *some_ended = nullptr) {
    __syncthreads();
    if (rank_in_block() == 0) {
        const unsigned top_bit = 1U << 31;
        __threadfence();
        const unsigned before = atomicAdd(counter, first ? top_bit - (blocks - 1) : 1U);
        for (;; __anyhip_pause()) {
            const bool ended = some_ended && __hip_atomic_load(some_ended, __ATOMIC_ACQUIRE,
                                                               __HIP_MEMORY_SCOPE_SYSTEM);
            const unsigned now =
                __hip_atomic_load(counter, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
            if ((now ^ before) & top_bit) break;
            __ANYHIP_REQUIRE(!ended, "another device's grid has ended before this sync");
        }
        __threadfence();
    }
    __syncthreads();
}

__ANYHIP_DEVICE void sync_grid() {
    grid_workspace *own = this_workspace();
    __ANYHIP_REQUIRE(own != nullptr, "a grid can sync only after hipLaunchCooperativeKernel");
    sync_blocks(&own->arrivals, block_rank() == 0, grid_blocks());
}

/* Only CPU devices take part, for which all scopes beyond the block are the same. */
__ANYHIP_DEVICE void sync_grids() {
    __ANYHIP_REQUIRE(spans_devices(),
                     "grids can sync only after hipLaunchCooperativeKernelMultiDevice");
    const grid_workspace *own = this_workspace();
    sync_blocks(&own->barrier->arrivals, own->grid_rank == 0 && block_rank() == 0,
                own->grids * grid_blocks(), &own->barrier->some_grid_ended);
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
        if (type_ == internal::cg_multi_grid) return __anyhip::spans_devices();
        return type_ != internal::cg_grid || __anyhip::this_workspace() != nullptr;
    }

    __ANYHIP_DEVICE void sync() const {
        if (type_ == internal::cg_multi_grid)
            __anyhip::sync_grids();
        else if (type_ == internal::cg_grid)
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
#ifndef __ANYHIP_STRICT
    __ANYHIP_DEVICE static dim3 dim_threads() { return blockDim; }
#endif
    __ANYHIP_SPLIT_BARRIER
};

class grid_group : public thread_group {
  public:
    __ANYHIP_DEVICE grid_group()
        : thread_group(internal::cg_grid, __anyhip::grid_blocks() * thread_block::size(),
                       block_rank() * thread_block::size() + thread_block::thread_rank()) {}

    __ANYHIP_DEVICE static void sync() { __anyhip::sync_grid(); }
    __ANYHIP_DEVICE static unsigned block_rank() { return __anyhip::block_rank(); }
    __ANYHIP_DEVICE static dim3 group_dim() { return gridDim; }
#ifndef __ANYHIP_STRICT
    __ANYHIP_DEVICE static unsigned num_blocks() { return __anyhip::grid_blocks(); }
    __ANYHIP_DEVICE static dim3 block_index() { return blockIdx; }
    __ANYHIP_DEVICE static dim3 dim_blocks() { return gridDim; }
#endif
    __ANYHIP_SPLIT_BARRIER
};

/* The grids of all devices have the same shape. */
class multi_grid_group : public thread_group {
  public:
    __ANYHIP_DEVICE multi_grid_group()
        : thread_group(internal::cg_multi_grid, num_grids() * grid_group().size(),
                       grid_rank() * grid_group().size() + grid_group().thread_rank()) {}

    __ANYHIP_DEVICE static void sync() { __anyhip::sync_grids(); }
    __ANYHIP_DEVICE static unsigned num_grids() { return __anyhip::grid_count(); }
    __ANYHIP_DEVICE static unsigned grid_rank() { return __anyhip::grid_rank(); }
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
