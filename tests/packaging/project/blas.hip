// A kernel fills a vector, and hipBLAS multiplies the vector with itself.
#include <hip/hip_runtime.h>
#include <hipblas/hipblas.h>

#include <cstdio>

__global__ void fill(float *values) { values[threadIdx.x] = powf(2.0F + 2.0F * threadIdx.x, 0.5F); }

int main() {
    float *values = nullptr;
    float dot = 0;
    hipblasHandle_t handle = nullptr;
    if (hipMalloc(&values, 4 * sizeof(float)) != hipSuccess) return 1;
    fill<<<1, 4>>>(values);
    if (hipDeviceSynchronize() != hipSuccess || hipblasCreate(&handle) != HIPBLAS_STATUS_SUCCESS ||
        hipblasSdot(handle, 4, values, 1, values, 1, &dot) != HIPBLAS_STATUS_SUCCESS)
        return 1;
    std::printf("dot %.0f\n", dot);
    return hipblasDestroy(handle) != HIPBLAS_STATUS_SUCCESS || hipFree(values) != hipSuccess;
}
