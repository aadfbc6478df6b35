/* Calls among other work of a stream, and in graphs. */
#include "fixture.h"

#include <stdatomic.h>
#include <unistd.h>

static void dawdle(void *unused) {
    (void)unused;
    usleep(50 * 1000);
}

static hipStream_t use_new_stream(hipblasHandle_t handle) {
    hipStream_t stream = NULL;
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipblasSetStream(handle, stream));
    return stream;
}

static void drop_stream(hipStream_t stream) {
    EXPECT_OK(hipblasSetStream(blas(), NULL));
    EXPECT_OK(hipStreamDestroy(stream));
}

static hipGraph_t end_capture(hipStream_t stream) {
    hipGraph_t graph = NULL;
    EXPECT_OK(hipStreamEndCapture(stream, &graph));
    return graph;
}

/* Destroys the graph. */
static hipGraphExec_t instantiate(hipGraph_t graph) {
    hipGraphExec_t exec = NULL;
    EXPECT_OK(hipGraphInstantiateWithFlags(&exec, graph, 0));
    EXPECT_OK(hipGraphDestroy(graph));
    return exec;
}

TEST(a_call_keeps_its_place_among_the_streams) {
    float *x = ON_DEVICE(float, 1), *fresh = ON_DEVICE(float, 21);
    hipStream_t stream = use_new_stream(blas());
    EXPECT_OK(hipLaunchHostFunc(NULL, dawdle, NULL));
    EXPECT_OK(hipMemcpyAsync(x, fresh, sizeof *x, hipMemcpyDeviceToDevice, NULL));
    EXPECT_OK(hipblasSscal(blas(), 1, &two, x, 1));
    EXPECT_VALUES(float, x, 42);
    drop_stream(stream);
}

static void wait_until_set(void *flag) {
    while (!*(atomic_bool *)flag) usleep(100);
}

TEST(neither_a_call_nor_its_graph_waits_for_the_stream) {
    float *x = ON_DEVICE(float, 1), factor = 3;
    atomic_bool go = false;
    hipStream_t stream = use_new_stream(blas());
    EXPECT_OK(hipblasSscal(blas(), 1, &two, x, 1)); /* cuBLAS loads its kernel */
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_OK(hipblasSscal(blas(), 1, &two, x, 1));
    hipGraphExec_t exec = instantiate(end_capture(stream));
    EXPECT_OK(hipLaunchHostFunc(stream, wait_until_set, &go));
    EXPECT_OK(hipblasSscal(blas(), 1, &factor, x, 1));
    *(volatile float *)&factor = 0;
    EXPECT_OK(hipGraphLaunch(exec, stream));
    EXPECT_OK(hipGraphExecDestroy(exec));
    go = true;
    EXPECT_VALUES(float, x, 12);
    drop_stream(stream);
}

TEST(a_captured_call_outlives_its_scalars_handle_and_stream) {
    float *a = ON_DEVICE(float, 0), *fresh = ON_DEVICE(float, 3), *c = ON_DEVICE(float, 1);
    float *copy = ON_DEVICE(float, 0), alpha = 10, beta = 2;
    hipblasHandle_t handle = NULL;
    EXPECT_OK(hipblasCreate(&handle));
    hipStream_t stream = use_new_stream(handle);
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_OK(hipLaunchHostFunc(stream, dawdle, NULL));
    EXPECT_OK(hipMemcpyAsync(a, fresh, sizeof *a, hipMemcpyDeviceToDevice, stream));
    EXPECT_OK(hipblasGemmEx(handle, N, N, 1, 1, 1, &alpha, a, HIP_R_32F, 1, a, HIP_R_32F, 1, &beta,
                            c, HIP_R_32F, 1, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT));
    EXPECT_OK(hipMemcpyAsync(copy, c, sizeof *c, hipMemcpyDeviceToDevice, stream));
    hipGraphExec_t exec = instantiate(end_capture(stream));
    *(volatile float *)&alpha = *(volatile float *)&beta = 0;
    EXPECT_OK(hipblasDestroy(handle));
    EXPECT_OK(hipStreamDestroy(stream));
    EXPECT_VALUES(float, c, 1);

    EXPECT_OK(hipGraphLaunch(exec, NULL));
    EXPECT_VALUES(float, copy, 92);
    EXPECT_OK(hipGraphLaunch(exec, hipStreamPerThread));
    EXPECT_OK(hipGraphExecDestroy(exec));
    EXPECT_OK(hipStreamSynchronize(hipStreamPerThread));
    EXPECT_VALUES(float, copy, 274);
}

TEST(a_captured_call_reads_the_device_at_each_launch) {
    float *x = ON_DEVICE(float, 1, 2), *sum = ON_DEVICE(float, 0), **vectors = POINTERS(x, x + 1);
    hipStream_t stream = use_new_stream(blas());
    EXPECT_OK(hipblasSetPointerMode(blas(), HIPBLAS_POINTER_MODE_DEVICE));
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_OK(hipblasSasum(blas(), 2, x, 1, sum));
    EXPECT_OK(hipblasSscalBatched(blas(), 1, sum, vectors, 1, 2));
    hipGraphExec_t exec = instantiate(end_capture(stream));
    EXPECT_OK(hipblasSetPointerMode(blas(), HIPBLAS_POINTER_MODE_HOST));
    EXPECT_OK(hipGraphLaunch(exec, stream));
    EXPECT_OK(hipGraphLaunch(exec, stream));
    EXPECT_VALUES(float, x, 27, 54);
    EXPECT_OK(hipGraphExecDestroy(exec));
    drop_stream(stream);
}

static hipGraph_t capture_scaling(hipStream_t stream, float *x, float factor) {
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeRelaxed));
    EXPECT_OK(hipblasSscal(blas(), 1, &factor, x, 1));
    return end_capture(stream);
}

TEST(an_update_replaces_a_captured_call) {
    float *x = ON_DEVICE(float, 1);
    hipStream_t stream = use_new_stream(blas());
    hipGraphExec_t exec = instantiate(capture_scaling(stream, x, 2));
    EXPECT_OK(hipGraphLaunch(exec, stream));
    hipGraph_t newer = capture_scaling(stream, x, 5);
    hipGraphNode_t faulty = NULL;
    hipGraphExecUpdateResult result = hipGraphExecUpdateError;
    EXPECT_OK(hipGraphExecUpdate(exec, newer, &faulty, &result));
    EXPECT_OK(hipGraphDestroy(newer));
    EXPECT_OK(hipGraphLaunch(exec, stream));
    EXPECT_VALUES(float, x, 10);
    EXPECT_OK(hipGraphExecDestroy(exec));
    drop_stream(stream);
}

TEST(a_result_for_the_host_cannot_be_captured) {
    float *x = ON_DEVICE(float, 1), sum = 0;
    hipStream_t stream = use_new_stream(blas());
    hipGraph_t graph = NULL;
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_EQ(hipblasSasum(blas(), 1, x, 1, &sum), HIPBLAS_STATUS_NOT_SUPPORTED);
    EXPECT_EQ(hipblasSscal(blas(), 1, &two, x, 1), HIPBLAS_STATUS_EXECUTION_FAILED);
    EXPECT_EQ(hipStreamEndCapture(stream, &graph), hipErrorStreamCaptureInvalidated);
    EXPECT_VALUES(float, x, 1);
    drop_stream(stream);
}
