/* cuBLASLt, by way of hipBLASLt. Link with -lcublasLt. */
#pragma once

#include <cublas_v2.h>
#include <cuda_fp8.h>

#include <anyhip/hip_begin.h>
#include <hipblaslt/hipblaslt.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/blaslt.h>

/* Hints that hipBLASLt lacks. */
#define CUBLASLT_MATMUL_DESC_FAST_ACCUM ((cublasLtMatmulDescAttributes_t)122)
#define CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET ((cublasLtMatmulDescAttributes_t)123)

static inline cublasStatus_t cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t matmul,
                                                            cublasLtMatmulDescAttributes_t which,
                                                            const void *value, size_t bytes) {
    if (which != CUBLASLT_MATMUL_DESC_FAST_ACCUM && which != CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET)
        return hipblasLtMatmulDescSetAttribute(matmul, which, value, bytes);
    return matmul && value ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE;
}

static inline size_t cublasLtGetVersion(void) { return CUBLAS_VERSION; }
