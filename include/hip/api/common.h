/* What the headers of the host API share. */
#ifndef ANYHIP_API_COMMON_H
#define ANYHIP_API_COMMON_H

#include "per_thread.h"

#include <stddef.h>
#include <stdint.h>
#ifndef __cplusplus
#include <stdbool.h>
#endif

/* These enclose the declarations of libamdhip64's exports. */
#ifdef __cplusplus
#define ANYHIP_BEGIN_API _Pragma("GCC visibility push(default)") extern "C" {
#define ANYHIP_END_API                                                                             \
    }                                                                                              \
    _Pragma("GCC visibility pop")
#define ANYHIP_DEFAULT(value) = value
#else
#define ANYHIP_BEGIN_API _Pragma("GCC visibility push(default)")
#define ANYHIP_END_API _Pragma("GCC visibility pop")
#define ANYHIP_DEFAULT(value)
#endif

/* The tags appear in mangled names, so they are AMD's. The structures are never defined. */
typedef struct ihipCtx_t *hipCtx_t;
typedef struct ihipEvent_t *hipEvent_t;
typedef struct ihipMemPoolHandle_t *hipMemPool_t;
typedef struct ihipModule_t *hipModule_t;
typedef struct ihipModuleSymbol_t *hipFunction_t;
typedef struct ihipStream_t *hipStream_t;
typedef struct hipArray *hipArray_t;
typedef const struct hipArray *hipArray_const_t;

typedef int hipDevice_t;
typedef void *hipDeviceptr_t;
typedef void (*hipHostFn_t)(void *argument);

typedef struct dim3 {
    uint32_t x, y, z;
#ifdef __cplusplus
    constexpr dim3(uint32_t _x = 1, uint32_t _y = 1, uint32_t _z = 1) : x(_x), y(_y), z(_z) {}
#endif
} dim3;

#endif
