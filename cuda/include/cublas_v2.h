/* cuBLAS, by way of hipBLAS. Link with -lcublas. */
#pragma once

#ifdef CUBLAS_H_
#error "cublas.h and cublas_v2.h give the same names to different functions: include only one"
#endif
#define CUBLAS_V2_H_

#include <anyhip/blas_common.h>
#include <anyhip/names/blas.h>

static inline cublasStatus_t cublasGetVersion(cublasHandle_t handle, int *version) {
    (void)handle;
    if (version) *version = CUBLAS_VERSION;
    return version ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE;
}

static inline cublasStatus_t cublasSgemmEx(cublasHandle_t handle, cublasOperation_t op_a,
                                           cublasOperation_t op_b, int m, int n, int k,
                                           const float *alpha, const void *a, cudaDataType a_type,
                                           int lda, const void *b, cudaDataType b_type, int ldb,
                                           const float *beta, void *c, cudaDataType c_type,
                                           int ldc) {
    return cublasGemmEx(handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c,
                        c_type, ldc, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
}

#ifdef __cplusplus
extern "C++" {
namespace __anyhip {

/* Before CUDA 11, the kind of arithmetic was given as a type of data. */
template <class T> T as_compute_type(T argument) { return argument; }
inline cublasComputeType_t as_compute_type(cudaDataType type) {
    switch (type) {
    case CUDA_R_16F: return CUBLAS_COMPUTE_16F;
    case CUDA_R_32F:
    case CUDA_C_32F: return CUBLAS_COMPUTE_32F;
    case CUDA_R_64F:
    case CUDA_C_64F: return CUBLAS_COMPUTE_64F;
    case CUDA_R_32I: return CUBLAS_COMPUTE_32I;
    default: return HIPBLAS_COMPUTE_32F_FAST_8F_FNUZ; /* which is refused */
    }
}

} // namespace __anyhip

#define __ANYHIP_GEMM_START                                                                        \
    cublasHandle_t handle, cublasOperation_t op_a, cublasOperation_t op_b, int m, int n, int k,    \
        const void *alpha
inline cublasStatus_t cublasGemmEx(__ANYHIP_GEMM_START, const void *a, cudaDataType a_type, int lda,
                                   const void *b, cudaDataType b_type, int ldb, const void *beta,
                                   void *c, cudaDataType c_type, int ldc, cudaDataType arithmetic,
                                   cublasGemmAlgo_t algorithm) {
    return cublasGemmEx(handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c,
                        c_type, ldc, __anyhip::as_compute_type(arithmetic), algorithm);
}
template <class Arithmetic>
cublasStatus_t cublasGemmBatchedEx(__ANYHIP_GEMM_START, const void *const *a, cudaDataType a_type,
                                   int lda, const void *const *b, cudaDataType b_type, int ldb,
                                   const void *beta, void *const *c, cudaDataType c_type, int ldc,
                                   int count, Arithmetic arithmetic, cublasGemmAlgo_t algorithm) {
    return cublasGemmBatchedEx(handle, op_a, op_b, m, n, k, alpha, const_cast<const void **>(a),
                               a_type, lda, const_cast<const void **>(b), b_type, ldb, beta,
                               const_cast<void **>(c), c_type, ldc, count,
                               __anyhip::as_compute_type(arithmetic), algorithm);
}
inline cublasStatus_t cublasGemmStridedBatchedEx(__ANYHIP_GEMM_START, const void *a,
                                                 cudaDataType a_type, int lda, long long a_stride,
                                                 const void *b, cudaDataType b_type, int ldb,
                                                 long long b_stride, const void *beta, void *c,
                                                 cudaDataType c_type, int ldc, long long c_stride,
                                                 int count, cudaDataType arithmetic,
                                                 cublasGemmAlgo_t algorithm) {
    return cublasGemmStridedBatchedEx(handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, a_stride,
                                      b, b_type, ldb, b_stride, beta, c, c_type, ldc, c_stride,
                                      count, __anyhip::as_compute_type(arithmetic), algorithm);
}
}
#endif
