/* The SIMD engine: code that runs several GPU threads at once, one in each lane of a vector. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_SIMD_H
#define ANYHIP_COMPILER_CPU_SIMD_SIMD_H

#include "compiler/ir/pass.h"

extern const struct pass_table simd_passes;

/* Takes the module after cpu_passes and leaves it ready for code generation, or declines. */
bool simd_compile(struct unit *unit);

#endif
