/* Level 3: matrices. Part of <hipblas/hipblas.h>. */
#pragma once

/* C = alpha * op(A) * op(B) + beta * C, where C is m by n and op(A) is m by k. */
hipblasStatus_t hipblasSgemm(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, int k, const float *alpha,
                             const float *A, int lda, const float *B, int ldb, const float *beta,
                             float *C, int ldc);
hipblasStatus_t hipblasDgemm(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, int k, const double *alpha,
                             const double *A, int lda, const double *B, int ldb, const double *beta,
                             double *C, int ldc);
hipblasStatus_t hipblasCgemm(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, int k,
                             const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *B, int ldb, const hipComplex *beta, hipComplex *C,
                             int ldc);
hipblasStatus_t hipblasZgemm(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, int k,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                             const hipDoubleComplex *B, int ldb, const hipDoubleComplex *beta,
                             hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasHgemm(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, int k,
                             const hipblasHalf *alpha, const hipblasHalf *A, int lda,
                             const hipblasHalf *B, int ldb, const hipblasHalf *beta, hipblasHalf *C,
                             int ldc);
hipblasStatus_t hipblasSgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, int k,
                                    const float *alpha, const float *const *A, int lda,
                                    const float *const *B, int ldb, const float *beta,
                                    float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, int k,
                                    const double *alpha, const double *const *A, int lda,
                                    const double *const *B, int ldb, const double *beta,
                                    double *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, int k,
                                    const hipComplex *alpha, const hipComplex *const *A, int lda,
                                    const hipComplex *const *B, int ldb, const hipComplex *beta,
                                    hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, int k,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *B, int ldb,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                    int ldc, int batchCount);
hipblasStatus_t hipblasHgemmBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, int k,
                                    const hipblasHalf *alpha, const hipblasHalf *const *A, int lda,
                                    const hipblasHalf *const *B, int ldb, const hipblasHalf *beta,
                                    hipblasHalf *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasSgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n, int k,
                                           const float *alpha, const float *A, int lda,
                                           long long strideA, const float *B, int ldb,
                                           long long strideB, const float *beta, float *C, int ldc,
                                           long long strideC, int batchCount);
hipblasStatus_t hipblasDgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n, int k,
                                           const double *alpha, const double *A, int lda,
                                           long long strideA, const double *B, int ldb,
                                           long long strideB, const double *beta, double *C,
                                           int ldc, long long strideC, int batchCount);
hipblasStatus_t hipblasCgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n, int k,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           long long strideA, const hipComplex *B, int ldb,
                                           long long strideB, const hipComplex *beta, hipComplex *C,
                                           int ldc, long long strideC, int batchCount);
hipblasStatus_t hipblasZgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n, int k,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                           int lda, long long strideA, const hipDoubleComplex *B,
                                           int ldb, long long strideB, const hipDoubleComplex *beta,
                                           hipDoubleComplex *C, int ldc, long long strideC,
                                           int batchCount);
hipblasStatus_t hipblasHgemmStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n, int k,
                                           const hipblasHalf *alpha, const hipblasHalf *A, int lda,
                                           long long strideA, const hipblasHalf *B, int ldb,
                                           long long strideB, const hipblasHalf *beta,
                                           hipblasHalf *C, int ldc, long long strideC,
                                           int batchCount);
hipblasStatus_t hipblasSgemm_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                const float *alpha, const float *A, int64_t lda, const float *B,
                                int64_t ldb, const float *beta, float *C, int64_t ldc);
hipblasStatus_t hipblasDgemm_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                const double *alpha, const double *A, int64_t lda, const double *B,
                                int64_t ldb, const double *beta, double *C, int64_t ldc);
hipblasStatus_t hipblasCgemm_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                const hipComplex *alpha, const hipComplex *A, int64_t lda,
                                const hipComplex *B, int64_t ldb, const hipComplex *beta,
                                hipComplex *C, int64_t ldc);
hipblasStatus_t hipblasZgemm_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                int64_t lda, const hipDoubleComplex *B, int64_t ldb,
                                const hipDoubleComplex *beta, hipDoubleComplex *C, int64_t ldc);
hipblasStatus_t hipblasHgemm_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                const hipblasHalf *alpha, const hipblasHalf *A, int64_t lda,
                                const hipblasHalf *B, int64_t ldb, const hipblasHalf *beta,
                                hipblasHalf *C, int64_t ldc);
hipblasStatus_t hipblasSgemmBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                       hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                       const float *alpha, const float *const *A, int64_t lda,
                                       const float *const *B, int64_t ldb, const float *beta,
                                       float *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasDgemmBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                       hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                       const double *alpha, const double *const *A, int64_t lda,
                                       const double *const *B, int64_t ldb, const double *beta,
                                       double *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasCgemmBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                       hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                       const hipComplex *alpha, const hipComplex *const *A,
                                       int64_t lda, const hipComplex *const *B, int64_t ldb,
                                       const hipComplex *beta, hipComplex *const *C, int64_t ldc,
                                       int64_t batchCount);
hipblasStatus_t hipblasZgemmBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                       hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                       const hipDoubleComplex *alpha,
                                       const hipDoubleComplex *const *A, int64_t lda,
                                       const hipDoubleComplex *const *B, int64_t ldb,
                                       const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                       int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasHgemmBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                       hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                       const hipblasHalf *alpha, const hipblasHalf *const *A,
                                       int64_t lda, const hipblasHalf *const *B, int64_t ldb,
                                       const hipblasHalf *beta, hipblasHalf *const *C, int64_t ldc,
                                       int64_t batchCount);
hipblasStatus_t hipblasSgemmStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                              hipblasOperation_t transB, int64_t m, int64_t n,
                                              int64_t k, const float *alpha, const float *A,
                                              int64_t lda, long long strideA, const float *B,
                                              int64_t ldb, long long strideB, const float *beta,
                                              float *C, int64_t ldc, long long strideC,
                                              int64_t batchCount);
hipblasStatus_t hipblasDgemmStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                              hipblasOperation_t transB, int64_t m, int64_t n,
                                              int64_t k, const double *alpha, const double *A,
                                              int64_t lda, long long strideA, const double *B,
                                              int64_t ldb, long long strideB, const double *beta,
                                              double *C, int64_t ldc, long long strideC,
                                              int64_t batchCount);
hipblasStatus_t hipblasCgemmStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                              hipblasOperation_t transB, int64_t m, int64_t n,
                                              int64_t k, const hipComplex *alpha,
                                              const hipComplex *A, int64_t lda, long long strideA,
                                              const hipComplex *B, int64_t ldb, long long strideB,
                                              const hipComplex *beta, hipComplex *C, int64_t ldc,
                                              long long strideC, int64_t batchCount);
hipblasStatus_t hipblasZgemmStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                              hipblasOperation_t transB, int64_t m, int64_t n,
                                              int64_t k, const hipDoubleComplex *alpha,
                                              const hipDoubleComplex *A, int64_t lda,
                                              long long strideA, const hipDoubleComplex *B,
                                              int64_t ldb, long long strideB,
                                              const hipDoubleComplex *beta, hipDoubleComplex *C,
                                              int64_t ldc, long long strideC, int64_t batchCount);
hipblasStatus_t hipblasHgemmStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                              hipblasOperation_t transB, int64_t m, int64_t n,
                                              int64_t k, const hipblasHalf *alpha,
                                              const hipblasHalf *A, int64_t lda, long long strideA,
                                              const hipblasHalf *B, int64_t ldb, long long strideB,
                                              const hipblasHalf *beta, hipblasHalf *C, int64_t ldc,
                                              long long strideC, int64_t batchCount);

/* C = alpha * A * B + beta * C, or B * A if `side` is right. A is symmetric, or Hermitian. */
hipblasStatus_t hipblasSsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const float *alpha, const float *A, int lda,
                             const float *B, int ldb, const float *beta, float *C, int ldc);
hipblasStatus_t hipblasDsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const double *alpha, const double *A, int lda,
                             const double *B, int ldb, const double *beta, double *C, int ldc);
hipblasStatus_t hipblasCsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *B, int ldb, const hipComplex *beta, hipComplex *C,
                             int ldc);
hipblasStatus_t hipblasZsymm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                             int lda, const hipDoubleComplex *B, int ldb,
                             const hipDoubleComplex *beta, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasSsymmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n, const float *alpha,
                                    const float *const *A, int lda, const float *const *B, int ldb,
                                    const float *beta, float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDsymmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n, const double *alpha,
                                    const double *const *A, int lda, const double *const *B,
                                    int ldb, const double *beta, double *const *C, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasCsymmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n, const hipComplex *alpha,
                                    const hipComplex *const *A, int lda, const hipComplex *const *B,
                                    int ldb, const hipComplex *beta, hipComplex *const *C, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasZsymmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *B, int ldb,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                    int ldc, int batchCount);
hipblasStatus_t hipblasSsymmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, int m, int n, const float *alpha,
                                           const float *A, int lda, hipblasStride strideA,
                                           const float *B, int ldb, hipblasStride strideB,
                                           const float *beta, float *C, int ldc,
                                           hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasDsymmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, int m, int n,
                                           const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, const double *B, int ldb,
                                           hipblasStride strideB, const double *beta, double *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCsymmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, int m, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *B, int ldb,
                                           hipblasStride strideB, const hipComplex *beta,
                                           hipComplex *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t
hipblasZsymmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                           int m, int n, const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                           int lda, hipblasStride strideA, const hipDoubleComplex *B, int ldb,
                           hipblasStride strideB, const hipDoubleComplex *beta, hipDoubleComplex *C,
                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasSsymm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, int64_t m, int64_t n, const float *alpha,
                                const float *A, int64_t lda, const float *B, int64_t ldb,
                                const float *beta, float *C, int64_t ldc);
hipblasStatus_t hipblasDsymm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, int64_t m, int64_t n, const double *alpha,
                                const double *A, int64_t lda, const double *B, int64_t ldb,
                                const double *beta, double *C, int64_t ldc);
hipblasStatus_t hipblasCsymm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, int64_t m, int64_t n,
                                const hipComplex *alpha, const hipComplex *A, int64_t lda,
                                const hipComplex *B, int64_t ldb, const hipComplex *beta,
                                hipComplex *C, int64_t ldc);
hipblasStatus_t hipblasZsymm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, int64_t m, int64_t n,
                                const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                int64_t lda, const hipDoubleComplex *B, int64_t ldb,
                                const hipDoubleComplex *beta, hipDoubleComplex *C, int64_t ldc);
hipblasStatus_t hipblasSsymmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, int64_t m, int64_t n,
                                       const float *alpha, const float *const *A, int64_t lda,
                                       const float *const *B, int64_t ldb, const float *beta,
                                       float *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasDsymmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, int64_t m, int64_t n,
                                       const double *alpha, const double *const *A, int64_t lda,
                                       const double *const *B, int64_t ldb, const double *beta,
                                       double *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasCsymmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, int64_t m, int64_t n,
                                       const hipComplex *alpha, const hipComplex *const *A,
                                       int64_t lda, const hipComplex *const *B, int64_t ldb,
                                       const hipComplex *beta, hipComplex *const *C, int64_t ldc,
                                       int64_t batchCount);
hipblasStatus_t hipblasZsymmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, int64_t m, int64_t n,
                                       const hipDoubleComplex *alpha,
                                       const hipDoubleComplex *const *A, int64_t lda,
                                       const hipDoubleComplex *const *B, int64_t ldb,
                                       const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                       int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasSsymmStridedBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                              hipblasFillMode_t uplo, int64_t m, int64_t n,
                                              const float *alpha, const float *A, int64_t lda,
                                              hipblasStride strideA, const float *B, int64_t ldb,
                                              hipblasStride strideB, const float *beta, float *C,
                                              int64_t ldc, hipblasStride strideC,
                                              int64_t batchCount);
hipblasStatus_t hipblasDsymmStridedBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                              hipblasFillMode_t uplo, int64_t m, int64_t n,
                                              const double *alpha, const double *A, int64_t lda,
                                              hipblasStride strideA, const double *B, int64_t ldb,
                                              hipblasStride strideB, const double *beta, double *C,
                                              int64_t ldc, hipblasStride strideC,
                                              int64_t batchCount);
hipblasStatus_t hipblasCsymmStridedBatched_64(
    hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n,
    const hipComplex *alpha, const hipComplex *A, int64_t lda, hipblasStride strideA,
    const hipComplex *B, int64_t ldb, hipblasStride strideB, const hipComplex *beta, hipComplex *C,
    int64_t ldc, hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasZsymmStridedBatched_64(
    hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int64_t lda, hipblasStride strideA,
    const hipDoubleComplex *B, int64_t ldb, hipblasStride strideB, const hipDoubleComplex *beta,
    hipDoubleComplex *C, int64_t ldc, hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasChemm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *B, int ldb, const hipComplex *beta, hipComplex *C,
                             int ldc);
hipblasStatus_t hipblasZhemm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             int m, int n, const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                             int lda, const hipDoubleComplex *B, int ldb,
                             const hipDoubleComplex *beta, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasChemmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n, const hipComplex *alpha,
                                    const hipComplex *const *A, int lda, const hipComplex *const *B,
                                    int ldb, const hipComplex *beta, hipComplex *const *C, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasZhemmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *B, int ldb,
                                    const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                    int ldc, int batchCount);
hipblasStatus_t hipblasChemmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, int m, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *B, int ldb,
                                           hipblasStride strideB, const hipComplex *beta,
                                           hipComplex *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t
hipblasZhemmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                           int m, int n, const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                           int lda, hipblasStride strideA, const hipDoubleComplex *B, int ldb,
                           hipblasStride strideB, const hipDoubleComplex *beta, hipDoubleComplex *C,
                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasChemm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, int64_t m, int64_t n,
                                const hipComplex *alpha, const hipComplex *A, int64_t lda,
                                const hipComplex *B, int64_t ldb, const hipComplex *beta,
                                hipComplex *C, int64_t ldc);
hipblasStatus_t hipblasZhemm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, int64_t m, int64_t n,
                                const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                int64_t lda, const hipDoubleComplex *B, int64_t ldb,
                                const hipDoubleComplex *beta, hipDoubleComplex *C, int64_t ldc);
hipblasStatus_t hipblasChemmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, int64_t m, int64_t n,
                                       const hipComplex *alpha, const hipComplex *const *A,
                                       int64_t lda, const hipComplex *const *B, int64_t ldb,
                                       const hipComplex *beta, hipComplex *const *C, int64_t ldc,
                                       int64_t batchCount);
hipblasStatus_t hipblasZhemmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, int64_t m, int64_t n,
                                       const hipDoubleComplex *alpha,
                                       const hipDoubleComplex *const *A, int64_t lda,
                                       const hipDoubleComplex *const *B, int64_t ldb,
                                       const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                       int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasChemmStridedBatched_64(
    hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n,
    const hipComplex *alpha, const hipComplex *A, int64_t lda, hipblasStride strideA,
    const hipComplex *B, int64_t ldb, hipblasStride strideB, const hipComplex *beta, hipComplex *C,
    int64_t ldc, hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasZhemmStridedBatched_64(
    hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo, int64_t m, int64_t n,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int64_t lda, hipblasStride strideA,
    const hipDoubleComplex *B, int64_t ldb, hipblasStride strideB, const hipDoubleComplex *beta,
    hipDoubleComplex *C, int64_t ldc, hipblasStride strideC, int64_t batchCount);

/* C = alpha * op(A) * op(A)^T + beta * C, in one triangle of C. herk has ^H for ^T. */
hipblasStatus_t hipblasSsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const float *alpha,
                             const float *A, int lda, const float *beta, float *C, int ldc);
hipblasStatus_t hipblasDsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const double *alpha,
                             const double *A, int lda, const double *beta, double *C, int ldc);
hipblasStatus_t hipblasCsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const hipComplex *alpha,
                             const hipComplex *A, int lda, const hipComplex *beta, hipComplex *C,
                             int ldc);
hipblasStatus_t hipblasZsyrk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *A, int lda, const hipDoubleComplex *beta,
                             hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasSsyrkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k, const float *alpha,
                                    const float *const *A, int lda, const float *beta,
                                    float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDsyrkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k, const double *alpha,
                                    const double *const *A, int lda, const double *beta,
                                    double *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCsyrkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k, const hipComplex *alpha,
                                    const hipComplex *const *A, int lda, const hipComplex *beta,
                                    hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZsyrkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *beta,
                                    hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasSsyrkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const float *alpha, const float *A, int lda,
                                           hipblasStride strideA, const float *beta, float *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasDsyrkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, const double *beta, double *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCsyrkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *beta,
                                           hipComplex *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t hipblasZsyrkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                           int lda, hipblasStride strideA,
                                           const hipDoubleComplex *beta, hipDoubleComplex *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasSsyrk_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                hipblasOperation_t trans, int64_t n, int64_t k, const float *alpha,
                                const float *A, int64_t lda, const float *beta, float *C,
                                int64_t ldc);
hipblasStatus_t hipblasDsyrk_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                hipblasOperation_t trans, int64_t n, int64_t k, const double *alpha,
                                const double *A, int64_t lda, const double *beta, double *C,
                                int64_t ldc);
hipblasStatus_t hipblasCsyrk_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                hipblasOperation_t trans, int64_t n, int64_t k,
                                const hipComplex *alpha, const hipComplex *A, int64_t lda,
                                const hipComplex *beta, hipComplex *C, int64_t ldc);
hipblasStatus_t hipblasZsyrk_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                hipblasOperation_t trans, int64_t n, int64_t k,
                                const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                int64_t lda, const hipDoubleComplex *beta, hipDoubleComplex *C,
                                int64_t ldc);
hipblasStatus_t hipblasSsyrkBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                       hipblasOperation_t trans, int64_t n, int64_t k,
                                       const float *alpha, const float *const *A, int64_t lda,
                                       const float *beta, float *const *C, int64_t ldc,
                                       int64_t batchCount);
hipblasStatus_t hipblasDsyrkBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                       hipblasOperation_t trans, int64_t n, int64_t k,
                                       const double *alpha, const double *const *A, int64_t lda,
                                       const double *beta, double *const *C, int64_t ldc,
                                       int64_t batchCount);
hipblasStatus_t hipblasCsyrkBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                       hipblasOperation_t trans, int64_t n, int64_t k,
                                       const hipComplex *alpha, const hipComplex *const *A,
                                       int64_t lda, const hipComplex *beta, hipComplex *const *C,
                                       int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasZsyrkBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                       hipblasOperation_t trans, int64_t n, int64_t k,
                                       const hipDoubleComplex *alpha,
                                       const hipDoubleComplex *const *A, int64_t lda,
                                       const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                       int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasSsyrkStridedBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                              hipblasOperation_t trans, int64_t n, int64_t k,
                                              const float *alpha, const float *A, int64_t lda,
                                              hipblasStride strideA, const float *beta, float *C,
                                              int64_t ldc, hipblasStride strideC,
                                              int64_t batchCount);
hipblasStatus_t hipblasDsyrkStridedBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                              hipblasOperation_t trans, int64_t n, int64_t k,
                                              const double *alpha, const double *A, int64_t lda,
                                              hipblasStride strideA, const double *beta, double *C,
                                              int64_t ldc, hipblasStride strideC,
                                              int64_t batchCount);
hipblasStatus_t hipblasCsyrkStridedBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                              hipblasOperation_t trans, int64_t n, int64_t k,
                                              const hipComplex *alpha, const hipComplex *A,
                                              int64_t lda, hipblasStride strideA,
                                              const hipComplex *beta, hipComplex *C, int64_t ldc,
                                              hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasZsyrkStridedBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                              hipblasOperation_t trans, int64_t n, int64_t k,
                                              const hipDoubleComplex *alpha,
                                              const hipDoubleComplex *A, int64_t lda,
                                              hipblasStride strideA, const hipDoubleComplex *beta,
                                              hipDoubleComplex *C, int64_t ldc,
                                              hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasCherk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const float *alpha,
                             const hipComplex *A, int lda, const float *beta, hipComplex *C,
                             int ldc);
hipblasStatus_t hipblasZherk(hipblasHandle_t handle, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, int n, int k, const double *alpha,
                             const hipDoubleComplex *A, int lda, const double *beta,
                             hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasCherkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k, const float *alpha,
                                    const hipComplex *const *A, int lda, const float *beta,
                                    hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZherkBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                    hipblasOperation_t trans, int n, int k, const double *alpha,
                                    const hipDoubleComplex *const *A, int lda, const double *beta,
                                    hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCherkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const float *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const float *beta, hipComplex *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasZherkStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                           hipblasOperation_t trans, int n, int k,
                                           const double *alpha, const hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, const double *beta,
                                           hipDoubleComplex *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t hipblasCherk_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                hipblasOperation_t trans, int64_t n, int64_t k, const float *alpha,
                                const hipComplex *A, int64_t lda, const float *beta, hipComplex *C,
                                int64_t ldc);
hipblasStatus_t hipblasZherk_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                hipblasOperation_t trans, int64_t n, int64_t k, const double *alpha,
                                const hipDoubleComplex *A, int64_t lda, const double *beta,
                                hipDoubleComplex *C, int64_t ldc);
hipblasStatus_t hipblasCherkBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                       hipblasOperation_t trans, int64_t n, int64_t k,
                                       const float *alpha, const hipComplex *const *A, int64_t lda,
                                       const float *beta, hipComplex *const *C, int64_t ldc,
                                       int64_t batchCount);
hipblasStatus_t hipblasZherkBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                       hipblasOperation_t trans, int64_t n, int64_t k,
                                       const double *alpha, const hipDoubleComplex *const *A,
                                       int64_t lda, const double *beta, hipDoubleComplex *const *C,
                                       int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasCherkStridedBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                              hipblasOperation_t trans, int64_t n, int64_t k,
                                              const float *alpha, const hipComplex *A, int64_t lda,
                                              hipblasStride strideA, const float *beta,
                                              hipComplex *C, int64_t ldc, hipblasStride strideC,
                                              int64_t batchCount);
hipblasStatus_t hipblasZherkStridedBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                              hipblasOperation_t trans, int64_t n, int64_t k,
                                              const double *alpha, const hipDoubleComplex *A,
                                              int64_t lda, hipblasStride strideA,
                                              const double *beta, hipDoubleComplex *C, int64_t ldc,
                                              hipblasStride strideC, int64_t batchCount);

/* C = P + P^T + beta * C in one triangle, for P = alpha * op(A) * op(B)^T. her2k has ^H. */
hipblasStatus_t hipblasSsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const float *alpha,
                              const float *A, int lda, const float *B, int ldb, const float *beta,
                              float *C, int ldc);
hipblasStatus_t hipblasDsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const double *alpha,
                              const double *A, int lda, const double *B, int ldb,
                              const double *beta, double *C, int ldc);
hipblasStatus_t hipblasCsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipComplex *alpha,
                              const hipComplex *A, int lda, const hipComplex *B, int ldb,
                              const hipComplex *beta, hipComplex *C, int ldc);
hipblasStatus_t hipblasZsyr2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipDoubleComplex *alpha,
                              const hipDoubleComplex *A, int lda, const hipDoubleComplex *B,
                              int ldb, const hipDoubleComplex *beta, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasSsyr2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k, const float *alpha,
                                     const float *const *A, int lda, const float *const *B, int ldb,
                                     const float *beta, float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDsyr2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k, const double *alpha,
                                     const double *const *A, int lda, const double *const *B,
                                     int ldb, const double *beta, double *const *C, int ldc,
                                     int batchCount);
hipblasStatus_t hipblasCsyr2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipComplex *alpha, const hipComplex *const *A, int lda,
                                     const hipComplex *const *B, int ldb, const hipComplex *beta,
                                     hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZsyr2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipDoubleComplex *alpha,
                                     const hipDoubleComplex *const *A, int lda,
                                     const hipDoubleComplex *const *B, int ldb,
                                     const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                     int ldc, int batchCount);
hipblasStatus_t hipblasSsyr2kStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const float *alpha, const float *A, int lda,
                                            hipblasStride strideA, const float *B, int ldb,
                                            hipblasStride strideB, const float *beta, float *C,
                                            int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasDsyr2kStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const double *alpha, const double *A, int lda,
                                            hipblasStride strideA, const double *B, int ldb,
                                            hipblasStride strideB, const double *beta, double *C,
                                            int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCsyr2kStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const hipComplex *alpha, const hipComplex *A, int lda,
                                            hipblasStride strideA, const hipComplex *B, int ldb,
                                            hipblasStride strideB, const hipComplex *beta,
                                            hipComplex *C, int ldc, hipblasStride strideC,
                                            int batchCount);
hipblasStatus_t hipblasZsyr2kStridedBatched(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda, hipblasStride strideA,
    const hipDoubleComplex *B, int ldb, hipblasStride strideB, const hipDoubleComplex *beta,
    hipDoubleComplex *C, int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasSsyr2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k, const float *alpha,
                                 const float *A, int64_t lda, const float *B, int64_t ldb,
                                 const float *beta, float *C, int64_t ldc);
hipblasStatus_t hipblasDsyr2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k,
                                 const double *alpha, const double *A, int64_t lda, const double *B,
                                 int64_t ldb, const double *beta, double *C, int64_t ldc);
hipblasStatus_t hipblasCsyr2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k,
                                 const hipComplex *alpha, const hipComplex *A, int64_t lda,
                                 const hipComplex *B, int64_t ldb, const hipComplex *beta,
                                 hipComplex *C, int64_t ldc);
hipblasStatus_t hipblasZsyr2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k,
                                 const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                 int64_t lda, const hipDoubleComplex *B, int64_t ldb,
                                 const hipDoubleComplex *beta, hipDoubleComplex *C, int64_t ldc);
hipblasStatus_t hipblasSsyr2kBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const float *alpha, const float *const *A, int64_t lda,
                                        const float *const *B, int64_t ldb, const float *beta,
                                        float *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasDsyr2kBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const double *alpha, const double *const *A, int64_t lda,
                                        const double *const *B, int64_t ldb, const double *beta,
                                        double *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasCsyr2kBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const hipComplex *alpha, const hipComplex *const *A,
                                        int64_t lda, const hipComplex *const *B, int64_t ldb,
                                        const hipComplex *beta, hipComplex *const *C, int64_t ldc,
                                        int64_t batchCount);
hipblasStatus_t hipblasZsyr2kBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const hipDoubleComplex *alpha,
                                        const hipDoubleComplex *const *A, int64_t lda,
                                        const hipDoubleComplex *const *B, int64_t ldb,
                                        const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                        int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasSsyr2kStridedBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                               hipblasOperation_t trans, int64_t n, int64_t k,
                                               const float *alpha, const float *A, int64_t lda,
                                               hipblasStride strideA, const float *B, int64_t ldb,
                                               hipblasStride strideB, const float *beta, float *C,
                                               int64_t ldc, hipblasStride strideC,
                                               int64_t batchCount);
hipblasStatus_t hipblasDsyr2kStridedBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                               hipblasOperation_t trans, int64_t n, int64_t k,
                                               const double *alpha, const double *A, int64_t lda,
                                               hipblasStride strideA, const double *B, int64_t ldb,
                                               hipblasStride strideB, const double *beta, double *C,
                                               int64_t ldc, hipblasStride strideC,
                                               int64_t batchCount);
hipblasStatus_t hipblasCsyr2kStridedBatched_64(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k,
    const hipComplex *alpha, const hipComplex *A, int64_t lda, hipblasStride strideA,
    const hipComplex *B, int64_t ldb, hipblasStride strideB, const hipComplex *beta, hipComplex *C,
    int64_t ldc, hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasZsyr2kStridedBatched_64(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int64_t lda, hipblasStride strideA,
    const hipDoubleComplex *B, int64_t ldb, hipblasStride strideB, const hipDoubleComplex *beta,
    hipDoubleComplex *C, int64_t ldc, hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasCher2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipComplex *alpha,
                              const hipComplex *A, int lda, const hipComplex *B, int ldb,
                              const float *beta, hipComplex *C, int ldc);
hipblasStatus_t hipblasZher2k(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipDoubleComplex *alpha,
                              const hipDoubleComplex *A, int lda, const hipDoubleComplex *B,
                              int ldb, const double *beta, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasCher2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipComplex *alpha, const hipComplex *const *A, int lda,
                                     const hipComplex *const *B, int ldb, const float *beta,
                                     hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZher2kBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipDoubleComplex *alpha,
                                     const hipDoubleComplex *const *A, int lda,
                                     const hipDoubleComplex *const *B, int ldb, const double *beta,
                                     hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCher2kStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const hipComplex *alpha, const hipComplex *A, int lda,
                                            hipblasStride strideA, const hipComplex *B, int ldb,
                                            hipblasStride strideB, const float *beta, hipComplex *C,
                                            int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasZher2kStridedBatched(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda, hipblasStride strideA,
    const hipDoubleComplex *B, int ldb, hipblasStride strideB, const double *beta,
    hipDoubleComplex *C, int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCher2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k,
                                 const hipComplex *alpha, const hipComplex *A, int64_t lda,
                                 const hipComplex *B, int64_t ldb, const float *beta, hipComplex *C,
                                 int64_t ldc);
hipblasStatus_t hipblasZher2k_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k,
                                 const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                 int64_t lda, const hipDoubleComplex *B, int64_t ldb,
                                 const double *beta, hipDoubleComplex *C, int64_t ldc);
hipblasStatus_t hipblasCher2kBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const hipComplex *alpha, const hipComplex *const *A,
                                        int64_t lda, const hipComplex *const *B, int64_t ldb,
                                        const float *beta, hipComplex *const *C, int64_t ldc,
                                        int64_t batchCount);
hipblasStatus_t hipblasZher2kBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const hipDoubleComplex *alpha,
                                        const hipDoubleComplex *const *A, int64_t lda,
                                        const hipDoubleComplex *const *B, int64_t ldb,
                                        const double *beta, hipDoubleComplex *const *C, int64_t ldc,
                                        int64_t batchCount);
hipblasStatus_t hipblasCher2kStridedBatched_64(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k,
    const hipComplex *alpha, const hipComplex *A, int64_t lda, hipblasStride strideA,
    const hipComplex *B, int64_t ldb, hipblasStride strideB, const float *beta, hipComplex *C,
    int64_t ldc, hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasZher2kStridedBatched_64(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int64_t lda, hipblasStride strideA,
    const hipDoubleComplex *B, int64_t ldb, hipblasStride strideB, const double *beta,
    hipDoubleComplex *C, int64_t ldc, hipblasStride strideC, int64_t batchCount);

/* C = alpha * op(A) * op(B)^T + beta * C, in one triangle of C. herkx has ^H. */
hipblasStatus_t hipblasSsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const float *alpha,
                              const float *A, int lda, const float *B, int ldb, const float *beta,
                              float *C, int ldc);
hipblasStatus_t hipblasDsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const double *alpha,
                              const double *A, int lda, const double *B, int ldb,
                              const double *beta, double *C, int ldc);
hipblasStatus_t hipblasCsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipComplex *alpha,
                              const hipComplex *A, int lda, const hipComplex *B, int ldb,
                              const hipComplex *beta, hipComplex *C, int ldc);
hipblasStatus_t hipblasZsyrkx(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipDoubleComplex *alpha,
                              const hipDoubleComplex *A, int lda, const hipDoubleComplex *B,
                              int ldb, const hipDoubleComplex *beta, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasSsyrkxBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k, const float *alpha,
                                     const float *const *A, int lda, const float *const *B, int ldb,
                                     const float *beta, float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDsyrkxBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k, const double *alpha,
                                     const double *const *A, int lda, const double *const *B,
                                     int ldb, const double *beta, double *const *C, int ldc,
                                     int batchCount);
hipblasStatus_t hipblasCsyrkxBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipComplex *alpha, const hipComplex *const *A, int lda,
                                     const hipComplex *const *B, int ldb, const hipComplex *beta,
                                     hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZsyrkxBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipDoubleComplex *alpha,
                                     const hipDoubleComplex *const *A, int lda,
                                     const hipDoubleComplex *const *B, int ldb,
                                     const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                     int ldc, int batchCount);
hipblasStatus_t hipblasSsyrkxStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const float *alpha, const float *A, int lda,
                                            hipblasStride strideA, const float *B, int ldb,
                                            hipblasStride strideB, const float *beta, float *C,
                                            int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasDsyrkxStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const double *alpha, const double *A, int lda,
                                            hipblasStride strideA, const double *B, int ldb,
                                            hipblasStride strideB, const double *beta, double *C,
                                            int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCsyrkxStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const hipComplex *alpha, const hipComplex *A, int lda,
                                            hipblasStride strideA, const hipComplex *B, int ldb,
                                            hipblasStride strideB, const hipComplex *beta,
                                            hipComplex *C, int ldc, hipblasStride strideC,
                                            int batchCount);
hipblasStatus_t hipblasZsyrkxStridedBatched(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda, hipblasStride strideA,
    const hipDoubleComplex *B, int ldb, hipblasStride strideB, const hipDoubleComplex *beta,
    hipDoubleComplex *C, int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasSsyrkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k, const float *alpha,
                                 const float *A, int64_t lda, const float *B, int64_t ldb,
                                 const float *beta, float *C, int64_t ldc);
hipblasStatus_t hipblasDsyrkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k,
                                 const double *alpha, const double *A, int64_t lda, const double *B,
                                 int64_t ldb, const double *beta, double *C, int64_t ldc);
hipblasStatus_t hipblasCsyrkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k,
                                 const hipComplex *alpha, const hipComplex *A, int64_t lda,
                                 const hipComplex *B, int64_t ldb, const hipComplex *beta,
                                 hipComplex *C, int64_t ldc);
hipblasStatus_t hipblasZsyrkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k,
                                 const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                 int64_t lda, const hipDoubleComplex *B, int64_t ldb,
                                 const hipDoubleComplex *beta, hipDoubleComplex *C, int64_t ldc);
hipblasStatus_t hipblasSsyrkxBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const float *alpha, const float *const *A, int64_t lda,
                                        const float *const *B, int64_t ldb, const float *beta,
                                        float *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasDsyrkxBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const double *alpha, const double *const *A, int64_t lda,
                                        const double *const *B, int64_t ldb, const double *beta,
                                        double *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasCsyrkxBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const hipComplex *alpha, const hipComplex *const *A,
                                        int64_t lda, const hipComplex *const *B, int64_t ldb,
                                        const hipComplex *beta, hipComplex *const *C, int64_t ldc,
                                        int64_t batchCount);
hipblasStatus_t hipblasZsyrkxBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const hipDoubleComplex *alpha,
                                        const hipDoubleComplex *const *A, int64_t lda,
                                        const hipDoubleComplex *const *B, int64_t ldb,
                                        const hipDoubleComplex *beta, hipDoubleComplex *const *C,
                                        int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasSsyrkxStridedBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                               hipblasOperation_t trans, int64_t n, int64_t k,
                                               const float *alpha, const float *A, int64_t lda,
                                               hipblasStride strideA, const float *B, int64_t ldb,
                                               hipblasStride strideB, const float *beta, float *C,
                                               int64_t ldc, hipblasStride strideC,
                                               int64_t batchCount);
hipblasStatus_t hipblasDsyrkxStridedBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                               hipblasOperation_t trans, int64_t n, int64_t k,
                                               const double *alpha, const double *A, int64_t lda,
                                               hipblasStride strideA, const double *B, int64_t ldb,
                                               hipblasStride strideB, const double *beta, double *C,
                                               int64_t ldc, hipblasStride strideC,
                                               int64_t batchCount);
hipblasStatus_t hipblasCsyrkxStridedBatched_64(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k,
    const hipComplex *alpha, const hipComplex *A, int64_t lda, hipblasStride strideA,
    const hipComplex *B, int64_t ldb, hipblasStride strideB, const hipComplex *beta, hipComplex *C,
    int64_t ldc, hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasZsyrkxStridedBatched_64(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int64_t lda, hipblasStride strideA,
    const hipDoubleComplex *B, int64_t ldb, hipblasStride strideB, const hipDoubleComplex *beta,
    hipDoubleComplex *C, int64_t ldc, hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasCherkx(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipComplex *alpha,
                              const hipComplex *A, int lda, const hipComplex *B, int ldb,
                              const float *beta, hipComplex *C, int ldc);
hipblasStatus_t hipblasZherkx(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasOperation_t trans, int n, int k, const hipDoubleComplex *alpha,
                              const hipDoubleComplex *A, int lda, const hipDoubleComplex *B,
                              int ldb, const double *beta, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasCherkxBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipComplex *alpha, const hipComplex *const *A, int lda,
                                     const hipComplex *const *B, int ldb, const float *beta,
                                     hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZherkxBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasOperation_t trans, int n, int k,
                                     const hipDoubleComplex *alpha,
                                     const hipDoubleComplex *const *A, int lda,
                                     const hipDoubleComplex *const *B, int ldb, const double *beta,
                                     hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCherkxStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasOperation_t trans, int n, int k,
                                            const hipComplex *alpha, const hipComplex *A, int lda,
                                            hipblasStride strideA, const hipComplex *B, int ldb,
                                            hipblasStride strideB, const float *beta, hipComplex *C,
                                            int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasZherkxStridedBatched(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int n, int k,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda, hipblasStride strideA,
    const hipDoubleComplex *B, int ldb, hipblasStride strideB, const double *beta,
    hipDoubleComplex *C, int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCherkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k,
                                 const hipComplex *alpha, const hipComplex *A, int64_t lda,
                                 const hipComplex *B, int64_t ldb, const float *beta, hipComplex *C,
                                 int64_t ldc);
hipblasStatus_t hipblasZherkx_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                 hipblasOperation_t trans, int64_t n, int64_t k,
                                 const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                 int64_t lda, const hipDoubleComplex *B, int64_t ldb,
                                 const double *beta, hipDoubleComplex *C, int64_t ldc);
hipblasStatus_t hipblasCherkxBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const hipComplex *alpha, const hipComplex *const *A,
                                        int64_t lda, const hipComplex *const *B, int64_t ldb,
                                        const float *beta, hipComplex *const *C, int64_t ldc,
                                        int64_t batchCount);
hipblasStatus_t hipblasZherkxBatched_64(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                        hipblasOperation_t trans, int64_t n, int64_t k,
                                        const hipDoubleComplex *alpha,
                                        const hipDoubleComplex *const *A, int64_t lda,
                                        const hipDoubleComplex *const *B, int64_t ldb,
                                        const double *beta, hipDoubleComplex *const *C, int64_t ldc,
                                        int64_t batchCount);
hipblasStatus_t hipblasCherkxStridedBatched_64(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k,
    const hipComplex *alpha, const hipComplex *A, int64_t lda, hipblasStride strideA,
    const hipComplex *B, int64_t ldb, hipblasStride strideB, const float *beta, hipComplex *C,
    int64_t ldc, hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasZherkxStridedBatched_64(
    hipblasHandle_t handle, hipblasFillMode_t uplo, hipblasOperation_t trans, int64_t n, int64_t k,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int64_t lda, hipblasStride strideA,
    const hipDoubleComplex *B, int64_t ldb, hipblasStride strideB, const double *beta,
    hipDoubleComplex *C, int64_t ldc, hipblasStride strideC, int64_t batchCount);

/* C = alpha * op(A) * B, or B * op(A) if `side` is right. A is triangular. */
hipblasStatus_t hipblasStrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const float *alpha, const float *A, int lda, const float *B, int ldb,
                             float *C, int ldc);
hipblasStatus_t hipblasDtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const double *alpha, const double *A, int lda, const double *B,
                             int ldb, double *C, int ldc);
hipblasStatus_t hipblasCtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const hipComplex *alpha, const hipComplex *A, int lda,
                             const hipComplex *B, int ldb, hipComplex *C, int ldc);
hipblasStatus_t hipblasZtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                             const hipDoubleComplex *B, int ldb, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasStrmmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const float *alpha,
                                    const float *const *A, int lda, const float *const *B, int ldb,
                                    float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDtrmmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const double *alpha,
                                    const double *const *A, int lda, const double *const *B,
                                    int ldb, double *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCtrmmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const hipComplex *alpha,
                                    const hipComplex *const *A, int lda, const hipComplex *const *B,
                                    int ldb, hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZtrmmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *const *B, int ldb,
                                    hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasStrmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n, const float *alpha,
                                           const float *A, int lda, hipblasStride strideA,
                                           const float *B, int ldb, hipblasStride strideB, float *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasDtrmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n,
                                           const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, const double *B, int ldb,
                                           hipblasStride strideB, double *C, int ldc,
                                           hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasCtrmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *B, int ldb,
                                           hipblasStride strideB, hipComplex *C, int ldc,
                                           hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasZtrmmStridedBatched(
    hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n, const hipDoubleComplex *alpha,
    const hipDoubleComplex *A, int lda, hipblasStride strideA, const hipDoubleComplex *B, int ldb,
    hipblasStride strideB, hipDoubleComplex *C, int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasStrmm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, hipblasOperation_t trans,
                                hipblasDiagType_t diag, int64_t m, int64_t n, const float *alpha,
                                const float *A, int64_t lda, const float *B, int64_t ldb, float *C,
                                int64_t ldc);
hipblasStatus_t hipblasDtrmm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, hipblasOperation_t trans,
                                hipblasDiagType_t diag, int64_t m, int64_t n, const double *alpha,
                                const double *A, int64_t lda, const double *B, int64_t ldb,
                                double *C, int64_t ldc);
hipblasStatus_t hipblasCtrmm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, hipblasOperation_t trans,
                                hipblasDiagType_t diag, int64_t m, int64_t n,
                                const hipComplex *alpha, const hipComplex *A, int64_t lda,
                                const hipComplex *B, int64_t ldb, hipComplex *C, int64_t ldc);
hipblasStatus_t hipblasZtrmm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, hipblasOperation_t trans,
                                hipblasDiagType_t diag, int64_t m, int64_t n,
                                const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                int64_t lda, const hipDoubleComplex *B, int64_t ldb,
                                hipDoubleComplex *C, int64_t ldc);
hipblasStatus_t hipblasStrmmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, hipblasOperation_t trans,
                                       hipblasDiagType_t diag, int64_t m, int64_t n,
                                       const float *alpha, const float *const *A, int64_t lda,
                                       const float *const *B, int64_t ldb, float *const *C,
                                       int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasDtrmmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, hipblasOperation_t trans,
                                       hipblasDiagType_t diag, int64_t m, int64_t n,
                                       const double *alpha, const double *const *A, int64_t lda,
                                       const double *const *B, int64_t ldb, double *const *C,
                                       int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasCtrmmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, hipblasOperation_t trans,
                                       hipblasDiagType_t diag, int64_t m, int64_t n,
                                       const hipComplex *alpha, const hipComplex *const *A,
                                       int64_t lda, const hipComplex *const *B, int64_t ldb,
                                       hipComplex *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasZtrmmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, hipblasOperation_t trans,
                                       hipblasDiagType_t diag, int64_t m, int64_t n,
                                       const hipDoubleComplex *alpha,
                                       const hipDoubleComplex *const *A, int64_t lda,
                                       const hipDoubleComplex *const *B, int64_t ldb,
                                       hipDoubleComplex *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasStrmmStridedBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                              hipblasFillMode_t uplo, hipblasOperation_t trans,
                                              hipblasDiagType_t diag, int64_t m, int64_t n,
                                              const float *alpha, const float *A, int64_t lda,
                                              hipblasStride strideA, const float *B, int64_t ldb,
                                              hipblasStride strideB, float *C, int64_t ldc,
                                              hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasDtrmmStridedBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                              hipblasFillMode_t uplo, hipblasOperation_t trans,
                                              hipblasDiagType_t diag, int64_t m, int64_t n,
                                              const double *alpha, const double *A, int64_t lda,
                                              hipblasStride strideA, const double *B, int64_t ldb,
                                              hipblasStride strideB, double *C, int64_t ldc,
                                              hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasCtrmmStridedBatched_64(
    hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n, const hipComplex *alpha,
    const hipComplex *A, int64_t lda, hipblasStride strideA, const hipComplex *B, int64_t ldb,
    hipblasStride strideB, hipComplex *C, int64_t ldc, hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasZtrmmStridedBatched_64(
    hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int64_t lda, hipblasStride strideA,
    const hipDoubleComplex *B, int64_t ldb, hipblasStride strideB, hipDoubleComplex *C, int64_t ldc,
    hipblasStride strideC, int64_t batchCount);

/* Replaces B by the X for which op(A) * X, or X * op(A), is alpha * B. A is triangular. */
hipblasStatus_t hipblasStrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const float *alpha, const float *A, int lda, float *B, int ldb);
hipblasStatus_t hipblasDtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const double *alpha, const double *A, int lda, double *B, int ldb);
hipblasStatus_t hipblasCtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const hipComplex *alpha, const hipComplex *A, int lda, hipComplex *B,
                             int ldb);
hipblasStatus_t hipblasZtrsm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
                             hipblasOperation_t trans, hipblasDiagType_t diag, int m, int n,
                             const hipDoubleComplex *alpha, const hipDoubleComplex *A, int lda,
                             hipDoubleComplex *B, int ldb);
hipblasStatus_t hipblasStrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const float *alpha,
                                    const float *const *A, int lda, float *const *B, int ldb,
                                    int batchCount);
hipblasStatus_t hipblasDtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const double *alpha,
                                    const double *const *A, int lda, double *const *B, int ldb,
                                    int batchCount);
hipblasStatus_t hipblasCtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n, const hipComplex *alpha,
                                    const hipComplex *const *A, int lda, hipComplex *const *B,
                                    int ldb, int batchCount);
hipblasStatus_t hipblasZtrsmBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                    hipblasFillMode_t uplo, hipblasOperation_t trans,
                                    hipblasDiagType_t diag, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, hipDoubleComplex *const *B, int ldb, int batchCount);
hipblasStatus_t hipblasStrsmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n, const float *alpha,
                                           const float *A, int lda, hipblasStride strideA, float *B,
                                           int ldb, hipblasStride strideB, int batchCount);
hipblasStatus_t hipblasDtrsmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n,
                                           const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, double *B, int ldb,
                                           hipblasStride strideB, int batchCount);
hipblasStatus_t hipblasCtrsmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, hipComplex *B, int ldb,
                                           hipblasStride strideB, int batchCount);
hipblasStatus_t hipblasZtrsmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side,
                                           hipblasFillMode_t uplo, hipblasOperation_t trans,
                                           hipblasDiagType_t diag, int m, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                           int lda, hipblasStride strideA, hipDoubleComplex *B,
                                           int ldb, hipblasStride strideB, int batchCount);
hipblasStatus_t hipblasStrsm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, hipblasOperation_t trans,
                                hipblasDiagType_t diag, int64_t m, int64_t n, const float *alpha,
                                const float *A, int64_t lda, float *B, int64_t ldb);
hipblasStatus_t hipblasDtrsm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, hipblasOperation_t trans,
                                hipblasDiagType_t diag, int64_t m, int64_t n, const double *alpha,
                                const double *A, int64_t lda, double *B, int64_t ldb);
hipblasStatus_t hipblasCtrsm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, hipblasOperation_t trans,
                                hipblasDiagType_t diag, int64_t m, int64_t n,
                                const hipComplex *alpha, const hipComplex *A, int64_t lda,
                                hipComplex *B, int64_t ldb);
hipblasStatus_t hipblasZtrsm_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                hipblasFillMode_t uplo, hipblasOperation_t trans,
                                hipblasDiagType_t diag, int64_t m, int64_t n,
                                const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                int64_t lda, hipDoubleComplex *B, int64_t ldb);
hipblasStatus_t hipblasStrsmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, hipblasOperation_t trans,
                                       hipblasDiagType_t diag, int64_t m, int64_t n,
                                       const float *alpha, const float *const *A, int64_t lda,
                                       float *const *B, int64_t ldb, int64_t batchCount);
hipblasStatus_t hipblasDtrsmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, hipblasOperation_t trans,
                                       hipblasDiagType_t diag, int64_t m, int64_t n,
                                       const double *alpha, const double *const *A, int64_t lda,
                                       double *const *B, int64_t ldb, int64_t batchCount);
hipblasStatus_t hipblasCtrsmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, hipblasOperation_t trans,
                                       hipblasDiagType_t diag, int64_t m, int64_t n,
                                       const hipComplex *alpha, const hipComplex *const *A,
                                       int64_t lda, hipComplex *const *B, int64_t ldb,
                                       int64_t batchCount);
hipblasStatus_t hipblasZtrsmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                       hipblasFillMode_t uplo, hipblasOperation_t trans,
                                       hipblasDiagType_t diag, int64_t m, int64_t n,
                                       const hipDoubleComplex *alpha,
                                       const hipDoubleComplex *const *A, int64_t lda,
                                       hipDoubleComplex *const *B, int64_t ldb, int64_t batchCount);
hipblasStatus_t hipblasStrsmStridedBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                              hipblasFillMode_t uplo, hipblasOperation_t trans,
                                              hipblasDiagType_t diag, int64_t m, int64_t n,
                                              const float *alpha, const float *A, int64_t lda,
                                              hipblasStride strideA, float *B, int64_t ldb,
                                              hipblasStride strideB, int64_t batchCount);
hipblasStatus_t hipblasDtrsmStridedBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                              hipblasFillMode_t uplo, hipblasOperation_t trans,
                                              hipblasDiagType_t diag, int64_t m, int64_t n,
                                              const double *alpha, const double *A, int64_t lda,
                                              hipblasStride strideA, double *B, int64_t ldb,
                                              hipblasStride strideB, int64_t batchCount);
hipblasStatus_t hipblasCtrsmStridedBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                              hipblasFillMode_t uplo, hipblasOperation_t trans,
                                              hipblasDiagType_t diag, int64_t m, int64_t n,
                                              const hipComplex *alpha, const hipComplex *A,
                                              int64_t lda, hipblasStride strideA, hipComplex *B,
                                              int64_t ldb, hipblasStride strideB,
                                              int64_t batchCount);
hipblasStatus_t hipblasZtrsmStridedBatched_64(
    hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t uplo,
    hipblasOperation_t trans, hipblasDiagType_t diag, int64_t m, int64_t n,
    const hipDoubleComplex *alpha, const hipDoubleComplex *A, int64_t lda, hipblasStride strideA,
    hipDoubleComplex *B, int64_t ldb, hipblasStride strideB, int64_t batchCount);

/* invA = the inverse of the triangular A, with zeros in the other triangle. invA is not A. */
hipblasStatus_t hipblasStrtri(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasDiagType_t diag, int n, const float *A, int lda, float *invA,
                              int ldinvA);
hipblasStatus_t hipblasDtrtri(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasDiagType_t diag, int n, const double *A, int lda, double *invA,
                              int ldinvA);
hipblasStatus_t hipblasCtrtri(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasDiagType_t diag, int n, const hipComplex *A, int lda,
                              hipComplex *invA, int ldinvA);
hipblasStatus_t hipblasZtrtri(hipblasHandle_t handle, hipblasFillMode_t uplo,
                              hipblasDiagType_t diag, int n, const hipDoubleComplex *A, int lda,
                              hipDoubleComplex *invA, int ldinvA);
hipblasStatus_t hipblasStrtriBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasDiagType_t diag, int n, const float *const *A, int lda,
                                     float *const *invA, int ldinvA, int batchCount);
hipblasStatus_t hipblasDtrtriBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasDiagType_t diag, int n, const double *const *A, int lda,
                                     double *const *invA, int ldinvA, int batchCount);
hipblasStatus_t hipblasCtrtriBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasDiagType_t diag, int n, const hipComplex *const *A,
                                     int lda, hipComplex *const *invA, int ldinvA, int batchCount);
hipblasStatus_t hipblasZtrtriBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                     hipblasDiagType_t diag, int n,
                                     const hipDoubleComplex *const *A, int lda,
                                     hipDoubleComplex *const *invA, int ldinvA, int batchCount);
hipblasStatus_t hipblasStrtriStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasDiagType_t diag, int n, const float *A, int lda,
                                            hipblasStride strideA, float *invA, int ldinvA,
                                            hipblasStride strideinvA, int batchCount);
hipblasStatus_t hipblasDtrtriStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasDiagType_t diag, int n, const double *A, int lda,
                                            hipblasStride strideA, double *invA, int ldinvA,
                                            hipblasStride strideinvA, int batchCount);
hipblasStatus_t hipblasCtrtriStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasDiagType_t diag, int n, const hipComplex *A,
                                            int lda, hipblasStride strideA, hipComplex *invA,
                                            int ldinvA, hipblasStride strideinvA, int batchCount);
hipblasStatus_t hipblasZtrtriStridedBatched(hipblasHandle_t handle, hipblasFillMode_t uplo,
                                            hipblasDiagType_t diag, int n,
                                            const hipDoubleComplex *A, int lda,
                                            hipblasStride strideA, hipDoubleComplex *invA,
                                            int ldinvA, hipblasStride strideinvA, int batchCount);

/* C = alpha * op(A) + beta * op(B) */
hipblasStatus_t hipblasSgeam(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, const float *alpha,
                             const float *A, int lda, const float *beta, const float *B, int ldb,
                             float *C, int ldc);
hipblasStatus_t hipblasDgeam(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, const double *alpha,
                             const double *A, int lda, const double *beta, const double *B, int ldb,
                             double *C, int ldc);
hipblasStatus_t hipblasCgeam(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, const hipComplex *alpha,
                             const hipComplex *A, int lda, const hipComplex *beta,
                             const hipComplex *B, int ldb, hipComplex *C, int ldc);
hipblasStatus_t hipblasZgeam(hipblasHandle_t handle, hipblasOperation_t transA,
                             hipblasOperation_t transB, int m, int n, const hipDoubleComplex *alpha,
                             const hipDoubleComplex *A, int lda, const hipDoubleComplex *beta,
                             const hipDoubleComplex *B, int ldb, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasSgeamBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, const float *alpha,
                                    const float *const *A, int lda, const float *beta,
                                    const float *const *B, int ldb, float *const *C, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasDgeamBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n, const double *alpha,
                                    const double *const *A, int lda, const double *beta,
                                    const double *const *B, int ldb, double *const *C, int ldc,
                                    int batchCount);
hipblasStatus_t hipblasCgeamBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n,
                                    const hipComplex *alpha, const hipComplex *const *A, int lda,
                                    const hipComplex *beta, const hipComplex *const *B, int ldb,
                                    hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZgeamBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                    hipblasOperation_t transB, int m, int n,
                                    const hipDoubleComplex *alpha, const hipDoubleComplex *const *A,
                                    int lda, const hipDoubleComplex *beta,
                                    const hipDoubleComplex *const *B, int ldb,
                                    hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasSgeamStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n,
                                           const float *alpha, const float *A, int lda,
                                           hipblasStride strideA, const float *beta, const float *B,
                                           int ldb, hipblasStride strideB, float *C, int ldc,
                                           hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasDgeamStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n,
                                           const double *alpha, const double *A, int lda,
                                           hipblasStride strideA, const double *beta,
                                           const double *B, int ldb, hipblasStride strideB,
                                           double *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t hipblasCgeamStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n,
                                           const hipComplex *alpha, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *beta,
                                           const hipComplex *B, int ldb, hipblasStride strideB,
                                           hipComplex *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t hipblasZgeamStridedBatched(hipblasHandle_t handle, hipblasOperation_t transA,
                                           hipblasOperation_t transB, int m, int n,
                                           const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                           int lda, hipblasStride strideA,
                                           const hipDoubleComplex *beta, const hipDoubleComplex *B,
                                           int ldb, hipblasStride strideB, hipDoubleComplex *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasSgeam_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                hipblasOperation_t transB, int64_t m, int64_t n, const float *alpha,
                                const float *A, int64_t lda, const float *beta, const float *B,
                                int64_t ldb, float *C, int64_t ldc);
hipblasStatus_t hipblasDgeam_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                hipblasOperation_t transB, int64_t m, int64_t n,
                                const double *alpha, const double *A, int64_t lda,
                                const double *beta, const double *B, int64_t ldb, double *C,
                                int64_t ldc);
hipblasStatus_t hipblasCgeam_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                hipblasOperation_t transB, int64_t m, int64_t n,
                                const hipComplex *alpha, const hipComplex *A, int64_t lda,
                                const hipComplex *beta, const hipComplex *B, int64_t ldb,
                                hipComplex *C, int64_t ldc);
hipblasStatus_t hipblasZgeam_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                hipblasOperation_t transB, int64_t m, int64_t n,
                                const hipDoubleComplex *alpha, const hipDoubleComplex *A,
                                int64_t lda, const hipDoubleComplex *beta,
                                const hipDoubleComplex *B, int64_t ldb, hipDoubleComplex *C,
                                int64_t ldc);
hipblasStatus_t hipblasSgeamBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                       hipblasOperation_t transB, int64_t m, int64_t n,
                                       const float *alpha, const float *const *A, int64_t lda,
                                       const float *beta, const float *const *B, int64_t ldb,
                                       float *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasDgeamBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                       hipblasOperation_t transB, int64_t m, int64_t n,
                                       const double *alpha, const double *const *A, int64_t lda,
                                       const double *beta, const double *const *B, int64_t ldb,
                                       double *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasCgeamBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                       hipblasOperation_t transB, int64_t m, int64_t n,
                                       const hipComplex *alpha, const hipComplex *const *A,
                                       int64_t lda, const hipComplex *beta,
                                       const hipComplex *const *B, int64_t ldb,
                                       hipComplex *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasZgeamBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                       hipblasOperation_t transB, int64_t m, int64_t n,
                                       const hipDoubleComplex *alpha,
                                       const hipDoubleComplex *const *A, int64_t lda,
                                       const hipDoubleComplex *beta,
                                       const hipDoubleComplex *const *B, int64_t ldb,
                                       hipDoubleComplex *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasSgeamStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                              hipblasOperation_t transB, int64_t m, int64_t n,
                                              const float *alpha, const float *A, int64_t lda,
                                              hipblasStride strideA, const float *beta,
                                              const float *B, int64_t ldb, hipblasStride strideB,
                                              float *C, int64_t ldc, hipblasStride strideC,
                                              int64_t batchCount);
hipblasStatus_t hipblasDgeamStridedBatched_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                              hipblasOperation_t transB, int64_t m, int64_t n,
                                              const double *alpha, const double *A, int64_t lda,
                                              hipblasStride strideA, const double *beta,
                                              const double *B, int64_t ldb, hipblasStride strideB,
                                              double *C, int64_t ldc, hipblasStride strideC,
                                              int64_t batchCount);
hipblasStatus_t hipblasCgeamStridedBatched_64(
    hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m,
    int64_t n, const hipComplex *alpha, const hipComplex *A, int64_t lda, hipblasStride strideA,
    const hipComplex *beta, const hipComplex *B, int64_t ldb, hipblasStride strideB, hipComplex *C,
    int64_t ldc, hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasZgeamStridedBatched_64(
    hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m,
    int64_t n, const hipDoubleComplex *alpha, const hipDoubleComplex *A, int64_t lda,
    hipblasStride strideA, const hipDoubleComplex *beta, const hipDoubleComplex *B, int64_t ldb,
    hipblasStride strideB, hipDoubleComplex *C, int64_t ldc, hipblasStride strideC,
    int64_t batchCount);

/* C = diag(x) * A, or A * diag(x) if `side` is right. */
hipblasStatus_t hipblasSdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                             const float *A, int lda, const float *x, int incx, float *C, int ldc);
hipblasStatus_t hipblasDdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                             const double *A, int lda, const double *x, int incx, double *C,
                             int ldc);
hipblasStatus_t hipblasCdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                             const hipComplex *A, int lda, const hipComplex *x, int incx,
                             hipComplex *C, int ldc);
hipblasStatus_t hipblasZdgmm(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                             const hipDoubleComplex *A, int lda, const hipDoubleComplex *x,
                             int incx, hipDoubleComplex *C, int ldc);
hipblasStatus_t hipblasSdgmmBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                                    const float *const *A, int lda, const float *const *x, int incx,
                                    float *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasDdgmmBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                                    const double *const *A, int lda, const double *const *x,
                                    int incx, double *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasCdgmmBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                                    const hipComplex *const *A, int lda, const hipComplex *const *x,
                                    int incx, hipComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasZdgmmBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m, int n,
                                    const hipDoubleComplex *const *A, int lda,
                                    const hipDoubleComplex *const *x, int incx,
                                    hipDoubleComplex *const *C, int ldc, int batchCount);
hipblasStatus_t hipblasSdgmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m,
                                           int n, const float *A, int lda, hipblasStride strideA,
                                           const float *x, int incx, hipblasStride stridex,
                                           float *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t hipblasDdgmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m,
                                           int n, const double *A, int lda, hipblasStride strideA,
                                           const double *x, int incx, hipblasStride stridex,
                                           double *C, int ldc, hipblasStride strideC,
                                           int batchCount);
hipblasStatus_t hipblasCdgmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m,
                                           int n, const hipComplex *A, int lda,
                                           hipblasStride strideA, const hipComplex *x, int incx,
                                           hipblasStride stridex, hipComplex *C, int ldc,
                                           hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasZdgmmStridedBatched(hipblasHandle_t handle, hipblasSideMode_t side, int m,
                                           int n, const hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, const hipDoubleComplex *x,
                                           int incx, hipblasStride stridex, hipDoubleComplex *C,
                                           int ldc, hipblasStride strideC, int batchCount);
hipblasStatus_t hipblasSdgmm_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m,
                                int64_t n, const float *A, int64_t lda, const float *x,
                                int64_t incx, float *C, int64_t ldc);
hipblasStatus_t hipblasDdgmm_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m,
                                int64_t n, const double *A, int64_t lda, const double *x,
                                int64_t incx, double *C, int64_t ldc);
hipblasStatus_t hipblasCdgmm_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m,
                                int64_t n, const hipComplex *A, int64_t lda, const hipComplex *x,
                                int64_t incx, hipComplex *C, int64_t ldc);
hipblasStatus_t hipblasZdgmm_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m,
                                int64_t n, const hipDoubleComplex *A, int64_t lda,
                                const hipDoubleComplex *x, int64_t incx, hipDoubleComplex *C,
                                int64_t ldc);
hipblasStatus_t hipblasSdgmmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m,
                                       int64_t n, const float *const *A, int64_t lda,
                                       const float *const *x, int64_t incx, float *const *C,
                                       int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasDdgmmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m,
                                       int64_t n, const double *const *A, int64_t lda,
                                       const double *const *x, int64_t incx, double *const *C,
                                       int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasCdgmmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m,
                                       int64_t n, const hipComplex *const *A, int64_t lda,
                                       const hipComplex *const *x, int64_t incx,
                                       hipComplex *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasZdgmmBatched_64(hipblasHandle_t handle, hipblasSideMode_t side, int64_t m,
                                       int64_t n, const hipDoubleComplex *const *A, int64_t lda,
                                       const hipDoubleComplex *const *x, int64_t incx,
                                       hipDoubleComplex *const *C, int64_t ldc, int64_t batchCount);
hipblasStatus_t hipblasSdgmmStridedBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                              int64_t m, int64_t n, const float *A, int64_t lda,
                                              hipblasStride strideA, const float *x, int64_t incx,
                                              hipblasStride stridex, float *C, int64_t ldc,
                                              hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasDdgmmStridedBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                              int64_t m, int64_t n, const double *A, int64_t lda,
                                              hipblasStride strideA, const double *x, int64_t incx,
                                              hipblasStride stridex, double *C, int64_t ldc,
                                              hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasCdgmmStridedBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                              int64_t m, int64_t n, const hipComplex *A,
                                              int64_t lda, hipblasStride strideA,
                                              const hipComplex *x, int64_t incx,
                                              hipblasStride stridex, hipComplex *C, int64_t ldc,
                                              hipblasStride strideC, int64_t batchCount);
hipblasStatus_t hipblasZdgmmStridedBatched_64(hipblasHandle_t handle, hipblasSideMode_t side,
                                              int64_t m, int64_t n, const hipDoubleComplex *A,
                                              int64_t lda, hipblasStride strideA,
                                              const hipDoubleComplex *x, int64_t incx,
                                              hipblasStride stridex, hipDoubleComplex *C,
                                              int64_t ldc, hipblasStride strideC,
                                              int64_t batchCount);
