/* Routines that programs can link, but that return HIPSPARSE_STATUS_NOT_SUPPORTED. */
#pragma once

#include <hipsparse/hipsparse-types.h>

#ifdef __cplusplus
extern "C" {
#endif

hipsparseStatus_t hipsparseGetGitRevision(hipsparseHandle_t, char *);
hipsparseStatus_t hipsparseCreateHybMat(hipsparseHybMat_t *);
hipsparseStatus_t hipsparseDestroyHybMat(hipsparseHybMat_t);
hipsparseStatus_t hipsparseCreateBsrsv2Info(bsrsv2Info_t *);
hipsparseStatus_t hipsparseDestroyBsrsv2Info(bsrsv2Info_t);
hipsparseStatus_t hipsparseCreateBsrsm2Info(bsrsm2Info_t *);
hipsparseStatus_t hipsparseDestroyBsrsm2Info(bsrsm2Info_t);
hipsparseStatus_t hipsparseCreateBsrilu02Info(bsrilu02Info_t *);
hipsparseStatus_t hipsparseDestroyBsrilu02Info(bsrilu02Info_t);
hipsparseStatus_t hipsparseCreateBsric02Info(bsric02Info_t *);
hipsparseStatus_t hipsparseDestroyBsric02Info(bsric02Info_t);
hipsparseStatus_t hipsparseCreateCsrsv2Info(csrsv2Info_t *);
hipsparseStatus_t hipsparseDestroyCsrsv2Info(csrsv2Info_t);
hipsparseStatus_t hipsparseCreateCsru2csrInfo(csru2csrInfo_t *);
hipsparseStatus_t hipsparseDestroyCsru2csrInfo(csru2csrInfo_t);
hipsparseStatus_t hipsparseCreateColorInfo(hipsparseColorInfo_t *);
hipsparseStatus_t hipsparseDestroyColorInfo(hipsparseColorInfo_t);
hipsparseStatus_t hipsparseCreatePruneInfo(pruneInfo_t *);
hipsparseStatus_t hipsparseDestroyPruneInfo(pruneInfo_t);
hipsparseStatus_t hipsparseCdotci(hipsparseHandle_t, int, const hipComplex *, const int *,
                                  const hipComplex *, hipComplex *, hipsparseIndexBase_t);
hipsparseStatus_t hipsparseZdotci(hipsparseHandle_t, int, const hipDoubleComplex *, const int *,
                                  const hipDoubleComplex *, hipDoubleComplex *,
                                  hipsparseIndexBase_t);
hipsparseStatus_t hipsparseSroti(hipsparseHandle_t, int, float *, const int *, float *,
                                 const float *, const float *, hipsparseIndexBase_t);
hipsparseStatus_t hipsparseDroti(hipsparseHandle_t, int, double *, const int *, double *,
                                 const double *, const double *, hipsparseIndexBase_t);
hipsparseStatus_t hipsparseXcsrsv2_zeroPivot(hipsparseHandle_t, csrsv2Info_t, int *);
hipsparseStatus_t hipsparseXbsrsv2_zeroPivot(hipsparseHandle_t, bsrsv2Info_t, int *);
hipsparseStatus_t hipsparseXbsrsm2_zeroPivot(hipsparseHandle_t, bsrsm2Info_t, int *);
hipsparseStatus_t hipsparseXcsrsm2_zeroPivot(hipsparseHandle_t, csrsm2Info_t, int *);
hipsparseStatus_t hipsparseXbsrilu02_zeroPivot(hipsparseHandle_t, bsrilu02Info_t, int *);
hipsparseStatus_t hipsparseXbsric02_zeroPivot(hipsparseHandle_t, bsric02Info_t, int *);
hipsparseStatus_t hipsparseSpruneDense2csr_bufferSize(hipsparseHandle_t, int, int, const float *,
                                                      int, const float *, hipsparseMatDescr_t,
                                                      const float *, const int *, const int *,
                                                      size_t *);
hipsparseStatus_t hipsparseDpruneDense2csr_bufferSize(hipsparseHandle_t, int, int, const double *,
                                                      int, const double *, hipsparseMatDescr_t,
                                                      const double *, const int *, const int *,
                                                      size_t *);
hipsparseStatus_t hipsparseSpruneDense2csr_bufferSizeExt(hipsparseHandle_t, int, int, const float *,
                                                         int, const float *, hipsparseMatDescr_t,
                                                         const float *, const int *, const int *,
                                                         size_t *);
hipsparseStatus_t hipsparseDpruneDense2csr_bufferSizeExt(hipsparseHandle_t, int, int,
                                                         const double *, int, const double *,
                                                         hipsparseMatDescr_t, const double *,
                                                         const int *, const int *, size_t *);
hipsparseStatus_t hipsparseSpruneDense2csrNnz(hipsparseHandle_t, int, int, const float *, int,
                                              const float *, hipsparseMatDescr_t, int *, int *,
                                              void *);
hipsparseStatus_t hipsparseDpruneDense2csrNnz(hipsparseHandle_t, int, int, const double *, int,
                                              const double *, hipsparseMatDescr_t, int *, int *,
                                              void *);
hipsparseStatus_t hipsparseSpruneDense2csr(hipsparseHandle_t, int, int, const float *, int,
                                           const float *, hipsparseMatDescr_t, float *, const int *,
                                           int *, void *);
hipsparseStatus_t hipsparseDpruneDense2csr(hipsparseHandle_t, int, int, const double *, int,
                                           const double *, hipsparseMatDescr_t, double *,
                                           const int *, int *, void *);
hipsparseStatus_t
hipsparseSpruneDense2csrByPercentage_bufferSize(hipsparseHandle_t, int, int, const float *, int,
                                                float, hipsparseMatDescr_t, const float *,
                                                const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t
hipsparseDpruneDense2csrByPercentage_bufferSize(hipsparseHandle_t, int, int, const double *, int,
                                                double, hipsparseMatDescr_t, const double *,
                                                const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t
hipsparseSpruneDense2csrByPercentage_bufferSizeExt(hipsparseHandle_t, int, int, const float *, int,
                                                   float, hipsparseMatDescr_t, const float *,
                                                   const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t
hipsparseDpruneDense2csrByPercentage_bufferSizeExt(hipsparseHandle_t, int, int, const double *, int,
                                                   double, hipsparseMatDescr_t, const double *,
                                                   const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseSpruneDense2csrNnzByPercentage(hipsparseHandle_t, int, int,
                                                          const float *, int, float,
                                                          hipsparseMatDescr_t, int *, int *,
                                                          pruneInfo_t, void *);
hipsparseStatus_t hipsparseDpruneDense2csrNnzByPercentage(hipsparseHandle_t, int, int,
                                                          const double *, int, double,
                                                          hipsparseMatDescr_t, int *, int *,
                                                          pruneInfo_t, void *);
hipsparseStatus_t hipsparseSpruneDense2csrByPercentage(hipsparseHandle_t, int, int, const float *,
                                                       int, float, hipsparseMatDescr_t, float *,
                                                       const int *, int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseDpruneDense2csrByPercentage(hipsparseHandle_t, int, int, const double *,
                                                       int, double, hipsparseMatDescr_t, double *,
                                                       const int *, int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseXcsr2bsrNnz(hipsparseHandle_t, hipsparseDirection_t, int, int,
                                       hipsparseMatDescr_t, const int *, const int *, int,
                                       hipsparseMatDescr_t, int *, int *);
hipsparseStatus_t hipsparseXcsr2gebsrNnz(hipsparseHandle_t, hipsparseDirection_t, int, int,
                                         hipsparseMatDescr_t, const int *, const int *,
                                         hipsparseMatDescr_t, int *, int, int, int *, void *);
hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSize(hipsparseHandle_t, int, int, int,
                                                    hipsparseMatDescr_t, const float *, const int *,
                                                    const int *, const float *, hipsparseMatDescr_t,
                                                    const float *, const int *, const int *,
                                                    size_t *);
hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSize(hipsparseHandle_t, int, int, int,
                                                    hipsparseMatDescr_t, const double *,
                                                    const int *, const int *, const double *,
                                                    hipsparseMatDescr_t, const double *,
                                                    const int *, const int *, size_t *);
hipsparseStatus_t hipsparseSpruneCsr2csr_bufferSizeExt(hipsparseHandle_t, int, int, int,
                                                       hipsparseMatDescr_t, const float *,
                                                       const int *, const int *, const float *,
                                                       hipsparseMatDescr_t, const float *,
                                                       const int *, const int *, size_t *);
hipsparseStatus_t hipsparseDpruneCsr2csr_bufferSizeExt(hipsparseHandle_t, int, int, int,
                                                       hipsparseMatDescr_t, const double *,
                                                       const int *, const int *, const double *,
                                                       hipsparseMatDescr_t, const double *,
                                                       const int *, const int *, size_t *);
hipsparseStatus_t hipsparseSpruneCsr2csrNnz(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t,
                                            const float *, const int *, const int *, const float *,
                                            hipsparseMatDescr_t, int *, int *, void *);
hipsparseStatus_t hipsparseDpruneCsr2csrNnz(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t,
                                            const double *, const int *, const int *,
                                            const double *, hipsparseMatDescr_t, int *, int *,
                                            void *);
hipsparseStatus_t hipsparseSpruneCsr2csr(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t,
                                         const float *, const int *, const int *, const float *,
                                         hipsparseMatDescr_t, float *, const int *, int *, void *);
hipsparseStatus_t hipsparseDpruneCsr2csr(hipsparseHandle_t, int, int, int, hipsparseMatDescr_t,
                                         const double *, const int *, const int *, const double *,
                                         hipsparseMatDescr_t, double *, const int *, int *, void *);
hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSize(
    hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *,
    float, hipsparseMatDescr_t, const float *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSize(
    hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *,
    double, hipsparseMatDescr_t, const double *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage_bufferSizeExt(
    hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const float *, const int *, const int *,
    float, hipsparseMatDescr_t, const float *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage_bufferSizeExt(
    hipsparseHandle_t, int, int, int, hipsparseMatDescr_t, const double *, const int *, const int *,
    double, hipsparseMatDescr_t, const double *, const int *, const int *, pruneInfo_t, size_t *);
hipsparseStatus_t hipsparseSpruneCsr2csrNnzByPercentage(hipsparseHandle_t, int, int, int,
                                                        hipsparseMatDescr_t, const float *,
                                                        const int *, const int *, float,
                                                        hipsparseMatDescr_t, int *, int *,
                                                        pruneInfo_t, void *);
hipsparseStatus_t hipsparseDpruneCsr2csrNnzByPercentage(hipsparseHandle_t, int, int, int,
                                                        hipsparseMatDescr_t, const double *,
                                                        const int *, const int *, double,
                                                        hipsparseMatDescr_t, int *, int *,
                                                        pruneInfo_t, void *);
hipsparseStatus_t hipsparseSpruneCsr2csrByPercentage(hipsparseHandle_t, int, int, int,
                                                     hipsparseMatDescr_t, const float *,
                                                     const int *, const int *, float,
                                                     hipsparseMatDescr_t, float *, const int *,
                                                     int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseDpruneCsr2csrByPercentage(hipsparseHandle_t, int, int, int,
                                                     hipsparseMatDescr_t, const double *,
                                                     const int *, const int *, double,
                                                     hipsparseMatDescr_t, double *, const int *,
                                                     int *, pruneInfo_t, void *);
hipsparseStatus_t hipsparseXgebsr2gebsrNnz(hipsparseHandle_t, hipsparseDirection_t, int, int, int,
                                           hipsparseMatDescr_t, const int *, const int *, int, int,
                                           hipsparseMatDescr_t, int *, int, int, int *, void *);
hipsparseStatus_t hipsparseScsrcolor(hipsparseHandle_t, int, int, hipsparseMatDescr_t,
                                     const float *, const int *, const int *, const float *, int *,
                                     int *, int *, hipsparseColorInfo_t);
hipsparseStatus_t hipsparseDcsrcolor(hipsparseHandle_t, int, int, hipsparseMatDescr_t,
                                     const double *, const int *, const int *, const double *,
                                     int *, int *, int *, hipsparseColorInfo_t);
hipsparseStatus_t hipsparseCcsrcolor(hipsparseHandle_t, int, int, hipsparseMatDescr_t,
                                     const hipComplex *, const int *, const int *, const float *,
                                     int *, int *, int *, hipsparseColorInfo_t);
hipsparseStatus_t hipsparseZcsrcolor(hipsparseHandle_t, int, int, hipsparseMatDescr_t,
                                     const hipDoubleComplex *, const int *, const int *,
                                     const double *, int *, int *, int *, hipsparseColorInfo_t);
hipsparseStatus_t hipsparseCreateCooAoS(hipsparseSpMatDescr_t *, int64_t, int64_t, int64_t, void *,
                                        void *, hipsparseIndexType_t, hipsparseIndexBase_t,
                                        hipDataType);
hipsparseStatus_t hipsparseCreateBlockedEll(hipsparseSpMatDescr_t *, int64_t, int64_t, int64_t,
                                            int64_t, void *, void *, hipsparseIndexType_t,
                                            hipsparseIndexBase_t, hipDataType);
hipsparseStatus_t hipsparseCreateConstBlockedEll(hipsparseConstSpMatDescr_t *, int64_t, int64_t,
                                                 int64_t, int64_t, const void *, const void *,
                                                 hipsparseIndexType_t, hipsparseIndexBase_t,
                                                 hipDataType);
hipsparseStatus_t hipsparseCooAoSGet(hipsparseSpMatDescr_t, int64_t *, int64_t *, int64_t *,
                                     void **, void **, hipsparseIndexType_t *,
                                     hipsparseIndexBase_t *, hipDataType *);
hipsparseStatus_t hipsparseBlockedEllGet(hipsparseSpMatDescr_t, int64_t *, int64_t *, int64_t *,
                                         int64_t *, void **, void **, hipsparseIndexType_t *,
                                         hipsparseIndexBase_t *, hipDataType *);
hipsparseStatus_t hipsparseConstBlockedEllGet(hipsparseConstSpMatDescr_t, int64_t *, int64_t *,
                                              int64_t *, int64_t *, const void **, const void **,
                                              hipsparseIndexType_t *, hipsparseIndexBase_t *,
                                              hipDataType *);
hipsparseStatus_t hipsparseRot(hipsparseHandle_t, const void *, const void *, hipsparseSpVecDescr_t,
                               hipsparseDnVecDescr_t);
hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(hipsparseHandle_t, hipsparseOperation_t,
                                                      hipsparseOperation_t,
                                                      hipsparseConstSpMatDescr_t,
                                                      hipsparseConstSpMatDescr_t,
                                                      hipsparseSpMatDescr_t, hipsparseSpGEMMAlg_t,
                                                      hipsparseSpGEMMDescr_t, size_t *, void *);
hipsparseStatus_t hipsparseSpGEMMreuse_nnz(hipsparseHandle_t, hipsparseOperation_t,
                                           hipsparseOperation_t, hipsparseConstSpMatDescr_t,
                                           hipsparseConstSpMatDescr_t, hipsparseSpMatDescr_t,
                                           hipsparseSpGEMMAlg_t, hipsparseSpGEMMDescr_t, size_t *,
                                           void *, size_t *, void *, size_t *, void *);
hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t, hipsparseOperation_t,
                                            hipsparseOperation_t, hipsparseConstSpMatDescr_t,
                                            hipsparseConstSpMatDescr_t, hipsparseSpMatDescr_t,
                                            hipsparseSpGEMMAlg_t, hipsparseSpGEMMDescr_t, size_t *,
                                            void *);
hipsparseStatus_t hipsparseSpGEMMreuse_compute(hipsparseHandle_t, hipsparseOperation_t,
                                               hipsparseOperation_t, const void *,
                                               hipsparseConstSpMatDescr_t,
                                               hipsparseConstSpMatDescr_t, const void *,
                                               hipsparseSpMatDescr_t, hipDataType,
                                               hipsparseSpGEMMAlg_t, hipsparseSpGEMMDescr_t);

#define __ANYHIP_SPARSE_DECLARE(letter, T)                                                         \
    hipsparseStatus_t hipsparse##letter##axpyi(hipsparseHandle_t, int, const T *, const T *,       \
                                               const int *, T *, hipsparseIndexBase_t);            \
    hipsparseStatus_t hipsparse##letter##doti(hipsparseHandle_t, int, const T *, const int *,      \
                                              const T *, T *, hipsparseIndexBase_t);               \
    hipsparseStatus_t hipsparse##letter##gthrz(hipsparseHandle_t, int, T *, T *, const int *,      \
                                               hipsparseIndexBase_t);                              \
    hipsparseStatus_t hipsparse##letter##csrsv2_bufferSize(                                        \
        hipsparseHandle_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, T *, const int *,  \
        const int *, csrsv2Info_t, int *);                                                         \
    hipsparseStatus_t hipsparse##letter##csrsv2_bufferSizeExt(                                     \
        hipsparseHandle_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, T *, const int *,  \
        const int *, csrsv2Info_t, size_t *);                                                      \
    hipsparseStatus_t hipsparse##letter##csrsv2_analysis(                                          \
        hipsparseHandle_t, hipsparseOperation_t, int, int, hipsparseMatDescr_t, const T *,         \
        const int *, const int *, csrsv2Info_t, hipsparseSolvePolicy_t, void *);                   \
    hipsparseStatus_t hipsparse##letter##csrsv2_solve(                                             \
        hipsparseHandle_t, hipsparseOperation_t, int, int, const T *, hipsparseMatDescr_t,         \
        const T *, const int *, const int *, csrsv2Info_t, const T *, T *, hipsparseSolvePolicy_t, \
        void *);                                                                                   \
    hipsparseStatus_t hipsparse##letter##hybmv(hipsparseHandle_t, hipsparseOperation_t, const T *, \
                                               hipsparseMatDescr_t, hipsparseHybMat_t, const T *,  \
                                               const T *, T *);                                    \
    hipsparseStatus_t hipsparse##letter##bsrmv(                                                    \
        hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, int, const T *,   \
        hipsparseMatDescr_t, const T *, const int *, const int *, int, const T *, const T *, T *); \
    hipsparseStatus_t hipsparse##letter##bsrxmv(                                                   \
        hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, int, int,         \
        const T *, hipsparseMatDescr_t, const T *, const int *, const int *, const int *,          \
        const int *, int, const T *, const T *, T *);                                              \
    hipsparseStatus_t hipsparse##letter##bsrsv2_bufferSize(                                        \
        hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int,                   \
        hipsparseMatDescr_t, T *, const int *, const int *, int, bsrsv2Info_t, int *);             \
    hipsparseStatus_t hipsparse##letter##bsrsv2_bufferSizeExt(                                     \
        hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int,                   \
        hipsparseMatDescr_t, T *, const int *, const int *, int, bsrsv2Info_t, size_t *);          \
    hipsparseStatus_t hipsparse##letter##bsrsv2_analysis(                                          \
        hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int,                   \
        hipsparseMatDescr_t, const T *, const int *, const int *, int, bsrsv2Info_t,               \
        hipsparseSolvePolicy_t, void *);                                                           \
    hipsparseStatus_t hipsparse##letter##bsrsv2_solve(                                             \
        hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, int, int, const T *,        \
        hipsparseMatDescr_t, const T *, const int *, const int *, int, bsrsv2Info_t, const T *,    \
        T *, hipsparseSolvePolicy_t, void *);                                                      \
    hipsparseStatus_t hipsparse##letter##gemvi_bufferSize(hipsparseHandle_t, hipsparseOperation_t, \
                                                          int, int, int, int *);                   \
    hipsparseStatus_t hipsparse##letter##gemvi(                                                    \
        hipsparseHandle_t, hipsparseOperation_t, int, int, const T *, const T *, int, int,         \
        const T *, const int *, const T *, T *, hipsparseIndexBase_t, void *);                     \
    hipsparseStatus_t hipsparse##letter##bsrmm(                                                    \
        hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int,  \
        int, int, int, const T *, hipsparseMatDescr_t, const T *, const int *, const int *, int,   \
        const T *, int, const T *, T *, int);                                                      \
    hipsparseStatus_t hipsparse##letter##bsrsm2_bufferSize(                                        \
        hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int,  \
        int, int, hipsparseMatDescr_t, T *, const int *, const int *, int, bsrsm2Info_t, int *);   \
    hipsparseStatus_t hipsparse##letter##bsrsm2_analysis(                                          \
        hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int,  \
        int, int, hipsparseMatDescr_t, const T *, const int *, const int *, int, bsrsm2Info_t,     \
        hipsparseSolvePolicy_t, void *);                                                           \
    hipsparseStatus_t hipsparse##letter##bsrsm2_solve(                                             \
        hipsparseHandle_t, hipsparseDirection_t, hipsparseOperation_t, hipsparseOperation_t, int,  \
        int, int, const T *, hipsparseMatDescr_t, const T *, const int *, const int *, int,        \
        bsrsm2Info_t, const T *, int, T *, int, hipsparseSolvePolicy_t, void *);                   \
    hipsparseStatus_t hipsparse##letter##gemmi(hipsparseHandle_t, int, int, int, int, const T *,   \
                                               const T *, int, const T *, const int *,             \
                                               const int *, const T *, T *, int);                  \
    hipsparseStatus_t hipsparse##letter##bsrilu02_numericBoost(hipsparseHandle_t, bsrilu02Info_t,  \
                                                               int, double *, T *);                \
    hipsparseStatus_t hipsparse##letter##bsrilu02_bufferSize(                                      \
        hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, T *, const int *,  \
        const int *, int, bsrilu02Info_t, int *);                                                  \
    hipsparseStatus_t hipsparse##letter##bsrilu02_analysis(                                        \
        hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, T *, const int *,  \
        const int *, int, bsrilu02Info_t, hipsparseSolvePolicy_t, void *);                         \
    hipsparseStatus_t hipsparse##letter##bsrilu02(                                                 \
        hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, T *, const int *,  \
        const int *, int, bsrilu02Info_t, hipsparseSolvePolicy_t, void *);                         \
    hipsparseStatus_t hipsparse##letter##csrilu02_numericBoost(hipsparseHandle_t, csrilu02Info_t,  \
                                                               int, double *, T *);                \
    hipsparseStatus_t hipsparse##letter##bsric02_bufferSize(                                       \
        hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, T *, const int *,  \
        const int *, int, bsric02Info_t, int *);                                                   \
    hipsparseStatus_t hipsparse##letter##bsric02_analysis(                                         \
        hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const T *,         \
        const int *, const int *, int, bsric02Info_t, hipsparseSolvePolicy_t, void *);             \
    hipsparseStatus_t hipsparse##letter##bsric02(                                                  \
        hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, T *, const int *,  \
        const int *, int, bsric02Info_t, hipsparseSolvePolicy_t, void *);                          \
    hipsparseStatus_t hipsparse##letter##gpsvInterleavedBatch_bufferSizeExt(                       \
        hipsparseHandle_t, int, int, const T *, const T *, const T *, const T *, const T *,        \
        const T *, int, size_t *);                                                                 \
    hipsparseStatus_t hipsparse##letter##gpsvInterleavedBatch(                                     \
        hipsparseHandle_t, int, int, T *, T *, T *, T *, T *, T *, int, void *);                   \
    hipsparseStatus_t hipsparse##letter##csr2hyb(hipsparseHandle_t, int, int, hipsparseMatDescr_t, \
                                                 const T *, const int *, const int *,              \
                                                 hipsparseHybMat_t, int, hipsparseHybPartition_t); \
    hipsparseStatus_t hipsparse##letter##gebsr2gebsc_bufferSize(hipsparseHandle_t, int, int, int,  \
                                                                const T *, const int *,            \
                                                                const int *, int, int, size_t *);  \
    hipsparseStatus_t hipsparse##letter##gebsr2gebsc(                                              \
        hipsparseHandle_t, int, int, int, const T *, const int *, const int *, int, int, T *,      \
        int *, int *, hipsparseAction_t, hipsparseIndexBase_t, void *);                            \
    hipsparseStatus_t hipsparse##letter##csr2gebsr_bufferSize(                                     \
        hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const T *,         \
        const int *, const int *, int, int, size_t *);                                             \
    hipsparseStatus_t hipsparse##letter##csr2gebsr(                                                \
        hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const T *,         \
        const int *, const int *, hipsparseMatDescr_t, T *, int *, int *, int, int, void *);       \
    hipsparseStatus_t hipsparse##letter##csr2bsr(                                                  \
        hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const T *,         \
        const int *, const int *, int, hipsparseMatDescr_t, T *, int *, int *);                    \
    hipsparseStatus_t hipsparse##letter##bsr2csr(                                                  \
        hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const T *,         \
        const int *, const int *, int, hipsparseMatDescr_t, T *, int *, int *);                    \
    hipsparseStatus_t hipsparse##letter##gebsr2csr(                                                \
        hipsparseHandle_t, hipsparseDirection_t, int, int, hipsparseMatDescr_t, const T *,         \
        const int *, const int *, int, int, hipsparseMatDescr_t, T *, int *, int *);               \
    hipsparseStatus_t hipsparse##letter##hyb2csr(hipsparseHandle_t, hipsparseMatDescr_t,           \
                                                 hipsparseHybMat_t, T *, int *, int *);            \
    hipsparseStatus_t hipsparse##letter##gebsr2gebsr_bufferSize(                                   \
        hipsparseHandle_t, hipsparseDirection_t, int, int, int, hipsparseMatDescr_t, const T *,    \
        const int *, const int *, int, int, int, int, int *);                                      \
    hipsparseStatus_t hipsparse##letter##gebsr2gebsr(                                              \
        hipsparseHandle_t, hipsparseDirection_t, int, int, int, hipsparseMatDescr_t, const T *,    \
        const int *, const int *, int, int, hipsparseMatDescr_t, T *, int *, int *, int, int,      \
        void *);                                                                                   \
    hipsparseStatus_t hipsparse##letter##csru2csr_bufferSizeExt(                                   \
        hipsparseHandle_t, int, int, int, T *, const int *, int *, csru2csrInfo_t, size_t *);      \
    hipsparseStatus_t hipsparse##letter##csru2csr(hipsparseHandle_t, int, int, int,                \
                                                  hipsparseMatDescr_t, T *, const int *, int *,    \
                                                  csru2csrInfo_t, void *);                         \
    hipsparseStatus_t hipsparse##letter##csr2csru(hipsparseHandle_t, int, int, int,                \
                                                  hipsparseMatDescr_t, T *, const int *, int *,    \
                                                  csru2csrInfo_t, void *);
__ANYHIP_SPARSE_DECLARE(S, float)
__ANYHIP_SPARSE_DECLARE(D, double)
__ANYHIP_SPARSE_DECLARE(C, hipComplex)
__ANYHIP_SPARSE_DECLARE(Z, hipDoubleComplex)
#undef __ANYHIP_SPARSE_DECLARE

#ifdef __cplusplus
}
#endif
