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

KERNEL_TEST(a_loop_may_reduce_into_one_buffer, 2, 256) {
    __shared__ int partial[8];
    int sum = 1;
    for (int turn = 0; turn < OPAQUE(3); turn++) sum = sum_of_block(sum, partial);
    CHECK(sum == 256 * 256 * 256);
}

static __device__ int sum_by_tree(int value, int *tree) {
    tree[threadIdx.x] = value;
    __syncthreads();
    for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
        if (threadIdx.x < half) tree[threadIdx.x] += tree[threadIdx.x + half];
        __syncthreads();
    }
    return tree[0];
}

KERNEL_TEST(trees_may_share_a_buffer, 2, 256) {
    __shared__ int tree[256];
    const int first = sum_by_tree(OPAQUE(1), tree);
    CHECK(sum_by_tree(first + 1, tree) == 257 * 256);
}

KERNEL_TEST(a_leader_may_post_the_next_job_with_no_barrier_before, 2, 256) {
    __shared__ int job;
    int sum = 0;
    for (int turn = 0; turn < OPAQUE(5); turn++) {
        if (threadIdx.x == 0) job = turn * turn;
        __syncthreads();
        sum += job;
    }
    CHECK(sum == 30);
}
