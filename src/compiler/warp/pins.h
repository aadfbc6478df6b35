/* Keeping LLVM's passes from moving the places where a warp's lanes rejoin. */
#ifndef ANYHIP_COMPILER_WARP_PINS_H
#define ANYHIP_COMPILER_WARP_PINS_H

#include "compiler/warp/footprints.h"

/* Returns whether the function has anything whose order its lanes can observe. */
bool pins_add(struct unit *unit, const struct footprints *footprints, LLVMValueRef function);

/* For the whole module. */
void pins_add_everywhere(struct unit *unit);
void pins_remove(struct unit *unit);

#endif
