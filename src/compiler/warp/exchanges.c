/* Finds where an access must wait for an earlier access of another lane.
 *
 *     if (t != 0) s[t] = 5;                 if (t != 0) s[t] = 5;
 *                                 needs     meet
 *     if (t == 0) x = s[7];                 if (t == 0) x = s[7];
 *
 * An access is pending until a meeting that all lanes concerned pass together. A meeting on one
 * side of a branch therefore settles nothing for the join. Each meeting stands as early as it can,
 * which is before the lanes part again and outside the loops that do not need it. */
#include "compiler/warp/exchanges.h"

#include "compiler/warp/interaction.h"

/* In bytes. Every thread must hold that much meanwhile, and no GPU loads more in one go. */
enum { LARGEST_COPY_IN_STEP = 1024 };

/* What lanes do from some place on, before they are sure to meet. */
struct access_outlook {
    access_set awaits, reads;
    bool depends_on_order; /* one of those accesses awaits another of them */
};

struct pending_accesses {
    access_set all;
    access_set apart; /* made before a join, by some of the lanes only */
};

struct block_accesses {
    access_set makes;
    access_set unbarred_at_start, unbarred_at_end; /* made since the latest barrier, on any path */
    struct access_outlook from_start, from_end;
    struct pending_accesses at_end;
};

struct exchange_search {
    struct unit *unit;
    const struct cfg *cfg;
    const struct footprints *footprints;
    enum pace pace;
    struct block_accesses *blocks;
    struct values meetings;
};

bool copy_is_in_step(LLVMValueRef size) {
    return LLVMIsAConstantInt(size) && !LLVMIsNull(size) &&
           LLVMConstIntGetZExtValue(size) <= LARGEST_COPY_IN_STEP;
}

static void look_back_through(struct exchange_search *search, const struct cfg_block *block) {
    struct block_accesses *state = &search->blocks[block->index];
    struct access_outlook outlook = state->from_end;
    for (LLVMValueRef at = LLVMGetLastInstruction(block->ref); at;
         at = LLVMGetPreviousInstruction(at)) {
        struct footprint footprint = footprint_of(search->footprints, at);
        state->makes |= footprint.makes;
        outlook.depends_on_order |= (footprint.makes & outlook.awaits) != 0;
        outlook.awaits |= footprint.awaits;
        outlook.reads |= search->pace == PACE_TOGETHER ? footprint.reads : footprint.awaits;
        if (footprint.meets) outlook = (struct access_outlook){0};
    }
    state->from_start = outlook;
    if (!block->dominator) return;
    struct access_outlook *above = &search->blocks[cfg_dominator_in_step(block)->index].from_end;
    above->awaits |= outlook.awaits;
    above->reads |= outlook.reads;
    above->depends_on_order |= outlook.depends_on_order;
}

/* Returns whether the block passes on more than before. */
static bool pass_on_unbarred(struct exchange_search *search, const struct cfg_block *block) {
    struct block_accesses *state = &search->blocks[block->index];
    for (unsigned edge = 0; edge < block->predecessor_count; edge++)
        state->unbarred_at_start |=
            search->blocks[block->predecessors[edge]->index].unbarred_at_end;
    access_set made = state->unbarred_at_start;
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
         at = LLVMGetNextInstruction(at)) {
        if (search->pace == PACE_TOGETHER && is_barrier(at)) made = 0;
        made |= footprint_of(search->footprints, at).makes;
    }
    bool grew = made != state->unbarred_at_end;
    state->unbarred_at_end = made;
    return grew;
}

static void meet_if(struct exchange_search *search, bool needed, LLVMValueRef before,
                    struct pending_accesses *pending) {
    if (!needed) return;
    values_push(search->unit, &search->meetings, before);
    *pending = (struct pending_accesses){0};
}

static bool is_join(const struct cfg_block *block) {
    if (!block->dominator || cfg_is_header(block)) return false;
    return block->predecessor_count > 1 || block->dominator != cfg_dominator_in_step(block);
}

static struct pending_accesses enter_block(struct exchange_search *search,
                                           const struct cfg_block *block, LLVMValueRef first) {
    const struct cfg_block *above = cfg_dominator_in_step(block);
    const struct block_accesses *state = &search->blocks[block->index];
    struct pending_accesses pending = search->blocks[above->index].at_end;
    /* A lane that runs alone must not even start on the second side of a branch before the first
     * side has ended. */
    if (search->pace == PACE_TOGETHER && !is_join(block)) return pending;
    for (unsigned i = above->index + 1; i < block->index; i++)
        pending.apart |= search->blocks[i].makes;
    pending.all |= pending.apart;
    if (search->pace == PACE_TOGETHER) {
        pending.all &= state->unbarred_at_start;
        pending.apart &= state->unbarred_at_start;
    }
    bool must_gather = search->pace == PACE_TOGETHER && state->from_start.depends_on_order;
    meet_if(search, must_gather || (pending.all & state->from_start.awaits), first, &pending);
    return pending;
}

/* Whether one pointer serves all accesses of the loop to that memory, as in `s[t] += x`. */
static bool has_one_address(const struct exchange_search *search, const struct cfg_loop *loop,
                            access_set memory) {
    LLVMValueRef address = NULL;
    for (unsigned i = loop->header->index; i <= loop->last->index; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(search->cfg->blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at)) {
            if (!(footprint_of(search->footprints, at).makes & memory)) continue;
            if (!ir_address_of(at) || ir_is_volatile_access(at)) return false;
            if (address && ir_address_of(at) != address) return false;
            address = ir_address_of(at);
        }
    return true;
}

static bool next_turn_awaits(const struct exchange_search *search, const struct cfg_loop *loop,
                             struct pending_accesses pending) {
    const struct access_outlook *next = &search->blocks[loop->header->index].from_start;
    access_set read = pending.all & next->reads;
    if (search->pace == PACE_EACH_ALONE) return read != 0;
    if (pending.apart & (next->reads | (next->awaits & ~stores_among(next->awaits)))) return true;
    for (access_set rest = read; rest; rest &= rest - 1)
        if (!has_one_address(search, loop, accesses_beside(rest & -rest))) return true;
    return false;
}

static void walk_block(struct exchange_search *search, const struct cfg_block *block,
                       access_set before) {
    struct block_accesses *state = &search->blocks[block->index];
    LLVMValueRef at = LLVMGetFirstInstruction(block->ref);
    while (LLVMIsAPHINode(at)) at = LLVMGetNextInstruction(at);
    struct pending_accesses pending = block->dominator ? enter_block(search, block, at)
                                                       : (struct pending_accesses){before, before};
    for (; !LLVMIsATerminatorInst(at); at = LLVMGetNextInstruction(at)) {
        struct footprint footprint = footprint_of(search->footprints, at);
        if (footprint.meets) pending = (struct pending_accesses){0};
        access_set awaited = search->pace == PACE_TOGETHER ? footprint.reads : footprint.awaits;
        meet_if(search, pending.all & awaited, at, &pending);
        pending.all |= footprint.makes;
    }
    bool needed = pending.all & state->from_end.reads;
    for (unsigned edge = 0; edge < block->successor_count && !needed; edge++)
        needed = cfg_is_back_edge(block, block->successors[edge]) &&
                 next_turn_awaits(search, block->successors[edge]->loop, pending);
    meet_if(search, needed, at, &pending);
    state->at_end = pending;
}

struct values exchanges_find(struct unit *unit, const struct cfg *cfg,
                             const struct footprints *footprints, enum pace pace,
                             access_set pending) {
    struct exchange_search search = {unit, cfg, footprints, pace,
                                     .blocks =
                                         ARENA_NEW(unit->arena, struct block_accesses, cfg->count)};
    for (unsigned i = cfg->count; i-- > 0;) look_back_through(&search, cfg->blocks[i]);
    search.blocks[0].unbarred_at_start = pending;
    for (bool changed = pace == PACE_TOGETHER; changed;) {
        changed = false;
        for (unsigned i = 0; i < cfg->count; i++)
            changed |= pass_on_unbarred(&search, cfg->blocks[i]);
    }
    for (unsigned i = 0; i < cfg->count; i++) walk_block(&search, cfg->blocks[i], pending);
    return search.meetings;
}
