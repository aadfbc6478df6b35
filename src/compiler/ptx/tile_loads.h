/* Loads a matrix from shared memory in the tensor cores' layout, not in the one that was asked for.
 */
#ifndef ANYHIP_COMPILER_PTX_TILE_LOADS_H
#define ANYHIP_COMPILER_PTX_TILE_LOADS_H

#include "compiler/ir/unit.h"

/* Replaces a relayout by ldmatrix, and says whether it could. Needs inferred address spaces. */
bool tile_load_instead(struct unit *unit, LLVMValueRef relayout);

#endif
