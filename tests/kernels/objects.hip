/* The harder parts of C++ on the device: calls, the heap, variables and large data. */
#include "kernel_test.h"

static __device__ unsigned fibonacci(unsigned n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

KERNEL_TEST(recursion, 1, 40) {
    constexpr unsigned expected[] = {0, 1, 1, 2, 3, 5, 8, 13};
    CHECK(fibonacci(threadIdx.x % 8) == expected[threadIdx.x % 8]);
}

static __device__ int twice(int x) { return 2 * x; }
static __device__ int negated(int x) { return -x; }
static __device__ int (*operations[])(int) = {twice, negated};

KERNEL_TEST(function_pointers, 2, 40) {
    const int x = threadIdx.x;
    CHECK(operations[x % 2](x) == (x % 2 == 0 ? 2 * x : -x));
    CHECK(operations[test.zero] == twice);
}

struct shape {
    __device__ virtual ~shape() {}
    __device__ virtual int area() const = 0;
};
struct square : shape {
    int side;
    __device__ explicit square(int length) : side(length) {}
    __device__ int area() const override { return side * side; }
};
struct point : shape {
    unsigned *deaths;
    __device__ explicit point(unsigned *counter) : deaths(counter) {}
    __device__ ~point() override { atomicAdd(deaths, 1U); }
    __device__ int area() const override { return 0; }
};

static __global__ void make_shapes(shape **shapes, unsigned *deaths) {
    if (threadIdx.x % 3 == 0)
        shapes[threadIdx.x] = new point(deaths);
    else
        shapes[threadIdx.x] = new square(threadIdx.x);
}
static __global__ void use_shapes(shape **shapes, int *areas) {
    areas[threadIdx.x] = shapes[threadIdx.x]->area();
    delete shapes[threadIdx.x];
}

TEST(objects_with_virtual_functions_outlive_their_kernel) {
    const managed_array<shape *> shapes(50);
    const managed_array<int> areas(50);
    const managed_array<unsigned> deaths(1);
    deaths[0] = 0;
    make_shapes<<<1, 50>>>(shapes, deaths);
    use_shapes<<<1, 50>>>(shapes, areas);
    EXPECT_OK(hipDeviceSynchronize());
    for (int i = 0; i < 50; i++) EXPECT_EQ(areas[i], i % 3 == 0 ? 0 : i * i);
    EXPECT_EQ(deaths[0], 17);
}

KERNEL_TEST(the_heap_gives_each_thread_its_own, 4, 50) {
    auto *own = static_cast<unsigned *>(malloc((threadIdx.x + 1) * sizeof(unsigned)));
    CHECK(own != nullptr && reinterpret_cast<size_t>(own) % 16 == 0);
    for (unsigned i = 0; i <= threadIdx.x; i++) own[i] = threadIdx.x;
    __syncthreads();
    CHECK(own[0] == threadIdx.x && own[threadIdx.x] == threadIdx.x);
    free(own);
    void *volatile impossible = malloc(OPAQUE(size_t{1} << 50));
    CHECK(impossible == nullptr);
    free(impossible);
}

static __managed__ int managed_counter = 5;
static __constant__ float weights[2];
template <class T> __device__ T per_type = 3;

static __global__ void use_variables() {
    managed_counter += per_type<short> * weights[1] + per_type<long>;
    per_type<long> = 77;
}

TEST(variables_are_shared_with_the_host) {
    const float new_weights[] = {0, 10};
    long written = 0;
    managed_counter += 100;
    EXPECT_OK(hipMemcpyToSymbol(HIP_SYMBOL(weights), new_weights, sizeof new_weights));
    hipLaunchKernelGGL(use_variables, 1, 1, 0, nullptr);
    EXPECT_OK(hipMemcpyFromSymbol(&written, HIP_SYMBOL(per_type<long>), sizeof written));
    EXPECT_EQ(managed_counter, 138);
    EXPECT_EQ(written, 77);
}

struct nearly_4_kib {
    int values[1016];
};

template <class Combine>
static __global__ void take_arguments(bool flag, nearly_4_kib big, float3 odd, Combine combine,
                                      int *out) {
    big.values[threadIdx.x] += 1000;
    out[threadIdx.x] =
        combine(big.values[threadIdx.x] + big.values[1015 - threadIdx.x], odd.z * flag);
}

TEST(arguments_of_4_kib_are_private_to_each_thread) {
    const managed_array<int> out(1016);
    nearly_4_kib big;
    for (int i = 0; i < 1016; i++) big.values[i] = i;
    const char scale = 2;
    const auto combine = [=] __device__(int a, float b) -> int { return a * scale + b; };
    take_arguments<<<1, 1016>>>(true, big, float3(0, 0, 9), combine, out);
    EXPECT_OK(hipDeviceSynchronize());
    for (int i = 0; i < 1016; i++)
        if (!EXPECT_EQ(out[i], 2015 * 2 + 9)) return;
}

KERNEL_TEST(large_private_arrays_survive_a_barrier, 2, 70) {
    constexpr unsigned count = 8192;
    unsigned table[count];
    for (unsigned i = 0; i < count; i++) table[(i * 5 + threadIdx.x) % count] = i;
    __syncthreads();
    CHECK(table[(OPAQUE(1234U) * 5 + threadIdx.x) % count] == 1234);
}
