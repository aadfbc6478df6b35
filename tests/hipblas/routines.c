/* One routine for each way of passing arguments, on numbers small enough to check in the head. */
#include "harness/test.h"
#include "support/memory.h"

#include <hipblas/hipblas.h>
#include <rocblas/rocblas.h>
#include <unistd.h>

static hipblasHandle_t blas(void) {
    static hipblasHandle_t handle;
    if (!handle) EXPECT_OK(hipblasCreate(&handle));
    return handle;
}

/* A copy in device memory, which lives until the program ends. */
static void *upload(const void *values, size_t bytes) {
    void *device = NULL;
    EXPECT_OK(hipMalloc(&device, bytes));
    EXPECT_OK(hipMemcpy(device, values, bytes, hipMemcpyHostToDevice));
    return device;
}
#define ON_DEVICE(type, ...)                                                                       \
    ((type *)upload((const void *)(type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__})))

#define EXPECT_VALUES(type, device, ...)                                                           \
    do {                                                                                           \
        const type expected[] = {__VA_ARGS__};                                                     \
        type actual[COUNT_OF(expected)];                                                           \
        EXPECT_OK(hipMemcpy(actual, device, sizeof actual, hipMemcpyDeviceToHost));                \
        for (size_t i = 0; i < COUNT_OF(expected); i++) EXPECT_NEAR(actual[i], expected[i], 1e-5); \
    } while (0)

static const float zero = 0, one = 1, two = 2;
#define N HIPBLAS_OP_N
#define T HIPBLAS_OP_T
#define UPPER HIPBLAS_FILL_MODE_UPPER
#define LOWER HIPBLAS_FILL_MODE_LOWER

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

TEST(scalars_and_results_can_stay_on_the_device) {
    float *x = ON_DEVICE(float, 1, 2), *result = ON_DEVICE(float, 0);
    EXPECT_OK(hipblasSetPointerMode(blas(), HIPBLAS_POINTER_MODE_DEVICE));
    EXPECT_OK(hipblasSdot(blas(), 2, x, 1, x, 1, result));
    EXPECT_OK(hipblasSscal(blas(), 2, result, x, 1));
    EXPECT_OK(hipblasSetPointerMode(blas(), HIPBLAS_POINTER_MODE_HOST));
    EXPECT_VALUES(float, x, 5, 10);
}

/* The matrix has the rows (1 3) and (2 4). */
#define MATRIX ON_DEVICE(float, 1, 2, 3, 4)

TEST(level_2) {
    float *x = ON_DEVICE(float, 1, 10), *y = ON_DEVICE(float, 1, 1), *a = MATRIX;
    EXPECT_OK(hipblasSgemv(blas(), T, 2, 2, &one, a, 2, x, 1, &two, y, 1));
    EXPECT_VALUES(float, y, 23, 45);
    EXPECT_OK(hipblasSsymv(blas(), UPPER, 2, &one, a, 2, x, 1, &zero, y, 1));
    EXPECT_VALUES(float, y, 31, 43);
    EXPECT_OK(hipblasStrmv(blas(), LOWER, N, HIPBLAS_DIAG_UNIT, 2, a, 2, x, 1));
    EXPECT_VALUES(float, x, 1, 12);
    EXPECT_OK(hipblasStrsv(blas(), UPPER, N, HIPBLAS_DIAG_NON_UNIT, 2, a, 2, x, 1));
    EXPECT_VALUES(float, x, -8, 3);
    EXPECT_OK(hipblasSger(blas(), 2, 1, &one, x, 1, x + 1, 1, a, 2));
    EXPECT_OK(hipblasSsyr(blas(), UPPER, 2, &one, x, 1, a, 2));
    EXPECT_VALUES(float, a, 41, 11, -21, 13);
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
    EXPECT_OK(hipblasStrsm(blas(), HIPBLAS_SIDE_LEFT, LOWER, N, HIPBLAS_DIAG_NON_UNIT, 2, 2, &two,
                           a, 2, c, 2));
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
    typedef float *pointer;
    const float *const *rows = (const float *const *)ON_DEVICE(pointer, a + 2, a);
    float *const *results = ON_DEVICE(pointer, c, c + 1);
    EXPECT_OK(
        hipblasSgemmBatched(blas(), N, N, 1, 1, 2, &one, rows, 1, rows, 2, &zero, results, 1, 2));
    EXPECT_VALUES(float, c, 25, 5);
    EXPECT_OK(hipblasStrsmBatched(blas(), HIPBLAS_SIDE_LEFT, LOWER, N, HIPBLAS_DIAG_NON_UNIT, 1, 1,
                                  &two, rows, 1, results, 1, 2));
    EXPECT_VALUES(float, c, 50.0f / 3, 10);
}

enum { HALF_1 = 0x3c00, HALF_2 = 0x4000, HALF_3 = 0x4200, HALF_5 = 0x4500, HALF_10 = 0x4900 };
enum {
    BFLOAT_1 = 0x3f80,
    BFLOAT_2 = 0x4000,
    BFLOAT_3 = 0x4040,
    BFLOAT_5 = 0x40a0,
    BFLOAT_10 = 0x4120
};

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

static void dawdle(void *unused) {
    (void)unused;
    usleep(50 * 1000);
}

TEST(a_call_keeps_its_place_among_the_streams) {
    float *x = ON_DEVICE(float, 1), *fresh = ON_DEVICE(float, 21);
    hipStream_t stream = NULL;
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipblasSetStream(blas(), stream));
    EXPECT_OK(hipLaunchHostFunc(NULL, dawdle, NULL));
    EXPECT_OK(hipMemcpyAsync(x, fresh, sizeof *x, hipMemcpyDeviceToDevice, NULL));
    EXPECT_OK(hipblasSscal(blas(), 1, &two, x, 1));
    EXPECT_VALUES(float, x, 42);
    EXPECT_OK(hipblasSetStream(blas(), NULL));
    EXPECT_OK(hipStreamDestroy(stream));
}

TEST(a_call_cannot_be_captured) {
    float *x = ON_DEVICE(float, 1);
    hipStream_t stream = NULL;
    hipGraph_t graph = NULL;
    EXPECT_OK(hipStreamCreate(&stream));
    EXPECT_OK(hipblasSetStream(blas(), stream));
    EXPECT_OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    EXPECT_EQ(hipblasSscal(blas(), 1, &two, x, 1), HIPBLAS_STATUS_NOT_SUPPORTED);
    EXPECT_EQ(hipStreamEndCapture(stream, &graph), hipErrorStreamCaptureInvalidated);
    EXPECT_VALUES(float, x, 1);
    EXPECT_OK(hipblasSetStream(blas(), NULL));
    EXPECT_OK(hipStreamDestroy(stream));
}

TEST(vectors_and_matrices_are_copied_with_their_steps) {
    float host[] = {1, 2, 3, 4}, *device = ON_DEVICE(float, 0, 0, 0, 0, 0);
    EXPECT_OK(hipblasSetMatrix(2, 2, sizeof *host, host, 2, device, 3));
    EXPECT_VALUES(float, device, 1, 2, 0, 3, 4);
    EXPECT_OK(hipblasGetVector(2, sizeof *host, device, 4, host, 1));
    EXPECT(host[0] == 1 && host[1] == 4 && host[2] == 3);
}

TEST(rocblas_starts_and_tells_its_version) {
    rocblas_initialize();
    char version[16];
    size_t bytes = 0;
    EXPECT_OK(rocblas_get_version_string_size(&bytes));
    EXPECT_EQ(rocblas_get_version_string(version, bytes - 1), rocblas_status_invalid_size);
    EXPECT_OK(rocblas_get_version_string(version, bytes));
    EXPECT_STRING(version, "5.0.0");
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
