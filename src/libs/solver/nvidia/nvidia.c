#include "libs/solver/nvidia/nvidia.h"

#include "libs/common/unsupported.h"
#include "libs/solver/nvidia/routines.h"

hipsolverStatus_t nvidia_check(const struct problem *p) {
    if (p->routine == GEBRD && p->m && p->m < p->n)
        return REFUSE(HIPSOLVER_STATUS_NOT_SUPPORTED, "hipSOLVER's gebrd with m < n on NVIDIA");
    return cusolver_load();
}

static void run(struct steps *s, const struct problem *p) {
    switch (p->routine) {
    case GESV: gpu_gesv(s, p); break;
    case GELS: gpu_gels(s, p); break;
    case POTRS_BATCHED: gpu_potrs_batched(s, p); break;
    case GESVD: gpu_gesvd(s, p); break;
    default: (p->wide ? gpu_wide : gpu_direct)(s, p); break;
    }
}

hipsolverStatus_t nvidia_run(struct cusolver *cusolver, void *stream, const struct problem *p,
                             const struct jacobi_settings *settings, struct jacobi *results) {
    struct steps s = steps_begin(cusolver, stream, p->type);
    DRIVER(&s, "MemsetD32Async", p->info, 0, p->batch, stream);
    if (p->nev) *p->nev = 0;
    if (problem_is_empty(p)) return steps_end(&s);
    if (results)
        gpu_iterate(&s, p, settings, results);
    else
        run(&s, p);
    /* A call that has waited in its stream has no other way to tell the program. */
    if (s.status)
        DRIVER(&(struct steps){0}, "MemsetD32Async", p->info, UINT32_MAX, p->batch, stream);
    return steps_end(&s);
}
