/* The checker takes all of a warp's accesses to be in lockstep order, in any memory that its lanes
 * can share. */
#include "compiler/check/steps.h"
#include "compiler/cpu/warp_order.h"

static unsigned access_effects(const struct memory_access *access) {
    if (!check_is_public(&access->origin)) return 0;
    if (access->site.action == CHECK_READ) return WARP_LOADS;
    /* A plain store's hook takes a ballot. */
    return check_is_plain_store(access) ? WARP_STORES | WARP_MEETS : WARP_STORES;
}

void check_keep_lockstep(struct unit *unit, const struct cfg *cfg,
                         const memory_accesses *accesses) {
    struct warp_effects effects = {0};
    ARRAY_FOR_EACH (access, accesses)
        warp_effects_add(&effects, access->instruction, access_effects(access));
    /* A called function looks after its own accesses. */
    LLVMValueRef function = LLVMGetBasicBlockParent(cfg->blocks[0]->ref);
    struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        LLVMValueRef callee = ir_callee(instruction);
        if (callee && !LLVMIsDeclaration(callee))
            warp_effects_add(&effects, instruction, WARP_STORES | WARP_MEETS);
    }
    warp_order_keep(unit, cfg, &effects, function == unit->kernel ? 0 : WARP_STORES);
    map_free(&effects.by_value);
}
