/* The descriptors of dense vectors and matrices. A "Const" form differs only in its prototype. */
#include "libs/sparse/api/descriptors.h"

static hipsparseStatus_t create(void *descr, enum sparse_descriptor kind, struct dense x) {
    if (x.rows < 0 || x.columns < 0 || x.leading < (x.row_major ? x.columns : x.rows))
        return HIPSPARSE_STATUS_INVALID_VALUE;
    return descriptor_create(descr, kind, &x, sizeof x);
}

static hipsparseStatus_t get_values(const struct dense *x, void **values) {
    if (!x || !values) return HIPSPARSE_STATUS_INVALID_VALUE;
    *values = x->values;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t set_values(struct dense *x, void *values) {
    if (!x || !values) return HIPSPARSE_STATUS_INVALID_VALUE;
    x->values = values;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t *descr, int64_t size,
                                            const void *values, hipDataType valueType) {
    return create(descr, DENSE_VECTOR, dense_of(valueType, size, 1, values, size));
}

hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t *descr, int64_t size, void *values,
                                       hipDataType valueType) {
    return hipsparseCreateConstDnVec((const void **)descr, size, values, valueType);
}

hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t descr) {
    return descriptor_destroy(descr, DENSE_VECTOR);
}

hipsparseStatus_t hipsparseDnVecGet(hipsparseDnVecDescr_t descr, int64_t *size, void **values,
                                    hipDataType *valueType) {
    const struct dense *x = descriptor_find(descr, DENSE_VECTOR);
    if (!x || !size || !values || !valueType) return HIPSPARSE_STATUS_INVALID_VALUE;
    *size = x->rows;
    *valueType = x->type;
    return get_values(x, values);
}

hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t descr, int64_t *size,
                                         const void **values, hipDataType *valueType) {
    return hipsparseDnVecGet((void *)descr, size, (void **)values, valueType);
}

hipsparseStatus_t hipsparseDnVecGetValues(hipsparseDnVecDescr_t descr, void **values) {
    return get_values(descriptor_find(descr, DENSE_VECTOR), values);
}

hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t descr,
                                               const void **values) {
    return hipsparseDnVecGetValues((void *)descr, (void **)values);
}

hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t descr, void *values) {
    return set_values(descriptor_find(descr, DENSE_VECTOR), values);
}

hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t *descr, int64_t rows,
                                            int64_t cols, int64_t ld, const void *values,
                                            hipDataType valueType, hipsparseOrder_t order) {
    struct dense x = dense_of(valueType, rows, cols, values, ld);
    x.row_major = order == HIPSPARSE_ORDER_ROW;
    if (!x.row_major && order != HIPSPARSE_ORDER_COL) return HIPSPARSE_STATUS_INVALID_VALUE;
    return create(descr, DENSE_MATRIX, x);
}

hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *descr, int64_t rows, int64_t cols,
                                       int64_t ld, void *values, hipDataType valueType,
                                       hipsparseOrder_t order) {
    return hipsparseCreateConstDnMat((const void **)descr, rows, cols, ld, values, valueType,
                                     order);
}

hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t descr) {
    return descriptor_destroy(descr, DENSE_MATRIX);
}

hipsparseStatus_t hipsparseDnMatGet(hipsparseDnMatDescr_t descr, int64_t *rows, int64_t *cols,
                                    int64_t *ld, void **values, hipDataType *valueType,
                                    hipsparseOrder_t *order) {
    const struct dense *x = descriptor_find(descr, DENSE_MATRIX);
    if (!x || !rows || !cols || !ld || !values || !valueType || !order)
        return HIPSPARSE_STATUS_INVALID_VALUE;
    *rows = x->rows;
    *cols = x->columns;
    *ld = x->leading;
    *valueType = x->type;
    *order = x->row_major ? HIPSPARSE_ORDER_ROW : HIPSPARSE_ORDER_COL;
    return get_values(x, values);
}

hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t descr, int64_t *rows,
                                         int64_t *cols, int64_t *ld, const void **values,
                                         hipDataType *valueType, hipsparseOrder_t *order) {
    return hipsparseDnMatGet((void *)descr, rows, cols, ld, (void **)values, valueType, order);
}

hipsparseStatus_t hipsparseDnMatGetValues(hipsparseDnMatDescr_t descr, void **values) {
    return get_values(descriptor_find(descr, DENSE_MATRIX), values);
}

hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t descr,
                                               const void **values) {
    return hipsparseDnMatGetValues((void *)descr, (void **)values);
}

hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t descr, void *values) {
    return set_values(descriptor_find(descr, DENSE_MATRIX), values);
}

hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t descr, int *batchCount,
                                                int64_t *batchStride) {
    const struct dense *x = descriptor_find(descr, DENSE_MATRIX);
    if (!x || !batchCount || !batchStride) return HIPSPARSE_STATUS_INVALID_VALUE;
    *batchCount = batch_size(x->batch);
    *batchStride = x->stride;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t descr, int batchCount,
                                                int64_t batchStride) {
    struct dense *x = descriptor_find(descr, DENSE_MATRIX);
    if (!x || batchCount <= 0 || batchStride < 0) return HIPSPARSE_STATUS_INVALID_VALUE;
    x->batch = batchCount;
    x->stride = batchStride;
    return HIPSPARSE_STATUS_SUCCESS;
}
