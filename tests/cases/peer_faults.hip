// Behaviour that real programs rely on and that other ways of running GPU code on a CPU have got
// wrong.
#include "harness/test.h"

#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <string>
#include <thread>
#include <unistd.h>
#include <vector>

// A value in device memory, which is copied there at the start and back on request.
template <class T> struct OnDevice {
    T *pointer = nullptr;

    explicit OnDevice(const T &initial = {}) {
        EXPECT_OK(hipMalloc(&pointer, sizeof(T)));
        EXPECT_OK(hipMemcpy(pointer, &initial, sizeof(T), hipMemcpyHostToDevice));
    }
    OnDevice(const OnDevice &) = delete;
    OnDevice &operator=(const OnDevice &) = delete;
    ~OnDevice() { (void)hipFree(pointer); }

    T read() const {
        T value{};
        EXPECT_OK(hipMemcpy(&value, pointer, sizeof(T), hipMemcpyDeviceToHost));
        return value;
    }
};

static hipDeviceProp_t properties() {
    hipDeviceProp_t result{};
    EXPECT_OK(hipGetDeviceProperties(&result, 0));
    return result;
}

namespace float_atomics {
constexpr int BLOCKS = 8, THREADS = 100, COUNT = BLOCKS * THREADS;
constexpr float LOWEST = -1e9f;

struct Totals {
    double sum;
    float counter;
    int peak_bits;
    float old[COUNT];
};

// Small multiples of 0.5, whose sum is exact in any order.
__host__ __device__ float sample(int i) { return -0.5f * float((i * 37 + 11) % 1009) - 1; }

__device__ void raise_to(int *bits, float value) {
    int seen = atomicAdd(bits, 0);
    while (__int_as_float(seen) < value) {
        const int before = atomicCAS(bits, seen, __float_as_int(value));
        if (before == seen) break;
        seen = before;
    }
}

__global__ void gather(Totals *totals) {
    __shared__ float sum;
    __shared__ int peak_bits;
    const int i = blockIdx.x * THREADS + threadIdx.x;
    if (threadIdx.x == 0) sum = 0, peak_bits = __float_as_int(LOWEST);
    __syncthreads();
    raise_to(&peak_bits, sample(i));
    atomicAdd(&sum, sample(i));
    __syncthreads();
    raise_to(&totals->peak_bits, __int_as_float(peak_bits));
    if (threadIdx.x == THREADS - 1) atomicAdd(&totals->sum, double(sum));
    totals->old[i] = atomicAdd(&totals->counter, 0.25f);
}

TEST(contended_float_atomics_and_cas_loops_lose_no_update) {
    OnDevice<Totals> device({0, 0, __builtin_bit_cast(int, LOWEST), {}});
    gather<<<BLOCKS, THREADS>>>(device.pointer);
    Totals totals = device.read();
    std::sort(totals.old, totals.old + COUNT);
    double sum = 0;
    float peak = LOWEST;
    for (int i = 0; i < COUNT; i++) {
        sum += sample(i), peak = std::max(peak, sample(i));
        EXPECT_NEAR(totals.old[i], 0.25 * i, 0);
    }
    EXPECT_NEAR(totals.sum, sum, 0);
    EXPECT_NEAR(__builtin_bit_cast(float, totals.peak_bits), peak, 0);
}
} // namespace float_atomics

namespace early_return {
constexpr int BLOCKS = 6, THREADS = 192;

struct Live {
    int count[BLOCKS];
};
struct Buffers {
    int scratch[BLOCKS * THREADS], out[BLOCKS * THREADS];
};

__global__ void mirror(int *scratch, int *out, Live live) {
    __shared__ int tile[THREADS];
    const int t = threadIdx.x, base = blockIdx.x * THREADS, n = live.count[blockIdx.x];
    out[base + t] = -1;
    if (t >= n) return;
    tile[t] = base + 3 * t;
    __syncthreads();
    scratch[base + t] = tile[n - 1 - t];
    __syncthreads(); // orders global memory within the block as well
    out[base + t] = scratch[base + (t + 1) % n];
}

TEST(threads_that_have_returned_do_not_count_at_a_barrier) {
    const Live live = {{0, 192, 128, 64, 77, 1}};
    OnDevice<Buffers> device;
    mirror<<<BLOCKS, THREADS>>>(device.pointer->scratch, device.pointer->out, live);
    const Buffers buffers = device.read();
    for (int b = 0; b < BLOCKS; b++)
        for (int t = 0, n = live.count[b]; t < THREADS; t++)
            EXPECT_EQ(buffers.out[b * THREADS + t],
                      t < n ? b * THREADS + 3 * (n - 1 - (t + 1) % n) : -1);
}
} // namespace early_return

namespace dynamic_shared {
constexpr int BLOCKS = 4;

template <class T> __device__ T *pool() {
    extern __shared__ __align__(16) unsigned char first_name[];
    return reinterpret_cast<T *>(first_name);
}

template <class T> __global__ void flip(T *out, int n) {
    extern __shared__ __align__(16) unsigned char second_name[];
    __shared__ unsigned char bias[3];
    if (threadIdx.x < 3) bias[threadIdx.x] = 1 + threadIdx.x + blockIdx.x;
    for (int i = threadIdx.x; i < n; i += blockDim.x) pool<T>()[i] = T(i + 10 * blockIdx.x);
    __syncthreads();
    const T *view = reinterpret_cast<const T *>(second_name);
    const T skew = T(reinterpret_cast<size_t>(view) % 16);
    for (int i = threadIdx.x; i < n; i += blockDim.x)
        out[blockIdx.x * n + i] = T(view[n - 1 - i] + bias[i % 3] + skew);
}

template <class T, int N> void check_flip() {
    struct Items {
        T at[BLOCKS * N];
    };
    OnDevice<Items> device;
    flip<T><<<BLOCKS, 96, N * sizeof(T)>>>(device.pointer->at, N);
    const Items items = device.read();
    for (int b = 0; b < BLOCKS; b++)
        for (int i = 0; i < N; i++)
            EXPECT_NEAR(items.at[b * N + i], (N - 1 - i + 10 * b) + (1 + i % 3 + b), 0);
}

TEST(all_extern_shared_arrays_name_one_aligned_buffer) {
    check_flip<short, 33>();
    check_flip<double, 5000>();
    check_flip<int, 257>();
}
} // namespace dynamic_shared

namespace last_error {
__global__ void count(int *total) { atomicAdd(total, 1); }

TEST(the_last_error_stays_with_its_thread_until_it_is_read) {
    int devices = 0;
    EXPECT_OK(hipGetDeviceCount(&devices));
    EXPECT_EQ(hipSetDevice(devices + 5), hipErrorInvalidDevice);
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
    std::thread([] { EXPECT_OK(hipGetLastError()); }).join();
    EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
    EXPECT_OK(hipGetLastError());
}

TEST(a_rejected_launch_runs_nothing_and_leaves_the_device_usable) {
    OnDevice<int> total;
    count<<<1, 2 * properties().maxThreadsPerBlock>>>(total.pointer);
    const hipError_t rejection = hipPeekAtLastError();
    EXPECT(rejection != hipSuccess);
    count<<<3, 50>>>(total.pointer);
    EXPECT_EQ(total.read(), 3 * 50);
    EXPECT_EQ(hipGetLastError(), rejection);
    EXPECT_OK(hipGetLastError());
}
} // namespace last_error

namespace warp_lock {
struct State {
    int lock, sum;
};

// An optimiser that moves the unlock behind the loop deadlocks lanes that run in lockstep.
__global__ void add(State *state) {
    bool done = false;
    while (!done) {
        if (atomicExch(&state->lock, 1) == 0) {
            __threadfence();
            *(volatile int *)&state->sum += threadIdx.x;
            __threadfence();
            atomicExch(&state->lock, 0);
            done = true;
        }
    }
}

TEST(a_lock_works_within_a_warp) {
    OnDevice<State> state;
    add<<<6, 96>>>(state.pointer);
    EXPECT_EQ(state.read().sum, 6 * 96 * 95 / 2);
}
} // namespace warp_lock

namespace null_stream {
constexpr int COUNT = 128, STAGES = 7;

struct Items {
    unsigned at[COUNT];
};

// Earlier stages take longer, so a stage that starts too soon overtakes them.
__host__ __device__ unsigned churn(unsigned x, int stage) {
    for (int i = 0; i < 20000 >> stage; i++) x = (x ^ (x >> 7)) * 2654435761u + stage + 1;
    return x;
}

__global__ void advance(Items *items, int stage) {
    items->at[threadIdx.x] = churn(items->at[threadIdx.x] + threadIdx.x, stage);
}

TEST(blocking_streams_and_the_null_stream_wait_for_each_other) {
    hipStream_t a = nullptr, b = nullptr;
    Items *result = nullptr;
    EXPECT_OK(hipStreamCreate(&a));
    EXPECT_OK(hipStreamCreate(&b));
    if (!EXPECT_OK(hipHostMalloc(&result, sizeof *result))) return;
    OnDevice<Items> items;
    const hipStream_t order[STAGES] = {nullptr, a, nullptr, b, nullptr, a, nullptr};
    for (int s = 0; s < STAGES; s++) advance<<<1, COUNT, 0, order[s]>>>(items.pointer, s);
    EXPECT_OK(hipMemcpyAsync(result, items.pointer, sizeof *result, hipMemcpyDeviceToHost, b));
    EXPECT_OK(hipStreamSynchronize(b));
    for (unsigned t = 0; t < COUNT; t++) {
        unsigned expected = 0;
        for (int s = 0; s < STAGES; s++) expected = churn(expected + t, s);
        EXPECT_EQ(result->at[t], expected);
    }
    EXPECT_OK(hipStreamDestroy(a));
    EXPECT_OK(hipStreamDestroy(b));
    EXPECT_OK(hipHostFree(result));
}
} // namespace null_stream

namespace padded_printf {
constexpr int COUNT = 70;

__host__ __device__ const char *word(int i) {
    if (i % 3 == 0) return "ox";
    return i % 3 == 1 ? "" : "dragonfly";
}

#define FORMAT_AND_VALUES(t)                                                                       \
    "%02d [%14s] [%-9s] %lld %#x %8.3f %c 5%%\n", t, word(t), word((t) + 1),                       \
        (1ll << 40) * (t) - 1, 255u + (t), 0.125f * (t), 'a' + (t) % 26

__global__ void speak() {
    const int t = blockIdx.x * blockDim.x + threadIdx.x;
    printf(FORMAT_AND_VALUES(t));
}

TEST(printf_formats_like_the_hosts_and_keeps_each_call_whole) {
    FILE *capture = std::tmpfile();
    if (!EXPECT(capture)) return;
    const int saved = dup(STDOUT_FILENO);
    if (EXPECT(saved >= 0)) {
        dup2(fileno(capture), STDOUT_FILENO);
        speak<<<2, COUNT / 2>>>();
        EXPECT_OK(hipDeviceSynchronize());
        std::fflush(stdout);
        dup2(saved, STDOUT_FILENO);
        close(saved);
    }
    char line[256];
    std::vector<std::string> lines;
    if (std::fseek(capture, 0, SEEK_SET) == 0)
        while (std::fgets(line, sizeof line, capture)) lines.emplace_back(line);
    std::fclose(capture);
    if (!EXPECT_EQ(lines.size(), COUNT)) return;
    std::sort(lines.begin(), lines.end());
    for (int t = 0; t < COUNT; t++) {
        std::snprintf(line, sizeof line, FORMAT_AND_VALUES(t));
        EXPECT_STRING(lines[t].c_str(), line);
    }
}
} // namespace padded_printf

namespace partial_warp {
constexpr int COUNT = 88; // the last warp holds 24 lanes at either warp size

struct Results {
    int branch[COUNT], wrapped[COUNT], down[COUNT], size[COUNT];
};

__host__ __device__ int value_of(int thread) { return 100 + 7 * thread; }

__global__ void exchange(Results *out) {
    const int t = threadIdx.x, lane = t % warpSize, left = COUNT - (t - lane);
    const int lanes = left < warpSize ? left : warpSize, value = value_of(t);
    const unsigned long long all = lanes == 64 ? ~0ull : (1ull << lanes) - 1;
    const unsigned long long odd = __ballot_sync(all, lane & 1);
    out->wrapped[t] = __shfl_sync(all, value, lane + 11, 8); // the lane is taken modulo the width
    out->down[t] = __shfl_down_sync(all, value, 3, 8);       // past the segment: its own value
    out->size[t] = warpSize;
    if (lane & 1)
        out->branch[t] = __shfl_xor_sync(odd, value, 2);
    else
        out->branch[t] = -__shfl_sync(all & ~odd, value, lanes - 2);
}

TEST(shuffles_work_in_branches_segments_and_a_partial_warp) {
    const int size = properties().warpSize;
    OnDevice<Results> device;
    exchange<<<1, COUNT>>>(device.pointer);
    const Results results = device.read();
    for (int t = 0; t < COUNT; t++) {
        const int end = std::min(t / size * size + size, COUNT);
        EXPECT_EQ(results.branch[t], t & 1 ? value_of(t ^ 2) : -value_of(end - 2));
        EXPECT_EQ(results.wrapped[t], value_of(t / 8 * 8 + (t + 11) % 8));
        EXPECT_EQ(results.down[t], value_of(t % 8 < 5 ? t + 3 : t));
        EXPECT_EQ(results.size[t], size);
    }
}
} // namespace partial_warp

namespace spin_wait {
constexpr int BLOCKS = 12, THREADS = 256;

struct Chain {
    unsigned next_ticket, link[BLOCKS + 1];
};

// Zero means "not ready": every published value is odd.
__host__ __device__ unsigned mix(unsigned value, unsigned salt) {
    return (value * 33 + 2 * salt) | 1;
}

__device__ unsigned wait_for(unsigned *slot) {
    unsigned value = 0;
    while (value == 0) value = atomicAdd(slot, 0u);
    return value;
}

__global__ void relay(Chain *chain) {
    __shared__ unsigned box[THREADS / 32], ticket;
    const int warp = threadIdx.x / warpSize, warps = THREADS / warpSize;
    if (threadIdx.x < THREADS / 32) box[threadIdx.x] = 0;
    if (threadIdx.x == 0) ticket = atomicAdd(&chain->next_ticket, 1u);
    __syncthreads();
    if (threadIdx.x % warpSize != 0) return; // no lane ever waits for its own warp
    unsigned *from = warp == warps - 1 ? &chain->link[ticket] : &box[warp + 1];
    unsigned *to = warp == 0 ? &chain->link[ticket + 1] : &box[warp];
    atomicExch(to, mix(wait_for(from), ticket * 16 + warp));
}

// A failure shows as a hang.
TEST(a_spinning_warp_starves_no_other_warp_or_started_block) {
    const int warps = THREADS / properties().warpSize;
    OnDevice<Chain> device({0, {1}});
    relay<<<BLOCKS, THREADS>>>(device.pointer);
    const Chain chain = device.read();
    unsigned expected = 1;
    for (int b = 0; b < BLOCKS; b++) {
        for (int w = warps - 1; w >= 0; w--) expected = mix(expected, b * 16 + w);
        EXPECT_EQ(chain.link[b + 1], expected);
    }
}
} // namespace spin_wait

namespace static_object {
struct Pair {
    int at[2];
};

// Its destructor frees the memory after main, which must neither crash nor hang.
static OnDevice<Pair> early({{10, 20}});

__global__ void add_index(Pair *pair) { pair->at[threadIdx.x] += threadIdx.x; }

TEST(a_global_object_can_own_device_memory) {
    add_index<<<1, 2>>>(early.pointer);
    const Pair pair = early.read();
    EXPECT_EQ(pair.at[0], 10);
    EXPECT_EQ(pair.at[1], 21);
}
} // namespace static_object
