/* The three things that an entry point can do with its operation. Each checks the handle and the
 * operation first. An operation with no name stands for arguments that were found wrong. */
#ifndef ANYHIP_LIBS_SPARSE_API_SUBMIT_H
#define ANYHIP_LIBS_SPARSE_API_SUBMIT_H

#include "libs/sparse/operation.h"

#define WRONG_ARGUMENTS ((struct sparse_call){0})

/* The back ends bring their own memory, so the program's buffer is never used. Its size is not 0
 * because a null buffer means a query to some routines. */
enum { BUFFER_BYTES = 256 };
/* Marks a parameter that cannot change the result, and that ROCm takes with any value. */
#define IGNORED __attribute__((unused))

/* For the routines of which ROCm refuses a null buffer, unless they have nothing to do. */
struct sparse_call with_buffer(const void *buffer, struct sparse_call op);

hipsparseStatus_t check_only(hipsparseHandle_t handle, struct sparse_call op);
hipsparseStatus_t give_buffer_size(hipsparseHandle_t handle, struct sparse_call op, size_t *bytes);
hipsparseStatus_t submit(hipsparseHandle_t handle, struct sparse_call op);
/* For a triangular solver's analysis, or for its solution, which needs that first. */
hipsparseStatus_t submit_solver_step(hipsparseHandle_t handle, struct sparse_call op);

/* For the routines that have a letter for their type. */
#define FOR_EACH_TYPE(define)                                                                      \
    define(S, float, HIP_R_32F) define(D, double, HIP_R_64F) define(C, hipComplex, HIP_C_32F)      \
        define(Z, hipDoubleComplex, HIP_C_64F)

#endif
