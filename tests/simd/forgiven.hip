// Races that real programs have and a GPU never loses. The checker still reports them.
#include "kernels/kernel_test.h"

static __device__ int sum_of_block(int value, int *partial) {
    for (int step = 16; step > 0; step /= 2) value += __shfl_xor(value, step, 32);
    if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = value;
    __syncthreads();
    value = threadIdx.x % 32 < blockDim.x / 32 ? partial[threadIdx.x % 32] : 0;
    for (int step = 16; step > 0; step /= 2) value += __shfl_xor(value, step, 32);
    return value;
}

KERNEL_TEST(reductions_may_share_a_buffer_with_no_barrier_between_them, 2, 256) {
    __shared__ int partial[8];
    const int first = sum_of_block(OPAQUE(1), partial);
    const int second = sum_of_block(first, partial);
    CHECK(sum_of_block(second, partial) == 256 * 256 * 256);
}
