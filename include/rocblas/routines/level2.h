/* Level 2: a matrix and vectors. Part of <rocblas/rocblas.h>. */
#pragma once

/* y = alpha * op(A) * x + beta * y */
rocblas_status rocblas_sgemv(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                             rocblas_int n, const float *alpha, const float *A, rocblas_int lda,
                             const float *x, rocblas_int incx, const float *beta, float *y,
                             rocblas_int incy);
rocblas_status rocblas_dgemv(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                             rocblas_int n, const double *alpha, const double *A, rocblas_int lda,
                             const double *x, rocblas_int incx, const double *beta, double *y,
                             rocblas_int incy);
rocblas_status rocblas_cgemv(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                             rocblas_int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *A, rocblas_int lda,
                             const rocblas_float_complex *x, rocblas_int incx,
                             const rocblas_float_complex *beta, rocblas_float_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_zgemv(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                             rocblas_int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *A, rocblas_int lda,
                             const rocblas_double_complex *x, rocblas_int incx,
                             const rocblas_double_complex *beta, rocblas_double_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_sgemv_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                                     rocblas_int n, const float *alpha, const float *const *A,
                                     rocblas_int lda, const float *const *x, rocblas_int incx,
                                     const float *beta, float *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_dgemv_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                                     rocblas_int n, const double *alpha, const double *const *A,
                                     rocblas_int lda, const double *const *x, rocblas_int incx,
                                     const double *beta, double *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_cgemv_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                                     rocblas_int n, const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *A, rocblas_int lda,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_zgemv_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                                     rocblas_int n, const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *A, rocblas_int lda,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *beta,
                                     rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_sgemv_strided_batched(rocblas_handle handle, rocblas_operation trans,
                                             rocblas_int m, rocblas_int n, const float *alpha,
                                             const float *A, rocblas_int lda,
                                             rocblas_stride strideA, const float *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const float *beta, float *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_dgemv_strided_batched(rocblas_handle handle, rocblas_operation trans,
                                             rocblas_int m, rocblas_int n, const double *alpha,
                                             const double *A, rocblas_int lda,
                                             rocblas_stride strideA, const double *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const double *beta, double *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_cgemv_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_float_complex *x, rocblas_int incx,
    rocblas_stride stridex, const rocblas_float_complex *beta, rocblas_float_complex *y,
    rocblas_int incy, rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_zgemv_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_double_complex *x, rocblas_int incx,
    rocblas_stride stridex, const rocblas_double_complex *beta, rocblas_double_complex *y,
    rocblas_int incy, rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_sgemv_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                int64_t n, const float *alpha, const float *A, int64_t lda,
                                const float *x, int64_t incx, const float *beta, float *y,
                                int64_t incy);
rocblas_status rocblas_dgemv_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                int64_t n, const double *alpha, const double *A, int64_t lda,
                                const double *x, int64_t incx, const double *beta, double *y,
                                int64_t incy);
rocblas_status rocblas_cgemv_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                int64_t n, const rocblas_float_complex *alpha,
                                const rocblas_float_complex *A, int64_t lda,
                                const rocblas_float_complex *x, int64_t incx,
                                const rocblas_float_complex *beta, rocblas_float_complex *y,
                                int64_t incy);
rocblas_status rocblas_zgemv_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                int64_t n, const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, int64_t lda,
                                const rocblas_double_complex *x, int64_t incx,
                                const rocblas_double_complex *beta, rocblas_double_complex *y,
                                int64_t incy);
rocblas_status rocblas_sgemv_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                        int64_t n, const float *alpha, const float *const *A,
                                        int64_t lda, const float *const *x, int64_t incx,
                                        const float *beta, float *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_dgemv_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                        int64_t n, const double *alpha, const double *const *A,
                                        int64_t lda, const double *const *x, int64_t incx,
                                        const double *beta, double *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_cgemv_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                        int64_t n, const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *beta,
                                        rocblas_float_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_zgemv_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                        int64_t n, const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *beta,
                                        rocblas_double_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_sgemv_strided_batched_64(rocblas_handle handle, rocblas_operation trans,
                                                int64_t m, int64_t n, const float *alpha,
                                                const float *A, int64_t lda, rocblas_stride strideA,
                                                const float *x, int64_t incx,
                                                rocblas_stride stridex, const float *beta, float *y,
                                                int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);
rocblas_status rocblas_dgemv_strided_batched_64(rocblas_handle handle, rocblas_operation trans,
                                                int64_t m, int64_t n, const double *alpha,
                                                const double *A, int64_t lda,
                                                rocblas_stride strideA, const double *x,
                                                int64_t incx, rocblas_stride stridex,
                                                const double *beta, double *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_cgemv_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t m, int64_t n,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_float_complex *beta, rocblas_float_complex *y, int64_t incy,
    rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_zgemv_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t m, int64_t n,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_double_complex *beta, rocblas_double_complex *y, int64_t incy,
    rocblas_stride stridey, int64_t batchCount);

/* As gemv, for a band of kl diagonals below the main one and ku above. */
rocblas_status rocblas_sgbmv(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                             rocblas_int n, rocblas_int kl, rocblas_int ku, const float *alpha,
                             const float *A, rocblas_int lda, const float *x, rocblas_int incx,
                             const float *beta, float *y, rocblas_int incy);
rocblas_status rocblas_dgbmv(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                             rocblas_int n, rocblas_int kl, rocblas_int ku, const double *alpha,
                             const double *A, rocblas_int lda, const double *x, rocblas_int incx,
                             const double *beta, double *y, rocblas_int incy);
rocblas_status rocblas_cgbmv(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                             rocblas_int n, rocblas_int kl, rocblas_int ku,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                             rocblas_int lda, const rocblas_float_complex *x, rocblas_int incx,
                             const rocblas_float_complex *beta, rocblas_float_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_zgbmv(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                             rocblas_int n, rocblas_int kl, rocblas_int ku,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *A,
                             rocblas_int lda, const rocblas_double_complex *x, rocblas_int incx,
                             const rocblas_double_complex *beta, rocblas_double_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_sgbmv_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                                     rocblas_int n, rocblas_int kl, rocblas_int ku,
                                     const float *alpha, const float *const *A, rocblas_int lda,
                                     const float *const *x, rocblas_int incx, const float *beta,
                                     float *const *y, rocblas_int incy, rocblas_int batchCount);
rocblas_status rocblas_dgbmv_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                                     rocblas_int n, rocblas_int kl, rocblas_int ku,
                                     const double *alpha, const double *const *A, rocblas_int lda,
                                     const double *const *x, rocblas_int incx, const double *beta,
                                     double *const *y, rocblas_int incy, rocblas_int batchCount);
rocblas_status rocblas_cgbmv_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                                     rocblas_int n, rocblas_int kl, rocblas_int ku,
                                     const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *A, rocblas_int lda,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_zgbmv_batched(rocblas_handle handle, rocblas_operation trans, rocblas_int m,
                                     rocblas_int n, rocblas_int kl, rocblas_int ku,
                                     const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *A, rocblas_int lda,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *beta,
                                     rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_sgbmv_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int kl,
    rocblas_int ku, const float *alpha, const float *A, rocblas_int lda, rocblas_stride strideA,
    const float *x, rocblas_int incx, rocblas_stride stridex, const float *beta, float *y,
    rocblas_int incy, rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_dgbmv_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int kl,
    rocblas_int ku, const double *alpha, const double *A, rocblas_int lda, rocblas_stride strideA,
    const double *x, rocblas_int incx, rocblas_stride stridex, const double *beta, double *y,
    rocblas_int incy, rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_cgbmv_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int kl,
    rocblas_int ku, const rocblas_float_complex *alpha, const rocblas_float_complex *A,
    rocblas_int lda, rocblas_stride strideA, const rocblas_float_complex *x, rocblas_int incx,
    rocblas_stride stridex, const rocblas_float_complex *beta, rocblas_float_complex *y,
    rocblas_int incy, rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_zgbmv_strided_batched(
    rocblas_handle handle, rocblas_operation trans, rocblas_int m, rocblas_int n, rocblas_int kl,
    rocblas_int ku, const rocblas_double_complex *alpha, const rocblas_double_complex *A,
    rocblas_int lda, rocblas_stride strideA, const rocblas_double_complex *x, rocblas_int incx,
    rocblas_stride stridex, const rocblas_double_complex *beta, rocblas_double_complex *y,
    rocblas_int incy, rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_sgbmv_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                int64_t n, int64_t kl, int64_t ku, const float *alpha,
                                const float *A, int64_t lda, const float *x, int64_t incx,
                                const float *beta, float *y, int64_t incy);
rocblas_status rocblas_dgbmv_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                int64_t n, int64_t kl, int64_t ku, const double *alpha,
                                const double *A, int64_t lda, const double *x, int64_t incx,
                                const double *beta, double *y, int64_t incy);
rocblas_status rocblas_cgbmv_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                int64_t n, int64_t kl, int64_t ku,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                                int64_t lda, const rocblas_float_complex *x, int64_t incx,
                                const rocblas_float_complex *beta, rocblas_float_complex *y,
                                int64_t incy);
rocblas_status
rocblas_zgbmv_64(rocblas_handle handle, rocblas_operation trans, int64_t m, int64_t n, int64_t kl,
                 int64_t ku, const rocblas_double_complex *alpha, const rocblas_double_complex *A,
                 int64_t lda, const rocblas_double_complex *x, int64_t incx,
                 const rocblas_double_complex *beta, rocblas_double_complex *y, int64_t incy);
rocblas_status rocblas_sgbmv_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                        int64_t n, int64_t kl, int64_t ku, const float *alpha,
                                        const float *const *A, int64_t lda, const float *const *x,
                                        int64_t incx, const float *beta, float *const *y,
                                        int64_t incy, int64_t batchCount);
rocblas_status rocblas_dgbmv_batched_64(rocblas_handle handle, rocblas_operation trans, int64_t m,
                                        int64_t n, int64_t kl, int64_t ku, const double *alpha,
                                        const double *const *A, int64_t lda, const double *const *x,
                                        int64_t incx, const double *beta, double *const *y,
                                        int64_t incy, int64_t batchCount);
rocblas_status rocblas_cgbmv_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
    const rocblas_float_complex *alpha, const rocblas_float_complex *const *A, int64_t lda,
    const rocblas_float_complex *const *x, int64_t incx, const rocblas_float_complex *beta,
    rocblas_float_complex *const *y, int64_t incy, int64_t batchCount);
rocblas_status rocblas_zgbmv_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
    const rocblas_double_complex *alpha, const rocblas_double_complex *const *A, int64_t lda,
    const rocblas_double_complex *const *x, int64_t incx, const rocblas_double_complex *beta,
    rocblas_double_complex *const *y, int64_t incy, int64_t batchCount);
rocblas_status rocblas_sgbmv_strided_batched_64(rocblas_handle handle, rocblas_operation trans,
                                                int64_t m, int64_t n, int64_t kl, int64_t ku,
                                                const float *alpha, const float *A, int64_t lda,
                                                rocblas_stride strideA, const float *x,
                                                int64_t incx, rocblas_stride stridex,
                                                const float *beta, float *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_dgbmv_strided_batched_64(rocblas_handle handle, rocblas_operation trans,
                                                int64_t m, int64_t n, int64_t kl, int64_t ku,
                                                const double *alpha, const double *A, int64_t lda,
                                                rocblas_stride strideA, const double *x,
                                                int64_t incx, rocblas_stride stridex,
                                                const double *beta, double *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_cgbmv_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_float_complex *beta, rocblas_float_complex *y, int64_t incy,
    rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_zgbmv_strided_batched_64(
    rocblas_handle handle, rocblas_operation trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_double_complex *beta, rocblas_double_complex *y, int64_t incy,
    rocblas_stride stridey, int64_t batchCount);

/* y = alpha * A * x + beta * y, where A is symmetric: full, banded or packed. */
rocblas_status rocblas_ssymv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const float *alpha, const float *A, rocblas_int lda, const float *x,
                             rocblas_int incx, const float *beta, float *y, rocblas_int incy);
rocblas_status rocblas_dsymv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const double *alpha, const double *A, rocblas_int lda, const double *x,
                             rocblas_int incx, const double *beta, double *y, rocblas_int incy);
rocblas_status rocblas_csymv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                             rocblas_int lda, const rocblas_float_complex *x, rocblas_int incx,
                             const rocblas_float_complex *beta, rocblas_float_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_zsymv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *A,
                             rocblas_int lda, const rocblas_double_complex *x, rocblas_int incx,
                             const rocblas_double_complex *beta, rocblas_double_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_ssymv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const float *alpha, const float *const *A, rocblas_int lda,
                                     const float *const *x, rocblas_int incx, const float *beta,
                                     float *const *y, rocblas_int incy, rocblas_int batchCount);
rocblas_status rocblas_dsymv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const double *alpha, const double *const *A, rocblas_int lda,
                                     const double *const *x, rocblas_int incx, const double *beta,
                                     double *const *y, rocblas_int incy, rocblas_int batchCount);
rocblas_status rocblas_csymv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *A, rocblas_int lda,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_zsymv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *A, rocblas_int lda,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *beta,
                                     rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_ssymv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const float *alpha, const float *A,
                                             rocblas_int lda, rocblas_stride strideA,
                                             const float *x, rocblas_int incx,
                                             rocblas_stride stridex, const float *beta, float *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_dsymv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const double *alpha, const double *A,
                                             rocblas_int lda, rocblas_stride strideA,
                                             const double *x, rocblas_int incx,
                                             rocblas_stride stridex, const double *beta, double *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_int batchCount);
rocblas_status rocblas_csymv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, const rocblas_float_complex *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const rocblas_float_complex *beta,
                                             rocblas_float_complex *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_zsymv_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA,
    const rocblas_double_complex *x, rocblas_int incx, rocblas_stride stridex,
    const rocblas_double_complex *beta, rocblas_double_complex *y, rocblas_int incy,
    rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_ssymv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const float *alpha, const float *A, int64_t lda, const float *x,
                                int64_t incx, const float *beta, float *y, int64_t incy);
rocblas_status rocblas_dsymv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const double *alpha, const double *A, int64_t lda, const double *x,
                                int64_t incx, const double *beta, double *y, int64_t incy);
rocblas_status rocblas_csymv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                                int64_t lda, const rocblas_float_complex *x, int64_t incx,
                                const rocblas_float_complex *beta, rocblas_float_complex *y,
                                int64_t incy);
rocblas_status rocblas_zsymv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, int64_t lda,
                                const rocblas_double_complex *x, int64_t incx,
                                const rocblas_double_complex *beta, rocblas_double_complex *y,
                                int64_t incy);
rocblas_status rocblas_ssymv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const float *alpha, const float *const *A, int64_t lda,
                                        const float *const *x, int64_t incx, const float *beta,
                                        float *const *y, int64_t incy, int64_t batchCount);
rocblas_status rocblas_dsymv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const double *alpha, const double *const *A, int64_t lda,
                                        const double *const *x, int64_t incx, const double *beta,
                                        double *const *y, int64_t incy, int64_t batchCount);
rocblas_status rocblas_csymv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *beta,
                                        rocblas_float_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_zsymv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *beta,
                                        rocblas_double_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_ssymv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                const float *alpha, const float *A, int64_t lda,
                                                rocblas_stride strideA, const float *x,
                                                int64_t incx, rocblas_stride stridex,
                                                const float *beta, float *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_dsymv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                const double *alpha, const double *A, int64_t lda,
                                                rocblas_stride strideA, const double *x,
                                                int64_t incx, rocblas_stride stridex,
                                                const double *beta, double *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_csymv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *A, int64_t lda, rocblas_stride strideA,
    const rocblas_float_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_float_complex *beta, rocblas_float_complex *y, int64_t incy,
    rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_zsymv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, int64_t lda, rocblas_stride strideA,
    const rocblas_double_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_double_complex *beta, rocblas_double_complex *y, int64_t incy,
    rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_ssbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int k,
                             const float *alpha, const float *A, rocblas_int lda, const float *x,
                             rocblas_int incx, const float *beta, float *y, rocblas_int incy);
rocblas_status rocblas_dsbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int k,
                             const double *alpha, const double *A, rocblas_int lda, const double *x,
                             rocblas_int incx, const double *beta, double *y, rocblas_int incy);
rocblas_status rocblas_ssbmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     rocblas_int k, const float *alpha, const float *const *A,
                                     rocblas_int lda, const float *const *x, rocblas_int incx,
                                     const float *beta, float *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_dsbmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     rocblas_int k, const double *alpha, const double *const *A,
                                     rocblas_int lda, const double *const *x, rocblas_int incx,
                                     const double *beta, double *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_ssbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, rocblas_int k, const float *alpha,
                                             const float *A, rocblas_int lda,
                                             rocblas_stride strideA, const float *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const float *beta, float *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_dsbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, rocblas_int k, const double *alpha,
                                             const double *A, rocblas_int lda,
                                             rocblas_stride strideA, const double *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const double *beta, double *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_ssbmv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t k,
                                const float *alpha, const float *A, int64_t lda, const float *x,
                                int64_t incx, const float *beta, float *y, int64_t incy);
rocblas_status rocblas_dsbmv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t k,
                                const double *alpha, const double *A, int64_t lda, const double *x,
                                int64_t incx, const double *beta, double *y, int64_t incy);
rocblas_status rocblas_ssbmv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        int64_t k, const float *alpha, const float *const *A,
                                        int64_t lda, const float *const *x, int64_t incx,
                                        const float *beta, float *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_dsbmv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        int64_t k, const double *alpha, const double *const *A,
                                        int64_t lda, const double *const *x, int64_t incx,
                                        const double *beta, double *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_ssbmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                int64_t k, const float *alpha, const float *A,
                                                int64_t lda, rocblas_stride strideA, const float *x,
                                                int64_t incx, rocblas_stride stridex,
                                                const float *beta, float *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_dsbmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                int64_t k, const double *alpha, const double *A,
                                                int64_t lda, rocblas_stride strideA,
                                                const double *x, int64_t incx,
                                                rocblas_stride stridex, const double *beta,
                                                double *y, int64_t incy, rocblas_stride stridey,
                                                int64_t batchCount);
rocblas_status rocblas_sspmv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const float *alpha, const float *A, const float *x, rocblas_int incx,
                             const float *beta, float *y, rocblas_int incy);
rocblas_status rocblas_dspmv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const double *alpha, const double *A, const double *x,
                             rocblas_int incx, const double *beta, double *y, rocblas_int incy);
rocblas_status rocblas_sspmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const float *alpha, const float *const *A,
                                     const float *const *x, rocblas_int incx, const float *beta,
                                     float *const *y, rocblas_int incy, rocblas_int batchCount);
rocblas_status rocblas_dspmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const double *alpha, const double *const *A,
                                     const double *const *x, rocblas_int incx, const double *beta,
                                     double *const *y, rocblas_int incy, rocblas_int batchCount);
rocblas_status rocblas_sspmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const float *alpha, const float *A,
                                             rocblas_stride strideA, const float *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const float *beta, float *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_dspmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const double *alpha, const double *A,
                                             rocblas_stride strideA, const double *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const double *beta, double *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_sspmv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const float *alpha, const float *A, const float *x, int64_t incx,
                                const float *beta, float *y, int64_t incy);
rocblas_status rocblas_dspmv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const double *alpha, const double *A, const double *x, int64_t incx,
                                const double *beta, double *y, int64_t incy);
rocblas_status rocblas_sspmv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const float *alpha, const float *const *A,
                                        const float *const *x, int64_t incx, const float *beta,
                                        float *const *y, int64_t incy, int64_t batchCount);
rocblas_status rocblas_dspmv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const double *alpha, const double *const *A,
                                        const double *const *x, int64_t incx, const double *beta,
                                        double *const *y, int64_t incy, int64_t batchCount);
rocblas_status rocblas_sspmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                const float *alpha, const float *A,
                                                rocblas_stride strideA, const float *x,
                                                int64_t incx, rocblas_stride stridex,
                                                const float *beta, float *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_dspmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                const double *alpha, const double *A,
                                                rocblas_stride strideA, const double *x,
                                                int64_t incx, rocblas_stride stridex,
                                                const double *beta, double *y, int64_t incy,
                                                rocblas_stride stridey, int64_t batchCount);

/* y = alpha * A * x + beta * y, where A is Hermitian: full, banded or packed. */
rocblas_status rocblas_chemv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                             rocblas_int lda, const rocblas_float_complex *x, rocblas_int incx,
                             const rocblas_float_complex *beta, rocblas_float_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_zhemv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *A,
                             rocblas_int lda, const rocblas_double_complex *x, rocblas_int incx,
                             const rocblas_double_complex *beta, rocblas_double_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_chemv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *A, rocblas_int lda,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_zhemv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *A, rocblas_int lda,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *beta,
                                     rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_chemv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, const rocblas_float_complex *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const rocblas_float_complex *beta,
                                             rocblas_float_complex *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_zhemv_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA,
    const rocblas_double_complex *x, rocblas_int incx, rocblas_stride stridex,
    const rocblas_double_complex *beta, rocblas_double_complex *y, rocblas_int incy,
    rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_chemv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                                int64_t lda, const rocblas_float_complex *x, int64_t incx,
                                const rocblas_float_complex *beta, rocblas_float_complex *y,
                                int64_t incy);
rocblas_status rocblas_zhemv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, int64_t lda,
                                const rocblas_double_complex *x, int64_t incx,
                                const rocblas_double_complex *beta, rocblas_double_complex *y,
                                int64_t incy);
rocblas_status rocblas_chemv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *beta,
                                        rocblas_float_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_zhemv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *beta,
                                        rocblas_double_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_chemv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *A, int64_t lda, rocblas_stride strideA,
    const rocblas_float_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_float_complex *beta, rocblas_float_complex *y, int64_t incy,
    rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_zhemv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, int64_t lda, rocblas_stride strideA,
    const rocblas_double_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_double_complex *beta, rocblas_double_complex *y, int64_t incy,
    rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_chbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int k,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                             rocblas_int lda, const rocblas_float_complex *x, rocblas_int incx,
                             const rocblas_float_complex *beta, rocblas_float_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_zhbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int k,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *A,
                             rocblas_int lda, const rocblas_double_complex *x, rocblas_int incx,
                             const rocblas_double_complex *beta, rocblas_double_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_chbmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     rocblas_int k, const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *A, rocblas_int lda,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_zhbmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     rocblas_int k, const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *A, rocblas_int lda,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *beta,
                                     rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_chbmv_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_float_complex *x, rocblas_int incx,
    rocblas_stride stridex, const rocblas_float_complex *beta, rocblas_float_complex *y,
    rocblas_int incy, rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_zhbmv_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, rocblas_int k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_double_complex *x, rocblas_int incx,
    rocblas_stride stridex, const rocblas_double_complex *beta, rocblas_double_complex *y,
    rocblas_int incy, rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_chbmv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t k,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                                int64_t lda, const rocblas_float_complex *x, int64_t incx,
                                const rocblas_float_complex *beta, rocblas_float_complex *y,
                                int64_t incy);
rocblas_status rocblas_zhbmv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t k,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, int64_t lda,
                                const rocblas_double_complex *x, int64_t incx,
                                const rocblas_double_complex *beta, rocblas_double_complex *y,
                                int64_t incy);
rocblas_status rocblas_chbmv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        int64_t k, const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *beta,
                                        rocblas_float_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_zhbmv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        int64_t k, const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *beta,
                                        rocblas_double_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_chbmv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_float_complex *beta, rocblas_float_complex *y, int64_t incy,
    rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_zhbmv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, int64_t k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_double_complex *beta, rocblas_double_complex *y, int64_t incy,
    rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_chpmv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                             const rocblas_float_complex *x, rocblas_int incx,
                             const rocblas_float_complex *beta, rocblas_float_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_zhpmv(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *A,
                             const rocblas_double_complex *x, rocblas_int incx,
                             const rocblas_double_complex *beta, rocblas_double_complex *y,
                             rocblas_int incy);
rocblas_status rocblas_chpmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *A,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_zhpmv_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *A,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *beta,
                                     rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_int batchCount);
rocblas_status rocblas_chpmv_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *A, rocblas_stride strideA, const rocblas_float_complex *x,
    rocblas_int incx, rocblas_stride stridex, const rocblas_float_complex *beta,
    rocblas_float_complex *y, rocblas_int incy, rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_zhpmv_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, rocblas_stride strideA, const rocblas_double_complex *x,
    rocblas_int incx, rocblas_stride stridex, const rocblas_double_complex *beta,
    rocblas_double_complex *y, rocblas_int incy, rocblas_stride stridey, rocblas_int batchCount);
rocblas_status rocblas_chpmv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                                const rocblas_float_complex *x, int64_t incx,
                                const rocblas_float_complex *beta, rocblas_float_complex *y,
                                int64_t incy);
rocblas_status rocblas_zhpmv_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, const rocblas_double_complex *x,
                                int64_t incx, const rocblas_double_complex *beta,
                                rocblas_double_complex *y, int64_t incy);
rocblas_status rocblas_chpmv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *A,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *beta,
                                        rocblas_float_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_zhpmv_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *A,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *beta,
                                        rocblas_double_complex *const *y, int64_t incy,
                                        int64_t batchCount);
rocblas_status rocblas_chpmv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *A, rocblas_stride strideA, const rocblas_float_complex *x,
    int64_t incx, rocblas_stride stridex, const rocblas_float_complex *beta,
    rocblas_float_complex *y, int64_t incy, rocblas_stride stridey, int64_t batchCount);
rocblas_status rocblas_zhpmv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, rocblas_stride strideA, const rocblas_double_complex *x,
    int64_t incx, rocblas_stride stridex, const rocblas_double_complex *beta,
    rocblas_double_complex *y, int64_t incy, rocblas_stride stridey, int64_t batchCount);

/* x = op(A) * x, where A is triangular: full, banded or packed. */
rocblas_status rocblas_strmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const float *A, rocblas_int lda,
                             float *x, rocblas_int incx);
rocblas_status rocblas_dtrmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const double *A, rocblas_int lda,
                             double *x, rocblas_int incx);
rocblas_status rocblas_ctrmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const rocblas_float_complex *A,
                             rocblas_int lda, rocblas_float_complex *x, rocblas_int incx);
rocblas_status rocblas_ztrmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const rocblas_double_complex *A,
                             rocblas_int lda, rocblas_double_complex *x, rocblas_int incx);
rocblas_status rocblas_strmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const float *const *A, rocblas_int lda, float *const *x,
                                     rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_dtrmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const double *const *A, rocblas_int lda, double *const *x,
                                     rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_ctrmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const rocblas_float_complex *const *A, rocblas_int lda,
                                     rocblas_float_complex *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_ztrmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const rocblas_double_complex *const *A, rocblas_int lda,
                                     rocblas_double_complex *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_strmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const float *A, rocblas_int lda,
                                             rocblas_stride strideA, float *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_dtrmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const double *A, rocblas_int lda,
                                             rocblas_stride strideA, double *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_ctrmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const rocblas_float_complex *A,
                                             rocblas_int lda, rocblas_stride strideA,
                                             rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_ztrmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const rocblas_double_complex *A,
                                             rocblas_int lda, rocblas_stride strideA,
                                             rocblas_double_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_strmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const float *A, int64_t lda,
                                float *x, int64_t incx);
rocblas_status rocblas_dtrmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const double *A, int64_t lda,
                                double *x, int64_t incx);
rocblas_status rocblas_ctrmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const rocblas_float_complex *A,
                                int64_t lda, rocblas_float_complex *x, int64_t incx);
rocblas_status rocblas_ztrmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const rocblas_double_complex *A,
                                int64_t lda, rocblas_double_complex *x, int64_t incx);
rocblas_status rocblas_strmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const float *const *A, int64_t lda, float *const *x,
                                        int64_t incx, int64_t batchCount);
rocblas_status rocblas_dtrmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const double *const *A, int64_t lda, double *const *x,
                                        int64_t incx, int64_t batchCount);
rocblas_status rocblas_ctrmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        rocblas_float_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_ztrmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        rocblas_double_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_strmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const float *A, int64_t lda,
                                                rocblas_stride strideA, float *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_dtrmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const double *A, int64_t lda,
                                                rocblas_stride strideA, double *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_ctrmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const rocblas_float_complex *A,
                                                int64_t lda, rocblas_stride strideA,
                                                rocblas_float_complex *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_ztrmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const rocblas_double_complex *A,
                                                int64_t lda, rocblas_stride strideA,
                                                rocblas_double_complex *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_stbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, rocblas_int k, const float *A,
                             rocblas_int lda, float *x, rocblas_int incx);
rocblas_status rocblas_dtbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, rocblas_int k, const double *A,
                             rocblas_int lda, double *x, rocblas_int incx);
rocblas_status rocblas_ctbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, rocblas_int k,
                             const rocblas_float_complex *A, rocblas_int lda,
                             rocblas_float_complex *x, rocblas_int incx);
rocblas_status rocblas_ztbmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, rocblas_int k,
                             const rocblas_double_complex *A, rocblas_int lda,
                             rocblas_double_complex *x, rocblas_int incx);
rocblas_status rocblas_stbmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     rocblas_int k, const float *const *A, rocblas_int lda,
                                     float *const *x, rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_dtbmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     rocblas_int k, const double *const *A, rocblas_int lda,
                                     double *const *x, rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_ctbmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     rocblas_int k, const rocblas_float_complex *const *A,
                                     rocblas_int lda, rocblas_float_complex *const *x,
                                     rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_ztbmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     rocblas_int k, const rocblas_double_complex *const *A,
                                     rocblas_int lda, rocblas_double_complex *const *x,
                                     rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_stbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, rocblas_int k, const float *A,
                                             rocblas_int lda, rocblas_stride strideA, float *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_dtbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, rocblas_int k, const double *A,
                                             rocblas_int lda, rocblas_stride strideA, double *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_ctbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, rocblas_int k,
                                             const rocblas_float_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, rocblas_float_complex *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_ztbmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, rocblas_int k,
                                             const rocblas_double_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, rocblas_double_complex *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_stbmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, int64_t k, const float *A,
                                int64_t lda, float *x, int64_t incx);
rocblas_status rocblas_dtbmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, int64_t k, const double *A,
                                int64_t lda, double *x, int64_t incx);
rocblas_status rocblas_ctbmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, int64_t k,
                                const rocblas_float_complex *A, int64_t lda,
                                rocblas_float_complex *x, int64_t incx);
rocblas_status rocblas_ztbmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, int64_t k,
                                const rocblas_double_complex *A, int64_t lda,
                                rocblas_double_complex *x, int64_t incx);
rocblas_status rocblas_stbmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        int64_t k, const float *const *A, int64_t lda,
                                        float *const *x, int64_t incx, int64_t batchCount);
rocblas_status rocblas_dtbmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        int64_t k, const double *const *A, int64_t lda,
                                        double *const *x, int64_t incx, int64_t batchCount);
rocblas_status rocblas_ctbmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        int64_t k, const rocblas_float_complex *const *A,
                                        int64_t lda, rocblas_float_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_ztbmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        int64_t k, const rocblas_double_complex *const *A,
                                        int64_t lda, rocblas_double_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_stbmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, int64_t k, const float *A, int64_t lda,
                                                rocblas_stride strideA, float *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_dtbmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, int64_t k, const double *A, int64_t lda,
                                                rocblas_stride strideA, double *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_ctbmv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
    int64_t n, int64_t k, const rocblas_float_complex *A, int64_t lda, rocblas_stride strideA,
    rocblas_float_complex *x, int64_t incx, rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_ztbmv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
    int64_t n, int64_t k, const rocblas_double_complex *A, int64_t lda, rocblas_stride strideA,
    rocblas_double_complex *x, int64_t incx, rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_stpmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const float *A, float *x,
                             rocblas_int incx);
rocblas_status rocblas_dtpmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const double *A, double *x,
                             rocblas_int incx);
rocblas_status rocblas_ctpmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const rocblas_float_complex *A,
                             rocblas_float_complex *x, rocblas_int incx);
rocblas_status rocblas_ztpmv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const rocblas_double_complex *A,
                             rocblas_double_complex *x, rocblas_int incx);
rocblas_status rocblas_stpmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const float *const *A, float *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_dtpmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const double *const *A, double *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_ctpmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const rocblas_float_complex *const *A,
                                     rocblas_float_complex *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_ztpmv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const rocblas_double_complex *const *A,
                                     rocblas_double_complex *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_stpmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const float *A, rocblas_stride strideA,
                                             float *x, rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_dtpmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const double *A, rocblas_stride strideA,
                                             double *x, rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_ctpmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const rocblas_float_complex *A,
                                             rocblas_stride strideA, rocblas_float_complex *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_ztpmv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const rocblas_double_complex *A,
                                             rocblas_stride strideA, rocblas_double_complex *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_stpmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const float *A, float *x,
                                int64_t incx);
rocblas_status rocblas_dtpmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const double *A, double *x,
                                int64_t incx);
rocblas_status rocblas_ctpmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const rocblas_float_complex *A,
                                rocblas_float_complex *x, int64_t incx);
rocblas_status rocblas_ztpmv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const rocblas_double_complex *A,
                                rocblas_double_complex *x, int64_t incx);
rocblas_status rocblas_stpmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const float *const *A, float *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_dtpmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const double *const *A, double *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_ctpmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const rocblas_float_complex *const *A,
                                        rocblas_float_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_ztpmv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const rocblas_double_complex *const *A,
                                        rocblas_double_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_stpmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const float *A, rocblas_stride strideA,
                                                float *x, int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount);
rocblas_status rocblas_dtpmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const double *A, rocblas_stride strideA,
                                                double *x, int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount);
rocblas_status rocblas_ctpmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const rocblas_float_complex *A,
                                                rocblas_stride strideA, rocblas_float_complex *x,
                                                int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount);
rocblas_status rocblas_ztpmv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const rocblas_double_complex *A,
                                                rocblas_stride strideA, rocblas_double_complex *x,
                                                int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount);

/* Replaces x by the solution z of op(A) * z = x, where A is triangular: full, banded or packed. */
rocblas_status rocblas_strsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const float *A, rocblas_int lda,
                             float *x, rocblas_int incx);
rocblas_status rocblas_dtrsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const double *A, rocblas_int lda,
                             double *x, rocblas_int incx);
rocblas_status rocblas_ctrsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const rocblas_float_complex *A,
                             rocblas_int lda, rocblas_float_complex *x, rocblas_int incx);
rocblas_status rocblas_ztrsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const rocblas_double_complex *A,
                             rocblas_int lda, rocblas_double_complex *x, rocblas_int incx);
rocblas_status rocblas_strsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const float *const *A, rocblas_int lda, float *const *x,
                                     rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_dtrsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const double *const *A, rocblas_int lda, double *const *x,
                                     rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_ctrsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const rocblas_float_complex *const *A, rocblas_int lda,
                                     rocblas_float_complex *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_ztrsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const rocblas_double_complex *const *A, rocblas_int lda,
                                     rocblas_double_complex *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_strsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const float *A, rocblas_int lda,
                                             rocblas_stride strideA, float *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_dtrsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const double *A, rocblas_int lda,
                                             rocblas_stride strideA, double *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_ctrsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const rocblas_float_complex *A,
                                             rocblas_int lda, rocblas_stride strideA,
                                             rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_ztrsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const rocblas_double_complex *A,
                                             rocblas_int lda, rocblas_stride strideA,
                                             rocblas_double_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, rocblas_int batchCount);
rocblas_status rocblas_strsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const float *A, int64_t lda,
                                float *x, int64_t incx);
rocblas_status rocblas_dtrsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const double *A, int64_t lda,
                                double *x, int64_t incx);
rocblas_status rocblas_ctrsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const rocblas_float_complex *A,
                                int64_t lda, rocblas_float_complex *x, int64_t incx);
rocblas_status rocblas_ztrsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const rocblas_double_complex *A,
                                int64_t lda, rocblas_double_complex *x, int64_t incx);
rocblas_status rocblas_strsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const float *const *A, int64_t lda, float *const *x,
                                        int64_t incx, int64_t batchCount);
rocblas_status rocblas_dtrsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const double *const *A, int64_t lda, double *const *x,
                                        int64_t incx, int64_t batchCount);
rocblas_status rocblas_ctrsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        rocblas_float_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_ztrsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        rocblas_double_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_strsv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const float *A, int64_t lda,
                                                rocblas_stride strideA, float *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_dtrsv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const double *A, int64_t lda,
                                                rocblas_stride strideA, double *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_ctrsv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const rocblas_float_complex *A,
                                                int64_t lda, rocblas_stride strideA,
                                                rocblas_float_complex *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_ztrsv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const rocblas_double_complex *A,
                                                int64_t lda, rocblas_stride strideA,
                                                rocblas_double_complex *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_stbsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, rocblas_int k, const float *A,
                             rocblas_int lda, float *x, rocblas_int incx);
rocblas_status rocblas_dtbsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, rocblas_int k, const double *A,
                             rocblas_int lda, double *x, rocblas_int incx);
rocblas_status rocblas_ctbsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, rocblas_int k,
                             const rocblas_float_complex *A, rocblas_int lda,
                             rocblas_float_complex *x, rocblas_int incx);
rocblas_status rocblas_ztbsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, rocblas_int k,
                             const rocblas_double_complex *A, rocblas_int lda,
                             rocblas_double_complex *x, rocblas_int incx);
rocblas_status rocblas_stbsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     rocblas_int k, const float *const *A, rocblas_int lda,
                                     float *const *x, rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_dtbsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     rocblas_int k, const double *const *A, rocblas_int lda,
                                     double *const *x, rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_ctbsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     rocblas_int k, const rocblas_float_complex *const *A,
                                     rocblas_int lda, rocblas_float_complex *const *x,
                                     rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_ztbsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     rocblas_int k, const rocblas_double_complex *const *A,
                                     rocblas_int lda, rocblas_double_complex *const *x,
                                     rocblas_int incx, rocblas_int batchCount);
rocblas_status rocblas_stbsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, rocblas_int k, const float *A,
                                             rocblas_int lda, rocblas_stride strideA, float *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_dtbsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, rocblas_int k, const double *A,
                                             rocblas_int lda, rocblas_stride strideA, double *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_ctbsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, rocblas_int k,
                                             const rocblas_float_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, rocblas_float_complex *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_ztbsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, rocblas_int k,
                                             const rocblas_double_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, rocblas_double_complex *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_stbsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, int64_t k, const float *A,
                                int64_t lda, float *x, int64_t incx);
rocblas_status rocblas_dtbsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, int64_t k, const double *A,
                                int64_t lda, double *x, int64_t incx);
rocblas_status rocblas_ctbsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, int64_t k,
                                const rocblas_float_complex *A, int64_t lda,
                                rocblas_float_complex *x, int64_t incx);
rocblas_status rocblas_ztbsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, int64_t k,
                                const rocblas_double_complex *A, int64_t lda,
                                rocblas_double_complex *x, int64_t incx);
rocblas_status rocblas_stbsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        int64_t k, const float *const *A, int64_t lda,
                                        float *const *x, int64_t incx, int64_t batchCount);
rocblas_status rocblas_dtbsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        int64_t k, const double *const *A, int64_t lda,
                                        double *const *x, int64_t incx, int64_t batchCount);
rocblas_status rocblas_ctbsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        int64_t k, const rocblas_float_complex *const *A,
                                        int64_t lda, rocblas_float_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_ztbsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        int64_t k, const rocblas_double_complex *const *A,
                                        int64_t lda, rocblas_double_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_stbsv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, int64_t k, const float *A, int64_t lda,
                                                rocblas_stride strideA, float *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_dtbsv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, int64_t k, const double *A, int64_t lda,
                                                rocblas_stride strideA, double *x, int64_t incx,
                                                rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_ctbsv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
    int64_t n, int64_t k, const rocblas_float_complex *A, int64_t lda, rocblas_stride strideA,
    rocblas_float_complex *x, int64_t incx, rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_ztbsv_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_diagonal diag,
    int64_t n, int64_t k, const rocblas_double_complex *A, int64_t lda, rocblas_stride strideA,
    rocblas_double_complex *x, int64_t incx, rocblas_stride stridex, int64_t batchCount);
rocblas_status rocblas_stpsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const float *A, float *x,
                             rocblas_int incx);
rocblas_status rocblas_dtpsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const double *A, double *x,
                             rocblas_int incx);
rocblas_status rocblas_ctpsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const rocblas_float_complex *A,
                             rocblas_float_complex *x, rocblas_int incx);
rocblas_status rocblas_ztpsv(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_diagonal diag, rocblas_int n, const rocblas_double_complex *A,
                             rocblas_double_complex *x, rocblas_int incx);
rocblas_status rocblas_stpsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const float *const *A, float *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_dtpsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const double *const *A, double *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_ctpsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const rocblas_float_complex *const *A,
                                     rocblas_float_complex *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_ztpsv_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int n,
                                     const rocblas_double_complex *const *A,
                                     rocblas_double_complex *const *x, rocblas_int incx,
                                     rocblas_int batchCount);
rocblas_status rocblas_stpsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const float *A, rocblas_stride strideA,
                                             float *x, rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_dtpsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const double *A, rocblas_stride strideA,
                                             double *x, rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_ctpsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const rocblas_float_complex *A,
                                             rocblas_stride strideA, rocblas_float_complex *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_ztpsv_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_diagonal diag,
                                             rocblas_int n, const rocblas_double_complex *A,
                                             rocblas_stride strideA, rocblas_double_complex *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_int batchCount);
rocblas_status rocblas_stpsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const float *A, float *x,
                                int64_t incx);
rocblas_status rocblas_dtpsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const double *A, double *x,
                                int64_t incx);
rocblas_status rocblas_ctpsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const rocblas_float_complex *A,
                                rocblas_float_complex *x, int64_t incx);
rocblas_status rocblas_ztpsv_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                rocblas_diagonal diag, int64_t n, const rocblas_double_complex *A,
                                rocblas_double_complex *x, int64_t incx);
rocblas_status rocblas_stpsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const float *const *A, float *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_dtpsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const double *const *A, double *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_ctpsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const rocblas_float_complex *const *A,
                                        rocblas_float_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_ztpsv_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t n,
                                        const rocblas_double_complex *const *A,
                                        rocblas_double_complex *const *x, int64_t incx,
                                        int64_t batchCount);
rocblas_status rocblas_stpsv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const float *A, rocblas_stride strideA,
                                                float *x, int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount);
rocblas_status rocblas_dtpsv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const double *A, rocblas_stride strideA,
                                                double *x, int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount);
rocblas_status rocblas_ctpsv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const rocblas_float_complex *A,
                                                rocblas_stride strideA, rocblas_float_complex *x,
                                                int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount);
rocblas_status rocblas_ztpsv_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, rocblas_diagonal diag,
                                                int64_t n, const rocblas_double_complex *A,
                                                rocblas_stride strideA, rocblas_double_complex *x,
                                                int64_t incx, rocblas_stride stridex,
                                                int64_t batchCount);

/* A += alpha * x * y^T. gerc conjugates y, and geru does not. */
rocblas_status rocblas_sger(rocblas_handle handle, rocblas_int m, rocblas_int n, const float *alpha,
                            const float *x, rocblas_int incx, const float *y, rocblas_int incy,
                            float *A, rocblas_int lda);
rocblas_status rocblas_dger(rocblas_handle handle, rocblas_int m, rocblas_int n,
                            const double *alpha, const double *x, rocblas_int incx, const double *y,
                            rocblas_int incy, double *A, rocblas_int lda);
rocblas_status rocblas_sger_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                    const float *alpha, const float *const *x, rocblas_int incx,
                                    const float *const *y, rocblas_int incy, float *const *A,
                                    rocblas_int lda, rocblas_int batchCount);
rocblas_status rocblas_dger_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                    const double *alpha, const double *const *x, rocblas_int incx,
                                    const double *const *y, rocblas_int incy, double *const *A,
                                    rocblas_int lda, rocblas_int batchCount);
rocblas_status rocblas_sger_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                            const float *alpha, const float *x, rocblas_int incx,
                                            rocblas_stride stridex, const float *y,
                                            rocblas_int incy, rocblas_stride stridey, float *A,
                                            rocblas_int lda, rocblas_stride strideA,
                                            rocblas_int batchCount);
rocblas_status rocblas_dger_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                            const double *alpha, const double *x, rocblas_int incx,
                                            rocblas_stride stridex, const double *y,
                                            rocblas_int incy, rocblas_stride stridey, double *A,
                                            rocblas_int lda, rocblas_stride strideA,
                                            rocblas_int batchCount);
rocblas_status rocblas_sger_64(rocblas_handle handle, int64_t m, int64_t n, const float *alpha,
                               const float *x, int64_t incx, const float *y, int64_t incy, float *A,
                               int64_t lda);
rocblas_status rocblas_dger_64(rocblas_handle handle, int64_t m, int64_t n, const double *alpha,
                               const double *x, int64_t incx, const double *y, int64_t incy,
                               double *A, int64_t lda);
rocblas_status rocblas_sger_batched_64(rocblas_handle handle, int64_t m, int64_t n,
                                       const float *alpha, const float *const *x, int64_t incx,
                                       const float *const *y, int64_t incy, float *const *A,
                                       int64_t lda, int64_t batchCount);
rocblas_status rocblas_dger_batched_64(rocblas_handle handle, int64_t m, int64_t n,
                                       const double *alpha, const double *const *x, int64_t incx,
                                       const double *const *y, int64_t incy, double *const *A,
                                       int64_t lda, int64_t batchCount);
rocblas_status rocblas_sger_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
                                               const float *alpha, const float *x, int64_t incx,
                                               rocblas_stride stridex, const float *y, int64_t incy,
                                               rocblas_stride stridey, float *A, int64_t lda,
                                               rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_dger_strided_batched_64(rocblas_handle handle, int64_t m, int64_t n,
                                               const double *alpha, const double *x, int64_t incx,
                                               rocblas_stride stridex, const double *y,
                                               int64_t incy, rocblas_stride stridey, double *A,
                                               int64_t lda, rocblas_stride strideA,
                                               int64_t batchCount);
rocblas_status rocblas_cgeru(rocblas_handle handle, rocblas_int m, rocblas_int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                             rocblas_int incx, const rocblas_float_complex *y, rocblas_int incy,
                             rocblas_float_complex *A, rocblas_int lda);
rocblas_status rocblas_zgeru(rocblas_handle handle, rocblas_int m, rocblas_int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                             rocblas_int incx, const rocblas_double_complex *y, rocblas_int incy,
                             rocblas_double_complex *A, rocblas_int lda);
rocblas_status rocblas_cgeru_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                     const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_float_complex *const *A, rocblas_int lda,
                                     rocblas_int batchCount);
rocblas_status rocblas_zgeru_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                     const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_double_complex *const *A, rocblas_int lda,
                                     rocblas_int batchCount);
rocblas_status rocblas_cgeru_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                             const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, const rocblas_float_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_float_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_zgeru_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *x, rocblas_int incx, rocblas_stride stridex,
    const rocblas_double_complex *y, rocblas_int incy, rocblas_stride stridey,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_cgeru_64(rocblas_handle handle, int64_t m, int64_t n,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                                int64_t incx, const rocblas_float_complex *y, int64_t incy,
                                rocblas_float_complex *A, int64_t lda);
rocblas_status rocblas_zgeru_64(rocblas_handle handle, int64_t m, int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *x, int64_t incx,
                                const rocblas_double_complex *y, int64_t incy,
                                rocblas_double_complex *A, int64_t lda);
rocblas_status rocblas_cgeru_batched_64(rocblas_handle handle, int64_t m, int64_t n,
                                        const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *const *y, int64_t incy,
                                        rocblas_float_complex *const *A, int64_t lda,
                                        int64_t batchCount);
rocblas_status rocblas_zgeru_batched_64(rocblas_handle handle, int64_t m, int64_t n,
                                        const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *const *y, int64_t incy,
                                        rocblas_double_complex *const *A, int64_t lda,
                                        int64_t batchCount);
rocblas_status rocblas_cgeru_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_float_complex *y, int64_t incy, rocblas_stride stridey, rocblas_float_complex *A,
    int64_t lda, rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_zgeru_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_double_complex *y, int64_t incy, rocblas_stride stridey,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_cgerc(rocblas_handle handle, rocblas_int m, rocblas_int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                             rocblas_int incx, const rocblas_float_complex *y, rocblas_int incy,
                             rocblas_float_complex *A, rocblas_int lda);
rocblas_status rocblas_zgerc(rocblas_handle handle, rocblas_int m, rocblas_int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                             rocblas_int incx, const rocblas_double_complex *y, rocblas_int incy,
                             rocblas_double_complex *A, rocblas_int lda);
rocblas_status rocblas_cgerc_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                     const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_float_complex *const *A, rocblas_int lda,
                                     rocblas_int batchCount);
rocblas_status rocblas_zgerc_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                     const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_double_complex *const *A, rocblas_int lda,
                                     rocblas_int batchCount);
rocblas_status rocblas_cgerc_strided_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                             const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, const rocblas_float_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_float_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_zgerc_strided_batched(
    rocblas_handle handle, rocblas_int m, rocblas_int n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *x, rocblas_int incx, rocblas_stride stridex,
    const rocblas_double_complex *y, rocblas_int incy, rocblas_stride stridey,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_cgerc_64(rocblas_handle handle, int64_t m, int64_t n,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                                int64_t incx, const rocblas_float_complex *y, int64_t incy,
                                rocblas_float_complex *A, int64_t lda);
rocblas_status rocblas_zgerc_64(rocblas_handle handle, int64_t m, int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *x, int64_t incx,
                                const rocblas_double_complex *y, int64_t incy,
                                rocblas_double_complex *A, int64_t lda);
rocblas_status rocblas_cgerc_batched_64(rocblas_handle handle, int64_t m, int64_t n,
                                        const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *const *y, int64_t incy,
                                        rocblas_float_complex *const *A, int64_t lda,
                                        int64_t batchCount);
rocblas_status rocblas_zgerc_batched_64(rocblas_handle handle, int64_t m, int64_t n,
                                        const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *const *y, int64_t incy,
                                        rocblas_double_complex *const *A, int64_t lda,
                                        int64_t batchCount);
rocblas_status rocblas_cgerc_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_float_complex *y, int64_t incy, rocblas_stride stridey, rocblas_float_complex *A,
    int64_t lda, rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_zgerc_strided_batched_64(
    rocblas_handle handle, int64_t m, int64_t n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_double_complex *y, int64_t incy, rocblas_stride stridey,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, int64_t batchCount);

/* A += alpha * x * x^T, where A is symmetric: full or packed. */
rocblas_status rocblas_ssyr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const float *alpha, const float *x, rocblas_int incx, float *A,
                            rocblas_int lda);
rocblas_status rocblas_dsyr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const double *alpha, const double *x, rocblas_int incx, double *A,
                            rocblas_int lda);
rocblas_status rocblas_csyr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                            rocblas_int incx, rocblas_float_complex *A, rocblas_int lda);
rocblas_status rocblas_zsyr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                            rocblas_int incx, rocblas_double_complex *A, rocblas_int lda);
rocblas_status rocblas_ssyr_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const float *alpha, const float *const *x, rocblas_int incx,
                                    float *const *A, rocblas_int lda, rocblas_int batchCount);
rocblas_status rocblas_dsyr_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const double *alpha, const double *const *x, rocblas_int incx,
                                    double *const *A, rocblas_int lda, rocblas_int batchCount);
rocblas_status rocblas_csyr_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const rocblas_float_complex *alpha,
                                    const rocblas_float_complex *const *x, rocblas_int incx,
                                    rocblas_float_complex *const *A, rocblas_int lda,
                                    rocblas_int batchCount);
rocblas_status rocblas_zsyr_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const rocblas_double_complex *alpha,
                                    const rocblas_double_complex *const *x, rocblas_int incx,
                                    rocblas_double_complex *const *A, rocblas_int lda,
                                    rocblas_int batchCount);
rocblas_status rocblas_ssyr_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const float *alpha, const float *x, rocblas_int incx,
                                            rocblas_stride stridex, float *A, rocblas_int lda,
                                            rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_dsyr_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const double *alpha, const double *x, rocblas_int incx,
                                            rocblas_stride stridex, double *A, rocblas_int lda,
                                            rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_csyr_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const rocblas_float_complex *alpha,
                                            const rocblas_float_complex *x, rocblas_int incx,
                                            rocblas_stride stridex, rocblas_float_complex *A,
                                            rocblas_int lda, rocblas_stride strideA,
                                            rocblas_int batchCount);
rocblas_status rocblas_zsyr_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const rocblas_double_complex *alpha,
                                            const rocblas_double_complex *x, rocblas_int incx,
                                            rocblas_stride stridex, rocblas_double_complex *A,
                                            rocblas_int lda, rocblas_stride strideA,
                                            rocblas_int batchCount);
rocblas_status rocblas_ssyr_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const float *alpha, const float *x, int64_t incx, float *A,
                               int64_t lda);
rocblas_status rocblas_dsyr_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const double *alpha, const double *x, int64_t incx, double *A,
                               int64_t lda);
rocblas_status rocblas_csyr_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                               int64_t incx, rocblas_float_complex *A, int64_t lda);
rocblas_status rocblas_zsyr_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                               int64_t incx, rocblas_double_complex *A, int64_t lda);
rocblas_status rocblas_ssyr_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const float *alpha, const float *const *x, int64_t incx,
                                       float *const *A, int64_t lda, int64_t batchCount);
rocblas_status rocblas_dsyr_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const double *alpha, const double *const *x, int64_t incx,
                                       double *const *A, int64_t lda, int64_t batchCount);
rocblas_status rocblas_csyr_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const rocblas_float_complex *alpha,
                                       const rocblas_float_complex *const *x, int64_t incx,
                                       rocblas_float_complex *const *A, int64_t lda,
                                       int64_t batchCount);
rocblas_status rocblas_zsyr_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const rocblas_double_complex *alpha,
                                       const rocblas_double_complex *const *x, int64_t incx,
                                       rocblas_double_complex *const *A, int64_t lda,
                                       int64_t batchCount);
rocblas_status rocblas_ssyr_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const float *alpha, const float *x, int64_t incx,
                                               rocblas_stride stridex, float *A, int64_t lda,
                                               rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_dsyr_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const double *alpha, const double *x, int64_t incx,
                                               rocblas_stride stridex, double *A, int64_t lda,
                                               rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_csyr_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const rocblas_float_complex *alpha,
                                               const rocblas_float_complex *x, int64_t incx,
                                               rocblas_stride stridex, rocblas_float_complex *A,
                                               int64_t lda, rocblas_stride strideA,
                                               int64_t batchCount);
rocblas_status rocblas_zsyr_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const rocblas_double_complex *alpha,
                                               const rocblas_double_complex *x, int64_t incx,
                                               rocblas_stride stridex, rocblas_double_complex *A,
                                               int64_t lda, rocblas_stride strideA,
                                               int64_t batchCount);
rocblas_status rocblas_sspr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const float *alpha, const float *x, rocblas_int incx, float *A);
rocblas_status rocblas_dspr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const double *alpha, const double *x, rocblas_int incx, double *A);
rocblas_status rocblas_cspr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                            rocblas_int incx, rocblas_float_complex *A);
rocblas_status rocblas_zspr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                            rocblas_int incx, rocblas_double_complex *A);
rocblas_status rocblas_sspr_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const float *alpha, const float *const *x, rocblas_int incx,
                                    float *const *A, rocblas_int batchCount);
rocblas_status rocblas_dspr_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const double *alpha, const double *const *x, rocblas_int incx,
                                    double *const *A, rocblas_int batchCount);
rocblas_status rocblas_cspr_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const rocblas_float_complex *alpha,
                                    const rocblas_float_complex *const *x, rocblas_int incx,
                                    rocblas_float_complex *const *A, rocblas_int batchCount);
rocblas_status rocblas_zspr_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const rocblas_double_complex *alpha,
                                    const rocblas_double_complex *const *x, rocblas_int incx,
                                    rocblas_double_complex *const *A, rocblas_int batchCount);
rocblas_status rocblas_sspr_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const float *alpha, const float *x, rocblas_int incx,
                                            rocblas_stride stridex, float *A,
                                            rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_dspr_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const double *alpha, const double *x, rocblas_int incx,
                                            rocblas_stride stridex, double *A,
                                            rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_cspr_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const rocblas_float_complex *alpha,
                                            const rocblas_float_complex *x, rocblas_int incx,
                                            rocblas_stride stridex, rocblas_float_complex *A,
                                            rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_zspr_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const rocblas_double_complex *alpha,
                                            const rocblas_double_complex *x, rocblas_int incx,
                                            rocblas_stride stridex, rocblas_double_complex *A,
                                            rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_sspr_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const float *alpha, const float *x, int64_t incx, float *A);
rocblas_status rocblas_dspr_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const double *alpha, const double *x, int64_t incx, double *A);
rocblas_status rocblas_cspr_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                               int64_t incx, rocblas_float_complex *A);
rocblas_status rocblas_zspr_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                               int64_t incx, rocblas_double_complex *A);
rocblas_status rocblas_sspr_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const float *alpha, const float *const *x, int64_t incx,
                                       float *const *A, int64_t batchCount);
rocblas_status rocblas_dspr_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const double *alpha, const double *const *x, int64_t incx,
                                       double *const *A, int64_t batchCount);
rocblas_status rocblas_cspr_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const rocblas_float_complex *alpha,
                                       const rocblas_float_complex *const *x, int64_t incx,
                                       rocblas_float_complex *const *A, int64_t batchCount);
rocblas_status rocblas_zspr_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const rocblas_double_complex *alpha,
                                       const rocblas_double_complex *const *x, int64_t incx,
                                       rocblas_double_complex *const *A, int64_t batchCount);
rocblas_status rocblas_sspr_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const float *alpha, const float *x, int64_t incx,
                                               rocblas_stride stridex, float *A,
                                               rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_dspr_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const double *alpha, const double *x, int64_t incx,
                                               rocblas_stride stridex, double *A,
                                               rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_cspr_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const rocblas_float_complex *alpha,
                                               const rocblas_float_complex *x, int64_t incx,
                                               rocblas_stride stridex, rocblas_float_complex *A,
                                               rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_zspr_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const rocblas_double_complex *alpha,
                                               const rocblas_double_complex *x, int64_t incx,
                                               rocblas_stride stridex, rocblas_double_complex *A,
                                               rocblas_stride strideA, int64_t batchCount);

/* A += alpha * x * x^H, where A is Hermitian: full or packed. */
rocblas_status rocblas_cher(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const float *alpha, const rocblas_float_complex *x, rocblas_int incx,
                            rocblas_float_complex *A, rocblas_int lda);
rocblas_status rocblas_zher(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const double *alpha, const rocblas_double_complex *x, rocblas_int incx,
                            rocblas_double_complex *A, rocblas_int lda);
rocblas_status rocblas_cher_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const float *alpha, const rocblas_float_complex *const *x,
                                    rocblas_int incx, rocblas_float_complex *const *A,
                                    rocblas_int lda, rocblas_int batchCount);
rocblas_status rocblas_zher_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const double *alpha, const rocblas_double_complex *const *x,
                                    rocblas_int incx, rocblas_double_complex *const *A,
                                    rocblas_int lda, rocblas_int batchCount);
rocblas_status rocblas_cher_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const float *alpha, const rocblas_float_complex *x,
                                            rocblas_int incx, rocblas_stride stridex,
                                            rocblas_float_complex *A, rocblas_int lda,
                                            rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_zher_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const double *alpha, const rocblas_double_complex *x,
                                            rocblas_int incx, rocblas_stride stridex,
                                            rocblas_double_complex *A, rocblas_int lda,
                                            rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_cher_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const float *alpha, const rocblas_float_complex *x, int64_t incx,
                               rocblas_float_complex *A, int64_t lda);
rocblas_status rocblas_zher_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const double *alpha, const rocblas_double_complex *x, int64_t incx,
                               rocblas_double_complex *A, int64_t lda);
rocblas_status rocblas_cher_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const float *alpha, const rocblas_float_complex *const *x,
                                       int64_t incx, rocblas_float_complex *const *A, int64_t lda,
                                       int64_t batchCount);
rocblas_status rocblas_zher_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const double *alpha, const rocblas_double_complex *const *x,
                                       int64_t incx, rocblas_double_complex *const *A, int64_t lda,
                                       int64_t batchCount);
rocblas_status rocblas_cher_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const float *alpha, const rocblas_float_complex *x,
                                               int64_t incx, rocblas_stride stridex,
                                               rocblas_float_complex *A, int64_t lda,
                                               rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_zher_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const double *alpha, const rocblas_double_complex *x,
                                               int64_t incx, rocblas_stride stridex,
                                               rocblas_double_complex *A, int64_t lda,
                                               rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_chpr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const float *alpha, const rocblas_float_complex *x, rocblas_int incx,
                            rocblas_float_complex *A);
rocblas_status rocblas_zhpr(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                            const double *alpha, const rocblas_double_complex *x, rocblas_int incx,
                            rocblas_double_complex *A);
rocblas_status rocblas_chpr_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const float *alpha, const rocblas_float_complex *const *x,
                                    rocblas_int incx, rocblas_float_complex *const *A,
                                    rocblas_int batchCount);
rocblas_status rocblas_zhpr_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                    const double *alpha, const rocblas_double_complex *const *x,
                                    rocblas_int incx, rocblas_double_complex *const *A,
                                    rocblas_int batchCount);
rocblas_status rocblas_chpr_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const float *alpha, const rocblas_float_complex *x,
                                            rocblas_int incx, rocblas_stride stridex,
                                            rocblas_float_complex *A, rocblas_stride strideA,
                                            rocblas_int batchCount);
rocblas_status rocblas_zhpr_strided_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                            const double *alpha, const rocblas_double_complex *x,
                                            rocblas_int incx, rocblas_stride stridex,
                                            rocblas_double_complex *A, rocblas_stride strideA,
                                            rocblas_int batchCount);
rocblas_status rocblas_chpr_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const float *alpha, const rocblas_float_complex *x, int64_t incx,
                               rocblas_float_complex *A);
rocblas_status rocblas_zhpr_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                               const double *alpha, const rocblas_double_complex *x, int64_t incx,
                               rocblas_double_complex *A);
rocblas_status rocblas_chpr_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const float *alpha, const rocblas_float_complex *const *x,
                                       int64_t incx, rocblas_float_complex *const *A,
                                       int64_t batchCount);
rocblas_status rocblas_zhpr_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                       const double *alpha, const rocblas_double_complex *const *x,
                                       int64_t incx, rocblas_double_complex *const *A,
                                       int64_t batchCount);
rocblas_status rocblas_chpr_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const float *alpha, const rocblas_float_complex *x,
                                               int64_t incx, rocblas_stride stridex,
                                               rocblas_float_complex *A, rocblas_stride strideA,
                                               int64_t batchCount);
rocblas_status rocblas_zhpr_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                               const double *alpha, const rocblas_double_complex *x,
                                               int64_t incx, rocblas_stride stridex,
                                               rocblas_double_complex *A, rocblas_stride strideA,
                                               int64_t batchCount);

/* A += alpha * (x * y^T + y * x^T), where A is symmetric: full or packed. */
rocblas_status rocblas_ssyr2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const float *alpha, const float *x, rocblas_int incx, const float *y,
                             rocblas_int incy, float *A, rocblas_int lda);
rocblas_status rocblas_dsyr2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const double *alpha, const double *x, rocblas_int incx,
                             const double *y, rocblas_int incy, double *A, rocblas_int lda);
rocblas_status rocblas_csyr2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                             rocblas_int incx, const rocblas_float_complex *y, rocblas_int incy,
                             rocblas_float_complex *A, rocblas_int lda);
rocblas_status rocblas_zsyr2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                             rocblas_int incx, const rocblas_double_complex *y, rocblas_int incy,
                             rocblas_double_complex *A, rocblas_int lda);
rocblas_status rocblas_ssyr2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const float *alpha, const float *const *x, rocblas_int incx,
                                     const float *const *y, rocblas_int incy, float *const *A,
                                     rocblas_int lda, rocblas_int batchCount);
rocblas_status rocblas_dsyr2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const double *alpha, const double *const *x, rocblas_int incx,
                                     const double *const *y, rocblas_int incy, double *const *A,
                                     rocblas_int lda, rocblas_int batchCount);
rocblas_status rocblas_csyr2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_float_complex *const *A, rocblas_int lda,
                                     rocblas_int batchCount);
rocblas_status rocblas_zsyr2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_double_complex *const *A, rocblas_int lda,
                                     rocblas_int batchCount);
rocblas_status rocblas_ssyr2_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const float *alpha, const float *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const float *y, rocblas_int incy,
                                             rocblas_stride stridey, float *A, rocblas_int lda,
                                             rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_dsyr2_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const double *alpha, const double *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const double *y, rocblas_int incy,
                                             rocblas_stride stridey, double *A, rocblas_int lda,
                                             rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_csyr2_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, const rocblas_float_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_float_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_zsyr2_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *x, rocblas_int incx, rocblas_stride stridex,
    const rocblas_double_complex *y, rocblas_int incy, rocblas_stride stridey,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_ssyr2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const float *alpha, const float *x, int64_t incx, const float *y,
                                int64_t incy, float *A, int64_t lda);
rocblas_status rocblas_dsyr2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const double *alpha, const double *x, int64_t incx, const double *y,
                                int64_t incy, double *A, int64_t lda);
rocblas_status rocblas_csyr2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                                int64_t incx, const rocblas_float_complex *y, int64_t incy,
                                rocblas_float_complex *A, int64_t lda);
rocblas_status rocblas_zsyr2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *x, int64_t incx,
                                const rocblas_double_complex *y, int64_t incy,
                                rocblas_double_complex *A, int64_t lda);
rocblas_status rocblas_ssyr2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const float *alpha, const float *const *x, int64_t incx,
                                        const float *const *y, int64_t incy, float *const *A,
                                        int64_t lda, int64_t batchCount);
rocblas_status rocblas_dsyr2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const double *alpha, const double *const *x, int64_t incx,
                                        const double *const *y, int64_t incy, double *const *A,
                                        int64_t lda, int64_t batchCount);
rocblas_status rocblas_csyr2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *const *y, int64_t incy,
                                        rocblas_float_complex *const *A, int64_t lda,
                                        int64_t batchCount);
rocblas_status rocblas_zsyr2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *const *y, int64_t incy,
                                        rocblas_double_complex *const *A, int64_t lda,
                                        int64_t batchCount);
rocblas_status rocblas_ssyr2_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                const float *alpha, const float *x, int64_t incx,
                                                rocblas_stride stridex, const float *y,
                                                int64_t incy, rocblas_stride stridey, float *A,
                                                int64_t lda, rocblas_stride strideA,
                                                int64_t batchCount);
rocblas_status rocblas_dsyr2_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                const double *alpha, const double *x, int64_t incx,
                                                rocblas_stride stridex, const double *y,
                                                int64_t incy, rocblas_stride stridey, double *A,
                                                int64_t lda, rocblas_stride strideA,
                                                int64_t batchCount);
rocblas_status rocblas_csyr2_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_float_complex *y, int64_t incy, rocblas_stride stridey, rocblas_float_complex *A,
    int64_t lda, rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_zsyr2_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_double_complex *y, int64_t incy, rocblas_stride stridey,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_sspr2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const float *alpha, const float *x, rocblas_int incx, const float *y,
                             rocblas_int incy, float *A);
rocblas_status rocblas_dspr2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const double *alpha, const double *x, rocblas_int incx,
                             const double *y, rocblas_int incy, double *A);
rocblas_status rocblas_sspr2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const float *alpha, const float *const *x, rocblas_int incx,
                                     const float *const *y, rocblas_int incy, float *const *A,
                                     rocblas_int batchCount);
rocblas_status rocblas_dspr2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const double *alpha, const double *const *x, rocblas_int incx,
                                     const double *const *y, rocblas_int incy, double *const *A,
                                     rocblas_int batchCount);
rocblas_status rocblas_sspr2_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const float *alpha, const float *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const float *y, rocblas_int incy,
                                             rocblas_stride stridey, float *A,
                                             rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_dspr2_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const double *alpha, const double *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             const double *y, rocblas_int incy,
                                             rocblas_stride stridey, double *A,
                                             rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_sspr2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const float *alpha, const float *x, int64_t incx, const float *y,
                                int64_t incy, float *A);
rocblas_status rocblas_dspr2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const double *alpha, const double *x, int64_t incx, const double *y,
                                int64_t incy, double *A);
rocblas_status rocblas_sspr2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const float *alpha, const float *const *x, int64_t incx,
                                        const float *const *y, int64_t incy, float *const *A,
                                        int64_t batchCount);
rocblas_status rocblas_dspr2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const double *alpha, const double *const *x, int64_t incx,
                                        const double *const *y, int64_t incy, double *const *A,
                                        int64_t batchCount);
rocblas_status rocblas_sspr2_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                const float *alpha, const float *x, int64_t incx,
                                                rocblas_stride stridex, const float *y,
                                                int64_t incy, rocblas_stride stridey, float *A,
                                                rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_dspr2_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                const double *alpha, const double *x, int64_t incx,
                                                rocblas_stride stridex, const double *y,
                                                int64_t incy, rocblas_stride stridey, double *A,
                                                rocblas_stride strideA, int64_t batchCount);

/* A += alpha * x * y^H + conj(alpha) * y * x^H, where A is Hermitian: full or packed. */
rocblas_status rocblas_cher2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                             rocblas_int incx, const rocblas_float_complex *y, rocblas_int incy,
                             rocblas_float_complex *A, rocblas_int lda);
rocblas_status rocblas_zher2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                             rocblas_int incx, const rocblas_double_complex *y, rocblas_int incy,
                             rocblas_double_complex *A, rocblas_int lda);
rocblas_status rocblas_cher2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_float_complex *const *A, rocblas_int lda,
                                     rocblas_int batchCount);
rocblas_status rocblas_zher2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_double_complex *const *A, rocblas_int lda,
                                     rocblas_int batchCount);
rocblas_status rocblas_cher2_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, const rocblas_float_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_float_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_zher2_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_int n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *x, rocblas_int incx, rocblas_stride stridex,
    const rocblas_double_complex *y, rocblas_int incy, rocblas_stride stridey,
    rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_cher2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                                int64_t incx, const rocblas_float_complex *y, int64_t incy,
                                rocblas_float_complex *A, int64_t lda);
rocblas_status rocblas_zher2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *x, int64_t incx,
                                const rocblas_double_complex *y, int64_t incy,
                                rocblas_double_complex *A, int64_t lda);
rocblas_status rocblas_cher2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *const *y, int64_t incy,
                                        rocblas_float_complex *const *A, int64_t lda,
                                        int64_t batchCount);
rocblas_status rocblas_zher2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *const *y, int64_t incy,
                                        rocblas_double_complex *const *A, int64_t lda,
                                        int64_t batchCount);
rocblas_status rocblas_cher2_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_float_complex *y, int64_t incy, rocblas_stride stridey, rocblas_float_complex *A,
    int64_t lda, rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_zher2_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, int64_t n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *x, int64_t incx, rocblas_stride stridex,
    const rocblas_double_complex *y, int64_t incy, rocblas_stride stridey,
    rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_chpr2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                             rocblas_int incx, const rocblas_float_complex *y, rocblas_int incy,
                             rocblas_float_complex *A);
rocblas_status rocblas_zhpr2(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *x,
                             rocblas_int incx, const rocblas_double_complex *y, rocblas_int incy,
                             rocblas_double_complex *A);
rocblas_status rocblas_chpr2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *x, rocblas_int incx,
                                     const rocblas_float_complex *const *y, rocblas_int incy,
                                     rocblas_float_complex *const *A, rocblas_int batchCount);
rocblas_status rocblas_zhpr2_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                     const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *x, rocblas_int incx,
                                     const rocblas_double_complex *const *y, rocblas_int incy,
                                     rocblas_double_complex *const *A, rocblas_int batchCount);
rocblas_status rocblas_chpr2_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *x, rocblas_int incx,
                                             rocblas_stride stridex, const rocblas_float_complex *y,
                                             rocblas_int incy, rocblas_stride stridey,
                                             rocblas_float_complex *A, rocblas_stride strideA,
                                             rocblas_int batchCount);
rocblas_status rocblas_zhpr2_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_int n, const rocblas_double_complex *alpha,
                                             const rocblas_double_complex *x, rocblas_int incx,
                                             rocblas_stride stridex,
                                             const rocblas_double_complex *y, rocblas_int incy,
                                             rocblas_stride stridey, rocblas_double_complex *A,
                                             rocblas_stride strideA, rocblas_int batchCount);
rocblas_status rocblas_chpr2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *x,
                                int64_t incx, const rocblas_float_complex *y, int64_t incy,
                                rocblas_float_complex *A);
rocblas_status rocblas_zhpr2_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *x, int64_t incx,
                                const rocblas_double_complex *y, int64_t incy,
                                rocblas_double_complex *A);
rocblas_status rocblas_chpr2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *x, int64_t incx,
                                        const rocblas_float_complex *const *y, int64_t incy,
                                        rocblas_float_complex *const *A, int64_t batchCount);
rocblas_status rocblas_zhpr2_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                        const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *x, int64_t incx,
                                        const rocblas_double_complex *const *y, int64_t incy,
                                        rocblas_double_complex *const *A, int64_t batchCount);
rocblas_status rocblas_chpr2_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                const rocblas_float_complex *alpha,
                                                const rocblas_float_complex *x, int64_t incx,
                                                rocblas_stride stridex,
                                                const rocblas_float_complex *y, int64_t incy,
                                                rocblas_stride stridey, rocblas_float_complex *A,
                                                rocblas_stride strideA, int64_t batchCount);
rocblas_status rocblas_zhpr2_strided_batched_64(rocblas_handle handle, rocblas_fill uplo, int64_t n,
                                                const rocblas_double_complex *alpha,
                                                const rocblas_double_complex *x, int64_t incx,
                                                rocblas_stride stridex,
                                                const rocblas_double_complex *y, int64_t incy,
                                                rocblas_stride stridey, rocblas_double_complex *A,
                                                rocblas_stride strideA, int64_t batchCount);
