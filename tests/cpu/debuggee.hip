/* What debugging.c looks at in gdb, which finds its lines by the names in the comments. */
#include <hip/hip_runtime.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

__device__ int launches = 40;
__constant__ float weights[3] = {0.5, 1.5, 2.5};

__device__ int twice(int value) {
    value = value * 2; // doubling
    return value;
}

__device__ int combine(int first, int second) {
    int sum = twice(first); // combining
    sum += second;
    return sum;
}

__global__ void spread(int *out) {
    int index = blockIdx.x;
    out[index] = combine(index, 10) + launches + int(weights[0]);
}

__global__ void reverse(int *out) {
    __shared__ int tile[48];
    extern __shared__ char spare[];
    int own = threadIdx.y * blockDim.x + threadIdx.x;
    if (own >= 44) return;
    spare[own] = 'a';
    tile[own] = 100 + own; // storing
    __syncthreads();       // waiting
    int got = tile[43 - own];
    got += __shfl(own, 1); // shuffling
    if (own == 5) printf("five\n");
    out[own] = got; // finishing
}

__global__ void misbehave(int *out, bool asserts) {
    assert(!asserts || threadIdx.x != 3);                   // asserting
    if (!asserts) out[threadIdx.x * (size_t(1) << 52)] = 1; // straying
}

int main(int count, char **arguments) {
    int *out = nullptr;
    if (hipMalloc(&out, 48 * sizeof *out) != hipSuccess) return 1;
    spread<<<5, 1>>>(out);
    reverse<<<2, dim3(24, 2), 48>>>(out);
    if (count > 1) {
        bool asserts = strcmp(arguments[1], "assert") == 0;
        misbehave<<<1, 4>>>(out, asserts);
    }
    printf("result: %s\n", hipGetErrorName(hipDeviceSynchronize()));
}
