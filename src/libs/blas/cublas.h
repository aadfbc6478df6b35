/* The calls on NVIDIA GPUs. cuBLAS is loaded by the first one. */
#ifndef ANYHIP_LIBS_BLAS_CUBLAS_H
#define ANYHIP_LIBS_BLAS_CUBLAS_H

#include "libs/blas/call.h"
#include "libs/common/cuda_library.h"

/* Null if there is no memory. */
struct cuda_handle *cublas_create(void);

/* Prints a message, once, if cuBLAS is not installed. */
hipblasStatus_t cublas_load(void);

/* Whether cuBLAS lacks this batched form, so that the host must read the arrays of pointers. */
bool cublas_needs_host_pointers(const struct call *call);

/* Only queues the work, unless a result goes to the host. `stream` is the driver's, and its context
 * must be current. */
hipblasStatus_t cublas_run(struct cuda_handle *cublas, struct blas_modes modes, void *stream,
                           const struct call *call);

#endif
