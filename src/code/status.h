/* How a request for code can end. */
#ifndef ANYHIP_CODE_STATUS_H
#define ANYHIP_CODE_STATUS_H

#include "base/diagnostic.h"

#include <hip/hip_runtime_api.h>

/* After any status but CODE_OK, the reason has been printed to stderr. */
enum code_status {
    CODE_OK,
    CODE_INVALID_IMAGE, /* damaged, or from a newer release */
    CODE_UNSUPPORTED,   /* the kernel uses something that the target lacks */
    CODE_OUT_OF_MEMORY,
    CODE_SYSTEM_ERROR, /* the compiler is missing or crashed, or there is nowhere to write */
};

static inline enum code_status code_out_of_memory(void) {
    report_error("too little host memory to load device code");
    return CODE_OUT_OF_MEMORY;
}

static inline hipError_t code_error(enum code_status status) {
    switch (status) {
    case CODE_OK: return hipSuccess;
    case CODE_INVALID_IMAGE: return hipErrorInvalidImage;
    case CODE_UNSUPPORTED: return hipErrorNoBinaryForGpu;
    case CODE_OUT_OF_MEMORY: return hipErrorOutOfMemory;
    default: return hipErrorSharedObjectInitFailed;
    }
}

#endif
