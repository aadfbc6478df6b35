/* What follows from the fact that pointers lead into different allocations. */
#ifndef ANYHIP_COMPILER_NEUTRAL_APART_H
#define ANYHIP_COMPILER_NEUTRAL_APART_H

#include "base/map.h"
#include "compiler/ir/unit.h"

/* `roots` maps each value that is a pointer parameter to its item in the variant's facts. */
void apart_mark_accesses(struct unit *unit, const struct map *roots);

#endif
