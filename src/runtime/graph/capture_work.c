#include "runtime/graph/capture_work.h"

#include "runtime/graph/capture.h"
#include "runtime/graph/capture_rules.h"
#include "runtime/graph/exec.h"
#include "runtime/graph/memory.h"
#include "runtime/memory/pool.h"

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
    return kernel_action_hold(&action.kernel, launch->arguments)
               ? action
               : action_refused(hipErrorOutOfMemory);
}

static struct action library_action(struct library_call *call, struct device *device) {
    if (call->answers_host) return action_refused(hipErrorStreamCaptureUnsupported);
    struct library_action *library = malloc(sizeof *library);
    if (!library) return action_refused(hipErrorOutOfMemory);
    *library = (struct library_action){library_call_retain(call), .references = 1};
    return (struct action){.type = hipGraphNodeTypeHost, .device = device, .library = library};
}

static struct action command_action(const struct work *work, struct device *device) {
    const struct command *command = &work->command;
    switch (command->kind) {
    case COMMAND_LAUNCH: return captured_kernel_action(work, device);
    case COMMAND_COPY:
    case COMMAND_FILL: return captured_transfer_action(command, device);
    case COMMAND_LIBRARY: return library_action(command->library.call, device);
    case COMMAND_HOST_CALL:
        return (struct action){.type = hipGraphNodeTypeHost,
                               .device = device,
                               .host = {command->host.function, command->host.argument}};
    default:
        return (struct action){.type = hipGraphNodeTypeEmpty,
                               .device = device}; /* a prefetch is a hint */
    }
}

static struct action allocation_action(const struct allocation_request *request) {
    return allocate_action(&(hipMemAllocNodeParams){
        .poolProps = {.allocType = hipMemAllocationTypePinned,
                      .location = {hipMemLocationTypeDevice, request->pool->device->ordinal}},
        .bytesize = request->bytes});
}

static struct action launch_action(struct exec *exec) {
    pthread_mutex_lock(&exec->lock);
    struct action action = child_action(exec->graph->object.handle);
    pthread_mutex_unlock(&exec->lock);
    return action;
}

static struct action action_of(const struct work *work, struct device *device) {
    switch (work->kind) {
    case WORK_COMMAND: return command_action(work, device);
    case WORK_EVENT_RECORD:
        return event_action(hipGraphNodeTypeEventRecord, work->event.event->object.handle);
    case WORK_EVENT_WAIT:
        return event_action(hipGraphNodeTypeWaitEvent, work->event.event->object.handle);
    case WORK_ALLOCATE: return allocation_action(&work->allocation);
    case WORK_FREE: return free_action(work->freed);
    case WORK_WORDS: return words_action(work->words);
    case WORK_GRAPH: return launch_action(work->graph);
    }
    return action_refused(hipErrorStreamCaptureUnsupported);
}

/* Records of events and waits for them become edges, unless they are external. */
static bool take(struct stream *stream, const struct work *work, hipError_t *status) {
    bool taken = true;
    void **address = work->kind == WORK_ALLOCATE ? work->allocation.address : NULL;
    if (work->kind == WORK_EVENT_WAIT && !(work->event.external && stream->capture))
        *status = capture_wait(stream, work->event.event, &taken);
    else if (work->kind == WORK_EVENT_RECORD && !work->event.external)
        *status = capture_record(stream, work->event.event);
    else
        *status = capture_add(stream, action_of(work, stream->device), address);
    return taken;
}

const struct capture_hooks graph_capture_hooks = {take, capture_rules_check, capture_abandon};
