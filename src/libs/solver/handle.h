/* hipSOLVER's handles, and the parameter objects of the 64-bit forms. */
#ifndef ANYHIP_LIBS_SOLVER_HANDLE_H
#define ANYHIP_LIBS_SOLVER_HANDLE_H

#include <hipsolver/internal/hipsolver-types.h>

#include <stdbool.h>

struct solver_handle {
    hipStream_t stream;
    hipsolverDeterministicMode_t mode;
    struct cusolver *cusolver; /* a reference */
};

/* Null if the handle is not a live one. */
struct solver_handle *handle_find(hipsolverHandle_t handle);

bool params_exist(hipsolverDnParams_t params);

#endif
