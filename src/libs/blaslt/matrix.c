#include "libs/blaslt/matrix.h"

#include "libs/common/elements.h"

#include <math.h>
#include <string.h>

struct lt_matrix matrix_dense(const void *data, hipDataType type, int64_t rows, int64_t columns) {
    return (struct lt_matrix){
        (char *)data,
        {.type = type, .batch_count = 1, .rows = rows, .columns = columns, .lead = rows}};
}

struct lt_matrix matrix_transposed(struct lt_matrix matrix) {
    struct lt_matrix result = matrix;
    result.layout.order = matrix_is_by_rows(&matrix) ? HIPBLASLT_ORDER_COL : HIPBLASLT_ORDER_ROW;
    result.layout.rows = matrix.layout.columns;
    result.layout.columns = matrix.layout.rows;
    return result;
}

struct lt_matrix matrix_after(hipblasOperation_t operation, struct lt_matrix matrix) {
    return operation == HIPBLAS_OP_N ? matrix : matrix_transposed(matrix);
}

struct lt_matrix matrix_item(struct lt_matrix matrix, int index) {
    if (matrix.data)
        matrix.data += index * matrix.layout.batch_stride * element_bytes(matrix.layout.type);
    matrix.layout.batch_count = 1;
    return matrix;
}

size_t matrix_bytes(const struct lt_matrix *matrix) {
    struct lt_layout layout =
        matrix_is_by_rows(matrix) ? matrix_transposed(*matrix).layout : matrix->layout;
    if (!layout.rows || !layout.columns) return 0;
    int64_t to_last_column = 0, to_last_item = 0, total = 0;
    if (layout.lead < layout.rows ||
        __builtin_mul_overflow(layout.columns - 1, layout.lead, &to_last_column) ||
        __builtin_mul_overflow(layout.batch_count - 1, layout.batch_stride, &to_last_item) ||
        __builtin_add_overflow(to_last_column, to_last_item, &total) ||
        __builtin_add_overflow(total, layout.rows, &total) ||
        __builtin_mul_overflow(total, element_bytes(layout.type), &total))
        return SIZE_MAX;
    return (size_t)total;
}

/* The distances between neighbours, in elements. */
static int64_t step_down(const struct lt_matrix *matrix) {
    return matrix_is_by_rows(matrix) ? matrix->layout.lead : 1;
}

static int64_t step_across(const struct lt_matrix *matrix) {
    return matrix_is_by_rows(matrix) ? 1 : matrix->layout.lead;
}

bool matrices_coincide(const struct lt_matrix *one, const struct lt_matrix *other) {
    const struct lt_layout *layout = &one->layout;
    return layout->type == other->layout.type &&
           (layout->rows <= 1 || step_down(one) == step_down(other)) &&
           (layout->columns <= 1 || step_across(one) == step_across(other)) &&
           (layout->batch_count == 1 || layout->batch_stride == other->layout.batch_stride);
}

static char *address_of(const struct lt_matrix *matrix, int64_t row, int64_t column) {
    return matrix->data + (row * step_down(matrix) + column * step_across(matrix)) *
                              element_bytes(matrix->layout.type);
}

/* The elements that are converted at a time. Fewer cost calls, and more cost stack. */
enum { PIECE = 256 };

static int64_t piece_from(const struct lt_matrix *matrix, int64_t row) {
    int64_t left = matrix->layout.rows - row;
    return left < PIECE ? left : PIECE;
}

static bool is_integer(hipDataType type) { return type == HIP_R_8I || type == HIP_R_32I; }

void matrix_load_column(const struct lt_matrix *matrix, int64_t column, double *values) {
    hipDataType type = matrix->layout.type;
    for (int64_t row = 0; row < matrix->layout.rows; row += PIECE) {
        const void *from = address_of(matrix, row, column);
        int64_t count = piece_from(matrix, row), step = step_down(matrix);
        if (type == HIP_R_64F) {
            for (int64_t i = 0; i < count; i++) values[row + i] = ((const double *)from)[i * step];
        } else if (is_integer(type)) {
            elements_widen(type, values + row, from, step, count);
        } else {
            float floats[PIECE];
            elements_widen(type, floats, from, step, count);
            for (int64_t i = 0; i < count; i++) values[row + i] = floats[i];
        }
    }
}

/* The limits keep the conversion defined. An int32 wraps, as its sum does on a GPU. */
static int64_t to_integer(double value, double low, double high) {
    return isnan(value) ? 0 : llrint(fmax(low, fmin(value, high)));
}

static void narrow_piece(hipDataType type, void *to, const double *values, int64_t count) {
    if (type == HIP_R_64F) {
        memcpy(to, values, count * sizeof *values);
    } else if (type == HIP_R_8I) {
        for (int64_t i = 0; i < count; i++)
            ((int8_t *)to)[i] = (int8_t)to_integer(values[i], INT8_MIN, INT8_MAX);
    } else if (type == HIP_R_32I) {
        for (int64_t i = 0; i < count; i++)
            ((int32_t *)to)[i] = (int32_t)to_integer(values[i], -0x1p62, 0x1p62);
    } else {
        float floats[PIECE] = {0};
        for (int64_t i = 0; i < count; i++) floats[i] = (float)values[i];
        elements_narrow(type, to, floats, count);
    }
}

void matrix_store_column(const struct lt_matrix *matrix, int64_t column, const double *values) {
    size_t bytes = element_bytes(matrix->layout.type), step = step_down(matrix);
    for (int64_t row = 0; row < matrix->layout.rows; row += PIECE) {
        _Alignas(double) char packed[PIECE * sizeof(double)];
        char *to = address_of(matrix, row, column);
        int64_t count = piece_from(matrix, row);
        narrow_piece(matrix->layout.type, step == 1 ? to : packed, values + row, count);
        for (int64_t i = 0; step != 1 && i < count; i++)
            memcpy(to + i * step * bytes, packed + i * bytes, bytes);
    }
}

double scalar_load(const struct lt_matrix *scalar, double if_absent) {
    double value = if_absent;
    struct lt_matrix first = matrix_dense(scalar->data, scalar->layout.type, 1, 1);
    if (scalar->data) matrix_load_column(&first, 0, &value);
    return value;
}
