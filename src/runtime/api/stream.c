/* The public calls on streams. */
#include "runtime/api/result.h"
#include "runtime/core/capture_hooks.h"
#include "runtime/core/host_call.h"
#include "runtime/core/status.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/target.h"
#include "runtime/core/wait.h"
#include "runtime/memory/allocator.h"

static hipError_t create(hipStream_t *handle, unsigned flags, int priority) {
    struct device *device = NULL;
    hipError_t status = device_current(&device);
    return status ? status : stream_create_for_user(device, flags, priority, handle);
}

hipError_t hipStreamCreate(hipStream_t *stream) { return api_result(create(stream, 0, 0)); }

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
    return api_result(create(stream, flags, 0));
}

hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority) {
    return api_result(create(stream, flags, priority));
}

hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest) {
    if (least) *least = LEAST_PRIORITY;
    if (greatest) *greatest = GREATEST_PRIORITY;
    return api_result(runtime_start());
}

static hipError_t destroy(hipStream_t handle) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    if (status) return status;
    if (stream->role != STREAM_USER) return hipErrorInvalidHandle;
    status = stream_check_wait(stream);
    if (!status) stream_close(stream);
    return status;
}

hipError_t hipStreamDestroy(hipStream_t stream) { return api_result(destroy(stream)); }

/* Acquires a stream for a call that writes its answer to `answer`. */
static hipError_t inspect(hipStream_t handle, const void *answer, struct stream **stream) {
    return answer ? stream_acquire(handle, stream) : hipErrorInvalidValue;
}

hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t *device) {
    SCOPED struct stream *found = NULL;
    hipError_t status = inspect(stream, device, &found);
    if (!status) *device = found->device->ordinal;
    return api_result(status);
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags) {
    SCOPED struct stream *found = NULL;
    hipError_t status = inspect(stream, flags, &found);
    if (!status && !stream && target_is_strict()) status = hipErrorInvalidValue;
    if (!status) *flags = found->flags;
    return api_result(status);
}

hipError_t hipStreamGetId(hipStream_t stream, unsigned long long *id) {
    SCOPED struct stream *found = NULL;
    hipError_t status = inspect(stream, id, &found);
    if (!status) *id = (uintptr_t)found->object.handle;
    return api_result(status_replace(status, hipErrorContextIsDestroyed, hipErrorInvalidHandle));
}

hipError_t hipStreamGetPriority(hipStream_t stream, int *priority) {
    SCOPED struct stream *found = NULL;
    hipError_t status = inspect(stream, priority, &found);
    if (!status) *priority = found->priority;
    return api_result(status);
}

static hipError_t get_attribute(hipStream_t handle, hipStreamAttrID attribute,
                                hipStreamAttrValue *value) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = value ? stream_acquire_or_invalid(handle, &stream) : hipErrorInvalidValue;
    if (status) return status;
    switch (attribute) {
    case hipStreamAttributeSynchronizationPolicy: value->syncPolicy = stream->sync_policy; break;
    case hipStreamAttributePriority: value->priority = stream->priority; break;
    default: return hipErrorInvalidValue;
    }
    return hipSuccess;
}

static hipError_t set_attribute(hipStream_t handle, hipStreamAttrID attribute,
                                const hipStreamAttrValue *value) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = value ? stream_acquire_or_invalid(handle, &stream) : hipErrorInvalidValue;
    if (status) return status;
    if (stream->capture) return hipErrorStreamCaptureUnsupported;
    if (attribute != hipStreamAttributeSynchronizationPolicy ||
        value->syncPolicy < hipSyncPolicyAuto || value->syncPolicy > hipSyncPolicyBlockingSync)
        return hipErrorInvalidValue;
    stream->sync_policy = value->syncPolicy;
    return hipSuccess;
}

hipError_t hipStreamGetAttribute(hipStream_t stream, hipStreamAttrID attribute,
                                 hipStreamAttrValue *value) {
    return api_result(get_attribute(stream, attribute, value));
}

hipError_t hipStreamSetAttribute(hipStream_t stream, hipStreamAttrID attribute,
                                 const hipStreamAttrValue *value) {
    return api_result(set_attribute(stream, attribute, value));
}

hipError_t hipStreamCopyAttributes(hipStream_t to, hipStream_t from) {
    const hipStreamAttrID only = hipStreamAttributeSynchronizationPolicy;
    hipStreamAttrValue value;
    hipError_t status = get_attribute(from, only, &value);
    return api_result(status ? status : set_attribute(to, only, &value));
}

int hipGetStreamDeviceId(hipStream_t stream) {
    SCOPED struct stream *found = NULL;
    return stream_acquire(stream, &found) ? -1 : found->device->ordinal;
}

/* Every stream may use every multiprocessor, which a mask without any of them also asks for. */
static hipError_t create_with_mask(hipStream_t *handle, uint32_t words, const uint32_t *mask) {
    struct device *device = NULL;
    if (!handle) return hipErrorInvalidHandle;
    hipError_t status = words && mask ? device_current(&device) : hipErrorInvalidValue;
    if (status) return status;
    uint32_t count = (uint32_t)device->properties.multiProcessorCount, allowed = 0;
    for (uint32_t i = 0; i < count && i / 32 < words; i++) allowed += mask[i / 32] >> i % 32 & 1;
    return allowed == 0 || allowed == count ? create(handle, 0, 0) : hipErrorNotSupported;
}

hipError_t hipExtStreamCreateWithCUMask(hipStream_t *stream, uint32_t words, const uint32_t *mask) {
    return api_result(create_with_mask(stream, words, mask));
}

static hipError_t get_multiprocessor_mask(hipStream_t handle, uint32_t words, uint32_t *mask) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = inspect(handle, mask, &stream);
    if (status) return status;
    uint32_t count = (uint32_t)stream->device->properties.multiProcessorCount;
    if (words < (count + 31) / 32) return hipErrorInvalidValue;
    for (uint32_t i = 0; i < words; i++) mask[i] = 0;
    for (uint32_t i = 0; i < count; i++) mask[i / 32] |= 1U << i % 32;
    return hipSuccess;
}

hipError_t hipExtStreamGetCUMask(hipStream_t stream, uint32_t words, uint32_t *mask) {
    return api_result(get_multiprocessor_mask(stream, words, mask));
}

static hipError_t wait_for(hipStream_t handle, bool block) {
    SCOPED struct stream *stream = NULL;
    hipError_t status = stream_acquire(handle, &stream);
    if (!status) status = capture_check(CONFLICT_STREAM_WAIT, stream);
    if (!status && block) status = capture_check(CONFLICT_UNSAFE_CALL, NULL);
    if (!status) status = stream_wait(stream, block);
    if (!status && block) memory_after_wait();
    return status;
}

hipError_t hipStreamQuery(hipStream_t stream) { return api_result(wait_for(stream, false)); }

hipError_t hipStreamSynchronize(hipStream_t stream) {
    return api_result(api_after_wait(wait_for(stream, true)));
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *argument) {
    SCOPED struct stream *found = NULL;
    hipError_t status = function ? stream_acquire(stream, &found) : hipErrorInvalidValue;
    return api_result(status ? status : host_call_submit(found, function, argument));
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t function, void *argument,
                                unsigned flags) {
    SCOPED struct stream *found = NULL;
    hipError_t status = function && !flags ? stream_acquire(stream, &found) : hipErrorInvalidValue;
    if (!status) status = capture_check(CONFLICT_STREAM_WAIT, found);
    return api_result(status ? status : host_callback_submit(found, function, stream, argument));
}
