/* cuBLAS, by way of hipBLAS. Link with -lcublas. */
#pragma once

#define CUBLAS_API_H_
#define CUBLAS_V2_H_
#define HIPBLAS_USE_HIP_HALF

#include <cuComplex.h>
#include <cuda_bf16.h>

#include <anyhip/hip_begin.h>
#include <hipblas/hipblas.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/blas.h>

#define CUBLAS_VER_MAJOR ANYHIP_CUDA_MAJOR
#define CUBLAS_VER_MINOR ANYHIP_CUDA_MINOR
#define CUBLAS_VER_PATCH 0
#define CUBLAS_VERSION (CUBLAS_VER_MAJOR * 10000 + CUBLAS_VER_MINOR * 100)

static inline cublasStatus_t cublasGetVersion(cublasHandle_t handle, int *version) {
    (void)handle;
    if (version) *version = CUBLAS_VERSION;
    return version ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE;
}

static inline const char *__anyhip_blas_status(cublasStatus_t status, int as_name) {
#define __ANYHIP_STATUS(name, text) return as_name ? #name : (text)
    switch (status) {
    case CUBLAS_STATUS_SUCCESS: __ANYHIP_STATUS(CUBLAS_STATUS_SUCCESS, "success");
    case HIPBLAS_STATUS_HANDLE_IS_NULLPTR:
    case CUBLAS_STATUS_NOT_INITIALIZED:
        __ANYHIP_STATUS(CUBLAS_STATUS_NOT_INITIALIZED, "the library was not initialized");
    case CUBLAS_STATUS_ALLOC_FAILED:
        __ANYHIP_STATUS(CUBLAS_STATUS_ALLOC_FAILED, "the resource allocation failed");
    case HIPBLAS_STATUS_INVALID_ENUM:
    case CUBLAS_STATUS_INVALID_VALUE:
        __ANYHIP_STATUS(CUBLAS_STATUS_INVALID_VALUE, "an argument has an unsupported value");
    case CUBLAS_STATUS_ARCH_MISMATCH:
        __ANYHIP_STATUS(CUBLAS_STATUS_ARCH_MISMATCH, "the device lacks a feature");
    case CUBLAS_STATUS_MAPPING_ERROR:
        __ANYHIP_STATUS(CUBLAS_STATUS_MAPPING_ERROR, "an access to device memory failed");
    case CUBLAS_STATUS_EXECUTION_FAILED:
        __ANYHIP_STATUS(CUBLAS_STATUS_EXECUTION_FAILED, "the function failed to run");
    case CUBLAS_STATUS_NOT_SUPPORTED:
        __ANYHIP_STATUS(CUBLAS_STATUS_NOT_SUPPORTED, "the function is not supported");
    default: __ANYHIP_STATUS(CUBLAS_STATUS_INTERNAL_ERROR, "an internal operation failed");
    }
#undef __ANYHIP_STATUS
}
static inline const char *cublasGetStatusName(cublasStatus_t status) {
    return __anyhip_blas_status(status, 1);
}
static inline const char *cublasGetStatusString(cublasStatus_t status) {
    return __anyhip_blas_status(status, 0);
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
