#include "libs/blas/submit.h"

#include "base/diagnostic.h"
#include "base/memory.h"
#include "libs/blas/cpu/cpu.h"
#include "libs/blas/cublas.h"
#include "runtime/api/native.h"

#include <stdlib.h>
#include <string.h>

static hipblasStatus_t status_of(hipError_t error) {
    if (error == hipErrorStreamCaptureUnsupported) return HIPBLAS_STATUS_NOT_SUPPORTED;
    return error ? HIPBLAS_STATUS_EXECUTION_FAILED : HIPBLAS_STATUS_SUCCESS;
}

/* ---- Calls that run later */

/* For rotm's five doubles, which is the most that any routine has. */
enum { MAX_SCALAR_BYTES = 3 * sizeof(hipDoubleComplex) };

/* Outlives the program's scalars. It points into itself, so it is never moved. */
struct kept_call {
    struct call call;
    _Alignas(hipDoubleComplex) char scalars[MAX_SCALAR_BYTES];
};

static void keep(struct kept_call *kept, const struct handle *handle, const struct call *call) {
    kept->call = *call;
    if (handle->pointer_mode != HIPBLAS_POINTER_MODE_HOST) return;
    char *next = kept->scalars;
    FOR_EACH_ARGUMENT (argument, &kept->call) {
        if (argument->kind != ARGUMENT_SCALAR || !argument->address) continue;
        argument->address = memcpy(next, argument->address, argument->bytes);
        next += align_up(argument->bytes, sizeof(hipDoubleComplex));
    }
}

/* Such a call waits for its stream, which spoils a capture. */
static bool answers_the_host(const struct handle *handle, const struct call *call) {
    return handle->pointer_mode == HIPBLAS_POINTER_MODE_HOST &&
           (call_find(call, ARGUMENT_RESULT) || call_find(call, ARGUMENT_POSITION) ||
            call_find(call, ARGUMENT_UPDATED));
}

/* ---- Running */

static hipblasStatus_t run_on_cpu(const struct call *call) {
    anyhip_host_work_begin();
    hipblasStatus_t status = cpu_run(call);
    anyhip_host_work_end();
    return status;
}

static void run_queued(void *argument) {
    struct kept_call *kept = argument;
    hipblasStatus_t status = run_on_cpu(&kept->call);
    if (status)
        report_error("hipblas%s failed in its stream: %s", kept->call.name,
                     hipblasStatusToString(status));
    free(kept);
}

/* The stream's earlier work may be waiting for what the program does after this call. */
static hipblasStatus_t queue_on_cpu(const struct handle *handle, const struct call *call) {
    hipblasStatus_t status = cpu_check(call);
    if (status) return status;
    struct kept_call *kept = xcalloc(1, sizeof *kept);
    keep(kept, handle, call);
    status = status_of(hipLaunchHostFunc(handle->stream, run_queued, kept));
    if (status) free(kept);
    return status;
}

/* A call that waits in a GPU's stream behind a host function. It outlives the program's handle. */
struct delayed_call {
    struct native_work work;
    struct handle handle;
    struct kept_call kept;
};

static hipError_t run_delayed(struct native_work *work, void *gpu_stream) {
    struct delayed_call *delayed = (struct delayed_call *)work;
    hipblasStatus_t status = cublas_run(&delayed->handle, gpu_stream, &delayed->kept.call);
    if (status)
        report_error("hipblas%s failed in its stream: %s", delayed->kept.call.name,
                     hipblasStatusToString(status));
    cublas_release(delayed->handle.cublas);
    free(delayed);
    return status ? hipErrorLaunchFailure : hipSuccess;
}

struct present_call {
    struct native_work work;
    const struct handle *handle;
    const struct call *call;
    hipblasStatus_t status;
};

static hipError_t run_present(struct native_work *work, void *gpu_stream) {
    struct present_call *present = (struct present_call *)work;
    present->status = gpu_stream ? cublas_run(present->handle, gpu_stream, present->call)
                                 : run_on_cpu(present->call);
    return hipSuccess;
}

static struct native_work *delay(const struct native_work *work) {
    const struct present_call *present = (const struct present_call *)work;
    if (answers_the_host(present->handle, present->call) || !cublas_only_queues(present->call))
        return NULL;
    struct delayed_call *delayed = xcalloc(1, sizeof *delayed);
    *delayed = (struct delayed_call){.work.run = run_delayed, .handle = *present->handle};
    cublas_retain(present->handle->cublas);
    keep(&delayed->kept, present->handle, present->call);
    return &delayed->work;
}

static hipblasStatus_t perform(const struct handle *handle, const struct call *call) {
    if (!answers_the_host(handle, call) && anyhip_stream_holds_up_host(handle->stream))
        return queue_on_cpu(handle, call);
    struct present_call present = {{run_present, delay}, handle, call, HIPBLAS_STATUS_SUCCESS};
    hipblasStatus_t status = status_of(anyhip_stream_native(handle->stream, &present.work));
    return present.status ? present.status : status;
}

/* ---- Capture */

/* Never changes after it is made. It outlives the program's handle. */
struct captured_call {
    struct library_job job;
    struct handle handle;
    struct kept_call kept;
};

static hipError_t replay(const struct library_job *job, hipStream_t stream) {
    const struct captured_call *captured = (const struct captured_call *)job;
    struct handle handle = captured->handle;
    handle.stream = stream;
    hipblasStatus_t status = perform(&handle, &captured->kept.call);
    if (status == HIPBLAS_STATUS_ALLOC_FAILED) return hipErrorOutOfMemory;
    return status ? hipErrorLaunchFailure : hipSuccess;
}

static void destroy_captured(void *job) {
    struct captured_call *captured = job;
    cublas_release(captured->handle.cublas);
    free(captured);
}

static hipblasStatus_t capture(const struct handle *handle, const struct call *call) {
    struct captured_call *captured = xcalloc(1, sizeof *captured);
    *captured = (struct captured_call){.job = {.run = replay, .destroy = destroy_captured},
                                       .handle = *handle};
    cublas_retain(handle->cublas);
    keep(&captured->kept, handle, call);
    return status_of(anyhip_stream_capture_job(handle->stream, &captured->job));
}

static bool is_capturing(hipStream_t stream) {
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    return hipStreamIsCapturing(stream, &status) == hipSuccess &&
           status != hipStreamCaptureStatusNone;
}

hipblasStatus_t submit(hipblasHandle_t handle, const struct call *call) {
    const struct handle *own = handle_find(handle);
    if (!own) return HIPBLAS_STATUS_NOT_INITIALIZED;
    hipblasStatus_t status = call_validate(call);
    if (status || !call_has_work(call)) return status;
    if (is_capturing(own->stream) && !answers_the_host(own, call)) return capture(own, call);
    return perform(own, call);
}
