/* The descriptors of sparse vectors and matrices. A "Const" form differs only in its prototype. */
#include "libs/sparse/api/descriptors.h"
#include "libs/sparse/operation.h"

static bool is_index_type(hipsparseIndexType_t type) {
    return type == HIPSPARSE_INDEX_32I || type == HIPSPARSE_INDEX_64I;
}

static hipsparseStatus_t create(void *descr, enum sparse_descriptor kind, struct sparse a) {
    if (a.outer.type == HIPSPARSE_INDEX_16U || a.inner.type == HIPSPARSE_INDEX_16U)
        return not_supported("hipSPARSE", "HIPSPARSE_INDEX_16U");
    if (a.rows < 0 || a.columns < 0 || a.entries < 0 || (a.entries && !(a.rows && a.columns)) ||
        a.base > HIPSPARSE_INDEX_BASE_ONE || !is_index_type(a.outer.type) ||
        !is_index_type(a.inner.type))
        return HIPSPARSE_STATUS_INVALID_VALUE;
    return descriptor_create(descr, kind, &a, sizeof a);
}

static struct sparse *find(const void *descr) { return descriptor_find(descr, SPARSE_MATRIX); }

static struct sparse *find_as(const void *descr, hipsparseFormat_t format) {
    struct sparse *a = find(descr);
    return a && a->format == format ? a : NULL;
}

static hipsparseStatus_t get(const struct sparse *a, int64_t *rows, int64_t *columns,
                             int64_t *entries, void **outer, void **inner, void **values,
                             hipsparseIndexType_t *outer_type, hipsparseIndexType_t *inner_type,
                             hipsparseIndexBase_t *base, hipDataType *type) {
    if (!a || !rows || !columns || !entries || !outer || !inner || !values || !outer_type ||
        !inner_type || !base || !type)
        return HIPSPARSE_STATUS_INVALID_VALUE;
    *rows = a->rows;
    *columns = a->columns;
    *entries = a->entries;
    *outer = a->outer.data;
    *inner = a->inner.data;
    *values = a->values;
    *outer_type = a->outer.type;
    *inner_type = a->inner.type;
    *base = a->base;
    *type = a->type;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t set_pointers(struct sparse *a, void *outer, void *inner, void *values) {
    if (!a || (a->entries && !(outer && inner && values))) return HIPSPARSE_STATUS_INVALID_VALUE;
    a->outer.data = outer;
    a->inner.data = inner;
    a->values = values;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t get_base(const struct sparse *a, hipsparseIndexBase_t *base) {
    if (!a || !base) return HIPSPARSE_STATUS_INVALID_VALUE;
    *base = a->base;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t get_values(const struct sparse *a, void **values) {
    if (!a || !values) return HIPSPARSE_STATUS_INVALID_VALUE;
    *values = a->values;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t set_values(struct sparse *a, void *values) {
    if (!a || !values) return HIPSPARSE_STATUS_INVALID_VALUE;
    a->values = values;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t set_batch(struct sparse *a, int batch, int64_t outer_stride,
                                   int64_t entry_stride) {
    if (!a || batch <= 0 || outer_stride < 0 || entry_stride < 0)
        return HIPSPARSE_STATUS_INVALID_VALUE;
    a->batch = batch;
    a->outer_stride = outer_stride;
    a->entry_stride = entry_stride;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
                                     int64_t nnz, void *csrRowOffsets, void *csrColInd,
                                     void *csrValues, hipsparseIndexType_t csrRowOffsetsType,
                                     hipsparseIndexType_t csrColIndType,
                                     hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return create(descr, SPARSE_MATRIX,
                  (struct sparse){HIPSPARSE_FORMAT_CSR,
                                  valueType,
                                  rows,
                                  cols,
                                  nnz,
                                  {csrRowOffsets, csrRowOffsetsType},
                                  {csrColInd, csrColIndType},
                                  csrValues,
                                  .base = idxBase});
}

hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t *descr, int64_t rows,
                                          int64_t cols, int64_t nnz, const void *csrRowOffsets,
                                          const void *csrColInd, const void *csrValues,
                                          hipsparseIndexType_t csrRowOffsetsType,
                                          hipsparseIndexType_t csrColIndType,
                                          hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return hipsparseCreateCsr((void **)descr, rows, cols, nnz, (void *)csrRowOffsets,
                              (void *)csrColInd, (void *)csrValues, csrRowOffsetsType,
                              csrColIndType, idxBase, valueType);
}

hipsparseStatus_t hipsparseCsrGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols,
                                  int64_t *nnz, void **csrRowOffsets, void **csrColInd,
                                  void **csrValues, hipsparseIndexType_t *csrRowOffsetsType,
                                  hipsparseIndexType_t *csrColIndType,
                                  hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    return get(find_as(descr, HIPSPARSE_FORMAT_CSR), rows, cols, nnz, csrRowOffsets, csrColInd,
               csrValues, csrRowOffsetsType, csrColIndType, idxBase, valueType);
}

hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t descr, int64_t *rows,
                                       int64_t *cols, int64_t *nnz, const void **csrRowOffsets,
                                       const void **csrColInd, const void **csrValues,
                                       hipsparseIndexType_t *csrRowOffsetsType,
                                       hipsparseIndexType_t *csrColIndType,
                                       hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    return hipsparseCsrGet((void *)descr, rows, cols, nnz, (void **)csrRowOffsets,
                           (void **)csrColInd, (void **)csrValues, csrRowOffsetsType, csrColIndType,
                           idxBase, valueType);
}

hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t descr, void *csrRowOffsets,
                                          void *csrColInd, void *csrValues) {
    return set_pointers(find_as(descr, HIPSPARSE_FORMAT_CSR), csrRowOffsets, csrColInd, csrValues);
}

hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
                                     int64_t nnz, void *cscColOffsets, void *cscRowInd,
                                     void *cscValues, hipsparseIndexType_t cscColOffsetsType,
                                     hipsparseIndexType_t cscRowIndType,
                                     hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return create(descr, SPARSE_MATRIX,
                  (struct sparse){HIPSPARSE_FORMAT_CSC,
                                  valueType,
                                  rows,
                                  cols,
                                  nnz,
                                  {cscColOffsets, cscColOffsetsType},
                                  {cscRowInd, cscRowIndType},
                                  cscValues,
                                  .base = idxBase});
}

hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t *descr, int64_t rows,
                                          int64_t cols, int64_t nnz, const void *cscColOffsets,
                                          const void *cscRowInd, const void *cscValues,
                                          hipsparseIndexType_t cscColOffsetsType,
                                          hipsparseIndexType_t cscRowIndType,
                                          hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return hipsparseCreateCsc((void **)descr, rows, cols, nnz, (void *)cscColOffsets,
                              (void *)cscRowInd, (void *)cscValues, cscColOffsetsType,
                              cscRowIndType, idxBase, valueType);
}

hipsparseStatus_t hipsparseCscGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols,
                                  int64_t *nnz, void **cscColOffsets, void **cscRowInd,
                                  void **cscValues, hipsparseIndexType_t *cscColOffsetsType,
                                  hipsparseIndexType_t *cscRowIndType,
                                  hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    return get(find_as(descr, HIPSPARSE_FORMAT_CSC), rows, cols, nnz, cscColOffsets, cscRowInd,
               cscValues, cscColOffsetsType, cscRowIndType, idxBase, valueType);
}

hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t descr, int64_t *rows,
                                       int64_t *cols, int64_t *nnz, const void **cscColOffsets,
                                       const void **cscRowInd, const void **cscValues,
                                       hipsparseIndexType_t *cscColOffsetsType,
                                       hipsparseIndexType_t *cscRowIndType,
                                       hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    return hipsparseCscGet((void *)descr, rows, cols, nnz, (void **)cscColOffsets,
                           (void **)cscRowInd, (void **)cscValues, cscColOffsetsType, cscRowIndType,
                           idxBase, valueType);
}

hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t descr, void *cscColOffsets,
                                          void *cscRowInd, void *cscValues) {
    return set_pointers(find_as(descr, HIPSPARSE_FORMAT_CSC), cscColOffsets, cscRowInd, cscValues);
}

hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols,
                                     int64_t nnz, void *cooRowInd, void *cooColInd, void *cooValues,
                                     hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase,
                                     hipDataType valueType) {
    return create(descr, SPARSE_MATRIX,
                  (struct sparse){HIPSPARSE_FORMAT_COO,
                                  valueType,
                                  rows,
                                  cols,
                                  nnz,
                                  {cooRowInd, cooIdxType},
                                  {cooColInd, cooIdxType},
                                  cooValues,
                                  .base = idxBase});
}

hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t *descr, int64_t rows,
                                          int64_t cols, int64_t nnz, const void *cooRowInd,
                                          const void *cooColInd, const void *cooValues,
                                          hipsparseIndexType_t cooIdxType,
                                          hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return hipsparseCreateCoo((void **)descr, rows, cols, nnz, (void *)cooRowInd, (void *)cooColInd,
                              (void *)cooValues, cooIdxType, idxBase, valueType);
}

hipsparseStatus_t hipsparseCooGet(hipsparseSpMatDescr_t descr, int64_t *rows, int64_t *cols,
                                  int64_t *nnz, void **cooRowInd, void **cooColInd,
                                  void **cooValues, hipsparseIndexType_t *idxType,
                                  hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    return get(find_as(descr, HIPSPARSE_FORMAT_COO), rows, cols, nnz, cooRowInd, cooColInd,
               cooValues, idxType, idxType, idxBase, valueType);
}

hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t descr, int64_t *rows,
                                       int64_t *cols, int64_t *nnz, const void **cooRowInd,
                                       const void **cooColInd, const void **cooValues,
                                       hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
                                       hipDataType *valueType) {
    return hipsparseCooGet((void *)descr, rows, cols, nnz, (void **)cooRowInd, (void **)cooColInd,
                           (void **)cooValues, idxType, idxBase, valueType);
}

hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t descr, void *cooRowInd,
                                          void *cooColInd, void *cooValues) {
    return set_pointers(find_as(descr, HIPSPARSE_FORMAT_COO), cooRowInd, cooColInd, cooValues);
}

hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t descr) {
    return descriptor_destroy(descr, SPARSE_MATRIX);
}

hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t descr, int64_t *rows,
                                        int64_t *cols, int64_t *nnz) {
    const struct sparse *a = find(descr);
    if (!a || !rows || !cols || !nnz) return HIPSPARSE_STATUS_INVALID_VALUE;
    *rows = a->rows;
    *cols = a->columns;
    *nnz = a->entries;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t descr,
                                          hipsparseFormat_t *format) {
    const struct sparse *a = find(descr);
    if (!a || !format) return HIPSPARSE_STATUS_INVALID_VALUE;
    *format = a->format;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t descr,
                                             hipsparseIndexBase_t *idxBase) {
    return get_base(find(descr), idxBase);
}

hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t descr, void **values) {
    return get_values(find(descr), values);
}

hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t descr,
                                               const void **values) {
    return get_values(find(descr), (void **)values);
}

hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t descr, void *values) {
    return set_values(find(descr), values);
}

hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t descr, int *batchCount) {
    const struct sparse *a = find(descr);
    if (!a || !batchCount) return HIPSPARSE_STATUS_INVALID_VALUE;
    *batchCount = batch_size(a->batch);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t descr, int batchCount) {
    struct sparse *a = find(descr);
    return a ? set_batch(a, batchCount, a->outer_stride, a->entry_stride)
             : HIPSPARSE_STATUS_INVALID_VALUE;
}

hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t descr, int batchCount,
                                              int64_t batchStride) {
    return set_batch(find_as(descr, HIPSPARSE_FORMAT_COO), batchCount, batchStride, batchStride);
}

hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t descr, int batchCount,
                                              int64_t offsetsBatchStride,
                                              int64_t columnsValuesBatchStride) {
    return set_batch(find_as(descr, HIPSPARSE_FORMAT_CSR), batchCount, offsetsBatchStride,
                     columnsValuesBatchStride);
}

/* Both attributes are enums with the values 0 and 1. */
static unsigned *find_attribute(const void *descr, hipsparseSpMatAttribute_t attribute,
                                size_t bytes) {
    struct sparse *a = find(descr);
    if (!a || bytes != sizeof(unsigned) || attribute > HIPSPARSE_SPMAT_DIAG_TYPE) return NULL;
    return attribute == HIPSPARSE_SPMAT_FILL_MODE ? (unsigned *)&a->fill : (unsigned *)&a->diagonal;
}

hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t descr,
                                             hipsparseSpMatAttribute_t attribute, void *data,
                                             size_t dataSize) {
    const unsigned *field = find_attribute(descr, attribute, dataSize);
    if (!field || !data) return HIPSPARSE_STATUS_INVALID_VALUE;
    *(unsigned *)data = *field;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t descr,
                                             hipsparseSpMatAttribute_t attribute, const void *data,
                                             size_t dataSize) {
    unsigned *field = find_attribute(descr, attribute, dataSize);
    if (!field || !data || *(const unsigned *)data > 1) return HIPSPARSE_STATUS_INVALID_VALUE;
    *field = *(const unsigned *)data;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t *descr, int64_t size, int64_t nnz,
                                       void *indices, void *values, hipsparseIndexType_t idxType,
                                       hipsparseIndexBase_t idxBase, hipDataType valueType) {
    if (nnz > size) return HIPSPARSE_STATUS_INVALID_VALUE;
    return create(descr, SPARSE_VECTOR,
                  (struct sparse){HIPSPARSE_FORMAT_COO,
                                  valueType,
                                  1,
                                  size,
                                  nnz,
                                  {NULL, idxType},
                                  {indices, idxType},
                                  values,
                                  .base = idxBase});
}

hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t *descr, int64_t size,
                                            int64_t nnz, const void *indices, const void *values,
                                            hipsparseIndexType_t idxType,
                                            hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return hipsparseCreateSpVec((void **)descr, size, nnz, (void *)indices, (void *)values, idxType,
                                idxBase, valueType);
}

hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t descr) {
    return descriptor_destroy(descr, SPARSE_VECTOR);
}

hipsparseStatus_t hipsparseSpVecGet(hipsparseSpVecDescr_t descr, int64_t *size, int64_t *nnz,
                                    void **indices, void **values, hipsparseIndexType_t *idxType,
                                    hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    int64_t rows = 0;
    void *outer = NULL;
    return get(descriptor_find(descr, SPARSE_VECTOR), &rows, size, nnz, &outer, indices, values,
               idxType, idxType, idxBase, valueType);
}

hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t descr, int64_t *size,
                                         int64_t *nnz, const void **indices, const void **values,
                                         hipsparseIndexType_t *idxType,
                                         hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    return hipsparseSpVecGet((void *)descr, size, nnz, (void **)indices, (void **)values, idxType,
                             idxBase, valueType);
}

hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t descr,
                                             hipsparseIndexBase_t *idxBase) {
    return get_base(descriptor_find(descr, SPARSE_VECTOR), idxBase);
}

hipsparseStatus_t hipsparseSpVecGetValues(hipsparseSpVecDescr_t descr, void **values) {
    return get_values(descriptor_find(descr, SPARSE_VECTOR), values);
}

hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t descr,
                                               const void **values) {
    return hipsparseSpVecGetValues((void *)descr, (void **)values);
}

hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t descr, void *values) {
    return set_values(descriptor_find(descr, SPARSE_VECTOR), values);
}
