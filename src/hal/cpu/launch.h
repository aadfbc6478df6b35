/* Running a kernel's grid, from the plan to the report of a fault. */
#ifndef ANYHIP_HAL_CPU_LAUNCH_H
#define ANYHIP_HAL_CPU_LAUNCH_H

#include "hal/cpu/device.h"

/* Returns when all blocks have run, or when the device has a fault, which has then been reported.
 */
void cpu_launch(struct cpu_device *device, const struct launch_command *command);

#endif
