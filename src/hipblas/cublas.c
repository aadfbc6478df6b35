#include "hipblas/cublas.h"

#include "support/diagnostic.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

enum { CUBLAS_NOT_INITIALIZED = 1, CUBLAS_NOT_SUPPORTED = 15 };

static void *library; /* written once, under pthread_once */

static void load(void) {
    static const char *const names[] = {"libcublas.so.13", "libcublas.so.12",
                                        "/usr/local/cuda/lib64/libcublas.so", "libcublas.so"};
    for (size_t i = 0; i < COUNT_OF(names) && !library; i++) library = dlopen(names[i], RTLD_LAZY);
    if (!library)
        report_error("hipBLAS on an NVIDIA GPU needs cuBLAS 12 or later. Put the folder of "
                     "libcublas.so in LD_LIBRARY_PATH, or set ANYHIP_DEVICES=cpu");
}

/* Where cuBLAS has two versions of a function, the second is the one with a handle. */
static int invoke(const char *name, const intptr_t words[MAX_ARGUMENTS]) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (!library) return CUBLAS_NOT_INITIALIZED;
    static const char *const suffixes[] = {"_v2", ""};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        char symbol[64];
        snprintf(symbol, sizeof symbol, "cublas%s%s", name, suffixes[i]);
        void *function = dlsym(library, symbol);
        if (function) return CALL_WITH_WORDS(int, function, words);
    }
    return CUBLAS_NOT_SUPPORTED;
}

#define INVOKE(name, ...) invoke(name, (const intptr_t[MAX_ARGUMENTS]){__VA_ARGS__})

static hipblasStatus_t translate(int status) {
    switch (status) {
    case 0: return HIPBLAS_STATUS_SUCCESS;
    case CUBLAS_NOT_INITIALIZED: return HIPBLAS_STATUS_NOT_INITIALIZED;
    case 3: return HIPBLAS_STATUS_ALLOC_FAILED;
    case 7: return HIPBLAS_STATUS_INVALID_VALUE;
    case 8: return HIPBLAS_STATUS_ARCH_MISMATCH;
    case 11: return HIPBLAS_STATUS_MAPPING_ERROR;
    case 13: return HIPBLAS_STATUS_EXECUTION_FAILED;
    case 14: return HIPBLAS_STATUS_INTERNAL_ERROR;
    case CUBLAS_NOT_SUPPORTED: return HIPBLAS_STATUS_NOT_SUPPORTED;
    default: return HIPBLAS_STATUS_UNKNOWN;
    }
}

static int configure(struct handle *handle, void *stream) {
    static const int math_modes[] = {[HIPBLAS_DEFAULT_MATH] = 0,
                                     [HIPBLAS_XF32_XDL_MATH] = 3,
                                     [HIPBLAS_PEDANTIC_MATH] = 2,
                                     [HIPBLAS_TF32_TENSOR_OP_MATH] = 3,
                                     [HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION] = 16,
                                     [HIPBLAS_TENSOR_OP_MATH] = 1};
    int status = handle->cublas ? 0 : INVOKE("Create", (intptr_t)&handle->cublas);
    intptr_t own = (intptr_t)handle->cublas;
    if (!status) status = INVOKE("SetStream", own, (intptr_t)stream);
    if (!status) status = INVOKE("SetPointerMode", own, handle->pointer_mode);
    if (!status) status = INVOKE("SetAtomicsMode", own, handle->atomics_mode);
    if (!status) status = INVOKE("SetMathMode", own, math_modes[handle->math_mode]);
    return status;
}

hipblasStatus_t cublas_run(struct handle *handle, void *stream, const struct call *call) {
    int status = configure(handle, stream);
    intptr_t words[MAX_ARGUMENTS] = {(intptr_t)handle->cublas};
    for (size_t i = 0; i < call->count; i++) {
        const struct argument *argument = &call->arguments[i];
        words[i + 1] = argument->address ? (intptr_t)argument->address : argument->number;
    }
    return translate(status ? status : invoke(call->name, words));
}

void cublas_release(struct handle *handle) {
    if (handle->cublas) INVOKE("Destroy", (intptr_t)handle->cublas);
}
