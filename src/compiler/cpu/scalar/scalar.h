/* The scalar engine: code for one GPU thread, which the back end runs on a fiber of its own. */
#ifndef ANYHIP_COMPILER_CPU_SCALAR_SCALAR_H
#define ANYHIP_COMPILER_CPU_SCALAR_SCALAR_H

#include "compiler/ir/pass.h"

extern const struct pass_table scalar_passes;

/* Takes the module after cpu_passes and leaves it ready for code generation. */
bool scalar_compile(struct unit *unit);

#endif
