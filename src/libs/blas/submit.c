#include "libs/blas/submit.h"

#include "base/memory.h"
#include "libs/blas/cpu/cpu.h"
#include "libs/blas/handle.h"
#include "libs/blas/ranges.h"
#include "libs/common/command.h"

#include <stdlib.h>
#include <string.h>

/* For rotm's five doubles, which is the most that any routine has. */
enum { MAX_SCALAR_BYTES = 3 * sizeof(hipDoubleComplex) };
enum { MAX_POINTER_ARRAYS = 3 };

/* Outlives the program's scalars and handle. It points into itself, so it is never moved. */
struct blas_command {
    struct library_call base;
    struct call call;
    struct blas_modes modes;
    struct cuda_handle *cublas; /* a reference */
    struct library_range ranges[MAX_RANGES];
    _Alignas(hipDoubleComplex) char scalars[MAX_SCALAR_BYTES];
    char *host_pointers; /* copies of the call's arrays of pointers, or null */
};

static void copy_host_scalars(struct blas_command *command) {
    char *next = command->scalars;
    FOR_EACH_ARGUMENT (argument, &command->call) {
        if (argument->kind != ARGUMENT_SCALAR || !argument->address) continue;
        argument->address = memcpy(next, argument->address, argument->bytes);
        next += align_up(argument->bytes, sizeof(hipDoubleComplex));
    }
}

static bool has_results(const struct call *call) {
    return call_find(call, ARGUMENT_RESULT) || call_find(call, ARGUMENT_POSITION) ||
           call_find(call, ARGUMENT_UPDATED);
}

/* Null if there is no memory. */
static struct blas_command *create(const struct library_call_ops *ops, const struct call *call,
                                   struct blas_modes modes, struct cuda_handle *cublas) {
    struct blas_command *command = malloc(sizeof *command);
    if (!command) return NULL;
    bool scalars_on_host = modes.pointer == HIPBLAS_POINTER_MODE_HOST;
    library_call_init(&command->base, ops, "hipblas", call->name);
    command->base.answers_host = scalars_on_host && has_results(call);
    command->base.ranges = command->ranges;
    command->base.range_count = call_ranges(call, !scalars_on_host, command->ranges);
    command->call = *call;
    command->modes = modes;
    command->cublas = cublas;
    command->host_pointers = NULL;
    cuda_handle_retain(cublas);
    if (scalars_on_host) copy_host_scalars(command);
    return command;
}

static void destroy(struct library_call *base) {
    struct blas_command *command = (struct blas_command *)base;
    cuda_handle_release(command->cublas);
    free(command->host_pointers);
    free(command);
}

/* Waits for the stream, and has the command use copies of its arrays of pointers. */
static hipblasStatus_t fetch_pointers(struct blas_command *command, hipStream_t stream) {
    size_t bytes = call_find(&command->call, ARGUMENT_BATCH)->number * sizeof(void *);
    char *next = command->host_pointers = calloc(MAX_POINTER_ARRAYS, bytes);
    if (!next) return HIPBLAS_STATUS_ALLOC_FAILED;
    hipError_t error = hipSuccess;
    FOR_EACH_ARGUMENT (argument, &command->call) {
        if (error || argument->kind != ARGUMENT_DATA || !argument->address) continue;
        error = hipMemcpyAsync(next, argument->address, bytes, hipMemcpyDefault, stream);
        argument->address = next;
        next += bytes;
    }
    hipError_t waited = hipStreamSynchronize(stream);
    if (error == hipErrorOutOfMemory || waited == hipErrorOutOfMemory)
        return HIPBLAS_STATUS_ALLOC_FAILED;
    return error || waited ? HIPBLAS_STATUS_EXECUTION_FAILED : HIPBLAS_STATUS_SUCCESS;
}

static int prepare(const struct library_call *base, hipStream_t stream, bool on_host,
                   struct library_call **replacement) {
    const struct blas_command *command = (const struct blas_command *)base;
    if (on_host) return (int)cpu_check(&command->call);
    hipblasStatus_t status = cublas_load();
    if (status || !cublas_needs_host_pointers(&command->call)) return (int)status;
    /* A graph's command is shared, and its pointers may differ at each launch. */
    struct blas_command *copy = create(base->ops, &command->call, command->modes, command->cublas);
    if (!copy) return HIPBLAS_STATUS_ALLOC_FAILED;
    *replacement = &copy->base;
    return (int)fetch_pointers(copy, stream);
}

static int run(const struct library_call *base, void *driver_stream) {
    const struct blas_command *command = (const struct blas_command *)base;
    if (!driver_stream) return (int)cpu_run(&command->call);
    return (int)cublas_run(command->cublas, command->modes, driver_stream, &command->call);
}

static const char *status_name(int status) {
    return hipblasStatusToString((hipblasStatus_t)status);
}

hipblasStatus_t submit(hipblasHandle_t handle, const struct call *call) {
    static const struct library_call_ops ops = {run, prepare, status_name, destroy,
                                                HIPBLAS_STATUS_ALLOC_FAILED};
    static const struct stream_statuses statuses = {.cannot_capture = HIPBLAS_STATUS_NOT_SUPPORTED,
                                                    .failed = HIPBLAS_STATUS_EXECUTION_FAILED};
    const struct handle *own = handle_find(handle);
    if (!own) return HIPBLAS_STATUS_NOT_INITIALIZED;
    hipblasStatus_t status = call_validate(call);
    if (status || !call_has_work(call)) return status;
    struct blas_command *command = create(&ops, call, own->modes, own->cublas);
    if (!command) return HIPBLAS_STATUS_ALLOC_FAILED;
    return (hipblasStatus_t)library_call_submit(&command->base, own->stream, statuses);
}
