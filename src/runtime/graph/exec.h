/* An executable graph is a private copy of a graph, with its nodes in an order that respects the
 * edges. A launch submits them to the stream one after the other. */
#ifndef ANYHIP_RUNTIME_GRAPH_EXEC_H
#define ANYHIP_RUNTIME_GRAPH_EXEC_H

#include "runtime/graph/graph.h"

struct exec {
    struct object object;
    unsigned long long flags;
    /* Held for a launch or a change, and taken before the graphs' lock. A change needs both. */
    pthread_mutex_t lock;
    struct graph *graph;
    struct marker *last_launch; /* its end */
};

/* Locks the executable graph and then the graphs. Null, with neither locked, for a bad handle. */
struct exec *exec_lock(hipGraphExec_t handle);
hipError_t exec_unlock(struct exec *exec, hipError_t status);

/* Puts the nodes of a graph and of its children in order. False for a cycle. */
bool exec_sort(struct graph *graph);

/* Takes the action over. The handle names a node of the original graph. */
hipError_t exec_set_action(hipGraphExec_t handle, hipGraphNode_t node, struct action action);

/* Forgets the device's markers, before it is reset. */
void execs_reset(struct device *device);

#endif
