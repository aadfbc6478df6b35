/* Gives warp operations without a mask the meaning that they have on AMD.
 *
 *     if (c) ballot(0, p);  rest    becomes    m = ballot(all, c);  if (c) ballot(m, p);  rest
 *
 * On AMD the lanes of a warp move in lockstep, and such an operation involves every lane whose path
 * leads to it. NVIDIA lets lanes drift apart, and its `activemask` names only the lanes that happen
 * to be together. With explicit masks, the optimiser and the assembler may do as they like.
 *
 * The lanes of a basic block are a subset of those of its parent (cfg_dominator_in_step). The
 * parent's lanes vote on the block when they enter it or pass it by. Votes at different places in
 * the code still meet, and every lane casts its votes in cfg.h's order, so none waits for another
 * in a cycle. A lane that leaves the kernel need not vote. Needs ptx_turns, and leaves no mask
 * 0. */
#include "compiler/ir/cfg.h"
#include "compiler/ir/operations.h"
#include "compiler/ir/pass.h"
#include "compiler/ptx/lanes.h"
#include "compiler/ptx/passes.h"

struct block_lanes {
    bool needed;
    bool leaves;        /* a lane that gets here ends without doing anything more */
    LLVMValueRef start; /* votes at the block's start go before this */
    struct lane_masks lanes;
};

struct lane_tracker {
    struct unit *unit;
    LLVMValueRef function;
    struct cfg cfg;
    struct block_lanes *blocks;
    struct map varying;
};

static struct block_lanes *state_of(const struct lane_tracker *self,
                                    const struct cfg_block *block) {
    return &self->blocks[block->index];
}

static void need(struct lane_tracker *self, const struct cfg_block *block) {
    for (; block && !state_of(self, block)->needed; block = cfg_dominator_in_step(block)) {
        state_of(self, block)->needed = true;
        for (unsigned i = 0; i < block->predecessor_count && cfg_is_header(block); i++)
            need(self, block->predecessors[i]);
    }
}

static bool leaves_kernel(const struct lane_tracker *self, const struct cfg_block *block) {
    LLVMValueRef end = LLVMGetBasicBlockTerminator(block->ref);
    const struct block_lanes *state = state_of(self, block);
    if (state->needed) return false;
    if (LLVMIsAUnreachableInst(end)) return true;
    if (state->start != end) return false;
    if (LLVMIsAReturnInst(end)) return ptx_is_entry(self->function);
    return block->successor_count == 1 && state_of(self, block->successors[0])->leaves;
}

/* Finds the varying values, and the blocks whose lanes are needed. A phi may join lanes that came
 * different ways, and so varies, unless it is in a loop's header. */
static void survey(struct lane_tracker *self) {
    ptx_find_varying(self->unit, self->function, PTX_ANY_TIME, &self->varying);
    for (unsigned i = self->cfg.count; i-- > 0;) {
        const struct cfg_block *block = self->cfg.blocks[i];
        LLVMValueRef instruction = LLVMGetFirstInstruction(block->ref);
        for (; LLVMIsAPHINode(instruction); instruction = LLVMGetNextInstruction(instruction))
            if (!cfg_is_header(block)) ptx_mark_varying(self->unit, instruction, &self->varying);
        while (LLVMIsAAllocaInst(instruction)) instruction = LLVMGetNextInstruction(instruction);
        self->blocks[i].start = instruction;
        for (; instruction; instruction = LLVMGetNextInstruction(instruction))
            if (lanes_lack_mask(instruction)) need(self, block);
    }
    for (unsigned i = self->cfg.count; i-- > 0;)
        self->blocks[i].leaves = leaves_kernel(self, self->cfg.blocks[i]);
}

static LLVMValueRef vote(struct lane_tracker *self, LLVMValueRef members, LLVMValueRef yes) {
    struct unit *unit = self->unit;
    LLVMValueRef arguments[] = {members, LLVMBuildZExt(unit->builder, yes, unit->i32, "")};
    return operation_call(unit, OP_BALLOT, arguments);
}

static LLVMValueRef vote_on_entering(struct lane_tracker *self, const struct cfg_block *block,
                                     LLVMValueRef members) {
    ir_position_before(self->unit, state_of(self, block)->start);
    return vote(self, members, ir_integer(self->unit->i1, true));
}

/* A function that was not inlined can only ask which lanes have entered it together. */
static struct lane_masks lanes_at_entry(struct lane_tracker *self, const struct cfg_block *entry) {
    struct unit *unit = self->unit;
    if (ptx_is_entry(self->function)) {
        LLVMValueRef all = ir_integer(unit->i64, UINT32_MAX);
        return (struct lane_masks){vote_on_entering(self, entry, all), all};
    }
    ir_position_before(unit, state_of(self, entry)->start);
    LLVMValueRef active = LLVMBuildZExt(
        unit->builder, ir_call_intrinsic(unit, "llvm.nvvm.activemask", NULL, 0, NULL, 0), unit->i64,
        "");
    return (struct lane_masks){active, active};
}

/* close_loop fills the phis, once the lanes of the latch are known. */
static struct lane_masks lanes_at_header(struct lane_tracker *self,
                                         const struct cfg_block *header) {
    struct unit *unit = self->unit;
    ir_position_before(unit, LLVMGetFirstInstruction(header->ref));
    LLVMValueRef exact = LLVMBuildPhi(unit->builder, unit->i64, "");
    return (struct lane_masks){exact, LLVMBuildPhi(unit->builder, unit->i64, "")};
}

static void close_loop(struct lane_tracker *self, const struct cfg_block *header) {
    const struct lane_masks *phis = &state_of(self, header)->lanes;
    for (unsigned i = 0; i < header->predecessor_count; i++) {
        struct cfg_block *from = header->predecessors[i];
        LLVMAddIncoming(phis->exact, &state_of(self, from)->lanes.exact, &from->ref, 1);
        LLVMAddIncoming(phis->members, &state_of(self, from)->lanes.members, &from->ref, 1);
    }
}

/* What becomes of the parent's lanes that do not reach a block. */
enum absence { ABSENT_NONE, ABSENT_LEAVE, ABSENT_PASS_BY };

static enum absence find_absence(const struct lane_tracker *self, const struct cfg_block *parent,
                                 const struct cfg_block *block) {
    enum absence absence = ABSENT_NONE;
    bool diverges = false;
    for (unsigned i = parent->index; i < block->index; i++) {
        const struct cfg_block *from = self->cfg.blocks[i];
        diverges |= from->successor_count > 1 &&
                    map_get(&self->varying, LLVMGetBasicBlockTerminator(from->ref));
        if (from->successor_count == 0 && absence == ABSENT_NONE) absence = ABSENT_LEAVE;
        for (unsigned j = 0; j < from->successor_count; j++) {
            const struct cfg_block *to = from->successors[j];
            if (to->index > block->index && absence != ABSENT_PASS_BY)
                absence = state_of(self, to)->leaves ? ABSENT_LEAVE : ABSENT_PASS_BY;
        }
    }
    return diverges ? absence : ABSENT_NONE;
}

/* The usual case, and the cheap one: all lanes vote at the same place. */
static LLVMValueRef vote_at_branch(struct lane_tracker *self, const struct cfg_block *parent,
                                   const struct cfg_block *block) {
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(parent->ref);
    LLVMValueRef taken = LLVMGetCondition(branch);
    ir_position_before(self->unit, branch);
    if (parent->successors[0] != block) taken = LLVMBuildNot(self->unit->builder, taken, "");
    return vote(self, state_of(self, parent)->lanes.members, taken);
}

static LLVMValueRef vote_on_edges(struct lane_tracker *self, const struct cfg_block *parent,
                                  const struct cfg_block *block) {
    LLVMValueRef members = state_of(self, parent)->lanes.members;
    for (unsigned i = parent->index; i < block->index; i++) {
        const struct cfg_block *from = self->cfg.blocks[i];
        for (unsigned j = 0; j < from->successor_count; j++) {
            const struct cfg_block *to = from->successors[j];
            if (to->index <= block->index || state_of(self, to)->leaves) continue;
            /* No edge is critical, so one of its ends is its own. */
            ir_position_before(self->unit, from->successor_count == 1
                                               ? LLVMGetBasicBlockTerminator(from->ref)
                                               : state_of(self, to)->start);
            vote(self, members, ir_integer(self->unit->i1, false));
        }
    }
    return vote_on_entering(self, block, members);
}

static struct lane_masks find_lanes(struct lane_tracker *self, const struct cfg_block *block) {
    const struct cfg_block *parent = cfg_dominator_in_step(block);
    if (!parent) return lanes_at_entry(self, block);
    if (cfg_is_header(block)) return lanes_at_header(self, block);

    const struct lane_masks inherited = state_of(self, parent)->lanes;
    const enum absence absence = find_absence(self, parent, block);
    if (absence == ABSENT_NONE) return inherited;
    if (absence == ABSENT_LEAVE)
        return (struct lane_masks){vote_on_entering(self, block, inherited.members),
                                   inherited.members};
    const bool is_arm = block->predecessor_count == 1 && block->predecessors[0] == parent;
    LLVMValueRef exact =
        is_arm ? vote_at_branch(self, parent, block) : vote_on_edges(self, parent, block);
    return (struct lane_masks){exact, exact};
}

static void set_masks(struct lane_tracker *self, const struct values *operations) {
    VALUES_FOR_EACH (call, *operations) {
        const struct cfg_block *block = cfg_block_of(&self->cfg, call);
        if (block) lanes_set_mask(self->unit, call, state_of(self, block)->lanes);
    }
}

static struct values find_maskless(struct unit *unit, LLVMValueRef function) {
    struct values found = {0};
    const struct values instructions = ir_instructions(unit, function);
    VALUES_FOR_EACH (instruction, instructions) {
        if (lanes_lack_mask(instruction)) values_push(unit, &found, instruction);
    }
    return found;
}

static bool track_lanes(struct unit *unit, LLVMValueRef function) {
    /* Leaves two-way branches, loops with one way in and one way round, and no critical edge. */
    if (!pass_run_llvm_on_function(unit, function, "mergereturn") ||
        !cfg_make_natural(unit, function) ||
        !pass_run_llvm_on_function(unit, function, "break-crit-edges,lcssa"))
        return false;
    const struct values operations = find_maskless(unit, function);
    struct lane_tracker self = {.unit = unit, .function = function};
    cfg_build(unit, function, &self.cfg);
    self.blocks = ARENA_NEW(unit->arena, struct block_lanes, self.cfg.count);
    survey(&self);
    for (unsigned i = 0; i < self.cfg.count; i++)
        if (self.blocks[i].needed) self.blocks[i].lanes = find_lanes(&self, self.cfg.blocks[i]);
    for (unsigned i = 0; i < self.cfg.count; i++)
        if (self.blocks[i].needed && cfg_is_header(self.cfg.blocks[i]))
            close_loop(&self, self.cfg.blocks[i]);
    set_masks(&self, &operations);
    map_free(&self.varying);
    cfg_free(&self.cfg);
    return true;
}

bool ptx_lockstep(struct unit *unit) {
    const struct values functions = ir_functions(unit);
    struct values tracked = {0};
    VALUES_FOR_EACH (function, functions) {
        if (find_maskless(unit, function).count != 0) values_push(unit, &tracked, function);
    }
    if (tracked.count != 0 && !lanes_order_leavers(unit)) return false;
    VALUES_FOR_EACH (function, tracked) {
        if (!track_lanes(unit, function)) return false;
    }
    return true;
}
