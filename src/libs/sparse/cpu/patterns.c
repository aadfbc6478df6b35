/* The routines that find where entries are, and compute nothing with their values. */
#include "libs/sparse/cpu/routines.h"

#include <stdlib.h>
#include <string.h>

hipsparseStatus_t cpu_compress_rows(const struct sparse_call *op) {
    int64_t at = 0;
    for (int64_t row = 0; row <= op->c.rows; row++) {
        while (at < op->a.entries && outer_at(&op->a, at) < row) at++;
        set_outer(&op->c, row, at);
    }
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t cpu_expand_rows(const struct sparse_call *op) {
    for (int64_t row = 0; row < op->a.rows; row++)
        for (int64_t at = outer_at(&op->a, row); at < outer_at(&op->a, row + 1); at++)
            set_outer(&op->c, at, row);
    return HIPSPARSE_STATUS_SUCCESS;
}

/* A counting sort by column. */
hipsparseStatus_t cpu_transpose(const struct sparse_call *op) {
    const struct sparse *a = &op->a, *c = &op->c;
    size_t bytes = op->routine == ROUTINE_transpose ? element_bytes(op->type) : 0;
    int *next = calloc(c->rows + 1, sizeof *next);
    if (!next) return HIPSPARSE_STATUS_ALLOC_FAILED;
    for (int64_t at = 0; at < a->entries; at++) next[inner_at(a, at) + 1]++;
    for (int64_t line = 0; line < c->rows; line++) next[line + 1] += next[line];
    for (int64_t line = 0; line <= c->rows; line++) set_outer(c, line, next[line]);
    for (struct sparse_entry entry = BEFORE_ENTRIES; next_entry(a, &entry);) {
        int64_t to = next[entry.column]++;
        set_inner(c, to, entry.row);
        if (bytes)
            memcpy((char *)c->values + to * bytes, (char *)a->values + entry.at * bytes, bytes);
    }
    free(next);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t cpu_count_sum(const struct sparse_call *op) {
    int64_t count = 0;
    set_outer(&op->c, 0, 0);
    for (int64_t row = 0; row < op->c.rows; row++) {
        for (struct sparse_merge merge = merge_row(op, row); next_merged(op, &merge);) count++;
        if (count >= INT32_MAX) return HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES;
        set_outer(&op->c, row + 1, count);
    }
    *(int *)op->result = (int)count;
    return HIPSPARSE_STATUS_SUCCESS;
}

/* Counts the columns of one row of A B, and lists them if `columns` is not null. `marks` holds, for
 * each column, the last row that had it, plus 1. */
static int64_t find_columns(const struct sparse_call *op, int64_t row, int64_t *marks,
                            int64_t *columns) {
    const struct sparse *a = &op->a, *b = &op->b;
    int64_t count = 0;
    for (int64_t at = outer_at(a, row); at < outer_at(a, row + 1); at++) {
        for (int64_t k = inner_at(a, at), in_b = outer_at(b, k); in_b < outer_at(b, k + 1);
             in_b++) {
            int64_t column = inner_at(b, in_b);
            if (marks[column] == row + 1) continue;
            marks[column] = row + 1;
            if (columns) columns[count] = column;
            count++;
        }
    }
    return count;
}

static int compare_columns(const void *left, const void *right) {
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static hipsparseStatus_t fill_product_pattern(const struct sparse_call *op, struct sparse *c,
                                              int64_t *marks) {
    for (int64_t row = 0; row < c->rows; row++) {
        c->entries += find_columns(op, row, marks, NULL);
        set_outer(c, row + 1, c->entries);
    }
    if (c->entries >= INT32_MAX && !is_wide(op->c.outer))
        return HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES;
    c->inner.data = calloc(c->entries + 1, sizeof(int64_t));
    c->values = calloc(c->entries + 1, element_bytes(c->type));
    if (!c->inner.data || !c->values) return HIPSPARSE_STATUS_ALLOC_FAILED;
    memset(marks, 0, c->columns * sizeof *marks);
    for (int64_t row = 0; row < c->rows; row++) {
        int64_t *columns = (int64_t *)c->inner.data + outer_at(c, row);
        qsort(columns, find_columns(op, row, marks, columns), sizeof *columns, compare_columns);
    }
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t make_product_pattern(const struct sparse_call *op) {
    struct sparse *c = &op->plan->product;
    plan_drop_product(op->plan);
    *c = (struct sparse){HIPSPARSE_FORMAT_CSR,
                         op->type,
                         op->c.rows,
                         op->c.columns,
                         .outer = {calloc(op->c.rows + 1, sizeof(int64_t)), HIPSPARSE_INDEX_64I},
                         .inner = {NULL, HIPSPARSE_INDEX_64I}};
    int64_t *marks = calloc(c->columns + 1, sizeof *marks);
    hipsparseStatus_t status =
        marks && c->outer.data ? fill_product_pattern(op, c, marks) : HIPSPARSE_STATUS_ALLOC_FAILED;
    free(marks);
    if (status) plan_drop_product(op->plan);
    return status;
}

hipsparseStatus_t cpu_count_product(const struct sparse_call *op) {
    int64_t count = 0, *marks = calloc(op->c.columns + 1, sizeof *marks);
    if (!marks) return HIPSPARSE_STATUS_ALLOC_FAILED;
    set_outer(&op->c, 0, 0);
    for (int64_t row = 0; row < op->c.rows; row++) {
        count += find_columns(op, row, marks, NULL);
        set_outer(&op->c, row + 1, count);
    }
    free(marks);
    if (count >= INT32_MAX) return HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES;
    *(int *)op->result = (int)count;
    return HIPSPARSE_STATUS_SUCCESS;
}

static bool has_diagonal(const struct sparse *c, int64_t row) {
    for (int64_t at = outer_at(c, row); at < outer_at(c, row + 1); at++)
        if (inner_at(c, at) == row) return true;
    return false;
}

hipsparseStatus_t cpu_analyse_factors(const struct sparse_call *op) {
    int64_t row = 0;
    while (row < op->c.rows && has_diagonal(&op->c, row)) row++;
    op->plan->pivot = row < op->c.rows ? (int)(row + op->c.base) : -1;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t cpu_zero_pivot(const struct sparse_call *op) {
    *(int *)op->result = op->plan->pivot;
    return op->plan->pivot < 0 ? HIPSPARSE_STATUS_SUCCESS : HIPSPARSE_STATUS_ZERO_PIVOT;
}
