/* The memory of one allocation node, which lies in a range of addresses. */
#ifndef ANYHIP_RUNTIME_GRAPH_BLOCK_H
#define ANYHIP_RUNTIME_GRAPH_BLOCK_H

#include "runtime/core/stream.h"
#include "runtime/graph/range.h"

/* Under the graphs' lock, but for the first four fields, which never change once the node is added.
 */
struct graph_block {
    hipMemAllocNodeParams parameters; /* owns its access list */
    struct range *range;
    uint64_t id, reused_id; /* its own, and that of the range's former block or 0 */
    size_t references;
    hipGraph_t graph;           /* of its allocation node */
    hipGraphNode_t spare_after; /* its free node in that graph, while no block has reused it */
};

/* With the graphs' lock held. */
void graph_block_release(struct graph_block *block);

/* What an allocation node and a free node do in a launch. */
hipError_t graph_block_allocate(const struct graph_block *block, struct stream *stream);
hipError_t graph_block_free(const struct graph_block *block, struct stream *stream);

#endif
