/* The Jacobi routines, which take an object with their settings. */
#include "libs/solver/core/nvidia/routines.h"

/* cuSOLVER's gesvdjBatched takes no more rows or columns. */
enum { MAX_BATCHED_SVD = 32 };

/* For a routine whose own arguments are those of its _bufferSize. A batched one ends with the
 * count, which the others ignore. */
#define ITERATE(name, ...)                                                                         \
    do {                                                                                           \
        int lwork = 0;                                                                             \
        SOLVER_SIZE(s, name, __VA_ARGS__, &lwork, object, p->batch);                               \
        void *work = gpu_elements(s, p, lwork);                                                    \
        SOLVER(s, name, __VA_ARGS__, work, lwork, p->info, object, p->batch);                      \
    } while (0)

#define SVD_ARGUMENTS(p)                                                                           \
    (p)->m, (p)->n, (p)->A, (p)->lda, (p)->W, (p)->U, (p)->ldu, (p)->V, (p)->ldv

/* cuSOLVER checks U and V, and may write them, even if no vectors are wanted. */
static struct problem with_spare_vectors(struct steps *s, const struct problem *p, bool batched) {
    struct problem spare = *p;
    int64_t values = least(p->m, p->n);
    spare.econ = true;
    spare.ldu = p->m;
    spare.ldv = p->n;
    spare.stride_U = spare.stride_V = 0;
    spare.U = gpu_elements(s, p, p->m * (batched ? p->m * p->batch : values));
    spare.V = gpu_elements(s, p, p->n * (batched ? p->n * p->batch : values));
    return spare;
}

static void svd(struct steps *s, const struct problem *p, void *object) {
    bool batched = p->routine == GESVDJ_BATCHED && most(p->m, p->n) <= MAX_BATCHED_SVD;
    const struct problem whole = wants_vectors(p) ? *p : with_spare_vectors(s, p, batched);
    if (batched) {
        ITERATE("gesvdjBatched", wants_vectors(p), SVD_ARGUMENTS(&whole));
        return;
    }
    int lwork = 0;
    SOLVER_SIZE(s, "gesvdj", wants_vectors(p), whole.econ != 0, SVD_ARGUMENTS(&whole), &lwork,
                object);
    void *work = gpu_elements(s, p, lwork);
    for (int64_t i = 0; i < p->batch; i++) {
        struct problem item = problem_item(&whole, i);

        SOLVER(s, "gesvdj", wants_vectors(p), whole.econ != 0, SVD_ARGUMENTS(&item), work, lwork,
               item.info, object);
    }
}

static void eigen(struct steps *s, const struct problem *p, void *object) {
    int uplo = cuda_fill(p->uplo);
    if (p->routine == SYGVJ)
        ITERATE(by_type(p, "sygvj", "hegvj"), cuda_itype(p), wants_vectors(p), uplo, p->n, p->A,
                p->lda, p->B, p->ldb, p->W);
    else
        ITERATE(p->routine == SYEVJ ? by_type(p, "syevj", "heevj")
                                    : by_type(p, "syevjBatched", "heevjBatched"),
                wants_vectors(p), uplo, p->n, p->A, p->lda, p->W);
}

struct family {
    const char *create, *destroy, *tolerance, *max_sweeps, *sort, *residual, *sweeps;
    void (*run)(struct steps *s, const struct problem *p, void *object);
};

#define FAMILY(Name, name, run)                                                                    \
    {"Create" Name "Info",    "Destroy" Name "Info",                                               \
     "X" name "SetTolerance", "X" name "SetMaxSweeps",                                             \
     "X" name "SetSortEig",   "X" name "GetResidual",                                              \
     "X" name "GetSweeps",    run}

void gpu_iterate(struct steps *s, const struct problem *p, const struct jacobi_settings *settings,
                 struct jacobi *results) {
    static const struct family svds = FAMILY("Gesvdj", "gesvdj", svd);
    static const struct family eigens = FAMILY("Syevj", "syevj", eigen);
    const struct family *family = p->gesvdj ? &svds : &eigens;
    void *object = NULL;
    UNTYPED(s, family->create, &object);
    if (settings->tolerance > 0)
        steps_with_reals(s, 'D', family->tolerance, settings->tolerance, 0, WORDS(object));
    UNTYPED(s, family->max_sweeps, object, settings->max_sweeps);
    UNTYPED(s, family->sort, object, settings->sorted);
    family->run(s, p, object);
    if (p->routine != SYEVJ_BATCHED && p->routine != GESVDJ_BATCHED) {
        double residual = 0;
        int sweeps = 0;
        UNTYPED(s, family->residual, s->handle, object, &residual);
        UNTYPED(s, family->sweeps, s->handle, object, &sweeps);
        results->residual = residual;
        results->sweeps = sweeps;
    }
    cusolver_destroy(family->destroy, object);
}
