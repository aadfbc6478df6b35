/* The calls on NVIDIA GPUs. cuBLAS is loaded by the first one. */
#ifndef ANYHIP_LIBS_BLAS_CUBLAS_H
#define ANYHIP_LIBS_BLAS_CUBLAS_H

#include "libs/blas/call.h"
#include "libs/blas/handle.h"

/* cuBLAS's own handle, which a handle shares with the calls that were captured from it. This costs
 * nothing on the CPU, as it is filled by the first call on a GPU. */
struct cublas *cublas_create(void);
void cublas_retain(struct cublas *cublas);
void cublas_release(struct cublas *cublas);

/* `stream` is the driver's for the handle's stream, and its context must be current. */
hipblasStatus_t cublas_run(const struct handle *handle, void *stream, const struct call *call);

/* Whether cublas_run can do without waiting for the stream, and cuBLAS is there. */
bool cublas_only_queues(const struct call *call);

#endif
