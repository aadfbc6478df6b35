#include "libs/blaslt/cpu/cpu.h"

#include <stdlib.h>
#include <string.h>

struct transform_term {
    double factor;
    struct lt_matrix matrix;
};

/* Reads nothing for a factor of zero, so that a NaN there does not spread. */
static void add_column(const struct transform_term *term, int item, int64_t column, double *sums,
                       double *spare) {
    if (!term->matrix.data || term->factor == 0) return;
    struct lt_matrix matrix = matrix_item(term->matrix, item);
    matrix_load_column(&matrix, column, spare);
    for (int64_t i = 0; i < matrix.layout.rows; i++) sums[i] += term->factor * spare[i];
}

hipblasStatus_t cpu_transform(const struct lt_problem *problem) {
    struct transform_term a = {scalar_load(&problem->operands[ALPHA], 0), problem_a(problem)};
    struct transform_term b = {scalar_load(&problem->operands[BETA], 0), problem_b(problem)};
    struct lt_matrix result = problem->operands[D];
    if (matrix_is_by_rows(&result)) { /* so that the stores are in sequence */
        a.matrix = matrix_transposed(a.matrix);
        b.matrix = matrix_transposed(b.matrix);
        result = matrix_transposed(result);
    }
    int64_t rows = result.layout.rows;
    double *sums = reallocarray(NULL, rows, 2 * sizeof *sums);
    if (!sums) return HIPBLAS_STATUS_ALLOC_FAILED;
    for (int item = 0; item < result.layout.batch_count; item++) {
        struct lt_matrix target = matrix_item(result, item);
        for (int64_t j = 0; j < result.layout.columns; j++) {
            memset(sums, 0, rows * sizeof *sums);
            add_column(&a, item, j, sums, sums + rows);
            add_column(&b, item, j, sums, sums + rows);
            matrix_store_column(&target, j, sums);
        }
    }
    free(sums);
    return HIPBLAS_STATUS_SUCCESS;
}
