/* What a GPU defines and C++ does not, and what the compiler must carry over from AMD's IR.
 * lint: faulty on purpose */
#include "kernels/kernel_test.h"

#include <limits.h>

KERNEL_TEST(division_never_traps, 1, 40) {
    test.global[0] = OPAQUE(7) / OPAQUE(0) + OPAQUE(7ULL) % OPAQUE(0ULL);
    CHECK(OPAQUE(INT_MIN) / OPAQUE(-1) == INT_MIN && OPAQUE(LLONG_MIN) % OPAQUE(-1LL) == 0);
    CHECK(OPAQUE(-7) / OPAQUE(-1) == 7 && OPAQUE(-7) % OPAQUE(4) == -3);
    const __int128 wide = static_cast<__int128>(OPAQUE(3)) << 100;
    CHECK(wide / (wide / OPAQUE(6)) == 6);
}

KERNEL_TEST(shifts_wrap_and_conversions_saturate, 1, 40) {
    CHECK(OPAQUE(1U) << OPAQUE(33) == 2 && OPAQUE(-8LL) >> OPAQUE(65) == -4);
    CHECK(static_cast<int>(OPAQUE(3e9F)) == INT_MAX && static_cast<int>(OPAQUE(-3e9)) == INT_MIN);
    CHECK(static_cast<unsigned>(OPAQUE(-1.5F)) == 0 &&
          static_cast<unsigned>(OPAQUE(5e9)) == UINT_MAX);
    CHECK(static_cast<int>(OPAQUE(NAN)) == 0 && static_cast<unsigned long>(OPAQUE(NAN)) == 0);
    CHECK(static_cast<long>(OPAQUE(INFINITY)) == LONG_MAX);
    CHECK(static_cast<unsigned>(OPAQUE(4e9F)) == 4000000000U);
    CHECK(static_cast<unsigned char>(OPAQUE(300.0F)) == 44);
    CHECK(__builtin_clz(OPAQUE(0U)) == 32);
}

KERNEL_TEST(rounded_operations_never_fuse, 1, 40) {
    const float near_one = OPAQUE(1 + 0x1p-20F);
    const float square = __fmul_rn(near_one, OPAQUE(near_one));
    CHECK(__fmul_rn(near_one, near_one) - square == 0);
    CHECK(fmaf(near_one, near_one, -square) == 0x1p-40F);
}

KERNEL_TEST(half_fma_rounds_once, 1, 40) {
    /* The product lies halfway between two halves, and the addend is too small for a float. */
    const _Float16 a = OPAQUE(static_cast<_Float16>(3));
    const _Float16 b = OPAQUE(static_cast<_Float16>(683));
    const _Float16 tiny = OPAQUE(static_cast<_Float16>(0x1p-24F));
    CHECK(__builtin_fmaf16(a, b, tiny) == 2050 && __builtin_fmaf16(a, b, -tiny) == 2048);
    CHECK(static_cast<_Float16>(OPAQUE(2049.0000001)) == 2050);
}

KERNEL_TEST(the_bfloat_type_rounds_to_nearest_even, 1, 40) {
    const __bf16 sum = static_cast<__bf16>(OPAQUE(256.0F)) + static_cast<__bf16>(OPAQUE(3.0));
    CHECK(static_cast<float>(OPAQUE(sum)) == 260);
    CHECK(static_cast<float>(static_cast<__bf16>(OPAQUE(257.0000000001))) == 258);
    CHECK(isnan(static_cast<float>(OPAQUE(static_cast<__bf16>(OPAQUE(NAN))))));
}

static __global__ void swap_neighbours(unsigned *__restrict__ values) {
    values[threadIdx.x] = 0;
    values[threadIdx.x + 128] = values[threadIdx.x];
    __syncthreads();
    values[threadIdx.x ^ 64] = threadIdx.x;
    __syncthreads();
    values[threadIdx.x + 128] += values[threadIdx.x];
}

TEST(a_restrict_pointer_sees_other_threads_after_a_barrier) {
    const managed_array<unsigned> values(256);
    swap_neighbours<<<1, 128>>>(values);
    EXPECT_OK(hipDeviceSynchronize());
    for (unsigned i = 0; i < 128; i++)
        if (!EXPECT_EQ(values[i + 128], i ^ 64)) return;
}

static __device__ double sum_of(const char *types, ...) {
    __builtin_va_list arguments;
    __builtin_va_start(arguments, types);
    double sum = 0;
    for (; *types != '\0'; types++)
        sum +=
            *types == 'i' ? __builtin_va_arg(arguments, int) : __builtin_va_arg(arguments, double);
    __builtin_va_end(arguments);
    return sum;
}

KERNEL_TEST(variadic_functions_get_their_arguments, 1, 40) {
    CHECK(sum_of("idi", threadIdx.x, OPAQUE(0.5F), 'a') == threadIdx.x + 97.5);
    CHECK(OPAQUE(&sum_of)("d", 2.0) == 2);
}

struct record {
    char tag;
    const char *text;
    const record *next;
    __int128 wide;
    double reals[2];
    int (*function)(int);
};

static __device__ int successor(int x) { return x + 1; }
static __device__ int numbers[4] = {10, 11, 12, 13};
static __device__ int *third = &numbers[2];
static __device__ record last = {'b', "second", nullptr, -1, {}, nullptr};
static __device__ record records[1] = {
    {'a', "first", &last, (static_cast<__int128>(5) << 64) + 6, {0.5, -2}, successor},
};

KERNEL_TEST(variables_start_with_their_values_and_pointers, 1, 3) {
    const record &first = records[test.zero];
    CHECK(third == numbers + 2 && *third == 12);
    CHECK(first.next == &last && first.next->tag == 'b' && first.next->text[5] == 'd');
    CHECK(first.wide >> 64 == 5 && static_cast<int>(first.wide) == 6 && first.next->wide == -1);
    CHECK(first.reals[1] == -2 && first.function == successor && first.function(1) == 2);
}

KERNEL_TEST(shared_variables_are_apart_and_aligned, 2, 64, 64 * sizeof(int)) {
    __shared__ char small;
    alignas(256) __shared__ int aligned[64];
    extern __shared__ int dynamic[];
    if (threadIdx.x == 0) small = 5;
    aligned[threadIdx.x] = 6;
    dynamic[threadIdx.x] = 7;
    CHECK(__syncthreads_count(threadIdx.x < 9) == 9);
    CHECK(small == 5 && aligned[63 - threadIdx.x] == 6 && dynamic[63 - threadIdx.x] == 7);
    CHECK(OPAQUE(reinterpret_cast<size_t>(aligned)) % 256 == 0);
}

KERNEL_TEST(an_initialiser_may_hold_addresses_of_shared_variables, 2, 64, 64 * sizeof(int)) {
    __shared__ int fixed[65];
    extern __shared__ int dynamic[];
    int *const halves[] = {fixed + 1, dynamic};
    halves[threadIdx.x % 2][threadIdx.x] = 7;
    halves[1 - (threadIdx.x % 2)][threadIdx.x] = 9;
    __syncthreads();
    CHECK(fixed[1] == 7 && dynamic[0] == 9 && fixed[64] == 9 && dynamic[63] == 7);
}
