/* Puts a call in its place on the handle's stream, or in the graph that the stream is capturing. */
#ifndef ANYHIP_LIBS_BLAS_SUBMIT_H
#define ANYHIP_LIBS_BLAS_SUBMIT_H

#include "libs/blas/call.h"

hipblasStatus_t submit(hipblasHandle_t handle, const struct call *call);

#endif
