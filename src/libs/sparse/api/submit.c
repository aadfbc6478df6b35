#include "libs/sparse/api/submit.h"

#include "libs/common/command.h"
#include "libs/sparse/api/handle.h"
#include "libs/sparse/cpu/cpu.h"
#include "libs/sparse/nvidia/nvidia.h"
#include "libs/sparse/plan.h"

#include <stdlib.h>
#include <string.h>

/* Outlives the program's scalars, descriptors and handle. It points into itself. */
struct sparse_command {
    struct library_call base;
    struct sparse_call op;    /* with a reference to its plan */
    struct cuda_handle *cuda; /* a reference */
    struct library_range ranges[MAX_RANGES];
    hipDoubleComplex alpha, beta;
};

static int run(const struct library_call *base, void *driver_stream) {
    const struct sparse_command *command = (const struct sparse_command *)base;
    struct sparse_plan *plan = command->op.plan;
    hipsparseStatus_t status = HIPSPARSE_STATUS_SUCCESS;
    if (plan) pthread_mutex_lock(&plan->lock);
    for (int i = 0; !status && i < operation_batch_size(&command->op); i++) {
        struct sparse_call item = operation_batch_item(&command->op, i);
        status = driver_stream ? nvidia_run(&item, command->cuda, driver_stream) : cpu_run(&item);
    }
    if (plan) pthread_mutex_unlock(&plan->lock);
    return (int)status;
}

static int prepare(const struct library_call *base, hipStream_t stream, bool on_host,
                   struct library_call **replacement) {
    (void)stream;
    (void)replacement;
    const struct sparse_call *op = &((const struct sparse_command *)base)->op;
    return (int)(on_host ? cpu_prepare(op) : nvidia_prepare(op));
}

static const char *status_name(int status) { return hipsparseGetErrorName(status); }

static void destroy(struct library_call *base) {
    struct sparse_command *command = (struct sparse_command *)base;
    plan_release(command->op.plan);
    cuda_handle_release(command->cuda);
    free(command);
}

struct sparse_call with_buffer(const void *buffer, struct sparse_call op) {
    const bool has_work = op.a.entries || op.c.entries || (op.z.rows && op.z.columns);
    return buffer || !has_work ? op : WRONG_ARGUMENTS;
}

hipsparseStatus_t check_only(hipsparseHandle_t handle, struct sparse_call op) {
    return op.name && handle_find(handle) ? operation_check(&op) : HIPSPARSE_STATUS_INVALID_VALUE;
}

hipsparseStatus_t give_buffer_size(hipsparseHandle_t handle, struct sparse_call op, size_t *bytes) {
    if (!bytes) return HIPSPARSE_STATUS_INVALID_VALUE;
    hipsparseStatus_t status = check_only(handle, op);
    if (!status) *bytes = BUFFER_BYTES;
    return status;
}

hipsparseStatus_t submit(hipsparseHandle_t handle, struct sparse_call op) {
    static const struct library_call_ops ops = {run, prepare, status_name, destroy,
                                                HIPSPARSE_STATUS_ALLOC_FAILED};
    static const struct stream_statuses statuses = {.cannot_capture =
                                                        HIPSPARSE_STATUS_NOT_SUPPORTED,
                                                    .failed = HIPSPARSE_STATUS_EXECUTION_FAILED};
    hipsparseStatus_t status = check_only(handle, op);
    if (status) return status;
    if (!operation_has_addresses(&op)) return HIPSPARSE_STATUS_INVALID_VALUE;
    struct sparse_command *command = malloc(sizeof *command);
    if (!command) return HIPSPARSE_STATUS_ALLOC_FAILED;

    const struct sparse_handle *own = handle;
    op.threads = own->processors;
    op.scalars_on_device = !op.unit_alpha && own->pointer_mode == HIPSPARSE_POINTER_MODE_DEVICE;
    if (op.alpha && !op.scalars_on_device)
        op.alpha = memcpy(&command->alpha, op.alpha, element_bytes(op.type));
    if (op.beta && !op.scalars_on_device)
        op.beta = memcpy(&command->beta, op.beta, element_bytes(op.type));
    library_call_init(&command->base, &ops, "", op.name);
    command->base.answers_host = operation_answers_host(&op);
    command->base.ranges = command->ranges;
    command->base.range_count = operation_ranges(&op, command->ranges);
    command->op = op;
    command->cuda = cuda_handle_retain(own->cuda);
    plan_retain(op.plan);
    return library_call_submit(&command->base, own->stream, statuses);
}

hipsparseStatus_t submit_solver_step(hipsparseHandle_t handle, struct sparse_call op) {
    if (!op.plan || (op.routine == ROUTINE_solve && !op.plan->has_matrix))
        return HIPSPARSE_STATUS_INVALID_VALUE;
    hipsparseStatus_t status = submit(handle, op);
    if (!status) op.plan->has_matrix = true;
    return status;
}
