/* Matrices in the program's arrays. A dense vector is a matrix with one column, and a sparse vector
 * is a COO matrix with one row and no array of rows. */
#ifndef ANYHIP_LIBS_SPARSE_MATRIX_H
#define ANYHIP_LIBS_SPARSE_MATRIX_H

#include "libs/common/elements.h"

#include <hipsparse/hipsparse.h>

#include <stdbool.h>

struct sparse_indices {
    void *data;
    hipsparseIndexType_t type;
};

/* The entries are grouped in lines: the columns of CSC, and the rows of CSR and COO. */
struct sparse {
    hipsparseFormat_t format;
    hipDataType type;
    int64_t rows, columns, entries;
    struct sparse_indices outer; /* where each line starts; for COO, the row of each entry */
    struct sparse_indices inner; /* the place of each entry in its line */
    void *values;
    hipsparseIndexBase_t base;
    hipsparseFillMode_t fill;
    hipsparseDiagType_t diagonal;
    bool uncounted; /* the routine is not told the number of entries, and `entries` is 0 */
    int batch;      /* 0 means 1 */
    int64_t outer_stride, entry_stride; /* between the matrices of a batch */
};

struct dense {
    hipDataType type;
    int64_t rows, columns, leading;
    void *values;
    bool row_major;
    int batch; /* 0 means 1 */
    int64_t stride;
};

static inline bool is_wide(struct sparse_indices indices) {
    return indices.type == HIPSPARSE_INDEX_64I;
}
static inline size_t index_bytes(struct sparse_indices indices) { return is_wide(indices) ? 8 : 4; }

static inline int64_t index_at(struct sparse_indices indices, int64_t at) {
    return is_wide(indices) ? ((int64_t *)indices.data)[at] : ((int32_t *)indices.data)[at];
}

static inline void set_index(struct sparse_indices indices, int64_t at, int64_t value) {
    if (is_wide(indices))
        ((int64_t *)indices.data)[at] = value;
    else
        ((int32_t *)indices.data)[at] = (int32_t)value;
}

static inline bool is_coo(const struct sparse *a) { return a->format == HIPSPARSE_FORMAT_COO; }
static inline bool is_csc(const struct sparse *a) { return a->format == HIPSPARSE_FORMAT_CSC; }
static inline int64_t line_count(const struct sparse *a) {
    return is_csc(a) ? a->columns : a->rows;
}

static inline int64_t outer_count(const struct sparse *a) {
    return is_coo(a) ? a->entries : line_count(a) + 1;
}

/* The most entries that may be written. */
static inline int64_t capacity(const struct sparse *c) {
    return c->uncounted && c->inner.data && c->values ? INT32_MAX : c->entries;
}

static inline int batch_size(int batch) { return batch ? batch : 1; }

#endif
