/* Lets a barrier count warps, as AMD's does, in a kernel whose lanes may pass one by.
 *
 *     if (c) { barrier; f(); }                if (c) { wait_for_turn(1); barrier; f(); }
 *     ballot(0, p);                becomes    ballot(wait_for_turn(2), p);
 *
 * NVIDIA's barrier waits for every lane that has not ended. So here all lanes of a warp say where
 * they are before each barrier, warp operation, atomic or volatile read and next round of a loop.
 * Those that are first in cfg.h's order go on. The others wait, and arrive at the barrier too if
 * that is what comes first. It costs more than ptx_lockstep's votes. Needs ptx_meetings, and leaves
 * no mask 0 in such a kernel.
 */
#include "compiler/ir/cfg.h"
#include "compiler/ir/operations.h"
#include "compiler/ptx/lanes.h"
#include "compiler/ptx/passes.h"
#include "compiler/warp/interaction.h"
#include "contract/ptx_abi.h"

/* The sets of blocks have a flag for each index of `cfg`. */
struct parting_search {
    struct unit *unit;
    struct cfg cfg;
    struct map varying;
    bool *leads_to_others; /* lanes that get here may still wait for others */
    bool *parted;          /* some lanes may be elsewhere while others run it */
};

static bool *find_ways_to_others(struct unit *unit, const struct cfg *cfg) {
    bool *meets = unit_alloc(unit, cfg->count, sizeof *meets);
    for (unsigned i = 0; i < cfg->count; i++)
        meets[i] = cfg_block_has(cfg->blocks[i], is_collective);
    return cfg_spread(unit, cfg, meets, CFG_BACKWARD, NULL);
}

/* Lanes that end without waiting for others are out of a barrier's way. */
static bool parts_lanes(const struct parting_search *search, const struct cfg_block *block) {
    return block->successor_count == 2 && search->leads_to_others[block->successors[0]->index] &&
           search->leads_to_others[block->successors[1]->index] &&
           map_get(&search->varying, LLVMGetBasicBlockTerminator(block->ref));
}

static void mark_varying(struct parting_search *search, unsigned index, bool phis_alone) {
    LLVMValueRef at = LLVMGetFirstInstruction(search->cfg.blocks[index]->ref);
    for (; at && (!phis_alone || LLVMIsAPHINode(at)); at = LLVMGetNextInstruction(at))
        ptx_mark_varying(search->unit, at, &search->varying);
}

/* Where the last of a block's edges leads, or `known` if that is later. */
static unsigned furthest(const struct parting_search *search, const struct cfg_block *block,
                         unsigned known) {
    for (unsigned i = 0; i < block->successor_count; i++) {
        const unsigned to = block->successors[i]->index;
        if (search->leads_to_others[to] && to > known) known = to;
    }
    return known;
}

/* Marks the blocks from a branch to where all its lanes have rejoined. Lanes that leave a loop stay
 * away for its later rounds, so the whole loop counts. */
static void mark_parted(struct parting_search *search, const struct cfg_block *branch) {
    unsigned first = branch->index + 1, join = first;
    for (unsigned i = branch->index; i < join; i++) {
        const struct cfg_block *block = search->cfg.blocks[i];
        join = furthest(search, block, join);
        if (block->loop && block == block->loop->last && block->loop->header->index < first) {
            first = block->loop->header->index;
            i = first - 1;
        }
    }
    for (unsigned i = first; i < join; i++) {
        if (!search->parted[i]) mark_varying(search, i, false);
        search->parted[i] = true;
    }
    mark_varying(search, join, true);
}

static bool may_pass_barrier_by(struct unit *unit, LLVMValueRef entry) {
    struct parting_search search = {.unit = unit};
    cfg_build(unit, entry, &search.cfg);
    search.leads_to_others = find_ways_to_others(unit, &search.cfg);
    search.parted = unit_alloc(unit, search.cfg.count, sizeof(bool));
    ptx_find_varying(unit, entry, PTX_BETWEEN_WRITES, &search.varying);
    size_t known = 0;
    do {
        known = search.varying.count;
        for (unsigned i = 0; i < search.cfg.count; i++)
            if (!search.parted[i] && parts_lanes(&search, search.cfg.blocks[i]))
                mark_parted(&search, search.cfg.blocks[i]);
    } while (search.varying.count != known);
    bool passes = false;
    for (unsigned i = 0; i < search.cfg.count && !passes; i++)
        passes = search.parted[i] && cfg_block_has(search.cfg.blocks[i], is_barrier);
    map_free(&search.varying);
    cfg_free(&search.cfg);
    return passes;
}

struct turns {
    struct unit *unit;
    struct values waits;
    struct map loops; /* that hold a wait */
};

static LLVMValueRef wait_before(struct turns *turns, LLVMValueRef place, enum ptx_turn_kind kind) {
    struct unit *unit = turns->unit;
    /* A barrier's fences cost nothing as long as they touch it. */
    while (LLVMIsAFenceInst(LLVMGetPreviousInstruction(place)))
        place = LLVMGetPreviousInstruction(place);
    ir_position_before(unit, place);
    LLVMValueRef turn = ir_integer(unit->i32, ((turns->waits.count + 1) * PTX_TURN_KINDS) + kind);
    LLVMTypeRef type = LLVMFunctionType(unit->i64, (LLVMTypeRef[]){unit->i32, unit->i32}, 2, false);
    LLVMValueRef function = ir_declare(unit, "__anyhip_wait_for_turn", type);
    ir_add_attribute(function, IR_FUNCTION, "convergent", 0);
    LLVMValueRef wait = ir_call(unit, function, (LLVMValueRef[]){turn, turn}, 2);
    values_push(unit, &turns->waits, wait);
    return wait;
}

static LLVMValueRef wait_at_barrier(struct turns *turns, LLVMValueRef barrier) {
    const bool counts = operation_of_call(barrier) == OP_BARRIER_COUNT;
    LLVMValueRef apart =
        ir_declare(turns->unit, counts ? "__anyhip_barrier_count_apart" : "__anyhip_barrier_apart",
                   LLVMGetCalledFunctionType(barrier));
    ir_add_attribute(apart, IR_FUNCTION, "convergent", 0);
    LLVMSetOperand(barrier, LLVMGetNumArgOperands(barrier), apart);
    return wait_before(turns, barrier, counts ? PTX_TURN_BARRIER_COUNT : PTX_TURN_BARRIER);
}

/* A lane that spins on memory must wait too, or it would keep the holder of a lock from its turn.
 */
static void take_turns_in(struct turns *turns, const struct cfg_block *block) {
    LLVMValueRef lanes = NULL;
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
         at = LLVMGetNextInstruction(at)) {
        if (is_barrier(at))
            lanes = wait_at_barrier(turns, at);
        else if (!lanes && (is_collective(at) || observes_others(at)))
            lanes = wait_before(turns, at, PTX_TURN_PLAIN);
        if (lanes_lack_mask(at)) lanes_set_mask(turns->unit, at, (struct lane_masks){lanes, lanes});
    }
    for (struct cfg_loop *loop = block->loop; loop && lanes; loop = loop->parent)
        map_put(&turns->loops, loop, loop);
    if (!lanes && block->loop && block == block->loop->last && map_get(&turns->loops, block->loop))
        wait_before(turns, LLVMGetBasicBlockTerminator(block->ref), PTX_TURN_PLAIN);
}

static void take_turns(struct unit *unit, LLVMValueRef entry) {
    struct turns turns = {.unit = unit};
    struct cfg cfg;
    cfg_build(unit, entry, &cfg);
    for (unsigned i = 0; i < cfg.count; i++) take_turns_in(&turns, cfg.blocks[i]);
    VALUES_FOR_EACH (wait, turns.waits)
        LLVMSetOperand(wait, 1, LLVMGetOperand(turns.waits.items[turns.waits.count - 1], 0));
    map_free(&turns.loops);
    cfg_free(&cfg);
}

static bool has_barrier(struct unit *unit, LLVMValueRef function) {
    const struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        if (is_barrier(instruction)) return true;
    }
    return false;
}

bool ptx_turns(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    VALUES_FOR_EACH (entry, functions) {
        if (unit->is_cuda || !ptx_is_entry(entry) || !has_barrier(unit, entry)) continue;
        if (!cfg_make_natural(unit, entry)) return false;
        if (!may_pass_barrier_by(unit, entry)) continue;
        if (!lanes_order_leavers(unit) || !cfg_make_natural(unit, entry)) return false;
        if (may_pass_barrier_by(unit, entry)) take_turns(unit, entry);
    }
    return true;
}
