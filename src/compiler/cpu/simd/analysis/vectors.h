/* Building, cutting and joining vectors at the builder's position. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_VECTORS_H
#define ANYHIP_COMPILER_CPU_SIMD_ANALYSIS_VECTORS_H

#include "compiler/ir/unit.h"

/* The most elements of any vector that the engine makes. */
enum { MAX_ELEMENTS = 256 };

unsigned vector_length(LLVMValueRef vector);

LLVMValueRef vector_splat(struct unit *unit, LLVMValueRef scalar, unsigned length);

/* The constant 0, step, 2 * step and so on, starting again after each `period` elements. */
LLVMValueRef vector_steps(LLVMTypeRef element, unsigned length, unsigned period, int64_t step);

/* The elements of `a` and then `b` at the positions in `picks`. A null `b` is never picked. */
LLVMValueRef vector_pick(struct unit *unit, LLVMValueRef a, LLVMValueRef b, const unsigned *picks,
                         unsigned count);

/* `count` elements from `first`, `step` apart. */
LLVMValueRef vector_strided(struct unit *unit, LLVMValueRef vector, unsigned first, int step,
                            unsigned count);

static inline LLVMValueRef vector_slice(struct unit *unit, LLVMValueRef vector, unsigned first,
                                        unsigned count) {
    return vector_strided(unit, vector, first, 1, count);
}

/* Joins vectors of one type, whose count is a power of two. Overwrites `parts`. */
LLVMValueRef vector_join(struct unit *unit, LLVMValueRef *parts, unsigned count);

#endif
