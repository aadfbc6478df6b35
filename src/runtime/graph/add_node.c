#include "runtime/graph/add_node.h"

#include "runtime/core/status.h"
#include "runtime/graph/memory.h"

hipError_t graph_add(struct graph *graph, struct action action, const hipGraphNode_t *after,
                     size_t after_count, hipGraphNode_t *added) {
    if (!graph || !added || !graph_holds_each_once(graph, after, after_count)) {
        action_free(&action);
        return hipErrorInvalidValue;
    }
    if (action.status) return action.status;
    struct node *node = node_create(graph, action);
    if (!node) return hipErrorOutOfMemory;
    hipError_t status = hipSuccess;
    for (size_t i = 0; i < after_count && !status; i++)
        status = status_of_allocation(nodes_link(node_find(after[i]), node));
    if (!status) status = graph_memory_add(node);
    if (status)
        node_destroy(node);
    else
        *added = node->object.handle;
    return status;
}
