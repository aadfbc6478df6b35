/* What AMD's GPUs allow and NVIDIA's do not by themselves: lanes that rejoin without a mask, much
 * static shared memory, large __constant__ tables, full blocks of a register-hungry kernel, and
 * printf without limits. */
#include "kernels/kernel_test.h"

#include <cassert>
#include <cstdint>
#include <cstdio>
#include <unistd.h>

namespace {

using lanes = unsigned long long;

template <class Predicate> __device__ lanes lanes_where(Predicate holds) {
    lanes mask = 0;
    for (unsigned lane = 0; lane < warpSize; lane++) mask |= lanes{holds(lane)} << lane;
    return mask;
}
#define LANES_WHERE(...) lanes_where([=](unsigned lane) -> bool { return __VA_ARGS__; })

/* Takes a different time in each lane, in a loop from which NVIDIA's lanes need not return
 * together. */
__device__ void drift_apart(verdict &test) {
    for (unsigned i = 0; i < __lane_id() % 5; i++) atomicAdd(&test.global[i], 1U);
}

__device__ __noinline__ lanes ballot_in_a_call(verdict &test) {
    drift_apart(test);
    return __ballot(1);
}

} // namespace

KERNEL_TEST(lanes_rejoin_after_branches_and_loops, 2, 64) {
    const unsigned own = OPAQUE(__lane_id());
    drift_apart(test);
    CHECK(__ballot(1) == LANES_WHERE(lane < warpSize));
    if (own % 3 == 0) {
        drift_apart(test);
        CHECK(__ballot(1) == LANES_WHERE(lane % 3 == 0));
        if (own > 10) CHECK(ballot_in_a_call(test) == LANES_WHERE(lane % 3 == 0 && lane > 10));
    } else {
        CHECK(__ballot(own & 1) == LANES_WHERE(lane % 3 != 0 && lane & 1));
    }
    CHECK(__shfl_xor(own, 1) == (own ^ 1));
}

KERNEL_TEST(lanes_that_come_different_ways_meet, 2, 64) {
    const unsigned own = OPAQUE(__lane_id());
    if (own % 4 == 0 || (drift_apart(test), own % 3 == 0))
        CHECK(__ballot(1) == LANES_WHERE(lane % 4 == 0 || lane % 3 == 0));
    switch (own % 5) {
    case 0: drift_apart(test); [[fallthrough]];
    case 1: CHECK(__ballot(1) == LANES_WHERE(lane % 5 <= 1)); break;
    case 3: CHECK(__ballot(1) == LANES_WHERE(lane % 5 == 3)); break;
    default: break;
    }
    CHECK(__ballot(1) == LANES_WHERE(lane < warpSize));
}

KERNEL_TEST(each_round_of_a_loop_has_its_own_lanes, 2, 64) {
    const unsigned own = OPAQUE(__lane_id());
    for (unsigned round = 0; round < own % 7; round++) {
        drift_apart(test);
        if (own == 20 + round) break;
        if ((own + round) % 2 != 0) continue;
        CHECK(__ballot(1) == LANES_WHERE(round < lane % 7 && (lane < 20 || lane > 20 + round) &&
                                         (lane + round) % 2 == 0));
    }
    CHECK(__ballot(1) == LANES_WHERE(lane < warpSize));
}

KERNEL_TEST(an_absent_lane_reads_as_zero, 1, 52) {
    const unsigned first = threadIdx.x - __lane_id();
    if (threadIdx.x == 3) return;
    unsigned sum = 1;
    for (unsigned distance = 1; distance < warpSize; distance *= 2) {
        const unsigned partner = first + (__lane_id() ^ distance);
        CHECK(__shfl_xor(sum, distance) == (partner != 3 && partner < blockDim.x ? 1 : 0));
    }
}

KERNEL_TEST(volatile_shared_memory_needs_no_barrier_in_a_warp, 4, 64) {
    __shared__ unsigned storage[64];
    volatile unsigned *partial = storage + (threadIdx.x - __lane_id());
    const unsigned own = __lane_id();
    drift_apart(test);
    partial[own] = own + blockIdx.x;
    for (unsigned step = warpSize / 2; step != 0; step /= 2) {
        drift_apart(test);
        if (own < step) partial[own] = partial[own] + partial[own + step];
    }
    CHECK(partial[0] == warpSize * (warpSize - 1) / 2 + warpSize * blockIdx.x);
}

KERNEL_TEST(static_shared_memory_passes_48_kib, 3, 128, 1024) {
    constexpr unsigned count = 60 * 256;
    __shared__ unsigned large[count];
    __shared__ unsigned char small[3];
    extern __shared__ unsigned dynamic[];
    for (unsigned i = threadIdx.x; i < count; i += blockDim.x) large[i] = i + blockIdx.x;
    for (unsigned i = threadIdx.x; i < 256; i += blockDim.x) dynamic[i] = ~i;
    if (threadIdx.x < 3) small[threadIdx.x] = threadIdx.x;
    __syncthreads();
    for (unsigned i = threadIdx.x; i < count; i += blockDim.x)
        CHECK(large[count - 1 - i] == count - 1 - i + blockIdx.x);
    CHECK(dynamic[255 - threadIdx.x] == ~(255 - threadIdx.x));
    CHECK(small[threadIdx.x % 3] == threadIdx.x % 3);
}

constexpr unsigned table_size = 20000;
__constant__ unsigned large_table[table_size];
__constant__ unsigned small_table[4];
__constant__ unsigned scattered_table[64];

__global__ void read_tables(unsigned *sums, unsigned index) {
    sums[threadIdx.x] = large_table[index] + small_table[index % 4] + scattered_table[threadIdx.x];
}

TEST(constant_memory_passes_64_kib) {
    static unsigned values[table_size];
    for (unsigned i = 0; i < table_size; i++) values[i] = 3 * i;
    EXPECT_OK(hipMemcpyToSymbol(large_table, values, sizeof large_table));
    EXPECT_OK(hipMemcpyToSymbol(small_table, values, sizeof small_table));
    EXPECT_OK(hipMemcpyToSymbol(scattered_table, values, sizeof scattered_table));
    const managed_array<unsigned> sums(64);
    read_tables<<<1, 64>>>(sums, table_size - 1);
    EXPECT_OK(hipDeviceSynchronize());
    for (unsigned i = 0; i < 64; i++) EXPECT_EQ(sums[i], 3 * (table_size - 1 + 3 + i));
}

struct node {
    const node *next;
    unsigned value;
};
extern __device__ node far_node;
__constant__ node near_nodes[2] = {{&near_nodes[1], 1}, {&far_node, 2}};
__device__ node far_node = {near_nodes, 3};

KERNEL_TEST(variables_may_point_at_each_other, 1, 8) {
    const node *at = near_nodes;
    for (unsigned i = 0; i < threadIdx.x; i++) at = at->next;
    CHECK(at->value == threadIdx.x % 3 + 1);
}

KERNEL_TEST(builtins_without_an_instruction_work, 1, 1) {
    float whole = 0, sine = 0, cosine = 0;
    int exponent = 0;
    CHECK(__builtin_modff(OPAQUE(-2.5F), &whole) == -0.5F && whole == -2);
    CHECK(__builtin_frexp(OPAQUE(12.0), &exponent) == 0.75 && exponent == 4);
    CHECK(__builtin_lround(OPAQUE(2.5)) == 3 && __builtin_lrintf(OPAQUE(2.5F)) == 2);
    __builtin_sincosf(OPAQUE(0.0F), &sine, &cosine);
    CHECK(sine == 0 && cosine == 1);
    CHECK(static_cast<double>(OPAQUE(__int128{3} << 100)) == 0x3p100);
    CHECK(static_cast<__int128>(OPAQUE(-0x3p100)) == -(__int128{3} << 100));
}

/* Keeps more values alive than the 64 registers that each of 1024 threads can have. */
__host__ __device__ unsigned churn(unsigned seed, unsigned rounds) {
    constexpr unsigned count = 80;
    unsigned state[count];
#pragma unroll
    for (unsigned i = 0; i < count; i++) state[i] = seed + i;
    for (unsigned round = 0; round < rounds; round++) {
#pragma unroll
        for (unsigned i = 0; i < count; i++) state[i] = state[i] * 5 + state[(i + 1) % count];
    }
    return state[count - 1];
}

__device__ unsigned churn_rounds;

template <bool UsesVariable> __global__ void hungry(unsigned *results, unsigned rounds) {
    results[threadIdx.x] = churn(threadIdx.x, UsesVariable ? churn_rounds : rounds);
}

TEST(a_kernel_without_bounds_runs_in_blocks_of_any_size) {
    const unsigned rounds = 3;
    EXPECT_OK(hipMemcpyToSymbol(churn_rounds, &rounds, sizeof rounds));
    void (*const kernels[])(unsigned *, unsigned) = {hungry<false>, hungry<true>};
    for (auto kernel : kernels)
        for (unsigned threads = 64; threads <= 1024; threads *= 16) {
            const managed_array<unsigned> results(threads);
            kernel<<<1, threads>>>(results, rounds);
            EXPECT_OK(hipGetLastError());
            EXPECT_OK(hipDeviceSynchronize());
            EXPECT_EQ(results[threads - 1], churn(threads - 1, rounds));
        }
}

constexpr unsigned line_count = 40000;
#define LINE(index, word)                                                                          \
    "%u %zu %.*s %jd %*.*f %hhd %s\n", index, size_t{index} << 33, 3, word, -intmax_t{index}, 9,   \
        2, 0.5 * (index), 300, "a string of more than a word"

__global__ void chatter() {
    const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
    const char word[] = {'a', 'b', static_cast<char>('a' + index % 26)};
    printf(LINE(index, word));
}

TEST(printf_loses_nothing_of_megabytes) {
    FILE *capture = std::tmpfile();
    if (!EXPECT(capture)) return;
    std::fflush(stdout);
    const int saved = dup(STDOUT_FILENO);
    if (EXPECT(saved >= 0)) {
        dup2(fileno(capture), STDOUT_FILENO);
        chatter<<<line_count / 200, 200>>>();
        const hipError_t status = hipDeviceSynchronize();
        dup2(saved, STDOUT_FILENO);
        close(saved);
        EXPECT_OK(status);
    }
    static bool seen[line_count];
    unsigned distinct = 0;
    char line[128], expected[128];
    EXPECT_OK(std::fseek(capture, 0, SEEK_SET));
    while (std::fgets(line, sizeof line, capture)) {
        const unsigned index = std::strtoul(line, nullptr, 10) % line_count;
        const char word[] = {'a', 'b', static_cast<char>('a' + index % 26)};
        std::snprintf(expected, sizeof expected, LINE(index, word));
        if (!EXPECT_STRING(line, expected)) break;
        distinct += !seen[index];
        seen[index] = true;
    }
    std::fclose(capture);
    EXPECT_EQ(distinct, line_count);
}

__global__ void insist(int value) { assert(value == 1); }

/* Last, since a GPU stays unusable afterwards. */
TEST(a_failed_assertion_is_the_error_of_the_next_wait) {
    insist<<<1, 1>>>(0);
    EXPECT_EQ(hipDeviceSynchronize(), hipErrorAssert);
}
