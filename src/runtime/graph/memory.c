#include "runtime/graph/memory.h"

#include "base/memory.h"
#include "runtime/core/peer.h"
#include "runtime/core/submit.h"
#include "runtime/core/wait.h"
#include "runtime/graph/lock.h"
#include "runtime/memory/allocator.h"

/* A search for freed memory may visit this many nodes for each that has been added, and the first
 * figure at least. Fewer miss a free that lies far back; more slow a graph that has none in reach.
 */
enum { SHORTEST_SEARCH = 256, VISITS_PER_NODE = 32 };

static uint64_t last_id; /* under the graphs' lock */

/* ---- Giving a new block its range */

/* The map has room. */
static void count_spare(struct graph *graph, size_t bytes, int change) {
    uintptr_t count = (uintptr_t)map_remove_integer(&graph->spare_sizes, bytes) + (uintptr_t)change;
    if (count) map_put_reserved_integer(&graph->spare_sizes, bytes, (void *)count);
}

static bool frees_spare(const struct node *node, const struct device *device, size_t bytes) {
    if (node->action.type != hipGraphNodeTypeMemFree) return false;
    const struct graph_block *block = node->action.block;
    return block->spare_after == node->object.handle && block->range->device == device &&
           block->range->bytes == bytes && !block->range->lost;
}

/* Searches the nodes before `node`, nearest first. Without memory the search is shorter. */
static struct graph_block *find_spare(struct node *node, size_t bytes) {
    struct graph *graph = node->graph;
    if (!map_get_integer(&graph->spare_sizes, bytes)) return NULL;
    struct graph_block *found = NULL;
    node_array seen = {0};
    if (!ARRAY_TRY_PUSH(&seen, node)) return NULL;
    uint64_t search = nodes_begin_search();
    graph->search_credit += SHORTEST_SEARCH;
    for (size_t i = 0; i < seen.count && !found && graph->search_credit; i++) {
        FOR_EACH_EDGE_TO (edge, seen.items[i]) {
            struct node *earlier = edge->from;
            if (frees_spare(earlier, node->action.device, bytes)) found = earlier->action.block;
            if (found || --graph->search_credit == 0) break;
            if (node_visit(earlier, search) && !ARRAY_TRY_PUSH(&seen, earlier)) break;
        }
    }
    ARRAY_FREE(&seen);
    return found;
}

static hipError_t place(struct node *node) {
    struct graph_block *block = node->action.block;
    size_t bytes = memory_size_class(block->parameters.bytesize);
    if (bytes > node->action.device->properties.totalGlobalMem) bytes = block->parameters.bytesize;
    struct graph_block *spare = find_spare(node, bytes);
    if (spare) {
        spare->spare_after = NULL;
        count_spare(node->graph, bytes, -1);
        block->reused_id = spare->id;
        block->range = spare->range;
        block->range->references++;
    } else {
        hipError_t status = range_create(node->action.device, bytes, &block->range);
        if (status) return status;
    }
    block->id = ++last_id;
    block->graph = node->graph->object.handle;
    block->range->newest = block;
    block->parameters.dptr = block->range->address;
    range_expose(block->range, block->parameters.bytesize);
    return hipSuccess;
}

hipError_t graph_memory_add(struct node *node) {
    struct graph *graph = node->graph;
    graph->search_credit += VISITS_PER_NODE * (1 + node->before_count);
    if (node->action.type == hipGraphNodeTypeMemAlloc) return place(node);
    struct graph_block *freed =
        node->action.type == hipGraphNodeTypeMemFree ? node->action.block : NULL;
    if (!freed || freed->graph != graph->object.handle || freed->range->newest != freed)
        return hipSuccess;
    if (!map_try_reserve(&graph->spare_sizes, graph->spare_sizes.count + 1))
        return hipErrorOutOfMemory;
    if (!freed->spare_after) count_spare(graph, freed->range->bytes, 1);
    freed->spare_after = node->object.handle;
    return hipSuccess;
}

/* ---- Allocating and freeing */

/* Returns a reference, or null. */
static struct range *find_in_use(const void *address) {
    graphs_lock();
    struct range *range = range_find(address);
    if (range && !range->used_bytes) range = NULL;
    if (range) range->references++;
    graphs_unlock(hipSuccess);
    return range;
}

static hipError_t free_memory(void *address, struct stream *stream) {
    struct range *range = find_in_use(address);
    if (!range) return hipErrorInvalidValue;
    struct marker *freed = NULL;
    hipError_t status = stream ? hipSuccess : device_wait(range->device, true);
    if (!status) status = range_note_lifetime(range, stream, LIFETIME_PAUSES);
    if (stream && status != hipErrorOutOfMemory) status = stream_mark(stream, false, &freed);
    graphs_lock();
    if (status != hipErrorIllegalState && status != hipErrorOutOfMemory) range_free(range, freed);
    range_release(range);
    return graphs_unlock(status);
}

static bool release_unused(void) {
    bool released = false;
    graphs_lock();
    for (int i = 0; i < device_count(); i++) released |= ranges_trim(device_at(i));
    graphs_unlock(hipSuccess);
    return released;
}

static const struct graph_memory_hooks hooks = {free_memory, release_unused};

void graph_memory_reset(struct device *device) {
    graphs_lock();
    ranges_reset(device);
    graphs_unlock(hipSuccess);
}

/* ---- The actions */

static bool find_location(hipMemLocation location, struct device **device) {
    return location.type == hipMemLocationTypeDevice &&
           device_find(location.id, device) == hipSuccess;
}

static hipError_t check_allocation(const hipMemAllocNodeParams *wanted, struct device **device) {
    if (!wanted || wanted->bytesize == 0 ||
        wanted->poolProps.allocType != hipMemAllocationTypePinned ||
        !find_location(wanted->poolProps.location, device) ||
        wanted->accessDescCount > (size_t)device_count() ||
        (wanted->accessDescCount && !wanted->accessDescs))
        return hipErrorInvalidValue;
    struct device *peer = NULL;
    for (size_t i = 0; i < wanted->accessDescCount; i++)
        if (!find_location(wanted->accessDescs[i].location, &peer)) return hipErrorInvalidValue;
    return wanted->poolProps.handleTypes == hipMemHandleTypeNone ? hipSuccess
                                                                 : hipErrorNotSupported;
}

static hipError_t grant_access(const hipMemAllocNodeParams *wanted, struct device *owner) {
    hipError_t status = hipSuccess;
    for (size_t i = 0; i < wanted->accessDescCount && !status; i++) {
        struct device *user = device_at(wanted->accessDescs[i].location.id);
        if (user != owner && wanted->accessDescs[i].flags) status = peer_connect(user, owner);
    }
    return status;
}

struct action allocate_action(const hipMemAllocNodeParams *parameters) {
    struct device *device = NULL;
    hipError_t status = check_allocation(parameters, &device);
    if (!status) status = grant_access(parameters, device);
    if (!status && parameters->bytesize > device->properties.totalGlobalMem)
        status = hipErrorOutOfMemory;
    if (status) return action_refused(status);

    memory_set_graph_hooks(&hooks);
    size_t count = parameters->accessDescCount;
    hipMemAccessDesc *access = count ? calloc(count, sizeof *access) : NULL;
    struct graph_block *block = count && !access ? NULL : malloc(sizeof *block);
    if (!block) {
        free(access);
        return action_refused(hipErrorOutOfMemory);
    }
    for (size_t i = 0; i < count; i++) access[i] = parameters->accessDescs[i];
    *block = (struct graph_block){.parameters = *parameters, .references = 1};
    block->parameters.accessDescs = access;
    return (struct action){.type = hipGraphNodeTypeMemAlloc, .device = device, .block = block};
}

/* Memory in use outlives its node, and another graph may then free it. */
static struct graph_block *newest_block(struct range *range) {
    if (range->newest) return range->newest;
    range->newest = malloc(sizeof *range->newest);
    if (!range->newest) return NULL;
    range->references++;
    *range->newest = (struct graph_block){
        {.bytesize = range->used_bytes, .dptr = range->address}, range, .id = ++last_id};
    return range->newest;
}

struct action free_action(void *address) {
    graphs_lock();
    struct range *range = range_find(address);
    struct graph_block *block = range ? newest_block(range) : NULL;
    if (block) block->references++;
    graphs_unlock(hipSuccess);
    if (!block) return action_refused(range ? hipErrorOutOfMemory : hipErrorInvalidValue);
    return (struct action){
        .type = hipGraphNodeTypeMemFree, .device = range->device, .block = block};
}
