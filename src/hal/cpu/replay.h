/* Finding the GPU thread behind a fault in SIMD code, where many threads share an instruction. */
#ifndef ANYHIP_HAL_CPU_REPLAY_H
#define ANYHIP_HAL_CPU_REPLAY_H

#include "hal/cpu/plan.h"

/* The launch is over. Adds the thread to the fault, if a replay gives the same kind of fault.
 */
void cpu_replay_fault(struct cpu_launch *launch);

#endif
