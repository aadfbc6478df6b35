/* The way out of every public call. Inner functions return a status, and only the entry records it:
 *
 *     hipError_t hipFree(void *address) { return api_result(memory_free(address)); }
 */
#ifndef ANYHIP_RUNTIME_API_H
#define ANYHIP_RUNTIME_API_H

#include <hip/hip_runtime_api.h>

#include <stdbool.h>

/* Logs the call and keeps its status for hipGetLastError. */
hipError_t api_record(const char *call, hipError_t status);
#define api_result(status) api_record(__func__, status)

/* Whether any call has given the program this error. */
bool api_has_returned(hipError_t error);

/* For a call whose documentation names another code for the same mistake. */
static inline hipError_t status_replace(hipError_t status, hipError_t from, hipError_t to) {
    return status == from ? to : status;
}

#endif
