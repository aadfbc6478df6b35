/* The public calls on the form of a graph. */
#include "runtime/graph/graph.h"
#include "runtime/api/result.h"
#include "runtime/core/status.h"
#include "runtime/graph/dot.h"
#include "runtime/graph/lock.h"

static hipError_t create(hipGraph_t *handle, unsigned flags) {
    if (!handle || flags) return hipErrorInvalidValue;
    const struct graph *graph = graph_create();
    if (!graph) return hipErrorOutOfMemory;
    *handle = graph->object.handle;
    return hipSuccess;
}

static hipError_t destroy(hipGraph_t handle) {
    if (!handle) return hipErrorInvalidValue;
    struct graph *graph = graph_find(handle);
    if (!graph || graph->borrowed || graph->end_capture) return hipErrorIllegalState;
    graph_destroy(graph);
    return hipSuccess;
}

static hipError_t clone_graph(hipGraph_t *handle, const struct graph *graph) {
    if (!handle || !graph) return hipErrorInvalidValue;
    if (graph_has_memory_nodes(graph)) return hipErrorNotSupported;
    struct graph *copy = graph_copy(graph);
    if (!copy) return hipErrorOutOfMemory;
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
    return api_result(WITH_GRAPHS_LOCKED(destroy(graph)));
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

static struct edge *find_edge(const struct graph *graph, hipGraphNode_t from_handle,
                              hipGraphNode_t to_handle) {
    const struct node *from = node_find_in(graph, from_handle),
                      *to = node_find_in(graph, to_handle);
    return from && to ? edge_between(from, to) : NULL;
}

static hipError_t add_edge(const struct graph *graph, hipGraphNode_t from_handle,
                           hipGraphNode_t to_handle) {
    struct node *from = node_find_in(graph, from_handle), *to = node_find_in(graph, to_handle);
    if (!from || !to || from == to || edge_between(from, to)) return hipErrorInvalidValue;
    return status_of_allocation(nodes_link(from, to));
}

/* Adds all or none. */
static hipError_t add_edges(const struct graph *graph, const hipGraphNode_t *from,
                            const hipGraphNode_t *to, size_t count) {
    if (!graph || (count && (!from || !to))) return hipErrorInvalidValue;
    for (size_t done = 0; done < count; done++) {
        hipError_t status = add_edge(graph, from[done], to[done]);
        if (!status) continue;
        while (done-- > 0) nodes_unlink(node_find(from[done]), node_find(to[done]));
        return status;
    }
    return hipSuccess;
}

/* Removes all or none. It checks first, as putting an edge back would need memory. */
static hipError_t remove_edges(const struct graph *graph, const hipGraphNode_t *from,
                               const hipGraphNode_t *to, size_t count) {
    if (!graph || (count && (!from || !to))) return hipErrorInvalidValue;
    size_t valid = 0;
    for (; valid < count; valid++) {
        struct edge *edge = find_edge(graph, from[valid], to[valid]);
        if (!edge || edge->chosen) break;
        edge->chosen = true;
    }
    for (size_t i = 0; i < valid; i++) {
        struct edge *edge = find_edge(graph, from[i], to[i]);
        edge->chosen = false;
        if (valid == count) nodes_unlink(edge->from, edge->to);
    }
    return valid == count ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                   const hipGraphNode_t *to, size_t count) {
    return api_result(WITH_GRAPHS_LOCKED(add_edges(graph_find(graph), from, to, count)));
}

hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                      const hipGraphNode_t *to, size_t count) {
    return api_result(WITH_GRAPHS_LOCKED(remove_edges(graph_find(graph), from, to, count)));
}

/* ---- Lists */

/* Fills the program's list, of which `*count` is the room before and the length after. */
struct listing {
    hipGraphNode_t *list;
    size_t room, length;
};

static struct listing begin_listing(hipGraphNode_t *list, const size_t *count) {
    return (struct listing){list, list ? *count : 0, 0};
}

/* Returns whether there was room. */
static bool list_node(struct listing *listing, const struct node *node) {
    if (listing->length == listing->room) return false;
    listing->list[listing->length++] = node->object.handle;
    return true;
}

static hipError_t end_listing(const struct listing *listing, size_t total, size_t *count) {
    for (size_t i = listing->length; i < listing->room; i++) listing->list[i] = NULL;
    *count = listing->list ? listing->length : total;
    return hipSuccess;
}

static hipError_t list_nodes(const struct graph *graph, hipGraphNode_t *list, size_t *count) {
    if (!graph || !count) return hipErrorInvalidValue;
    struct listing listing = begin_listing(list, count);
    FOR_EACH_NODE (node, graph)
        if (!list_node(&listing, node)) break;
    return end_listing(&listing, graph->node_count, count);
}

static hipError_t list_roots(const struct graph *graph, hipGraphNode_t *list, size_t *count) {
    if (!graph || !count) return hipErrorInvalidValue;
    struct listing listing = begin_listing(list, count);
    size_t roots = 0;
    FOR_EACH_NODE (node, graph) {
        if (node->before_count) continue;
        roots++;
        if (list && !list_node(&listing, node)) break;
    }
    return end_listing(&listing, roots, count);
}

static hipError_t list_edges(const struct graph *graph, hipGraphNode_t *from, hipGraphNode_t *to,
                             size_t *count) {
    if (!graph || !count || !from != !to) return hipErrorInvalidValue;
    struct listing starts = begin_listing(from, count), ends = begin_listing(to, count);
    FOR_EACH_NODE (node, graph) {
        if (starts.length == starts.room) break;
        FOR_EACH_EDGE_FROM (edge, node)
            if (!list_node(&starts, node) || !list_node(&ends, edge->to)) break;
    }
    end_listing(&starts, graph->edges.count, count);
    return end_listing(&ends, graph->edges.count, count);
}

static hipError_t list_neighbours(const struct node *node, bool earlier, hipGraphNode_t *list,
                                  size_t *count) {
    if (!node || !count) return hipErrorInvalidValue;
    struct listing listing = begin_listing(list, count);
    if (earlier) {
        FOR_EACH_EDGE_TO (edge, node)
            if (!list_node(&listing, edge->from)) break;
    } else {
        FOR_EACH_EDGE_FROM (edge, node)
            if (!list_node(&listing, edge->to)) break;
    }
    return end_listing(&listing, earlier ? node->before_count : node->after_count, count);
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

hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char *path, unsigned flags) {
    return api_result(graph_write_dot(graph, path, flags));
}
