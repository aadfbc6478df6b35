/* Inlining and simplifying a kernel without moving the places where a warp's lanes rejoin. */
#ifndef ANYHIP_COMPILER_CPU_LOCKSTEP_H
#define ANYHIP_COMPILER_CPU_LOCKSTEP_H

#include "compiler/common/unit.h"

/* Inlines every call but those that recurse or would make the kernel enormous. */
bool lockstep_inline(struct unit *unit);

/* Inlines, then simplifies. Afterwards no function has a switch or an irreducible cycle, each has
 * at most one return, and every loop has a preheader, one latch and exits of its own. */
bool lockstep_simplify(struct unit *unit);

/* A ballot, a shuffle or a warp's synchronisation. */
bool lockstep_is_warp_operation(LLVMValueRef instruction);

/* One of those, or a barrier. */
bool lockstep_is_collective(LLVMValueRef instruction);

/* A fence that the program asks for. One straight after a barrier is there for the optimiser. */
bool lockstep_is_own_fence(LLVMValueRef instruction);

/* A pause, or an instruction whose result is used and may change when another thread writes. */
bool lockstep_observes_others(LLVMValueRef instruction);

/* Whether the instruction can see, or show, in which order a warp's lanes run. */
bool lockstep_interacts(LLVMValueRef instruction);

/* After inlining: whether it calls a function that has such an instruction. */
bool lockstep_calls_interacting(LLVMValueRef instruction);

#endif
