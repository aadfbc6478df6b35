/* Instruments a kernel for the checker, by the contract in contract/check_abi.h. */
#ifndef ANYHIP_COMPILER_CPU_CHECK_CHECK_H
#define ANYHIP_COMPILER_CPU_CHECK_CHECK_H

#include "compiler/ir/unit.h"

/* Does nothing without variant.check. Needs neutral IR with direct calls only, whose variables and
 * atomic scopes are still as written. Leaves no debug information. */
bool check_instrument(struct unit *unit);

#endif
