/* Showing a debugger the kernels before the program starts. */
#ifndef ANYHIP_HAL_CPU_PRELOAD_H
#define ANYHIP_HAL_CPU_PRELOAD_H

/* For an image that is being registered. Does nothing unless a debugger is attached. */
void cpu_preload_for_debugger(const void *image);

#endif
