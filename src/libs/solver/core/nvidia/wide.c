/* The forms with 64-bit sizes. */
#include "libs/solver/core/nvidia/routines.h"

#include <stdlib.h>

struct wide_work {
    size_t device_bytes, host_bytes;
    void *device, *host;
};

#define SIZES(w) &(w).device_bytes, &(w).host_bytes
#define WORK(w) (w).device, (w).device_bytes, (w).host, (w).host_bytes

static void allocate(struct steps *s, struct wide_work *w) {
    w->device = steps_scratch(s, w->device_bytes);
    if (s->status || !w->host_bytes) return;
    w->host = malloc(w->host_bytes);
    if (!w->host) s->status = HIPSOLVER_STATUS_ALLOC_FAILED;
}

static hipDataType data_type(const struct problem *p) {
    if (is_complex(p)) return p->type == 'C' ? HIP_C_32F : HIP_C_64F;
    return p->type == 'S' ? HIP_R_32F : HIP_R_64F;
}

void gpu_wide(struct steps *s, const struct problem *p) {
    hipDataType type = data_type(p);
    int uplo = cuda_fill(p->uplo);
    struct wide_work w = {0};
    void *params = NULL;
    UNTYPED(s, "CreateParams", &params);
#define WIDE(name, ...) UNTYPED(s, name, s->handle, params, __VA_ARGS__)
    switch (p->routine) {
    case GETRF:
        WIDE("Xgetrf_bufferSize", p->m, p->n, type, p->A, p->lda, type, SIZES(w));
        allocate(s, &w);
        WIDE("Xgetrf", p->m, p->n, type, p->A, p->lda, p->pivots, type, WORK(w), p->info);
        break;
    case POTRF:
        WIDE("Xpotrf_bufferSize", uplo, p->n, type, p->A, p->lda, type, SIZES(w));
        allocate(s, &w);
        WIDE("Xpotrf", uplo, p->n, type, p->A, p->lda, type, WORK(w), p->info);
        break;
    case GEQRF:
        WIDE("Xgeqrf_bufferSize", p->m, p->n, type, p->A, p->lda, type, p->tau, type, SIZES(w));
        allocate(s, &w);
        WIDE("Xgeqrf", p->m, p->n, type, p->A, p->lda, type, p->tau, type, WORK(w), p->info);
        break;
    case GETRS:
        WIDE("Xgetrs", cuda_operation(p->trans), p->n, p->nrhs, type, p->A, p->lda, p->pivots, type,
             p->B, p->ldb, p->info);
        break;
    default:
        WIDE("Xpotrs", uplo, p->n, p->nrhs, type, p->A, p->lda, type, p->B, p->ldb, p->info);
        break;
    }
    if (w.host) DRIVER(s, "StreamSynchronize", s->stream);
    free(w.host);
    cusolver_destroy("DestroyParams", params);
}
