#include "runtime/graph/capture_rules.h"

#include "runtime/graph/capture.h"

static _Thread_local hipStreamCaptureMode thread_mode = hipStreamCaptureModeGlobal;

static bool is_on_device(const struct capture *capture, const void *device) {
    return capture->origin->device == device;
}

static bool is_any(const struct capture *capture, const void *unused) {
    (void)capture, (void)unused;
    return true;
}

static bool binds_this_thread(const struct capture *capture, const void *unused) {
    (void)unused;
    if (thread_mode == hipStreamCaptureModeRelaxed || capture->mode == hipStreamCaptureModeRelaxed)
        return false;
    return pthread_equal(capture->thread, pthread_self()) ||
           (thread_mode == hipStreamCaptureModeGlobal &&
            capture->mode == hipStreamCaptureModeGlobal);
}

static hipError_t check_unrecordable(struct stream *stream) {
    if (!stream->capture) return hipSuccess;
    return capture_add(stream, action_refused(hipErrorStreamCaptureUnsupported), NULL);
}

static hipError_t check_stream_wait(struct stream *stream) {
    if (stream->role != STREAM_NULL) return check_unrecordable(stream);
    return captures_spoil_if(capture_holds_up_null_stream, stream->device,
                             hipErrorStreamCaptureImplicit);
}

hipError_t capture_rules_check(enum capture_conflict conflict, void *subject) {
    const hipError_t unsupported = hipErrorStreamCaptureUnsupported;
    switch (conflict) {
    case CONFLICT_STREAM_WAIT: return check_stream_wait(subject);
    case CONFLICT_EVENT_WAIT: return capture_spoil_by_event(subject);
    case CONFLICT_DEVICE_WAIT: return captures_spoil_if(is_on_device, subject, unsupported);
    case CONFLICT_UNRECORDABLE: return check_unrecordable(subject);
    case CONFLICT_UNSAFE_CALL: return captures_spoil_if(binds_this_thread, NULL, unsupported);
    case CONFLICT_ANY_CAPTURE:
        return captures_spoil_if(is_any, NULL, hipErrorStreamCaptureImplicit);
    }
    return unsupported;
}

hipStreamCaptureMode capture_exchange_mode(hipStreamCaptureMode mode) {
    hipStreamCaptureMode former = thread_mode;
    thread_mode = mode;
    return former;
}
