/* cuBLAS's first API, which has one handle for the process, takes letters and scalars as BLAS does,
 * and keeps errors for cublasGetError. Link with -lcublas. */
#pragma once

#ifdef CUBLAS_V2_H_
#error "cublas.h and cublas_v2.h give the same names to different functions: include only one"
#endif
#define CUBLAS_H_

#include <anyhip/blas_common.h>

typedef cublasStatus_t cublasStatus;

/* Weak, so that all files share them. */
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak)) cublasHandle_t __anyhip_blas_handle;
__attribute__((weak)) __thread cublasStatus __anyhip_blas_error;
#ifdef __cplusplus
}
#endif

/* Programs get by without cublasInit. Null if there is no device. */
static inline cublasHandle_t __anyhip_blas(void) {
    cublasHandle_t known = __atomic_load_n(&__anyhip_blas_handle, __ATOMIC_ACQUIRE), made = NULL;
    if (known || hipblasCreate(&made)) return known;
    if (__atomic_compare_exchange_n(&__anyhip_blas_handle, &known, made, 0, __ATOMIC_ACQ_REL,
                                    __ATOMIC_ACQUIRE))
        return made;
    (void)hipblasDestroy(made);
    return known;
}

static inline void __anyhip_blas_keep(cublasStatus status) {
    if (status == HIPBLAS_STATUS_INVALID_ENUM) status = CUBLAS_STATUS_INVALID_VALUE;
    if (status) __anyhip_blas_error = status;
}

static inline cublasStatus cublasInit(void) {
    return __anyhip_blas() ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_INITIALIZED;
}
static inline cublasStatus cublasShutdown(void) {
    cublasHandle_t handle = __atomic_exchange_n(&__anyhip_blas_handle, NULL, __ATOMIC_ACQ_REL);
    return handle ? hipblasDestroy(handle) : CUBLAS_STATUS_SUCCESS;
}
static inline cublasStatus cublasGetError(void) {
    const cublasStatus status = __anyhip_blas_error;
    __anyhip_blas_error = CUBLAS_STATUS_SUCCESS;
    return status;
}
static inline cublasStatus cublasGetVersion(int *version) {
    if (version) *version = CUBLAS_VERSION;
    return version ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE;
}
static inline cublasStatus cublasAlloc(int count, int item_bytes, void **memory) {
    if (count <= 0 || item_bytes <= 0 || !memory) return CUBLAS_STATUS_INVALID_VALUE;
    return hipMalloc(memory, (size_t)count * (size_t)item_bytes) ? CUBLAS_STATUS_ALLOC_FAILED
                                                                 : CUBLAS_STATUS_SUCCESS;
}
static inline cublasStatus cublasFree(void *memory) {
    return hipFree(memory) ? CUBLAS_STATUS_INTERNAL_ERROR : CUBLAS_STATUS_SUCCESS;
}
static inline cublasStatus cublasSetKernelStream(hipStream_t stream) {
    return hipblasSetStream(__anyhip_blas(), stream);
}

/* The enumerators of each kind count up from `first`. Another letter gives an invalid value. */
static inline int __anyhip_blas_letter(char letter, const char *letters, int first) {
    for (int i = 0; letters[i]; i++)
        if ((letter & ~('a' - 'A')) == letters[i]) return first + i;
    return 0;
}

#define __ANYHIP_OP(letter) (cublasOperation_t) __anyhip_blas_letter(letter, "NTC", CUBLAS_OP_N)
#define __ANYHIP_UPLO (cublasFillMode_t) __anyhip_blas_letter(uplo, "UL", CUBLAS_FILL_MODE_UPPER)
#define __ANYHIP_SIDE (cublasSideMode_t) __anyhip_blas_letter(side, "LR", CUBLAS_SIDE_LEFT)
#define __ANYHIP_TRIANGLE                                                                          \
    __ANYHIP_UPLO, __ANYHIP_OP(trans),                                                             \
        (cublasDiagType_t)__anyhip_blas_letter(diag, "NU", CUBLAS_DIAG_NON_UNIT)

#define __ANYHIP_ROUTINE(name, parameters, ...)                                                    \
    static inline void cublas##name parameters {                                                   \
        __anyhip_blas_keep(hipblas##name(__anyhip_blas(), __VA_ARGS__));                           \
    }
#define __ANYHIP_FUNCTION(Result, name, parameters, ...)                                           \
    static inline Result cublas##name parameters {                                                 \
        Result result;                                                                             \
        __builtin_memset(&result, 0, sizeof result);                                               \
        __anyhip_blas_keep(hipblas##name(__anyhip_blas(), __VA_ARGS__, &result));                  \
        return result;                                                                             \
    }

#include <anyhip/blas_first_routines.h>
