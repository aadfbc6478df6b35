/* The actions that are neither transfers nor memory, and what all actions share. */
#include "runtime/graph/action.h"

#include "base/memory.h"
#include "runtime/graph/graph.h"
#include "runtime/graph/memory.h"
#include "runtime/native.h"
#include "runtime/registry.h"

#include <string.h>

struct action action_of_type(hipGraphNodeType type) {
    struct action action = {.type = type};
    action.status = device_current(&action.device);
    return action;
}

/* Gives the kernel its own reference, and its own copy of the arguments unless `packed` is null. */
static void hold_kernel(struct kernel_action *kernel, const void *packed) {
    const struct manifest_kernel *layout = kernel->function->kernel;
    object_retain(kernel->function);
    kernel->packed = xcalloc(layout->argument_bytes, 1);
    kernel->arguments = xcalloc(layout->argument_count, sizeof *kernel->arguments);
    if (packed) memcpy(kernel->packed, packed, layout->argument_bytes);
    for (uint32_t i = 0; i < layout->argument_count; i++)
        kernel->arguments[i] = kernel->packed + layout->arguments[i].offset;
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
    hold_kernel(&action.kernel, NULL);
    status = launch_pack(function, &launch, action.kernel.packed);
    if (!status) return action;
    action_free(&action);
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

static hipError_t copy_child(hipGraph_t handle, struct graph **copy) {
    const struct graph *child = graph_find(handle);
    if (!child) return hipErrorInvalidValue;
    *copy = graph_copy(child);
    return hipSuccess;
}

struct action child_action(hipGraph_t child) {
    struct action action = action_of_type(hipGraphNodeTypeGraph);
    if (!action.status) action.status = WITH_GRAPHS_LOCKED(copy_child(child, &action.child));
    return action;
}

static dim3 as_dim3(const uint32_t size[3]) { return (dim3){size[0], size[1], size[2]}; }

static struct action captured_kernel_action(const struct work *work, struct device *device) {
    const struct launch_command *launch = &work->command.launch;
    const void *host_address = work->function->host_address;
    struct action action = {.type = hipGraphNodeTypeKernel, .device = device};
    action.kernel = (struct kernel_action){
        .function = work->function,
        .named_as = host_address ? (void *)host_address : work->function->object.handle,
        .shape = {as_dim3(launch->grid), as_dim3(launch->block), launch->dynamic_shared_bytes,
                  NULL},
        .attributes.cooperative = launch->cooperative,
    };
    hold_kernel(&action.kernel, launch->arguments);
    return action;
}

struct action captured_action(const struct work *work, struct device *device) {
    const struct command *command = &work->command;
    switch (command->kind) {
    case COMMAND_LAUNCH: return captured_kernel_action(work, device);
    case COMMAND_COPY:
    case COMMAND_FILL: return captured_transfer_action(command, device);
    case COMMAND_HOST_CALL:
        return (struct action){.type = hipGraphNodeTypeHost,
                               .device = device,
                               .host = {command->host.function, command->host.argument}};
    default:
        return (struct action){.type = hipGraphNodeTypeEmpty,
                               .device = device}; /* a prefetch is a hint */
    }
}

struct action action_copy(const struct action *action) {
    struct action copy = *action;
    if (copy.job) copy.job->references++;
    switch (action->type) {
    case hipGraphNodeTypeKernel: hold_kernel(&copy.kernel, action->kernel.packed); break;
    case hipGraphNodeTypeGraph: copy.child = graph_copy(action->child); break;
    case hipGraphNodeTypeMemAlloc:
    case hipGraphNodeTypeMemFree: copy.block->references++; break;
    default: break;
    }
    return copy;
}

void action_free(struct action *action) {
    if (action->status) return;
    if (action->job && --action->job->references == 0)
        graphs_defer(action->job->destroy, action->job);
    switch (action->type) {
    case hipGraphNodeTypeKernel:
        object_release(action->kernel.function);
        free(action->kernel.packed);
        free((void *)action->kernel.arguments);
        break;
    case hipGraphNodeTypeGraph: graph_destroy(action->child); break;
    case hipGraphNodeTypeMemAlloc:
    case hipGraphNodeTypeMemFree: graph_block_release(action->block); break;
    default: break;
    }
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
