/* The routines on sparse vectors. */
#include "libs/sparse/api/descriptors.h"
#include "libs/sparse/api/submit.h"

/* The routine's row in routines.def says which of the copies it reads and which it writes. */
static struct sparse_call on_vectors(const char *name, enum sparse_routine routine,
                                     struct sparse sparse, struct dense dense) {
    struct sparse_call op = {name,        routine,    dense.type, .a = sparse,
                             .c = sparse, .x = dense, .z = dense};
    return op;
}

static struct sparse_call on_descriptors(const char *name, enum sparse_routine routine,
                                         const void *sparse, const void *dense) {
    const struct sparse *a = descriptor_find(sparse, SPARSE_VECTOR);
    const struct dense *x = descriptor_find(dense, DENSE_VECTOR);
    return a && x ? on_vectors(name, routine, *a, *x) : WRONG_ARGUMENTS;
}

hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY,
                                  hipsparseSpVecDescr_t vecX) {
    return submit(handle, on_descriptors(__func__, ROUTINE_gather, vecX, vecY));
}

hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t vecX,
                                   hipsparseDnVecDescr_t vecY) {
    return submit(handle, on_descriptors(__func__, ROUTINE_scatter, vecX, vecY));
}

hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void *alpha,
                                 hipsparseConstSpVecDescr_t vecX, const void *beta,
                                 hipsparseDnVecDescr_t vecY) {
    struct sparse_call op = on_descriptors(__func__, ROUTINE_add_vector, vecX, vecY);
    op.alpha = alpha;
    op.beta = beta;
    return submit(handle, op);
}

static struct sparse_call dot(const char *name, hipsparseOperation_t first, const void *sparse,
                              const void *dense, void *result, hipDataType type) {
    struct sparse_call op = on_descriptors(name, ROUTINE_dot, sparse, dense);
    op.first = first;
    op.type = type;
    op.result = result;
    op.result_bytes = element_bytes(type);
    return op;
}

hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opX,
                                           hipsparseConstSpVecDescr_t vecX,
                                           hipsparseConstDnVecDescr_t vecY, void *result,
                                           hipDataType computeType, size_t *bufferSize) {
    return give_buffer_size(handle, dot(__func__, opX, vecX, vecY, result, computeType),
                            bufferSize);
}

hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t opX,
                                hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY,
                                void *result, hipDataType computeType, void *externalBuffer) {
    return submit(handle,
                  with_buffer(externalBuffer, dot(__func__, opX, vecX, vecY, result, computeType)));
}

/* The length of the dense vector is not given, so only its first element can be named. */
static struct sparse_call on_arrays(const char *name, enum sparse_routine routine, hipDataType type,
                                    int entries, const void *values, const int *indices,
                                    const void *dense, hipsparseIndexBase_t base) {
    return on_vectors(name, routine,
                      csr_of(type, 1, INT32_MAX, entries, values, NULL, indices, base),
                      dense_of(type, entries > 0, 1, dense, 1));
}

#define DEFINE_VECTOR_ROUTINES(letter, T, type)                                                    \
    hipsparseStatus_t hipsparse##letter##gthr(hipsparseHandle_t handle, int nnz, const T *y,       \
                                              T *xVal, const int *xInd,                            \
                                              hipsparseIndexBase_t idxBase) {                      \
        return submit(handle,                                                                      \
                      on_arrays(__func__, ROUTINE_gather, type, nnz, xVal, xInd, y, idxBase));     \
    }                                                                                              \
    hipsparseStatus_t hipsparse##letter##sctr(hipsparseHandle_t handle, int nnz, const T *xVal,    \
                                              const int *xInd, T *y,                               \
                                              hipsparseIndexBase_t idxBase) {                      \
        return submit(handle,                                                                      \
                      on_arrays(__func__, ROUTINE_scatter, type, nnz, xVal, xInd, y, idxBase));    \
    }
FOR_EACH_TYPE(DEFINE_VECTOR_ROUTINES)
