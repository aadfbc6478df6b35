/* The products that take the arrays of CSR in place of descriptors. */
#include "libs/common/openblas.h"
#include "libs/sparse/api/descriptors.h"
#include "libs/sparse/api/submit.h"
#include "libs/sparse/plan.h"

/* `op` lacks the shapes of X and Z, which follow from A and the number of columns. */
static hipsparseStatus_t multiply(hipsparseHandle_t handle, hipsparseMatDescr_t descr,
                                  struct sparse_call op, int columns) {
    int64_t shared = op.first ? op.a.rows : op.a.columns;
    op.x.rows = op.second ? columns : shared;
    op.x.columns = op.second ? shared : columns;
    op.z.rows = op.first ? op.a.columns : op.a.rows;
    op.z.columns = columns;
    if (op.on_vectors) {
        op.x.leading = op.x.rows;
        op.z.leading = op.z.rows;
    }
    hipsparseStatus_t status = require_general(op.name, descr);
    return status ? status : submit(handle, op);
}

#define OPERAND(type, M, rows, columns, entries, values)                                           \
    csr_of(type, rows, columns, entries, values, csrRowPtr##M, csrColInd##M, base_of(descr##M))
#define MULTIPLICATION(type, columns, in, in_leading, out, out_leading, option)                    \
    (struct sparse_call) {                                                                         \
        __func__, ROUTINE_multiply, type, transA, option,                                          \
            .a = OPERAND(type, A, m, columns, nnz, csrValA),                                       \
            .x = dense_of(type, 0, 0, in, in_leading),                                             \
            .z = dense_of(type, 0, 0, out, out_leading), .alpha = alpha, .beta = beta              \
    }

#define DEFINE_MULTIPLY(letter, T, type)                                                           \
    hipsparseStatus_t hipsparse##letter##csrmv(                                                    \
        hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz,              \
        const T *alpha, hipsparseMatDescr_t descrA, const T *csrValA, const int *csrRowPtrA,       \
        const int *csrColIndA, const T *x, const T *beta, T *y) {                                  \
        return multiply(handle, descrA, MULTIPLICATION(type, n, x, 0, y, 0, .on_vectors = true),   \
                        1);                                                                        \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csrmm(                                                    \
        hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz,       \
        const T *alpha, hipsparseMatDescr_t descrA, const T *csrValA, const int *csrRowPtrA,       \
        const int *csrColIndA, const T *B, int ldb, const T *beta, T *C, int ldc) {                \
        return multiply(handle, descrA, MULTIPLICATION(type, k, B, ldb, C, ldc, .second = 0), n);  \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csrmm2(                                                   \
        hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, \
        int n, int k, int nnz, const T *alpha, hipsparseMatDescr_t descrA, const T *csrValA,       \
        const int *csrRowPtrA, const int *csrColIndA, const T *B, int ldb, const T *beta, T *C,    \
        int ldc) {                                                                                 \
        return multiply(handle, descrA, MULTIPLICATION(type, k, B, ldb, C, ldc, .second = transB), \
                        n);                                                                        \
    }
FOR_EACH_TYPE(DEFINE_MULTIPLY)

static struct sparse_call counting(const char *name, struct sparse a, struct sparse b,
                                   struct sparse c, int *total) {
    return (struct sparse_call){name,
                                ROUTINE_count_product,
                                .a = a,
                                .b = b,
                                .c = c,
                                .result = total,
                                .result_bytes = sizeof *total};
}

static struct sparse_call product(const char *name, const void *alpha, struct sparse a,
                                  struct sparse b, struct sparse c) {
    c.outer.data = NULL; /* the count has written the offsets */
    return (struct sparse_call){name,   ROUTINE_whole_product, a.type,        .a = a,
                                .b = b, .c = uncounted(c),     .alpha = alpha};
}

#define COUNTING                                                                                   \
    counting(__func__, OPERAND(HIP_R_32F, A, m, k, nnzA, NULL),                                    \
             OPERAND(HIP_R_32F, B, k, n, nnzB, NULL),                                              \
             csr_of(HIP_R_32F, m, n, 0, NULL, csrRowPtrC, NULL, base_of(descrC)), nnzTotal)
#define PRODUCT(type, alpha)                                                                       \
    product(__func__, alpha, OPERAND(type, A, m, k, nnzA, csrValA),                                \
            OPERAND(type, B, k, n, nnzB, csrValB), OPERAND(type, C, m, n, 0, csrValC))

static hipsparseStatus_t submit_product(hipsparseHandle_t handle, struct sparse_call op,
                                        hipsparseMatDescr_t a, hipsparseMatDescr_t b) {
    hipsparseStatus_t status = require_general(op.name, a);
    if (!status) status = require_general(op.name, b);
    return status ? status : submit(handle, op);
}

static hipsparseStatus_t csrgemm(hipsparseHandle_t handle, struct sparse_call op,
                                 hipsparseMatDescr_t a, hipsparseMatDescr_t b, bool transposes) {
    op.unit_alpha = op.routine == ROUTINE_whole_product;
    if (op.unit_alpha) op.alpha = fortran_unit(element_letter(op.type), false);
    return transposes ? not_supported(op.name, "transposition") : submit_product(handle, op, a, b);
}

static hipsparseStatus_t check_csrgemm2(const char *name, csrgemm2Info_t info, bool adds) {
    if (!plan_find(info, PLAN_CSRGEMM)) return HIPSPARSE_STATUS_INVALID_VALUE;
    return adds ? not_supported(name, "adding a matrix D") : HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseXcsrgemmNnz(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                       hipsparseOperation_t transB, int m, int n, int k,
                                       hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
                                       const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,
                                       const int *csrRowPtrB, const int *csrColIndB,
                                       hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotal) {
    return csrgemm(handle, COUNTING, descrA, descrB, transA || transB);
}

hipsparseStatus_t hipsparseXcsrgemm2Nnz(hipsparseHandle_t handle, int m, int n, int k,
                                        hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
                                        const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,
                                        const int *csrRowPtrB, const int *csrColIndB,
                                        hipsparseMatDescr_t descrD IGNORED, int nnzD,
                                        const int *csrRowPtrD, const int *csrColIndD IGNORED,
                                        hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotal,
                                        csrgemm2Info_t info, void *pBuffer) {
    hipsparseStatus_t status = check_csrgemm2(__func__, info, nnzD > 0 && csrRowPtrD);
    return status ? status : submit_product(handle, with_buffer(pBuffer, COUNTING), descrA, descrB);
}

#define DEFINE_PRODUCT(letter, T, type)                                                            \
    hipsparseStatus_t hipsparse##letter##csrgemm(                                                  \
        hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, \
        int n, int k, hipsparseMatDescr_t descrA, int nnzA, const T *csrValA,                      \
        const int *csrRowPtrA, const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,        \
        const T *csrValB, const int *csrRowPtrB, const int *csrColIndB,                            \
        hipsparseMatDescr_t descrC, T *csrValC, const int *csrRowPtrC, int *csrColIndC) {          \
        return csrgemm(handle, PRODUCT(type, NULL), descrA, descrB, transA || transB);             \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csrgemm2_bufferSizeExt(                                   \
        hipsparseHandle_t handle, int m, int n, int k, const T *alpha, hipsparseMatDescr_t descrA, \
        int nnzA, const int *csrRowPtrA, const int *csrColIndA, hipsparseMatDescr_t descrB,        \
        int nnzB, const int *csrRowPtrB, const int *csrColIndB, const T *beta,                     \
        hipsparseMatDescr_t descrD IGNORED, int nnzD, const int *csrRowPtrD,                       \
        const int *csrColIndD IGNORED, csrgemm2Info_t info, size_t *bufferSize) {                  \
        struct sparse_call op = product(__func__, alpha, OPERAND(type, A, m, k, nnzA, NULL),       \
                                        OPERAND(type, B, k, n, nnzB, NULL),                        \
                                        csr_of(type, m, n, 0, NULL, NULL, NULL, 0));               \
        hipsparseStatus_t status = check_csrgemm2(__func__, info, beta && nnzD > 0 && csrRowPtrD); \
        return status ? status : give_buffer_size(handle, op, bufferSize);                         \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csrgemm2(                                                 \
        hipsparseHandle_t handle, int m, int n, int k, const T *alpha, hipsparseMatDescr_t descrA, \
        int nnzA, const T *csrValA, const int *csrRowPtrA, const int *csrColIndA,                  \
        hipsparseMatDescr_t descrB, int nnzB, const T *csrValB, const int *csrRowPtrB,             \
        const int *csrColIndB, const T *beta, hipsparseMatDescr_t descrD IGNORED, int nnzD,        \
        const T *csrValD IGNORED, const int *csrRowPtrD, const int *csrColIndD IGNORED,            \
        hipsparseMatDescr_t descrC, T *csrValC, const int *csrRowPtrC, int *csrColIndC,            \
        csrgemm2Info_t info, void *pBuffer) {                                                      \
        hipsparseStatus_t status = check_csrgemm2(__func__, info, beta && nnzD > 0 && csrRowPtrD); \
        return status ? status                                                                     \
                      : submit_product(handle, with_buffer(pBuffer, PRODUCT(type, alpha)), descrA, \
                                       descrB);                                                    \
    }
FOR_EACH_TYPE(DEFINE_PRODUCT)
