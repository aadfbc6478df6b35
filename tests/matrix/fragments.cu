/* nvcuda::wmma in each of its shapes and types, and the tiles of PTX's ldmatrix. */
#include <mma.h>

#include "harness/test.h"

#include <type_traits>
#include <vector>

using namespace nvcuda;

/* Elements between the rows of every matrix: more than any has, and a multiple of 16 bytes. */
constexpr int pitch = 256;

template <class T>
static std::vector<T> round_trip(std::vector<T> values, T *device, cudaMemcpyKind kind) {
    const bool uploads = kind == cudaMemcpyHostToDevice;
    EXPECT_OK(cudaMemcpy(uploads ? device : values.data(), uploads ? values.data() : device,
                         values.size() * sizeof(T), kind));
    return values;
}

/* A copy on the device. */
template <class T> struct device_vector {
    explicit device_vector(const std::vector<T> &values) : count(values.size()) {
        EXPECT_OK(cudaMalloc(&items, count * sizeof(T)));
        round_trip(values, items, cudaMemcpyHostToDevice);
    }
    device_vector(const device_vector &) = delete;
    device_vector &operator=(const device_vector &) = delete;
    ~device_vector() { EXPECT_OK(cudaFree(items)); }
    std::vector<T> read() const {
        return round_trip(std::vector<T>(count), items, cudaMemcpyDeviceToHost);
    }

    size_t count;
    T *items = nullptr;
};

/* D = A B + 2 C, with C in rows and D in columns. */
template <int M, int N, int K, class Input, class LayoutA, class LayoutB, class Stored, class Sum>
__global__ void multiply(const Stored *a, const Stored *b, const Sum *c, Sum *d) {
    wmma::fragment<wmma::matrix_a, M, N, K, Input, LayoutA> left;
    wmma::fragment<wmma::matrix_b, M, N, K, Input, LayoutB> right;
    wmma::fragment<wmma::accumulator, M, N, K, Sum> sums, start;
    wmma::load_matrix_sync(left, a, pitch);
    wmma::load_matrix_sync(right, b, pitch);
    wmma::load_matrix_sync(start, c, pitch, wmma::mem_row_major);
    wmma::fill_fragment(sums, Sum(2));
    for (int i = 0; i < sums.num_elements; i++) sums.x[i] *= start.x[i];
    if constexpr (K == 128)
        wmma::bmma_sync(sums, left, right, sums);
    else
        wmma::mma_sync(sums, left, right, sums);
    wmma::store_matrix_sync(d, sums, pitch, wmma::mem_col_major);
}

static int number(int seed, int line, int k, int bits) {
    const int mixed = (seed + 3 * line + 5 * k + line * k / 3) % 13;
    return bits == 1 ? mixed % 2 : mixed - 6;
}

/* Numbers of fewer than 8 bits are packed into bytes. */
template <class Stored>
static std::vector<Stored> matrix(int seed, int lines, int depth, bool depth_is_inner, int bits) {
    std::vector<Stored> values(32 * pitch, Stored(0));
    for (int i = 0; i < lines * depth; i++) {
        const int line = i / depth, k = i % depth,
                  at = depth_is_inner ? line * pitch + k : k * pitch + line;
        if constexpr (std::is_same_v<Stored, unsigned char>)
            values[at * bits / 8] |= (number(seed, line, k, bits) & ((1 << bits) - 1))
                                     << at * bits % 8;
        else
            values[at] = Stored(number(seed, line, k, bits));
    }
    return values;
}

template <int M, int N, int K, class Input, class LayoutA, class LayoutB, class Sum,
          class Stored = Input, int bits = 8>
static void check_product() {
    const device_vector a(matrix<Stored>(1, M, K, std::is_same_v<LayoutA, wmma::row_major>, bits));
    const device_vector b(matrix<Stored>(2, N, K, std::is_same_v<LayoutB, wmma::col_major>, bits));
    const device_vector c(matrix<Sum>(3, M, N, true, 8)), d(matrix<Sum>(0, 0, 0, true, 8));
    multiply<M, N, K, Input, LayoutA, LayoutB><<<1, 32>>>(a.items, b.items, c.items, d.items);
    EXPECT_OK(cudaGetLastError());
    const std::vector<Sum> result = d.read();
    for (int at = 0; at < M * N; at++) {
        const int i = at / N, j = at % N;
        int sum = 2 * number(3, i, j, 8);
        for (int k = 0; k < K; k++)
            sum += bits == 1 ? number(1, i, k, 1) ^ number(2, j, k, 1)
                             : number(1, i, k, bits) * number(2, j, k, bits);
        if (!EXPECT_NEAR(static_cast<float>(result[j * pitch + i]), sum, 0)) return;
    }
}

using row = wmma::row_major;
using column = wmma::col_major;

TEST(halves_multiply) {
    check_product<16, 16, 16, __half, row, row, float>();
    check_product<32, 8, 16, __half, column, column, __half>();
}

TEST(other_reals_multiply) {
    check_product<8, 32, 16, __nv_bfloat16, row, row, float>();
    check_product<16, 16, 8, wmma::precision::tf32, column, column, float, float>();
    check_product<8, 8, 4, double, row, row, double>();
}

TEST(integers_multiply) {
    namespace narrow = wmma::experimental::precision;
    check_product<16, 16, 16, signed char, column, column, int>();
    check_product<8, 8, 32, narrow::s4, row, column, int, unsigned char, 4>();
    check_product<8, 8, 128, narrow::b1, row, column, int, unsigned char, 1>();
}

extern "C" {
__device__ unsigned __anyhip_ldmatrix(const void *row, unsigned tile);
__device__ void __anyhip_stmatrix(void *row, unsigned tile, unsigned value);
__device__ unsigned __anyhip_movmatrix(unsigned value);
}

/* Keeps the four tiles as they were loaded, and then as they were stored again, transposed. */
__global__ void move_tiles(unsigned *loaded, unsigned short *stored) {
    alignas(16) __shared__ unsigned short from[32][8], to[32][8];
    const unsigned lane = threadIdx.x;
    for (unsigned i = 0; i < 8; i++) from[31 - lane][i] = 8 * lane + i;
    __syncthreads();
    for (unsigned tile = 0; tile < 4; tile++) {
        const unsigned word = loaded[32 * tile + lane] = __anyhip_ldmatrix(from[31 - lane], tile);
        __anyhip_stmatrix(to[lane], tile, __anyhip_movmatrix(word));
    }
    __syncthreads();
    for (unsigned i = 0; i < 8; i++) stored[8 * lane + i] = to[lane][i];
}

TEST(tiles_are_loaded_transposed_and_stored) {
    const device_vector loaded(std::vector<unsigned>(128));
    const device_vector stored(std::vector<unsigned short>(256));
    move_tiles<<<1, 32>>>(loaded.items, stored.items);
    const std::vector<unsigned> words = loaded.read();
    const std::vector<unsigned short> halves = stored.read();
    for (unsigned i = 0; i < 256 && !test_has_failed(); i++) {
        EXPECT_EQ(words[i / 2] >> i % 2 * 16 & 0xffff, i);
        EXPECT_EQ(halves[i], i / 64 * 64 + i % 8 * 8 + i / 8 % 8);
    }
}
