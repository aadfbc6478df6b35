/* The passes of the scalar engine, a file each. */
#ifndef ANYHIP_COMPILER_SCALAR_PASSES_H
#define ANYHIP_COMPILER_SCALAR_PASSES_H

#include "compiler/scalar/scalar.h"

bool scalar_place_meetings(struct unit *unit);

/* CPU_KERNEL_MEETS and CPU_KERNEL_POLLS, as the meeting points in the module call for. */
uint32_t scalar_meeting_flags(const struct unit *unit);

#endif
