/* Making, launching and destroying executable graphs. */
#include "runtime/graph/exec.h"

#include "base/memory.h"
#include "runtime/core/retirement.h"
#include "runtime/core/status.h"
#include "runtime/core/stream_handle.h"
#include "runtime/core/submit.h"
#include "runtime/core/wait.h"
#include "runtime/graph/lock.h"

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

/* ---- Life cycle */

static bool holds_user_objects(const struct graph *graph) {
    FOR_EACH_NODE (node, graph)
        if (node->action.type == hipGraphNodeTypeGraph && holds_user_objects(node->action.child))
            return true;
    return graph->user_objects.list.count > 0;
}

static void destroy_graph(void *graph) {
    graphs_lock();
    graph_destroy(graph);
    graphs_unlock(hipSuccess);
}

static void destroy_exec(void *object) {
    struct exec *exec = object;
    struct retiree retiree = {.release = destroy_graph, .argument = exec->graph};
    /* A queued launch has its own copy of the commands, but may use what the user objects stand
     * for. */
    if (exec->last_launch && holds_user_objects(exec->graph))
        retiree_add_user(&retiree, marker_retain(exec->last_launch));
    marker_release(exec->last_launch);
    native_graph_forget(&exec->native);
    plan_free(&exec->plan);
    map_free(&exec->copies);
    if (exec->graph) retire(retiree);
    pthread_mutex_destroy(&exec->lock);
    free(exec);
}

static bool index_copies(struct map *copies, const struct graph *graph) {
    FOR_EACH_NODE (node, graph) {
        if (!map_try_put(copies, node->original, node)) return false;
        if (node->action.type == hipGraphNodeTypeGraph && !index_copies(copies, node->action.child))
            return false;
    }
    return true;
}

/* Has no graph yet, so destroying it does not take the graphs' lock. Null if there is no memory. */
static struct exec *create_empty_exec(unsigned long long flags) {
    struct exec *exec = calloc(1, sizeof *exec);
    if (!exec) return NULL;
    exec->flags = flags;
    pthread_mutex_init(&exec->lock, NULL);
    return object_publish(exec, OBJECT_EXEC, destroy_exec) ? exec : NULL;
}

/* Returns a reference. */
static hipError_t create_exec(struct graph *graph, unsigned long long flags, struct exec **made) {
    if (!graph) return hipErrorInvalidValue;
    /* Two executable graphs would share each allocation node's memory. */
    if (object_peek(OBJECT_EXEC, graph->instance) && graph_has_memory_nodes(graph))
        return hipErrorNotSupported;
    struct exec *exec = create_empty_exec(flags);
    if (!exec) return hipErrorOutOfMemory;
    struct graph *copy = graph_copy(graph);
    hipError_t status = copy ? plan_make(&exec->plan, copy) : hipErrorOutOfMemory;
    if (!status) status = status_of_allocation(index_copies(&exec->copies, copy));
    if (status) {
        if (copy) graph_destroy(copy);
        object_revoke(exec);
        return status;
    }
    exec->graph = copy;
    graph->instance = exec->object.handle;
    *made = object_retain(exec);
    return hipSuccess;
}

static hipError_t compile_kernels(const struct graph *graph, hipGraphNode_t *faulty) {
    FOR_EACH_NODE (node, graph) {
        const struct action *action = &node->action;
        struct work work;
        hipError_t status = hipSuccess;
        if (action->type == hipGraphNodeTypeKernel)
            status = action_prepare(action, action->device, &work);
        if (action->type == hipGraphNodeTypeGraph) status = compile_kernels(action->child, faulty);
        if (!status) continue;
        *faulty = node->original;
        return status;
    }
    return hipSuccess;
}

hipError_t exec_instantiate(hipGraphExec_t *handle, hipGraph_t graph, unsigned long long flags,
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

static void forget_launch_if_of(void *object, void *device) {
    struct exec *exec = object;
    pthread_mutex_lock(&exec->lock);
    if (exec->native.device == device) native_graph_forget(&exec->native);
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

static hipError_t submit_nodes(struct exec *exec, struct stream *stream) {
    struct backend_graph *graph =
        native_graph_for_launch(&exec->native, &exec->plan, stream->device);
    if (!graph) return plan_submit(&exec->plan, stream);
    return stream_submit(stream, &(struct work){.command = {COMMAND_GRAPH, .graph = graph}});
}

/* What was submitted before a failure still runs, so the end is marked in any case, or else
 * awaited. */
static hipError_t submit_launch(struct exec *exec, struct stream *stream) {
    if (exec->plan_is_stale) {
        plan_free(&exec->plan);
        hipError_t status = plan_make(&exec->plan, exec->graph);
        if (status) return status;
        exec->plan_is_stale = false;
    }
    const bool in_order =
        !exec->last_launch || exec->last_launch->position.stream == stream->object.handle;
    hipError_t status = in_order ? hipSuccess : stream_follow(stream, exec->last_launch);
    if (status) return status;
    status = submit_nodes(exec, stream);
    marker_release(exec->last_launch);
    exec->last_launch = NULL;
    hipError_t marked = stream_mark(stream, false, &exec->last_launch);
    if (marked == hipErrorOutOfMemory) marked = stream_wait_alone(stream, true);
    return status ? status : marked;
}

static hipError_t perform_launch(struct stream *stream, const struct work *work) {
    pthread_mutex_lock(&work->graph->lock);
    hipError_t status = submit_launch(work->graph, stream);
    pthread_mutex_unlock(&work->graph->lock);
    return status;
}

hipError_t exec_launch(hipGraphExec_t handle, hipStream_t stream_handle) {
    SCOPED struct exec *exec = object_acquire(OBJECT_EXEC, handle);
    SCOPED struct stream *stream = NULL;
    hipError_t status = exec ? stream_acquire(stream_handle, &stream) : hipErrorInvalidValue;
    if (status) return status;
    return stream_submit(stream,
                         &(struct work){WORK_GRAPH, .perform = perform_launch, .graph = exec});
}
