/* The solvers of linear systems whose arguments differ from LAPACK's. */
#include "libs/solver/core/cpu/lapack.h"

/* Factors the left half, updates the right half, and factors the rest. Returns getrf's `info`. */
static int factor_without_pivots(const struct problem *p, int64_t m, int64_t n, void *a) {
    const void *one = fortran_unit(p->type, false), *minus_one = fortran_unit(p->type, true);
    int64_t left = most(least(m, n) / 2, 1), right = n - left, below = m - left;
    void *lower = element_at(p, a, left), *upper = element_at(p, a, left * p->lda);
    if (least(m, n) == 1) {
        if (fortran_is_zero(p->type, a)) return 1;
        if (below)
            LAPACK(p, "trsm", "R", "U", "N", "N", &below, &left, one, a, &p->lda, lower, &p->lda);
        return 0;
    }
    void *rest = element_at(p, upper, left);
    int first = factor_without_pivots(p, m, left, a);
    LAPACK(p, "trsm", "L", "L", "N", "U", &left, &right, one, a, &p->lda, upper, &p->lda);
    LAPACK(p, "gemm", "N", "N", &below, &right, &left, minus_one, lower, &p->lda, upper, &p->lda,
           one, rest, &p->lda);
    int second = factor_without_pivots(p, below, right, rest);
    return first || !second ? first : second + (int)left;
}

void cpu_getrf(const struct problem *p, struct workspace *w) {
    int64_t count = least(p->m, p->n);
    if (w->query) {
        w->liwork = p->wide ? count : 0;
    } else if (!p->pivots) {
        *p->info = factor_without_pivots(p, p->m, p->n, p->A);
    } else {
        LAPACK(p, "getrf", &p->m, &p->n, p->A, &p->lda, p->wide ? w->iwork : p->pivots, p->info);
        for (int64_t i = 0; p->wide && i < count; i++) ((int64_t *)p->pivots)[i] = w->iwork[i];
    }
}

void cpu_getrs(const struct problem *p, struct workspace *w) {
    bool own_pivots = p->wide || !p->pivots;
    if (w->query) {
        w->liwork = own_pivots ? p->n : 0;
        return;
    }
    for (int64_t i = 0; own_pivots && i < p->n; i++)
        w->iwork[i] = (int)(p->pivots ? ((const int64_t *)p->pivots)[i] : i + 1);
    LAPACK(p, "getrs", trans_letter(p), &p->n, &p->nrhs, p->A, &p->lda,
           own_pivots ? w->iwork : p->pivots, p->B, &p->ldb, p->info);
}

static void copy_sides(const struct problem *p, int64_t rows, const void *from, int64_t from_ld,
                       void *to, int64_t to_ld) {
    if (from != to) LAPACK(p, "lacpy", "A", &rows, &p->nrhs, from, &from_ld, to, &to_ld);
}

void cpu_gesv(const struct problem *p, struct workspace *w) {
    if (w->query) return;
    LAPACK(p, "getrf", &p->n, &p->n, p->A, &p->lda, p->pivots, p->info);
    if (*p->info) return;
    copy_sides(p, p->n, p->B, p->ldb, p->X, p->ldx);
    LAPACK(p, "getrs", "N", &p->n, &p->nrhs, p->A, &p->lda, p->pivots, p->X, &p->ldx, p->info);
}

/* LAPACK solves in one array with room for both B and X, and spoils it if A is singular. */
void cpu_gels(const struct problem *p, struct workspace *w) {
    int64_t rows = most(p->m, p->n), lda = most(p->lda, 1);
    w->copy_count = rows * p->nrhs;
    if (!w->query) copy_sides(p, p->m, p->B, p->ldb, w->copy, rows);
    LAPACK(p, "gels", "N", &p->m, &p->n, &p->nrhs, p->A, &lda, w->copy, &rows, w->work, &w->lwork,
           p->info);
    if (w->query) return;
    /* LAPACK takes a matrix of zeros for one of full rank. */
    if (p->m && fortran_is_zero(p->type, p->A)) *p->info = 1;
    /* In place, the rows below X hold the residual. */
    if (!*p->info) copy_sides(p, p->X == p->B ? rows : p->n, w->copy, rows, p->X, p->ldx);
}
