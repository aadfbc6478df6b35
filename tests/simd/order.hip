/* What the SIMD engine must not lose or reorder when it runs the lanes of a gang together. */
#include "kernels/kernel_test.h"

#include <cmath>
#include <sys/resource.h>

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

KERNEL_TEST(a_wait_short_enough_to_unroll_lets_other_warps_run, 1, threads) {
    volatile unsigned &flag = test.global[0];
    if (threadIdx.x == 0) {
        int tries = 0;
        while (tries < 20 && flag == 0) tries++;
        CHECK(tries < 20);
    }
    if (threadIdx.x == threads - 1) flag = 1;
}

constexpr unsigned most_tries = 100000;

struct mailbox {
    unsigned *flags;
};

enum class waiting {
    through_struct,
    over_flags,
    over_swapped_flags,
    for_a_fixed_time,
    behind_a_fence,
    by_warp_sync,
};

template <waiting how> __device__ bool saw_flag(const mailbox *box, const unsigned *shared_flag) {
    const volatile unsigned *flags = box->flags;
    const volatile unsigned *pair[] = {flags + 1, flags + 2};
    bool seen = false;
    for (unsigned tries = 0; tries < most_tries; tries++) {
        if (how == waiting::through_struct && atomicAdd(box->flags + 2, 0U)) return true;
        if (how == waiting::over_flags && flags[tries % 4]) return true;
        if (how == waiting::for_a_fixed_time) seen |= flags[2] != 0;
        if (how == waiting::over_swapped_flags) {
            const volatile unsigned *watched = pair[0];
            seen |= *watched != 0;
            pair[0] = pair[1];
            pair[1] = watched;
        }
        if (how == waiting::behind_a_fence) __threadfence();
        if (how == waiting::behind_a_fence) seen |= box->flags[2] != 0;
        if (how == waiting::by_warp_sync) __syncwarp();
        if (how == waiting::by_warp_sync && *shared_flag) return true;
    }
    return seen;
}

/* The first thread waits for the last. */
template <waiting how> __global__ void wait_for_last(const mailbox *box, unsigned *seen) {
    __shared__ unsigned shared_flag;
    if (threadIdx.x == 0) shared_flag = 0;
    __syncthreads();
    if (threadIdx.x == 0) *seen = saw_flag<how>(box, &shared_flag);
    if (threadIdx.x == blockDim.x - 1) {
        shared_flag = 1;
        atomicExch(box->flags + 2, 1U);
    }
}

void expect_progress(void (*kernel)(const mailbox *, unsigned *)) {
    const managed_array<unsigned> flags(5);
    const managed_array<mailbox> box(1);
    memset(flags, 0, 5 * sizeof(unsigned));
    box[0].flags = flags;
    kernel<<<1, threads>>>(box, flags + 4);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_EQ(flags[4], 1U);
}

TEST(waits_that_give_up_let_another_warp_run_first) {
    expect_progress(wait_for_last<waiting::through_struct>);
    expect_progress(wait_for_last<waiting::over_flags>);
    expect_progress(wait_for_last<waiting::for_a_fixed_time>);
    expect_progress(wait_for_last<waiting::over_swapped_flags>);
    expect_progress(wait_for_last<waiting::behind_a_fence>);
    expect_progress(wait_for_last<waiting::by_warp_sync>);
}

/* No worker is free for the last block, since all others wait. */
__global__ void all_wait_for_last(volatile unsigned *flag, unsigned *seen) {
    if (blockIdx.x == gridDim.x - 1) {
        *flag = 1;
        return;
    }
    unsigned tries = 0;
    while (*flag == 0)
        if (++tries == 10 * most_tries) return;
    atomicAdd(seen, 1U);
}

TEST(waits_that_give_up_let_a_resident_block_start) {
    int processors = 0;
    EXPECT_OK(hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount, 0));
    const managed_array<unsigned> flags(2);
    flags[0] = flags[1] = 0;
    all_wait_for_last<<<processors + 1, 1>>>(flags, flags + 1);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_EQ(flags[1], static_cast<unsigned>(processors));
}

/* Each thread's rounding error is exact only if it was handed the sum that its term was added to.
 */
template <bool in_shared> __global__ void add_compensated(float *high, double *low) {
    __shared__ float shared_high;
    if (threadIdx.x == 0) shared_high = 0;
    __syncthreads();
    const float term = __fmaf_rn(static_cast<float>(threadIdx.x * threadIdx.x), 1.001F, 1.37F);
    const float before = atomicAdd(in_shared ? &shared_high : high, term);
    atomicAdd(low, static_cast<double>(before) + term - __fadd_rn(before, term));
    atomicAdd(high + 1, threadIdx.x % 2 ? 3e38F : -3e38F);
    __syncthreads();
    if (in_shared && threadIdx.x == 0) *high = shared_high;
}

TEST(float_atomics_give_the_sum_of_some_order) {
    double exact = 0;
    for (int i = 0; i < threads; i++) exact += fmaf(static_cast<float>(i * i), 1.001F, 1.37F);
    for (auto *kernel : {add_compensated<false>, add_compensated<true>}) {
        const managed_array<float> high(2);
        const managed_array<double> low(1);
        high[0] = high[1] = 0;
        low[0] = 0;
        kernel<<<1, threads>>>(high, low);
        EXPECT_OK(hipDeviceSynchronize());
        EXPECT(high[0] + low[0] == exact);
        EXPECT(!std::isnan(high[1]));
    }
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

constexpr int table_size = 16384;

__global__ void look_up(float *out, int count, int step) {
    float table[table_size];
    for (int i = 0; i < table_size; i++) table[i] = static_cast<float>(i * step);
    for (unsigned i = (blockIdx.x * blockDim.x) + threadIdx.x; i < static_cast<unsigned>(count);
         i += gridDim.x * blockDim.x)
        out[i] = table[i * step % table_size];
}

long peak_mebibytes() {
    rusage usage = {};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss >> 10;
}

TEST(a_grid_stride_loop_does_not_multiply_private_memory) {
    const managed_array<float> out(table_size);
    const long before = peak_mebibytes();
    look_up<<<32, 128>>>(out, table_size, 3);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT(out[table_size - 1] == 3 * (table_size - 3));
    EXPECT(peak_mebibytes() - before < 200); /* all threads' tables are 256 MiB */
}

template <unsigned count, unsigned first = 0, class Step>
__host__ __device__ __forceinline__ void repeat(Step &step) {
    if constexpr (count == 1) {
        step(first);
    } else {
        repeat<count / 2, first>(step);
        repeat<count - (count / 2), first + (count / 2)>(step);
    }
}

constexpr unsigned row_length = 400;

__host__ __device__ void update_row(unsigned *cells, unsigned thread) {
    unsigned sum = thread;
    auto step = [&](unsigned i) {
        sum = (sum * 3) + cells[(thread % 50 * 8) + i];
        cells[((thread + 2) * row_length) + i] = sum;
    };
    repeat<row_length>(step);
}

__global__ void update_rows(unsigned *cells) { update_row(cells, threadIdx.x); }

TEST(a_kernel_whose_blocks_are_split_for_their_length_is_right) {
    constexpr unsigned count = (threads + 2) * row_length;
    const managed_array<unsigned> cells(count);
    const managed_array<unsigned> expected(count);
    for (unsigned i = 0; i < count; i++) cells[i] = expected[i] = i;
    update_rows<<<1, threads>>>(cells);
    for (unsigned thread = 0; thread < threads; thread++) update_row(expected, thread);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_EQ(memcmp(cells, expected, count * sizeof(unsigned)), 0);
}

/* Copied once for each barrier before it, this would be too much code for the SIMD engine. */
KERNEL_TEST(hundreds_of_barriers_may_be_skipped, 1, threads) {
    __shared__ unsigned passed[2][threads];
    unsigned value = threadIdx.x;
    auto step = [&](unsigned i) {
        if (i >= 200 + test.zero) return;
        passed[i % 2][threadIdx.x] = value;
        __syncthreads();
        value = passed[i % 2][(threadIdx.x + 1) % threads];
    };
    repeat<300>(step);
    CHECK(value == (threadIdx.x + 200) % threads);
}

[[gnu::cold]] __device__ __noinline__ unsigned swap_with_neighbour(unsigned *cells, unsigned own) {
    cells[threadIdx.x] = own;
    return cells[threadIdx.x ^ 1];
}

KERNEL_TEST(an_exchange_in_a_function_that_would_stay_a_call_is_inlined, 1, threads) {
    __shared__ unsigned cells[threads];
    CHECK(swap_with_neighbour(cells, threadIdx.x) == (threadIdx.x ^ 1));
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
