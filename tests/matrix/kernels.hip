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
