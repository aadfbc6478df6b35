/* CUDA's driver API. Link with -lcuda. */
#pragma once

#define __cuda_cuda_h__
#define CUDAAPI
#define CUDA_CB

#include <anyhip/api.h>

#include <anyhip/hip_begin.h>
#include <hip/hiprtc.h>
#include <anyhip/hip_end.h>

#include <stdint.h>
#include <stdlib.h>

#define CUDA_VERSION ANYHIP_CUDA_VERSION

typedef unsigned long long CUdeviceptr;
typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;

/* A type of its own, since programs overload functions for it and for cudaError_t. */
typedef enum cudaError_enum {
    CUDA_SUCCESS = 0,
#define __ANYHIP_RUNTIME(name, number, text)
#define __ANYHIP_DRIVER(name, number, text) name = (number),
#include <anyhip/errors.def>
} CUresult;

/* The errors that only the runtime API has are all kinds of bad argument. */
static inline CUresult __anyhip_driver_result(hipError_t error) {
    switch ((int)error) {
    case 0:
#define __ANYHIP_RUNTIME(name, number, text)
#define __ANYHIP_DRIVER(name, number, text) case number:
#include <anyhip/errors.def>
        return (CUresult)error;
    default: return CUDA_ERROR_INVALID_VALUE;
    }
}

static inline CUresult __anyhip_driver_error(CUresult error, const char **result, int as_name) {
    if (!result) return CUDA_ERROR_INVALID_VALUE;
    switch ((int)error) {
    case 0: *result = as_name ? "CUDA_SUCCESS" : "no error"; break;
#define __ANYHIP_RUNTIME(name, number, text)
#define __ANYHIP_DRIVER(name, number, text)                                                        \
    case number: *result = as_name ? #name : (text); break;
#include <anyhip/errors.def>
    default: *result = NULL;
    }
    return *result ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}
static inline CUresult cuGetErrorName(CUresult error, const char **name) {
    return __anyhip_driver_error(error, name, 1);
}
static inline CUresult cuGetErrorString(CUresult error, const char **text) {
    return __anyhip_driver_error(error, text, 0);
}

#include <anyhip/names/driver.h>
#include <anyhip/names/driver_calls.h>

#include <anyhip/driver_forms.h>

#include <anyhip/driver_copies.h>
#include <anyhip/driver_modules.h>

#include <anyhip/driver_graphs.h>
