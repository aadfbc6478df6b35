/* Checks a call, and makes it a command in the handle's stream. */
#ifndef ANYHIP_LIBS_BLAS_SUBMIT_H
#define ANYHIP_LIBS_BLAS_SUBMIT_H

#include "libs/blas/call.h"

hipblasStatus_t submit(hipblasHandle_t handle, const struct call *call);

#endif
