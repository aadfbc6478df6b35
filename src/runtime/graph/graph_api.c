/* The public calls on the form of a graph. */
#include "runtime/api.h"
#include "runtime/graph/graph.h"

static hipError_t create(hipGraph_t *handle, unsigned flags) {
    if (!handle || flags) return hipErrorInvalidValue;
    *handle = graph_create()->object.handle;
    return hipSuccess;
}

static hipError_t destroy(struct graph *graph) {
    if (!graph) return hipErrorInvalidValue;
    if (graph->borrowed || graph->capturing) return hipErrorIllegalState;
    graph_destroy(graph);
    return hipSuccess;
}

static hipError_t clone_graph(hipGraph_t *handle, const struct graph *graph) {
    if (!handle || !graph) return hipErrorInvalidValue;
    if (graph_has_memory_nodes(graph)) return hipErrorNotSupported;
    struct graph *copy = graph_copy(graph);
    copy->borrowed = false;
    *handle = copy->object.handle;
    return hipSuccess;
}

static hipError_t find_in_clone(hipGraphNode_t *found, hipGraphNode_t original,
                                const struct graph *clone) {
    const struct node *copy =
        clone && node_find(original) ? map_get(&clone->copies, original) : NULL;
    if (!found || !copy) return hipErrorInvalidValue;
    *found = copy->object.handle;
    return hipSuccess;
}

static hipError_t destroy_node(struct node *node) {
    if (!node) return hipErrorInvalidValue;
    if (node->action.type == hipGraphNodeTypeMemAlloc ||
        node->action.type == hipGraphNodeTypeMemFree)
        return hipErrorNotSupported;
    node_destroy(node);
    return hipSuccess;
}

static hipError_t get_type(const struct node *node, hipGraphNodeType *type) {
    if (!node || !type) return hipErrorInvalidValue;
    *type = node->action.type;
    return hipSuccess;
}

hipError_t hipGraphCreate(hipGraph_t *graph, unsigned flags) {
    return api_result(WITH_GRAPHS_LOCKED(create(graph, flags)));
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
    return api_result(WITH_GRAPHS_LOCKED(destroy(graph_find(graph))));
}

hipError_t hipGraphClone(hipGraph_t *clone, hipGraph_t graph) {
    return api_result(WITH_GRAPHS_LOCKED(clone_graph(clone, graph_find(graph))));
}

hipError_t hipGraphNodeFindInClone(hipGraphNode_t *found, hipGraphNode_t node, hipGraph_t clone) {
    return api_result(WITH_GRAPHS_LOCKED(find_in_clone(found, node, graph_find(clone))));
}

hipError_t hipGraphDestroyNode(hipGraphNode_t node) {
    return api_result(WITH_GRAPHS_LOCKED(destroy_node(node_find(node))));
}

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType *type) {
    return api_result(WITH_GRAPHS_LOCKED(get_type(node_find(node), type)));
}

/* ---- Changing edges */

static bool set_edge(const struct graph *graph, hipGraphNode_t from_handle,
                     hipGraphNode_t to_handle, bool linked) {
    struct node *from = node_find_in(graph, from_handle), *to = node_find_in(graph, to_handle);
    if (!from || !to || from == to || nodes_are_linked(from, to) == linked) return false;
    if (linked)
        nodes_link(from, to);
    else
        nodes_unlink(from, to);
    return true;
}

/* Changes all or none. */
static hipError_t set_edges(const struct graph *graph, const hipGraphNode_t *from,
                            const hipGraphNode_t *to, size_t count, bool linked) {
    if (!graph || (count && (!from || !to))) return hipErrorInvalidValue;
    size_t done = 0;
    while (done < count && set_edge(graph, from[done], to[done], linked)) done++;
    if (done == count) return hipSuccess;
    while (done-- > 0) set_edge(graph, from[done], to[done], !linked);
    return hipErrorInvalidValue;
}

hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                   const hipGraphNode_t *to, size_t count) {
    return api_result(WITH_GRAPHS_LOCKED(set_edges(graph_find(graph), from, to, count, true)));
}

hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                      const hipGraphNode_t *to, size_t count) {
    return api_result(WITH_GRAPHS_LOCKED(set_edges(graph_find(graph), from, to, count, false)));
}

/* ---- Lists */

static hipError_t write_list(const node_array *nodes, hipGraphNode_t *list, size_t *count) {
    if (!count) return hipErrorInvalidValue;
    for (size_t i = 0; list && i < *count; i++)
        list[i] = i < nodes->count ? nodes->items[i]->object.handle : NULL;
    if (!list || *count > nodes->count) *count = nodes->count;
    return hipSuccess;
}

static hipError_t list_nodes(const struct graph *graph, hipGraphNode_t *list, size_t *count) {
    return graph ? write_list(&graph->nodes, list, count) : hipErrorInvalidValue;
}

static hipError_t list_roots(const struct graph *graph, hipGraphNode_t *list, size_t *count) {
    if (!graph) return hipErrorInvalidValue;
    node_array roots = {0};
    ARRAY_FOR_EACH (node, &graph->nodes)
        if ((*node)->before.count == 0) ARRAY_PUSH(&roots, *node);
    hipError_t status = write_list(&roots, list, count);
    ARRAY_FREE(&roots);
    return status;
}

static hipError_t list_edges(const struct graph *graph, hipGraphNode_t *from, hipGraphNode_t *to,
                             size_t *count) {
    if (!graph || !count || !from != !to) return hipErrorInvalidValue;
    node_array starts = {0}, ends = {0};
    ARRAY_FOR_EACH (node, &graph->nodes) {
        ARRAY_FOR_EACH (later, &(*node)->after) {
            ARRAY_PUSH(&starts, *node);
            ARRAY_PUSH(&ends, *later);
        }
    }
    size_t room = *count;
    write_list(&starts, from, &room);
    write_list(&ends, to, count);
    ARRAY_FREE(&starts);
    ARRAY_FREE(&ends);
    return hipSuccess;
}

static hipError_t list_neighbours(const struct node *node, bool earlier, hipGraphNode_t *list,
                                  size_t *count) {
    if (!node) return hipErrorInvalidValue;
    return write_list(earlier ? &node->before : &node->after, list, count);
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
    return api_result(WITH_GRAPHS_LOCKED(list_nodes(graph_find(graph), nodes, count)));
}

hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
    return api_result(WITH_GRAPHS_LOCKED(list_roots(graph_find(graph), nodes, count)));
}

hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from, hipGraphNode_t *to,
                            size_t *count) {
    return api_result(WITH_GRAPHS_LOCKED(list_edges(graph_find(graph), from, to, count)));
}

hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *nodes, size_t *count) {
    return api_result(WITH_GRAPHS_LOCKED(list_neighbours(node_find(node), true, nodes, count)));
}

hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t *nodes,
                                         size_t *count) {
    return api_result(WITH_GRAPHS_LOCKED(list_neighbours(node_find(node), false, nodes, count)));
}
