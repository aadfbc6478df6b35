/* hipSOLVER when memory runs out. */
#include "harness/starvation.h"

#include <dlfcn.h>
#include <hipsolver/hipsolver.h>

#define SOLVER(call) STARVED(call, HIPSOLVER_STATUS_ALLOC_FAILED)
#define HIP(call) STARVED(call, hipErrorOutOfMemory)

static void compute(void) {
    struct data {
        double a[4], b[4], w[2];
        int info;
    } data = {.a = {8, 4, 4, 8}, .b = {4, 0, 0, 4}, .info = -1}, *on_device = NULL;
    hipsolverHandle_t handle = NULL;
    hipsolverSyevjInfo_t params = NULL;
    SOLVER(hipsolverCreate(&handle));
    SOLVER(hipsolverCreateSyevjInfo(&params));
    HIP(hipMalloc((void **)&on_device, sizeof data));
    HIP(hipMemcpy(on_device, &data, sizeof data, hipMemcpyHostToDevice));
    SOLVER(hipsolverDsygvj(handle, HIPSOLVER_EIG_TYPE_1, HIPSOLVER_EIG_MODE_NOVECTOR,
                           HIPSOLVER_FILL_MODE_LOWER, 2, on_device->a, 2, on_device->b, 2,
                           on_device->w, NULL, 0, &on_device->info, params));
    HIP(hipMemcpy(&data, on_device, sizeof data, hipMemcpyDeviceToHost));
    EXPECT_EQ(data.info, 0);
    EXPECT_NEAR(data.w[0], 1, 1e-14);
    EXPECT_NEAR(data.w[1], 3, 1e-14);
    STARVED(hipsolverDestroy(handle) || hipsolverDestroySyevjInfo(params), 0);
    EXPECT_OK(hipDeviceReset());
}

TEST(each_call_runs_once_or_not_at_all) {
    /* OpenBLAS's own start is slow, and exits without memory. */
    if (EXPECT(dlopen("libopenblas.so.0", RTLD_LAZY))) starve(compute, LEAKS_FAIL);
}
