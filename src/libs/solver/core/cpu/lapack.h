/* What the CPU's routines share.
 *
 * A routine with a workspace runs twice. In the query, the counts are -1, so that LAPACK only
 * writes the sizes that it wants, and the routine sets those that LAPACK does not tell. All memory
 * is then allocated at once, so a call that lacks memory has changed no matrix. */
#ifndef ANYHIP_LIBS_SOLVER_CORE_CPU_LAPACK_H
#define ANYHIP_LIBS_SOLVER_CORE_CPU_LAPACK_H

#include "libs/common/openblas.h"
#include "libs/solver/core/problem.h"

struct workspace {
    bool query;
    void *work, *rwork, *copy; /* of elements, reals and elements */
    int *iwork;
    int64_t lwork, lrwork, liwork, copy_count;
};

typedef void cpu_routine(const struct problem *p, struct workspace *w);
cpu_routine cpu_getrf, cpu_getrs, cpu_gesv, cpu_gels, cpu_svd, cpu_eigen, cpu_generalised;

#define LAPACK(p, name, ...) OPENBLAS((p)->type, name, __VA_ARGS__)

static inline const char *uplo_letter(const struct problem *p) {
    return p->uplo == HIPSOLVER_FILL_MODE_UPPER ? "U" : "L";
}
static inline const char *trans_letter(const struct problem *p) {
    return &"NTC"[p->trans - HIPSOLVER_OP_N];
}
static inline const char *side_letter(const struct problem *p) {
    return p->side == HIPSOLVER_SIDE_LEFT ? "L" : "R";
}

/* In an array of the problem's real type. A complex element is two reals. */
static inline double real_at(const struct problem *p, const void *reals, int64_t index) {
    if (p->type == 'S' || p->type == 'C') return ((const float *)reals)[index];
    return ((const double *)reals)[index];
}
static inline void set_real(const struct problem *p, void *reals, int64_t index, double value) {
    if (p->type == 'S' || p->type == 'C')
        ((float *)reals)[index] = (float)value;
    else
        ((double *)reals)[index] = value;
}

#endif
