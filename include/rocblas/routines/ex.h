/* The routines that take their types as arguments. Part of <rocblas/rocblas.h>. */
#pragma once

/* As axpy. With half or bfloat16 vectors, alpha may also be a float. */
rocblas_status rocblas_axpy_ex(rocblas_handle handle, rocblas_int n, const void *alpha,
                               rocblas_datatype alphaType, const void *x, rocblas_datatype xType,
                               rocblas_int incx, void *y, rocblas_datatype yType, rocblas_int incy,
                               rocblas_datatype executionType);
rocblas_status rocblas_axpy_batched_ex(rocblas_handle handle, rocblas_int n, const void *alpha,
                                       rocblas_datatype alphaType, const void *x,
                                       rocblas_datatype xType, rocblas_int incx, void *y,
                                       rocblas_datatype yType, rocblas_int incy,
                                       rocblas_int batchCount, rocblas_datatype executionType);
rocblas_status rocblas_axpy_strided_batched_ex(rocblas_handle handle, rocblas_int n,
                                               const void *alpha, rocblas_datatype alphaType,
                                               const void *x, rocblas_datatype xType,
                                               rocblas_int incx, rocblas_stride stridex, void *y,
                                               rocblas_datatype yType, rocblas_int incy,
                                               rocblas_stride stridey, rocblas_int batchCount,
                                               rocblas_datatype executionType);
rocblas_status rocblas_axpy_ex_64(rocblas_handle handle, int64_t n, const void *alpha,
                                  rocblas_datatype alphaType, const void *x, rocblas_datatype xType,
                                  int64_t incx, void *y, rocblas_datatype yType, int64_t incy,
                                  rocblas_datatype executionType);
rocblas_status rocblas_axpy_batched_ex_64(rocblas_handle handle, int64_t n, const void *alpha,
                                          rocblas_datatype alphaType, const void *x,
                                          rocblas_datatype xType, int64_t incx, void *y,
                                          rocblas_datatype yType, int64_t incy, int64_t batchCount,
                                          rocblas_datatype executionType);
rocblas_status rocblas_axpy_strided_batched_ex_64(
    rocblas_handle handle, int64_t n, const void *alpha, rocblas_datatype alphaType, const void *x,
    rocblas_datatype xType, int64_t incx, rocblas_stride stridex, void *y, rocblas_datatype yType,
    int64_t incy, rocblas_stride stridey, int64_t batchCount, rocblas_datatype executionType);

/* As dot, dotu and dotc. On the CPU, vectors of floats may also give a double. */
rocblas_status rocblas_dot_ex(rocblas_handle handle, rocblas_int n, const void *x,
                              rocblas_datatype xType, rocblas_int incx, const void *y,
                              rocblas_datatype yType, rocblas_int incy, void *result,
                              rocblas_datatype resultType, rocblas_datatype executionType);
rocblas_status rocblas_dotc_ex(rocblas_handle handle, rocblas_int n, const void *x,
                               rocblas_datatype xType, rocblas_int incx, const void *y,
                               rocblas_datatype yType, rocblas_int incy, void *result,
                               rocblas_datatype resultType, rocblas_datatype executionType);
rocblas_status rocblas_dot_batched_ex(rocblas_handle handle, rocblas_int n, const void *x,
                                      rocblas_datatype xType, rocblas_int incx, const void *y,
                                      rocblas_datatype yType, rocblas_int incy,
                                      rocblas_int batchCount, void *result,
                                      rocblas_datatype resultType, rocblas_datatype executionType);
rocblas_status rocblas_dotc_batched_ex(rocblas_handle handle, rocblas_int n, const void *x,
                                       rocblas_datatype xType, rocblas_int incx, const void *y,
                                       rocblas_datatype yType, rocblas_int incy,
                                       rocblas_int batchCount, void *result,
                                       rocblas_datatype resultType, rocblas_datatype executionType);
rocblas_status rocblas_dot_strided_batched_ex(rocblas_handle handle, rocblas_int n, const void *x,
                                              rocblas_datatype xType, rocblas_int incx,
                                              rocblas_stride stridex, const void *y,
                                              rocblas_datatype yType, rocblas_int incy,
                                              rocblas_stride stridey, rocblas_int batchCount,
                                              void *result, rocblas_datatype resultType,
                                              rocblas_datatype executionType);
rocblas_status rocblas_dotc_strided_batched_ex(rocblas_handle handle, rocblas_int n, const void *x,
                                               rocblas_datatype xType, rocblas_int incx,
                                               rocblas_stride stridex, const void *y,
                                               rocblas_datatype yType, rocblas_int incy,
                                               rocblas_stride stridey, rocblas_int batchCount,
                                               void *result, rocblas_datatype resultType,
                                               rocblas_datatype executionType);
rocblas_status rocblas_dot_ex_64(rocblas_handle handle, int64_t n, const void *x,
                                 rocblas_datatype xType, int64_t incx, const void *y,
                                 rocblas_datatype yType, int64_t incy, void *result,
                                 rocblas_datatype resultType, rocblas_datatype executionType);
rocblas_status rocblas_dotc_ex_64(rocblas_handle handle, int64_t n, const void *x,
                                  rocblas_datatype xType, int64_t incx, const void *y,
                                  rocblas_datatype yType, int64_t incy, void *result,
                                  rocblas_datatype resultType, rocblas_datatype executionType);
rocblas_status rocblas_dot_batched_ex_64(rocblas_handle handle, int64_t n, const void *x,
                                         rocblas_datatype xType, int64_t incx, const void *y,
                                         rocblas_datatype yType, int64_t incy, int64_t batchCount,
                                         void *result, rocblas_datatype resultType,
                                         rocblas_datatype executionType);
rocblas_status rocblas_dotc_batched_ex_64(rocblas_handle handle, int64_t n, const void *x,
                                          rocblas_datatype xType, int64_t incx, const void *y,
                                          rocblas_datatype yType, int64_t incy, int64_t batchCount,
                                          void *result, rocblas_datatype resultType,
                                          rocblas_datatype executionType);
rocblas_status rocblas_dot_strided_batched_ex_64(rocblas_handle handle, int64_t n, const void *x,
                                                 rocblas_datatype xType, int64_t incx,
                                                 rocblas_stride stridex, const void *y,
                                                 rocblas_datatype yType, int64_t incy,
                                                 rocblas_stride stridey, int64_t batchCount,
                                                 void *result, rocblas_datatype resultType,
                                                 rocblas_datatype executionType);
rocblas_status rocblas_dotc_strided_batched_ex_64(rocblas_handle handle, int64_t n, const void *x,
                                                  rocblas_datatype xType, int64_t incx,
                                                  rocblas_stride stridex, const void *y,
                                                  rocblas_datatype yType, int64_t incy,
                                                  rocblas_stride stridey, int64_t batchCount,
                                                  void *result, rocblas_datatype resultType,
                                                  rocblas_datatype executionType);

/* As nrm2. */
rocblas_status rocblas_nrm2_ex(rocblas_handle handle, rocblas_int n, const void *x,
                               rocblas_datatype xType, rocblas_int incx, void *result,
                               rocblas_datatype resultType, rocblas_datatype executionType);
rocblas_status rocblas_nrm2_batched_ex(rocblas_handle handle, rocblas_int n, const void *x,
                                       rocblas_datatype xType, rocblas_int incx,
                                       rocblas_int batchCount, void *result,
                                       rocblas_datatype resultType, rocblas_datatype executionType);
rocblas_status rocblas_nrm2_strided_batched_ex(rocblas_handle handle, rocblas_int n, const void *x,
                                               rocblas_datatype xType, rocblas_int incx,
                                               rocblas_stride stridex, rocblas_int batchCount,
                                               void *result, rocblas_datatype resultType,
                                               rocblas_datatype executionType);
rocblas_status rocblas_nrm2_ex_64(rocblas_handle handle, int64_t n, const void *x,
                                  rocblas_datatype xType, int64_t incx, void *result,
                                  rocblas_datatype resultType, rocblas_datatype executionType);
rocblas_status rocblas_nrm2_batched_ex_64(rocblas_handle handle, int64_t n, const void *x,
                                          rocblas_datatype xType, int64_t incx, int64_t batchCount,
                                          void *result, rocblas_datatype resultType,
                                          rocblas_datatype executionType);
rocblas_status rocblas_nrm2_strided_batched_ex_64(rocblas_handle handle, int64_t n, const void *x,
                                                  rocblas_datatype xType, int64_t incx,
                                                  rocblas_stride stridex, int64_t batchCount,
                                                  void *result, rocblas_datatype resultType,
                                                  rocblas_datatype executionType);

/* As rot. Of a complex c, only the real part counts. */
rocblas_status rocblas_rot_ex(rocblas_handle handle, rocblas_int n, void *x, rocblas_datatype xType,
                              rocblas_int incx, void *y, rocblas_datatype yType, rocblas_int incy,
                              const void *c, const void *s, rocblas_datatype csType,
                              rocblas_datatype executionType);
rocblas_status rocblas_rot_batched_ex(rocblas_handle handle, rocblas_int n, void *x,
                                      rocblas_datatype xType, rocblas_int incx, void *y,
                                      rocblas_datatype yType, rocblas_int incy, const void *c,
                                      const void *s, rocblas_datatype csType,
                                      rocblas_int batchCount, rocblas_datatype executionType);
rocblas_status rocblas_rot_strided_batched_ex(rocblas_handle handle, rocblas_int n, void *x,
                                              rocblas_datatype xType, rocblas_int incx,
                                              rocblas_stride stridex, void *y,
                                              rocblas_datatype yType, rocblas_int incy,
                                              rocblas_stride stridey, const void *c, const void *s,
                                              rocblas_datatype csType, rocblas_int batchCount,
                                              rocblas_datatype executionType);
rocblas_status rocblas_rot_ex_64(rocblas_handle handle, int64_t n, void *x, rocblas_datatype xType,
                                 int64_t incx, void *y, rocblas_datatype yType, int64_t incy,
                                 const void *c, const void *s, rocblas_datatype csType,
                                 rocblas_datatype executionType);
rocblas_status rocblas_rot_batched_ex_64(rocblas_handle handle, int64_t n, void *x,
                                         rocblas_datatype xType, int64_t incx, void *y,
                                         rocblas_datatype yType, int64_t incy, const void *c,
                                         const void *s, rocblas_datatype csType, int64_t batchCount,
                                         rocblas_datatype executionType);
rocblas_status
rocblas_rot_strided_batched_ex_64(rocblas_handle handle, int64_t n, void *x, rocblas_datatype xType,
                                  int64_t incx, rocblas_stride stridex, void *y,
                                  rocblas_datatype yType, int64_t incy, rocblas_stride stridey,
                                  const void *c, const void *s, rocblas_datatype csType,
                                  int64_t batchCount, rocblas_datatype executionType);

/* As scal. With a half or bfloat16 vector, alpha may also be a float. */
rocblas_status rocblas_scal_ex(rocblas_handle handle, rocblas_int n, const void *alpha,
                               rocblas_datatype alphaType, void *x, rocblas_datatype xType,
                               rocblas_int incx, rocblas_datatype executionType);
rocblas_status rocblas_scal_batched_ex(rocblas_handle handle, rocblas_int n, const void *alpha,
                                       rocblas_datatype alphaType, void *x, rocblas_datatype xType,
                                       rocblas_int incx, rocblas_int batchCount,
                                       rocblas_datatype executionType);
rocblas_status rocblas_scal_strided_batched_ex(rocblas_handle handle, rocblas_int n,
                                               const void *alpha, rocblas_datatype alphaType,
                                               void *x, rocblas_datatype xType, rocblas_int incx,
                                               rocblas_stride stridex, rocblas_int batchCount,
                                               rocblas_datatype executionType);
rocblas_status rocblas_scal_ex_64(rocblas_handle handle, int64_t n, const void *alpha,
                                  rocblas_datatype alphaType, void *x, rocblas_datatype xType,
                                  int64_t incx, rocblas_datatype executionType);
rocblas_status rocblas_scal_batched_ex_64(rocblas_handle handle, int64_t n, const void *alpha,
                                          rocblas_datatype alphaType, void *x,
                                          rocblas_datatype xType, int64_t incx, int64_t batchCount,
                                          rocblas_datatype executionType);
rocblas_status rocblas_scal_strided_batched_ex_64(rocblas_handle handle, int64_t n,
                                                  const void *alpha, rocblas_datatype alphaType,
                                                  void *x, rocblas_datatype xType, int64_t incx,
                                                  rocblas_stride stridex, int64_t batchCount,
                                                  rocblas_datatype executionType);

/* D = alpha * op(A) * op(B) + beta * C, where D may be C. Scalars have the type of the
 * computation. The algorithm, solution and flags are ignored. */
rocblas_status rocblas_gemm_ex(rocblas_handle handle, rocblas_operation transA,
                               rocblas_operation transB, rocblas_int m, rocblas_int n,
                               rocblas_int k, const void *alpha, const void *A,
                               rocblas_datatype aType, rocblas_int lda, const void *B,
                               rocblas_datatype bType, rocblas_int ldb, const void *beta,
                               const void *C, rocblas_datatype cType, rocblas_int ldc, void *D,
                               rocblas_datatype dType, rocblas_int ldd,
                               rocblas_datatype computeType, rocblas_gemm_algo algo,
                               int32_t solutionIndex, uint32_t flags);
rocblas_status
rocblas_gemm_batched_ex(rocblas_handle handle, rocblas_operation transA, rocblas_operation transB,
                        rocblas_int m, rocblas_int n, rocblas_int k, const void *alpha,
                        const void *A, rocblas_datatype aType, rocblas_int lda, const void *B,
                        rocblas_datatype bType, rocblas_int ldb, const void *beta, const void *C,
                        rocblas_datatype cType, rocblas_int ldc, void *D, rocblas_datatype dType,
                        rocblas_int ldd, rocblas_int batchCount, rocblas_datatype computeType,
                        rocblas_gemm_algo algo, int32_t solutionIndex, uint32_t flags);
rocblas_status rocblas_gemm_strided_batched_ex(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, rocblas_int m,
    rocblas_int n, rocblas_int k, const void *alpha, const void *A, rocblas_datatype aType,
    rocblas_int lda, rocblas_stride strideA, const void *B, rocblas_datatype bType, rocblas_int ldb,
    rocblas_stride strideB, const void *beta, const void *C, rocblas_datatype cType,
    rocblas_int ldc, rocblas_stride strideC, void *D, rocblas_datatype dType, rocblas_int ldd,
    rocblas_stride strideD, rocblas_int batchCount, rocblas_datatype computeType,
    rocblas_gemm_algo algo, int32_t solutionIndex, uint32_t flags);
rocblas_status rocblas_gemm_ex_64(rocblas_handle handle, rocblas_operation transA,
                                  rocblas_operation transB, int64_t m, int64_t n, int64_t k,
                                  const void *alpha, const void *A, rocblas_datatype aType,
                                  int64_t lda, const void *B, rocblas_datatype bType, int64_t ldb,
                                  const void *beta, const void *C, rocblas_datatype cType,
                                  int64_t ldc, void *D, rocblas_datatype dType, int64_t ldd,
                                  rocblas_datatype computeType, rocblas_gemm_algo algo,
                                  int32_t solutionIndex, uint32_t flags);
rocblas_status rocblas_gemm_batched_ex_64(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int64_t m, int64_t n,
    int64_t k, const void *alpha, const void *A, rocblas_datatype aType, int64_t lda, const void *B,
    rocblas_datatype bType, int64_t ldb, const void *beta, const void *C, rocblas_datatype cType,
    int64_t ldc, void *D, rocblas_datatype dType, int64_t ldd, int64_t batchCount,
    rocblas_datatype computeType, rocblas_gemm_algo algo, int32_t solutionIndex, uint32_t flags);
rocblas_status rocblas_gemm_strided_batched_ex_64(
    rocblas_handle handle, rocblas_operation transA, rocblas_operation transB, int64_t m, int64_t n,
    int64_t k, const void *alpha, const void *A, rocblas_datatype aType, int64_t lda,
    rocblas_stride strideA, const void *B, rocblas_datatype bType, int64_t ldb,
    rocblas_stride strideB, const void *beta, const void *C, rocblas_datatype cType, int64_t ldc,
    rocblas_stride strideC, void *D, rocblas_datatype dType, int64_t ldd, rocblas_stride strideD,
    int64_t batchCount, rocblas_datatype computeType, rocblas_gemm_algo algo, int32_t solutionIndex,
    uint32_t flags);

/* As trsm. The inverted blocks in invA are a shortcut, which is not taken. */
rocblas_status rocblas_trsm_ex(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                               rocblas_operation trans, rocblas_diagonal diag, rocblas_int m,
                               rocblas_int n, const void *alpha, const void *A, rocblas_int lda,
                               void *B, rocblas_int ldb, const void *invA, rocblas_int invAsize,
                               rocblas_datatype computeType);
rocblas_status rocblas_trsm_batched_ex(rocblas_handle handle, rocblas_side side, rocblas_fill uplo,
                                       rocblas_operation trans, rocblas_diagonal diag,
                                       rocblas_int m, rocblas_int n, const void *alpha,
                                       const void *A, rocblas_int lda, void *B, rocblas_int ldb,
                                       rocblas_int batchCount, const void *invA,
                                       rocblas_int invAsize, rocblas_datatype computeType);
rocblas_status rocblas_trsm_strided_batched_ex(
    rocblas_handle handle, rocblas_side side, rocblas_fill uplo, rocblas_operation trans,
    rocblas_diagonal diag, rocblas_int m, rocblas_int n, const void *alpha, const void *A,
    rocblas_int lda, rocblas_stride strideA, void *B, rocblas_int ldb, rocblas_stride strideB,
    rocblas_int batchCount, const void *invA, rocblas_int invAsize, rocblas_stride strideInvA,
    rocblas_datatype computeType);
