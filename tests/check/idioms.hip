// Correct code that looks suspicious. The checker must find nothing, and the results must be right.
#include "cases.h"

#include <hip/hip_cooperative_groups.h>

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

int main(int count, char **arguments) { return run_case(count, arguments); }

// ---- Lockstep

__global__ void scan_in_lockstep(int *out) {
    __shared__ int sums[32], offset;
    const unsigned lane = threadIdx.x;
    if (lane == 31) offset = 100;
    sums[lane] = 1;
    for (unsigned step = 1; step < 32; step *= 2)
        if (lane >= step) sums[lane] += sums[lane - step];
    out[lane] = offset + sums[31 - lane];
}
CASE(warp_without_barriers) {
    Buffer<int> out(32);
    scan_in_lockstep<<<1, 32>>>(out);
    REQUIRE(out.fetch(0) == 132 && out.fetch(31) == 101);
}

__global__ void take_turns(int *value) {
    for (unsigned turn = 0; turn < 32; turn++)
        if (threadIdx.x == turn) *value = *value * 3 % 1000 + 1;
}
CASE(lanes_take_turns) {
    Buffer<int> value(1);
    take_turns<<<1, 32>>>(value);
    int expected = 0;
    for (int turn = 0; turn < 32; turn++) expected = expected * 3 % 1000 + 1;
    REQUIRE(value.fetch(0) == expected);
}

__global__ void leave_early(int *out, unsigned count) {
    __shared__ int tile[96];
    if (threadIdx.x >= count) return;
    tile[threadIdx.x] = __popcll(
        cooperative_groups::tiled_partition<32>(cooperative_groups::this_thread_block()).ballot(1));
    __syncthreads();
    out[threadIdx.x] = tile[count - 1 - threadIdx.x] + __syncthreads_count(1);
}
CASE(returned_threads) {
    Buffer<int> out(96);
    leave_early<<<1, 90>>>(out, 70);
    REQUIRE(out.fetch(0) == 6 + 70);
}

// ---- Accesses that overlap harmlessly

__global__ void all_agree(bool *found, int *out) {
    __shared__ int base;
    base = static_cast<int>(blockIdx.x) + 1;
    out[global_index()] = base;
    *found = true;
}
CASE(same_value) {
    Buffer<bool> found(1);
    all_agree<<<8, 128>>>(found, Buffer<int>(1024, Memory::unwritten));
    REQUIRE(found.fetch(0));
}

__device__ void replace_in_first_warp(int *slot, int old) {
    if (threadIdx.x == 0) *slot = old + 1;
}
__global__ void read_and_ignore(int *out) {
    __shared__ int slot, unwritten[64];
    slot = 1;
    __syncthreads();
    replace_in_first_warp(&slot, slot);
    __syncthreads();
    if (threadIdx.x < 8) unwritten[threadIdx.x] = slot;
    const int value = unwritten[threadIdx.x];
    if (threadIdx.x < 8) out[threadIdx.x] = value;
}
CASE(values_that_are_not_used) {
    Buffer<int> out(8);
    read_and_ignore<<<1, 64>>>(out);
    REQUIRE(out.fetch(7) == 2);
}

__global__ void interleave(char *bytes, short *halves) {
    const unsigned i = threadIdx.x * gridDim.x + blockIdx.x;
    bytes[i] = static_cast<char>(i);
    halves[i] = static_cast<short>(bytes[i] + 1);
}
CASE(neighbouring_bytes) {
    Buffer<short> halves(63 * 64, Memory::unwritten);
    interleave<<<63, 64>>>(Buffer<char>(63 * 64, Memory::unwritten), halves);
    REQUIRE(halves.fetch(100) == 101);
}

__global__ void look_first(int *highest, unsigned long long *sum) {
    const int own = static_cast<int>(global_index());
    if (own > *highest) atomicMax(highest, own);
    unsigned long long seen = *sum, assumed = 0;
    do {
        assumed = seen;
        seen = atomicCAS(sum, assumed, assumed + 2);
    } while (seen != assumed);
}
CASE(look_before_atomic) {
    Buffer<unsigned long long> sum(1);
    look_first<<<8, 64>>>(Buffer<int>(1), sum);
    REQUIRE(sum.fetch(0) == 1024);
}

__global__ void insert_key(int *slot, int *out) {
    atomicCAS(slot, 0, 7);
    out[global_index()] = atomicAdd(slot, 0) == 7 ? *slot : 0;
}
CASE(atomics_that_change_nothing) {
    Buffer<int> slot(1);
    insert_key<<<1, 1>>>(slot, Buffer<int>(1));
    insert_key<<<8, 64>>>(slot, Buffer<int>(512));
}

// ---- Order through atomics

__global__ void sum_in_last_block(int *values, unsigned *tickets, int *total) {
    __shared__ bool is_last;
    values[global_index()] = 1;
    __syncthreads();
    if (threadIdx.x == 0) {
        __threadfence();
        is_last = atomicInc(tickets, gridDim.x) == gridDim.x - 1;
    }
    __syncthreads();
    if (!is_last) return;
    __threadfence();
    for (unsigned i = threadIdx.x; i < gridDim.x * blockDim.x; i += blockDim.x)
        atomicAdd(total, values[i]);
    if (threadIdx.x == 0) *tickets = 0;
}
CASE(last_block) {
    Buffer<int> values(200 * 96, Memory::unwritten), total(1);
    Buffer<unsigned> tickets(1);
    for (int round = 0; round < 2; round++) sum_in_last_block<<<200, 96>>>(values, tickets, total);
    REQUIRE(total.fetch(0) == 2 * 200 * 96);
}

__global__ void pass_along(unsigned *tickets, volatile int *ready, int *values) {
    const unsigned place = atomicAdd(tickets, 1U);
    while (place > 0 && !ready[place - 1]) {
    }
    __threadfence();
    values[place] = 1 + (place > 0 ? values[place - 1] + values[0] : 0);
    __threadfence();
    ready[place] = 1;
}
CASE(chain_of_volatile_flags) {
    Buffer<int> values(100, Memory::unwritten);
    pass_along<<<100, 1>>>(Buffer<unsigned>(1), Buffer<int>(100), values);
    REQUIRE(values.fetch(99) == 199);
}

__global__ void add_in_order(int *lock, int *sum, bool standard) {
    if (threadIdx.x % warpSize != 0) return;
    while (__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE) != 0) {
    }
    *sum += 1;
    if (standard) {
        __atomic_store_n(lock, 0, __ATOMIC_RELEASE);
    } else {
        __threadfence();
        *lock = 0;
    }
}
CASE(locks) {
    Buffer<int> lock(1), sum(1);
    add_in_order<<<20, 128>>>(lock, sum, true);
    add_in_order<<<20, 128>>>(lock, sum, false);
    REQUIRE(sum.fetch(0) == 160);
}

__global__ void flag_of_two_widths(unsigned long long *flags, int *data) {
    if (blockIdx.x == 0) {
        *data = 1;
        __threadfence();
        atomicExch(reinterpret_cast<unsigned *>(flags) + 1, 1U);
        return;
    }
    while (!__atomic_load_n(flags, __ATOMIC_ACQUIRE)) {
    }
    data[1] = *data;
}
CASE(flag_read_wider) {
    flag_of_two_widths<<<2, 1>>>(Buffer<unsigned long long>(1), Buffer<int>(2));
}

__global__ void rotate_grid(int *values) {
    const cooperative_groups::grid_group grid = cooperative_groups::this_grid();
    for (int round = 0; round < 3; round++) {
        const int next = values[(grid.thread_rank() + 70) % grid.size()];
        grid.sync();
        values[grid.thread_rank()] = next + 1;
        grid.sync();
    }
}
CASE(grid_barrier) {
    Buffer<int> values(256);
    int *pointer = values;
    void *arguments[] = {static_cast<void *>(&pointer)};
    CALL(hipLaunchCooperativeKernel(rotate_grid, 4, 64, arguments, 0, nullptr));
    REQUIRE(values.fetch(255) == 3);
}

// ---- Padding

struct Padded {
    char tag;
    double value;
    unsigned low : 3, high : 5;
};
__global__ void set_members(Padded *items) {
    Padded &item = items[threadIdx.x];
    item.tag = 1;
    item.value = 2;
    item.low = 3;
    item.high = threadIdx.x;
}
__device__ __noinline__ Padded doubled(Padded item) {
    item.value *= 2;
    return item;
}
__global__ void copy_around(Padded *out, const Padded *in) {
    __shared__ Padded tile[8], bytewise[8];
    const unsigned t = threadIdx.x;
    tile[t] = in[t];
    for (size_t i = 0; i < sizeof(Padded); i++)
        reinterpret_cast<char *>(&bytewise[t])[i] = reinterpret_cast<const char *>(&in[t])[i];
    __syncthreads();
    const Padded chosen = t % 2 ? tile[7 - t] : bytewise[7 - t];
    out[t] = doubled(chosen);
}
CASE(copied_padding) {
    Buffer<Padded> in(8, Memory::unwritten), out(8, Memory::unwritten);
    set_members<<<1, 8>>>(in);
    copy_around<<<1, 8>>>(out, in);
    REQUIRE(out.fetch(0).value == 4 && out.fetch(0).high == 7);
}

// ---- Pointers of every kind

struct Shape {
    __device__ virtual int corners() const = 0;
    __device__ virtual ~Shape() = default;
};
struct Square : Shape {
    __device__ int corners() const override { return 4; }
};
__device__ int count_down(const int *remaining) {
    const int next = *remaining - 1;
    return next < 0 ? 0 : 1 + count_down(&next);
}
__managed__ int managed_total;
__global__ void make_objects(Shape **shape, const char **word, char *text) {
    *shape = new Square;
    *word = "literal";
    memcpy(text, "text", 5);
}
__global__ void use_objects(Shape **shape, const char **word, const char *text, const int *before) {
    const int corners = (*shape)->corners();
    managed_total = count_down(&corners) + ((*word)[1] == 'i') + before[1000];
    printf("%*d%% %s %s\n", 2, corners, *word, text);
    delete *shape;
}
CASE(pointers) {
    Buffer<Shape *> shape(1);
    Buffer<const char *> word(1);
    Buffer<char> text(5);
    Buffer<int> zero(1);
    make_objects<<<1, 1>>>(shape, word, text);
    use_objects<<<1, 1>>>(shape, word, text, zero - 1000);
    CALL(hipDeviceSynchronize());
    REQUIRE(managed_total == 5);
}

// ---- The host

__global__ void add_one(int *data) { data[global_index()]++; }

CASE(device_does_not_offer_host_memory) {
    int offered = 1;
    CALL(hipDeviceGetAttribute(&offered, hipDeviceAttributePageableMemoryAccess, 0));
    REQUIRE(offered == 0);
}

CASE(other_half_of_buffer) {
    Buffer<int> data(4096, Memory::managed);
    Stream stream;
    add_one<<<9, 128, 0, stream>>>(data);
    data[1152] = 5;
    const int zeros = open("/dev/zero", O_RDONLY);
    REQUIRE(zeros >= 0 && read(zeros, data + 2048, 8192) == 8192);
    CALL(hipStreamSynchronize(stream));
    REQUIRE(data[0] == 1 && read(zeros, data, 4096) == 4096);
    close(zeros);
}

CASE(ways_to_synchronise) {
    Buffer<int> data(32, Memory::pinned);
    Stream stream, other;
    hipEvent_t done;
    CALL(hipEventCreate(&done));
    add_one<<<1, 32, 0, stream>>>(data);
    while (hipStreamQuery(stream) == hipErrorNotReady) {
    }
    data[0]++;
    add_one<<<1, 32, 0, other>>>(data);
    CALL(hipEventRecord(done, other));
    CALL(hipEventSynchronize(done));
    data[0]++;
    add_one<<<1, 32, 0, stream>>>(data);
    CALL(hipLaunchHostFunc(stream, [](void *value) { ++*static_cast<int *>(value); }, data));
    CALL(hipDeviceSynchronize());
    REQUIRE(data[0] == 6);
    CALL(hipEventDestroy(done));
}

CASE(another_thread_waits) {
    Buffer<int> data(32, Memory::managed);
    add_one<<<1, 32>>>(data);
    pthread_t waiter;
    const auto wait = [](void *) -> void * { return CALL(hipDeviceSynchronize()), nullptr; };
    REQUIRE(pthread_create(&waiter, nullptr, wait, nullptr) == 0);
    pthread_join(waiter, nullptr);
    REQUIRE(data[0] == 1);
}

__global__ void converse(volatile int *flags, int *message) {
    while (!flags[0]) {
    }
    __threadfence_system();
    *message += 1;
    __threadfence_system();
    flags[1] = 1;
}
CASE(kernel_waits_for_host) {
    Buffer<int> flags(2, Memory::pinned), message(1, Memory::pinned);
    converse<<<1, 1>>>(flags, message);
    *message = 41;
    __atomic_store_n(&flags[0], 1, __ATOMIC_RELEASE);
    while (!__atomic_load_n(&flags[1], __ATOMIC_ACQUIRE)) {
    }
    REQUIRE(*message == 42);
}

__global__ void announce(int *flags, int *message) {
    *message = 41;
    __threadfence();
    atomicExch(flags, 1);
}
CASE(kernel_waits_for_later_kernel) {
    Buffer<int> flags(2), message(1);
    Stream first, second;
    converse<<<1, 1, 0, first>>>(flags, message);
    announce<<<1, 1, 0, second>>>(flags, message);
    CALL(hipDeviceSynchronize());
    REQUIRE(message.fetch(0) == 42);
}

CASE(host_function_waits_for_host) {
    static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
    Buffer<int> data(32);
    pthread_mutex_lock(&gate);
    const auto pass = [](void *) { pthread_mutex_lock(&gate), pthread_mutex_unlock(&gate); };
    CALL(hipLaunchHostFunc(nullptr, pass, nullptr));
    add_one<<<1, 32>>>(data);
    pthread_mutex_unlock(&gate);
    REQUIRE(data.fetch(0) == 1);
}

CASE(stream_waits_for_word) {
    Buffer<int> data(32), word(1, Memory::unwritten);
    Stream first, second;
    CALL(hipStreamWriteValue32(second, word, 0, 0));
    CALL(hipStreamWaitValue32(second, word, 1, hipStreamWaitValueEq));
    add_one<<<1, 32, 0, second>>>(data);
    add_one<<<1, 32, 0, first>>>(data);
    CALL(hipStreamWriteValue32(first, word, 1, 0));
    CALL(hipStreamSynchronize(second));
    REQUIRE(data.fetch(0) == 2 && word.fetch(0) == 1);
}

// Small allocations stand close together once there are many, and share pages of the shadow.
CASE(many_allocations) {
    constexpr int count = 3000;
    static int *items[count];
    for (int i = 0; i < count; i++) {
        CALL(hipMalloc(&items[i], 1 + i % 7 * 100 + sizeof(int)));
        CALL(hipMemcpy(items[i], &i, sizeof i, hipMemcpyHostToDevice));
        if (i % 3 == 2) CALL(hipFree(items[i - 1]));
    }
    for (int i = 0; i < count; i++) {
        if (i % 3 == 1) continue;
        int value = -1;
        CALL(hipMemcpy(&value, items[i], sizeof value, hipMemcpyDeviceToHost));
        REQUIRE(value == i);
        CALL(hipFree(items[i]));
    }
}
