/* What the SIMD engine must not lose or reorder when it runs the lanes of a gang together. */
#include "kernels/kernel_test.h"

namespace {

constexpr int threads = 128;

__global__ void wait_behind_block_fence(int *out) {
    __shared__ int flag;
    if (threadIdx.x == 0) flag = 0;
    __syncthreads();
    if (threadIdx.x == threads - 1) {
        flag = 1;
        __threadfence_block();
    }
    if (threadIdx.x >= 32) return;
    /* NOLINTNEXTLINE(bugprone-infinite-loop): another thread sets it. */
    while (flag == 0) __threadfence_block();
    out[threadIdx.x] = 5;
}

TEST(a_loop_with_a_block_fence_lets_other_warps_run) {
    const managed_array<int> out(threads);
    out[31] = 0;
    wait_behind_block_fence<<<1, threads>>>(out);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_EQ(out[31], 5);
}

KERNEL_TEST(a_wait_with_a_limit_lets_other_warps_run, 1, threads) {
    volatile unsigned &flag = test.global[0];
    if (threadIdx.x == threads - 1) flag = 1;
    if (threadIdx.x >= 32) return;
    const unsigned limit = 1000000 + test.zero;
    unsigned spins = 0;
    while (flag == 0)
        if (++spins > limit) break;
    CHECK(spins <= limit);
}

using aliased_float [[gnu::may_alias]] = float;

/* The first store moves down to the second, and the last load must not move up past both. */
__host__ __device__ void mix_fields(unsigned *fields, unsigned n) {
    *reinterpret_cast<aliased_float *>(fields) = static_cast<float>(n) * 1.5F;
    unsigned mixed = fields[2];
    mixed = (mixed * mixed + n) * (mixed ^ n) + (mixed >> 3);
    fields[1] = mixed * mixed + (mixed >> 5);
    fields[3] = fields[0];
}

__global__ void mix_all(unsigned *fields, unsigned n) {
    mix_fields(fields + size_t{4} * threadIdx.x, n);
}

TEST(a_load_stays_behind_stores_that_are_made_together) {
    const managed_array<unsigned> fields(size_t{4} * threads);
    for (int i = 0; i < 4 * threads; i++) fields[i] = i;
    mix_all<<<1, threads>>>(fields, 5);
    EXPECT_OK(hipDeviceSynchronize());
    for (unsigned i = 0; i < 4 * threads; i += 4) {
        unsigned expected[] = {i, i + 1, i + 2, i + 3};
        mix_fields(expected, 5);
        if (!EXPECT_EQ(memcmp(expected, fields + i, sizeof expected), 0)) return;
    }
}

__global__ void trap_unless_above(int *items, int limit) {
    if (items[threadIdx.x] > limit) {
        items[threadIdx.x] = 1;
        return;
    }
    __builtin_trap();
}

TEST(a_trap_is_reported_though_other_lanes_return_first) {
    int *items = nullptr;
    if (!EXPECT_OK(hipMallocManaged(&items, threads * sizeof(int)))) return;
    for (int i = 0; i < threads; i++) items[i] = i;
    trap_unless_above<<<1, threads>>>(items, 5);
    EXPECT_EQ(hipDeviceSynchronize(), hipErrorLaunchFailure);
    EXPECT_OK(hipDeviceReset());
}

} // namespace
