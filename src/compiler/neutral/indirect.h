/* Calls through pointers, for all targets. */
#ifndef ANYHIP_COMPILER_NEUTRAL_INDIRECT_H
#define ANYHIP_COMPILER_NEUTRAL_INDIRECT_H

#include "compiler/ir/ir.h"

/* Leaves only direct calls. Returns the functions that it has added. */
struct values indirect_to_dispatchers(struct unit *unit);

#endif
