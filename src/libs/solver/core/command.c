#include "libs/solver/core/command.h"

#include "libs/common/command.h"
#include "libs/solver/core/cpu/cpu.h"
#include "libs/solver/core/nvidia/nvidia.h"

#include <stdlib.h>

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
    return (int)(on_host ? cpu_check(p) : cusolver_load());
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

hipsolverStatus_t command_submit(hipStream_t stream, struct cusolver *cusolver, const char *name,
                                 const struct problem *p, const struct operands *operands,
                                 struct jacobi *jacobi) {
    static const struct library_call_ops ops = {.run = run,
                                                .prepare = prepare,
                                                .status_name = status_name,
                                                .destroy = destroy,
                                                .out_of_memory = HIPSOLVER_STATUS_ALLOC_FAILED};
    static const struct stream_statuses statuses = {.cannot_capture =
                                                        HIPSOLVER_STATUS_NOT_SUPPORTED,
                                                    .failed = HIPSOLVER_STATUS_EXECUTION_FAILED};
    if (!p->batch) return HIPSOLVER_STATUS_SUCCESS;

    struct solver_command *command = malloc(sizeof *command);
    if (!command) return HIPSOLVER_STATUS_ALLOC_FAILED;
    *command = (struct solver_command){.problem = *p,
                                       .operands = *operands,
                                       .cusolver = cusolver_retain(cusolver),
                                       .jacobi = jacobi};
    library_call_init(&command->base, &ops, "", name);
    command->base.answers_host = p->nev;
    command->base.ranges = command->operands.ranges;
    command->base.range_count = operands->count;
    if (p->X && p->X == p->B) command->problem.ldx = p->ldb;
    if (jacobi) {
        jacobi->references++;
        command->settings = jacobi->settings;
    }
    return (hipsolverStatus_t)library_call_submit(&command->base, stream, statuses);
}
