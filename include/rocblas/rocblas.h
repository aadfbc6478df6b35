/* rocBLAS: the routines of hipBLAS under rocBLAS's names. Link with -lrocblas.
 * <hipblas/hipblas.h> explains the letters and forms in the names, and how matrices are stored. */
#pragma once

#include <rocblas/internal/rocblas-types.h>

#define ROCBLAS_VERSION_MAJOR 5
#define ROCBLAS_VERSION_MINOR 0
#define ROCBLAS_VERSION_PATCH 0

#ifdef __cplusplus
extern "C" {
#endif

/* Loads the library that computes on the current device, so that no later call pays for that. */
void rocblas_initialize(void);

/* The size includes the terminating zero. */
rocblas_status rocblas_get_version_string_size(size_t *len);
rocblas_status rocblas_get_version_string(char *buf, size_t len);

const char *rocblas_status_to_string(rocblas_status status);

/* A rocblas_handle can be cast to a hipblasHandle_t, and back. */
rocblas_status rocblas_create_handle(rocblas_handle *handle);
rocblas_status rocblas_destroy_handle(rocblas_handle handle);
rocblas_status rocblas_set_stream(rocblas_handle handle, hipStream_t stream);
rocblas_status rocblas_get_stream(rocblas_handle handle, hipStream_t *stream);
rocblas_status rocblas_set_pointer_mode(rocblas_handle handle, rocblas_pointer_mode pointer_mode);
rocblas_status rocblas_get_pointer_mode(rocblas_handle handle, rocblas_pointer_mode *pointer_mode);
rocblas_status rocblas_set_atomics_mode(rocblas_handle handle, rocblas_atomics_mode atomics_mode);
rocblas_status rocblas_get_atomics_mode(rocblas_handle handle, rocblas_atomics_mode *atomics_mode);
rocblas_status rocblas_set_math_mode(rocblas_handle handle, rocblas_math_mode math_mode);
rocblas_status rocblas_get_math_mode(rocblas_handle handle, rocblas_math_mode *math_mode);
rocblas_pointer_mode rocblas_pointer_to_mode(void *ptr);

/* OpenBLAS and cuBLAS keep their own scratch memory, so a handle's stays unused, and its size is 0.
 */
rocblas_status rocblas_set_workspace(rocblas_handle handle, void *addr, size_t size);
rocblas_status rocblas_set_device_memory_size(rocblas_handle handle, size_t size);
rocblas_status rocblas_get_device_memory_size(rocblas_handle handle, size_t *size);
bool rocblas_is_managing_device_memory(rocblas_handle handle);

/* set copies to the device, and get from it. */
rocblas_status rocblas_set_vector(rocblas_int n, rocblas_int elem_size, const void *x,
                                  rocblas_int incx, void *y, rocblas_int incy);
rocblas_status rocblas_set_vector_async(rocblas_int n, rocblas_int elem_size, const void *x,
                                        rocblas_int incx, void *y, rocblas_int incy,
                                        hipStream_t stream);
rocblas_status rocblas_set_matrix(rocblas_int rows, rocblas_int cols, rocblas_int elem_size,
                                  const void *a, rocblas_int lda, void *b, rocblas_int ldb);
rocblas_status rocblas_set_matrix_async(rocblas_int rows, rocblas_int cols, rocblas_int elem_size,
                                        const void *a, rocblas_int lda, void *b, rocblas_int ldb,
                                        hipStream_t stream);
rocblas_status rocblas_get_vector(rocblas_int n, rocblas_int elem_size, const void *x,
                                  rocblas_int incx, void *y, rocblas_int incy);
rocblas_status rocblas_get_vector_async(rocblas_int n, rocblas_int elem_size, const void *x,
                                        rocblas_int incx, void *y, rocblas_int incy,
                                        hipStream_t stream);
rocblas_status rocblas_get_matrix(rocblas_int rows, rocblas_int cols, rocblas_int elem_size,
                                  const void *a, rocblas_int lda, void *b, rocblas_int ldb);
rocblas_status rocblas_get_matrix_async(rocblas_int rows, rocblas_int cols, rocblas_int elem_size,
                                        const void *a, rocblas_int lda, void *b, rocblas_int ldb,
                                        hipStream_t stream);
rocblas_status rocblas_set_vector_64(int64_t n, int64_t elem_size, const void *x, int64_t incx,
                                     void *y, int64_t incy);
rocblas_status rocblas_set_vector_async_64(int64_t n, int64_t elem_size, const void *x,
                                           int64_t incx, void *y, int64_t incy, hipStream_t stream);
rocblas_status rocblas_set_matrix_64(int64_t rows, int64_t cols, int64_t elem_size, const void *a,
                                     int64_t lda, void *b, int64_t ldb);
rocblas_status rocblas_set_matrix_async_64(int64_t rows, int64_t cols, int64_t elem_size,
                                           const void *a, int64_t lda, void *b, int64_t ldb,
                                           hipStream_t stream);
rocblas_status rocblas_get_vector_64(int64_t n, int64_t elem_size, const void *x, int64_t incx,
                                     void *y, int64_t incy);
rocblas_status rocblas_get_vector_async_64(int64_t n, int64_t elem_size, const void *x,
                                           int64_t incx, void *y, int64_t incy, hipStream_t stream);
rocblas_status rocblas_get_matrix_64(int64_t rows, int64_t cols, int64_t elem_size, const void *a,
                                     int64_t lda, void *b, int64_t ldb);
rocblas_status rocblas_get_matrix_async_64(int64_t rows, int64_t cols, int64_t elem_size,
                                           const void *a, int64_t lda, void *b, int64_t ldb,
                                           hipStream_t stream);

#include <rocblas/routines/ex.h>
#include <rocblas/routines/level1.h>
#include <rocblas/routines/level2.h>
#include <rocblas/routines/level3.h>
#include <rocblas/routines/unsupported.h>

#ifdef __cplusplus
}
#endif
