/* What a hipblasHandle_t stands for. */
#ifndef ANYHIP_LIBS_BLAS_HANDLE_H
#define ANYHIP_LIBS_BLAS_HANDLE_H

#include "libs/blas/companion.h"
#include "libs/blas/cublas.h"

/* As in ROCm, one thread at a time may use a handle. */
struct handle {
    hipStream_t stream;
    struct blas_modes modes;
    struct cuda_handle *cublas; /* a reference */
    struct blas_companion companion;
};

/* NULL unless the handle is alive. */
struct handle *handle_find(hipblasHandle_t handle);

#endif
