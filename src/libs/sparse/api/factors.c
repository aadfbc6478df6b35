/* csrilu02 and csric02: the incomplete LU and Cholesky factorisations with no fill. */
#include "libs/sparse/api/descriptors.h"
#include "libs/sparse/api/submit.h"
#include "libs/sparse/plan.h"

static struct sparse_call factorisation(const char *name, struct sparse c,
                                        struct sparse_plan *plan) {
    return plan ? (struct sparse_call){name, ROUTINE_factor, c.type, .c = c, .plan = plan}
                : WRONG_ARGUMENTS;
}

static hipsparseStatus_t give_int_size(hipsparseHandle_t handle, struct sparse_call op,
                                       int *bytes) {
    hipsparseStatus_t status = bytes ? check_only(handle, op) : HIPSPARSE_STATUS_INVALID_VALUE;
    if (!status) *bytes = BUFFER_BYTES;
    return status;
}

static hipsparseStatus_t analyse(hipsparseHandle_t handle, struct sparse_call op,
                                 hipsparseMatDescr_t descr) {
    if (!op.plan) return HIPSPARSE_STATUS_INVALID_VALUE;
    op.routine = ROUTINE_analyse_factors;
    hipsparseStatus_t status = require_general(op.name, descr);
    if (!status) status = submit(handle, op);
    if (status) return status;
    op.plan->has_matrix = true;
    op.plan->matrix = op.c;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t factor(hipsparseHandle_t handle, struct sparse_call op) {
    bool analysed = op.plan && op.plan->has_matrix && op.plan->matrix.rows == op.c.rows &&
                    op.plan->matrix.entries == op.c.entries;
    return analysed ? submit(handle, op) : HIPSPARSE_STATUS_INVALID_VALUE;
}

#define FACTORS(type, kind)                                                                        \
    factorisation(__func__,                                                                        \
                  csr_of(type, m, m, nnz, csrValA, csrRowPtrA, csrColIndA, base_of(descrA)),       \
                  plan_find(info, kind))

#define DEFINE_LU(letter, T, type)                                                                 \
    hipsparseStatus_t hipsparse##letter##csrilu02_bufferSize(                                      \
        hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descrA, T *csrValA,          \
        const int *csrRowPtrA, const int *csrColIndA, csrilu02Info_t info, int *bufferSize) {      \
        return give_int_size(handle, FACTORS(type, PLAN_LU), bufferSize);                          \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csrilu02_bufferSizeExt(                                   \
        hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descrA, T *csrValA,          \
        const int *csrRowPtrA, const int *csrColIndA, csrilu02Info_t info, size_t *bufferSize) {   \
        return give_buffer_size(handle, FACTORS(type, PLAN_LU), bufferSize);                       \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csrilu02_analysis(                                        \
        hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descrA, const T *csrValA,    \
        const int *csrRowPtrA, const int *csrColIndA, csrilu02Info_t info,                         \
        hipsparseSolvePolicy_t policy IGNORED, void *pBuffer) {                                    \
        return analyse(handle, with_buffer(pBuffer, FACTORS(type, PLAN_LU)), descrA);              \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csrilu02(                                                 \
        hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descrA, T *csrValA,          \
        const int *csrRowPtrA, const int *csrColIndA, csrilu02Info_t info,                         \
        hipsparseSolvePolicy_t policy IGNORED, void *pBuffer) {                                    \
        return factor(handle, with_buffer(pBuffer, FACTORS(type, PLAN_LU)));                       \
    }
FOR_EACH_TYPE(DEFINE_LU)

#define DEFINE_CHOLESKY(letter, T, type)                                                           \
    hipsparseStatus_t hipsparse##letter##csric02_bufferSize(                                       \
        hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descrA, T *csrValA,          \
        const int *csrRowPtrA, const int *csrColIndA, csric02Info_t info, int *bufferSize) {       \
        return give_int_size(handle, FACTORS(type, PLAN_CHOLESKY), bufferSize);                    \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csric02_bufferSizeExt(                                    \
        hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descrA, T *csrValA,          \
        const int *csrRowPtrA, const int *csrColIndA, csric02Info_t info, size_t *bufferSize) {    \
        return give_buffer_size(handle, FACTORS(type, PLAN_CHOLESKY), bufferSize);                 \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csric02_analysis(                                         \
        hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descrA, const T *csrValA,    \
        const int *csrRowPtrA, const int *csrColIndA, csric02Info_t info,                          \
        hipsparseSolvePolicy_t policy IGNORED, void *pBuffer) {                                    \
        return analyse(handle, with_buffer(pBuffer, FACTORS(type, PLAN_CHOLESKY)), descrA);        \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csric02(                                                  \
        hipsparseHandle_t handle, int m, int nnz, hipsparseMatDescr_t descrA, T *csrValA,          \
        const int *csrRowPtrA, const int *csrColIndA, csric02Info_t info,                          \
        hipsparseSolvePolicy_t policy IGNORED, void *pBuffer) {                                    \
        return factor(handle, with_buffer(pBuffer, FACTORS(type, PLAN_CHOLESKY)));                 \
    }
FOR_EACH_TYPE(DEFINE_CHOLESKY)

static struct sparse_call pivot_query(const char *name, struct sparse_plan *plan, int *position) {
    if (!plan) return WRONG_ARGUMENTS;
    return (struct sparse_call){name, ROUTINE_zero_pivot, .result = position,
                                .result_bytes = sizeof *position, .plan = plan};
}

hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t handle, csrilu02Info_t info,
                                               int *position) {
    return submit(handle, pivot_query(__func__, plan_find(info, PLAN_LU), position));
}

hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t handle, csric02Info_t info,
                                              int *position) {
    return submit(handle, pivot_query(__func__, plan_find(info, PLAN_CHOLESKY), position));
}
