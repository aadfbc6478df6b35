/* In lockstep, the lanes that have left a loop wait for the others, so a loop that waits for what
 * those lanes write afterwards never ends. CUDA promises that it does. This pass makes the lanes
 * that still wait stand aside after each try, until the others have passed those writes.
 *
 *                                           do {
 *     while (atomicCAS(lock, 0, 1)) {}          waiting = atomicCAS(lock, 0, 1);
 *     work;                        becomes      if (!waiting) { work; atomicExch(lock, 0); }
 *     atomicExch(lock, 0);                  } while (waiting);
 *
 * The new loop spans a stretch of the blocks in lockstep order. A lane that comes round jumps to
 * the wait that it left, wherever that lies in the stretch. Each thread does what it did before, so
 * a needless change costs only time. After ElTantawy and Aamodt, "MIMD synchronization on SIMT
 * architectures". Needs lockstep_simplify, and keeps what that leaves. */
#include "compiler/cpu/common/progress.h"

#include "compiler/cpu/common/waits.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "compiler/ir/pass.h"
#include "compiler/warp/interaction.h"

struct stretch {
    const struct cfg_block *first, *last;
    const struct cfg_block *earliest_write; /* the block of the first write that is waited for */
    LLVMValueRef latest_write;
    struct values latches; /* the branch of each wait's back edge */
    struct values headers;
};

struct progress_search {
    struct unit *unit;
    struct cfg cfg;
    struct map widened; /* the accesses that watch, in the waits that have been dealt with */
};

static bool differs_by_turn(struct progress_search *self, const struct cfg_loop *loop,
                            LLVMValueRef value) {
    struct map seen = {0};
    struct values pending = {0};
    bool differs = false;
    values_push(self->unit, &pending, value);
    while (pending.count > 0 && !differs) {
        value = pending.items[--pending.count];
        const struct cfg_block *block = cfg_block_of(&self->cfg, value);
        if (!block || !cfg_loop_contains(loop, block) || map_get(&seen, value)) continue;
        map_put(&seen, value, value);
        differs = LLVMIsAPHINode(value) && block == loop->header;
        for (int i = 0; i < LLVMGetNumOperands(value); i++)
            values_push(self->unit, &pending, LLVMGetOperand(value, i));
    }
    map_free(&seen);
    return differs;
}

/* A compare-and-swap that retries with what it saw fails only if another succeeds. */
static bool watches(struct progress_search *self, const struct cfg_loop *loop, LLVMValueRef access,
                    bool fenced) {
    if (!is_public_access(access) || map_get(&self->widened, access)) return false;
    if (!observes_others(access) && !(fenced && LLVMIsALoadInst(access))) return false;
    if (LLVMIsAAtomicCmpXchgInst(access) && differs_by_turn(self, loop, LLVMGetOperand(access, 1)))
        return false;
    return !differs_by_turn(self, loop, ir_address_of(access));
}

/* Such as __activemask(), which is content with whichever lanes are there. */
static bool takes_any_lanes(LLVMValueRef instruction) {
    return operation_of_call(instruction) == OP_MEET || asks_for_active_lanes(instruction);
}

static bool needs_other_lanes(LLVMValueRef instruction) {
    return is_collective(instruction) && !takes_any_lanes(instruction);
}

static bool needs_all_lanes(LLVMValueRef instruction) {
    if (!needs_other_lanes(instruction)) return false;
    if (is_barrier(instruction)) return true;
    LLVMValueRef mask = LLVMGetOperand(instruction, 0);
    return LLVMIsAConstantInt(mask) &&
           (LLVMIsNull(mask) || (uint32_t)LLVMConstIntGetZExtValue(mask) == UINT32_MAX);
}

/* None if the loop's lanes stay together anyway. */
static struct values watchers_of(struct progress_search *self, const struct cfg_loop *loop) {
    struct values found = {0};
    bool fenced = false;
    for (unsigned i = loop->header->index; i <= loop->last->index; i++) {
        const struct cfg_block *block = self->cfg.blocks[i];
        if (cfg_block_has(block, needs_all_lanes) && cfg_dominates(block, loop->last)) return found;
        fenced |= block->loop == loop && cfg_block_has(block, is_own_fence);
    }
    for (unsigned i = loop->header->index; i <= loop->last->index; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(self->cfg.blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at))
            if (watches(self, loop, at, fenced)) values_push(self->unit, &found, at);
    return found;
}

/* A plain store races with a watcher, so it counts only where it is evidently meant for one. */
static bool may_end_wait(LLVMValueRef instruction, struct values watchers) {
    if (!is_public_access(instruction) || LLVMIsALoadInst(instruction)) return false;
    if (LLVMIsAtomic(instruction) || ir_is_volatile_access(instruction)) return true;
    VALUES_FOR_EACH (watcher, watchers)
        if (ir_base_of(ir_address_of(watcher)) == ir_base_of(ir_address_of(instruction)))
            return true;
    return false;
}

static void add_write(struct stretch *stretch, const struct cfg_block *block, LLVMValueRef write) {
    if (!stretch->earliest_write) stretch->earliest_write = block;
    if (stretch->last && block->index < stretch->last->index) return;
    stretch->last = block;
    stretch->latest_write = write;
}

/* Adds the writes that follow the loop before all lanes must have left it. Returns whether there
 * are any. */
static bool add_later_writes(const struct progress_search *self, const struct cfg_loop *loop,
                             struct values watchers, struct stretch *stretch) {
    bool found = false;
    for (unsigned i = loop->last->index + 1; i < self->cfg.count; i++) {
        const struct cfg_block *block = self->cfg.blocks[i];
        const bool passed_by_all =
            cfg_dominates(block->dominator, loop->header) || cfg_dominates(loop->header, block);
        for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
             at = LLVMGetNextInstruction(at)) {
            if (is_barrier(at) || (passed_by_all && needs_all_lanes(at))) return found;
            if (!may_end_wait(at, watchers)) continue;
            add_write(stretch, block, at);
            found = true;
        }
    }
    return found;
}

/* With no write after it, a wait may be for one in the next turn of a loop around it. The stretch
 * then takes in that loop. */
static bool add_next_turn(const struct progress_search *self, const struct cfg_loop *loop,
                          struct values watchers, struct stretch *stretch) {
    const struct cfg_loop *outer = loop->parent;
    if (!outer) return false;
    bool found = false;
    for (unsigned i = outer->header->index; i <= outer->last->index; i++) {
        if (cfg_block_has(self->cfg.blocks[i], needs_other_lanes)) return false;
        for (LLVMValueRef at = LLVMGetFirstInstruction(self->cfg.blocks[i]->ref);
             at && i < loop->header->index; at = LLVMGetNextInstruction(at))
            found |= may_end_wait(at, watchers);
    }
    if (!found || outer->last->index + 1 == self->cfg.count) return false;
    add_write(stretch, self->cfg.blocks[outer->last->index + 1], NULL);
    return true;
}

/* Whether a lane can get from one of the writes to beyond the block without passing it. */
static bool can_be_skipped(const struct progress_search *self, const struct stretch *stretch) {
    for (unsigned i = stretch->earliest_write->index; i < stretch->last->index; i++)
        for (unsigned edge = 0; edge < self->cfg.blocks[i]->successor_count; edge++) {
            const struct cfg_block *to = self->cfg.blocks[i]->successors[edge];
            if (to->index > stretch->last->index &&
                !LLVMIsAUnreachableInst(LLVMGetBasicBlockTerminator(to->ref)))
                return true;
        }
    return false;
}

/* Grows the stretch until its ends lie in one loop, and the first dominates the rest. */
static void close_stretch(const struct progress_search *self, struct stretch *stretch) {
    while (stretch->last->index + 1 < self->cfg.count &&
           ((stretch->last->loop && !cfg_loop_contains(stretch->last->loop, stretch->first)) ||
            can_be_skipped(self, stretch))) {
        stretch->last = self->cfg.blocks[stretch->last->index + 1];
        stretch->latest_write = NULL;
    }
    while (stretch->first->loop != stretch->last->loop ||
           !cfg_dominates(stretch->first, stretch->last)) {
        if (!stretch->first->dominator) return;
        stretch->first = stretch->first->dominator;
    }
}

static void add_wait(struct progress_search *self, const struct cfg_loop *loop,
                     struct stretch *stretch) {
    if (wait_of_loop(self->unit, &self->cfg, loop) != WAIT_LIKELY) return;
    const struct values watchers = watchers_of(self, loop);
    if (watchers.count == 0 || (!add_later_writes(self, loop, watchers, stretch) &&
                                !add_next_turn(self, loop, watchers, stretch)))
        return;
    VALUES_FOR_EACH (watcher, watchers) map_put(&self->widened, watcher, watcher);
    values_push(self->unit, &stretch->latches, LLVMGetBasicBlockTerminator(loop->last->ref));
    values_push(self->unit, &stretch->headers, LLVMBasicBlockAsValue(loop->header->ref));
    if (!stretch->first) stretch->first = loop->header->dominator;
    close_stretch(self, stretch);
}

/* The first wait that needs a stretch, and all others within it: a lane in one may wait for a lane
 * in another. */
static struct stretch find_stretch(struct progress_search *self) {
    struct stretch stretch = {0};
    for (unsigned i = 0; i < self->cfg.count && (!stretch.last || i < stretch.last->index); i++)
        if (cfg_is_header(self->cfg.blocks[i])) add_wait(self, self->cfg.blocks[i]->loop, &stretch);
    return stretch;
}

static LLVMValueRef end_of(const struct stretch *stretch) {
    if (stretch->latest_write) return LLVMGetNextInstruction(stretch->latest_write);
    LLVMValueRef first = LLVMGetFirstInstruction(stretch->last->ref);
    while (LLVMIsAPHINode(first)) first = LLVMGetNextInstruction(first);
    return first;
}

static LLVMValueRef find_obstacle(const struct progress_search *self,
                                  const struct stretch *stretch) {
    LLVMValueRef end = end_of(stretch);
    for (unsigned i = stretch->first->index + 1; i <= stretch->last->index; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(self->cfg.blocks[i]->ref); at && at != end;
             at = LLVMGetNextInstruction(at))
            if (needs_other_lanes(at)) return at;
    return NULL;
}

/* A block that only branches, and that all lanes pass just before the instruction. */
static LLVMBasicBlockRef gap_before(struct unit *unit, LLVMValueRef instruction) {
    cfg_split_before(unit, instruction);
    return cfg_split_before(unit, instruction);
}

/* The gap's lanes go to `target` if `wait` holds the number, and else on as before. */
static void add_detour(struct unit *unit, LLVMBasicBlockRef gap, LLVMValueRef wait,
                       LLVMIntPredicate test, unsigned number, LLVMBasicBlockRef target) {
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(gap);
    LLVMBasicBlockRef onward = cfg_split_edge(unit, branch, 0);
    ir_position_before(unit, branch);
    LLVMValueRef waits_in = LLVMBuildLoad2(unit->builder, unit->i32, wait, "");
    LLVMBuildCondBr(unit->builder,
                    LLVMBuildICmp(unit->builder, test, waits_in, ir_integer(unit->i32, number), ""),
                    target, onward);
    LLVMInstructionEraseFromParent(branch);
}

static void set_wait(struct unit *unit, LLVMBasicBlockRef block, LLVMValueRef wait,
                     unsigned number) {
    ir_position_before(unit, LLVMGetBasicBlockTerminator(block));
    LLVMBuildStore(unit->builder, ir_integer(unit->i32, number), wait);
}

/* The new edges would break the rule that a value dominates its uses, so they are added while all
 * values are in memory. */
static bool wrap_in_loop(struct unit *unit, const struct stretch *stretch) {
    const size_t count = stretch->latches.count;
    LLVMBasicBlockRef *back_edges = ARENA_NEW(unit->arena, LLVMBasicBlockRef, count);
    for (size_t i = 0; i < count; i++) {
        LLVMValueRef latch = stretch->latches.items[i];
        LLVMBasicBlockRef header = LLVMValueAsBasicBlock(stretch->headers.items[i]);
        back_edges[i] = cfg_split_edge(unit, latch, LLVMGetSuccessor(latch, 0) != header);
    }
    LLVMValueRef start = LLVMGetBasicBlockTerminator(stretch->first->ref), end = end_of(stretch);
    LLVMBasicBlockRef before = gap_before(unit, start), top = cfg_split_before(unit, start);
    LLVMBasicBlockRef bottom = gap_before(unit, end);
    if (!pass_run_llvm_on_function(unit, unit->kernel, "reg2mem")) return false;

    ir_position_at_entry(unit, unit->kernel);
    LLVMValueRef wait = LLVMBuildAlloca(unit->builder, unit->i32, "wait");
    set_wait(unit, before, wait, 0);
    add_detour(unit, bottom, wait, LLVMIntNE, 0, top);
    for (unsigned number = 1; number <= count; number++) {
        LLVMValueRef branch = LLVMGetBasicBlockTerminator(back_edges[number - 1]);
        LLVMBasicBlockRef resume = cfg_split_edge(unit, branch, 0);
        set_wait(unit, back_edges[number - 1], wait, number);
        LLVMSetSuccessor(branch, 0, bottom);
        set_wait(unit, resume, wait, 0);
        add_detour(unit, top, wait, LLVMIntEQ, number, resume);
        top = LLVMGetSuccessor(LLVMGetBasicBlockTerminator(top), 1);
    }
    return pass_run_llvm_on_function(unit, unit->kernel, "mem2reg,dce") &&
           cfg_make_natural(unit, unit->kernel);
}

static bool widen_all(struct progress_search *self) {
    for (;;) {
        cfg_build(self->unit, self->unit->kernel, &self->cfg);
        const struct stretch stretch = find_stretch(self);
        LLVMValueRef obstacle = stretch.last ? find_obstacle(self, &stretch) : NULL;
        cfg_free(&self->cfg);
        if (!stretch.last) return true;
        if (obstacle)
            return unit_decline(self->unit, obstacle,
                                "a lane may wait for another that must first pass here");
        if (!wrap_in_loop(self->unit, &stretch)) return false;
    }
}

bool progress_widen_waits(struct unit *unit) {
    if (!unit->is_cuda) return true;
    struct progress_search self = {.unit = unit};
    const bool widened = widen_all(&self);
    map_free(&self.widened);
    return widened;
}
