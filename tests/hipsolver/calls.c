/* Calls as commands in a stream, and wrong arguments. */
#include "hipsolver/fixture.h"

#include <stdatomic.h>
#include <unistd.h>

enum { N = 6 };

#define LOWER HIPSOLVER_FILL_MODE_LOWER
#define INVALID(call) EXPECT_EQ(call, HIPSOLVER_STATUS_INVALID_VALUE)

TYPED_TEST(a_graph_outlives_the_handle_and_the_settings) {
    hipsolverHandle_t shared = handle;
    hipsolverSyevjInfo_t params = NULL;
    hipStream_t stream = NULL;
    hipGraph_t graph = NULL;
    hipGraphExec_t exec = NULL;
    struct matrix whole = hermitian(N), a = upload(whole), e = upload(whole),
                  x = random_matrix(N, 1);
    struct matrix b = upload(product(whole, product(whole, x)));
    void *w = device_bytes(N * sizeof(double), NULL);
    EXPECT_OK(hipsolverCreate(&handle) || hipStreamCreate(&stream) ||
              hipsolverSetStream(handle, stream));
    EXPECT_OK(hipsolverCreateSyevjInfo(&params));
    EXPECT_OK(CALL(Dn, potrf, potrf, LOWER, N, ON_DEVICE(a), NULL, 0, info));
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_OK(CALL(Dn, potrs, potrs, LOWER, N, 1, ON_DEVICE(a), ON_DEVICE(b), info));
    EXPECT_OK(CALL(Dn, syevj, heevj, HIPSOLVER_EIG_MODE_VECTOR, LOWER, N, ON_DEVICE(e), w, NULL, 0,
                   info, params));
    EXPECT_OK(hipStreamEndCapture(stream, &graph));
    EXPECT_OK(hipsolverDestroy(handle) || hipsolverDestroySyevjInfo(params));
    handle = shared;
    EXPECT_SAME(download(b), b);

    EXPECT_OK(hipGraphInstantiateWithFlags(&exec, graph, 0) || hipGraphLaunch(exec, stream));
    EXPECT_OK(hipStreamSynchronize(stream));
    EXPECT_SAME(product(whole, download(e)), product(download(e), diagonal(w, 0, N)));
    EXPECT_OK(hipGraphLaunch(exec, stream) || hipStreamSynchronize(stream));
    EXPECT_SAME(download(b), x);
    EXPECT_OK(hipGraphExecDestroy(exec) || hipGraphDestroy(graph) || hipStreamDestroy(stream));
}

static void wait_for(void *flag) {
    while (!*(atomic_bool *)flag) usleep(100);
}

TYPED_TEST(a_call_does_not_wait_for_its_stream) {
    hipStream_t stream = NULL;
    atomic_bool returned = false;
    struct matrix a = upload(hermitian(N));
    EXPECT_OK(hipStreamCreate(&stream) || hipsolverSetStream(handle, stream));
    EXPECT_OK(hipLaunchHostFunc(stream, wait_for, &returned));
    EXPECT_OK(CALL(Dn, potrf, potrf, LOWER, N, ON_DEVICE(a), NULL, 0, info));
    returned = true;
    EXPECT_OK(hipStreamSynchronize(stream));
    struct matrix l = triangle(download(a), LOWER, 0);
    EXPECT_SAME(product(l, adjoint(l)), a);
    EXPECT_OK(hipsolverSetStream(handle, NULL) || hipStreamDestroy(stream));
}

TYPED_TEST(empty_problems_only_clear_info) {
    int found = -1;
    SOLVES(CALL(Dn, getrf, getrf, 0, N, NULL, 0, NULL, NULL, info));
    SOLVES(CALL(Dn, potrf, potrf, LOWER, 0, NULL, 0, NULL, 0, info));
    SOLVES(CALL(Dn, gesvd, gesvd, 'N', 'N', N, 0, NULL, N, NULL, NULL, 1, NULL, 1, NULL, 0, NULL,
                info));
    SOLVES(CALL(Dn, syevdx, heevdx, HIPSOLVER_EIG_MODE_VECTOR, HIPSOLVER_EIG_RANGE_I, LOWER, 0,
                NULL, 0, 0, 0, 1, 0, &found, NULL, NULL, 0, info));
    EXPECT_EQ(found, 0);
    EXPECT_OK(CALL(Dn, potrfBatched, potrfBatched, LOWER, N, NULL, N, NULL, 0));
}

TYPED_TEST(wrong_arguments_change_nothing) {
    struct matrix a = upload(hermitian(N));
    void *v = device_bytes(N * sizeof(hipDoubleComplex), NULL);
    int lwork = -1;
    INVALID(CALL(Dn, potrf, potrf, LOWER, -1, ON_DEVICE(a), NULL, 0, info));
    INVALID(CALL(Dn, potrf, potrf, LOWER, N, a.device, N - 1, NULL, 0, info));
    INVALID(CALL(Dn, potrf, potrf, LOWER, N, NULL, N, NULL, 0, info));
    INVALID(CALL(Dn, potrf, potrf, LOWER, N, ON_DEVICE(a), NULL, 0, NULL));
    INVALID(CALL(Dn, potrf_bufferSize, potrf_bufferSize, LOWER, N, NULL, N - 1, &lwork));
    INVALID(CALL(Dn, potrf_bufferSize, potrf_bufferSize, LOWER, N, NULL, N, NULL));
    INVALID(CALL(Dn, orgqr, ungqr, N, 2, 3, ON_DEVICE(a), v, NULL, 0, info));
    INVALID(CALL(Dn, ormqr, unmqr, HIPSOLVER_SIDE_LEFT,
                 is_complex() ? HIPSOLVER_OP_T : HIPSOLVER_OP_C, N, 1, N, ON_DEVICE(a), v, v, N,
                 NULL, 0, info));
    INVALID(CALL(Dn, gesvd, gesvd, 'O', 'O', N, N, ON_DEVICE(a), v, NULL, N, NULL, N, NULL, 0, NULL,
                 info));
    INVALID(CALL(Dn, gesvd, gesvd, 'A', 'N', N, N, ON_DEVICE(a), v, NULL, N, NULL, N, NULL, 0, NULL,
                 info));
    INVALID(CALL(Dn, syevj, heevj, HIPSOLVER_EIG_MODE_VECTOR, LOWER, N, ON_DEVICE(a), v, NULL, 0,
                 info, NULL));
    EXPECT_EQ(CALL(Dn, potrf, potrf, HIPBLAS_FILL_MODE_FULL, N, ON_DEVICE(a), NULL, 0, info),
              HIPSOLVER_STATUS_INVALID_ENUM);
    EXPECT_EQ(hipsolverSpotrf(NULL, LOWER, N, ON_DEVICE(a), NULL, 0, info),
              HIPSOLVER_STATUS_NOT_INITIALIZED);
    EXPECT_EQ(lwork, -1);
    EXPECT_EQ(take_info(0), -9);
    EXPECT_SAME(download(a), a);

    EXPECT_OK(CALL(Dn, gesvd_bufferSize, gesvd_bufferSize, N, N, &lwork));
    EXPECT(lwork > 0);
}

TEST(a_missing_routine_says_so) {
    hipsolverSpHandle_t sparse = NULL;
    EXPECT_EQ(hipsolverSpCreate(&sparse), HIPSOLVER_STATUS_NOT_SUPPORTED);
}
