/* The passes of the scalar engine, a file each. */
#ifndef ANYHIP_COMPILER_CPU_SCALAR_PASSES_H
#define ANYHIP_COMPILER_CPU_SCALAR_PASSES_H

#include "compiler/ir/unit.h"

/* The function that becomes cpu_kernel.run_thread. */
#define SCALAR_ENTRY_SYMBOL "anyhip_run_thread"

bool scalar_place_meetings(struct unit *unit);
bool scalar_describe_for_debugger(struct unit *unit);

bool scalar_has_debug_information(const struct unit *unit);

/* CPU_KERNEL_MEETS and CPU_KERNEL_POLLS, as the meeting points in the module call for. */
uint32_t scalar_meeting_flags(const struct unit *unit);

bool scalar_hand_over_matrices(struct unit *unit);

#endif
