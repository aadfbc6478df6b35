/* Cholesky factorisation and solvers. */
#pragma once

#include <hipsolver/internal/hipsolver-types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A = L L^H or U^H U. `info` is the order of the first minor that is not positive. */
hipsolverStatus_t hipsolverSpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, float *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, double *A, int lda, int *lwork);
hipsolverStatus_t hipsolverCpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverZpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverSpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  float *A, int lda, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  double *A, int lda, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  hipFloatComplex *A, int lda, hipFloatComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverZpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  hipDoubleComplex *A, int lda, hipDoubleComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverDnSpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, float *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnDpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, double *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnCpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnZpotrf_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnSpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    float *A, int lda, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    double *A, int lda, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    hipFloatComplex *A, int lda, hipFloatComplex *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnZpotrf(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    hipDoubleComplex *A, int lda, hipDoubleComplex *work, int lwork,
                                    int *info);

/* The same for an array of pointers in device memory, with an `info` for each matrix. */
hipsolverStatus_t hipsolverSpotrfBatched_bufferSize(hipsolverHandle_t handle,
                                                    hipsolverFillMode_t uplo, int n, float **A,
                                                    int lda, int *lwork, int batch);
hipsolverStatus_t hipsolverDpotrfBatched_bufferSize(hipsolverHandle_t handle,
                                                    hipsolverFillMode_t uplo, int n, double **A,
                                                    int lda, int *lwork, int batch);
hipsolverStatus_t hipsolverCpotrfBatched_bufferSize(hipsolverHandle_t handle,
                                                    hipsolverFillMode_t uplo, int n,
                                                    hipFloatComplex **A, int lda, int *lwork,
                                                    int batch);
hipsolverStatus_t hipsolverZpotrfBatched_bufferSize(hipsolverHandle_t handle,
                                                    hipsolverFillMode_t uplo, int n,
                                                    hipDoubleComplex **A, int lda, int *lwork,
                                                    int batch);
hipsolverStatus_t hipsolverSpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                         float **A, int lda, float *work, int lwork, int *info,
                                         int batch);
hipsolverStatus_t hipsolverDpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                         double **A, int lda, double *work, int lwork, int *info,
                                         int batch);
hipsolverStatus_t hipsolverCpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                         hipFloatComplex **A, int lda, hipFloatComplex *work,
                                         int lwork, int *info, int batch);
hipsolverStatus_t hipsolverZpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                         hipDoubleComplex **A, int lda, hipDoubleComplex *work,
                                         int lwork, int *info, int batch);
hipsolverStatus_t hipsolverDnSpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                           int n, float **A, int lda, int *info, int batch);
hipsolverStatus_t hipsolverDnDpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                           int n, double **A, int lda, int *info, int batch);
hipsolverStatus_t hipsolverDnCpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                           int n, hipFloatComplex **A, int lda, int *info,
                                           int batch);
hipsolverStatus_t hipsolverDnZpotrfBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                           int n, hipDoubleComplex **A, int lda, int *info,
                                           int batch);

/* Solves A X = B in B, with the factor of potrf. */
hipsolverStatus_t hipsolverSpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, int nrhs, float *A, int lda, float *B, int ldb,
                                             int *lwork);
hipsolverStatus_t hipsolverDpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, int nrhs, double *A, int lda, double *B,
                                             int ldb, int *lwork);
hipsolverStatus_t hipsolverCpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, int nrhs, hipFloatComplex *A, int lda,
                                             hipFloatComplex *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverZpotrs_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, int nrhs, hipDoubleComplex *A, int lda,
                                             hipDoubleComplex *B, int ldb, int *lwork);
hipsolverStatus_t hipsolverSpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  int nrhs, float *A, int lda, float *B, int ldb, float *work,
                                  int lwork, int *info);
hipsolverStatus_t hipsolverDpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  int nrhs, double *A, int lda, double *B, int ldb, double *work,
                                  int lwork, int *info);
hipsolverStatus_t hipsolverCpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  int nrhs, hipFloatComplex *A, int lda, hipFloatComplex *B,
                                  int ldb, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  int nrhs, hipDoubleComplex *A, int lda, hipDoubleComplex *B,
                                  int ldb, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    int nrhs, const float *A, int lda, float *B, int ldb,
                                    int *info);
hipsolverStatus_t hipsolverDnDpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    int nrhs, const double *A, int lda, double *B, int ldb,
                                    int *info);
hipsolverStatus_t hipsolverDnCpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    int nrhs, const hipFloatComplex *A, int lda, hipFloatComplex *B,
                                    int ldb, int *info);
hipsolverStatus_t hipsolverDnZpotrs(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    int nrhs, const hipDoubleComplex *A, int lda,
                                    hipDoubleComplex *B, int ldb, int *info);

/* The same for arrays of pointers in device memory, with an `info` for each matrix. */
hipsolverStatus_t hipsolverSpotrsBatched_bufferSize(hipsolverHandle_t handle,
                                                    hipsolverFillMode_t uplo, int n, int nrhs,
                                                    float **A, int lda, float **B, int ldb,
                                                    int *lwork, int batch);
hipsolverStatus_t hipsolverDpotrsBatched_bufferSize(hipsolverHandle_t handle,
                                                    hipsolverFillMode_t uplo, int n, int nrhs,
                                                    double **A, int lda, double **B, int ldb,
                                                    int *lwork, int batch);
hipsolverStatus_t hipsolverCpotrsBatched_bufferSize(hipsolverHandle_t handle,
                                                    hipsolverFillMode_t uplo, int n, int nrhs,
                                                    hipFloatComplex **A, int lda,
                                                    hipFloatComplex **B, int ldb, int *lwork,
                                                    int batch);
hipsolverStatus_t hipsolverZpotrsBatched_bufferSize(hipsolverHandle_t handle,
                                                    hipsolverFillMode_t uplo, int n, int nrhs,
                                                    hipDoubleComplex **A, int lda,
                                                    hipDoubleComplex **B, int ldb, int *lwork,
                                                    int batch);
hipsolverStatus_t hipsolverSpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                         int nrhs, float **A, int lda, float **B, int ldb,
                                         float *work, int lwork, int *info, int batch);
hipsolverStatus_t hipsolverDpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                         int nrhs, double **A, int lda, double **B, int ldb,
                                         double *work, int lwork, int *info, int batch);
hipsolverStatus_t hipsolverCpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                         int nrhs, hipFloatComplex **A, int lda,
                                         hipFloatComplex **B, int ldb, hipFloatComplex *work,
                                         int lwork, int *info, int batch);
hipsolverStatus_t hipsolverZpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                         int nrhs, hipDoubleComplex **A, int lda,
                                         hipDoubleComplex **B, int ldb, hipDoubleComplex *work,
                                         int lwork, int *info, int batch);
hipsolverStatus_t hipsolverDnSpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                           int n, int nrhs, float **A, int lda, float **B, int ldb,
                                           int *info, int batch);
hipsolverStatus_t hipsolverDnDpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                           int n, int nrhs, double **A, int lda, double **B,
                                           int ldb, int *info, int batch);
hipsolverStatus_t hipsolverDnCpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                           int n, int nrhs, hipFloatComplex **A, int lda,
                                           hipFloatComplex **B, int ldb, int *info, int batch);
hipsolverStatus_t hipsolverDnZpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                           int n, int nrhs, hipDoubleComplex **A, int lda,
                                           hipDoubleComplex **B, int ldb, int *info, int batch);

/* Turns the factor of potrf into that triangle of the inverse. */
hipsolverStatus_t hipsolverSpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, float *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, double *A, int lda, int *lwork);
hipsolverStatus_t hipsolverCpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverZpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverSpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  float *A, int lda, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  double *A, int lda, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  hipFloatComplex *A, int lda, hipFloatComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverZpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  hipDoubleComplex *A, int lda, hipDoubleComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverDnSpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, float *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnDpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, double *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnCpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, hipFloatComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnZpotri_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, hipDoubleComplex *A, int lda, int *lwork);
hipsolverStatus_t hipsolverDnSpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    float *A, int lda, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    double *A, int lda, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    hipFloatComplex *A, int lda, hipFloatComplex *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnZpotri(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    hipDoubleComplex *A, int lda, hipDoubleComplex *work, int lwork,
                                    int *info);

#ifdef __cplusplus
}
#endif
