/* csrsm2: SpSM in place, on the arrays of CSR. */
#include "libs/sparse/api/descriptors.h"
#include "libs/sparse/api/submit.h"
#include "libs/sparse/plan.h"

/* The solution replaces B in B's layout, so a transposed B is a row-major matrix. */
static hipsparseStatus_t complete(struct sparse_call *op, hipsparseMatDescr_t descr,
                                  csrsm2Info_t info) {
    const struct sparse_properties *properties = descriptor_find(descr, PROPERTIES);
    op->plan = plan_find(info, PLAN_CSRSM);
    if (!properties || !op->plan || (unsigned)op->second > HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE)
        return HIPSPARSE_STATUS_INVALID_VALUE;
    if (op->second == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE &&
        (op->type == HIP_C_32F || op->type == HIP_C_64F))
        return not_supported(op->name, "a conjugated right side");
    op->a.fill = properties->fill;
    op->a.diagonal = properties->diagonal;
    op->x.row_major = op->second != HIPSPARSE_OPERATION_NON_TRANSPOSE;
    op->second = HIPSPARSE_OPERATION_NON_TRANSPOSE;
    op->z = op->x;
    return require_general(op->name, descr);
}

static hipsparseStatus_t give_size(hipsparseHandle_t handle, struct sparse_call op,
                                   hipsparseMatDescr_t descr, csrsm2Info_t info, size_t *bytes) {
    hipsparseStatus_t status = complete(&op, descr, info);
    return status ? status : give_buffer_size(handle, op, bytes);
}

static hipsparseStatus_t run_step(hipsparseHandle_t handle, struct sparse_call op,
                                  hipsparseMatDescr_t descr, csrsm2Info_t info,
                                  const void *buffer) {
    hipsparseStatus_t status = complete(&op, descr, info);
    return status ? status : submit_solver_step(handle, with_buffer(buffer, op));
}

#define SYSTEM(routine, type)                                                                      \
    (struct sparse_call) {                                                                         \
        __func__, routine, type, transA, transB,                                                   \
            .a = csr_of(type, m, m, nnz, csrValA, csrRowPtrA, csrColIndA, base_of(descrA)),        \
            .x = dense_of(type, m, nrhs, B, ldb), .alpha = alpha                                   \
    }

#define PARAMETERS(T, RightSide)                                                                   \
    hipsparseHandle_t handle, int algo IGNORED, hipsparseOperation_t transA,                       \
        hipsparseOperation_t transB, int m, int nrhs, int nnz, const T *alpha,                     \
        hipsparseMatDescr_t descrA, const T *csrValA, const int *csrRowPtrA,                       \
        const int *csrColIndA, RightSide *B, int ldb, csrsm2Info_t info,                           \
        hipsparseSolvePolicy_t policy IGNORED

#define DEFINE_SOLVE(letter, T, type)                                                              \
    hipsparseStatus_t hipsparse##letter##csrsm2_bufferSizeExt(PARAMETERS(T, const T),              \
                                                              size_t *bufferSize) {                \
        return give_size(handle, SYSTEM(ROUTINE_solve, type), descrA, info, bufferSize);           \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csrsm2_analysis(PARAMETERS(T, const T), void *pBuffer) {  \
        return run_step(handle, SYSTEM(ROUTINE_forget_triangle, type), descrA, info, pBuffer);     \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csrsm2_solve(PARAMETERS(T, T), void *pBuffer) {           \
        return run_step(handle, SYSTEM(ROUTINE_solve, type), descrA, info, pBuffer);               \
    }
FOR_EACH_TYPE(DEFINE_SOLVE)
