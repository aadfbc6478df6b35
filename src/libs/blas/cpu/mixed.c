/* Matrix products of types that BLAS lacks. */
#include "libs/blas/cpu/adapters.h"
#include "libs/common/elements.h"

#include <stdlib.h>

struct matrix {
    hipDataType type;
    char *data;
    int rows, columns, lead;
};

/* The arguments are the matrix and its leading dimension; the shape is that after the operation. */
static struct matrix matrix_at(const struct argument *arguments, hipDataType type, char operation,
                               int rows, int columns) {
    bool plain = operation == 'N';
    return (struct matrix){type, (char *)arguments[0].address, plain ? rows : columns,
                           plain ? columns : rows, (int)arguments[1].number};
}

static char *column_of(const struct matrix *matrix, size_t index) {
    return matrix->data + index * matrix->lead * element_bytes(matrix->type);
}

/* The matrix itself if it has the type, and else a dense copy. The data is null without memory. */
static struct matrix widened(const struct matrix *narrow, hipDataType type) {
    if (narrow->type == type) return *narrow;
    struct matrix wide = {type, NULL, narrow->rows, narrow->columns, narrow->rows + !narrow->rows};
    wide.data = reallocarray(NULL, (size_t)wide.rows * wide.columns + 1, element_bytes(type));
    for (int j = 0; j < wide.columns && wide.rows && wide.data; j++)
        elements_widen(narrow->type, column_of(&wide, j), column_of(narrow, j), 1, wide.rows);
    return wide;
}

static hipblasStatus_t widened_gemm(const struct call *item, const struct gemm_types *types) {
    enum { TRANS_A, TRANS_B, M, N, K, ALPHA, A, LDA, B, LDB, BETA, C };
    int m = GIVEN_NUMBER(M), n = GIVEN_NUMBER(N), k = GIVEN_NUMBER(K);
    struct matrix a = matrix_at(&item->arguments[A], types->input, GIVEN_LETTER(TRANS_A), m, k);
    struct matrix b = matrix_at(&item->arguments[B], types->input, GIVEN_LETTER(TRANS_B), k, n);
    struct matrix c = matrix_at(&item->arguments[C], types->output, 'N', m, n);
    union {
        float single;
        double twice;
    } alpha, beta;
    elements_widen(types->scalar, &alpha, GIVEN(ALPHA), 1, 1);
    elements_widen(types->scalar, &beta, GIVEN(BETA), 1, 1);

    hipDataType type = types->output == HIP_R_32I ? HIP_R_64F : HIP_R_32F;
    struct matrix wide_a = widened(&a, type), wide_b = widened(&b, type),
                  wide_c = widened(&c, type);
    hipblasStatus_t status = HIPBLAS_STATUS_ALLOC_FAILED;
    if (wide_a.data && wide_b.data && wide_c.data)
        status = FORTRAN(element_letter(type), "gemm", GIVEN(TRANS_A), GIVEN(TRANS_B), &m, &n, &k,
                         &alpha, wide_a.data, &wide_a.lead, wide_b.data, &wide_b.lead, &beta,
                         wide_c.data, &wide_c.lead);
    for (int j = 0; j < n && !status && c.type != type; j++)
        elements_narrow(c.type, column_of(&c, j), column_of(&wide_c, j), m);
    if (wide_a.data != a.data) free(wide_a.data);
    if (wide_b.data != b.data) free(wide_b.data);
    if (wide_c.data != c.data) free(wide_c.data);
    return status;
}

hipblasStatus_t adapt_gemm_ex(const struct call *item) {
    char name[] = "?gemm";
    name[0] = element_letter(item->types->input);
    if (!name[0]) return widened_gemm(item, item->types);
    struct call plain = *item;
    plain.name = name;
    return fortran_run(&plain);
}

hipblasStatus_t adapt_hgemm(const struct call *item) {
    return widened_gemm(item, &(struct gemm_types){HIP_R_16F, HIP_R_16F, HIP_R_16F});
}
