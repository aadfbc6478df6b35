/* The driver loads code only into an idle GPU, yet no first use may wait for earlier work. */
#include "kernels/kernel_test.h"

#include <chrono>
#include <thread>
#include <vector>

namespace {

/* Only a failing case waits this long. */
constexpr int patience_seconds = 8;
constexpr long long ticks_per_second = 100000000;

struct signals {
    int started, released, gave_up, count;
};

__global__ void wait_for_release(volatile signals *shared) {
    const long long end = wall_clock64() + (patience_seconds * ticks_per_second);
    shared->started = 1;
    while (!shared->released && wall_clock64() < end) {
    }
    if (!shared->released) shared->gave_up = 1;
}

void wait_on_host(void *argument) {
    auto *shared = static_cast<volatile signals *>(argument);
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(patience_seconds);
    shared->started = 1;
    while (!shared->released && std::chrono::steady_clock::now() < end) std::this_thread::yield();
    if (!shared->released) shared->gave_up = 1;
}

void release_on_host(void *shared) { static_cast<volatile signals *>(shared)->released = 1; }

/* Each instance is launched by one case only, so that launch is its first. */
template <int Instance> __global__ void release(volatile signals *shared) { shared->released = 1; }

template <int Instance> __global__ void count(signals *shared) {
    shared->count = (shared->count * 3 % 1000003) + Instance;
}

enum class waiter { kernel, host_function };

/* Holds one stream until something is released, which the case must do. */
struct hold {
    signals *shared = nullptr;
    hipStream_t held = nullptr, other = nullptr;

    explicit hold(waiter kind) {
        EXPECT_OK(hipHostMalloc(&shared, sizeof *shared));
        *shared = {};
        EXPECT_OK(hipStreamCreateWithFlags(&held, hipStreamNonBlocking));
        EXPECT_OK(hipStreamCreateWithFlags(&other, hipStreamNonBlocking));
        if (kind == waiter::kernel)
            wait_for_release<<<1, 1, 0, held>>>(shared);
        else
            EXPECT_OK(hipLaunchHostFunc(held, wait_on_host, shared));
    }
    hold(const hold &) = delete;
    hold &operator=(const hold &) = delete;
    ~hold() {
        EXPECT_OK(hipGetLastError());
        EXPECT_OK(hipStreamSynchronize(held));
        EXPECT_OK(hipStreamSynchronize(other));
        EXPECT_EQ(shared->gave_up, 0);
        EXPECT_OK(hipStreamDestroy(held));
        EXPECT_OK(hipStreamDestroy(other));
        EXPECT_OK(hipHostFree(shared));
    }
};

TEST(a_first_launch_releases_a_kernel) {
    const hold scene(waiter::kernel);
    release<0><<<1, 1, 0, scene.other>>>(scene.shared);
}

TEST(a_first_launch_releases_a_host_function) {
    const hold scene(waiter::host_function);
    release<1><<<1, 1, 0, scene.other>>>(scene.shared);
}

TEST(a_host_function_releases_another) {
    const hold scene(waiter::host_function);
    EXPECT_OK(hipLaunchHostFunc(scene.other, release_on_host, scene.shared));
}

template <int First> void launch_behind(waiter kind) {
    const hold scene(kind);
    hipEvent_t event = nullptr;
    EXPECT_OK(hipEventCreate(&event));
    int expected = 0;
    for (int i = 0; i < 1500; i++) {
        count<First><<<1, 1, 0, scene.held>>>(scene.shared);
        count<First + 1><<<1, 1, 0, scene.held>>>(scene.shared);
        expected = (((expected * 3 % 1000003) + First) * 3 % 1000003) + First + 1;
    }
    EXPECT_OK(hipEventRecord(event, scene.held));
    EXPECT_OK(hipStreamWaitEvent(scene.other, event, 0));
    EXPECT_EQ(hipEventQuery(event), hipErrorNotReady);
    EXPECT_EQ(hipStreamQuery(scene.other), hipErrorNotReady);
    (void)hipGetLastError();
    release_on_host(scene.shared);
    EXPECT_OK(hipStreamSynchronize(scene.other));
    EXPECT_EQ(scene.shared->count, expected);
    EXPECT_OK(hipEventDestroy(event));
}

TEST(thousands_of_launches_queue_behind_a_waiter_in_order) {
    launch_behind<1>(waiter::host_function);
    launch_behind<3>(waiter::kernel);
    launch_behind<3>(waiter::kernel); /* these are loaded by now */
}

__global__ void pass_on(volatile signals *from, volatile signals *to) {
    const long long end = wall_clock64() + (patience_seconds * ticks_per_second);
    while (!from->released && wall_clock64() < end) {
    }
    to->released = from->released;
}

TEST(a_first_launch_may_wait_for_another) {
    signals *inner = nullptr;
    hipStream_t third = nullptr;
    EXPECT_OK(hipHostMalloc(&inner, sizeof *inner));
    *inner = {};
    EXPECT_OK(hipStreamCreateWithFlags(&third, hipStreamNonBlocking));
    {
        const hold scene(waiter::kernel);
        pass_on<<<1, 1, 0, scene.other>>>(inner, scene.shared);
        release<2><<<1, 1, 0, third>>>(inner);
    }
    EXPECT_OK(hipStreamDestroy(third));
    EXPECT_OK(hipHostFree(inner));
}

__constant__ int step;
__device__ int total = 5;

__device__ __noinline__ int sum_in_large_frame(int count) {
    volatile int numbers[3000];
    for (int i = 0; i < count; i++) numbers[i] = i;
    return numbers[count - 1];
}

__global__ void use_everything(volatile signals *shared) {
    auto *block = static_cast<volatile int *>(malloc(sizeof(int)));
    *block = step;
    total += *block + sum_in_large_frame(step) + printf("%s", "");
    free(const_cast<int *>(block));
    shared->released = 1;
}

TEST(a_first_launch_has_its_variables_heap_and_stack) {
    int value = 10;
    {
        const hold scene(waiter::kernel);
        EXPECT_OK(hipMemcpyToSymbolAsync(step, &value, sizeof value, 0, hipMemcpyHostToDevice,
                                         scene.other));
        use_everything<<<1, 1, 0, scene.other>>>(scene.shared);
    }
    {
        hipFuncAttributes attributes;
        EXPECT_OK(hipFuncGetAttributes(&attributes, reinterpret_cast<void *>(use_everything)));
        const hold scene(waiter::kernel);
        use_everything<<<1, 1, 0, scene.other>>>(scene.shared);
    }
    EXPECT_OK(hipMemcpyFromSymbol(&value, total, sizeof value));
    EXPECT_EQ(value, 5 + (2 * (10 + 9)));
}

/* Wants more registers than a block of 1024 threads has. */
__global__ void crowded(volatile signals *shared, bool releases) {
    int held[96];
#pragma unroll
    for (int &value : held) value = shared->count;
    __syncthreads();
#pragma unroll
    for (const int value : held)
        if (shared->count != value) shared->gave_up = 1;
    if (releases) shared->released = 1;
}

TEST(a_first_large_block_releases_a_kernel) {
    {
        const hold scene(waiter::host_function);
        crowded<<<1, 32, 0, scene.other>>>(scene.shared, true);
    }
    const hold scene(waiter::kernel);
    crowded<<<1, 1024, 0, scene.other>>>(scene.shared, true);
}

TEST(questions_allocations_and_transfers_do_not_wait) {
    char *memory = nullptr;
    {
        const hold scene(waiter::kernel);
        int blocks = 0;
        EXPECT_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, release<3>, 64, 0));
        EXPECT(blocks > 0);
        EXPECT_OK(hipDeviceSetLimit(hipLimitStackSize, 2048));
        char *temporary = nullptr;
        char seen[2] = {};
        EXPECT_OK(hipMalloc(&memory, 4096));
        EXPECT_OK(hipMallocAsync(&temporary, 4096, scene.other));
        EXPECT_OK(hipMemset2DAsync(temporary, 64, 7, 33, 5, scene.other));
        EXPECT_OK(hipMemcpyAsync(memory, temporary, 2, hipMemcpyDefault, scene.other));
        EXPECT_OK(hipFreeAsync(temporary, scene.other));
        EXPECT_OK(hipMemcpyAsync(seen, memory, 2, hipMemcpyDefault, scene.other));
        EXPECT_OK(hipMemcpyAsync(&scene.shared->count, &scene.shared->started, sizeof(int),
                                 hipMemcpyDefault, scene.held));
        EXPECT_OK(hipStreamSynchronize(scene.other));
        EXPECT_EQ(seen[1], 7);
        hipMemPool_t pool = nullptr;
        EXPECT_OK(hipDeviceGetDefaultMemPool(&pool, 0));
        EXPECT_OK(hipMemPoolTrimTo(pool, 0));
        release_on_host(scene.shared);
    }
    EXPECT_OK(hipFree(memory));
}

TEST(graph_memory_comes_and_goes_without_a_wait) {
    const hold scene(waiter::kernel);
    hipGraph_t graph = nullptr;
    hipGraphExec_t exec = nullptr;
    void *temporary = nullptr;
    EXPECT_OK(hipStreamBeginCapture(scene.other, hipStreamCaptureModeGlobal));
    EXPECT_OK(hipMallocAsync(&temporary, 5 << 20, scene.other));
    EXPECT_OK(hipMemsetAsync(temporary, 1, 5 << 20, scene.other));
    EXPECT_OK(hipMemcpyAsync(&scene.shared->count, temporary, 1, hipMemcpyDefault, scene.other));
    EXPECT_OK(hipFreeAsync(temporary, scene.other));
    EXPECT_OK(hipStreamEndCapture(scene.other, &graph));
    EXPECT_OK(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
    EXPECT_OK(hipGraphLaunch(exec, scene.other));
    EXPECT_OK(hipStreamSynchronize(scene.other));
    EXPECT_EQ(scene.shared->count, 1);
    EXPECT_OK(hipDeviceGraphMemTrim(0));
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_OK(hipGraphDestroy(graph));
    release_on_host(scene.shared);
}

TEST(new_streams_and_events_do_not_wait) {
    std::vector<hipStream_t> streams(100);
    std::vector<hipEvent_t> events(5000);
    {
        const hold scene(waiter::kernel);
        for (hipStream_t &stream : streams)
            EXPECT_OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
        for (hipEvent_t &event : events) {
            EXPECT_OK(hipEventCreate(&event));
            EXPECT_OK(hipEventRecord(event, scene.other));
        }
        release<4><<<1, 1, 0, streams.back()>>>(scene.shared);
    }
    for (hipStream_t stream : streams) EXPECT_OK(hipStreamDestroy(stream));
    for (hipEvent_t event : events) EXPECT_OK(hipEventDestroy(event));
}

TEST(a_module_is_loaded_launched_and_unloaded_behind_a_kernel) {
    const hold scene(waiter::kernel);
    hipModule_t module = nullptr;
    hipFunction_t function = nullptr;
    if (!EXPECT_OK(hipModuleLoad(&module, getenv("ANSWER_MODULE")))) return;
    EXPECT_OK(hipModuleGetFunction(&function, module, "store_answer"));
    int *address = &scene.shared->count;
    void *arguments[] = {static_cast<void *>(&address)};
    EXPECT_OK(
        hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, scene.other, arguments, nullptr));
    EXPECT_OK(hipStreamSynchronize(scene.other));
    EXPECT_EQ(scene.shared->count, 42);
    EXPECT_OK(hipModuleUnload(module));
    release_on_host(scene.shared);
}

} // namespace

namespace {

__constant__ int increment;
__global__ void add_step(int *sum) { *sum += increment; }

template <class Work> hipGraphExec_t capture(hipStream_t stream, Work work) {
    hipGraph_t graph = nullptr;
    hipGraphExec_t exec = nullptr;
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    work();
    EXPECT_OK(hipStreamEndCapture(stream, &graph));
    EXPECT_OK(hipGraphInstantiateWithFlags(&exec, graph, 0));
    EXPECT_OK(hipGraphDestroy(graph));
    return exec;
}

} // namespace

/* From its second launch on, a graph is the driver's own. */
TEST(a_relaunched_graph_sees_new_constants_and_freed_memory) {
    int *sums = nullptr, *result = nullptr;
    hipStream_t stream = nullptr;
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipMalloc(&sums, 2 * sizeof *sums));
    EXPECT_OK(hipHostMalloc(&result, 2 * sizeof *result));
    hipGraphExec_t exec = capture(stream, [&] {
        EXPECT_OK(hipMemsetAsync(sums, 1, 2 * sizeof *sums, stream));
        for (int i = 0; i < 3; i++) add_step<<<1, 1, 0, stream>>>(sums);
        EXPECT_OK(hipMemcpyAsync(result, sums, 2 * sizeof *sums, hipMemcpyDeviceToHost, stream));
    });
    for (int value = 1; value <= 5; value++) {
        EXPECT_OK(hipMemcpyToSymbol(increment, &value, sizeof value));
        EXPECT_OK(hipGraphLaunch(exec, stream));
        EXPECT_OK(hipStreamSynchronize(stream));
        EXPECT_EQ(result[0], result[1] + (3 * value));
        EXPECT_EQ(result[1], 0x01010101);
    }
    EXPECT_OK(hipFree(sums));
    EXPECT_EQ(hipGraphLaunch(exec, stream), hipErrorInvalidValue);
    (void)hipGetLastError();
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_OK(hipHostFree(result));
    EXPECT_OK(hipStreamDestroy(stream));
}

TEST(long_graphs_and_new_textures_do_not_wait_for_a_held_stream) {
    int *sum = nullptr;
    hipStream_t stream = nullptr;
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipMalloc(&sum, 1024));
    hipGraphExec_t exec = capture(stream, [&] {
        for (int i = 0; i < 5000; i++) add_step<<<1, 1, 0, stream>>>(sum);
    });
    for (int i = 0; i < 3; i++) {
        EXPECT_OK(hipGraphLaunch(exec, stream));
        EXPECT_OK(hipStreamSynchronize(stream));
    }
    hipResourceDesc resource = {};
    resource.resType = hipResourceTypePitch2D;
    resource.res.pitch2D = {sum, hipCreateChannelDesc<float>(), 16, 16, 64};
    const hipTextureDesc sampling = {};
    std::vector<hipTextureObject_t> textures(2000);
    {
        const hold waiting(waiter::kernel);
        for (int i = 0; i < 6; i++) EXPECT_OK(hipGraphLaunch(exec, waiting.held));
        EXPECT_OK(hipGraphExecDestroy(exec));
        for (hipTextureObject_t &texture : textures)
            EXPECT_OK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));
        release_on_host(waiting.shared);
    }
    for (hipTextureObject_t texture : textures) EXPECT_OK(hipDestroyTextureObject(texture));
    EXPECT_OK(hipFree(sum));
    EXPECT_OK(hipStreamDestroy(stream));
}
