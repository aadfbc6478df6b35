/* rocSOLVER's names, where they differ from hipSOLVER's by more than the spelling. */
#include "hipsolver/fixture.h"

#include <rocsolver/rocsolver.h>

enum { M = 6, N = 4, GAP = 3 };

static rocblas_handle blas;

#define ROC(real, other, ...)                                                                      \
    (type == 'S'   ? rocsolver_s##real(blas, __VA_ARGS__)                                          \
     : type == 'D' ? rocsolver_d##real(blas, __VA_ARGS__)                                          \
     : type == 'C' ? rocsolver_c##other(blas, __VA_ARGS__)                                         \
                   : rocsolver_z##other(blas, __VA_ARGS__))

static void *room(int count) { return device_bytes(count * sizeof(hipDoubleComplex), NULL); }

static void *upload_batch(struct matrix a[BATCH], bool square) {
    void *pointers[BATCH];
    for (int i = 0; i < BATCH; i++) {
        a[i] = upload(square ? hermitian(N) : random_matrix(M, N));
        pointers[i] = a[i].device;
    }
    return device_bytes(sizeof pointers, pointers);
}

TYPED_TEST(roc_solves_without_info) {
    struct matrix a = upload(hermitian(N)), x = random_matrix(N, 2), b = upload(product(a, x));
    int *pivots = room(N);
    EXPECT_OK(rocblas_create_handle(&blas));
    EXPECT_EQ(ROC(getrf, getrf, N, N, ON_DEVICE(a), NULL, info), rocblas_status_invalid_pointer);
    EXPECT_EQ(ROC(getrf, getrf, N, N, a.device, 1, pivots, info), rocblas_status_invalid_size);
    EXPECT_EQ(ROC(potrf, potrf, rocblas_fill_full, N, ON_DEVICE(a), info),
              rocblas_status_invalid_value);
    SOLVES(ROC(getrf, getrf, N, N, ON_DEVICE(a), pivots, info));
    EXPECT_OK(ROC(getrs, getrs, rocblas_operation_none, N, 2, ON_DEVICE(a), pivots, ON_DEVICE(b)));
    EXPECT_OK(rocblas_destroy_handle(blas));
    EXPECT_SAME(download(b), x);
    EXPECT_EQ(ROC(getrf, getrf, N, N, ON_DEVICE(a), pivots, info), rocblas_status_invalid_handle);
}

TYPED_TEST(roc_batches_have_pointers_and_strides) {
    struct matrix a[BATCH], u = upload(zeros(M, N * BATCH)), vt = upload(zeros(N, N * BATCH));
    struct matrix tau = upload(zeros(N, BATCH));
    void *w = room((N + GAP) * BATCH), *e = room(N * BATCH), *pointers = upload_batch(a, false);
    EXPECT_OK(rocblas_create_handle(&blas));
    SOLVES(ROC(gesvd_batched, gesvd_batched, rocblas_svect_singular, rocblas_svect_all, M, N,
               pointers, a->ld, w, N + GAP, ON_DEVICE(u), u.ld * N, ON_DEVICE(vt), vt.ld * N, e, N,
               rocblas_outofplace, info, BATCH));
    for (int i = 0; i < BATCH; i++)
        EXPECT_SAME(product(product(block(download(u), i * N, M, N), diagonal(w, i * (N + GAP), N)),
                            block(download(vt), i * N, N, N)),
                    a[i]);

    pointers = upload_batch(a, true);
    SOLVES(ROC(syev_batched, heev_batched, rocblas_evect_original, rocblas_fill_upper, N, pointers,
               a->ld, w, N + GAP, e, N, info, BATCH));
    for (int i = 0; i < BATCH; i++) {
        struct matrix v = download(a[i]);
        EXPECT_SAME(product(product(v, diagonal(w, i * (N + GAP), N)), adjoint(v)), a[i]);
    }

    pointers = upload_batch(a, false);
    EXPECT_OK(ROC(geqrf_batched, geqrf_batched, M, N, pointers, a->ld, ON_DEVICE(tau), BATCH));
    for (int i = 0; i < BATCH; i++) {
        struct matrix r = triangle(block(download(a[i]), 0, N, N), HIPSOLVER_FILL_MODE_UPPER, 0);
        EXPECT_OK(ROC(orgqr, ungqr, M, N, N, ON_DEVICE(a[i]),
                      upload(block(download(tau), i, N, 1)).device));
        EXPECT_SAME(product(download(a[i]), r), a[i]);
    }
    EXPECT_OK(rocblas_destroy_handle(blas));
}
