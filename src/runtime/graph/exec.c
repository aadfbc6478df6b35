/* Making, launching and destroying executable graphs. */
#include "runtime/graph/exec.h"

#include "runtime/api.h"
#include "runtime/event.h"
#include "runtime/graph/capture.h"
#include "runtime/graph/memory.h"
#include "runtime/host_call.h"
#include "runtime/native.h"
#include "support/memory.h"

#include <stdio.h>

struct exec *exec_lock(hipGraphExec_t handle) {
    struct exec *exec = object_acquire(OBJECT_EXEC, handle);
    if (!exec) return NULL;
    pthread_mutex_lock(&exec->lock);
    graphs_lock();
    return exec;
}

hipError_t exec_unlock(struct exec *exec, hipError_t status) {
    pthread_mutex_unlock(&exec->lock);
    graphs_unlock(status);
    object_release(exec);
    return status;
}

bool exec_sort(struct graph *graph) {
    node_array order = graph_order(graph);
    if (order.count < graph->nodes.count) {
        ARRAY_FREE(&order);
        return false;
    }
    ARRAY_FREE(&graph->nodes);
    graph->nodes = order;
    ARRAY_FOR_EACH (node, &order)
        if ((*node)->action.type == hipGraphNodeTypeGraph && !exec_sort((*node)->action.child))
            return false;
    return true;
}

/* ---- Life cycle */

static bool holds_user_objects(const struct graph *graph) {
    ARRAY_FOR_EACH (node, &graph->nodes)
        if ((*node)->action.type == hipGraphNodeTypeGraph &&
            holds_user_objects((*node)->action.child))
            return true;
    return graph->user_objects.count > 0;
}

static void destroy_exec(void *object) {
    struct exec *exec = object;
    /* Streams have their own copy of a launch, but that may be using what the objects stand for. */
    if (exec->last_launch && holds_user_objects(exec->graph)) marker_wait(exec->last_launch, true);
    marker_release(exec->last_launch);
    graphs_lock();
    graph_destroy(exec->graph);
    graphs_unlock(hipSuccess);
    pthread_mutex_destroy(&exec->lock);
    free(exec);
}

/* Returns a reference. */
static hipError_t create_exec(struct graph *graph, unsigned long long flags, struct exec **made) {
    if (!graph) return hipErrorInvalidValue;
    /* Two would share each block. */
    if (object_peek(OBJECT_EXEC, graph->instance) && graph_has_memory_nodes(graph))
        return hipErrorNotSupported;
    struct graph *copy = graph_copy(graph);
    if (!exec_sort(copy)) {
        graph_destroy(copy);
        return hipErrorInvalidValue;
    }
    struct exec *exec = xcalloc(1, sizeof *exec);
    *exec = (struct exec){.flags = flags, .graph = copy};
    pthread_mutex_init(&exec->lock, NULL);
    graph->instance = object_publish(exec, OBJECT_EXEC, destroy_exec);
    *made = object_retain(exec);
    return hipSuccess;
}

static hipError_t compile_kernels(const struct graph *graph, hipGraphNode_t *faulty) {
    ARRAY_FOR_EACH (node, &graph->nodes) {
        const struct action *action = &(*node)->action;
        struct work work;
        hipError_t status = hipSuccess;
        if (action->type == hipGraphNodeTypeKernel)
            status = action_prepare(action, action->device, &work);
        if (action->type == hipGraphNodeTypeGraph) status = compile_kernels(action->child, faulty);
        if (!status) continue;
        *faulty = (*node)->original;
        return status;
    }
    return hipSuccess;
}

static hipError_t instantiate(hipGraphExec_t *handle, hipGraph_t graph, unsigned long long flags,
                              hipGraphNode_t *faulty) {
    *faulty = NULL;
    /* ROCm takes one flag at most. */
    if (!handle || flags > hipGraphInstantiateFlagUseNodePriority || flags & (flags - 1))
        return hipErrorInvalidValue;
    SCOPED struct exec *exec = NULL;
    hipError_t status = WITH_GRAPHS_LOCKED(create_exec(graph_find(graph), flags, &exec));
    if (status || !exec) return status;
    status = compile_kernels(exec->graph, faulty);
    if (status)
        object_revoke(exec);
    else
        *handle = exec->object.handle;
    return status;
}

hipError_t hipGraphInstantiate(hipGraphExec_t *exec, hipGraph_t graph, hipGraphNode_t *faulty,
                               char *log, size_t log_bytes) {
    hipGraphNode_t found = NULL;
    hipError_t status = instantiate(exec, graph, 0, &found);
    if (faulty) *faulty = found;
    if (log && log_bytes) snprintf(log, log_bytes, "%s", status ? hipGetErrorString(status) : "");
    return api_result(status);
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *exec, hipGraph_t graph,
                                        unsigned long long flags) {
    hipGraphNode_t faulty = NULL;
    return api_result(instantiate(exec, graph, flags, &faulty));
}

hipError_t hipGraphInstantiateWithParams(hipGraphExec_t *exec, hipGraph_t graph,
                                         hipGraphInstantiateParams *parameters) {
    if (!parameters) return api_result(hipErrorInvalidValue);
    hipError_t status = instantiate(exec, graph, parameters->flags, &parameters->errNode_out);
    parameters->result_out = status ? hipGraphInstantiateError : hipGraphInstantiateSuccess;
    return api_result(status);
}

hipError_t hipGraphExecGetFlags(hipGraphExec_t exec, unsigned long long *flags) {
    SCOPED struct exec *found = object_acquire(OBJECT_EXEC, exec);
    if (found && flags) *flags = found->flags;
    return api_result(found && flags ? hipSuccess : hipErrorInvalidValue);
}

hipError_t hipGraphExecDestroy(hipGraphExec_t exec) {
    SCOPED struct exec *found = object_acquire(OBJECT_EXEC, exec);
    return api_result(found && object_revoke(found) ? hipSuccess : hipErrorInvalidValue);
}

/* Instantiating has compiled the kernels, and nothing else can be done ahead. */
hipError_t hipGraphUpload(hipGraphExec_t exec, hipStream_t stream) {
    SCOPED struct stream *found = NULL;
    return api_result(object_peek(OBJECT_EXEC, exec) ? stream_acquire(stream, &found)
                                                     : hipErrorInvalidValue);
}

static void forget_launch_if_of(void *object, void *device) {
    struct exec *exec = object;
    pthread_mutex_lock(&exec->lock);
    if (exec->last_launch && exec->last_launch->device == device) {
        marker_release(exec->last_launch);
        exec->last_launch = NULL;
    }
    pthread_mutex_unlock(&exec->lock);
}

void execs_reset(struct device *device) {
    object_for_each(OBJECT_EXEC, forget_launch_if_of, device);
}

/* ---- Launching */

static hipError_t submit_graph(const struct graph *graph, struct stream *stream);

static hipError_t submit_work(const struct action *action, struct stream *stream) {
    struct work work;
    hipError_t status = action_prepare(action, stream->device, &work);
    return status ? status : stream_submit(stream, &work);
}

static hipError_t submit_event(const struct action *action, struct stream *stream) {
    SCOPED struct event *event = NULL;
    hipError_t status = event_acquire(action->event, &event);
    if (status) return status;
    return action->type == hipGraphNodeTypeEventRecord ? event_record_anywhere(event, stream)
                                                       : event_precede(event, stream);
}

static hipError_t submit_host(const struct action *action, struct stream *stream) {
    if (!action->job) return host_call_submit(stream, action->host.fn, action->host.userData);
    if (action->device != stream->device) return hipErrorNotSupported;
    return action->job->run(action->job, stream->object.handle);
}

static hipError_t submit_action(const struct action *action, struct stream *stream) {
    switch (action->type) {
    case hipGraphNodeTypeKernel:
    case hipGraphNodeTypeMemcpy:
    case hipGraphNodeTypeMemset: return submit_work(action, stream);
    case hipGraphNodeTypeHost: return submit_host(action, stream);
    case hipGraphNodeTypeGraph: return submit_graph(action->child, stream);
    case hipGraphNodeTypeWaitEvent:
    case hipGraphNodeTypeEventRecord: return submit_event(action, stream);
    case hipGraphNodeTypeMemAlloc: return graph_block_set_in_use(action->block, true);
    case hipGraphNodeTypeMemFree: return graph_block_set_in_use(action->block, false);
    default: return hipSuccess;
    }
}

static hipError_t submit_graph(const struct graph *graph, struct stream *stream) {
    ARRAY_FOR_EACH (node, &graph->nodes) {
        hipError_t status =
            (*node)->disabled ? hipSuccess : submit_action(&(*node)->action, stream);
        if (status) return status;
    }
    return hipSuccess;
}

/* What was submitted before a failure still runs, so the end is marked in any case. */
static hipError_t submit_launch(struct exec *exec, struct stream *stream) {
    hipError_t status = exec->last_launch ? stream_follow(stream, exec->last_launch) : hipSuccess;
    if (status) return status;
    status = submit_graph(exec->graph, stream);
    marker_release(exec->last_launch);
    exec->last_launch = NULL;
    hipError_t marked = stream_mark(stream, false, &exec->last_launch);
    return status ? status : marked;
}

static hipError_t launch(hipGraphExec_t handle, hipStream_t stream_handle) {
    SCOPED struct exec *exec = object_acquire(OBJECT_EXEC, handle);
    SCOPED struct stream *stream = NULL;
    hipError_t status = exec ? stream_acquire(stream_handle, &stream) : hipErrorInvalidValue;
    if (status) return status;
    pthread_mutex_lock(&exec->lock);
    if (stream->capture)
        status = capture_action(stream, child_action(exec->graph->object.handle));
    else
        status = submit_launch(exec, stream);
    pthread_mutex_unlock(&exec->lock);
    return status;
}

hipError_t hipGraphLaunch(hipGraphExec_t exec, hipStream_t stream) {
    return api_result(launch(exec, stream));
}
