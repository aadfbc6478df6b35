/* Lanes that end without passing a barrier which others of their warp wait at. */
#ifndef ANYHIP_COMPILER_WARP_LEAVERS_H
#define ANYHIP_COMPILER_WARP_LEAVERS_H

#include "compiler/ir/unit.h"

/* Puts their last stores before that barrier in lockstep order. With `in_registers`, variables are
 * moved into registers again afterwards. */
bool leavers_go_first(struct unit *unit, bool in_registers);

#endif
