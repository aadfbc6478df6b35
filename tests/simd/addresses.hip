/* Each way in which the SIMD engine replaces a gather, at the inputs where its guess fails. Every
 * case is a function of a thread's index, run on the device and in a loop on the host. */
#include "kernels/kernel_test.h"

#include <climits>
#include <sys/mman.h>

namespace {

constexpr int words = 16384, threads = 1003;
constexpr size_t largest_page = 64 << 10;

/* Memory between two pages that fault, as a program may register it. */
class fenced_array {
  public:
    fenced_array() {
        void *mapping =
            mmap(nullptr, bytes + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        items_ = reinterpret_cast<int *>(static_cast<char *>(mapping) + page);
        EXPECT_EQ(mprotect(items_, bytes, PROT_READ | PROT_WRITE), 0);
        EXPECT_OK(hipHostRegister(items_, bytes, hipHostRegisterDefault));
    }
    fenced_array(const fenced_array &) = delete;
    fenced_array &operator=(const fenced_array &) = delete;
    ~fenced_array() {
        EXPECT_OK(hipHostUnregister(items_));
        munmap(reinterpret_cast<char *>(items_) - page, bytes + 2 * page);
    }
    operator int *() const { return items_; }

  private:
    static constexpr size_t page = largest_page, bytes = words * sizeof(int);
    int *items_;
};

using thread_function = void (*)(int i, int *out, const int *in, int n);

template <thread_function function>
__global__ void each_thread(int *out, const int *in, int n, int count) {
    const int in_block = threadIdx.y * blockDim.x + threadIdx.x;
    const int i = blockIdx.x * (blockDim.x * blockDim.y) + in_block;
    if (i < count) function(i, out, in, n);
}

void compare(void (*kernel)(int *, const int *, int, int), thread_function function, dim3 block,
             int n) {
    const fenced_array in, out;
    static int expected[words];
    for (int i = 0; i < words; i++) {
        in[i] = static_cast<int>(i * 2654435761U >> 12);
        out[i] = expected[i] = -i;
    }
    for (int i = 0; i < threads; i++) function(i, expected, in, n);
    const unsigned size = block.x * block.y;
    kernel<<<(threads + size - 1) / size, block>>>(out, in, n, threads);
    EXPECT_OK(hipDeviceSynchronize());
    for (int i = 0; i < words; i++)
        if (!EXPECT_EQ(out[i], expected[i])) return;
}

#define THREAD_TEST(name, block, ...)                                                              \
    __host__ __device__ void name(int i, int *out, const int *in, int n);                          \
    TEST(name) {                                                                                   \
        for (const int n : {__VA_ARGS__}) compare(each_thread<name>, name, block, n);              \
    }                                                                                              \
    __host__ __device__ void name(int i, int *out, const int *in, int n)

THREAD_TEST(indices_that_wrap, 128, 0, 5, 200) {
    const unsigned near_top = i + (UINT_MAX - 40 - n);
    const long index = near_top > 5000 ? near_top - (UINT_MAX - 300L) : near_top;
    out[i] = in[index] ^ in[static_cast<unsigned char>(i + n)] ^
             in[128 + static_cast<signed char>(i - n)];
}

THREAD_TEST(quotients_and_remainders, 128, 1, 3, 37, 64, 700, -1, -45) {
    const int *middle = in + words / 2;
    const unsigned size = n < 0 ? -n : n;
    out[i] = middle[(i - 500) / n] + middle[(i - 500) % n] + in[i / size * 7 + i % size];
}

THREAD_TEST(clamps_and_periodic_edges, 64, 1, 33, 512, 999) {
    const int below = i - 3 < 0 ? 0 : i - 3;
    out[i] = in[below < n ? below : n] + in[i == n ? 0 : i + 1] + in[i >= n ? i - n : i];
}

THREAD_TEST(bit_operations, 256, 1, 31, 32, 96, 255, 1024) {
    out[i ^ n] = in[(i + 5) & n] + in[(i + 3) | n] + in[i >> (n & 7)] + in[((i + 9) & 127) + 1];
}

THREAD_TEST(rows_that_end_at_the_edge, dim3(16, 4), 0, 1) {
    const int *end = in + words - 1;
    const auto *bytes = reinterpret_cast<const unsigned char *>(in);
    const int last = threads - 1;
    int sum = end[-i] + end[i - last] + end[2 * (i - last)] + end[3 * (i - last)];
    if (i >= 7 + n) sum += in[i - 7 - n] + bytes[i - 7 - n];
    out[words - 1 - i] = sum;
}

template <class T, int count> struct record {
    T fields[count];
};

template <class T, int count>
__host__ __device__ void rotate_record(int i, int from, int *out, const int *in) {
    const record<T, count> source = reinterpret_cast<const record<T, count> *>(in)[from];
    for (int field = 0; field < count; field++)
        reinterpret_cast<record<T, count> *>(out)[i].fields[field] =
            source.fields[(field + 1) % count] + field;
}

THREAD_TEST(structs_in_order, 128, 0) {
    rotate_record<int, 3>(i, i + n, out, in);
    rotate_record<int, 5>(i, i, out + 4000, in);
    rotate_record<long, 3>(i, i, out + 10000, in);
}

THREAD_TEST(structs_under_a_mask, dim3(8, 8), 1, 3, 100) {
    if (in[i] % n == 0) rotate_record<int, 8>(i, in[i] % 2048, out, in);
}

THREAD_TEST(fields_that_alias, 64, 0, 1) {
    int *own = out + 4 * i, *same = own + n;
    const int first = own[0];
    same[1] = first + in[i];
    own[0] = own[2] + own[1];
    own[3] = same[0];
    own[1] = 9;
}

THREAD_TEST(walks_along_a_row, 128, 0, 3, 4, 15) {
    int sum = 0;
    for (int column = 0; column < n; column++) sum = (sum & 0xfff) * 3 + in[i * n + column];
    out[i] = sum;
}

THREAD_TEST(walks_of_different_lengths, 128, 1, 14) {
    int sum = 0;
    for (int at = 15 * i; at < 15 * i + in[i] % n; at++) sum = (sum & 0xfff) * 3 + in[at];
    out[i] = sum;
}

/* With n = 0 the rows are apart; with 1 each turn reads what the turn before has written. */
THREAD_TEST(walks_that_write, 64, 0, 1, 2) {
    const int *from = n == 0 ? in : out + (n - 1);
    for (int column = 1; column < 13 + n; column++)
        out[16 * i + column] = (from[16 * i + column - 1] & 0xffff) + column;
}

THREAD_TEST(walks_by_pointers, 64, 1, 6, 15) {
    int *at = out + 16 * i, sum = 0;
    const int *from = in + 15 * i;
    for (int turn = 0; turn < n; turn++) *at++ = sum = (sum & 0xfff) + *from++;
    for (int turn = 0; turn < n; turn++) sum = *--at += sum & 0xff;
}

THREAD_TEST(walks_with_unsigned_indices, 64, 1, 6, 15) {
    const unsigned row = i, length = n;
    for (unsigned column = 0; column < length; column++)
        out[row * length + column] += in[row * length + column] + in[5 * row + column];
}

THREAD_TEST(walks_along_bytes, 64, 3, 16, 37) {
    const auto *from = reinterpret_cast<const unsigned char *>(in);
    auto *to = reinterpret_cast<unsigned char *>(out);
    for (int column = 0; column < n; column++) to[i * n + column] = from[i * n + column] * 3;
}

THREAD_TEST(narrow_structs, 128, 0, 1) {
    rotate_record<unsigned char, 3>(i, i + n, out, in);
    rotate_record<unsigned char, 4>(i, in[i] % 4096, out + 1000, in);
    rotate_record<unsigned char, 7>(i, i, out + 2100, in);
    rotate_record<short, 2>(i, i + n, out + 4000, in);
    rotate_record<short, 8>(i, i, out + 6000, in);
}

/* With n = 0 each load sees the word as far as it has been written. */
THREAD_TEST(bytes_stored_between_loads, 128, 0, 4096) {
    auto *own = reinterpret_cast<unsigned char *>(out + i);
    const unsigned char *seen = own + n;
    own[1] = seen[in[i] & 3] + 1;
    own[0] = seen[in[i] >> 2 & 3] + 2;
    own[3] = seen[in[i] >> 4 & 3] + 3;
    own[2] = seen[in[i] >> 6 & 3] + 4;
}

/* The indices could be larger than they are, and the tables end where memory does. */
THREAD_TEST(tables_at_the_edge, 128, 3, 16, 100, 256) {
    const auto *bytes = reinterpret_cast<const unsigned char *>(in + words) - n;
    const auto *shorts = reinterpret_cast<const unsigned short *>(in + words) - n;
    const auto index = static_cast<unsigned char>(in[i] % n);
    out[i] = bytes[index] + shorts[index] + (in + words - n)[index & 15] + bytes[in[i + 1] % n];
}

THREAD_TEST(small_private_arrays, 128, 1, 9) {
    unsigned char counts[12] = {};
    int last[5] = {1, 2, 3, 4, 5};
    for (int turn = 0; turn < n; turn++) {
        counts[in[i + turn] % 12] += 3;
        last[in[i] % 4 + 1] = last[in[i + turn] % 5] + counts[turn];
    }
    out[i] = counts[in[i] % 12] + 256 * last[i % 5];
}

THREAD_TEST(parts_for_a_leader, dim3(16, 8), 1, 7) {
    int own[20], sum = in[i];
    for (int at = 0; at < 20; at++) own[at] = in[i + at];
    for (int turn = 0; turn < n; turn++)
        if (i == 9 * turn || i % 128 == 70) {
            if (i % 128 == 70)
                for (int at = 0; at < sum % 20; at++) own[at] += own[in[at] % 20] & 0xff;
            if (i == 9 * turn) sum += own[sum % 20];
        }
    out[i] = sum + own[3];
}

THREAD_TEST(indices_after_branches, dim3(16, 8), 1, 40, 1 << 20) {
    int at = i;
    for (int turn = 0; turn < 3; turn++) {
        if (in[i / n + turn] % 3 == 0) {
            at += 1003;
            out[i] ^= 1;
        }
        if (i % 50 != 0) out[at] += in[at + 1];
    }
}

THREAD_TEST(stores_in_pieces, 128, 1, 5, 24, 100) {
    if (i % 11 != 3) out[i / n * (n + 3) + i % n] = in[(i + 7) % n + i / n];
}

THREAD_TEST(pieces_of_rows_that_have_pointers, 128, 1, 5, 24, 100) {
    int *row = out + static_cast<size_t>(i / n) * (n + 3);
    const int *source = in + static_cast<size_t>(i / n) * (n + 1);
    if (i % 11 != 3) row[i % n] = source[i % n];
}

THREAD_TEST(division_by_one_number, 128, 1, -1, 2, 7, -641, 1 << 30, INT_MAX, INT_MIN) {
    const unsigned bits = i < 3 ? UINT_MAX / 2 + i : in[i] * 2654435761U, size = n;
    const int number = bits == 1U << 31 && n == -1 ? 0 : static_cast<int>(bits);
    out[4 * i] = number / n;
    out[4 * i + 1] = number % n;
    out[4 * i + 2] = static_cast<int>(bits / size);
    out[4 * i + 3] = static_cast<int>(~static_cast<unsigned>(i) % size);
}

THREAD_TEST(long_division, 100, 1, 7, INT_MAX) {
    const long large = static_cast<long>(in[i]) << (i < 512 ? 0 : 30);
    out[i] = static_cast<int>(large / (n + static_cast<long>(i)) + -large % (i + 1));
}

/* The store's lane loop must not share its buffers with that of the division. */
THREAD_TEST(stores_at_a_long_remainder, 64, 1003, 1500) { out[(i + (5L << 32)) % n] = in[i]; }

/* Whichever entry heads the loop that this becomes, a block branches to both of the others. */
THREAD_TEST(cycles_with_three_entries, 128, 2, 3, 5) {
    int turns = 0, at = i;
    if (in[i] % 7 == 0) goto second;
    if (in[i] % 5 == 0) goto third;
first:
    at = (at + in[at]) % words;
    if (++turns > 8) goto end;
    if (in[at] % n == 1) goto third;
second:
    at = in[at] % words;
    if (++turns > 9) goto end;
    if (in[at] % n != 0) goto first;
third:
    at ^= in[at] & 255;
    if (++turns > 10) goto end;
    if (in[at] % 4 != 0) goto second;
    goto first;
end:
    out[i] = at + turns;
}

THREAD_TEST(blocks_of_one_thread, 1, 2) { out[i] = in[i] + in[n * i]; }

__host__ __device__ void neighbours(int i, int *out, const int *in, int n) {
    out[i] = in[i] - in[i + n];
}

TEST(more_shapes_than_are_specialised) {
    for (unsigned y = 1; y <= 12; y++)
        compare(each_thread<neighbours>, neighbours, dim3(41 - 3 * y, y), 1);
}

__global__ void add_down_columns(int *out, const int *in, int rows, int columns) {
    __shared__ int tile[12][24];
    const int x = threadIdx.x, y = threadIdx.y;
    const int row = blockIdx.x * blockDim.x + x, column = blockIdx.y * blockDim.y + y;
    const bool inside = row < rows && column < columns;
    tile[x][y] = inside ? in[row * columns + column] : 0;
    __syncthreads();
    if (inside) out[row * columns + column] = tile[x][y ^ 1] + 100 * row + column;
}

TEST(blocks_whose_y_runs_along_memory) {
    constexpr int rows = 30, columns = 50;
    const managed_array<int> in(rows * columns), out(rows * columns);
    for (int i = 0; i < rows * columns; i++) in[i] = 7919 * i;
    add_down_columns<<<dim3(3, 3), dim3(12, 24)>>>(out, in, rows, columns);
    EXPECT_OK(hipDeviceSynchronize());
    for (int i = 0; i < rows * columns; i++)
        if (!EXPECT_EQ(out[i], in[i ^ 1] + 100 * (i / columns) + i % columns)) return;
}

__global__ void copy_across_the_wrap(int *out, int *all, unsigned first) {
    const unsigned at = first + 5 * threadIdx.x;
    const int a = all[at], b = all[at + 1], c = all[at + 2], d = all[at + 3];
    out[threadIdx.x] = a + 2 * b + 3 * c + 4 * d;
    all[at + 1] = a;
    all[at + 2] = b;
    all[at + 3] = c;
}

/* Only the first and the last page of an array of 2^32 elements exist. */
TEST(neighbours_whose_index_wraps) {
    constexpr size_t page = largest_page, bytes = sizeof(int) << 32;
    constexpr unsigned size = 64, first = -(5 * 20 + 2);
    char *mapping = static_cast<char *>(
        mmap(nullptr, bytes + page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
    if (!EXPECT(mapping != MAP_FAILED)) return;
    for (char *part : {mapping, mapping + bytes - page}) {
        EXPECT_EQ(mprotect(part, page, PROT_READ | PROT_WRITE), 0);
        EXPECT_OK(hipHostRegister(part, page, hipHostRegisterDefault));
    }
    int *all = reinterpret_cast<int *>(mapping);
    for (unsigned i = 0; i < 5 * size; i++) all[first + i] = static_cast<int>(i);
    const managed_array<int> out(size);
    copy_across_the_wrap<<<1, size>>>(out, all, first);
    EXPECT_OK(hipDeviceSynchronize());
    for (int i = 0; i < static_cast<int>(size); i++) {
        EXPECT_EQ(out[i], 50 * i + 20);
        EXPECT_EQ(all[first + 5 * i + 3], 5 * i + 2);
    }
    for (char *part : {mapping, mapping + bytes - page}) EXPECT_OK(hipHostUnregister(part));
    munmap(mapping, bytes + page);
}

__device__ void multiply_atomically(unsigned *product, unsigned factor) {
    for (unsigned seen = *product, expected = ~seen; seen != expected;) {
        expected = seen;
        seen = atomicCAS(product, expected, expected * factor);
    }
}

__device__ void raise_atomically(float *top, float value) {
    int *bits = reinterpret_cast<int *>(top);
    for (int seen = *bits; __int_as_float(seen) < value;) {
        const int expected = seen;
        seen = atomicCAS(bits, expected, __float_as_int(value));
        if (seen == expected) break;
    }
}

__global__ void update_together(unsigned *products, float *tops, float *sums, int skew) {
    __shared__ unsigned product;
    __shared__ float row[100];
    const unsigned t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
    product = 1;
    row[t] = 1;
    __syncthreads();
    multiply_atomically(&products[0], 2 * i + 1);
    if (i % 3 == 0) multiply_atomically(&products[1 + i % 2], 2 * i + 1);
    multiply_atomically(&product, 2 * i + 1);
    raise_atomically(tops, static_cast<float>(i ^ 5));
    if (t % 7 != 0) atomicAdd(&row[t], 2.0F);
    __syncthreads();
    if (t == 0) multiply_atomically(&products[3], product);
    atomicAdd(&sums[t + skew], row[t]);
}

/* The retries grow with the square of the threads, and a GPU would take minutes for them in managed
 * memory that stays on the host. */
TEST(updates_are_atomic) {
    constexpr unsigned blocks = 200, size = 100;
    unsigned expected[3] = {1, 1, 1};
    for (unsigned i = 0; i < blocks * size; i++) {
        expected[0] *= 2 * i + 1;
        if (i % 3 == 0) expected[1 + i % 2] *= 2 * i + 1;
    }
    for (const int skew : {0, 1}) {
        struct {
            unsigned products[4] = {1, 1, 1, 1};
            float reals[size + 8] = {};
        } totals, *on_device = nullptr;
        if (!EXPECT_OK(hipMalloc(&on_device, sizeof totals))) return;
        EXPECT_OK(hipMemcpy(on_device, &totals, sizeof totals, hipMemcpyHostToDevice));
        update_together<<<blocks, size>>>(on_device->products, on_device->reals,
                                          on_device->reals + 4, skew);
        EXPECT_OK(hipMemcpy(&totals, on_device, sizeof totals, hipMemcpyDeviceToHost));
        EXPECT_OK(hipFree(on_device));
        const auto &[products, reals] = totals;
        for (int i = 0; i < 4; i++) EXPECT_EQ(products[i], expected[i % 3]);
        EXPECT_EQ(reals[0], blocks * size - 1.0F);
        for (unsigned t = 0; t < size; t++)
            EXPECT_EQ(reals[4 + skew + t], t % 7 != 0 ? 3.0F * blocks : 1.0F * blocks);
    }
}

__global__ void fill(int *out, int count) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) out[i] = i;
}

__global__ void fill_by_strides(int *out, int count) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x)
        out[i] = i;
}

__global__ void fill_by_fours(int *out, int count) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count / 4)
        reinterpret_cast<int4 *>(out)[i] = make_int4(4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3);
}

TEST(outputs_larger_than_the_cache) {
    constexpr int count = (16 << 20) + 12;
    const managed_array<int> array(count + 8);
    for (int *out : {array + 0, array + 4})
        for (const auto kernel : {fill, fill_by_strides, fill_by_fours}) {
            EXPECT_OK(hipMemset(out, 0xff, (count + 1) * sizeof(int)));
            kernel<<<kernel == fill_by_strides ? 37 : count / 256 + 1, 256>>>(out, count);
            EXPECT_OK(hipDeviceSynchronize());
            int wrong = 0;
            for (int i = 0; i < count; i++) wrong += out[i] != i;
            EXPECT_EQ(wrong, 0);
            EXPECT_EQ(out[count], -1);
        }
}

} // namespace
