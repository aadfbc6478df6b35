/* The calls on NVIDIA GPUs. cuBLAS is loaded by the first one. */
#ifndef ANYHIP_HIPBLAS_CUBLAS_H
#define ANYHIP_HIPBLAS_CUBLAS_H

#include "hipblas/call.h"
#include "hipblas/handle.h"

/* The stream's context must be current. */
hipblasStatus_t cublas_run(struct handle *handle, void *stream, const struct call *call);
void cublas_release(struct handle *handle);

#endif
