/* The routines that cuBLAS lacks, built from those that it has. All only queue their work. */
#include "base/text.h"
#include "libs/blas/cublas_session.h"
#include "libs/blas/ex_types.h"
#include "libs/common/cuda_library.h"
#include "libs/common/elements.h"
#include "libs/common/openblas.h"

#include <stdlib.h>

#define ADDRESS(index) ((char *)call->arguments[index].address)
#define NUMBER(index) (call->arguments[index].number)
#define OPTION(index) (call->arguments[index].choices->cublas[NUMBER(index)])

enum { CUDA_OUT_OF_MEMORY = 2, CUDA_NOT_INITIALIZED = 3, CUDA_NOT_SUPPORTED = 801 };
enum { CUDA_UNIFIED_MEMORY = 4, CUBLAS_COMPUTE_32F = 68, CUBLAS_GEMM_DEFAULT = -1 };

static struct cuda_library driver = {
    CUDA_LIBRARY("cu", PART_DRIVER), .missing = "hipBLAS needs NVIDIA's driver",
    .not_initialized = CUDA_NOT_INITIALIZED, .not_supported = CUDA_NOT_SUPPORTED};

static hipblasStatus_t status_of_driver(int error) {
    if (error == CUDA_OUT_OF_MEMORY) return HIPBLAS_STATUS_ALLOC_FAILED;
    return error ? HIPBLAS_STATUS_EXECUTION_FAILED : HIPBLAS_STATUS_SUCCESS;
}

/* A function of the driver whose last parameter is the stream. */
#define DRIVER(name, ...) status_of_driver(CUDA_CALL(&driver, name, __VA_ARGS__, session->stream))

static void release(const struct cublas_session *session, void *scratch) {
    if (scratch) (void)DRIVER("MemFreeAsync", scratch);
}

/* ---- Solvers, which cuBLAS has only for arrays of pointers */

/* The table of a call's matrices and vectors is on the device at `table`, and is filled at `host`.
 */
static struct call with_pointers(const struct call *call, int64_t count, const char **host,
                                 const char **table) {
    struct call batched = {call->name, FORM_POINTERS, .compute = call->compute};
    struct argument *next = batched.arguments;
    FOR_EACH_ARGUMENT (argument, call) {
        if (argument->kind == ARGUMENT_STRIDE || argument->kind == ARGUMENT_BATCH) continue;
        *next++ = *argument;
        if (argument->kind != ARGUMENT_DATA || !argument->address) continue;
        const struct argument *stride = argument + 1 + argument[1].is_lead;
        int64_t apart =
            stride->kind == ARGUMENT_STRIDE ? stride->number * (int64_t)argument->bytes : 0;
        for (int64_t i = 0; i < count; i++) *host++ = (const char *)argument->address + i * apart;
        next[-1].address = (const void *)table;
        table += count;
    }
    *next = (struct argument){ARGUMENT_BATCH, .number = count};
    return batched;
}

static hipblasStatus_t solve(struct cublas_session *session, const struct call *call) {
    enum { MAX_OPERANDS = 2 };
    const struct argument *batch = call_find(call, ARGUMENT_BATCH),
                          *pivots = call_find(call, ARGUMENT_SLICES);
    if (pivots && pivots->address && pivots[1].kind == ARGUMENT_STRIDE &&
        pivots[1].number != pivots->rows)
        return cublas_dispatch_items(session, call); /* cuBLAS leaves no gaps between the items' */
    int64_t count = batch ? batch->number : 1;
    size_t bytes = (size_t)count * MAX_OPERANDS * sizeof(void *);
    void *host = calloc(1, bytes), *table = NULL;
    hipblasStatus_t status =
        host ? DRIVER("MemAllocAsync", &table, bytes) : HIPBLAS_STATUS_ALLOC_FAILED;
    if (!status) {
        struct call batched = with_pointers(call, count, (const char **)host, (const char **)table);
        status =
            DRIVER("MemcpyHtoDAsync", table, host, bytes); /* has read `host` when it returns */
        if (!status) status = cublas_dispatch(session, &batched);
    }
    release(session, table);
    free(host);
    return status;
}

/* ---- AxpyEx and ScalEx, whose alpha cuBLAS wants in float */

/* On the device, a product with 1 does the conversion. */
static hipblasStatus_t widen_on_device(struct cublas_session *session, const struct argument *alpha,
                                       char *scratch) {
    const float one = 1, zero = 0;
    uint16_t narrow_one = 0;
    elements_narrow(alpha->type, &narrow_one, &one, 1);
    char *factor = scratch + sizeof(hipDoubleComplex);
    hipblasStatus_t status = DRIVER("MemsetD16Async", factor, narrow_one, 1);
    if (!status) status = CUBLAS(session, "SetPointerMode", HIPBLAS_POINTER_MODE_HOST);
    if (!status)
        status = CUBLAS(session, "GemmEx", 0, 0, 1, 1, 1, &one, alpha->address, alpha->type, 1,
                        factor, alpha->type, 1, &zero, scratch, HIP_R_32F, 1, CUBLAS_COMPUTE_32F,
                        CUBLAS_GEMM_DEFAULT);
    return status ? status : CUBLAS(session, "SetPointerMode", HIPBLAS_POINTER_MODE_DEVICE);
}

static hipblasStatus_t widen_alpha(struct cublas_session *session, const struct call *call) {
    struct call wide = *call;
    struct argument *alpha = &wide.arguments[1];
    float on_host = 0;
    char *scratch = NULL;
    hipblasStatus_t status = HIPBLAS_STATUS_SUCCESS;
    if (session->pointer_mode == HIPBLAS_POINTER_MODE_HOST) {
        elements_widen(alpha->type, &on_host, alpha->address, 1, 1);
    } else {
        status = DRIVER("MemAllocAsync", &scratch, 2 * sizeof(hipDoubleComplex));
        if (!status) status = widen_on_device(session, alpha, scratch);
    }
    alpha->address = scratch ? (const void *)scratch : &on_host;
    alpha->type = HIP_R_32F;
    if (!status) status = cublas_dispatch(session, &wide);
    release(session, scratch);
    return status;
}

/* ---- One item at a time */

/* The inverse solves A * X = I. */
static hipblasStatus_t invert_triangle(struct cublas_session *session, const struct call *call) {
    enum { UPLO, DIAG, N, A, LDA, X, LDX };
    if (ADDRESS(A) == ADDRESS(X)) return HIPBLAS_STATUS_INVALID_VALUE;
    char type = call->name[0], trsm[] = "?trsm";
    trsm[0] = type;
    int64_t n = NUMBER(N), bytes = (int64_t)call->arguments[X].bytes, pitch = NUMBER(LDX) * bytes;
    /* All of a 1 is zero but for one 32-bit word, which is the second in a double. */
    int word = type == 'D' || type == 'Z';
    uint32_t bits = word ? 0x3ff00000 : 0x3f800000;
    hipblasStatus_t status = DRIVER("MemsetD2D32Async", ADDRESS(X), pitch, 0, n * bytes / 4, n);
    if (!status)
        status =
            DRIVER("MemsetD2D32Async", ADDRESS(X) + word * sizeof bits, pitch + bytes, bits, 1, n);
    if (!status) status = CUBLAS(session, "SetPointerMode", HIPBLAS_POINTER_MODE_HOST);
    if (status) return status;
    return CUBLAS(session, trsm, 0, OPTION(UPLO), 0, OPTION(DIAG), n, n, fortran_unit(type, false),
                  ADDRESS(A), NUMBER(LDA), ADDRESS(X), NUMBER(LDX));
}

/* Complex spr is syr on an unpacked copy. */
static hipblasStatus_t update_packed(struct cublas_session *session, const struct call *call) {
    enum { UPLO, N, ALPHA, X, INC_X, PACKED };
    bool single = call->name[0] == 'C';
    int64_t n = NUMBER(N), bytes = 0;
    if (n > INT32_MAX || __builtin_mul_overflow(n * n, call->arguments[X].bytes, &bytes))
        return HIPBLAS_STATUS_NOT_SUPPORTED;
    void *full = NULL;
    hipblasStatus_t status = DRIVER("MemAllocAsync", &full, bytes);
    if (!status)
        status = CUBLAS(session, single ? "Ctpttr" : "Ztpttr", OPTION(UPLO), n, ADDRESS(PACKED),
                        full, n);
    if (!status)
        status = CUBLAS(session, single ? "Csyr_v2_64" : "Zsyr_v2_64", OPTION(UPLO), n,
                        ADDRESS(ALPHA), ADDRESS(X), NUMBER(INC_X), full, n);
    if (!status)
        status = CUBLAS(session, single ? "Ctrttp" : "Ztrttp", OPTION(UPLO), n, full, n,
                        ADDRESS(PACKED));
    release(session, full);
    return status;
}

/* One end of the driver's CUDA_MEMCPY2D. */
struct copy_end {
    size_t x, y;
    int memory_type;
    const void *host, *device, *array;
    size_t pitch;
};

static struct copy_end end_at(const struct argument *matrix) {
    return (struct copy_end){.memory_type = CUDA_UNIFIED_MEMORY,
                             .device = matrix->address,
                             .pitch = matrix[1].number * matrix->bytes};
}

static hipblasStatus_t gemm_into(struct cublas_session *session, const struct call *call) {
    enum { TRANS_A, TRANS_B, M, N, K, ALPHA, A, LDA, B, LDB, BETA, C, LDC, D };
    const struct {
        struct copy_end from, to;
        size_t width, height;
    } copy = {end_at(&call->arguments[C]), end_at(&call->arguments[D]),
              NUMBER(M) * call->arguments[C].bytes, NUMBER(N)};
    hipblasStatus_t status = HIPBLAS_STATUS_SUCCESS;
    if (ADDRESS(C) != ADDRESS(D)) status = DRIVER("Memcpy2DAsync", &copy);
    struct call product = *call;
    gemm_drop_source(&product);
    return status ? status : cublas_dispatch(session, &product);
}

composition *cublas_composition(const struct call *call) {
    const char *name = call->name;
    if (string_equals(name, "AxpyEx") || string_equals(name, "ScalEx"))
        return call->arguments[1].type == HIP_R_32F ? NULL : widen_alpha;
    if (call->form == FORM_POINTERS) return NULL;
    if (call_find(call, ARGUMENT_VERDICT) || string_ends_with(name, "getrf")) return solve;
    if (call->form != FORM_PLAIN) return NULL;
    if (string_ends_with(name, "trtri")) return invert_triangle;
    if (string_equals(name, "Cspr") || string_equals(name, "Zspr")) return update_packed;
    return string_equals(name, "GemmIntoEx") ? gemm_into : NULL;
}
