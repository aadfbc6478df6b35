/* The public calls that add a node or set what one does. */
#include "runtime/api/result.h"
#include "runtime/core/target.h"
#include "runtime/graph/add_node.h"
#include "runtime/graph/lock.h"
#include "runtime/graph/memory.h"
#include "runtime/graph/update.h"

static hipError_t add(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *after,
                      size_t after_count, struct action action) {
    return WITH_GRAPHS_LOCKED(graph_add(graph_find(graph), action, after, after_count, node));
}

static hipError_t add_allocation(hipGraphNode_t *node, hipGraph_t graph,
                                 const hipGraphNode_t *after, size_t after_count,
                                 hipMemAllocNodeParams *parameters) {
    struct action action = allocate_action(parameters);
    graphs_lock();
    hipError_t status = graph_add(graph_find(graph), action, after, after_count, node);
    if (!status) parameters->dptr = action.block->parameters.dptr;
    return graphs_unlock(status);
}

static hipError_t set_locked(struct node *node, struct action action) {
    if (!node || (!action.status && node->action.type != action.type)) {
        action_free(&action);
        return hipErrorInvalidValue;
    }
    if (!action.status) node_replace_action(node, action);
    return action.status;
}

static hipError_t set(hipGraphNode_t node, struct action action) {
    return WITH_GRAPHS_LOCKED(set_locked(node_find(node), action));
}

/* ROCm makes this check only when a linear copy is changed. */
static struct action without_overlap(struct action copy) {
    if (copy.status) return copy;
    const struct transfer *transfer = &copy.transfer.transfer;
    uintptr_t to = (uintptr_t)transfer->to.address, from = (uintptr_t)transfer->from.address;
    size_t distance = to < from ? from - to : to - from;
    return distance < transfer->extent.width ? action_refused(hipErrorInvalidValue) : copy;
}

/* A null context leaves the action with the current device. */
static struct action in_context(hipCtx_t context, struct action transfer) {
    struct device *device = object_peek(OBJECT_CONTEXT, context);
    if (context && !device) return action_refused(hipErrorInvalidContext);
    if (device) transfer.device = device;
    return transfer;
}

/* Memory nodes can only be added. */
static struct action changeable_action(const hipGraphNodeParams *parameters) {
    switch (parameters ? parameters->type : hipGraphNodeTypeCount) {
    case hipGraphNodeTypeKernel: return kernel_action(&parameters->kernel);
    case hipGraphNodeTypeMemcpy: return copy_3d_action(&parameters->memcpy.copyParams);
    case hipGraphNodeTypeMemset: return fill_action(&parameters->memset);
    case hipGraphNodeTypeHost: return host_action(&parameters->host);
    case hipGraphNodeTypeGraph: return child_action(parameters->graph.graph);
    case hipGraphNodeTypeEmpty: return action_of_type(parameters->type);
    case hipGraphNodeTypeWaitEvent:
        return event_action(parameters->type, parameters->eventWait.event);
    case hipGraphNodeTypeEventRecord:
        return event_action(parameters->type, parameters->eventRecord.event);
    case hipGraphNodeTypeExtSemaphoreSignal:
    case hipGraphNodeTypeExtSemaphoreWait:
    case hipGraphNodeTypeMemAlloc:
    case hipGraphNodeTypeMemFree:
    case hipGraphNodeTypeBatchMemOp: return action_refused(hipErrorNotSupported);
    default: return action_refused(hipErrorInvalidValue);
    }
}

hipError_t hipGraphAddNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *after,
                           size_t after_count, hipGraphNodeParams *parameters) {
    if (parameters && parameters->type == hipGraphNodeTypeMemAlloc)
        return api_result(add_allocation(node, graph, after, after_count, &parameters->alloc));
    bool frees = parameters && parameters->type == hipGraphNodeTypeMemFree;
    return api_result(
        add(node, graph, after, after_count,
            frees ? free_action(parameters->free.dptr) : changeable_action(parameters)));
}

hipError_t hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams *parameters) {
    return api_result(set(node, changeable_action(parameters)));
}

hipError_t hipGraphExecNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                     hipGraphNodeParams *parameters) {
    return api_result(exec_set_action(exec, node, changeable_action(parameters)));
}

hipError_t hipGraphAddEmptyNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *after,
                                size_t after_count) {
    return api_result(add(node, graph, after, after_count, action_of_type(hipGraphNodeTypeEmpty)));
}

hipError_t hipGraphAddKernelNode(hipGraphNode_t *node, hipGraph_t graph,
                                 const hipGraphNode_t *after, size_t after_count,
                                 const hipKernelNodeParams *parameters) {
    return api_result(add(node, graph, after, after_count, kernel_action(parameters)));
}

hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams *parameters) {
    return api_result(set(node, kernel_action(parameters)));
}

hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                           const hipKernelNodeParams *parameters) {
    return api_result(exec_set_action(exec, node, kernel_action(parameters)));
}

hipError_t hipGraphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph,
                                 const hipGraphNode_t *after, size_t after_count,
                                 const hipMemcpy3DParms *parameters) {
    return api_result(add(node, graph, after, after_count, copy_3d_action(parameters)));
}

hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms *parameters) {
    return api_result(set(node, copy_3d_action(parameters)));
}

hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                           hipMemcpy3DParms *parameters) {
    return api_result(exec_set_action(exec, node, copy_3d_action(parameters)));
}

hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t *node, hipGraph_t graph,
                                   const hipGraphNode_t *after, size_t after_count, void *to,
                                   const void *from, size_t bytes, hipMemcpyKind kind) {
    return api_result(add(node, graph, after, after_count, copy_1d_action(to, from, bytes, kind)));
}

hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void *to, const void *from,
                                         size_t bytes, hipMemcpyKind kind) {
    return api_result(set(node, without_overlap(copy_1d_action(to, from, bytes, kind))));
}

hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t exec, hipGraphNode_t node, void *to,
                                             const void *from, size_t bytes, hipMemcpyKind kind) {
    return api_result(
        exec_set_action(exec, node, without_overlap(copy_1d_action(to, from, bytes, kind))));
}

hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t *node, hipGraph_t graph,
                                           const hipGraphNode_t *after, size_t after_count,
                                           void *to, const void *symbol, size_t bytes,
                                           size_t offset, hipMemcpyKind kind) {
    return api_result(add(node, graph, after, after_count,
                          copy_from_symbol_action(to, symbol, bytes, offset, kind)));
}

hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void *to, const void *symbol,
                                                 size_t bytes, size_t offset, hipMemcpyKind kind) {
    return api_result(
        set(node, without_overlap(copy_from_symbol_action(to, symbol, bytes, offset, kind))));
}

hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t exec, hipGraphNode_t node,
                                                     void *to, const void *symbol, size_t bytes,
                                                     size_t offset, hipMemcpyKind kind) {
    return api_result(exec_set_action(
        exec, node, without_overlap(copy_from_symbol_action(to, symbol, bytes, offset, kind))));
}

hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t *node, hipGraph_t graph,
                                         const hipGraphNode_t *after, size_t after_count,
                                         const void *symbol, const void *from, size_t bytes,
                                         size_t offset, hipMemcpyKind kind) {
    return api_result(add(node, graph, after, after_count,
                          copy_to_symbol_action(symbol, from, bytes, offset, kind)));
}

hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const void *symbol,
                                               const void *from, size_t bytes, size_t offset,
                                               hipMemcpyKind kind) {
    return api_result(
        set(node, without_overlap(copy_to_symbol_action(symbol, from, bytes, offset, kind))));
}

hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t exec, hipGraphNode_t node,
                                                   const void *symbol, const void *from,
                                                   size_t bytes, size_t offset,
                                                   hipMemcpyKind kind) {
    return api_result(exec_set_action(
        exec, node, without_overlap(copy_to_symbol_action(symbol, from, bytes, offset, kind))));
}

hipError_t hipDrvGraphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph,
                                    const hipGraphNode_t *after, size_t after_count,
                                    const HIP_MEMCPY3D *parameters, hipCtx_t context) {
    if (!context && target_follows_rocm()) return api_result(hipErrorInvalidValue);
    return api_result(
        add(node, graph, after, after_count, in_context(context, copy_driver_action(parameters))));
}

hipError_t hipDrvGraphMemcpyNodeSetParams(hipGraphNode_t node, const HIP_MEMCPY3D *parameters) {
    return api_result(set(node, copy_driver_action(parameters)));
}

hipError_t hipDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                              const HIP_MEMCPY3D *parameters, hipCtx_t context) {
    return api_result(
        exec_set_action(exec, node, in_context(context, copy_driver_action(parameters))));
}

hipError_t hipGraphAddMemsetNode(hipGraphNode_t *node, hipGraph_t graph,
                                 const hipGraphNode_t *after, size_t after_count,
                                 const hipMemsetParams *parameters) {
    return api_result(add(node, graph, after, after_count, fill_action(parameters)));
}

hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams *parameters) {
    return api_result(set(node, fill_action(parameters)));
}

hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                           const hipMemsetParams *parameters) {
    return api_result(exec_set_action(exec, node, fill_action(parameters)));
}

hipError_t hipDrvGraphAddMemsetNode(hipGraphNode_t *node, hipGraph_t graph,
                                    const hipGraphNode_t *after, size_t after_count,
                                    const hipMemsetParams *parameters, hipCtx_t context) {
    return api_result(
        add(node, graph, after, after_count, in_context(context, fill_action(parameters))));
}

hipError_t hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                              const hipMemsetParams *parameters, hipCtx_t context) {
    return api_result(exec_set_action(exec, node, in_context(context, fill_action(parameters))));
}

hipError_t hipGraphAddHostNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *after,
                               size_t after_count, const hipHostNodeParams *parameters) {
    return api_result(add(node, graph, after, after_count, host_action(parameters)));
}

hipError_t hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams *parameters) {
    return api_result(set(node, host_action(parameters)));
}

hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                         const hipHostNodeParams *parameters) {
    return api_result(exec_set_action(exec, node, host_action(parameters)));
}

static struct action batch_action(const hipBatchMemOpNodeParams *parameters) {
    if (!parameters || parameters->flags || !parameters->ctx)
        return action_refused(hipErrorInvalidValue);
    if (!object_peek(OBJECT_CONTEXT, parameters->ctx))
        return action_refused(hipErrorInvalidContext);
    struct word_batch batch = {parameters->paramArray, .count = parameters->count};
    return in_context(parameters->ctx, words_action(&batch));
}

hipError_t hipGraphAddBatchMemOpNode(hipGraphNode_t *node, hipGraph_t graph,
                                     const hipGraphNode_t *after, size_t after_count,
                                     const hipBatchMemOpNodeParams *parameters) {
    return api_result(add(node, graph, after, after_count, batch_action(parameters)));
}

hipError_t hipGraphBatchMemOpNodeSetParams(hipGraphNode_t node,
                                           const hipBatchMemOpNodeParams *parameters) {
    return api_result(set(node, batch_action(parameters)));
}

hipError_t hipGraphExecBatchMemOpNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                               const hipBatchMemOpNodeParams *parameters) {
    return api_result(exec_set_action(exec, node, batch_action(parameters)));
}

hipError_t hipGraphAddChildGraphNode(hipGraphNode_t *node, hipGraph_t graph,
                                     const hipGraphNode_t *after, size_t after_count,
                                     hipGraph_t child) {
    return api_result(add(node, graph, after, after_count, child_action(child)));
}

hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                               hipGraph_t child) {
    return api_result(exec_set_action(exec, node, child_action(child)));
}

hipError_t hipGraphAddEventRecordNode(hipGraphNode_t *node, hipGraph_t graph,
                                      const hipGraphNode_t *after, size_t after_count,
                                      hipEvent_t event) {
    return api_result(
        add(node, graph, after, after_count, event_action(hipGraphNodeTypeEventRecord, event)));
}

hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
    return api_result(set(node, event_action(hipGraphNodeTypeEventRecord, event)));
}

hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t exec, hipGraphNode_t node,
                                               hipEvent_t event) {
    return api_result(
        exec_set_action(exec, node, event_action(hipGraphNodeTypeEventRecord, event)));
}

hipError_t hipGraphAddEventWaitNode(hipGraphNode_t *node, hipGraph_t graph,
                                    const hipGraphNode_t *after, size_t after_count,
                                    hipEvent_t event) {
    return api_result(
        add(node, graph, after, after_count, event_action(hipGraphNodeTypeWaitEvent, event)));
}

hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event) {
    return api_result(set(node, event_action(hipGraphNodeTypeWaitEvent, event)));
}

hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t exec, hipGraphNode_t node,
                                             hipEvent_t event) {
    return api_result(exec_set_action(exec, node, event_action(hipGraphNodeTypeWaitEvent, event)));
}

hipError_t hipGraphAddMemAllocNode(hipGraphNode_t *node, hipGraph_t graph,
                                   const hipGraphNode_t *after, size_t after_count,
                                   hipMemAllocNodeParams *parameters) {
    return api_result(add_allocation(node, graph, after, after_count, parameters));
}

hipError_t hipGraphAddMemFreeNode(hipGraphNode_t *node, hipGraph_t graph,
                                  const hipGraphNode_t *after, size_t after_count, void *address) {
    if (rocm_refuses_list(after, after_count)) return api_result(hipErrorInvalidValue);
    return api_result(add(node, graph, after, after_count, free_action(address)));
}

hipError_t hipDrvGraphAddMemFreeNode(hipGraphNode_t *node, hipGraph_t graph,
                                     const hipGraphNode_t *after, size_t after_count,
                                     hipDeviceptr_t address) {
    return api_result(add(node, graph, after, after_count, free_action(address)));
}
