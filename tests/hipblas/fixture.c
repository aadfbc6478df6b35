#include "fixture.h"

hipblasHandle_t blas(void) {
    static hipblasHandle_t handle;
    if (!handle) EXPECT_OK(hipblasCreate(&handle));
    return handle;
}

void *upload(const void *values, size_t bytes) {
    void *device = NULL;
    EXPECT_OK(hipMalloc(&device, bytes));
    EXPECT_OK(hipMemcpy(device, values, bytes, hipMemcpyHostToDevice));
    return device;
}
