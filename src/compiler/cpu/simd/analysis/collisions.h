/* Whether the lanes of a warp can tell, through shared memory, that they move in lockstep.
 *
 *     s[t] = a;  meet;  s[t + 64] = b;  barrier;      with 64 threads: no
 *     s[t] = a;  meet;  b = s[t + 1];   barrier;      yes
 *
 * A meeting stands wherever two accesses might be to one place. Here the addresses are computed for
 * each thread of the block. The answer is yes when in doubt. Needs the normalised kernel. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_COLLISIONS_H
#define ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_COLLISIONS_H

#include "compiler/ir/cfg.h"

bool lanes_may_collide(struct unit *unit, const struct cfg *cfg);

#endif
