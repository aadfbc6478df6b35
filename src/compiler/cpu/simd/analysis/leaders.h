/* Code that at most one lane of a gang runs, such as that under `if (threadIdx.x == 0)`. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_LEADERS_H
#define ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_LEADERS_H

#include "compiler/cpu/simd/analysis/shapes.h"

/* By a block's index: the first block of the leader's part that holds it, or null. Needs numbered
 * lanes. */
const struct cfg_block **leaders_find(const struct shapes *shapes);

#endif
