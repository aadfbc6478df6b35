/* What hipBLAS has and BLAS lacks, for the CPU. The arguments are those of gemm, dot and geam in
 * Fortran's manner. */
#ifndef ANYHIP_HIPBLAS_EXTENSIONS_H
#define ANYHIP_HIPBLAS_EXTENSIONS_H

#include "hipblas/fortran.h"

struct gemm_types {
    hipDataType input, output, scalar;
};

/* 0 for a type that hipBLAS does not compute with. */
size_t element_bytes_of(hipDataType type);

/* Types that BLAS lacks are widened to one that holds them exactly, and rounded once at the end. */
hipblasStatus_t mixed_gemm(const struct gemm_types *types,
                           const struct fortran_arguments *arguments);
hipblasStatus_t mixed_dot(const struct gemm_types *types, const struct fortran_arguments *arguments,
                          const struct argument *result);

/* geam, for the type with this letter. */
hipblasStatus_t add_matrices(char letter, const struct fortran_arguments *arguments);

#endif
