/* Handles, and the descriptors of the routines that have a letter for their type. */
#pragma once

#include <hipsparse/hipsparse-types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A handle holds a stream, and whether scalars and results are in host or device memory. */
hipsparseStatus_t hipsparseCreate(hipsparseHandle_t *handle);
hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle);
const char *hipsparseGetErrorName(hipsparseStatus_t status);
const char *hipsparseGetErrorString(hipsparseStatus_t status);
hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int *version);
hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t streamId);
hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t *streamId);
hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode);
hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t *mode);

/* The properties of a matrix. */
hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t *descrA);
hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t descrA);
hipsparseStatus_t hipsparseCopyMatDescr(hipsparseMatDescr_t dest, hipsparseMatDescr_t src);
hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t descrA, hipsparseMatrixType_t type);
hipsparseMatrixType_t hipsparseGetMatType(hipsparseMatDescr_t descrA);
hipsparseStatus_t hipsparseSetMatFillMode(hipsparseMatDescr_t descrA, hipsparseFillMode_t fillMode);
hipsparseFillMode_t hipsparseGetMatFillMode(hipsparseMatDescr_t descrA);
hipsparseStatus_t hipsparseSetMatDiagType(hipsparseMatDescr_t descrA, hipsparseDiagType_t diagType);
hipsparseDiagType_t hipsparseGetMatDiagType(hipsparseMatDescr_t descrA);
hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t descrA, hipsparseIndexBase_t base);
hipsparseIndexBase_t hipsparseGetMatIndexBase(hipsparseMatDescr_t descrA);

/* What one call of a routine leaves for the next. */
hipsparseStatus_t hipsparseCreateCsrilu02Info(csrilu02Info_t *info);
hipsparseStatus_t hipsparseDestroyCsrilu02Info(csrilu02Info_t info);
hipsparseStatus_t hipsparseCreateCsric02Info(csric02Info_t *info);
hipsparseStatus_t hipsparseDestroyCsric02Info(csric02Info_t info);
hipsparseStatus_t hipsparseCreateCsrgemm2Info(csrgemm2Info_t *info);
hipsparseStatus_t hipsparseDestroyCsrgemm2Info(csrgemm2Info_t info);
hipsparseStatus_t hipsparseCreateCsrsm2Info(csrsm2Info_t *info);
hipsparseStatus_t hipsparseDestroyCsrsm2Info(csrsm2Info_t info);

#ifdef __cplusplus
}
#endif
