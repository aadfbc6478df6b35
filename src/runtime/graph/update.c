#include "runtime/graph/update.h"

#include "runtime/core/status.h"
#include "runtime/core/target.h"
#include "runtime/graph/exec.h"
#include "runtime/graph/lock.h"
#include "runtime/memory/allocation.h"

static struct node *find_in_exec(const struct exec *exec, hipGraphNode_t original) {
    return node_find(original) ? map_get(&exec->copies, original) : NULL;
}

/* ---- Comparing. Nodes at the same position in the graphs' orders belong together.
 *
 * A comparison also gets the memory that the change needs, and gives NO_MEMORY if it cannot. */

#define NO_MEMORY hipGraphExecUpdateError

static hipGraphExecUpdateResult compare_graphs(struct graph *old, struct graph *new,
                                               hipGraphNode_t *faulty);

static bool same_fill_form(const hipMemsetParams *old, const hipMemsetParams *new) {
    struct allocation before, after;
    if (allocation_find(old->dst, &before) && allocation_find(new->dst, &after) &&
        before.device != after.device)
        return false;
    return old->height == new->height && (old->height == 1 || old->width == new->width);
}

static hipGraphExecUpdateResult compare_actions(const struct action *old,
                                                const struct action *new) {
    if (old->type != new->type) return hipGraphExecUpdateErrorNodeTypeChanged;
    hipGraphNode_t inner = NULL;
    bool allowed = true;
    switch (old->type) {
    case hipGraphNodeTypeGraph: return compare_graphs(old->child, new->child, &inner);
    case hipGraphNodeTypeKernel:
        return old->device == new->device ? hipGraphExecUpdateSuccess
                                          : hipGraphExecUpdateErrorUnsupportedFunctionChange;
    case hipGraphNodeTypeMemcpy:
        allowed = old->transfer.copy.kind == new->transfer.copy.kind;
        break;
    case hipGraphNodeTypeMemset:
        allowed = same_fill_form(&old->transfer.fill, &new->transfer.fill);
        break;
    default: break;
    }
    return allowed ? hipGraphExecUpdateSuccess : hipGraphExecUpdateErrorParametersChanged;
}

static bool same_dependencies(const node_array *old_order, const struct node *new) {
    const struct node *old = old_order->items[new->position];
    if (old->before_count != new->before_count) return false;
    FOR_EACH_EDGE_TO (edge, new)
        if (!edge_between(old_order->items[edge->from->position], old)) return false;
    return true;
}

static hipGraphExecUpdateResult compare_graphs(struct graph *old, struct graph *new,
                                               hipGraphNode_t *faulty) {
    if (!graph_sort(old) || !graph_sort(new) ||
        !user_objects_reserve(&old->user_objects, new->user_objects.list.count))
        return NO_MEMORY;
    const node_array old_order = old->order, new_order = new->order;
    bool same_size = old->node_count == new->node_count && new_order.count == old_order.count;
    hipGraphExecUpdateResult result =
        same_size ? hipGraphExecUpdateSuccess : hipGraphExecUpdateErrorTopologyChanged;
    for (size_t i = 0; i < new_order.count && !result; i++) {
        const struct node *after = new_order.items[i];
        result = compare_actions(&old_order.items[i]->action, &after->action);
        if (!result && !same_dependencies(&old_order, after))
            result = hipGraphExecUpdateErrorTopologyChanged;
        if (result && result != NO_MEMORY) *faulty = after->original;
    }
    return result;
}

/* ---- Changing */

/* After compare_graphs. Leaves the old actions in `new`. The nodes stay, with their originals and
 * what is disabled. */
static void swap_actions(struct exec *exec, struct graph *old, struct graph *new, bool in_flight) {
    for (size_t i = 0; i < old->order.count; i++) {
        struct action *kept = &old->order.items[i]->action, *given = &new->order.items[i]->action;
        exec->plan_is_stale |= kept->type == hipGraphNodeTypeMemAlloc;
        if (kept->type == hipGraphNodeTypeGraph) {
            swap_actions(exec, kept->child, given->child, in_flight);
            continue;
        }
        struct action former = *kept;
        *kept = *given;
        *given = former;
    }
    /* A launch may need the old user objects, which then stay until an update finds none in flight.
     */
    if (!in_flight) user_objects_drop(&old->user_objects);
    user_objects_copy(&old->user_objects, &new->user_objects);
}

/* Consumes `copy`. `graph` is that of `exec`, or a child of it. */
static hipGraphExecUpdateResult take_over(struct exec *exec, struct graph *graph,
                                          struct graph *copy, hipGraphNode_t *faulty) {
    hipGraphExecUpdateResult result = compare_graphs(graph, copy, faulty);
    bool in_flight = exec->last_launch && marker_wait(exec->last_launch, false) == hipErrorNotReady;
    if (!result) swap_actions(exec, graph, copy, in_flight);
    native_graph_forget(&exec->native);
    graph_destroy(copy);
    return result;
}

static hipError_t status_of_update(hipGraphExecUpdateResult result, hipError_t refusal) {
    if (result == NO_MEMORY) return hipErrorOutOfMemory;
    return result ? refusal : hipSuccess;
}

hipError_t exec_update(hipGraphExec_t handle, hipGraph_t graph_handle, hipGraphNode_t *faulty,
                       hipGraphExecUpdateResult *result) {
    struct exec *exec = faulty && result ? exec_lock(handle) : NULL;
    if (!exec) return hipErrorInvalidValue;
    const struct graph *graph = graph_find(graph_handle);
    if (!graph) return exec_unlock(exec, hipErrorInvalidValue);
    *faulty = NULL;
    struct graph *copy = graph_copy(graph);
    *result = copy ? take_over(exec, exec->graph, copy, faulty) : NO_MEMORY;
    return exec_unlock(exec, status_of_update(*result, hipErrorGraphExecUpdateFailure));
}

static hipError_t set_action(struct exec *exec, struct node *node, struct action action) {
    if (action.status)
        return status_replace(action.status, hipErrorInvalidPitchValue, hipErrorInvalidValue);
    hipGraphNode_t faulty = NULL;
    if (node && node->action.type == action.type && action.type == hipGraphNodeTypeGraph)
        return status_of_update(take_over(exec, node->action.child, action.child, &faulty),
                                target_follows_rocm() ? hipErrorUnknown : hipErrorInvalidValue);
    /* The node stays on its device, whichever is current. */
    if (node) action.device = node->action.device;
    if (!node || compare_actions(&node->action, &action)) {
        action_free(&action);
        return hipErrorInvalidValue;
    }
    node_replace_action(node, action);
    native_graph_forget(&exec->native);
    return hipSuccess;
}

hipError_t exec_set_action(hipGraphExec_t handle, hipGraphNode_t node, struct action action) {
    struct exec *exec = exec_lock(handle);
    if (!exec) return WITH_GRAPHS_LOCKED(set_action(NULL, NULL, action));
    return exec_unlock(exec, set_action(exec, find_in_exec(exec, node), action));
}

hipError_t exec_use_switch(hipGraphExec_t handle, hipGraphNode_t original, unsigned *enabled,
                           bool write) {
    struct exec *exec = enabled ? exec_lock(handle) : NULL;
    if (!exec) return hipErrorInvalidValue;
    struct node *node = find_in_exec(exec, original);
    if (!node || node->action.type > hipGraphNodeTypeMemset)
        return exec_unlock(exec, hipErrorInvalidValue);
    if (write && node->disabled != !*enabled) native_graph_forget(&exec->native);
    if (write)
        node->disabled = !*enabled;
    else
        *enabled = !node->disabled;
    return exec_unlock(exec, hipSuccess);
}
