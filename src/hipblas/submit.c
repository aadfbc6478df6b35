#include "hipblas/submit.h"

#include "hipblas/cpu/cpu.h"
#include "hipblas/cublas.h"
#include "runtime/native.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static hipblasStatus_t status_of(hipError_t error) {
    if (error == hipErrorStreamCaptureUnsupported) return HIPBLAS_STATUS_NOT_SUPPORTED;
    return error ? HIPBLAS_STATUS_EXECUTION_FAILED : HIPBLAS_STATUS_SUCCESS;
}

static hipblasStatus_t perform(const struct handle *handle, const struct call *call) {
    void *gpu_stream = NULL;
    hipblasStatus_t status = status_of(anyhip_stream_native(handle->stream, &gpu_stream));
    if (status) return status;
    if (!gpu_stream) {
        anyhip_host_work_begin();
        status = cpu_run(call);
        anyhip_host_work_end();
        return status;
    }
    status = cublas_run(handle, gpu_stream, call);
    hipblasStatus_t ordered = status_of(anyhip_stream_native(handle->stream, &gpu_stream));
    return status ? status : ordered;
}

/* ---- Capture */

/* For rotm's five doubles, which is the most that any routine has. */
enum { MAX_SCALAR_BYTES = 3 * sizeof(hipDoubleComplex) };

/* Never changes after it is made. It outlives the program's handle and scalars. */
struct captured_call {
    struct library_job job;
    struct handle handle;
    struct call call;
    _Alignas(hipDoubleComplex) char scalars[MAX_SCALAR_BYTES];
};

static hipError_t replay(const struct library_job *job, hipStream_t stream) {
    const struct captured_call *captured = (const struct captured_call *)job;
    struct handle handle = captured->handle;
    handle.stream = stream;
    hipblasStatus_t status = perform(&handle, &captured->call);
    if (status == HIPBLAS_STATUS_ALLOC_FAILED) return hipErrorOutOfMemory;
    return status ? hipErrorLaunchFailure : hipSuccess;
}

static void destroy_captured(void *job) {
    struct captured_call *captured = job;
    cublas_release(captured->handle.cublas);
    free(captured);
}

static void keep_scalars(struct captured_call *captured) {
    char *next = captured->scalars;
    FOR_EACH_ARGUMENT (argument, &captured->call) {
        if (argument->kind != ARGUMENT_SCALAR || !argument->address) continue;
        argument->address = memcpy(next, argument->address, argument->bytes);
        next += align_up(argument->bytes, sizeof(hipDoubleComplex));
    }
}

static hipblasStatus_t capture(const struct handle *handle, const struct call *call) {
    struct captured_call *captured = xcalloc(1, sizeof *captured);
    *captured = (struct captured_call){
        .job = {.run = replay, .destroy = destroy_captured}, .handle = *handle, .call = *call};
    cublas_retain(handle->cublas);
    if (handle->pointer_mode == HIPBLAS_POINTER_MODE_HOST) keep_scalars(captured);
    return status_of(anyhip_stream_capture_job(handle->stream, &captured->job));
}

static bool is_capturing(hipStream_t stream) {
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    return hipStreamIsCapturing(stream, &status) == hipSuccess &&
           status != hipStreamCaptureStatusNone;
}

/* Such a call waits for its stream, which spoils a capture. */
static bool answers_the_host(const struct handle *handle, const struct call *call) {
    return handle->pointer_mode == HIPBLAS_POINTER_MODE_HOST &&
           (call_find(call, ARGUMENT_RESULT) || call_find(call, ARGUMENT_POSITION) ||
            call_find(call, ARGUMENT_UPDATED));
}

hipblasStatus_t submit(hipblasHandle_t handle, const struct call *call) {
    const struct handle *own = handle_find(handle);
    if (!own) return HIPBLAS_STATUS_NOT_INITIALIZED;
    hipblasStatus_t status = call_validate(call);
    if (status || !call_has_work(call)) return status;
    if (is_capturing(own->stream) && !answers_the_host(own, call)) return capture(own, call);
    return perform(own, call);
}
