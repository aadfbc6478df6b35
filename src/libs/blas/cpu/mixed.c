/* Matrix products of types that BLAS lacks. */
#include "libs/blas/cpu/adapters.h"
#include "libs/blas/ex_types.h"
#include "libs/common/elements.h"

#include <stdlib.h>
#include <string.h>

struct mixed_matrix {
    hipDataType type;
    char *data;
    int rows, columns, lead;
};

/* The arguments are the matrix and its leading dimension; the shape is that after the operation. */
static struct mixed_matrix matrix_at(const struct argument *arguments, char operation, int rows,
                                     int columns) {
    bool plain = operation == 'N';
    return (struct mixed_matrix){arguments[0].type, (char *)arguments[0].address,
                                 plain ? rows : columns, plain ? columns : rows,
                                 (int)arguments[1].number};
}

static char *column_of(const struct mixed_matrix *matrix, size_t index) {
    return matrix->data + index * matrix->lead * element_bytes(matrix->type);
}

/* The matrix itself if it has the type, and else a dense copy. The data is null without memory. */
static struct mixed_matrix widened(const struct mixed_matrix *narrow, hipDataType type) {
    if (narrow->type == type) return *narrow;
    struct mixed_matrix wide = {type, NULL, narrow->rows, narrow->columns,
                                narrow->rows + !narrow->rows};
    wide.data = reallocarray(NULL, (size_t)wide.rows * wide.columns + 1, element_bytes(type));
    for (int j = 0; j < wide.columns && wide.rows && wide.data; j++)
        elements_widen(narrow->type, column_of(&wide, j), column_of(narrow, j), 1, wide.rows);
    return wide;
}

static hipblasStatus_t widened_gemm(const struct call *item) {
    enum { TRANS_A, TRANS_B, M, N, K, ALPHA, A, LDA, B, LDB, BETA, C };
    int m = GIVEN_NUMBER(M), n = GIVEN_NUMBER(N), k = GIVEN_NUMBER(K);
    struct mixed_matrix a = matrix_at(&item->arguments[A], GIVEN_LETTER(TRANS_A), m, k);
    struct mixed_matrix b = matrix_at(&item->arguments[B], GIVEN_LETTER(TRANS_B), k, n);
    struct mixed_matrix c = matrix_at(&item->arguments[C], 'N', m, n);
    union {
        float single;
        double twice;
    } alpha, beta;
    elements_widen(GIVEN_TYPE(ALPHA), &alpha, GIVEN(ALPHA), 1, 1);
    elements_widen(GIVEN_TYPE(ALPHA), &beta, GIVEN(BETA), 1, 1);

    hipDataType type = c.type == HIP_R_32I ? HIP_R_64F : HIP_R_32F;
    struct mixed_matrix wide_a = widened(&a, type), wide_b = widened(&b, type),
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
    name[0] = element_letter(call_find(item, ARGUMENT_DATA)->type);
    if (!name[0]) return widened_gemm(item);
    struct call plain = *item;
    plain.name = name;
    return fortran_run(&plain);
}

hipblasStatus_t adapt_gemm_into(const struct call *item) {
    enum { TRANS_A, TRANS_B, M, N, K, ALPHA, A, LDA, B, LDB, BETA, C, LDC, D };
    struct mixed_matrix c = matrix_at(&item->arguments[C], 'N', GIVEN_NUMBER(M), GIVEN_NUMBER(N));
    struct mixed_matrix d = matrix_at(&item->arguments[D], 'N', c.rows, c.columns);
    for (int j = 0; j < c.columns && c.data != d.data; j++)
        memmove(column_of(&d, j), column_of(&c, j), c.rows * GIVEN_BYTES(C));
    struct call product = *item;
    gemm_drop_source(&product);
    fortran_prepare(&product);
    return adapt_gemm_ex(&product);
}
