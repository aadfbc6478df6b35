/* Inlining and simplifying a kernel without changing what its lanes see of each other. */
#ifndef ANYHIP_COMPILER_CPU_COMMON_LOCKSTEP_H
#define ANYHIP_COMPILER_CPU_COMMON_LOCKSTEP_H

#include "compiler/ir/unit.h"

/* Inlines every call but those that recurse or would make the kernel enormous. */
bool lockstep_inline(struct unit *unit);

/* Puts OP_MEET wherever lanes exchange data through memory, and optimises nothing. */
bool lockstep_add_meetings(struct unit *unit);

/* Inlines, adds the meetings, then simplifies. Afterwards no function has a switch or an
 * irreducible cycle, each has at most one return, and every loop has a preheader, one latch and
 * exits of its own. */
bool lockstep_simplify(struct unit *unit);

#endif
