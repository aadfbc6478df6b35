/* The passes that take AMD's own forms out of a module, a file each. neutral/neutral.c gives their
 * order. */
#ifndef ANYHIP_COMPILER_FRONT_PASSES_H
#define ANYHIP_COMPILER_FRONT_PASSES_H

#include "compiler/ir/unit.h"

bool front_short_pointers(struct unit *unit);
bool front_flatten(struct unit *unit);
bool front_printf(struct unit *unit);
bool front_assembly(struct unit *unit);
bool front_named_barriers(struct unit *unit);
bool front_exits(struct unit *unit);
bool front_buffers(struct unit *unit);
bool front_c_math(struct unit *unit);
bool front_inactive_lanes(struct unit *unit);
bool front_builtins(struct unit *unit);

#endif
