/* A barrier counts warps, as on AMD's GPUs: lanes that pass it by do not hold it up. */
#include "kernels/kernel_test.h"

namespace {

constexpr unsigned lanes = 32, warps = 4, threads = lanes * warps;

__device__ unsigned lane() { return threadIdx.x % lanes; }
__device__ unsigned in_next_warp() { return (threadIdx.x + lanes) % threads; }

/* Keeps a warp back, so that a barrier which opens early shows. */
__device__ void dawdle(verdict &test) {
    for (unsigned i = 0; i < 200 * (threadIdx.x / lanes); i++) atomicAdd(&test.global[0], 1U);
}

KERNEL_TEST(lanes_return_before_a_barrier_and_meet_the_others_later, 2, threads) {
    __shared__ unsigned cells[threads];
    if (lane() >= OPAQUE(20U)) return;
    dawdle(test);
    cells[threadIdx.x] = threadIdx.x;
    __syncthreads();
    CHECK(cells[in_next_warp()] == in_next_warp() && __activemask() == 0xfffff);
}

KERNEL_TEST(lanes_leave_a_loop_with_barriers_one_by_one, 2, threads) {
    __shared__ unsigned cells[threads];
    unsigned sum = 0;
    for (unsigned round = test.zero; round <= lane(); round++) {
        if (round == 3 && lane() % 2) dawdle(test);
        cells[threadIdx.x] = round + threadIdx.x;
        __syncthreads();
        sum += cells[in_next_warp()] - in_next_warp();
        CHECK(__activemask() == ~0U << round);
        __syncthreads();
    }
    CHECK(__shfl_xor(sum, 31) == (31 - lane()) * (32 - lane()) / 2);
}

KERNEL_TEST(each_side_of_a_branch_has_its_own_barrier, 2, threads) {
    __shared__ unsigned cells[threads];
    unsigned seen = 0;
    if (OPAQUE(lane()) % 3) {
        dawdle(test);
        cells[threadIdx.x] = 1;
        CHECK(__syncthreads_count(lane() < 6) == 4 * warps);
        seen = cells[in_next_warp()];
    } else {
        dawdle(test);
        cells[threadIdx.x] = 2;
        __syncthreads();
        seen = cells[in_next_warp()] + __shfl_down(5U, 1);
    }
    CHECK(__ballot(seen == 2) == 0x49249249);
}

__device__ __noinline__ void wait_for_block() { __syncthreads(); }

KERNEL_TEST(lanes_skip_rounds_and_a_call, 2, threads) {
    __shared__ unsigned cells[threads];
    for (unsigned round = test.zero; round < 4; round++) {
        if (lane() % 4 == round) continue;
        dawdle(test);
        cells[threadIdx.x] = round;
        wait_for_block();
        CHECK(cells[in_next_warp()] == round && __activemask() == ~(0x11111111U << round));
        wait_for_block();
    }
}

KERNEL_TEST(both_sides_of_a_branch_take_a_lock, 1, threads) {
    const auto add_under_lock = [&](unsigned amount) {
        while (atomicCAS(&test.global[1], 0U, 1U) != 0) {
        }
        __threadfence();
        static_cast<volatile unsigned &>(test.global[2]) += amount;
        __threadfence();
        atomicExch(&test.global[1], 0U);
    };
    if (OPAQUE(lane()) == 0)
        add_under_lock(1);
    else if (lane() == 1)
        add_under_lock(100);
    if (OPAQUE(lane()) != 0) return;
    __syncthreads();
    CHECK(test.global[2] == 101 * warps);
}

/* With no warp operation, the lanes that pass by must still not count for the first barrier. */
__global__ void pass_to_the_next(verdict *test) {
    __shared__ unsigned cells[threads];
    if (lane() < 8 + test->zero) {
        __syncthreads();
        dawdle(*test);
        cells[threadIdx.x] = 7;
    }
    __syncthreads();
    const unsigned seen = cells[(in_next_warp() / lanes * lanes) + (lane() % 8)];
    if (seen == 7) atomicAdd(&test->finished, 1U);
}

TEST(lanes_pass_one_barrier_by_and_wait_at_the_next) {
    run_kernel_test(__FILE__, pass_to_the_next, 2, threads);
}

} // namespace
