/* Kernels that are built to treat subnormal numbers as zero.
 *
 * A function's mode stands in LLVM's own attributes, so that constants fold by it, from the neutral
 * passes until subnormals_flush spells it out. */
#ifndef ANYHIP_COMPILER_NEUTRAL_SUBNORMALS_H
#define ANYHIP_COMPILER_NEUTRAL_SUBNORMALS_H

#include "compiler/ir/unit.h"

/* The first is for all types, and the second overrides it for floats. */
#define SUBNORMALS_ATTRIBUTE "denormal-fp-math"
#define SUBNORMALS_FLOAT_ATTRIBUTE "denormal-fp-math-f32"

/* Whether operations take a subnormal operand for zero, and give zero for a subnormal result. */
struct flushing {
    bool operands, results;
};

struct subnormal_mode {
    struct flushing single; /* float and bfloat16 */
    struct flushing other;  /* double and half */
};

struct subnormal_mode subnormals_mode_of(struct unit *unit, LLVMValueRef function);
bool subnormals_are_flushed(struct subnormal_mode mode);

/* Whether the instruction computes with reals, and does not only move or inspect their bits. */
bool subnormals_matter_to(LLVMValueRef instruction);

/* Builds the target's own form of an operation on floats, or vectors of them, that flushes both
 * operands and result, or gives null if it has none. */
typedef LLVMValueRef (*flushing_instruction)(struct unit *unit, LLVMValueRef operation);

/* `hardware` may be null. */
bool subnormals_flush(struct unit *unit, flushing_instruction hardware);

/* Replaces an atomic sum by a call, and returns the function, whose plain sum is to be flushed. */
LLVMValueRef subnormals_expand_atomic_sum(struct unit *unit, LLVMValueRef atomic,
                                          double smallest_normal);

#endif
