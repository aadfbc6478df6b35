/* NVIDIA's instructions. A name has the opcode, the modifiers that change the result, and the
 * types, as mul_hi_u32 for mul.hi.u32. What does not mind the sign is defined for b16, b32 and b64
 * alone. The carry is the last source. A function's name may go on with
 *
 *   _flag    the carry of ".cc", or the predicate p of "d|p", from the same sources
 *   _more    the form with an optional operand
 *
 * A packed type such as f16x2 is its element on each half. */
#ifndef ANYHIP_COMPILER_DEVLIB_ASSEMBLY_PTX_H
#define ANYHIP_COMPILER_DEVLIB_ASSEMBLY_PTX_H

#include "common.h"

#define SYMBOL(name) __ptx_##name

#endif
