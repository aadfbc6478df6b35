/* The calls on the CPU, through BLAS's Fortran interface. OpenBLAS is loaded by the first one. */
#ifndef ANYHIP_HIPBLAS_FORTRAN_H
#define ANYHIP_HIPBLAS_FORTRAN_H

#include "hipblas/call.h"

/* The arguments of one routine, all by address. */
struct fortran_arguments {
    intptr_t words[MAX_ARGUMENTS];
};

/* Does the work before it returns. */
hipblasStatus_t fortran_run(const struct call *call);

/* Runs a routine that returns nothing, such as "Sgemm". */
hipblasStatus_t fortran_invoke(const char *name, const struct fortran_arguments *arguments);

#endif
