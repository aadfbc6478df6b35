/* Where the lanes of a warp must meet, so that their accesses happen in lockstep order. */
#ifndef ANYHIP_COMPILER_WARP_EXCHANGES_H
#define ANYHIP_COMPILER_WARP_EXCHANGES_H

#include "compiler/ir/cfg.h"
#include "compiler/ir/ir.h"
#include "compiler/warp/footprints.h"

/* What lanes do between two meetings. */
enum pace {
    /* Each may run ahead of the others, as fibers do and as LLVM's passes assume. */
    PACE_EACH_ALONE,
    /* They stay together until a branch parts them, as on NVIDIA, whose assembler only lets a load
     * overtake a store. Every lane that has not returned passes a barrier. */
    PACE_TOGETHER,
};

/* The instructions before which the active lanes must meet. `pending` are the accesses that may
 * precede the function's start. Needs simplified loops. */
struct values exchanges_find(struct unit *unit, const struct cfg *cfg,
                             const struct footprints *footprints, enum pace pace,
                             access_set pending);

/* Whether all lanes read the source of a copy of this size, such as a struct's, before any writes.
 */
bool copy_is_in_step(LLVMValueRef size);

#endif
