/* cuBLAS's first API, from C. */
#include <cublas.h>

#include "harness/test.h"

static double *on_device(const double *values, int count) {
    void *memory = NULL;
    EXPECT_OK(cublasAlloc(count, sizeof *values, &memory));
    EXPECT_OK(cublasSetVector(count, sizeof *values, values, 1, memory, 1));
    return memory;
}

static void expect_four(const double *matrix, const double wanted[4]) {
    double got[4] = {0};
    EXPECT_OK(cublasGetError());
    EXPECT_OK(cublasGetVector(4, sizeof *got, matrix, 1, got, 1));
    for (int i = 0; i < 4; i++) EXPECT(got[i] == wanted[i]);
}

TEST(takes_letters_and_scalars_without_being_started) {
    double *a = on_device((double[]){1, 2, 3, 4}, 4), *c = on_device((double[]){1, 1, 1, 1}, 4);
    cublasDgemm('t', 'N', 2, 2, 2, 2, a, 2, a, 2, -1, c, 2);
    expect_four(c, (double[]){9, 21, 21, 49});
    cublasDtrmm('R', 'u', 'N', 'N', 2, 2, 1, a, 2, c, 2);
    expect_four(c, (double[]){9, 21, 111, 259});
    cublasDtrsm('L', 'L', 'N', 'U', 2, 2, 1, a, 2, c, 2);
    expect_four(c, (double[]){9, 3, 111, 37});
    cublasDsyr('U', 2, 2, a, 2, c, 2);
    expect_four(c, (double[]){11, 3, 117, 55});
    EXPECT_OK(cublasFree(a));
    EXPECT_OK(cublasFree(c));
    EXPECT_OK(cublasShutdown());
}

TEST(returns_results_and_keeps_errors) {
    EXPECT_OK(cublasInit());
    double *x = on_device((double[]){1, 2, -4, 2}, 4);
    const cuDoubleComplex *pairs = (const cuDoubleComplex *)x;
    EXPECT_EQ(cublasIdamax(4, x, 1), 3);
    EXPECT(cublasDnrm2(4, x, 1) == 5 && cublasDzasum(2, pairs, 1) == 9);
    const cuDoubleComplex product = cublasZdotc(1, pairs, 1, pairs + 1, 1);
    EXPECT(product.x == 0 && product.y == 10);
    cublasDgemv('X', 1, 1, 1, x, 1, x, 1, 0, x + 1, 1);
    cublasDscal(4, 2, x, 1);
    EXPECT_EQ(cublasGetError(), CUBLAS_STATUS_INVALID_VALUE);
    expect_four(x, (double[]){2, 4, -8, 4});
    EXPECT_OK(cublasFree(x));
    EXPECT_OK(cublasShutdown());
}
