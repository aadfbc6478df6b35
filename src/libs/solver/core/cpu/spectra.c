/* Singular values and eigenvalues. The Jacobi routines use the same direct methods as the others.
 *
 * On a NaN or an infinity, LAPACK's iterations print, or never end. So such a matrix is answered
 * here: its values and vectors are NaN, and `info` says that it did not converge. */
#include "libs/solver/core/cpu/lapack.h"

#include <limits.h>
#include <math.h>
#include <string.h>

static int64_t parts(const struct problem *p) { return is_complex(p) ? 2 : 1; }

static bool are_finite(const struct problem *p, const void *reals, int64_t first, int64_t end) {
    bool finite = true;
    for (int64_t i = first; i < end; i++) finite &= isfinite(real_at(p, reals, i)) != 0;
    return finite;
}

static bool matrix_is_finite(const struct problem *p) {
    for (int64_t j = 0; j < p->n; j++)
        if (!are_finite(p, element_at(p, p->A, j * p->lda), 0, p->m * parts(p))) return false;
    return true;
}

/* The imaginary part of the diagonal is not read. */
static bool triangle_is_finite(const struct problem *p) {
    bool upper = p->uplo == HIPSOLVER_FILL_MODE_UPPER;
    for (int64_t j = 0; j < p->n; j++) {
        const void *column = element_at(p, p->A, j * p->lda);
        int64_t first = upper ? 0 : j + 1, end = upper ? j : p->n;
        if (!isfinite(real_at(p, column, j * parts(p))) ||
            !are_finite(p, column, first * parts(p), end * parts(p)))
            return false;
    }
    return true;
}

static void fill_with_nan(const struct problem *p, void *reals, int64_t count) {
    for (int64_t i = 0; i < count; i++) set_real(p, reals, i, NAN);
}

static void spoil(const struct problem *p, void *matrix, int64_t rows, int64_t columns,
                  int64_t ld) {
    for (int64_t j = 0; j < columns; j++)
        fill_with_nan(p, element_at(p, matrix, j * ld), rows * parts(p));
}

static int64_t vector_count(const struct problem *p, char job, int64_t all) {
    if (job == 'A') return all;
    return job == 'S' ? least(p->m, p->n) : 0;
}

/* As gesvd, so V comes out transposed. Divide and conquer is faster, but has one job for both
 * sides, and a workspace whose size must fit an int. */
static void decompose(const struct problem *p, struct workspace *w, char left, char right) {
    int64_t values = least(p->m, p->n);
    int64_t divided_reals = values * (5 * values + 2 * most(p->m, p->n) + 7);
    bool divided = left == right && left != 'N' && divided_reals < INT_MAX / 2;
    if (w->query) {
        if (is_complex(p)) w->lrwork = divided ? divided_reals : 5 * values;
        w->liwork = 8 * values;
    } else if (!matrix_is_finite(p)) {
        fill_with_nan(p, p->W, values);
        spoil(p, p->A, p->m, p->n, p->lda);
        spoil(p, p->U, p->m, vector_count(p, left, p->m), p->ldu);
        if (right == 'A' || right == 'S')
            spoil(p, p->V, vector_count(p, right, p->n), p->n, p->ldv);
        *p->info = 1;
        return;
    }
#define SVD_ARGUMENTS                                                                              \
    &p->m, &p->n, p->A, &p->lda, p->W, p->U, &p->ldu, p->V, &p->ldv, w->work, &w->lwork
    if (divided && is_complex(p))
        LAPACK(p, "gesdd", &left, SVD_ARGUMENTS, w->rwork, w->iwork, p->info);
    else if (divided)
        LAPACK(p, "gesdd", &left, SVD_ARGUMENTS, w->iwork, p->info);
    else if (is_complex(p))
        LAPACK(p, "gesvd", &left, &right, SVD_ARGUMENTS, w->rwork, p->info);
    else
        LAPACK(p, "gesvd", &left, &right, SVD_ARGUMENTS, p->info);
}

/* V is the conjugate transpose of `rows`, which has `count` of them. */
static void store_right_vectors(const struct problem *p, const void *rows, int64_t count) {
    for (int64_t j = 0; j < count; j++)
        for (int64_t i = 0; i < p->n; i++) {
            int64_t from = (j + i * count) * parts(p), to = (i + j * p->ldv) * parts(p);
            set_real(p, p->V, to, real_at(p, rows, from));
            if (is_complex(p)) set_real(p, p->V, to + 1, -real_at(p, rows, from + 1));
        }
}

void cpu_svd(const struct problem *p, struct workspace *w) {
    char left = problem_job(p, p->jobu), right = problem_job(p, p->jobv);
    bool transposes = p->routine != GESVD && wants_vectors(p);
    struct problem inner = *p;
    if (transposes) {
        inner.V = w->copy;
        inner.ldv = vector_count(p, right, p->n);
        w->copy_count = inner.ldv * p->n;
    }
    decompose(&inner, w, left, right);
    if (transposes && !w->query) store_right_vectors(p, inner.V, inner.ldv);
}

static void diagonalise(const struct problem *p, struct workspace *w) {
    bool divided = !wants_vectors(p) || p->n * (p->n + 4) < INT_MAX / 2;
    if (w->query && !divided) w->lrwork = 3 * p->n;
#define EIGEN_ARGUMENTS                                                                            \
    wants_vectors(p) ? "V" : "N", uplo_letter(p), &p->n, p->A, &p->lda, p->W, w->work, &w->lwork
    if (divided && is_complex(p))
        LAPACK(p, "heevd", EIGEN_ARGUMENTS, w->rwork, &w->lrwork, w->iwork, &w->liwork, p->info);
    else if (divided)
        LAPACK(p, "syevd", EIGEN_ARGUMENTS, w->iwork, &w->liwork, p->info);
    else if (is_complex(p))
        LAPACK(p, "heev", EIGEN_ARGUMENTS, w->rwork, p->info);
    else
        LAPACK(p, "syev", EIGEN_ARGUMENTS, p->info);
}

/* Moves the values in the range, and their vectors, to the front. */
static void select_range(const struct problem *p) {
    int64_t first = 0, end = p->n;
    if (p->range == HIPSOLVER_EIG_RANGE_I) {
        first = p->il - 1;
        end = p->iu;
    } else if (p->range == HIPSOLVER_EIG_RANGE_V) {
        while (first < end && real_at(p, p->W, first) <= p->vl) first++;
        while (first < end && real_at(p, p->W, end - 1) > p->vu) end--;
    }
    *p->nev = (int)(end - first);
    for (int64_t j = 0; first && j < end - first; j++) {
        set_real(p, p->W, j, real_at(p, p->W, first + j));
        if (wants_vectors(p))
            memcpy(element_at(p, p->A, j * p->lda), element_at(p, p->A, (first + j) * p->lda),
                   p->n * problem_element_bytes(p));
    }
}

void cpu_eigen(const struct problem *p, struct workspace *w) {
    if (!w->query && !triangle_is_finite(p)) {
        fill_with_nan(p, p->W, p->n);
        if (wants_vectors(p)) spoil(p, p->A, p->n, p->n, p->lda);
        *p->info = 1;
        return;
    }
    diagonalise(p, w);
    if (!w->query && p->nev && !*p->info) select_range(p);
}

/* The steps of LAPACK's sygvd, so that the reduced matrix is tested for infinities too. */
void cpu_generalised(const struct problem *p, struct workspace *w) {
    int itype = (int)(p->itype - HIPSOLVER_EIG_TYPE_1) + 1;
    if (!w->query) {
        LAPACK(p, "potrf", uplo_letter(p), &p->n, p->B, &p->ldb, p->info);
        if (*p->info) {
            *p->info += (int)p->n;
            return;
        }
        LAPACK(p, by_type(p, "sygst", "hegst"), &itype, uplo_letter(p), &p->n, p->A, &p->lda, p->B,
               &p->ldb, p->info);
    }
    cpu_eigen(p, w);
    if (w->query || *p->info || !wants_vectors(p)) return;
    bool multiplies = itype == 3, upper = p->uplo == HIPSOLVER_FILL_MODE_UPPER;
    int64_t vectors = p->nev ? *p->nev : p->n;
    LAPACK(p, multiplies ? "trmm" : "trsm", "L", uplo_letter(p), multiplies == upper ? "C" : "N",
           "N", &p->n, &vectors, fortran_unit(p->type, false), p->B, &p->ldb, p->A, &p->lda);
}
