/* Triangular solves by substitution. Entries outside the triangle are skipped. */
#ifndef ANYHIP_LIBS_SPARSE_CPU_TYPED_SOLVE_H
#define ANYHIP_LIBS_SPARSE_CPU_TYPED_SOLVE_H

#include "libs/sparse/cpu/typed/elements.h"

struct sparse_line {
    int64_t number, begin, end;
};

/* The next line in the direction of travel. COO has no offsets, but is sorted by row. */
static inline struct sparse_line next_line(const struct sparse *a, struct sparse_line line,
                                           bool forward) {
    line.number += forward ? 1 : -1;
    if (!is_coo(a))
        return (struct sparse_line){line.number, outer_at(a, line.number),
                                    outer_at(a, line.number + 1)};
    line.begin = line.end = forward ? line.end : line.begin;
    while (forward && line.end < a->entries && outer_at(a, line.end) == line.number) line.end++;
    while (!forward && line.begin > 0 && outer_at(a, line.begin - 1) == line.number) line.begin--;
    return line;
}

static inline bool in_triangle(struct sparse_line line, int64_t inner, bool before_diagonal) {
    return before_diagonal ? inner < line.number : inner > line.number;
}

/* A line that is a row of op(A) takes from the unknowns found so far. One that is a column passes
 * its own unknown on to the others. */
static void substitute(const struct sparse_call *op, struct sparse_view z) {
    const struct sparse *a = &op->a;
    bool before = (a->fill == HIPSPARSE_FILL_MODE_LOWER) != is_csc(a);
    bool lines_are_rows = is_csc(a) == (op->first != 0), forward = lines_are_rows == before;
    struct sparse_line line = forward ? (struct sparse_line){-1, 0, 0}
                                      : (struct sparse_line){a->rows, a->entries, a->entries};
    for (int64_t done = 0; done < a->rows; done++) {
        line = next_line(a, line, forward);
        element unknown = *cell(z, line.number, 0), diagonal = 0;
        for (int64_t at = line.begin; at < line.end; at++) {
            int64_t inner = inner_at(a, at);
            element value = apply(op->first, values_of(a)[at]);
            if (inner == line.number) diagonal += value;
            if (lines_are_rows && in_triangle(line, inner, before))
                unknown -= value * *cell(z, inner, 0);
        }
        if (a->diagonal == HIPSPARSE_DIAG_TYPE_NON_UNIT) unknown /= diagonal;
        *cell(z, line.number, 0) = unknown;
        for (int64_t at = line.begin; !lines_are_rows && at < line.end; at++)
            if (in_triangle(line, inner_at(a, at), before))
                *cell(z, inner_at(a, at), 0) -= apply(op->first, values_of(a)[at]) * unknown;
    }
}

static void copy_scaled(struct sparse_view to, struct sparse_view from, element alpha,
                        hipsparseOperation_t operation) {
    for (int64_t j = 0; j < to.columns; j++)
        for (int64_t i = 0; i < to.rows; i++)
            *cell(to, i, j) = alpha * apply(operation, *cell(from, i, j));
}

static hipsparseStatus_t solve(const struct sparse_call *op) {
    struct sparse_view x = view_of(&op->x, op->second), z = view_of(&op->z, 0);
    if (!z.rows || !z.columns) return HIPSPARSE_STATUS_SUCCESS;
    element *spare = NULL; /* for a solve in place that moves the elements */
    if (x.values == z.values && (x.row_step != z.row_step || x.column_step != z.column_step)) {
        spare = calloc(z.rows * z.columns, sizeof *spare);
        if (!spare) return HIPSPARSE_STATUS_ALLOC_FAILED;
        struct sparse_view copy = {spare, z.rows, z.columns, 1, z.rows};
        copy_scaled(copy, x, 1, HIPSPARSE_OPERATION_NON_TRANSPOSE);
        x = copy;
    }
    copy_scaled(z, x, scalar(op->alpha), op->second);
    free(spare);
    for (int64_t j = 0; j < z.columns; j++) substitute(op, column_of(z, j));
    return HIPSPARSE_STATUS_SUCCESS;
}

#endif
