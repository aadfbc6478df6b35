/* OpenBLAS and its LAPACK, through their Fortran interface: every argument is an address, and
 * every integer an int.
 *
 *     if (openblas_load() != LOAD_DONE) return ...;
 *     if (!OPENBLAS('D', "potrf", "L", &n, a, &lda, &info)) return ...;
 */
#ifndef ANYHIP_LIBS_COMMON_OPENBLAS_H
#define ANYHIP_LIBS_COMMON_OPENBLAS_H

#include "libs/common/loader.h"
#include "libs/common/words.h"

#include <stdbool.h>

/* Call this first. Says once why the library is missing. */
enum load_result openblas_load(void);

/* 'S' and "gemm" find sgemm_. Null if there is no such routine. */
void *openblas_find(char type, const char *name);

/* Runs a routine that returns nothing. False if there is no such routine. */
bool openblas_invoke(char type, const char *name, const void *const words[MAX_WORDS]);
#define OPENBLAS(type, name, ...)                                                                  \
    openblas_invoke(type, name, (const void *[MAX_WORDS]){__VA_ARGS__})

/* Scalars of the type with this letter. The unit is 1 or -1. */
const void *fortran_unit(char type, bool negative);
bool fortran_is_zero(char type, const void *scalar);

#endif
