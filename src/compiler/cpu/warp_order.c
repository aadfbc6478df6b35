/* Effects are counted by kind, in lockstep order. One is pending at an instruction unless its count
 * is the same as at a meeting that all of the instruction's lanes have passed together. */
#include "compiler/cpu/warp_order.h"

#include "compiler/common/ir.h"
#include "compiler/common/operations.h"
#include "compiler/cpu/lockstep.h"

enum { KINDS = 3, ACCESSES = WARP_LOADS | WARP_STORES | WARP_UPDATES };

/* In bytes. Every thread must hold that much meanwhile, and no GPU loads more in one go. */
enum { LARGEST_COPY_IN_STEP = 1024 };

struct counts {
    unsigned of[KINDS];
};

struct walk {
    struct unit *unit;
    const struct cfg *cfg;
    const struct warp_effects *effects;
    struct counts now;
    struct counts *met; /* by block: at the latest such meeting before its end */
};

unsigned warp_effects_of(const struct warp_effects *effects, LLVMValueRef value) {
    if (lockstep_is_collective(value)) return WARP_MEETS;
    return (unsigned)(uintptr_t)map_get(&effects->by_value, value);
}

void warp_effects_add(struct warp_effects *effects, LLVMValueRef value, unsigned more) {
    if (more)
        map_put(&effects->by_value, value,
                (void *)(uintptr_t)(warp_effects_of(effects, value) | more));
}

bool warp_copies_in_step(LLVMValueRef size) {
    return LLVMIsAConstantInt(size) && !LLVMIsNull(size) &&
           LLVMConstIntGetZExtValue(size) <= LARGEST_COPY_IN_STEP;
}

static bool depend_on_order(unsigned first, unsigned second) {
    first &= ACCESSES;
    second &= ACCESSES;
    return first && second && (first | second) != WARP_LOADS && (first | second) != WARP_UPDATES;
}

static void count(struct walk *walk, unsigned effects) {
    for (unsigned kind = 0; kind < KINDS; kind++) walk->now.of[kind] += (effects >> kind) & 1;
}

static void meet_if_needed(struct walk *walk, struct counts *met, LLVMValueRef instruction,
                           unsigned effects) {
    unsigned pending = 0;
    for (unsigned kind = 0; kind < KINDS; kind++)
        if (met->of[kind] != walk->now.of[kind]) pending |= 1U << kind;
    if (!depend_on_order(pending, effects)) return;
    ir_position_before(walk->unit, instruction);
    operation_meet(walk->unit);
    *met = walk->now;
}

/* A loop whose turns may run in any order needs one meeting at most, before it. */
static void enter_loop(struct walk *walk, const struct cfg_block *header) {
    unsigned effects = 0;
    for (unsigned i = header->index; i <= header->loop->last->index; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(walk->cfg->blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at))
            effects |= warp_effects_of(walk->effects, at);
    const struct cfg_block *preheader = header->dominator;
    if (depend_on_order(effects, effects))
        count(walk, effects); /* those of the turn before */
    else
        meet_if_needed(walk, &walk->met[preheader->index],
                       LLVMGetBasicBlockTerminator(preheader->ref), effects);
}

static void walk_block(struct walk *walk, const struct cfg_block *block) {
    struct counts *met = &walk->met[block->index];
    if (block->dominator) *met = walk->met[cfg_dominator_in_step(block)->index];
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
         at = LLVMGetNextInstruction(at)) {
        unsigned effects = warp_effects_of(walk->effects, at);
        if (effects & WARP_MEETS)
            *met = walk->now;
        else
            meet_if_needed(walk, met, at, effects);
        count(walk, effects);
    }
}

void warp_order_keep(struct unit *unit, const struct cfg *cfg, const struct warp_effects *effects,
                     unsigned before) {
    struct walk walk = {unit, cfg, effects,
                        .met = ARENA_NEW(unit->arena, struct counts, cfg->count)};
    count(&walk, before);
    for (unsigned i = 0; i < cfg->count; i++) {
        if (cfg_is_header(cfg->blocks[i])) enter_loop(&walk, cfg->blocks[i]);
        walk_block(&walk, cfg->blocks[i]);
    }
}
