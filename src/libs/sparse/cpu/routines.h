/* What the files of the CPU's back end share. */
#ifndef ANYHIP_LIBS_SPARSE_CPU_ROUTINES_H
#define ANYHIP_LIBS_SPARSE_CPU_ROUTINES_H

#include "libs/sparse/operation.h"
#include "libs/sparse/plan.h"

typedef hipsparseStatus_t cpu_routine(const struct sparse_call *op);

/* The routines that compute with elements. typed/all.h is compiled once for each type. */
extern cpu_routine *const float_routines[ROUTINE_COUNT],
    *const double_routines[ROUTINE_COUNT], *const complex_routines[ROUTINE_COUNT],
                                               *const double_complex_routines[ROUTINE_COUNT];

/* The routines that only move elements or indices. */
cpu_routine cpu_compress_rows, cpu_expand_rows, cpu_transpose, cpu_count_sum, cpu_count_product,
    cpu_identity, cpu_sort_lines, cpu_sort_entries, cpu_analyse_factors, cpu_zero_pivot,
    cpu_tridiagonal;

/* Uses several threads where the routine and the size allow. */
hipsparseStatus_t run_on_threads(cpu_routine *routine, const struct sparse_call *op);

/* Gives the plan the pattern of A B, with sorted rows, and values that are all zero. */
hipsparseStatus_t make_product_pattern(const struct sparse_call *op);

/* These three count from 0, whatever the base. */
static inline int64_t outer_at(const struct sparse *a, int64_t at) {
    return index_at(a->outer, at) - a->base;
}
static inline int64_t inner_at(const struct sparse *a, int64_t at) {
    return index_at(a->inner, at) - a->base;
}
static inline void set_inner(const struct sparse *a, int64_t at, int64_t value) {
    set_index(a->inner, at, value + a->base);
}

/* Does nothing for a matrix that has neither lines nor an array for them. */
static inline void set_outer(const struct sparse *a, int64_t at, int64_t value) {
    if (a->outer.data) set_index(a->outer, at, value + a->base);
}

/* Walks the entries of a matrix in any format:
 *
 *     for (struct sparse_entry entry = BEFORE_ENTRIES; next_entry(a, &entry);) ... */
struct sparse_entry {
    int64_t at, row, column;
    int64_t line, line_end;
};
#define BEFORE_ENTRIES {.at = -1, .line = -1}

static inline bool next_entry(const struct sparse *a, struct sparse_entry *entry) {
    if (++entry->at >= a->entries) return false;
    if (!is_coo(a) && entry->line < 0) entry->at = outer_at(a, 0); /* not 0 in a slice */
    if (is_coo(a)) entry->line = outer_at(a, entry->at);
    while (!is_coo(a) && entry->at >= entry->line_end) {
        if (++entry->line == line_count(a)) return false;
        entry->line_end = outer_at(a, entry->line + 1);
    }
    int64_t inner = inner_at(a, entry->at);
    entry->row = is_csc(a) ? inner : entry->line;
    entry->column = is_csc(a) ? entry->line : inner;
    return true;
}

/* Walks the union of one sorted row of A and of B. A place is -1 where its matrix has no entry. */
struct sparse_merge {
    int64_t column, in_a, in_b;
    int64_t next_a, next_b, end_a, end_b;
};

static inline struct sparse_merge merge_row(const struct sparse_call *op, int64_t row) {
    return (struct sparse_merge){.next_a = outer_at(&op->a, row),
                                 .next_b = outer_at(&op->b, row),
                                 .end_a = outer_at(&op->a, row + 1),
                                 .end_b = outer_at(&op->b, row + 1)};
}

static inline bool next_merged(const struct sparse_call *op, struct sparse_merge *merge) {
    int64_t of_a = merge->next_a < merge->end_a ? inner_at(&op->a, merge->next_a) : INT64_MAX;
    int64_t of_b = merge->next_b < merge->end_b ? inner_at(&op->b, merge->next_b) : INT64_MAX;
    merge->column = of_a < of_b ? of_a : of_b;
    merge->in_a = of_a == merge->column ? merge->next_a++ : -1;
    merge->in_b = of_b == merge->column ? merge->next_b++ : -1;
    return merge->column != INT64_MAX;
}

#endif
