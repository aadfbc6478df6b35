#include <hip/hip_runtime_api.h>

#include <cstdio>

#ifndef VALUE
#define VALUE 0
#endif

__global__ void store(int *out) { *out = VALUE; }

int main() {
    int *value = nullptr;
    if (hipMallocManaged(&value, sizeof *value) != hipSuccess) return 1;
    store<<<1, 1>>>(value);
    if (hipDeviceSynchronize() != hipSuccess) return 1;
    std::printf("%d", *value);
    return hipFree(value);
}
