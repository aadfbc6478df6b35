/* hipBLAS when memory runs out. */
#include "harness/starvation.h"

#include <dlfcn.h>
#include <hipblas/hipblas.h>

#define BLAS(call) STARVED(call, HIPBLAS_STATUS_ALLOC_FAILED)
#define HIP(call) STARVED(call, hipErrorOutOfMemory)

static void compute(void) {
    const float two = 2;
    float *x = NULL, sum = 0;
    hipblasHandle_t handle = NULL;
    hipStream_t stream = NULL;
    hipGraph_t graph = NULL;
    hipGraphExec_t exec = NULL;
    BLAS(hipblasCreate(&handle));
    EXPECT_OK(hipMalloc((void **)&x, 4 * sizeof *x) || hipStreamCreate(&stream));
    BLAS(hipblasSetStream(handle, stream));
    BLAS(hipblasSetVector(2, sizeof *x, (const float[]){1, 2}, 1, x, 1));
    BLAS(hipblasSscal(handle, 2, &two, x, 1));
    HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    BLAS(hipblasScopy(handle, 2, x, 1, x + 2, 1));
    HIP(hipStreamEndCapture(stream, &graph));
    HIP(hipGraphInstantiateWithFlags(&exec, graph, 0));
    HIP(hipGraphLaunch(exec, stream));
    BLAS(hipblasSasum(handle, 4, x, 1, &sum));
    EXPECT(sum == 12);
    STARVED(hipblasDestroy(handle) || hipGraphExecDestroy(exec) || hipGraphDestroy(graph), 0);
    EXPECT_OK(hipDeviceReset());
}

TEST(each_call_runs_once_or_not_at_all) {
    /* OpenBLAS's own start is slow, and exits without memory. */
    if (EXPECT(dlopen("libopenblas.so.0", RTLD_LAZY))) starve(compute, LEAKS_FAIL);
}
