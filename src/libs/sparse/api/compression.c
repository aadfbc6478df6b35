/* The routines that drop the zeros of a matrix, or put them back. */
#include "libs/sparse/api/descriptors.h"
#include "libs/sparse/api/submit.h"

#include <string.h>

static struct sparse_call conversion(const char *name, enum sparse_routine routine,
                                     const void *sparse, const void *dense) {
    const struct sparse *a = descriptor_find(sparse, SPARSE_MATRIX);
    const struct dense *x = descriptor_find(dense, DENSE_MATRIX);
    if (!a || !x || a->rows != x->rows || a->columns != x->columns) return WRONG_ARGUMENTS;
    if (routine == ROUTINE_to_dense)
        return (struct sparse_call){name, routine, a->type, .a = *a, .z = *x};
    return (struct sparse_call){name, routine, a->type, .c = *a, .x = *x};
}

hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle,
                                                    hipsparseConstSpMatDescr_t matA,
                                                    hipsparseDnMatDescr_t matB,
                                                    hipsparseSparseToDenseAlg_t alg IGNORED,
                                                    size_t *bufferSize) {
    return give_buffer_size(handle, conversion(__func__, ROUTINE_to_dense, matA, matB), bufferSize);
}

hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA,
                                         hipsparseDnMatDescr_t matB,
                                         hipsparseSparseToDenseAlg_t alg IGNORED,
                                         void *externalBuffer IGNORED) {
    return submit(handle, conversion(__func__, ROUTINE_to_dense, matA, matB));
}

hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle,
                                                    hipsparseConstDnMatDescr_t matA,
                                                    hipsparseSpMatDescr_t matB,
                                                    hipsparseDenseToSparseAlg_t alg IGNORED,
                                                    size_t *bufferSize) {
    return give_buffer_size(handle, conversion(__func__, ROUTINE_to_sparse, matB, matA),
                            bufferSize);
}

hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle,
                                                  hipsparseConstDnMatDescr_t matA,
                                                  hipsparseSpMatDescr_t matB,
                                                  hipsparseDenseToSparseAlg_t alg IGNORED,
                                                  void *externalBuffer IGNORED) {
    struct sparse_call op = conversion(__func__, ROUTINE_count_nonzeros, matB, matA);
    if (op.name) op.entries_found = &((struct sparse *)matB)->entries;
    return submit(handle, op);
}

hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle,
                                                 hipsparseConstDnMatDescr_t matA,
                                                 hipsparseSpMatDescr_t matB,
                                                 hipsparseDenseToSparseAlg_t alg IGNORED,
                                                 void *externalBuffer IGNORED) {
    return submit(handle, conversion(__func__, ROUTINE_to_sparse, matB, matA));
}

/* The routines below take a dense matrix by columns, and no number of entries. */
static struct sparse lines_of(hipsparseFormat_t format, struct dense x, hipsparseMatDescr_t descr,
                              const void *values, const int *outer, const int *inner) {
    struct sparse a =
        csr_of(x.type, (int)x.rows, (int)x.columns, 0, values, outer, inner, base_of(descr));
    a.format = format;
    return uncounted(a);
}

static struct sparse counts_of(int lines, const int *counts) {
    return csr_of(HIP_R_32F, 1, lines, lines, NULL, NULL, counts, 0);
}

static struct sparse_call line_counting(const char *name, hipsparseDirection_t direction,
                                        struct dense x, hipsparseMatDescr_t descr, int *counts,
                                        int *total) {
    if (direction > HIPSPARSE_DIRECTION_COLUMN) return WRONG_ARGUMENTS;
    struct sparse c = lines_of(direction ? HIPSPARSE_FORMAT_CSC : HIPSPARSE_FORMAT_CSR, x, descr,
                               NULL, NULL, NULL);
    return (struct sparse_call){name,
                                ROUTINE_count_lines,
                                x.type,
                                .b = counts_of((int)line_count(&c), counts),
                                .c = c,
                                .x = x,
                                .result = total,
                                .result_bytes = sizeof *total};
}

#define DENSE(type) dense_of(type, m, n, A, ld)
#define CSR(type) lines_of(HIPSPARSE_FORMAT_CSR, DENSE(type), descr, csrVal, csrRowPtr, csrColInd)
#define CSC(type) lines_of(HIPSPARSE_FORMAT_CSC, DENSE(type), descr, cscVal, cscColPtr, cscRowInd)

#define DEFINE_DENSE_CONVERSIONS(letter, T, type)                                                  \
    hipsparseStatus_t hipsparse##letter##nnz(hipsparseHandle_t handle, hipsparseDirection_t dirA,  \
                                             int m, int n, hipsparseMatDescr_t descrA, const T *A, \
                                             int lda, int *nnzPerRowColumn, int *nnzTotal) {       \
        return submit(handle, line_counting(__func__, dirA, dense_of(type, m, n, A, lda), descrA,  \
                                            nnzPerRowColumn, nnzTotal));                           \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##dense2csr(                                                \
        hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr, const T *A, int ld,     \
        const int *nnzPerRow, T *csrVal, int *csrRowPtr, int *csrColInd) {                         \
        (void)nnzPerRow;                                                                           \
        return submit(handle, (struct sparse_call){__func__, ROUTINE_to_sparse, type,              \
                                                   .c = CSR(type), .x = DENSE(type)});             \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##dense2csc(                                                \
        hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr, const T *A, int ld,     \
        const int *nnzPerColumn, T *cscVal, int *cscRowInd, int *cscColPtr) {                      \
        (void)nnzPerColumn;                                                                        \
        return submit(handle, (struct sparse_call){__func__, ROUTINE_to_sparse, type,              \
                                                   .c = CSC(type), .x = DENSE(type)});             \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csr2dense(                                                \
        hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr, const T *csrVal,        \
        const int *csrRowPtr, const int *csrColInd, T *A, int ld) {                                \
        return submit(handle, (struct sparse_call){__func__, ROUTINE_to_dense, type,               \
                                                   .a = CSR(type), .z = DENSE(type)});             \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csc2dense(                                                \
        hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descr, const T *cscVal,        \
        const int *cscRowInd, const int *cscColPtr, T *A, int ld) {                                \
        return submit(handle, (struct sparse_call){__func__, ROUTINE_to_dense, type,               \
                                                   .a = CSC(type), .z = DENSE(type)});             \
    }
FOR_EACH_TYPE(DEFINE_DENSE_CONVERSIONS)

/* Only counts if `c` is no matrix. */
static struct sparse_call compression(const char *name, struct sparse a, const int *counts,
                                      int *total, struct sparse c, const void *tolerance) {
    bool single = a.type == HIP_R_32F || a.type == HIP_C_32F;
    if (single ? *(const float *)tolerance < 0 : *(const double *)tolerance < 0)
        return WRONG_ARGUMENTS;
    struct sparse_call op = {name,
                             c.uncounted ? ROUTINE_keep_large : ROUTINE_count_large,
                             a.type,
                             .a = a,
                             .b = counts_of((int)a.rows, counts),
                             .c = c,
                             .result = total,
                             .result_bytes = sizeof *total};
    memcpy(&op.tolerance, tolerance, element_bytes(a.type));
    return op;
}

#define DEFINE_COMPRESSION(letter, T, type)                                                        \
    hipsparseStatus_t hipsparse##letter##nnz_compress(                                             \
        hipsparseHandle_t handle, int m, hipsparseMatDescr_t descrA, const T *csrValA,             \
        const int *csrRowPtrA, int *nnzPerRow, int *nnzC, T tol) {                                 \
        struct sparse a = csr_of(type, m, 0, 0, csrValA, csrRowPtrA, NULL, base_of(descrA));       \
        return submit(handle, compression(__func__, uncounted(a), nnzPerRow, nnzC,                 \
                                          (struct sparse){0}, &tol));                              \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##csr2csr_compress(                                         \
        hipsparseHandle_t handle, int m, int n, hipsparseMatDescr_t descrA, const T *csrValA,      \
        const int *csrColIndA, const int *csrRowPtrA, int nnzA, const int *nnzPerRow, T *csrValC,  \
        int *csrColIndC, int *csrRowPtrC, T tol) {                                                 \
        struct sparse a =                                                                          \
            csr_of(type, m, n, nnzA, csrValA, csrRowPtrA, csrColIndA, base_of(descrA));            \
        struct sparse c = csr_of(type, m, n, 0, csrValC, csrRowPtrC, csrColIndC, a.base);          \
        return submit(handle, compression(__func__, a, nnzPerRow, NULL, uncounted(c), &tol));      \
    }
FOR_EACH_TYPE(DEFINE_COMPRESSION)
