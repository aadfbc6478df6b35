/* The routines that change a sparse matrix's format, or the order of its entries. */
#include "libs/sparse/api/descriptors.h"
#include "libs/sparse/api/submit.h"

static struct sparse csr_pattern(int rows, int columns, int entries, const int *outer,
                                 const int *inner, hipsparseIndexBase_t base) {
    return csr_of(HIP_R_32F, rows, columns, entries, NULL, outer, inner, base);
}

static struct sparse coo_pattern(int rows, int columns, int entries, const int *outer,
                                 const int *inner, hipsparseIndexBase_t base) {
    struct sparse a = csr_pattern(rows, columns, entries, outer, inner, base);
    a.format = HIPSPARSE_FORMAT_COO;
    return a;
}

hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int *cooRowInd, int nnz, int m,
                                    int *csrRowPtr, hipsparseIndexBase_t idxBase) {
    return submit(handle,
                  (struct sparse_call){__func__, ROUTINE_compress_rows,
                                       .a = coo_pattern(m, 0, nnz, cooRowInd, NULL, idxBase),
                                       .c = csr_pattern(m, 0, nnz, csrRowPtr, NULL, idxBase)});
}

hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int *csrRowPtr, int nnz, int m,
                                    int *cooRowInd, hipsparseIndexBase_t idxBase) {
    return submit(handle,
                  (struct sparse_call){__func__, ROUTINE_expand_rows,
                                       .a = csr_pattern(m, 0, nnz, csrRowPtr, NULL, idxBase),
                                       .c = coo_pattern(m, 0, nnz, cooRowInd, NULL, idxBase)});
}

/* CSC is the CSR of the transpose. */
static struct sparse_call transposition(const char *name, struct sparse a, void *values, int *outer,
                                        int *inner, hipsparseAction_t action) {
    if (action > HIPSPARSE_ACTION_NUMERIC) return WRONG_ARGUMENTS;
    return (struct sparse_call){
        name, action ? ROUTINE_transpose : ROUTINE_transpose_pattern, a.type, .a = a,
        .c = csr_of(a.type, (int)a.columns, (int)a.rows, a.entries, values, outer, inner, a.base)};
}

#define TRANSPOSITION(type)                                                                        \
    transposition(__func__, csr_of(type, m, n, nnz, csrVal, csrRowPtr, csrColInd, idxBase),        \
                  cscVal, cscColPtr, cscRowInd, copyValues)

hipsparseStatus_t
hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t handle, int m, int n, int nnz, const void *csrVal,
                               const int *csrRowPtr, const int *csrColInd, void *cscVal,
                               int *cscColPtr, int *cscRowInd, hipDataType valType,
                               hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                               hipsparseCsr2CscAlg_t alg IGNORED, size_t *bufferSize) {
    return give_buffer_size(handle, TRANSPOSITION(valType), bufferSize);
}

hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnz,
                                      const void *csrVal, const int *csrRowPtr,
                                      const int *csrColInd, void *cscVal, int *cscColPtr,
                                      int *cscRowInd, hipDataType valType,
                                      hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                      hipsparseCsr2CscAlg_t alg IGNORED, void *buffer) {
    return submit(handle, with_buffer(buffer, TRANSPOSITION(valType)));
}

#define DEFINE_CSR2CSC(letter, T, type)                                                            \
    hipsparseStatus_t hipsparse##letter##csr2csc(                                                  \
        hipsparseHandle_t handle, int m, int n, int nnz, const T *csrVal, const int *csrRowPtr,    \
        const int *csrColInd, T *cscVal, int *cscRowInd, int *cscColPtr,                           \
        hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase) {                              \
        return submit(handle, TRANSPOSITION(type));                                                \
    }
FOR_EACH_TYPE(DEFINE_CSR2CSC)

hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int n, int *p) {
    return submit(handle, (struct sparse_call){__func__, ROUTINE_identity,
                                               .c = csr_pattern(1, n, n, NULL, p, 0)});
}

static struct sparse_call sorting(const char *name, struct sparse c, int *permutation) {
    return (struct sparse_call){name, is_coo(&c) ? ROUTINE_sort_entries : ROUTINE_sort_lines,
                                .c = c, .permutation = permutation};
}

hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                  const int *csrRowPtr, const int *csrColInd,
                                                  size_t *bufferSize) {
    return give_buffer_size(
        handle, sorting(__func__, csr_pattern(m, n, nnz, csrRowPtr, csrColInd, 0), NULL),
        bufferSize);
}

hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnz,
                                    hipsparseMatDescr_t descrA, const int *csrRowPtr,
                                    int *csrColInd, int *P, void *pBuffer) {
    return submit(handle, with_buffer(pBuffer, sorting(__func__,
                                                       csr_pattern(m, n, nnz, csrRowPtr, csrColInd,
                                                                   base_of(descrA)),
                                                       P)));
}

hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                  const int *cscColPtr, const int *cscRowInd,
                                                  size_t *bufferSize) {
    return give_buffer_size(
        handle, sorting(__func__, csr_pattern(n, m, nnz, cscColPtr, cscRowInd, 0), NULL),
        bufferSize);
}

hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int m, int n, int nnz,
                                    hipsparseMatDescr_t descrA, const int *cscColPtr,
                                    int *cscRowInd, int *P, void *pBuffer) {
    return submit(handle, with_buffer(pBuffer, sorting(__func__,
                                                       csr_pattern(n, m, nnz, cscColPtr, cscRowInd,
                                                                   base_of(descrA)),
                                                       P)));
}

hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                  const int *cooRows, const int *cooCols,
                                                  size_t *bufferSize) {
    return give_buffer_size(
        handle, sorting(__func__, coo_pattern(m, n, nnz, cooRows, cooCols, 0), NULL), bufferSize);
}

hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int nnz,
                                         int *cooRows, int *cooCols, int *P, void *pBuffer) {
    return submit(
        handle,
        with_buffer(pBuffer, sorting(__func__, coo_pattern(m, n, nnz, cooRows, cooCols, 0), P)));
}

hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int nnz,
                                            int *cooRows, int *cooCols, int *P, void *pBuffer) {
    return submit(
        handle,
        with_buffer(pBuffer, sorting(__func__, coo_pattern(n, m, nnz, cooCols, cooRows, 0), P)));
}
