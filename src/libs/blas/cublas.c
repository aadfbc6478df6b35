#include "libs/blas/cublas.h"

#include "base/diagnostic.h"
#include "base/memory.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { CUBLAS_NOT_INITIALIZED = 1, CUBLAS_NOT_SUPPORTED = 15 };

struct cublas {
    atomic_uint references;
    pthread_mutex_t lock; /* any thread may launch a graph while the handle's thread makes a call */
    void *handle;         /* under the lock */
};

static void settle(void *library, const char *why_not) {
    (void)why_not;
    if (!library)
        report_error("hipBLAS on an NVIDIA GPU needs cuBLAS 12 or later. Put the folder of "
                     "libcublas.so in LD_LIBRARY_PATH, or set ANYHIP_DEVICES=cpu");
}

static const char *const names[] = {"libcublas.so.13", "libcublas.so.12",
                                    "/usr/local/cuda/lib64/libcublas.so", "libcublas.so", NULL};
static struct loader loader = {names, settle, .lock = PTHREAD_MUTEX_INITIALIZER};

hipblasStatus_t cublas_load(void) { return status_of_load(loader_load(&loader)); }

/* Where cuBLAS has two versions of a function, the second is the one with a handle. */
static void *find(const char *name) {
    if (cublas_load()) return NULL;
    static const char *const suffixes[] = {"_v2", ""};
    void *function = NULL;
    for (size_t i = 0; i < COUNT_OF(suffixes) && !function; i++) {
        char symbol[64];
        snprintf(symbol, sizeof symbol, "cublas%s%s", name, suffixes[i]);
        function = dlsym(loader.library, symbol);
    }
    return function;
}

static int invoke(const char *name, const intptr_t words[MAX_ARGUMENTS]) {
    void *function = find(name);
    if (!function)
        return loader.result == LOAD_DONE ? CUBLAS_NOT_SUPPORTED : CUBLAS_NOT_INITIALIZED;
    return CALL_WITH_WORDS(int, function, words);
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

static int configure(struct cublas *cublas, struct blas_modes modes, void *stream) {
    static const int math_modes[] = {[HIPBLAS_DEFAULT_MATH] = 0,
                                     [HIPBLAS_XF32_XDL_MATH] = 3,
                                     [HIPBLAS_PEDANTIC_MATH] = 2,
                                     [HIPBLAS_TF32_TENSOR_OP_MATH] = 3,
                                     [HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION] = 16,
                                     [HIPBLAS_TENSOR_OP_MATH] = 1};

    int status = cublas->handle ? 0 : INVOKE("Create", (intptr_t)&cublas->handle);
    intptr_t own = (intptr_t)cublas->handle;
    if (!status) status = INVOKE("SetStream", own, (intptr_t)stream);
    if (!status) status = INVOKE("SetPointerMode", own, modes.pointer);
    if (!status) status = INVOKE("SetAtomicsMode", own, modes.atomics);
    if (!status) status = INVOKE("SetMathMode", own, math_modes[modes.math]);
    return status;
}

static hipblasStatus_t run_whole(const struct cublas *cublas, const struct call *call) {
    int verdict = 0; /* the program has been given ours */
    intptr_t words[MAX_ARGUMENTS] = {(intptr_t)cublas->handle}, *next = words + 1;
    FOR_EACH_ARGUMENT (argument, call) {
        if (argument->kind == ARGUMENT_VERDICT)
            *next++ = (intptr_t)&verdict;
        else if (argument->kind == ARGUMENT_OPTION)
            *next++ = argument->choices->cublas[argument->number];
        else
            *next++ = argument->address ? (intptr_t)argument->address : argument->number;
    }
    return translate(invoke(call->name, words));
}

static hipblasStatus_t run_item(struct call *item, void *cublas) { return run_whole(cublas, item); }

hipblasStatus_t cublas_run(struct cublas *cublas, struct blas_modes modes, void *stream,
                           const struct call *call) {
    pthread_mutex_lock(&cublas->lock);
    hipblasStatus_t status = translate(configure(cublas, modes, stream));
    if (!status)
        status =
            find(call->name) ? run_whole(cublas, call) : call_for_each_item(call, run_item, cublas);
    pthread_mutex_unlock(&cublas->lock);
    return status;
}

bool cublas_needs_host_pointers(const struct call *call) {
    return call_has_pointer_arrays(call) && !find(call->name);
}

struct cublas *cublas_create(void) {
    struct cublas *cublas = calloc(1, sizeof *cublas);
    if (!cublas) return NULL;
    cublas->references = 1;
    pthread_mutex_init(&cublas->lock, NULL);
    return cublas;
}

void cublas_retain(struct cublas *cublas) { cublas->references++; }

void cublas_release(struct cublas *cublas) {
    if (--cublas->references > 0) return;
    if (cublas->handle) INVOKE("Destroy", (intptr_t)cublas->handle);
    pthread_mutex_destroy(&cublas->lock);
    free(cublas);
}
