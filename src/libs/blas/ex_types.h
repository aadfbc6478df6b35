/* The routines that take their types as arguments. */
#ifndef ANYHIP_LIBS_BLAS_EX_TYPES_H
#define ANYHIP_LIBS_BLAS_EX_TYPES_H

#include "libs/blas/call.h"

/* The type of GemmEx's alpha and beta. One that no routine has, if `compute` is none. */
hipDataType gemm_scalar_type(int64_t compute, hipDataType output);
hipblasComputeType_t plain_compute_type(hipDataType scalar);

/* Takes the type of the execution out of the arguments. AxpyEx of floats becomes Saxpy, and so on.
 * False if the types do not go together. Leaves a call of any other routine alone. */
bool resolve_types(struct call *call, bool scalars_on_host);

/* Turns GemmIntoEx, which is D = A * B + C, into GemmEx on a D that holds C. */
void gemm_drop_source(struct call *call);

#endif
