/* The initial values of a module's variables, as bytes and relocations. */
#ifndef ANYHIP_COMPILER_FRONT_INITIAL_H
#define ANYHIP_COMPILER_FRONT_INITIAL_H

#include "compiler/ir/unit.h"

/* Fills in the manifest's relocations and the `initial` of `variables`, which are its own. */
bool initial_describe(struct unit *unit, struct manifest *manifest,
                      struct manifest_variable *variables);

#endif
