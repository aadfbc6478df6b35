/* The calls of code built with -fgpu-default-stream=per-thread, where the default stream is the
 * calling thread's own. hip/api/per_thread.h chooses these names. */
#include "runtime/api/result.h"
#include "runtime/memory/transfer_forms.h"
#include "runtime/module/symbol_copy.h"
#include "runtime/texture/array_copy.h"

/* Starts the definition of a call's per-thread form, which must have the same type. */
#define PER_THREAD(call)                                                                           \
    __typeof__(call) call##_spt;                                                                   \
    hipError_t call##_spt

static hipStream_t own(hipStream_t stream) { return stream ? stream : hipStreamPerThread; }

static hipError_t now(struct transfer transfer) {
    return transfer_run(transfer, hipStreamPerThread, TRANSFER_SYNCHRONOUS);
}

static hipError_t finished(hipError_t submitted) {
    return submitted ? submitted : hipStreamSynchronize(hipStreamPerThread);
}

PER_THREAD(hipMemcpy)(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
    return api_result(now(copy_1d(to, from, bytes, kind)));
}

PER_THREAD(hipMemcpy2D)(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                        size_t width, size_t height, hipMemcpyKind kind) {
    return api_result(now(copy_2d(to, to_pitch, from, from_pitch, width, height, kind)));
}

PER_THREAD(hipMemcpy3D)(const hipMemcpy3DParms *copy) { return api_result(now(copy_3d(copy))); }

PER_THREAD(hipMemcpyToSymbol)(const void *symbol, const void *from, size_t bytes, size_t offset,
                              hipMemcpyKind kind) {
    return api_result(now(copy_to_symbol(symbol, from, bytes, offset, kind)));
}

PER_THREAD(hipMemcpyFromSymbol)(void *to, const void *symbol, size_t bytes, size_t offset,
                                hipMemcpyKind kind) {
    return api_result(now(copy_from_symbol(to, symbol, bytes, offset, kind)));
}

PER_THREAD(hipMemset)(void *to, int value, size_t bytes) {
    return api_result(now(fill_1d(to, (uint32_t)value, 1, bytes)));
}

PER_THREAD(hipMemset2D)(void *to, size_t pitch, int value, size_t width, size_t height) {
    return api_result(now(fill_2d(to, pitch, value, width, height)));
}

PER_THREAD(hipMemset3D)(hipPitchedPtr to, int value, hipExtent extent) {
    return api_result(now(fill_3d(to, value, extent)));
}

PER_THREAD(hipMemcpyAsync)(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                           hipStream_t stream) {
    return hipMemcpyAsync(to, from, bytes, kind, own(stream));
}

PER_THREAD(hipMemcpy2DAsync)(void *to, size_t to_pitch, const void *from, size_t from_pitch,
                             size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
    return hipMemcpy2DAsync(to, to_pitch, from, from_pitch, width, height, kind, own(stream));
}

PER_THREAD(hipMemcpy3DAsync)(const hipMemcpy3DParms *copy, hipStream_t stream) {
    return hipMemcpy3DAsync(copy, own(stream));
}

PER_THREAD(hipMemcpyToSymbolAsync)(const void *symbol, const void *from, size_t bytes,
                                   size_t offset, hipMemcpyKind kind, hipStream_t stream) {
    return hipMemcpyToSymbolAsync(symbol, from, bytes, offset, kind, own(stream));
}

PER_THREAD(hipMemcpyFromSymbolAsync)(void *to, const void *symbol, size_t bytes, size_t offset,
                                     hipMemcpyKind kind, hipStream_t stream) {
    return hipMemcpyFromSymbolAsync(to, symbol, bytes, offset, kind, own(stream));
}

PER_THREAD(hipMemsetAsync)(void *to, int value, size_t bytes, hipStream_t stream) {
    return hipMemsetAsync(to, value, bytes, own(stream));
}

PER_THREAD(hipMemset2DAsync)(void *to, size_t pitch, int value, size_t width, size_t height,
                             hipStream_t stream) {
    return hipMemset2DAsync(to, pitch, value, width, height, own(stream));
}

PER_THREAD(hipMemset3DAsync)(hipPitchedPtr to, int value, hipExtent extent, hipStream_t stream) {
    return hipMemset3DAsync(to, value, extent, own(stream));
}

PER_THREAD(hipStreamQuery)(hipStream_t stream) { return hipStreamQuery(own(stream)); }

PER_THREAD(hipStreamSynchronize)(hipStream_t stream) { return hipStreamSynchronize(own(stream)); }

PER_THREAD(hipStreamGetFlags)(hipStream_t stream, unsigned *flags) {
    return hipStreamGetFlags(own(stream), flags);
}

PER_THREAD(hipStreamGetPriority)(hipStream_t stream, int *priority) {
    return hipStreamGetPriority(own(stream), priority);
}

PER_THREAD(hipStreamWaitEvent)(hipStream_t stream, hipEvent_t event, unsigned flags) {
    return hipStreamWaitEvent(own(stream), event, flags);
}

PER_THREAD(hipStreamAddCallback)(hipStream_t stream, hipStreamCallback_t function, void *argument,
                                 unsigned flags) {
    return hipStreamAddCallback(own(stream), function, argument, flags);
}

PER_THREAD(hipEventRecord)(hipEvent_t event, hipStream_t stream) {
    return hipEventRecord(event, own(stream));
}

PER_THREAD(hipLaunchHostFunc)(hipStream_t stream, hipHostFn_t function, void *argument) {
    return hipLaunchHostFunc(own(stream), function, argument);
}

hipError_t hipLaunchKernel_spt(const void *kernel, dim3 grid, dim3 block, void **arguments,
                               size_t shared_bytes, hipStream_t stream) {
    return hipLaunchKernel(kernel, grid, block, arguments, shared_bytes, own(stream));
}

PER_THREAD(hipLaunchCooperativeKernel)(const void *kernel, dim3 grid, dim3 block, void **arguments,
                                       unsigned shared_bytes, hipStream_t stream) {
    return hipLaunchCooperativeKernel(kernel, grid, block, arguments, shared_bytes, own(stream));
}

PER_THREAD(hipGraphLaunch)(hipGraphExec_t exec, hipStream_t stream) {
    return hipGraphLaunch(exec, own(stream));
}

PER_THREAD(hipStreamBeginCapture)(hipStream_t stream, hipStreamCaptureMode mode) {
    return hipStreamBeginCapture(own(stream), mode);
}

PER_THREAD(hipStreamEndCapture)(hipStream_t stream, hipGraph_t *graph) {
    return hipStreamEndCapture(own(stream), graph);
}

PER_THREAD(hipStreamIsCapturing)(hipStream_t stream, hipStreamCaptureStatus *status) {
    return hipStreamIsCapturing(own(stream), status);
}

PER_THREAD(hipStreamGetCaptureInfo)(hipStream_t stream, hipStreamCaptureStatus *status,
                                    unsigned long long *id) {
    return hipStreamGetCaptureInfo(own(stream), status, id);
}

PER_THREAD(hipStreamGetCaptureInfo_v2)(hipStream_t stream, hipStreamCaptureStatus *status,
                                       unsigned long long *id, hipGraph_t *graph,
                                       const hipGraphNode_t **after, size_t *after_count) {
    return hipStreamGetCaptureInfo_v2(own(stream), status, id, graph, after, after_count);
}

PER_THREAD(hipMemcpy2DToArrayAsync)(hipArray_t to, size_t x, size_t y, const void *from,
                                    size_t pitch, size_t width, size_t height, hipMemcpyKind kind,
                                    hipStream_t stream) {
    return hipMemcpy2DToArrayAsync(to, x, y, from, pitch, width, height, kind, own(stream));
}

PER_THREAD(hipMemcpy2DFromArrayAsync)(void *to, size_t pitch, hipArray_const_t from, size_t x,
                                      size_t y, size_t width, size_t height, hipMemcpyKind kind,
                                      hipStream_t stream) {
    return hipMemcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, kind, own(stream));
}

PER_THREAD(hipMemcpyFromArray)(void *to, hipArray_const_t from, size_t x, size_t y, size_t bytes,
                               hipMemcpyKind kind) {
    return api_result(now(copy_1d(to, array_bytes(from, x, y, bytes), bytes, kind)));
}

PER_THREAD(hipMemcpy2DToArray)(hipArray_t to, size_t x, size_t y, const void *from, size_t pitch,
                               size_t width, size_t height, hipMemcpyKind kind) {
    return finished(
        hipMemcpy2DToArrayAsync(to, x, y, from, pitch, width, height, kind, hipStreamPerThread));
}

PER_THREAD(hipMemcpy2DFromArray)(void *to, size_t pitch, hipArray_const_t from, size_t x, size_t y,
                                 size_t width, size_t height, hipMemcpyKind kind) {
    return finished(
        hipMemcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, kind, hipStreamPerThread));
}
