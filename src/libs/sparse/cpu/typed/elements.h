/* Elements, and dense matrices of them. */
#ifndef ANYHIP_LIBS_SPARSE_CPU_TYPED_ELEMENTS_H
#define ANYHIP_LIBS_SPARSE_CPU_TYPED_ELEMENTS_H

#include "libs/sparse/cpu/routines.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static inline element conjugate(element value) {
    return _Generic(value,
        float _Complex: conjf(value),
        double _Complex: conj(value),
        default: value);
}

static inline element apply(hipsparseOperation_t operation, element value) {
    return operation == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE ? conjugate(value) : value;
}

static inline element scalar(const void *address) { return *(const element *)address; }
static inline element *values_of(const struct sparse *a) { return a->values; }

/* An output that is scaled by 0 need not hold a number, so it is not read. */
static inline element scaled(element beta, const element *old) {
    return beta == 0 ? 0 : beta * *old;
}

/* A dense matrix after its transposition, if any. */
struct sparse_view {
    element *values;
    int64_t rows, columns, row_step, column_step;
};

static inline struct sparse_view view_of(const struct dense *x, hipsparseOperation_t operation) {
    int64_t row_step = x->row_major ? x->leading : 1, column_step = x->row_major ? 1 : x->leading;
    if (operation)
        return (struct sparse_view){x->values, x->columns, x->rows, column_step, row_step};
    return (struct sparse_view){x->values, x->rows, x->columns, row_step, column_step};
}

static inline element *cell(struct sparse_view view, int64_t row, int64_t column) {
    return view.values + row * view.row_step + column * view.column_step;
}

static inline struct sparse_view column_of(struct sparse_view view, int64_t column) {
    view.values += column * view.column_step;
    view.columns = 1;
    return view;
}

static void scale(const struct dense *z, element beta) {
    if (beta == 1) return;
    struct sparse_view view = view_of(z, z->row_major ? HIPSPARSE_OPERATION_TRANSPOSE
                                                      : HIPSPARSE_OPERATION_NON_TRANSPOSE);
    for (int64_t j = 0; j < view.columns; j++)
        for (int64_t i = 0; i < view.rows; i++) *cell(view, i, j) = scaled(beta, cell(view, i, j));
}

#endif
