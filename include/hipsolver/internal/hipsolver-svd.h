/* The singular value decomposition. */
#pragma once

#include <hipsolver/internal/hipsolver-types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A = U S V, so V is returned transposed and conjugated. A job is 'A' for all vectors, 'S' for
 * min(m, n) of them, 'O' for as many in A, or 'N' for none. */
hipsolverStatus_t hipsolverSgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu,
                                             signed char jobv, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu,
                                             signed char jobv, int m, int n, int *lwork);
hipsolverStatus_t hipsolverCgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu,
                                             signed char jobv, int m, int n, int *lwork);
hipsolverStatus_t hipsolverZgesvd_bufferSize(hipsolverHandle_t handle, signed char jobu,
                                             signed char jobv, int m, int n, int *lwork);
hipsolverStatus_t hipsolverSgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv,
                                  int m, int n, float *A, int lda, float *S, float *U, int ldu,
                                  float *V, int ldv, float *work, int lwork, float *rwork,
                                  int *info);
hipsolverStatus_t hipsolverDgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv,
                                  int m, int n, double *A, int lda, double *S, double *U, int ldu,
                                  double *V, int ldv, double *work, int lwork, double *rwork,
                                  int *info);
hipsolverStatus_t hipsolverCgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv,
                                  int m, int n, hipFloatComplex *A, int lda, float *S,
                                  hipFloatComplex *U, int ldu, hipFloatComplex *V, int ldv,
                                  hipFloatComplex *work, int lwork, float *rwork, int *info);
hipsolverStatus_t hipsolverZgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv,
                                  int m, int n, hipDoubleComplex *A, int lda, double *S,
                                  hipDoubleComplex *U, int ldu, hipDoubleComplex *V, int ldv,
                                  hipDoubleComplex *work, int lwork, double *rwork, int *info);
hipsolverStatus_t hipsolverDnSgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnDgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnCgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnZgesvd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnSgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv,
                                    int m, int n, float *A, int lda, float *S, float *U, int ldu,
                                    float *V, int ldv, float *work, int lwork, float *rwork,
                                    int *info);
hipsolverStatus_t hipsolverDnDgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv,
                                    int m, int n, double *A, int lda, double *S, double *U, int ldu,
                                    double *V, int ldv, double *work, int lwork, double *rwork,
                                    int *info);
hipsolverStatus_t hipsolverDnCgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv,
                                    int m, int n, hipFloatComplex *A, int lda, float *S,
                                    hipFloatComplex *U, int ldu, hipFloatComplex *V, int ldv,
                                    hipFloatComplex *work, int lwork, float *rwork, int *info);
hipsolverStatus_t hipsolverDnZgesvd(hipsolverHandle_t handle, signed char jobu, signed char jobv,
                                    int m, int n, hipDoubleComplex *A, int lda, double *S,
                                    hipDoubleComplex *U, int ldu, hipDoubleComplex *V, int ldv,
                                    hipDoubleComplex *work, int lwork, double *rwork, int *info);

/* A = U S V^H. With `econ`, U and V have only min(m, n) columns. */
hipsolverStatus_t hipsolverSgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              int econ, int m, int n, const float *A, int lda,
                                              const float *S, const float *U, int ldu,
                                              const float *V, int ldv, int *lwork,
                                              hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              int econ, int m, int n, const double *A, int lda,
                                              const double *S, const double *U, int ldu,
                                              const double *V, int ldv, int *lwork,
                                              hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverCgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              int econ, int m, int n, const hipFloatComplex *A,
                                              int lda, const float *S, const hipFloatComplex *U,
                                              int ldu, const hipFloatComplex *V, int ldv,
                                              int *lwork, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverZgesvdj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              int econ, int m, int n, const hipDoubleComplex *A,
                                              int lda, const double *S, const hipDoubleComplex *U,
                                              int ldu, const hipDoubleComplex *V, int ldv,
                                              int *lwork, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverSgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ,
                                   int m, int n, float *A, int lda, float *S, float *U, int ldu,
                                   float *V, int ldv, float *work, int lwork, int *info,
                                   hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ,
                                   int m, int n, double *A, int lda, double *S, double *U, int ldu,
                                   double *V, int ldv, double *work, int lwork, int *info,
                                   hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverCgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ,
                                   int m, int n, hipFloatComplex *A, int lda, float *S,
                                   hipFloatComplex *U, int ldu, hipFloatComplex *V, int ldv,
                                   hipFloatComplex *work, int lwork, int *info,
                                   hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverZgesvdj(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int econ,
                                   int m, int n, hipDoubleComplex *A, int lda, double *S,
                                   hipDoubleComplex *U, int ldu, hipDoubleComplex *V, int ldv,
                                   hipDoubleComplex *work, int lwork, int *info,
                                   hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnSgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                                int econ, int m, int n, const float *A, int lda,
                                                const float *S, const float *U, int ldu,
                                                const float *V, int ldv, int *lwork,
                                                hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnDgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                                int econ, int m, int n, const double *A, int lda,
                                                const double *S, const double *U, int ldu,
                                                const double *V, int ldv, int *lwork,
                                                hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnCgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                                int econ, int m, int n, const hipFloatComplex *A,
                                                int lda, const float *S, const hipFloatComplex *U,
                                                int ldu, const hipFloatComplex *V, int ldv,
                                                int *lwork, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnZgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                                int econ, int m, int n, const hipDoubleComplex *A,
                                                int lda, const double *S, const hipDoubleComplex *U,
                                                int ldu, const hipDoubleComplex *V, int ldv,
                                                int *lwork, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnSgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ,
                                     int m, int n, float *A, int lda, float *S, float *U, int ldu,
                                     float *V, int ldv, float *work, int lwork, int *info,
                                     hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnDgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ,
                                     int m, int n, double *A, int lda, double *S, double *U,
                                     int ldu, double *V, int ldv, double *work, int lwork,
                                     int *info, hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnCgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ,
                                     int m, int n, hipFloatComplex *A, int lda, float *S,
                                     hipFloatComplex *U, int ldu, hipFloatComplex *V, int ldv,
                                     hipFloatComplex *work, int lwork, int *info,
                                     hipsolverGesvdjInfo_t params);
hipsolverStatus_t hipsolverDnZgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int econ,
                                     int m, int n, hipDoubleComplex *A, int lda, double *S,
                                     hipDoubleComplex *U, int ldu, hipDoubleComplex *V, int ldv,
                                     hipDoubleComplex *work, int lwork, int *info,
                                     hipsolverGesvdjInfo_t params);

/* The same for matrices that follow one another in memory. */
hipsolverStatus_t hipsolverSgesvdjBatched_bufferSize(hipsolverHandle_t handle,
                                                     hipsolverEigMode_t jobz, int m, int n,
                                                     const float *A, int lda, const float *S,
                                                     const float *U, int ldu, const float *V,
                                                     int ldv, int *lwork,
                                                     hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t hipsolverDgesvdjBatched_bufferSize(hipsolverHandle_t handle,
                                                     hipsolverEigMode_t jobz, int m, int n,
                                                     const double *A, int lda, const double *S,
                                                     const double *U, int ldu, const double *V,
                                                     int ldv, int *lwork,
                                                     hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t
hipsolverCgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                   const hipFloatComplex *A, int lda, const float *S,
                                   const hipFloatComplex *U, int ldu, const hipFloatComplex *V,
                                   int ldv, int *lwork, hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t
hipsolverZgesvdjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m, int n,
                                   const hipDoubleComplex *A, int lda, const double *S,
                                   const hipDoubleComplex *U, int ldu, const hipDoubleComplex *V,
                                   int ldv, int *lwork, hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t hipsolverSgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m,
                                          int n, float *A, int lda, float *S, float *U, int ldu,
                                          float *V, int ldv, float *work, int lwork, int *info,
                                          hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t hipsolverDgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m,
                                          int n, double *A, int lda, double *S, double *U, int ldu,
                                          double *V, int ldv, double *work, int lwork, int *info,
                                          hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t hipsolverCgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m,
                                          int n, hipFloatComplex *A, int lda, float *S,
                                          hipFloatComplex *U, int ldu, hipFloatComplex *V, int ldv,
                                          hipFloatComplex *work, int lwork, int *info,
                                          hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t hipsolverZgesvdjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int m,
                                          int n, hipDoubleComplex *A, int lda, double *S,
                                          hipDoubleComplex *U, int ldu, hipDoubleComplex *V,
                                          int ldv, hipDoubleComplex *work, int lwork, int *info,
                                          hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnSgesvdjBatched_bufferSize(hipsolverDnHandle_t handle,
                                                       hipsolverEigMode_t jobz, int m, int n,
                                                       const float *A, int lda, const float *S,
                                                       const float *U, int ldu, const float *V,
                                                       int ldv, int *lwork,
                                                       hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnDgesvdjBatched_bufferSize(hipsolverDnHandle_t handle,
                                                       hipsolverEigMode_t jobz, int m, int n,
                                                       const double *A, int lda, const double *S,
                                                       const double *U, int ldu, const double *V,
                                                       int ldv, int *lwork,
                                                       hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t
hipsolverDnCgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m,
                                     int n, const hipFloatComplex *A, int lda, const float *S,
                                     const hipFloatComplex *U, int ldu, const hipFloatComplex *V,
                                     int ldv, int *lwork, hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t
hipsolverDnZgesvdjBatched_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, int m,
                                     int n, const hipDoubleComplex *A, int lda, const double *S,
                                     const hipDoubleComplex *U, int ldu, const hipDoubleComplex *V,
                                     int ldv, int *lwork, hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnSgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                            int m, int n, float *A, int lda, float *S, float *U,
                                            int ldu, float *V, int ldv, float *work, int lwork,
                                            int *info, hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnDgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                            int m, int n, double *A, int lda, double *S, double *U,
                                            int ldu, double *V, int ldv, double *work, int lwork,
                                            int *info, hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnCgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                            int m, int n, hipFloatComplex *A, int lda, float *S,
                                            hipFloatComplex *U, int ldu, hipFloatComplex *V,
                                            int ldv, hipFloatComplex *work, int lwork, int *info,
                                            hipsolverGesvdjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnZgesvdjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                            int m, int n, hipDoubleComplex *A, int lda, double *S,
                                            hipDoubleComplex *U, int ldu, hipDoubleComplex *V,
                                            int ldv, hipDoubleComplex *work, int lwork, int *info,
                                            hipsolverGesvdjInfo_t params, int batch);

/* A = Q B P^H, where B has the diagonal D and the off-diagonal E. */
hipsolverStatus_t hipsolverSgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverCgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverZgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverSgebrd(hipsolverHandle_t handle, int m, int n, float *A, int lda,
                                  float *D, float *E, float *tau, float *taup, float *work,
                                  int lwork, int *info);
hipsolverStatus_t hipsolverDgebrd(hipsolverHandle_t handle, int m, int n, double *A, int lda,
                                  double *D, double *E, double *tau, double *taup, double *work,
                                  int lwork, int *info);
hipsolverStatus_t hipsolverCgebrd(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A,
                                  int lda, float *D, float *E, hipFloatComplex *tau,
                                  hipFloatComplex *taup, hipFloatComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverZgebrd(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A,
                                  int lda, double *D, double *E, hipDoubleComplex *tau,
                                  hipDoubleComplex *taup, hipDoubleComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverDnSgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnDgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnCgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnZgebrd_bufferSize(hipsolverHandle_t handle, int m, int n, int *lwork);
hipsolverStatus_t hipsolverDnSgebrd(hipsolverHandle_t handle, int m, int n, float *A, int lda,
                                    float *D, float *E, float *tau, float *taup, float *work,
                                    int lwork, int *info);
hipsolverStatus_t hipsolverDnDgebrd(hipsolverHandle_t handle, int m, int n, double *A, int lda,
                                    double *D, double *E, double *tau, double *taup, double *work,
                                    int lwork, int *info);
hipsolverStatus_t hipsolverDnCgebrd(hipsolverHandle_t handle, int m, int n, hipFloatComplex *A,
                                    int lda, float *D, float *E, hipFloatComplex *tau,
                                    hipFloatComplex *taup, hipFloatComplex *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnZgebrd(hipsolverHandle_t handle, int m, int n, hipDoubleComplex *A,
                                    int lda, double *D, double *E, hipDoubleComplex *tau,
                                    hipDoubleComplex *taup, hipDoubleComplex *work, int lwork,
                                    int *info);

/* Turns gebrd's reflectors into Q for the left side, or P^H for the right. */
hipsolverStatus_t hipsolverSorgbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             int m, int n, int k, float *A, int lda, float *tau,
                                             int *lwork);
hipsolverStatus_t hipsolverDorgbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             int m, int n, int k, double *A, int lda, double *tau,
                                             int *lwork);
hipsolverStatus_t hipsolverCungbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             int m, int n, int k, hipFloatComplex *A, int lda,
                                             hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverZungbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             int m, int n, int k, hipDoubleComplex *A, int lda,
                                             hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverSorgbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n,
                                  int k, float *A, int lda, float *tau, float *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverDorgbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n,
                                  int k, double *A, int lda, double *tau, double *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverCungbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n,
                                  int k, hipFloatComplex *A, int lda, hipFloatComplex *tau,
                                  hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZungbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m, int n,
                                  int k, hipDoubleComplex *A, int lda, hipDoubleComplex *tau,
                                  hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSorgbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               int m, int n, int k, const float *A, int lda,
                                               const float *tau, int *lwork);
hipsolverStatus_t hipsolverDnDorgbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               int m, int n, int k, const double *A, int lda,
                                               const double *tau, int *lwork);
hipsolverStatus_t hipsolverDnCungbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               int m, int n, int k, const hipFloatComplex *A,
                                               int lda, const hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnZungbr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               int m, int n, int k, const hipDoubleComplex *A,
                                               int lda, const hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnSorgbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m,
                                    int n, int k, float *A, int lda, const float *tau, float *work,
                                    int lwork, int *info);
hipsolverStatus_t hipsolverDnDorgbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m,
                                    int n, int k, double *A, int lda, const double *tau,
                                    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCungbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m,
                                    int n, int k, hipFloatComplex *A, int lda,
                                    const hipFloatComplex *tau, hipFloatComplex *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnZungbr(hipsolverHandle_t handle, hipsolverSideMode_t side, int m,
                                    int n, int k, hipDoubleComplex *A, int lda,
                                    const hipDoubleComplex *tau, hipDoubleComplex *work, int lwork,
                                    int *info);

#ifdef __cplusplus
}
#endif
