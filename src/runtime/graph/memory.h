/* The memory that graphs allocate.
 *
 * Each allocation node has a block, which lies in a range of addresses. A block takes over the
 * range of one that is freed on the way to it, so a graph needs the peak of its allocations. */
#ifndef ANYHIP_RUNTIME_GRAPH_MEMORY_H
#define ANYHIP_RUNTIME_GRAPH_MEMORY_H

#include "runtime/graph/block.h"
#include "runtime/graph/graph.h"

/* For every new node, once it has its edges. With the graphs' lock held. */
hipError_t graph_memory_add(struct node *node);

struct action allocate_action(const hipMemAllocNodeParams *parameters);
struct action free_action(void *address);

/* The device's allocations are about to be freed. */
void graph_memory_reset(struct device *device);

#endif
