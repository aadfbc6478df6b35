/* What the tests of the host API share. */
#ifndef ANYHIP_TESTS_API_COMMON_H
#define ANYHIP_TESTS_API_COMMON_H

#include "harness/test.h"

#include <hip/hip_runtime_api.h>

#include <stdatomic.h>

/* Holds a stream until it is opened, so that a test sees work in flight whatever the timing. */
struct gate {
    atomic_bool open;
};

void gate_close(struct gate *gate, hipStream_t stream);
static inline void gate_open(struct gate *gate) { gate->open = true; }

/* Zeroed device memory, and one int of it after all work of the null stream. */
int *device_ints(size_t count);
int read_int(const int *address);

/* A kernel of module.hip, from a module that stays loaded. */
hipFunction_t module_kernel(const char *name);
/* Adds `amount` to `count` ints, on the stream's device. */
hipError_t launch_add(int *values, unsigned count, int amount, hipStream_t stream);

/* Runs until `*stop` is set. */
hipError_t launch_spin(const int *stop, hipStream_t stream);

hipStream_t new_stream(unsigned flags);
hipGraph_t new_graph(void);
/* `after` is null for a node that waits for nothing, here and in the tests' own helpers. */
hipGraphNode_t add_empty(hipGraph_t graph, hipGraphNode_t after);
hipGraphNode_t add_fill(hipGraph_t graph, hipGraphNode_t after, int *to, unsigned value);
hipGraphExec_t instantiate(hipGraph_t graph);
void destroy(hipGraphExec_t exec, hipGraph_t graph);

bool is_cpu(int device);
/* Counts the running case as skipped unless there is a device 1. */
bool has_second_device(void);

#endif
