/* The generic routines that multiply and solve. Each family has one function that makes its
 * operation from the descriptors. */
#include "libs/sparse/api/descriptors.h"
#include "libs/sparse/api/submit.h"
#include "libs/sparse/plan.h"

struct sparse_shape {
    int64_t rows, columns;
};

#define SHAPE(matrix, operation)                                                                   \
    ((operation) ? (struct sparse_shape){(matrix).columns, (matrix).rows}                          \
                 : (struct sparse_shape){(matrix).rows, (matrix).columns})

static bool is_product(struct sparse_shape left, struct sparse_shape right,
                       struct sparse_shape result) {
    return left.columns == right.rows && left.rows == result.rows &&
           right.columns == result.columns;
}

/* The arguments that the families share. */
static struct sparse_call begin(const char *name, hipsparseOperation_t first,
                                hipsparseOperation_t second, const void *alpha, const void *beta,
                                hipDataType type) {
    return (struct sparse_call){name,           .type = type, .first = first, .second = second,
                                .alpha = alpha, .beta = beta};
}

static struct sparse_call multiplication(struct sparse_call op, enum sparse_descriptor kind,
                                         const void *sparse, const void *input,
                                         const void *output) {
    const struct sparse *a = descriptor_find(sparse, SPARSE_MATRIX);
    const struct dense *x = descriptor_find(input, kind), *z = descriptor_find(output, kind);
    if (!a || !x || !z || !is_product(SHAPE(*a, op.first), SHAPE(*x, op.second), SHAPE(*z, false)))
        return WRONG_ARGUMENTS;
    op.routine = ROUTINE_multiply;
    op.on_vectors = kind == DENSE_VECTOR;
    op.a = *a;
    op.x = *x;
    op.z = *z;
    return op;
}

/* Each algorithm but the default is for one format. */
static struct sparse_call by_vector_algorithm(hipsparseSpMVAlg_t alg, struct sparse_call op) {
    const bool suits = is_coo(&op.a)
                           ? alg == HIPSPARSE_SPMV_COO_ALG1 || alg == HIPSPARSE_SPMV_COO_ALG2
                           : alg == HIPSPARSE_SPMV_CSR_ALG1 || alg == HIPSPARSE_SPMV_CSR_ALG2;
    return suits || alg == HIPSPARSE_SPMV_ALG_DEFAULT ? op : WRONG_ARGUMENTS;
}

static struct sparse_call by_matrix_algorithm(hipsparseSpMMAlg_t alg, struct sparse_call op) {
    const bool for_coo = (alg >= HIPSPARSE_SPMM_COO_ALG1 && alg <= HIPSPARSE_SPMM_COO_ALG3) ||
                         alg == HIPSPARSE_SPMM_COO_ALG4;
    const bool for_csr = alg == HIPSPARSE_SPMM_CSR_ALG1 || alg == HIPSPARSE_SPMM_CSR_ALG2 ||
                         alg == HIPSPARSE_SPMM_CSR_ALG3;
    const bool suits = is_coo(&op.a) ? for_coo : for_csr;
    return suits || alg == HIPSPARSE_SPMM_ALG_DEFAULT ? op : WRONG_ARGUMENTS;
}

#define SPMV                                                                                       \
    by_vector_algorithm(alg, multiplication(begin(__func__, opA, 0, alpha, beta, computeType),     \
                                            DENSE_VECTOR, matA, vecX, vecY))
#define SPMM                                                                                       \
    by_matrix_algorithm(alg, multiplication(begin(__func__, opA, opB, alpha, beta, computeType),   \
                                            DENSE_MATRIX, matA, matB, matC))

hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           const void *alpha, hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnVecDescr_t vecX, const void *beta,
                                           hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                           hipsparseSpMVAlg_t alg, size_t *bufferSize) {
    return give_buffer_size(handle, SPMV, bufferSize);
}

hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           const void *alpha, hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnVecDescr_t vecX, const void *beta,
                                           hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                           hipsparseSpMVAlg_t alg, void *externalBuffer IGNORED) {
    return check_only(handle, SPMV);
}

hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                const void *alpha, hipsparseConstSpMatDescr_t matA,
                                hipsparseConstDnVecDescr_t vecX, const void *beta,
                                hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                hipsparseSpMVAlg_t alg, void *externalBuffer IGNORED) {
    return submit(handle, SPMV);
}

hipsparseStatus_t hipsparseSpMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           hipsparseOperation_t opB, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnMatDescr_t matB, const void *beta,
                                           hipsparseDnMatDescr_t matC, hipDataType computeType,
                                           hipsparseSpMMAlg_t alg, size_t *bufferSize) {
    return give_buffer_size(handle, SPMM, bufferSize);
}

hipsparseStatus_t hipsparseSpMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           hipsparseOperation_t opB, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnMatDescr_t matB, const void *beta,
                                           hipsparseDnMatDescr_t matC, hipDataType computeType,
                                           hipsparseSpMMAlg_t alg, void *externalBuffer IGNORED) {
    return check_only(handle, SPMM);
}

hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                hipsparseOperation_t opB, const void *alpha,
                                hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
                                const void *beta, hipsparseDnMatDescr_t matC,
                                hipDataType computeType, hipsparseSpMMAlg_t alg,
                                void *externalBuffer IGNORED) {
    return submit(handle, SPMM);
}

static struct sparse_call solution(struct sparse_call op, enum sparse_routine routine,
                                   const void *descr) {
    op.routine = routine;
    op.plan = plan_find(descr, op.on_vectors ? PLAN_SPSV : PLAN_SPSM);
    return op.plan && op.a.rows == op.a.columns ? op : WRONG_ARGUMENTS;
}

#define SPSV(routine)                                                                              \
    solution(multiplication(begin(__func__, opA, 0, alpha, NULL, computeType), DENSE_VECTOR, matA, \
                            x, y),                                                                 \
             routine, descr)
#define SPSM(routine)                                                                              \
    solution(multiplication(begin(__func__, opA, opB, alpha, NULL, computeType), DENSE_MATRIX,     \
                            matA, matB, matC),                                                     \
             routine, descr)

hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           const void *alpha, hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y,
                                           hipDataType computeType, hipsparseSpSVAlg_t alg IGNORED,
                                           hipsparseSpSVDescr_t descr, size_t *bufferSize) {
    return give_buffer_size(handle, SPSV(ROUTINE_solve), bufferSize);
}

hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                         const void *alpha, hipsparseConstSpMatDescr_t matA,
                                         hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y,
                                         hipDataType computeType, hipsparseSpSVAlg_t alg IGNORED,
                                         hipsparseSpSVDescr_t descr, void *externalBuffer) {
    return submit_solver_step(handle, with_buffer(externalBuffer, SPSV(ROUTINE_forget_triangle)));
}

hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                      const void *alpha, hipsparseConstSpMatDescr_t matA,
                                      hipsparseConstDnVecDescr_t x, hipsparseDnVecDescr_t y,
                                      hipDataType computeType, hipsparseSpSVAlg_t alg IGNORED,
                                      hipsparseSpSVDescr_t descr) {
    return submit_solver_step(handle, SPSV(ROUTINE_solve));
}

hipsparseStatus_t hipsparseSpSM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                           hipsparseOperation_t opB, const void *alpha,
                                           hipsparseConstSpMatDescr_t matA,
                                           hipsparseConstDnMatDescr_t matB,
                                           hipsparseDnMatDescr_t matC, hipDataType computeType,
                                           hipsparseSpSMAlg_t alg IGNORED,
                                           hipsparseSpSMDescr_t descr, size_t *bufferSize) {
    return give_buffer_size(handle, SPSM(ROUTINE_solve), bufferSize);
}

hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                         hipsparseOperation_t opB, const void *alpha,
                                         hipsparseConstSpMatDescr_t matA,
                                         hipsparseConstDnMatDescr_t matB,
                                         hipsparseDnMatDescr_t matC, hipDataType computeType,
                                         hipsparseSpSMAlg_t alg IGNORED, hipsparseSpSMDescr_t descr,
                                         void *externalBuffer) {
    return submit_solver_step(handle, with_buffer(externalBuffer, SPSM(ROUTINE_forget_triangle)));
}

hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                      hipsparseOperation_t opB, const void *alpha,
                                      hipsparseConstSpMatDescr_t matA,
                                      hipsparseConstDnMatDescr_t matB, hipsparseDnMatDescr_t matC,
                                      hipDataType computeType, hipsparseSpSMAlg_t alg IGNORED,
                                      hipsparseSpSMDescr_t descr, void *externalBuffer IGNORED) {
    return submit_solver_step(handle, SPSM(ROUTINE_solve));
}

static struct sparse_call sampling(struct sparse_call op, const void *left, const void *right,
                                   const void *output) {
    const struct dense *x = descriptor_find(left, DENSE_MATRIX),
                       *y = descriptor_find(right, DENSE_MATRIX);
    const struct sparse *c = descriptor_find(output, SPARSE_MATRIX);
    if (!x || !y || !c || !is_product(SHAPE(*x, op.first), SHAPE(*y, op.second), SHAPE(*c, false)))
        return WRONG_ARGUMENTS;
    op.routine = ROUTINE_sample;
    op.x = *x;
    op.y = *y;
    op.c = *c;
    return op;
}

#define SDDMM sampling(begin(__func__, opA, opB, alpha, beta, computeType), A, B, C)

hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                            hipsparseOperation_t opB, const void *alpha,
                                            hipsparseConstDnMatDescr_t A,
                                            hipsparseConstDnMatDescr_t B, const void *beta,
                                            hipsparseSpMatDescr_t C, hipDataType computeType,
                                            hipsparseSDDMMAlg_t alg IGNORED, size_t *bufferSize) {
    return give_buffer_size(handle, SDDMM, bufferSize);
}

hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                            hipsparseOperation_t opB, const void *alpha,
                                            hipsparseConstDnMatDescr_t A,
                                            hipsparseConstDnMatDescr_t B, const void *beta,
                                            hipsparseSpMatDescr_t C, hipDataType computeType,
                                            hipsparseSDDMMAlg_t alg IGNORED,
                                            void *externalBuffer IGNORED) {
    return check_only(handle, SDDMM);
}

hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                 hipsparseOperation_t opB, const void *alpha,
                                 hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B,
                                 const void *beta, hipsparseSpMatDescr_t C, hipDataType computeType,
                                 hipsparseSDDMMAlg_t alg IGNORED, void *externalBuffer IGNORED) {
    return submit(handle, SDDMM);
}

static struct sparse_call sparse_product(struct sparse_call op, const void *left, const void *right,
                                         const void *output, const void *descr) {
    const struct sparse *a = descriptor_find(left, SPARSE_MATRIX),
                        *b = descriptor_find(right, SPARSE_MATRIX),
                        *c = descriptor_find(output, SPARSE_MATRIX);
    op.plan = plan_find(descr, PLAN_PRODUCT);
    if (!a || !b || !c || !op.plan ||
        !is_product(SHAPE(*a, op.first), SHAPE(*b, op.second), SHAPE(*c, false)))
        return WRONG_ARGUMENTS;
    op.routine = ROUTINE_product;
    op.a = *a;
    op.b = *b;
    op.c = *c;
    return op;
}

#define SPGEMM                                                                                     \
    sparse_product(begin(__func__, opA, opB, alpha, beta, computeType), matA, matB, matC, descr)

static hipsparseStatus_t check_product(hipsparseHandle_t handle, struct sparse_call op) {
    hipsparseStatus_t status = check_only(handle, op);
    if (status) return status;
    if (op.first || op.second || op.c.type != op.type || op.a.format != HIPSPARSE_FORMAT_CSR ||
        op.b.format != HIPSPARSE_FORMAT_CSR || op.c.format != HIPSPARSE_FORMAT_CSR)
        return not_supported(op.name, "transposition, mixed types or any format but CSR");
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpGEMM_workEstimation(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void *beta,
    hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg IGNORED,
    hipsparseSpGEMMDescr_t descr, size_t *bufferSize1, void *externalBuffer1) {
    hipsparseStatus_t status = check_product(handle, SPGEMM);
    return status || externalBuffer1 ? status : give_buffer_size(handle, SPGEMM, bufferSize1);
}

hipsparseStatus_t hipsparseSpGEMM_compute(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void *beta,
    hipsparseSpMatDescr_t matC, hipDataType computeType, hipsparseSpGEMMAlg_t alg IGNORED,
    hipsparseSpGEMMDescr_t descr, size_t *bufferSize2, void *externalBuffer2) {
    struct sparse_call op = SPGEMM;
    hipsparseStatus_t status = check_product(handle, op);
    if (status || !op.plan) return status;
    if (!externalBuffer2) return give_buffer_size(handle, op, bufferSize2);
    struct sparse *c = matC;
    op.entries_found = &c->entries;
    status = submit(handle, op);
    op.plan->has_matrix = !status;
    op.plan->matrix = *c;
    return status;
}

static bool same_layout(const struct sparse *a, const struct sparse *b) {
    return a->rows == b->rows && a->entries == b->entries && a->type == b->type &&
           a->base == b->base && a->outer.type == b->outer.type && a->inner.type == b->inner.type;
}

hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                       hipsparseOperation_t opB, const void *alpha,
                                       hipsparseConstSpMatDescr_t matA,
                                       hipsparseConstSpMatDescr_t matB, const void *beta,
                                       hipsparseSpMatDescr_t matC, hipDataType computeType,
                                       hipsparseSpGEMMAlg_t alg IGNORED,
                                       hipsparseSpGEMMDescr_t descr) {
    struct sparse_call op = SPGEMM;
    hipsparseStatus_t status = check_product(handle, op);
    if (status || !op.plan) return status;
    if (!op.plan->has_matrix || !same_layout(&op.plan->matrix, &op.c))
        return HIPSPARSE_STATUS_INVALID_VALUE;
    op.routine = ROUTINE_copy_product;
    return submit(handle, op);
}
