/* Routines whose result is one triangle: syrkx, herkx, complex syr2 and trtri. */
#include "libs/blas/cpu/adapters.h"

#include <stdlib.h>
#include <string.h>

/* The order of the blocks on the diagonal, of which half the work is wasted. Smaller ones make more
 * calls. */
enum { BLOCK = 32 };

struct product {
    const struct call *item;
    char type, left, right; /* the operations of the two factors */
    bool is_hermitian;
    _Alignas(double) char beta[sizeof(hipDoubleComplex)]; /* herkx is given only the real part */
};

enum { UPLO, TRANS, N, K, ALPHA, A, LDA, B, LDB, BETA, C, LDC };

static char *element_at(const struct argument *matrix, ptrdiff_t row, ptrdiff_t column) {
    return (char *)matrix->address + ((column * matrix[1].number + row) * (ptrdiff_t)matrix->bytes);
}

/* A factor from this row of op(factor) on. An empty one may be null. */
static const char *factor_from(const struct product *product, int index, int row) {
    const struct argument *factor = &product->item->arguments[index];
    if (!factor->address) return NULL;
    return product->left == 'N' ? element_at(factor, row, 0) : element_at(factor, 0, row);
}

/* Updates `block`, which stands for a rectangle of C. */
static void multiply(const struct product *product, int top, int rows, int left, int columns,
                     void *block, int lead) {
    const struct call *item = product->item;
    FORTRAN(product->type, "gemm", &product->left, &product->right, &rows, &columns, GIVEN(K),
            GIVEN(ALPHA), factor_from(product, A, top), GIVEN(LDA), factor_from(product, B, left),
            GIVEN(LDB), product->beta, block, &lead);
}

static void clear_imaginary_diagonal(char *block, int order, size_t bytes) {
    for (size_t i = 0; i < (size_t)order; i++)
        memset(block + (i * (order + 1) * bytes) + (bytes / 2), 0, bytes / 2);
}

/* The other triangle of C is neither read nor written, so the product goes to a copy. */
static void update_block(const struct product *product, int first, int order) {
    const struct call *item = product->item;
    hipDoubleComplex block[BLOCK * BLOCK];
    char *corner = element_at(&item->arguments[C], first, first);
    memset(block, 0, GIVEN_BYTES(C) * order * order);
    FORTRAN(product->type, "lacpy", GIVEN(UPLO), &order, &order, corner, GIVEN(LDC), block, &order);
    if (product->is_hermitian) clear_imaginary_diagonal((char *)block, order, GIVEN_BYTES(C));
    multiply(product, first, order, first, order, block, order);
    if (product->is_hermitian) clear_imaginary_diagonal((char *)block, order, GIVEN_BYTES(C));
    FORTRAN(product->type, "lacpy", GIVEN(UPLO), &order, &order, block, &order, corner, GIVEN(LDC));
}

/* A triangle is two of half the order, and a rectangle. */
static void update_triangle(const struct product *product, int first, int order) {
    const struct call *item = product->item;
    if (order <= BLOCK) {
        update_block(product, first, order);
        return;
    }
    int half = order / 2, second = first + half, rest = order - half;
    update_triangle(product, first, half);
    update_triangle(product, second, rest);
    const struct argument *c = &item->arguments[C];
    if (GIVEN_LETTER(UPLO) == 'U')
        multiply(product, first, half, second, rest, element_at(c, first, second),
                 GIVEN_NUMBER(LDC));
    else
        multiply(product, second, rest, first, half, element_at(c, second, first),
                 GIVEN_NUMBER(LDC));
}

hipblasStatus_t adapt_syrkx(const struct call *item) {
    struct product product = {item, item->name[0], 'N', 'N', .is_hermitian = item->name[1] == 'h'};
    *(GIVEN_LETTER(TRANS) == 'N' ? &product.right : &product.left) =
        product.is_hermitian ? 'C' : 'T';
    memcpy(product.beta, GIVEN(BETA), GIVEN_BYTES(BETA));
    update_triangle(&product, 0, GIVEN_NUMBER(N));
    return HIPBLAS_STATUS_SUCCESS;
}

/* ---- Complex syr2 */

/* BLAS lacks it, and OpenBLAS's own misplaces a vector that runs backwards. So syr2k gets copies.
 */
hipblasStatus_t adapt_syr2(const struct call *item) {
    enum { ORDER = 1, FACTOR, X, INC_X, Y, INC_Y, SUM, SUM_LEAD };
    char type = item->name[0];
    const int *n = &(int){GIVEN_NUMBER(ORDER)};
    const int one = 1;
    char *x = reallocarray(NULL, *n, 2 * GIVEN_BYTES(X));
    if (!x) return HIPBLAS_STATUS_ALLOC_FAILED;
    char *y = x + (*n * GIVEN_BYTES(X));
    FORTRAN(type, "copy", n, GIVEN(X), GIVEN(INC_X), x, &one);
    FORTRAN(type, "copy", n, GIVEN(Y), GIVEN(INC_Y), y, &one);
    hipblasStatus_t status = FORTRAN(type, "syr2k", GIVEN(UPLO), "N", n, &one, GIVEN(FACTOR), x, n,
                                     y, n, fortran_unit(type, false), GIVEN(SUM), GIVEN(SUM_LEAD));
    free(x);
    return status;
}

/* ---- trtri */

enum { TRTRI_DIAG = 1, TRTRI_N, MATRIX, MATRIX_LEAD, INVERSE, INVERSE_LEAD };

hipblasStatus_t check_trtri(const struct call *item) {
    return GIVEN(MATRIX) == GIVEN(INVERSE) ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_SUCCESS;
}

/* LAPACK's trtri leaves a singular matrix as it was, which would pass for its inverse. The solution
 * of A * X = I has infinities then, as on a GPU. */
hipblasStatus_t adapt_trtri(const struct call *item) {
    char type = item->name[0];
    const void *one = fortran_unit(type, false), *n = GIVEN(TRTRI_N);
    hipblasStatus_t status = FORTRAN(type, "laset", "A", n, n, &(hipDoubleComplex){0}, one,
                                     GIVEN(INVERSE), GIVEN(INVERSE_LEAD));
    if (status) return status;
    return FORTRAN(type, "trsm", "L", GIVEN(UPLO), "N", GIVEN(TRTRI_DIAG), n, n, one, GIVEN(MATRIX),
                   GIVEN(MATRIX_LEAD), GIVEN(INVERSE), GIVEN(INVERSE_LEAD));
}
