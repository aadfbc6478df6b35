/* OpenBLAS and its LAPACK, through their Fortran interface: every argument is an address. */
#ifndef ANYHIP_LIBS_BLAS_CPU_FORTRAN_H
#define ANYHIP_LIBS_BLAS_CPU_FORTRAN_H

#include "libs/blas/call.h"
#include "libs/common/openblas.h"

/* Call this first. Says once why the library is missing. */
hipblasStatus_t fortran_load(void);

/* Gives the numbers and options of an item their addresses. */
void fortran_prepare(struct call *item);

/* Runs the routine of the item's name, with its arguments. */
hipblasStatus_t fortran_run(const struct call *item);

/* Runs a routine that returns nothing, such as "gemm" for the type 'S'. */
hipblasStatus_t fortran_invoke(char type, const char *name, const void *const words[MAX_ARGUMENTS]);
#define FORTRAN(type, name, ...)                                                                   \
    fortran_invoke(type, name, (const void *[MAX_ARGUMENTS]){__VA_ARGS__})

#endif
