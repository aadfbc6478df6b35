/* Incomplete factorisations with no fill, row by row, of CSR with sorted rows. */
#ifndef ANYHIP_LIBS_SPARSE_CPU_TYPED_FACTORS_H
#define ANYHIP_LIBS_SPARSE_CPU_TYPED_FACTORS_H

#include "libs/sparse/cpu/typed/elements.h"

/* Places among the values, plus 1, so that 0 means none. */
struct sparse_places {
    int *in_row;   /* by column, for the present row */
    int *diagonal; /* by row, for the finished rows whose pivot is not zero */
};

/* As on ROCm, a row is left unfinished from where it meets a zero pivot. */
static void eliminate_row(const struct sparse *c, int64_t row, struct sparse_places places) {
    element *values = values_of(c);
    for (int64_t at = outer_at(c, row); at < outer_at(c, row + 1); at++) {
        int64_t k = inner_at(c, at);
        if (k >= row || !places.diagonal[k]) return;
        element multiplier = values[at] /= values[places.diagonal[k] - 1];
        for (int64_t in_k = places.diagonal[k]; in_k < outer_at(c, k + 1); in_k++) {
            int place = places.in_row[inner_at(c, in_k)];
            if (place) values[place - 1] -= multiplier * values[in_k];
        }
    }
}

/* Only the lower triangle is used. ROCm takes the root of the pivot's magnitude. */
static void cholesky_row(const struct sparse *c, int64_t row, struct sparse_places places) {
    element *values = values_of(c), squares = 0;
    for (int64_t at = outer_at(c, row); at < outer_at(c, row + 1); at++) {
        int64_t k = inner_at(c, at);
        if (k == row) values[at] = (element)sqrt(cabs((double _Complex)(values[at] - squares)));
        if (k >= row || !places.diagonal[k]) return;
        for (int64_t in_k = outer_at(c, k); in_k < places.diagonal[k] - 1; in_k++) {
            int place = places.in_row[inner_at(c, in_k)];
            if (place) values[at] -= values[place - 1] * conjugate(values[in_k]);
        }
        values[at] /= values[places.diagonal[k] - 1];
        squares += values[at] * conjugate(values[at]);
    }
}

static hipsparseStatus_t factor(const struct sparse_call *op) {
    const struct sparse *c = &op->c;
    int *memory = calloc(2 * c->rows + 1, sizeof *memory);
    if (!memory) return HIPSPARSE_STATUS_ALLOC_FAILED;
    struct sparse_places places = {memory, memory + c->rows};
    op->plan->pivot = -1;
    for (int64_t row = 0; row < c->rows; row++) {
        int64_t begin = outer_at(c, row), end = outer_at(c, row + 1);
        for (int64_t at = begin; at < end; at++) places.in_row[inner_at(c, at)] = (int)at + 1;
        (op->plan->kind == PLAN_LU ? eliminate_row : cholesky_row)(c, row, places);
        int diagonal = places.in_row[row];
        if (diagonal && values_of(c)[diagonal - 1] != 0)
            places.diagonal[row] = diagonal;
        else if (op->plan->pivot < 0)
            op->plan->pivot = (int)(row + c->base);
        for (int64_t at = begin; at < end; at++) places.in_row[inner_at(c, at)] = 0;
    }
    free(memory);
    return HIPSPARSE_STATUS_SUCCESS;
}

#endif
