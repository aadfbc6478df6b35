/* The routines that take their types as arguments. Part of <hipblas/hipblas.h>. */
#pragma once

/* As axpy. With half or bfloat16 vectors, alpha may also be a float. */
hipblasStatus_t hipblasAxpyEx(hipblasHandle_t handle, int n, const void *alpha,
                              hipDataType alphaType, const void *x, hipDataType xType, int incx,
                              void *y, hipDataType yType, int incy, hipDataType executionType);
hipblasStatus_t hipblasAxpyBatchedEx(hipblasHandle_t handle, int n, const void *alpha,
                                     hipDataType alphaType, const void *x, hipDataType xType,
                                     int incx, void *y, hipDataType yType, int incy, int batchCount,
                                     hipDataType executionType);
hipblasStatus_t hipblasAxpyStridedBatchedEx(hipblasHandle_t handle, int n, const void *alpha,
                                            hipDataType alphaType, const void *x, hipDataType xType,
                                            int incx, hipblasStride stridex, void *y,
                                            hipDataType yType, int incy, hipblasStride stridey,
                                            int batchCount, hipDataType executionType);
hipblasStatus_t hipblasAxpyEx_64(hipblasHandle_t handle, int64_t n, const void *alpha,
                                 hipDataType alphaType, const void *x, hipDataType xType,
                                 int64_t incx, void *y, hipDataType yType, int64_t incy,
                                 hipDataType executionType);
hipblasStatus_t hipblasAxpyBatchedEx_64(hipblasHandle_t handle, int64_t n, const void *alpha,
                                        hipDataType alphaType, const void *x, hipDataType xType,
                                        int64_t incx, void *y, hipDataType yType, int64_t incy,
                                        int64_t batchCount, hipDataType executionType);
hipblasStatus_t hipblasAxpyStridedBatchedEx_64(hipblasHandle_t handle, int64_t n, const void *alpha,
                                               hipDataType alphaType, const void *x,
                                               hipDataType xType, int64_t incx,
                                               hipblasStride stridex, void *y, hipDataType yType,
                                               int64_t incy, hipblasStride stridey,
                                               int64_t batchCount, hipDataType executionType);

/* As dot, dotu and dotc. On the CPU, vectors of floats may also give a double. */
hipblasStatus_t hipblasDotEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType,
                             int incx, const void *y, hipDataType yType, int incy, void *result,
                             hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasDotcEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType,
                              int incx, const void *y, hipDataType yType, int incy, void *result,
                              hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasDotBatchedEx(hipblasHandle_t handle, int n, const void *x, hipDataType xType,
                                    int incx, const void *y, hipDataType yType, int incy,
                                    int batchCount, void *result, hipDataType resultType,
                                    hipDataType executionType);
hipblasStatus_t hipblasDotcBatchedEx(hipblasHandle_t handle, int n, const void *x,
                                     hipDataType xType, int incx, const void *y, hipDataType yType,
                                     int incy, int batchCount, void *result, hipDataType resultType,
                                     hipDataType executionType);
hipblasStatus_t hipblasDotStridedBatchedEx(hipblasHandle_t handle, int n, const void *x,
                                           hipDataType xType, int incx, hipblasStride stridex,
                                           const void *y, hipDataType yType, int incy,
                                           hipblasStride stridey, int batchCount, void *result,
                                           hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasDotcStridedBatchedEx(hipblasHandle_t handle, int n, const void *x,
                                            hipDataType xType, int incx, hipblasStride stridex,
                                            const void *y, hipDataType yType, int incy,
                                            hipblasStride stridey, int batchCount, void *result,
                                            hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasDotEx_64(hipblasHandle_t handle, int64_t n, const void *x, hipDataType xType,
                                int64_t incx, const void *y, hipDataType yType, int64_t incy,
                                void *result, hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasDotcEx_64(hipblasHandle_t handle, int64_t n, const void *x,
                                 hipDataType xType, int64_t incx, const void *y, hipDataType yType,
                                 int64_t incy, void *result, hipDataType resultType,
                                 hipDataType executionType);
hipblasStatus_t hipblasDotBatchedEx_64(hipblasHandle_t handle, int64_t n, const void *x,
                                       hipDataType xType, int64_t incx, const void *y,
                                       hipDataType yType, int64_t incy, int64_t batchCount,
                                       void *result, hipDataType resultType,
                                       hipDataType executionType);
hipblasStatus_t hipblasDotcBatchedEx_64(hipblasHandle_t handle, int64_t n, const void *x,
                                        hipDataType xType, int64_t incx, const void *y,
                                        hipDataType yType, int64_t incy, int64_t batchCount,
                                        void *result, hipDataType resultType,
                                        hipDataType executionType);
hipblasStatus_t
hipblasDotStridedBatchedEx_64(hipblasHandle_t handle, int64_t n, const void *x, hipDataType xType,
                              int64_t incx, hipblasStride stridex, const void *y, hipDataType yType,
                              int64_t incy, hipblasStride stridey, int64_t batchCount, void *result,
                              hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasDotcStridedBatchedEx_64(
    hipblasHandle_t handle, int64_t n, const void *x, hipDataType xType, int64_t incx,
    hipblasStride stridex, const void *y, hipDataType yType, int64_t incy, hipblasStride stridey,
    int64_t batchCount, void *result, hipDataType resultType, hipDataType executionType);

/* As nrm2. */
hipblasStatus_t hipblasNrm2Ex(hipblasHandle_t handle, int n, const void *x, hipDataType xType,
                              int incx, void *result, hipDataType resultType,
                              hipDataType executionType);
hipblasStatus_t hipblasNrm2BatchedEx(hipblasHandle_t handle, int n, const void *x,
                                     hipDataType xType, int incx, int batchCount, void *result,
                                     hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasNrm2StridedBatchedEx(hipblasHandle_t handle, int n, const void *x,
                                            hipDataType xType, int incx, hipblasStride stridex,
                                            int batchCount, void *result, hipDataType resultType,
                                            hipDataType executionType);
hipblasStatus_t hipblasNrm2Ex_64(hipblasHandle_t handle, int64_t n, const void *x,
                                 hipDataType xType, int64_t incx, void *result,
                                 hipDataType resultType, hipDataType executionType);
hipblasStatus_t hipblasNrm2BatchedEx_64(hipblasHandle_t handle, int64_t n, const void *x,
                                        hipDataType xType, int64_t incx, int64_t batchCount,
                                        void *result, hipDataType resultType,
                                        hipDataType executionType);
hipblasStatus_t hipblasNrm2StridedBatchedEx_64(hipblasHandle_t handle, int64_t n, const void *x,
                                               hipDataType xType, int64_t incx,
                                               hipblasStride stridex, int64_t batchCount,
                                               void *result, hipDataType resultType,
                                               hipDataType executionType);

/* As rot. Of a complex c, only the real part counts. */
hipblasStatus_t hipblasRotEx(hipblasHandle_t handle, int n, void *x, hipDataType xType, int incx,
                             void *y, hipDataType yType, int incy, const void *c, const void *s,
                             hipDataType csType, hipDataType executionType);
hipblasStatus_t hipblasRotBatchedEx(hipblasHandle_t handle, int n, void *x, hipDataType xType,
                                    int incx, void *y, hipDataType yType, int incy, const void *c,
                                    const void *s, hipDataType csType, int batchCount,
                                    hipDataType executionType);
hipblasStatus_t hipblasRotStridedBatchedEx(hipblasHandle_t handle, int n, void *x,
                                           hipDataType xType, int incx, hipblasStride stridex,
                                           void *y, hipDataType yType, int incy,
                                           hipblasStride stridey, const void *c, const void *s,
                                           hipDataType csType, int batchCount,
                                           hipDataType executionType);
hipblasStatus_t hipblasRotEx_64(hipblasHandle_t handle, int64_t n, void *x, hipDataType xType,
                                int64_t incx, void *y, hipDataType yType, int64_t incy,
                                const void *c, const void *s, hipDataType csType,
                                hipDataType executionType);
hipblasStatus_t hipblasRotBatchedEx_64(hipblasHandle_t handle, int64_t n, void *x,
                                       hipDataType xType, int64_t incx, void *y, hipDataType yType,
                                       int64_t incy, const void *c, const void *s,
                                       hipDataType csType, int64_t batchCount,
                                       hipDataType executionType);
hipblasStatus_t hipblasRotStridedBatchedEx_64(hipblasHandle_t handle, int64_t n, void *x,
                                              hipDataType xType, int64_t incx,
                                              hipblasStride stridex, void *y, hipDataType yType,
                                              int64_t incy, hipblasStride stridey, const void *c,
                                              const void *s, hipDataType csType, int64_t batchCount,
                                              hipDataType executionType);

/* As scal. With a half or bfloat16 vector, alpha may also be a float. */
hipblasStatus_t hipblasScalEx(hipblasHandle_t handle, int n, const void *alpha,
                              hipDataType alphaType, void *x, hipDataType xType, int incx,
                              hipDataType executionType);
hipblasStatus_t hipblasScalBatchedEx(hipblasHandle_t handle, int n, const void *alpha,
                                     hipDataType alphaType, void *x, hipDataType xType, int incx,
                                     int batchCount, hipDataType executionType);
hipblasStatus_t hipblasScalStridedBatchedEx(hipblasHandle_t handle, int n, const void *alpha,
                                            hipDataType alphaType, void *x, hipDataType xType,
                                            int incx, hipblasStride stridex, int batchCount,
                                            hipDataType executionType);
hipblasStatus_t hipblasScalEx_64(hipblasHandle_t handle, int64_t n, const void *alpha,
                                 hipDataType alphaType, void *x, hipDataType xType, int64_t incx,
                                 hipDataType executionType);
hipblasStatus_t hipblasScalBatchedEx_64(hipblasHandle_t handle, int64_t n, const void *alpha,
                                        hipDataType alphaType, void *x, hipDataType xType,
                                        int64_t incx, int64_t batchCount,
                                        hipDataType executionType);
hipblasStatus_t hipblasScalStridedBatchedEx_64(hipblasHandle_t handle, int64_t n, const void *alpha,
                                               hipDataType alphaType, void *x, hipDataType xType,
                                               int64_t incx, hipblasStride stridex,
                                               int64_t batchCount, hipDataType executionType);

/* As gemm. Scalars have the type of the computation. The algorithm and flags are ignored. */
hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t transA,
                              hipblasOperation_t transB, int m, int n, int k, const void *alpha,
                              const void *A, hipDataType aType, int lda, const void *B,
                              hipDataType bType, int ldb, const void *beta, void *C,
                              hipDataType cType, int ldc, hipblasComputeType_t computeType,
                              hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmExWithFlags(hipblasHandle_t handle, hipblasOperation_t transA,
                                       hipblasOperation_t transB, int m, int n, int k,
                                       const void *alpha, const void *A, hipDataType aType, int lda,
                                       const void *B, hipDataType bType, int ldb, const void *beta,
                                       void *C, hipDataType cType, int ldc,
                                       hipblasComputeType_t computeType, hipblasGemmAlgo_t algo,
                                       hipblasGemmFlags_t flags);
hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t transA,
                                     hipblasOperation_t transB, int m, int n, int k,
                                     const void *alpha, const void *const *A, hipDataType aType,
                                     int lda, const void *const *B, hipDataType bType, int ldb,
                                     const void *beta, void *const *C, hipDataType cType, int ldc,
                                     int batchCount, hipblasComputeType_t computeType,
                                     hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmBatchedExWithFlags(hipblasHandle_t handle, hipblasOperation_t transA,
                                              hipblasOperation_t transB, int m, int n, int k,
                                              const void *alpha, const void *const *A,
                                              hipDataType aType, int lda, const void *const *B,
                                              hipDataType bType, int ldb, const void *beta,
                                              void *const *C, hipDataType cType, int ldc,
                                              int batchCount, hipblasComputeType_t computeType,
                                              hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags);
hipblasStatus_t hipblasGemmStridedBatchedEx(
    hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
    int k, const void *alpha, const void *A, hipDataType aType, int lda, hipblasStride strideA,
    const void *B, hipDataType bType, int ldb, hipblasStride strideB, const void *beta, void *C,
    hipDataType cType, int ldc, hipblasStride strideC, int batchCount,
    hipblasComputeType_t computeType, hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmStridedBatchedExWithFlags(
    hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int m, int n,
    int k, const void *alpha, const void *A, hipDataType aType, int lda, hipblasStride strideA,
    const void *B, hipDataType bType, int ldb, hipblasStride strideB, const void *beta, void *C,
    hipDataType cType, int ldc, hipblasStride strideC, int batchCount,
    hipblasComputeType_t computeType, hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags);
hipblasStatus_t hipblasGemmEx_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                 hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                 const void *alpha, const void *A, hipDataType aType, int64_t lda,
                                 const void *B, hipDataType bType, int64_t ldb, const void *beta,
                                 void *C, hipDataType cType, int64_t ldc,
                                 hipblasComputeType_t computeType, hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmExWithFlags_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                          hipblasOperation_t transB, int64_t m, int64_t n,
                                          int64_t k, const void *alpha, const void *A,
                                          hipDataType aType, int64_t lda, const void *B,
                                          hipDataType bType, int64_t ldb, const void *beta, void *C,
                                          hipDataType cType, int64_t ldc,
                                          hipblasComputeType_t computeType, hipblasGemmAlgo_t algo,
                                          hipblasGemmFlags_t flags);
hipblasStatus_t hipblasGemmBatchedEx_64(hipblasHandle_t handle, hipblasOperation_t transA,
                                        hipblasOperation_t transB, int64_t m, int64_t n, int64_t k,
                                        const void *alpha, const void *const *A, hipDataType aType,
                                        int64_t lda, const void *const *B, hipDataType bType,
                                        int64_t ldb, const void *beta, void *const *C,
                                        hipDataType cType, int64_t ldc, int64_t batchCount,
                                        hipblasComputeType_t computeType, hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmBatchedExWithFlags_64(
    hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m,
    int64_t n, int64_t k, const void *alpha, const void *const *A, hipDataType aType, int64_t lda,
    const void *const *B, hipDataType bType, int64_t ldb, const void *beta, void *const *C,
    hipDataType cType, int64_t ldc, int64_t batchCount, hipblasComputeType_t computeType,
    hipblasGemmAlgo_t algo, hipblasGemmFlags_t flags);
hipblasStatus_t hipblasGemmStridedBatchedEx_64(
    hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m,
    int64_t n, int64_t k, const void *alpha, const void *A, hipDataType aType, int64_t lda,
    hipblasStride strideA, const void *B, hipDataType bType, int64_t ldb, hipblasStride strideB,
    const void *beta, void *C, hipDataType cType, int64_t ldc, hipblasStride strideC,
    int64_t batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo);
hipblasStatus_t hipblasGemmStridedBatchedExWithFlags_64(
    hipblasHandle_t handle, hipblasOperation_t transA, hipblasOperation_t transB, int64_t m,
    int64_t n, int64_t k, const void *alpha, const void *A, hipDataType aType, int64_t lda,
    hipblasStride strideA, const void *B, hipDataType bType, int64_t ldb, hipblasStride strideB,
    const void *beta, void *C, hipDataType cType, int64_t ldc, hipblasStride strideC,
    int64_t batchCount, hipblasComputeType_t computeType, hipblasGemmAlgo_t algo,
    hipblasGemmFlags_t flags);

/* As trsm. The inverted blocks in invA are a shortcut, which is not taken. */
hipblasStatus_t hipblasTrsmEx(hipblasHandle_t handle, hipblasSideMode_t side,
                              hipblasFillMode_t uplo, hipblasOperation_t trans,
                              hipblasDiagType_t diag, int m, int n, const void *alpha,
                              const void *A, int lda, void *B, int ldb, const void *invA,
                              int invAsize, hipDataType computeType);
hipblasStatus_t hipblasTrsmBatchedEx(hipblasHandle_t handle, hipblasSideMode_t side,
                                     hipblasFillMode_t uplo, hipblasOperation_t trans,
                                     hipblasDiagType_t diag, int m, int n, const void *alpha,
                                     const void *A, int lda, void *B, int ldb, int batchCount,
                                     const void *invA, int invAsize, hipDataType computeType);
hipblasStatus_t hipblasTrsmStridedBatchedEx(hipblasHandle_t handle, hipblasSideMode_t side,
                                            hipblasFillMode_t uplo, hipblasOperation_t trans,
                                            hipblasDiagType_t diag, int m, int n, const void *alpha,
                                            const void *A, int lda, hipblasStride strideA, void *B,
                                            int ldb, hipblasStride strideB, int batchCount,
                                            const void *invA, int invAsize,
                                            hipblasStride strideInvA, hipDataType computeType);
