#ifndef ANYHIP_COMPILER_CPU_COMMON_WEAK_ORDER_H
#define ANYHIP_COMPILER_CPU_COMMON_WEAK_ORDER_H

#include "compiler/ir/unit.h"

/* For a processor that reorders memory accesses. */
void cpu_weak_order(struct unit *unit);

#endif
