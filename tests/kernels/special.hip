// A special version serves only the launches that its facts hold for, and gives the same bits.
// Under ANYHIP_SPECIALIZE=always, the first launches of each kernel get such versions.
#include "harness/test.h"

#include <hip/hip_runtime.h>
#include <numeric>
#include <vector>

namespace {

constexpr int count = 512;

// Holds 0, 1, 2 and so on.
template <class T> struct buffer {
    T *items = nullptr;

    buffer() {
        EXPECT_OK(hipMalloc(&items, count * sizeof(T)));
        refill();
    }
    buffer(const buffer &) = delete;
    buffer &operator=(const buffer &) = delete;
    ~buffer() { EXPECT_OK(hipFree(items)); }

    void refill() const {
        std::vector<T> ramp(count);
        std::iota(ramp.begin(), ramp.end(), T(0));
        EXPECT_OK(hipMemcpy(items, ramp.data(), count * sizeof(T), hipMemcpyHostToDevice));
    }
    [[nodiscard]] std::vector<T> read() const {
        std::vector<T> copy(count);
        EXPECT_OK(hipMemcpy(copy.data(), items, count * sizeof(T), hipMemcpyDeviceToHost));
        return copy;
    }
};

template <int Instance> __global__ void accumulate(int *out, const int *in, int start, int rounds) {
    for (int i = 0; i < rounds; i++) out[threadIdx.x] += in[start + int(threadIdx.x)];
}

struct job {
    signed char tag;
    int *out;
    const int *in[2];
    long rounds;
};

__global__ void accumulate_job(job given) {
    for (long i = 0; i < given.rounds; i++) given.out[threadIdx.x] += given.in[1][threadIdx.x];
    given.out[threadIdx.x] += given.tag;
}

__global__ void write_through_table(int *const *table, const int *in, int *out) {
    const int before = in[threadIdx.x];
    (*table)[threadIdx.x] = before + 100;
    out[threadIdx.x] = in[threadIdx.x] + before;
}

__global__ void read_neighbour(int *data, const int *steps) {
    for (int round = 1; round <= 3; round++) {
        const int next = data[(threadIdx.x + 1) % blockDim.x];
        __syncthreads();
        data[threadIdx.x] = next + steps[round];
        __syncthreads();
    }
}

__global__ void sum_quads(int *out, const int *in, unsigned quads) {
    for (unsigned i = (blockIdx.x * blockDim.x) + threadIdx.x; i < quads;
         i += gridDim.x * blockDim.x) {
        const int *quad = in + (size_t{4} * i);
        out[i] = quad[0] + quad[1] + quad[2] + quad[3];
    }
}

__global__ void calculate(float *out, const float *in, int rounds, int power) {
    const float x = (in[threadIdx.x] / 97) + 0.1F;
    float sum = 0, product = x;
    for (int i = 1; i <= rounds; i++) {
        sum += product;
        product = (x * float(i)) * sinf(float(i));
        sum = (sum * x / float(power)) + (expf(float(-i)) * rsqrtf(float(power + i)));
    }
    out[threadIdx.x] = sum + powf(x, float(power)) + (logf(float(power)) * __expf(float(rounds)));
}

} // namespace

TEST(a_version_for_separate_allocations_does_not_serve_one_allocation) {
    const buffer<int> out, in;
    accumulate<0><<<1, 64>>>(out.items, in.items, 0, 3);
    EXPECT_EQ(out.read()[5], 20);
    accumulate<0><<<1, 64>>>(in.items, in.items, 0, 3);
    EXPECT_EQ(in.read()[5], 40);
}

TEST(the_end_of_an_allocation_is_not_taken_for_the_start_of_the_next) {
    const buffer<int> side_by_side[4];
    for (const buffer<int> &one : side_by_side) {
        accumulate<1><<<1, 64>>>(one.items, one.items + count, -count, 3);
        EXPECT_EQ(one.read()[5], 40);
    }
}

TEST(members_of_a_struct_have_facts_too) {
    const buffer<int> out, in;
    accumulate_job<<<1, 64>>>({-1, out.items, {nullptr, in.items}, 3});
    EXPECT_EQ(out.read()[5], 19);
    accumulate_job<<<1, 64>>>({-1, in.items, {nullptr, in.items}, 3});
    EXPECT_EQ(in.read()[5], 39);
    accumulate_job<<<1, 64>>>({2, out.items, {nullptr, in.items}, 1});
    EXPECT_EQ(out.read()[5], 60);
}

TEST(a_pointer_from_memory_may_lead_anywhere) {
    const buffer<int> in, out;
    int **table = nullptr;
    EXPECT_OK(hipMalloc(&table, sizeof *table));
    EXPECT_OK(hipMemcpy(static_cast<void *>(table), static_cast<const void *>(&in.items),
                        sizeof *table, hipMemcpyHostToDevice));
    write_through_table<<<1, 64>>>(table, in.items, out.items);
    EXPECT_EQ(out.read()[5], 110);
    EXPECT_OK(hipFree(static_cast<void *>(table)));
}

TEST(barriers_still_order_the_accesses_of_one_pointer) {
    const buffer<int> data, steps;
    read_neighbour<<<1, 128>>>(data.items, steps.items);
    const std::vector<int> result = data.read();
    for (int i = 0; i < 128; i++) EXPECT_EQ(result[i], ((i + 3) % 128) + 6);
}

TEST(sizes_and_alignments_may_change_more_often_than_there_are_versions) {
    const buffer<int> out, in;
    for (int round = 0; round < 12; round++) {
        const int offset = round % 2, quads = 100 - (round / 6), blocks = 1 + (round / 2 % 3);
        out.refill();
        sum_quads<<<blocks, 32>>>(out.items, in.items + offset, quads);
        const std::vector<int> sums = out.read();
        for (int i = 0; i < 101; i++)
            EXPECT_EQ(sums[i], i < quads ? (16 * i) + 6 + (4 * offset) : i);
    }
}

TEST(floating_point_results_have_the_general_versions_bits) {
    buffer<float> special, general, in;
    for (int power : {1, 2, 3}) {
        int rounds = power + 4;
        calculate<<<1, 256>>>(special.items, in.items, rounds, power);
        // A cooperative launch always takes the general version.
        void *arguments[] = {static_cast<void *>(&general.items), static_cast<void *>(&in.items),
                             &rounds, &power};
        EXPECT_OK(hipLaunchCooperativeKernel(calculate, 1, 256, arguments, 0, nullptr));
        EXPECT(special.read() == general.read());
    }
}
