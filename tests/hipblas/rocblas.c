/* What is rocBLAS's own. forms.c has the routines that it shares with hipBLAS. */
#include "fixture.h"

#include <rocblas/rocblas.h>

#define F32 rocblas_datatype_f32_r
#define PLAIN rocblas_operation_none

static rocblas_handle roc(void) { return blas(); }

TEST(rocblas_starts_and_tells_its_version) {
    rocblas_initialize();
    char version[16];
    size_t bytes = 0;
    EXPECT_OK(rocblas_get_version_string_size(&bytes));
    EXPECT_EQ(rocblas_get_version_string(version, bytes - 1), rocblas_status_invalid_size);
    EXPECT_OK(rocblas_get_version_string(version, bytes));
    EXPECT_STRING(version, "5.0.0");
}

TEST(rocblas_has_handles_and_copies) {
    rocblas_handle handle = NULL;
    rocblas_pointer_mode mode = rocblas_pointer_mode_host;
    float *x = ON_DEVICE(float, 0, 0, 0), host[] = {2, 5};
    EXPECT_OK(rocblas_create_handle(&handle));
    EXPECT_OK(rocblas_set_pointer_mode(handle, rocblas_pointer_to_mode(x)));
    EXPECT_OK(rocblas_get_pointer_mode(handle, &mode));
    EXPECT_EQ(mode, rocblas_pointer_mode_device);
    EXPECT_EQ(rocblas_pointer_to_mode(host), rocblas_pointer_mode_host);
    EXPECT_OK(rocblas_set_vector_64(2, sizeof *x, host, 1, x, 2));
    EXPECT_OK(rocblas_sscal(handle, 1, x, x + 2, 1));
    EXPECT_OK(rocblas_get_matrix(1, 2, sizeof *x, x, 2, host, 1));
    EXPECT(host[0] == 2 && host[1] == 10);
    EXPECT_OK(rocblas_destroy_handle(handle));
    EXPECT_EQ(rocblas_sscal(handle, 1, x, x + 2, 1), rocblas_status_invalid_handle);
}

static rocblas_status add_square(const float *a, const float *c, int ldc, float *d, int ldd) {
    return rocblas_gemm_ex(roc(), PLAIN, PLAIN, 2, 2, 2, &one, a, F32, 2, a, F32, 2, &two, c, F32,
                           ldc, d, F32, ldd, F32, rocblas_gemm_algo_standard, 0, 0);
}

TEST(rocblas_multiplies_into_a_fourth_matrix) {
    float *a = MATRIX, *c = MATRIX, *d = ON_DEVICE(float, 7, 7, 7, 7, 7);
    EXPECT_OK(add_square(a, c, 2, d, 3));
    EXPECT_VALUES(float, d, 9, 14, 7, 21, 30);
    EXPECT_EQ(add_square(a, c, 2, c, 3), rocblas_status_invalid_size);
    EXPECT_EQ(add_square(a, NULL, 2, d, 3), rocblas_status_invalid_pointer);
    EXPECT_VALUES(float, c, 1, 2, 3, 4);
    EXPECT_OK(add_square(a, c, 2, c, 2));
    EXPECT_VALUES(float, c, 9, 14, 21, 30);

    EXPECT_OK(rocblas_gemm_ex(roc(), PLAIN, PLAIN, 1, 1, 1, &two, a, F32, 1, a, F32, 1, &zero, NULL,
                              F32, 1, c, F32, 1, F32, rocblas_gemm_algo_standard, 0, 0));
    EXPECT_VALUES(float, c, 2);

    const rocblas_datatype half = rocblas_datatype_f16_r;
    const uint16_t *h = ON_DEVICE(uint16_t, HALF_2, HALF_3);
    EXPECT_OK(rocblas_gemm_strided_batched_ex(roc(), PLAIN, PLAIN, 1, 1, 1, &one, h, half, 1, 1, h,
                                              half, 1, 0, &one, a, F32, 1, 3, d, F32, 1, 2, 2, F32,
                                              rocblas_gemm_algo_standard, 0, 0));
    EXPECT_VALUES(float, d, 5, 14, 10);
    void *items = (void *)POINTERS(a + 1, a + 2);
    EXPECT_OK(rocblas_gemm_batched_ex_64(roc(), PLAIN, PLAIN, 1, 1, 1, &one, items, F32, 1, items,
                                         F32, 1, &one, items, F32, 1, (void *)POINTERS(d + 1, d),
                                         F32, 1, 2, F32, rocblas_gemm_algo_standard, 0, 0));
    EXPECT_VALUES(float, d, 12, 6);
}

TEST(rocblas_tells_its_errors_apart) {
    float *a = MATRIX;
    EXPECT_EQ(rocblas_sgemv(roc(), (rocblas_operation)0, 2, 2, &one, a, 2, a, 1, &one, a, 1),
              rocblas_status_invalid_value);
    EXPECT_EQ(rocblas_sgemv(roc(), PLAIN, 2, 2, NULL, NULL, 1, a, 1, &one, a, 1),
              rocblas_status_invalid_size);
    EXPECT_EQ(rocblas_sgemv(roc(), PLAIN, 2, 2, &one, NULL, 2, a, 1, &one, a, 1),
              rocblas_status_invalid_pointer);
    EXPECT_EQ(rocblas_scal_ex(roc(), 1, &two, F32, a, rocblas_datatype_u8_r, 1, F32),
              rocblas_status_not_implemented);
    EXPECT_EQ(rocblas_start_device_memory_size_query(roc()), rocblas_status_not_implemented);
    EXPECT_VALUES(float, a, 1, 2, 3, 4);
    EXPECT_STRING(rocblas_status_to_string(rocblas_status_invalid_size),
                  "rocblas_status_invalid_size");
}
