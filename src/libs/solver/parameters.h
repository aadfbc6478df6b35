/* The parameters that routines.def names, as core/entry.h describes. */
#ifndef ANYHIP_LIBS_SOLVER_PARAMETERS_H
#define ANYHIP_LIBS_SOLVER_PARAMETERS_H

/* For a parameter whose field has another name. */
#define AS_B(name) p.B = (void *)(name);
#define AS_W(name) p.W = (void *)(name);
#define AS_LDB(name) p.ldb = (name);
#define AS_SIZE(name) p.size = (name);
#define AS_BYTES(name) p.size_bytes = (name);
#define AS_SYEVJ(name) p.syevj = (name);
#define AS_GESVDJ(name) p.gesvdj = (name);

#define side_ (KEEP, hipsolverSideMode_t, side)
#define uplo_ (KEEP, hipsolverFillMode_t, uplo)
#define trans_ (KEEP, hipsolverOperation_t, trans)
#define jobz_ (KEEP, hipsolverEigMode_t, jobz)
#define range_ (KEEP, hipsolverEigRange_t, range)
#define itype_ (KEEP, hipsolverEigType_t, itype)
#define syevj_ (AS_SYEVJ, hipsolverSyevjInfo_t, params)
#define gesvdj_ (AS_GESVDJ, hipsolverGesvdjInfo_t, params)
#define jobu_ (KEEP, signed char, jobu)
#define jobv_ (KEEP, signed char, jobv)

#define econ_ (KEEP, int, econ)
#define m_ (KEEP, int, m)
#define n_ (KEEP, int, n)
#define k_ (KEEP, int, k)
#define nrhs_ (KEEP, int, nrhs)
#define lda_ (KEEP, int, lda)
#define ldb_ (KEEP, int, ldb)
#define ldc_ (AS_LDB, int, ldc)
#define ldx_ (KEEP, int, ldx)
#define ldu_ (KEEP, int, ldu)
#define ldv_ (KEEP, int, ldv)
#define il_ (KEEP, int, il)
#define iu_ (KEEP, int, iu)
#define batch_ (KEEP, int, batch)
#define vl_ (KEEP, R, vl)
#define vu_ (KEEP, R, vu)

#define A_ (KEEP, T *, A)
#define B_ (KEEP, T *, B)
#define C_ (AS_B, T *, C)
#define X_ (KEEP, T *, X)
#define U_ (KEEP, T *, U)
#define V_ (KEEP, T *, V)
#define tau_ (KEEP, T *, tau)
#define taup_ (KEEP, T *, taup)
#define A_array_ (KEEP, T **, A)
#define B_array_ (KEEP, T **, B)
#define W_ (KEEP, R *, W)
#define S_ (AS_W, R *, S)
#define D_ (AS_W, R *, D)
#define E_ (KEEP, R *, E)
#define pivots_ (KEEP, int *, pivots)
#define info_ (KEEP, int *, info)
#define nev_ (KEEP, int *, nev)
#define size_ (AS_SIZE, int *, lwork)
#define size_bytes_ (AS_BYTES, size_t *, lwork)

#define const_A_ (KEEP, const T *, A)
#define const_B_ (KEEP, const T *, B)
#define const_C_ (AS_B, const T *, C)
#define const_U_ (KEEP, const T *, U)
#define const_V_ (KEEP, const T *, V)
#define const_tau_ (KEEP, const T *, tau)
#define const_W_ (KEEP, const R *, W)
#define const_S_ (AS_W, const R *, S)
#define const_D_ (AS_W, const R *, D)
#define const_E_ (KEEP, const R *, E)
#define const_pivots_ (KEEP, const int *, pivots)

#define work_ (DROP, T *, work)
#define raw_work_ (DROP, void *, work)
#define rwork_ (DROP, R *, rwork)
#define lwork_ (DROP, int, lwork)
#define lwork_bytes_ (DROP, size_t, lwork)
#define iterations_ (DROP, int *, iterations)

#endif
