/* csrgeam2: C = alpha A + beta B. */
#include "libs/sparse/api/descriptors.h"
#include "libs/sparse/api/submit.h"

/* The number of C's entries is on the device. It is at least that of A and of B. */
static struct sparse_call sum(const char *name, const void *alpha, struct sparse a,
                              const void *beta, struct sparse b, struct sparse c) {
    c.entries = a.entries > b.entries ? a.entries : b.entries;
    return (struct sparse_call){name,   ROUTINE_sum, a.type,         .a = a,
                                .b = b, .c = c,      .alpha = alpha, .beta = beta};
}

#define OPERAND(type, M, entries, values)                                                          \
    csr_of(type, m, n, entries, values, csrRowPtr##M, csrColInd##M, base_of(descr##M))
#define SUM(type)                                                                                  \
    sum(__func__, alpha, OPERAND(type, A, nnzA, csrValA), beta, OPERAND(type, B, nnzB, csrValB),   \
        OPERAND(type, C, 0, csrValC))

static hipsparseStatus_t submit_general(hipsparseHandle_t handle, struct sparse_call op,
                                        hipsparseMatDescr_t a, hipsparseMatDescr_t b,
                                        hipsparseMatDescr_t c) {
    hipsparseStatus_t status = require_general(op.name, a);
    if (!status) status = require_general(op.name, b);
    if (!status) status = require_general(op.name, c);
    return status ? status : submit(handle, op);
}

hipsparseStatus_t hipsparseXcsrgeam2Nnz(hipsparseHandle_t handle, int m, int n,
                                        hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
                                        const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,
                                        const int *csrRowPtrB, const int *csrColIndB,
                                        hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotal,
                                        void *workspace IGNORED) {
    struct sparse_call op = {
        __func__,
        ROUTINE_count_sum,
        .a = OPERAND(HIP_R_32F, A, nnzA, NULL),
        .b = OPERAND(HIP_R_32F, B, nnzB, NULL),
        .c = csr_of(HIP_R_32F, m, n, 0, NULL, csrRowPtrC, NULL, base_of(descrC)),
        .result = nnzTotal,
        .result_bytes = sizeof *nnzTotal};
    return submit_general(handle, op, descrA, descrB, descrC);
}

hipsparseStatus_t hipsparseXcsrgeamNnz(hipsparseHandle_t handle, int m, int n,
                                       hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
                                       const int *csrColIndA, hipsparseMatDescr_t descrB, int nnzB,
                                       const int *csrRowPtrB, const int *csrColIndB,
                                       hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotal) {
    return hipsparseXcsrgeam2Nnz(handle, m, n, descrA, nnzA, csrRowPtrA, csrColIndA, descrB, nnzB,
                                 csrRowPtrB, csrColIndB, descrC, csrRowPtrC, nnzTotal, NULL);
}

#define DEFINE_SUM(letter, T, type)                                                                \
    hipsparseStatus_t hipsparse##letter##csrgeam2_bufferSizeExt(                                   \
        hipsparseHandle_t handle, int m, int n, const T *alpha, hipsparseMatDescr_t descrA,        \
        int nnzA, const T *csrValA, const int *csrRowPtrA, const int *csrColIndA, const T *beta,   \
        hipsparseMatDescr_t descrB, int nnzB, const T *csrValB, const int *csrRowPtrB,             \
        const int *csrColIndB, hipsparseMatDescr_t descrC, const T *csrValC,                       \
        const int *csrRowPtrC, const int *csrColIndC, size_t *bufferSize) {                        \
        return give_buffer_size(handle, SUM(type), bufferSize);                                    \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csrgeam2(                                                 \
        hipsparseHandle_t handle, int m, int n, const T *alpha, hipsparseMatDescr_t descrA,        \
        int nnzA, const T *csrValA, const int *csrRowPtrA, const int *csrColIndA, const T *beta,   \
        hipsparseMatDescr_t descrB, int nnzB, const T *csrValB, const int *csrRowPtrB,             \
        const int *csrColIndB, hipsparseMatDescr_t descrC, T *csrValC, int *csrRowPtrC,            \
        int *csrColIndC, void *pBuffer IGNORED) {                                                  \
        return submit_general(handle, SUM(type), descrA, descrB, descrC);                          \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csrgeam(                                                  \
        hipsparseHandle_t handle, int m, int n, const T *alpha, hipsparseMatDescr_t descrA,        \
        int nnzA, const T *csrValA, const int *csrRowPtrA, const int *csrColIndA, const T *beta,   \
        hipsparseMatDescr_t descrB, int nnzB, const T *csrValB, const int *csrRowPtrB,             \
        const int *csrColIndB, hipsparseMatDescr_t descrC, T *csrValC, int *csrRowPtrC,            \
        int *csrColIndC) {                                                                         \
        return submit_general(handle, SUM(type), descrA, descrB, descrC);                          \
    }
FOR_EACH_TYPE(DEFINE_SUM)
