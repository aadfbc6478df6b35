#include "runtime/graph/add_node.h"

#include "runtime/graph/memory.h"

hipError_t graph_add(struct graph *graph, struct action action, const hipGraphNode_t *after,
                     size_t after_count, hipGraphNode_t *added) {
    if (!graph || !added || !graph_holds_each_once(graph, after, after_count)) {
        action_free(&action);
        return hipErrorInvalidValue;
    }
    if (action.status) return action.status;
    struct node *node = node_create(graph, action);
    for (size_t i = 0; i < after_count; i++) nodes_link(node_find(after[i]), node);
    hipError_t status = graph_memory_add(node);
    if (status)
        node_destroy(node);
    else
        *added = node->object.handle;
    return status;
}
