// The code object that the tests in C load.
#include <hip/hip_runtime.h>

__device__ int counter = 5;
__managed__ int shared_counter = 7;

extern "C" __global__ void add(int *values, char narrow, double wide) {
    values[blockIdx.x * blockDim.x + threadIdx.x] += narrow + static_cast<int>(wide);
}

extern "C" __global__ void count() {
    atomicAdd(&counter, 1);
    atomicAdd(&shared_counter, 1);
}

extern "C" __global__ void nothing() {}

extern "C" __global__ void greet() { printf("greetings from a kernel\n"); }

extern "C" __global__ void spin(const volatile int *stop) {
    while (!*stop) continue;
}
