/* Loops in which a gang should let the others go first. */
#ifndef ANYHIP_COMPILER_SIMD_STOPS_H
#define ANYHIP_COMPILER_SIMD_STOPS_H

#include "compiler/common/cfg.h"

/* Whether a loop may go on until another thread writes something. */
bool any_loop_polls(struct unit *unit, const struct cfg *cfg);

#endif
