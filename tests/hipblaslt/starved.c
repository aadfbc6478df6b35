/* hipBLASLt when memory runs out. */
#include "harness/starvation.h"

#include <dlfcn.h>
#include <hipblaslt/hipblaslt.h>

#define LT(call) STARVED(call, HIPBLAS_STATUS_ALLOC_FAILED)

static void compute(void) {
    const float one = 1;
    uint16_t *x = NULL; /* bfloat16 */
    hipblasLtHandle_t handle = NULL;
    hipblasLtMatmulDesc_t matmul = NULL;
    hipblasLtMatrixLayout_t layout = NULL;
    LT(hipblasLtCreate(&handle));
    if (!EXPECT_OK(hipHostMalloc((void **)&x, 2 * sizeof *x, 0))) return;
    x[0] = x[1] = 0x4000; /* 2 */
    LT(hipblasLtMatmulDescCreate(&matmul, HIPBLAS_COMPUTE_32F, HIP_R_32F));
    LT(hipblasLtMatrixLayoutCreate(&layout, HIP_R_16BF, 1, 1, 1));
    LT(hipblasLtMatmul(handle, matmul, &one, x, layout, x, layout, &one, x + 1, layout, x + 1,
                       layout, NULL, NULL, 0, NULL));
    EXPECT_OK(hipDeviceSynchronize());
    EXPECT_EQ(x[1], 0x40c0); /* 6 */
    STARVED(hipblasLtDestroy(handle) || hipblasLtMatmulDescDestroy(matmul) ||
                hipblasLtMatrixLayoutDestroy(layout),
            0);
    EXPECT_OK(hipDeviceReset());
}

TEST(each_call_runs_once_or_not_at_all) {
    /* OpenBLAS's own start is slow, and exits without memory. */
    if (EXPECT(dlopen("libopenblas.so.0", RTLD_LAZY))) starve(compute, LEAKS_FAIL);
}
