/* The passes that both CPU engines use, a file each. cpu/cpu.c gives their order. */
#ifndef ANYHIP_COMPILER_CPU_COMMON_PASSES_H
#define ANYHIP_COMPILER_CPU_COMMON_PASSES_H

#include "compiler/ir/unit.h"

bool cpu_inline_small(struct unit *unit);
bool cpu_subnormals(struct unit *unit);
bool cpu_ordering(struct unit *unit);
bool cpu_place(struct unit *unit);
bool cpu_math_calls(struct unit *unit);
bool cpu_conversions(struct unit *unit);
bool cpu_short_floats(struct unit *unit);
bool cpu_math_library(struct unit *unit);

/* An engine's last pass. */
bool cpu_tame_large_kernel(struct unit *unit);

#endif
