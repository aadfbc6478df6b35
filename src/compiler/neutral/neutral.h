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
#ifndef ANYHIP_COMPILER_NEUTRAL_NEUTRAL_H
#define ANYHIP_COMPILER_NEUTRAL_NEUTRAL_H

#include "compiler/ir/pass.h"

extern const struct pass_table neutral_passes;

#endif
