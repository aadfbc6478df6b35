/* A call of a library in a graph. */
#ifndef ANYHIP_RUNTIME_GRAPH_LIBRARY_JOB_H
#define ANYHIP_RUNTIME_GRAPH_LIBRARY_JOB_H

#include <hip/hip_runtime_api.h>

/* A call of such a library that a graph holds. Copies of the graph share it. */
struct library_job {
    /* Called by each launch, on the launching thread, to do or queue the work as any call would. */
    hipError_t (*run)(const struct library_job *job, hipStream_t stream);
    void (*destroy)(void *job);
    unsigned long references; /* the runtime's, under the graphs' lock */
};

#endif
