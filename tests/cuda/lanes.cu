/* Lanes that wait for each other within a warp. The cases named parted_ leave the SIMD engine. */
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/semaphore>

#include "cuda/cuda_test.h"

namespace groups = cooperative_groups;

constexpr unsigned whole_warp = 0xffffffff;

static __device__ void lock(int *mutex) {
    while (atomicCAS(mutex, 0, 1) != 0) {
    }
    __threadfence();
}

static __device__ void unlock(int *mutex) {
    __threadfence();
    atomicExch(mutex, 0);
}

static __device__ volatile int &shown(int &place) { return place; }

static __device__ void bump(int &place, int step) { shown(place) = shown(place) + step; }

static __global__ void sum_while_lanes_end(int *total, unsigned first_half) {
    __shared__ int sums[64];
    int sum = threadIdx.x;
    sums[threadIdx.x] = 0;
    __syncthreads();
    for (unsigned half = first_half; threadIdx.x < half; half /= 2) {
        __syncthreads();
        sum += sums[threadIdx.x + half];
    }
    sums[threadIdx.x] = sum;
    if (threadIdx.x == 0) *total = sum;
}

TEST(parted_lanes_end_before_a_barrier_opens) {
    int *on_device = nullptr, total = 0;
    if (!EXPECT_OK(cudaMalloc(&on_device, sizeof total))) return;
    sum_while_lanes_end<<<1, 64>>>(on_device, 32);
    EXPECT_OK(cudaMemcpy(&total, on_device, sizeof total, cudaMemcpyDeviceToHost));
    EXPECT_EQ(total, 63 * 32);
    EXPECT_OK(cudaFree(on_device));
}

static __global__ void sum_by_two_names(const int *in, int *out, unsigned first_half) {
    int sum = threadIdx.x;
    for (unsigned half = first_half; threadIdx.x < half; half /= 2) {
        __syncthreads();
        sum += in[threadIdx.x + half];
    }
    out[threadIdx.x] = sum;
}

TEST(parted_lanes_store_through_another_pointer) {
    int *sums = nullptr, total = 0;
    if (!EXPECT_OK(cudaMalloc(&sums, 64 * sizeof total))) return;
    EXPECT_OK(cudaMemset(sums, 0, 64 * sizeof total));
    sum_by_two_names<<<1, 64>>>(sums, sums, 32);
    EXPECT_OK(cudaMemcpy(&total, sums, sizeof total, cudaMemcpyDeviceToHost));
    EXPECT_EQ(total, 63 * 32);
    EXPECT_OK(cudaFree(sums));
}

/* The lanes' bounds differ, but all leave the loop together, so the SIMD engine must take this. */
static __global__ void sum_mirrored_rows(const int *in, int *out, int first, int end) {
    __shared__ int row[64];
    const int own = static_cast<int>(threadIdx.x);
    int sum = 0;
    for (int at = first + own; at < end + own; at += 64) {
        __syncthreads();
        row[own] = in[at] + at;
        __syncthreads();
        sum += row[63 - own];
    }
    out[own] = sum;
}

TEST(waits_at_barriers_in_a_loop_with_bounds_of_each_lanes_own) {
    int *cells = nullptr, total = 0;
    if (!EXPECT_OK(cudaMalloc(&cells, 192 * sizeof total))) return;
    EXPECT_OK(cudaMemset(cells, 0, 192 * sizeof total));
    sum_mirrored_rows<<<1, 64>>>(cells, cells, 64, 192);
    EXPECT_OK(cudaMemcpy(&total, cells, sizeof total, cudaMemcpyDeviceToHost));
    EXPECT_EQ(total, 127 + 191);
    EXPECT_OK(cudaFree(cells));
}

CUDA_TEST(waits_for_a_lock, 1, 96) {
    for (int turn = 0; turn < OPAQUE(3); turn++) {
        lock(&test.global[0]);
        bump(test.global[1], threadIdx.x);
        unlock(&test.global[0]);
        CHECK(__ballot_sync(whole_warp, 1) == whole_warp);
    }
    __syncthreads();
    CHECK(test.global[1] == 3 * 95 * 48);
}

CUDA_TEST(waits_with_a_pause_and_two_ways_out, 1, 64) {
    if (threadIdx.x % 3 != 0) {
        while (atomicExch(&test.global[0], 1) != 0) __nanosleep(8);
        __threadfence();
        const unsigned inside = __activemask();
        if (threadIdx.x & 1) {
            bump(test.global[1], __popc(inside));
            unlock(&test.global[0]);
        } else {
            bump(test.global[2], 1);
            __threadfence();
            shown(test.global[0]) = 0;
        }
    }
    __syncthreads();
    CHECK(test.global[1] == 21 && test.global[2] == 21);
}

CUDA_TEST(waits_for_two_locks, 1, 64) {
    const unsigned low = threadIdx.x % 3, high = low + 1 + threadIdx.x % 2;
    lock(&test.global[low]);
    lock(&test.global[high]);
    bump(test.global[8 + low], 1);
    bump(test.global[8 + high], 1);
    unlock(&test.global[high]);
    unlock(&test.global[low]);
    __syncthreads();
    int total = 0;
    for (int i = 0; i < 5; i++) total += test.global[8 + i];
    CHECK(total == 128);
}

CUDA_TEST(waits_for_a_ticket, 1, 64) {
    const int ticket = 63 - threadIdx.x;
    while (shown(test.global[0]) != ticket) {
    }
    CHECK(shown(test.global[1]) == ticket * (ticket - 1) / 2);
    bump(test.global[1], ticket);
    __threadfence();
    shown(test.global[0]) = ticket + 1;
}

CUDA_TEST(waits_for_the_other_side_of_a_branch, 1, 32) {
    int &mine = test.global[threadIdx.x], &other = test.global[threadIdx.x ^ 1];
    if (threadIdx.x & 1) {
        while (shown(other) == 0) {
        }
        shown(mine) = shown(other) + 1;
    } else {
        shown(mine) = 5;
        while (shown(other) == 0) {
        }
    }
    CHECK(shown(test.global[threadIdx.x | 1]) == 6);
}

/* As a triangular solve without barriers does: each row needs the two before it. */
CUDA_TEST(waits_within_a_loop, 1, 32) {
    for (int row = threadIdx.x; row < 64; row += 32) {
        int sum = 1;
        for (int column = max(row - OPAQUE(2), 0); column < row; column++) {
            while (shown(test.global[column]) == 0) {
            }
            sum = max(sum, shown(test.global[column]) + 1);
        }
        shown(test.global[row]) = sum;
        CHECK(sum == row + 1);
    }
}

CUDA_TEST(waits_for_the_next_turn, 1, 32) {
    const int turns = threadIdx.x == 0 ? 4 : 1;
    for (int turn = 1; turn <= turns; turn++) {
        if (threadIdx.x == 0) shown(test.global[0]) = turn;
        while (shown(test.global[0]) < (threadIdx.x == 0 ? 0 : 4)) {
        }
    }
}

CUDA_TEST(waits_for_a_semaphore, 1, 64) {
    using semaphore = cuda::binary_semaphore<cuda::thread_scope_device>;
    auto *guard = reinterpret_cast<semaphore *>(&test.global[4]);
    if (threadIdx.x == 0) new (guard) semaphore(1);
    __syncthreads();
    guard->acquire();
    test.global[0] += 2;
    guard->release();
    __syncthreads();
    CHECK(test.global[0] == 128);
}

CUDA_TEST(waits_at_a_barrier, 2, 96) {
    __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
    __shared__ int values[96];
    if (threadIdx.x == 0) init(&barrier, blockDim.x);
    __syncthreads();
    for (int turn = 0; turn < OPAQUE(3); turn++) {
        values[threadIdx.x] = turn + threadIdx.x;
        barrier.arrive_and_wait();
        CHECK(values[95 - threadIdx.x] == turn + 95 - static_cast<int>(threadIdx.x));
        barrier.wait(barrier.arrive());
    }
}

CUDA_TEST(waits_in_a_pipeline, 1, 64) {
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
    __shared__ int stages[2][64];
    const auto block = groups::this_thread_block();
    for (int i = threadIdx.x; i < 256; i += 64) test.global[i] = i;
    __syncthreads();
    auto pipeline = cuda::make_pipeline(block, &state);
    for (int used = 0, fetched = 0; used < OPAQUE(4); used++) {
        for (; fetched < 4 && fetched < used + 2; fetched++) {
            pipeline.producer_acquire();
            cuda::memcpy_async(block, stages[fetched % 2], &test.global[64 * fetched],
                               sizeof stages[0], pipeline);
            pipeline.producer_commit();
        }
        pipeline.consumer_wait();
        CHECK(stages[used % 2][63 - threadIdx.x] == 64 * used + 63 - static_cast<int>(threadIdx.x));
        pipeline.consumer_release();
    }
    block.sync();
    groups::memcpy_async(block, stages[0], &test.global[100], 10 * sizeof(int));
    groups::wait(block);
    CHECK(stages[0][9] == 109 && stages[0][10] == 138);
}

CUDA_TEST(waits_in_tiles_of_several_warps, 2, 256) {
    const auto tile = groups::tiled_partition<64>(groups::this_thread_block());
    const int first = static_cast<int>(tile.meta_group_rank()) * 64;
    for (int turn = 0; turn <= first / 64; turn++) {
        const int sum = groups::reduce(tile, static_cast<int>(threadIdx.x), groups::plus<int>());
        CHECK(sum == 64 * first + 2016 && tile.shfl(threadIdx.x + turn, 40) == first + 40U + turn);
    }
    CHECK(tile.any(threadIdx.x == 100) == (first == 64) && tile.meta_group_size() == 4);
    CHECK(groups::tiled_partition<16>(tile).meta_group_rank() == threadIdx.x % 64 / 16);
}

CUDA_TEST(parted_shuffles_meet, 1, 64) {
    const int lane = threadIdx.x % 32;
    int got = 0;
    if (lane & 1) {
        got = __shfl_xor_sync(whole_warp, lane * 10, 1);
        test.global[threadIdx.x] = got;
        __syncwarp();
    } else {
        got = __shfl_xor_sync(whole_warp, lane * 100, 1) + 1;
        __syncwarp();
        CHECK(test.global[threadIdx.x + 1] == lane * 100);
    }
    CHECK(got == (lane & 1 ? (lane - 1) * 100 : (lane + 1) * 10 + 1));
}

CUDA_TEST(parted_tiles_hold_a_lock, 1, 64) {
    const auto tile = groups::tiled_partition<8>(groups::this_thread_block());
    if (tile.thread_rank() == 0) lock(&test.global[0]);
    tile.sync();
    const int sum = groups::reduce(tile, static_cast<int>(threadIdx.x), groups::plus<int>());
    if (tile.thread_rank() == 0) {
        bump(test.global[1], sum);
        unlock(&test.global[0]);
    }
    __syncthreads();
    CHECK(test.global[1] == 2016);
}
