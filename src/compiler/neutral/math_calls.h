/* Replaces the floating-point operations that no target has as instructions with calls to the
 * __ocml_* functions, which each target's library defines. */
#ifndef ANYHIP_COMPILER_NEUTRAL_MATH_CALLS_H
#define ANYHIP_COMPILER_NEUTRAL_MATH_CALLS_H

#include "compiler/ir/unit.h"

struct math_hardware {
    bool half_fma;
    bool approximations; /* __ocml_native_* is worth calling where the code allows it */
};

bool math_to_calls(struct unit *unit, struct math_hardware hardware);

#endif
