/* What inner functions do with the status that they pass up. */
#ifndef ANYHIP_RUNTIME_CORE_STATUS_H
#define ANYHIP_RUNTIME_CORE_STATUS_H

#include <hip/hip_runtime_api.h>
#include <stdbool.h>

/* For a call whose documentation names another code for the same mistake. */
static inline hipError_t status_replace(hipError_t status, hipError_t from, hipError_t to) {
    return status == from ? to : status;
}

/* For a result that is null or false only when memory has run out. */
static inline hipError_t status_of_allocation(bool succeeded) {
    return succeeded ? hipSuccess : hipErrorOutOfMemory;
}

#endif
