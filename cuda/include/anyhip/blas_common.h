/* What both of cuBLAS's APIs have. */
#pragma once

#define CUBLAS_API_H_
#define HIPBLAS_USE_HIP_HALF

#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_runtime_api.h>

#include <anyhip/hip_begin.h>
#include <hipblas/hipblas.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/blas_common.h>

#define CUBLAS_VER_MAJOR ANYHIP_CUDA_MAJOR
#define CUBLAS_VER_MINOR ANYHIP_CUDA_MINOR
#define CUBLAS_VER_PATCH 0
#define CUBLAS_VERSION (CUBLAS_VER_MAJOR * 10000 + CUBLAS_VER_MINOR * 100)

static inline size_t cublasGetCudartVersion(void) { return ANYHIP_CUDA_VERSION; }

static inline cublasStatus_t cublasGetProperty(libraryPropertyType part, int *value) {
    const int parts[] = {CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH};
    if (!value || (unsigned)part >= sizeof parts / sizeof *parts)
        return CUBLAS_STATUS_INVALID_VALUE;
    *value = parts[part];
    return CUBLAS_STATUS_SUCCESS;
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
