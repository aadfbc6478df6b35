// The HIP back end; nvcc reads it too, through cuda/hip/hip_runtime.h.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>

#define KERNEL static __global__
#define WARP_KERNEL KERNEL
#define DEVICE __device__ inline
#define GLOBAL
#define SHARED __shared__
#define SYNC() __syncthreads()
#define INDEX int
#define TID_X threadIdx.x
#define TID_Y threadIdx.y
#define BID_X blockIdx.x
#define BID_Y blockIdx.y
#define GID_X (blockIdx.x * blockDim.x + threadIdx.x)
#define GID_Y (blockIdx.y * blockDim.y + threadIdx.y)
#define GID_Z (blockIdx.z * blockDim.z + threadIdx.z)
#define GRID_THREADS_X (gridDim.x * blockDim.x)

DEVICE float warp_sum(float value) {
    for (int mask = 16; mask > 0; mask >>= 1) value += __shfl_xor(value, mask, 32);
    return value;
}

#include KERNEL_FILE

#define LAUNCH(kernel, grid, block, ...) hipLaunchKernelGGL(kernel, grid, block, 0, 0, __VA_ARGS__)

namespace backend {

template <class T> using Pointer = T *;

inline void check(hipError_t status) {
    if (status == hipSuccess) return;
    std::fprintf(stderr, "HIP error: %s\n", hipGetErrorString(status));
    std::exit(2);
}

inline void synchronize() {
    check(hipGetLastError());
    check(hipDeviceSynchronize());
}

inline void initialize() { check(hipSetDevice(0)); }

template <class T> T *upload(const T *host, size_t bytes) {
    void *device;
    check(hipMalloc(&device, bytes));
    check(hipMemcpy(device, host, bytes, hipMemcpyHostToDevice));
    return static_cast<T *>(device);
}

inline void download(void *host, const void *device, size_t bytes) {
    check(hipMemcpy(host, device, bytes, hipMemcpyDeviceToHost));
}

inline void release(void *device) { check(hipFree(device)); }

} // namespace backend
