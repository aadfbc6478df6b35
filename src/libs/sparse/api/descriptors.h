/* From the program's descriptors and arrays to matrices. */
#ifndef ANYHIP_LIBS_SPARSE_API_DESCRIPTORS_H
#define ANYHIP_LIBS_SPARSE_API_DESCRIPTORS_H

#include "libs/sparse/matrix.h"

/* What hipsparseMatDescr_t points to. */
struct sparse_properties {
    hipsparseMatrixType_t type;
    hipsparseFillMode_t fill;
    hipsparseDiagType_t diagonal;
    hipsparseIndexBase_t base;
};

enum sparse_descriptor { SPARSE_MATRIX, SPARSE_VECTOR, DENSE_MATRIX, DENSE_VECTOR, PROPERTIES };

/* Null unless `handle` is a live descriptor of that kind. */
void *descriptor_find(const void *handle, enum sparse_descriptor kind);
/* `handle` points to a descriptor of any type, and receives a copy of `contents`. */
hipsparseStatus_t descriptor_create(void *handle, enum sparse_descriptor kind, const void *contents,
                                    size_t bytes);
hipsparseStatus_t descriptor_destroy(const void *handle, enum sparse_descriptor kind);

/* For the routines that take arrays of int in place of a descriptor. */
static inline struct sparse csr_of(hipDataType type, int rows, int columns, int64_t entries,
                                   const void *values, const int *outer, const int *inner,
                                   hipsparseIndexBase_t base) {
    return (struct sparse){.format = HIPSPARSE_FORMAT_CSR,
                           .type = type,
                           .rows = rows,
                           .columns = columns,
                           .entries = entries,
                           .outer = {(void *)outer, HIPSPARSE_INDEX_32I},
                           .inner = {(void *)inner, HIPSPARSE_INDEX_32I},
                           .values = (void *)values,
                           .base = base};
}

static inline struct sparse uncounted(struct sparse a) {
    a.uncounted = true;
    return a;
}

static inline struct dense dense_of(hipDataType type, int64_t rows, int64_t columns,
                                    const void *values, int64_t leading) {
    return (struct dense){type, rows, columns, leading, .values = (void *)values};
}

/* If `descr` is not a live descriptor, a base that operation_check refuses. */
hipsparseIndexBase_t base_of(hipsparseMatDescr_t descr);
/* Refuses, by name, a matrix that is declared symmetric, Hermitian or triangular. */
hipsparseStatus_t require_general(const char *name, hipsparseMatDescr_t descr);

#endif
