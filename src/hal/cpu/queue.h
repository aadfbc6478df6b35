/* Queues and markers of CPU devices. Most functions are hooks of the back-end table. */
#ifndef ANYHIP_HAL_CPU_QUEUE_H
#define ANYHIP_HAL_CPU_QUEUE_H

#include "hal/backend.h"

hipError_t cpu_queue_create(struct backend_device *device, int priority,
                            struct backend_queue **result);
void cpu_queue_destroy(struct backend_queue *handle);
hipError_t cpu_queue_submit(struct backend_queue *handle, const struct command *command);
hipError_t cpu_queue_wait(struct backend_queue *handle, bool block);

/* Whether the calling thread is in the middle of a kernel, copy or fill: for a signal handler. */
bool cpu_queue_is_interrupted(void);

hipError_t cpu_marker_create(struct backend_device *device, bool timed,
                             struct backend_marker **result);
void cpu_marker_destroy(struct backend_marker *handle);
hipError_t cpu_marker_wait(struct backend_marker *handle, bool block);
hipError_t cpu_marker_elapsed(struct backend_marker *start, struct backend_marker *stop,
                              float *milliseconds);

#endif
