#include "runtime/graph/graph.h"

#include "support/memory.h"

#include <string.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
typedef ARRAY(struct host_command) call_array;
static call_array deferred;

void graphs_lock(void) { pthread_mutex_lock(&lock); }

void graphs_defer(void (*function)(void *argument), void *argument) {
    ARRAY_PUSH(&deferred, (struct host_command){function, argument});
}

hipError_t graphs_unlock(hipError_t status) {
    call_array due = deferred;
    deferred = (call_array){0};
    pthread_mutex_unlock(&lock);
    ARRAY_FOR_EACH (call, &due) call->function(call->argument);
    ARRAY_FREE(&due);
    return status;
}

/* Handles are revoked only under the lock, so no reference needs to be kept. */
struct graph *graph_find(hipGraph_t handle) { return object_peek(OBJECT_GRAPH, handle); }

struct node *node_find(hipGraphNode_t handle) { return object_peek(OBJECT_NODE, handle); }

struct node *node_find_in(const struct graph *graph, hipGraphNode_t handle) {
    struct node *node = node_find(handle);
    return node && node->graph == graph ? node : NULL;
}

/* ---- Edges */

/* Searches from the end, where recent nodes are. */
static void remove_from(node_array *nodes, const struct node *node) {
    for (size_t i = nodes->count; i-- > 0;) {
        if (nodes->items[i] != node) continue;
        memmove(&nodes->items[i], &nodes->items[i + 1],
                (--nodes->count - i) * sizeof *nodes->items);
        return;
    }
}

bool nodes_are_linked(const struct node *from, const struct node *to) {
    bool forwards = from->after.count < to->before.count;
    const node_array *shorter = forwards ? &from->after : &to->before;
    ARRAY_FOR_EACH (node, shorter)
        if (*node == (forwards ? to : from)) return true;
    return false;
}

void nodes_link(struct node *from, struct node *to) {
    ARRAY_PUSH(&from->after, to);
    ARRAY_PUSH(&to->before, from);
}

void nodes_unlink(struct node *from, struct node *to) {
    remove_from(&from->after, to);
    remove_from(&to->before, from);
}

/* ---- Nodes */

static struct node *create_node(struct graph *graph, struct action action) {
    struct node *node = xcalloc(1, sizeof *node);
    node->graph = graph;
    node->action = action;
    object_publish(node, OBJECT_NODE, free);
    ARRAY_PUSH(&graph->nodes, node);
    return node;
}

static void free_node(struct node *node) {
    action_free(&node->action);
    ARRAY_FREE(&node->before);
    ARRAY_FREE(&node->after);
    object_revoke(node);
}

bool graph_holds_each_once(const struct graph *graph, const hipGraphNode_t *handles, size_t count) {
    if (count > graph->nodes.count || (count && !handles)) return false;
    struct map seen = {0};
    for (size_t i = 0; i < count && seen.count == i; i++) {
        struct node *node = node_find_in(graph, handles[i]);
        if (node) map_put(&seen, node, node);
    }
    bool all = seen.count == count;
    map_free(&seen);
    return all;
}

hipError_t graph_add(struct graph *graph, struct action action, const hipGraphNode_t *after,
                     size_t after_count, hipGraphNode_t *added) {
    if (!graph || !added || !graph_holds_each_once(graph, after, after_count)) {
        action_free(&action);
        return hipErrorInvalidValue;
    }
    if (action.status) return action.status;
    struct node *node = create_node(graph, action);
    for (size_t i = 0; i < after_count; i++) nodes_link(node_find(after[i]), node);
    *added = node->object.handle;
    return hipSuccess;
}

void node_destroy(struct node *node) {
    ARRAY_FOR_EACH (earlier, &node->before) remove_from(&(*earlier)->after, node);
    ARRAY_FOR_EACH (later, &node->after) remove_from(&(*later)->before, node);
    remove_from(&node->graph->nodes, node);
    if (node->original) map_remove(&node->graph->copies, node->original);
    free_node(node);
}

void node_replace_action(struct node *node, struct action action) {
    if (action.type == hipGraphNodeTypeKernel)
        action.kernel.attributes = node->action.kernel.attributes;
    action_free(&node->action);
    node->action = action;
}

/* ---- Whole graphs */

struct graph *graph_create(void) {
    struct graph *graph = xcalloc(1, sizeof *graph);
    object_publish(graph, OBJECT_GRAPH, free);
    return graph;
}

struct graph *graph_copy(const struct graph *graph) {
    struct graph *copy = graph_create();
    copy->borrowed = true;
    ARRAY_FOR_EACH (node, &graph->nodes) {
        struct node *made = create_node(copy, action_copy(&(*node)->action));
        made->original = (*node)->object.handle;
        made->disabled = (*node)->disabled;
        map_put(&copy->copies, made->original, made);
    }
    ARRAY_FOR_EACH (made, &copy->nodes) {
        const struct node *original = node_find((*made)->original);
        ARRAY_FOR_EACH (later, &original->after)
            nodes_link(*made, map_get(&copy->copies, (*later)->object.handle));
    }
    user_objects_copy(copy, graph);
    return copy;
}

void graph_destroy(struct graph *graph) {
    if (graph->capturing) capture_forget(graph); /* a child, with its parent */
    ARRAY_FOR_EACH (node, &graph->nodes) free_node(*node);
    ARRAY_FREE(&graph->nodes);
    map_free(&graph->copies);
    user_objects_drop(graph);
    object_revoke(graph);
}

bool graph_has_memory_nodes(const struct graph *graph) {
    ARRAY_FOR_EACH (node, &graph->nodes) {
        hipGraphNodeType type = (*node)->action.type;
        if (type == hipGraphNodeTypeMemAlloc || type == hipGraphNodeTypeMemFree) return true;
        if (type == hipGraphNodeTypeGraph && graph_has_memory_nodes((*node)->action.child))
            return true;
    }
    return false;
}

/* Kahn's algorithm. Until a node is placed, its position counts those that it still waits for. */
node_array graph_order(const struct graph *graph) {
    node_array order = {0};
    ARRAY_FOR_EACH (node, &graph->nodes) {
        (*node)->position = (*node)->before.count;
        if ((*node)->position == 0) ARRAY_PUSH(&order, *node);
    }
    for (size_t i = 0; i < order.count; i++) {
        struct node *node = order.items[i];
        node->position = i;
        ARRAY_FOR_EACH (later, &node->after)
            if (--(*later)->position == 0) ARRAY_PUSH(&order, *later);
    }
    return order;
}
