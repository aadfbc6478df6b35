/* Eigenvalues of symmetric and Hermitian matrices, in ascending order. Vectors replace A. */
#pragma once

#include <hipsolver/internal/hipsolver-types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A x = w x, by divide and conquer. */
hipsolverStatus_t hipsolverSsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                             hipsolverFillMode_t uplo, int n, float *A, int lda,
                                             float *W, int *lwork);
hipsolverStatus_t hipsolverDsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                             hipsolverFillMode_t uplo, int n, double *A, int lda,
                                             double *W, int *lwork);
hipsolverStatus_t hipsolverCheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                             hipsolverFillMode_t uplo, int n, hipFloatComplex *A,
                                             int lda, float *W, int *lwork);
hipsolverStatus_t hipsolverZheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                             hipsolverFillMode_t uplo, int n, hipDoubleComplex *A,
                                             int lda, double *W, int *lwork);
hipsolverStatus_t hipsolverSsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                  hipsolverFillMode_t uplo, int n, float *A, int lda, float *W,
                                  float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                  hipsolverFillMode_t uplo, int n, double *A, int lda, double *W,
                                  double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                  hipsolverFillMode_t uplo, int n, hipFloatComplex *A, int lda,
                                  float *W, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                  hipsolverFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
                                  double *W, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipsolverFillMode_t uplo, int n, const float *A,
                                               int lda, const float *W, int *lwork);
hipsolverStatus_t hipsolverDnDsyevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipsolverFillMode_t uplo, int n, const double *A,
                                               int lda, const double *W, int *lwork);
hipsolverStatus_t hipsolverDnCheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipsolverFillMode_t uplo, int n,
                                               const hipFloatComplex *A, int lda, const float *W,
                                               int *lwork);
hipsolverStatus_t hipsolverDnZheevd_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                               hipsolverFillMode_t uplo, int n,
                                               const hipDoubleComplex *A, int lda, const double *W,
                                               int *lwork);
hipsolverStatus_t hipsolverDnSsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                    hipsolverFillMode_t uplo, int n, float *A, int lda, float *W,
                                    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsyevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                    hipsolverFillMode_t uplo, int n, double *A, int lda, double *W,
                                    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                    hipsolverFillMode_t uplo, int n, hipFloatComplex *A, int lda,
                                    float *W, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZheevd(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                    hipsolverFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
                                    double *W, hipDoubleComplex *work, int lwork, int *info);

/* Only the values in (vl, vu], or from number il to iu. Waits, and sets `nev` on the host. */
hipsolverStatus_t hipsolverSsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              hipsolverEigRange_t range, hipsolverFillMode_t uplo,
                                              int n, const float *A, int lda, float vl, float vu,
                                              int il, int iu, int *nev, const float *W, int *lwork);
hipsolverStatus_t hipsolverDsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              hipsolverEigRange_t range, hipsolverFillMode_t uplo,
                                              int n, const double *A, int lda, double vl, double vu,
                                              int il, int iu, int *nev, const double *W,
                                              int *lwork);
hipsolverStatus_t hipsolverCheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              hipsolverEigRange_t range, hipsolverFillMode_t uplo,
                                              int n, const hipFloatComplex *A, int lda, float vl,
                                              float vu, int il, int iu, int *nev, const float *W,
                                              int *lwork);
hipsolverStatus_t hipsolverZheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                              hipsolverEigRange_t range, hipsolverFillMode_t uplo,
                                              int n, const hipDoubleComplex *A, int lda, double vl,
                                              double vu, int il, int iu, int *nev, const double *W,
                                              int *lwork);
hipsolverStatus_t hipsolverSsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                   hipsolverEigRange_t range, hipsolverFillMode_t uplo, int n,
                                   float *A, int lda, float vl, float vu, int il, int iu, int *nev,
                                   float *W, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                   hipsolverEigRange_t range, hipsolverFillMode_t uplo, int n,
                                   double *A, int lda, double vl, double vu, int il, int iu,
                                   int *nev, double *W, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                   hipsolverEigRange_t range, hipsolverFillMode_t uplo, int n,
                                   hipFloatComplex *A, int lda, float vl, float vu, int il, int iu,
                                   int *nev, float *W, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                   hipsolverEigRange_t range, hipsolverFillMode_t uplo, int n,
                                   hipDoubleComplex *A, int lda, double vl, double vu, int il,
                                   int iu, int *nev, double *W, hipDoubleComplex *work, int lwork,
                                   int *info);
hipsolverStatus_t hipsolverDnSsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                hipsolverEigRange_t range, hipsolverFillMode_t uplo,
                                                int n, const float *A, int lda, float vl, float vu,
                                                int il, int iu, int *nev, const float *W,
                                                int *lwork);
hipsolverStatus_t hipsolverDnDsyevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                hipsolverEigRange_t range, hipsolverFillMode_t uplo,
                                                int n, const double *A, int lda, double vl,
                                                double vu, int il, int iu, int *nev,
                                                const double *W, int *lwork);
hipsolverStatus_t hipsolverDnCheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                hipsolverEigRange_t range, hipsolverFillMode_t uplo,
                                                int n, const hipFloatComplex *A, int lda, float vl,
                                                float vu, int il, int iu, int *nev, const float *W,
                                                int *lwork);
hipsolverStatus_t hipsolverDnZheevdx_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                                hipsolverEigRange_t range, hipsolverFillMode_t uplo,
                                                int n, const hipDoubleComplex *A, int lda,
                                                double vl, double vu, int il, int iu, int *nev,
                                                const double *W, int *lwork);
hipsolverStatus_t hipsolverDnSsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                     hipsolverEigRange_t range, hipsolverFillMode_t uplo, int n,
                                     float *A, int lda, float vl, float vu, int il, int iu,
                                     int *nev, float *W, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                     hipsolverEigRange_t range, hipsolverFillMode_t uplo, int n,
                                     double *A, int lda, double vl, double vu, int il, int iu,
                                     int *nev, double *W, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                     hipsolverEigRange_t range, hipsolverFillMode_t uplo, int n,
                                     hipFloatComplex *A, int lda, float vl, float vu, int il,
                                     int iu, int *nev, float *W, hipFloatComplex *work, int lwork,
                                     int *info);
hipsolverStatus_t hipsolverDnZheevdx(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                     hipsolverEigRange_t range, hipsolverFillMode_t uplo, int n,
                                     hipDoubleComplex *A, int lda, double vl, double vu, int il,
                                     int iu, int *nev, double *W, hipDoubleComplex *work, int lwork,
                                     int *info);

/* With the settings of a Jacobi iteration. */
hipsolverStatus_t hipsolverSsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                             hipsolverFillMode_t uplo, int n, float *A, int lda,
                                             float *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDsyevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                             hipsolverFillMode_t uplo, int n, double *A, int lda,
                                             double *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverCheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                             hipsolverFillMode_t uplo, int n, hipFloatComplex *A,
                                             int lda, float *W, int *lwork,
                                             hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverZheevj_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                             hipsolverFillMode_t uplo, int n, hipDoubleComplex *A,
                                             int lda, double *W, int *lwork,
                                             hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverSsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                  hipsolverFillMode_t uplo, int n, float *A, int lda, float *W,
                                  float *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDsyevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                  hipsolverFillMode_t uplo, int n, double *A, int lda, double *W,
                                  double *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverCheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                  hipsolverFillMode_t uplo, int n, hipFloatComplex *A, int lda,
                                  float *W, hipFloatComplex *work, int lwork, int *info,
                                  hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverZheevj(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                  hipsolverFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
                                  double *W, hipDoubleComplex *work, int lwork, int *info,
                                  hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnSsyevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                               hipsolverFillMode_t uplo, int n, const float *A,
                                               int lda, const float *W, int *lwork,
                                               hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnDsyevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                               hipsolverFillMode_t uplo, int n, const double *A,
                                               int lda, const double *W, int *lwork,
                                               hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnCheevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                               hipsolverFillMode_t uplo, int n,
                                               const hipFloatComplex *A, int lda, const float *W,
                                               int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnZheevj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                               hipsolverFillMode_t uplo, int n,
                                               const hipDoubleComplex *A, int lda, const double *W,
                                               int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnSsyevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                    hipsolverFillMode_t uplo, int n, float *A, int lda, float *W,
                                    float *work, int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnDsyevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                    hipsolverFillMode_t uplo, int n, double *A, int lda, double *W,
                                    double *work, int lwork, int *info,
                                    hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnCheevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                    hipsolverFillMode_t uplo, int n, hipFloatComplex *A, int lda,
                                    float *W, hipFloatComplex *work, int lwork, int *info,
                                    hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnZheevj(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                    hipsolverFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
                                    double *W, hipDoubleComplex *work, int lwork, int *info,
                                    hipsolverSyevjInfo_t params);

/* The same for matrices that follow one another in memory. */
hipsolverStatus_t hipsolverSsyevjBatched_bufferSize(hipsolverHandle_t handle,
                                                    hipsolverEigMode_t jobz,
                                                    hipsolverFillMode_t uplo, int n, float *A,
                                                    int lda, float *W, int *lwork,
                                                    hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverDsyevjBatched_bufferSize(hipsolverHandle_t handle,
                                                    hipsolverEigMode_t jobz,
                                                    hipsolverFillMode_t uplo, int n, double *A,
                                                    int lda, double *W, int *lwork,
                                                    hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t
hipsolverCheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                  hipsolverFillMode_t uplo, int n, hipFloatComplex *A, int lda,
                                  float *W, int *lwork, hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t
hipsolverZheevjBatched_bufferSize(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                  hipsolverFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
                                  double *W, int *lwork, hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverSsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                         hipsolverFillMode_t uplo, int n, float *A, int lda,
                                         float *W, float *work, int lwork, int *info,
                                         hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverDsyevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                         hipsolverFillMode_t uplo, int n, double *A, int lda,
                                         double *W, double *work, int lwork, int *info,
                                         hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverCheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                         hipsolverFillMode_t uplo, int n, hipFloatComplex *A,
                                         int lda, float *W, hipFloatComplex *work, int lwork,
                                         int *info, hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverZheevjBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz,
                                         hipsolverFillMode_t uplo, int n, hipDoubleComplex *A,
                                         int lda, double *W, hipDoubleComplex *work, int lwork,
                                         int *info, hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnSsyevjBatched_bufferSize(
    hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
    const float *A, int lda, const float *W, int *lwork, hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnDsyevjBatched_bufferSize(
    hipsolverDnHandle_t handle, hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
    const double *A, int lda, const double *W, int *lwork, hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnCheevjBatched_bufferSize(hipsolverDnHandle_t handle,
                                                      hipsolverEigMode_t jobz,
                                                      hipsolverFillMode_t uplo, int n,
                                                      const hipFloatComplex *A, int lda,
                                                      const float *W, int *lwork,
                                                      hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnZheevjBatched_bufferSize(hipsolverDnHandle_t handle,
                                                      hipsolverEigMode_t jobz,
                                                      hipsolverFillMode_t uplo, int n,
                                                      const hipDoubleComplex *A, int lda,
                                                      const double *W, int *lwork,
                                                      hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnSsyevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                           hipsolverFillMode_t uplo, int n, float *A, int lda,
                                           float *W, float *work, int lwork, int *info,
                                           hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnDsyevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                           hipsolverFillMode_t uplo, int n, double *A, int lda,
                                           double *W, double *work, int lwork, int *info,
                                           hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnCheevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                           hipsolverFillMode_t uplo, int n, hipFloatComplex *A,
                                           int lda, float *W, hipFloatComplex *work, int lwork,
                                           int *info, hipsolverSyevjInfo_t params, int batch);
hipsolverStatus_t hipsolverDnZheevjBatched(hipsolverDnHandle_t handle, hipsolverEigMode_t jobz,
                                           hipsolverFillMode_t uplo, int n, hipDoubleComplex *A,
                                           int lda, double *W, hipDoubleComplex *work, int lwork,
                                           int *info, hipsolverSyevjInfo_t params, int batch);

/* A x = w B x, A B x = w x or B A x = w x, by `itype`. B becomes its Cholesky factor. */
hipsolverStatus_t hipsolverSsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                             int n, float *A, int lda, float *B, int ldb, float *W,
                                             int *lwork);
hipsolverStatus_t hipsolverDsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                             int n, double *A, int lda, double *B, int ldb,
                                             double *W, int *lwork);
hipsolverStatus_t hipsolverChegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                             int n, hipFloatComplex *A, int lda, hipFloatComplex *B,
                                             int ldb, float *W, int *lwork);
hipsolverStatus_t hipsolverZhegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                             int n, hipDoubleComplex *A, int lda,
                                             hipDoubleComplex *B, int ldb, double *W, int *lwork);
hipsolverStatus_t hipsolverSsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                  hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                  float *A, int lda, float *B, int ldb, float *W, float *work,
                                  int lwork, int *info);
hipsolverStatus_t hipsolverDsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                  hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                  double *A, int lda, double *B, int ldb, double *W, double *work,
                                  int lwork, int *info);
hipsolverStatus_t hipsolverChegvd(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                  hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                  hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb,
                                  float *W, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZhegvd(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                  hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                  hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb,
                                  double *W, hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                               int n, const float *A, int lda, const float *B,
                                               int ldb, const float *W, int *lwork);
hipsolverStatus_t hipsolverDnDsygvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                               int n, const double *A, int lda, const double *B,
                                               int ldb, const double *W, int *lwork);
hipsolverStatus_t hipsolverDnChegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                               int n, const hipFloatComplex *A, int lda,
                                               const hipFloatComplex *B, int ldb, const float *W,
                                               int *lwork);
hipsolverStatus_t hipsolverDnZhegvd_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                               int n, const hipDoubleComplex *A, int lda,
                                               const hipDoubleComplex *B, int ldb, const double *W,
                                               int *lwork);
hipsolverStatus_t hipsolverDnSsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                    hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                    float *A, int lda, float *B, int ldb, float *W, float *work,
                                    int lwork, int *info);
hipsolverStatus_t hipsolverDnDsygvd(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                    hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                    double *A, int lda, double *B, int ldb, double *W, double *work,
                                    int lwork, int *info);
hipsolverStatus_t hipsolverDnChegvd(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                    hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                    hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb,
                                    float *W, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZhegvd(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                    hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                    hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb,
                                    double *W, hipDoubleComplex *work, int lwork, int *info);

/* With a range, as in syevdx. */
hipsolverStatus_t hipsolverSsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                              hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                              hipsolverFillMode_t uplo, int n, const float *A,
                                              int lda, const float *B, int ldb, float vl, float vu,
                                              int il, int iu, int *nev, const float *W, int *lwork);
hipsolverStatus_t hipsolverDsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                              hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                              hipsolverFillMode_t uplo, int n, const double *A,
                                              int lda, const double *B, int ldb, double vl,
                                              double vu, int il, int iu, int *nev, const double *W,
                                              int *lwork);
hipsolverStatus_t hipsolverChegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                              hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                              hipsolverFillMode_t uplo, int n,
                                              const hipFloatComplex *A, int lda,
                                              const hipFloatComplex *B, int ldb, float vl, float vu,
                                              int il, int iu, int *nev, const float *W, int *lwork);
hipsolverStatus_t hipsolverZhegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                              hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                              hipsolverFillMode_t uplo, int n,
                                              const hipDoubleComplex *A, int lda,
                                              const hipDoubleComplex *B, int ldb, double vl,
                                              double vu, int il, int iu, int *nev, const double *W,
                                              int *lwork);
hipsolverStatus_t hipsolverSsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                   hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                   hipsolverFillMode_t uplo, int n, float *A, int lda, float *B,
                                   int ldb, float vl, float vu, int il, int iu, int *nev, float *W,
                                   float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                   hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                   hipsolverFillMode_t uplo, int n, double *A, int lda, double *B,
                                   int ldb, double vl, double vu, int il, int iu, int *nev,
                                   double *W, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverChegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                   hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                   hipsolverFillMode_t uplo, int n, hipFloatComplex *A, int lda,
                                   hipFloatComplex *B, int ldb, float vl, float vu, int il, int iu,
                                   int *nev, float *W, hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZhegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                   hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                   hipsolverFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
                                   hipDoubleComplex *B, int ldb, double vl, double vu, int il,
                                   int iu, int *nev, double *W, hipDoubleComplex *work, int lwork,
                                   int *info);
hipsolverStatus_t hipsolverDnSsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                                hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                                hipsolverFillMode_t uplo, int n, const float *A,
                                                int lda, const float *B, int ldb, float vl,
                                                float vu, int il, int iu, int *nev, const float *W,
                                                int *lwork);
hipsolverStatus_t hipsolverDnDsygvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                                hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                                hipsolverFillMode_t uplo, int n, const double *A,
                                                int lda, const double *B, int ldb, double vl,
                                                double vu, int il, int iu, int *nev,
                                                const double *W, int *lwork);
hipsolverStatus_t hipsolverDnChegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                                hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                                hipsolverFillMode_t uplo, int n,
                                                const hipFloatComplex *A, int lda,
                                                const hipFloatComplex *B, int ldb, float vl,
                                                float vu, int il, int iu, int *nev, const float *W,
                                                int *lwork);
hipsolverStatus_t hipsolverDnZhegvdx_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                                hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                                hipsolverFillMode_t uplo, int n,
                                                const hipDoubleComplex *A, int lda,
                                                const hipDoubleComplex *B, int ldb, double vl,
                                                double vu, int il, int iu, int *nev,
                                                const double *W, int *lwork);
hipsolverStatus_t hipsolverDnSsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                     hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                     hipsolverFillMode_t uplo, int n, float *A, int lda, float *B,
                                     int ldb, float vl, float vu, int il, int iu, int *nev,
                                     float *W, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDsygvdx(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                     hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                     hipsolverFillMode_t uplo, int n, double *A, int lda, double *B,
                                     int ldb, double vl, double vu, int il, int iu, int *nev,
                                     double *W, double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnChegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                     hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                     hipsolverFillMode_t uplo, int n, hipFloatComplex *A, int lda,
                                     hipFloatComplex *B, int ldb, float vl, float vu, int il,
                                     int iu, int *nev, float *W, hipFloatComplex *work, int lwork,
                                     int *info);
hipsolverStatus_t hipsolverDnZhegvdx(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                     hipsolverEigMode_t jobz, hipsolverEigRange_t range,
                                     hipsolverFillMode_t uplo, int n, hipDoubleComplex *A, int lda,
                                     hipDoubleComplex *B, int ldb, double vl, double vu, int il,
                                     int iu, int *nev, double *W, hipDoubleComplex *work, int lwork,
                                     int *info);

/* With the settings of a Jacobi iteration. */
hipsolverStatus_t hipsolverSsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                             int n, float *A, int lda, float *B, int ldb, float *W,
                                             int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDsygvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                             int n, double *A, int lda, double *B, int ldb,
                                             double *W, int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverChegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                             int n, hipFloatComplex *A, int lda, hipFloatComplex *B,
                                             int ldb, float *W, int *lwork,
                                             hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverZhegvj_bufferSize(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                             hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                             int n, hipDoubleComplex *A, int lda,
                                             hipDoubleComplex *B, int ldb, double *W, int *lwork,
                                             hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverSsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                  hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                  float *A, int lda, float *B, int ldb, float *W, float *work,
                                  int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDsygvj(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                  hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                  double *A, int lda, double *B, int ldb, double *W, double *work,
                                  int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverChegvj(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                  hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                  hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb,
                                  float *W, hipFloatComplex *work, int lwork, int *info,
                                  hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverZhegvj(hipsolverHandle_t handle, hipsolverEigType_t itype,
                                  hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                  hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb,
                                  double *W, hipDoubleComplex *work, int lwork, int *info,
                                  hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnSsygvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                               int n, const float *A, int lda, const float *B,
                                               int ldb, const float *W, int *lwork,
                                               hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnDsygvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                               int n, const double *A, int lda, const double *B,
                                               int ldb, const double *W, int *lwork,
                                               hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnChegvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                               int n, const hipFloatComplex *A, int lda,
                                               const hipFloatComplex *B, int ldb, const float *W,
                                               int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnZhegvj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigType_t itype,
                                               hipsolverEigMode_t jobz, hipsolverFillMode_t uplo,
                                               int n, const hipDoubleComplex *A, int lda,
                                               const hipDoubleComplex *B, int ldb, const double *W,
                                               int *lwork, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnSsygvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype,
                                    hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                    float *A, int lda, float *B, int ldb, float *W, float *work,
                                    int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnDsygvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype,
                                    hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                    double *A, int lda, double *B, int ldb, double *W, double *work,
                                    int lwork, int *info, hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnChegvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype,
                                    hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                    hipFloatComplex *A, int lda, hipFloatComplex *B, int ldb,
                                    float *W, hipFloatComplex *work, int lwork, int *info,
                                    hipsolverSyevjInfo_t params);
hipsolverStatus_t hipsolverDnZhegvj(hipsolverDnHandle_t handle, hipsolverEigType_t itype,
                                    hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n,
                                    hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb,
                                    double *W, hipDoubleComplex *work, int lwork, int *info,
                                    hipsolverSyevjInfo_t params);

/* A = Q T Q^H, where T has the diagonal D and the off-diagonal E. */
hipsolverStatus_t hipsolverSsytrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, float *A, int lda, float *D, float *E,
                                             float *tau, int *lwork);
hipsolverStatus_t hipsolverDsytrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, double *A, int lda, double *D, double *E,
                                             double *tau, int *lwork);
hipsolverStatus_t hipsolverChetrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, hipFloatComplex *A, int lda, float *D, float *E,
                                             hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverZhetrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, hipDoubleComplex *A, int lda, double *D,
                                             double *E, hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverSsytrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  float *A, int lda, float *D, float *E, float *tau, float *work,
                                  int lwork, int *info);
hipsolverStatus_t hipsolverDsytrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  double *A, int lda, double *D, double *E, double *tau,
                                  double *work, int lwork, int *info);
hipsolverStatus_t hipsolverChetrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  hipFloatComplex *A, int lda, float *D, float *E,
                                  hipFloatComplex *tau, hipFloatComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverZhetrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  hipDoubleComplex *A, int lda, double *D, double *E,
                                  hipDoubleComplex *tau, hipDoubleComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverDnSsytrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, const float *A, int lda, const float *D,
                                               const float *E, const float *tau, int *lwork);
hipsolverStatus_t hipsolverDnDsytrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, const double *A, int lda, const double *D,
                                               const double *E, const double *tau, int *lwork);
hipsolverStatus_t hipsolverDnChetrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, const hipFloatComplex *A, int lda,
                                               const float *D, const float *E,
                                               const hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnZhetrd_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, const hipDoubleComplex *A, int lda,
                                               const double *D, const double *E,
                                               const hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnSsytrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    float *A, int lda, float *D, float *E, float *tau, float *work,
                                    int lwork, int *info);
hipsolverStatus_t hipsolverDnDsytrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    double *A, int lda, double *D, double *E, double *tau,
                                    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnChetrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    hipFloatComplex *A, int lda, float *D, float *E,
                                    hipFloatComplex *tau, hipFloatComplex *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnZhetrd(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    hipDoubleComplex *A, int lda, double *D, double *E,
                                    hipDoubleComplex *tau, hipDoubleComplex *work, int lwork,
                                    int *info);

/* Turns sytrd's reflectors into Q. */
hipsolverStatus_t hipsolverSorgtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, float *A, int lda, float *tau, int *lwork);
hipsolverStatus_t hipsolverDorgtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, double *A, int lda, double *tau, int *lwork);
hipsolverStatus_t hipsolverCungtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, hipFloatComplex *A, int lda,
                                             hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverZungtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                             int n, hipDoubleComplex *A, int lda,
                                             hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverSorgtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  float *A, int lda, float *tau, float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDorgtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  double *A, int lda, double *tau, double *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverCungtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  hipFloatComplex *A, int lda, hipFloatComplex *tau,
                                  hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverZungtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                  hipDoubleComplex *A, int lda, hipDoubleComplex *tau,
                                  hipDoubleComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnSorgtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, const float *A, int lda, const float *tau,
                                               int *lwork);
hipsolverStatus_t hipsolverDnDorgtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, const double *A, int lda, const double *tau,
                                               int *lwork);
hipsolverStatus_t hipsolverDnCungtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, const hipFloatComplex *A, int lda,
                                               const hipFloatComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnZungtr_bufferSize(hipsolverHandle_t handle, hipsolverFillMode_t uplo,
                                               int n, const hipDoubleComplex *A, int lda,
                                               const hipDoubleComplex *tau, int *lwork);
hipsolverStatus_t hipsolverDnSorgtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    float *A, int lda, const float *tau, float *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnDorgtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    double *A, int lda, const double *tau, double *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnCungtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    hipFloatComplex *A, int lda, const hipFloatComplex *tau,
                                    hipFloatComplex *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnZungtr(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n,
                                    hipDoubleComplex *A, int lda, const hipDoubleComplex *tau,
                                    hipDoubleComplex *work, int lwork, int *info);

/* Multiplies C by op(Q), which is given as sytrd's reflectors. */
hipsolverStatus_t hipsolverSormtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             hipsolverFillMode_t uplo, hipsolverOperation_t trans,
                                             int m, int n, float *A, int lda, float *tau, float *C,
                                             int ldc, int *lwork);
hipsolverStatus_t hipsolverDormtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             hipsolverFillMode_t uplo, hipsolverOperation_t trans,
                                             int m, int n, double *A, int lda, double *tau,
                                             double *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverCunmtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             hipsolverFillMode_t uplo, hipsolverOperation_t trans,
                                             int m, int n, hipFloatComplex *A, int lda,
                                             hipFloatComplex *tau, hipFloatComplex *C, int ldc,
                                             int *lwork);
hipsolverStatus_t hipsolverZunmtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                             hipsolverFillMode_t uplo, hipsolverOperation_t trans,
                                             int m, int n, hipDoubleComplex *A, int lda,
                                             hipDoubleComplex *tau, hipDoubleComplex *C, int ldc,
                                             int *lwork);
hipsolverStatus_t hipsolverSormtr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                  hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m,
                                  int n, float *A, int lda, float *tau, float *C, int ldc,
                                  float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDormtr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                  hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m,
                                  int n, double *A, int lda, double *tau, double *C, int ldc,
                                  double *work, int lwork, int *info);
hipsolverStatus_t hipsolverCunmtr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                  hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m,
                                  int n, hipFloatComplex *A, int lda, hipFloatComplex *tau,
                                  hipFloatComplex *C, int ldc, hipFloatComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverZunmtr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                  hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m,
                                  int n, hipDoubleComplex *A, int lda, hipDoubleComplex *tau,
                                  hipDoubleComplex *C, int ldc, hipDoubleComplex *work, int lwork,
                                  int *info);
hipsolverStatus_t hipsolverDnSormtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               hipsolverFillMode_t uplo, hipsolverOperation_t trans,
                                               int m, int n, const float *A, int lda,
                                               const float *tau, const float *C, int ldc,
                                               int *lwork);
hipsolverStatus_t hipsolverDnDormtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               hipsolverFillMode_t uplo, hipsolverOperation_t trans,
                                               int m, int n, const double *A, int lda,
                                               const double *tau, const double *C, int ldc,
                                               int *lwork);
hipsolverStatus_t hipsolverDnCunmtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               hipsolverFillMode_t uplo, hipsolverOperation_t trans,
                                               int m, int n, const hipFloatComplex *A, int lda,
                                               const hipFloatComplex *tau, const hipFloatComplex *C,
                                               int ldc, int *lwork);
hipsolverStatus_t hipsolverDnZunmtr_bufferSize(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                               hipsolverFillMode_t uplo, hipsolverOperation_t trans,
                                               int m, int n, const hipDoubleComplex *A, int lda,
                                               const hipDoubleComplex *tau,
                                               const hipDoubleComplex *C, int ldc, int *lwork);
hipsolverStatus_t hipsolverDnSormtr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                    hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m,
                                    int n, float *A, int lda, float *tau, float *C, int ldc,
                                    float *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnDormtr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                    hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m,
                                    int n, double *A, int lda, double *tau, double *C, int ldc,
                                    double *work, int lwork, int *info);
hipsolverStatus_t hipsolverDnCunmtr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                    hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m,
                                    int n, hipFloatComplex *A, int lda, hipFloatComplex *tau,
                                    hipFloatComplex *C, int ldc, hipFloatComplex *work, int lwork,
                                    int *info);
hipsolverStatus_t hipsolverDnZunmtr(hipsolverHandle_t handle, hipsolverSideMode_t side,
                                    hipsolverFillMode_t uplo, hipsolverOperation_t trans, int m,
                                    int n, hipDoubleComplex *A, int lda, hipDoubleComplex *tau,
                                    hipDoubleComplex *C, int ldc, hipDoubleComplex *work, int lwork,
                                    int *info);

#ifdef __cplusplus
}
#endif
