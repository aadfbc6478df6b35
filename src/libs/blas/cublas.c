#include "libs/blas/cublas.h"

#include "base/text.h"
#include "libs/blas/cublas_session.h"

#include <stdio.h>
#include <string.h>

enum { CUBLAS_NOT_INITIALIZED = 1, CUBLAS_NOT_SUPPORTED = 15, CUBLAS_GEMM_DEFAULT = -1 };

static struct cuda_library library = {
    CUDA_LIBRARY("cublas", PART_CUBLAS),
    .missing = "hipBLAS on an NVIDIA GPU needs cuBLAS 12 or later",
    .not_initialized = CUBLAS_NOT_INITIALIZED, .not_supported = CUBLAS_NOT_SUPPORTED};

hipblasStatus_t cublas_load(void) { return status_of_load(cuda_library_load(&library)); }

struct cuda_handle *cublas_create(void) { return cuda_handle_create(&library); }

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

hipblasStatus_t cublas_invoke(const char *name, const intptr_t words[MAX_WORDS]) {
    return translate(cuda_library_invoke(&library, name, words));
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

/* cuBLAS's function for the whole call, or null: cublasSgemmBatched, cublasGemmBatchedEx or, only
 * where an int is too small, cublasSaxpy_v2_64. */
static void *find(const struct call *call) {
    static const char *const forms[] = {"", "Batched", "StridedBatched"};
    const struct argument *position = call_find(call, ARGUMENT_POSITION);
    bool is_64 = call_exceeds_int(call) || (position && position->type == HIP_R_64I);
    const char *ex = string_ends_with(call->name, "Ex") ? "Ex" : "";
    char name[64];
    int length = snprintf(name, sizeof name, "%.*s%s%s", (int)(strlen(call->name) - strlen(ex)),
                          call->name, forms[call->form], ex);
    if (!is_64) return cuda_library_find(&library, name);
    stpcpy(name + length, "_v2_64");
    void *function = cuda_library_find(&library, name);
    stpcpy(name + length, "_64");
    return function ? function : cuda_library_find(&library, name);
}

static intptr_t word_of(const struct argument *argument, int *verdict) {
    if (argument->kind == ARGUMENT_VERDICT) return (intptr_t)verdict;
    if (argument->kind == ARGUMENT_OPTION) return argument->choices->cublas[argument->number];
    return argument->address ? (intptr_t)argument->address : argument->number;
}

/* In an Ex routine, a type follows each address. GemmEx's scalars have none, and RotEx's share one.
 */
static bool is_followed_by_type(const struct argument *argument, bool is_gemm) {
    if (argument->kind == ARGUMENT_SCALAR) return !is_gemm && argument[1].kind != ARGUMENT_SCALAR;
    return argument->kind == ARGUMENT_DATA || argument->kind == ARGUMENT_RESULT;
}

/* Level 1 is an Ex routine only for the narrow types, which cuBLAS computes in float. */
static hipblasStatus_t forward(const struct cublas_session *session, const struct call *call,
                               void *function) {
    bool is_ex = string_ends_with(call->name, "Ex"), is_gemm = string_equals(call->name, "GemmEx");
    int verdict = 0; /* the program has been given ours */
    intptr_t words[MAX_WORDS] = {(intptr_t)session->handle}, *next = words + 1;
    FOR_EACH_ARGUMENT (argument, call) {
        *next++ = word_of(argument, &verdict);
        if (is_ex && is_followed_by_type(argument, is_gemm)) *next++ = argument->type;
    }
    if (is_ex) *next++ = is_gemm ? cuda_compute_type(call->compute) : HIP_R_32F;
    if (is_gemm) *next = CUBLAS_GEMM_DEFAULT;
    return translate(CALL_WITH_WORDS(int, function, words));
}

static hipblasStatus_t run_item(struct call *item, void *session) {
    return cublas_dispatch(session, item);
}

hipblasStatus_t cublas_dispatch(struct cublas_session *session, const struct call *call) {
    composition *composed = cublas_composition(call);
    if (composed) return composed(session, call);
    void *function = find(call);
    if (function) return forward(session, call, function);
    return call->form == FORM_PLAIN ? HIPBLAS_STATUS_NOT_SUPPORTED
                                    : cublas_dispatch_items(session, call);
}

hipblasStatus_t cublas_dispatch_items(struct cublas_session *session, const struct call *call) {
    return call_for_each_item(call, run_item, session);
}

hipblasStatus_t cublas_run(struct cuda_handle *cublas, struct blas_modes modes, void *stream,
                           const struct call *call) {
    hipblasStatus_t status = translate(cuda_handle_lock(cublas, stream));
    if (!status) status = translate(configure(cublas->handle, modes));
    if (!status)
        status =
            cublas_dispatch(&(struct cublas_session){cublas->handle, stream, modes.pointer}, call);
    cuda_handle_unlock(cublas);
    return status;
}

bool cublas_needs_host_pointers(const struct call *call) {
    return call->form == FORM_POINTERS && !find(call);
}
