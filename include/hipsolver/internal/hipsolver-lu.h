/* LU factorisation and solvers. */
#pragma once

#include <hipsolver/internal/hipsolver-types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A = P L U. With null pivots, no rows are exchanged. `info` is the first zero pivot. */
hipsolverStatus_t hipsolverSgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, float *A,
                                             int lda, int *lwork);
hipsolverStatus_t hipsolverDgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, double *A,
                                             int lda, int *lwork);
hipsolverStatus_t hipsolverCgetrf_bufferSize(hipsolverHandle_t handle, int m, int n,
                                             hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverZgetrf_bufferSize(hipsolverHandle_t handle, int m, int n,
                                             hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverSgetrf(hipsolverHandle_t handle, int m, int n, float *A, int lda,
                                  float *work, int lwork, int *pivots, int *info);
hipsolverStatus_t hipsolverDgetrf(hipsolverHandle_t handle, int m, int n, double *A, int lda,
                                  double *work, int lwork, int *pivots, int *info);
hipsolverStatus_t hipsolverCgetrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A,
                                  int lda, hipFloatComplex *work, int lwork, int *pivots,
                                  int *info);
hipsolverStatus_t hipsolverZgetrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A,
                                  int lda, hipDoubleComplex *work, int lwork, int *pivots,
                                  int *info);
hipsolverStatus_t hipsolverDnSgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, float *A,
                                               int lda, int *lwork);
hipsolverStatus_t hipsolverDnDgetrf_bufferSize(hipsolverHandle_t handle, int m, int n, double *A,
                                               int lda, int *lwork);
hipsolverStatus_t hipsolverDnCgetrf_bufferSize(hipsolverHandle_t handle, int m, int n,
                                               hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnZgetrf_bufferSize(hipsolverHandle_t handle, int m, int n,
                                               hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnSgetrf(hipsolverHandle_t handle, int m, int n, float *A, int lda,
                                    float *work, int *pivots, int *info);
hipsolverStatus_t hipsolverDnDgetrf(hipsolverHandle_t handle, int m, int n, double *A, int lda,
                                    double *work, int *pivots, int *info);
hipsolverStatus_t hipsolverDnCgetrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A,
                                    int lda, hipFloatComplex *work, int *pivots, int *info);
hipsolverStatus_t hipsolverDnZgetrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A,
                                    int lda, hipDoubleComplex *work, int *pivots, int *info);

/* Solves op(A) X = B in B, with the factors and pivots of getrf. */
hipsolverStatus_t hipsolverSgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans,
                                             int n, int nrhs, float *A, int lda, int *pivots,
                                             float *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverDgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans,
                                             int n, int nrhs, double *A, int lda, int *pivots,
                                             double *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverCgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans,
                                             int n, int nrhs, hipFloatComplex *A, int lda,
                                             int *pivots, hipFloatComplex *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverZgetrs_bufferSize(hipsolverHandle_t handle, hipsolverOperation_t trans,
                                             int n, int nrhs, hipDoubleComplex *A, int lda,
                                             int *pivots, hipDoubleComplex *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverSgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n,
                                  int nrhs, float *A, int lda, int *pivots, float *B, int ldb,
                                  float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n,
                                  int nrhs, double *A, int lda, int *pivots, double *B, int ldb,
                                  double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n,
                                  int nrhs, hipFloatComplex *A, int lda, int *pivots,
                                  hipFloatComplex *B, int ldb, hipFloatComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverZgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n,
                                  int nrhs, hipDoubleComplex *A, int lda, int *pivots,
                                  hipDoubleComplex *B, int ldb, hipDoubleComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverDnSgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n,
                                    int nrhs, const float *A, int lda, const int *pivots, float *B,
                                    int ldb, int *info);
hipsolverStatus_t hipsolverDnDgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n,
                                    int nrhs, const double *A, int lda, const int *pivots,
                                    double *B, int ldb, int *info);
hipsolverStatus_t hipsolverDnCgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n,
                                    int nrhs, const hipFloatComplex *A, int lda, const int *pivots,
                                    hipFloatComplex *B, int ldb, int *info);
hipsolverStatus_t hipsolverDnZgetrs(hipsolverHandle_t handle, hipsolverOperation_t trans, int n,
                                    int nrhs, const hipDoubleComplex *A, int lda, const int *pivots,
                                    hipDoubleComplex *B, int ldb, int *info);

/* Solves A X = B, and leaves the factors in A. X may be B. `iterations` is not used. */
hipsolverStatus_t hipsolverSSgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, float *A,
                                             int lda, int *pivots, float *B, int ldb, float *X,
                                             int ldx, size_t *lwork);
hipsolverStatus_t hipsolverDDgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, double *A,
                                             int lda, int *pivots, double *B, int ldb, double *X,
                                             int ldx, size_t *lwork);
hipsolverStatus_t hipsolverCCgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs,
                                             hipFloatComplex *A, int lda, int *pivots,
                                             hipFloatComplex *B, int ldb, hipFloatComplex *X,
                                             int ldx, size_t *lwork);
hipsolverStatus_t hipsolverZZgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs,
                                             hipDoubleComplex *A, int lda, int *pivots,
                                             hipDoubleComplex *B, int ldb, hipDoubleComplex *X,
                                             int ldx, size_t *lwork);
hipsolverStatus_t hipsolverSSgesv(hipsolverHandle_t handle, int n, int nrhs, float *A, int lda,
                                  int *pivots, float *B, int ldb, float *X, int ldx, void *work,
                                  size_t lwork, int *iterations, int *info);
hipsolverStatus_t hipsolverDDgesv(hipsolverHandle_t handle, int n, int nrhs, double *A, int lda,
                                  int *pivots, double *B, int ldb, double *X, int ldx, void *work,
                                  size_t lwork, int *iterations, int *info);
hipsolverStatus_t hipsolverCCgesv(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex *A,
                                  int lda, int *pivots, hipFloatComplex *B, int ldb,
                                  hipFloatComplex *X, int ldx, void *work, size_t lwork,
                                  int *iterations, int *info);
hipsolverStatus_t hipsolverZZgesv(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex *A,
                                  int lda, int *pivots, hipDoubleComplex *B, int ldb,
                                  hipDoubleComplex *X, int ldx, void *work, size_t lwork,
                                  int *iterations, int *info);
hipsolverStatus_t hipsolverDnSSgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, float *A,
                                               int lda, int *pivots, float *B, int ldb, float *X,
                                               int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnDDgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs, double *A,
                                               int lda, int *pivots, double *B, int ldb, double *X,
                                               int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnCCgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs,
                                               hipFloatComplex *A, int lda, int *pivots,
                                               hipFloatComplex *B, int ldb, hipFloatComplex *X,
                                               int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnZZgesv_bufferSize(hipsolverHandle_t handle, int n, int nrhs,
                                               hipDoubleComplex *A, int lda, int *pivots,
                                               hipDoubleComplex *B, int ldb, hipDoubleComplex *X,
                                               int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnSSgesv(hipsolverHandle_t handle, int n, int nrhs, float *A, int lda,
                                    int *pivots, float *B, int ldb, float *X, int ldx, void *work,
                                    size_t lwork, int *iterations, int *info);
hipsolverStatus_t hipsolverDnDDgesv(hipsolverHandle_t handle, int n, int nrhs, double *A, int lda,
                                    int *pivots, double *B, int ldb, double *X, int ldx, void *work,
                                    size_t lwork, int *iterations, int *info);
hipsolverStatus_t hipsolverDnCCgesv(hipsolverHandle_t handle, int n, int nrhs, hipFloatComplex *A,
                                    int lda, int *pivots, hipFloatComplex *B, int ldb,
                                    hipFloatComplex *X, int ldx, void *work, size_t lwork,
                                    int *iterations, int *info);
hipsolverStatus_t hipsolverDnZZgesv(hipsolverHandle_t handle, int n, int nrhs, hipDoubleComplex *A,
                                    int lda, int *pivots, hipDoubleComplex *B, int ldb,
                                    hipDoubleComplex *X, int ldx, void *work, size_t lwork,
                                    int *iterations, int *info);

/* A = L D L^T or U D U^T for a symmetric matrix, with the pivoting of Bunch and Kaufman. */
hipsolverStatus_t hipsolverSsytrf_bufferSize(hipsolverHandle_t handle, int n, float *A, int lda,
                                             int *lwork);
hipsolverStatus_t hipsolverDsytrf_bufferSize(hipsolverHandle_t handle, int n, double *A, int lda,
                                             int *lwork);
hipsolverStatus_t hipsolverCsytrf_bufferSize(hipsolverHandle_t handle, int n, hipFloatComplex *A,
                                             int lda, int *lwork);
hipsolverStatus_t hipsolverZsytrf_bufferSize(hipsolverHandle_t handle, int n, hipDoubleComplex *A,
                                             int lda, int *lwork);
hipsolverStatus_t hipsolverSsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  float *A, int lda, int *pivots, float *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverDsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  double *A, int lda, int *pivots, double *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverCsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  hipFloatComplex *A, int lda, int *pivots, hipFloatComplex *work,
                                  int lwork, int *info);
hipsolverStatus_t hipsolverZsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  hipDoubleComplex *A, int lda, int *pivots, hipDoubleComplex *work,
                                  int lwork, int *info);
hipsolverStatus_t hipsolverDnSsytrf_bufferSize(hipsolverHandle_t handle, int n, float *A, int lda,
                                               int *lwork);
hipsolverStatus_t hipsolverDnDsytrf_bufferSize(hipsolverHandle_t handle, int n, double *A, int lda,
                                               int *lwork);
hipsolverStatus_t hipsolverDnCsytrf_bufferSize(hipsolverHandle_t handle, int n, hipFloatComplex *A,
                                               int lda, int *lwork);
hipsolverStatus_t hipsolverDnZsytrf_bufferSize(hipsolverHandle_t handle, int n, hipDoubleComplex *A,
                                               int lda, int *lwork);
hipsolverStatus_t hipsolverDnSsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    float *A, int lda, int *pivots, float *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnDsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    double *A, int lda, int *pivots, double *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnCsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    hipFloatComplex *A, int lda, int *pivots, hipFloatComplex *work,
                                    int lwork, int *info);
hipsolverStatus_t hipsolverDnZsytrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    hipDoubleComplex *A, int lda, int *pivots,
                                    hipDoubleComplex *work, int lwork, int *info);

#ifdef __cplusplus
}
#endif
