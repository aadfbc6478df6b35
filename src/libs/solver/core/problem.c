#include "libs/solver/core/problem.h"

#include <limits.h>

struct problem problem_create(enum routine routine, char type) {
    struct problem p = {.routine = routine,
                        .type = type,
                        .side = HIPSOLVER_SIDE_LEFT,
                        .uplo = HIPSOLVER_FILL_MODE_UPPER,
                        .trans = HIPSOLVER_OP_N,
                        .jobz = HIPSOLVER_EIG_MODE_NOVECTOR,
                        .range = HIPSOLVER_EIG_RANGE_ALL,
                        .itype = HIPSOLVER_EIG_TYPE_1};
    p.pointers = routine == POTRF_BATCHED || routine == POTRS_BATCHED;
    p.jobu = p.jobv = 'N';
    p.m = p.n = p.nrhs = p.batch = 1;
    p.lda = p.ldb = p.ldx = p.ldu = p.ldv = INT_MAX;
    return p;
}

size_t problem_real_bytes(const struct problem *p) {
    return p->type == 'S' || p->type == 'C' ? sizeof(float) : sizeof(double);
}

size_t problem_element_bytes(const struct problem *p) {
    return problem_real_bytes(p) * (is_complex(p) ? 2 : 1);
}

/* Without equations, the solution of least norm is zero. */
bool problem_is_empty(const struct problem *p) {
    return (!p->m && p->routine != GELS) || !p->n || !p->nrhs || !p->batch;
}

char problem_job(const struct problem *p, signed char job) {
    if (p->routine == GESVD) return (char)job;
    if (!wants_vectors(p)) return 'N';
    return p->econ ? 'S' : 'A';
}

struct problem problem_item(const struct problem *p, int64_t index) {
    struct problem item = *p;
    item.batch = 1;
    item.pointers = false;
    if (!p->lacks_info) item.info += index;
    if (p->A)
        item.A = p->pointers ? ((void **)p->A)[index] : element_at(p, p->A, index * p->stride_A);
    if (p->pointers && p->B) item.B = ((void **)p->B)[index];
    if (p->W) item.W = (char *)p->W + index * p->stride_W * problem_real_bytes(p);
    if (p->U) item.U = element_at(p, p->U, index * p->stride_U);
    if (p->V) item.V = element_at(p, p->V, index * p->stride_V);
    if (p->tau) item.tau = element_at(p, p->tau, index * p->stride_tau);
    return item;
}
