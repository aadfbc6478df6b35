/* Finding the GPU thread behind a fault in SIMD code, where many threads share an instruction. */
#ifndef ANYHIP_HAL_CPU_REPLAY_H
#define ANYHIP_HAL_CPU_REPLAY_H

#include "hal/cpu/plan.h"

/* The launch is over. Completes its fault if running the blocks again gives one of the same kind.
 */
void cpu_replay_fault(struct cpu_launch *launch);

#endif
