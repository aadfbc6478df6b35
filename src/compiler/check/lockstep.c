/* The scalar engine lets a lane run ahead of its warp until the next meeting point. The checker
 * takes a warp's accesses to be in lockstep order, so a lane must not overtake another's store, nor
 * store what another has yet to load. Lanes therefore meet before every store, and before the first
 * load after one. Loads alone, however many, need no meeting.
 *
 * Stores are counted in lockstep order. A load needs a meeting unless the count is the same as at
 * a meeting that dominates it. */
#include "compiler/check/steps.h"
#include "compiler/common/operations.h"

enum effect { LOADS = 1, STORES = 2, MEETS = 4 };

struct lockstep {
    struct unit *unit;
    struct map effects; /* from an instruction to its enum effect, as a pointer */
    unsigned stores;
};

static unsigned effects_of(const struct lockstep *state, LLVMValueRef instruction) {
    enum operation operation = operation_of_call(instruction);
    if (operation != OP_NONE && operation_kind(operation) == OP_KIND_COLLECTIVE) return MEETS;
    LLVMValueRef callee = ir_callee(instruction);
    if (callee && !LLVMIsDeclaration(callee)) return STORES | MEETS;
    return (unsigned)(uintptr_t)map_get(&state->effects, instruction);
}

static unsigned loop_effects(const struct lockstep *state, const struct cfg *cfg,
                             const struct cfg_loop *loop) {
    unsigned effects = 0;
    for (unsigned i = loop->header->index; i <= loop->last->index; i++)
        for (LLVMValueRef instruction = LLVMGetFirstInstruction(cfg->blocks[i]->ref); instruction;
             instruction = LLVMGetNextInstruction(instruction))
            effects |= effects_of(state, instruction);
    return effects;
}

static void meet_before(struct unit *unit, LLVMValueRef instruction) {
    LLVMValueRef active_lanes = LLVMConstNull(unit->i64);
    ir_position_before(unit, instruction);
    operation_call(unit, OP_WARP_SYNC, &active_lanes);
}

/* `met` is the count of stores at the latest meeting. Both return it as it is afterwards. */
static unsigned enter_loop(struct lockstep *state, const struct cfg *cfg,
                           const struct cfg_block *header, unsigned met) {
    unsigned effects = loop_effects(state, cfg, header->loop);
    if (effects & STORES) {
        state->stores++; /* those of the iteration before */
    } else if ((effects & LOADS) && met != state->stores) {
        meet_before(state->unit, LLVMGetBasicBlockTerminator(header->dominator->ref));
        return state->stores;
    }
    return met;
}

static unsigned walk_block(struct lockstep *state, const struct cfg_block *block, unsigned met) {
    for (LLVMValueRef instruction = LLVMGetFirstInstruction(block->ref); instruction;
         instruction = LLVMGetNextInstruction(instruction)) {
        unsigned effects = effects_of(state, instruction);
        if (!effects) continue;
        if (!(effects & MEETS) && ((effects & STORES) || met != state->stores))
            meet_before(state->unit, instruction);
        met = state->stores;
        state->stores += (effects & STORES) != 0;
    }
    return met;
}

static unsigned access_effects(const struct memory_access *access) {
    if (!check_is_public(&access->origin)) return 0;
    if (access->site.action == CHECK_READ) return LOADS;
    return check_is_plain_store(access) ? STORES | MEETS : STORES; /* its hook takes a ballot */
}

void check_keep_lockstep(struct unit *unit, const struct cfg *cfg,
                         const memory_accesses *accesses) {
    bool is_kernel = LLVMGetBasicBlockParent(cfg->blocks[0]->ref) == unit->kernel;
    struct lockstep state = {.unit = unit, .stores = is_kernel ? 0 : 1};
    ARRAY_FOR_EACH (access, accesses) {
        uintptr_t effects = effects_of(&state, access->instruction) | access_effects(access);
        if (effects) map_put(&state.effects, access->instruction, (void *)effects);
    }
    unsigned *met_at_end = unit_alloc(unit, cfg->count, sizeof *met_at_end);
    for (unsigned i = 0; i < cfg->count; i++) {
        const struct cfg_block *block = cfg->blocks[i];
        unsigned met = block->dominator ? met_at_end[block->dominator->index] : 0;
        if (cfg_is_header(block)) met = enter_loop(&state, cfg, block, met);
        met_at_end[i] = walk_block(&state, block, met);
    }
    map_free(&state.effects);
}
