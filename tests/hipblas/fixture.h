/* What the tests of hipBLAS share. */
#ifndef ANYHIP_TESTS_HIPBLAS_FIXTURE_H
#define ANYHIP_TESTS_HIPBLAS_FIXTURE_H

#include "base/memory.h"
#include "harness/test.h"

#include <hipblas/hipblas.h>

/* One handle for the whole program. */
hipblasHandle_t blas(void);

/* A copy in device memory, which lives until the program ends. */
void *upload(const void *values, size_t bytes);
#define ON_DEVICE(type, ...)                                                                       \
    ((type *)upload((const void *)(type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__})))

#define EXPECT_VALUES(type, device, ...)                                                           \
    do {                                                                                           \
        const type expected[] = {__VA_ARGS__};                                                     \
        type actual[COUNT_OF(expected)];                                                           \
        EXPECT_OK(hipMemcpy(actual, device, sizeof actual, hipMemcpyDeviceToHost));                \
        for (size_t i = 0; i < COUNT_OF(expected); i++) EXPECT_NEAR(actual[i], expected[i], 1e-5); \
    } while (0)

typedef float *float_pointer;
#define POINTERS(...) ON_DEVICE(float_pointer, __VA_ARGS__)

/* The matrix has the rows (1 3) and (2 4). */
#define MATRIX ON_DEVICE(float, 1, 2, 3, 4)

enum { HALF_1 = 0x3c00, HALF_2 = 0x4000, HALF_3 = 0x4200, HALF_5 = 0x4500, HALF_10 = 0x4900 };
enum {
    BFLOAT_1 = 0x3f80,
    BFLOAT_2 = 0x4000,
    BFLOAT_3 = 0x4040,
    BFLOAT_5 = 0x40a0,
    BFLOAT_10 = 0x4120
};

static const float zero = 0, one = 1, two = 2;
#define N HIPBLAS_OP_N
#define T HIPBLAS_OP_T
#define UPPER HIPBLAS_FILL_MODE_UPPER
#define LOWER HIPBLAS_FILL_MODE_LOWER
#define NON_UNIT HIPBLAS_DIAG_NON_UNIT

#endif
