#ifndef ANYHIP_LIBS_BLAS_HANDLE_H
#define ANYHIP_LIBS_BLAS_HANDLE_H

#include <hipblas/hipblas.h>

/* As in ROCm, one thread at a time may use a handle. */
struct handle {
    hipStream_t stream;
    hipblasPointerMode_t pointer_mode;
    hipblasMath_t math_mode;
    hipblasAtomicsMode_t atomics_mode;
    struct cublas *cublas; /* a reference */
};

/* NULL unless the handle is alive. */
struct handle *handle_find(hipblasHandle_t handle);

#endif
