/* The passes that read matrix instructions. neutral/neutral.c gives their place. */
#ifndef ANYHIP_COMPILER_MATRIX_PASSES_H
#define ANYHIP_COMPILER_MATRIX_PASSES_H

#include "compiler/ir/unit.h"

bool matrix_read_amd(struct unit *unit);
bool matrix_read_ptx(struct unit *unit);

#endif
