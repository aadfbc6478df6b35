/* cuSOLVER, by way of hipSOLVER. Link with -lcusolver. */
#pragma once

#define CUSOLVER_COMMON_H_

#include <cublas_v2.h>

#include <anyhip/hip_begin.h>
#include <hipsolver/hipsolver.h>
#include <anyhip/hip_end.h>

#include <anyhip/names/solver.h>

/* The choice affects only speed, and hipSOLVER refuses it. */
static inline cusolverStatus_t cusolverDnSetAdvOptions(cusolverDnParams_t parameters,
                                                       cusolverDnFunction_t function,
                                                       cusolverAlgMode_t algorithm) {
    if (!parameters) return CUSOLVER_STATUS_NOT_INITIALIZED;
    return function == CUSOLVERDN_GETRF &&
                   (algorithm == CUSOLVER_ALG_0 || algorithm == CUSOLVER_ALG_1)
               ? CUSOLVER_STATUS_SUCCESS
               : CUSOLVER_STATUS_INVALID_VALUE;
}
