/* Finding the GPU thread behind a fault in SIMD code, where many threads share an instruction. */
#ifndef ANYHIP_BACKENDS_CPU_REPLAY_H
#define ANYHIP_BACKENDS_CPU_REPLAY_H

#include "backends/cpu/launch.h"

/* The launch is over. Completes its fault if running the blocks again gives one of the same kind.
 */
void cpu_replay_fault(struct cpu_launch *launch);

#endif
