/* Making a special version of a kernel, from the facts in its variant. */
#ifndef ANYHIP_COMPILER_NEUTRAL_FACTS_H
#define ANYHIP_COMPILER_NEUTRAL_FACTS_H

#include "compiler/ir/unit.h"

/* `entry` takes the arguments of unit->entry. On a GPU it lacks those of size zero. */
bool facts_apply(struct unit *unit, LLVMValueRef entry);

#endif
