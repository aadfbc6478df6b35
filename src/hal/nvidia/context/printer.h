/* Prints the records that kernels write to the ring of contract/ptx_abi.h: whenever the host waits
 * for the GPU, and from a thread, so that a kernel with much to say can go on. */
#ifndef ANYHIP_HAL_NVIDIA_CONTEXT_PRINTER_H
#define ANYHIP_HAL_NVIDIA_CONTEXT_PRINTER_H

#include "contract/ptx_abi.h"
#include "hal/nvidia/context/gpu.h"

/* Gives what a kernel needs in order to print. In the primary context; returns a driver status. */
int gpu_printer_connect(struct gpu *gpu, struct ptx_printer *value);
/* Prints what kernels have finished writing. Makes no driver call. */
void gpu_printer_flush(struct gpu *gpu);
/* The GPU is idle, and is being reset. */
void gpu_printer_reset(struct gpu *gpu);

#endif
