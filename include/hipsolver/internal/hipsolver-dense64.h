/* Routines with 64-bit sizes and pivots. All the types of a call must be the same. */
#pragma once

#include <hipsolver/internal/hipsolver-types.h>

#ifdef __cplusplus
extern "C" {
#endif

hipsolverStatus_t hipsolverDnCreateParams(hipsolverDnParams_t *params);
hipsolverStatus_t hipsolverDnDestroyParams(hipsolverDnParams_t params);

hipsolverStatus_t hipsolverDnXgeqrf_bufferSize(hipsolverDnHandle_t handle,
                                               hipsolverDnParams_t params, int64_t m, int64_t n,
                                               hipDataType a_type, const void *A, int64_t lda,
                                               hipDataType tau_type, const void *tau,
                                               hipDataType compute_type, size_t *lwork,
                                               size_t *host_lwork);
hipsolverStatus_t hipsolverDnXgeqrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params,
                                    int64_t m, int64_t n, hipDataType a_type, void *A, int64_t lda,
                                    hipDataType tau_type, void *tau, hipDataType compute_type,
                                    void *work, size_t lwork, void *host_work, size_t host_lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnXgetrf_bufferSize(hipsolverDnHandle_t handle,
                                               hipsolverDnParams_t params, int64_t m, int64_t n,
                                               hipDataType a_type, const void *A, int64_t lda,
                                               hipDataType compute_type, size_t *lwork,
                                               size_t *host_lwork);
hipsolverStatus_t hipsolverDnXgetrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params,
                                    int64_t m, int64_t n, hipDataType a_type, void *A, int64_t lda,
                                    int64_t *pivots, hipDataType compute_type, void *work,
                                    size_t lwork, void *host_work, size_t host_lwork, int *info);
hipsolverStatus_t hipsolverDnXgetrs(hipsolverDnHandle_t handle, hipsolverDnParams_t params,
                                    hipsolverOperation_t trans, int64_t n, int64_t nrhs,
                                    hipDataType a_type, const void *A, int64_t lda,
                                    const int64_t *pivots, hipDataType b_type, void *B, int64_t ldb,
                                    int *info);
hipsolverStatus_t hipsolverDnXpotrf_bufferSize(hipsolverDnHandle_t handle,
                                               hipsolverDnParams_t params, hipsolverFillMode_t uplo,
                                               int64_t n, hipDataType a_type, const void *A,
                                               int64_t lda, hipDataType compute_type, size_t *lwork,
                                               size_t *host_lwork);
hipsolverStatus_t hipsolverDnXpotrf(hipsolverDnHandle_t handle, hipsolverDnParams_t params,
                                    hipsolverFillMode_t uplo, int64_t n, hipDataType a_type,
                                    void *A, int64_t lda, hipDataType compute_type, void *work,
                                    size_t lwork, void *host_work, size_t host_lwork, int *info);
hipsolverStatus_t hipsolverDnXpotrs(hipsolverDnHandle_t handle, hipsolverDnParams_t params,
                                    hipsolverFillMode_t uplo, int64_t n, int64_t nrhs,
                                    hipDataType a_type, const void *A, int64_t lda,
                                    hipDataType b_type, void *B, int64_t ldb, int *info);

#ifdef __cplusplus
}
#endif
