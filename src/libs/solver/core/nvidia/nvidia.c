#include "libs/solver/core/nvidia/nvidia.h"

#include "libs/solver/core/nvidia/routines.h"

#include <stdlib.h>

static void run(struct steps *s, struct problem *p) {
    if (p->lacks_info) p->info = steps_scratch(s, p->batch * sizeof(int));
    switch (p->routine) {
    case GESV: gpu_gesv(s, p); break;
    case GELS: gpu_gels(s, p); break;
    case POTRS_BATCHED: gpu_potrs_batched(s, p); break;
    case GEBRD: gpu_any_gebrd(s, p); break;
    case SYTRD:
    case ORGTR:
    case ORMTR: gpu_tridiagonal(s, p); break;
    case GESVD: gpu_gesvd(s, p); break;
    default: (p->wide ? gpu_wide : gpu_direct)(s, p); break;
    }
}

/* For an upper triangle, cuSOLVER's potrfBatched uses the lower one as its workspace. */
static bool has_batched_form(const struct problem *p) {
    return p->routine == POTRS_BATCHED ||
           (p->routine == POTRF_BATCHED && p->uplo == HIPSOLVER_FILL_MODE_LOWER);
}

/* For a batch that cuSOLVER lacks. Waits for the stream, to read the array of pointers. */
static void run_items(struct steps *s, struct problem *p) {
    size_t bytes = p->batch * sizeof(void *);
    void *pointers = malloc(bytes);
    if (!pointers && !s->status) s->status = HIPSOLVER_STATUS_ALLOC_FAILED;
    DRIVER(s, "MemcpyAsync", pointers, p->A, bytes, s->stream);
    DRIVER(s, "StreamSynchronize", s->stream);
    p->A = pointers;
    if (p->routine == POTRF_BATCHED) p->routine = POTRF;
    for (int64_t i = 0; !s->status && i < p->batch; i++) {
        struct problem item = problem_item(p, i);
        run(s, &item);
        steps_free_scratch(s);
    }
    free(pointers);
}

static void set_info(struct steps *s, const struct problem *p, int value) {
    if (!p->lacks_info) DRIVER(s, "MemsetD32Async", p->info, value, p->batch, s->stream);
}

hipsolverStatus_t nvidia_run(struct cusolver *cusolver, void *stream, const struct problem *p,
                             const struct jacobi_settings *settings, struct jacobi *results) {
    struct steps s = steps_begin(cusolver, stream, p->type);
    struct problem own = *p;
    set_info(&s, p, 0);
    if (p->nev) *p->nev = 0;
    if (problem_is_empty(p)) return steps_end(&s);
    if (results)
        gpu_iterate(&s, p, settings, results);
    else if (p->pointers && !has_batched_form(p))
        run_items(&s, &own);
    else
        run(&s, &own);
    /* A call that has waited in its stream has no other way to tell the program. */
    if (s.status) set_info(&(struct steps){.stream = stream}, p, -1);
    return steps_end(&s);
}
