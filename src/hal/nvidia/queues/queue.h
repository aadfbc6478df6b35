/* The hooks for queues. A queue is a stream of the driver, behind a backlog. */
#ifndef ANYHIP_HAL_NVIDIA_QUEUES_QUEUE_H
#define ANYHIP_HAL_NVIDIA_QUEUES_QUEUE_H

#include "hal/backend.h"

hipError_t gpu_queue_create(struct backend_device *device, int priority,
                            struct backend_queue **queue);
void gpu_queue_destroy(struct backend_device *device, struct backend_queue *queue);
hipError_t gpu_submit(struct backend_device *device, struct backend_queue *queue,
                      const struct command *command);
hipError_t gpu_queue_wait(struct backend_device *device, struct backend_queue *queue, bool block);

#endif
