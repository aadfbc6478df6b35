/* The memory that graphs allocate.
 *
 * Each allocation node has a block, which lies in a range of addresses. A block takes over the
 * range of one that is freed on the way to it, so a graph needs the peak of its allocations. */
#ifndef ANYHIP_RUNTIME_GRAPH_MEMORY_H
#define ANYHIP_RUNTIME_GRAPH_MEMORY_H

#include "runtime/graph/graph.h"

/* Under the graphs' lock, but for the first four, which never change once its node is added. */
struct graph_block {
    hipMemAllocNodeParams parameters; /* owns its access list */
    struct range *range;
    uint64_t id, reused_id; /* its own, and that of the range's former block or 0 */
    size_t references;
    hipGraph_t graph;           /* of its allocation node */
    hipGraphNode_t spare_after; /* its free node in that graph, while no block has reused it */
};

/* These two expect the graphs' lock to be held. The first is for every new node, with its edges. */
hipError_t graph_memory_add(struct node *node);
void graph_block_release(struct graph_block *block);

struct action allocate_action(const hipMemAllocNodeParams *parameters);
struct action free_action(void *address);

/* What the nodes do in a launch. */
hipError_t graph_block_allocate(const struct graph_block *block);
hipError_t graph_block_free(const struct graph_block *block, struct stream *stream);

/* Frees in the order of the stream, or without one after waiting for the device. Returns
 * hipErrorInvalidValue for any other memory. */
hipError_t graph_memory_free(void *address, struct stream *stream);

/* Returns whether any memory was given back. */
bool graph_memory_release_unused(void);

/* The device's allocations are about to be freed. */
void graph_memory_reset(struct device *device);

#endif
