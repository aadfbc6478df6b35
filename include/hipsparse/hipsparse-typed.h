/* The routines that take arrays. S, D, C and Z are float, double and their complex; X is any. */
#pragma once

#include <hipsparse/hipsparse-types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Gather and scatter. */
hipsparseStatus_t hipsparseSgthr(hipsparseHandle_t handle, int nnz, const float *y, float *xVal,
                                 const int *xInd, hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseDgthr(hipsparseHandle_t handle, int nnz, const double *y, double *xVal,
                                 const int *xInd, hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseCgthr(hipsparseHandle_t handle, int nnz, const hipComplex *y,
                                 hipComplex *xVal, const int *xInd, hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseZgthr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *y,
                                 hipDoubleComplex *xVal, const int *xInd,
                                 hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseSsctr(hipsparseHandle_t handle, int nnz, const float *xVal,
                                 const int *xInd, float *y, hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseDsctr(hipsparseHandle_t handle, int nnz, const double *xVal,
                                 const int *xInd, double *y, hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseCsctr(hipsparseHandle_t handle, int nnz, const hipComplex *xVal,
                                 const int *xInd, hipComplex *y, hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseZsctr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *xVal,
                                 const int *xInd, hipDoubleComplex *y,
                                 hipsparseIndexBase_t idxBase);

/* Products of a CSR matrix with a dense vector or a column-major matrix. */
hipsparseStatus_t hipsparseScsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m,
                                  int n, int nnz, const float *alpha, hipsparseMatDescr_t descrA,
                                  const float *csrValA, const int *csrRowPtrA,
                                  const int *csrColIndA, const float *x, const float *beta,
                                  float *y);
hipsparseStatus_t hipsparseDcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m,
                                  int n, int nnz, const double *alpha, hipsparseMatDescr_t descrA,
                                  const double *csrValA, const int *csrRowPtrA,
                                  const int *csrColIndA, const double *x, const double *beta,
                                  double *y);
hipsparseStatus_t hipsparseCcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m,
                                  int n, int nnz, const hipComplex *alpha,
                                  hipsparseMatDescr_t descrA, const hipComplex *csrValA,
                                  const int *csrRowPtrA, const int *csrColIndA, const hipComplex *x,
                                  const hipComplex *beta, hipComplex *y);
hipsparseStatus_t hipsparseZcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m,
                                  int n, int nnz, const hipDoubleComplex *alpha,
                                  hipsparseMatDescr_t descrA, const hipDoubleComplex *csrValA,
                                  const int *csrRowPtrA, const int *csrColIndA,
                                  const hipDoubleComplex *x, const hipDoubleComplex *beta,
                                  hipDoubleComplex *y);
hipsparseStatus_t hipsparseScsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m,
                                  int n, int k, int nnz, const float *alpha,
                                  hipsparseMatDescr_t descrA, const float *csrValA,
                                  const int *csrRowPtrA, const int *csrColIndA, const float *B,
                                  int ldb, const float *beta, float *C, int ldc);
hipsparseStatus_t hipsparseDcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m,
                                  int n, int k, int nnz, const double *alpha,
                                  hipsparseMatDescr_t descrA, const double *csrValA,
                                  const int *csrRowPtrA, const int *csrColIndA, const double *B,
                                  int ldb, const double *beta, double *C, int ldc);
hipsparseStatus_t hipsparseCcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m,
                                  int n, int k, int nnz, const hipComplex *alpha,
                                  hipsparseMatDescr_t descrA, const hipComplex *csrValA,
                                  const int *csrRowPtrA, const int *csrColIndA, const hipComplex *B,
                                  int ldb, const hipComplex *beta, hipComplex *C, int ldc);
hipsparseStatus_t hipsparseZcsrmm(hipsparseHandle_t handle, hipsparseOperation_t transA, int m,
                                  int n, int k, int nnz, const hipDoubleComplex *alpha,
                                  hipsparseMatDescr_t descrA, const hipDoubleComplex *csrValA,
                                  const int *csrRowPtrA, const int *csrColIndA,
                                  const hipDoubleComplex *B, int ldb, const hipDoubleComplex *beta,
                                  hipDoubleComplex *C, int ldc);
hipsparseStatus_t hipsparseScsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                   hipsparseOperation_t transB, int m, int n, int k, int nnz,
                                   const float *alpha, hipsparseMatDescr_t descrA,
                                   const float *csrValA, const int *csrRowPtrA,
                                   const int *csrColIndA, const float *B, int ldb,
                                   const float *beta, float *C, int ldc);
hipsparseStatus_t hipsparseDcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                   hipsparseOperation_t transB, int m, int n, int k, int nnz,
                                   const double *alpha, hipsparseMatDescr_t descrA,
                                   const double *csrValA, const int *csrRowPtrA,
                                   const int *csrColIndA, const double *B, int ldb,
                                   const double *beta, double *C, int ldc);
hipsparseStatus_t hipsparseCcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                   hipsparseOperation_t transB, int m, int n, int k, int nnz,
                                   const hipComplex *alpha, hipsparseMatDescr_t descrA,
                                   const hipComplex *csrValA, const int *csrRowPtrA,
                                   const int *csrColIndA, const hipComplex *B, int ldb,
                                   const hipComplex *beta, hipComplex *C, int ldc);
hipsparseStatus_t hipsparseZcsrmm2(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                   hipsparseOperation_t transB, int m, int n, int k, int nnz,
                                   const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA,
                                   const hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                   const int *csrColIndA, const hipDoubleComplex *B, int ldb,
                                   const hipDoubleComplex *beta, hipDoubleComplex *C, int ldc);

/* Changes of format. */
hipsparseStatus_t hipsparseSnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                hipsparseMatDescr_t descrA, const float *A, int lda,
                                int *nnzPerRowColumn, int *nnzTotal);
hipsparseStatus_t hipsparseDnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                hipsparseMatDescr_t descrA, const double *A, int lda,
                                int *nnzPerRowColumn, int *nnzTotal);
hipsparseStatus_t hipsparseCnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                hipsparseMatDescr_t descrA, const hipComplex *A, int lda,
                                int *nnzPerRowColumn, int *nnzTotal);
hipsparseStatus_t hipsparseZnnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                hipsparseMatDescr_t descrA, const hipDoubleComplex *A, int lda,
                                int *nnzPerRowColumn, int *nnzTotal);
hipsparseStatus_t hipsparseSdense2csr(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const float *A, int ld,
                                      const int *nnzPerRow, float *csrVal, int *csrRowPtr,
                                      int *csrColInd);
hipsparseStatus_t hipsparseDdense2csr(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const double *A, int ld,
                                      const int *nnzPerRow, double *csrVal, int *csrRowPtr,
                                      int *csrColInd);
hipsparseStatus_t hipsparseCdense2csr(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const hipComplex *A, int ld,
                                      const int *nnzPerRow, hipComplex *csrVal, int *csrRowPtr,
                                      int *csrColInd);
hipsparseStatus_t hipsparseZdense2csr(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const hipDoubleComplex *A, int ld,
                                      const int *nnzPerRow, hipDoubleComplex *csrVal,
                                      int *csrRowPtr, int *csrColInd);
hipsparseStatus_t hipsparseSdense2csc(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const float *A, int ld,
                                      const int *nnzPerColumn, float *cscVal, int *cscRowInd,
                                      int *cscColPtr);
hipsparseStatus_t hipsparseDdense2csc(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const double *A, int ld,
                                      const int *nnzPerColumn, double *cscVal, int *cscRowInd,
                                      int *cscColPtr);
hipsparseStatus_t hipsparseCdense2csc(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const hipComplex *A, int ld,
                                      const int *nnzPerColumn, hipComplex *cscVal, int *cscRowInd,
                                      int *cscColPtr);
hipsparseStatus_t hipsparseZdense2csc(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const hipDoubleComplex *A, int ld,
                                      const int *nnzPerColumn, hipDoubleComplex *cscVal,
                                      int *cscRowInd, int *cscColPtr);
hipsparseStatus_t hipsparseScsr2dense(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const float *csrVal,
                                      const int *csrRowPtr, const int *csrColInd, float *A, int ld);
hipsparseStatus_t hipsparseDcsr2dense(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const double *csrVal,
                                      const int *csrRowPtr, const int *csrColInd, double *A,
                                      int ld);
hipsparseStatus_t hipsparseCcsr2dense(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const hipComplex *csrVal,
                                      const int *csrRowPtr, const int *csrColInd, hipComplex *A,
                                      int ld);
hipsparseStatus_t hipsparseZcsr2dense(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const hipDoubleComplex *csrVal,
                                      const int *csrRowPtr, const int *csrColInd,
                                      hipDoubleComplex *A, int ld);
hipsparseStatus_t hipsparseScsc2dense(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const float *cscVal,
                                      const int *cscRowInd, const int *cscColPtr, float *A, int ld);
hipsparseStatus_t hipsparseDcsc2dense(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const double *cscVal,
                                      const int *cscRowInd, const int *cscColPtr, double *A,
                                      int ld);
hipsparseStatus_t hipsparseCcsc2dense(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const hipComplex *cscVal,
                                      const int *cscRowInd, const int *cscColPtr, hipComplex *A,
                                      int ld);
hipsparseStatus_t hipsparseZcsc2dense(hipsparseHandle_t handle, int m, int n,
                                      hipsparseMatDescr_t descr, const hipDoubleComplex *cscVal,
                                      const int *cscRowInd, const int *cscColPtr,
                                      hipDoubleComplex *A, int ld);
hipsparseStatus_t hipsparseSnnz_compress(hipsparseHandle_t handle, int m,
                                         hipsparseMatDescr_t descrA, const float *csrValA,
                                         const int *csrRowPtrA, int *nnzPerRow, int *nnzC,
                                         float tol);
hipsparseStatus_t hipsparseDnnz_compress(hipsparseHandle_t handle, int m,
                                         hipsparseMatDescr_t descrA, const double *csrValA,
                                         const int *csrRowPtrA, int *nnzPerRow, int *nnzC,
                                         double tol);
hipsparseStatus_t hipsparseCnnz_compress(hipsparseHandle_t handle, int m,
                                         hipsparseMatDescr_t descrA, const hipComplex *csrValA,
                                         const int *csrRowPtrA, int *nnzPerRow, int *nnzC,
                                         hipComplex tol);
hipsparseStatus_t hipsparseZnnz_compress(hipsparseHandle_t handle, int m,
                                         hipsparseMatDescr_t descrA,
                                         const hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                         int *nnzPerRow, int *nnzC, hipDoubleComplex tol);
hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int *csrRowPtr, int nnz, int m,
                                    int *cooRowInd, hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseScsr2csc(hipsparseHandle_t handle, int m, int n, int nnz,
                                    const float *csrVal, const int *csrRowPtr, const int *csrColInd,
                                    float *cscVal, int *cscRowInd, int *cscColPtr,
                                    hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseDcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz,
                                    const double *csrVal, const int *csrRowPtr,
                                    const int *csrColInd, double *cscVal, int *cscRowInd,
                                    int *cscColPtr, hipsparseAction_t copyValues,
                                    hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseCcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz,
                                    const hipComplex *csrVal, const int *csrRowPtr,
                                    const int *csrColInd, hipComplex *cscVal, int *cscRowInd,
                                    int *cscColPtr, hipsparseAction_t copyValues,
                                    hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseZcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz,
                                    const hipDoubleComplex *csrVal, const int *csrRowPtr,
                                    const int *csrColInd, hipDoubleComplex *cscVal, int *cscRowInd,
                                    int *cscColPtr, hipsparseAction_t copyValues,
                                    hipsparseIndexBase_t idxBase);
hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t handle, int m, int n, int nnz,
                                                 const void *csrVal, const int *csrRowPtr,
                                                 const int *csrColInd, void *cscVal, int *cscColPtr,
                                                 int *cscRowInd, hipDataType valType,
                                                 hipsparseAction_t copyValues,
                                                 hipsparseIndexBase_t idxBase,
                                                 hipsparseCsr2CscAlg_t alg, size_t *bufferSize);
hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnz,
                                      const void *csrVal, const int *csrRowPtr,
                                      const int *csrColInd, void *cscVal, int *cscColPtr,
                                      int *cscRowInd, hipDataType valType,
                                      hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                      hipsparseCsr2CscAlg_t alg, void *buffer);
hipsparseStatus_t hipsparseScsr2csr_compress(hipsparseHandle_t handle, int m, int n,
                                             hipsparseMatDescr_t descrA, const float *csrValA,
                                             const int *csrColIndA, const int *csrRowPtrA, int nnzA,
                                             const int *nnzPerRow, float *csrValC, int *csrColIndC,
                                             int *csrRowPtrC, float tol);
hipsparseStatus_t hipsparseDcsr2csr_compress(hipsparseHandle_t handle, int m, int n,
                                             hipsparseMatDescr_t descrA, const double *csrValA,
                                             const int *csrColIndA, const int *csrRowPtrA, int nnzA,
                                             const int *nnzPerRow, double *csrValC, int *csrColIndC,
                                             int *csrRowPtrC, double tol);
hipsparseStatus_t hipsparseCcsr2csr_compress(hipsparseHandle_t handle, int m, int n,
                                             hipsparseMatDescr_t descrA, const hipComplex *csrValA,
                                             const int *csrColIndA, const int *csrRowPtrA, int nnzA,
                                             const int *nnzPerRow, hipComplex *csrValC,
                                             int *csrColIndC, int *csrRowPtrC, hipComplex tol);
hipsparseStatus_t hipsparseZcsr2csr_compress(hipsparseHandle_t handle, int m, int n,
                                             hipsparseMatDescr_t descrA,
                                             const hipDoubleComplex *csrValA, const int *csrColIndA,
                                             const int *csrRowPtrA, int nnzA, const int *nnzPerRow,
                                             hipDoubleComplex *csrValC, int *csrColIndC,
                                             int *csrRowPtrC, hipDoubleComplex tol);
hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int *cooRowInd, int nnz, int m,
                                    int *csrRowPtr, hipsparseIndexBase_t idxBase);

/* Sorting. P, if not null, is permuted with the entries. */
hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int n, int *p);
hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                  const int *csrRowPtr, const int *csrColInd,
                                                  size_t *bufferSize);
hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnz,
                                    hipsparseMatDescr_t descrA, const int *csrRowPtr,
                                    int *csrColInd, int *P, void *pBuffer);
hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                  const int *cscColPtr, const int *cscRowInd,
                                                  size_t *bufferSize);
hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int m, int n, int nnz,
                                    hipsparseMatDescr_t descrA, const int *cscColPtr,
                                    int *cscRowInd, int *P, void *pBuffer);
hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                  const int *cooRows, const int *cooCols,
                                                  size_t *bufferSize);
hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int nnz,
                                         int *cooRows, int *cooCols, int *P, void *pBuffer);
hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int nnz,
                                            int *cooRows, int *cooCols, int *P, void *pBuffer);

/* C = alpha A + beta B, with sorted rows. `Nnz` writes the offsets of C. */
hipsparseStatus_t hipsparseXcsrgeamNnz(hipsparseHandle_t handle, int m, int n,
                                       hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
                                       const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,
                                       const int *csrRowPtrB, const int *csrColIndB,
                                       hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotal);
hipsparseStatus_t hipsparseScsrgeam(hipsparseHandle_t handle, int m, int n, const float *alpha,
                                    hipsparseMatDescr_t descrA, int nnzA, const float *csrValA,
                                    const int *csrRowPtrA, const int *csrColIndA, const float *beta,
                                    hipsparseMatDescr_t descrB, int nnzB, const float *csrValB,
                                    const int *csrRowPtrB, const int *csrColIndB,
                                    hipsparseMatDescr_t descrC, float *csrValC, int *csrRowPtrC,
                                    int *csrColIndC);
hipsparseStatus_t hipsparseDcsrgeam(hipsparseHandle_t handle, int m, int n, const double *alpha,
                                    hipsparseMatDescr_t descrA, int nnzA, const double *csrValA,
                                    const int *csrRowPtrA, const int *csrColIndA,
                                    const double *beta, hipsparseMatDescr_t descrB, int nnzB,
                                    const double *csrValB, const int *csrRowPtrB,
                                    const int *csrColIndB, hipsparseMatDescr_t descrC,
                                    double *csrValC, int *csrRowPtrC, int *csrColIndC);
hipsparseStatus_t hipsparseCcsrgeam(hipsparseHandle_t handle, int m, int n, const hipComplex *alpha,
                                    hipsparseMatDescr_t descrA, int nnzA, const hipComplex *csrValA,
                                    const int *csrRowPtrA, const int *csrColIndA,
                                    const hipComplex *beta, hipsparseMatDescr_t descrB, int nnzB,
                                    const hipComplex *csrValB, const int *csrRowPtrB,
                                    const int *csrColIndB, hipsparseMatDescr_t descrC,
                                    hipComplex *csrValC, int *csrRowPtrC, int *csrColIndC);
hipsparseStatus_t
hipsparseZcsrgeam(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *alpha,
                  hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex *csrValA,
                  const int *csrRowPtrA, const int *csrColIndA, const hipDoubleComplex *beta,
                  hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex *csrValB,
                  const int *csrRowPtrB, const int *csrColIndB, hipsparseMatDescr_t descrC,
                  hipDoubleComplex *csrValC, int *csrRowPtrC, int *csrColIndC);
hipsparseStatus_t hipsparseScsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const float *alpha, hipsparseMatDescr_t descrA,
    int nnzA, const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, const float *beta,
    hipsparseMatDescr_t descrB, int nnzB, const float *csrValB, const int *csrRowPtrB,
    const int *csrColIndB, hipsparseMatDescr_t descrC, const float *csrValC, const int *csrRowPtrC,
    const int *csrColIndC, size_t *bufferSize);
hipsparseStatus_t hipsparseDcsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const double *alpha, hipsparseMatDescr_t descrA,
    int nnzA, const double *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    const double *beta, hipsparseMatDescr_t descrB, int nnzB, const double *csrValB,
    const int *csrRowPtrB, const int *csrColIndB, hipsparseMatDescr_t descrC, const double *csrValC,
    const int *csrRowPtrC, const int *csrColIndC, size_t *bufferSize);
hipsparseStatus_t hipsparseCcsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const hipComplex *alpha, hipsparseMatDescr_t descrA,
    int nnzA, const hipComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    const hipComplex *beta, hipsparseMatDescr_t descrB, int nnzB, const hipComplex *csrValB,
    const int *csrRowPtrB, const int *csrColIndB, hipsparseMatDescr_t descrC,
    const hipComplex *csrValC, const int *csrRowPtrC, const int *csrColIndC, size_t *bufferSize);
hipsparseStatus_t hipsparseZcsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex *csrValA, const int *csrRowPtrA,
    const int *csrColIndA, const hipDoubleComplex *beta, hipsparseMatDescr_t descrB, int nnzB,
    const hipDoubleComplex *csrValB, const int *csrRowPtrB, const int *csrColIndB,
    hipsparseMatDescr_t descrC, const hipDoubleComplex *csrValC, const int *csrRowPtrC,
    const int *csrColIndC, size_t *bufferSize);
hipsparseStatus_t hipsparseXcsrgeam2Nnz(hipsparseHandle_t handle, int m, int n,
                                        hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
                                        const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,
                                        const int *csrRowPtrB, const int *csrColIndB,
                                        hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotal,
                                        void *workspace);
hipsparseStatus_t hipsparseScsrgeam2(hipsparseHandle_t handle, int m, int n, const float *alpha,
                                     hipsparseMatDescr_t descrA, int nnzA, const float *csrValA,
                                     const int *csrRowPtrA, const int *csrColIndA,
                                     const float *beta, hipsparseMatDescr_t descrB, int nnzB,
                                     const float *csrValB, const int *csrRowPtrB,
                                     const int *csrColIndB, hipsparseMatDescr_t descrC,
                                     float *csrValC, int *csrRowPtrC, int *csrColIndC,
                                     void *pBuffer);
hipsparseStatus_t hipsparseDcsrgeam2(hipsparseHandle_t handle, int m, int n, const double *alpha,
                                     hipsparseMatDescr_t descrA, int nnzA, const double *csrValA,
                                     const int *csrRowPtrA, const int *csrColIndA,
                                     const double *beta, hipsparseMatDescr_t descrB, int nnzB,
                                     const double *csrValB, const int *csrRowPtrB,
                                     const int *csrColIndB, hipsparseMatDescr_t descrC,
                                     double *csrValC, int *csrRowPtrC, int *csrColIndC,
                                     void *pBuffer);
hipsparseStatus_t
hipsparseCcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipComplex *alpha,
                   hipsparseMatDescr_t descrA, int nnzA, const hipComplex *csrValA,
                   const int *csrRowPtrA, const int *csrColIndA, const hipComplex *beta,
                   hipsparseMatDescr_t descrB, int nnzB, const hipComplex *csrValB,
                   const int *csrRowPtrB, const int *csrColIndB, hipsparseMatDescr_t descrC,
                   hipComplex *csrValC, int *csrRowPtrC, int *csrColIndC, void *pBuffer);
hipsparseStatus_t
hipsparseZcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *alpha,
                   hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex *csrValA,
                   const int *csrRowPtrA, const int *csrColIndA, const hipDoubleComplex *beta,
                   hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex *csrValB,
                   const int *csrRowPtrB, const int *csrColIndB, hipsparseMatDescr_t descrC,
                   hipDoubleComplex *csrValC, int *csrRowPtrC, int *csrColIndC, void *pBuffer);

/* Products of two CSR matrices. `Nnz` writes the offsets of C. */
hipsparseStatus_t hipsparseXcsrgemmNnz(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                       hipsparseOperation_t transB, int m, int n, int k,
                                       hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
                                       const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,
                                       const int *csrRowPtrB, const int *csrColIndB,
                                       hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotal);
hipsparseStatus_t hipsparseScsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                    hipsparseOperation_t transB, int m, int n, int k,
                                    hipsparseMatDescr_t descrA, int nnzA, const float *csrValA,
                                    const int *csrRowPtrA, const int *csrColIndA,
                                    hipsparseMatDescr_t descrB, int nnzB, const float *csrValB,
                                    const int *csrRowPtrB, const int *csrColIndB,
                                    hipsparseMatDescr_t descrC, float *csrValC,
                                    const int *csrRowPtrC, int *csrColIndC);
hipsparseStatus_t hipsparseDcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                    hipsparseOperation_t transB, int m, int n, int k,
                                    hipsparseMatDescr_t descrA, int nnzA, const double *csrValA,
                                    const int *csrRowPtrA, const int *csrColIndA,
                                    hipsparseMatDescr_t descrB, int nnzB, const double *csrValB,
                                    const int *csrRowPtrB, const int *csrColIndB,
                                    hipsparseMatDescr_t descrC, double *csrValC,
                                    const int *csrRowPtrC, int *csrColIndC);
hipsparseStatus_t hipsparseCcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                    hipsparseOperation_t transB, int m, int n, int k,
                                    hipsparseMatDescr_t descrA, int nnzA, const hipComplex *csrValA,
                                    const int *csrRowPtrA, const int *csrColIndA,
                                    hipsparseMatDescr_t descrB, int nnzB, const hipComplex *csrValB,
                                    const int *csrRowPtrB, const int *csrColIndB,
                                    hipsparseMatDescr_t descrC, hipComplex *csrValC,
                                    const int *csrRowPtrC, int *csrColIndC);
hipsparseStatus_t hipsparseZcsrgemm(
    hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m,
    int n, int k, hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,
    const hipDoubleComplex *csrValB, const int *csrRowPtrB, const int *csrColIndB,
    hipsparseMatDescr_t descrC, hipDoubleComplex *csrValC, const int *csrRowPtrC, int *csrColIndC);
hipsparseStatus_t
hipsparseScsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k, const float *alpha,
                                 hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
                                 const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,
                                 const int *csrRowPtrB, const int *csrColIndB, const float *beta,
                                 hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,
                                 const int *csrColIndD, csrgemm2Info_t info, size_t *bufferSize);
hipsparseStatus_t
hipsparseDcsrgemm2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int k, const double *alpha,
                                 hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
                                 const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,
                                 const int *csrRowPtrB, const int *csrColIndB, const double *beta,
                                 hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,
                                 const int *csrColIndD, csrgemm2Info_t info, size_t *bufferSize);
hipsparseStatus_t hipsparseCcsrgemm2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int k, const hipComplex *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA, const int *csrColIndA,
    hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB, const int *csrColIndB,
    const hipComplex *beta, hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,
    const int *csrColIndD, csrgemm2Info_t info, size_t *bufferSize);
hipsparseStatus_t hipsparseZcsrgemm2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex *alpha,
    hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA, const int *csrColIndA,
    hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB, const int *csrColIndB,
    const hipDoubleComplex *beta, hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,
    const int *csrColIndD, csrgemm2Info_t info, size_t *bufferSize);
hipsparseStatus_t hipsparseXcsrgemm2Nnz(hipsparseHandle_t handle, int m, int n, int k,
                                        hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
                                        const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,
                                        const int *csrRowPtrB, const int *csrColIndB,
                                        hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,
                                        const int *csrColIndD, hipsparseMatDescr_t descrC,
                                        int *csrRowPtrC, int *nnzTotal, csrgemm2Info_t info,
                                        void *pBuffer);
hipsparseStatus_t hipsparseScsrgemm2(
    hipsparseHandle_t handle, int m, int n, int k, const float *alpha, hipsparseMatDescr_t descrA,
    int nnzA, const float *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    hipsparseMatDescr_t descrB, int nnzB, const float *csrValB, const int *csrRowPtrB,
    const int *csrColIndB, const float *beta, hipsparseMatDescr_t descrD, int nnzD,
    const float *csrValD, const int *csrRowPtrD, const int *csrColIndD, hipsparseMatDescr_t descrC,
    float *csrValC, const int *csrRowPtrC, int *csrColIndC, csrgemm2Info_t info, void *pBuffer);
hipsparseStatus_t hipsparseDcsrgemm2(
    hipsparseHandle_t handle, int m, int n, int k, const double *alpha, hipsparseMatDescr_t descrA,
    int nnzA, const double *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    hipsparseMatDescr_t descrB, int nnzB, const double *csrValB, const int *csrRowPtrB,
    const int *csrColIndB, const double *beta, hipsparseMatDescr_t descrD, int nnzD,
    const double *csrValD, const int *csrRowPtrD, const int *csrColIndD, hipsparseMatDescr_t descrC,
    double *csrValC, const int *csrRowPtrC, int *csrColIndC, csrgemm2Info_t info, void *pBuffer);
hipsparseStatus_t
hipsparseCcsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const hipComplex *alpha,
                   hipsparseMatDescr_t descrA, int nnzA, const hipComplex *csrValA,
                   const int *csrRowPtrA, const int *csrColIndA, hipsparseMatDescr_t descrB,
                   int nnzB, const hipComplex *csrValB, const int *csrRowPtrB,
                   const int *csrColIndB, const hipComplex *beta, hipsparseMatDescr_t descrD,
                   int nnzD, const hipComplex *csrValD, const int *csrRowPtrD,
                   const int *csrColIndD, hipsparseMatDescr_t descrC, hipComplex *csrValC,
                   const int *csrRowPtrC, int *csrColIndC, csrgemm2Info_t info, void *pBuffer);
hipsparseStatus_t
hipsparseZcsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex *alpha,
                   hipsparseMatDescr_t descrA, int nnzA, const hipDoubleComplex *csrValA,
                   const int *csrRowPtrA, const int *csrColIndA, hipsparseMatDescr_t descrB,
                   int nnzB, const hipDoubleComplex *csrValB, const int *csrRowPtrB,
                   const int *csrColIndB, const hipDoubleComplex *beta, hipsparseMatDescr_t descrD,
                   int nnzD, const hipDoubleComplex *csrValD, const int *csrRowPtrD,
                   const int *csrColIndD, hipsparseMatDescr_t descrC, hipDoubleComplex *csrValC,
                   const int *csrRowPtrC, int *csrColIndC, csrgemm2Info_t info, void *pBuffer);

/* Incomplete LU and Cholesky factors with no fill, in place, with sorted rows. */
hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t handle, csrilu02Info_t info,
                                               int *position);
hipsparseStatus_t hipsparseScsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                                hipsparseMatDescr_t descrA, float *csrValA,
                                                const int *csrRowPtrA, const int *csrColIndA,
                                                csrilu02Info_t info, int *bufferSize);
hipsparseStatus_t hipsparseDcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                                hipsparseMatDescr_t descrA, double *csrValA,
                                                const int *csrRowPtrA, const int *csrColIndA,
                                                csrilu02Info_t info, int *bufferSize);
hipsparseStatus_t hipsparseCcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                                hipsparseMatDescr_t descrA, hipComplex *csrValA,
                                                const int *csrRowPtrA, const int *csrColIndA,
                                                csrilu02Info_t info, int *bufferSize);
hipsparseStatus_t hipsparseZcsrilu02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                                hipsparseMatDescr_t descrA,
                                                hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                                const int *csrColIndA, csrilu02Info_t info,
                                                int *bufferSize);
hipsparseStatus_t hipsparseScsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                   hipsparseMatDescr_t descrA, float *csrValA,
                                                   const int *csrRowPtrA, const int *csrColIndA,
                                                   csrilu02Info_t info, size_t *bufferSize);
hipsparseStatus_t hipsparseDcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                   hipsparseMatDescr_t descrA, double *csrValA,
                                                   const int *csrRowPtrA, const int *csrColIndA,
                                                   csrilu02Info_t info, size_t *bufferSize);
hipsparseStatus_t hipsparseCcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                   hipsparseMatDescr_t descrA, hipComplex *csrValA,
                                                   const int *csrRowPtrA, const int *csrColIndA,
                                                   csrilu02Info_t info, size_t *bufferSize);
hipsparseStatus_t hipsparseZcsrilu02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                   hipsparseMatDescr_t descrA,
                                                   hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                                   const int *csrColIndA, csrilu02Info_t info,
                                                   size_t *bufferSize);
hipsparseStatus_t hipsparseScsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                              hipsparseMatDescr_t descrA, const float *csrValA,
                                              const int *csrRowPtrA, const int *csrColIndA,
                                              csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                              void *pBuffer);
hipsparseStatus_t hipsparseDcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                              hipsparseMatDescr_t descrA, const double *csrValA,
                                              const int *csrRowPtrA, const int *csrColIndA,
                                              csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                              void *pBuffer);
hipsparseStatus_t hipsparseCcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                              hipsparseMatDescr_t descrA, const hipComplex *csrValA,
                                              const int *csrRowPtrA, const int *csrColIndA,
                                              csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                              void *pBuffer);
hipsparseStatus_t hipsparseZcsrilu02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                              hipsparseMatDescr_t descrA,
                                              const hipDoubleComplex *csrValA,
                                              const int *csrRowPtrA, const int *csrColIndA,
                                              csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                              void *pBuffer);
hipsparseStatus_t hipsparseScsrilu02(hipsparseHandle_t handle, int m, int nnz,
                                     hipsparseMatDescr_t descrA, float *csrValA,
                                     const int *csrRowPtrA, const int *csrColIndA,
                                     csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                     void *pBuffer);
hipsparseStatus_t hipsparseDcsrilu02(hipsparseHandle_t handle, int m, int nnz,
                                     hipsparseMatDescr_t descrA, double *csrValA,
                                     const int *csrRowPtrA, const int *csrColIndA,
                                     csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                     void *pBuffer);
hipsparseStatus_t hipsparseCcsrilu02(hipsparseHandle_t handle, int m, int nnz,
                                     hipsparseMatDescr_t descrA, hipComplex *csrValA,
                                     const int *csrRowPtrA, const int *csrColIndA,
                                     csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                     void *pBuffer);
hipsparseStatus_t hipsparseZcsrilu02(hipsparseHandle_t handle, int m, int nnz,
                                     hipsparseMatDescr_t descrA, hipDoubleComplex *csrValA,
                                     const int *csrRowPtrA, const int *csrColIndA,
                                     csrilu02Info_t info, hipsparseSolvePolicy_t policy,
                                     void *pBuffer);
hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t handle, csric02Info_t info,
                                              int *position);
hipsparseStatus_t hipsparseScsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                               hipsparseMatDescr_t descrA, float *csrValA,
                                               const int *csrRowPtrA, const int *csrColIndA,
                                               csric02Info_t info, int *bufferSize);
hipsparseStatus_t hipsparseDcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                               hipsparseMatDescr_t descrA, double *csrValA,
                                               const int *csrRowPtrA, const int *csrColIndA,
                                               csric02Info_t info, int *bufferSize);
hipsparseStatus_t hipsparseCcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                               hipsparseMatDescr_t descrA, hipComplex *csrValA,
                                               const int *csrRowPtrA, const int *csrColIndA,
                                               csric02Info_t info, int *bufferSize);
hipsparseStatus_t hipsparseZcsric02_bufferSize(hipsparseHandle_t handle, int m, int nnz,
                                               hipsparseMatDescr_t descrA,
                                               hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                               const int *csrColIndA, csric02Info_t info,
                                               int *bufferSize);
hipsparseStatus_t hipsparseScsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                  hipsparseMatDescr_t descrA, float *csrValA,
                                                  const int *csrRowPtrA, const int *csrColIndA,
                                                  csric02Info_t info, size_t *bufferSize);
hipsparseStatus_t hipsparseDcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                  hipsparseMatDescr_t descrA, double *csrValA,
                                                  const int *csrRowPtrA, const int *csrColIndA,
                                                  csric02Info_t info, size_t *bufferSize);
hipsparseStatus_t hipsparseCcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                  hipsparseMatDescr_t descrA, hipComplex *csrValA,
                                                  const int *csrRowPtrA, const int *csrColIndA,
                                                  csric02Info_t info, size_t *bufferSize);
hipsparseStatus_t hipsparseZcsric02_bufferSizeExt(hipsparseHandle_t handle, int m, int nnz,
                                                  hipsparseMatDescr_t descrA,
                                                  hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                                  const int *csrColIndA, csric02Info_t info,
                                                  size_t *bufferSize);
hipsparseStatus_t hipsparseScsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                             hipsparseMatDescr_t descrA, const float *csrValA,
                                             const int *csrRowPtrA, const int *csrColIndA,
                                             csric02Info_t info, hipsparseSolvePolicy_t policy,
                                             void *pBuffer);
hipsparseStatus_t hipsparseDcsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                             hipsparseMatDescr_t descrA, const double *csrValA,
                                             const int *csrRowPtrA, const int *csrColIndA,
                                             csric02Info_t info, hipsparseSolvePolicy_t policy,
                                             void *pBuffer);
hipsparseStatus_t hipsparseCcsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                             hipsparseMatDescr_t descrA, const hipComplex *csrValA,
                                             const int *csrRowPtrA, const int *csrColIndA,
                                             csric02Info_t info, hipsparseSolvePolicy_t policy,
                                             void *pBuffer);
hipsparseStatus_t hipsparseZcsric02_analysis(hipsparseHandle_t handle, int m, int nnz,
                                             hipsparseMatDescr_t descrA,
                                             const hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                             const int *csrColIndA, csric02Info_t info,
                                             hipsparseSolvePolicy_t policy, void *pBuffer);
hipsparseStatus_t hipsparseScsric02(hipsparseHandle_t handle, int m, int nnz,
                                    hipsparseMatDescr_t descrA, float *csrValA,
                                    const int *csrRowPtrA, const int *csrColIndA,
                                    csric02Info_t info, hipsparseSolvePolicy_t policy,
                                    void *pBuffer);
hipsparseStatus_t hipsparseDcsric02(hipsparseHandle_t handle, int m, int nnz,
                                    hipsparseMatDescr_t descrA, double *csrValA,
                                    const int *csrRowPtrA, const int *csrColIndA,
                                    csric02Info_t info, hipsparseSolvePolicy_t policy,
                                    void *pBuffer);
hipsparseStatus_t hipsparseCcsric02(hipsparseHandle_t handle, int m, int nnz,
                                    hipsparseMatDescr_t descrA, hipComplex *csrValA,
                                    const int *csrRowPtrA, const int *csrColIndA,
                                    csric02Info_t info, hipsparseSolvePolicy_t policy,
                                    void *pBuffer);
hipsparseStatus_t hipsparseZcsric02(hipsparseHandle_t handle, int m, int nnz,
                                    hipsparseMatDescr_t descrA, hipDoubleComplex *csrValA,
                                    const int *csrRowPtrA, const int *csrColIndA,
                                    csric02Info_t info, hipsparseSolvePolicy_t policy,
                                    void *pBuffer);

/* Triangular solves in place: op(B) becomes alpha inverse(op(A)) op(B). */
hipsparseStatus_t hipsparseScsrsm2_bufferSizeExt(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB,
    int m, int nrhs, int nnz, const float *alpha, hipsparseMatDescr_t descrA, const float *csrValA,
    const int *csrRowPtrA, const int *csrColIndA, const float *B, int ldb, csrsm2Info_t info,
    hipsparseSolvePolicy_t policy, size_t *bufferSize);
hipsparseStatus_t hipsparseDcsrsm2_bufferSizeExt(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB,
    int m, int nrhs, int nnz, const double *alpha, hipsparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, const double *B, int ldb,
    csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t *bufferSize);
hipsparseStatus_t hipsparseCcsrsm2_bufferSizeExt(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB,
    int m, int nrhs, int nnz, const hipComplex *alpha, hipsparseMatDescr_t descrA,
    const hipComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const hipComplex *B,
    int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, size_t *bufferSize);
hipsparseStatus_t hipsparseZcsrsm2_bufferSizeExt(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB,
    int m, int nrhs, int nnz, const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA,
    const hipDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    const hipDoubleComplex *B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy,
    size_t *bufferSize);
hipsparseStatus_t
hipsparseScsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA,
                          hipsparseOperation_t transB, int m, int nrhs, int nnz, const float *alpha,
                          hipsparseMatDescr_t descrA, const float *csrValA, const int *csrRowPtrA,
                          const int *csrColIndA, const float *B, int ldb, csrsm2Info_t info,
                          hipsparseSolvePolicy_t policy, void *pBuffer);
hipsparseStatus_t
hipsparseDcsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA,
                          hipsparseOperation_t transB, int m, int nrhs, int nnz,
                          const double *alpha, hipsparseMatDescr_t descrA, const double *csrValA,
                          const int *csrRowPtrA, const int *csrColIndA, const double *B, int ldb,
                          csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
hipsparseStatus_t hipsparseCcsrsm2_analysis(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB,
    int m, int nrhs, int nnz, const hipComplex *alpha, hipsparseMatDescr_t descrA,
    const hipComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const hipComplex *B,
    int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
hipsparseStatus_t
hipsparseZcsrsm2_analysis(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA,
                          hipsparseOperation_t transB, int m, int nrhs, int nnz,
                          const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA,
                          const hipDoubleComplex *csrValA, const int *csrRowPtrA,
                          const int *csrColIndA, const hipDoubleComplex *B, int ldb,
                          csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);
hipsparseStatus_t hipsparseScsrsm2_solve(hipsparseHandle_t handle, int algo,
                                         hipsparseOperation_t transA, hipsparseOperation_t transB,
                                         int m, int nrhs, int nnz, const float *alpha,
                                         hipsparseMatDescr_t descrA, const float *csrValA,
                                         const int *csrRowPtrA, const int *csrColIndA, float *B,
                                         int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy,
                                         void *pBuffer);
hipsparseStatus_t hipsparseDcsrsm2_solve(hipsparseHandle_t handle, int algo,
                                         hipsparseOperation_t transA, hipsparseOperation_t transB,
                                         int m, int nrhs, int nnz, const double *alpha,
                                         hipsparseMatDescr_t descrA, const double *csrValA,
                                         const int *csrRowPtrA, const int *csrColIndA, double *B,
                                         int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy,
                                         void *pBuffer);
hipsparseStatus_t hipsparseCcsrsm2_solve(hipsparseHandle_t handle, int algo,
                                         hipsparseOperation_t transA, hipsparseOperation_t transB,
                                         int m, int nrhs, int nnz, const hipComplex *alpha,
                                         hipsparseMatDescr_t descrA, const hipComplex *csrValA,
                                         const int *csrRowPtrA, const int *csrColIndA,
                                         hipComplex *B, int ldb, csrsm2Info_t info,
                                         hipsparseSolvePolicy_t policy, void *pBuffer);
hipsparseStatus_t hipsparseZcsrsm2_solve(
    hipsparseHandle_t handle, int algo, hipsparseOperation_t transA, hipsparseOperation_t transB,
    int m, int nrhs, int nnz, const hipDoubleComplex *alpha, hipsparseMatDescr_t descrA,
    const hipDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    hipDoubleComplex *B, int ldb, csrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer);

/* Tridiagonal systems. The first element of dl and the last of du must be 0. */
hipsparseStatus_t hipsparseSgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                const float *dl, const float *d, const float *du,
                                                const float *B, int ldb, size_t *bufferSize);
hipsparseStatus_t hipsparseDgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                const double *dl, const double *d, const double *du,
                                                const double *B, int db, size_t *bufferSize);
hipsparseStatus_t hipsparseCgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                const hipComplex *dl, const hipComplex *d,
                                                const hipComplex *du, const hipComplex *B, int ldb,
                                                size_t *bufferSize);
hipsparseStatus_t
hipsparseZgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *dl,
                              const hipDoubleComplex *d, const hipDoubleComplex *du,
                              const hipDoubleComplex *B, int ldb, size_t *bufferSize);
hipsparseStatus_t hipsparseSgtsv2(hipsparseHandle_t handle, int m, int n, const float *dl,
                                  const float *d, const float *du, float *B, int ldb,
                                  void *pBuffer);
hipsparseStatus_t hipsparseDgtsv2(hipsparseHandle_t handle, int m, int n, const double *dl,
                                  const double *d, const double *du, double *B, int ldb,
                                  void *pBuffer);
hipsparseStatus_t hipsparseCgtsv2(hipsparseHandle_t handle, int m, int n, const hipComplex *dl,
                                  const hipComplex *d, const hipComplex *du, hipComplex *B, int ldb,
                                  void *pBuffer);
hipsparseStatus_t hipsparseZgtsv2(hipsparseHandle_t handle, int m, int n,
                                  const hipDoubleComplex *dl, const hipDoubleComplex *d,
                                  const hipDoubleComplex *du, hipDoubleComplex *B, int ldb,
                                  void *pBuffer);
hipsparseStatus_t hipsparseSgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                        const float *dl, const float *d,
                                                        const float *du, const float *B, int ldb,
                                                        size_t *bufferSize);
hipsparseStatus_t hipsparseDgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                        const double *dl, const double *d,
                                                        const double *du, const double *B, int ldb,
                                                        size_t *bufferSize);
hipsparseStatus_t hipsparseCgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                        const hipComplex *dl, const hipComplex *d,
                                                        const hipComplex *du, const hipComplex *B,
                                                        int ldb, size_t *bufferSize);
hipsparseStatus_t hipsparseZgtsv2_nopivot_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *dl, const hipDoubleComplex *d,
    const hipDoubleComplex *du, const hipDoubleComplex *B, int ldb, size_t *bufferSize);
hipsparseStatus_t hipsparseSgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const float *dl,
                                          const float *d, const float *du, float *B, int ldb,
                                          void *pBuffer);
hipsparseStatus_t hipsparseDgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const double *dl,
                                          const double *d, const double *du, double *B, int ldb,
                                          void *pBuffer);
hipsparseStatus_t hipsparseCgtsv2_nopivot(hipsparseHandle_t handle, int m, int n,
                                          const hipComplex *dl, const hipComplex *d,
                                          const hipComplex *du, hipComplex *B, int ldb,
                                          void *pBuffer);
hipsparseStatus_t hipsparseZgtsv2_nopivot(hipsparseHandle_t handle, int m, int n,
                                          const hipDoubleComplex *dl, const hipDoubleComplex *d,
                                          const hipDoubleComplex *du, hipDoubleComplex *B, int ldb,
                                          void *pBuffer);
hipsparseStatus_t hipsparseSgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m,
                                                            const float *dl, const float *d,
                                                            const float *du, const float *x,
                                                            int batchCount, int batchStride,
                                                            size_t *bufferSize);
hipsparseStatus_t hipsparseDgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m,
                                                            const double *dl, const double *d,
                                                            const double *du, const double *x,
                                                            int batchCount, int batchStride,
                                                            size_t *bufferSize);
hipsparseStatus_t hipsparseCgtsv2StridedBatch_bufferSizeExt(
    hipsparseHandle_t handle, int m, const hipComplex *dl, const hipComplex *d,
    const hipComplex *du, const hipComplex *x, int batchCount, int batchStride, size_t *bufferSize);
hipsparseStatus_t
hipsparseZgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m,
                                          const hipDoubleComplex *dl, const hipDoubleComplex *d,
                                          const hipDoubleComplex *du, const hipDoubleComplex *x,
                                          int batchCount, int batchStride, size_t *bufferSize);
hipsparseStatus_t hipsparseSgtsv2StridedBatch(hipsparseHandle_t handle, int m, const float *dl,
                                              const float *d, const float *du, float *x,
                                              int batchCount, int batchStride, void *pBuffer);
hipsparseStatus_t hipsparseDgtsv2StridedBatch(hipsparseHandle_t handle, int m, const double *dl,
                                              const double *d, const double *du, double *x,
                                              int batchCount, int batchStride, void *pBuffer);
hipsparseStatus_t hipsparseCgtsv2StridedBatch(hipsparseHandle_t handle, int m, const hipComplex *dl,
                                              const hipComplex *d, const hipComplex *du,
                                              hipComplex *x, int batchCount, int batchStride,
                                              void *pBuffer);
hipsparseStatus_t hipsparseZgtsv2StridedBatch(hipsparseHandle_t handle, int m,
                                              const hipDoubleComplex *dl, const hipDoubleComplex *d,
                                              const hipDoubleComplex *du, hipDoubleComplex *x,
                                              int batchCount, int batchStride, void *pBuffer);
hipsparseStatus_t hipsparseSgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo,
                                                               int m, const float *dl,
                                                               const float *d, const float *du,
                                                               const float *x, int batchCount,
                                                               size_t *bufferSize);
hipsparseStatus_t hipsparseDgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo,
                                                               int m, const double *dl,
                                                               const double *d, const double *du,
                                                               const double *x, int batchCount,
                                                               size_t *bufferSize);
hipsparseStatus_t hipsparseCgtsvInterleavedBatch_bufferSizeExt(
    hipsparseHandle_t handle, int algo, int m, const hipComplex *dl, const hipComplex *d,
    const hipComplex *du, const hipComplex *x, int batchCount, size_t *bufferSize);
hipsparseStatus_t hipsparseZgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo,
                                                               int m, const hipDoubleComplex *dl,
                                                               const hipDoubleComplex *d,
                                                               const hipDoubleComplex *du,
                                                               const hipDoubleComplex *x,
                                                               int batchCount, size_t *bufferSize);
hipsparseStatus_t hipsparseSgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m,
                                                 float *dl, float *d, float *du, float *x,
                                                 int batchCount, void *pBuffer);
hipsparseStatus_t hipsparseDgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m,
                                                 double *dl, double *d, double *du, double *x,
                                                 int batchCount, void *pBuffer);
hipsparseStatus_t hipsparseCgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m,
                                                 hipComplex *dl, hipComplex *d, hipComplex *du,
                                                 hipComplex *x, int batchCount, void *pBuffer);
hipsparseStatus_t hipsparseZgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m,
                                                 hipDoubleComplex *dl, hipDoubleComplex *d,
                                                 hipDoubleComplex *du, hipDoubleComplex *x,
                                                 int batchCount, void *pBuffer);

#ifdef __cplusplus
}
#endif
