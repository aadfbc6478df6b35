#include "runtime/native.h"

#include "check/check.h"
#include "runtime/graph/capture.h"

hipError_t anyhip_stream_native(hipStream_t handle, void **native) {
    SCOPED struct stream *stream = NULL;
    struct marker *marker = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    if (!status && stream->capture) status = capture_refuse(stream);
    /* A marker is the least work that the null stream's rule applies to. */
    if (!status) status = stream_mark(stream, false, &marker);
    if (status) return status;
    marker_release(marker);
    const struct backend *backend = stream->device->backend;
    *native = backend->queue_native ? backend->queue_native(stream->queue) : NULL;
    return backend->queue_native ? hipSuccess : stream_wait(stream, true);
}

bool anyhip_stream_holds_up_host(hipStream_t handle) {
    SCOPED struct stream *stream = NULL;
    struct marker *marker = NULL;
    if (stream_acquire(handle, &stream) || stream->capture ||
        stream->device->backend->queue_native || stream_mark(stream, false, &marker))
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
    return capture_action(
        stream,
        (struct action){.type = hipGraphNodeTypeHost, .device = stream->device, .job = job});
}

void anyhip_host_work_begin(void) { check_deputy_begin(); }

void anyhip_host_work_end(void) { check_deputy_end(); }
