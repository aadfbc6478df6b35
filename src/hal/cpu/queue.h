/* Queues and markers of CPU devices. All functions are hooks of struct device_ops. */
#ifndef ANYHIP_HAL_CPU_QUEUE_H
#define ANYHIP_HAL_CPU_QUEUE_H

#include "hal/backend.h"

hipError_t cpu_queue_create(struct backend_device *device, int priority,
                            struct backend_queue **result);
void cpu_queue_destroy(struct backend_device *device, struct backend_queue *handle);
hipError_t cpu_queue_submit(struct backend_device *device, struct backend_queue *handle,
                            const struct command *command);
hipError_t cpu_queue_wait(struct backend_device *device, struct backend_queue *handle, bool block);
bool cpu_queue_is_interrupted(struct backend_device *device);

hipError_t cpu_marker_create(struct backend_device *device, bool timed,
                             struct backend_marker **result);
void cpu_marker_destroy(struct backend_device *device, struct backend_marker *handle);
hipError_t cpu_marker_wait(struct backend_device *device, struct backend_marker *handle,
                           bool block);
hipError_t cpu_marker_elapsed(struct backend_device *device, struct backend_marker *start,
                              struct backend_marker *stop, float *milliseconds);

#endif
