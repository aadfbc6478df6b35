/* Sparse vectors. */
#ifndef ANYHIP_LIBS_SPARSE_CPU_TYPED_VECTORS_H
#define ANYHIP_LIBS_SPARSE_CPU_TYPED_VECTORS_H

#include "libs/sparse/cpu/typed/elements.h"

static hipsparseStatus_t gather(const struct sparse_call *op) {
    const element *x = op->x.values;
    for (int64_t at = 0; at < op->c.entries; at++) values_of(&op->c)[at] = x[inner_at(&op->c, at)];
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t scatter(const struct sparse_call *op) {
    element *z = op->z.values;
    for (int64_t at = 0; at < op->a.entries; at++) z[inner_at(&op->a, at)] = values_of(&op->a)[at];
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t add_vector(const struct sparse_call *op) {
    element *z = op->z.values, alpha = scalar(op->alpha);
    scale(&op->z, scalar(op->beta));
    for (int64_t at = 0; at < op->a.entries; at++)
        z[inner_at(&op->a, at)] += alpha * values_of(&op->a)[at];
    return HIPSPARSE_STATUS_SUCCESS;
}

/* A long sum in float would stop growing, where a GPU's tree of partial sums does not. */
static hipsparseStatus_t dot(const struct sparse_call *op) {
    const element *x = op->x.values;
    __typeof__(*x * 1.0) total = 0;
    for (int64_t at = 0; at < op->a.entries; at++)
        total += apply(op->first, values_of(&op->a)[at]) * x[inner_at(&op->a, at)];
    *(element *)op->result = (element)total;
    return HIPSPARSE_STATUS_SUCCESS;
}

#endif
