// lint: faulty on purpose. Two warps exchange values with no barrier between them.
#include <hip/hip_runtime.h>

__global__ void reverse(int *data) {
    __shared__ int tile[64];
    tile[threadIdx.x] = static_cast<int>(threadIdx.x);
    data[threadIdx.x] = tile[63 - threadIdx.x];
}

int main() {
    int *data = nullptr;
    if (hipMalloc(&data, 64 * sizeof *data) != hipSuccess) return 2;
    reverse<<<1, 64>>>(data);
    return hipDeviceSynchronize() != hipSuccess || hipFree(data) != hipSuccess;
}
