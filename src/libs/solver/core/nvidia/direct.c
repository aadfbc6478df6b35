/* The routines that are one call of cuSOLVER, after one for the size of its workspace. */
#include "libs/solver/core/nvidia/routines.h"

#include <stdio.h>

/* For a routine whose own arguments are those of its _bufferSize. */
#define WITH_WORK(s, p, name, ...)                                                                 \
    do {                                                                                           \
        int lwork = 0;                                                                             \
        SOLVER_SIZE(s, name, __VA_ARGS__, &lwork);                                                 \
        void *work = gpu_elements(s, p, lwork);                                                    \
        SOLVER(s, name, __VA_ARGS__, work, lwork, (p)->info);                                      \
    } while (0)

void gpu_getrf(struct steps *s, const struct problem *p) {
    int lwork = 0;
    SOLVER_SIZE(s, "getrf", p->m, p->n, p->A, p->lda, &lwork);
    void *work = gpu_elements(s, p, lwork);
    SOLVER(s, "getrf", p->m, p->n, p->A, p->lda, work, p->pivots, p->info);
}

void gpu_getrs(struct steps *s, const struct problem *p) {
    SOLVER(s, "getrs", cuda_operation(p->trans), p->n, p->nrhs, p->A, p->lda, p->pivots, p->B,
           p->ldb, p->info);
}

static void sytrf(struct steps *s, const struct problem *p) {
    int lwork = 0;
    SOLVER_SIZE(s, "sytrf", p->n, p->A, p->lda, &lwork);
    void *work = gpu_elements(s, p, lwork);
    SOLVER(s, "sytrf", cuda_fill(p->uplo), p->n, p->A, p->lda, p->pivots, work, lwork, p->info);
}

static void cholesky(struct steps *s, const struct problem *p) {
    WITH_WORK(s, p, p->routine == POTRF ? "potrf" : "potri", cuda_fill(p->uplo), p->n, p->A,
              p->lda);
}

static void potrf_batched(struct steps *s, const struct problem *p) {
    SOLVER(s, "potrfBatched", cuda_fill(p->uplo), p->n, p->A, p->lda, p->info, p->batch);
}

static void potrs(struct steps *s, const struct problem *p) {
    SOLVER(s, "potrs", cuda_fill(p->uplo), p->n, p->nrhs, p->A, p->lda, p->B, p->ldb, p->info);
}

void gpu_geqrf(struct steps *s, const struct problem *p) {
    int lwork = 0;
    SOLVER_SIZE(s, "geqrf", p->m, p->n, p->A, p->lda, &lwork);
    void *work = gpu_elements(s, p, lwork);
    SOLVER(s, "geqrf", p->m, p->n, p->A, p->lda, p->tau, work, lwork, p->info);
}

static void orgqr(struct steps *s, const struct problem *p) {
    WITH_WORK(s, p, by_type(p, "orgqr", "ungqr"), p->m, p->n, p->k, p->A, p->lda, p->tau);
}

void gpu_ormqr(struct steps *s, const struct problem *p) {
    if (!p->k) return;
    WITH_WORK(s, p, by_type(p, "ormqr", "unmqr"), cuda_side(p->side), cuda_operation(p->trans),
              p->m, p->n, p->k, p->A, p->lda, p->tau, p->B, p->ldb);
}

void gpu_gebrd(struct steps *s, const struct problem *p) {
    int lwork = 0;
    SOLVER_SIZE(s, "gebrd", p->m, p->n, &lwork);
    void *work = gpu_elements(s, p, lwork);
    SOLVER(s, "gebrd", p->m, p->n, p->A, p->lda, p->W, p->E, p->tau, p->taup, work, lwork, p->info);
}

static void orgbr(struct steps *s, const struct problem *p) {
    WITH_WORK(s, p, by_type(p, "orgbr", "ungbr"), cuda_side(p->side), p->m, p->n, p->k, p->A,
              p->lda, p->tau);
}

static void syevd(struct steps *s, const struct problem *p) {
    WITH_WORK(s, p, by_type(p, "syevd", "heevd"), wants_vectors(p), cuda_fill(p->uplo), p->n, p->A,
              p->lda, p->W);
}

static void sygvd(struct steps *s, const struct problem *p) {
    WITH_WORK(s, p, by_type(p, "sygvd", "hegvd"), cuda_itype(p), wants_vectors(p),
              cuda_fill(p->uplo), p->n, p->A, p->lda, p->B, p->ldb, p->W);
}

/* `ending` stands for the arguments after W. */
static void call_with_range(struct steps *s, const struct problem *p, const char *suffix,
                            const intptr_t ending[3]) {
    static const int ranges[] = {1001, 1003, 1002}; /* all, by value, by index */
    int range = ranges[p->range - HIPSOLVER_EIG_RANGE_ALL], uplo = cuda_fill(p->uplo);
    char name[32];
    (void)snprintf(name, sizeof name, "%c%s%s%s", p->type, by_type(p, "sy", "he"),
                   p->routine == SYEVDX ? "evdx" : "gvdx", suffix);
    if (p->routine == SYEVDX)
        steps_with_reals(s, p->type, name, p->vl, p->vu,
                         WORDS(s->handle, wants_vectors(p), range, uplo, p->n, p->A, p->lda, p->il,
                               p->iu, p->nev, p->W, ending[0], ending[1], ending[2]));
    else
        steps_with_reals(s, p->type, name, p->vl, p->vu,
                         WORDS(s->handle, cuda_itype(p), wants_vectors(p), range, uplo, p->n, p->A,
                               p->lda, p->B, p->ldb, p->il, p->iu, p->nev, p->W, ending[0],
                               ending[1], ending[2]));
}

static void with_range(struct steps *s, const struct problem *p) {
    int lwork = 0;
    call_with_range(s, p, "_bufferSize", WORDS(&lwork));
    void *work = gpu_elements(s, p, lwork);
    call_with_range(s, p, "", WORDS(work, lwork, p->info));
    DRIVER(s, "StreamSynchronize", s->stream);
}

static void sytrd(struct steps *s, const struct problem *p) {
    WITH_WORK(s, p, by_type(p, "sytrd", "hetrd"), cuda_fill(p->uplo), p->n, p->A, p->lda, p->W,
              p->E, p->tau);
}

static void orgtr(struct steps *s, const struct problem *p) {
    WITH_WORK(s, p, by_type(p, "orgtr", "ungtr"), cuda_fill(p->uplo), p->n, p->A, p->lda, p->tau);
}

static void ormtr(struct steps *s, const struct problem *p) {
    WITH_WORK(s, p, by_type(p, "ormtr", "unmtr"), cuda_side(p->side), cuda_fill(p->uplo),
              cuda_operation(p->trans), p->m, p->n, p->A, p->lda, p->tau, p->B, p->ldb);
}

void gpu_direct(struct steps *s, const struct problem *p) {
    static gpu_routine *const routines[ROUTINE_COUNT] = {
        [GETRF] = gpu_getrf,
        [GETRS] = gpu_getrs,
        [SYTRF] = sytrf,
        [POTRF] = cholesky,
        [POTRF_BATCHED] = potrf_batched,
        [POTRS] = potrs,
        [POTRI] = cholesky,
        [GEQRF] = gpu_geqrf,
        [ORGQR] = orgqr,
        [ORMQR] = gpu_ormqr,

        [ORGBR] = orgbr,
        [SYEVD] = syevd,
        [SYEVDX] = with_range,
        [SYGVD] = sygvd,
        [SYGVDX] = with_range,
        [SYTRD] = sytrd,
        [ORGTR] = orgtr,
        [ORMTR] = ormtr,
    };
    routines[p->routine](s, p);
}
