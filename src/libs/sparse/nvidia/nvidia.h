/* The routines on an NVIDIA GPU, by cuSPARSE. Its statuses and options have hipSPARSE's values. */
#ifndef ANYHIP_LIBS_SPARSE_NVIDIA_NVIDIA_H
#define ANYHIP_LIBS_SPARSE_NVIDIA_NVIDIA_H

#include "libs/common/cuda_library.h"
#include "libs/sparse/operation.h"

/* Null if there is no memory. */
struct cuda_handle *nvidia_create_handle(void);

/* Loads cuSPARSE, and refuses what it is known to lack. */
hipsparseStatus_t nvidia_prepare(const struct sparse_call *op);
hipsparseStatus_t nvidia_run(const struct sparse_call *op, struct cuda_handle *cuda, void *stream);

#endif
