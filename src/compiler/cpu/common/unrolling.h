/* Which loops are unrolled in full. */
#ifndef ANYHIP_COMPILER_CPU_COMMON_UNROLLING_H
#define ANYHIP_COMPILER_CPU_COMMON_UNROLLING_H

#include "compiler/ir/unit.h"

/* Unrolls, and moves into registers the private arrays that this frees. Needs rotated loops. */
bool unrolling_run(struct unit *unit);

#endif
