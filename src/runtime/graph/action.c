/* The actions that are neither transfers nor memory. */
#include "runtime/graph/action.h"

#include "base/memory.h"
#include "runtime/memory/stream_value.h"
#include "runtime/module/registry.h"

#include <string.h>

struct action action_of_type(hipGraphNodeType type) {
    struct action action = {.type = type};
    action.status = device_current(&action.device);
    return action;
}

bool kernel_action_hold(struct kernel_action *kernel, const void *packed) {
    const struct manifest_kernel *layout = kernel->function->kernel;
    object_retain(kernel->function);
    kernel->packed = calloc(layout->argument_bytes + 1, 1);
    kernel->arguments = (void **)calloc(layout->argument_count + 1, sizeof *kernel->arguments);
    if (!kernel->packed || !kernel->arguments) {
        kernel_action_free(kernel);
        return false;
    }
    if (packed) memcpy(kernel->packed, packed, layout->argument_bytes);
    for (uint32_t i = 0; i < layout->argument_count; i++)
        kernel->arguments[i] = kernel->packed + layout->arguments[i].offset;
    return true;
}

struct action kernel_action(const hipKernelNodeParams *parameters) {
    if (!parameters || !parameters->func) return action_refused(hipErrorInvalidValue);
    struct action action = action_of_type(hipGraphNodeTypeKernel);
    if (action.status) return action;
    SCOPED struct function *function = NULL;
    hipError_t status = registry_function(parameters->func, &function);
    struct launch launch = {
        .shape = {parameters->gridDim, parameters->blockDim, parameters->sharedMemBytes, NULL},
        .arguments = parameters->kernelParams,
        .extra = parameters->extra};
    if (!status) status = launch_check(function, action.device, &launch, &(struct launch_shape){0});
    if (status) return action_refused(status);
    action.kernel = (struct kernel_action){
        .function = function, .named_as = parameters->func, .shape = launch.shape};
    if (!kernel_action_hold(&action.kernel, NULL)) return action_refused(hipErrorOutOfMemory);
    status = launch_pack(function, &launch, action.kernel.packed);
    if (!status) return action;
    kernel_action_free(&action.kernel);
    return action_refused(status);
}

struct action host_action(const hipHostNodeParams *parameters) {
    if (!parameters || !parameters->fn) return action_refused(hipErrorInvalidValue);
    struct action action = action_of_type(hipGraphNodeTypeHost);
    action.host = *parameters;
    return action;
}

struct action event_action(hipGraphNodeType type, hipEvent_t event) {
    if (!object_peek(OBJECT_EVENT, event)) return action_refused(hipErrorInvalidValue);
    struct action action = action_of_type(type);
    action.event = event;
    return action;
}

hipError_t word_batch_hold(struct word_batch *batch) {
    size_t bytes = batch->count * sizeof *batch->operations;
    void *copy = malloc(bytes);
    if (!copy) return hipErrorOutOfMemory;
    batch->operations = memcpy(copy, batch->operations, bytes);
    return hipSuccess;
}

struct action words_action(const struct word_batch *batch) {
    struct action action = action_of_type(hipGraphNodeTypeBatchMemOp);
    action.words = *batch;
    if (!action.status) action.status = word_batch_check(batch);
    if (!action.status) action.status = word_batch_hold(&action.words);
    return action;
}

hipError_t action_prepare(const struct action *action, struct device *device, struct work *work) {
    if (action->type != hipGraphNodeTypeKernel)
        return transfer_prepare(&action->transfer.transfer, device, TRANSFER_ASYNCHRONOUS, work);
    const struct kernel_action *kernel = &action->kernel;
    struct launch launch = {.shape = kernel->shape, .cooperative = kernel->attributes.cooperative};
    hipError_t status =
        launch_prepare(kernel->function, action->device, &launch, kernel->packed, work);
    if (action->device != device) work->elsewhere = action->device;
    return status;
}

void kernel_action_free(struct kernel_action *kernel) {
    object_release(kernel->function);
    free(kernel->packed);
    free((void *)kernel->arguments);
}
