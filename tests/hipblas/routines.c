/* One routine for each way of passing arguments, on numbers small enough to check in the head. */
#include "fixture.h"

#include <stdlib.h>

TEST(level_1_updates_vectors) {
    float *x = ON_DEVICE(float, 1, 9, 2, 9, 3), *y = ON_DEVICE(float, 10, 20, 30);
    EXPECT_OK(hipblasSaxpy(blas(), 3, &two, x, 2, y, -1));
    EXPECT_VALUES(float, y, 16, 24, 32);
    EXPECT_OK(hipblasSscal(blas(), 2, &two, y, 1));
    EXPECT_OK(hipblasSswap(blas(), 2, x, 1, y, 1));
    EXPECT_OK(hipblasScopy(blas(), 1, x, 1, y + 2, 1));
    EXPECT_OK(hipblasSrot(blas(), 1, x, 1, y, 1, &zero, &one));
    EXPECT_VALUES(float, x, 1, 48, 2);
    EXPECT_VALUES(float, y, -32, 9, 32);
}

TEST(level_1_returns_results_of_every_type) {
    const float *x = ON_DEVICE(float, 3, -4, 1, 2);
    const double *wide = ON_DEVICE(double, 3, -4, 1, 2);
    float single = 0;
    double twice = 0;
    int position = 0;
    EXPECT_OK(hipblasSnrm2(blas(), 2, x, 1, &single));
    EXPECT_NEAR(single, 5, 1e-6);
    EXPECT_OK(hipblasDzasum(blas(), 2, (const hipDoubleComplex *)wide, 1, &twice));
    EXPECT_NEAR(twice, 10, 0);
    EXPECT_OK(hipblasIsamax(blas(), 4, x, 1, &position));
    EXPECT_EQ(position, 2);
    EXPECT_OK(hipblasIdamin(blas(), 4, wide, 1, &position));
    EXPECT_EQ(position, 3);
    EXPECT_OK(hipblasSdot(blas(), 0, NULL, 1, NULL, 1, &single));
    EXPECT_NEAR(single, 0, 0);

    hipComplex product;
    hipDoubleComplex wide_product;
    const hipComplex *c = (const hipComplex *)x;
    const hipDoubleComplex *z = (const hipDoubleComplex *)wide;
    EXPECT_OK(hipblasCdotu(blas(), 1, c, 1, c + 1, 1, &product));
    EXPECT(product.x == 11 && product.y == 2);
    EXPECT_OK(hipblasZdotc(blas(), 1, z, 1, z + 1, 1, &wide_product));
    EXPECT(wide_product.x == -5 && wide_product.y == 10);
}

TEST(long_sums_keep_their_digits) {
    enum { COUNT = 1000003 };
    static float tenths[2 * COUNT];
    for (size_t i = 0; i < COUNT_OF(tenths); i++) tenths[i] = 0.1f;
    const float *x = upload(tenths, sizeof tenths);
    float sum = 0;
    EXPECT_OK(hipblasSdot(blas(), COUNT, x, 1, x, 1, &sum));
    EXPECT_NEAR(sum / COUNT, 0.01, 5e-8);
    EXPECT_OK(hipblasSasum(blas(), COUNT, x, 1, &sum));
    EXPECT_NEAR(sum / COUNT, 0.1, 5e-7);
    EXPECT_OK(hipblasSnrm2(blas(), COUNT, x, 1, &sum));
    EXPECT_NEAR(sum * sum / COUNT, 0.01, 5e-8);
    hipComplex product;
    EXPECT_OK(
        hipblasCdotu(blas(), COUNT, (const hipComplex *)x, 1, (const hipComplex *)x, 1, &product));
    EXPECT_NEAR(product.y / COUNT, 0.02, 1e-7);
}

TEST(scalars_and_results_can_stay_on_the_device) {
    float *x = ON_DEVICE(float, 1, 2), *result = ON_DEVICE(float, 0);
    EXPECT_OK(hipblasSetPointerMode(blas(), HIPBLAS_POINTER_MODE_DEVICE));
    EXPECT_OK(hipblasSdot(blas(), 2, x, 1, x, 1, result));
    EXPECT_OK(hipblasSscal(blas(), 2, result, x, 1));
    EXPECT_OK(hipblasSetPointerMode(blas(), HIPBLAS_POINTER_MODE_HOST));
    EXPECT_VALUES(float, x, 5, 10);
}

TEST(rotations_are_made_and_applied) {
    float a = 3, b = 4, cosine = 0, sine = 0;
    EXPECT_OK(hipblasSrotg(blas(), &a, &b, &cosine, &sine));
    EXPECT_NEAR(a, 5, 1e-5);
    EXPECT_NEAR(cosine, 0.6, 1e-6);
    EXPECT_NEAR(sine, 0.8, 1e-6);

    float d1 = 1, d2 = 1, x1 = 4, parameters[5] = {0}, *vector = ON_DEVICE(float, 4, 2);
    EXPECT_OK(hipblasSrotmg(blas(), &d1, &d2, &x1, &two, parameters));
    EXPECT_OK(hipblasSrotm(blas(), 1, vector, 1, vector + 1, 1, parameters));
    EXPECT_VALUES(float, vector, 5, 0);
}

TEST(level_2) {
    float *x = ON_DEVICE(float, 1, 10), *y = ON_DEVICE(float, 1, 1), *a = MATRIX;
    EXPECT_OK(hipblasSgemv(blas(), T, 2, 2, &one, a, 2, x, 1, &two, y, 1));
    EXPECT_VALUES(float, y, 23, 45);
    EXPECT_OK(hipblasSsymv(blas(), UPPER, 2, &one, a, 2, x, 1, &zero, y, 1));
    EXPECT_VALUES(float, y, 31, 43);
    EXPECT_OK(hipblasStrmv(blas(), LOWER, N, HIPBLAS_DIAG_UNIT, 2, a, 2, x, 1));
    EXPECT_VALUES(float, x, 1, 12);
    EXPECT_OK(hipblasStrsv(blas(), UPPER, N, NON_UNIT, 2, a, 2, x, 1));
    EXPECT_VALUES(float, x, -8, 3);
    EXPECT_OK(hipblasSger(blas(), 2, 1, &one, x, 1, x + 1, 1, a, 2));
    EXPECT_OK(hipblasSsyr(blas(), UPPER, 2, &one, x, 1, a, 2));
    EXPECT_VALUES(float, a, 41, 11, -21, 13);
}

TEST(banded_matrices) {
    /* With one diagonal above the main one, the rows are (1 2 0), (0 3 4) and (0 0 5). */
    float *band = ON_DEVICE(float, 99, 1, 2, 3, 4, 5);
    float *x = ON_DEVICE(float, 1, 10, 100), *y = ON_DEVICE(float, 0, 0, 0);
    EXPECT_OK(hipblasSgbmv(blas(), N, 2, 3, 0, 1, &one, band, 2, x, 1, &zero, y, 1));
    EXPECT_VALUES(float, y, 21, 430, 0);
    EXPECT_OK(hipblasSsbmv(blas(), UPPER, 3, 1, &one, band, 2, x, 1, &zero, y, 1));
    EXPECT_VALUES(float, y, 21, 432, 540);
    EXPECT_OK(hipblasStbmv(blas(), UPPER, T, NON_UNIT, 3, 1, band, 2, x, 1));
    EXPECT_VALUES(float, x, 1, 32, 540);
    EXPECT_OK(hipblasStbsv(blas(), UPPER, T, NON_UNIT, 3, 1, band, 2, x, 1));
    EXPECT_VALUES(float, x, 1, 10, 100);
    EXPECT_EQ(hipblasSgbmv(blas(), N, 3, 3, 1, 1, &one, band, 2, x, 1, &zero, y, 1),
              HIPBLAS_STATUS_INVALID_VALUE);
}

TEST(packed_matrices) {
    float *packed = ON_DEVICE(float, 1, 2, 4), *x = ON_DEVICE(float, 1, 10),
          *y = ON_DEVICE(float, 1, 0);
    EXPECT_OK(hipblasSspmv(blas(), LOWER, 2, &one, packed, x, 1, &one, y, 1));
    EXPECT_VALUES(float, y, 22, 42);
    EXPECT_OK(hipblasStpsv(blas(), LOWER, N, NON_UNIT, 2, packed, y, 1));
    EXPECT_VALUES(float, y, 22, -0.5f);
    EXPECT_OK(hipblasStpmv(blas(), UPPER, N, NON_UNIT, 2, packed, y, 1));
    EXPECT_VALUES(float, y, 21, -2);
    EXPECT_OK(hipblasSspr(blas(), UPPER, 2, &two, x, 1, packed));
    EXPECT_OK(hipblasSspr2(blas(), UPPER, 2, &one, x, 1, y, 1, packed));
    EXPECT_VALUES(float, packed, 45, 230, 164);
}

TEST(triangular_and_diagonal_products_go_to_a_third_matrix) {
    float *a = MATRIX, *b = MATRIX, *c = ON_DEVICE(float, 7, 7, 7, 7, 7);
    EXPECT_OK(
        hipblasStrmm(blas(), HIPBLAS_SIDE_LEFT, UPPER, N, NON_UNIT, 2, 2, &two, a, 2, b, 2, c, 3));
    EXPECT_VALUES(float, c, 14, 16, 7, 30, 32);
    EXPECT_VALUES(float, b, 1, 2, 3, 4);
    EXPECT_OK(hipblasStrmm(blas(), HIPBLAS_SIDE_RIGHT, LOWER, N, HIPBLAS_DIAG_UNIT, 2, 2, &one, a,
                           2, b, 2, b, 2));
    EXPECT_VALUES(float, b, 7, 10, 3, 4);
    EXPECT_OK(hipblasSdgmm(blas(), HIPBLAS_SIDE_LEFT, 2, 2, a, 2, b, 1, c, 2));
    EXPECT_VALUES(float, c, 7, 20, 21, 40);
    EXPECT_OK(hipblasSdgmm(blas(), HIPBLAS_SIDE_RIGHT, 2, 2, a, 2, b, -2, c, 2));
    EXPECT_VALUES(float, c, 3, 6, 21, 28);
}

TEST(level_3) {
    float *a = MATRIX, *c = ON_DEVICE(float, 0, 0, 0, 0);
    EXPECT_OK(hipblasSgemm(blas(), T, N, 2, 2, 2, &one, a, 2, a, 2, &zero, c, 2));
    EXPECT_VALUES(float, c, 5, 11, 11, 25);
    EXPECT_OK(hipblasSsyrk(blas(), LOWER, N, 2, 2, &one, a, 2, &zero, c, 2));
    EXPECT_VALUES(float, c, 10, 14, 11, 20);
    EXPECT_OK(hipblasSsyr2k(blas(), UPPER, N, 2, 1, &one, a, 2, a + 2, 2, &zero, c, 2));
    EXPECT_VALUES(float, c, 6, 14, 10, 16);
    EXPECT_OK(hipblasSsymm(blas(), HIPBLAS_SIDE_RIGHT, LOWER, 2, 2, &one, a, 2, a, 2, &zero, c, 2));
    EXPECT_VALUES(float, c, 7, 10, 14, 20);
    EXPECT_OK(hipblasStrsm(blas(), HIPBLAS_SIDE_LEFT, LOWER, N, NON_UNIT, 2, 2, &two, a, 2, c, 2));
    EXPECT_VALUES(float, c, 14, -2, 28, -4);
    EXPECT_OK(hipblasSgeam(blas(), T, N, 2, 2, &two, a, 2, &one, c, 2, c, 2));
    EXPECT_VALUES(float, c, 16, 4, 32, 4);
    EXPECT_OK(hipblasSgemm(blas(), N, N, 2, 2, 0, &one, NULL, 2, NULL, 0, &two, c, 2));
    EXPECT_VALUES(float, c, 32, 8, 64, 8);
}

TEST(complex_matrices_are_conjugated) {
    hipDoubleComplex *a = (hipDoubleComplex *)ON_DEVICE(double, 1, 2, 3, 4);
    hipDoubleComplex *c = (hipDoubleComplex *)ON_DEVICE(double, 0, 0, 0, 0);
    const hipDoubleComplex root = {0, 1}, none = {0, 0};
    EXPECT_OK(hipblasZgemm(blas(), HIPBLAS_OP_C, N, 1, 1, 2, &root, a, 2, a, 2, &none, c, 1));
    EXPECT_VALUES(double, c, 0, 30);
    EXPECT_OK(hipblasZgeam(blas(), HIPBLAS_OP_C, N, 1, 2, &root, a, 2, &none, c, 1, c, 1));
    EXPECT_VALUES(double, c, 2, 1, 4, 3);
}

TEST(batches_by_stride_and_by_pointers) {
    float *a = MATRIX, *b = ON_DEVICE(float, 10, 100), *c = ON_DEVICE(float, 0, 7, 0);
    EXPECT_OK(hipblasSgemmStridedBatched(blas(), N, N, 1, 1, 2, &one, a, 1, 2, b, 2, 0, &zero, c, 1,
                                         2, 2));
    EXPECT_VALUES(float, c, 210, 7, 430);
    EXPECT_OK(
        hipblasSgemvStridedBatched(blas(), T, 2, 1, &one, a, 2, 2, b, 1, 0, &one, c, 1, 1, 2));
    EXPECT_VALUES(float, c, 420, 437, 430);
    const float *const *rows = (const float *const *)POINTERS(a + 2, a);
    float *const *results = POINTERS(c, c + 1);
    EXPECT_OK(
        hipblasSgemmBatched(blas(), N, N, 1, 1, 2, &one, rows, 1, rows, 2, &zero, results, 1, 2));
    EXPECT_VALUES(float, c, 25, 5);
    EXPECT_OK(hipblasStrsmBatched(blas(), HIPBLAS_SIDE_LEFT, LOWER, N, NON_UNIT, 1, 1, &two, rows,
                                  1, results, 1, 2));
    EXPECT_VALUES(float, c, 50.0f / 3, 10);
}

TEST(narrow_types) {
    const hipblasHalf *halves = ON_DEVICE(hipblasHalf, HALF_1, HALF_2, HALF_3, HALF_1);
    hipblasHalf *half_result = ON_DEVICE(hipblasHalf, HALF_5), half_one = HALF_1, dot = 0;
    EXPECT_OK(hipblasHgemm(blas(), N, N, 1, 1, 2, &half_one, halves, 1, halves, 2, &half_one,
                           half_result, 1));
    EXPECT_VALUES(hipblasHalf, half_result, HALF_10);
    EXPECT_OK(hipblasDotEx(blas(), 2, halves, HIP_R_16F, 2, halves, HIP_R_16F, 2, &dot, HIP_R_16F,
                           HIP_R_32F));
    EXPECT_EQ(dot, HALF_10);

    float *result = ON_DEVICE(float, 0, 0, 0, 0);
    EXPECT_OK(hipblasGemmEx(blas(), N, T, 2, 2, 1, &two, halves, HIP_R_16F, 2, halves + 2,
                            HIP_R_16F, 2, &zero, result, HIP_R_32F, 2, HIPBLAS_COMPUTE_32F,
                            HIPBLAS_GEMM_DEFAULT));
    EXPECT_VALUES(float, result, 6, 12, 2, 4);

    const uint16_t *bfloats = ON_DEVICE(uint16_t, BFLOAT_1, BFLOAT_2, BFLOAT_3, BFLOAT_1);
    uint16_t *squares = ON_DEVICE(uint16_t, 0, 0);
    EXPECT_OK(hipblasGemmStridedBatchedEx(blas(), T, N, 1, 1, 2, &one, bfloats, HIP_R_16BF, 2, 2,
                                          bfloats, HIP_R_16BF, 2, 2, &zero, squares, HIP_R_16BF, 1,
                                          1, 2, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT));
    EXPECT_VALUES(uint16_t, squares, BFLOAT_5, BFLOAT_10);

    const int8_t *bytes = ON_DEVICE(int8_t, -128, 127, 1, 0);
    int *sum = ON_DEVICE(int, 100000001), integer_one = 1;
    EXPECT_OK(hipblasGemmEx(blas(), T, N, 1, 1, 4, &integer_one, bytes, HIP_R_8I, 4, bytes,
                            HIP_R_8I, 4, &integer_one, sum, HIP_R_32I, 1, HIPBLAS_COMPUTE_32I,
                            HIPBLAS_GEMM_DEFAULT));
    EXPECT_VALUES(int, sum, 100000001 + 128 * 128 + 127 * 127 + 1);
}

TEST(a_product_of_halves_overwrites_a_nan) {
    enum { HALF_NAN = 0x7e00 };
    typedef hipblasHalf *pointer;
    hipblasHalf *a = ON_DEVICE(hipblasHalf, HALF_1, HALF_2, HALF_3, HALF_1);
    hipblasHalf *c = ON_DEVICE(hipblasHalf, HALF_NAN, HALF_NAN), alpha = HALF_1, beta = 0;
    const void *const *factors = (const void *const *)ON_DEVICE(pointer, a + 2, a);
    EXPECT_OK(hipblasGemmBatchedEx(blas(), T, N, 1, 1, 2, &alpha, factors, HIP_R_16F, 2, factors,
                                   HIP_R_16F, 2, &beta, (void *const *)ON_DEVICE(pointer, c, c + 1),
                                   HIP_R_16F, 1, 2, HIPBLAS_COMPUTE_16F, HIPBLAS_GEMM_DEFAULT));
    EXPECT_VALUES(hipblasHalf, c, HALF_10, HALF_5);
}

TEST(a_long_dot_product_of_halves_runs_backwards) {
    enum { COUNT = 5000 };
    static hipblasHalf x[COUNT] = {[0] = HALF_1, [COUNT - 2] = HALF_2};
    static hipblasHalf y[COUNT] = {[1] = HALF_1, [COUNT - 1] = HALF_3};
    hipblasHalf dot = 0;
    EXPECT_OK(hipblasDotEx(blas(), COUNT, upload(x, sizeof x), HIP_R_16F, 1, upload(y, sizeof y),
                           HIP_R_16F, -1, &dot, HIP_R_16F, HIP_R_32F));
    EXPECT_EQ(dot, HALF_5);
}

TEST(vectors_and_matrices_are_copied_with_their_steps) {
    float host[] = {1, 2, 3, 4}, *device = ON_DEVICE(float, 0, 0, 0, 0, 0);
    EXPECT_OK(hipblasSetMatrix(2, 2, sizeof *host, host, 2, device, 3));
    EXPECT_VALUES(float, device, 1, 2, 0, 3, 4);
    EXPECT_OK(hipblasGetVector(2, sizeof *host, device, 4, host, 1));
    EXPECT(host[0] == 1 && host[1] == 4 && host[2] == 3);
}

TEST(bad_arguments_are_refused) {
    float *a = MATRIX;
    EXPECT_EQ(hipblasSscal(NULL, 1, &one, a, 1), HIPBLAS_STATUS_NOT_INITIALIZED);
    EXPECT_EQ(hipblasSscal(blas(), 1, &one, NULL, 1), HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(hipblasSgemv(blas(), N, 2, 2, &one, a, 1, a, 1, &one, a, 1),
              HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(hipblasSgemv(blas(), N, 2, 2, &one, a, 2, a, 0, &one, a, 1),
              HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(hipblasSgemv(blas(), (hipblasOperation_t)0, 2, 2, &one, a, 2, a, 1, &one, a, 1),
              HIPBLAS_STATUS_INVALID_ENUM);
    if (!getenv("ANYHIP_CHECK")) /* which reports this, as it faults on a GPU */
        EXPECT_EQ(hipblasSscalBatched(blas(), 1, &one, POINTERS(NULL), 1, 1),
                  HIPBLAS_STATUS_INVALID_VALUE);
    const hipComplex unit = {1, 0};
    EXPECT_EQ(hipblasCherk(blas(), UPPER, T, 1, 1, &one, (hipComplex *)a, 1, &one,
                           (hipComplex *)a + 1, 1),
              HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(hipblasCsyrk(blas(), UPPER, HIPBLAS_OP_C, 1, 1, &unit, (hipComplex *)a, 1, &unit,
                           (hipComplex *)a + 1, 1),
              HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(hipblasGemmEx(blas(), N, N, 1, 1, 1, &one, a, HIP_R_16F, 1, a, HIP_R_32F, 1, &one, a,
                            HIP_R_32F, 1, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT),
              HIPBLAS_STATUS_NOT_SUPPORTED);
    EXPECT_VALUES(float, a, 1, 2, 3, 4);
    EXPECT_STRING(hipblasStatusToString(HIPBLAS_STATUS_ALLOC_FAILED),
                  "HIPBLAS_STATUS_ALLOC_FAILED");
}
