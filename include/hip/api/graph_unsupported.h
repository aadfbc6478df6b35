/* Kinds of graph node that anyhip lacks. Declared so that programs build: each call returns
 * hipErrorNotSupported. */
#ifndef ANYHIP_API_GRAPH_UNSUPPORTED_H
#define ANYHIP_API_GRAPH_UNSUPPORTED_H

#include "graph_types.h"

ANYHIP_BEGIN_API

hipError_t
hipGraphAddExternalSemaphoresSignalNode(hipGraphNode_t *node, hipGraph_t graph,
                                        const hipGraphNode_t *after, size_t after_count,
                                        const hipExternalSemaphoreSignalNodeParams *parameters);
hipError_t
hipGraphExternalSemaphoresSignalNodeGetParams(hipGraphNode_t node,
                                              hipExternalSemaphoreSignalNodeParams *parameters);
hipError_t hipGraphExternalSemaphoresSignalNodeSetParams(
    hipGraphNode_t node, const hipExternalSemaphoreSignalNodeParams *parameters);
hipError_t hipGraphExecExternalSemaphoresSignalNodeSetParams(
    hipGraphExec_t exec, hipGraphNode_t node,
    const hipExternalSemaphoreSignalNodeParams *parameters);

hipError_t
hipGraphAddExternalSemaphoresWaitNode(hipGraphNode_t *node, hipGraph_t graph,
                                      const hipGraphNode_t *after, size_t after_count,
                                      const hipExternalSemaphoreWaitNodeParams *parameters);
hipError_t
hipGraphExternalSemaphoresWaitNodeGetParams(hipGraphNode_t node,
                                            hipExternalSemaphoreWaitNodeParams *parameters);
hipError_t
hipGraphExternalSemaphoresWaitNodeSetParams(hipGraphNode_t node,
                                            const hipExternalSemaphoreWaitNodeParams *parameters);
hipError_t hipGraphExecExternalSemaphoresWaitNodeSetParams(
    hipGraphExec_t exec, hipGraphNode_t node, const hipExternalSemaphoreWaitNodeParams *parameters);

ANYHIP_END_API

#endif
