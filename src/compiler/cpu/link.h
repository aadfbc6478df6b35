/* The last step for the CPU. */
#ifndef ANYHIP_COMPILER_CPU_LINK_H
#define ANYHIP_COMPILER_CPU_LINK_H

#include "base/text.h"
#include "compiler/ir/unit.h"

/* Appends the module as a shared object, or as assembly text. */
bool cpu_emit(struct unit *unit, bool assembly, struct text *output);

#endif
