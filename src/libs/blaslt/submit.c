#include "libs/blaslt/submit.h"

#include "libs/blaslt/cpu/cpu.h"
#include "libs/blaslt/cublaslt.h"
#include "libs/common/command.h"
#include "libs/common/elements.h"

#include <stdlib.h>
#include <string.h>

/* Outlives the program's scalars, descriptors and handle. It points into itself. */
struct lt_command {
    struct library_call base;
    struct lt_problem problem;
    struct cuda_handle *cuda; /* a reference */
    struct library_range ranges[OPERANDS];
    double scalars[2];             /* room for alpha and beta of any type */
    atomic_size_t workspace_bytes; /* the answer to a question; written by its run */
};

static const struct stream_statuses statuses = {.cannot_capture = HIPBLAS_STATUS_NOT_SUPPORTED,
                                                .failed = HIPBLAS_STATUS_EXECUTION_FAILED};

static const char *status_name(int status) {
    switch (status) {
    case HIPBLAS_STATUS_ALLOC_FAILED: return "HIPBLAS_STATUS_ALLOC_FAILED";
    case HIPBLAS_STATUS_NOT_INITIALIZED: return "HIPBLAS_STATUS_NOT_INITIALIZED";
    case HIPBLAS_STATUS_NOT_SUPPORTED: return "HIPBLAS_STATUS_NOT_SUPPORTED";
    case HIPBLAS_STATUS_EXECUTION_FAILED: return "HIPBLAS_STATUS_EXECUTION_FAILED";
    default: return "HIPBLAS_STATUS_INTERNAL_ERROR";
    }
}

/* Null if there is no memory. */
static struct lt_command *create(const struct library_call_ops *ops, const char *name,
                                 const struct lt_handle *handle, const struct lt_problem *problem) {
    struct lt_command *command = calloc(1, sizeof *command);
    if (!command) return NULL;
    library_call_init(&command->base, ops, "hipblasLt", name);
    command->base.ranges = command->ranges;
    command->problem = *problem;
    command->cuda = cuda_handle_retain(handle->cuda);
    return command;
}

static void destroy(struct library_call *base) {
    struct lt_command *command = (struct lt_command *)base;
    cuda_handle_release(command->cuda);
    free(command);
}

static int answer(const struct library_call *base, void *driver_stream) {
    (void)driver_stream;
    struct lt_command *command = (struct lt_command *)base;
    size_t bytes = 0;
    hipblasStatus_t status = cublaslt_ask(command->cuda, &command->problem, &bytes);
    command->workspace_bytes = bytes;
    return (int)status;
}

hipblasStatus_t ask(const struct lt_handle *handle, const struct lt_problem *problem,
                    size_t *workspace_bytes) {
    static const struct library_call_ops ops = {answer, NULL, status_name, destroy,
                                                HIPBLAS_STATUS_ALLOC_FAILED};
    *workspace_bytes = 0;
    if (!handle->questions) return problem->is_transform ? HIPBLAS_STATUS_SUCCESS : cpu_load();
    struct lt_command *command = create(&ops, "MatmulAlgoGetHeuristic", handle, problem);
    if (!command) return HIPBLAS_STATUS_ALLOC_FAILED;
    int status =
        library_call_submit(library_call_retain(&command->base), handle->questions, statuses);
    *workspace_bytes = command->workspace_bytes;
    library_call_release(&command->base);
    return (hipblasStatus_t)status;
}

static int run(const struct library_call *base, void *driver_stream) {
    const struct lt_command *command = (const struct lt_command *)base;
    const struct lt_problem *problem = &command->problem;
    if (driver_stream) return (int)cublaslt_run(command->cuda, problem, driver_stream);
    return (int)(problem->is_transform ? cpu_transform(problem) : cpu_matmul(problem));
}

static struct library_runs runs_of(const struct lt_matrix *matrix) {
    struct lt_layout layout =
        matrix_is_by_rows(matrix) ? matrix_transposed(*matrix).layout : matrix->layout;
    size_t element = element_bytes(layout.type);
    return (struct library_runs){layout.rows * element,
                                 {{layout.columns, layout.lead * element},
                                  {layout.batch_count, layout.batch_stride * element}}};
}

/* Copies what is on the host, and names the rest as ranges. */
static void take_operands(struct lt_command *command) {
    for (enum operand operand = A; operand < OPERANDS; operand++) {
        struct lt_matrix *matrix = &command->problem.operands[operand];
        size_t bytes = matrix->data ? matrix_bytes(matrix) : 0;
        if (!bytes) continue;
        if (problem_has_on_host(&command->problem, operand))
            matrix->data = memcpy(&command->scalars[operand == BETA], matrix->data, bytes);
        else
            command->ranges[command->base.range_count++] =
                (struct library_range){.address = matrix->data,
                                       .bytes = bytes,
                                       .written = problem_writes(&command->problem, operand),
                                       .runs = runs_of(matrix)};
    }
}

/* A command that is captured or held back runs too late to refuse, so the question comes first. */
hipblasStatus_t submit(const struct lt_handle *handle, const struct lt_problem *problem,
                       hipStream_t stream) {
    static const struct library_call_ops ops = {run, NULL, status_name, destroy,
                                                HIPBLAS_STATUS_ALLOC_FAILED};
    size_t workspace_bytes = 0;
    hipblasStatus_t status = ask(handle, problem, &workspace_bytes);
    if (status) return status;
    struct lt_command *command =
        create(&ops, problem->is_transform ? "MatrixTransform" : "Matmul", handle, problem);
    if (!command) return HIPBLAS_STATUS_ALLOC_FAILED;
    if (!handle->questions) command->problem.operands[WORKSPACE] = (struct lt_matrix){0};
    take_operands(command);
    return (hipblasStatus_t)library_call_submit(&command->base, stream, statuses);
}
