/* Gives a queue's commands to the driver, in such a way that no call of the driver has to wait. */
#ifndef ANYHIP_HAL_NVIDIA_QUEUES_ISSUE_H
#define ANYHIP_HAL_NVIDIA_QUEUES_ISSUE_H

#include "hal/nvidia/context/stream.h"

/* For a host call, only waits until the call's turn has come. The caller has entered the primary
 * context. Returns a driver status. */
int gpu_issue(struct gpu_stream *stream, const struct command *command, enum gpu_issue manner);

#endif
