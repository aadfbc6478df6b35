/* Products and sums of matrices. */
#ifndef ANYHIP_LIBS_SPARSE_CPU_TYPED_PRODUCTS_H
#define ANYHIP_LIBS_SPARSE_CPU_TYPED_PRODUCTS_H

#include "libs/sparse/cpu/typed/elements.h"

/* Z += alpha op(A) op(X), for any format. */
static void add_entries(const struct sparse_call *op, struct sparse_view x, struct sparse_view z) {
    const element alpha = scalar(op->alpha);
    for (struct sparse_entry entry = BEFORE_ENTRIES; next_entry(&op->a, &entry);) {
        element weight = alpha * apply(op->first, values_of(&op->a)[entry.at]);
        int64_t to = op->first ? entry.column : entry.row,
                from = op->first ? entry.row : entry.column;
        for (int64_t j = 0; j < z.columns; j++)
            *cell(z, to, j) += weight * apply(op->second, *cell(x, from, j));
    }
}

/* Entries that a product fetches ahead of itself. With fewer it waits for memory; more leave the
 * first-level cache before they are used. */
enum { ENTRIES_AHEAD = 256, ENTRIES_PER_CACHE_LINE = 64 / sizeof(element) };

/* One column, where the lines of A are the rows of op(A) and nothing is conjugated. Inlined with a
 * constant `is_plain`, which stands for 32-bit indices from 0 and a column without gaps. */
static inline __attribute__((always_inline)) void
dot_lines(const struct sparse_call *op, struct sparse_view x, struct sparse_view z, bool is_plain) {
    struct sparse a = op->a;
    if (is_plain) {
        a.inner.type = HIPSPARSE_INDEX_32I;
        a.base = HIPSPARSE_INDEX_BASE_ZERO;
        x.row_step = 1;
    }
    const element alpha = scalar(op->alpha), beta = scalar(op->beta);
    for (int64_t line = 0; line < z.rows; line++) {
        const int64_t first = outer_at(&a, line), end = outer_at(&a, line + 1);
        for (int64_t at = first; at < end; at += ENTRIES_PER_CACHE_LINE) {
            __builtin_prefetch(values_of(&a) + at + ENTRIES_AHEAD);
            __builtin_prefetch((char *)a.inner.data + (at + ENTRIES_AHEAD) * index_bytes(a.inner));
        }
        element total = 0;
#pragma GCC unroll 4
        for (int64_t at = first; at < end; at++)
            total += values_of(&a)[at] * *cell(x, inner_at(&a, at), 0);
        *cell(z, line, 0) = alpha * total + scaled(beta, cell(z, line, 0));
    }
}

static hipsparseStatus_t multiply(const struct sparse_call *op) {
    struct sparse_view x = view_of(&op->x, op->second), z = view_of(&op->z, 0);
    bool adds = scalar(op->alpha) != 0 && op->a.entries > 0;
    bool by_columns = !op->z.row_major || z.columns == 1;
    bool by_lines = adds && by_columns && !is_coo(&op->a) && is_csc(&op->a) == (op->first != 0) &&
                    op->first != HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE &&
                    op->second != HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
    if (!by_lines) scale(&op->z, scalar(op->beta));
    if (adds && !by_columns) add_entries(op, x, z);
    for (int64_t j = 0; adds && by_columns && j < z.columns; j++) {
        if (!by_lines)
            add_entries(op, column_of(x, j), column_of(z, j));
        else if (is_wide(op->a.inner) || op->a.base || x.row_step != 1)
            dot_lines(op, column_of(x, j), column_of(z, j), false);
        else
            dot_lines(op, column_of(x, j), column_of(z, j), true);
    }
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t sample(const struct sparse_call *op) {
    struct sparse_view x = view_of(&op->x, op->first), y = view_of(&op->y, op->second);
    const element alpha = scalar(op->alpha), beta = scalar(op->beta);
    for (struct sparse_entry entry = BEFORE_ENTRIES; next_entry(&op->c, &entry);) {
        element total = 0, *value = values_of(&op->c) + entry.at;
        for (int64_t k = 0; alpha != 0 && k < x.columns; k++)
            total += *cell(x, entry.row, k) * *cell(y, k, entry.column);
        *value = alpha * total + scaled(beta, value);
    }
    return HIPSPARSE_STATUS_SUCCESS;
}

/* Gustavson's method: each row is gathered in a dense one. */
static hipsparseStatus_t product(const struct sparse_call *op) {
    const struct sparse *a = &op->a, *b = &op->b, *c = &op->plan->product;
    element *totals = calloc(b->columns + 1, sizeof *totals);
    hipsparseStatus_t status = totals ? make_product_pattern(op) : HIPSPARSE_STATUS_ALLOC_FAILED;
    for (int64_t row = 0; !status && row < a->rows; row++) {
        for (int64_t at = outer_at(a, row); at < outer_at(a, row + 1); at++)
            for (int64_t k = inner_at(a, at), in_b = outer_at(b, k); in_b < outer_at(b, k + 1);
                 in_b++)
                totals[inner_at(b, in_b)] += values_of(a)[at] * values_of(b)[in_b];
        for (int64_t at = outer_at(c, row); at < outer_at(c, row + 1); at++) {
            values_of(c)[at] = scalar(op->alpha) * totals[inner_at(c, at)];
            totals[inner_at(c, at)] = 0;
        }
    }
    free(totals);
    if (!status) *op->entries_found = c->entries;
    return status;
}

static hipsparseStatus_t copy_product(const struct sparse_call *op) {
    const struct sparse *from = &op->plan->product, *c = &op->c;
    /* A graph may hold this command after the plan has been given another product. */
    if (!from->outer.data || from->type != c->type || from->rows != c->rows ||
        from->entries != c->entries)
        return HIPSPARSE_STATUS_INVALID_VALUE;
    for (int64_t row = 0; row <= c->rows; row++) set_outer(c, row, outer_at(from, row));
    for (int64_t at = 0; at < c->entries; at++) {
        set_inner(c, at, inner_at(from, at));
        values_of(c)[at] = values_of(from)[at] + scaled(scalar(op->beta), values_of(c) + at);
    }
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t whole_product(const struct sparse_call *op) {
    const element zero = 0;
    struct sparse_plan plan = {0};
    struct sparse_call own = *op;
    own.plan = &plan;
    own.beta = &zero;
    own.entries_found = &own.c.entries;
    hipsparseStatus_t status = product(&own);
    if (!status)
        status =
            own.c.entries > capacity(&op->c) ? HIPSPARSE_STATUS_INVALID_VALUE : copy_product(&own);
    plan_drop_product(&plan);
    return status;
}

static hipsparseStatus_t sum(const struct sparse_call *op) {
    const element alpha = scalar(op->alpha), beta = scalar(op->beta);
    for (int64_t row = 0; row < op->c.rows; row++) {
        int64_t at = outer_at(&op->c, row);
        for (struct sparse_merge merge = merge_row(op, row); next_merged(op, &merge); at++) {
            set_inner(&op->c, at, merge.column);
            values_of(&op->c)[at] = (merge.in_a < 0 ? 0 : alpha * values_of(&op->a)[merge.in_a]) +
                                    (merge.in_b < 0 ? 0 : beta * values_of(&op->b)[merge.in_b]);
        }
    }
    return HIPSPARSE_STATUS_SUCCESS;
}

#endif
