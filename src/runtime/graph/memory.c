#include "runtime/graph/memory.h"

#include "runtime/allocator.h"
#include "runtime/api.h"
#include "runtime/graph/graph.h"
#include "runtime/peer.h"
#include "support/memory.h"

#include <string.h>

/* Under the graphs' lock. */
static struct map blocks; /* by address */
static uint64_t byte_counts[MAX_DEVICES][hipGraphMemAttrReservedMemHigh + 1];

/* Each current count is followed by its highest value. Like ROCm, we count as reserved only what is
 * in use. */
static void set_in_use(struct graph_block *block, bool in_use) {
    if (block->in_use == in_use) return;
    block->in_use = in_use;
    uint64_t *counts = byte_counts[block->device->ordinal];
    for (uint64_t *count = counts; count < counts + COUNT_OF(byte_counts[0]); count += 2) {
        count[0] += in_use ? block->parameters.bytesize : -block->parameters.bytesize;
        if (count[0] > count[1]) count[1] = count[0];
    }
}

static void give_back(void *address) { memory_release(address, ORIGIN_GRAPH); }

static void free_if_unwanted(struct graph_block *block) {
    if (block->references > 0 || block->in_use) return;
    if (!block->lost) {
        map_remove(&blocks, block->parameters.dptr);
        graphs_defer(give_back, block->parameters.dptr);
    }
    free((void *)block->parameters.accessDescs);
    free(block);
}

void graph_block_release(struct graph_block *block) {
    block->references--;
    free_if_unwanted(block);
}

hipError_t graph_block_set_in_use(struct graph_block *block, bool in_use) {
    graphs_lock();
    if (!block->lost) set_in_use(block, in_use);
    return graphs_unlock(block->lost ? hipErrorContextIsDestroyed : hipSuccess);
}

hipError_t graph_memory_free(void *address) {
    graphs_lock();
    struct graph_block *block = map_get(&blocks, address);
    if (!block || !block->in_use) return graphs_unlock(hipErrorInvalidValue);
    const struct device *device = block->device;
    set_in_use(block, false);
    free_if_unwanted(block);
    graphs_unlock(hipSuccess);
    return devices_wait(device);
}

void graph_memory_reset(struct device *device) {
    graphs_lock();
    ARRAY(struct graph_block *) lost = {0};
    MAP_FOR_EACH (entry, &blocks)
        if (((struct graph_block *)entry->value)->device == device) ARRAY_PUSH(&lost, entry->value);
    ARRAY_FOR_EACH (block, &lost) {
        map_remove(&blocks, (*block)->parameters.dptr);
        (*block)->lost = true;
        set_in_use(*block, false);
        free_if_unwanted(*block);
    }
    ARRAY_FREE(&lost);
    memset(byte_counts[device->ordinal], 0, sizeof byte_counts[0]);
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
    void *address = NULL;
    hipError_t status = check_allocation(parameters, &device);
    if (!status) status = grant_access(parameters, device);
    if (!status)
        status = memory_allocate_on(device, &address, parameters->bytesize, ORIGIN_GRAPH, 0);
    if (status) return action_refused(status);

    size_t count = parameters->accessDescCount;
    hipMemAccessDesc *access = count ? xcalloc(count, sizeof *access) : NULL;
    for (size_t i = 0; i < count; i++) access[i] = parameters->accessDescs[i];
    struct graph_block *block = xcalloc(1, sizeof *block);
    *block = (struct graph_block){.parameters = *parameters, .device = device, .references = 1};
    block->parameters.accessDescs = access;
    block->parameters.dptr = address;
    graphs_lock();
    map_put(&blocks, address, block);
    graphs_unlock(hipSuccess);
    return (struct action){.type = hipGraphNodeTypeMemAlloc, .device = device, .block = block};
}

struct action free_action(void *address) {
    graphs_lock();
    struct graph_block *block = map_get(&blocks, address);
    if (block) block->references++;
    graphs_unlock(hipSuccess);
    if (!block) return action_refused(hipErrorInvalidValue);
    return (struct action){
        .type = hipGraphNodeTypeMemFree, .device = block->device, .block = block};
}

/* ---- The public calls */

static hipError_t get_attribute(int ordinal, hipGraphMemAttributeType attribute, uint64_t *value) {
    struct device *device = NULL;
    hipError_t status = device_find(ordinal, &device);
    if (status) return status;
    if (!value || attribute > hipGraphMemAttrReservedMemHigh) return hipErrorInvalidValue;
    graphs_lock();
    *value = byte_counts[ordinal][attribute];
    return graphs_unlock(hipSuccess);
}

static hipError_t set_attribute(int ordinal, hipGraphMemAttributeType attribute,
                                const uint64_t *value) {
    struct device *device = NULL;
    hipError_t status = device_find(ordinal, &device);
    if (status) return status;
    bool is_highest =
        attribute == hipGraphMemAttrUsedMemHigh || attribute == hipGraphMemAttrReservedMemHigh;
    if (!is_highest || !value || *value != 0) return hipErrorInvalidValue;
    graphs_lock();
    byte_counts[ordinal][attribute] = 0;
    return graphs_unlock(hipSuccess);
}

hipError_t hipDeviceGetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                         void *value) {
    return api_result(get_attribute(device, attribute, value));
}

hipError_t hipDeviceSetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                         void *value) {
    return api_result(set_attribute(device, attribute, value));
}

/* A block is given back as soon as nothing refers to it, so there is never any to spare. */
hipError_t hipDeviceGraphMemTrim(int device) {
    struct device *found = NULL;
    return api_result(device_find(device, &found));
}
