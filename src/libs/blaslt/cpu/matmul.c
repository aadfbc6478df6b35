/* The product, by OpenBLAS in float or double. Matrices of other types get wide copies. */
#include "libs/blaslt/cpu/cpu.h"
#include "libs/blaslt/cpu/finish.h"
#include "libs/common/elements.h"
#include "libs/common/openblas.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

hipblasStatus_t cpu_load(void) {
    switch (openblas_load()) {
    case LOAD_DONE: return HIPBLAS_STATUS_SUCCESS;
    case LOAD_NO_MEMORY: return HIPBLAS_STATUS_ALLOC_FAILED;
    default: return HIPBLAS_STATUS_NOT_INITIALIZED;
    }
}

/* A double holds any sum of products of int8 exactly. */
static hipDataType wide_type(const struct lt_problem *problem) {
    hipDataType type = problem->operands[A].layout.type;
    return type == HIP_R_64F || type == HIP_R_8I ? HIP_R_64F : HIP_R_32F;
}

static bool suits_blas(const struct lt_matrix *matrix, hipDataType type) {
    return matrix->layout.type == type && matrix->layout.lead <= INT_MAX;
}

/* One dense matrix of the same shape and order. Its data is null if there is no memory. */
static struct lt_matrix allocate_like(struct lt_matrix model, hipDataType type) {
    bool by_rows = matrix_is_by_rows(&model);
    struct lt_layout layout = by_rows ? matrix_transposed(model).layout : model.layout;
    void *data = reallocarray(NULL, layout.rows * layout.columns, element_bytes(type));
    struct lt_matrix made = matrix_dense(data, type, layout.rows, layout.columns);
    return by_rows ? matrix_transposed(made) : made;
}

/* Both have one shape and order. */
static void widen(struct lt_matrix to, struct lt_matrix from) {
    if (matrix_is_by_rows(&to)) {
        to = matrix_transposed(to);
        from = matrix_transposed(from);
    }
    size_t to_bytes = element_bytes(to.layout.type), from_bytes = element_bytes(from.layout.type);
    for (int64_t j = 0; j < to.layout.columns; j++) {
        char *target = to.data + j * to.layout.lead * to_bytes;
        const char *source = from.data + j * from.layout.lead * from_bytes;
        if (to.layout.type == from.layout.type)
            memmove(target, source, to.layout.rows * to_bytes);
        else
            elements_widen(from.layout.type, target, source, 1, to.layout.rows);
    }
}

static void gemm(double alpha, struct lt_matrix a, struct lt_matrix b, double beta,
                 struct lt_matrix c) {
    if (matrix_is_by_rows(&c)) {
        gemm(alpha, matrix_transposed(b), matrix_transposed(a), beta, matrix_transposed(c));
        return;
    }
    int m = (int)c.layout.rows, n = (int)c.layout.columns, k = (int)a.layout.columns;
    int lda = (int)a.layout.lead, ldb = (int)b.layout.lead, ldc = (int)c.layout.lead;
    const char *trans_a = matrix_is_by_rows(&a) ? "T" : "N",
               *trans_b = matrix_is_by_rows(&b) ? "T" : "N";
    float single_alpha = (float)alpha, single_beta = (float)beta;
    bool single = c.layout.type == HIP_R_32F;
    OPENBLAS(element_letter(c.layout.type), "gemm", trans_a, trans_b, &m, &n, &k,
             single ? (void *)&single_alpha : &alpha, a.data, &lda, b.data, &ldb,
             single ? (void *)&single_beta : &beta, c.data, &ldc);
}

/* The copies that OpenBLAS needs. One without data is not needed. */
struct wide_copies {
    struct lt_matrix a, b, product;
};

/* Whether OpenBLAS can also apply the factors and add C, with D as its output. */
static bool works_in_d(const struct finisher *finisher, hipDataType type) {
    const struct lt_matrix *operands = finisher->problem->operands;
    bool has_vectors = operands[ALPHA].layout.rows > 1 || operands[A_SCALE].layout.rows > 1 ||
                       operands[B_SCALE].layout.rows > 1;
    bool can_copy_c =
        operands[C].layout.type == type && operands[C].layout.order == operands[D].layout.order;
    return suits_blas(&operands[D], type) && !has_vectors && (finisher->beta == 0 || can_copy_c) &&
           operands[AUX].data != operands[D].data;
}

static bool allocate_copies(struct wide_copies *copies, const struct finisher *finisher) {
    const struct lt_problem *problem = finisher->problem;
    hipDataType type = wide_type(problem);
    bool a_suits = suits_blas(&problem->operands[A], type),
         b_suits = suits_blas(&problem->operands[B], type), in_d = works_in_d(finisher, type);
    const struct lt_layout *d = &problem->operands[D].layout;
    if (!a_suits) copies->a = allocate_like(problem_a(problem), type);
    if (!b_suits) copies->b = allocate_like(problem_b(problem), type);
    if (!in_d) copies->product = allocate_like(matrix_dense(NULL, type, d->rows, d->columns), type);
    return (a_suits || copies->a.data) && (b_suits || copies->b.data) &&
           (in_d || copies->product.data);
}

/* A matrix that the whole batch shares is widened once. */
static struct lt_matrix wide_item(struct lt_matrix batch, int item, struct lt_matrix copy) {
    if (!copy.data) return matrix_item(batch, item);
    if (!item || batch.layout.batch_stride) widen(copy, matrix_item(batch, item));
    return copy;
}

static void multiply_item(struct finisher *finisher, const struct wide_copies *copies, int item) {
    const struct lt_problem *problem = finisher->problem;
    struct lt_matrix a = wide_item(problem_a(problem), item, copies->a),
                     b = wide_item(problem_b(problem), item, copies->b);
    if (copies->product.data) {
        gemm(1, a, b, 0, copies->product);
        finish_item(finisher, item, &copies->product, false);
        return;
    }
    struct lt_matrix c = matrix_item(problem->operands[C], item),
                     d = matrix_item(problem->operands[D], item);
    if (finisher->beta != 0 && c.data != d.data) widen(d, c);
    gemm(finisher->row_factors[0] * finisher->column_factors[0], a, b, finisher->beta, d);
    finish_item(finisher, item, &d, true);
}

/* As in BLAS, an alpha of zero leaves A and B unread. */
static bool has_product(const struct lt_problem *problem) {
    const struct lt_matrix *alpha = &problem->operands[ALPHA];
    return problem_a(problem).layout.columns &&
           (alpha->layout.rows > 1 || scalar_load(alpha, 0) != 0);
}

hipblasStatus_t cpu_matmul(const struct lt_problem *problem) {
    hipblasStatus_t status = cpu_load();
    if (status) return status;
    struct finisher finisher;
    if (!finisher_init(&finisher, problem)) return HIPBLAS_STATUS_ALLOC_FAILED;
    struct wide_copies copies = {0};
    bool multiplies = has_product(problem);
    if (multiplies && !allocate_copies(&copies, &finisher)) status = HIPBLAS_STATUS_ALLOC_FAILED;
    for (int item = 0; !status && item < problem->operands[D].layout.batch_count; item++) {
        if (multiplies)
            multiply_item(&finisher, &copies, item);
        else
            finish_item(&finisher, item, &(struct lt_matrix){0}, false);
    }
    if (!status) finish_reductions(&finisher);
    free(copies.a.data);
    free(copies.b.data);
    free(copies.product.data);
    finisher_destroy(&finisher);
    return status;
}
