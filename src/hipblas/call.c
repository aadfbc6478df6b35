#include "hipblas/call.h"

#include "hipblas/cublas.h"
#include "hipblas/fortran.h"
#include "runtime/native.h"

#include <string.h>

struct argument option_argument(int value, int first, const char *letters, const char *digits) {
    if (value < first || value - first >= (int)strlen(letters))
        return (struct argument){ARGUMENT_OPTION, .problem = HIPBLAS_STATUS_INVALID_ENUM};
    return (struct argument){ARGUMENT_OPTION, .number = digits[value - first] - '0',
                             .letter = letters[value - first]};
}

static bool has_zero(const struct call *call, enum argument_kind kind) {
    for (size_t i = 0; i < call->count; i++)
        if (call->arguments[i].kind == kind && call->arguments[i].number == 0) return true;
    return false;
}

static bool needs_address(const struct call *call, enum argument_kind kind) {
    if (kind == ARGUMENT_RESULT || kind == ARGUMENT_POSITION) return true;
    if (has_zero(call, ARGUMENT_SIZE) || has_zero(call, ARGUMENT_BATCH)) return false;
    if (kind == ARGUMENT_FACTOR) return !has_zero(call, ARGUMENT_DEPTH);
    return kind == ARGUMENT_DATA || kind == ARGUMENT_EACH;
}

static hipblasStatus_t validate(const struct call *call) {
    for (size_t i = 0; i < call->count; i++) {
        const struct argument *argument = &call->arguments[i];
        if (argument->problem) return argument->problem;
        if (!argument->address && needs_address(call, argument->kind))
            return HIPBLAS_STATUS_INVALID_VALUE;
    }
    return HIPBLAS_STATUS_SUCCESS;
}

static bool has_work(const struct call *call) {
    for (size_t i = 0; i < call->count; i++)
        if (needs_address(call, call->arguments[i].kind)) return true;
    return false;
}

hipblasStatus_t call_run(hipblasHandle_t handle, const struct call *call) {
    struct handle *own = handle_find(handle);
    if (!own) return HIPBLAS_STATUS_NOT_INITIALIZED;
    hipblasStatus_t status = validate(call);
    if (status || !has_work(call)) return status;
    void *gpu_stream = NULL;
    hipError_t error = anyhip_stream_native(own->stream, &gpu_stream);
    if (error == hipErrorStreamCaptureUnsupported) return HIPBLAS_STATUS_NOT_SUPPORTED;
    if (error) return HIPBLAS_STATUS_EXECUTION_FAILED;
    if (!gpu_stream) {
        anyhip_host_work_begin();
        status = fortran_run(call);
        anyhip_host_work_end();
        return status;
    }
    status = cublas_run(own, gpu_stream, call);
    return anyhip_stream_native(own->stream, &gpu_stream) ? HIPBLAS_STATUS_EXECUTION_FAILED
                                                          : status;
}
