/* What a worker does while its block waits for another block, which may not have started: a CPU
 * runs fewer blocks at once than the GPU that the program expects. Only inside a kernel. */
#ifndef ANYHIP_HAL_CPU_WAITING_H
#define ANYHIP_HAL_CPU_WAITING_H

#include <stdint.h>

/* The running block may be waiting. Leaves the kernel if the device has a fault, and after a while
 * gives a thread to each block that a GPU would be running by now. */
void cpu_launch_pause(void);

/* The same for a wait that can give up and has failed `tries` times: starts the other blocks at
 * once, and sleeps for as long as a GPU would have taken. */
void cpu_launch_doze(uint32_t tries);

#endif
