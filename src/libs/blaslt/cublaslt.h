/* Runs a problem on an NVIDIA GPU. */
#ifndef ANYHIP_LIBS_BLASLT_CUBLASLT_H
#define ANYHIP_LIBS_BLASLT_CUBLASLT_H

#include "libs/blaslt/problem.h"
#include "libs/common/cuda_library.h"

/* Null if there is no memory. */
struct cuda_handle *cublaslt_create(void);

/* The GPU's context must be current for both. The first refuses what the second would, queues
 * nothing, and tells how much of the workspace a matmul would use. */
hipblasStatus_t cublaslt_ask(struct cuda_handle *cuda, const struct lt_problem *problem,
                             size_t *workspace_bytes);
hipblasStatus_t cublaslt_run(struct cuda_handle *cuda, const struct lt_problem *problem,
                             void *driver_stream);

#endif
