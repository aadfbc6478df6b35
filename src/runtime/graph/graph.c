#include "runtime/graph/graph.h"

#include "base/memory.h"
#include "runtime/graph/memory.h"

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

static uint64_t edge_key(const struct node *from, const struct node *to) {
    return (uint64_t)object_number(from) << 32 | object_number(to);
}

bool nodes_are_linked(const struct node *from, const struct node *to) {
    return map_get_integer(&from->graph->edges, edge_key(from, to)) != NULL;
}

void nodes_link(struct node *from, struct node *to) {
    struct edge *edge = xcalloc(1, sizeof *edge);
    *edge = (struct edge){.from = from, .to = to};
    map_put_integer(&from->graph->edges, edge_key(from, to), edge);
    TAILQ_INSERT_TAIL(&from->after, edge, of_from);
    TAILQ_INSERT_TAIL(&to->before, edge, of_to);
    from->after_count++;
    to->before_count++;
}

void nodes_unlink(struct node *from, struct node *to) {
    struct edge *edge = map_remove_integer(&from->graph->edges, edge_key(from, to));
    TAILQ_REMOVE(&from->after, edge, of_from);
    TAILQ_REMOVE(&to->before, edge, of_to);
    from->after_count--;
    to->before_count--;
    free(edge);
}

/* ---- Nodes */

static struct node *create_node(struct graph *graph, struct action action) {
    struct node *node = xcalloc(1, sizeof *node);
    node->graph = graph;
    node->action = action;
    object_publish(node, OBJECT_NODE, free);
    TAILQ_INIT(&node->before);
    TAILQ_INIT(&node->after);
    TAILQ_INSERT_TAIL(&graph->nodes, node, of_graph);
    graph->node_count++;
    return node;
}

static void free_node(struct node *node) {
    action_free(&node->action);
    TAILQ_REMOVE(&node->graph->nodes, node, of_graph);
    node->graph->node_count--;
    object_revoke(node);
}

bool graph_holds_each_once(const struct graph *graph, const hipGraphNode_t *handles, size_t count) {
    if (count > graph->node_count || (count && !handles)) return false;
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
    hipError_t status = graph_memory_add(node);
    if (status)
        node_destroy(node);
    else
        *added = node->object.handle;
    return status;
}

void node_destroy(struct node *node) {
    while (node->before_count) nodes_unlink(TAILQ_FIRST(&node->before)->from, node);
    while (node->after_count) nodes_unlink(node, TAILQ_FIRST(&node->after)->to);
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
    TAILQ_INIT(&graph->nodes);
    object_publish(graph, OBJECT_GRAPH, free);
    return graph;
}

struct graph *graph_copy(const struct graph *graph) {
    struct graph *copy = graph_create();
    copy->borrowed = true;
    FOR_EACH_NODE (node, graph) {
        struct node *made = create_node(copy, action_copy(&node->action));
        made->original = node->object.handle;
        made->disabled = node->disabled;
        map_put(&copy->copies, made->original, made);
    }
    FOR_EACH_NODE (made, copy)
        FOR_EACH_EDGE_FROM (edge, node_find(made->original))
            nodes_link(made, map_get(&copy->copies, edge->to->object.handle));
    user_objects_copy(copy, graph);
    return copy;
}

void graph_destroy(struct graph *graph) {
    if (graph->capturing) capture_forget(graph); /* a child, with its parent */
    while (graph->node_count) free_node(TAILQ_FIRST(&graph->nodes));
    MAP_FOR_EACH (entry, &graph->edges) free(entry->value);
    map_free(&graph->edges);
    map_free(&graph->spare_sizes);
    map_free(&graph->copies);
    user_objects_drop(graph);
    object_revoke(graph);
}

bool graph_has_memory_nodes(const struct graph *graph) {
    FOR_EACH_NODE (node, graph) {
        hipGraphNodeType type = node->action.type;
        if (type == hipGraphNodeTypeMemAlloc || type == hipGraphNodeTypeMemFree) return true;
        if (type == hipGraphNodeTypeGraph && graph_has_memory_nodes(node->action.child))
            return true;
    }
    return false;
}

/* Kahn's algorithm. Until a node is placed, its position counts those that it still waits for. */
node_array graph_order(const struct graph *graph) {
    node_array order = {0};
    FOR_EACH_NODE (node, graph) {
        node->position = node->before_count;
        if (node->position == 0) ARRAY_PUSH(&order, node);
    }
    for (size_t i = 0; i < order.count; i++) {
        struct node *node = order.items[i];
        node->position = i;
        FOR_EACH_EDGE_FROM (edge, node)
            if (--edge->to->position == 0) ARRAY_PUSH(&order, edge->to);
    }
    return order;
}
