/* Level 3: matrices. Part of <rocblas/rocblas.h>. */
#pragma once

/* C = alpha * op(A) * op(B) + beta * C, where C is m by n and op(A) is m by k. */
rocblas_status rocblas_sgemm(rocblas_handle handle, rocblas_operation transA,
                             rocblas_operation transB, rocblas_int m, rocblas_int n, rocblas_int k,
                             const float *alpha, const float *A, rocblas_int lda, const float *B,
                             rocblas_int ldb, const float *beta, float *C, rocblas_int ldc);
rocblas_status rocblas_dgemm(rocblas_handle handle, rocblas_operation transA,
                             rocblas_operation transB, rocblas_int m, rocblas_int n, rocblas_int k,
                             const double *alpha, const double *A, rocblas_int lda, const double *B,
                             rocblas_int ldb, const double *beta, double *C, rocblas_int ldc);
rocblas_status rocblas_cgemm(rocblas_handle handle, rocblas_operation transA,
                             rocblas_operation transB, rocblas_int m, rocblas_int n, rocblas_int k,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                             rocblas_int lda, const rocblas_float_complex *B, rocblas_int ldb,
                             const rocblas_float_complex *beta, rocblas_float_complex *C,
                             rocblas_int ldc);
rocblas_status rocblas_zgemm(rocblas_handle handle, rocblas_operation transA,
                             rocblas_operation transB, rocblas_int m, rocblas_int n, rocblas_int k,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *A,
                             rocblas_int lda, const rocblas_double_complex *B, rocblas_int ldb,
                             const rocblas_double_complex *beta, rocblas_double_complex *C,
                             rocblas_int ldc);
rocblas_status rocblas_hgemm(rocblas_handle handle, rocblas_operation transA,
                             rocblas_operation transB, rocblas_int m, rocblas_int n, rocblas_int k,
                             const rocblas_half *alpha, const rocblas_half *A, rocblas_int lda,
                             const rocblas_half *B, rocblas_int ldb, const rocblas_half *beta,
                             rocblas_half *C, rocblas_int ldc);
rocblas_status rocblas_sgemm_batched(rocblas_handle handle, rocblas_operation transA,
                                     rocblas_operation transB, rocblas_int m, rocblas_int n,
                                     rocblas_int k, const float *alpha, const float *const *A,
                                     rocblas_int lda, const float *const *B, rocblas_int ldb,
                                     const float *beta, float *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_dgemm_batched(rocblas_handle handle, rocblas_operation transA,
                                     rocblas_operation transB, rocblas_int m, rocblas_int n,
                                     rocblas_int k, const double *alpha, const double *const *A,
                                     rocblas_int lda, const double *const *B, rocblas_int ldb,
                                     const double *beta, double *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_cgemm_batched(rocblas_handle handle, rocblas_operation transA,
                                     rocblas_operation transB, rocblas_int m, rocblas_int n,
                                     rocblas_int k, const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *A, rocblas_int lda,
                                     const rocblas_float_complex *const *B, rocblas_int ldb,
                                     const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_zgemm_batched(rocblas_handle handle, rocblas_operation transA,
                                     rocblas_operation transB, rocblas_int m, rocblas_int n,
                                     rocblas_int k, const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *A, rocblas_int lda,
                                     const rocblas_double_complex *const *B, rocblas_int ldb,
                                     const rocblas_double_complex *beta,
                                     rocblas_double_complex *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_hgemm_batched(rocblas_handle handle, rocblas_operation transA,
                                     rocblas_operation transB, rocblas_int m, rocblas_int n,
                                     rocblas_int k, const rocblas_half *alpha,
                                     const rocblas_half *const *A, rocblas_int lda,
                                     const rocblas_half *const *B, rocblas_int ldb,
                                     const rocblas_half *beta, rocblas_half *const *C,
                                     rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_sgemm_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const float *alpha, const float *A, rocblas_int lda,
    rocblas_stride strideA, const float *B, rocblas_int ldb, rocblas_stride strideB,
    const float *beta, float *C, rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_dgemm_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const double *alpha, const double *A, rocblas_int lda,
    rocblas_stride strideA, const double *B, rocblas_int ldb, rocblas_stride strideB,
    const double *beta, double *C, rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_cgemm_strided_batched(rocblas_handle handle, rocblas_operation transA,
                                             rocblas_operation transB, rocblas_int m, rocblas_int n,
                                             rocblas_int k, const rocblas_float_complex *alpha,
                                             const rocblas_float_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, const rocblas_float_complex *B,
                                             rocblas_int ldb, rocblas_stride strideB,
                                             const rocblas_float_complex *beta,
                                             rocblas_float_complex *C, rocblas_int ldc,
                                             rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_zgemm_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA,
    const rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB,
    const rocblas_double_complex *beta, rocblas_double_complex *C, rocblas_int ldc,
    rocblas_stride strideC, rocblas_int batchCount);
rocblas_status
rocblas_hgemm_strided_batched(rocblas_handle handle, rocblas_operation transA,
                              rocblas_operation transB, rocblas_int m, rocblas_int n, rocblas_int k,
                              const rocblas_half *alpha, const rocblas_half *A, rocblas_int lda,
                              rocblas_stride strideA, const rocblas_half *B, rocblas_int ldb,
                              rocblas_stride strideB, const rocblas_half *beta, rocblas_half *C,
                              rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_sgemm_64(rocblas_handle handle, rocblas_operation transA,
                                rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                const float *alpha, const float *A, int64_t lda, const float *B,
                                int64_t ldb, const float *beta, float *C, int64_t ldc);
rocblas_status rocblas_dgemm_64(rocblas_handle handle, rocblas_operation transA,
                                rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                const double *alpha, const double *A, int64_t lda, const double *B,
                                int64_t ldb, const double *beta, double *C, int64_t ldc);
rocblas_status rocblas_cgemm_64(rocblas_handle handle, rocblas_operation transA,
                                rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                                int64_t lda, const rocblas_float_complex *B, int64_t ldb,
                                const rocblas_float_complex *beta, rocblas_float_complex *C,
                                int64_t ldc);
rocblas_status rocblas_zgemm_64(rocblas_handle handle, rocblas_operation transA,
                                rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, int64_t lda,
                                const rocblas_double_complex *B, int64_t ldb,
                                const rocblas_double_complex *beta, rocblas_double_complex *C,
                                int64_t ldc);
rocblas_status rocblas_hgemm_64(rocblas_handle handle, rocblas_operation transA,
                                rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                const rocblas_half *alpha, const rocblas_half *A, int64_t lda,
                                const rocblas_half *B, int64_t ldb, const rocblas_half *beta,
                                rocblas_half *C, int64_t ldc);
rocblas_status rocblas_sgemm_batched_64(rocblas_handle handle, rocblas_operation transA,
                                        rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                        const float *alpha, const float *const *A, int64_t lda,
                                        const float *const *B, int64_t ldb, const float *beta,
                                        float *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_dgemm_batched_64(rocblas_handle handle, rocblas_operation transA,
                                        rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                        const double *alpha, const double *const *A, int64_t lda,
                                        const double *const *B, int64_t ldb, const double *beta,
                                        double *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_cgemm_batched_64(rocblas_handle handle, rocblas_operation transA,
                                        rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                        const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        const rocblas_float_complex *const *B, int64_t ldb,
                                        const rocblas_float_complex *beta,
                                        rocblas_float_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_zgemm_batched_64(rocblas_handle handle, rocblas_operation transA,
                                        rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                        const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        const rocblas_double_complex *const *B, int64_t ldb,
                                        const rocblas_double_complex *beta,
                                        rocblas_double_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_hgemm_batched_64(rocblas_handle handle, rocblas_operation transA,
                                        rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                        const rocblas_half *alpha, const rocblas_half *const *A,
                                        int64_t lda, const rocblas_half *const *B, int64_t ldb,
                                        const rocblas_half *beta, rocblas_half *const *C,
                                        int64_t ldc, int64_t batchCount);
rocblas_status rocblas_sgemm_strided_batched_64(rocblas_handle handle, rocblas_operation transA,
                                                rocblas_operation transB, int64_t m, int64_t n,
                                                int64_t k, const float *alpha, const float *A,
                                                int64_t lda, rocblas_stride strideA, const float *B,
                                                int64_t ldb, rocblas_stride strideB,
                                                const float *beta, float *C, int64_t ldc,
                                                rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_dgemm_strided_batched_64(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int64_t m, int64_t n,
    int64_t k, const double *alpha, const double *A, int64_t lda, rocblas_stride strideA,
    const double *B, int64_t ldb, rocblas_stride strideB, const double *beta, double *C,
    int64_t ldc, rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_cgemm_strided_batched_64(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int64_t m, int64_t n,
    int64_t k, const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *B, int64_t ldb, rocblas_stride strideB,
    const rocblas_float_complex *beta, rocblas_float_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_zgemm_strided_batched_64(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int64_t m, int64_t n,
    int64_t k, const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *B, int64_t ldb, rocblas_stride strideB,
    const rocblas_double_complex *beta, rocblas_double_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);
rocblas_status
rocblas_hgemm_strided_batched_64(rocblas_handle handle, rocblas_operation transA,
                                 rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                 const rocblas_half *alpha, const rocblas_half *A, int64_t lda,
                                 rocblas_stride strideA, const rocblas_half *B, int64_t ldb,
                                 rocblas_stride strideB, const rocblas_half *beta, rocblas_half *C,
                                 int64_t ldc, rocblas_stride strideC, int64_t batchCount);

/* C = alpha * A * B + beta * C, or B * A if `side` is right. A is symmetric, or Hermitian. */
rocblas_status rocblas_ssymm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_int m, rocblas_int n, const float *alpha, const float *A,
                             rocblas_int lda, const float *B, rocblas_int ldb, const float *beta,
                             float *C, rocblas_int ldc);
rocblas_status rocblas_dsymm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_int m, rocblas_int n, const double *alpha, const double *A,
                             rocblas_int lda, const double *B, rocblas_int ldb, const double *beta,
                             double *C, rocblas_int ldc);
rocblas_status rocblas_csymm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_int m, rocblas_int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *A, rocblas_int lda,
                             const rocblas_float_complex *B, rocblas_int ldb,
                             const rocblas_float_complex *beta, rocblas_float_complex *C,
                             rocblas_int ldc);
rocblas_status rocblas_zsymm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_int m, rocblas_int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *A, rocblas_int lda,
                             const rocblas_double_complex *B, rocblas_int ldb,
                             const rocblas_double_complex *beta, rocblas_double_complex *C,
                             rocblas_int ldc);
rocblas_status rocblas_ssymm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_int m, rocblas_int n, const float *alpha,
                                     const float *const *A, rocblas_int lda, const float *const *B,
                                     rocblas_int ldb, const float *beta, float *const *C,
                                     rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_dsymm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_int m, rocblas_int n, const double *alpha,
                                     const double *const *A, rocblas_int lda,
                                     const double *const *B, rocblas_int ldb, const double *beta,
                                     double *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_csymm_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_int m, rocblas_int n,
    const rocblas_float_complex *alpha, const rocblas_float_complex *const *A, rocblas_int lda,
    const rocblas_float_complex *const *B, rocblas_int ldb, const rocblas_float_complex *beta,
    rocblas_float_complex *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_zsymm_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_int m, rocblas_int n,
    const rocblas_double_complex *alpha, const rocblas_double_complex *const *A, rocblas_int lda,
    const rocblas_double_complex *const *B, rocblas_int ldb, const rocblas_double_complex *beta,
    rocblas_double_complex *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_ssymm_strided_batched(rocblas_handle handle, rocblas_side side,
                                             rocblas_fill uplo, rocblas_int m, rocblas_int n,
                                             const float *alpha, const float *A, rocblas_int lda,
                                             rocblas_stride strideA, const float *B,
                                             rocblas_int ldb, rocblas_stride strideB,
                                             const float *beta, float *C, rocblas_int ldc,
                                             rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_dsymm_strided_batched(rocblas_handle handle, rocblas_side side,
                                             rocblas_fill uplo, rocblas_int m, rocblas_int n,
                                             const double *alpha, const double *A, rocblas_int lda,
                                             rocblas_stride strideA, const double *B,
                                             rocblas_int ldb, rocblas_stride strideB,
                                             const double *beta, double *C, rocblas_int ldc,
                                             rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_csymm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_int m, rocblas_int n,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB,
    const rocblas_float_complex *beta, rocblas_float_complex *C, rocblas_int ldc,
    rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_zsymm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_int m, rocblas_int n,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_double_complex *B, rocblas_int ldb,
    rocblas_stride strideB, const rocblas_double_complex *beta, rocblas_double_complex *C,
    rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_ssymm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                int64_t m, int64_t n, const float *alpha, const float *A,
                                int64_t lda, const float *B, int64_t ldb, const float *beta,
                                float *C, int64_t ldc);
rocblas_status rocblas_dsymm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                int64_t m, int64_t n, const double *alpha, const double *A,
                                int64_t lda, const double *B, int64_t ldb, const double *beta,
                                double *C, int64_t ldc);
rocblas_status rocblas_csymm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                int64_t m, int64_t n, const rocblas_float_complex *alpha,
                                const rocblas_float_complex *A, int64_t lda,
                                const rocblas_float_complex *B, int64_t ldb,
                                const rocblas_float_complex *beta, rocblas_float_complex *C,
                                int64_t ldc);
rocblas_status rocblas_zsymm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                int64_t m, int64_t n, const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, int64_t lda,
                                const rocblas_double_complex *B, int64_t ldb,
                                const rocblas_double_complex *beta, rocblas_double_complex *C,
                                int64_t ldc);
rocblas_status rocblas_ssymm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        int64_t m, int64_t n, const float *alpha,
                                        const float *const *A, int64_t lda, const float *const *B,
                                        int64_t ldb, const float *beta, float *const *C,
                                        int64_t ldc, int64_t batchCount);
rocblas_status rocblas_dsymm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        int64_t m, int64_t n, const double *alpha,
                                        const double *const *A, int64_t lda, const double *const *B,
                                        int64_t ldb, const double *beta, double *const *C,
                                        int64_t ldc, int64_t batchCount);
rocblas_status rocblas_csymm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        int64_t m, int64_t n, const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        const rocblas_float_complex *const *B, int64_t ldb,
                                        const rocblas_float_complex *beta,
                                        rocblas_float_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_zsymm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        int64_t m, int64_t n, const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        const rocblas_double_complex *const *B, int64_t ldb,
                                        const rocblas_double_complex *beta,
                                        rocblas_double_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_ssymm_strided_batched_64(rocblas_handle handle, rocblas_side side,
                                                rocblas_fill uplo, int64_t m, int64_t n,
                                                const float *alpha, const float *A, int64_t lda,
                                                rocblas_stride strideA, const float *B, int64_t ldb,
                                                rocblas_stride strideB, const float *beta, float *C,
                                                int64_t ldc, rocblas_stride strideC,
                                                int64_t batchCount);
rocblas_status rocblas_dsymm_strided_batched_64(rocblas_handle handle, rocblas_side side,
                                                rocblas_fill uplo, int64_t m, int64_t n,
                                                const double *alpha, const double *A, int64_t lda,
                                                rocblas_stride strideA, const double *B,
                                                int64_t ldb, rocblas_stride strideB,
                                                const double *beta, double *C, int64_t ldc,
                                                rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_csymm_strided_batched_64(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int64_t m, int64_t n,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *B, int64_t ldb, rocblas_stride strideB,
    const rocblas_float_complex *beta, rocblas_float_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_zsymm_strided_batched_64(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int64_t m, int64_t n,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *B, int64_t ldb, rocblas_stride strideB,
    const rocblas_double_complex *beta, rocblas_double_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_chemm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_int m, rocblas_int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *A, rocblas_int lda,
                             const rocblas_float_complex *B, rocblas_int ldb,
                             const rocblas_float_complex *beta, rocblas_float_complex *C,
                             rocblas_int ldc);
rocblas_status rocblas_zhemm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_int m, rocblas_int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *A, rocblas_int lda,
                             const rocblas_double_complex *B, rocblas_int ldb,
                             const rocblas_double_complex *beta, rocblas_double_complex *C,
                             rocblas_int ldc);
rocblas_status rocblas_chemm_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_int m, rocblas_int n,
    const rocblas_float_complex *alpha, const rocblas_float_complex *const *A, rocblas_int lda,
    const rocblas_float_complex *const *B, rocblas_int ldb, const rocblas_float_complex *beta,
    rocblas_float_complex *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_zhemm_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_int m, rocblas_int n,
    const rocblas_double_complex *alpha, const rocblas_double_complex *const *A, rocblas_int lda,
    const rocblas_double_complex *const *B, rocblas_int ldb, const rocblas_double_complex *beta,
    rocblas_double_complex *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_chemm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_int m, rocblas_int n,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB,
    const rocblas_float_complex *beta, rocblas_float_complex *C, rocblas_int ldc,
    rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_zhemm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_int m, rocblas_int n,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_double_complex *B, rocblas_int ldb,
    rocblas_stride strideB, const rocblas_double_complex *beta, rocblas_double_complex *C,
    rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_chemm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                int64_t m, int64_t n, const rocblas_float_complex *alpha,
                                const rocblas_float_complex *A, int64_t lda,
                                const rocblas_float_complex *B, int64_t ldb,
                                const rocblas_float_complex *beta, rocblas_float_complex *C,
                                int64_t ldc);
rocblas_status rocblas_zhemm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                int64_t m, int64_t n, const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, int64_t lda,
                                const rocblas_double_complex *B, int64_t ldb,
                                const rocblas_double_complex *beta, rocblas_double_complex *C,
                                int64_t ldc);
rocblas_status rocblas_chemm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        int64_t m, int64_t n, const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        const rocblas_float_complex *const *B, int64_t ldb,
                                        const rocblas_float_complex *beta,
                                        rocblas_float_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_zhemm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        int64_t m, int64_t n, const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        const rocblas_double_complex *const *B, int64_t ldb,
                                        const rocblas_double_complex *beta,
                                        rocblas_double_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_chemm_strided_batched_64(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int64_t m, int64_t n,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *B, int64_t ldb, rocblas_stride strideB,
    const rocblas_float_complex *beta, rocblas_float_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_zhemm_strided_batched_64(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, int64_t m, int64_t n,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *B, int64_t ldb, rocblas_stride strideB,
    const rocblas_double_complex *beta, rocblas_double_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);

/* C = alpha * op(A) * op(A)^T + beta * C, in one triangle of C. herk has ^H for ^T. */
rocblas_status rocblas_ssyrk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_int n, rocblas_int k, const float *alpha, const float *A,
                             rocblas_int lda, const float *beta, float *C, rocblas_int ldc);
rocblas_status rocblas_dsyrk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_int n, rocblas_int k, const double *alpha, const double *A,
                             rocblas_int lda, const double *beta, double *C, rocblas_int ldc);
rocblas_status rocblas_csyrk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_int n, rocblas_int k, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *A, rocblas_int lda,
                             const rocblas_float_complex *beta, rocblas_float_complex *C,
                             rocblas_int ldc);
rocblas_status rocblas_zsyrk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_int n, rocblas_int k, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *A, rocblas_int lda,
                             const rocblas_double_complex *beta, rocblas_double_complex *C,
                             rocblas_int ldc);
rocblas_status rocblas_ssyrk_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_int n, rocblas_int k,
                                     const float *alpha, const float *const *A, rocblas_int lda,
                                     const float *beta, float *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_dsyrk_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_int n, rocblas_int k,
                                     const double *alpha, const double *const *A, rocblas_int lda,
                                     const double *beta, double *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_csyrk_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_int n, rocblas_int k,
                                     const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *A, rocblas_int lda,
                                     const rocblas_float_complex *beta,
                                     rocblas_float_complex *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_zsyrk_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_int n, rocblas_int k,
                                     const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *A, rocblas_int lda,
                                     const rocblas_double_complex *beta,
                                     rocblas_double_complex *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_ssyrk_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_int n, rocblas_int k,
                                             const float *alpha, const float *A, rocblas_int lda,
                                             rocblas_stride strideA, const float *beta, float *C,
                                             rocblas_int ldc, rocblas_stride strideC,
                                             rocblas_int batchCount);
rocblas_status rocblas_dsyrk_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_int n, rocblas_int k,
                                             const double *alpha, const double *A, rocblas_int lda,
                                             rocblas_stride strideA, const double *beta, double *C,
                                             rocblas_int ldc, rocblas_stride strideC,
                                             rocblas_int batchCount);
rocblas_status rocblas_csyrk_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_float_complex *beta, rocblas_float_complex *C,
    rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_zsyrk_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_double_complex *beta, rocblas_double_complex *C,
    rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_ssyrk_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                int64_t n, int64_t k, const float *alpha, const float *A,
                                int64_t lda, const float *beta, float *C, int64_t ldc);
rocblas_status rocblas_dsyrk_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                int64_t n, int64_t k, const double *alpha, const double *A,
                                int64_t lda, const double *beta, double *C, int64_t ldc);
rocblas_status rocblas_csyrk_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                int64_t n, int64_t k, const rocblas_float_complex *alpha,
                                const rocblas_float_complex *A, int64_t lda,
                                const rocblas_float_complex *beta, rocblas_float_complex *C,
                                int64_t ldc);
rocblas_status rocblas_zsyrk_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                int64_t n, int64_t k, const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, int64_t lda,
                                const rocblas_double_complex *beta, rocblas_double_complex *C,
                                int64_t ldc);
rocblas_status rocblas_ssyrk_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, int64_t n, int64_t k,
                                        const float *alpha, const float *const *A, int64_t lda,
                                        const float *beta, float *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_dsyrk_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, int64_t n, int64_t k,
                                        const double *alpha, const double *const *A, int64_t lda,
                                        const double *beta, double *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_csyrk_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, int64_t n, int64_t k,
                                        const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        const rocblas_float_complex *beta,
                                        rocblas_float_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_zsyrk_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, int64_t n, int64_t k,
                                        const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        const rocblas_double_complex *beta,
                                        rocblas_double_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_ssyrk_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, int64_t n, int64_t k,
                                                const float *alpha, const float *A, int64_t lda,
                                                rocblas_stride strideA, const float *beta, float *C,
                                                int64_t ldc, rocblas_stride strideC,
                                                int64_t batchCount);
rocblas_status rocblas_dsyrk_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, int64_t n, int64_t k,
                                                const double *alpha, const double *A, int64_t lda,
                                                rocblas_stride strideA, const double *beta,
                                                double *C, int64_t ldc, rocblas_stride strideC,
                                                int64_t batchCount);
rocblas_status rocblas_csyrk_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *beta, rocblas_float_complex *C,
    int64_t ldc, rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_zsyrk_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *beta, rocblas_double_complex *C,
    int64_t ldc, rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_cherk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_int n, rocblas_int k, const float *alpha,
                             const rocblas_float_complex *A, rocblas_int lda, const float *beta,
                             rocblas_float_complex *C, rocblas_int ldc);
rocblas_status rocblas_zherk(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                             rocblas_int n, rocblas_int k, const double *alpha,
                             const rocblas_double_complex *A, rocblas_int lda, const double *beta,
                             rocblas_double_complex *C, rocblas_int ldc);
rocblas_status rocblas_cherk_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_int n, rocblas_int k,
                                     const float *alpha, const rocblas_float_complex *const *A,
                                     rocblas_int lda, const float *beta,
                                     rocblas_float_complex *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_zherk_batched(rocblas_handle handle, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_int n, rocblas_int k,
                                     const double *alpha, const rocblas_double_complex *const *A,
                                     rocblas_int lda, const double *beta,
                                     rocblas_double_complex *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_cherk_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_int n, rocblas_int k,
                                             const float *alpha, const rocblas_float_complex *A,
                                             rocblas_int lda, rocblas_stride strideA,
                                             const float *beta, rocblas_float_complex *C,
                                             rocblas_int ldc, rocblas_stride strideC,
                                             rocblas_int batchCount);
rocblas_status rocblas_zherk_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                             rocblas_operation trans, rocblas_int n, rocblas_int k,
                                             const double *alpha, const rocblas_double_complex *A,
                                             rocblas_int lda, rocblas_stride strideA,
                                             const double *beta, rocblas_double_complex *C,
                                             rocblas_int ldc, rocblas_stride strideC,
                                             rocblas_int batchCount);
rocblas_status rocblas_cherk_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                int64_t n, int64_t k, const float *alpha,
                                const rocblas_float_complex *A, int64_t lda, const float *beta,
                                rocblas_float_complex *C, int64_t ldc);
rocblas_status rocblas_zherk_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                int64_t n, int64_t k, const double *alpha,
                                const rocblas_double_complex *A, int64_t lda, const double *beta,
                                rocblas_double_complex *C, int64_t ldc);
rocblas_status rocblas_cherk_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, int64_t n, int64_t k,
                                        const float *alpha, const rocblas_float_complex *const *A,
                                        int64_t lda, const float *beta,
                                        rocblas_float_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_zherk_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                        rocblas_operation trans, int64_t n, int64_t k,
                                        const double *alpha, const rocblas_double_complex *const *A,
                                        int64_t lda, const double *beta,
                                        rocblas_double_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_cherk_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, int64_t n, int64_t k,
                                                const float *alpha, const rocblas_float_complex *A,
                                                int64_t lda, rocblas_stride strideA,
                                                const float *beta, rocblas_float_complex *C,
                                                int64_t ldc, rocblas_stride strideC,
                                                int64_t batchCount);
rocblas_status rocblas_zherk_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                rocblas_operation trans, int64_t n, int64_t k,
                                                const double *alpha,
                                                const rocblas_double_complex *A, int64_t lda,
                                                rocblas_stride strideA, const double *beta,
                                                rocblas_double_complex *C, int64_t ldc,
                                                rocblas_stride strideC, int64_t batchCount);

/* C = P + P^T + beta * C in one triangle, for P = alpha * op(A) * op(B)^T. her2k has ^H. */
rocblas_status rocblas_ssyr2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const float *alpha, const float *A,
                              rocblas_int lda, const float *B, rocblas_int ldb, const float *beta,
                              float *C, rocblas_int ldc);
rocblas_status rocblas_dsyr2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const double *alpha, const double *A,
                              rocblas_int lda, const double *B, rocblas_int ldb, const double *beta,
                              double *C, rocblas_int ldc);
rocblas_status rocblas_csyr2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const rocblas_float_complex *alpha,
                              const rocblas_float_complex *A, rocblas_int lda,
                              const rocblas_float_complex *B, rocblas_int ldb,
                              const rocblas_float_complex *beta, rocblas_float_complex *C,
                              rocblas_int ldc);
rocblas_status rocblas_zsyr2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const rocblas_double_complex *alpha,
                              const rocblas_double_complex *A, rocblas_int lda,
                              const rocblas_double_complex *B, rocblas_int ldb,
                              const rocblas_double_complex *beta, rocblas_double_complex *C,
                              rocblas_int ldc);
rocblas_status rocblas_ssyr2k_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_operation trans, rocblas_int n, rocblas_int k,
                                      const float *alpha, const float *const *A, rocblas_int lda,
                                      const float *const *B, rocblas_int ldb, const float *beta,
                                      float *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_dsyr2k_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_operation trans, rocblas_int n, rocblas_int k,
                                      const double *alpha, const double *const *A, rocblas_int lda,
                                      const double *const *B, rocblas_int ldb, const double *beta,
                                      double *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_csyr2k_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *const *A, rocblas_int lda,
    const rocblas_float_complex *const *B, rocblas_int ldb, const rocblas_float_complex *beta,
    rocblas_float_complex *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_zsyr2k_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *const *A, rocblas_int lda,
    const rocblas_double_complex *const *B, rocblas_int ldb, const rocblas_double_complex *beta,
    rocblas_double_complex *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_ssyr2k_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                              rocblas_operation trans, rocblas_int n, rocblas_int k,
                                              const float *alpha, const float *A, rocblas_int lda,
                                              rocblas_stride strideA, const float *B,
                                              rocblas_int ldb, rocblas_stride strideB,
                                              const float *beta, float *C, rocblas_int ldc,
                                              rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_dsyr2k_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                              rocblas_operation trans, rocblas_int n, rocblas_int k,
                                              const double *alpha, const double *A, rocblas_int lda,
                                              rocblas_stride strideA, const double *B,
                                              rocblas_int ldb, rocblas_stride strideB,
                                              const double *beta, double *C, rocblas_int ldc,
                                              rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_csyr2k_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB,
    const rocblas_float_complex *beta, rocblas_float_complex *C, rocblas_int ldc,
    rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_zsyr2k_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_double_complex *B, rocblas_int ldb,
    rocblas_stride strideB, const rocblas_double_complex *beta, rocblas_double_complex *C,
    rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_ssyr2k_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const float *alpha, const float *A,
                                 int64_t lda, const float *B, int64_t ldb, const float *beta,
                                 float *C, int64_t ldc);
rocblas_status rocblas_dsyr2k_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const double *alpha, const double *A,
                                 int64_t lda, const double *B, int64_t ldb, const double *beta,
                                 double *C, int64_t ldc);
rocblas_status rocblas_csyr2k_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const rocblas_float_complex *alpha,
                                 const rocblas_float_complex *A, int64_t lda,
                                 const rocblas_float_complex *B, int64_t ldb,
                                 const rocblas_float_complex *beta, rocblas_float_complex *C,
                                 int64_t ldc);
rocblas_status rocblas_zsyr2k_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const rocblas_double_complex *alpha,
                                 const rocblas_double_complex *A, int64_t lda,
                                 const rocblas_double_complex *B, int64_t ldb,
                                 const rocblas_double_complex *beta, rocblas_double_complex *C,
                                 int64_t ldc);
rocblas_status rocblas_ssyr2k_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation trans, int64_t n, int64_t k,
                                         const float *alpha, const float *const *A, int64_t lda,
                                         const float *const *B, int64_t ldb, const float *beta,
                                         float *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_dsyr2k_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation trans, int64_t n, int64_t k,
                                         const double *alpha, const double *const *A, int64_t lda,
                                         const double *const *B, int64_t ldb, const double *beta,
                                         double *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_csyr2k_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *const *A, int64_t lda,
    const rocblas_float_complex *const *B, int64_t ldb, const rocblas_float_complex *beta,
    rocblas_float_complex *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_zsyr2k_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *const *A, int64_t lda,
    const rocblas_double_complex *const *B, int64_t ldb, const rocblas_double_complex *beta,
    rocblas_double_complex *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_ssyr2k_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                 rocblas_operation trans, int64_t n, int64_t k,
                                                 const float *alpha, const float *A, int64_t lda,
                                                 rocblas_stride strideA, const float *B,
                                                 int64_t ldb, rocblas_stride strideB,
                                                 const float *beta, float *C, int64_t ldc,
                                                 rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_dsyr2k_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                 rocblas_operation trans, int64_t n, int64_t k,
                                                 const double *alpha, const double *A, int64_t lda,
                                                 rocblas_stride strideA, const double *B,
                                                 int64_t ldb, rocblas_stride strideB,
                                                 const double *beta, double *C, int64_t ldc,
                                                 rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_csyr2k_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *B, int64_t ldb, rocblas_stride strideB,
    const rocblas_float_complex *beta, rocblas_float_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_zsyr2k_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *B, int64_t ldb, rocblas_stride strideB,
    const rocblas_double_complex *beta, rocblas_double_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_cher2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const rocblas_float_complex *alpha,
                              const rocblas_float_complex *A, rocblas_int lda,
                              const rocblas_float_complex *B, rocblas_int ldb, const float *beta,
                              rocblas_float_complex *C, rocblas_int ldc);
rocblas_status rocblas_zher2k(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const rocblas_double_complex *alpha,
                              const rocblas_double_complex *A, rocblas_int lda,
                              const rocblas_double_complex *B, rocblas_int ldb, const double *beta,
                              rocblas_double_complex *C, rocblas_int ldc);
rocblas_status rocblas_cher2k_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_operation trans, rocblas_int n, rocblas_int k,
                                      const rocblas_float_complex *alpha,
                                      const rocblas_float_complex *const *A, rocblas_int lda,
                                      const rocblas_float_complex *const *B, rocblas_int ldb,
                                      const float *beta, rocblas_float_complex *const *C,
                                      rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_zher2k_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_operation trans, rocblas_int n, rocblas_int k,
                                      const rocblas_double_complex *alpha,
                                      const rocblas_double_complex *const *A, rocblas_int lda,
                                      const rocblas_double_complex *const *B, rocblas_int ldb,
                                      const double *beta, rocblas_double_complex *const *C,
                                      rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_cher2k_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB,
    const float *beta, rocblas_float_complex *C, rocblas_int ldc, rocblas_stride strideC,
    rocblas_int batchCount);
rocblas_status rocblas_zher2k_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_double_complex *B, rocblas_int ldb,
    rocblas_stride strideB, const double *beta, rocblas_double_complex *C, rocblas_int ldc,
    rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_cher2k_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const rocblas_float_complex *alpha,
                                 const rocblas_float_complex *A, int64_t lda,
                                 const rocblas_float_complex *B, int64_t ldb, const float *beta,
                                 rocblas_float_complex *C, int64_t ldc);
rocblas_status rocblas_zher2k_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const rocblas_double_complex *alpha,
                                 const rocblas_double_complex *A, int64_t lda,
                                 const rocblas_double_complex *B, int64_t ldb, const double *beta,
                                 rocblas_double_complex *C, int64_t ldc);
rocblas_status rocblas_cher2k_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation trans, int64_t n, int64_t k,
                                         const rocblas_float_complex *alpha,
                                         const rocblas_float_complex *const *A, int64_t lda,
                                         const rocblas_float_complex *const *B, int64_t ldb,
                                         const float *beta, rocblas_float_complex *const *C,
                                         int64_t ldc, int64_t batchCount);
rocblas_status rocblas_zher2k_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation trans, int64_t n, int64_t k,
                                         const rocblas_double_complex *alpha,
                                         const rocblas_double_complex *const *A, int64_t lda,
                                         const rocblas_double_complex *const *B, int64_t ldb,
                                         const double *beta, rocblas_double_complex *const *C,
                                         int64_t ldc, int64_t batchCount);
rocblas_status rocblas_cher2k_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *B, int64_t ldb, rocblas_stride strideB,
    const float *beta, rocblas_float_complex *C, int64_t ldc, rocblas_stride strideC,
    int64_t batchCount);
rocblas_status rocblas_zher2k_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *B, int64_t ldb, rocblas_stride strideB,
    const double *beta, rocblas_double_complex *C, int64_t ldc, rocblas_stride strideC,
    int64_t batchCount);

/* C = alpha * op(A) * op(B)^T + beta * C, in one triangle of C. herkx has ^H. */
rocblas_status rocblas_ssyrkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const float *alpha, const float *A,
                              rocblas_int lda, const float *B, rocblas_int ldb, const float *beta,
                              float *C, rocblas_int ldc);
rocblas_status rocblas_dsyrkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const double *alpha, const double *A,
                              rocblas_int lda, const double *B, rocblas_int ldb, const double *beta,
                              double *C, rocblas_int ldc);
rocblas_status rocblas_csyrkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const rocblas_float_complex *alpha,
                              const rocblas_float_complex *A, rocblas_int lda,
                              const rocblas_float_complex *B, rocblas_int ldb,
                              const rocblas_float_complex *beta, rocblas_float_complex *C,
                              rocblas_int ldc);
rocblas_status rocblas_zsyrkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const rocblas_double_complex *alpha,
                              const rocblas_double_complex *A, rocblas_int lda,
                              const rocblas_double_complex *B, rocblas_int ldb,
                              const rocblas_double_complex *beta, rocblas_double_complex *C,
                              rocblas_int ldc);
rocblas_status rocblas_ssyrkx_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_operation trans, rocblas_int n, rocblas_int k,
                                      const float *alpha, const float *const *A, rocblas_int lda,
                                      const float *const *B, rocblas_int ldb, const float *beta,
                                      float *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_dsyrkx_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_operation trans, rocblas_int n, rocblas_int k,
                                      const double *alpha, const double *const *A, rocblas_int lda,
                                      const double *const *B, rocblas_int ldb, const double *beta,
                                      double *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_csyrkx_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *const *A, rocblas_int lda,
    const rocblas_float_complex *const *B, rocblas_int ldb, const rocblas_float_complex *beta,
    rocblas_float_complex *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_zsyrkx_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *const *A, rocblas_int lda,
    const rocblas_double_complex *const *B, rocblas_int ldb, const rocblas_double_complex *beta,
    rocblas_double_complex *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_ssyrkx_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                              rocblas_operation trans, rocblas_int n, rocblas_int k,
                                              const float *alpha, const float *A, rocblas_int lda,
                                              rocblas_stride strideA, const float *B,
                                              rocblas_int ldb, rocblas_stride strideB,
                                              const float *beta, float *C, rocblas_int ldc,
                                              rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_dsyrkx_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                              rocblas_operation trans, rocblas_int n, rocblas_int k,
                                              const double *alpha, const double *A, rocblas_int lda,
                                              rocblas_stride strideA, const double *B,
                                              rocblas_int ldb, rocblas_stride strideB,
                                              const double *beta, double *C, rocblas_int ldc,
                                              rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_csyrkx_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB,
    const rocblas_float_complex *beta, rocblas_float_complex *C, rocblas_int ldc,
    rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_zsyrkx_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_double_complex *B, rocblas_int ldb,
    rocblas_stride strideB, const rocblas_double_complex *beta, rocblas_double_complex *C,
    rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_ssyrkx_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const float *alpha, const float *A,
                                 int64_t lda, const float *B, int64_t ldb, const float *beta,
                                 float *C, int64_t ldc);
rocblas_status rocblas_dsyrkx_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const double *alpha, const double *A,
                                 int64_t lda, const double *B, int64_t ldb, const double *beta,
                                 double *C, int64_t ldc);
rocblas_status rocblas_csyrkx_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const rocblas_float_complex *alpha,
                                 const rocblas_float_complex *A, int64_t lda,
                                 const rocblas_float_complex *B, int64_t ldb,
                                 const rocblas_float_complex *beta, rocblas_float_complex *C,
                                 int64_t ldc);
rocblas_status rocblas_zsyrkx_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const rocblas_double_complex *alpha,
                                 const rocblas_double_complex *A, int64_t lda,
                                 const rocblas_double_complex *B, int64_t ldb,
                                 const rocblas_double_complex *beta, rocblas_double_complex *C,
                                 int64_t ldc);
rocblas_status rocblas_ssyrkx_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation trans, int64_t n, int64_t k,
                                         const float *alpha, const float *const *A, int64_t lda,
                                         const float *const *B, int64_t ldb, const float *beta,
                                         float *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_dsyrkx_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation trans, int64_t n, int64_t k,
                                         const double *alpha, const double *const *A, int64_t lda,
                                         const double *const *B, int64_t ldb, const double *beta,
                                         double *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_csyrkx_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *const *A, int64_t lda,
    const rocblas_float_complex *const *B, int64_t ldb, const rocblas_float_complex *beta,
    rocblas_float_complex *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_zsyrkx_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *const *A, int64_t lda,
    const rocblas_double_complex *const *B, int64_t ldb, const rocblas_double_complex *beta,
    rocblas_double_complex *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_ssyrkx_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                 rocblas_operation trans, int64_t n, int64_t k,
                                                 const float *alpha, const float *A, int64_t lda,
                                                 rocblas_stride strideA, const float *B,
                                                 int64_t ldb, rocblas_stride strideB,
                                                 const float *beta, float *C, int64_t ldc,
                                                 rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_dsyrkx_strided_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                                 rocblas_operation trans, int64_t n, int64_t k,
                                                 const double *alpha, const double *A, int64_t lda,
                                                 rocblas_stride strideA, const double *B,
                                                 int64_t ldb, rocblas_stride strideB,
                                                 const double *beta, double *C, int64_t ldc,
                                                 rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_csyrkx_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *B, int64_t ldb, rocblas_stride strideB,
    const rocblas_float_complex *beta, rocblas_float_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_zsyrkx_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *B, int64_t ldb, rocblas_stride strideB,
    const rocblas_double_complex *beta, rocblas_double_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_cherkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const rocblas_float_complex *alpha,
                              const rocblas_float_complex *A, rocblas_int lda,
                              const rocblas_float_complex *B, rocblas_int ldb, const float *beta,
                              rocblas_float_complex *C, rocblas_int ldc);
rocblas_status rocblas_zherkx(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                              rocblas_int n, rocblas_int k, const rocblas_double_complex *alpha,
                              const rocblas_double_complex *A, rocblas_int lda,
                              const rocblas_double_complex *B, rocblas_int ldb, const double *beta,
                              rocblas_double_complex *C, rocblas_int ldc);
rocblas_status rocblas_cherkx_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_operation trans, rocblas_int n, rocblas_int k,
                                      const rocblas_float_complex *alpha,
                                      const rocblas_float_complex *const *A, rocblas_int lda,
                                      const rocblas_float_complex *const *B, rocblas_int ldb,
                                      const float *beta, rocblas_float_complex *const *C,
                                      rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_zherkx_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_operation trans, rocblas_int n, rocblas_int k,
                                      const rocblas_double_complex *alpha,
                                      const rocblas_double_complex *const *A, rocblas_int lda,
                                      const rocblas_double_complex *const *B, rocblas_int ldb,
                                      const double *beta, rocblas_double_complex *const *C,
                                      rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_cherkx_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB,
    const float *beta, rocblas_float_complex *C, rocblas_int ldc, rocblas_stride strideC,
    rocblas_int batchCount);
rocblas_status rocblas_zherkx_strided_batched(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, rocblas_int n, rocblas_int k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, rocblas_int lda,
    rocblas_stride strideA, const rocblas_double_complex *B, rocblas_int ldb,
    rocblas_stride strideB, const double *beta, rocblas_double_complex *C, rocblas_int ldc,
    rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_cherkx_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const rocblas_float_complex *alpha,
                                 const rocblas_float_complex *A, int64_t lda,
                                 const rocblas_float_complex *B, int64_t ldb, const float *beta,
                                 rocblas_float_complex *C, int64_t ldc);
rocblas_status rocblas_zherkx_64(rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans,
                                 int64_t n, int64_t k, const rocblas_double_complex *alpha,
                                 const rocblas_double_complex *A, int64_t lda,
                                 const rocblas_double_complex *B, int64_t ldb, const double *beta,
                                 rocblas_double_complex *C, int64_t ldc);
rocblas_status rocblas_cherkx_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation trans, int64_t n, int64_t k,
                                         const rocblas_float_complex *alpha,
                                         const rocblas_float_complex *const *A, int64_t lda,
                                         const rocblas_float_complex *const *B, int64_t ldb,
                                         const float *beta, rocblas_float_complex *const *C,
                                         int64_t ldc, int64_t batchCount);
rocblas_status rocblas_zherkx_batched_64(rocblas_handle handle, rocblas_fill uplo,
                                         rocblas_operation trans, int64_t n, int64_t k,
                                         const rocblas_double_complex *alpha,
                                         const rocblas_double_complex *const *A, int64_t lda,
                                         const rocblas_double_complex *const *B, int64_t ldb,
                                         const double *beta, rocblas_double_complex *const *C,
                                         int64_t ldc, int64_t batchCount);
rocblas_status rocblas_cherkx_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *B, int64_t ldb, rocblas_stride strideB,
    const float *beta, rocblas_float_complex *C, int64_t ldc, rocblas_stride strideC,
    int64_t batchCount);
rocblas_status rocblas_zherkx_strided_batched_64(
    rocblas_handle handle, rocblas_fill uplo, rocblas_operation trans, int64_t n, int64_t k,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *B, int64_t ldb, rocblas_stride strideB,
    const double *beta, rocblas_double_complex *C, int64_t ldc, rocblas_stride strideC,
    int64_t batchCount);

/* C = alpha * op(A) * B, or B * op(A) if `side` is right. A is triangular. */
rocblas_status rocblas_strmm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                             rocblas_int n, const float *alpha, const float *A, rocblas_int lda,
                             const float *B, rocblas_int ldb, float *C, rocblas_int ldc);
rocblas_status rocblas_dtrmm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                             rocblas_int n, const double *alpha, const double *A, rocblas_int lda,
                             const double *B, rocblas_int ldb, double *C, rocblas_int ldc);
rocblas_status rocblas_ctrmm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                             rocblas_int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *A, rocblas_int lda,
                             const rocblas_float_complex *B, rocblas_int ldb,
                             rocblas_float_complex *C, rocblas_int ldc);
rocblas_status rocblas_ztrmm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                             rocblas_int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *A, rocblas_int lda,
                             const rocblas_double_complex *B, rocblas_int ldb,
                             rocblas_double_complex *C, rocblas_int ldc);
rocblas_status rocblas_strmm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                                     rocblas_int n, const float *alpha, const float *const *A,
                                     rocblas_int lda, const float *const *B, rocblas_int ldb,
                                     float *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_dtrmm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                                     rocblas_int n, const double *alpha, const double *const *A,
                                     rocblas_int lda, const double *const *B, rocblas_int ldb,
                                     double *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_ctrmm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                                     rocblas_int n, const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *A, rocblas_int lda,
                                     const rocblas_float_complex *const *B, rocblas_int ldb,
                                     rocblas_float_complex *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_ztrmm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                                     rocblas_int n, const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *A, rocblas_int lda,
                                     const rocblas_double_complex *const *B, rocblas_int ldb,
                                     rocblas_double_complex *const *C, rocblas_int ldc,
                                     rocblas_int batchCount);
rocblas_status rocblas_strmm_strided_batched(rocblas_handle handle, rocblas_side side,
                                             rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, rocblas_int m, rocblas_int n,
                                             const float *alpha, const float *A, rocblas_int lda,
                                             rocblas_stride strideA, const float *B,
                                             rocblas_int ldb, rocblas_stride strideB, float *C,
                                             rocblas_int ldc, rocblas_stride strideC,
                                             rocblas_int batchCount);
rocblas_status rocblas_dtrmm_strided_batched(rocblas_handle handle, rocblas_side side,
                                             rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, rocblas_int m, rocblas_int n,
                                             const double *alpha, const double *A, rocblas_int lda,
                                             rocblas_stride strideA, const double *B,
                                             rocblas_int ldb, rocblas_stride strideB, double *C,
                                             rocblas_int ldc, rocblas_stride strideC,
                                             rocblas_int batchCount);
rocblas_status rocblas_ctrmm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA,
    const rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_float_complex *C, rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_ztrmm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA,
    const rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_double_complex *C, rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_strmm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                int64_t n, const float *alpha, const float *A, int64_t lda,
                                const float *B, int64_t ldb, float *C, int64_t ldc);
rocblas_status rocblas_dtrmm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                int64_t n, const double *alpha, const double *A, int64_t lda,
                                const double *B, int64_t ldb, double *C, int64_t ldc);
rocblas_status rocblas_ctrmm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                int64_t n, const rocblas_float_complex *alpha,
                                const rocblas_float_complex *A, int64_t lda,
                                const rocblas_float_complex *B, int64_t ldb,
                                rocblas_float_complex *C, int64_t ldc);
rocblas_status rocblas_ztrmm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                int64_t n, const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, int64_t lda,
                                const rocblas_double_complex *B, int64_t ldb,
                                rocblas_double_complex *C, int64_t ldc);
rocblas_status rocblas_strmm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                        int64_t n, const float *alpha, const float *const *A,
                                        int64_t lda, const float *const *B, int64_t ldb,
                                        float *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_dtrmm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                        int64_t n, const double *alpha, const double *const *A,
                                        int64_t lda, const double *const *B, int64_t ldb,
                                        double *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_ctrmm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                        int64_t n, const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        const rocblas_float_complex *const *B, int64_t ldb,
                                        rocblas_float_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_ztrmm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                        int64_t n, const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        const rocblas_double_complex *const *B, int64_t ldb,
                                        rocblas_double_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_strmm_strided_batched_64(rocblas_handle handle, rocblas_side side,
                                                rocblas_fill uplo, rocblas_operation trans,
                                                rocblas_diagonal diag, int64_t m, int64_t n,
                                                const float *alpha, const float *A, int64_t lda,
                                                rocblas_stride strideA, const float *B, int64_t ldb,
                                                rocblas_stride strideB, float *C, int64_t ldc,
                                                rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_dtrmm_strided_batched_64(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_diagonal diag, int64_t m, int64_t n, const double *alpha, const double *A, int64_t lda,
    rocblas_stride strideA, const double *B, int64_t ldb, rocblas_stride strideB, double *C,
    int64_t ldc, rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_ctrmm_strided_batched_64(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_diagonal diag, int64_t m, int64_t n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *A, int64_t lda, rocblas_stride strideA,
    const rocblas_float_complex *B, int64_t ldb, rocblas_stride strideB, rocblas_float_complex *C,
    int64_t ldc, rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_ztrmm_strided_batched_64(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_diagonal diag, int64_t m, int64_t n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, int64_t lda, rocblas_stride strideA,
    const rocblas_double_complex *B, int64_t ldb, rocblas_stride strideB, rocblas_double_complex *C,
    int64_t ldc, rocblas_stride strideC, int64_t batchCount);

/* Replaces B by the X for which op(A) * X, or X * op(A), is alpha * B. A is triangular. */
rocblas_status rocblas_strsm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                             rocblas_int n, const float *alpha, const float *A, rocblas_int lda,
                             float *B, rocblas_int ldb);
rocblas_status rocblas_dtrsm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                             rocblas_int n, const double *alpha, const double *A, rocblas_int lda,
                             double *B, rocblas_int ldb);
rocblas_status rocblas_ctrsm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                             rocblas_int n, const rocblas_float_complex *alpha,
                             const rocblas_float_complex *A, rocblas_int lda,
                             rocblas_float_complex *B, rocblas_int ldb);
rocblas_status rocblas_ztrsm(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                             rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                             rocblas_int n, const rocblas_double_complex *alpha,
                             const rocblas_double_complex *A, rocblas_int lda,
                             rocblas_double_complex *B, rocblas_int ldb);
rocblas_status rocblas_strsm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                                     rocblas_int n, const float *alpha, const float *const *A,
                                     rocblas_int lda, float *const *B, rocblas_int ldb,
                                     rocblas_int batchCount);
rocblas_status rocblas_dtrsm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                                     rocblas_int n, const double *alpha, const double *const *A,
                                     rocblas_int lda, double *const *B, rocblas_int ldb,
                                     rocblas_int batchCount);
rocblas_status rocblas_ctrsm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                                     rocblas_int n, const rocblas_float_complex *alpha,
                                     const rocblas_float_complex *const *A, rocblas_int lda,
                                     rocblas_float_complex *const *B, rocblas_int ldb,
                                     rocblas_int batchCount);
rocblas_status rocblas_ztrsm_batched(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                     rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                                     rocblas_int n, const rocblas_double_complex *alpha,
                                     const rocblas_double_complex *const *A, rocblas_int lda,
                                     rocblas_double_complex *const *B, rocblas_int ldb,
                                     rocblas_int batchCount);
rocblas_status rocblas_strsm_strided_batched(rocblas_handle handle, rocblas_side side,
                                             rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, rocblas_int m, rocblas_int n,
                                             const float *alpha, const float *A, rocblas_int lda,
                                             rocblas_stride strideA, float *B, rocblas_int ldb,
                                             rocblas_stride strideB, rocblas_int batchCount);
rocblas_status rocblas_dtrsm_strided_batched(rocblas_handle handle, rocblas_side side,
                                             rocblas_fill uplo, rocblas_operation trans,
                                             rocblas_diagonal diag, rocblas_int m, rocblas_int n,
                                             const double *alpha, const double *A, rocblas_int lda,
                                             rocblas_stride strideA, double *B, rocblas_int ldb,
                                             rocblas_stride strideB, rocblas_int batchCount);
rocblas_status rocblas_ctrsm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB, rocblas_int batchCount);
rocblas_status rocblas_ztrsm_strided_batched(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, rocblas_int lda, rocblas_stride strideA,
    rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB, rocblas_int batchCount);
rocblas_status rocblas_strsm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                int64_t n, const float *alpha, const float *A, int64_t lda,
                                float *B, int64_t ldb);
rocblas_status rocblas_dtrsm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                int64_t n, const double *alpha, const double *A, int64_t lda,
                                double *B, int64_t ldb);
rocblas_status rocblas_ctrsm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                int64_t n, const rocblas_float_complex *alpha,
                                const rocblas_float_complex *A, int64_t lda,
                                rocblas_float_complex *B, int64_t ldb);
rocblas_status rocblas_ztrsm_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                int64_t n, const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, int64_t lda,
                                rocblas_double_complex *B, int64_t ldb);
rocblas_status rocblas_strsm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                        int64_t n, const float *alpha, const float *const *A,
                                        int64_t lda, float *const *B, int64_t ldb,
                                        int64_t batchCount);
rocblas_status rocblas_dtrsm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                        int64_t n, const double *alpha, const double *const *A,
                                        int64_t lda, double *const *B, int64_t ldb,
                                        int64_t batchCount);
rocblas_status rocblas_ctrsm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                        int64_t n, const rocblas_float_complex *alpha,
                                        const rocblas_float_complex *const *A, int64_t lda,
                                        rocblas_float_complex *const *B, int64_t ldb,
                                        int64_t batchCount);
rocblas_status rocblas_ztrsm_batched_64(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                        rocblas_operation trans, rocblas_diagonal diag, int64_t m,
                                        int64_t n, const rocblas_double_complex *alpha,
                                        const rocblas_double_complex *const *A, int64_t lda,
                                        rocblas_double_complex *const *B, int64_t ldb,
                                        int64_t batchCount);
rocblas_status rocblas_strsm_strided_batched_64(rocblas_handle handle, rocblas_side side,
                                                rocblas_fill uplo, rocblas_operation trans,
                                                rocblas_diagonal diag, int64_t m, int64_t n,
                                                const float *alpha, const float *A, int64_t lda,
                                                rocblas_stride strideA, float *B, int64_t ldb,
                                                rocblas_stride strideB, int64_t batchCount);
rocblas_status rocblas_dtrsm_strided_batched_64(rocblas_handle handle, rocblas_side side,
                                                rocblas_fill uplo, rocblas_operation trans,
                                                rocblas_diagonal diag, int64_t m, int64_t n,
                                                const double *alpha, const double *A, int64_t lda,
                                                rocblas_stride strideA, double *B, int64_t ldb,
                                                rocblas_stride strideB, int64_t batchCount);
rocblas_status rocblas_ctrsm_strided_batched_64(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_diagonal diag, int64_t m, int64_t n, const rocblas_float_complex *alpha,
    const rocblas_float_complex *A, int64_t lda, rocblas_stride strideA, rocblas_float_complex *B,
    int64_t ldb, rocblas_stride strideB, int64_t batchCount);
rocblas_status rocblas_ztrsm_strided_batched_64(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_diagonal diag, int64_t m, int64_t n, const rocblas_double_complex *alpha,
    const rocblas_double_complex *A, int64_t lda, rocblas_stride strideA, rocblas_double_complex *B,
    int64_t ldb, rocblas_stride strideB, int64_t batchCount);

/* invA = the inverse of the triangular A, with zeros in the other triangle. invA is not A. */
rocblas_status rocblas_strtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag,
                              rocblas_int n, const float *A, rocblas_int lda, float *invA,
                              rocblas_int ldinvA);
rocblas_status rocblas_dtrtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag,
                              rocblas_int n, const double *A, rocblas_int lda, double *invA,
                              rocblas_int ldinvA);
rocblas_status rocblas_ctrtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag,
                              rocblas_int n, const rocblas_float_complex *A, rocblas_int lda,
                              rocblas_float_complex *invA, rocblas_int ldinvA);
rocblas_status rocblas_ztrtri(rocblas_handle handle, rocblas_fill uplo, rocblas_diagonal diag,
                              rocblas_int n, const rocblas_double_complex *A, rocblas_int lda,
                              rocblas_double_complex *invA, rocblas_int ldinvA);
rocblas_status rocblas_strtri_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_diagonal diag, rocblas_int n, const float *const *A,
                                      rocblas_int lda, float *const *invA, rocblas_int ldinvA,
                                      rocblas_int batchCount);
rocblas_status rocblas_dtrtri_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_diagonal diag, rocblas_int n, const double *const *A,
                                      rocblas_int lda, double *const *invA, rocblas_int ldinvA,
                                      rocblas_int batchCount);
rocblas_status rocblas_ctrtri_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_diagonal diag, rocblas_int n,
                                      const rocblas_float_complex *const *A, rocblas_int lda,
                                      rocblas_float_complex *const *invA, rocblas_int ldinvA,
                                      rocblas_int batchCount);
rocblas_status rocblas_ztrtri_batched(rocblas_handle handle, rocblas_fill uplo,
                                      rocblas_diagonal diag, rocblas_int n,
                                      const rocblas_double_complex *const *A, rocblas_int lda,
                                      rocblas_double_complex *const *invA, rocblas_int ldinvA,
                                      rocblas_int batchCount);
rocblas_status rocblas_strtri_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                              rocblas_diagonal diag, rocblas_int n, const float *A,
                                              rocblas_int lda, rocblas_stride strideA, float *invA,
                                              rocblas_int ldinvA, rocblas_stride strideinvA,
                                              rocblas_int batchCount);
rocblas_status rocblas_dtrtri_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                              rocblas_diagonal diag, rocblas_int n, const double *A,
                                              rocblas_int lda, rocblas_stride strideA, double *invA,
                                              rocblas_int ldinvA, rocblas_stride strideinvA,
                                              rocblas_int batchCount);
rocblas_status rocblas_ctrtri_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                              rocblas_diagonal diag, rocblas_int n,
                                              const rocblas_float_complex *A, rocblas_int lda,
                                              rocblas_stride strideA, rocblas_float_complex *invA,
                                              rocblas_int ldinvA, rocblas_stride strideinvA,
                                              rocblas_int batchCount);
rocblas_status rocblas_ztrtri_strided_batched(rocblas_handle handle, rocblas_fill uplo,
                                              rocblas_diagonal diag, rocblas_int n,
                                              const rocblas_double_complex *A, rocblas_int lda,
                                              rocblas_stride strideA, rocblas_double_complex *invA,
                                              rocblas_int ldinvA, rocblas_stride strideinvA,
                                              rocblas_int batchCount);

/* C = alpha * op(A) + beta * op(B) */
rocblas_status rocblas_sgeam(rocblas_handle handle, rocblas_operation transA,
                             rocblas_operation transB, rocblas_int m, rocblas_int n,
                             const float *alpha, const float *A, rocblas_int lda, const float *beta,
                             const float *B, rocblas_int ldb, float *C, rocblas_int ldc);
rocblas_status rocblas_dgeam(rocblas_handle handle, rocblas_operation transA,
                             rocblas_operation transB, rocblas_int m, rocblas_int n,
                             const double *alpha, const double *A, rocblas_int lda,
                             const double *beta, const double *B, rocblas_int ldb, double *C,
                             rocblas_int ldc);
rocblas_status rocblas_cgeam(rocblas_handle handle, rocblas_operation transA,
                             rocblas_operation transB, rocblas_int m, rocblas_int n,
                             const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                             rocblas_int lda, const rocblas_float_complex *beta,
                             const rocblas_float_complex *B, rocblas_int ldb,
                             rocblas_float_complex *C, rocblas_int ldc);
rocblas_status rocblas_zgeam(rocblas_handle handle, rocblas_operation transA,
                             rocblas_operation transB, rocblas_int m, rocblas_int n,
                             const rocblas_double_complex *alpha, const rocblas_double_complex *A,
                             rocblas_int lda, const rocblas_double_complex *beta,
                             const rocblas_double_complex *B, rocblas_int ldb,
                             rocblas_double_complex *C, rocblas_int ldc);
rocblas_status rocblas_sgeam_batched(rocblas_handle handle, rocblas_operation transA,
                                     rocblas_operation transB, rocblas_int m, rocblas_int n,
                                     const float *alpha, const float *const *A, rocblas_int lda,
                                     const float *beta, const float *const *B, rocblas_int ldb,
                                     float *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_dgeam_batched(rocblas_handle handle, rocblas_operation transA,
                                     rocblas_operation transB, rocblas_int m, rocblas_int n,
                                     const double *alpha, const double *const *A, rocblas_int lda,
                                     const double *beta, const double *const *B, rocblas_int ldb,
                                     double *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_cgeam_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, const rocblas_float_complex *alpha, const rocblas_float_complex *const *A,
    rocblas_int lda, const rocblas_float_complex *beta, const rocblas_float_complex *const *B,
    rocblas_int ldb, rocblas_float_complex *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_zgeam_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, const rocblas_double_complex *alpha, const rocblas_double_complex *const *A,
    rocblas_int lda, const rocblas_double_complex *beta, const rocblas_double_complex *const *B,
    rocblas_int ldb, rocblas_double_complex *const *C, rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_sgeam_strided_batched(rocblas_handle handle, rocblas_operation transA,
                                             rocblas_operation transB, rocblas_int m, rocblas_int n,
                                             const float *alpha, const float *A, rocblas_int lda,
                                             rocblas_stride strideA, const float *beta,
                                             const float *B, rocblas_int ldb,
                                             rocblas_stride strideB, float *C, rocblas_int ldc,
                                             rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_dgeam_strided_batched(rocblas_handle handle, rocblas_operation transA,
                                             rocblas_operation transB, rocblas_int m, rocblas_int n,
                                             const double *alpha, const double *A, rocblas_int lda,
                                             rocblas_stride strideA, const double *beta,
                                             const double *B, rocblas_int ldb,
                                             rocblas_stride strideB, double *C, rocblas_int ldc,
                                             rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_cgeam_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, const rocblas_float_complex *alpha, const rocblas_float_complex *A,
    rocblas_int lda, rocblas_stride strideA, const rocblas_float_complex *beta,
    const rocblas_float_complex *B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_float_complex *C, rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_zgeam_strided_batched(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, const rocblas_double_complex *alpha, const rocblas_double_complex *A,
    rocblas_int lda, rocblas_stride strideA, const rocblas_double_complex *beta,
    const rocblas_double_complex *B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_double_complex *C, rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_sgeam_64(rocblas_handle handle, rocblas_operation transA,
                                rocblas_operation transB, int64_t m, int64_t n, const float *alpha,
                                const float *A, int64_t lda, const float *beta, const float *B,
                                int64_t ldb, float *C, int64_t ldc);
rocblas_status rocblas_dgeam_64(rocblas_handle handle, rocblas_operation transA,
                                rocblas_operation transB, int64_t m, int64_t n, const double *alpha,
                                const double *A, int64_t lda, const double *beta, const double *B,
                                int64_t ldb, double *C, int64_t ldc);
rocblas_status rocblas_cgeam_64(rocblas_handle handle, rocblas_operation transA,
                                rocblas_operation transB, int64_t m, int64_t n,
                                const rocblas_float_complex *alpha, const rocblas_float_complex *A,
                                int64_t lda, const rocblas_float_complex *beta,
                                const rocblas_float_complex *B, int64_t ldb,
                                rocblas_float_complex *C, int64_t ldc);
rocblas_status rocblas_zgeam_64(rocblas_handle handle, rocblas_operation transA,
                                rocblas_operation transB, int64_t m, int64_t n,
                                const rocblas_double_complex *alpha,
                                const rocblas_double_complex *A, int64_t lda,
                                const rocblas_double_complex *beta, const rocblas_double_complex *B,
                                int64_t ldb, rocblas_double_complex *C, int64_t ldc);
rocblas_status rocblas_sgeam_batched_64(rocblas_handle handle, rocblas_operation transA,
                                        rocblas_operation transB, int64_t m, int64_t n,
                                        const float *alpha, const float *const *A, int64_t lda,
                                        const float *beta, const float *const *B, int64_t ldb,
                                        float *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_dgeam_batched_64(rocblas_handle handle, rocblas_operation transA,
                                        rocblas_operation transB, int64_t m, int64_t n,
                                        const double *alpha, const double *const *A, int64_t lda,
                                        const double *beta, const double *const *B, int64_t ldb,
                                        double *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_cgeam_batched_64(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int64_t m, int64_t n,
    const rocblas_float_complex *alpha, const rocblas_float_complex *const *A, int64_t lda,
    const rocblas_float_complex *beta, const rocblas_float_complex *const *B, int64_t ldb,
    rocblas_float_complex *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_zgeam_batched_64(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int64_t m, int64_t n,
    const rocblas_double_complex *alpha, const rocblas_double_complex *const *A, int64_t lda,
    const rocblas_double_complex *beta, const rocblas_double_complex *const *B, int64_t ldb,
    rocblas_double_complex *const *C, int64_t ldc, int64_t batchCount);
rocblas_status rocblas_sgeam_strided_batched_64(rocblas_handle handle, rocblas_operation transA,
                                                rocblas_operation transB, int64_t m, int64_t n,
                                                const float *alpha, const float *A, int64_t lda,
                                                rocblas_stride strideA, const float *beta,
                                                const float *B, int64_t ldb, rocblas_stride strideB,
                                                float *C, int64_t ldc, rocblas_stride strideC,
                                                int64_t batchCount);
rocblas_status rocblas_dgeam_strided_batched_64(rocblas_handle handle, rocblas_operation transA,
                                                rocblas_operation transB, int64_t m, int64_t n,
                                                const double *alpha, const double *A, int64_t lda,
                                                rocblas_stride strideA, const double *beta,
                                                const double *B, int64_t ldb,
                                                rocblas_stride strideB, double *C, int64_t ldc,
                                                rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_cgeam_strided_batched_64(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int64_t m, int64_t n,
    const rocblas_float_complex *alpha, const rocblas_float_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_float_complex *beta, const rocblas_float_complex *B,
    int64_t ldb, rocblas_stride strideB, rocblas_float_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);
rocblas_status rocblas_zgeam_strided_batched_64(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int64_t m, int64_t n,
    const rocblas_double_complex *alpha, const rocblas_double_complex *A, int64_t lda,
    rocblas_stride strideA, const rocblas_double_complex *beta, const rocblas_double_complex *B,
    int64_t ldb, rocblas_stride strideB, rocblas_double_complex *C, int64_t ldc,
    rocblas_stride strideC, int64_t batchCount);

/* C = diag(x) * A, or A * diag(x) if `side` is right. */
rocblas_status rocblas_sdgmm(rocblas_handle handle, rocblas_side side, rocblas_int m, rocblas_int n,
                             const float *A, rocblas_int lda, const float *x, rocblas_int incx,
                             float *C, rocblas_int ldc);
rocblas_status rocblas_ddgmm(rocblas_handle handle, rocblas_side side, rocblas_int m, rocblas_int n,
                             const double *A, rocblas_int lda, const double *x, rocblas_int incx,
                             double *C, rocblas_int ldc);
rocblas_status rocblas_cdgmm(rocblas_handle handle, rocblas_side side, rocblas_int m, rocblas_int n,
                             const rocblas_float_complex *A, rocblas_int lda,
                             const rocblas_float_complex *x, rocblas_int incx,
                             rocblas_float_complex *C, rocblas_int ldc);
rocblas_status rocblas_zdgmm(rocblas_handle handle, rocblas_side side, rocblas_int m, rocblas_int n,
                             const rocblas_double_complex *A, rocblas_int lda,
                             const rocblas_double_complex *x, rocblas_int incx,
                             rocblas_double_complex *C, rocblas_int ldc);
rocblas_status rocblas_sdgmm_batched(rocblas_handle handle, rocblas_side side, rocblas_int m,
                                     rocblas_int n, const float *const *A, rocblas_int lda,
                                     const float *const *x, rocblas_int incx, float *const *C,
                                     rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_ddgmm_batched(rocblas_handle handle, rocblas_side side, rocblas_int m,
                                     rocblas_int n, const double *const *A, rocblas_int lda,
                                     const double *const *x, rocblas_int incx, double *const *C,
                                     rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_cdgmm_batched(rocblas_handle handle, rocblas_side side, rocblas_int m,
                                     rocblas_int n, const rocblas_float_complex *const *A,
                                     rocblas_int lda, const rocblas_float_complex *const *x,
                                     rocblas_int incx, rocblas_float_complex *const *C,
                                     rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_zdgmm_batched(rocblas_handle handle, rocblas_side side, rocblas_int m,
                                     rocblas_int n, const rocblas_double_complex *const *A,
                                     rocblas_int lda, const rocblas_double_complex *const *x,
                                     rocblas_int incx, rocblas_double_complex *const *C,
                                     rocblas_int ldc, rocblas_int batchCount);
rocblas_status rocblas_sdgmm_strided_batched(rocblas_handle handle, rocblas_side side,
                                             rocblas_int m, rocblas_int n, const float *A,
                                             rocblas_int lda, rocblas_stride strideA,
                                             const float *x, rocblas_int incx,
                                             rocblas_stride stridex, float *C, rocblas_int ldc,
                                             rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_ddgmm_strided_batched(rocblas_handle handle, rocblas_side side,
                                             rocblas_int m, rocblas_int n, const double *A,
                                             rocblas_int lda, rocblas_stride strideA,
                                             const double *x, rocblas_int incx,
                                             rocblas_stride stridex, double *C, rocblas_int ldc,
                                             rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_cdgmm_strided_batched(rocblas_handle handle, rocblas_side side,
                                             rocblas_int m, rocblas_int n,
                                             const rocblas_float_complex *A, rocblas_int lda,
                                             rocblas_stride strideA, const rocblas_float_complex *x,
                                             rocblas_int incx, rocblas_stride stridex,
                                             rocblas_float_complex *C, rocblas_int ldc,
                                             rocblas_stride strideC, rocblas_int batchCount);
rocblas_status
rocblas_zdgmm_strided_batched(rocblas_handle handle, rocblas_side side, rocblas_int m,
                              rocblas_int n, const rocblas_double_complex *A, rocblas_int lda,
                              rocblas_stride strideA, const rocblas_double_complex *x,
                              rocblas_int incx, rocblas_stride stridex, rocblas_double_complex *C,
                              rocblas_int ldc, rocblas_stride strideC, rocblas_int batchCount);
rocblas_status rocblas_sdgmm_64(rocblas_handle handle, rocblas_side side, int64_t m, int64_t n,
                                const float *A, int64_t lda, const float *x, int64_t incx, float *C,
                                int64_t ldc);
rocblas_status rocblas_ddgmm_64(rocblas_handle handle, rocblas_side side, int64_t m, int64_t n,
                                const double *A, int64_t lda, const double *x, int64_t incx,
                                double *C, int64_t ldc);
rocblas_status rocblas_cdgmm_64(rocblas_handle handle, rocblas_side side, int64_t m, int64_t n,
                                const rocblas_float_complex *A, int64_t lda,
                                const rocblas_float_complex *x, int64_t incx,
                                rocblas_float_complex *C, int64_t ldc);
rocblas_status rocblas_zdgmm_64(rocblas_handle handle, rocblas_side side, int64_t m, int64_t n,
                                const rocblas_double_complex *A, int64_t lda,
                                const rocblas_double_complex *x, int64_t incx,
                                rocblas_double_complex *C, int64_t ldc);
rocblas_status rocblas_sdgmm_batched_64(rocblas_handle handle, rocblas_side side, int64_t m,
                                        int64_t n, const float *const *A, int64_t lda,
                                        const float *const *x, int64_t incx, float *const *C,
                                        int64_t ldc, int64_t batchCount);
rocblas_status rocblas_ddgmm_batched_64(rocblas_handle handle, rocblas_side side, int64_t m,
                                        int64_t n, const double *const *A, int64_t lda,
                                        const double *const *x, int64_t incx, double *const *C,
                                        int64_t ldc, int64_t batchCount);
rocblas_status rocblas_cdgmm_batched_64(rocblas_handle handle, rocblas_side side, int64_t m,
                                        int64_t n, const rocblas_float_complex *const *A,
                                        int64_t lda, const rocblas_float_complex *const *x,
                                        int64_t incx, rocblas_float_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_zdgmm_batched_64(rocblas_handle handle, rocblas_side side, int64_t m,
                                        int64_t n, const rocblas_double_complex *const *A,
                                        int64_t lda, const rocblas_double_complex *const *x,
                                        int64_t incx, rocblas_double_complex *const *C, int64_t ldc,
                                        int64_t batchCount);
rocblas_status rocblas_sdgmm_strided_batched_64(rocblas_handle handle, rocblas_side side, int64_t m,
                                                int64_t n, const float *A, int64_t lda,
                                                rocblas_stride strideA, const float *x,
                                                int64_t incx, rocblas_stride stridex, float *C,
                                                int64_t ldc, rocblas_stride strideC,
                                                int64_t batchCount);
rocblas_status rocblas_ddgmm_strided_batched_64(rocblas_handle handle, rocblas_side side, int64_t m,
                                                int64_t n, const double *A, int64_t lda,
                                                rocblas_stride strideA, const double *x,
                                                int64_t incx, rocblas_stride stridex, double *C,
                                                int64_t ldc, rocblas_stride strideC,
                                                int64_t batchCount);
rocblas_status rocblas_cdgmm_strided_batched_64(rocblas_handle handle, rocblas_side side, int64_t m,
                                                int64_t n, const rocblas_float_complex *A,
                                                int64_t lda, rocblas_stride strideA,
                                                const rocblas_float_complex *x, int64_t incx,
                                                rocblas_stride stridex, rocblas_float_complex *C,
                                                int64_t ldc, rocblas_stride strideC,
                                                int64_t batchCount);
rocblas_status rocblas_zdgmm_strided_batched_64(rocblas_handle handle, rocblas_side side, int64_t m,
                                                int64_t n, const rocblas_double_complex *A,
                                                int64_t lda, rocblas_stride strideA,
                                                const rocblas_double_complex *x, int64_t incx,
                                                rocblas_stride stridex, rocblas_double_complex *C,
                                                int64_t ldc, rocblas_stride strideC,
                                                int64_t batchCount);
