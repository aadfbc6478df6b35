/* What all routines share: streams, graphs, pointer modes and wrong arguments. */
#include "hipsparse/fixture.h"

#include <stdatomic.h>
#include <unistd.h>

static const struct matrix lower = {2, 2, {{2, 0}, {1, 4}}}, column = {2, 1, {{2}, {9}}};

TEST(a_graph_outlives_handle_descriptors_and_scalars) {
    hipsparseHandle_t handle = NULL;
    hipsparseSpSVDescr_t plan = NULL;
    hipStream_t stream = NULL;
    hipGraph_t graph = NULL;
    hipGraphExec_t runnable = NULL;
    void *a = make_sparse(lower), *x = make_vector(column), *y = make_vector(not_numbers(2, 1)),
         *z = make_vector(column);
    void *compressed = make_empty(2, 2), *dense = make_dense(lower), *buffer = device_room();
    double alpha = 3, one = 1;
    EXPECT_OK(hipsparseCreate(&handle));
    EXPECT_OK(hipsparseSpSV_createDescr(&plan));
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipsparseSetStream(handle, stream));
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_OK(hipsparseSpSV_analysis(handle, PLAIN, &one, a, x, y, HIP_R_64F, 0, plan, buffer));
    EXPECT_OK(hipsparseSpSV_solve(handle, PLAIN, &one, a, x, y, HIP_R_64F, 0, plan));
    EXPECT_OK(hipsparseSpMV(handle, PLAIN, &alpha, a, y, &one, z, HIP_R_64F, 0, NULL));
    EXPECT_OK(hipStreamEndCapture(stream, &graph));
    EXPECT_SAME(read_vector(z), column);
    EXPECT_OK(hipGraphInstantiate(&runnable, graph, NULL, NULL, 0));
    EXPECT_OK(hipGraphDestroy(graph));

    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_EQ(hipsparseDenseToSparse_analysis(handle, dense, compressed, 0, NULL),
              HIPSPARSE_STATUS_NOT_SUPPORTED);
    if (!hipStreamEndCapture(stream, &graph)) EXPECT_OK(hipGraphDestroy(graph));
    (void)hipGetLastError();

    *(volatile double *)&alpha = 100;
    EXPECT_OK(hipsparseSpSV_destroyDescr(plan));
    EXPECT_OK(hipsparseDestroySpMat(a));
    EXPECT_OK(hipsparseDestroyDnVec(y));
    EXPECT_OK(hipsparseDestroy(handle));
    for (int i = 0; i < 2; i++) EXPECT_OK(hipGraphLaunch(runnable, stream));
    EXPECT_OK(hipStreamSynchronize(stream));
    EXPECT_SAME(read_vector(z), combination(7, column, 0, column));
    EXPECT_OK(hipGraphExecDestroy(runnable));
    EXPECT_OK(hipStreamDestroy(stream));
}

static void wait_until_open(void *gate) {
    while (!atomic_load((atomic_bool *)gate)) usleep(100);
}

TEST(a_call_does_not_wait_for_its_stream) {
    atomic_bool gate = false;
    hipStream_t stream = NULL;
    void *a = make_sparse(lower), *x = make_vector(column), *y = make_vector(column);
    size_t bytes = 0;
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipsparseSetStream(sparse(), stream));
    EXPECT_OK(hipLaunchHostFunc(stream, wait_until_open, &gate));
    EXPECT_OK(hipsparseSpMV_bufferSize(sparse(), PLAIN, scalar(1), a, x, scalar(0), y, HIP_R_64F, 0,
                                       &bytes));
    EXPECT_OK(hipsparseSpMV(sparse(), PLAIN, scalar(1), a, x, scalar(0), y, HIP_R_64F, 0, NULL));
    atomic_store(&gate, true);
    EXPECT_OK(hipStreamSynchronize(stream));
    EXPECT_SAME(read_vector(y), product(lower, column));
    EXPECT_OK(hipsparseSetStream(sparse(), NULL));
    EXPECT_OK(hipStreamDestroy(stream));
}

TEST(scalars_and_results_on_the_device) {
    void *a = make_sparse(lower), *y = make_vector(column), *square = make_empty(2, 2);
    double *two = ON_DEVICE(double, 2);
    struct arrays own = arrays_of(a);
    int *count = device_room();
    hipsparseMatDescr_t general = NULL;
    hipsparseSpGEMMDescr_t plan = NULL;
    EXPECT_OK(hipsparseCreateMatDescr(&general));
    EXPECT_OK(hipsparseSpGEMM_createDescr(&plan));
    EXPECT_OK(hipsparseSetPointerMode(sparse(), HIPSPARSE_POINTER_MODE_DEVICE));
    EXPECT_OK(
        hipsparseSpMV(sparse(), PLAIN, two, a, make_vector(column), two, y, HIP_R_64F, 0, NULL));
    EXPECT_SAME(read_vector(y), combination(2, product(lower, column), 2, column));
    EXPECT_OK(hipsparseXcsrgeam2Nnz(sparse(), 2, 2, general, 3, own.outer, own.inner, general, 3,
                                    own.outer, own.inner, general, device_room(), count, NULL));
    EXPECT_VALUES(int, count, 3);
    EXPECT_OK(hipsparseSpGEMM_compute(sparse(), PLAIN, PLAIN, two, a, a, two, square, HIP_R_64F, 0,
                                      plan, &(size_t){256}, device_room()));
    give_arrays(square);
    EXPECT_OK(
        hipsparseSpGEMM_copy(sparse(), PLAIN, PLAIN, two, a, a, two, square, HIP_R_64F, 0, plan));
    EXPECT_SAME(read_sparse(square), combination(2, product(lower, lower), 0, lower));
    EXPECT_OK(hipsparseSetPointerMode(sparse(), HIPSPARSE_POINTER_MODE_HOST));
    EXPECT_OK(hipsparseSpGEMM_destroyDescr(plan));
    EXPECT_OK(hipsparseDestroyMatDescr(general));
}

#define EXPECT_INVALID(call) EXPECT_EQ(call, HIPSPARSE_STATUS_INVALID_VALUE)

TEST(wrong_arguments_change_nothing) {
    void *a = make_sparse(lower), *x = make_vector(column), *y = make_vector(column), *made = NULL;
    void *longer = make_vector(random_matrix(3, 1, false)), *gone = make_vector(column);
    const void *one = scalar(1);
    EXPECT_OK(hipsparseDestroyDnVec(gone));
    EXPECT_INVALID(hipsparseSpMV(NULL, PLAIN, one, a, x, one, y, HIP_R_64F, 0, NULL));
    EXPECT_INVALID(hipsparseSpMV(sparse(), 3, one, a, x, one, y, HIP_R_64F, 0, NULL));
    EXPECT_INVALID(hipsparseSpMV(sparse(), PLAIN, NULL, a, x, one, y, HIP_R_64F, 0, NULL));
    EXPECT_INVALID(hipsparseSpMV(sparse(), PLAIN, one, x, x, one, y, HIP_R_64F, 0, NULL));
    EXPECT_INVALID(hipsparseSpMV(sparse(), PLAIN, one, a, gone, one, y, HIP_R_64F, 0, NULL));
    EXPECT_INVALID(hipsparseSpMV(sparse(), PLAIN, one, a, longer, one, y, HIP_R_64F, 0, NULL));
    EXPECT_INVALID(
        hipsparseSpMV(sparse(), PLAIN, one, make_empty(2, 2), x, one, y, HIP_R_64F, 0, NULL));
    EXPECT_INVALID(hipsparseSpSV_solve(sparse(), PLAIN, one, a, x, y, HIP_R_64F, 0, NULL));
    EXPECT_EQ(hipsparseSpMV(sparse(), PLAIN, one, a, x, one, y, HIP_R_32F, 0, NULL),
              HIPSPARSE_STATUS_NOT_SUPPORTED);
    EXPECT_SAME(read_vector(y), column);
    EXPECT_INVALID(hipsparseCreateDnVec(&made, -1, NULL, HIP_R_32F));
    EXPECT_INVALID(
        hipsparseCreateDnMat(&made, 3, 2, 2, device_room(), HIP_R_32F, HIPSPARSE_ORDER_COL));
    EXPECT_INVALID(hipsparseXcoo2csr(sparse(), device_room(), -1, 2, device_room(), 0));
    EXPECT_INVALID(
        hipsparseXcsrsort(sparse(), 1, 1, 1, NULL, device_room(), device_room(), NULL, NULL));
    EXPECT_INVALID(hipsparseSgtsv2(sparse(), 4, 1, device_room(), device_room(), device_room(),
                                   device_room(), 3, NULL));
    EXPECT_EQ(made, NULL);
    EXPECT_EQ(hipsparseCreateHybMat(&made), HIPSPARSE_STATUS_NOT_SUPPORTED);
    EXPECT_STRING(hipsparseGetErrorName(HIPSPARSE_STATUS_ZERO_PIVOT),
                  "HIPSPARSE_STATUS_ZERO_PIVOT");
}

TEST(buffers_analyses_and_algorithms_are_needed_as_in_rocm) {
    void *a = make_sparse(lower), *x = make_vector(column), *y = make_vector(column),
         *dense = make_dense(lower);
    const void *one = scalar(1);
    struct arrays own = arrays_of(a);
    hipsparseSpSVDescr_t plan = NULL;
    EXPECT_OK(hipsparseSpSV_createDescr(&plan));
    EXPECT_INVALID(hipsparseSpSV_analysis(sparse(), PLAIN, one, a, x, y, HIP_R_64F, 0, plan, NULL));
    EXPECT_INVALID(hipsparseSpSV_solve(sparse(), PLAIN, one, a, x, y, HIP_R_64F, 0, plan));
    EXPECT_OK(hipsparseSpSV_destroyDescr(plan));
    EXPECT_INVALID(hipsparseXcoosortByRow(sparse(), 2, 2, 3, device_room(), own.inner, NULL, NULL));
    EXPECT_OK(hipsparseXcoosortByRow(sparse(), 2, 2, 0, NULL, NULL, NULL, NULL));
    EXPECT_INVALID(hipsparseSpMV(sparse(), PLAIN, one, a, x, one, y, HIP_R_64F,
                                 HIPSPARSE_SPMV_COO_ALG1, NULL));
    EXPECT_INVALID(hipsparseSpMM(sparse(), PLAIN, PLAIN, one, a, dense, one, make_dense(lower),
                                 HIP_R_64F, HIPSPARSE_SPMM_COO_ALG4, NULL));
    EXPECT_EQ(
        hipsparseSDDMM(sparse(), ADJOINT, PLAIN, one, dense, dense, one, a, HIP_R_64F, 0, NULL),
        HIPSPARSE_STATUS_NOT_SUPPORTED);
    EXPECT_SAME(read_vector(y), column);
    EXPECT_OK(hipsparseSpMV(sparse(), PLAIN, one, a, x, scalar(0), y, HIP_R_64F,
                            HIPSPARSE_SPMV_CSR_ALG2, NULL));
    EXPECT_SAME(read_vector(y), product(lower, column));
}
