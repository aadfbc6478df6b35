/* The function that makes one matrix product for a warp, and the buffers that it works on. */
#ifndef ANYHIP_COMPILER_CPU_SIMD_WIDEN_MATRIX_CODE_H
#define ANYHIP_COMPILER_CPU_SIMD_WIDEN_MATRIX_CODE_H

#include "compiler/matrix/product.h"

/* Vectors run along the columns of C, or along the rows where only those fill a register. The
 * `along` operand gives such vectors and lies in its buffer as [block][depth][line]. The `across`
 * operand gives scalars, and lies there as [element][lane], as C does. */
struct matrix_plan {
    struct unit *unit;
    struct matrix_product product;
    enum matrix_operand along, across;
    enum matrix_axis along_axis, across_axis; /* of C; each is the depth of the other operand */
    LLVMTypeRef element;
    unsigned length, vectors; /* of a vector, and of them in a line */
    unsigned lines, blocks, depth;
    unsigned across_lanes; /* how many are stored of each element */
};

struct matrix_plan matrix_plan_of(struct unit *unit, LLVMValueRef call);

/* A vector whose element i is element `places[i].lane` of `sources[places[i].element]`. */
LLVMValueRef matrix_collect(struct unit *unit, const LLVMValueRef *sources,
                            const struct matrix_place *places, unsigned count);

/* Stores a vector in a buffer, from an element whose number is a multiple of the vector's length.
 */
void matrix_store(const struct matrix_plan *plan, LLVMValueRef vector, LLVMValueRef buffer,
                  unsigned index);

/* void (a, b, c), or with `is_masked` void (a, b, c, i64 lanes), which leaves C as it is in the
 * lanes whose bits are clear. Keeps the builder's position. */
LLVMValueRef matrix_function(const struct matrix_plan *plan, LLVMValueRef call, bool is_masked);

#endif
