#include "runtime/graph/graph.h"

#include "base/memory.h"
#include "runtime/core/status.h"
#include "runtime/graph/block.h"
#include "runtime/graph/lock.h"

/* ---- Actions, which may own a graph */

static hipError_t copy_child(hipGraph_t handle, struct graph **copy) {
    const struct graph *child = graph_find(handle);
    if (!child) return hipErrorInvalidValue;
    *copy = graph_copy(child);
    return status_of_allocation(*copy);
}

struct action child_action(hipGraph_t child) {
    struct action action = action_of_type(hipGraphNodeTypeGraph);
    if (!action.status) action.status = WITH_GRAPHS_LOCKED(copy_child(child, &action.child));
    return action;
}

struct action action_copy(const struct action *action) {
    struct action copy = *action;
    if (copy.library) copy.library->references++;
    switch (action->type) {
    case hipGraphNodeTypeKernel:
        copy.status = status_of_allocation(kernel_action_hold(&copy.kernel, action->kernel.packed));
        break;
    case hipGraphNodeTypeGraph:
        copy.child = graph_copy(action->child);
        copy.status = status_of_allocation(copy.child);
        break;
    case hipGraphNodeTypeBatchMemOp: copy.status = word_batch_hold(&copy.words); break;
    case hipGraphNodeTypeMemAlloc:
    case hipGraphNodeTypeMemFree: copy.block->references++; break;
    default: break;
    }
    return copy;
}

static void release_library_action(void *library) {
    library_call_release(((struct library_action *)library)->call);
    free(library);
}

void action_free(struct action *action) {
    if (action->status) return;
    if (action->library && --action->library->references == 0)
        graphs_defer(&action->library->release, release_library_action, action->library);
    switch (action->type) {
    case hipGraphNodeTypeKernel: kernel_action_free(&action->kernel); break;
    case hipGraphNodeTypeGraph: graph_destroy(action->child); break;
    case hipGraphNodeTypeBatchMemOp: free(action->words.operations); break;
    case hipGraphNodeTypeMemAlloc:
    case hipGraphNodeTypeMemFree: graph_block_release(action->block); break;
    default: break;
    }
}

/* ---- Handles */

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

struct edge *edge_between(const struct node *from, const struct node *to) {
    return map_get_integer(&from->graph->edges, edge_key(from, to));
}

bool nodes_link(struct node *from, struct node *to) {
    struct edge *edge = malloc(sizeof *edge);
    if (!edge || !map_try_put_integer(&from->graph->edges, edge_key(from, to), edge)) {
        free(edge);
        return false;
    }
    *edge = (struct edge){.from = from, .to = to};
    TAILQ_INSERT_TAIL(&from->after, edge, of_from);
    TAILQ_INSERT_TAIL(&to->before, edge, of_to);
    from->after_count++;
    to->before_count++;
    return true;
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

struct node *node_create(struct graph *graph, struct action action) {
    struct node *node = action.status ? NULL : calloc(1, sizeof *node);
    if (!node || !object_publish(node, OBJECT_NODE, free)) {
        action_free(&action);
        return NULL;
    }
    node->graph = graph;
    node->action = action;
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

uint64_t nodes_begin_search(void) {
    static uint64_t last_search;
    return ++last_search;
}

bool graph_holds_each_once(const struct graph *graph, const hipGraphNode_t *handles, size_t count) {
    if (count > graph->node_count || (count && !handles)) return false;
    uint64_t search = nodes_begin_search();
    for (size_t i = 0; i < count; i++) {
        struct node *node = node_find_in(graph, handles[i]);
        if (!node || !node_visit(node, search)) return false;
    }
    return true;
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
    struct graph *graph = calloc(1, sizeof *graph);
    if (!graph) return NULL;
    TAILQ_INIT(&graph->nodes);
    return object_publish(graph, OBJECT_GRAPH, free) ? graph : NULL;
}

static bool copy_contents(struct graph *copy, const struct graph *graph) {
    FOR_EACH_NODE (node, graph) {
        struct node *made = node_create(copy, action_copy(&node->action));
        if (!made || !map_try_put(&copy->copies, node->object.handle, made)) return false;
        made->original = node->object.handle;
        made->disabled = node->disabled;
    }
    FOR_EACH_NODE (made, copy)
        FOR_EACH_EDGE_FROM (edge, node_find(made->original))
            if (!nodes_link(made, map_get(&copy->copies, edge->to->object.handle))) return false;
    if (!user_objects_reserve(&copy->user_objects, graph->user_objects.list.count)) return false;
    user_objects_copy(&copy->user_objects, &graph->user_objects);
    return true;
}

struct graph *graph_copy(const struct graph *graph) {
    struct graph *copy = graph_create();
    if (!copy) return NULL;
    copy->borrowed = true;
    if (copy_contents(copy, graph)) return copy;
    graph_destroy(copy);
    return NULL;
}

void graph_destroy(struct graph *graph) {
    if (graph->end_capture) graph->end_capture(graph); /* a child, with its parent */
    while (graph->node_count) free_node(TAILQ_FIRST(&graph->nodes));
    MAP_FOR_EACH (entry, &graph->edges) free(entry->value);
    map_free(&graph->edges);
    map_free(&graph->spare_sizes);
    map_free(&graph->copies);
    ARRAY_FREE(&graph->order);
    user_objects_free(&graph->user_objects);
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

/* Kahn's algorithm. Until a node is placed, its position counts its unplaced predecessors. */
bool graph_sort(struct graph *graph) {
    node_array *order = &graph->order;
    if (!ARRAY_TRY_RESERVE(order, graph->node_count)) return false;
    order->count = 0;
    FOR_EACH_NODE (node, graph) {
        node->position = node->before_count;
        if (node->position == 0) ARRAY_PUSH_RESERVED(order, node);
    }
    for (size_t i = 0; i < order->count; i++) {
        struct node *node = order->items[i];
        node->position = i;
        FOR_EACH_EDGE_FROM (edge, node)
            if (--edge->to->position == 0) ARRAY_PUSH_RESERVED(order, edge->to);
    }
    return true;
}
