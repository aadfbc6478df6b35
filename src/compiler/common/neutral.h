/* The first stage of every target: AMD's IR becomes neutral IR with a GPU's meaning.
 *
 * In neutral IR
 * - the triple and layout are the host's, until a target sets its own;
 * - there is only address space 0, and a variable's section says where it lives;
 * - every function has the C calling convention, and no target's attributes;
 * - a kernel has external linkage and NEUTRAL_KERNEL_ATTRIBUTE, and takes an aggregate either by
 *   value or through a `byref` pointer that it only reads; other functions are internal;
 * - the only functions left undefined are the operations, __ocml_* and generic intrinsics;
 * - division, shifts and conversions to integers are defined for all operands;
 * - a function may have a mode for subnormal numbers, which the target must apply (subnormals.h);
 * - atomics and fences have the scope "singlethread", "wavefront", "workgroup", "agent" or none;
 * - nothing has been optimised: locals are still allocas, and nothing is inlined, except around
 *   reads of inactive lanes.
 *
 * With options.kernel, the module holds that kernel and what it can reach. Without, it holds
 * everything, and a kernel that uses something unsupported has NEUTRAL_ERROR_ATTRIBUTE, whose text
 * is the message for whoever launches it; the offending calls have become traps. */
#ifndef ANYHIP_COMPILER_COMMON_NEUTRAL_H
#define ANYHIP_COMPILER_COMMON_NEUTRAL_H

#include "compiler/common/pass.h"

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

extern const struct pass_table neutral_passes;

bool neutral_is_kernel(LLVMValueRef function);
bool neutral_is_shared(LLVMValueRef variable);
bool neutral_is_constant(LLVMValueRef variable);

/* A constant that holds the address of a shared variable. Neutral IR has none. */
bool neutral_is_shared_table(LLVMValueRef variable);

/* Whether the variable exists once per module and device. Others are shared memory, or hold plain
 * data that never changes, of which each kernel may have a copy. */
bool neutral_is_state(LLVMValueRef variable);

/* Whether it is the local from which a function finds what a 32-bit private address means. */
bool neutral_is_landmark(struct unit *unit, LLVMValueRef instruction);

/* What llvm.amdgcn.* become, with underscores for dots: the device library defines them. */
#define NEUTRAL_BUILTIN_PREFIX "__amdgcn_"

/* Hides every function but the kernels, and drops what is then unused. */
bool neutral_prune(struct unit *unit);

/* The passes of the table, a file each. */
bool neutral_short_pointers(struct unit *unit);
bool neutral_flatten(struct unit *unit);
bool neutral_shared_tables(struct unit *unit);
bool neutral_printf(struct unit *unit);
bool neutral_variadics(struct unit *unit);
bool neutral_dot_products(struct unit *unit);
bool neutral_inactive_lanes(struct unit *unit);
bool neutral_builtins(struct unit *unit);
bool neutral_empty_assembly(struct unit *unit);
bool neutral_attributes(struct unit *unit);
bool neutral_subnormal_mode(struct unit *unit);
bool neutral_unsupported(struct unit *unit);
bool neutral_arithmetic(struct unit *unit);

#endif
