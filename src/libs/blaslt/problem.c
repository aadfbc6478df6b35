#include "libs/blaslt/problem.h"

#include "libs/common/elements.h"
#include "libs/common/float8.h"
#include "libs/common/unsupported.h"

#include <limits.h>

#define NOT_SUPPORTED(what) REFUSE(HIPBLAS_STATUS_NOT_SUPPORTED, what)

struct lt_matrix problem_a(const struct lt_problem *problem) {
    return matrix_after(problem->operation.trans_a, problem->operands[A]);
}

struct lt_matrix problem_b(const struct lt_problem *problem) {
    return matrix_after(problem->operation.trans_b, problem->operands[B]);
}

bool problem_is_empty(const struct lt_problem *problem) {
    return !problem->operands[D].layout.rows || !problem->operands[D].layout.columns;
}

bool problem_has_on_host(const struct lt_problem *problem, enum operand operand) {
    hipblasLtPointerMode_t mode = problem->operation.pointer_mode;
    return (operand == ALPHA && mode == HIPBLASLT_POINTER_MODE_HOST) ||
           (operand == BETA && mode != HIPBLASLT_POINTER_MODE_DEVICE);
}

bool problem_writes(const struct lt_problem *problem, enum operand operand) {
    if (operand == BIAS) return problem->epilogue->bias != BIAS_ADDED;
    if (operand == AUX) return problem->epilogue->aux == AUX_WRITTEN;
    return operand == D || operand == AMAX || operand == WORKSPACE;
}

/* Whether a float holds each value of the type. */
static bool is_small_float(hipDataType type) {
    return type == HIP_R_32F || type == HIP_R_16F || type == HIP_R_16BF || is_float8(type);
}

static bool is_real(hipDataType type) {
    return is_small_float(type) || type == HIP_R_64F || type == HIP_R_8I || type == HIP_R_32I;
}

static hipblasStatus_t check_layouts(const struct lt_problem *problem) {
    for (enum operand operand = A; operand < OPERANDS; operand++) {
        const struct lt_matrix *matrix = &problem->operands[operand];
        if (!is_real(matrix->layout.type))
            return NOT_SUPPORTED(
                "hipBLASLt with a complex, unsigned, 4-bit, 6-bit or other rare type");
        if (matrix->layout.order > HIPBLASLT_ORDER_ROW)
            return NOT_SUPPORTED("hipBLASLt with a tiled order");
        if (matrix_bytes(matrix) == SIZE_MAX) return HIPBLAS_STATUS_INVALID_VALUE;
    }
    return HIPBLAS_STATUS_SUCCESS;
}

static bool has_shape(const struct lt_problem *problem, struct lt_matrix matrix, int64_t rows,
                      int64_t columns) {
    return matrix.layout.rows == rows && matrix.layout.columns == columns &&
           matrix.layout.batch_count == problem->operands[D].layout.batch_count;
}

static bool types_agree(const struct lt_problem *problem) {
    hipDataType a = problem->operands[A].layout.type, b = problem->operands[B].layout.type;
    hipDataType c = problem->operands[C].layout.type, d = problem->operands[D].layout.type;
    hipDataType scale = problem->operation.scale_type;
    bool floats = is_small_float(a) && is_small_float(b) && is_small_float(c) && is_small_float(d);
    bool bytes = a == HIP_R_8I && b == HIP_R_8I && c != HIP_R_64F && d != HIP_R_64F;
    switch (problem->operation.compute_type) {
    case HIPBLAS_COMPUTE_16F:
    case HIPBLAS_COMPUTE_16F_PEDANTIC: return floats && (scale == HIP_R_16F || scale == HIP_R_32F);
    case HIPBLAS_COMPUTE_32I:
    case HIPBLAS_COMPUTE_32I_PEDANTIC: return bytes && (scale == HIP_R_32I || scale == HIP_R_32F);
    case HIPBLAS_COMPUTE_64F:
    case HIPBLAS_COMPUTE_64F_PEDANTIC:
        return scale == HIP_R_64F && a == scale && b == scale && c == scale && d == scale;
    default: return (floats || bytes) && scale == HIP_R_32F;
    }
}

static hipDataType type_or(hipDataType chosen, hipDataType otherwise) {
    return chosen == HIPBLASLT_DATATYPE_INVALID ? otherwise : chosen;
}

static bool keeps_values(hipDataType input_type, hipDataType stored) {
    return type_or(input_type, stored) == stored ||
           (is_small_float(input_type) && element_bytes(input_type) > element_bytes(stored));
}

static bool scales_blocks(hipblasLtMatmulMatrixScale_t mode) {
    return mode != HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F &&
           mode != HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F;
}

static hipblasStatus_t check_support(const struct lt_problem *problem) {
    const struct lt_operation *operation = &problem->operation;
    const struct lt_layout *a = &problem->operands[A].layout, *b = &problem->operands[B].layout;
    if (!types_agree(problem))
        return NOT_SUPPORTED("hipblasLtMatmul with this combination of types");
    if (!keeps_values(operation->input_type_a, a->type) ||
        !keeps_values(operation->input_type_b, b->type))
        return NOT_SUPPORTED("hipblasLtMatmul with a compute input type that loses precision");
    if (scales_blocks(operation->a_scale_mode) || scales_blocks(operation->b_scale_mode))
        return NOT_SUPPORTED("hipblasLtMatmul with scales for blocks");
    if (a->batch_count > 1 && problem->epilogue->bias > BIAS_ADDED)
        return NOT_SUPPORTED("hipblasLtMatmul with the bias gradient of a batch");
    if ((a->rows | a->columns | b->rows | b->columns) > INT_MAX)
        return NOT_SUPPORTED("hipblasLtMatmul with 2^31 or more rows or columns");
    return HIPBLAS_STATUS_SUCCESS;
}

static void add_scales(struct lt_problem *problem) {
    const struct lt_operation *operation = &problem->operation;
    struct lt_matrix *operands = problem->operands;
    int64_t m = operands[D].layout.rows, n = operands[D].layout.columns;
    bool alpha_per_row =
        operation->pointer_mode == HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST;
    operands[ALPHA] = matrix_dense(NULL, operation->scale_type, alpha_per_row ? m : 1, 1);
    operands[BETA] = matrix_dense(NULL, operation->scale_type, 1, 1);

    hipDataType type = operation->scale_type == HIP_R_16F ? HIP_R_32F : operation->scale_type;
    operands[A_SCALE] = matrix_dense(operation->a_scale, type, operation->a_scale_mode ? m : 1, 1);
    operands[B_SCALE] = matrix_dense(operation->b_scale, type, operation->b_scale_mode ? n : 1, 1);
    operands[C_SCALE] = matrix_dense(operation->c_scale, type, 1, 1);
    operands[D_SCALE] = matrix_dense(operation->d_scale, type, 1, 1);
    operands[AMAX] = matrix_dense(operation->amax, type, 1, 1);
    if (problem->epilogue->aux == AUX_WRITTEN)
        operands[AUX_SCALE] = matrix_dense(operation->aux_scale, type, 1, 1);
}

/* It has D's shape and order. */
static struct lt_matrix aux_of(const struct lt_operation *operation, const struct lt_matrix *d) {
    struct lt_layout layout = d->layout;
    bool by_rows = matrix_is_by_rows(d);
    int64_t length = by_rows ? layout.columns : layout.rows,
            lines = by_rows ? layout.rows : layout.columns;
    layout.type = type_or(operation->aux_type, layout.type);
    layout.lead = operation->aux_lead ? operation->aux_lead : length;
    layout.batch_stride = operation->aux_batch_stride;
    if (!layout.batch_stride && __builtin_mul_overflow(layout.lead, lines, &layout.batch_stride))
        layout.batch_stride = INT64_MAX;
    return (struct lt_matrix){operation->aux, layout};
}

hipblasStatus_t problem_describe_matmul(struct lt_problem *problem) {
    const struct lt_operation *operation = &problem->operation;
    struct lt_matrix *operands = problem->operands;
    int64_t m = operands[D].layout.rows, n = operands[D].layout.columns,
            k = problem_a(problem).layout.columns;
    const struct epilogue *epilogue = problem->epilogue = epilogue_find(operation->epilogue);
    add_scales(problem);
    if (epilogue->aux) operands[AUX] = aux_of(operation, &operands[D]);
    if (epilogue->bias)
        operands[BIAS] =
            matrix_dense(operation->bias, type_or(operation->bias_type, operands[D].layout.type),
                         epilogue->bias == BIAS_SUMS_B ? n : m, 1);
    hipblasStatus_t status = check_layouts(problem);
    if (status) return status;
    if (!has_shape(problem, problem_a(problem), m, k) ||
        !has_shape(problem, problem_b(problem), k, n) || !has_shape(problem, operands[C], m, n))
        return HIPBLAS_STATUS_INVALID_VALUE;
    return check_support(problem);
}

hipblasStatus_t problem_describe_transform(struct lt_problem *problem) {
    struct lt_matrix *operands = problem->operands;
    int64_t m = operands[D].layout.rows, n = operands[D].layout.columns;
    problem->is_transform = true;
    problem->epilogue = epilogue_find(HIPBLASLT_EPILOGUE_DEFAULT);
    add_scales(problem);
    hipblasStatus_t status = check_layouts(problem);
    if (status) return status;
    if ((operands[A].data && !has_shape(problem, problem_a(problem), m, n)) ||
        (operands[B].data && !has_shape(problem, problem_b(problem), m, n)))
        return HIPBLAS_STATUS_INVALID_VALUE;
    return HIPBLAS_STATUS_SUCCESS;
}

static bool is_known_zero(const struct lt_problem *problem, enum operand scalar) {
    return problem_has_on_host(problem, scalar) && scalar_load(&problem->operands[scalar], 0) == 0;
}

/* The output may take an input's place only element by element. */
static bool clashes(const struct lt_problem *problem, struct lt_matrix input) {
    return input.data == problem->operands[D].data &&
           !matrices_coincide(&input, &problem->operands[D]);
}

static bool can_transform(const struct lt_problem *problem) {
    const struct lt_matrix *operands = problem->operands;
    return (!operands[A].data || operands[ALPHA].data) &&
           (!operands[B].data || operands[BETA].data) &&
           (is_known_zero(problem, ALPHA) || !clashes(problem, problem_a(problem))) &&
           (is_known_zero(problem, BETA) || !clashes(problem, problem_b(problem)));
}

static bool can_multiply(const struct lt_problem *problem) {
    const struct lt_matrix *operands = problem->operands;
    const struct epilogue *epilogue = problem->epilogue;
    if (!operands[ALPHA].data || !operands[BETA].data) return false;
    bool reads_factors = problem_a(problem).layout.columns &&
                         (!is_known_zero(problem, ALPHA) || epilogue->bias > BIAS_SUMS_D);
    if (reads_factors && (!operands[A].data || !operands[B].data)) return false;
    if (!is_known_zero(problem, BETA) && (!operands[C].data || clashes(problem, operands[C])))
        return false;
    return (!epilogue->bias || operands[BIAS].data) && (!epilogue->aux || operands[AUX].data);
}

hipblasStatus_t problem_bind(struct lt_problem *problem, const void *alpha, const void *beta) {
    problem->operands[ALPHA].data = (char *)alpha;
    problem->operands[BETA].data = (char *)beta;
    bool valid = problem->operands[D].data &&
                 (problem->is_transform ? can_transform(problem) : can_multiply(problem));
    return valid ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}
