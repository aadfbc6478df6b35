#include "libs/solver/submit.h"

#include "libs/common/command.h"
#include "libs/solver/check.h"
#include "libs/solver/cpu/cpu.h"
#include "libs/solver/handle.h"
#include "libs/solver/jacobi.h"
#include "libs/solver/nvidia/nvidia.h"

#include <stdlib.h>

/* The program's workspace is never used. Programs take a size of 0 for a failure. */
enum { TOKEN_WORKSPACE = 16 };

struct solver_command {
    struct library_call base;
    struct problem problem;
    struct operands operands;
    struct cusolver *cusolver; /* a reference */
    struct jacobi *jacobi;     /* a reference, or null */
    struct jacobi_settings settings;
};

static int run(const struct library_call *base, void *driver_stream) {
    const struct solver_command *command = (const struct solver_command *)base;
    if (!driver_stream) return (int)cpu_run(&command->problem);
    return (int)nvidia_run(command->cusolver, driver_stream, &command->problem, &command->settings,
                           command->jacobi);
}

static int prepare(const struct library_call *base, hipStream_t stream, bool on_host,
                   struct library_call **replacement) {
    (void)stream, (void)replacement;
    const struct problem *p = &((const struct solver_command *)base)->problem;
    return (int)(on_host ? cpu_check(p) : nvidia_check(p));
}

static const char *status_name(int status) {
#define STATUS_NAME(name) #name,
    static const char *const names[] = {__ANYHIP_SOLVER_STATUSES(STATUS_NAME)};
    return names[status];
}

static void destroy(struct library_call *base) {
    struct solver_command *command = (struct solver_command *)base;
    cusolver_release(command->cusolver);
    jacobi_release(command->jacobi);
    free(command);
}

static enum jacobi_use jacobi_use_of(const struct problem *p) {
    if (p->routine == SYEVJ_BATCHED || p->routine == GESVDJ_BATCHED) return JACOBI_BATCHED;
    bool iterates = p->routine == SYEVJ || p->routine == SYGVJ || p->routine == GESVDJ;
    return iterates ? JACOBI_SINGLE : JACOBI_UNUSED;
}

static struct jacobi *jacobi_of(const struct problem *p) {
    return jacobi_use_of(p) ? jacobi_find(p->syevj ? p->syevj : p->gesvdj) : NULL;
}

static hipsolverStatus_t check(const struct solver_handle *handle, const struct problem *p,
                               struct operands *operands) {
    if (!handle) return HIPSOLVER_STATUS_NOT_INITIALIZED;
    if (jacobi_use_of(p) && !jacobi_of(p)) return HIPSOLVER_STATUS_INVALID_VALUE;
    return problem_check(p, operands);
}

hipsolverStatus_t solver_submit(hipsolverHandle_t handle, const char *name,
                                const struct problem *p) {
    static const struct library_call_ops ops = {.run = run,
                                                .prepare = prepare,
                                                .status_name = status_name,
                                                .destroy = destroy,
                                                .out_of_memory = HIPSOLVER_STATUS_ALLOC_FAILED};
    static const struct stream_statuses statuses = {.cannot_capture =
                                                        HIPSOLVER_STATUS_NOT_SUPPORTED,
                                                    .failed = HIPSOLVER_STATUS_EXECUTION_FAILED};
    const struct solver_handle *own = handle_find(handle);
    struct operands operands;
    hipsolverStatus_t status = check(own, p, &operands);
    if (status) return status;
    if (operands.has_null) return HIPSOLVER_STATUS_INVALID_VALUE;
    if (!p->batch) return HIPSOLVER_STATUS_SUCCESS;

    struct solver_command *command = malloc(sizeof *command);
    if (!command) return HIPSOLVER_STATUS_ALLOC_FAILED;
    struct jacobi *jacobi = jacobi_of(p);
    *command = (struct solver_command){.problem = *p,
                                       .operands = operands,
                                       .cusolver = cusolver_retain(own->cusolver),
                                       .jacobi = jacobi};
    library_call_init(&command->base, &ops, "", name);
    command->base.answers_host = p->nev;
    command->base.ranges = command->operands.ranges;
    command->base.range_count = operands.count;
    if (p->X && p->X == p->B) command->problem.ldx = p->ldb;
    if (jacobi) {
        jacobi->references++;
        jacobi->use = jacobi_use_of(p);
        command->settings = jacobi->settings;
    }
    return (hipsolverStatus_t)library_call_submit(&command->base, own->stream, statuses);
}

hipsolverStatus_t solver_size(hipsolverHandle_t handle, const char *name, const struct problem *p) {
    (void)name;
    struct operands operands;
    hipsolverStatus_t status = check(handle_find(handle), p, &operands);
    if (status) return status;
    if (p->size) *p->size = TOKEN_WORKSPACE;
    if (p->size_bytes) *p->size_bytes = TOKEN_WORKSPACE;
    return p->size || p->size_bytes ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
}
