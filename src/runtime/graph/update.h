/* Changing an executable graph. Its form stays, and launches that have begun are not affected. */
#ifndef ANYHIP_RUNTIME_GRAPH_UPDATE_H
#define ANYHIP_RUNTIME_GRAPH_UPDATE_H

#include "runtime/graph/action.h"

/* Takes the action over. The handle names a node of the original graph. */
hipError_t exec_set_action(hipGraphExec_t handle, hipGraphNode_t node, struct action action);

/* Gives the executable graph the actions of a graph of the same form. */
hipError_t exec_update(hipGraphExec_t handle, hipGraph_t graph_handle, hipGraphNode_t *faulty,
                       hipGraphExecUpdateResult *result);
/* Reads whether a node is enabled into `*enabled`, or with `write` sets that from there. */
hipError_t exec_use_switch(hipGraphExec_t handle, hipGraphNode_t original, unsigned *enabled,
                           bool write);

#endif
