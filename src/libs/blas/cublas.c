#include "libs/blas/cublas.h"

enum { CUBLAS_NOT_INITIALIZED = 1, CUBLAS_NOT_SUPPORTED = 15 };

static struct cuda_library library = {
    CUDA_LIBRARY("cublas", "libcublas.so.13", "libcublas.so.12",
                 "/usr/local/cuda/lib64/libcublas.so", "libcublas.so"),
    .missing = "hipBLAS on an NVIDIA GPU needs cuBLAS 12 or later",
    .not_initialized = CUBLAS_NOT_INITIALIZED, .not_supported = CUBLAS_NOT_SUPPORTED};

hipblasStatus_t cublas_load(void) { return status_of_load(cuda_library_load(&library)); }

struct cuda_handle *cublas_create(void) { return cuda_handle_create(&library); }

static bool has(const char *name) { return cuda_library_find(&library, name); }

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

static int configure(void *handle, struct blas_modes modes) {
    static const int math_modes[] = {[HIPBLAS_DEFAULT_MATH] = 0,
                                     [HIPBLAS_XF32_XDL_MATH] = 3,
                                     [HIPBLAS_PEDANTIC_MATH] = 2,
                                     [HIPBLAS_TF32_TENSOR_OP_MATH] = 3,
                                     [HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION] = 16,
                                     [HIPBLAS_TENSOR_OP_MATH] = 1};

    int status = CUDA_CALL(&library, "SetPointerMode", handle, modes.pointer);
    if (!status) status = CUDA_CALL(&library, "SetAtomicsMode", handle, modes.atomics);
    if (!status) status = CUDA_CALL(&library, "SetMathMode", handle, math_modes[modes.math]);
    return status;
}

static hipblasStatus_t run_whole(const struct cuda_handle *cublas, const struct call *call) {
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
    return translate(cuda_library_invoke(&library, call->name, words));
}

static hipblasStatus_t run_item(struct call *item, void *cublas) { return run_whole(cublas, item); }

hipblasStatus_t cublas_run(struct cuda_handle *cublas, struct blas_modes modes, void *stream,
                           const struct call *call) {
    hipblasStatus_t status = translate(cuda_handle_lock(cublas, stream));
    if (!status) status = translate(configure(cublas->handle, modes));
    if (!status)
        status =
            has(call->name) ? run_whole(cublas, call) : call_for_each_item(call, run_item, cublas);
    cuda_handle_unlock(cublas);
    return status;
}

bool cublas_needs_host_pointers(const struct call *call) {
    return call_has_pointer_arrays(call) && !has(call->name);
}
