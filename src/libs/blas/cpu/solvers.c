/* The solvers, by LAPACK. */
#include "libs/blas/cpu/adapters.h"

#include <stdlib.h>

/* With room for the blocked algorithms, whose blocks have at most this many columns. */
enum { BLOCK_COLUMNS = 64 };

struct lapack_scratch {
    int length;
    void *data; /* null without memory */
};

/* LAPACK fits its blocks to what it gets, and needs at least `least` elements. */
static struct lapack_scratch workspace_for(int64_t least, size_t element_bytes) {
    int64_t wanted = (least + BLOCK_COLUMNS) * BLOCK_COLUMNS;
    int length = wanted < INT32_MAX ? (int)wanted : INT32_MAX;
    return (struct lapack_scratch){length, reallocarray(NULL, length, element_bytes)};
}

/* ---- LU without pivoting, which LAPACK lacks */

struct panel {
    char type;
    size_t element_bytes;
    char *data;
    int rows, columns, lead;
};

/* What is left from this row and column on. */
static struct panel rest_of(struct panel panel, int row, int column) {
    panel.data += ((size_t)column * panel.lead + row) * panel.element_bytes;
    panel.rows -= row;
    panel.columns -= column;
    return panel;
}

/* Halves the columns, which leaves nearly all work to gemm. Returns the position of the first zero
 * pivot, counted from 1, or else 0. */
static int factor_in_order(struct panel panel) {
    char type = panel.type;
    const void *one = fortran_unit(type, false), *lead = &panel.lead;
    if (panel.columns == 1) {
        if (fortran_is_zero(type, panel.data)) return 1;
        struct panel below = rest_of(panel, 1, 0);
        FORTRAN(type, "trsm", "R", "U", "N", "N", &below.rows, &below.columns, one, panel.data,
                lead, below.data, lead);
        return 0;
    }
    struct panel left = panel;
    int half = left.columns /= 2;
    struct panel right = rest_of(panel, 0, half), corner = rest_of(panel, half, half);
    int early_zero = factor_in_order(left);
    FORTRAN(type, "trsm", "L", "L", "N", "U", &half, &right.columns, one, left.data, lead,
            right.data, lead);
    FORTRAN(type, "gemm", "N", "N", &corner.rows, &corner.columns, &half, fortran_unit(type, true),
            rest_of(left, half, 0).data, lead, right.data, lead, one, corner.data, lead);
    int late_zero = factor_in_order(corner);
    return early_zero || !late_zero ? early_zero : half + late_zero;
}

/* ---- The routines */

hipblasStatus_t adapt_getrf(const struct call *item) {
    enum { N, A, LDA, PIVOTS, INFO };
    char type = item->name[0];
    if (GIVEN(PIVOTS))
        return FORTRAN(type, "getrf", GIVEN(N), GIVEN(N), GIVEN(A), GIVEN(LDA), GIVEN(PIVOTS),
                       GIVEN(INFO));
    int n = GIVEN_NUMBER(N);
    struct panel whole = {type, GIVEN_BYTES(A), GIVEN(A), n, n, GIVEN_NUMBER(LDA)};
    *(int *)GIVEN(INFO) = n ? factor_in_order(whole) : 0;
    return HIPBLAS_STATUS_SUCCESS;
}

/* Null without memory. */
static int *pivots_in_order(int n) {
    int *pivots = calloc((size_t)n + 1, sizeof *pivots);
    for (int i = 0; i < n && pivots; i++) pivots[i] = i + 1;
    return pivots;
}

hipblasStatus_t adapt_getrs(const struct call *item) {
    enum { TRANS, N, NRHS, A, LDA, PIVOTS, B, LDB };
    int *own_pivots = GIVEN(PIVOTS) ? NULL : pivots_in_order(GIVEN_NUMBER(N));
    const int *pivots = own_pivots ? own_pivots : GIVEN(PIVOTS);
    if (!pivots) return HIPBLAS_STATUS_ALLOC_FAILED;
    hipblasStatus_t status = FORTRAN(item->name[0], "getrs", GIVEN(TRANS), GIVEN(N), GIVEN(NRHS),
                                     GIVEN(A), GIVEN(LDA), pivots, GIVEN(B), GIVEN(LDB), &(int){0});
    free(own_pivots);
    return status;
}

hipblasStatus_t adapt_getri(const struct call *item) {
    enum { N, A, LDA, PIVOTS, C, LDC, INFO };
    char type = item->name[0];
    int *own_pivots = GIVEN(PIVOTS) ? NULL : pivots_in_order(GIVEN_NUMBER(N));
    const int *pivots = own_pivots ? own_pivots : GIVEN(PIVOTS);
    struct lapack_scratch work = workspace_for(GIVEN_NUMBER(N), GIVEN_BYTES(A));
    hipblasStatus_t status = HIPBLAS_STATUS_ALLOC_FAILED;
    if (pivots && work.data)
        status = FORTRAN(type, "lacpy", "A", GIVEN(N), GIVEN(N), GIVEN(A), GIVEN(LDA), GIVEN(C),
                         GIVEN(LDC));
    if (!status)
        status = FORTRAN(type, "getri", GIVEN(N), GIVEN(C), GIVEN(LDC), pivots, work.data,
                         &work.length, GIVEN(INFO));
    free(work.data);
    free(own_pivots);
    return status;
}

hipblasStatus_t adapt_geqrf(const struct call *item) {
    enum { M, N, A, LDA, TAU };
    struct lapack_scratch work = workspace_for(GIVEN_NUMBER(N), GIVEN_BYTES(A));
    if (!work.data) return HIPBLAS_STATUS_ALLOC_FAILED;
    hipblasStatus_t status = FORTRAN(item->name[0], "geqrf", GIVEN(M), GIVEN(N), GIVEN(A),
                                     GIVEN(LDA), GIVEN(TAU), work.data, &work.length, &(int){0});
    free(work.data);
    return status;
}

hipblasStatus_t adapt_gels(const struct call *item) {
    enum { TRANS, M, N, NRHS, A, LDA, B, LDB, INFO };
    int64_t rank = GIVEN_NUMBER(M) < GIVEN_NUMBER(N) ? GIVEN_NUMBER(M) : GIVEN_NUMBER(N);
    struct lapack_scratch work = workspace_for(2 * rank + GIVEN_NUMBER(NRHS), GIVEN_BYTES(A));
    if (!work.data) return HIPBLAS_STATUS_ALLOC_FAILED;
    hipblasStatus_t status = FORTRAN(
        item->name[0], "gels", GIVEN(TRANS), GIVEN(M), GIVEN(N), GIVEN(NRHS), GIVEN(A), GIVEN(LDA),
        GIVEN(B), GIVEN(LDB), work.data, &work.length, GIVEN(INFO) ? GIVEN(INFO) : &(int){0});
    free(work.data);
    return status;
}
