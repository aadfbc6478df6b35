/* Kernels that the SIMD engine must hand to the scalar one, since it would run them wrongly. */
#include "kernels/kernel_test.h"

namespace {

/* NOLINTNEXTLINE(misc-no-recursion): so that it stays a call. */
__device__ unsigned wait_at_depth(volatile unsigned &flag, unsigned depth) {
    if (depth > 0) return wait_at_depth(flag, depth - 1) ^ wait_at_depth(flag, depth / 2) ^ flag;
    while (flag == 0) continue;
    return flag;
}

KERNEL_TEST(a_wait_in_a_recursive_function_lets_other_warps_run, 1, 128) {
    volatile unsigned &flag = test.global[0];
    if (threadIdx.x == 127) flag = 7;
    if (threadIdx.x < 32) CHECK(wait_at_depth(flag, OPAQUE(2U)) == 7);
}

/* NOLINTNEXTLINE(misc-no-recursion): likewise. */
__device__ unsigned lock_at_depth(unsigned *lock, unsigned depth) {
    if (depth > 0) return (lock_at_depth(lock, depth - 1) * 3) ^ depth;
    while (atomicCAS(lock, 0U, 1U) != 0) continue;
    return 1;
}

KERNEL_TEST(a_lock_may_be_taken_in_a_recursive_function, 1, 128) {
    if (threadIdx.x % 32 != 0) return;
    CHECK(lock_at_depth(test.global, OPAQUE(1U)) == 2);
    atomicExch(test.global, 0U);
}

/* NOLINTNEXTLINE(misc-no-recursion): likewise. */
__device__ unsigned count_tries(const volatile unsigned &flag) {
    return flag != 0 ? 0 : (count_tries(flag) * 3) ^ 1;
}

KERNEL_TEST(recursion_may_be_the_wait, 1, 64) {
    if (threadIdx.x == 0) test.global[1] = count_tries(test.global[0]);
    if (threadIdx.x == 63) atomicExch(test.global, 1U);
}

/* NOLINTNEXTLINE(misc-no-recursion): likewise. */
__device__ void add_neighbours(unsigned *sums, unsigned distance) {
    if (distance > 1) add_neighbours(sums, distance / 2);
    sums[threadIdx.x] += sums[threadIdx.x ^ distance];
}

KERNEL_TEST(lanes_keep_their_lockstep_in_a_recursive_function, 1, 32) {
    __shared__ unsigned sums[32];
    sums[threadIdx.x] = threadIdx.x;
    add_neighbours(sums, 16 + test.zero);
    CHECK(sums[threadIdx.x] == 31 * 16);
}

/* NOLINTNEXTLINE(misc-no-recursion): likewise. */
__device__ void halve(unsigned *sums, unsigned count) {
    if (count == 0) return;
    if (threadIdx.x < count) sums[threadIdx.x] += sums[threadIdx.x + count];
    __syncthreads();
    halve(sums, count / 2);
    __syncthreads();
}

KERNEL_TEST(a_recursive_function_may_hold_a_barrier, 2, 128) {
    __shared__ unsigned sums[128];
    sums[threadIdx.x] = threadIdx.x;
    __syncthreads();
    halve(sums, 64 + test.zero);
    CHECK(sums[0] == 127 * 64);
}

KERNEL_TEST(the_stack_may_grow_as_a_kernel_runs, 1, 64) {
    const unsigned count = 1 + threadIdx.x + test.zero;
    auto *items = static_cast<unsigned *>(__builtin_alloca(count * sizeof(unsigned)));
    for (unsigned i = 0; i < count; i++) items[i] = i * i;
    CHECK(items[OPAQUE(count - 1)] == threadIdx.x * threadIdx.x);
}

} // namespace
