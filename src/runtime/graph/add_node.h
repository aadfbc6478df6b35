/* Adding a node to a graph, with its edges and its memory. */
#ifndef ANYHIP_RUNTIME_GRAPH_ADD_NODE_H
#define ANYHIP_RUNTIME_GRAPH_ADD_NODE_H

#include "runtime/graph/graph.h"

/* Takes the action over, also when it fails. An allocation gets its address here. With the
 * graphs' lock held. */
hipError_t graph_add(struct graph *graph, struct action action, const hipGraphNode_t *after,
                     size_t after_count, hipGraphNode_t *added);

#endif
