#include "runtime/api/native.h"

#include "runtime/core/capture_hooks.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/submit.h"
#include "runtime/core/wait.h"
#include "runtime/graph/capture.h"

/* A marker is the least work that the null stream's rule applies to. */
static hipError_t keep_order(struct stream *stream) {
    struct marker *marker = NULL;
    hipError_t status = stream_mark(stream, false, &marker);
    marker_release(marker);
    return status;
}

hipError_t anyhip_stream_native(hipStream_t handle, struct native_work *work) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    if (!status) status = capture_check(CONFLICT_UNRECORDABLE, stream);
    if (!status) status = keep_order(stream);
    if (status) return status;
    if (!stream->device->inner->ops->native) {
        status = stream_wait(stream, true);
        return status ? status : work->run(work, NULL);
    }
    status = BACKEND_CALL(stream->device->inner, native->queue_lend, stream->queue, work);
    hipError_t ordered = keep_order(stream);
    return status ? status : ordered;
}

bool anyhip_stream_holds_up_host(hipStream_t handle) {
    SCOPED struct stream *stream = NULL;
    struct marker *marker = NULL;
    if (stream_acquire(handle, &stream) || stream->capture || stream->device->inner->ops->native ||
        stream_mark(stream, false, &marker))
        return false;
    bool held = marker_wait(marker, false) == hipErrorNotReady;
    marker_release(marker);
    return held;
}

hipError_t anyhip_stream_capture_job(hipStream_t handle, struct library_job *job) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    if (status) {
        job->destroy(job);
        return status;
    }
    job->references = 1;
    return capture_add(
        stream, (struct action){.type = hipGraphNodeTypeHost, .device = stream->device, .job = job},
        NULL);
}

void anyhip_host_work_begin(void) {
    devices_notify((struct notice){.kind = NOTICE_HOST_WORK_BEGINS});
}

void anyhip_host_work_end(void) { devices_notify((struct notice){.kind = NOTICE_HOST_WORK_ENDS}); }
