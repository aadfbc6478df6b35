/* The batched solvers. */
#include "fixture.h"

TEST(lu_solves_and_inverts) {
    float *a = MATRIX, *diagonal = ON_DEVICE(float, 2, 0, 0, 4), **factors = POINTERS(a, diagonal);
    int *pivots = ON_DEVICE(int, 0, 0, 0, 0), *outcomes = ON_DEVICE(int, 9, 9), verdict = 9;
    EXPECT_OK(hipblasSgetrfBatched(blas(), 2, factors, 2, pivots, outcomes, 2));
    EXPECT_VALUES(float, a, 2, 0.5f, 4, 1);
    EXPECT_VALUES(int, pivots, 2, 2, 1, 2);
    EXPECT_VALUES(int, outcomes, 0, 0);

    float *b = ON_DEVICE(float, 21, 43, 2, 2);
    EXPECT_OK(hipblasSgetrsBatched(blas(), T, 2, 1, factors, 2, pivots, POINTERS(b, b + 2), 2,
                                   &verdict, 2));
    EXPECT_EQ(verdict, 0);
    EXPECT_VALUES(float, b, 1, 10, 1, 0.5f);

    float *c = ON_DEVICE(float, 0, 0, 7, 0, 0, 7), *d = ON_DEVICE(float, 7, 7, 7, 7, 7, 7);
    EXPECT_OK(hipblasSgetriBatched(blas(), 2, factors, 2, pivots, POINTERS(c, d), 3, outcomes, 2));
    EXPECT_VALUES(float, c, -2, 1, 7, 1.5f, -0.5f, 7);
    EXPECT_VALUES(float, d, 0.5f, 0, 7, 0, 0.25f, 7);
    EXPECT_VALUES(float, a, 2, 0.5f, 4, 1);
}

TEST(lu_without_pivots_keeps_the_rows_in_order) {
    float *a = ON_DEVICE(float, 1, 2, 3, 2, 5, 10, 1, 5, 16), **factors = POINTERS(a);
    int *outcome = ON_DEVICE(int, 9);
    EXPECT_OK(hipblasSgetrfBatched(blas(), 3, factors, 3, NULL, outcome, 1));
    EXPECT_VALUES(float, a, 1, 2, 3, 2, 1, 4, 1, 3, 1);
    EXPECT_VALUES(int, outcome, 0);
    float *inverse = ON_DEVICE(float, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    EXPECT_OK(hipblasSgetriBatched(blas(), 3, factors, 3, NULL, POINTERS(inverse), 3, outcome, 1));
    EXPECT_VALUES(float, inverse, 30, -17, 5, -22, 13, -4, 5, -3, 1);

    typedef hipDoubleComplex *complex_pointer;
    hipDoubleComplex *z = (hipDoubleComplex *)ON_DEVICE(double, 0, 1, 2, 0, 3, 0, 4, 0);
    EXPECT_OK(hipblasZgetrfBatched(blas(), 2, ON_DEVICE(complex_pointer, z), 2, NULL, outcome, 1));
    EXPECT_VALUES(double, z, 0, 1, 0, -2, 3, 0, 4, 6);
}

#define SINGULAR ON_DEVICE(float, 1, 2, 2, 4)

TEST(each_item_says_where_it_is_singular) {
    int *pivots = ON_DEVICE(int, 0, 0, 0, 0), *outcomes = ON_DEVICE(int, 9, 9);
    EXPECT_OK(hipblasSgetrfBatched(blas(), 2, POINTERS(MATRIX, SINGULAR), 2, pivots, outcomes, 2));
    EXPECT_VALUES(int, outcomes, 0, 2);
    EXPECT_OK(hipblasSgetrfBatched(blas(), 2, POINTERS(SINGULAR, MATRIX), 2, NULL, outcomes, 2));
    EXPECT_VALUES(int, outcomes, 2, 0);
}

TEST(qr_leaves_reflectors) {
    float *a = ON_DEVICE(float, 3, 4), *tau = ON_DEVICE(float, 0);
    int verdict = 9;
    EXPECT_OK(hipblasSgeqrfBatched(blas(), 2, 1, POINTERS(a), 2, POINTERS(tau), &verdict, 1));
    EXPECT_EQ(verdict, 0);
    EXPECT_VALUES(float, a, -5, 0.5f);
    EXPECT_VALUES(float, tau, 1.6f);
}

TEST(least_squares_fits_a_line) {
    float *a = ON_DEVICE(float, 1, 1, 1, 0, 1, 2), *b = ON_DEVICE(float, 0, 3, 3);
    int *outcome = ON_DEVICE(int, 9), verdict = 9;
    EXPECT_OK(hipblasSgelsBatched(blas(), N, 3, 2, 1, POINTERS(a), 3, POINTERS(b), 3, &verdict,
                                  outcome, 1));
    EXPECT_EQ(verdict, 0);
    EXPECT_VALUES(int, outcome, 0);
    EXPECT_VALUES(float, b, 0.5f, 1.5f);
}

TEST(a_solver_names_its_bad_argument) {
    float **a = POINTERS(MATRIX);
    int *pivots = ON_DEVICE(int, 1, 2), verdict = 0;
    EXPECT_EQ(hipblasSgetrsBatched(blas(), N, 2, 1, a, 1, pivots, a, 2, &verdict, 1),
              HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(verdict, -5);
    EXPECT_EQ(hipblasSgetrsBatched(blas(), N, 2, 1, a, 2, NULL, a, 2, &verdict, 1),
              HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(verdict, -6);
    EXPECT_EQ(hipblasSgelsBatched(blas(), N, 2, 2, 1, a, 2, a, 2, &verdict, pivots, -1),
              HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(verdict, -11);
    EXPECT_EQ(hipblasSgeqrfBatched(blas(), 2, 2, a, 2, a, NULL, 1), HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_OK(hipblasSgeqrfBatched(blas(), 0, 2, NULL, 1, NULL, &verdict, 1));
    EXPECT_EQ(verdict, 0);
}

TEST(solvers_of_one_matrix) {
    float *a = MATRIX, *b = ON_DEVICE(float, 31, 42), *column = ON_DEVICE(float, 3, 4);
    int *pivots = ON_DEVICE(int, 0, 0), *outcome = ON_DEVICE(int, 9), verdict = 9;
    EXPECT_OK(hipblasSgetrf(blas(), 2, a, 2, pivots, outcome));
    EXPECT_OK(hipblasSgetrs(blas(), N, 2, 1, a, 2, pivots, b, 2, &verdict));
    EXPECT_VALUES(float, b, 1, 10);
    EXPECT_VALUES(int, outcome, 0);
    EXPECT_OK(hipblasSgeqrf(blas(), 2, 1, column, 2, b, &verdict));
    EXPECT_VALUES(float, b, 1.6f);
    EXPECT_EQ(verdict, 0);
}

TEST(strided_solvers_skip_the_gaps) {
    float *a = ON_DEVICE(float, 1, 2, 3, 4, 7, 2, 0, 0, 4), *b = ON_DEVICE(float, 31, 42, 7, 2, 2);
    int *pivots = ON_DEVICE(int, 7, 7, 7, 7, 7), *outcomes = ON_DEVICE(int, 9, 9), verdict = 9;
    EXPECT_OK(hipblasSgetrfStridedBatched(blas(), 2, a, 2, 5, pivots, 3, outcomes, 2));
    EXPECT_VALUES(int, pivots, 2, 2, 7, 1, 2);
    EXPECT_VALUES(int, outcomes, 0, 0);
    EXPECT_OK(
        hipblasSgetrsStridedBatched(blas(), N, 2, 1, a, 2, 5, pivots, 3, b, 2, 3, &verdict, 2));
    EXPECT_VALUES(float, b, 1, 10, 7, 1, 0.5f);
    EXPECT_EQ(hipblasSgetrsStridedBatched(blas(), N, 2, 1, a, 2, 5, NULL, 3, b, 2, 3, &verdict, 2),
              HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(verdict, -7);

    float *columns = ON_DEVICE(float, 1, 1, 2, 0), *means = ON_DEVICE(float, 2, 4, 8, 9), found[4];
    EXPECT_OK(hipblasSgelsStridedBatched(blas(), N, 2, 1, 1, columns, 2, 2, means, 2, 2, &verdict,
                                         outcomes, 2));
    EXPECT_OK(hipMemcpy(found, means, sizeof found, hipMemcpyDeviceToHost));
    EXPECT_NEAR(found[0], 3, 1e-5);
    EXPECT_NEAR(found[2], 4, 1e-5);
}
