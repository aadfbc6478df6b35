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

// Counts itself in, and waits until `parties` have. `stop` calls the wait off.
extern "C" __global__ void meet(int *arrived, int parties, const volatile int *stop, int *met) {
    atomicAdd_system(arrived, 1);
    while (*static_cast<volatile int *>(arrived) < parties)
        if (*stop) return;
    atomicAdd_system(met, 1);
}

extern "C" __global__ void fail() { __builtin_trap(); }
