/* Checks a call, and makes it a command in the handle's stream. */
#include "base/diagnostic.h"
#include "base/handles.h"
#include "base/memory.h"
#include "libs/blas/cpu/cpu.h"
#include "libs/blas/entry.h"
#include "libs/blas/ex_types.h"
#include "libs/blas/handle.h"
#include "libs/blas/ranges.h"
#include "libs/common/command.h"
#include "libs/common/elements.h"
#include "runtime/api/library.h"

#include <stdlib.h>
#include <string.h>

/* For rotm's five doubles, which is the most that any routine has. */
enum { MAX_SCALAR_BYTES = 3 * sizeof(hipDoubleComplex) };
enum { MAX_POINTER_ARRAYS = 5 }; /* rotmg's */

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

/* The scalars of a batch's items stay in the program's memory. */
static bool is_copied(const struct call *call, const struct argument *argument) {
    return argument->kind == ARGUMENT_SCALAR && (call->form == FORM_PLAIN || !argument->per_item);
}

static void copy_host_scalars(struct blas_command *command) {
    char *next = command->scalars;
    FOR_EACH_ARGUMENT (argument, &command->call) {
        if (!is_copied(&command->call, argument) || !argument->address) continue;
        size_t bytes = argument->rows * argument->bytes;
        argument->address = memcpy(next, argument->address, bytes);
        next += align_up(bytes, sizeof(hipDoubleComplex));
    }
}

/* With the scalars on the host: whether the command uses the program's own. */
static bool uses_host_memory(const struct call *call) {
    FOR_EACH_ARGUMENT (argument, call)
        if (argument->kind >= ARGUMENT_SCALAR && argument->kind <= ARGUMENT_POSITION &&
            !is_copied(call, argument))
            return true;
    return false;
}

/* Null if there is no memory. */
static struct blas_command *create(const struct library_call_ops *ops, const char *name,
                                   const struct call *call, struct blas_modes modes,
                                   struct cuda_handle *cublas) {
    struct blas_command *command = malloc(sizeof *command);
    if (!command) return NULL;
    bool scalars_on_host = modes.pointer == HIPBLAS_POINTER_MODE_HOST;
    library_call_init(&command->base, ops, "", name);
    command->base.answers_host = scalars_on_host && uses_host_memory(call);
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
    size_t bytes = 0;
    if (__builtin_mul_overflow(call_find(&command->call, ARGUMENT_BATCH)->number, sizeof(void *),
                               &bytes))
        return HIPBLAS_STATUS_ALLOC_FAILED;
    char *next = command->host_pointers = calloc(MAX_POINTER_ARRAYS, bytes);
    if (!next) return HIPBLAS_STATUS_ALLOC_FAILED;
    hipError_t error = hipSuccess;
    FOR_EACH_ARGUMENT (argument, &command->call) {
        if (error || !argument->per_item || !argument->address) continue;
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
    struct blas_command *copy =
        create(base->ops, base->name, &command->call, command->modes, command->cublas);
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

/* Once for each routine. Its name is a literal. */
static hipblasStatus_t refuse(const char *name) {
    static struct handle_set reported = HANDLE_SET_INITIALIZER;
    if (handle_set_has(&reported, name)) return HIPBLAS_STATUS_NOT_SUPPORTED;
    report_error("%s is not supported with these types or sizes on this device", name);
    bool remembered = handle_set_try_add(&reported, (void *)name);
    (void)remembered; /* without memory, the message comes again */
    return HIPBLAS_STATUS_NOT_SUPPORTED;
}

static enum fault fault_of(const struct call *call) {
    enum fault fault = FAULT_POINTER;
    FOR_EACH_ARGUMENT (argument, call) {
        if (argument->invalid && argument->choices) return FAULT_OPTION;
        if (argument->invalid) fault = FAULT_SIZE;
    }
    return fault;
}

/* The PEDANTIC and FAST types of computation are cuBLAS's, as is every algorithm but the default.
 */
static hipblasStatus_t check_execution(const struct blas_entry *entry, const struct call *call) {
    const struct argument *execution = call_find(call, ARGUMENT_EXECUTION);
    if (!execution || !anyhip_follows_rocm()) return HIPBLAS_STATUS_SUCCESS;
    if (execution->number != plain_compute_type(execution->type)) return refuse(entry->name);
    return execution->invalid ? HIPBLAS_STATUS_INVALID_ENUM : HIPBLAS_STATUS_SUCCESS;
}

static hipblasStatus_t check(struct blas_entry *entry, struct call *call, struct blas_modes modes) {
    FOR_EACH_ARGUMENT (argument, call)
        argument->bytes =
            argument->type == HIP_R_64I ? sizeof(int64_t) : element_bytes(argument->type);
    hipblasStatus_t status = check_execution(entry, call);
    if (status) return status;
    if (!resolve_types(call, modes.pointer == HIPBLAS_POINTER_MODE_HOST))
        return refuse(entry->name);
    status = call_validate(call);
    if (status) entry->fault = fault_of(call);
    return status;
}

hipblasStatus_t submit(struct blas_entry *entry, struct call *call) {
    enum { CANNOT_CAPTURE = -1 };
    static const struct library_call_ops ops = {run, prepare, status_name, destroy,
                                                HIPBLAS_STATUS_ALLOC_FAILED};
    static const struct stream_statuses statuses = {CANNOT_CAPTURE,
                                                    HIPBLAS_STATUS_EXECUTION_FAILED};
    const struct handle *own = handle_find(entry->handle);
    if (!own) {
        entry->fault = FAULT_HANDLE;
        return HIPBLAS_STATUS_NOT_INITIALIZED;
    }
    hipblasStatus_t status = check(entry, call, own->modes);
    if (status || !call_has_work(call)) return status;
    struct blas_command *command = create(&ops, entry->name, call, own->modes, own->cublas);
    if (!command) return HIPBLAS_STATUS_ALLOC_FAILED;
    int outcome = library_call_submit(&command->base, own->stream, statuses);
    if (outcome == HIPBLAS_STATUS_NOT_SUPPORTED) return refuse(entry->name);
    return outcome == CANNOT_CAPTURE ? HIPBLAS_STATUS_NOT_SUPPORTED : (hipblasStatus_t)outcome;
}
