#include "libs/solver/submit.h"

#include "libs/solver/core/command.h"
#include "libs/solver/handle.h"
#include "libs/solver/jacobi.h"

/* The program's workspace is never used. Programs take a size of 0 for a failure. */
enum { TOKEN_WORKSPACE = 16 };

static enum jacobi_use jacobi_use_of(const struct problem *p) {
    if (p->routine == SYEVJ_BATCHED || p->routine == GESVDJ_BATCHED) return JACOBI_BATCHED;
    bool iterates = p->routine == SYEVJ || p->routine == SYGVJ || p->routine == GESVDJ;
    return iterates ? JACOBI_SINGLE : JACOBI_UNUSED;
}

static struct jacobi *jacobi_of(const struct problem *p) {
    return jacobi_use_of(p) ? jacobi_find(p->syevj ? p->syevj : p->gesvdj) : NULL;
}

/* The matrices of a batch follow one another. Other calls have a batch of one. */
static void set_strides(struct problem *p) {
    if (jacobi_use_of(p) != JACOBI_BATCHED) return;
    p->stride_A = p->lda * p->n;
    p->stride_W = p->routine == GESVDJ_BATCHED ? least(p->m, p->n) : p->n;
    p->stride_U = p->ldu * p->m;
    p->stride_V = p->ldv * p->n;
}

static hipsolverStatus_t check(const struct solver_handle *handle, struct problem *p,
                               struct operands *operands) {
    if (!handle) return HIPSOLVER_STATUS_NOT_INITIALIZED;
    if (jacobi_use_of(p) && !jacobi_of(p)) return HIPSOLVER_STATUS_INVALID_VALUE;
    set_strides(p);
    return problem_check(p, operands);
}

hipsolverStatus_t solver_submit(hipsolverHandle_t handle, const char *name, struct problem *p) {
    const struct solver_handle *own = handle_find(handle);
    struct operands operands;
    hipsolverStatus_t status = check(own, p, &operands);
    if (status) return status;
    if (operands.has_null) return HIPSOLVER_STATUS_INVALID_VALUE;
    struct jacobi *jacobi = jacobi_of(p);
    if (jacobi) jacobi->use = jacobi_use_of(p);
    return command_submit(own->stream, own->cusolver, name, p, &operands, jacobi);
}

hipsolverStatus_t solver_size(hipsolverHandle_t handle, const char *name, struct problem *p) {
    (void)name;
    struct operands operands;
    hipsolverStatus_t status = check(handle_find(handle), p, &operands);
    if (status) return status;
    if (p->size) *p->size = TOKEN_WORKSPACE;
    if (p->size_bytes) *p->size_bytes = TOKEN_WORKSPACE;
    return p->size || p->size_bytes ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
}
