/* The memory that graphs allocate.
 *
 * An allocation node needs its address when it is made, so it gets its block then, and keeps it.
 * Running the nodes only says whether the program is using the block. It is given back when no node
 * refers to it and the program has freed it. */
#ifndef ANYHIP_RUNTIME_GRAPH_MEMORY_H
#define ANYHIP_RUNTIME_GRAPH_MEMORY_H

#include "runtime/graph/action.h"

/* Under the graphs' lock, but for `parameters`, which never change. */
struct graph_block {
    hipMemAllocNodeParams parameters; /* owns its access list */
    struct device *device;
    size_t references;
    bool in_use;
    bool lost; /* to a reset of the device */
};

/* All but graph_block_release take the graphs' lock themselves. */
struct action allocate_action(const hipMemAllocNodeParams *parameters);
struct action free_action(void *address);
hipError_t graph_block_set_in_use(struct graph_block *block, bool in_use);
void graph_block_release(struct graph_block *block);

/* For hipFree and hipFreeAsync; waits for all devices. Returns hipErrorInvalidValue for any other
 * memory. */
hipError_t graph_memory_free(void *address);

/* The device's allocations are about to be freed. */
void graph_memory_reset(struct device *device);

#endif
