/* The passes that give a module a GPU's meaning, a file each. neutral.c gives their order. */
#ifndef ANYHIP_COMPILER_NEUTRAL_PASSES_H
#define ANYHIP_COMPILER_NEUTRAL_PASSES_H

#include "compiler/ir/unit.h"

bool neutral_shared_tables(struct unit *unit);
bool neutral_variadics(struct unit *unit);
bool neutral_attributes(struct unit *unit);
bool neutral_subnormal_mode(struct unit *unit);
bool neutral_unsupported(struct unit *unit);
bool neutral_prune(struct unit *unit);
bool neutral_arithmetic(struct unit *unit);

#endif
