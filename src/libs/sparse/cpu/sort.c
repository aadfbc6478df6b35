/* Stable sorts of a pattern with 32-bit indices. The permutation moves with the entries. */
#include "libs/sparse/cpu/routines.h"

#include <stdlib.h>

struct sparse_key {
    int outer, inner, at, permutation;
};

static int compare_keys(const void *left, const void *right) {
    const struct sparse_key *a = left, *b = right;
    if (a->outer != b->outer) return a->outer < b->outer ? -1 : 1;
    if (a->inner != b->inner) return a->inner < b->inner ? -1 : 1;
    return a->at - b->at;
}

static void sort_range(const struct sparse_call *op, int begin, int end, struct sparse_key *keys) {
    int *outer = is_coo(&op->c) ? op->c.outer.data : NULL, *inner = op->c.inner.data;
    int *permutation = op->permutation;
    for (int at = begin; at < end; at++)
        keys[at - begin] = (struct sparse_key){outer ? outer[at] : 0, inner[at], at,
                                               permutation ? permutation[at] : 0};
    qsort(keys, end - begin, sizeof *keys, compare_keys);
    for (int at = begin; at < end; at++) {
        inner[at] = keys[at - begin].inner;
        if (outer) outer[at] = keys[at - begin].outer;
        if (permutation) permutation[at] = keys[at - begin].permutation;
    }
}

hipsparseStatus_t cpu_sort_entries(const struct sparse_call *op) {
    struct sparse_key *keys = calloc(op->c.entries + 1, sizeof *keys);
    if (!keys) return HIPSPARSE_STATUS_ALLOC_FAILED;
    sort_range(op, 0, (int)op->c.entries, keys);
    free(keys);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t cpu_sort_lines(const struct sparse_call *op) {
    const struct sparse *c = &op->c;
    int64_t longest = 1;
    for (int64_t line = 0; line < c->rows; line++) {
        int64_t length = outer_at(c, line + 1) - outer_at(c, line);
        if (length > longest) longest = length;
    }
    struct sparse_key *keys = calloc(longest, sizeof *keys);
    if (!keys) return HIPSPARSE_STATUS_ALLOC_FAILED;
    for (int64_t line = 0; line < c->rows; line++)
        sort_range(op, (int)outer_at(c, line), (int)outer_at(c, line + 1), keys);
    free(keys);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t cpu_identity(const struct sparse_call *op) {
    for (int64_t at = 0; at < op->c.entries; at++) set_inner(&op->c, at, at);
    return HIPSPARSE_STATUS_SUCCESS;
}
