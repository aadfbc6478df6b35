// Planted races, mismatches and deadlocks. lint: faulty on purpose
#include "cases.h"

#include <hip/hip_cooperative_groups.h>
#include <hipblas/hipblas.h>

int main(int count, char **arguments) { return run_case(count, arguments); }

// ---- Within a block

__global__ void reverse(int *out, bool mended) {
    __shared__ int tile[64];
    tile[threadIdx.x] = 0;
    __syncthreads();
    tile[threadIdx.x] = threadIdx.x + 1; // missing_barrier: data-race
    if (mended) __syncthreads();
    out[threadIdx.x] = tile[63 - threadIdx.x]; // missing_barrier: data-race
}
CASE(missing_barrier) { reverse<<<1, 64>>>(Buffer<int>(64), mended); }

__global__ void reuse_tile(int *out, bool mended) {
    __shared__ int tile[64];
    int sum = 0;
    for (int step = 0; step < 3; step++) {
        tile[threadIdx.x] = step; // missing_second_barrier: data-race
        __syncthreads();
        for (int value : tile) sum += value; // missing_second_barrier: data-race
        if (mended) __syncthreads();
    }
    out[threadIdx.x] = sum;
}
CASE(missing_second_barrier) { reuse_tile<<<1, 64>>>(Buffer<int>(64), mended); }

__global__ void elect(int *out, unsigned voters) {
    __shared__ int winner;
    if (threadIdx.x % warpSize == 0 && threadIdx.x < voters)
        winner = threadIdx.x; // two_writers: data-race
    __syncthreads();
    out[threadIdx.x] = winner;
}
CASE(two_writers) { elect<<<1, 128>>>(Buffer<int>(128), mended ? 1 : 128); }

__global__ void swap_letters(char *out, bool mended) {
    __shared__ char letters[64];
    letters[threadIdx.x] = 0;
    __syncthreads();
    letters[threadIdx.x] = 'a'; // bytes: data-race
    if (mended) __syncthreads();
    if (threadIdx.x == 40) *out = letters[1]; // bytes: data-race
}
CASE(bytes) { swap_letters<<<1, 64>>>(Buffer<char>(1), mended); }

__global__ void total_too_early(int *out, unsigned reader, bool mended) {
    __shared__ int total;
    if (threadIdx.x == 0) total = 0;
    __syncthreads();
    atomicAdd(&total, 1); // read_during_atomics: data-race // last_warp_reads: data-race
    if (mended) __syncthreads();
    if (threadIdx.x != reader) return;
    *out = total; // read_during_atomics: data-race // last_warp_reads: data-race
}
CASE(read_during_atomics) { total_too_early<<<1, 128>>>(Buffer<int>(1), 0, mended); }
CASE(last_warp_reads) { total_too_early<<<1, 128>>>(Buffer<int>(1), 127, mended); }

__global__ void clear_too_late(bool mended) {
    __shared__ int total;
    if (threadIdx.x == 0) total = 0; // clear_during_atomics: data-race
    if (mended) __syncthreads();
    atomicAdd(&total, 1); // clear_during_atomics: data-race
}
CASE(clear_during_atomics) { clear_too_late<<<1, 64>>>(mended); }

__global__ void finish_in_warp(int *out, unsigned assumed_warp) {
    __shared__ volatile int sums[128];
    const unsigned t = threadIdx.x;
    sums[t] = 1;
    __syncthreads();
    for (unsigned step = assumed_warp; step > 0; step /= 2)
        if (t < assumed_warp) sums[t] += sums[t + step]; // assumes_wide_warp: data-race
    if (t == 0) *out = sums[0];
}
CASE(assumes_wide_warp) { finish_in_warp<<<1, 128>>>(Buffer<int>(1), mended ? 32 : 64); }

__global__ void add_index(int *sum, bool mended) {
    if (mended)
        atomicAdd(sum, threadIdx.x);
    else
        *sum += threadIdx.x; // lanes_of_one_warp: data-race
}
CASE(lanes_of_one_warp) { add_index<<<1, 32>>>(Buffer<int>(1), mended); }

__global__ void tally(short *bins, unsigned bin_count) {
    bins[threadIdx.x % bin_count]++; // lanes_lose_counts: data-race
}
CASE(lanes_lose_counts) { tally<<<1, 32>>>(Buffer<short>(32), mended ? 32 : 16); }

__global__ void shift(int *data, bool mended) {
    int next = data[(threadIdx.x + 1) % 96]; // global_within_block: data-race
    if (mended) __syncthreads();
    data[threadIdx.x] = next + 1; // global_within_block: data-race
}
CASE(global_within_block) { shift<<<1, 96>>>(Buffer<int>(96), mended); }

// ---- Between blocks

__device__ int counter;
__global__ void count_blocks(bool mended) {
    if (threadIdx.x != 0) return;
    if (mended)
        atomicAdd(&counter, 1);
    else
        counter++; // counter_without_atomic: data-race
}
CASE(counter_without_atomic) { count_blocks<<<100, 32>>>(mended); }

__global__ void smooth(float *out, const float *in) {
    const unsigned i = global_index() + 1;
    float mean = (in[i - 1] + in[i + 1]) / 2; // stencil_in_place: data-race
    __syncthreads();
    out[i] = mean + 1; // stencil_in_place: data-race
}
CASE(stencil_in_place) {
    Buffer<float> first(514), second(514);
    smooth<<<16, 32>>>(mended ? second : first, first);
}

__global__ void by_thread_only(int *out, bool mended) {
    out[mended ? global_index() : threadIdx.x] = blockIdx.x + 1; // forgotten_block: data-race
}
CASE(forgotten_block) { by_thread_only<<<16, 32>>>(Buffer<int>(512), mended); }

enum Fence { no_fence, block_fence, device_fence };
__global__ void last_block_sums(int *partial, unsigned *tickets, Fence fence) {
    partial[blockIdx.x] = 1; // missing_fence: data-race // fence_too_narrow: data-race
    if (fence == block_fence) __threadfence_block();
    if (fence == device_fence) __threadfence();
    if (atomicAdd(tickets, 1U) != gridDim.x - 1) return;
    int sum = 0;
    __threadfence();
    for (unsigned i = 0; i < gridDim.x; i++)
        sum += partial[i]; // missing_fence: data-race // fence_too_narrow: data-race
    partial[gridDim.x] = sum;
}
CASE(missing_fence) {
    last_block_sums<<<8, 1>>>(Buffer<int>(9), Buffer<unsigned>(1),
                              mended ? device_fence : no_fence);
}
CASE(fence_too_narrow) {
    last_block_sums<<<8, 1>>>(Buffer<int>(9), Buffer<unsigned>(1),
                              mended ? device_fence : block_fence);
}

__global__ void add_under_lock(int *locks, int *sum, unsigned lock_count) {
    int *lock = &locks[blockIdx.x % lock_count];
    while (atomicCAS(lock, 0, 1) != 0) {
    }
    __threadfence();
    *sum += 1; // different_locks: data-race
    __threadfence();
    atomicExch(lock, 0);
}
CASE(different_locks) { add_under_lock<<<16, 1>>>(Buffer<int>(2), Buffer<int>(1), mended ? 1 : 2); }

__global__ void count_in_scope(int *n, bool mended) {
    constexpr int block = __HIP_MEMORY_SCOPE_WORKGROUP;
    if (mended)
        atomicAdd(n, 1);
    else
        __hip_atomic_fetch_add(n, 1, __ATOMIC_RELAXED, block); // atomic_too_narrow: data-race
}
CASE(atomic_too_narrow) { count_in_scope<<<16, 64>>>(Buffer<int>(1), mended); }

enum class Flaw { none, early_flag, no_acquire };
__global__ void hand_over(int *flag, int *data, Flaw flaw) {
    if (blockIdx.x == 0) {
        if (flaw == Flaw::early_flag) atomicExch(flag, 1);
        __threadfence();
        *data = 5; // flag_before_data: data-race
        __threadfence();
        if (flaw != Flaw::early_flag) atomicExch(flag, 1);
        atomicExch(flag + 1, 1);
        return;
    }
    while (!atomicAdd(flag, 0)) {
    }
    if (flaw != Flaw::no_acquire) __threadfence();
    data[1] = *data; // flag_before_data: data-race // no_acquire: missing-acquire
}
CASE(flag_before_data) {
    hand_over<<<2, 1>>>(Buffer<int>(2), Buffer<int>(2), mended ? Flaw::none : Flaw::early_flag);
}
CASE(no_acquire) {
    hand_over<<<2, 1>>>(Buffer<int>(2), Buffer<int>(2), mended ? Flaw::none : Flaw::no_acquire);
}

__global__ void read_after_unlocking(int *lock, int *value, int *out, bool mended) {
    while (atomicCAS(lock, 0, 1) != 0) {
    }
    __threadfence();
    const int own = ++*value; // read_outside_lock: data-race
    __threadfence();
    atomicExch(lock, 0);
    out[blockIdx.x] = mended ? own : *value; // read_outside_lock: data-race
}
CASE(read_outside_lock) {
    read_after_unlocking<<<4, 1>>>(Buffer<int>(1), Buffer<int>(1), Buffer<int>(4), mended);
}

// ---- Between streams

__global__ void produce(int *data, int value) {
    data[threadIdx.x] = value; // two_streams: data-race // event_too_early: data-race
}
__global__ void consume(int *out, const int *data) {
    out[threadIdx.x] = data[threadIdx.x]; // two_streams: data-race // event_too_early: data-race
}
CASE(two_streams) {
    Buffer<int> data(64), out(64);
    Stream first, second;
    produce<<<1, 64, 0, first>>>(data, 1);
    if (mended) CALL(hipStreamSynchronize(first));
    consume<<<1, 64, 0, second>>>(out, data);
}
CASE(event_too_early) {
    Buffer<int> data(64), out(64);
    Stream first, second;
    hipEvent_t ready;
    CALL(hipEventCreate(&ready));
    if (!mended) CALL(hipEventRecord(ready, first));
    produce<<<1, 64, 0, first>>>(data, 1);
    if (mended) CALL(hipEventRecord(ready, first));
    CALL(hipStreamWaitEvent(second, ready, 0));
    consume<<<1, 64, 0, second>>>(out, data);
    CALL(hipEventDestroy(ready));
}

__global__ void bump(int *data) {
    data[threadIdx.x]++; // null_stream_unaware: data-race // copy_elsewhere: data-race
}
CASE(null_stream_unaware) {
    Buffer<int> data(64);
    Stream stream(mended ? hipStreamDefault : hipStreamNonBlocking);
    CALL(hipMemsetAsync(data, 1, 256, nullptr)); // null_stream_unaware: data-race
    bump<<<1, 64, 0, stream>>>(data);
}
CASE(copy_elsewhere) {
    Buffer<int> data(64), out(64, Memory::pinned);
    Stream first, second;
    bump<<<1, 64, 0, first>>>(data);
    hipStream_t stream = mended ? first : second;
    CALL(hipMemcpyAsync(out, data, 256, hipMemcpyDefault, stream)); // copy_elsewhere: data-race
}

// ---- Memory in stream order, and graphs

__global__ void use(int *data) {
    data[threadIdx.x] = 1; // free_during_use: data-race // use_before_allocation: data-race
}
CASE(free_during_use) {
    Stream owner, user;
    int *data;
    CALL(hipMallocAsync(&data, 256, owner));
    CALL(hipStreamSynchronize(owner));
    use<<<1, 64, 0, user>>>(data);
    if (mended) follow(owner, user);
    CALL(hipFreeAsync(data, owner)); // free_during_use: data-race
}
CASE(use_before_allocation) {
    Stream owner, user;
    int *data;
    CALL(hipMallocAsync(&data, 256, owner)); // use_before_allocation: data-race
    if (mended) follow(user, owner);
    use<<<1, 64, 0, user>>>(data);
    CALL(hipFreeAsync(data, user));
}
CASE(free_before_allocation) {
    Stream owner, other;
    int *data;
    CALL(hipMallocAsync(&data, 256, owner)); // free_before_allocation: data-race
    if (mended) follow(other, owner);
    CALL(hipFreeAsync(data, other)); // free_before_allocation: data-race
}

__global__ void use_in_graph(int *data) {
    data[threadIdx.x]++; // missing_edge: data-race // node_after_free: use-after-free
}
static void launch_twice(hipStream_t captured) {
    hipGraph_t graph;
    hipGraphExec_t exec;
    CALL(hipStreamEndCapture(captured, &graph));
    CALL(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0));
    for (int i = 0; i < 2; i++)
        CALL(hipGraphLaunch(exec, captured)); // free_node_too_early: data-race
    CALL(hipStreamSynchronize(captured));
    CALL(hipGraphExecDestroy(exec));
    CALL(hipGraphDestroy(graph));
}
CASE(missing_edge) {
    Buffer<int> data(64);
    Stream first, second;
    CALL(hipStreamBeginCapture(first, hipStreamCaptureModeGlobal));
    follow(second, first);
    use_in_graph<<<1, 64, 0, first>>>(data);
    if (mended) follow(second, first);
    use_in_graph<<<1, 64, 0, second>>>(data);
    follow(first, second);
    launch_twice(first);
}
CASE(node_after_free) {
    Stream stream;
    int *data;
    CALL(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    CALL(hipMallocAsync(&data, 256, stream));
    CALL(hipMemsetAsync(data, 0, 256, stream));
    if (!mended) CALL(hipFreeAsync(data, stream));
    use_in_graph<<<1, 64, 0, stream>>>(data);
    if (mended) CALL(hipFreeAsync(data, stream));
    launch_twice(stream);
}
CASE(free_node_too_early) {
    Buffer<int> other(1);
    Stream first, second;
    int *data;
    CALL(hipStreamBeginCapture(first, hipStreamCaptureModeGlobal));
    CALL(hipMallocAsync(&data, 256, first));
    follow(second, first);
    CALL(hipMemsetAsync(data, 0, 256, first));
    if (mended) follow(second, first);
    CALL(hipMemsetAsync(other, 0, 4, second));
    CALL(hipMemsetAsync(other, 0, 4, second));
    CALL(hipFreeAsync(data, second));
    follow(first, second);
    launch_twice(first);
}

// ---- Library calls

struct Blas {
    hipblasHandle_t handle = nullptr;

    explicit Blas(hipStream_t stream) {
        REQUIRE(hipblasCreate(&handle) == 0 && hipblasSetStream(handle, stream) == 0);
    }
    Blas(const Blas &) = delete;
    ~Blas() { hipblasDestroy(handle); }
    operator hipblasHandle_t() const { return handle; }
};
static const float two = 2;

CASE(library_host_memory) {
    float host[4] = {};
    Buffer<float> device(4);
    float *x = mended ? device : host;
    hipblasSscal(Blas(nullptr), 4, &two, x, 1); // library_host_memory: host-memory
}
CASE(library_overrun) {
    Buffer<float> x(6 + mended);
    hipblasSscal(Blas(nullptr), 4, &two, x, 2); // library_overrun: out-of-bounds
}
CASE(library_batch_overrun) {
    Buffer<float> whole(4), small(3 + mended);
    Buffer<float *> items(2, Memory::pinned);
    items[0] = whole;
    items[1] = small;
    const Blas blas(nullptr);
    hipblasSscalBatched(blas, 4, &two, items, 1, 2); // library_batch_overrun: out-of-bounds
}
CASE(library_unwritten) {
    Buffer<float> x(4, mended ? Memory::device : Memory::unwritten), y(4, Memory::unwritten);
    hipblasScopy(Blas(nullptr), 4, x, 1, y, 1); // library_unwritten: unwritten-copy
    (void)y.fetch(3);
}
// Mended, the two calls share a span but no element.
CASE(library_race) {
    Buffer<float> x(9);
    Stream first, second;
    const Blas one(first), other(second);
    hipblasSscal(one, 4, &two, x, 2);                // library_race: data-race
    hipblasSscal(other, 4, &two, x + 2 - mended, 2); // library_race: data-race
}
CASE(library_result_too_early) {
    Buffer<float> x(4, Memory::managed);
    const Blas blas(nullptr);
    hipblasSscal(blas, 4, &two, x, 1); // library_result_too_early: data-race
    if (mended) CALL(hipDeviceSynchronize());
    REQUIRE(x[1] == 0); // library_result_too_early: data-race
}

// ---- With the host

__global__ void answer(int *result) {
    atomicAdd(result, 42); // managed_too_early: data-race // waited_for_other: data-race
}
CASE(managed_too_early) {
    Buffer<int> result(1, Memory::managed);
    answer<<<1, 1>>>(result);
    if (mended) CALL(hipDeviceSynchronize());
    REQUIRE(*result == 42); // managed_too_early: data-race
}
CASE(waited_for_other) {
    Buffer<int> result(1, Memory::pinned);
    Stream first, second;
    answer<<<1, 1, 0, first>>>(result);
    CALL(hipStreamSynchronize(mended ? first : second));
    REQUIRE(*result == 42); // waited_for_other: data-race
}
__global__ void number_inside(int *out) {
    if (threadIdx.x > 0) out[threadIdx.x] = 0; // after_harmless_read: data-race
}
CASE(after_harmless_read) {
    Buffer<int> out(32, Memory::managed);
    number_inside<<<1, 32>>>(out);
    REQUIRE(out[0] == 0);
    if (mended) CALL(hipDeviceSynchronize());
    REQUIRE(*static_cast<volatile int *>(out + 1) == 0); // after_harmless_read: data-race
}
CASE(download_too_early) {
    Buffer<int> data(4096), host(4096, Memory::pinned);
    CALL(hipMemset(data, 1, 16384));
    CALL(hipMemcpyAsync(host, data, 16384, hipMemcpyDefault)); // download_too_early: data-race
    if (mended) CALL(hipStreamSynchronize(nullptr));
    REQUIRE(host[2000] != 0); // download_too_early: data-race
}
CASE(upload_overwritten) {
    Buffer<int> data(64), host(64, Memory::pinned);
    CALL(hipMemcpyAsync(data, host, 256, hipMemcpyDefault)); // upload_overwritten: data-race
    REQUIRE(host[3] == 0);
    if (mended) CALL(hipStreamSynchronize(nullptr));
    host[3] = 1; // upload_overwritten: data-race
}

// ---- Barriers, masks and deadlock

__global__ void split(int *out, unsigned boundary) {
    if (threadIdx.x < boundary) {
        out[threadIdx.x] = 1;
        __syncthreads(); // warps_part_ways: barrier-mismatch // lanes_part_ways: barrier-mismatch
    } else {
        __syncthreads(); // warps_part_ways: barrier-mismatch // lanes_part_ways: barrier-mismatch
        out[threadIdx.x] = 2;
    }
}
CASE(warps_part_ways) { split<<<1, 64>>>(Buffer<int>(64), mended ? 64 : 32); }
CASE(lanes_part_ways) { split<<<1, 32>>>(Buffer<int>(32), mended ? 32 : 5); }

__global__ void uneven_loop(int *out, unsigned count) {
    for (unsigned i = threadIdx.x; i < count; i += blockDim.x) {
        out[i] = 1;
        __syncthreads(); // barrier_in_uneven_loop: barrier-mismatch
    }
    __syncthreads(); // barrier_in_uneven_loop: barrier-mismatch
}
CASE(barrier_in_uneven_loop) { uneven_loop<<<1, 64>>>(Buffer<int>(128), mended ? 128 : 100); }

__global__ void half_shuffle(int *out, unsigned long long mask) {
    int value = threadIdx.x;
    if (threadIdx.x < 16) {
        value = __shfl_sync(mask, value, 0); // mask_too_wide: mask-mismatch
        __syncwarp(mask | 0xffULL << 8);     // mask_too_wide: mask-mismatch
    }
    out[threadIdx.x] = value;
}
CASE(mask_too_wide) { half_shuffle<<<1, 32>>>(Buffer<int>(32), mended ? 0xffff : 0xffffffff); }

__global__ void vote(int *out, unsigned long long low, unsigned long long high) {
    const unsigned long long mask = threadIdx.x < 16 ? low : high;
    int any = __any_sync(mask, 1); // mask_lacks_self: mask-mismatch // masks_differ: mask-mismatch
    out[threadIdx.x] = any;
}
CASE(mask_lacks_self) { vote<<<1, 32>>>(Buffer<int>(32), 0xffff, mended ? 0xffff0000 : 0xffff); }
CASE(masks_differ) { vote<<<1, 32>>>(Buffer<int>(32), mended ? 0xffff : 0xffffffff, 0xffff0000); }

__global__ void spread(int *out, unsigned count, unsigned long long mask) {
    if (threadIdx.x >= count) return;
    *out = __shfl_sync(mask, 1, 0); // returned_lanes: mask-mismatch // absent_lanes: mask-mismatch
}
CASE(returned_lanes) { spread<<<1, 32>>>(Buffer<int>(1), 20, mended ? 0xfffff : ~0ULL); }
CASE(absent_lanes) { spread<<<1, 20>>>(Buffer<int>(1), 20, mended ? 0xfffff : ~0ULL); }

__global__ void sync_tile(int *out, unsigned callers) {
    const auto tile =
        cooperative_groups::tiled_partition<16>(cooperative_groups::this_thread_block());
    if (threadIdx.x >= 24) return;
    if (threadIdx.x < callers) tile.sync(); // half_a_tile: mask-mismatch
    out[threadIdx.x] = 1;
}
CASE(half_a_tile) { sync_tile<<<1, 32>>>(Buffer<int>(32), mended ? 24 : 20); }

__global__ void await_flag(int *flag, unsigned setter) {
    if (threadIdx.x == setter) atomicExch(flag, 1);
    while (atomicAdd(flag, 0) == 0) // flag_never_set: deadlock
        continue;
}
CASE(flag_never_set) { await_flag<<<1, 64>>>(Buffer<int>(1), mended ? 63 : 64); }

__global__ void lock_in_warp(int *lock) {
    while (atomicCAS(lock, 0, 1) != 0) // lock_within_warp: deadlock
        continue;
    atomicExch(lock, 0);
}
CASE(lock_within_warp) { lock_in_warp<<<1, mended ? 1 : 2>>>(Buffer<int>(1)); }

__global__ void wait_for_all_blocks(unsigned *arrived) {
    atomicAdd(arrived, 1U);
    while (atomicAdd(arrived, 0U) < gridDim.x) // more_blocks_than_fit: deadlock
        continue;
}
CASE(more_blocks_than_fit) {
    wait_for_all_blocks<<<mended ? 8 : 1000000, 1>>>(Buffer<unsigned>(1));
}
