/* The public calls on stream capture. */
#include "runtime/graph/capture.h"
#include "runtime/api/result.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/target.h"
#include "runtime/graph/capture_rules.h"
#include "runtime/graph/capture_work.h"
#include "runtime/graph/lock.h"

static hipError_t begin(hipStream_t handle, hipGraph_t into, const hipGraphNode_t *after,
                        size_t count, hipStreamCaptureMode mode) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    capture_hooks = &graph_capture_hooks;
    return status ? status : WITH_GRAPHS_LOCKED(capture_begin(stream, into, after, count, mode));
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
    return api_result(begin(stream, NULL, NULL, 0, mode));
}

/* Every edge waits for all of its node, which satisfies whatever `edges` could ask for. */
hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                        const hipGraphNode_t *after, const hipGraphEdgeData *edges,
                                        size_t after_count, hipStreamCaptureMode mode) {
    if (edges && target_follows_rocm()) return api_result(hipErrorNotSupported);
    if (rocm_refuses_list(after, after_count)) return api_result(hipErrorInvalidValue);
    return api_result(graph ? begin(stream, graph, after, after_count, mode)
                            : hipErrorInvalidValue);
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph) {
    SCOPED struct stream *found = NULL;
    hipError_t status = stream_acquire(stream, &found);
    return api_result(status ? status : WITH_GRAPHS_LOCKED(capture_end(found, graph)));
}

static hipError_t ask(hipStream_t handle, struct capture_question question) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    return status ? status : WITH_GRAPHS_LOCKED(capture_answer(stream, question));
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
    return api_result(ask(stream, (struct capture_question){.status = status}));
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                   unsigned long long *id) {
    return api_result(ask(stream, (struct capture_question){.status = status, .id = id}));
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus *status,
                                      unsigned long long *id, hipGraph_t *graph,
                                      const hipGraphNode_t **after, size_t *after_count) {
    return api_result(
        ask(stream, (struct capture_question){status, id, graph, after, after_count}));
}

hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t *after,
                                              size_t after_count, unsigned flags) {
    SCOPED struct stream *found = NULL;
    hipError_t status = stream_acquire(stream, &found);
    return api_result(
        status ? status
               : WITH_GRAPHS_LOCKED(capture_set_dependencies(found, after, after_count, flags)));
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
    if (!mode || *mode > hipStreamCaptureModeRelaxed) return api_result(hipErrorInvalidValue);
    *mode = capture_exchange_mode(*mode);
    return api_result(hipSuccess);
}
