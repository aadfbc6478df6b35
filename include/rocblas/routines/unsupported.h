/* These return rocblas_status_not_implemented. Part of <rocblas/rocblas.h>. */
#pragma once

/* gemm into one triangle */
rocblas_status rocblas_sgemmt(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,
                              rocblas_operation transB, rocblas_int n, rocblas_int k,
                              const float *alpha, const float *A, rocblas_int lda, const float *B,
                              rocblas_int ldb, const float *beta, float *C, rocblas_int ldc);
rocblas_status rocblas_sgemmt_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_operation transA, rocblas_operation transB,
                                      rocblas_int n, rocblas_int k, const float *alpha,
                                      const float *const *A, rocblas_int lda, const float *const *B,
                                      rocblas_int ldb, const float *beta, float *const *C,
                                      rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_sgemmt_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_operation transB,
    rocblas_int n, rocblas_int k, const float *alpha, const float *A, rocblas_int lda,
    rocblas_stride strideA, const float *B, rocblas_int ldb, rocblas_stride strideB,
    const float *beta, float *C, rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_sgemmt_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,
                                 rocblas_operation transB, int64_t n, int64_t k, const float *alpha,
                                 const float *A, int64_t lda, const float *B, int64_t ldb,
                                 const float *beta, float *C, int64_t ldc);
rocblas_status rocblas_sgemmt_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation transA, rocblas_operation transB,
                                         int64_t n, int64_t k, const float *alpha,
                                         const float *const *A, int64_t lda, const float *const *B,
                                         int64_t ldb, const float *beta, float *const *C,
                                         int64_t ldc, int64_t batchCount);
rocblas_status rocblas_sgemmt_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_operation transB,
    int64_t n, int64_t k, const float *alpha, const float *A, int64_t lda, rocblas_stride strideA,
    const float *B, int64_t ldb, rocblas_stride strideB, const float *beta, float *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_dgemmt(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,
                              rocblas_operation transB, rocblas_int n, rocblas_int k,
                              const double *alpha, const double *A, rocblas_int lda,
                              const double *B, rocblas_int ldb, const double *beta, double *C,
                              rocblas_int ldc);
rocblas_status rocblas_dgemmt_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_operation transA, rocblas_operation transB,
                                      rocblas_int n, rocblas_int k, const double *alpha,
                                      const double *const *A, rocblas_int lda,
                                      const double *const *B, rocblas_int ldb, const double *beta,
                                      double *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_dgemmt_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_operation transB,
    rocblas_int n, rocblas_int k, const double *alpha, const double *A, rocblas_int lda,
    rocblas_stride strideA, const double *B, rocblas_int ldb, rocblas_stride strideB,
    const double *beta, double *C, rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_dgemmt_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,
                                 rocblas_operation transB, int64_t n, int64_t k,
                                 const double *alpha, const double *A, int64_t lda, const double *B,
                                 int64_t ldb, const double *beta, double *C, int64_t ldc);
rocblas_status rocblas_dgemmt_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation transA, rocblas_operation transB,
                                         int64_t n, int64_t k, const double *alpha,
                                         const double *const *A, int64_t lda,
                                         const double *const *B, int64_t ldb, const double *beta,
                                         double *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_dgemmt_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_operation transB,
    int64_t n, int64_t k, const double *alpha, const double *A, int64_t lda, rocblas_stride strideA,
    const double *B, int64_t ldb, rocblas_stride strideB, const double *beta, double *C,
    int64_t ldc, rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_cgemmt(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,
                              rocblas_operation transB, rocblas_int n, rocblas_int k,
                              const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                              rocblas_int lda, const rocblas_float_complex *B, rocblas_int ldb,
                              const rocblas_float_complex *beta, rocblas_float_complex *C,
                              rocblas_int ldc);
rocblas_status
rocblas_cgemmt_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,
                       rocblas_operation transB, rocblas_int n, rocblas_int k,
                       const rocblas_float_complex *alpha, const rocblas_float_complex *const *A,
                       rocblas_int lda, const rocblas_float_complex *const *B, rocblas_int ldb,
                       const rocblas_float_complex *beta, rocblas_float_complex *const *C,
                       rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_cgemmt_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_operation transB,
    rocblas_int n, rocblas_int k, const rocblas_float_complex *alpha,
    const rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA,
    const rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB,
    const rocblas_float_complex *beta, rocblas_float_complex *C, rocblas_int ldc,
    rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_cgemmt_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,
                                 rocblas_operation transB, int64_t n, int64_t k,
                                 const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                                 int64_t lda, const rocblas_float_complex *B, int64_t ldb,
                                 const rocblas_float_complex *beta, rocblas_float_complex *C,
                                 int64_t ldc);
rocblas_status rocblas_cgemmt_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation transA, rocblas_operation transB,
                                         int64_t n, int64_t k, const rocblas_float_complex *alpha,
                                         const rocblas_float_complex *const *A, int64_t lda,
                                         const rocblas_float_complex *const *B, int64_t ldb,
                                         const rocblas_float_complex *beta,
                                         rocblas_float_complex *const *C, int64_t ldc,
                                         int64_t batchCount);
rocblas_status rocblas_cgemmt_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_operation transB,
    int64_t n, int64_t k, const rocblas_float_complex *alpha, const rocblas_float_complex *A,
    int64_t lda, rocblas_stride strideA, const rocblas_float_complex *B, int64_t ldb,
    rocblas_stride strideB, const rocblas_float_complex *beta, rocblas_float_complex *C,
    int64_t ldc, rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_zgemmt(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,
                              rocblas_operation transB, rocblas_int n, rocblas_int k,
                              const rocblas_double_complex *alpha, const rocblas_double_complex *A,
                              rocblas_int lda, const rocblas_double_complex *B, rocblas_int ldb,
                              const rocblas_double_complex *beta, rocblas_double_complex *C,
                              rocblas_int ldc);
rocblas_status
rocblas_zgemmt_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,
                       rocblas_operation transB, rocblas_int n, rocblas_int k,
                       const rocblas_double_complex *alpha, const rocblas_double_complex *const *A,
                       rocblas_int lda, const rocblas_double_complex *const *B, rocblas_int ldb,
                       const rocblas_double_complex *beta, rocblas_double_complex *const *C,
                       rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_zgemmt_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_operation transB,
    rocblas_int n, rocblas_int k, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA,
    const rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB,
    const rocblas_double_complex *beta, rocblas_double_complex *C, rocblas_int ldc,
    rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_zgemmt_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA,
                                 rocblas_operation transB, int64_t n, int64_t k,
                                 const rocblas_double_complex *alpha,
                                 const rocblas_double_complex *A, int64_t lda,
                                 const rocblas_double_complex *B, int64_t ldb,
                                 const rocblas_double_complex *beta, rocblas_double_complex *C,
                                 int64_t ldc);
rocblas_status rocblas_zgemmt_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation transA, rocblas_operation transB,
                                         int64_t n, int64_t k, const rocblas_double_complex *alpha,
                                         const rocblas_double_complex *const *A, int64_t lda,
                                         const rocblas_double_complex *const *B, int64_t ldb,
                                         const rocblas_double_complex *beta,
                                         rocblas_double_complex *const *C, int64_t ldc,
                                         int64_t batchCount);
rocblas_status rocblas_zgemmt_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation transA, rocblas_operation transB,
    int64_t n, int64_t k, const rocblas_double_complex *alpha, const rocblas_double_complex *A,
    int64_t lda, rocblas_stride strideA, const rocblas_double_complex *B, int64_t ldb,
    rocblas_stride strideB, const rocblas_double_complex *beta, rocblas_double_complex *C,
    int64_t ldc, rocblas_stride strideC, int64_t batchCount);

/* gemv in half and bfloat16 */
rocblas_status rocblas_hshgemv_batched(rocblas_handle handle, rocblas_operation trans,
                                       rocblas_int m, rocblas_int n, const float *alpha,
                                       const rocblas_half *const *A, rocblas_int lda,
                                       const rocblas_half *const *x, rocblas_int incx,
                                       const float *beta, rocblas_half *const *y, rocblas_int incy,
                                       rocblas_int batchCount);
rocblas_status rocblas_hshgemv_strided_batched(rocblas_handle handle, rocblas_operation trans,
                                               rocblas_int m, rocblas_int n, const float *alpha,
                                               const rocblas_half *A, rocblas_int lda,
                                               rocblas_stride strideA, const rocblas_half *x,
                                               rocblas_int incx, rocblas_stride stridex,
                                               const float *beta, rocblas_half *y, rocblas_int incy,
                                               rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_hshgemv_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                          int64_t n, const float *alpha,
                                          const rocblas_half *const *A, int64_t lda,
                                          const rocblas_half *const *x, int64_t incx,
                                          const float *beta, rocblas_half *const *y, int64_t incy,
                                          int64_t batchCount);
rocblas_status rocblas_hshgemv_strided_batched_64(rocblas_handle handle, rocblas_operation trans,
                                                  int64_t m, int64_t n, const float *alpha,
                                                  const rocblas_half *A, int64_t lda,
                                                  rocblas_stride strideA, const rocblas_half *x,
                                                  int64_t incx, rocblas_stride stridex,
                                                  const float *beta, rocblas_half *y, int64_t incy,
                                                  rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_hssgemv_batched(rocblas_handle handle, rocblas_operation trans,
                                       rocblas_int m, rocblas_int n, const float *alpha,
                                       const rocblas_half *const *A, rocblas_int lda,
                                       const rocblas_half *const *x, rocblas_int incx,
                                       const float *beta, float *const *y, rocblas_int incy,
                                       rocblas_int batchCount);
rocblas_status rocblas_hssgemv_strided_batched(rocblas_handle handle, rocblas_operation trans,
                                               rocblas_int m, rocblas_int n, const float *alpha,
                                               const rocblas_half *A, rocblas_int lda,
                                               rocblas_stride strideA, const rocblas_half *x,
                                               rocblas_int incx, rocblas_stride stridex,
                                               const float *beta, float *y, rocblas_int incy,
                                               rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_hssgemv_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                          int64_t n, const float *alpha,
                                          const rocblas_half *const *A, int64_t lda,
                                          const rocblas_half *const *x, int64_t incx,
                                          const float *beta, float *const *y, int64_t incy,
                                          int64_t batchCount);
rocblas_status rocblas_hssgemv_strided_batched_64(rocblas_handle handle, rocblas_operation trans,
                                                  int64_t m, int64_t n, const float *alpha,
                                                  const rocblas_half *A, int64_t lda,
                                                  rocblas_stride strideA, const rocblas_half *x,
                                                  int64_t incx, rocblas_stride stridex,
                                                  const float *beta, float *y, int64_t incy,
                                                  rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_tstgemv_batched(rocblas_handle handle, rocblas_operation trans,
                                       rocblas_int m, rocblas_int n, const float *alpha,
                                       const rocblas_bfloat16 *const *A, rocblas_int lda,
                                       const rocblas_bfloat16 *const *x, rocblas_int incx,
                                       const float *beta, rocblas_bfloat16 *const *y,
                                       rocblas_int incy, rocblas_int batchCount);
rocblas_status rocblas_tstgemv_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n,
    const float *alpha, const rocblas_bfloat16 *A, rocblas_int lda, rocblas_stride strideA,
    const rocblas_bfloat16 *x, rocblas_int incx, rocblas_stride stridex, const float *beta,
    rocblas_bfloat16 *y, rocblas_int incy, rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_tstgemv_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                          int64_t n, const float *alpha,
                                          const rocblas_bfloat16 *const *A, int64_t lda,
                                          const rocblas_bfloat16 *const *x, int64_t incx,
                                          const float *beta, rocblas_bfloat16 *const *y,
                                          int64_t incy, int64_t batchCount);
rocblas_status rocblas_tstgemv_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t m, int64_t n, const float *alpha,
    const rocblas_bfloat16 *A, int64_t lda, rocblas_stride strideA, const rocblas_bfloat16 *x,
    int64_t incx, rocblas_stride stridex, const float *beta, rocblas_bfloat16 *y, int64_t incy,
    rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_tssgemv_batched(rocblas_handle handle, rocblas_operation trans,
                                       rocblas_int m, rocblas_int n, const float *alpha,
                                       const rocblas_bfloat16 *const *A, rocblas_int lda,
                                       const rocblas_bfloat16 *const *x, rocblas_int incx,
                                       const float *beta, float *const *y, rocblas_int incy,
                                       rocblas_int batchCount);
rocblas_status rocblas_tssgemv_strided_batched(rocblas_handle handle, rocblas_operation trans,
                                               rocblas_int m, rocblas_int n, const float *alpha,
                                               const rocblas_bfloat16 *A, rocblas_int lda,
                                               rocblas_stride strideA, const rocblas_bfloat16 *x,
                                               rocblas_int incx, rocblas_stride stridex,
                                               const float *beta, float *y, rocblas_int incy,
                                               rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_tssgemv_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                          int64_t n, const float *alpha,
                                          const rocblas_bfloat16 *const *A, int64_t lda,
                                          const rocblas_bfloat16 *const *x, int64_t incx,
                                          const float *beta, float *const *y, int64_t incy,
                                          int64_t batchCount);
rocblas_status rocblas_tssgemv_strided_batched_64(rocblas_handle handle, rocblas_operation trans,
                                                  int64_t m, int64_t n, const float *alpha,
                                                  const rocblas_bfloat16 *A, int64_t lda,
                                                  rocblas_stride strideA, const rocblas_bfloat16 *x,
                                                  int64_t incx, rocblas_stride stridex,
                                                  const float *beta, float *y, int64_t incy,
                                                  rocblas_stride stridey, int64_t batchCount);

/* Products with minima and sums */
rocblas_status rocblas_geam_ex(rocblas_handle handle, rocblas_operation transA,
                               rocblas_operation transB, rocblas_int m, rocblas_int n,
                               rocblas_int k, const void *alpha, const void *A,
                               rocblas_datatype aType, rocblas_int lda, const void *B,
                               rocblas_datatype bType, rocblas_int ldb, const void *beta,
                               const void *C, rocblas_datatype cType, rocblas_int ldc, void *D,
                               rocblas_datatype dType, rocblas_int ldd,
                               rocblas_datatype computeType, rocblas_geam_ex_operation operation);

/* Tuning and measuring */
rocblas_status rocblas_start_device_memory_size_query(rocblas_handle handle);
rocblas_status rocblas_stop_device_memory_size_query(rocblas_handle handle, size_t *size);
rocblas_status rocblas_set_start_stop_events(rocblas_handle handle, hipEvent_t start,
                                             hipEvent_t stop);
rocblas_status rocblas_set_solution_fitness_query(rocblas_handle handle, double *fitness);
rocblas_status rocblas_set_performance_metric(rocblas_handle handle,
                                              rocblas_performance_metric metric);
rocblas_status rocblas_get_performance_metric(rocblas_handle handle,
                                              rocblas_performance_metric *metric);
