/* What the two passes share that give warp operations their masks. */
#ifndef ANYHIP_COMPILER_PTX_LANES_H
#define ANYHIP_COMPILER_PTX_LANES_H

#include "compiler/ir/ir.h"

struct lane_masks {
    LLVMValueRef exact;   /* the lanes that run a block */
    LLVMValueRef members; /* those, and perhaps some that are absent or leave the kernel */
};

/* Whether this is a warp operation among the active lanes. */
bool lanes_lack_mask(LLVMValueRef instruction);
void lanes_set_mask(struct unit *unit, LLVMValueRef operation, struct lane_masks lanes);

/* Else lanes on their way out could wait for those at a barrier, which wait for them to end. Set
 * the masks before any pass could remove the junctions, which get no meeting. */
bool lanes_order_leavers(struct unit *unit);

#endif
