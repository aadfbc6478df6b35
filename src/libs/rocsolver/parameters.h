/* The parameters that routines.def names, as libs/solver/core/entry.h describes. */
#ifndef ANYHIP_LIBS_ROCSOLVER_PARAMETERS_H
#define ANYHIP_LIBS_ROCSOLVER_PARAMETERS_H

#define side_ (KEEP, rocblas_side, side)
#define uplo_ (KEEP, rocblas_fill, uplo)
#define trans_ (KEEP, rocblas_operation, trans)
#define jobu_ (KEEP_JOB, rocblas_svect, jobu)
#define jobv_ (KEEP_JOB, rocblas_svect, jobv)
#define jobz_ (KEEP_MODE, rocblas_evect, jobz)
#define workmode_ (DROP, rocblas_workmode, workmode)

#define m_ (KEEP, rocblas_int, m)
#define n_ (KEEP, rocblas_int, n)
#define k_ (KEEP, rocblas_int, k)
#define nrhs_ (KEEP, rocblas_int, nrhs)
#define lda_ (KEEP, rocblas_int, lda)
#define ldb_ (KEEP, rocblas_int, ldb)
#define ldu_ (KEEP, rocblas_int, ldu)
#define ldv_ (KEEP, rocblas_int, ldv)
#define batch_ (KEEP, rocblas_int, batch)
#define stride_W_ (KEEP, rocblas_stride, stride_W)
#define stride_U_ (KEEP, rocblas_stride, stride_U)
#define stride_V_ (KEEP, rocblas_stride, stride_V)
#define stride_tau_ (KEEP, rocblas_stride, stride_tau)
#define stride_E_ (DROP, rocblas_stride, stride_E)

#define A_ (KEEP, T *, A)
#define B_ (KEEP, T *, B)
#define U_ (KEEP, T *, U)
#define V_ (KEEP, T *, V)
#define tau_ (KEEP, T *, tau)
#define taup_ (KEEP, T *, taup)
#define A_array_ (KEEP_ARRAY, T *const *, A)
#define B_array_ (KEEP_ARRAY, T *const *, B)
#define W_ (KEEP, R *, W)
#define E_ (KEEP, R *, E)
#define unused_E_ (DROP, R *, E)
#define pivots_ (KEEP_PIVOTS, rocblas_int *, pivots)
#define const_pivots_ (KEEP_PIVOTS, const rocblas_int *, pivots)
#define info_ (KEEP_INFO, rocblas_int *, info)

#endif
