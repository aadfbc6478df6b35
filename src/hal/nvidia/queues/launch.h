/* Starts a kernel: in the queue's stream if the kernel is loaded or can be, else in a spare
 * context. */
#ifndef ANYHIP_HAL_NVIDIA_QUEUES_LAUNCH_H
#define ANYHIP_HAL_NVIDIA_QUEUES_LAUNCH_H

#include "hal/nvidia/context/blame.h"
#include "hal/nvidia/context/stream.h"

struct kernel_start {
    const struct launch_command *launch;
    struct gpu_kernel *kernel;
    struct gpu_mark mark;
    void *workspace; /* null unless the launch is cooperative */
};

/* As the driver takes them. `parameters` has room for the arguments and the hidden ones. */
void gpu_list_parameters(struct kernel_start *start, void **parameters);

/* The caller has entered the primary context. Returns a driver status. */
int gpu_launch(const struct launch_command *launch, struct gpu_stream *stream,
               enum gpu_issue manner);

#endif
