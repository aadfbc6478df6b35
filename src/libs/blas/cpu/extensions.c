/* What hipBLAS adds to BLAS: geam, dgmm, and a trmm that leaves its operand alone. */
#include "libs/blas/cpu/adapters.h"

#include <complex.h>

/* The element in row i and column j is at i * down + j * across. */
struct view {
    void *data;
    ptrdiff_t down, across;
    bool conjugated;
};

#define AT(T, view, i, j) ((T *)(view).data)[(i) * (view).down + (j) * (view).across]

/* Rows that are done in every column before the next ones. A transposed operand needs as many cache
 * lines at once; fewer make the runs short. */
enum { STRIP_ROWS = 64 };

/* A term whose factor is 0 is not read. */
#define DEFINE_LOOPS(letter, T, conjugate)                                                         \
    static inline T term_##letter(T factor, struct view view, ptrdiff_t i, ptrdiff_t j) {          \
        if (factor == 0) return 0;                                                                 \
        return factor * (view.conjugated ? conjugate(AT(T, view, i, j)) : AT(T, view, i, j));      \
    }                                                                                              \
    static void add_##letter(int m, int n, const void *alpha, struct view a, const void *beta,     \
                             struct view b, struct view c) {                                       \
        T a_factor = *(const T *)alpha, b_factor = *(const T *)beta;                               \
        for (ptrdiff_t top = 0; top < m; top += STRIP_ROWS)                                        \
            for (ptrdiff_t j = 0; j < n; j++)                                                      \
                for (ptrdiff_t i = top; i < m && i < top + STRIP_ROWS; i++)                        \
                    AT(T, c, i, j) =                                                               \
                        term_##letter(a_factor, a, i, j) + term_##letter(b_factor, b, i, j);       \
    }                                                                                              \
    static void multiply_##letter(int m, int n, struct view a, struct view b, struct view c) {     \
        for (ptrdiff_t j = 0; j < n; j++)                                                          \
            for (ptrdiff_t i = 0; i < m; i++) AT(T, c, i, j) = AT(T, a, i, j) * AT(T, b, i, j);    \
    }

DEFINE_LOOPS(S, float, +)
DEFINE_LOOPS(D, double, +)
DEFINE_LOOPS(C, float complex, conjf)
DEFINE_LOOPS(Z, double complex, conj)

#define LOOP_FOR(type, name)                                                                       \
    ((type) == 'S' ? name##_S : (type) == 'D' ? name##_D : (type) == 'C' ? name##_C : name##_Z)

/* The arguments are the matrix and its leading dimension. */
static struct view view_of(const struct argument *arguments, char operation) {
    void *data = (void *)arguments[0].address;
    if (operation == 'N') return (struct view){data, 1, arguments[1].number, false};
    return (struct view){data, arguments[1].number, 1, operation == 'C'};
}

/* Only a matrix of the same layout can be updated in place. */
static bool clashes(struct view from, struct view to) {
    return from.data == to.data && (from.down != to.down || from.across != to.across);
}

static hipblasStatus_t refuse_clash(const struct call *item, int from, char operation, int to) {
    return clashes(view_of(&item->arguments[from], operation), view_of(&item->arguments[to], 'N'))
               ? HIPBLAS_STATUS_INVALID_VALUE
               : HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t check_geam(const struct call *item) {
    enum { TRANS_A, TRANS_B, M, N, ALPHA, A, LDA, BETA, B, LDB, C };
    hipblasStatus_t status = refuse_clash(item, A, GIVEN_LETTER(TRANS_A), C);
    return status ? status : refuse_clash(item, B, GIVEN_LETTER(TRANS_B), C);
}

hipblasStatus_t check_dgmm(const struct call *item) {
    enum { SIDE, M, N, A, LDA, X, INC_X, C };
    return refuse_clash(item, A, 'N', C);
}

hipblasStatus_t check_trmm(const struct call *item) {
    enum { SIDE, UPLO, TRANS, DIAG, M, N, ALPHA, A, LDA, B, LDB, C };
    return refuse_clash(item, B, 'N', C);
}

hipblasStatus_t adapt_geam(const struct call *item) {
    enum { TRANS_A, TRANS_B, M, N, ALPHA, A, LDA, BETA, B, LDB, C };
    char type = item->name[0];
    struct view a = view_of(&item->arguments[A], GIVEN_LETTER(TRANS_A));
    struct view b = view_of(&item->arguments[B], GIVEN_LETTER(TRANS_B));
    struct view c = view_of(&item->arguments[C], 'N');
    if ((!a.data && !fortran_is_zero(type, GIVEN(ALPHA))) ||
        (!b.data && !fortran_is_zero(type, GIVEN(BETA))))
        return HIPBLAS_STATUS_INVALID_VALUE;
    LOOP_FOR(type, add)(GIVEN_NUMBER(M), GIVEN_NUMBER(N), GIVEN(ALPHA), a, GIVEN(BETA), b, c);
    return HIPBLAS_STATUS_SUCCESS;
}

/* The diagonal is seen as a matrix whose columns, or rows, are all the same. */
hipblasStatus_t adapt_dgmm(const struct call *item) {
    enum { SIDE, M, N, A, LDA, X, INC_X, C };
    bool left = GIVEN_LETTER(SIDE) == 'L';
    ptrdiff_t step = GIVEN_NUMBER(INC_X), last = GIVEN_NUMBER(left ? M : N) - 1;
    char *first = (char *)GIVEN(X) - (step < 0 ? last * step * (ptrdiff_t)GIVEN_BYTES(X) : 0);
    struct view diagonal = {first, left ? step : 0, left ? 0 : step, false};
    struct view a = view_of(&item->arguments[A], 'N'), c = view_of(&item->arguments[C], 'N');
    LOOP_FOR(item->name[0], multiply)(GIVEN_NUMBER(M), GIVEN_NUMBER(N), a, diagonal, c);
    return HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t adapt_trmm(const struct call *item) {
    enum { SIDE, UPLO, TRANS, DIAG, M, N, ALPHA, A, LDA, B, LDB, C, LDC };
    char type = item->name[0];
    hipblasStatus_t status =
        FORTRAN(type, "lacpy", "A", GIVEN(M), GIVEN(N), GIVEN(B), GIVEN(LDB), GIVEN(C), GIVEN(LDC));
    if (status) return status;
    return FORTRAN(type, "trmm", GIVEN(SIDE), GIVEN(UPLO), GIVEN(TRANS), GIVEN(DIAG), GIVEN(M),
                   GIVEN(N), GIVEN(ALPHA), GIVEN(A), GIVEN(LDA), GIVEN(C), GIVEN(LDC));
}
