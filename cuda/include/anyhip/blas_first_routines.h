/* The routines of cublas.h: a name, its parameters, and the arguments that hipBLAS gets. T is the
 * type of the elements, R that of their real parts, and P the letter for T in a name. */
#pragma once

// clang-format off
#define __ANYHIP_SCAL(name, T, S) \
    __ANYHIP_ROUTINE(name, (int n, S alpha, T *x, int incx), n, &alpha, x, incx)
#define __ANYHIP_ROT(name, T, R, S) \
    __ANYHIP_ROUTINE(name, (int n, T *x, int incx, T *y, int incy, R c, S s), \
                     n, x, incx, y, incy, &c, &s)
#define __ANYHIP_REDUCE(Result, name, T) \
    __ANYHIP_FUNCTION(Result, name, (int n, const T *x, int incx), n, x, incx)
#define __ANYHIP_DOT(name, T) \
    __ANYHIP_FUNCTION(T, name, (int n, const T *x, int incx, const T *y, int incy), \
                      n, x, incx, y, incy)
#define __ANYHIP_GER(name, T) \
    __ANYHIP_ROUTINE(name, (int m, int n, T alpha, const T *x, int incx, const T *y, int incy, \
                            T *a, int lda), m, n, &alpha, x, incx, y, incy, a, lda)

/* For symmetric and for Hermitian matrices: full, banded and packed. */
#define __ANYHIP_LEVEL_2(full, banded, packed, T, R) \
    __ANYHIP_ROUTINE(full##mv, (char uplo, int n, T alpha, const T *a, int lda, const T *x, \
                                int incx, T beta, T *y, int incy), \
                     __ANYHIP_UPLO, n, &alpha, a, lda, x, incx, &beta, y, incy) \
    __ANYHIP_ROUTINE(banded##mv, (char uplo, int n, int k, T alpha, const T *a, int lda, \
                                  const T *x, int incx, T beta, T *y, int incy), \
                     __ANYHIP_UPLO, n, k, &alpha, a, lda, x, incx, &beta, y, incy) \
    __ANYHIP_ROUTINE(packed##mv, (char uplo, int n, T alpha, const T *a, const T *x, int incx, \
                                  T beta, T *y, int incy), \
                     __ANYHIP_UPLO, n, &alpha, a, x, incx, &beta, y, incy) \
    __ANYHIP_ROUTINE(full##r, (char uplo, int n, R alpha, const T *x, int incx, T *a, int lda), \
                     __ANYHIP_UPLO, n, &alpha, x, incx, a, lda) \
    __ANYHIP_ROUTINE(packed##r, (char uplo, int n, R alpha, const T *x, int incx, T *a), \
                     __ANYHIP_UPLO, n, &alpha, x, incx, a) \
    __ANYHIP_ROUTINE(full##r2, (char uplo, int n, T alpha, const T *x, int incx, const T *y, \
                                int incy, T *a, int lda), \
                     __ANYHIP_UPLO, n, &alpha, x, incx, y, incy, a, lda) \
    __ANYHIP_ROUTINE(packed##r2, (char uplo, int n, T alpha, const T *x, int incx, const T *y, \
                                  int incy, T *a), \
                     __ANYHIP_UPLO, n, &alpha, x, incx, y, incy, a)
#define __ANYHIP_LEVEL_3(kind, T, R) \
    __ANYHIP_ROUTINE(kind##mm, (char side, char uplo, int m, int n, T alpha, const T *a, int lda, \
                                const T *b, int ldb, T beta, T *c, int ldc), \
                     __ANYHIP_SIDE, __ANYHIP_UPLO, m, n, &alpha, a, lda, b, ldb, &beta, c, ldc) \
    __ANYHIP_ROUTINE(kind##rk, (char uplo, char trans, int n, int k, R alpha, const T *a, int lda, \
                                R beta, T *c, int ldc), \
                     __ANYHIP_UPLO, __ANYHIP_OP(trans), n, k, &alpha, a, lda, &beta, c, ldc) \
    __ANYHIP_ROUTINE(kind##r2k, (char uplo, char trans, int n, int k, T alpha, const T *a, \
                                 int lda, const T *b, int ldb, R beta, T *c, int ldc), \
                     __ANYHIP_UPLO, __ANYHIP_OP(trans), n, k, &alpha, a, lda, b, ldb, &beta, c, ldc)

/* `action` multiplies or solves. */
#define __ANYHIP_TRIANGULAR(P, action, T) \
    __ANYHIP_ROUTINE(P##tr##action, (char uplo, char trans, char diag, int n, const T *a, int lda, \
                                     T *x, int incx), __ANYHIP_TRIANGLE, n, a, lda, x, incx) \
    __ANYHIP_ROUTINE(P##tb##action, (char uplo, char trans, char diag, int n, int k, const T *a, \
                                     int lda, T *x, int incx), \
                     __ANYHIP_TRIANGLE, n, k, a, lda, x, incx) \
    __ANYHIP_ROUTINE(P##tp##action, (char uplo, char trans, char diag, int n, const T *a, T *x, \
                                     int incx), __ANYHIP_TRIANGLE, n, a, x, incx)

#define __ANYHIP_FOR_ANY(P, index, norm, T, R) \
    __ANYHIP_REDUCE(int, index##amax, T) \
    __ANYHIP_REDUCE(int, index##amin, T) \
    __ANYHIP_REDUCE(R, norm##asum, T) \
    __ANYHIP_REDUCE(R, norm##nrm2, T) \
    __ANYHIP_SCAL(P##scal, T, T) \
    __ANYHIP_ROT(P##rot, T, R, T) \
    __ANYHIP_ROUTINE(P##axpy, (int n, T alpha, const T *x, int incx, T *y, int incy), \
                     n, &alpha, x, incx, y, incy) \
    __ANYHIP_ROUTINE(P##copy, (int n, const T *x, int incx, T *y, int incy), n, x, incx, y, incy) \
    __ANYHIP_ROUTINE(P##swap, (int n, T *x, int incx, T *y, int incy), n, x, incx, y, incy) \
    __ANYHIP_ROUTINE(P##gemv, (char trans, int m, int n, T alpha, const T *a, int lda, const T *x, \
                               int incx, T beta, T *y, int incy), \
                     __ANYHIP_OP(trans), m, n, &alpha, a, lda, x, incx, &beta, y, incy) \
    __ANYHIP_ROUTINE(P##gbmv, (char trans, int m, int n, int kl, int ku, T alpha, const T *a, \
                               int lda, const T *x, int incx, T beta, T *y, int incy), \
                     __ANYHIP_OP(trans), m, n, kl, ku, &alpha, a, lda, x, incx, &beta, y, incy) \
    __ANYHIP_TRIANGULAR(P, mv, T) \
    __ANYHIP_TRIANGULAR(P, sv, T) \
    __ANYHIP_ROUTINE(P##gemm, (char trans_a, char trans_b, int m, int n, int k, T alpha, \
                               const T *a, int lda, const T *b, int ldb, T beta, T *c, int ldc), \
                     __ANYHIP_OP(trans_a), __ANYHIP_OP(trans_b), m, n, k, &alpha, a, lda, b, ldb, \
                     &beta, c, ldc) \
    __ANYHIP_LEVEL_3(P##sy, T, T) \
    __ANYHIP_ROUTINE(P##trmm, (char side, char uplo, char trans, char diag, int m, int n, T alpha, \
                               const T *a, int lda, T *b, int ldb), \
                     __ANYHIP_SIDE, __ANYHIP_TRIANGLE, m, n, &alpha, a, lda, b, ldb, b, ldb) \
    __ANYHIP_ROUTINE(P##trsm, (char side, char uplo, char trans, char diag, int m, int n, T alpha, \
                               const T *a, int lda, T *b, int ldb), \
                     __ANYHIP_SIDE, __ANYHIP_TRIANGLE, m, n, &alpha, a, lda, b, ldb)

#define __ANYHIP_FOR_REAL(P, index, T) \
    __ANYHIP_FOR_ANY(P, index, P, T, T) \
    __ANYHIP_DOT(P##dot, T) \
    __ANYHIP_ROUTINE(P##rotg, (T *a, T *b, T *c, T *s), a, b, c, s) \
    __ANYHIP_ROUTINE(P##rotm, (int n, T *x, int incx, T *y, int incy, const T *form), \
                     n, x, incx, y, incy, form) \
    __ANYHIP_ROUTINE(P##rotmg, (T *d1, T *d2, T *x1, const T *y1, T *form), d1, d2, x1, y1, form) \
    __ANYHIP_GER(P##ger, T) \
    __ANYHIP_LEVEL_2(P##sy, P##sb, P##sp, T, T)

#define __ANYHIP_FOR_COMPLEX(P, index, norm, with_real, T, R) \
    __ANYHIP_FOR_ANY(P, index, norm, T, R) \
    __ANYHIP_DOT(P##dotu, T) \
    __ANYHIP_DOT(P##dotc, T) \
    __ANYHIP_SCAL(with_real##scal, T, R) \
    __ANYHIP_ROT(with_real##rot, T, R, R) \
    __ANYHIP_ROUTINE(P##rotg, (T *a, T b, R *c, T *s), a, &b, c, s) \
    __ANYHIP_GER(P##geru, T) \
    __ANYHIP_GER(P##gerc, T) \
    __ANYHIP_LEVEL_2(P##he, P##hb, P##hp, T, R) \
    __ANYHIP_LEVEL_3(P##he, T, R)

__ANYHIP_FOR_REAL(S, Is, float)
__ANYHIP_FOR_REAL(D, Id, double)
__ANYHIP_FOR_COMPLEX(C, Ic, Sc, Cs, cuComplex, float)
__ANYHIP_FOR_COMPLEX(Z, Iz, Dz, Zd, cuDoubleComplex, double)
// clang-format on
