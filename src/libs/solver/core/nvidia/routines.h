/* What the GPU's routines share. */
#ifndef ANYHIP_LIBS_SOLVER_CORE_NVIDIA_ROUTINES_H
#define ANYHIP_LIBS_SOLVER_CORE_NVIDIA_ROUTINES_H

#include "libs/solver/core/jacobi_state.h"
#include "libs/solver/core/nvidia/cusolver.h"

enum { CUDA_OP_N, CUDA_OP_T, CUDA_OP_C };

typedef void gpu_routine(struct steps *s, const struct problem *p);
gpu_routine gpu_getrf, gpu_getrs, gpu_geqrf, gpu_ormqr, gpu_gebrd; /* direct.c */
gpu_routine gpu_gesv, gpu_gels, gpu_potrs_batched, gpu_gesvd, gpu_any_gebrd,
    gpu_tridiagonal; /* composed.c */

/* Runs a routine that is just one of cuSOLVER's. */
void gpu_direct(struct steps *s, const struct problem *p);
void gpu_wide(struct steps *s, const struct problem *p);
void gpu_iterate(struct steps *s, const struct problem *p, const struct jacobi_settings *settings,
                 struct jacobi *results);

static inline void *gpu_elements(struct steps *s, const struct problem *p, int64_t count) {
    return steps_scratch(s, count * problem_element_bytes(p));
}
static inline int cuda_itype(const struct problem *p) {
    return (int)(p->itype - HIPSOLVER_EIG_TYPE_1) + 1;
}

#endif
