/* Lanes of a warp that exchange values through memory, as they can on AMD's GPUs. */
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

/* The kernels below have nothing but the one exchange, since anything more that deals with other
 * threads, such as KERNEL_TEST's own atomics, would make an engine keep warps whole anyway. */
using exchange = void (*)(unsigned *out, unsigned *scratch);

__device__ unsigned own_number() {
    return (((threadIdx.z * blockDim.y) + threadIdx.y) * blockDim.x) + threadIdx.x;
}

template <class Expected> void expect_each(exchange kernel, dim3 block, Expected expected) {
    const unsigned count = block.x * block.y * block.z;
    const managed_array<unsigned> out(count);
    const managed_array<unsigned> scratch(size_t{2} * count);
    memset(scratch, 0, size_t{2} * count * sizeof(unsigned));
    kernel<<<1, block>>>(out, scratch);
    if (!EXPECT_OK(hipDeviceSynchronize())) return;
    for (unsigned i = 0; i < count; i++)
        if (!EXPECT_EQ(out[i], expected(i))) return;
}

template <class Cell> __device__ unsigned ask_and_answer(Cell *cells) {
    if (threadIdx.x == 0) cells[0] = 5;
    if (threadIdx.x != 0) cells[threadIdx.x] = cells[0] + 1;
    if (threadIdx.x == 0) cells[0] = cells[7] + 1;
    return cells[0];
}

__global__ void relay_in_shared(unsigned *out, unsigned *) {
    __shared__ unsigned cells[lanes];
    out[threadIdx.x] = ask_and_answer(cells);
}

__global__ void relay_in_volatile(unsigned *out, unsigned *scratch) {
    out[threadIdx.x] = ask_and_answer<volatile unsigned>(scratch);
}

__global__ void relay_by_atomics(unsigned *out, unsigned *scratch) {
    unsigned seen = 7;
    if (threadIdx.x != 0) atomicAdd(scratch, 1U);
    if (threadIdx.x == 0) seen = atomicAdd(scratch, 0U) - 24;
    out[threadIdx.x] = seen;
}

__global__ void relay_behind_compiler_barriers(unsigned *out, unsigned *scratch) {
    unsigned seen = 7;
    if (threadIdx.x != 0) scratch[threadIdx.x] = 7;
    asm volatile("" ::: "memory");
    if (threadIdx.x == 0) seen = scratch[9];
    out[threadIdx.x] = seen;
}

TEST(lanes_rejoin_between_branches_on_opposite_conditions) {
    for (const exchange kernel :
         {relay_in_shared, relay_in_volatile, relay_by_atomics, relay_behind_compiler_barriers})
        expect_each(kernel, lanes, [](unsigned) { return 7U; });
}

__global__ void elect(unsigned *out, unsigned *) {
    __shared__ volatile unsigned winner;
    __shared__ unsigned winners;
    if (threadIdx.x == 0) winners = 0;
    winner = threadIdx.x;
    if (winner == threadIdx.x) atomicAdd(&winners, 1U);
    out[threadIdx.x] = winners;
}

TEST(a_volatile_load_sees_the_store_of_another_lane) {
    expect_each(elect, lanes, [](unsigned) { return 1U; });
}

__global__ void overlap(unsigned *out, unsigned *) {
    __shared__ volatile unsigned cells[(2 * lanes) + 1];
    for (unsigned i = 0; i < 3; i++) cells[(2 * threadIdx.x) + i] = i;
    out[threadIdx.x] = cells[(2 * threadIdx.x) + 2];
}

TEST(the_later_of_two_stores_wins_across_lanes) {
    expect_each(overlap, lanes, [](unsigned) { return 2U; });
}

__global__ void read_again(unsigned *out, unsigned *) {
    __shared__ unsigned cells[lanes + 2];
    unsigned *own = &cells[threadIdx.x];
    own[1] = 3;
    own[0] = 7;
    out[threadIdx.x] = own[1];
}

TEST(a_load_sees_a_later_store_of_the_next_lane) {
    expect_each(read_again, lanes, [](unsigned lane) { return lane == lanes - 1 ? 3U : 7U; });
}

__global__ void mirror_in_shared(unsigned *out, unsigned *) {
    __shared__ unsigned cells[1024];
    cells[own_number()] = own_number();
    out[own_number()] = cells[own_number() ^ 31];
}

__global__ void mirror_behind_fence(unsigned *out, unsigned *scratch) {
    scratch[own_number()] = own_number();
    __threadfence_block();
    out[own_number()] = scratch[own_number() ^ 31];
}

TEST(warps_stay_whole_in_blocks_of_any_shape) {
    for (const exchange kernel : {mirror_in_shared, mirror_behind_fence})
        for (const dim3 block : {dim3(28, 8), dim3(6, 4, 4)})
            expect_each(kernel, block, [](unsigned thread) { return thread ^ 31; });
}

__global__ void return_before_barriers(unsigned *out, unsigned *scratch) {
    __shared__ unsigned parts[2 * lanes];
    const unsigned own = threadIdx.x;
    parts[own] = out[own] = 0;
    __syncthreads();
    if (own % 2) {
        parts[own] = own;
        return;
    }
    __syncthreads();
    const unsigned next = parts[own + 1];
    if (own % 4 == 0) {
        for (unsigned turn = scratch[own]; turn < 2; turn++) __syncthreads();
        out[own] = next + parts[own + 2];
    } else {
        parts[own] = next;
    }
}

__global__ void return_by_two_ways(unsigned *out, unsigned *) {
    __shared__ volatile unsigned parts[2 * lanes];
    const unsigned own = threadIdx.x;
    parts[own] = own;
    out[own] = 0;
    __syncthreads();
    if (own % 4 == 1 || parts[own] % 4 == 3) {
        parts[own] = __shfl_xor(own, 2);
        return;
    }
    __syncthreads();
    out[own] = parts[own + 1];
}

TEST(a_barrier_waits_for_lanes_that_store_and_return) {
    expect_each(return_before_barriers, 2 * lanes,
                [](unsigned own) { return own % 4 ? 0 : (2 * own) + 4; });
    expect_each(return_by_two_ways, 2 * lanes,
                [](unsigned own) { return own % 2 ? 0 : (own + 1) ^ 2; });
}

__device__ void take_turns(unsigned *lock, unsigned *count) {
    for (bool done = false; !done;) {
        if (atomicExch(lock, 1U) != 0) continue;
        __threadfence();
        *count += 1;
        __threadfence();
        atomicExch(lock, 0U);
        done = true;
    }
}

__global__ void lock_on_both_sides(unsigned *out, unsigned *scratch) {
    if (threadIdx.x % 2 == 0) {
        take_turns(scratch, scratch + 1);
    } else if (threadIdx.x % lanes == 1) {
        while (atomicExch(scratch, 1U) != 0) continue;
        __threadfence();
        scratch[1] += 100;
        __threadfence();
        atomicExch(scratch, 0U);
    }
    __syncthreads();
    out[threadIdx.x] = scratch[1];
}

TEST(one_side_of_a_branch_ends_before_the_other_takes_the_lock) {
    expect_each(lock_on_both_sides, 2 * lanes, [](unsigned) { return lanes + 200; });
}

} // namespace
