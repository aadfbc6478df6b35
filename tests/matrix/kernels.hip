/* A kernel for each row of forms.def, which repeats the product. A comes from shared memory and B
 * from global memory, since NVIDIA GPUs fetch them in different ways. */
#include <hip/hip_runtime.h>

#include "lane.h"

/* Converts to whichever vector or scalar a builtin wants. */
struct any_type {
    const unsigned *words;
    template <class T> __device__ operator T() const {
        T value;
        __builtin_memcpy(&value, __builtin_assume_aligned(words, 16), sizeof value);
        return value;
    }
};

/* As in many kernels, the rows of shared memory are less aligned than their vector type claims. */
struct shared_row {
    const unsigned *words;
    template <class T> __device__ operator T() const { return *reinterpret_cast<const T *>(words); }
};

template <class Product>
__device__ void repeat(lane_registers *lanes, int turns, const Product &product) {
    alignas(16) __shared__ unsigned staged[TEST_THREADS][LANE_WORDS / 2 + 4];
    lane_registers &lane = lanes[threadIdx.x];
    decltype(product(any_type{}, any_type{}, any_type{}, 0, 0)) sums = any_type{lane.c};
    for (int turn = 0; turn < turns; turn++) {
        __builtin_memcpy(staged[threadIdx.x], lane.a, sizeof *staged);
        __syncthreads();
        sums = product(shared_row{staged[threadIdx.x]}, any_type{lane.b}, sums, lane.x, lane.y);
        __syncthreads();
    }
    __builtin_memcpy(lane.c, &sums, sizeof sums);
}

#define FORM(name, module, family, m, k, blocks, a_format, b_format, c_format, call, ...)          \
    extern "C" __global__ void name(lane_registers *lanes, int turns) {                            \
        repeat(lanes, turns,                                                                       \
               [](auto a, any_type b, auto c, [[maybe_unused]] int x, [[maybe_unused]] int y) {    \
                   return __builtin_amdgcn_##call;                                                 \
               });                                                                                 \
    }
#include "forms.def"

#if defined(__gfx1100__) && !defined(WARP_64)
using Sums = float __attribute__((ext_vector_type(8)));

static __device__ Sums add(Sums sums, int number) {
    using Halves = _Float16 __attribute__((ext_vector_type(16)));
    return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(Halves(_Float16(number)), Halves(1), sums);
}
static __device__ float add(float sum, int number) { return sum + 16.0F * float(number); }

/* Sums that outlive their successors, trade places, skip products, or change in some lanes only.
 * The compiler keeps sums in one place or layout only where none of that shows. */
template <class T> static __device__ T wander(T start, int turns) {
    const int warp = int(threadIdx.x / 32);
    T plain = start, kept = start, before = start, left = start, right = -start, some = start;
    for (int turn = 0; turn < turns + warp; turn++) {
        for (int inner = 0; inner <= turn; inner++) plain = add(plain, inner);
        const T next = add(kept, turn);
        before += add(kept, 3);
        kept = next;
        const T swapped = add(left, 1);
        left = right;
        right = swapped;
        if ((turn + warp) % 2) some = add(some, 2);
        if (threadIdx.x % 5 == unsigned(turn)) some = start;
    }
    return plain + 3 * kept + 5 * before + 7 * left + 11 * right + 13 * some;
}

extern "C" __global__ void sums_wander(float *errors, int turns) {
    const float first = float(8 * threadIdx.x);
    const Sums sums = wander(Sums{0, 1, 2, 3, 4, 5, 6, 7} + first, turns);
    for (int i = 0; i < 8; i++)
        errors[8 * threadIdx.x + i] = sums[i] - wander(first + float(i), turns);
}
#endif

#if defined(__gfx950__) || defined(__gfx1201__)
/* Each lane names its own 16 bytes, and replaces their start by what it gets. */
extern "C" __global__ void transpose_halves(uint4 *rows, int) {
#ifdef __gfx950__
    using Halves = short __attribute__((ext_vector_type(4)));
    __shared__ uint4 staged[TEST_THREADS];
    staged[threadIdx.x] = rows[threadIdx.x];
    __syncthreads();
    const auto got = __builtin_amdgcn_ds_read_tr16_b64_v4i16(
        (__attribute__((address_space(3))) Halves *)&staged[threadIdx.x]);
#elif defined(WARP_64)
    using Halves = short __attribute__((ext_vector_type(4)));
    const auto got = __builtin_amdgcn_global_load_tr_b128_v4i16(
        (__attribute__((address_space(1))) Halves *)&rows[threadIdx.x]);
#else
    using Halves = short __attribute__((ext_vector_type(8)));
    const auto got = __builtin_amdgcn_global_load_tr_b128_v8i16(
        (__attribute__((address_space(1))) Halves *)&rows[threadIdx.x]);
#endif
    __syncthreads();
    __builtin_memcpy(&rows[threadIdx.x], &got, sizeof got);
}
#endif
