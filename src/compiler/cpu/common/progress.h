/* Letting the lanes of a CUDA warp wait for each other on an engine that runs them in lockstep. */
#ifndef ANYHIP_COMPILER_CPU_COMMON_PROGRESS_H
#define ANYHIP_COMPILER_CPU_COMMON_PROGRESS_H

#include "compiler/ir/unit.h"

/* Does nothing to a HIP kernel. Declines where lanes would have to part at a warp operation. */
bool progress_widen_waits(struct unit *unit);

#endif
