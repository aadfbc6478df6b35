/* What hipBLAS has beyond BLAS: the Ex routines, triangular results, and 64-bit sizes. */
#include "fixture.h"

#include <complex.h>
#include <math.h>

static void set_pointer_mode(hipblasPointerMode_t mode) {
    EXPECT_OK(hipblasSetPointerMode(blas(), mode));
}

TEST(level_1_in_half_and_bfloat16) {
    hipblasHalf *x = ON_DEVICE(hipblasHalf, HALF_1, HALF_2), alpha = HALF_2, result = 0;
    hipblasHalf *y = ON_DEVICE(hipblasHalf, HALF_1, HALF_10, HALF_1);
    EXPECT_OK(hipblasHaxpy(blas(), 2, &alpha, x, 1, y, -2));
    EXPECT_VALUES(hipblasHalf, y, HALF_5, HALF_10, HALF_3);
    EXPECT_OK(hipblasHdot(blas(), 2, x, 1, x, 1, &result));
    EXPECT_EQ(result, HALF_5);
    EXPECT_OK(hipblasScalEx(blas(), 1, &two, HIP_R_32F, y, HIP_R_16F, 1, HIP_R_32F));
    EXPECT_VALUES(hipblasHalf, y, HALF_10, HALF_10);
    const hipblasHalf cosine = 0, sine = HALF_1;
    EXPECT_OK(hipblasRotEx(blas(), 1, x, HIP_R_16F, 1, y, HIP_R_16F, 1, &cosine, &sine, HIP_R_16F,
                           HIP_R_32F));
    EXPECT_VALUES(hipblasHalf, x, HALF_10, HALF_2);
    EXPECT_VALUES(hipblasHalf, y, HALF_1 | 0x8000);

    uint16_t *b = ON_DEVICE(uint16_t, BFLOAT_3, BFLOAT_2);
    set_pointer_mode(HIPBLAS_POINTER_MODE_DEVICE);
    EXPECT_OK(hipblasScalEx(blas(), 1, ON_DEVICE(uint16_t, BFLOAT_2), HIP_R_16BF, b + 1, HIP_R_16BF,
                            1, HIP_R_32F));
    set_pointer_mode(HIPBLAS_POINTER_MODE_HOST);
    EXPECT_OK(hipblasNrm2Ex(blas(), 2, b, HIP_R_16BF, 1, &result, HIP_R_16BF, HIP_R_32F));
    EXPECT_EQ(result, BFLOAT_5);
}

TEST(ex_routines_in_the_types_of_blas) {
    float *x = ON_DEVICE(float, 3, 4, 0, 1), *y = ON_DEVICE(float, 1, 1, 1, 1), results[2] = {0};
    EXPECT_OK(
        hipblasDotcEx(blas(), 1, x, HIP_C_32F, 1, y, HIP_C_32F, 1, results, HIP_C_32F, HIP_C_32F));
    EXPECT(results[0] == 7 && results[1] == -1);
    EXPECT_OK(hipblasNrm2StridedBatchedEx_64(blas(), 1, x, HIP_C_32F, 1, 1, 2, results, HIP_R_32F,
                                             HIP_R_32F));
    EXPECT_NEAR(results[0], 5, 1e-6);
    EXPECT_NEAR(results[1], 1, 1e-6);
    EXPECT_OK(hipblasAxpyBatchedEx(blas(), 2, &two, HIP_R_32F, (void *)POINTERS(x + 2, x),
                                   HIP_R_32F, 1, (void *)POINTERS(y, y + 2), HIP_R_32F, 1, 2,
                                   HIP_R_32F));
    EXPECT_OK(hipblasScalEx(blas(), 1, &two, HIP_R_32F, y, HIP_C_32F, 1, HIP_C_32F));
    EXPECT_VALUES(float, y, 2, 6, 7, 9);
    EXPECT_OK(hipblasTrsmEx(blas(), HIPBLAS_SIDE_LEFT, LOWER, N, NON_UNIT, 2, 1, &two, MATRIX, 2, y,
                            2, NULL, 0, HIP_R_32F));
    EXPECT_VALUES(float, y, 4, 1);
    EXPECT_OK(hipblasGemmExWithFlags_64(blas(), N, N, 1, 1, 2, &one, x, HIP_R_32F, 1, x, HIP_R_32F,
                                        2, &one, y, HIP_R_32F, 1, HIPBLAS_COMPUTE_32F,
                                        HIPBLAS_GEMM_DEFAULT, HIPBLAS_GEMM_FLAGS_NONE));
    EXPECT_EQ(
        hipblasAxpyEx(blas(), 1, &two, HIP_R_32F, x, HIP_R_64F, 1, y, HIP_R_32F, 1, HIP_R_32F),
        HIPBLAS_STATUS_NOT_SUPPORTED);
    EXPECT_VALUES(float, y, 29, 1);
}

TEST(one_vector_that_runs_backwards_is_empty) {
    float *x = ON_DEVICE(float, 3, 4), norm = 9;
    int64_t position = -1;
    EXPECT_OK(hipblasSscal(blas(), 2, &two, x, -1));
    EXPECT_OK(hipblasSnrm2(blas(), 2, x, -1, &norm));
    EXPECT_OK(hipblasIsamax_64(blas(), 2, x, 0, &position));
    EXPECT(norm == 0 && position == 0);
    EXPECT_VALUES(float, x, 3, 4);
}

TEST(a_batch_of_rotations_on_the_host) {
    float a[] = {3, 9, 0}, b[] = {4, 2}, c[2], s[2];
    EXPECT_OK(hipblasSrotgStridedBatched(blas(), a, 2, b, 1, c, 1, s, 1, 2));
    EXPECT_NEAR(a[0], 5, 1e-5);
    EXPECT_NEAR(a[2], 2, 1e-5);
    EXPECT_NEAR(s[1], 1, 1e-6);
    const float swap[] = {-1, 0, 1, 1, 0}, twice[] = {-1, 2, 0, 0, 2};
    float *x = MATRIX;
    EXPECT_OK(hipblasSrotmBatched(blas(), 1, POINTERS(x, x + 2), 1, POINTERS(x + 1, x + 3), 1,
                                  (const float *[]){swap, twice}, 2));
    EXPECT_VALUES(float, x, 2, 1, 6, 8);
}

TEST(complex_symmetric_updates_do_not_conjugate) {
    hipComplex *x = (hipComplex *)ON_DEVICE(float, 0, 1, 2, 0), alpha = {0, 1};
    float *packed = ON_DEVICE(float, 1, 1, 1, 1, 1, 1),
          *full = ON_DEVICE(float, 1, 1, 7, 7, 1, 1, 1, 1);
    EXPECT_OK(hipblasCspr(blas(), UPPER, 2, &alpha, x, 1, (hipComplex *)packed));
    EXPECT_VALUES(float, packed, 1, 0, -1, 1, 1, 5);
    EXPECT_OK(hipblasCsyr2(blas(), UPPER, 2, &alpha, x, 1, x, -1, (hipComplex *)full, 2));
    EXPECT_VALUES(float, full, -3, 1, 7, 7, 1, 4, -3, 1);
    EXPECT_OK(hipblasCsyr(blas(), UPPER, 2, &alpha, x, -1, (hipComplex *)full, 2));
    EXPECT_VALUES(float, full, -3, 5, 7, 7, -1, 4, -3, 0);
    EXPECT_OK(hipblasCspr(blas(), UPPER, 2, &alpha, x, -1, (hipComplex *)packed));
    EXPECT_VALUES(float, packed, 1, 4, -3, 1, 1, 4);
}

TEST(a_triangle_is_inverted) {
    double *inverse = ON_DEVICE(double, 7, 7, 7, 7, 7), *a = ON_DEVICE(double, 2, 3, 9, 4);
    EXPECT_OK(hipblasDtrtri(blas(), LOWER, NON_UNIT, 2, a, 2, inverse, 3));
    EXPECT_VALUES(double, inverse, 0.5, -0.375, 7, 0, 0.25);
    EXPECT_OK(hipblasDtrtri(blas(), UPPER, HIPBLAS_DIAG_UNIT, 2, a, 2, inverse, 2));
    EXPECT_VALUES(double, inverse, 1, 0, -9, 1);
    EXPECT_EQ(hipblasDtrtri(blas(), LOWER, NON_UNIT, 2, a, 2, a, 2), HIPBLAS_STATUS_INVALID_VALUE);
}

/* More than two blocks of the CPU's. */
enum { ORDER = 71, DEPTH = 3, FACTOR = ORDER * DEPTH, SQUARE = ORDER * ORDER };

/* B is 2 * A with its columns, or rows, scaled apart, so that the product is Hermitian. */
static void check_herkx(hipblasFillMode_t uplo, hipblasOperation_t trans) {
    static double complex a[FACTOR], b[FACTOR], c[SQUARE];
    int down = trans == N ? 1 : DEPTH, across = trans == N ? ORDER : 1, lead = down * across;
    for (int i = 0; i < FACTOR; i++) {
        a[i] = (i % 5) + (I * (i % 7));
        b[i] = a[i] * (2 + (i / across % DEPTH));
    }
    for (int i = 0; i < SQUARE; i++) c[i] = i;
    void *result = upload(c, sizeof c);
    EXPECT_OK(hipblasZherkx(blas(), uplo, trans, ORDER, DEPTH, &(hipDoubleComplex){3, 0},
                            upload(a, sizeof a), lead, upload(b, sizeof b), lead, &(double){2},
                            result, ORDER));
    EXPECT_OK(hipMemcpy(c, result, sizeof c, hipMemcpyDeviceToHost));
    for (int at = 0; at < SQUARE; at++) {
        int i = at % ORDER, j = at / ORDER;
        double complex sum = 0;
        for (int k = 0; k < DEPTH; k++)
            sum += a[(i * down) + (k * across)] * conj(b[(j * down) + (k * across)]);
        bool is_stored = uplo == UPPER ? i <= j : i >= j;
        double complex expected = is_stored ? (3 * (trans == N ? sum : conj(sum))) + (2 * at) : at;
        EXPECT_NEAR(cabs(c[at] - expected), 0, 1e-9);
    }
}

TEST(a_product_goes_to_one_triangle) {
    check_herkx(UPPER, N);
    check_herkx(LOWER, HIPBLAS_OP_C);
    float *c = ON_DEVICE(float, NAN, NAN, 7, NAN);
    EXPECT_OK(hipblasSsyrkx(blas(), LOWER, N, 2, 1, &one, MATRIX, 2, ON_DEVICE(float, 3, 6), 2,
                            &zero, c, 2));
    EXPECT_VALUES(float, c, 3, 6, 7, 12);
}

/* Cut to an int, this is 1. */
#define BEYOND_INT ((INT64_C(1) << 32) + 1)

TEST(a_step_beyond_an_int_is_taken) {
    float *x = ON_DEVICE(float, 3, 4);
    EXPECT_OK(hipblasSaxpy_64(blas(), 1, &two, x, BEYOND_INT, x + 1, -BEYOND_INT));
    EXPECT_VALUES(float, x, 3, 10);
}

static hipblasStatus_t square(hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm) {
    return hipblasGemmEx(blas(), N, N, 2, 2, 2, &one, MATRIX, HIP_R_32F, 2, MATRIX, HIP_R_32F, 2,
                         &zero, MATRIX, HIP_R_32F, 2, compute, algorithm);
}

TEST(what_only_cublas_has_is_refused) {
    EXPECT_OK(square(HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT));
    EXPECT_EQ(square(HIPBLAS_COMPUTE_32F_FAST_TF32, HIPBLAS_GEMM_DEFAULT),
              HIPBLAS_STATUS_NOT_SUPPORTED);
    EXPECT_EQ(square(HIPBLAS_COMPUTE_32F_PEDANTIC, HIPBLAS_GEMM_DEFAULT),
              HIPBLAS_STATUS_NOT_SUPPORTED);
    /* NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): cuBLAS's ..._TENSOR_OP */
    EXPECT_EQ(square(HIPBLAS_COMPUTE_32F, (hipblasGemmAlgo_t)99), HIPBLAS_STATUS_INVALID_ENUM);
    EXPECT_EQ(hipblasSetMathMode(blas(), HIPBLAS_TF32_TENSOR_OP_MATH),
              HIPBLAS_STATUS_NOT_SUPPORTED);
    EXPECT_EQ(hipblasSetMathMode(blas(), HIPBLAS_PEDANTIC_MATH), HIPBLAS_STATUS_NOT_SUPPORTED);
}
