/* Loops in which each thread walks along memory of its own. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_PREPARE_UNROLL_H
#define ANYHIP_COMPILER_CPU_SIMD_PREPARE_UNROLL_H

#include "compiler/cpu/simd/analysis/shapes.h"

/* How many turns of such a loop are run together; 0 for any other loop. */
unsigned unroll_turns(const struct shapes *shapes, const struct cfg_loop *loop);

#endif
