/* Between dense and sparse matrices. */
#ifndef ANYHIP_LIBS_SPARSE_CPU_TYPED_CONVERSIONS_H
#define ANYHIP_LIBS_SPARSE_CPU_TYPED_CONVERSIONS_H

#include "libs/sparse/cpu/typed/elements.h"

static hipsparseStatus_t to_dense(const struct sparse_call *op) {
    struct sparse_view z = view_of(&op->z, 0);
    scale(&op->z, 0);
    for (struct sparse_entry entry = BEFORE_ENTRIES; next_entry(&op->a, &entry);)
        *cell(z, entry.row, entry.column) = values_of(&op->a)[entry.at];
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t count_nonzeros(const struct sparse_call *op) {
    struct sparse_view x = view_of(&op->x, op->x.row_major ? HIPSPARSE_OPERATION_TRANSPOSE : 0);
    int64_t count = 0;
    for (int64_t j = 0; j < x.columns; j++)
        for (int64_t i = 0; i < x.rows; i++) count += *cell(x, i, j) != 0;
    if (count >= INT32_MAX && !is_wide(op->c.outer)) return HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES;
    *op->entries_found = count;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t to_sparse(const struct sparse_call *op) {
    const struct sparse *c = &op->c;
    struct sparse_view x = view_of(&op->x, is_csc(c) ? HIPSPARSE_OPERATION_TRANSPOSE : 0);
    int64_t at = 0;
    if (!is_coo(c)) set_outer(c, 0, 0);
    for (int64_t line = 0; line < x.rows; line++) {
        for (int64_t inner = 0; inner < x.columns; inner++) {
            if (*cell(x, line, inner) == 0) continue;
            if (at == c->entries) return HIPSPARSE_STATUS_INVALID_VALUE;
            if (is_coo(c)) set_outer(c, at, line);
            set_inner(c, at, inner);
            values_of(c)[at++] = *cell(x, line, inner);
        }
        if (!is_coo(c)) set_outer(c, line + 1, at);
    }
    return HIPSPARSE_STATUS_SUCCESS;
}

#endif
