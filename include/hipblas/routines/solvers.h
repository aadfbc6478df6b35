/* The solvers. Part of <hipblas/hipblas.h>. */
#pragma once

/* Replaces A by its LU factors, without pivoting if `ipiv` is null. `info` has a number for each
 * item, on the device: 0, or the position, from 1, of a zero pivot. */
hipblasStatus_t hipblasSgetrf(hipblasHandle_t handle, int n, float *A, int lda, int *ipiv,
                              int *info);
hipblasStatus_t hipblasDgetrf(hipblasHandle_t handle, int n, double *A, int lda, int *ipiv,
                              int *info);
hipblasStatus_t hipblasCgetrf(hipblasHandle_t handle, int n, hipComplex *A, int lda, int *ipiv,
                              int *info);
hipblasStatus_t hipblasZgetrf(hipblasHandle_t handle, int n, hipDoubleComplex *A, int lda,
                              int *ipiv, int *info);
hipblasStatus_t hipblasSgetrfBatched(hipblasHandle_t handle, int n, float *const *A, int lda,
                                     int *ipiv, int *info, int batchCount);
hipblasStatus_t hipblasDgetrfBatched(hipblasHandle_t handle, int n, double *const *A, int lda,
                                     int *ipiv, int *info, int batchCount);
hipblasStatus_t hipblasCgetrfBatched(hipblasHandle_t handle, int n, hipComplex *const *A, int lda,
                                     int *ipiv, int *info, int batchCount);
hipblasStatus_t hipblasZgetrfBatched(hipblasHandle_t handle, int n, hipDoubleComplex *const *A,
                                     int lda, int *ipiv, int *info, int batchCount);
hipblasStatus_t hipblasSgetrfStridedBatched(hipblasHandle_t handle, int n, float *A, int lda,
                                            hipblasStride strideA, int *ipiv, hipblasStride strideP,
                                            int *info, int batchCount);
hipblasStatus_t hipblasDgetrfStridedBatched(hipblasHandle_t handle, int n, double *A, int lda,
                                            hipblasStride strideA, int *ipiv, hipblasStride strideP,
                                            int *info, int batchCount);
hipblasStatus_t hipblasCgetrfStridedBatched(hipblasHandle_t handle, int n, hipComplex *A, int lda,
                                            hipblasStride strideA, int *ipiv, hipblasStride strideP,
                                            int *info, int batchCount);
hipblasStatus_t hipblasZgetrfStridedBatched(hipblasHandle_t handle, int n, hipDoubleComplex *A,
                                            int lda, hipblasStride strideA, int *ipiv,
                                            hipblasStride strideP, int *info, int batchCount);

/* Replaces B by the solution of op(A) * X = B, from getrf's factors. `info` is one number on the
 * host: 0, or minus the position of a bad argument. */
hipblasStatus_t hipblasSgetrs(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                              float *A, int lda, const int *ipiv, float *B, int ldb, int *info);
hipblasStatus_t hipblasDgetrs(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                              double *A, int lda, const int *ipiv, double *B, int ldb, int *info);
hipblasStatus_t hipblasCgetrs(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                              hipComplex *A, int lda, const int *ipiv, hipComplex *B, int ldb,
                              int *info);
hipblasStatus_t hipblasZgetrs(hipblasHandle_t handle, hipblasOperation_t trans, int n, int nrhs,
                              hipDoubleComplex *A, int lda, const int *ipiv, hipDoubleComplex *B,
                              int ldb, int *info);
hipblasStatus_t hipblasSgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                     int nrhs, float *const *A, int lda, const int *ipiv,
                                     float *const *B, int ldb, int *info, int batchCount);
hipblasStatus_t hipblasDgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                     int nrhs, double *const *A, int lda, const int *ipiv,
                                     double *const *B, int ldb, int *info, int batchCount);
hipblasStatus_t hipblasCgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                     int nrhs, hipComplex *const *A, int lda, const int *ipiv,
                                     hipComplex *const *B, int ldb, int *info, int batchCount);
hipblasStatus_t hipblasZgetrsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                     int nrhs, hipDoubleComplex *const *A, int lda, const int *ipiv,
                                     hipDoubleComplex *const *B, int ldb, int *info,
                                     int batchCount);
hipblasStatus_t hipblasSgetrsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                            int nrhs, float *A, int lda, hipblasStride strideA,
                                            const int *ipiv, hipblasStride strideP, float *B,
                                            int ldb, hipblasStride strideB, int *info,
                                            int batchCount);
hipblasStatus_t hipblasDgetrsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                            int nrhs, double *A, int lda, hipblasStride strideA,
                                            const int *ipiv, hipblasStride strideP, double *B,
                                            int ldb, hipblasStride strideB, int *info,
                                            int batchCount);
hipblasStatus_t hipblasCgetrsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                            int nrhs, hipComplex *A, int lda, hipblasStride strideA,
                                            const int *ipiv, hipblasStride strideP, hipComplex *B,
                                            int ldb, hipblasStride strideB, int *info,
                                            int batchCount);
hipblasStatus_t hipblasZgetrsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int n,
                                            int nrhs, hipDoubleComplex *A, int lda,
                                            hipblasStride strideA, const int *ipiv,
                                            hipblasStride strideP, hipDoubleComplex *B, int ldb,
                                            hipblasStride strideB, int *info, int batchCount);

/* C = the inverse of A, from getrf's factors. `info` is as for getrf. */
hipblasStatus_t hipblasSgetriBatched(hipblasHandle_t handle, int n, float *const *A, int lda,
                                     int *ipiv, float *const *C, int ldc, int *info,
                                     int batchCount);
hipblasStatus_t hipblasDgetriBatched(hipblasHandle_t handle, int n, double *const *A, int lda,
                                     int *ipiv, double *const *C, int ldc, int *info,
                                     int batchCount);
hipblasStatus_t hipblasCgetriBatched(hipblasHandle_t handle, int n, hipComplex *const *A, int lda,
                                     int *ipiv, hipComplex *const *C, int ldc, int *info,
                                     int batchCount);
hipblasStatus_t hipblasZgetriBatched(hipblasHandle_t handle, int n, hipDoubleComplex *const *A,
                                     int lda, int *ipiv, hipDoubleComplex *const *C, int ldc,
                                     int *info, int batchCount);

/* Replaces A by its QR factors, with Q as reflectors scaled by `tau`. `info` is as for getrs. */
hipblasStatus_t hipblasSgeqrf(hipblasHandle_t handle, int m, int n, float *A, int lda, float *tau,
                              int *info);
hipblasStatus_t hipblasDgeqrf(hipblasHandle_t handle, int m, int n, double *A, int lda, double *tau,
                              int *info);
hipblasStatus_t hipblasCgeqrf(hipblasHandle_t handle, int m, int n, hipComplex *A, int lda,
                              hipComplex *tau, int *info);
hipblasStatus_t hipblasZgeqrf(hipblasHandle_t handle, int m, int n, hipDoubleComplex *A, int lda,
                              hipDoubleComplex *tau, int *info);
hipblasStatus_t hipblasSgeqrfBatched(hipblasHandle_t handle, int m, int n, float *const *A, int lda,
                                     float *const *tau, int *info, int batchCount);
hipblasStatus_t hipblasDgeqrfBatched(hipblasHandle_t handle, int m, int n, double *const *A,
                                     int lda, double *const *tau, int *info, int batchCount);
hipblasStatus_t hipblasCgeqrfBatched(hipblasHandle_t handle, int m, int n, hipComplex *const *A,
                                     int lda, hipComplex *const *tau, int *info, int batchCount);
hipblasStatus_t hipblasZgeqrfBatched(hipblasHandle_t handle, int m, int n,
                                     hipDoubleComplex *const *A, int lda,
                                     hipDoubleComplex *const *tau, int *info, int batchCount);
hipblasStatus_t hipblasSgeqrfStridedBatched(hipblasHandle_t handle, int m, int n, float *A, int lda,
                                            hipblasStride strideA, float *tau,
                                            hipblasStride stridetau, int *info, int batchCount);
hipblasStatus_t hipblasDgeqrfStridedBatched(hipblasHandle_t handle, int m, int n, double *A,
                                            int lda, hipblasStride strideA, double *tau,
                                            hipblasStride stridetau, int *info, int batchCount);
hipblasStatus_t hipblasCgeqrfStridedBatched(hipblasHandle_t handle, int m, int n, hipComplex *A,
                                            int lda, hipblasStride strideA, hipComplex *tau,
                                            hipblasStride stridetau, int *info, int batchCount);
hipblasStatus_t hipblasZgeqrfStridedBatched(hipblasHandle_t handle, int m, int n,
                                            hipDoubleComplex *A, int lda, hipblasStride strideA,
                                            hipDoubleComplex *tau, hipblasStride stridetau,
                                            int *info, int batchCount);

/* Replaces B by the least-squares solution of op(A) * X = B. `info` is as for getrs, and
 * `deviceInfo` is not 0 for an item whose A lacks full rank. */
hipblasStatus_t hipblasSgels(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                             int nrhs, float *A, int lda, float *B, int ldb, int *info,
                             int *deviceInfo);
hipblasStatus_t hipblasDgels(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                             int nrhs, double *A, int lda, double *B, int ldb, int *info,
                             int *deviceInfo);
hipblasStatus_t hipblasCgels(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                             int nrhs, hipComplex *A, int lda, hipComplex *B, int ldb, int *info,
                             int *deviceInfo);
hipblasStatus_t hipblasZgels(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                             int nrhs, hipDoubleComplex *A, int lda, hipDoubleComplex *B, int ldb,
                             int *info, int *deviceInfo);
hipblasStatus_t hipblasSgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int nrhs, float *const *A, int lda, float *const *B, int ldb,
                                    int *info, int *deviceInfo, int batchCount);
hipblasStatus_t hipblasDgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int nrhs, double *const *A, int lda, double *const *B, int ldb,
                                    int *info, int *deviceInfo, int batchCount);
hipblasStatus_t hipblasCgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int nrhs, hipComplex *const *A, int lda, hipComplex *const *B,
                                    int ldb, int *info, int *deviceInfo, int batchCount);
hipblasStatus_t hipblasZgelsBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m, int n,
                                    int nrhs, hipDoubleComplex *const *A, int lda,
                                    hipDoubleComplex *const *B, int ldb, int *info, int *deviceInfo,
                                    int batchCount);
hipblasStatus_t hipblasSgelsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, int nrhs, float *A, int lda,
                                           hipblasStride strideA, float *B, int ldb,
                                           hipblasStride strideB, int *info, int *deviceInfo,
                                           int batchCount);
hipblasStatus_t hipblasDgelsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, int nrhs, double *A, int lda,
                                           hipblasStride strideA, double *B, int ldb,
                                           hipblasStride strideB, int *info, int *deviceInfo,
                                           int batchCount);
hipblasStatus_t hipblasCgelsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, int nrhs, hipComplex *A, int lda,
                                           hipblasStride strideA, hipComplex *B, int ldb,
                                           hipblasStride strideB, int *info, int *deviceInfo,
                                           int batchCount);
hipblasStatus_t hipblasZgelsStridedBatched(hipblasHandle_t handle, hipblasOperation_t trans, int m,
                                           int n, int nrhs, hipDoubleComplex *A, int lda,
                                           hipblasStride strideA, hipDoubleComplex *B, int ldb,
                                           hipblasStride strideB, int *info, int *deviceInfo,
                                           int batchCount);
