/* Changing an executable graph. Its form stays, and launches that have begun are not affected. */
#include "runtime/allocation.h"
#include "runtime/api.h"
#include "runtime/graph/exec.h"

/* Also looks in child graphs. */
static struct node *find_copy(const struct graph *graph, hipGraphNode_t original) {
    struct node *found = map_get(&graph->copies, original);
    for (size_t i = 0; i < graph->nodes.count && !found; i++) {
        const struct action *action = &graph->nodes.items[i]->action;
        if (action->type == hipGraphNodeTypeGraph) found = find_copy(action->child, original);
    }
    return found;
}

static struct node *find_in_exec(const struct exec *exec, hipGraphNode_t original) {
    return node_find(original) ? find_copy(exec->graph, original) : NULL;
}

/* ---- Comparing. Both graphs have been sorted, and nodes at the same position belong together. */

static hipGraphExecUpdateResult compare_graphs(const struct graph *old, const struct graph *new,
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

static bool same_dependencies(const struct node *old, const struct node *new) {
    if (old->before.count != new->before.count) return false;
    ARRAY_FOR_EACH (earlier, &new->before)
        if (!nodes_are_linked(old->graph->nodes.items[(*earlier)->position], old)) return false;
    return true;
}

static hipGraphExecUpdateResult compare_graphs(const struct graph *old, const struct graph *new,
                                               hipGraphNode_t *faulty) {
    if (old->nodes.count != new->nodes.count) return hipGraphExecUpdateErrorTopologyChanged;
    for (size_t i = 0; i < new->nodes.count; i++) {
        const struct node *before = old->nodes.items[i], *after = new->nodes.items[i];
        hipGraphExecUpdateResult result = compare_actions(&before->action, &after->action);
        if (!result && !same_dependencies(before, after))
            result = hipGraphExecUpdateErrorTopologyChanged;
        if (!result) continue;
        *faulty = after->original;
        return result;
    }
    return hipGraphExecUpdateSuccess;
}

/* ---- Changing */

/* Leaves the old actions in `new`. The nodes stay, with their originals and what is disabled. */
static void swap_actions(struct graph *old, struct graph *new, bool in_flight) {
    for (size_t i = 0; i < old->nodes.count; i++) {
        struct action *kept = &old->nodes.items[i]->action, *given = &new->nodes.items[i]->action;
        if (kept->type == hipGraphNodeTypeGraph) {
            swap_actions(kept->child, given->child, in_flight);
            continue;
        }
        struct action former = *kept;
        *kept = *given;
        *given = former;
    }
    /* A launch may need the old ones, which then stay until an update finds none in flight. */
    if (!in_flight) user_objects_drop(old);
    user_objects_copy(old, new);
}

/* Consumes `copy`. `graph` is that of `exec`, or a child of it. */
static hipGraphExecUpdateResult take_over(const struct exec *exec, struct graph *graph,
                                          struct graph *copy, hipGraphNode_t *faulty) {
    hipGraphExecUpdateResult result = exec_sort(copy) ? compare_graphs(graph, copy, faulty)
                                                      : hipGraphExecUpdateErrorTopologyChanged;
    bool in_flight = exec->last_launch && marker_wait(exec->last_launch, false) == hipErrorNotReady;
    if (!result) swap_actions(graph, copy, in_flight);
    graph_destroy(copy);
    return result;
}

static hipError_t update(hipGraphExec_t handle, hipGraph_t graph_handle, hipGraphNode_t *faulty,
                         hipGraphExecUpdateResult *result) {
    struct exec *exec = faulty && result ? exec_lock(handle) : NULL;
    if (!exec) return hipErrorInvalidValue;
    const struct graph *graph = graph_find(graph_handle);
    if (!graph) return exec_unlock(exec, hipErrorInvalidValue);
    *faulty = NULL;
    *result = take_over(exec, exec->graph, graph_copy(graph), faulty);
    return exec_unlock(exec, *result ? hipErrorGraphExecUpdateFailure : hipSuccess);
}

hipError_t hipGraphExecUpdate(hipGraphExec_t exec, hipGraph_t graph, hipGraphNode_t *faulty,
                              hipGraphExecUpdateResult *result) {
    return api_result(update(exec, graph, faulty, result));
}

static hipError_t set_action(const struct exec *exec, struct node *node, struct action action) {
    if (action.status)
        return status_replace(action.status, hipErrorInvalidPitchValue, hipErrorInvalidValue);
    hipGraphNode_t faulty = NULL;
    if (node && node->action.type == action.type && action.type == hipGraphNodeTypeGraph)
        return take_over(exec, node->action.child, action.child, &faulty) ? hipErrorInvalidValue
                                                                          : hipSuccess;
    /* The node stays on its device, whichever is current. */
    if (node) action.device = node->action.device;
    if (!node || compare_actions(&node->action, &action)) {
        action_free(&action);
        return hipErrorInvalidValue;
    }
    node_replace_action(node, action);
    return hipSuccess;
}

hipError_t exec_set_action(hipGraphExec_t handle, hipGraphNode_t node, struct action action) {
    struct exec *exec = exec_lock(handle);
    if (!exec) return WITH_GRAPHS_LOCKED(set_action(NULL, NULL, action));
    return exec_unlock(exec, set_action(exec, find_in_exec(exec, node), action));
}

/* Reads the switch into `enabled`, or writes it from there. */
static hipError_t use_switch(hipGraphExec_t handle, hipGraphNode_t original, unsigned *enabled,
                             bool write) {
    struct exec *exec = enabled ? exec_lock(handle) : NULL;
    if (!exec) return hipErrorInvalidValue;
    struct node *node = find_in_exec(exec, original);
    if (!node || node->action.type > hipGraphNodeTypeMemset)
        return exec_unlock(exec, hipErrorInvalidValue);
    if (write)
        node->disabled = !*enabled;
    else
        *enabled = !node->disabled;
    return exec_unlock(exec, hipSuccess);
}

hipError_t hipGraphNodeSetEnabled(hipGraphExec_t exec, hipGraphNode_t node, unsigned enabled) {
    return api_result(use_switch(exec, node, &enabled, true));
}

hipError_t hipGraphNodeGetEnabled(hipGraphExec_t exec, hipGraphNode_t node, unsigned *enabled) {
    return api_result(use_switch(exec, node, enabled, false));
}
