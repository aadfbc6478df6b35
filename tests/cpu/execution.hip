/* How the CPU runs kernels: where lanes rejoin, who makes progress, and the largest sizes. */
#include "harness/test.h"

#include <hip/hip_runtime.h>

#include <fenv.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

using Mask = unsigned long long;

/* Zeroed memory that host and device share. */
template <class T> struct Shared {
    T *items = nullptr;
    explicit Shared(size_t count) {
        EXPECT_OK(hipMallocManaged(&items, count * sizeof(T)));
        EXPECT_OK(hipMemset(items, 0, count * sizeof(T)));
        EXPECT_OK(hipDeviceSynchronize());
    }
    Shared(const Shared &) = delete;
    ~Shared() { EXPECT_OK(hipFree(items)); }
    operator T *() const { return items; }
};

static bool finished() { return EXPECT_OK(hipGetLastError()) && EXPECT_OK(hipDeviceSynchronize()); }

template <class Predicate> static Mask lanes_where(Predicate holds) {
    Mask mask = 0;
    for (int lane = 0; lane < 32; lane++) mask |= Mask(holds(lane)) << lane;
    return mask;
}

static int multiprocessors() {
    int count = 0;
    EXPECT_OK(hipDeviceGetAttribute(&count, hipDeviceAttributeMultiprocessorCount, 0));
    return count;
}

static bool on_scalar_engine() {
    const char *engine = getenv("ANYHIP_ENGINE");
    return engine && strcmp(engine, "scalar") == 0;
}

constexpr int STEPS = 6;

__global__ void vote_in_loop(Mask *votes, Mask *after) {
    int lane = threadIdx.x;
    for (int step = 0; step < lane % STEPS + 1; step++) {
        if ((lane + step) % 3 == 0) continue;
        votes[step * 32 + lane] = __ballot(1);
    }
    after[lane] = __ballot(1);
}

TEST(lanes_stay_in_the_same_iteration_and_rejoin_after_the_loop) {
    Shared<Mask> votes(STEPS * 32);
    Shared<Mask> after(32);
    vote_in_loop<<<1, 32>>>(votes, after);
    if (!finished()) return;
    for (int step = 0; step < STEPS; step++) {
        Mask voters =
            lanes_where([=](int lane) { return step <= lane % STEPS && (lane + step) % 3; });
        for (int lane = 0; lane < 32; lane++)
            EXPECT_EQ(votes[step * 32 + lane], voters >> lane & 1 ? voters : 0);
    }
    for (int lane = 0; lane < 32; lane++) EXPECT_EQ(after[lane], 0xffffffff);
}

__device__ __noinline__ Mask active() { return __ballot(1); }

__global__ void vote_in_calls(Mask *votes) {
    int lane = threadIdx.x;
    if (lane % 2) votes[lane] = active();
    if (lane % 3 == 0) votes[32 + lane] = active();
    votes[64 + lane] = active();
}

TEST(calls_from_different_places_do_not_meet) {
    Shared<Mask> votes(96);
    vote_in_calls<<<1, 32>>>(votes);
    if (!finished()) return;
    EXPECT_EQ(votes[3], lanes_where([](int lane) { return lane % 2; }));
    EXPECT_EQ(votes[32 + 3], lanes_where([](int lane) { return lane % 3 == 0; }));
    for (int lane = 0; lane < 32; lane++) EXPECT_EQ(votes[64 + lane], 0xffffffff);
}

__device__ void vote_on_the_way_back(Mask *votes, int depth) {
    if (depth < int(threadIdx.x % 4)) vote_on_the_way_back(votes, depth + 1);
    votes[depth * 32 + threadIdx.x] = __ballot(1);
}

__global__ void vote_in_recursion(Mask *votes) { vote_on_the_way_back(votes, 0); }

TEST(lanes_wait_for_those_in_deeper_calls) {
    if (!on_scalar_engine()) {
        test_skip("the SIMD engine leaves this kernel to the scalar one");
        return;
    }
    Shared<Mask> votes(4 * 32);
    vote_in_recursion<<<1, 32>>>(votes);
    if (!finished()) return;
    for (int depth = 0; depth < 4; depth++)
        EXPECT_EQ(votes[depth * 32 + 3], lanes_where([=](int lane) { return lane % 4 >= depth; }));
}

__global__ void scan_without_barriers(int *sums) {
    __shared__ volatile int values[64];
    int lane = threadIdx.x % 32;
    values[threadIdx.x] = lane + 1;
    for (int distance = 1; distance < 32; distance *= 2)
        if (lane >= distance)
            values[threadIdx.x] = values[threadIdx.x] + values[threadIdx.x - distance];
    sums[threadIdx.x] = values[threadIdx.x];
}

TEST(volatile_accesses_move_in_lockstep) {
    Shared<int> sums(64);
    scan_without_barriers<<<1, 64>>>(sums);
    if (!finished()) return;
    for (int i = 0; i < 64; i++) EXPECT_EQ(sums[i], (i % 32 + 1) * (i % 32 + 2) / 2);
}

__global__ void gather_all_blocks(unsigned *arrived, unsigned *seen) {
    if (threadIdx.x != 0) return;
    atomicAdd(arrived, 1);
    while (atomicAdd(arrived, 0) < gridDim.x) {
    }
    seen[blockIdx.x] = 1;
}

TEST(as_many_blocks_as_the_occupancy_promises_run_at_once) {
    int resident = 0;
    EXPECT_OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&resident, gather_all_blocks, 256, 0));
    int blocks = resident * multiprocessors();
    Shared<unsigned> counts(1 + blocks);
    gather_all_blocks<<<blocks, 256>>>(counts, counts + 1);
    if (!finished()) return;
    for (int i = 0; i < blocks; i++) EXPECT_EQ(counts[1 + i], 1);
}

__global__ void follow_previous_block(unsigned *chain) {
    while (blockIdx.x > 0 && atomicAdd(&chain[blockIdx.x - 1], 0) == 0) {
    }
    atomicExch(&chain[blockIdx.x], blockIdx.x + 1);
}

TEST(a_block_can_wait_for_a_lower_one) {
    constexpr unsigned blocks = 200;
    Shared<unsigned> chain(blocks);
    follow_previous_block<<<blocks, 1>>>(chain);
    if (finished()) EXPECT_EQ(chain[blocks - 1], blocks);
}

__global__ void pass_on(unsigned *from, unsigned *to) {
    while (atomicAdd(from, 0) == 0) {
    }
    atomicExch(to, 1);
}

TEST(streams_progress_independently_and_unwatched) {
    constexpr int count = 6;
    Shared<unsigned> flags(count + 1);
    hipStream_t streams[count];
    for (int i = count; i-- > 0;) {
        EXPECT_OK(hipStreamCreateWithFlags(&streams[i], hipStreamNonBlocking));
        pass_on<<<1, 1, 0, streams[i]>>>(flags + i, flags + i + 1);
    }
    __atomic_store_n(&flags[0], 1, __ATOMIC_RELEASE);
    while (!__atomic_load_n(&flags[count], __ATOMIC_ACQUIRE)) usleep(100);
    for (hipStream_t stream : streams) EXPECT_OK(hipStreamDestroy(stream));
    finished();
}

__global__ void count_visit(unsigned *visits) {
    atomicAdd(&visits[(blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x], 1);
}

TEST(every_block_runs_once_while_streams_share_the_workers) {
    constexpr unsigned count = 4, launches = 300, most = launches * 3 * 2;
    Shared<unsigned> visits(count * most);
    hipStream_t streams[count];
    for (hipStream_t &stream : streams) EXPECT_OK(hipStreamCreate(&stream));
    for (unsigned width = 1; width <= launches; width++) {
        for (unsigned i = 0; i < count; i++)
            count_visit<<<dim3(width, 3, 2), 1, 0, streams[i]>>>(visits + i * most);
        if (width % 7 == 0) EXPECT_OK(hipStreamSynchronize(streams[width % count]));
    }
    if (!finished()) return;
    for (unsigned i = 0; i < count * most; i++)
        if (!EXPECT_EQ(visits[i], launches - i % most / 6)) break;
    for (hipStream_t stream : streams) EXPECT_OK(hipStreamDestroy(stream));
}

__global__ void divide(float *values) { values[0] /= values[1]; }

TEST(the_hosts_rounding_mode_stays_with_the_host) {
    Shared<float> values(2);
    for (int attempt = 0; attempt < 20; attempt++) {
        values[0] = 1, values[1] = 3;
        fesetround(FE_TOWARDZERO);
        divide<<<1, 1>>>(values);
        finished();
        EXPECT_EQ(fegetround(), FE_TOWARDZERO);
        fesetround(FE_TONEAREST);
        EXPECT_NEAR(values[0], 0x1.555556p-2F, 0);
    }
}

__global__ void stray(const char *data, long bytes, long reach, int *reads) {
    extern __shared__ char tile[];
    const volatile char *edges[] = {data - reach, data + bytes + reach, tile - reach, tile + reach};
    for (const volatile char *edge : edges) *reads += *edge * 0 + 1;
}

TEST(reading_a_little_outside_memory_does_not_fault) {
    for (long bytes : {1L, 4096L, 1L << 20, 2L << 20, 64L << 20}) {
        Shared<int> reads(1);
        char *data = nullptr;
        EXPECT_OK(hipMalloc(&data, bytes));
        stray<<<1, 1, 16>>>(data, bytes, 32768, reads);
        if (finished()) EXPECT_EQ(reads[0], 4);
        EXPECT_OK(hipFree(data));
    }
}

__global__ void sum_private_array(int *sums, int stride) {
    constexpr int length = 30000;
    int array[length];
    for (int i = 0; i < length; i++) array[i * stride % length] = i + threadIdx.x;
    __syncthreads();
    for (int i = 0; i < length; i += 10000) sums[threadIdx.x] += array[i * stride % length];
}

TEST(threads_can_hold_large_arrays) {
    Shared<int> sums(64);
    sum_private_array<<<1, 64>>>(sums, 7);
    if (!finished()) return;
    for (int i = 0; i < 64; i++) EXPECT_EQ(sums[i], 30000 + 3 * i);
}

__device__ __noinline__ int sum_down_from(int depth) {
    volatile int frame[1000];
    frame[depth] = depth;
    return depth ? sum_down_from(depth - 1) + frame[depth] : 0;
}

__global__ void recurse(int *sums, int depth) {
    __syncthreads();
    sums[threadIdx.x] = sum_down_from(depth);
}

TEST(the_stack_is_as_large_as_its_limit_says) {
    constexpr size_t most = 1 << 20;
    size_t usual = 0;
    EXPECT_OK(hipDeviceGetLimit(&usual, hipLimitStackSize));
    EXPECT_EQ(usual, 64 << 10);
    EXPECT_EQ(hipDeviceSetLimit(hipLimitStackSize, most + 1), hipErrorInvalidValue);
    EXPECT_EQ(hipGetLastError(), hipErrorInvalidValue);
    EXPECT_OK(hipDeviceSetLimit(hipLimitStackSize, most));
    Shared<int> sums(2);
    recurse<<<1, 2>>>(sums, 250);
    if (finished()) EXPECT_EQ(sums[1], 250 * 251 / 2);
    EXPECT_OK(hipDeviceSetLimit(hipLimitStackSize, usual));
}

struct LongArgument {
    unsigned char bytes[100000];
};

__global__ void read_last_byte(int *out, LongArgument argument) {
    *out = argument.bytes[sizeof argument.bytes - 1 - threadIdx.x];
}

TEST(arguments_have_no_limit) {
    static LongArgument argument;
    argument.bytes[sizeof argument.bytes - 1] = 7;
    Shared<int> out(1);
    read_last_byte<<<1, 1>>>(out, argument);
    if (finished()) EXPECT_EQ(out[0], 7);
}

__global__ void try_malloc(size_t bytes, int *granted) {
    void *volatile memory = malloc(bytes);
    *granted = memory != nullptr;
    free(memory);
}

TEST(the_device_heap_grows_past_its_limit_as_far_as_memory_goes) {
    Shared<int> granted(3);
    EXPECT_OK(hipDeviceSetLimit(hipLimitMallocHeapSize, 1 << 20));
    try_malloc<<<1, 1>>>(8 << 20, granted);
    try_malloc<<<1, 1>>>(1UL << 46, granted + 1);
    try_malloc<<<1, 1>>>(1 << 20, granted + 2);
    if (!finished()) return;
    for (int i = 0; i < 3; i++) EXPECT_EQ(granted[i], i != 1);
}

/* Each thread frees what another has allocated in the launch before, once it has checked it. */
__global__ void churn_heap(unsigned **from, unsigned **to, unsigned round, unsigned *wrong) {
    const unsigned count = gridDim.x * blockDim.x, own = blockIdx.x * blockDim.x + threadIdx.x;
    const unsigned other = count - 1 - own;
    if (unsigned *old = from[other]) {
        if (old[old[0] - 1] != other) atomicAdd(wrong, 1);
        free(old);
    }
    const unsigned words = own == round ? 5 << 20 : 2 + (own * 7 + round) % 300;
    unsigned *fresh = to[own] = round < 5 ? static_cast<unsigned *>(malloc(4UL * words)) : nullptr;
    if (fresh) fresh[0] = words, fresh[words - 1] = own;
    if (round < 5 && (!fresh || reinterpret_cast<size_t>(fresh) % 16)) atomicAdd(wrong, 1);
}

TEST(allocations_of_the_device_heap_are_aligned_and_apart) {
    constexpr unsigned blocks = 64, threads = 64;
    Shared<unsigned *> even(blocks * threads), odd(blocks * threads);
    Shared<unsigned> wrong(1);
    EXPECT_OK(hipDeviceSetLimit(hipLimitMallocHeapSize, 64 << 20));
    for (unsigned round = 0; round <= 5; round++)
        churn_heap<<<blocks, threads>>>(round % 2 ? even : odd, round % 2 ? odd : even, round,
                                        wrong);
    if (finished()) EXPECT_EQ(wrong[0], 0);
}

__global__ void overrun_heap(int *survived) {
    constexpr int count = 8, bytes = 2008;
    volatile char *blocks[count];
    for (auto &block : blocks) block = static_cast<char *>(malloc(bytes));
    for (auto &block : blocks)
        for (int i = 0; i < 16; i++) block[bytes + i] = 1;
    for (auto &block : blocks) free(const_cast<char *>(block));
    *survived = 1;
}

TEST(writing_just_past_the_device_heaps_memory_harms_nothing) {
    Shared<int> survived(1);
    overrun_heap<<<1, 1>>>(survived);
    if (finished()) EXPECT_EQ(survived[0], 1);
}

TEST(large_copies_and_fills_are_exact) {
    constexpr size_t width = 3001, pitch = 3072, rows = 700;
    Shared<unsigned char> from(pitch * rows);
    Shared<unsigned char> to(width * rows + 1);
    for (size_t i = 0; i < pitch * rows; i++) from[i] = i % 251;
    EXPECT_OK(hipMemcpy2D(to, width, from, pitch, width, rows, hipMemcpyDeviceToDevice));
    EXPECT_OK(hipMemsetD16(from + 2, 0xbeef, pitch * rows / 2 - 2));
    if (!finished()) return;
    size_t wrong = 0;
    for (size_t i = 0; i < width * rows; i++)
        wrong += to[i] != (i / width * pitch + i % width) % 251;
    for (size_t i = 2; i < pitch * rows - 2; i++) wrong += from[i] != (i % 2 ? 0xbe : 0xef);
    EXPECT_EQ(wrong, 0);
    EXPECT_EQ(to[width * rows], 0);
    EXPECT_EQ(from[1], 1);
    EXPECT_EQ(from[pitch * rows - 2], (pitch * rows - 2) % 251);
}

static long context_switches() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_nvcsw;
}

static long processor_microseconds() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

TEST(an_idle_device_neither_spins_nor_polls) {
    Shared<float> values(2);
    divide<<<64, 1>>>(values);
    if (!finished()) return;
    usleep(100000);
    long switches = context_switches();
    long microseconds = processor_microseconds();
    usleep(200000);
    EXPECT(context_switches() - switches < 20);
    EXPECT(processor_microseconds() - microseconds < 10000);
}

__global__ void mark_last_block(unsigned char *bytes) {
    size_t block = size_t(blockIdx.y) * gridDim.x + blockIdx.x;
    if (block + 1 == size_t(gridDim.x) * gridDim.y)
        bytes[block * blockDim.x + threadIdx.x] = 1 + threadIdx.x % 7;
}

/* Only the last pages of the buffer are touched. */
TEST(grids_and_buffers_reach_past_32_bits) {
    if (on_scalar_engine()) {
        test_skip("four billion threads take too long one by one");
        return;
    }
    constexpr size_t threads = 1024, count = threads * 4096 * 1025;
    unsigned char *bytes = nullptr;
    if (hipMalloc(&bytes, count) != hipSuccess) {
        EXPECT_EQ(hipGetLastError(), hipErrorOutOfMemory);
        test_skip("there is too little memory");
        return;
    }
    mark_last_block<<<dim3(4096, 1025), threads>>>(bytes);
    unsigned char last[threads] = {};
    EXPECT_OK(hipMemcpy(last, bytes + count - threads, threads, hipMemcpyDeviceToHost));
    for (size_t i = 0; i < threads; i++) EXPECT_EQ(last[i], 1 + i % 7);
    EXPECT_OK(hipFree(bytes));
}
