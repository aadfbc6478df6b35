/* The passes that give a module a GPU's meaning, a file each. neutral.c gives their order. */
#ifndef ANYHIP_COMPILER_NEUTRAL_PASSES_H
#define ANYHIP_COMPILER_NEUTRAL_PASSES_H

#include "base/map.h"
#include "compiler/ir/unit.h"

bool neutral_shared_tables(struct unit *unit);
bool neutral_variadics(struct unit *unit);
bool neutral_attributes(struct unit *unit);
bool neutral_subnormal_mode(struct unit *unit);
bool neutral_weak(struct unit *unit);
bool neutral_unsupported(struct unit *unit);
bool neutral_prune(struct unit *unit);
bool neutral_arithmetic(struct unit *unit);

/* What the pass `unsupported` would say: of a branch, else null; and of each kernel, by name. */
const char *unsupported_branch(LLVMValueRef instruction);
void unsupported_find_kernels(struct unit *unit, struct string_map *problems);

#endif
