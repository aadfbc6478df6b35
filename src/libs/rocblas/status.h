/* rocBLAS's statuses for hipBLAS's. */
#ifndef ANYHIP_LIBS_ROCBLAS_STATUS_H
#define ANYHIP_LIBS_ROCBLAS_STATUS_H

#include "libs/blas/entry.h"

#include <rocblas/rocblas.h>

/* The fault tells what was invalid. */
rocblas_status status_for(hipblasStatus_t status, enum fault fault);

#endif
