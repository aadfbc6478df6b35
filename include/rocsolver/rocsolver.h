/* The common routines of rocSOLVER, on the same LAPACK and cuSOLVER as hipSOLVER. Link with
 * -lrocsolver -lrocblas. A _batched form takes an array of pointers in device memory. */
#pragma once

#include <rocblas/rocblas.h>

#define ROCSOLVER_VERSION_MAJOR 3
#define ROCSOLVER_VERSION_MINOR 30
#define ROCSOLVER_VERSION_PATCH 0

typedef enum rocblas_svect_ {
    rocblas_svect_all = 191,
    rocblas_svect_singular,
    rocblas_svect_overwrite,
    rocblas_svect_none
} rocblas_svect;
typedef enum rocblas_workmode_ { rocblas_outofplace = 201, rocblas_inplace } rocblas_workmode;
typedef enum rocblas_evect_ {
    rocblas_evect_original = 211,
    rocblas_evect_tridiagonal,
    rocblas_evect_none
} rocblas_evect;

#ifdef __cplusplus
extern "C" {
#endif

/* A = P L U. */
rocblas_status rocsolver_sgetrf(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
                                rocblas_int lda, rocblas_int *pivots, rocblas_int *info);
rocblas_status rocsolver_dgetrf(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
                                rocblas_int lda, rocblas_int *pivots, rocblas_int *info);
rocblas_status rocsolver_cgetrf(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                rocblas_float_complex *A, rocblas_int lda, rocblas_int *pivots,
                                rocblas_int *info);
rocblas_status rocsolver_zgetrf(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                rocblas_double_complex *A, rocblas_int lda, rocblas_int *pivots,
                                rocblas_int *info);

/* Solves op(A) X = B in B, with the results of getrf. */
rocblas_status rocsolver_sgetrs(rocblas_handle handle, rocblas_operation trans, rocblas_int n,
                                rocblas_int nrhs, float *A, rocblas_int lda,
                                const rocblas_int *pivots, float *B, rocblas_int ldb);
rocblas_status rocsolver_dgetrs(rocblas_handle handle, rocblas_operation trans, rocblas_int n,
                                rocblas_int nrhs, double *A, rocblas_int lda,
                                const rocblas_int *pivots, double *B, rocblas_int ldb);
rocblas_status rocsolver_cgetrs(rocblas_handle handle, rocblas_operation trans, rocblas_int n,
                                rocblas_int nrhs, rocblas_float_complex *A, rocblas_int lda,
                                const rocblas_int *pivots, rocblas_float_complex *B,
                                rocblas_int ldb);
rocblas_status rocsolver_zgetrs(rocblas_handle handle, rocblas_operation trans, rocblas_int n,
                                rocblas_int nrhs, rocblas_double_complex *A, rocblas_int lda,
                                const rocblas_int *pivots, rocblas_double_complex *B,
                                rocblas_int ldb);

/* A = L L^H or U^H U. */
rocblas_status rocsolver_spotrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A,
                                rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_dpotrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A,
                                rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_cpotrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                rocblas_float_complex *A, rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_zpotrf(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                rocblas_double_complex *A, rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_spotrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                        float *const *A, rocblas_int lda, rocblas_int *info,
                                        rocblas_int batch);
rocblas_status rocsolver_dpotrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                        double *const *A, rocblas_int lda, rocblas_int *info,
                                        rocblas_int batch);
rocblas_status rocsolver_cpotrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                        rocblas_float_complex *const *A, rocblas_int lda,
                                        rocblas_int *info, rocblas_int batch);
rocblas_status rocsolver_zpotrf_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                        rocblas_double_complex *const *A, rocblas_int lda,
                                        rocblas_int *info, rocblas_int batch);

/* Solves A X = B in B, with the factor of potrf. */
rocblas_status rocsolver_spotrs(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                rocblas_int nrhs, float *A, rocblas_int lda, float *B,
                                rocblas_int ldb);
rocblas_status rocsolver_dpotrs(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                rocblas_int nrhs, double *A, rocblas_int lda, double *B,
                                rocblas_int ldb);
rocblas_status rocsolver_cpotrs(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                rocblas_int nrhs, rocblas_float_complex *A, rocblas_int lda,
                                rocblas_float_complex *B, rocblas_int ldb);
rocblas_status rocsolver_zpotrs(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                rocblas_int nrhs, rocblas_double_complex *A, rocblas_int lda,
                                rocblas_double_complex *B, rocblas_int ldb);
rocblas_status rocsolver_spotrs_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                        rocblas_int nrhs, float *const *A, rocblas_int lda,
                                        float *const *B, rocblas_int ldb, rocblas_int batch);
rocblas_status rocsolver_dpotrs_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                        rocblas_int nrhs, double *const *A, rocblas_int lda,
                                        double *const *B, rocblas_int ldb, rocblas_int batch);
rocblas_status rocsolver_cpotrs_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                        rocblas_int nrhs, rocblas_float_complex *const *A,
                                        rocblas_int lda, rocblas_float_complex *const *B,
                                        rocblas_int ldb, rocblas_int batch);
rocblas_status rocsolver_zpotrs_batched(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                        rocblas_int nrhs, rocblas_double_complex *const *A,
                                        rocblas_int lda, rocblas_double_complex *const *B,
                                        rocblas_int ldb, rocblas_int batch);

/* Turns the factor of potrf into that triangle of the inverse. */
rocblas_status rocsolver_spotri(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, float *A,
                                rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_dpotri(rocblas_handle handle, rocblas_fill uplo, rocblas_int n, double *A,
                                rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_cpotri(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                rocblas_float_complex *A, rocblas_int lda, rocblas_int *info);
rocblas_status rocsolver_zpotri(rocblas_handle handle, rocblas_fill uplo, rocblas_int n,
                                rocblas_double_complex *A, rocblas_int lda, rocblas_int *info);

/* A = Q R, with Q as reflectors. */
rocblas_status rocsolver_sgeqrf(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
                                rocblas_int lda, float *tau);
rocblas_status rocsolver_dgeqrf(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
                                rocblas_int lda, double *tau);
rocblas_status rocsolver_cgeqrf(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                rocblas_float_complex *A, rocblas_int lda,
                                rocblas_float_complex *tau);
rocblas_status rocsolver_zgeqrf(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                rocblas_double_complex *A, rocblas_int lda,
                                rocblas_double_complex *tau);
rocblas_status rocsolver_sgeqrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                        float *const *A, rocblas_int lda, float *tau,
                                        rocblas_stride stride_tau, rocblas_int batch);
rocblas_status rocsolver_dgeqrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                        double *const *A, rocblas_int lda, double *tau,
                                        rocblas_stride stride_tau, rocblas_int batch);
rocblas_status rocsolver_cgeqrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                        rocblas_float_complex *const *A, rocblas_int lda,
                                        rocblas_float_complex *tau, rocblas_stride stride_tau,
                                        rocblas_int batch);
rocblas_status rocsolver_zgeqrf_batched(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                        rocblas_double_complex *const *A, rocblas_int lda,
                                        rocblas_double_complex *tau, rocblas_stride stride_tau,
                                        rocblas_int batch);

/* Turns k reflectors into the first n columns of Q. */
rocblas_status rocsolver_sorgqr(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k,
                                float *A, rocblas_int lda, float *tau);
rocblas_status rocsolver_dorgqr(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k,
                                double *A, rocblas_int lda, double *tau);
rocblas_status rocsolver_cungqr(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k,
                                rocblas_float_complex *A, rocblas_int lda,
                                rocblas_float_complex *tau);
rocblas_status rocsolver_zungqr(rocblas_handle handle, rocblas_int m, rocblas_int n, rocblas_int k,
                                rocblas_double_complex *A, rocblas_int lda,
                                rocblas_double_complex *tau);

/* Multiplies B by op(Q), which is given as k reflectors. */
rocblas_status rocsolver_sormqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans,
                                rocblas_int m, rocblas_int n, rocblas_int k, float *A,
                                rocblas_int lda, float *tau, float *B, rocblas_int ldb);
rocblas_status rocsolver_dormqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans,
                                rocblas_int m, rocblas_int n, rocblas_int k, double *A,
                                rocblas_int lda, double *tau, double *B, rocblas_int ldb);
rocblas_status rocsolver_cunmqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans,
                                rocblas_int m, rocblas_int n, rocblas_int k,
                                rocblas_float_complex *A, rocblas_int lda,
                                rocblas_float_complex *tau, rocblas_float_complex *B,
                                rocblas_int ldb);
rocblas_status rocsolver_zunmqr(rocblas_handle handle, rocblas_side side, rocblas_operation trans,
                                rocblas_int m, rocblas_int n, rocblas_int k,
                                rocblas_double_complex *A, rocblas_int lda,
                                rocblas_double_complex *tau, rocblas_double_complex *B,
                                rocblas_int ldb);

/* A = Q B P^H, where B has the diagonal W and the off-diagonal E. */
rocblas_status rocsolver_sgebrd(rocblas_handle handle, rocblas_int m, rocblas_int n, float *A,
                                rocblas_int lda, float *W, float *E, float *tau, float *taup);
rocblas_status rocsolver_dgebrd(rocblas_handle handle, rocblas_int m, rocblas_int n, double *A,
                                rocblas_int lda, double *W, double *E, double *tau, double *taup);
rocblas_status rocsolver_cgebrd(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                rocblas_float_complex *A, rocblas_int lda, float *W, float *E,
                                rocblas_float_complex *tau, rocblas_float_complex *taup);
rocblas_status rocsolver_zgebrd(rocblas_handle handle, rocblas_int m, rocblas_int n,
                                rocblas_double_complex *A, rocblas_int lda, double *W, double *E,
                                rocblas_double_complex *tau, rocblas_double_complex *taup);

/* A = U diag(W) V. E and workmode are not used. */
rocblas_status rocsolver_sgesvd(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv,
                                rocblas_int m, rocblas_int n, float *A, rocblas_int lda, float *W,
                                float *U, rocblas_int ldu, float *V, rocblas_int ldv, float *E,
                                rocblas_workmode workmode, rocblas_int *info);
rocblas_status rocsolver_dgesvd(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv,
                                rocblas_int m, rocblas_int n, double *A, rocblas_int lda, double *W,
                                double *U, rocblas_int ldu, double *V, rocblas_int ldv, double *E,
                                rocblas_workmode workmode, rocblas_int *info);
rocblas_status rocsolver_cgesvd(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv,
                                rocblas_int m, rocblas_int n, rocblas_float_complex *A,
                                rocblas_int lda, float *W, rocblas_float_complex *U,
                                rocblas_int ldu, rocblas_float_complex *V, rocblas_int ldv,
                                float *E, rocblas_workmode workmode, rocblas_int *info);
rocblas_status rocsolver_zgesvd(rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv,
                                rocblas_int m, rocblas_int n, rocblas_double_complex *A,
                                rocblas_int lda, double *W, rocblas_double_complex *U,
                                rocblas_int ldu, rocblas_double_complex *V, rocblas_int ldv,
                                double *E, rocblas_workmode workmode, rocblas_int *info);
rocblas_status rocsolver_sgesvd_batched(
    rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, rocblas_int m, rocblas_int n,
    float *const *A, rocblas_int lda, float *W, rocblas_stride stride_W, float *U, rocblas_int ldu,
    rocblas_stride stride_U, float *V, rocblas_int ldv, rocblas_stride stride_V, float *E,
    rocblas_stride stride_E, rocblas_workmode workmode, rocblas_int *info, rocblas_int batch);
rocblas_status rocsolver_dgesvd_batched(rocblas_handle handle, rocblas_svect jobu,
                                        rocblas_svect jobv, rocblas_int m, rocblas_int n,
                                        double *const *A, rocblas_int lda, double *W,
                                        rocblas_stride stride_W, double *U, rocblas_int ldu,
                                        rocblas_stride stride_U, double *V, rocblas_int ldv,
                                        rocblas_stride stride_V, double *E, rocblas_stride stride_E,
                                        rocblas_workmode workmode, rocblas_int *info,
                                        rocblas_int batch);
rocblas_status rocsolver_cgesvd_batched(
    rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, rocblas_int m, rocblas_int n,
    rocblas_float_complex *const *A, rocblas_int lda, float *W, rocblas_stride stride_W,
    rocblas_float_complex *U, rocblas_int ldu, rocblas_stride stride_U, rocblas_float_complex *V,
    rocblas_int ldv, rocblas_stride stride_V, float *E, rocblas_stride stride_E,
    rocblas_workmode workmode, rocblas_int *info, rocblas_int batch);
rocblas_status rocsolver_zgesvd_batched(
    rocblas_handle handle, rocblas_svect jobu, rocblas_svect jobv, rocblas_int m, rocblas_int n,
    rocblas_double_complex *const *A, rocblas_int lda, double *W, rocblas_stride stride_W,
    rocblas_double_complex *U, rocblas_int ldu, rocblas_stride stride_U, rocblas_double_complex *V,
    rocblas_int ldv, rocblas_stride stride_V, double *E, rocblas_stride stride_E,
    rocblas_workmode workmode, rocblas_int *info, rocblas_int batch);

/* Eigenvalues in W, and vectors in A. E is not used. */
rocblas_status rocsolver_ssyev(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                               rocblas_int n, float *A, rocblas_int lda, float *W, float *E,
                               rocblas_int *info);
rocblas_status rocsolver_dsyev(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                               rocblas_int n, double *A, rocblas_int lda, double *W, double *E,
                               rocblas_int *info);
rocblas_status rocsolver_cheev(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                               rocblas_int n, rocblas_float_complex *A, rocblas_int lda, float *W,
                               float *E, rocblas_int *info);
rocblas_status rocsolver_zheev(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                               rocblas_int n, rocblas_double_complex *A, rocblas_int lda, double *W,
                               double *E, rocblas_int *info);
rocblas_status rocsolver_ssyev_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                                       rocblas_int n, float *const *A, rocblas_int lda, float *W,
                                       rocblas_stride stride_W, float *E, rocblas_stride stride_E,
                                       rocblas_int *info, rocblas_int batch);
rocblas_status rocsolver_dsyev_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                                       rocblas_int n, double *const *A, rocblas_int lda, double *W,
                                       rocblas_stride stride_W, double *E, rocblas_stride stride_E,
                                       rocblas_int *info, rocblas_int batch);
rocblas_status rocsolver_cheev_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                                       rocblas_int n, rocblas_float_complex *const *A,
                                       rocblas_int lda, float *W, rocblas_stride stride_W, float *E,
                                       rocblas_stride stride_E, rocblas_int *info,
                                       rocblas_int batch);
rocblas_status rocsolver_zheev_batched(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                                       rocblas_int n, rocblas_double_complex *const *A,
                                       rocblas_int lda, double *W, rocblas_stride stride_W,
                                       double *E, rocblas_stride stride_E, rocblas_int *info,
                                       rocblas_int batch);
rocblas_status rocsolver_ssyevd(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                                rocblas_int n, float *A, rocblas_int lda, float *W, float *E,
                                rocblas_int *info);
rocblas_status rocsolver_dsyevd(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                                rocblas_int n, double *A, rocblas_int lda, double *W, double *E,
                                rocblas_int *info);
rocblas_status rocsolver_cheevd(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                                rocblas_int n, rocblas_float_complex *A, rocblas_int lda, float *W,
                                float *E, rocblas_int *info);
rocblas_status rocsolver_zheevd(rocblas_handle handle, rocblas_evect jobz, rocblas_fill uplo,
                                rocblas_int n, rocblas_double_complex *A, rocblas_int lda,
                                double *W, double *E, rocblas_int *info);

#ifdef __cplusplus
}
#endif
