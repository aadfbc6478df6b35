/* The public calls on execution contexts and their resources. A device has one resource, all its
 * multiprocessors, whose least partition is the whole. So a descriptor only names a device. */
#include "runtime/core/execution_context.h"
#include "runtime/api/result.h"
#include "runtime/core/stream_handle.h"

#include <string.h>

static hipError_t describe(const struct device *device, hipDevResource *resource,
                           hipDevResourceType type) {
    if (!resource) return hipErrorInvalidValue;
    if (type != hipDevResourceTypeSm) return hipErrorInvalidResourceType;
    unsigned count = (unsigned)device->properties.multiProcessorCount;
    *resource = (hipDevResource){type, .sm = {count, count, count, 0}};
    memcpy(resource->_internal_padding, (const void *)&device->context.handle, sizeof(void *));
    return hipSuccess;
}

static hipError_t find_owner(const hipDevResource *resource, struct device **device) {
    if (!resource) return hipErrorInvalidValue;
    if (resource->type != hipDevResourceTypeSm) return hipErrorInvalidResourceType;
    void *handle = NULL;
    memcpy((void *)&handle, resource->_internal_padding, sizeof handle);
    *device = object_peek(OBJECT_CONTEXT, handle);
    return *device ? hipSuccess : hipErrorInvalidDevice;
}

hipError_t hipDeviceGetDevResource(hipDevice_t device, hipDevResource *resource,
                                   hipDevResourceType type) {
    struct device *found = NULL;
    hipError_t status = device_find(device, &found);
    return api_result(status ? status : describe(found, resource, type));
}

hipError_t hipStreamGetDevResource(hipStream_t stream, hipDevResource *resource,
                                   hipDevResourceType type) {
    SCOPED struct stream *found = NULL;
    hipError_t status = stream_acquire_or_invalid(stream, &found);
    return api_result(status ? status : describe(found->device, resource, type));
}

static void split(hipDevResource whole, bool is_taken, hipDevResource *group,
                  hipDevResource *remainder) {
    if (group && is_taken) *group = whole;
    if (remainder) *remainder = is_taken ? (hipDevResource){0} : whole;
}

hipError_t hipDevSmResourceSplitByCount(hipDevResource *groups, unsigned *group_count,
                                        const hipDevResource *whole, hipDevResource *remainder,
                                        unsigned flags, unsigned least_size) {
    (void)flags; /* they only allow smaller groups */
    struct device *device = NULL;
    hipError_t status = group_count ? find_owner(whole, &device) : hipErrorInvalidValue;
    if (status) return api_result(status);
    *group_count = least_size <= whole->sm.smCount && (!groups || *group_count > 0);
    if (groups) split(*whole, *group_count, groups, remainder);
    return api_result(hipSuccess);
}

hipError_t hipDevSmResourceSplit(hipDevResource *groups, unsigned group_count,
                                 const hipDevResource *whole, hipDevResource *remainder,
                                 unsigned flags, hipDevSmResourceGroupParams *wishes) {
    struct device *device = NULL;
    hipError_t status = wishes && !flags ? find_owner(whole, &device) : hipErrorInvalidValue;
    if (status) return api_result(status);
    if (group_count > 1 || (group_count && wishes->smCount && wishes->smCount != whole->sm.smCount))
        return api_result(hipErrorInvalidResourceConfiguration);
    if (group_count) wishes->smCount = whole->sm.smCount;
    split(*whole, group_count, groups, remainder);
    return api_result(hipSuccess);
}

hipError_t hipDevResourceGenerateDesc(hipDevResourceDesc_t *descriptor, hipDevResource *resources,
                                      unsigned count) {
    struct device *device = NULL;
    hipError_t status = descriptor && count ? find_owner(resources, &device) : hipErrorInvalidValue;
    if (!status &&
        (count > 1 || resources->sm.smCount != (unsigned)device->properties.multiProcessorCount))
        status = hipErrorInvalidResourceConfiguration;
    if (!status) *descriptor = device->context.handle;
    return api_result(status);
}

hipError_t hipGreenCtxCreate(hipExecutionCtx_t *context, hipDevResourceDesc_t descriptor,
                             int device, unsigned flags) {
    struct device *found = NULL;
    hipError_t status =
        context && descriptor && !flags ? device_find(device, &found) : hipErrorInvalidValue;
    if (!status && found->context.handle != descriptor) status = hipErrorInvalidDevice;
    return api_result(status ? status : execution_context_create(found, context));
}

hipError_t hipDeviceGetExecutionCtx(hipExecutionCtx_t *context, int device) {
    struct device *found = NULL;
    hipError_t status = context ? device_find(device, &found) : hipErrorInvalidValue;
    return api_result(status ? status : execution_context_primary(found, context));
}

static hipError_t with_context(hipError_t (*use)(struct execution_context *),
                               hipExecutionCtx_t handle) {
    SCOPED struct execution_context *context = NULL;
    hipError_t status = execution_context_acquire(handle, &context);
    return status ? status : use(context);
}

hipError_t hipExecutionCtxDestroy(hipExecutionCtx_t context) {
    return api_result(with_context(execution_context_destroy, context));
}

hipError_t hipExecutionCtxSynchronize(hipExecutionCtx_t context) {
    return api_result(api_after_wait(with_context(execution_context_wait, context)));
}

/* Acquires a context for a call that writes its answer to `answer`. */
static hipError_t inspect(hipExecutionCtx_t handle, const void *answer,
                          struct execution_context **context) {
    return answer ? execution_context_acquire(handle, context) : hipErrorInvalidValue;
}

hipError_t hipExecutionCtxStreamCreate(hipStream_t *stream, hipExecutionCtx_t context,
                                       unsigned flags, int priority) {
    SCOPED struct execution_context *found = NULL;
    hipError_t status = inspect(context, stream, &found);
    if (!status) status = stream_create_for_user(found->device, flags, priority, stream);
    SCOPED struct stream *made = status ? NULL : object_acquire(OBJECT_STREAM, *stream);
    if (made) made->execution_context = context;
    return api_result(status);
}

hipError_t hipExecutionCtxGetDevResource(hipExecutionCtx_t context, hipDevResource *resource,
                                         hipDevResourceType type) {
    SCOPED struct execution_context *found = NULL;
    hipError_t status = inspect(context, resource, &found);
    return api_result(status ? status : describe(found->device, resource, type));
}

hipError_t hipExecutionCtxGetDevice(int *device, hipExecutionCtx_t context) {
    SCOPED struct execution_context *found = NULL;
    hipError_t status = inspect(context, device, &found);
    if (!status) *device = found->device->ordinal;
    return api_result(status);
}

hipError_t hipExecutionCtxGetId(hipExecutionCtx_t context, unsigned long long *id) {
    SCOPED struct execution_context *found = NULL;
    hipError_t status = inspect(context, id, &found);
    if (!status) *id = (uintptr_t)context;
    return api_result(status);
}

static hipError_t with_event(hipError_t (*use)(struct execution_context *, struct event *),
                             hipExecutionCtx_t context_handle, hipEvent_t event_handle) {
    SCOPED struct execution_context *context = NULL;
    SCOPED struct event *event = NULL;
    hipError_t status = execution_context_acquire(context_handle, &context);
    if (!status) status = event_acquire(event_handle, &event);
    return status ? status : use(context, event);
}

hipError_t hipExecutionCtxRecordEvent(hipExecutionCtx_t context, hipEvent_t event) {
    return api_result(with_event(execution_context_record, context, event));
}

hipError_t hipExecutionCtxWaitEvent(hipExecutionCtx_t context, hipEvent_t event) {
    return api_result(with_event(execution_context_follow, context, event));
}
