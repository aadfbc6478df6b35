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
            if (at == capacity(c)) return HIPSPARSE_STATUS_INVALID_VALUE;
            if (is_coo(c)) set_outer(c, at, line);
            set_inner(c, at, inner);
            values_of(c)[at++] = *cell(x, line, inner);
        }
        if (!is_coo(c)) set_outer(c, line + 1, at);
    }
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t count_lines(const struct sparse_call *op) {
    struct sparse_view x = view_of(&op->x, is_csc(&op->c) ? HIPSPARSE_OPERATION_TRANSPOSE : 0);
    int64_t total = 0;
    for (int64_t line = 0; line < x.rows; line++) {
        int64_t count = 0;
        for (int64_t inner = 0; inner < x.columns; inner++) count += *cell(x, line, inner) != 0;
        set_inner(&op->b, line, count);
        total += count;
    }
    if (total >= INT32_MAX) return HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES;
    *(int *)op->result = (int)total;
    return HIPSPARSE_STATUS_SUCCESS;
}

static inline bool is_large(const struct sparse_call *op, int64_t at) {
    element tolerance = 0;
    memcpy(&tolerance, &op->tolerance, sizeof tolerance);
    return !(cabs((double _Complex)values_of(&op->a)[at]) <= creal((double _Complex)tolerance));
}

static hipsparseStatus_t count_large(const struct sparse_call *op) {
    int total = 0;
    for (int64_t row = 0; row < op->a.rows; row++) {
        int count = 0;
        for (int64_t at = outer_at(&op->a, row); at < outer_at(&op->a, row + 1); at++)
            count += is_large(op, at);
        set_inner(&op->b, row, count);
        total += count;
    }
    *(int *)op->result = total;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t keep_large(const struct sparse_call *op) {
    const struct sparse *a = &op->a, *c = &op->c;
    int64_t kept = 0;
    set_outer(c, 0, 0);
    for (int64_t row = 0; row < a->rows; row++) {
        for (int64_t at = outer_at(a, row); at < outer_at(a, row + 1); at++) {
            if (!is_large(op, at)) continue;
            if (kept == capacity(c)) return HIPSPARSE_STATUS_INVALID_VALUE;
            set_inner(c, kept, inner_at(a, at));
            values_of(c)[kept++] = values_of(a)[at];
        }
        set_outer(c, row + 1, kept);
    }
    return HIPSPARSE_STATUS_SUCCESS;
}

#endif
