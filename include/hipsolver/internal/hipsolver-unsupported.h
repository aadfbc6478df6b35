/* These return HIPSOLVER_STATUS_NOT_SUPPORTED. */
#pragma once

#include <hipsolver/internal/hipsolver-types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The choice of an algorithm, and the approximate SVD. */
hipsolverStatus_t hipsolverDnSgesvdaStridedBatched_bufferSize(
    hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const float *A,
    int lda, long long strideA, const float *S, long long strideS, const float *U, int ldu,
    long long strideU, const float *V, int ldv, long long strideV, int *lwork, int batch);
hipsolverStatus_t hipsolverDnDgesvdaStridedBatched_bufferSize(
    hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n, const double *A,
    int lda, long long strideA, const double *S, long long strideS, const double *U, int ldu,
    long long strideU, const double *V, int ldv, long long strideV, int *lwork, int batch);
hipsolverStatus_t hipsolverDnCgesvdaStridedBatched_bufferSize(
    hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n,
    const hipFloatComplex *A, int lda, long long strideA, const float *S, long long strideS,
    const hipFloatComplex *U, int ldu, long long strideU, const hipFloatComplex *V, int ldv,
    long long strideV, int *lwork, int batch);
hipsolverStatus_t hipsolverDnZgesvdaStridedBatched_bufferSize(
    hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n,
    const hipDoubleComplex *A, int lda, long long strideA, const double *S, long long strideS,
    const hipDoubleComplex *U, int ldu, long long strideU, const hipDoubleComplex *V, int ldv,
    long long strideV, int *lwork, int batch);
hipsolverStatus_t hipsolverDnSgesvdaStridedBatched(hipsolverHandle_t handle,
                                                   hipsolverEigMode_t jobz, int rank, int m, int n,
                                                   const float *A, int lda, long long strideA,
                                                   float *S, long long strideS, float *U, int ldu,
                                                   long long strideU, float *V, int ldv,
                                                   long long strideV, float *work, int lwork,
                                                   int *info, double *hRnrmF, int batch);
hipsolverStatus_t hipsolverDnDgesvdaStridedBatched(hipsolverHandle_t handle,
                                                   hipsolverEigMode_t jobz, int rank, int m, int n,
                                                   const double *A, int lda, long long strideA,
                                                   double *S, long long strideS, double *U, int ldu,
                                                   long long strideU, double *V, int ldv,
                                                   long long strideV, double *work, int lwork,
                                                   int *info, double *hRnrmF, int batch);
hipsolverStatus_t hipsolverDnCgesvdaStridedBatched(
    hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n,
    const hipFloatComplex *A, int lda, long long strideA, float *S, long long strideS,
    hipFloatComplex *U, int ldu, long long strideU, hipFloatComplex *V, int ldv, long long strideV,
    hipFloatComplex *work, int lwork, int *info, double *hRnrmF, int batch);
hipsolverStatus_t hipsolverDnZgesvdaStridedBatched(
    hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n,
    const hipDoubleComplex *A, int lda, long long strideA, double *S, long long strideS,
    hipDoubleComplex *U, int ldu, long long strideU, hipDoubleComplex *V, int ldv,
    long long strideV, hipDoubleComplex *work, int lwork, int *info, double *hRnrmF, int batch);
hipsolverStatus_t hipsolverDnSetAdvOptions(hipsolverDnParams_t params, hipsolverDnFunction_t func,
                                           hipsolverAlgMode_t alg);

/* Sparse solvers. */
hipsolverStatus_t hipsolverSpCreate(hipsolverSpHandle_t *handle);
hipsolverStatus_t hipsolverSpDestroy(hipsolverSpHandle_t handle);
hipsolverStatus_t hipsolverSpSetStream(hipsolverSpHandle_t handle, hipStream_t stream);
hipsolverStatus_t hipsolverSpScsrlsvchol(hipsolverSpHandle_t handle, int n, int nnzA, void *descrA,
                                         const float *csrVal, const int *csrRowPtr,
                                         const int *csrColInd, const float *b, float tolerance,
                                         int reorder, float *x, int *singularity);
hipsolverStatus_t hipsolverSpDcsrlsvchol(hipsolverSpHandle_t handle, int n, int nnzA, void *descrA,
                                         const double *csrVal, const int *csrRowPtr,
                                         const int *csrColInd, const double *b, double tolerance,
                                         int reorder, double *x, int *singularity);
hipsolverStatus_t hipsolverSpCcsrlsvqr(hipsolverSpHandle_t handle, int n, int nnzA, void *descrA,
                                       const hipFloatComplex *csrVal, const int *csrRowPtr,
                                       const int *csrColInd, const hipFloatComplex *b,
                                       double tolerance, int reorder, hipFloatComplex *x,
                                       int *singularity);
hipsolverStatus_t hipsolverSpZcsrlsvqr(hipsolverSpHandle_t handle, int n, int nnzA, void *descrA,
                                       const hipDoubleComplex *csrVal, const int *csrRowPtr,
                                       const int *csrColInd, const hipDoubleComplex *b,
                                       double tolerance, int reorder, hipDoubleComplex *x,
                                       int *singularity);
hipsolverStatus_t hipsolverSpScsrlsvcholHost(hipsolverSpHandle_t handle, int n, int nnzA,
                                             void *descrA, const float *csrVal,
                                             const int *csrRowPtr, const int *csrColInd,
                                             const float *b, float tolerance, int reorder, float *x,
                                             int *singularity);
hipsolverStatus_t hipsolverSpDcsrlsvcholHost(hipsolverSpHandle_t handle, int n, int nnzA,
                                             void *descrA, const double *csrVal,
                                             const int *csrRowPtr, const int *csrColInd,
                                             const double *b, double tolerance, int reorder,
                                             double *x, int *singularity);
hipsolverStatus_t hipsolverSpScsrlsvqr(hipsolverSpHandle_t handle, int n, int nnzA, void *descrA,
                                       const float *csrVal, const int *csrRowPtr,
                                       const int *csrColInd, const float *b, double tolerance,
                                       int reorder, float *x, int *singularity);
hipsolverStatus_t hipsolverSpDcsrlsvqr(hipsolverSpHandle_t handle, int n, int nnzA, void *descrA,
                                       const double *csrVal, const int *csrRowPtr,
                                       const int *csrColInd, const double *b, double tolerance,
                                       int reorder, double *x, int *singularity);

/* Sparse refactorisation. */
hipsolverStatus_t hipsolverRfCreate(hipsolverRfHandle_t *handle);
hipsolverStatus_t hipsolverRfDestroy(hipsolverRfHandle_t handle);
hipsolverStatus_t hipsolverRfSetupDevice(int n, int nnzA, int *csrRowPtrA, int *csrColIndA,
                                         double *csrValA, int nnzL, int *csrRowPtrL,
                                         int *csrColIndL, double *csrValL, int nnzU,
                                         int *csrRowPtrU, int *csrColIndU, double *csrValU, int *P,
                                         int *Q, hipsolverRfHandle_t handle);
hipsolverStatus_t hipsolverRfSetupHost(int n, int nnzA, int *h_csrRowPtrA, int *h_csrColIndA,
                                       double *h_csrValA, int nnzL, int *h_csrRowPtrL,
                                       int *h_csrColIndL, double *h_csrValL, int nnzU,
                                       int *h_csrRowPtrU, int *h_csrColIndU, double *h_csrValU,
                                       int *h_P, int *h_Q, hipsolverRfHandle_t handle);
hipsolverStatus_t hipsolverRfAccessBundledFactorsDevice(hipsolverRfHandle_t handle, int *nnzM,
                                                        int **Mp, int **Mi, double **Mx);
hipsolverStatus_t hipsolverRfAnalyze(hipsolverRfHandle_t handle);
hipsolverStatus_t hipsolverRfExtractBundledFactorsHost(hipsolverRfHandle_t handle, int *h_nnzM,
                                                       int **h_Mp, int **h_Mi, double **h_Mx);
hipsolverStatus_t hipsolverRfExtractSplitFactorsHost(hipsolverRfHandle_t handle, int *h_nnzL,
                                                     int **h_Lp, int **h_Li, double **h_Lx,
                                                     int *h_nnzU, int **h_Up, int **h_Ui,
                                                     double **h_Ux);
hipsolverStatus_t hipsolverRfGet_Algs(hipsolverRfHandle_t handle,
                                      hipsolverRfFactorization_t *fact_alg,
                                      hipsolverRfTriangularSolve_t *solve_alg);
hipsolverStatus_t hipsolverRfGetMatrixFormat(hipsolverRfHandle_t handle,
                                             hipsolverRfMatrixFormat_t *format,
                                             hipsolverRfUnitDiagonal_t *diag);
hipsolverStatus_t hipsolverRfGetNumericBoostReport(hipsolverRfHandle_t handle,
                                                   hipsolverRfNumericBoostReport_t *report);
hipsolverStatus_t hipsolverRfGetNumericProperties(hipsolverRfHandle_t handle, double *zero,
                                                  double *boost);
hipsolverStatus_t hipsolverRfGetResetValuesFastMode(hipsolverRfHandle_t handle,
                                                    hipsolverRfResetValuesFastMode_t *fastMode);
hipsolverStatus_t hipsolverRfRefactor(hipsolverRfHandle_t handle);
hipsolverStatus_t hipsolverRfResetValues(int n, int nnzA, int *csrRowPtrA, int *csrColIndA,
                                         double *csrValA, int *P, int *Q,
                                         hipsolverRfHandle_t handle);
hipsolverStatus_t hipsolverRfSetAlgs(hipsolverRfHandle_t handle,
                                     hipsolverRfFactorization_t fact_alg,
                                     hipsolverRfTriangularSolve_t solve_alg);
hipsolverStatus_t hipsolverRfSetMatrixFormat(hipsolverRfHandle_t handle,
                                             hipsolverRfMatrixFormat_t format,
                                             hipsolverRfUnitDiagonal_t diag);
hipsolverStatus_t hipsolverRfSetNumericProperties(hipsolverRfHandle_t handle, double effective_zero,
                                                  double boost_val);
hipsolverStatus_t hipsolverRfSetResetValuesFastMode(hipsolverRfHandle_t handle,
                                                    hipsolverRfResetValuesFastMode_t fastMode);
hipsolverStatus_t hipsolverRfSolve(hipsolverRfHandle_t handle, int *P, int *Q, int nrhs,
                                   double *Temp, int ldt, double *XF, int ldxf);
hipsolverStatus_t hipsolverRfBatchSetupHost(int batchSize, int n, int nnzA, int *h_csrRowPtrA,
                                            int *h_csrColIndA, double **h_csrValA_array, int nnzL,
                                            int *h_csrRowPtrL, int *h_csrColIndL, double *h_csrValL,
                                            int nnzU, int *h_csrRowPtrU, int *h_csrColIndU,
                                            double *h_csrValU, int *h_P, int *h_Q,
                                            hipsolverRfHandle_t handle);
hipsolverStatus_t hipsolverRfBatchAnalyze(hipsolverRfHandle_t handle);
hipsolverStatus_t hipsolverRfBatchRefactor(hipsolverRfHandle_t handle);
hipsolverStatus_t hipsolverRfBatchResetValues(int batchSize, int n, int nnzA, int *csrRowPtrA,
                                              int *csrColIndA, double **csrValA_array, int *P,
                                              int *Q, hipsolverRfHandle_t handle);
hipsolverStatus_t hipsolverRfBatchSolve(hipsolverRfHandle_t handle, int *P, int *Q, int nrhs,
                                        double *Temp, int ldt, double **XF_array, int ldxf);
hipsolverStatus_t hipsolverRfBatchZeroPivot(hipsolverRfHandle_t handle, int *position);

#ifdef __cplusplus
}
#endif
