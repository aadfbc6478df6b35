/* The public calls that read what a node does, and those on a kernel node's attributes. */
#include "runtime/api/result.h"
#include "runtime/graph/block.h"
#include "runtime/graph/graph.h"
#include "runtime/graph/lock.h"

/* Locks the graphs if it finds the action, which it does only with somewhere to put the answer. */
static struct action *lock_action(hipGraphNode_t handle, hipGraphNodeType type,
                                  const void *answer) {
    graphs_lock();
    struct node *node = node_find(handle);
    if (answer && node && node->action.type == type) return &node->action;
    graphs_unlock(hipSuccess);
    return NULL;
}

/* For the result of lock_action. */
static hipError_t unlock_action(const struct action *action) {
    return action ? graphs_unlock(hipSuccess) : hipErrorInvalidValue;
}

static hipKernelNodeParams kernel_parameters(const struct kernel_action *kernel) {
    return (hipKernelNodeParams){.blockDim = kernel->shape.block,
                                 .func = kernel->named_as,
                                 .gridDim = kernel->shape.grid,
                                 .kernelParams = kernel->arguments,
                                 .sharedMemBytes = (unsigned)kernel->shape.shared_bytes};
}

hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams *parameters) {
    const struct action *action = lock_action(node, hipGraphNodeTypeKernel, parameters);
    if (action) *parameters = kernel_parameters(&action->kernel);
    return api_result(unlock_action(action));
}

hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms *parameters) {
    const struct action *action = lock_action(node, hipGraphNodeTypeMemcpy, parameters);
    if (action) *parameters = action->transfer.copy;
    return api_result(unlock_action(action));
}

hipError_t hipDrvGraphMemcpyNodeGetParams(hipGraphNode_t node, HIP_MEMCPY3D *parameters) {
    const struct action *action = lock_action(node, hipGraphNodeTypeMemcpy, parameters);
    if (action) *parameters = copy_in_driver_form(&action->transfer.copy);
    return api_result(unlock_action(action));
}

hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams *parameters) {
    const struct action *action = lock_action(node, hipGraphNodeTypeMemset, parameters);
    if (action) *parameters = action->transfer.fill;
    return api_result(unlock_action(action));
}

hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams *parameters) {
    const struct action *action = lock_action(node, hipGraphNodeTypeHost, parameters);
    if (action) *parameters = action->host;
    return api_result(unlock_action(action));
}

hipError_t hipGraphBatchMemOpNodeGetParams(hipGraphNode_t node,
                                           hipBatchMemOpNodeParams *parameters) {
    const struct action *action = lock_action(node, hipGraphNodeTypeBatchMemOp, parameters);
    if (action)
        *parameters = (hipBatchMemOpNodeParams){action->device->context.handle, action->words.count,
                                                action->words.operations, .flags = 0};
    return api_result(unlock_action(action));
}

hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t *child) {
    const struct action *action = lock_action(node, hipGraphNodeTypeGraph, child);
    if (action) *child = action->child->object.handle;
    return api_result(unlock_action(action));
}

hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t *event) {
    const struct action *action = lock_action(node, hipGraphNodeTypeEventRecord, event);
    if (action) *event = action->event;
    return api_result(unlock_action(action));
}

hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t *event) {
    const struct action *action = lock_action(node, hipGraphNodeTypeWaitEvent, event);
    if (action) *event = action->event;
    return api_result(unlock_action(action));
}

hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams *parameters) {
    const struct action *action = lock_action(node, hipGraphNodeTypeMemAlloc, parameters);
    if (action) *parameters = action->block->parameters;
    return api_result(unlock_action(action));
}

hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void *address) {
    const struct action *action = lock_action(node, hipGraphNodeTypeMemFree, address);
    if (action) *(void **)address = action->block->parameters.dptr;
    return api_result(unlock_action(action));
}

/* ---- Attributes. Only `cooperative` changes how a kernel runs; the others are hints. */

static hipError_t get_attribute(const struct kernel_attributes *attributes,
                                hipKernelNodeAttrID attribute, hipKernelNodeAttrValue *value) {
    switch (attribute) {
    case hipKernelNodeAttributeAccessPolicyWindow:
        value->accessPolicyWindow = attributes->window;
        break;
    case hipKernelNodeAttributeCooperative: value->cooperative = attributes->cooperative; break;
    case hipKernelNodeAttributePriority: value->priority = attributes->priority; break;
    default: return hipErrorInvalidValue;
    }
    return hipSuccess;
}

static bool is_window(const hipAccessPolicyWindow *window, const struct device *device) {
    return window->hitRatio >= 0 && window->hitRatio <= 1 &&
           window->missProp != hipAccessPropertyPersisting &&
           window->num_bytes <= (size_t)device->properties.accessPolicyMaxWindowSize;
}

static hipError_t set_attribute(struct action *action, hipKernelNodeAttrID attribute,
                                const hipKernelNodeAttrValue *value) {
    struct kernel_attributes *attributes = &action->kernel.attributes;
    switch (attribute) {
    case hipKernelNodeAttributeAccessPolicyWindow:
        if (!is_window(&value->accessPolicyWindow, action->device)) return hipErrorInvalidValue;
        attributes->window = value->accessPolicyWindow;
        break;
    case hipKernelNodeAttributeCooperative: attributes->cooperative = value->cooperative; break;
    case hipKernelNodeAttributePriority: attributes->priority = value->priority; break;
    default: return hipErrorInvalidValue;
    }
    return hipSuccess;
}

static hipError_t copy_attributes(const struct action *from, struct node *to) {
    if (!to || to->action.type != hipGraphNodeTypeKernel) return hipErrorInvalidValue;
    to->action.kernel.attributes = from->kernel.attributes;
    return hipSuccess;
}

hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t node, hipKernelNodeAttrID attribute,
                                          hipKernelNodeAttrValue *value) {
    struct action *action = lock_action(node, hipGraphNodeTypeKernel, value);
    return api_result(
        action ? graphs_unlock(get_attribute(&action->kernel.attributes, attribute, value))
               : hipErrorInvalidValue);
}

hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t node, hipKernelNodeAttrID attribute,
                                          const hipKernelNodeAttrValue *value) {
    struct action *action = lock_action(node, hipGraphNodeTypeKernel, value);
    return api_result(action ? graphs_unlock(set_attribute(action, attribute, value))
                             : hipErrorInvalidValue);
}

hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t from, hipGraphNode_t to) {
    struct action *action = lock_action(from, hipGraphNodeTypeKernel, to);
    return api_result(action ? graphs_unlock(copy_attributes(action, node_find(to)))
                             : hipErrorInvalidValue);
}
