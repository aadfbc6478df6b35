/* One lock covers all graphs, captures, user objects and graph memory, because they refer to each
 * other freely. It is never held while waiting or compiling, and a launch needs it only for memory
 * nodes. */
#ifndef ANYHIP_RUNTIME_GRAPH_LOCK_H
#define ANYHIP_RUNTIME_GRAPH_LOCK_H

#include <hip/hip_runtime_api.h>
#include <sys/queue.h>

void graphs_lock(void);
/* Also runs what has been deferred. Returns `status`. */
hipError_t graphs_unlock(hipError_t status);
#define WITH_GRAPHS_LOCKED(call) graphs_unlock((graphs_lock(), (call)))

/* For what may wait, or call the program: runs it once the lock has been released. The call is a
 * member of its argument, so deferring needs no memory. The function may free both. */
struct deferred_call {
    void (*function)(void *argument);
    void *argument;
    STAILQ_ENTRY(deferred_call) next;
};

void graphs_defer(struct deferred_call *call, void (*function)(void *argument), void *argument);

#endif
