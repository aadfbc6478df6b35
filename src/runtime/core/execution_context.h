/* An execution context is a group of one device's streams, which can be waited for together. A
 * device's multiprocessors cannot be divided, so every context has them all. */
#ifndef ANYHIP_RUNTIME_CORE_EXECUTION_CONTEXT_H
#define ANYHIP_RUNTIME_CORE_EXECUTION_CONTEXT_H

#include "runtime/core/event.h"

struct execution_context {
    struct object object;
    struct device *device;
    bool is_primary;      /* it has all the device's streams, and cannot be destroyed */
    pthread_mutex_t lock; /* for `joint` */
    hipStream_t joint;    /* where the context's events are recorded; made on demand */
};

hipError_t execution_context_create(struct device *device, hipExecutionCtx_t *handle);
hipError_t execution_context_primary(struct device *device, hipExecutionCtx_t *handle);
/* Takes a reference. */
hipError_t execution_context_acquire(hipExecutionCtx_t handle, struct execution_context **context);
hipError_t execution_context_destroy(struct execution_context *context);

hipError_t execution_context_wait(struct execution_context *context);
/* The record follows the work of all the context's streams so far. */
hipError_t execution_context_record(struct execution_context *context, struct event *event);
hipError_t execution_context_follow(struct execution_context *context, struct event *event);

#endif
