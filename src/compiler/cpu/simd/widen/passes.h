/* The passes that make the code of a gang, and fit it to the processor. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_WIDEN_PASSES_H
#define ANYHIP_COMPILER_CPU_SIMD_WIDEN_PASSES_H

#include "compiler/ir/unit.h"

bool simd_widen(struct unit *unit);
bool simd_hide_pointer_pairs(struct unit *unit);
bool simd_lower_permutes(struct unit *unit);
bool simd_widen_masks(struct unit *unit);

#endif
