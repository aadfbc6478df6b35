// Launches, symbols and occupancy, as compiled code uses them. Built for per-thread default
// streams.
#include "harness/test.h"

#include <hip/hip_cooperative_groups.h>
#include <hip/hip_ext.h>
#include <hip/hip_runtime.h>

__managed__ int total;
__constant__ int table[4] = {1, 2, 3, 4};
__device__ int sum;

__global__ void count_threads(int weight) { atomicAdd(&total, weight); }

template <class T> __global__ void count_bytes(T value) { total = sizeof value; }

__global__ void add_table() { atomicAdd(&sum, table[threadIdx.x]); }

constexpr int BOUND = 96;
constexpr size_t STATIC_BYTES = 8192;

__global__ void __launch_bounds__(BOUND) reverse(unsigned last) {
    __shared__ char fixed[STATIC_BYTES];
    extern __shared__ char rest[];
    fixed[threadIdx.x] = rest[last - threadIdx.x] = 1;
    __syncthreads();
    atomicAdd(&total, fixed[blockDim.x - 1 - threadIdx.x] + rest[last]);
}

// Waits for the device, and returns what the kernels have counted since the last call.
static int counted() {
    EXPECT_OK(hipDeviceSynchronize());
    int result = total;
    total = 0;
    return result;
}

static hipDeviceProp_t properties() {
    hipDeviceProp_t result = {};
    EXPECT_OK(hipGetDeviceProperties(&result, 0));
    return result;
}

TEST(more_block_shapes_than_get_their_own_code_all_run) {
    const dim3 shapes[] = {{1}, {2, 3}, {3, 2}, {64}, {5, 5, 5}, {1024}, {2, 3}};
    for (dim3 block : shapes) {
        count_threads<<<dim3(2, 1, 2), block>>>(1);
        EXPECT_EQ(counted(), 4 * block.x * block.y * block.z);
    }
}

static hipError_t try_launch(dim3 grid, dim3 block, size_t shared_bytes = 0) {
    count_threads<<<grid, block, shared_bytes>>>(1);
    return hipGetLastError();
}

TEST(a_launch_beyond_a_limit_is_refused_and_runs_nothing) {
    hipDeviceProp_t limits = properties();
    EXPECT_EQ(try_launch(0, 1), hipErrorInvalidConfiguration);
    EXPECT_EQ(try_launch(1, {1, 0}), hipErrorInvalidConfiguration);
    EXPECT_EQ(try_launch(1, {32, 33}), hipErrorInvalidConfiguration);
    EXPECT_EQ(try_launch(1, {65536, 65536}), hipErrorInvalidConfiguration);
    EXPECT_EQ(try_launch(dim3(1, limits.maxGridSize[1] + 1), 1), hipErrorInvalidConfiguration);
    EXPECT_EQ(try_launch(1, 1, limits.sharedMemPerBlockOptin + 1), hipErrorInvalidValue);
    EXPECT_EQ(try_launch(1, 1, size_t{1} << 32), hipErrorInvalidValue);
    reverse<<<1, BOUND + 1, 256>>>(255);
    EXPECT_EQ(hipGetLastError(), hipErrorLaunchFailure);
    EXPECT_EQ(hipLaunchKernel(&limits, 1, 1, nullptr), hipErrorInvalidDeviceFunction);
    EXPECT_EQ(counted(), 0);
}

static int launch_and_give_weight() {
    count_threads<<<1, 1>>>(100);
    return 1;
}

TEST(every_way_to_launch_runs_the_kernel) {
    count_threads<<<1, 64>>>(launch_and_give_weight());
    EXPECT_EQ(counted(), 164);

    int weight = 3;
    EXPECT_OK(hipConfigureCall(2, 1));
    EXPECT_OK(hipSetupArgument(&weight, sizeof weight, 0));
    EXPECT_OK(hipLaunchByPtr(reinterpret_cast<void *>(count_threads)));
    EXPECT_EQ(counted(), 6);

    hipLaunchConfig_t config = {5, 1, 0, nullptr, nullptr, 0};
    EXPECT_OK(hipLaunchKernelEx(&config, count_threads, '\2'));
    EXPECT_EQ(counted(), 10);

    hipEvent_t start = nullptr, stop = nullptr;
    float milliseconds = -1;
    EXPECT_OK(hipEventCreate(&start));
    EXPECT_OK(hipEventCreate(&stop));
    hipExtLaunchKernelGGL(count_threads, 1, 1, 0, nullptr, start, stop, 0, 7.0);
    EXPECT_EQ(counted(), 7);
    hipExtLaunchKernelGGL(count_bytes, 1, 1, 0, nullptr, start, stop, 0, 7.0);
    EXPECT_EQ(counted(), sizeof(double));
    EXPECT_OK(hipEventElapsedTime(&milliseconds, start, stop));
    EXPECT_OK(hipEventDestroy(start));
    EXPECT_OK(hipEventDestroy(stop));
}

TEST(occupancy_follows_the_kernels_bounds_and_shared_memory) {
    hipDeviceProp_t limits = properties();
    hipFuncAttributes attributes = {};
    EXPECT_OK(hipFuncGetAttributes(&attributes, reverse));
    EXPECT_EQ(attributes.maxThreadsPerBlock, BOUND);
    EXPECT_EQ(attributes.sharedSizeBytes, STATIC_BYTES);
    size_t most = attributes.maxDynamicSharedSizeBytes;
    EXPECT_EQ(most, limits.sharedMemPerBlockOptin - STATIC_BYTES);

    auto blocks = [](int threads, size_t shared_bytes) {
        int result = -1;
        EXPECT_OK(
            hipOccupancyMaxActiveBlocksPerMultiprocessor(&result, reverse, threads, shared_bytes));
        return result;
    };
    EXPECT(blocks(32, 0) > 1);
    EXPECT(blocks(32, 0) * STATIC_BYTES <= limits.sharedMemPerMultiprocessor);
    EXPECT_EQ(blocks(32, most), 1);
    EXPECT_EQ(blocks(32, most + 1), 0);
    EXPECT_EQ(blocks(BOUND + 1, 0), 0);

    int grid = 0, block = 0;
    EXPECT_OK(hipOccupancyMaxPotentialBlockSize(&grid, &block, reverse, most));
    EXPECT_EQ(block, BOUND);
    EXPECT_EQ(grid, limits.multiProcessorCount);
    reverse<<<grid, block, most>>>(most - 1);
    EXPECT_EQ(counted(), 2 * grid * block);
    auto too_much_above_64 = [most](int threads) { return most + (threads > 64); };
    EXPECT_OK(
        hipOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &block, reverse, too_much_above_64));
    EXPECT_EQ(block, 64);
}

TEST(a_cooperative_launch_is_limited_to_the_blocks_that_fit) {
    int weight = 1, blocks = 0;
    void *arguments[] = {&weight};
    EXPECT_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, count_threads, 1024, 0));
    blocks *= properties().multiProcessorCount;
    EXPECT_EQ(hipLaunchCooperativeKernel(count_threads, blocks + 1, 1024, arguments),
              hipErrorCooperativeLaunchTooLarge);
    EXPECT_EQ(hipLaunchCooperativeKernel(count_threads, 1, 1, arguments, 0,
                                         reinterpret_cast<hipStream_t>(&weight)),
              hipErrorInvalidHandle);
    EXPECT_OK(hipLaunchCooperativeKernel(count_threads, blocks, 1024, arguments));
    EXPECT_EQ(counted(), blocks * 1024);
}

constexpr unsigned GRID_THREADS = 3 * 40, PASSES = 5;

// Each pass moves every value to the same thread of the next grid. One grid may stay away.
__global__ void pass_round(unsigned *values, unsigned absent) {
    auto all = cooperative_groups::this_multi_grid();
    if (!all.is_valid() || all.grid_rank() == absent) return;
    unsigned value = all.thread_rank();
    for (unsigned pass = 0; pass < PASSES; pass++) {
        values[(all.thread_rank() + GRID_THREADS) % all.size()] = value + all.num_grids();
        all.sync();
        value = values[all.thread_rank()];
        cooperative_groups::thread_group(all).sync();
    }
}

static void pass_round_on_two_devices(hipLaunchParams *launches, unsigned *values,
                                      unsigned &absent) {
    launches[1].gridDim.x++;
    EXPECT_EQ(hipLaunchCooperativeKernelMultiDevice(launches, 2, 0), hipErrorInvalidValue);
    launches[1].gridDim.x--;
    EXPECT_OK(hipLaunchCooperativeKernelMultiDevice(launches, 2, 0));
    for (unsigned i = 0; i < 2 * GRID_THREADS; i++)
        if (!EXPECT_EQ(values[i], (i + GRID_THREADS) % (2 * GRID_THREADS) + 2 * PASSES)) break;
    absent = 0;
    EXPECT_EQ(hipLaunchCooperativeKernelMultiDevice(launches, 2, 0), hipErrorAssert);
}

TEST(grids_of_several_devices_wait_for_each_other_but_not_for_one_that_has_ended) {
    int devices = 0;
    EXPECT_OK(hipGetDeviceCount(&devices));
    if (devices < 2 || !properties().cooperativeMultiDeviceLaunch) {
        test_skip("this needs two CPU devices");
        return;
    }
    unsigned *values = nullptr, absent = 2;
    void *arguments[] = {static_cast<void *>(&values), &absent};
    hipLaunchParams launches[2];
    for (int device = 1; device >= 0; device--) {
        launches[device] = {reinterpret_cast<void *>(pass_round), 3, 40, arguments, 0, nullptr};
        EXPECT_OK(hipSetDevice(device));
        EXPECT_OK(hipStreamCreate(&launches[device].stream));
    }
    if (EXPECT_OK(hipHostMalloc(&values, sizeof *values * 2 * GRID_THREADS)))
        pass_round_on_two_devices(launches, values, absent);
    EXPECT_OK(hipHostFree(values));
    EXPECT_OK(hipStreamDestroy(launches[0].stream));
    EXPECT_OK(hipDevicePrimaryCtxReset(1));
    (void)hipGetLastError();
}

static int sum_of_table() {
    int result = 0;
    EXPECT_OK(hipMemcpyToSymbol(sum, &result, sizeof result));
    add_table<<<1, 4>>>();
    EXPECT_OK(hipMemcpyFromSymbol(&result, sum, sizeof result));
    return result;
}

TEST(symbols_are_checked_and_return_to_their_initial_values_at_a_reset) {
    int value = 30;
    size_t bytes = 0;
    EXPECT_OK(hipGetSymbolSize(&bytes, table));
    EXPECT_EQ(bytes, sizeof table);
    EXPECT_OK(hipMemcpyToSymbol(table, &value, sizeof value, 2 * sizeof value));
    EXPECT_EQ(hipMemcpyToSymbol(table, &value, sizeof value, sizeof table), hipErrorInvalidValue);
    EXPECT_EQ(hipMemcpyToSymbol(table, &value, 4, 0, hipMemcpyDeviceToHost),
              hipErrorInvalidMemcpyDirection);
    EXPECT_EQ(hipMemcpyToSymbol(bytes, &value, sizeof value), hipErrorInvalidSymbol);
    EXPECT_EQ(sum_of_table(), 37);

    EXPECT_OK(hipMemcpyToSymbol(total, &value, sizeof value));
    EXPECT_OK(hipDeviceReset());
    EXPECT_EQ(sum_of_table(), 10);
    count_threads<<<1, 1>>>(1);
    EXPECT_EQ(counted(), 31); // a managed variable is the host's too, so it lasts
}

TEST(the_default_stream_is_the_threads_own) {
    static volatile bool open;
    hipStream_t blocking = nullptr;
    EXPECT_OK(hipStreamCreate(&blocking));
    EXPECT_OK(hipLaunchHostFunc(
        blocking,
        [](void *) {
            while (!open) continue;
        },
        nullptr));
    EXPECT_EQ(sum_of_table(), 10); // the null stream would wait for ever
    EXPECT_EQ(hipStreamQuery(hipStreamLegacy), hipErrorNotReady);
    open = true;
    EXPECT_OK(hipStreamDestroy(blocking));
}

static __device__ int directed;

TEST(only_a_strict_copy_of_a_symbol_must_name_its_direction) {
    const hipError_t result = getenv("ANYHIP_STRICT") ? hipErrorInvalidMemcpyDirection : hipSuccess;
    int value = 0;
    EXPECT_EQ(hipMemcpyToSymbol(directed, &value, sizeof value, 0, hipMemcpyDefault), result);
    EXPECT_EQ(hipMemcpyFromSymbolAsync(&value, directed, sizeof value, 0, hipMemcpyDefault),
              result);
    (void)hipGetLastError();
}
