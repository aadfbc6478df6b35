// CUDA's lanes need not move in lockstep. lint: faulty on purpose
#include <cuda_runtime.h>

#include "case.h"

int main(int count, char **arguments) { return run_case(count, arguments); }

inline void finish_case() { CALL(cudaDeviceSynchronize()); }

__device__ int result;

__global__ void fold(bool mended) {
    __shared__ volatile int sums[32];
    const unsigned lane = threadIdx.x;
    sums[lane] = 1;
    __syncthreads();
    for (unsigned step = 16; step > 0; step /= 2) {
        if (lane < step) sums[lane] += sums[lane + step]; // no_syncwarp: data-race
        if (mended) __syncwarp();
    }
    if (lane == 0) result = sums[0];
}
CASE(no_syncwarp) { fold<<<1, 32>>>(mended); }

// Lanes 0 to 15 meet, and then lanes 8 to 23, so lane 20 follows lane 0 but not lane 31.
__global__ void relay(unsigned writer) {
    __shared__ int slot;
    const unsigned lane = threadIdx.x;
    if (lane == writer) slot = 1; // outside_mask: data-race
    __syncwarp(lane < 16 ? 0xffff : 1U << lane);
    __syncwarp(lane >= 8 && lane < 24 ? 0xffff00 : 1U << lane);
    if (lane == 20) result = slot; // outside_mask: data-race
}
CASE(outside_mask) { relay<<<1, 32>>>(mended ? 0 : 31); }

// Unlike ROCm, CUDA excuses lanes that have returned.
__global__ void pass_on(int *data, bool mended) {
    if (threadIdx.x >= 20) return;
    data[threadIdx.x] = 1; // global_exchange: data-race
    if (mended) __syncwarp(0xffffffff);
    if (threadIdx.x == 0) result = data[19]; // global_exchange: data-race
}
CASE(global_exchange) {
    int *data;
    CALL(cudaMalloc(&data, 20 * sizeof *data));
    pass_on<<<1, 32>>>(data, mended);
    CALL(cudaFree(data));
}

__global__ void meet_from_both_sides(bool mended) {
    __shared__ int slots[32];
    const unsigned lane = threadIdx.x;
    if (lane % 2) {
        slots[lane] = 1;
        __syncwarp(); // one_side_only: mask-mismatch
    } else {
        if (mended) __syncwarp();
        if (mended && lane == 0) result = slots[1];
    }
    __syncthreads();
}
CASE(one_side_only) { meet_from_both_sides<<<1, 32>>>(mended); }

__device__ int lock;
__global__ void count_under_lock(bool mended) {
    while (mended && atomicCAS(&lock, 0, 1) != 0) {
    }
    __threadfence();
    result += threadIdx.x + 1; // no_lock: data-race
    __threadfence();
    if (mended) atomicExch(&lock, 0);
}
CASE(no_lock) { count_under_lock<<<1, 32>>>(mended); }
