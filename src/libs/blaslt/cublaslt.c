#include "libs/blaslt/cublaslt.h"

#include "libs/common/float8.h"
#include "libs/common/unsupported.h"

/* From cublasLt.h. Types, orders, pointer modes and scale modes have hipBLASLt's values. */
enum {
    LT_NOT_INITIALIZED = 1,
    LT_ALLOC_FAILED = 3,
    LT_INVALID_VALUE = 7,
    LT_ARCH_MISMATCH = 8,
    LT_EXECUTION_FAILED = 13,
    LT_NOT_SUPPORTED = 15
};
enum { LAYOUT_ORDER = 1, LAYOUT_BATCH_COUNT = 5, LAYOUT_BATCH_STRIDE = 6 };
enum { TRANSFORM_POINTER_MODE = 1, TRANSFORM_TRANSA = 2, TRANSFORM_TRANSB = 3 };
enum { PREFERENCE_MAX_WORKSPACE = 1, PREFERENCE_ALIGNMENT_A = 5 /* then B, C and D */ };
enum {
    MATMUL_POINTER_MODE = 2,
    MATMUL_TRANSA = 3,
    MATMUL_TRANSB = 4,
    MATMUL_EPILOGUE = 7,
    MATMUL_AUX_LEAD = 12,
    MATMUL_AUX_BATCH_STRIDE = 13,
    MATMUL_AUX_TYPE = 22,
    MATMUL_BIAS_TYPE = 26,
    MATMUL_A_SCALE_MODE = 31,
    MATMUL_B_SCALE_MODE = 32
};
static const int pointer_attributes[OPERANDS] = {[BIAS] = 8,     [AUX] = 11,      [A_SCALE] = 17,
                                                 [B_SCALE] = 18, [C_SCALE] = 19,  [D_SCALE] = 20,
                                                 [AMAX] = 21,    [AUX_SCALE] = 23};
enum { FULL_ALIGNMENT = 256 }; /* the most that a kernel asks of a matrix; the workspace needs it */

struct cublaslt_heuristic {
    uint64_t algorithm[8];
    size_t workspace_bytes;
    int state;
    float waves;
    int reserved[4];
};

/* cuBLASLt's descriptors, which it lets live on the stack. */
struct cublaslt_call {
    int status; /* the first failure, after which nothing more is called */
    uint64_t operation[32], layouts[D + 1][8], preference[8];
};

static struct cuda_library cublaslt = {
    CUDA_LIBRARY("cublasLt", PART_CUBLASLT),
    .missing = "hipBLASLt on an NVIDIA GPU needs cuBLASLt 12 or later",
    .not_initialized = LT_NOT_INITIALIZED, .not_supported = LT_NOT_SUPPORTED};

struct cuda_handle *cublaslt_create(void) { return cuda_handle_create(&cublaslt); }

/* A matmul makes dozens of calls, so each place keeps the function that it has found. */
static void invoke(struct cublaslt_call *call, void *_Atomic *found, const char *name,
                   const intptr_t words[MAX_WORDS]) {
    if (call->status) return;
    if (!*found) *found = cuda_library_find(&cublaslt, name);
    void *function = *found;
    call->status = function ? CALL_WITH_WORDS(int, function, words) : LT_NOT_SUPPORTED;
}

#define CALL(call, name, ...)                                                                      \
    do {                                                                                           \
        static void *_Atomic found;                                                                \
        invoke(call, &found, name, WORDS(__VA_ARGS__));                                            \
    } while (0)

/* The last two arguments of a SetAttribute. */
#define INT32(value) &(int32_t){(int32_t)(value)}, sizeof(int32_t)
#define INT64(value) &(int64_t){(int64_t)(value)}, sizeof(int64_t)

static void set_layout(struct cublaslt_call *call, enum operand operand, int attribute,
                       const void *value, size_t bytes) {
    CALL(call, "MatrixLayoutSetAttribute", call->layouts[operand], attribute, value, bytes);
}

static void set_matmul(struct cublaslt_call *call, int attribute, const void *value, size_t bytes) {
    CALL(call, "MatmulDescSetAttribute", call->operation, attribute, value, bytes);
}

static void set_transform(struct cublaslt_call *call, int attribute, const void *value,
                          size_t bytes) {
    CALL(call, "MatrixTransformDescSetAttribute", call->operation, attribute, value, bytes);
}

static void set_preference(struct cublaslt_call *call, int attribute, const void *value,
                           size_t bytes) {
    CALL(call, "MatmulPreferenceSetAttribute", call->preference, attribute, value, bytes);
}

static void describe_layout(struct cublaslt_call *call, enum operand operand,
                            const struct lt_layout *layout) {
    CALL(call, "MatrixLayoutInit_internal", call->layouts[operand], sizeof call->layouts[operand],
         layout->type, layout->rows, layout->columns, layout->lead);
    set_layout(call, operand, LAYOUT_ORDER, INT32(layout->order));
    if (layout->batch_count == 1) return;
    set_layout(call, operand, LAYOUT_BATCH_COUNT, INT32(layout->batch_count));
    set_layout(call, operand, LAYOUT_BATCH_STRIDE, INT64(layout->batch_stride));
}

static bool has_float8_inputs(const struct lt_problem *problem) {
    return is_float8(problem->operands[A].layout.type);
}

/* hipBLASLt takes a FAST type with any inputs, and a float alpha with half arithmetic. */
static int compute_type_of(const struct lt_problem *problem) {
    hipblasComputeType_t type = problem->operation.compute_type;
    bool fast = type >= HIPBLAS_COMPUTE_32F_FAST_16F && type <= HIPBLAS_COMPUTE_32F_FAST_TF32;
    if ((fast && problem->operands[A].layout.type != HIP_R_32F) ||
        (type < HIPBLAS_COMPUTE_32F && problem->operation.scale_type == HIP_R_32F))
        type = HIPBLAS_COMPUTE_32F;
    return cuda_compute_type(type);
}

static void describe_epilogue(struct cublaslt_call *call, const struct lt_problem *problem) {
    const struct lt_layout *aux = &problem->operands[AUX].layout;
    set_matmul(call, MATMUL_EPILOGUE, INT32(problem->epilogue->value));
    if (problem->epilogue->bias)
        set_matmul(call, MATMUL_BIAS_TYPE, INT32(problem->operands[BIAS].layout.type));
    if (!problem->epilogue->aux) return;
    set_matmul(call, MATMUL_AUX_LEAD, INT64(aux->lead));
    if (aux->batch_count > 1) set_matmul(call, MATMUL_AUX_BATCH_STRIDE, INT64(aux->batch_stride));
    if (has_float8_inputs(problem)) set_matmul(call, MATMUL_AUX_TYPE, INT32(aux->type));
}

static void describe_matmul(struct cublaslt_call *call, const struct lt_problem *problem) {
    const struct lt_operation *operation = &problem->operation;
    CALL(call, "MatmulDescInit_internal", call->operation, sizeof call->operation,
         compute_type_of(problem), operation->scale_type);
    set_matmul(call, MATMUL_POINTER_MODE, INT32(operation->pointer_mode));
    set_matmul(call, MATMUL_TRANSA, INT32(operation->trans_a != HIPBLAS_OP_N));
    set_matmul(call, MATMUL_TRANSB, INT32(operation->trans_b != HIPBLAS_OP_N));
    if (operation->a_scale_mode)
        set_matmul(call, MATMUL_A_SCALE_MODE, INT32(operation->a_scale_mode));
    if (operation->b_scale_mode)
        set_matmul(call, MATMUL_B_SCALE_MODE, INT32(operation->b_scale_mode));
    describe_epilogue(call, problem);
    for (enum operand operand = A; operand < OPERANDS; operand++) {
        const struct lt_matrix *matrix = &problem->operands[operand];
        if (operand <= D) describe_layout(call, operand, &matrix->layout);
        if (pointer_attributes[operand] && matrix->data)
            set_matmul(call, pointer_attributes[operand], INT64(matrix->data));
    }
}

static struct lt_matrix aligned_workspace(const struct lt_problem *problem) {
    const struct lt_matrix *given = &problem->operands[WORKSPACE];
    int64_t skipped = (int64_t)(-(uintptr_t)given->data % FULL_ALIGNMENT);
    if (skipped >= given->layout.rows) return (struct lt_matrix){0};
    return matrix_dense((void *)((uintptr_t)given->data + skipped), HIP_R_8I,
                        given->layout.rows - skipped, 1);
}

/* The program's own question did not know the pointers, whose alignment rules algorithms out.
 * cuBLASLt keeps its answers, so asking for each matmul is cheap. */
static struct cublaslt_heuristic choose(struct cublaslt_call *call, void *handle,
                                        const struct lt_problem *problem) {
    describe_matmul(call, problem);
    CALL(call, "MatmulPreferenceInit_internal", call->preference, sizeof call->preference);
    set_preference(call, PREFERENCE_MAX_WORKSPACE, INT64(aligned_workspace(problem).layout.rows));
    for (enum operand operand = A; operand <= D; operand++) {
        uintptr_t bits = (uintptr_t)problem->operands[operand].data | FULL_ALIGNMENT;
        set_preference(call, PREFERENCE_ALIGNMENT_A + (int)operand, INT32(bits & -bits));
    }
    struct cublaslt_heuristic best = {0};
    int count = 0;
    CALL(call, "MatmulAlgoGetHeuristic", handle, call->operation, call->layouts[A],
         call->layouts[B], call->layouts[C], call->layouts[D], call->preference, 1, &best, &count);
    if (!call->status) call->status = count ? best.state : LT_NOT_SUPPORTED;
    return best;
}

static void multiply(struct cublaslt_call *call, void *handle, const struct lt_problem *problem,
                     void *stream) {
    const struct lt_matrix *operands = problem->operands;
    struct cublaslt_heuristic best = choose(call, handle, problem);
    struct lt_matrix workspace = aligned_workspace(problem);
    CALL(call, "Matmul", handle, call->operation, operands[ALPHA].data, operands[A].data,
         call->layouts[A], operands[B].data, call->layouts[B], operands[BETA].data,
         operands[C].data, call->layouts[C], operands[D].data, call->layouts[D], best.algorithm,
         workspace.data, workspace.layout.rows, stream);
}

static void transform(struct cublaslt_call *call, void *handle, const struct lt_problem *problem,
                      void *stream) {
    static const double zero = 0; /* in any type */
    const struct lt_operation *operation = &problem->operation;
    const struct lt_matrix *operands = problem->operands;
    const void *a = operands[A].data, *b = operands[B].data;
    CALL(call, "MatrixTransformDescInit_internal", call->operation, sizeof call->operation,
         operation->scale_type);
    set_transform(call, TRANSFORM_POINTER_MODE, INT32(operation->pointer_mode));
    set_transform(call, TRANSFORM_TRANSA, INT32(a && operation->trans_a != HIPBLAS_OP_N));
    set_transform(call, TRANSFORM_TRANSB, INT32(b && operation->trans_b != HIPBLAS_OP_N));
    if (a) describe_layout(call, A, &operands[A].layout);
    if (b) describe_layout(call, B, &operands[B].layout);
    describe_layout(call, D, &operands[D].layout);
    CALL(call, "MatrixTransform", handle, call->operation, a ? (void *)operands[ALPHA].data : &zero,
         a, a ? call->layouts[A] : NULL, b ? (void *)operands[BETA].data : &zero, b,
         b ? call->layouts[B] : NULL, operands[D].data, call->layouts[D], stream);
}

#define NOT_SUPPORTED(what) REFUSE(HIPBLAS_STATUS_NOT_SUPPORTED, "on an NVIDIA GPU, " what)

static hipblasStatus_t check_transform(const struct lt_problem *problem) {
    const struct lt_matrix *operands = problem->operands;
    for (enum operand operand = A; operand <= ALPHA; operand++)
        if (is_float8(operands[operand].layout.type))
            return NOT_SUPPORTED("hipblasLtMatrixTransform with fp8");
    if (!problem_has_on_host(problem, ALPHA) && (!operands[A].data || !operands[B].data))
        return NOT_SUPPORTED("hipblasLtMatrixTransform with a null matrix and device scalars");
    return HIPBLAS_STATUS_SUCCESS;
}

/* Refuses what cuBLASLt would misread or might ignore. It refuses the rest itself. */
static hipblasStatus_t check(const struct lt_problem *problem) {
    static const enum operand scaled[OPERANDS] = {[A_SCALE] = A, [B_SCALE] = B,     [C_SCALE] = C,
                                                  [D_SCALE] = D, [AUX_SCALE] = AUX, [AMAX] = D};
    const struct lt_matrix *operands = problem->operands;
    if (problem->is_transform) return check_transform(problem);
    if (!problem->epilogue->in_cublaslt)
        return NOT_SUPPORTED("hipblasLtMatmul with RELU_AUX, SIGMOID, SWISH or CLAMP");
    for (enum operand operand = A; operand <= AUX; operand++)
        if (operands[operand].layout.type >= HIP_R_8F_E4M3_FNUZ)
            return NOT_SUPPORTED("hipblasLtMatmul with FNUZ types");
    for (enum operand operand = A_SCALE; operand <= AMAX; operand++)
        if (operands[operand].data && !is_float8(operands[scaled[operand]].layout.type))
            return NOT_SUPPORTED(
                "hipblasLtMatmul with a scale or amax for a matrix that is not fp8");
    if (problem->epilogue->aux && !has_float8_inputs(problem) &&
        operands[AUX].layout.type != operands[D].layout.type)
        return NOT_SUPPORTED("hipblasLtMatmul with an auxiliary matrix of another type than D");
    return HIPBLAS_STATUS_SUCCESS;
}

/* The arguments have been checked, so what cuBLASLt calls invalid is something that it lacks. */
static hipblasStatus_t translate(int status) {
    switch (status) {
    case 0: return HIPBLAS_STATUS_SUCCESS;
    case LT_NOT_INITIALIZED: return HIPBLAS_STATUS_NOT_INITIALIZED;
    case LT_ALLOC_FAILED: return HIPBLAS_STATUS_ALLOC_FAILED;
    case LT_EXECUTION_FAILED: return HIPBLAS_STATUS_EXECUTION_FAILED;
    case LT_INVALID_VALUE:
    case LT_ARCH_MISMATCH:
    case LT_NOT_SUPPORTED:
        return NOT_SUPPORTED("hipBLASLt with types, layouts, alignments and an epilogue for which "
                             "cuBLASLt has no kernel");
    default: return HIPBLAS_STATUS_INTERNAL_ERROR;
    }
}

hipblasStatus_t cublaslt_ask(struct cuda_handle *cuda, const struct lt_problem *problem,
                             size_t *workspace_bytes) {
    hipblasStatus_t status = check(problem);
    if (status) return status;
    struct cublaslt_call call = {.status = cuda_handle_lock(cuda, NULL)};
    if (!problem->is_transform)
        *workspace_bytes = choose(&call, cuda->handle, problem).workspace_bytes;
    cuda_handle_unlock(cuda);
    return translate(call.status);
}

hipblasStatus_t cublaslt_run(struct cuda_handle *cuda, const struct lt_problem *problem,
                             void *driver_stream) {
    hipblasStatus_t status = check(problem);
    if (status) return status;
    struct cublaslt_call call = {.status = cuda_handle_lock(cuda, NULL)};
    (problem->is_transform ? transform : multiply)(&call, cuda->handle, problem, driver_stream);
    cuda_handle_unlock(cuda);
    return translate(call.status);
}
