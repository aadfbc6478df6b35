/* A plan as the device's own graph. It is only a quicker way to submit the plan: whatever the
 * device declines is replayed call by call, with the same result. */
#ifndef ANYHIP_RUNTIME_GRAPH_NATIVE_H
#define ANYHIP_RUNTIME_GRAPH_NATIVE_H

#include "runtime/graph/plan.h"

/* What a step's command depends on, besides its node. */
struct step_identity {
    const struct backend_kernel *kernel;
    uint64_t to, from; /* the ids of allocations */
};

/* Starts as zeros. */
struct native_graph {
    struct device *device;
    struct backend_graph *inner;
    struct step_identity *identities; /* for each step, when `inner` was made */
    uint64_t replays;                 /* since the plan's nodes last changed */
    bool declined;
};

/* For each launch of the plan. Null means that the plan is to be replayed. */
struct backend_graph *native_graph_for_launch(struct native_graph *native, const struct plan *plan,
                                              struct device *device);

/* The plan's nodes have changed, or the device is about to be reset. */
void native_graph_forget(struct native_graph *native);

#endif
