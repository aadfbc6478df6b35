#include "libs/blaslt/cpu/finish.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The scale is absent, one number, or one for each factor. */
static void apply_scale(double *factors, int64_t count, const struct lt_matrix *scale,
                        double *spare) {
    if (!scale->data) return;
    matrix_load_column(scale, 0, spare);
    for (int64_t i = 0; i < count; i++) factors[i] *= spare[scale->layout.rows == 1 ? 0 : i];
}

bool finisher_init(struct finisher *finisher, const struct lt_problem *problem) {
    const struct lt_matrix *operands = problem->operands;
    int64_t m = operands[D].layout.rows, n = operands[D].layout.columns, longest = m > n ? m : n;
    if (problem->epilogue->bias > BIAS_SUMS_D && problem_a(problem).layout.columns > longest)
        longest = problem_a(problem).layout.columns;
    double *lines = calloc(longest, 5 * sizeof *lines);
    if (!lines) return false;
    double beta = scalar_load(&operands[BETA], 0);
    *finisher = (struct finisher){.problem = problem,
                                  .beta = beta == 0 ? 0 : beta * scalar_load(&operands[C_SCALE], 1),
                                  .row_factors = lines,
                                  .column_factors = lines + longest,
                                  .bias = lines + 2 * longest,
                                  .values = lines + 3 * longest,
                                  .spare = lines + 4 * longest,
                                  .d_scale = scalar_load(&operands[D_SCALE], 1),
                                  .aux_scale = scalar_load(&operands[AUX_SCALE], 1)};
    for (int64_t i = 0; i < 2 * longest; i++) lines[i] = 1;
    apply_scale(finisher->row_factors, m, &operands[ALPHA], finisher->spare);
    apply_scale(finisher->row_factors, m, &operands[A_SCALE], finisher->spare);
    apply_scale(finisher->column_factors, n, &operands[B_SCALE], finisher->spare);
    if (problem->epilogue->bias == BIAS_ADDED)
        matrix_load_column(&operands[BIAS], 0, finisher->bias);
    return true;
}

void finisher_destroy(struct finisher *finisher) { free(finisher->row_factors); }

static double sigmoid(double x) { return 1 / (1 + exp(-x)); }

/* GELU is x (1 + tanh u) / 2 with u = sqrt(2 / pi) (x + 0.044715 x^3), and that is x sigmoid(2 u).
 */
static const double gelu_linear = 2 * 0.7978845608028654,
                    gelu_cubic = 2 * 0.7978845608028654 * 0.044715;

static double gelu_gate(double x) { return sigmoid(x * (gelu_linear + gelu_cubic * x * x)); }

static double gelu_slope(double x) {
    double gate = gelu_gate(x);
    return gate + x * gate * (1 - gate) * (gelu_linear + 3 * gelu_cubic * x * x);
}

/* GELU's slope is taken at `spare`. */
static void activate(const struct finisher *finisher, int64_t count) {
    const struct lt_operation *operation = &finisher->problem->operation;
    double *x = finisher->values;
    switch (finisher->problem->epilogue->activation) {
    case IDENTITY: break;
    case RELU:
        for (int64_t i = 0; i < count; i++) x[i] = x[i] > 0 ? x[i] : 0;
        break;
    case GELU:
        for (int64_t i = 0; i < count; i++) x[i] *= gelu_gate(x[i]);
        break;
    case GELU_SLOPE:
        for (int64_t i = 0; i < count; i++) x[i] *= gelu_slope(finisher->spare[i]);
        break;
    case SIGMOID:
        for (int64_t i = 0; i < count; i++) x[i] = sigmoid(x[i]);
        break;
    case SWISH:
        for (int64_t i = 0; i < count; i++) x[i] *= sigmoid(x[i]);
        break;
    case CLAMP:
        for (int64_t i = 0; i < count; i++)
            x[i] = fmax(operation->clamp_low, fmin(x[i], operation->clamp_high));
        break;
    }
}

static void add_to(double *sums, const double *terms, double factor, int64_t count) {
    for (int64_t i = 0; i < count; i++) sums[i] += factor * terms[i];
}

static void store_scaled(const struct finisher *finisher, const struct lt_matrix *matrix,
                         int64_t column, double scale) {
    for (int64_t i = 0; scale != 1 && i < matrix->layout.rows; i++)
        finisher->spare[i] = finisher->values[i] * scale;
    matrix_store_column(matrix, column, scale == 1 ? finisher->values : finisher->spare);
}

static void scale_and_add_c(const struct finisher *finisher, const struct lt_matrix *c,
                            int64_t column) {
    for (int64_t i = 0; i < c->layout.rows; i++)
        finisher->values[i] *= finisher->row_factors[i] * finisher->column_factors[column];
    if (finisher->beta == 0) return;
    matrix_load_column(c, column, finisher->spare);
    add_to(finisher->values, finisher->spare, finisher->beta, c->layout.rows);
}

static void run_epilogue(struct finisher *finisher, const struct lt_matrix *aux, int64_t column) {
    const struct lt_problem *problem = finisher->problem;
    const struct epilogue *epilogue = problem->epilogue;
    int64_t m = problem->operands[D].layout.rows;
    if (epilogue->bias == BIAS_ADDED) add_to(finisher->values, finisher->bias, 1, m);
    if (epilogue->aux == AUX_WRITTEN) store_scaled(finisher, aux, column, finisher->aux_scale);
    if (epilogue->aux == AUX_READ) matrix_load_column(aux, column, finisher->spare);
    activate(finisher, m);
    if (epilogue->bias == BIAS_SUMS_D) add_to(finisher->bias, finisher->values, 1, m);
    for (int64_t i = 0; problem->operands[AMAX].data && i < m; i++)
        finisher->amax = fmax(finisher->amax, fabs(finisher->values[i]));
}

void finish_item(struct finisher *finisher, int item, const struct lt_matrix *product,
                 bool scaled) {
    const struct lt_matrix *operands = finisher->problem->operands;
    const struct epilogue *epilogue = finisher->problem->epilogue;
    struct lt_matrix c = matrix_item(operands[C], item), d = matrix_item(operands[D], item),
                     aux = matrix_item(operands[AUX], item);
    if (scaled && product->data == d.data && epilogue->activation == IDENTITY &&
        epilogue->bias != BIAS_ADDED && finisher->d_scale == 1 && !operands[AMAX].data)
        return;
    for (int64_t j = 0; j < d.layout.columns; j++) {
        if (product->data)
            matrix_load_column(product, j, finisher->values);
        else
            memset(finisher->values, 0, d.layout.rows * sizeof(double));
        if (!scaled) scale_and_add_c(finisher, &c, j);
        run_epilogue(finisher, &aux, j);
        store_scaled(finisher, &d, j, finisher->d_scale);
    }
}

/* Reads the matrix in the order in which it is stored. */
static void sum_rows(const struct finisher *finisher, struct lt_matrix matrix) {
    bool by_rows = matrix_is_by_rows(&matrix);
    if (by_rows) matrix = matrix_transposed(matrix);
    for (int64_t j = 0; j < matrix.layout.columns; j++) {
        matrix_load_column(&matrix, j, finisher->spare);
        for (int64_t i = 0; i < matrix.layout.rows; i++)
            finisher->bias[by_rows ? j : i] += finisher->spare[i];
    }
}

void finish_reductions(struct finisher *finisher) {
    const struct lt_problem *problem = finisher->problem;
    enum bias_use bias = problem->epilogue->bias;
    if (bias == BIAS_SUMS_A) sum_rows(finisher, problem_a(problem));
    if (bias == BIAS_SUMS_B) sum_rows(finisher, matrix_transposed(problem_b(problem)));
    if (bias > BIAS_ADDED) matrix_store_column(&problem->operands[BIAS], 0, finisher->bias);
    if (problem->operands[AMAX].data)
        matrix_store_column(&problem->operands[AMAX], 0, &finisher->amax);
}
