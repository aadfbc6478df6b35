#include "libs/solver/core/cpu/cpu.h"

#include "libs/common/unsupported.h"
#include "libs/solver/core/cpu/lapack.h"

#include <limits.h>
#include <stdlib.h>

#define WORK(w) (w)->work, &(w)->lwork

static void sytrf(const struct problem *p, struct workspace *w) {
    LAPACK(p, "sytrf", uplo_letter(p), &p->n, p->A, &p->lda, p->pivots, WORK(w), p->info);
}

static void potrf(const struct problem *p, struct workspace *w) {
    if (!w->query) LAPACK(p, "potrf", uplo_letter(p), &p->n, p->A, &p->lda, p->info);
}

static void potrs(const struct problem *p, struct workspace *w) {
    if (w->query) return;
    LAPACK(p, "potrs", uplo_letter(p), &p->n, &p->nrhs, p->A, &p->lda, p->B, &p->ldb, p->info);
}

static void potri(const struct problem *p, struct workspace *w) {
    if (!w->query) LAPACK(p, "potri", uplo_letter(p), &p->n, p->A, &p->lda, p->info);
}

static void geqrf(const struct problem *p, struct workspace *w) {
    LAPACK(p, "geqrf", &p->m, &p->n, p->A, &p->lda, p->tau, WORK(w), p->info);
}

static void orgqr(const struct problem *p, struct workspace *w) {
    LAPACK(p, by_type(p, "orgqr", "ungqr"), &p->m, &p->n, &p->k, p->A, &p->lda, p->tau, WORK(w),
           p->info);
}

/* LAPACK changes the reflectors for a while, and another stream may be reading them. Returns the
 * leading dimension of their copy. */
static int64_t copy_reflectors(const struct problem *p, struct workspace *w) {
    int64_t order = p->side == HIPSOLVER_SIDE_LEFT ? p->m : p->n;
    int64_t count = p->routine == ORMQR ? p->k : order;
    w->copy_count = order * count;
    if (!w->query) LAPACK(p, "lacpy", "A", &order, &count, p->A, &p->lda, w->copy, &order);
    return order;
}

static void ormqr(const struct problem *p, struct workspace *w) {
    int64_t ld = copy_reflectors(p, w);
    LAPACK(p, by_type(p, "ormqr", "unmqr"), side_letter(p), trans_letter(p), &p->m, &p->n, &p->k,
           w->copy, &ld, p->tau, p->B, &p->ldb, WORK(w), p->info);
}

static void gebrd(const struct problem *p, struct workspace *w) {
    LAPACK(p, "gebrd", &p->m, &p->n, p->A, &p->lda, p->W, p->E, p->tau, p->taup, WORK(w), p->info);
}

static void orgbr(const struct problem *p, struct workspace *w) {
    LAPACK(p, by_type(p, "orgbr", "ungbr"), p->side == HIPSOLVER_SIDE_LEFT ? "Q" : "P", &p->m,
           &p->n, &p->k, p->A, &p->lda, p->tau, WORK(w), p->info);
}

static void sytrd(const struct problem *p, struct workspace *w) {
    LAPACK(p, by_type(p, "sytrd", "hetrd"), uplo_letter(p), &p->n, p->A, &p->lda, p->W, p->E,
           p->tau, WORK(w), p->info);
}

static void orgtr(const struct problem *p, struct workspace *w) {
    LAPACK(p, by_type(p, "orgtr", "ungtr"), uplo_letter(p), &p->n, p->A, &p->lda, p->tau, WORK(w),
           p->info);
}

static void ormtr(const struct problem *p, struct workspace *w) {
    int64_t ld = copy_reflectors(p, w);
    LAPACK(p, by_type(p, "ormtr", "unmtr"), side_letter(p), uplo_letter(p), trans_letter(p), &p->m,
           &p->n, w->copy, &ld, p->tau, p->B, &p->ldb, WORK(w), p->info);
}

static cpu_routine *const routines[ROUTINE_COUNT] = {
    [GETRF] = cpu_getrf,       [GETRS] = cpu_getrs,
    [GESV] = cpu_gesv,         [SYTRF] = sytrf,
    [POTRF] = potrf,           [POTRF_BATCHED] = potrf,
    [POTRS] = potrs,           [POTRS_BATCHED] = potrs,
    [POTRI] = potri,           [GEQRF] = geqrf,
    [ORGQR] = orgqr,           [ORMQR] = ormqr,
    [GELS] = cpu_gels,         [GESVD] = cpu_svd,
    [GESVDJ] = cpu_svd,        [GESVDJ_BATCHED] = cpu_svd,
    [GEBRD] = gebrd,           [ORGBR] = orgbr,
    [SYEVD] = cpu_eigen,       [SYEVDX] = cpu_eigen,
    [SYEVJ] = cpu_eigen,       [SYEVJ_BATCHED] = cpu_eigen,
    [SYGVD] = cpu_generalised, [SYGVDX] = cpu_generalised,
    [SYGVJ] = cpu_generalised, [SYTRD] = sytrd,
    [ORGTR] = orgtr,           [ORMTR] = ormtr,
};

/* No routine needs more elements than this, unless its query is sure to say so. */
static int64_t linear_workspace(const struct problem *p) {
    return 5 * least(p->m, p->n) + most(p->m, p->n) + p->nrhs;
}

/* LAPACK's SVD compares its workspace with twice the matrix and more, in an int. */
static bool fits_lapack(const struct problem *p) {
    if ((p->m | p->n | p->nrhs | p->lda | p->ldb) > INT_MAX) return false;
    if (routines[p->routine] != cpu_svd) return true;
    bool vectors = problem_job(p, p->jobu) != 'N' || problem_job(p, p->jobv) != 'N';
    return (vectors ? p->lda * p->n : linear_workspace(p)) <= INT_MAX / 3;
}

hipsolverStatus_t cpu_check(const struct problem *p) {
    if (problem_is_empty(p)) return HIPSOLVER_STATUS_SUCCESS;
    if (!fits_lapack(p))
        return REFUSE(HIPSOLVER_STATUS_NOT_SUPPORTED,
                      "on the CPU, a hipSOLVER problem too large for LAPACK's 32-bit integers");
    enum load_result result = openblas_load();
    if (result == LOAD_NO_MEMORY) return HIPSOLVER_STATUS_ALLOC_FAILED;
    return result == LOAD_DONE ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_NOT_INITIALIZED;
}

/* LAPACK would exchange rows outside the matrix. */
static bool has_valid_pivots(const struct problem *p) {
    for (int64_t i = 0; p->routine == GETRS && p->pivots && i < p->n; i++) {
        int64_t pivot = p->wide ? ((const int64_t *)p->pivots)[i] : ((const int *)p->pivots)[i];
        if (pivot < 1 || pivot > p->n) return false;
    }
    return true;
}

/* LAPACK answers a query in a real, and a float may have been rounded down. */
static int64_t count_in(const struct problem *p, const void *answer) {
    double count = real_at(p, answer, 0);
    return least((int64_t)(count + count * 0x1p-22), INT_MAX);
}

static struct workspace query(const struct problem *p) {
    union {
        float narrow[2];
        double wide[2];
    } elements = {.wide = {0}}, reals = {.wide = {0}};
    int integers = 0, info = 0;
    struct workspace w = {true, &elements, &reals, NULL, &integers, -1, -1, -1, 0};
    struct problem asked = *p;
    asked.info = &info;
    routines[p->routine](&asked, &w);
    int64_t lwork = count_in(p, &elements);
    /* The answer for a long matrix may have overflowed. */
    if (lwork) lwork = least(most(lwork, linear_workspace(p)), INT_MAX);
    return (struct workspace){.lwork = lwork,
                              .lrwork = most(w.lrwork, count_in(p, &reals)),
                              .liwork = most(w.liwork, integers),
                              .copy_count = w.copy_count};
}

/* One block, which starts at `work`. */
static bool allocate(const struct problem *p, struct workspace *w) {
    size_t element_bytes = 0, real_bytes = w->lrwork * problem_real_bytes(p);
    if (__builtin_mul_overflow(w->lwork + w->copy_count, problem_element_bytes(p),
                               &element_bytes) ||
        element_bytes > PTRDIFF_MAX)
        return false;
    size_t bytes = element_bytes + real_bytes + w->liwork * sizeof(int);
    if (!bytes) return true;
    w->work = malloc(bytes);
    if (!w->work) return false;
    w->copy = element_at(p, w->work, w->lwork);
    w->rwork = (char *)w->work + element_bytes;
    w->iwork = (int *)((char *)w->rwork + real_bytes);
    return true;
}

static hipsolverStatus_t run_items(const struct problem *p) {
    if (!has_valid_pivots(p)) return HIPSOLVER_STATUS_INVALID_VALUE;
    struct workspace w = query(p);
    if (!allocate(p, &w)) return HIPSOLVER_STATUS_ALLOC_FAILED;
    for (int64_t i = 0; i < p->batch; i++) {
        struct problem item = problem_item(p, i);
        int unused = 0;
        if (p->lacks_info) item.info = &unused;
        routines[p->routine](&item, &w);
    }
    free(w.work);
    return HIPSOLVER_STATUS_SUCCESS;
}

static void set_info(const struct problem *p, int value) {
    for (int64_t i = 0; !p->lacks_info && i < p->batch; i++) p->info[i] = value;
}

hipsolverStatus_t cpu_run(const struct problem *p) {
    hipsolverStatus_t status = cpu_check(p);
    if (status) return status;
    set_info(p, 0);
    if (p->nev) *p->nev = 0;
    if (!problem_is_empty(p)) status = run_items(p);
    /* A call that has waited in its stream has no other way to tell the program. */
    if (status) set_info(p, -1);
    return status;
}
