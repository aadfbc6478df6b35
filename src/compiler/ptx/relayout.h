/* Moves a matrix's words between the lanes of a warp, from one layout to another. */
#ifndef ANYHIP_COMPILER_PTX_RELAYOUT_H
#define ANYHIP_COMPILER_PTX_RELAYOUT_H

#include "compiler/ir/ir.h"

/* Where each bit of a word's index in the matrix is, before and after, in the spelling of
 * matrix/product.h. `from` may leave out the lane's bit 4, if both halves of a warp hold the same.
 */
struct relayout {
    const char *from, *to;
};

/* Stands for the move of a vector of words, until ptx_relayouts. All 32 lanes must make the call.
 */
LLVMValueRef relayout_call(struct unit *unit, struct relayout relayout, LLVMValueRef words);

bool is_relayout(LLVMValueRef value);
struct relayout relayout_of(struct unit *unit, LLVMValueRef call);
struct values relayouts_in(struct unit *unit, LLVMValueRef function);

/* The lane's number, and whether one of its bits is set, at the builder's position. */
LLVMValueRef relayout_lane(struct unit *unit);
LLVMValueRef relayout_lane_bit(struct unit *unit, char bit);

/* Replaces the call by shuffles. */
void relayout_by_shuffles(struct unit *unit, LLVMValueRef call);

#endif
