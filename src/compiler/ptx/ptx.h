/* The PTX target: neutral IR becomes code for NVIDIA's driver, as contract/ptx_abi.h describes. */
#ifndef ANYHIP_COMPILER_PTX_PTX_H
#define ANYHIP_COMPILER_PTX_PTX_H

#include "compiler/ir/pass.h"

extern const struct pass_table ptx_passes;

/* Leaves a module and a machine that are ready for code generation. */
bool ptx_compile(struct unit *unit);

/* Appends the compiled unit's PTX. */
bool ptx_emit(struct unit *unit, struct text *output);

#endif
