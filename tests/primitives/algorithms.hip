/* rocPRIM, hipCUB, rocThrust and --hipstdpar against C++'s serial algorithms. */
#include "harness/test.h"

#include <algorithm>
#include <cmath>
#include <execution>
#include <hip/hip_runtime.h>
#include <hipcub/block/block_radix_sort.hpp>
#include <hipcub/warp/warp_reduce.hpp>
#include <numeric>
#include <rocprim/thread/thread_load.hpp>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/scan.h>
#include <vector>

namespace {

/* Enough for hundreds of blocks, the last of which is not full. */
constexpr size_t MANY = 700001;
constexpr int BLOCK = 128, GROUP = 16;

template <class T> std::vector<T> scrambled(size_t count) {
    std::vector<T> values(count);
    for (size_t i = 0; i < count; i++) values[i] = static_cast<T>(i * 7919 % 10007);
    return values;
}

template <class T>
void expect_same(const thrust::device_vector<T> &on_device, const std::vector<T> &expected) {
    std::vector<T> actual(on_device.size());
    thrust::copy(on_device.begin(), on_device.end(), actual.begin());
    for (size_t i = 0; i < expected.size(); i++) {
        if (actual[i] == expected[i]) continue;
        FAIL("item %zu is %.0f, not %.0f", i, double(actual[i]), double(expected[i]));
        return;
    }
}

__global__ void sort_and_sum(int *keys, int *sums) {
    using Sort = hipcub::BlockRadixSort<int, BLOCK, 1>;
    using Sum = hipcub::WarpReduce<int, GROUP>;
    __shared__ Sort::TempStorage sorting;
    __shared__ Sum::TempStorage summing[BLOCK / GROUP];
    int key[] = {rocprim::thread_load<rocprim::load_cg>(keys + threadIdx.x)};
    Sort(sorting).Sort(key);
    keys[threadIdx.x] = key[0];
    const int sum = Sum(summing[threadIdx.x / GROUP]).Sum(key[0]);
    if (threadIdx.x % GROUP == 0) sums[threadIdx.x / GROUP] = sum;
}

/* Not marked for the device. */
double host_formula(double x) { return std::erf(x / 100) + std::cbrt(x) + std::sin(x); }

} // namespace

/* Blocks pass on a sum of 8 bytes and its flag in one access, which is written in assembly. */
TEST(thrust_scans_doubles) {
    std::vector<double> values = scrambled<double>(MANY);
    thrust::device_vector<double> on_device(values.begin(), values.end());
    thrust::inclusive_scan(on_device.begin(), on_device.end(), on_device.begin());
    std::partial_sum(values.begin(), values.end(), values.begin());
    expect_same(on_device, values);
}

TEST(a_block_sorts_and_its_groups_sum) {
    std::vector<int> keys = scrambled<int>(BLOCK);
    std::vector<int> sums(BLOCK / GROUP);
    thrust::device_vector<int> device_keys(keys.begin(), keys.end());
    thrust::device_vector<int> device_sums(sums.begin(), sums.end());
    sort_and_sum<<<1, BLOCK>>>(device_keys.data().get(), device_sums.data().get());
    std::sort(keys.begin(), keys.end());
    for (size_t i = 0; i < keys.size(); i++) sums[i / GROUP] += keys[i];
    expect_same(device_keys, keys);
    expect_same(device_sums, sums);
}

TEST(a_standard_algorithm_runs_host_functions_in_a_kernel) {
#ifndef __HIPSTDPAR__
    test_skip("this rocThrust is too old for --hipstdpar");
    return;
#endif
    constexpr int count = 1000;
    double *values = nullptr;
    if (!EXPECT_OK(hipHostMalloc(&values, count * sizeof *values))) return;
    std::iota(values, values + count, 0);
    std::for_each(std::execution::par_unseq, values, values + count, [](double &value) {
#ifdef __HIP_DEVICE_COMPILE__
        value = -value;
#endif
        value = host_formula(value);
    });
    for (int i = 0; i < count; i++)
        if (!EXPECT_NEAR(values[i], host_formula(-i), 1e-13)) break;
    EXPECT_OK(hipHostFree(values));
}
