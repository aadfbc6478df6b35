/* The generic API, whose descriptors hold a matrix's format, types and arrays. */
#pragma once

#include <hipsparse/hipsparse-types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Dense vectors. */
hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t *descr, int64_t size, void *values,
                                       hipDataType valueType);
hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t *descr, int64_t size,
                                            const void *values, hipDataType valueType);
hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t descr);
hipsparseStatus_t hipsparseDnVecGet(hipsparseDnVecDescr_t descr, int64_t *size, void **values,
                                    hipDataType *valueType);
hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t descr, int64_t *size,
                                         const void **values, hipDataType *valueType);
hipsparseStatus_t hipsparseDnVecGetValues(hipsparseDnVecDescr_t descr, void **values);
hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t descr,
                                               const void **values);
hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t descr, void *values);

/* Dense matrices. */
hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *descr, int64_t rows, int64_t cols,
                                       int64_t ld, void *values, hipDataType valueType,
                                       hipsparseOrder_t order);
hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t *descr, int64_t rows,
                                            int64_t cols, int64_t ld, const void *values,
                                            hipDataType valueType, hipsparseOrder_t order);
hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t descr);
hipsparseStatus_t hipsparseDnMatGet(hipsparseDnMatDescr_t descr, int64_t *rows, int64_t *cols,
                                    int64_t *ld, void **values, hipDataType *valueType,
                                    hipsparseOrder_t *order);
hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t descr, int64_t *rows,
                                         int64_t *cols, int64_t *ld, const void **values,
                                         hipDataType *valueType, hipsparseOrder_t *order);
hipsparseStatus_t hipsparseDnMatGetValues(hipsparseDnMatDescr_t descr, void **values);
hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t descr,
                                               const void **values);
hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t descr, void *values);
hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t descr, int *batchCount,
                                                int64_t *batchStride);
hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t descr, int batchCount,
                                                int64_t batchStride);

/* Sparse vectors. */
hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t *descr, int64_t size, int64_t nnz,
                                       void *indices, void *values, hipsparseIndexType_t idxType,
                                       hipsparseIndexBase_t idxBase, hipDataType valueType);
hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t *descr, int64_t size,
                                            int64_t nnz, const void *indices, const void *values,
                                            hipsparseIndexType_t idxType,
                                            hipsparseIndexBase_t idxBase, hipDataType valueType);
hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t descr);
hipsparseStatus_t hipsparseSpVecGet(hipsparseSpVecDescr_t descr, int64_t *size, int64_t *nnz,
                                    void **indices, void **values, hipsparseIndexType_t *idxType,
                                    hipsparseIndexBase_t *idxBase, hipDataType *valueType);
hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t descr, int64_t *size,
                                         int64_t *nnz, const void **indices, const void **values,
                                         hipsparseIndexType_t *idxType,
                                         hipsparseIndexBase_t *idxBase, hipDataType *valueType);
hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t descr,
                                             hipsparseIndexBase_t *idxBase);
hipsparseStatus_t hipsparseSpVecGetValues(hipsparseSpVecDescr_t descr, void **values);
hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t descr,
                                               const void **values);
hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t descr, void *values);

/* Sparse matrices. The entries of COO are sorted by row. */
hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
                                     int64_t nnz, void *cooRowInd, void *cooColInd, void *cooValues,
                                     hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase,
                                     hipDataType valueType);
hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t *descr, int64_t rows,
                                          int64_t cols, int64_t nnz, const void *cooRowInd,
                                          const void *cooColInd, const void *cooValues,
                                          hipsparseIndexType_t cooIdxType,
                                          hipsparseIndexBase_t idxBase, hipDataType valueType);
hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
                                     int64_t nnz, void *csrRowOffsets, void *csrColInd,
                                     void *csrValues, hipsparseIndexType_t csrRowOffsetsType,
                                     hipsparseIndexType_t csrColIndType,
                                     hipsparseIndexBase_t idxBase, hipDataType valueType);
hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t *descr, int64_t rows,
                                          int64_t cols, int64_t nnz, const void *csrRowOffsets,
                                          const void *csrColInd, const void *csrValues,
                                          hipsparseIndexType_t csrRowOffsetsType,
                                          hipsparseIndexType_t csrColIndType,
                                          hipsparseIndexBase_t idxBase, hipDataType valueType);
hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
                                     int64_t nnz, void *cscColOffsets, void *cscRowInd,
                                     void *cscValues, hipsparseIndexType_t cscColOffsetsType,
                                     hipsparseIndexType_t cscRowIndType,
                                     hipsparseIndexBase_t idxBase, hipDataType valueType);
hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t *descr, int64_t rows,
                                          int64_t cols, int64_t nnz, const void *cscColOffsets,
                                          const void *cscRowInd, const void *cscValues,
                                          hipsparseIndexType_t cscColOffsetsType,
                                          hipsparseIndexType_t cscRowIndType,
                                          hipsparseIndexBase_t idxBase, hipDataType valueType);
hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t descr);
hipsparseStatus_t hipsparseCooGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols,
                                  int64_t *nnz, void **cooRowInd, void **cooColInd,
                                  void **cooValues, hipsparseIndexType_t *idxType,
                                  hipsparseIndexBase_t *idxBase, hipDataType *valueType);
hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t descr, int64_t *rows,
                                       int64_t *cols, int64_t *nnz, const void **cooRowInd,
                                       const void **cooColInd, const void **cooValues,
                                       hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
                                       hipDataType *valueType);
hipsparseStatus_t hipsparseCsrGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols,
                                  int64_t *nnz, void **csrRowOffsets, void **csrColInd,
                                  void **csrValues, hipsparseIndexType_t *csrRowOffsetsType,
                                  hipsparseIndexType_t *csrColIndType,
                                  hipsparseIndexBase_t *idxBase, hipDataType *valueType);
hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t descr, int64_t *rows,
                                       int64_t *cols, int64_t *nnz, const void **csrRowOffsets,
                                       const void **csrColInd, const void **csrValues,
                                       hipsparseIndexType_t *csrRowOffsetsType,
                                       hipsparseIndexType_t *csrColIndType,
                                       hipsparseIndexBase_t *idxBase, hipDataType *valueType);
hipsparseStatus_t hipsparseCscGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols,
                                  int64_t *nnz, void **cscColOffsets, void **cscRowInd,
                                  void **cscValues, hipsparseIndexType_t *cscColOffsetsType,
                                  hipsparseIndexType_t *cscRowIndType,
                                  hipsparseIndexBase_t *idxBase, hipDataType *valueType);
hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t descr, int64_t *rows,
                                       int64_t *cols, int64_t *nnz, const void **cscColOffsets,
                                       const void **cscRowInd, const void **cscValues,
                                       hipsparseIndexType_t *cscColOffsetsType,
                                       hipsparseIndexType_t *cscRowIndType,
                                       hipsparseIndexBase_t *idxBase, hipDataType *valueType);
hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t descr, void *csrRowOffsets,
                                          void *csrColInd, void *csrValues);
hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t descr, void *cscColOffsets,
                                          void *cscRowInd, void *cscValues);
hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t descr, void *cooRowInd,
                                          void *cooColInd, void *cooValues);
hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t descr, int64_t *rows,
                                        int64_t *cols, int64_t *nnz);
hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t descr,
                                          hipsparseFormat_t *format);
hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t descr,
                                             hipsparseIndexBase_t *idxBase);
hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t descr, void **values);
hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t descr,
                                               const void **values);
hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t descr, void *values);
hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t descr, int *batchCount);
hipsparseStatus_t hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t descr, int batchCount);
hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t descr, int batchCount,
                                              int64_t batchStride);
hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t descr, int batchCount,
                                              int64_t offsetsBatchStride,
                                              int64_t columnsValuesBatchStride);
hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t descr,
                                             hipsparseSpMatAttribute_t attribute, void *data,
                                             size_t dataSize);
hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t descr,
                                             hipsparseSpMatAttribute_t attribute, const void *data,
                                             size_t dataSize);

/* A sparse vector with a dense one. */
hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void *alpha,
                                 hipsparseConstSpVecDescr_t vecX, const void *beta,
                                 hipsparseDnVecDescr_t vecY);
hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY,
                                  hipsparseSpVecDescr_t vecX);
hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t vecX,
                                   hipsparseDnVecDescr_t vecY);
hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opX,
                                           hipsparseConstSpVecDescr_t vecX,
                                           hipsparseConstDnVecDescr_t vecY, void *result,
                                           hipDataType computeType, size_t *bufferSize);
hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t opX,
                                hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY,
                                void *result, hipDataType computeType, void *externalBuffer);

/* y = alpha op(A) x + beta y, and C = alpha op(A) op(B) + beta C, with a sparse A. */
hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           const void *alpha, hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnVecDescr_t vecX, const void *beta,
                                           hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                           hipsparseSpMVAlg_t alg, size_t *bufferSize);
hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           const void *alpha, hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnVecDescr_t vecX, const void *beta,
                                           hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                           hipsparseSpMVAlg_t alg, void *externalBuffer);
hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                const void *alpha, hipsparseConstSpMatDescr_t matA,
                                hipsparseConstDnVecDescr_t vecX, const void *beta,
                                hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                hipsparseSpMVAlg_t alg, void *externalBuffer);
hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           hipsparseOperation_t opB, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnMatDescr_t matB, const void *beta,
                                           hipsparseDnMatDescr_t matC, hipDataType computeType,
                                           hipsparseSpMMAlg_t alg, size_t *bufferSize);
hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           hipsparseOperation_t opB, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnMatDescr_t matB, const void *beta,
                                           hipsparseDnMatDescr_t matC, hipDataType computeType,
                                           hipsparseSpMMAlg_t alg, void *externalBuffer);
hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                hipsparseOperation_t opB, const void *alpha,
                                hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
                                const void *beta, hipsparseDnMatDescr_t matC,
                                hipDataType computeType, hipsparseSpMMAlg_t alg,
                                void *externalBuffer);

/* Solve op(A) y = alpha x, and op(A) C = alpha op(B), with the triangle that A's attributes name.
 */
hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *descr);
hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descr);
hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           const void *alpha, hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y,
                                           hipDataType computeType, hipsparseSpSVAlg_t alg,
                                           hipsparseSpSVDescr_t descr, size_t *bufferSize);
hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                         const void *alpha, hipsparseConstSpMatDescr_t matA,
                                         hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y,
                                         hipDataType computeType, hipsparseSpSVAlg_t alg,
                                         hipsparseSpSVDescr_t descr, void *externalBuffer);
hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                      const void *alpha, hipsparseConstSpMatDescr_t matA,
                                      hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y,
                                      hipDataType computeType, hipsparseSpSVAlg_t alg,
                                      hipsparseSpSVDescr_t descr);
hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *descr);
hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descr);
hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           hipsparseOperation_t opB, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnMatDescr_t matB,
                                           hipsparseDnMatDescr_t matC, hipDataType computeType,
                                           hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t descr,
                                           size_t *bufferSize);
hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                         hipsparseOperation_t opB, const void *alpha,
                                         hipsparseConstSpMatDescr_t matA,
                                         hipsparseConstDnMatDescr_t matB,
                                         hipsparseDnMatDescr_t matC, hipDataType computeType,
                                         hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t descr,
                                         void *externalBuffer);
hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                      hipsparseOperation_t opB, const void *alpha,
                                      hipsparseConstSpMatDescr_t matA,
                                      hipsparseConstDnMatDescr_t matB, hipsparseDnMatDescr_t matC,
                                      hipDataType computeType, hipsparseSpSMAlg_t alg,
                                      hipsparseSpSMDescr_t descr, void *externalBuffer);

/* C = alpha op(A) op(B) + beta C, at the entries of a sparse C. */
hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                            hipsparseOperation_t opB, const void *alpha,
                                            hipsparseConstDnMatDescr_t A,
                                            hipsparseConstDnMatDescr_t B, const void *beta,
                                            hipsparseSpMatDescr_t C, hipDataType computeType,
                                            hipsparseSDDMMAlg_t alg, size_t *bufferSize);
hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                            hipsparseOperation_t opB, const void *alpha,
                                            hipsparseConstDnMatDescr_t A,
                                            hipsparseConstDnMatDescr_t B, const void *beta,
                                            hipsparseSpMatDescr_t C, hipDataType computeType,
                                            hipsparseSDDMMAlg_t alg, void *externalBuffer);
hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                 hipsparseOperation_t opB, const void *alpha,
                                 hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B,
                                 const void *beta, hipsparseSpMatDescr_t C, hipDataType computeType,
                                 hipsparseSDDMMAlg_t alg, void *externalBuffer);

/* C = alpha A B + beta C, all in CSR. `compute` gives C its number of entries; `copy` fills it. */
hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t *descr);
hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t descr);
hipsparseStatus_t hipsparseSpGEMM_workEstimation(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void *beta,
    hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t descr, size_t *bufferSize1, void *externalBuffer1);
hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                          hipsparseOperation_t opB, const void *alpha,
                                          hipsparseConstSpMatDescr_t matA,
                                          hipsparseConstSpMatDescr_t matB, const void *beta,
                                          hipsparseSpMatDescr_t matC, hipDataType computeType,
                                          hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr,
                                          size_t *bufferSize2, void *externalBuffer2);
hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                       hipsparseOperation_t opB, const void *alpha,
                                       hipsparseConstSpMatDescr_t matA,
                                       hipsparseConstSpMatDescr_t matB, const void *beta,
                                       hipsparseSpMatDescr_t matC, hipDataType computeType,
                                       hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t descr);

/* Between dense and sparse. `analysis` gives the sparse matrix its number of entries. */
hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle,
                                                    hipsparseConstSpMatDescr_t matA,
                                                    hipsparseDnMatDescr_t matB,
                                                    hipsparseSparseToDenseAlg_t alg,
                                                    size_t *bufferSize);
hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA,
                                         hipsparseDnMatDescr_t matB,
                                         hipsparseSparseToDenseAlg_t alg, void *externalBuffer);
hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle,
                                                    hipsparseConstDnMatDescr_t matA,
                                                    hipsparseSpMatDescr_t matB,
                                                    hipsparseDenseToSparseAlg_t alg,
                                                    size_t *bufferSize);
hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle,
                                                  hipsparseConstDnMatDescr_t matA,
                                                  hipsparseSpMatDescr_t matB,
                                                  hipsparseDenseToSparseAlg_t alg,
                                                  void *externalBuffer);
hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle,
                                                 hipsparseConstDnMatDescr_t matA,
                                                 hipsparseSpMatDescr_t matB,
                                                 hipsparseDenseToSparseAlg_t alg,
                                                 void *externalBuffer);

#ifdef __cplusplus
}
#endif
