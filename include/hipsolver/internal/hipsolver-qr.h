/* QR factorisation and least squares. */
#pragma once

#include <hipsolver/internal/hipsolver-types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A = Q R. Q is kept as reflectors, below the diagonal and in tau. */
hipsolverStatus_t hipsolverSgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, float *A,
                                             int lda, int *lwork);
hipsolverStatus_t hipsolverDgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, double *A,
                                             int lda, int *lwork);
hipsolverStatus_t hipsolverCgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n,
                                             hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverZgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n,
                                             hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverSgeqrf(hipsolverHandle_t handle, int m, int n, float *A, int lda,
                                  float *tau, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDgeqrf(hipsolverHandle_t handle, int m, int n, double *A, int lda,
                                  double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCgeqrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A,
                                  int lda, hipFloatComplex *tau, hipFloatComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverZgeqrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A,
                                  int lda, hipDoubleComplex *tau, hipDoubleComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverDnSgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, float *A,
                                               int lda, int *lwork);
hipsolverStatus_t hipsolverDnDgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n, double *A,
                                               int lda, int *lwork);
hipsolverStatus_t hipsolverDnCgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n,
                                               hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnZgeqrf_bufferSize(hipsolverHandle_t handle, int m, int n,
                                               hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnSgeqrf(hipsolverHandle_t handle, int m, int n, float *A, int lda,
                                    float *tau, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDgeqrf(hipsolverHandle_t handle, int m, int n, double *A, int lda,
                                    double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCgeqrf(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A,
                                    int lda, hipFloatComplex *tau, hipFloatComplex *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnZgeqrf(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A,
                                    int lda, hipDoubleComplex *tau, hipDoubleComplex *work,
                                    int lwork, int *info);

/* Turns k reflectors into the first n columns of Q. */
hipsolverStatus_t hipsolverSorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k,
                                             float *A, int lda, float *tau, int *lwork);
hipsolverStatus_t hipsolverDorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k,
                                             double *A, int lda, double *tau, int *lwork);
hipsolverStatus_t hipsolverCungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k,
                                             hipFloatComplex *A, int lda, hipFloatComplex *tau,
                                             int *lwork);
hipsolverStatus_t hipsolverZungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k,
                                             hipDoubleComplex *A, int lda, hipDoubleComplex *tau,
                                             int *lwork);
hipsolverStatus_t hipsolverSorgqr(hipsolverHandle_t handle, int m, int n, int k, float *A, int lda,
                                  float *tau, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDorgqr(hipsolverHandle_t handle, int m, int n, int k, double *A, int lda,
                                  double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCungqr(hipsolverHandle_t handle, int m, int n, int k, hipFloatComplex *A,
                                  int lda, hipFloatComplex *tau, hipFloatComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverZungqr(hipsolverHandle_t handle, int m, int n, int k,
                                  hipDoubleComplex *A, int lda, hipDoubleComplex *tau,
                                  hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k,
                                               const float *A, int lda, const float *tau,
                                               int *lwork);
hipsolverStatus_t hipsolverDnDorgqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k,
                                               const double *A, int lda, const double *tau,
                                               int *lwork);
hipsolverStatus_t hipsolverDnCungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k,
                                               const hipFloatComplex *A, int lda,
                                               const hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnZungqr_bufferSize(hipsolverHandle_t handle, int m, int n, int k,
                                               const hipDoubleComplex *A, int lda,
                                               const hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnSorgqr(hipsolverHandle_t handle, int m, int n, int k, float *A,
                                    int lda, const float *tau, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDorgqr(hipsolverHandle_t handle, int m, int n, int k, double *A,
                                    int lda, const double *tau, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCungqr(hipsolverHandle_t handle, int m, int n, int k,
                                    hipFloatComplex *A, int lda, const hipFloatComplex *tau,
                                    hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZungqr(hipsolverHandle_t handle, int m, int n, int k,
                                    hipDoubleComplex *A, int lda, const hipDoubleComplex *tau,
                                    hipDoubleComplex *work, int lwork, int *info);

/* Multiplies C by op(Q), which is given as k reflectors. */
hipsolverStatus_t hipsolverSormqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             hipsolverOperation_t trans, int m, int n, int k,
                                             float *A, int lda, float *tau, float *C, int ldc,
                                             int *lwork);
hipsolverStatus_t hipsolverDormqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             hipsolverOperation_t trans, int m, int n, int k,
                                             double *A, int lda, double *tau, double *C, int ldc,
                                             int *lwork);
hipsolverStatus_t hipsolverCunmqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             hipsolverOperation_t trans, int m, int n, int k,
                                             hipFloatComplex *A, int lda, hipFloatComplex *tau,
                                             hipFloatComplex *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverZunmqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             hipsolverOperation_t trans, int m, int n, int k,
                                             hipDoubleComplex *A, int lda, hipDoubleComplex *tau,
                                             hipDoubleComplex *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverSormqr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                  hipsolverOperation_t trans, int m, int n, int k, float *A,
                                  int lda, float *tau, float *C, int ldc, float *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverDormqr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                  hipsolverOperation_t trans, int m, int n, int k, double *A,
                                  int lda, double *tau, double *C, int ldc, double *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverCunmqr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                  hipsolverOperation_t trans, int m, int n, int k,
                                  hipFloatComplex *A, int lda, hipFloatComplex *tau,
                                  hipFloatComplex *C, int ldc, hipFloatComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverZunmqr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                  hipsolverOperation_t trans, int m, int n, int k,
                                  hipDoubleComplex *A, int lda, hipDoubleComplex *tau,
                                  hipDoubleComplex *C, int ldc, hipDoubleComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverDnSormqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               hipsolverOperation_t trans, int m, int n, int k,
                                               const float *A, int lda, const float *tau,
                                               const float *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverDnDormqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               hipsolverOperation_t trans, int m, int n, int k,
                                               const double *A, int lda, const double *tau,
                                               const double *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverDnCunmqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               hipsolverOperation_t trans, int m, int n, int k,
                                               const hipFloatComplex *A, int lda,
                                               const hipFloatComplex *tau, const hipFloatComplex *C,
                                               int ldc, int *lwork);
hipsolverStatus_t hipsolverDnZunmqr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               hipsolverOperation_t trans, int m, int n, int k,
                                               const hipDoubleComplex *A, int lda,
                                               const hipDoubleComplex *tau,
                                               const hipDoubleComplex *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverDnSormqr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                    hipsolverOperation_t trans, int m, int n, int k, const float *A,
                                    int lda, const float *tau, float *C, int ldc, float *work,
                                    int lwork, int *info);
hipsolverStatus_t hipsolverDnDormqr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                    hipsolverOperation_t trans, int m, int n, int k,
                                    const double *A, int lda, const double *tau, double *C, int ldc,
                                    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCunmqr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                    hipsolverOperation_t trans, int m, int n, int k,
                                    const hipFloatComplex *A, int lda, const hipFloatComplex *tau,
                                    hipFloatComplex *C, int ldc, hipFloatComplex *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnZunmqr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                    hipsolverOperation_t trans, int m, int n, int k,
                                    const hipDoubleComplex *A, int lda, const hipDoubleComplex *tau,
                                    hipDoubleComplex *C, int ldc, hipDoubleComplex *work, int lwork,
                                    int *info);

/* The X of least residual or, if m < n, of least norm. A is overwritten. X may be B. */
hipsolverStatus_t hipsolverSSgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs,
                                             float *A, int lda, float *B, int ldb, float *X,
                                             int ldx, size_t *lwork);
hipsolverStatus_t hipsolverDDgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs,
                                             double *A, int lda, double *B, int ldb, double *X,
                                             int ldx, size_t *lwork);
hipsolverStatus_t hipsolverCCgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs,
                                             hipFloatComplex *A, int lda, hipFloatComplex *B,
                                             int ldb, hipFloatComplex *X, int ldx, size_t *lwork);
hipsolverStatus_t hipsolverZZgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs,
                                             hipDoubleComplex *A, int lda, hipDoubleComplex *B,
                                             int ldb, hipDoubleComplex *X, int ldx, size_t *lwork);
hipsolverStatus_t hipsolverSSgels(hipsolverHandle_t handle, int m, int n, int nrhs, float *A,
                                  int lda, float *B, int ldb, float *X, int ldx, void *work,
                                  size_t lwork, int *iterations, int *info);
hipsolverStatus_t hipsolverDDgels(hipsolverHandle_t handle, int m, int n, int nrhs, double *A,
                                  int lda, double *B, int ldb, double *X, int ldx, void *work,
                                  size_t lwork, int *iterations, int *info);
hipsolverStatus_t hipsolverCCgels(hipsolverHandle_t handle, int m, int n, int nrhs,
                                  hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb,
                                  hipFloatComplex *X, int ldx, void *work, size_t lwork,
                                  int *iterations, int *info);
hipsolverStatus_t hipsolverZZgels(hipsolverHandle_t handle, int m, int n, int nrhs,
                                  hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb,
                                  hipDoubleComplex *X, int ldx, void *work, size_t lwork,
                                  int *iterations, int *info);
hipsolverStatus_t hipsolverDnSSgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs,
                                               float *A, int lda, float *B, int ldb, float *X,
                                               int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnDDgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs,
                                               double *A, int lda, double *B, int ldb, double *X,
                                               int ldx, void *work, size_t *lwork);
hipsolverStatus_t hipsolverDnCCgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs,
                                               hipFloatComplex *A, int lda, hipFloatComplex *B,
                                               int ldb, hipFloatComplex *X, int ldx, void *work,
                                               size_t *lwork);
hipsolverStatus_t hipsolverDnZZgels_bufferSize(hipsolverHandle_t handle, int m, int n, int nrhs,
                                               hipDoubleComplex *A, int lda, hipDoubleComplex *B,
                                               int ldb, hipDoubleComplex *X, int ldx, void *work,
                                               size_t *lwork);
hipsolverStatus_t hipsolverDnSSgels(hipsolverHandle_t handle, int m, int n, int nrhs, float *A,
                                    int lda, float *B, int ldb, float *X, int ldx, void *work,
                                    size_t lwork, int *iterations, int *info);
hipsolverStatus_t hipsolverDnDDgels(hipsolverHandle_t handle, int m, int n, int nrhs, double *A,
                                    int lda, double *B, int ldb, double *X, int ldx, void *work,
                                    size_t lwork, int *iterations, int *info);
hipsolverStatus_t hipsolverDnCCgels(hipsolverHandle_t handle, int m, int n, int nrhs,
                                    hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb,
                                    hipFloatComplex *X, int ldx, void *work, size_t lwork,
                                    int *iterations, int *info);
hipsolverStatus_t hipsolverDnZZgels(hipsolverHandle_t handle, int m, int n, int nrhs,
                                    hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb,
                                    hipDoubleComplex *X, int ldx, void *work, size_t lwork,
                                    int *iterations, int *info);

#ifdef __cplusplus
}
#endif
