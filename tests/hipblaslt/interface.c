/* hipBLASLt's transform, descriptors and errors. */
#include "fixture.h"

#include <math.h>
#include <stdlib.h>

static const float zero = 0, one = 1, two = 2;

static hipblasStatus_t transform(hipblasOperation_t trans_a, const float *alpha,
                                 const struct test_matrix *a, const struct test_matrix *b,
                                 const struct test_matrix *c) {
    hipblasLtMatrixTransformDesc_t descriptor = NULL;
    EXPECT_OK(hipblasLtMatrixTransformDescCreate(&descriptor, HIP_R_32F));
    EXPECT_OK(hipblasLtMatrixTransformDescSetAttribute(
        descriptor, HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, &trans_a, sizeof trans_a));
    hipblasStatus_t status = hipblasLtMatrixTransform(
        lt(), descriptor, alpha, a->device, a->layout, b ? &one : &zero, b ? b->device : NULL,
        b ? b->layout : NULL, c->device, c->layout, NULL);
    EXPECT_OK(hipblasLtMatrixTransformDescDestroy(descriptor));
    return status;
}

TEST(transforms) {
    enum { ROWS = 20, COLUMNS = 300, BATCH = 2 };
    struct test_matrix a =
        matrix_create((struct shape){HIP_R_32F, COLUMNS, ROWS, BATCH, false, false}, 1);
    struct test_matrix b =
        matrix_create((struct shape){HIP_R_32F, ROWS, COLUMNS, BATCH, false, false}, 0.5);
    struct test_matrix c =
        matrix_create((struct shape){HIP_R_32F, ROWS, COLUMNS, BATCH, true, false}, NAN);
    struct test_matrix half =
        matrix_create((struct shape){HIP_R_16F, ROWS, COLUMNS, BATCH, false, false}, NAN);
    EXPECT_OK(transform(HIPBLAS_OP_T, &two, &a, &b, &c));
    EXPECT_OK(transform(HIPBLAS_OP_N, &one, &c, NULL, &half));
    EXPECT_EQ(transform(HIPBLAS_OP_N, &two, &a, &b, &c), HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(transform(HIPBLAS_OP_T, NULL, &a, &b, &c), HIPBLAS_STATUS_INVALID_VALUE);
    for (int at = 0; at < BATCH * ROWS * COLUMNS; at++) {
        int item = at % BATCH, i = at / BATCH % ROWS, j = at / BATCH / ROWS;
        matrix_put(&c, item, i, j, 2 * matrix_get(&a, item, j, i) + matrix_get(&b, item, i, j));
        matrix_put(&half, item, i, j, matrix_get(&c, item, i, j));
    }
    expect_as_on_host("the sum", &c, 0);
    expect_as_on_host("the halves", &half, 0);
    matrix_destroy(&a);
    matrix_destroy(&b);
    matrix_destroy(&c);
    matrix_destroy(&half);
}

/* Every code comes back as it was, and values at, beside and between codes round as they should. */
static void check_float8(hipDataType type, double largest) {
    static const double factors[] = {1, 1.0625, 1.0626, 1.125, 1.1249, 1.5, 0.5, 0.3};
    struct test_matrix narrow =
        matrix_create((struct shape){.type = type, .rows = 256, .columns = 1}, 0);
    struct test_matrix wide = matrix_create((struct shape){.rows = 256, .columns = 1}, 0);
    EXPECT_NEAR(round_to(type, 1e9), largest, 0);
    double values[256];
    for (int code = 0; code < 256; code++) {
        narrow.host[code] = (char)code;
        values[code] = matrix_get(&narrow, 0, code, 0);
        matrix_put(&wide, 0, code, 0, values[code]);
    }
    matrix_upload(&narrow);
    EXPECT_OK(transform(HIPBLAS_OP_N, &one, &narrow, NULL, &wide));
    expect_as_on_host("widened", &wide, 0);
    for (size_t i = 0; i < COUNT_OF(factors); i++) {
        float factor = (float)factors[i];
        EXPECT_OK(transform(HIPBLAS_OP_N, &factor, &wide, NULL, &narrow));
        for (int code = 0; code < 256; code++)
            matrix_put(&narrow, 0, code, 0, (float)(factor * values[code]));
        expect_as_on_host("narrowed", &narrow, 0);
    }
    matrix_destroy(&narrow);
    matrix_destroy(&wide);
}

TEST(converts_every_fp8_value) {
    if (!on_cpu()) {
        test_skip("cuBLASLt transforms no fp8");
        return;
    }
    check_float8(HIP_R_8F_E4M3, 448);
    check_float8(HIP_R_8F_E5M2, 57344);
    check_float8(HIP_R_8F_E4M3_FNUZ, 240);
    check_float8(HIP_R_8F_E5M2_FNUZ, 57344);
}

TEST(attributes_are_checked_and_kept) {
    hipblasLtMatmulDesc_t it = NULL;
    const hipblasLtMatmulDescAttributes_t name = HIPBLASLT_MATMUL_DESC_EPILOGUE;
    uint32_t value = 3;
    size_t bytes = 0;
    EXPECT_OK(hipblasLtMatmulDescCreate(&it, HIPBLAS_COMPUTE_32F, HIP_R_32F));
    EXPECT_EQ(hipblasLtMatmulDescSetAttribute(it, name, &value, sizeof value),
              HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_OK(hipblasLtMatmulDescGetAttribute(it, name, &value, sizeof value, NULL));
    EXPECT_EQ(value, HIPBLASLT_EPILOGUE_DEFAULT);
    EXPECT_EQ(hipblasLtMatmulDescSetAttribute(it, name, &value, 2), HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(hipblasLtMatmulDescSetAttribute(it, HIPBLASLT_MATMUL_DESC_MAX, &value, sizeof value),
              HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_OK(hipblasLtMatmulDescGetAttribute(it, HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, NULL, 0,
                                              &bytes));
    EXPECT_EQ(bytes, sizeof(int64_t));
    EXPECT_EQ(hipblasLtMatrixLayoutDestroy((hipblasLtMatrixLayout_t)it),
              HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_OK(hipblasLtMatmulDescDestroy(it));
    EXPECT_EQ(hipblasLtMatmulDescDestroy(it), HIPBLAS_STATUS_INVALID_VALUE);
    int version = 0;
    EXPECT_OK(hipblasLtGetVersion(lt(), &version));
    EXPECT_EQ(version, 100000);
    char *architecture = NULL;
    if (EXPECT_OK(hipblasLtGetArchName(&architecture))) EXPECT_CONTAINS(architecture, "gfx");
    free(architecture);
}

/* D = A A + D, where A has the layout given here. */
static hipblasStatus_t square(hipblasLtMatmulDesc_t it, const struct test_matrix *d, const void *a,
                              hipDataType type, uint64_t rows, int64_t lead) {
    hipblasLtMatrixLayout_t layout = NULL;
    EXPECT_OK(hipblasLtMatrixLayoutCreate(&layout, type, rows, rows, lead));
    hipblasStatus_t status = hipblasLtMatmul(lt(), it, &one, a, layout, a, layout, &one, d->device,
                                             d->layout, d->device, d->layout, NULL, NULL, 0, NULL);
    EXPECT_OK(hipblasLtMatrixLayoutDestroy(layout));
    return status;
}

TEST(a_wrong_argument_changes_nothing) {
    struct test_matrix a = matrix_create((struct shape){.rows = 8, .columns = 8}, 1);
    struct test_matrix d = matrix_create(a.shape, 1), empty = matrix_create((struct shape){0}, 1);
    hipblasLtMatmulDesc_t it = NULL;
    EXPECT_OK(hipblasLtMatmulDescCreate(&it, HIPBLAS_COMPUTE_32F, HIP_R_32F));
    EXPECT_OK(square(it, &empty, NULL, HIP_R_32F, 0, 0));
    EXPECT_EQ(square(NULL, &d, a.device, HIP_R_32F, 8, 8), HIPBLAS_STATUS_NOT_INITIALIZED);
    EXPECT_EQ(square(it, &d, NULL, HIP_R_32F, 8, 8), HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(square(it, &d, a.device, HIP_R_32F, 7, 8), HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(square(it, &d, a.device, HIP_R_32F, 8, 7), HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(square(it, &d, a.device, HIP_R_32F, 8, INT64_MAX / 8), HIPBLAS_STATUS_INVALID_VALUE);
    EXPECT_EQ(square(it, &d, a.device, HIP_R_64F, 8, 8), HIPBLAS_STATUS_NOT_SUPPORTED);
    EXPECT_EQ(square(it, &d, a.device, HIP_R_4F_E2M1, 8, 8), HIPBLAS_STATUS_NOT_SUPPORTED);
    EXPECT_EQ(transform(HIPBLAS_OP_T, &one, &d, NULL, &d), HIPBLAS_STATUS_INVALID_VALUE);
    SET(it, EPILOGUE, uint32_t, HIPBLASLT_EPILOGUE_BIAS);
    EXPECT_EQ(square(it, &d, a.device, HIP_R_32F, 8, 8), HIPBLAS_STATUS_INVALID_VALUE);
    SET(it, EPILOGUE, uint32_t, HIPBLASLT_EPILOGUE_DGELU);
    EXPECT_EQ(square(it, &d, a.device, HIP_R_32F, 8, 8), HIPBLAS_STATUS_INVALID_VALUE);
    SET(it, A_SCALE_MODE, int32_t, HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0);
    EXPECT_EQ(square(it, &d, a.device, HIP_R_32F, 8, 8), HIPBLAS_STATUS_NOT_SUPPORTED);
    expect_as_on_host("D", &d, 0);
    EXPECT_OK(hipblasLtMatmulDescDestroy(it));
    matrix_destroy(&a);
    matrix_destroy(&d);
    matrix_destroy(&empty);
}
