/* Starts a kernel: in the queue's stream if the kernel is loaded or can be, else in a spare
 * context. */
#ifndef ANYHIP_HAL_NVIDIA_QUEUES_LAUNCH_H
#define ANYHIP_HAL_NVIDIA_QUEUES_LAUNCH_H

#include "hal/nvidia/context/stream.h"

/* The caller has entered the primary context. Returns a driver status. */
int gpu_launch(const struct launch_command *launch, struct gpu_stream *stream,
               enum gpu_issue manner);

#endif
