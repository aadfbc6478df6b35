/* Copies and fills, in as few driver calls as their shape allows. */
#ifndef ANYHIP_HAL_NVIDIA_QUEUES_TRANSFER_H
#define ANYHIP_HAL_NVIDIA_QUEUES_TRANSFER_H

#include "hal/nvidia/context/stream.h"

/* False if no single call of the driver can make the copy. */
bool gpu_copy_as_box(const struct copy_command *wanted, struct cu_box_copy *box);

/* For all below, the caller has entered the primary context, and an int is a driver status. */

int gpu_copy(const struct copy_command *copy, struct gpu_stream *stream);
int gpu_fill(const struct fill_command *fill, cu_stream stream);
int gpu_prefetch(const struct prefetch_command *prefetch, cu_stream stream);

#endif
