/* The scalar engine lets a lane run ahead of its warp until the next meeting point. In lockstep it
 * could neither overtake another's store, nor store what another has yet to load. */
#ifndef ANYHIP_COMPILER_CPU_WARP_ORDER_H
#define ANYHIP_COMPILER_CPU_WARP_ORDER_H

#include "compiler/common/cfg.h"

enum warp_effect {
    WARP_LOADS = 1 << 0,
    WARP_STORES = 1 << 1,
    WARP_UPDATES = 1 << 2, /* an atomic operation whose result is not used */
    WARP_MEETS = 1 << 3,   /* before its other effects, by itself */
};

struct warp_effects {
    struct map by_value; /* of instructions, or whatever else their owner notes */
};

unsigned warp_effects_of(const struct warp_effects *effects, LLVMValueRef value);
void warp_effects_add(struct warp_effects *effects, LLVMValueRef value, unsigned more);

/* Whether all lanes read the source of a copy of this size, such as a struct's, before any writes.
 */
bool warp_copies_in_step(LLVMValueRef size);

/* Makes the active lanes meet wherever two instructions' effects depend on their order. `before`
 * are those that may precede the function's start. Needs simplified loops. */
void warp_order_keep(struct unit *unit, const struct cfg *cfg, const struct warp_effects *effects,
                     unsigned before);

#endif
