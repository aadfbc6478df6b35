/* Error codes, and the last error that each host thread keeps. */
#ifndef ANYHIP_API_ERROR_H
#define ANYHIP_API_ERROR_H

#include "common.h"

typedef enum hipError_t {
#define ANYHIP_ERROR(name, value, text) name = (value),
#include "errors.def"
#undef ANYHIP_ERROR
    hipErrorMemoryAllocation = hipErrorOutOfMemory,
    hipErrorInitializationError = hipErrorNotInitialized,
    hipErrorMapBufferObjectFailed = hipErrorMapFailed,
    hipErrorInvalidResourceHandle = hipErrorInvalidHandle
} hipError_t;

enum {
    HIP_SUCCESS,
    HIP_ERROR_INVALID_VALUE,
    HIP_ERROR_NOT_INITIALIZED,
    HIP_ERROR_LAUNCH_OUT_OF_RESOURCES
};

ANYHIP_BEGIN_API

/* The thread's latest failure, however many calls succeeded since. Only `Get` clears it. */
hipError_t hipGetLastError(void);
hipError_t hipPeekAtLastError(void);
/* The result of the thread's previous call. */
hipError_t hipExtGetLastError(void);

const char *hipGetErrorName(hipError_t error);
const char *hipGetErrorString(hipError_t error);
hipError_t hipDrvGetErrorName(hipError_t error, const char **name);
hipError_t hipDrvGetErrorString(hipError_t error, const char **text);

ANYHIP_END_API

#endif
