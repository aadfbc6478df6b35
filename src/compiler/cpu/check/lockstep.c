/* Adds the meetings that the checker needs. It takes all of a warp's accesses to be in lockstep
 * order, so unlike common/lockstep.c this covers plain global memory too.
 *
 *     g[t] = x;  y = g[t + 1];    becomes    g[t] = x;  meet;  y = g[t + 1];
 *
 * Needs simplified loops and classified accesses. */
#include "compiler/cpu/check/steps.h"
#include "compiler/ir/operations.h"
#include "compiler/warp/exchanges.h"
#include "compiler/warp/pins.h"

static struct footprint access_footprint(const struct memory_access *access) {
    if (!check_is_public(&access->origin)) return (struct footprint){0};
    struct footprint footprint = footprint_anywhere(access->site.action != CHECK_READ);
    footprint.meets = check_is_plain_store(access); /* its hook takes a ballot */
    return footprint;
}

void check_keep_lockstep(struct unit *unit, const struct cfg *cfg,
                         const memory_accesses *accesses) {
    struct footprints footprints = {0};
    ARRAY_FOR_EACH (access, accesses)
        footprints_add(unit, &footprints, access->instruction, access_footprint(access));
    /* A called function looks after its own accesses. */
    const access_set stores = footprint_anywhere(true).makes;
    LLVMValueRef function = LLVMGetBasicBlockParent(cfg->blocks[0]->ref);
    struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        LLVMValueRef callee = ir_callee(instruction);
        if (callee && !LLVMIsDeclaration(callee))
            footprints_add(unit, &footprints, instruction,
                           (struct footprint){stores, .meets = true});
    }
    operation_meet_before(unit, exchanges_find(unit, cfg, &footprints, PACE_EACH_ALONE,
                                               function == unit->kernel ? 0 : stores));
    /* The SIMD engine simplifies the code, in which the accesses are then no longer seen. */
    if (check_is_for_gangs(unit)) {
        ARRAY_FOR_EACH (access, accesses)
            footprints_add(unit, &footprints, function, access_footprint(access));
        pins_add(unit, &footprints, function);
    }
    footprints_free(&footprints);
}
