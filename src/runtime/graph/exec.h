/* An executable graph is a private copy of a graph, with a plan for submitting its nodes. */
#ifndef ANYHIP_RUNTIME_GRAPH_EXEC_H
#define ANYHIP_RUNTIME_GRAPH_EXEC_H

#include "runtime/graph/native.h"

struct exec {
    struct object object;
    unsigned long long flags;
    /* Held for a launch or a change, and taken before the graphs' lock. A change needs both. */
    pthread_mutex_t lock;
    struct graph *graph;
    struct map copies; /* from the handle of an original to its copy, also in child graphs */
    struct plan plan;
    bool plan_is_stale; /* an update has changed memory nodes, which may share otherwise now */
    struct native_graph native;
    struct marker *last_launch; /* the end of the latest launch */
};

/* Locks the executable graph and then the graphs. Null, with neither locked, for a bad handle. */
struct exec *exec_lock(hipGraphExec_t handle);
hipError_t exec_unlock(struct exec *exec, hipError_t status);

/* Forgets the device's markers, before it is reset. */
void execs_reset(struct device *device);

/* Compiles the kernels. Sets `*faulty` to the node that failed, or to null. */
hipError_t exec_instantiate(hipGraphExec_t *handle, hipGraph_t graph, unsigned long long flags,
                            hipGraphNode_t *faulty);
hipError_t exec_launch(hipGraphExec_t handle, hipStream_t stream_handle);

#endif
