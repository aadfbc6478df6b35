/* The routines that are more than one call of BLAS with the same arguments. Each takes an item
 * that fortran_prepare has seen. Unless it is an Ex routine, its name begins with the letter
 * of its type. */
#ifndef ANYHIP_LIBS_BLAS_CPU_ADAPTERS_H
#define ANYHIP_LIBS_BLAS_CPU_ADAPTERS_H

#include "libs/blas/cpu/fortran.h"

/* For an adapter whose enumeration names the item's arguments. */
#define GIVEN(index) ((void *)item->arguments[index].address)
#define GIVEN_NUMBER(index) ((int)item->arguments[index].number)
#define GIVEN_LETTER(index) (*(const char *)GIVEN(index))
#define GIVEN_TYPE(index) (item->arguments[index].type)
#define GIVEN_BYTES(index) (item->arguments[index].bytes)

/* mixed.c: types that BLAS lacks are widened, and rounded once at the end. */
hipblasStatus_t adapt_gemm_ex(const struct call *item);
hipblasStatus_t adapt_gemm_into(const struct call *item);

/* level_1.c: every routine that has a length. */
hipblasStatus_t adapt_level_1(const struct call *item);

/* triangles.c */
hipblasStatus_t adapt_syr2(const struct call *item);
hipblasStatus_t adapt_syrkx(const struct call *item);
hipblasStatus_t adapt_trtri(const struct call *item);

/* extensions.c */
hipblasStatus_t adapt_geam(const struct call *item);
hipblasStatus_t adapt_dgmm(const struct call *item);
hipblasStatus_t adapt_trmm(const struct call *item);

/* What those refuse, of the arguments that are no values in memory. */
hipblasStatus_t check_geam(const struct call *item);
hipblasStatus_t check_dgmm(const struct call *item);
hipblasStatus_t check_trmm(const struct call *item);
hipblasStatus_t check_trtri(const struct call *item);

/* solvers.c */
hipblasStatus_t adapt_getrf(const struct call *item);
hipblasStatus_t adapt_getrs(const struct call *item);
hipblasStatus_t adapt_getri(const struct call *item);
hipblasStatus_t adapt_geqrf(const struct call *item);
hipblasStatus_t adapt_gels(const struct call *item);

#endif
