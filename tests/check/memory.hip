// Planted faults of addresses and of unwritten memory. lint: faulty on purpose
#include "cases.h"

#include <sys/mman.h>

int main(int count, char **arguments) { return run_case(count, arguments); }

// ---- Out of bounds

__global__ void store_up_to(int *out, unsigned last) {
    if (global_index() <= last) out[global_index()] = 1; // write_past_end: out-of-bounds
}
CASE(write_past_end) { store_up_to<<<2, 64>>>(Buffer<int>(100), mended ? 99 : 100); }

__global__ void difference(int *out, const int *in, int first) {
    int i = threadIdx.x;
    if (i >= first) out[i] = in[i] - in[i - 1]; // read_before_start: out-of-bounds
}
CASE(read_before_start) { difference<<<1, 64>>>(Buffer<int>(64), Buffer<int>(64), mended); }

__global__ void test_too_late(int *out, const int *in, unsigned count) {
    const int value = in[threadIdx.x]; // read_before_test: out-of-bounds
    if (threadIdx.x < count) out[threadIdx.x] = value;
}
CASE(read_before_test) {
    test_too_late<<<1, 64>>>(Buffer<int>(60), Buffer<int>(60 + 4 * mended), 60);
}

__global__ void terminate(char *text, int length) {
    text[length] = 'x'; // one_byte_past: out-of-bounds
}
CASE(one_byte_past) { terminate<<<1, 1>>>(Buffer<char>(13 + mended), 13); }

__global__ void read_word(int *out, const char *bytes) {
    *out = reinterpret_cast<const int *>(bytes)[1]; // word_over_end: out-of-bounds
}
CASE(word_over_end) { read_word<<<1, 1>>>(Buffer<int>(1), Buffer<char>(7 + mended)); }

__global__ void count_in(int *bins, int bin) {
    atomicAdd(&bins[bin], 1); // atomic_far_past: out-of-bounds
}
CASE(atomic_far_past) {
    Buffer<int> bins(256), neighbour(1 << 16);
    count_in<<<1, 8>>>(bins, mended ? 255 : 50000);
}

struct Particle {
    double position[3], mass;
};
__global__ void move_particles(Particle *out, const Particle *in) {
    out[threadIdx.x] = in[threadIdx.x]; // struct_past_end: out-of-bounds
}
CASE(struct_past_end) {
    move_particles<<<1, 10>>>(Buffer<Particle>(10), Buffer<Particle>(9 + mended));
}

__global__ void clear_bytes(char *bytes, size_t count) {
    memset(bytes, 1, count); // memset_past_end: out-of-bounds
}
CASE(memset_past_end) { clear_bytes<<<1, 1>>>(Buffer<char>(1000), 1001 - mended); }

__global__ void touch(int *out, int index) {
    out[index] = 1; // managed_past_end: out-of-bounds // stream_ordered_past_end: out-of-bounds
}
CASE(managed_past_end) { touch<<<1, 1>>>(Buffer<int>(5, Memory::managed), 5 - mended); }
CASE(stream_ordered_past_end) {
    int *data;
    CALL(hipMallocAsync(&data, 5 * sizeof(int), nullptr));
    touch<<<1, 1>>>(data, 5 - mended);
    CALL(hipFreeAsync(data, nullptr));
}

__global__ void fill_tile(int *out) {
    __shared__ int tile[64];
    tile[threadIdx.x] = 1; // shared_past_end: out-of-bounds
    __syncthreads();
    out[threadIdx.x] = tile[0];
}
CASE(shared_past_end) { fill_tile<<<1, 65 - mended>>>(Buffer<int>(65)); }

__global__ void into_neighbour(int *out, int index) {
    __shared__ char first[13], second[512];
    first[0] = second[0] = 1;
    first[index] = 2; // shared_one_byte: out-of-bounds // shared_into_neighbour: out-of-bounds
    *out = first[0] + second[0];
}
CASE(shared_one_byte) { into_neighbour<<<1, 1>>>(Buffer<int>(1), 13 - mended); }
CASE(shared_into_neighbour) { into_neighbour<<<1, 1>>>(Buffer<int>(1), mended ? 1 : 200); }

__global__ void either_buffer(int *out, int which, int index) {
    __shared__ int even[8], odd[8];
    int *buffer = which ? odd : even;
    buffer[index] = 1; // shared_through_pointer: out-of-bounds
    *out = index < 8 ? buffer[index] : 0;
}
CASE(shared_through_pointer) { either_buffer<<<1, 1>>>(Buffer<int>(1), 1, 8 - mended); }

__global__ void fill_dynamic() {
    extern __shared__ float values[];
    values[threadIdx.x] = 1; // dynamic_shared_too_small: out-of-bounds
}
CASE(dynamic_shared_too_small) { fill_dynamic<<<1, 32, mended ? 32 * sizeof(float) : 32>>>(); }

__global__ void use_window(int *out, int count) {
    int window[4] = {};
    for (int i = 0; i < count; i++) window[i] = i; // private_past_end: out-of-bounds
    *out = window[count / 2];
}
CASE(private_past_end) { use_window<<<1, 1>>>(Buffer<int>(1), 5 - mended); }

__device__ __noinline__ void set_third(char *bytes) {
    bytes[3] = 1; // private_constant_index: out-of-bounds
}
__global__ void pass_small_array(int *out, bool mended) {
    char small[3] = {}, large[4] = {};
    if (mended)
        set_third(large);
    else
        set_third(small);
    *out = small[0] + large[3];
}
CASE(private_constant_index) { pass_small_array<<<1, 1>>>(Buffer<int>(1), mended); }

struct Weights {
    float value[16];
};
__global__ void weigh(float *out, Weights weights, int index) {
    *out = weights.value[index]; // argument_past_end: out-of-bounds
}
CASE(argument_past_end) { weigh<<<1, 1>>>(Buffer<float>(1), {}, 16 - mended); }

__constant__ int coefficients[5];
__device__ int totals[3];
__global__ void use_variables(int coefficient, int total) {
    int value = coefficients[coefficient]; // constant_past_end: out-of-bounds
    totals[total] = value;                 // variable_past_end: out-of-bounds
}
CASE(constant_past_end) { use_variables<<<1, 1>>>(5 - mended, 0); }
CASE(variable_past_end) { use_variables<<<1, 1>>>(0, 3 - mended); }

CASE(copy_past_end) {
    char host[65] = {};
    Buffer<char> data(64 + mended);
    (void)hipMemcpy(data, host, 65, hipMemcpyHostToDevice); // copy_past_end: out-of-bounds
    (void)hipGetLastError();
}

CASE(host_buffer_too_small) {
    constexpr size_t bytes = 1 << 16;
    Buffer<char> data(bytes + 1);
    void *host =
        mmap(nullptr, 2 * bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(mprotect(static_cast<char *>(host) + bytes, bytes, PROT_NONE) == 0);
    const size_t size = bytes + !mended;
    CALL(hipMemcpy(data, host, size, hipMemcpyDefault)); // host_buffer_too_small: out-of-bounds
    CALL(hipMemcpy(host, data, size, hipMemcpyDefault)); // host_buffer_too_small: out-of-bounds
}

// ---- Alignment

template <int At> __global__ void cast_elements(float *out) {
    alignas(16) __shared__ float tile[8];
    float own[8] = {};
    tile[threadIdx.x] = 1;
    __syncthreads();
    const float4 v = *reinterpret_cast<float4 *>(tile + At); // constant_offsets: misaligned
    *reinterpret_cast<double *>(&own[At]) = 1;               // constant_offsets: misaligned
    double copied;
    memcpy(&copied, &tile[1], sizeof copied);
    *out = v.x + v.y + own[At + 1] + copied;
}
CASE(constant_offsets) {
    (mended ? cast_elements<4> : cast_elements<1>)<<<1, 8>>>(Buffer<float>(1));
}

__global__ void sum_vector(float *out, const float *in) {
    float4 v = *reinterpret_cast<const float4 *>(in); // misaligned_vector: misaligned
    *out = v.x + v.y + v.z + v.w;
}
CASE(misaligned_vector) {
    Buffer<float> in(8);
    sum_vector<<<1, 1>>>(Buffer<float>(1), in + (mended ? 4 : 1));
}

__global__ void carve_shared(int integers) {
    extern __shared__ int pool[];
    double *reals = reinterpret_cast<double *>(pool + integers);
    reals[0] = 1; // misaligned_shared: misaligned
}
CASE(misaligned_shared) { carve_shared<<<1, 1, 64>>>(3 + mended); }

// ---- Lifetimes

__global__ void increment(int *value) {
    ++*value; // use_after_free: use-after-free // use_after_async_free: use-after-free
}
CASE(use_after_free) {
    int *stale = Buffer<int>(16);
    Buffer<int> fresh(16);
    increment<<<1, 1>>>(mended ? fresh : stale);
}
CASE(use_after_async_free) {
    int *data;
    CALL(hipMallocAsync(&data, sizeof(int), nullptr));
    CALL(hipMemsetAsync(data, 0, sizeof(int), nullptr));
    if (mended) increment<<<1, 1>>>(data);
    CALL(hipFreeAsync(data, nullptr));
    if (!mended) increment<<<1, 1>>>(data);
}

CASE(copy_after_free) {
    int value, *stale = Buffer<int>(16);
    Buffer<int> fresh(16);
    int *source = mended ? fresh : stale;
    (void)hipMemcpy(&value, source, 4, hipMemcpyDefault); // copy_after_free: use-after-free
}

__global__ void use_heap(int *out, int index, bool read_late, bool free_twice) {
    int *data = static_cast<int *>(malloc(4 * sizeof(int)));
    data[0] = 1;
    data[index] = 2; // heap_past_end: out-of-bounds
    free(data);
    if (read_late) *out = data[0]; // heap_after_free: use-after-free
    if (free_twice) free(data);    // heap_double_free: invalid-free
}
CASE(heap_past_end) { use_heap<<<1, 1>>>(Buffer<int>(1), 4 - mended, false, false); }
CASE(heap_after_free) { use_heap<<<1, 1>>>(Buffer<int>(1), 0, !mended, false); }
CASE(heap_double_free) { use_heap<<<1, 1>>>(Buffer<int>(1), 0, false, !mended); }

CASE(double_free) {
    int *stale = Buffer<int>(16);
    if (!mended) (void)hipFree(stale); // double_free: invalid-free
    (void)hipGetLastError();
}

CASE(leak) {
    void *data;
    CALL(hipMalloc(&data, 100)); // leak: leak
    if (mended) CALL(hipFree(data));
}

// ---- Whose memory it is

__global__ void fetch(int *out, const int *in) {
    *out = *in; // host_heap: host-memory // host_stack: host-memory // null: invalid-address
}
CASE(host_heap) {
    int *plain = static_cast<int *>(calloc(1, sizeof(int)));
    if (mended) CALL(hipHostRegister(plain, sizeof(int), 0));
    fetch<<<1, 1>>>(Buffer<int>(1), plain);
    if (mended) CALL(hipHostUnregister(plain));
    free(plain);
}
CASE(host_stack) {
    int local = 1;
    Buffer<int> pinned(1, Memory::pinned);
    fetch<<<1, 1>>>(Buffer<int>(1), mended ? pinned : &local);
}
CASE(null) {
    Buffer<int> in(1);
    fetch<<<1, 1>>>(Buffer<int>(1), mended ? in : static_cast<int *>(nullptr));
}

struct List {
    int *items;
};
__global__ void follow(const List *list) {
    list->items[0] = 1; // shallow_copy: host-memory
}
CASE(shallow_copy) {
    static int host_items[4];
    Buffer<int> items(4);
    Buffer<List> device_list(1);
    List list = {mended ? items : host_items};
    CALL(hipMemcpy(device_list, &list, sizeof list, hipMemcpyHostToDevice));
    follow<<<1, 1>>>(device_list);
}

CASE(host_reads_device) {
    Buffer<int> data(4, mended ? Memory::managed : Memory::device);
    printf("%d\n", data[2]); // host_reads_device: device-memory
}
CASE(host_fills_device) {
    Buffer<char> data(5000, mended ? Memory::pinned : Memory::device);
    memset(data, 1, 5000); // host_fills_device: device-memory
    REQUIRE(data.fetch(4999) == 1);
}

__global__ void use_peer(int *far) {
    far[threadIdx.x] = 1; // no_peer_access: peer-memory // peer_access_disabled: peer-memory
}
static void launch_on_peer(bool enables, bool disables) {
    CALL(hipSetDevice(1));
    Buffer<int> far(32);
    CALL(hipDeviceEnablePeerAccess(0, 0));
    CALL(hipSetDevice(0));
    CALL(hipMemcpy(Buffer<int>(32), far, 128, hipMemcpyDefault));
    if (enables) CALL(hipDeviceEnablePeerAccess(1, 0));
    if (disables) CALL(hipDeviceDisablePeerAccess(1));
    use_peer<<<1, 32>>>(far);
    CALL(hipDeviceSynchronize());
}
CASE(no_peer_access) { launch_on_peer(mended, false); }
CASE(peer_access_disabled) { launch_on_peer(true, !mended); }

// ---- The stack

__device__ int descend(int depth, const volatile int *above) {
    volatile int here[64];
    for (int i = 0; i < 64; i++) here[i] = above[i] + 1;
    return depth ? descend(depth - 1, here) + here[0] : 0; // deep_recursion: stack-overflow
}
__device__ int sum_to(int last) { return last ? last + sum_to(last - 1) : 0; }
__global__ void recurse(int *data, int depth) { data[0] = descend(depth, data) + sum_to(200); }
CASE(deep_recursion) {
    Buffer<int> data(64);
    recurse<<<1, 1>>>(data, 2);
    CALL(hipDeviceSetLimit(hipLimitStackSize, mended ? 8192 : 4096));
    recurse<<<1, 1>>>(data, 20);
}

// ---- Unwritten memory

__global__ void sum_some(float *out, const float4 *in, int count) {
    const float4 v = in[0];              // vector_tail: unwritten-read
    const float4 doubled = in[0] * 2.0F; // vector_tail: unwritten-read
    float sum = v.x;
    *out = 0;
    if (count > 2) sum += v.z + doubled.y;
    if (count > 3) sum += v.w + doubled.w;
    *out = sum + (in[0] + in[0]).x;
}
CASE(vector_tail) {
    Buffer<float4> in(1, Memory::unwritten);
    CALL(hipMemset(in, 0, 3 * sizeof(float)));
    sum_some<<<1, 1>>>(Buffer<float>(1), in, 4 - mended);
}

__global__ void accumulate(int *sums) {
    sums[threadIdx.x] += 1; // never_written: unwritten-read // partly_cleared: unwritten-read
}
CASE(never_written) {
    accumulate<<<1, 8>>>(Buffer<int>(8, mended ? Memory::device : Memory::unwritten));
}
CASE(partly_cleared) {
    Buffer<int> sums(32, Memory::unwritten);
    CALL(hipMemset(sums, 0, mended ? 32 * sizeof(int) : 32));
    accumulate<<<1, 32>>>(sums);
}

__global__ void duplicate(int *out, const int *in) {
    out[threadIdx.x] = in[threadIdx.x]; // unwritten_through_copy: unwritten-read
}
CASE(unwritten_through_copy) {
    Buffer<int> first(8, Memory::unwritten), second(8);
    CALL(hipMemset(first, 0, (7 + mended) * sizeof(int)));
    CALL(hipMemcpy(second, first, 8 * sizeof(int), hipMemcpyDeviceToDevice));
    duplicate<<<1, 8>>>(Buffer<int>(8), second);
}

__global__ void stage(float *out, const float4 *in) {
    __shared__ float4 tile[8];
    tile[threadIdx.x] = in[threadIdx.x];
    __syncthreads();
    out[threadIdx.x] = tile[7 - threadIdx.x].w; // unwritten_through_tile: unwritten-read
}
CASE(unwritten_through_tile) {
    Buffer<float4> in(8, Memory::unwritten);
    CALL(hipMemset(in, 0, (31 + mended) * sizeof(float)));
    stage<<<1, 8>>>(Buffer<float>(8), in);
}

__global__ void count_once(int *count) {
    atomicAdd(count, 1); // fresh_managed_memory: unwritten-read
}
CASE(fresh_managed_memory) {
    int *sums;
    CALL(hipMallocManaged(&sums, 1 << 16));
    sums[0] = 0;
    if (mended) sums[8000] = 0;
    count_once<<<1, 1>>>(sums);
    count_once<<<1, 1>>>(sums + 8000);
    CALL(hipFree(sums));
}

__global__ void forget_start(float *out, int count, bool mended) {
    float sum, first;
    if (mended) sum = 0;
    if (threadIdx.x == 0) first = 1;
    const float doubled = 2 * first;
    for (int i = 0; i < count; i++) sum += __shfl(doubled, 0);
    out[threadIdx.x] = sum; // unset_local: unwritten-read
    if (threadIdx.x == 0) out[0] = doubled;
}
CASE(unset_local) { forget_start<<<1, 8>>>(Buffer<float>(8), 3, mended); }

__global__ void sum_columns(float *out, int count, int cleared) {
    float sums[4];
    for (int i = 0; i < cleared; i++) sums[i] = 0;
    for (int i = 0; i < count; i++) sums[i % 4] += (float)i;
    for (int i = 0; i < 4; i++) out[threadIdx.x * 4 + i] = sums[i]; // unset_array: unwritten-read
}
CASE(unset_array) { sum_columns<<<1, 8>>>(Buffer<float>(32), 9, mended ? 4 : 3); }

__global__ void sum_pairs(float *out, int count, bool clears) {
    struct {
        float even, odd;
    } sums;
    sums.even = 0;
    if (clears) sums.odd = 0;
    for (int i = 0; i < count; i++) sums.even += 2, sums.odd += 1;
    out[threadIdx.x] = sums.even + sums.odd; // unset_member: unwritten-read
}
CASE(unset_member) { sum_pairs<<<1, 8>>>(Buffer<float>(8), 3, mended); }

/* The unset part of a tile may be computed with and branched on, as long as it is not stored. */
__global__ void clamp_tile(float *out, int valid, int stored) {
    float tile[4];
    for (int i = 0; i < valid; i++) tile[i] = (float)i - 1;
    for (float &item : tile) item = item > 0 ? 2 * item : item + 1;
    for (int i = 0; i < stored; i++) out[i] = tile[i]; // unset_part_of_tile: unwritten-read
}
CASE(unset_part_of_tile) { clamp_tile<<<1, 1>>>(Buffer<float>(4), 3, mended ? 3 : 4); }

template <bool CLEARS> __global__ void share_counts(int count) {
    __shared__ int counts[64];
    int found, by_kind[2];
    if (CLEARS) found = by_kind[0] = by_kind[1] = 0;
    for (int i = 0; i < count; i++) found++, by_kind[i % 2]++;
    if (count == 3) counts[threadIdx.x] = found;      // unset_count_shared: unwritten-read
    if (count == 4) counts[threadIdx.x] = by_kind[1]; // unset_counts_shared: unwritten-read
}
CASE(unset_count_shared) { (mended ? share_counts<true> : share_counts<false>)<<<1, 64>>>(3); }
CASE(unset_counts_shared) { (mended ? share_counts<true> : share_counts<false>)<<<1, 64>>>(4); }

__global__ void shared_histogram(unsigned cleared) {
    __shared__ int bins[64];
    if (threadIdx.x < cleared) bins[threadIdx.x] = 0;
    __syncthreads();
    atomicAdd(&bins[threadIdx.x], 1); // unwritten_shared: unwritten-read
}
CASE(unwritten_shared) { shared_histogram<<<2, 64>>>(mended ? 64 : 32); }

__global__ void leftover(int *out, bool every_block) {
    __shared__ int seed;
    if (every_block || blockIdx.x == 0) seed = 7;
    out[blockIdx.x] = seed; // shared_from_other_block: unwritten-read
}
CASE(shared_from_other_block) { leftover<<<64, 1>>>(Buffer<int>(64), mended); }

__global__ void slide(int *out, int steps) {
    __shared__ int window[3];
    for (int step = 0; step < steps; step++) {
        window[0] = window[1];
        window[1] = window[2];
        window[2] = step;
        __syncthreads();
    }
    *out = window[0] + 1; // window_not_full: unwritten-read
}
CASE(window_not_full) { slide<<<1, 1>>>(Buffer<int>(1), 2 + mended); }

__global__ void place(Particle *particle, bool with_mass) {
    for (double &coordinate : particle->position) coordinate = 1;
    if (with_mass) particle->mass = 1;
}
__global__ void momentum(double *out, const Particle *particle) {
    Particle own = *particle; // unwritten_member: unwritten-read
    *out = own.position[0] * own.mass;
}
CASE(unwritten_member) {
    Buffer<Particle> particle(1, Memory::unwritten);
    place<<<1, 1>>>(particle, mended);
    momentum<<<1, 1>>>(Buffer<double>(1), particle);
}

CASE(unwritten_result) {
    int value;
    Buffer<int> result(1, mended ? Memory::device : Memory::unwritten);
    CALL(hipMemcpy(&value, result, 4, hipMemcpyDeviceToHost)); // unwritten_result: unwritten-copy
}

__global__ void insist(bool fine) { assert(fine); }
CASE(failed_assertion) {
    insist<<<1, 1>>>(mended); // failed_assertion: kernel-fault
    if (hipDeviceSynchronize() != hipSuccess) exit(0);
}

__device__ void defined_nowhere();
__global__ void cannot_run() { defined_nowhere(); }
CASE(never_runs) {
    if (!mended) cannot_run<<<1, 1>>>(); // never_runs: unchecked-kernel
    (void)hipGetLastError();
}
