/* What a node of a graph does. HIP's many ways to describe it all become a `struct action`, which
 * is checked when it is made, and again against the memory of the moment when it is run. */
#ifndef ANYHIP_RUNTIME_GRAPH_ACTION_H
#define ANYHIP_RUNTIME_GRAPH_ACTION_H

#include "runtime/graph/lock.h"
#include "runtime/memory/transfer.h"
#include "runtime/module/launch.h"

struct graph;
struct graph_block;

struct kernel_attributes {
    hipAccessPolicyWindow window;
    int cooperative, priority;
};

struct kernel_action {
    struct function *function; /* a reference */
    void *named_as;            /* a host address or a hipFunction_t */
    struct launch_shape shape;
    char *packed;
    void **arguments; /* into `packed`, for the program to read back */
    struct kernel_attributes attributes;
};

struct transfer_action {
    struct transfer transfer;
    union {
        hipMemcpy3DParms copy;
        hipMemsetParams fill;
    };
};

/* Shared by the copies of a node. */
struct library_action {
    struct library_call *call; /* a reference */
    size_t references;         /* under the graphs' lock */
    struct deferred_call release;
};

/* An action with a status holds nothing else. */
struct action {
    hipError_t status;
    hipGraphNodeType type;
    struct device *device;
    /* A reference, if the node is a library's call. Programs see a host node without a function. */
    struct library_action *library;
    union {
        struct kernel_action kernel;
        struct transfer_action transfer;
        hipHostNodeParams host;
        hipEvent_t event;
        struct word_batch words;   /* owns its operations */
        struct graph *child;       /* owned */
        struct graph_block *block; /* a reference */
    };
};

static inline struct action action_refused(hipError_t status) {
    return (struct action){.status = status};
}

/* These check the program's parameters, for the current device. None needs the graphs' lock. */
struct action action_of_type(hipGraphNodeType type);
struct action kernel_action(const hipKernelNodeParams *parameters);
struct action host_action(const hipHostNodeParams *parameters);
struct action event_action(hipGraphNodeType type, hipEvent_t event);
struct action words_action(const struct word_batch *batch);
struct action fill_action(const hipMemsetParams *parameters);
struct action copy_3d_action(const hipMemcpy3DParms *parameters);
struct action copy_driver_action(const HIP_MEMCPY3D *parameters);
struct action copy_1d_action(void *to, const void *from, size_t bytes, hipMemcpyKind kind);
struct action copy_from_symbol_action(void *to, const void *symbol, size_t bytes, size_t offset,
                                      hipMemcpyKind kind);
struct action copy_to_symbol_action(const void *symbol, const void *from, size_t bytes,
                                    size_t offset, hipMemcpyKind kind);

/* For a copy or fill that a stream of `device` has captured. */
struct action captured_transfer_action(const struct command *command, struct device *device);

HIP_MEMCPY3D copy_in_driver_form(const hipMemcpy3DParms *copy);

/* Makes the work of a kernel, copy or fill, and compiles what has not been compiled. */
hipError_t action_prepare(const struct action *action, struct device *device, struct work *work);

/* Gives the kernel its own reference, and its own copy of the arguments unless `packed` is null.
 * Without memory, the kernel holds nothing. */
MUST_CHECK bool kernel_action_hold(struct kernel_action *kernel, const void *packed);
void kernel_action_free(struct kernel_action *kernel);
/* Gives the batch its own copy of the operations. */
hipError_t word_batch_hold(struct word_batch *batch);

#endif
