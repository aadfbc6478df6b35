/* The routines that cuSOLVER lacks, or has only for some shapes, made of several calls. */
#include "libs/common/openblas.h"
#include "libs/solver/core/nvidia/routines.h"

#include <stdlib.h>

enum { LEFT = 0, UPPER = 1, NON_UNIT = 0 }; /* cuBLAS's */

struct matrix {
    void *data;
    int64_t ld;
};

static struct matrix new_matrix(struct steps *s, const struct problem *p, int64_t rows,
                                int64_t columns) {
    return (struct matrix){gpu_elements(s, p, rows * columns), rows};
}

/* to = op(from), which has these rows and columns. */
static void copy(struct steps *s, int operation, int64_t rows, int64_t columns, struct matrix from,
                 struct matrix to) {
    static const double zero[2];
    if (from.data == to.data) return;
    BLAS(s, "geam", operation, CUDA_OP_N, rows, columns, fortran_unit(s->type, false), from.data,
         from.ld, zero, to.data, to.ld, to.data, to.ld);
}

static int adjoint(const struct problem *p) { return is_complex(p) ? CUDA_OP_C : CUDA_OP_T; }

/* cuSOLVER's own gesv refines from a lower precision, and cannot work in place. */
void gpu_gesv(struct steps *s, const struct problem *p) {
    struct problem step = *p;
    step.m = p->n;
    gpu_getrf(s, &step);
    if (p->X == p->B) { /* B must survive a singular matrix */
        int singular = 0;
        DRIVER(s, "MemcpyDtoHAsync", &singular, p->info, sizeof singular, s->stream);
        DRIVER(s, "StreamSynchronize", s->stream);
        if (singular) return;
    }
    copy(s, CUDA_OP_N, p->n, p->nrhs, (struct matrix){p->B, p->ldb}, (struct matrix){p->X, p->ldx});
    step.B = p->X;
    step.ldb = p->ldx;
    step.info = steps_scratch(s, sizeof(int));
    gpu_getrs(s, &step);
}

/* cuSOLVER's takes only one right-hand side. */
void gpu_potrs_batched(struct steps *s, const struct problem *p) {
    bool upper = p->uplo == HIPSOLVER_FILL_MODE_UPPER;
    const int operations[] = {upper ? adjoint(p) : CUDA_OP_N, upper ? CUDA_OP_N : adjoint(p)};
    for (int i = 0; i < 2; i++)
        BLAS(s, "trsmBatched", LEFT, cuda_fill(p->uplo), operations[i], NON_UNIT, p->n, p->nrhs,
             fortran_unit(p->type, false), p->A, p->lda, p->B, p->ldb, p->batch);
}

/* Waits, and returns the place of the first zero on the diagonal, counted from 1, or else 0. */
static int find_zero(struct steps *s, const struct problem *p, struct matrix r, int64_t order) {
    size_t bytes = order * problem_element_bytes(p);
    void *diagonal = steps_scratch(s, bytes), *on_host = malloc(bytes);
    if (!on_host) {
        s->status = HIPSOLVER_STATUS_ALLOC_FAILED;
        return 0;
    }
    BLAS(s, "copy", order, r.data, r.ld + 1, diagonal, 1);
    DRIVER(s, "MemcpyDtoHAsync", on_host, diagonal, bytes, s->stream);
    DRIVER(s, "StreamSynchronize", s->stream);
    int place = 0;
    for (int i = 0; !s->status && !place && i < order; i++)
        if (fortran_is_zero(p->type, element_at(p, on_host, i))) place = i + 1;
    free(on_host);
    return place;
}

/* With A = Q R, X is R^-1 Q^H B. With A^H = Q R for a wide matrix, X is Q R^-H B. */
static void solve_with_qr(struct steps *s, const struct problem *p, struct matrix sides) {
    bool tall = p->m >= p->n;
    int64_t rows = most(p->m, p->n), order = least(p->m, p->n);
    struct matrix a = {p->A, p->lda}, r = tall ? a : new_matrix(s, p, rows, order);
    struct problem step = *p;
    step.m = rows;
    step.n = step.k = order;
    step.A = r.data;
    step.lda = r.ld;
    step.tau = gpu_elements(s, p, order);
    copy(s, adjoint(p), rows, order, a, r);
    gpu_geqrf(s, &step);
    copy(s, adjoint(p), p->m, p->n, r, a);
    int zero = find_zero(s, p, r, order);
    if (zero) {
        DRIVER(s, "MemsetD32Async", p->info, zero, 1, s->stream);
        return;
    }
    step.n = p->nrhs;
    step.B = sides.data;
    step.ldb = sides.ld;
    if (tall) {
        step.trans = is_complex(p) ? HIPSOLVER_OP_C : HIPSOLVER_OP_T;
        gpu_ormqr(s, &step);
    }
    BLAS(s, "trsm", LEFT, UPPER, tall ? CUDA_OP_N : adjoint(p), NON_UNIT, order, p->nrhs,
         fortran_unit(p->type, false), r.data, r.ld, sides.data, sides.ld);
    if (!tall) gpu_ormqr(s, &step);
}

void gpu_gels(struct steps *s, const struct problem *p) {
    int64_t rows = most(p->m, p->n);
    struct matrix sides = new_matrix(s, p, rows, p->nrhs);
    DRIVER(s, "MemsetD8Async", sides.data, 0, rows * p->nrhs * problem_element_bytes(p), s->stream);
    if (p->m) {
        copy(s, CUDA_OP_N, p->m, p->nrhs, (struct matrix){p->B, p->ldb}, sides);
        solve_with_qr(s, p, sides);
    }
    /* In place, the rows below X hold the residual. */
    copy(s, CUDA_OP_N, p->X == p->B ? rows : p->n, p->nrhs, sides, (struct matrix){p->X, p->ldx});
}

/* cuSOLVER takes no wide matrix. Its adjoint has the same reflectors, with Q and P exchanged. */
void gpu_any_gebrd(struct steps *s, const struct problem *p) {
    struct problem tall = *p;
    struct matrix given = {p->A, p->lda}, a = given;
    if (p->m < p->n) {
        a = new_matrix(s, p, p->n, p->m);
        tall.m = tall.lda = p->n;
        tall.n = p->m;
        tall.A = a.data;
        tall.tau = p->taup;
        tall.taup = p->tau;
    }
    copy(s, adjoint(p), tall.m, tall.n, given, a);
    gpu_gebrd(s, &tall);
    copy(s, adjoint(p), p->m, p->n, a, given);
}

/* Among sytrd, orgtr and ormtr, cuSOLVER overwrites the gaps between the columns of A. So they work
 * on a copy without gaps, and only their result comes back. */
void gpu_tridiagonal(struct steps *s, const struct problem *p) {
    int64_t n = p->routine == ORMTR && p->side == HIPSOLVER_SIDE_LEFT ? p->m : p->n;
    struct matrix given = {p->A, p->lda}, a = new_matrix(s, p, n, n);
    struct problem gapless = *p;
    gapless.A = a.data;
    gapless.lda = n;
    copy(s, CUDA_OP_N, n, n, given, a);
    gpu_direct(s, &gapless);
    if (p->routine == ORGTR) copy(s, CUDA_OP_N, n, n, a, given);
    if (p->routine != SYTRD) return;
    void *triangle = gpu_elements(s, p, n * (n + 1) / 2);
    BLAS(s, "trttp", cuda_fill(p->uplo), n, a.data, n, triangle);
    BLAS(s, "tpttr", cuda_fill(p->uplo), n, triangle, p->A, p->lda);
}

/* The vectors of one side of a tall SVD: U, or the rows of V^H. */
struct vectors {
    signed char job;
    int64_t rows, columns;
    struct matrix wanted, computed;
};

/* cuSOLVER writes straight to the program's matrix if it can. */
static void place(struct steps *s, const struct problem *p, struct vectors *v) {
    if (v->job == 'O') v->wanted = (struct matrix){p->A, p->lda};
    if (v->job == 'N')
        v->computed = (struct matrix){NULL, v->rows};
    else if (v->job == 'O' || p->m < p->n)
        v->computed = new_matrix(s, p, v->rows, v->columns);
    else
        v->computed = v->wanted;
}

static void deliver(struct steps *s, const struct problem *p, const struct vectors *v) {
    if (v->job == 'N') return;
    if (p->m < p->n)
        copy(s, CUDA_OP_T, v->columns, v->rows, v->computed, v->wanted);
    else
        copy(s, CUDA_OP_N, v->rows, v->columns, v->computed, v->wanted);
}

/* cuSOLVER takes no wide matrix. The transpose of one has the transposed vectors, with the sides
 * exchanged. */
void gpu_gesvd(struct steps *s, const struct problem *p) {
    bool tall = p->m >= p->n;
    int64_t m = most(p->m, p->n), n = least(p->m, p->n);
    struct matrix given = {p->A, p->lda}, a = tall ? given : new_matrix(s, p, m, n);
    struct vectors sides[] = {{.job = p->jobu, .wanted = {p->U, p->ldu}},
                              {.job = p->jobv, .wanted = {p->V, p->ldv}}};
    struct vectors *left = &sides[!tall], *right = &sides[tall];
    left->rows = m;
    left->columns = left->job == 'A' ? m : n;
    right->rows = right->columns = n;
    place(s, p, left);
    place(s, p, right);
    copy(s, CUDA_OP_T, m, n, given, a);

    int lwork = 0;
    SOLVER_SIZE(s, "gesvd", m, n, &lwork);
    void *work = gpu_elements(s, p, lwork), *rwork = gpu_elements(s, p, 5 * n);
    SOLVER(s, "gesvd", left->job == 'O' ? 'S' : left->job, right->job == 'N' ? 'N' : 'A', m, n,
           a.data, a.ld, p->W, left->computed.data, left->computed.ld, right->computed.data,
           right->computed.ld, work, lwork, rwork, p->info);
    deliver(s, p, left);
    deliver(s, p, right);
}
