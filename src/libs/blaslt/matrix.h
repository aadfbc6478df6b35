/* A batch of matrices in memory. A vector is a matrix of one column, and a scalar has one row too.
 */
#ifndef ANYHIP_LIBS_BLASLT_MATRIX_H
#define ANYHIP_LIBS_BLASLT_MATRIX_H

#include "libs/blaslt/descriptors.h"

#include <stdbool.h>

struct lt_matrix {
    char *data; /* null if the call has no such operand */
    struct lt_layout layout;
};

struct lt_matrix matrix_dense(const void *data, hipDataType type, int64_t rows, int64_t columns);
/* The same memory, in the other order. */
struct lt_matrix matrix_transposed(struct lt_matrix matrix);
struct lt_matrix matrix_after(hipblasOperation_t operation, struct lt_matrix matrix);
/* One of the batch. */
struct lt_matrix matrix_item(struct lt_matrix matrix, int index);

static inline bool matrix_is_by_rows(const struct lt_matrix *matrix) {
    return matrix->layout.order == HIPBLASLT_ORDER_ROW;
}

/* From the first element to the last. SIZE_MAX if the leading dimension is too small, or if no
 * memory can be as large. */
size_t matrix_bytes(const struct lt_matrix *matrix);

/* For two of one shape: whether each element has the same type and offset in both. */
bool matrices_coincide(const struct lt_matrix *one, const struct lt_matrix *other);

/* For memory that the host can use, and the first of the batch. Storing rounds to nearest. */
void matrix_load_column(const struct lt_matrix *matrix, int64_t column, double *values);
void matrix_store_column(const struct lt_matrix *matrix, int64_t column, const double *values);
double scalar_load(const struct lt_matrix *scalar, double if_absent);

#endif
