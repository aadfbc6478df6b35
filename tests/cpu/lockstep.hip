/* Lanes of a warp that exchange values through plain shared memory, as they can on AMD's GPUs. */
#include "kernels/kernel_test.h"

namespace {

constexpr unsigned lanes = 32;

KERNEL_TEST(a_scan_needs_no_barrier, 2, 2 * lanes) {
    __shared__ unsigned sums[2 * lanes];
    const unsigned lane = threadIdx.x % lanes;
    sums[threadIdx.x] = 1;
    for (unsigned step = 1 + test.zero; step < lanes; step *= 2)
        if (lane >= step) sums[threadIdx.x] += sums[threadIdx.x - step];
    CHECK(sums[threadIdx.x ^ 1] == (lane ^ 1) + 1);
}

struct triple {
    unsigned values[3];
};

/* The pointer is in a struct and the accesses are in calls, as in a library's reducer. */
struct row {
    triple *items;
    __device__ __noinline__ void set(unsigned at, unsigned value) const { items[at] = {{value}}; }
    __device__ __noinline__ void copy(unsigned to, unsigned from) const { items[to] = items[from]; }
    __device__ __noinline__ unsigned get(unsigned at) const { return items[at].values[0]; }
};

KERNEL_TEST(structs_are_read_before_any_is_written, 1, lanes) {
    __shared__ triple items[lanes];
    const row all = {items};
    all.set(threadIdx.x, 10 * threadIdx.x);
    all.copy((threadIdx.x + 1) % lanes, threadIdx.x);
    CHECK(all.get((threadIdx.x + 5) % lanes) == 10 * ((threadIdx.x + 4) % lanes));
}

KERNEL_TEST(a_lane_that_leaves_a_loop_waits_for_the_others, 1, lanes) {
    __shared__ unsigned turns[lanes];
    unsigned turn = test.zero;
    do turns[threadIdx.x] = ++turn;
    while (turns[(threadIdx.x + 1) % lanes] > 0 && turn <= threadIdx.x);
    CHECK(turns[lanes - 1 - threadIdx.x] == lanes - threadIdx.x);
}

KERNEL_TEST(the_sides_of_a_branch_and_atomics_come_before_the_join, 1, lanes) {
    __shared__ unsigned total;
    if (threadIdx.x == lanes - 1) total = 1000;
    for (unsigned i = test.zero; i < threadIdx.x; i++) atomicAdd(&total, 1U);
    CHECK(total == 1000 + (lanes * (lanes - 1) / 2));
}

} // namespace
