/* What each thread that takes part in a launch does: it switches to a kernel stack, and there
 * claims and runs blocks until none is left. */
#ifndef ANYHIP_HAL_CPU_WORKER_H
#define ANYHIP_HAL_CPU_WORKER_H

#include "hal/cpu/plan.h"

/* Returns when the planned blocks have run, or the device has a fault. */
void cpu_workers_run(struct cpu_launch *launch);

#endif
