/* How a module says what its kernels and variables are, once it has been loaded. */
#ifndef ANYHIP_COMPILER_IR_CONVENTIONS_H
#define ANYHIP_COMPILER_IR_CONVENTIONS_H

#include "compiler/ir/unit.h"

#define NEUTRAL_KERNEL_ATTRIBUTE "anyhip-kernel"
#define NEUTRAL_ERROR_ATTRIBUTE "anyhip-error"

/* Starts the names of constants that a pass adds to one kernel, which no manifest lists. */
#define NEUTRAL_OWN_PREFIX "anyhip.own."

/* __shared__ variables. Dynamic shared memory is a declaration in this section. */
#define NEUTRAL_SHARED_SECTION "anyhip.shared"
/* Also a declaration there. 32-bit addresses count from it, so no shared variable lies below it. */
#define NEUTRAL_SHARED_ORIGIN NEUTRAL_OWN_PREFIX "origin"
/* __constant__ variables. Those that the host may write are not marked `constant`. */
#define NEUTRAL_CONSTANT_SECTION "anyhip.constant"

bool neutral_is_kernel(LLVMValueRef function);
bool neutral_is_shared(LLVMValueRef variable);
bool neutral_is_constant(LLVMValueRef variable);

/* A constant that holds the address of a shared variable. Neutral IR has none. */
bool neutral_is_shared_table(LLVMValueRef variable);

/* Whether the variable exists once per module and device. Others are shared memory, or hold plain
 * data that never changes, of which each kernel may have a copy. */
bool neutral_is_state(LLVMValueRef variable);

/* Marks the local from which a function finds what a 32-bit private address means. */
#define NEUTRAL_LANDMARK_METADATA "anyhip.landmark"
bool neutral_is_landmark(struct unit *unit, LLVMValueRef instruction);

/* What llvm.amdgcn.* become, with underscores for dots: the device library defines them. */
#define NEUTRAL_BUILTIN_PREFIX "__amdgcn_"

#endif
