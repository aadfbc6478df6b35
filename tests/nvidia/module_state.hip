/* Each kernel is loaded alone, yet all share the module's variables, functions and heap. */
#include "kernels/kernel_test.h"

#include <string>
#include <unistd.h>

namespace {

template <class T> T read(const T *on_device) {
    T value{};
    EXPECT_OK(hipMemcpy(&value, on_device, sizeof value, hipMemcpyDeviceToHost));
    return value;
}

/* ---- Variables and functions */

struct link {
    const link *next;
    int value;
};

__device__ int counter = 3;
__device__ link ring[2] = {{&ring[1], 1}, {&ring[0], 2}};
alignas(4096) __device__ char page[16];
__constant__ int weights[4] = {1, 2, 3, 4};
__device__ const int *remembered;

struct shape {
    __device__ virtual int corners() const = 0;
    __device__ virtual ~shape() = default;
};
struct square : shape {
    __device__ int corners() const override { return 4; }
};
struct triangle : shape {
    __device__ int corners() const override { return 3; }
};

__device__ int twice(int x) { return 2 * x; }
__device__ int thrice(int x) { return 3 * x; }
__device__ int (*chosen)(int) = twice;
__device__ shape *shapes[2];

KERNEL_TEST(one_kernel_changes_variables, 1, 1) {
    CHECK(counter == 3 && chosen(5) == 10);
    CHECK(ring[0].next->next == &ring[0] && ring[0].next->value == 2);
    CHECK(OPAQUE(reinterpret_cast<uintptr_t>(page)) % 4096 == 0);
    counter = 4;
    chosen = thrice;
    remembered = &weights[2];
    shapes[0] = new square;
    shapes[1] = new triangle;
}

KERNEL_TEST(and_another_sees_them, 1, 2) {
    CHECK(counter == 4 && chosen(5) == 15 && chosen == thrice);
    CHECK(remembered == &weights[2] && *remembered == 3);
    CHECK(shapes[threadIdx.x]->corners() == 4 - static_cast<int>(threadIdx.x));
    delete shapes[threadIdx.x];
}

/* ---- Constants */

template <int Factor> __global__ void scale(int *out, int index) { *out = Factor * weights[index]; }

__global__ void store(int *to, int value) { *to = value; }

void expect_weight(int *out, int expected) {
    scale<1><<<1, 1>>>(out, 1);
    scale<2><<<1, 1>>>(out + 1, 1);
    EXPECT_EQ(read(out), expected);
    EXPECT_EQ(read(out + 1), 2 * expected);
}

TEST(streams_change_their_own_parts_of_a_constant) {
    constexpr int rounds = 300;
    managed_array<int> values(4 * rounds);
    managed_array<int> seen(4 * rounds);
    for (int i = 0; i < 4 * rounds; i++) values[i] = i;
    hipStream_t streams[4];
    for (hipStream_t &stream : streams) EXPECT_OK(hipStreamCreate(&stream));
    for (int i = 0; i < 4 * rounds; i++) {
        const int part = i % 4;
        EXPECT_OK(hipMemcpyToSymbolAsync(weights, values + i, sizeof(int), part * sizeof(int),
                                         hipMemcpyDefault, streams[part]));
        scale<1><<<1, 1, 0, streams[part]>>>(seen + i, part);
    }
    EXPECT_OK(hipDeviceSynchronize());
    int wrong = 0;
    for (int i = 0; i < 4 * rounds; i++) wrong += seen[i] != i;
    EXPECT_EQ(wrong, 0);
    for (hipStream_t stream : streams) EXPECT_OK(hipStreamDestroy(stream));
}

TEST(every_kernel_sees_every_way_of_writing_a_constant) {
    const managed_array<int> out(2);
    for (int value = 5; value < 8; value++) {
        EXPECT_OK(hipMemcpyToSymbol(weights, &value, sizeof value, sizeof(int)));
        expect_weight(out, value);
        expect_weight(out, value);
    }
    int *address = nullptr;
    EXPECT_OK(hipGetSymbolAddress(reinterpret_cast<void **>(&address), weights));
    EXPECT_OK(hipMemset(address, 0, sizeof weights));
    expect_weight(out, 0);
    for (int value = 8; value < 11; value++) {
        store<<<1, 1>>>(address + 1, value);
        expect_weight(out, value);
    }
}

/* ---- The heap */

constexpr unsigned heap_threads = 64 * 256;
__device__ unsigned *blocks[heap_threads];

/* About 100 MiB in all, and a few blocks of several MiB. */
__device__ unsigned words_of(unsigned thread) {
    return thread % 4096 == 7 ? 1000000 + thread : 1 + (thread * 37 % 3000);
}

KERNEL_TEST(the_heap_grows, 64, 256) {
    const unsigned thread = (blockIdx.x * blockDim.x) + threadIdx.x;
    auto *block = static_cast<unsigned *>(malloc(words_of(thread) * sizeof(unsigned)));
    blocks[thread] = block;
    CHECK(block && reinterpret_cast<uintptr_t>(block) % 16 == 0);
    for (unsigned i = 0; block && i < words_of(thread); i += 3) block[i] = thread;
}

KERNEL_TEST(its_blocks_are_distinct_and_another_kernel_frees_them, 64, 256) {
    const unsigned thread = heap_threads - 1 - ((blockIdx.x * blockDim.x) + threadIdx.x);
    for (unsigned i = 0; blocks[thread] && i < words_of(thread); i += 3)
        CHECK(blocks[thread][i] == thread);
    free(blocks[thread]);
}

/* Without reuse this would take 200 GiB. */
KERNEL_TEST(freed_blocks_are_used_again, 8, 256) {
    const unsigned thread = (blockIdx.x * blockDim.x) + threadIdx.x;
    for (unsigned round = 0; round < 1600; round++) {
        auto *block = static_cast<volatile unsigned *>(malloc(65536));
        CHECK(block);
        if (!block) return;
        block[0] = block[16383] = thread;
        __threadfence();
        CHECK(block[0] == thread && block[16383] == thread);
        free(const_cast<unsigned *>(block));
    }
}

/* ---- The stack */

__device__ __noinline__ int descend(int depth) {
    volatile int frame[4] = {depth};
    return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}

/* On AMD these frames take about 32 bytes each, and the kernel's own comes on top. */
KERNEL_TEST(recursion_has_the_default_stack_beside_a_large_frame, 2, 64) {
    volatile int own[600];
    own[OPAQUE(599)] = 1;
    CHECK(descend(OPAQUE(30)) + own[599] == 466);
}

__global__ void descend_far(int *out, int depth) { *out = descend(depth); }

TEST(a_larger_limit_reaches_a_kernel_that_is_loaded) {
    const managed_array<int> out(1);
    descend_far<<<1, 1>>>(out, 2);
    EXPECT_OK(hipDeviceSetLimit(hipLimitStackSize, 16 << 10));
    descend_far<<<1, 1>>>(out, 500);
    EXPECT_EQ(read<int>(out), 125250);
}

/* ---- printf */

__global__ void print(const char *text, int *length) {
    if (length)
        length[threadIdx.x] = printf("%s|%u\n", text, threadIdx.x);
    else
        printf("%s|%u\n", text, threadIdx.x);
}

std::string printed(const std::string &text, unsigned threads, int *lengths) {
    char *copy = nullptr;
    EXPECT_OK(hipMalloc(&copy, text.size() + 1));
    EXPECT_OK(hipMemcpy(copy, text.c_str(), text.size() + 1, hipMemcpyHostToDevice));
    FILE *file = tmpfile();
    if (!EXPECT(file)) return "";
    (void)fflush(stdout);
    const int usual = dup(STDOUT_FILENO);
    if (usual < 0) abort();
    dup2(fileno(file), STDOUT_FILENO);
    print<<<1, threads>>>(copy, lengths);
    const hipError_t status = hipFree(copy);
    (void)fflush(stdout);
    dup2(usual, STDOUT_FILENO);
    close(usual);
    EXPECT_OK(status);
    std::string output(lseek(fileno(file), 0, SEEK_END), '\0');
    EXPECT_EQ(pread(fileno(file), output.data(), output.size(), 0), output.size());
    (void)fclose(file);
    return output;
}

TEST(printf_takes_a_string_of_any_length) {
    std::string text(1500000, 'a');
    for (size_t i = 0; i < text.size(); i++) text[i] = static_cast<char>('a' + (i % 23));
    const std::string output = printed(text, 2, nullptr);
    EXPECT(output == text + "|0\n" + text + "|1\n" || output == text + "|1\n" + text + "|0\n");
}

TEST(printf_returns_the_length_of_its_text) {
    const managed_array<int> lengths(64);
    EXPECT_EQ(printed("abc", 64, lengths).size(), (10 * 6) + (54 * 7));
    for (int i = 0; i < 64; i++) EXPECT_EQ(lengths[i], i < 10 ? 6 : 7);
}

} // namespace
