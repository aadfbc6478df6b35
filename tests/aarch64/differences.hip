/* Where aarch64 differs from other hosts, kernels must agree with the host or with a GPU. */
#include "kernels/kernel_test.h"

#include <climits>

struct bit_fields {
    char a : 3;
    long : 0;
    char b;
    __int128 wide;
};
using floats = float __attribute__((ext_vector_type(8)));
struct with_vector {
    char a;
    floats b;
};

struct layouts {
    long values[8];
};

__host__ __device__ static layouts measure() {
    return {{CHAR_MIN, static_cast<char>(200), static_cast<wchar_t>(-1), sizeof(bit_fields),
             offsetof(bit_fields, b), sizeof(with_vector), offsetof(with_vector, b),
             alignof(floats)}};
}

static __global__ void measure_on_device(layouts *result, with_vector given, float *last) {
    *result = measure();
    *last = given.b[7];
}

TEST(both_sides_agree_on_types) {
    const managed_array<layouts> device(1);
    const managed_array<float> last(1);
    measure_on_device<<<1, 1>>>(device, {1, {0, 1, 2, 3, 4, 5, 6, 7}}, last);
    EXPECT_OK(hipDeviceSynchronize());
    const layouts host = measure();
    for (int i = 0; i < 8; i++) EXPECT_EQ(device[0].values[i], host.values[i]);
    EXPECT_EQ(host.values[1], 200);
    EXPECT_NEAR(last[0], 7, 0);
}

KERNEL_TEST(conversions_and_extremes_are_a_gpus, 1, 40) {
    const float quiet = __uint_as_float(OPAQUE(0xffc00000U));
    const float signalling = __uint_as_float(OPAQUE(0x7f800001U));
    CHECK(static_cast<int>(quiet) == 0 && static_cast<unsigned long long>(signalling) == 0);
    CHECK(static_cast<int>(OPAQUE(3e9F)) == INT_MAX && static_cast<int>(OPAQUE(-3e9)) == INT_MIN);
    CHECK(static_cast<unsigned>(OPAQUE(-2.0F)) == 0);
    CHECK(fminf(signalling, OPAQUE(2.0F)) == 2 && fmaxf(OPAQUE(2.0F), signalling) == 2);
    CHECK(fmin(__longlong_as_double(OPAQUE(0x7ff0000000000001LL)), OPAQUE(2.0)) == 2);
}

KERNEL_TEST(lanes_exchange_in_any_pattern, 2, 96) {
    __shared__ unsigned words[96];
    __shared__ unsigned char bytes[96];
    const unsigned self = threadIdx.x;
    const unsigned other = OPAQUE((self * 7) + 3) % 96;
    words[self] = self * self;
    bytes[self] = self + 100;
    __syncthreads();
    CHECK(words[other] == other * other && words[other & 7] == (other & 7) * (other & 7));
    CHECK(bytes[other & 31] == (other & 31) + 100);
    CHECK(__shfl(self, static_cast<int>(other % 32)) == (self & ~31U) + (other % 32));
}

template <class T> static __global__ void look_up(T *to, const T *table, const int *keys, int n) {
    const int i = static_cast<int>((blockIdx.x * blockDim.x) + threadIdx.x);
    if (i < n) to[i] = table[keys[i]] + table[static_cast<long>(keys[i]) * keys[i] % n];
}

template <class T> static void expect_lookups() {
    constexpr int count = 101;
    const managed_array<T> to(count + 1);
    const managed_array<T> table(count);
    const managed_array<int> keys(count);
    for (int i = 0; i < count; i++) {
        table[i] = static_cast<T>(i);
        keys[i] = i * 37 % count;
    }
    to[count] = 1;
    look_up<T><<<2, 64>>>(to, table, keys, count);
    EXPECT_OK(hipDeviceSynchronize());
    for (int i = 0; i < count; i++) EXPECT_EQ(to[i], keys[i] + (keys[i] * keys[i] % count));
    EXPECT_EQ(to[count], 1);
}

TEST(gathers_and_edges_of_each_size) {
    expect_lookups<char>();
    expect_lookups<float>();
    expect_lookups<double>();
}
