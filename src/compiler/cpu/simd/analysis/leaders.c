/* A condition singles out a lane if it compares a rising value with a uniform one for equality, or
 * if trying it for every thread of the block says so. */
#include "compiler/cpu/simd/analysis/leaders.h"

#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/trials.h"
#include "compiler/ir/ir.h"

/* Of a condition. Deeper ones are rare, and each level may double the work. */
enum { MAX_DEPTH = 8 };

/* Whether the outcome needs the same of both conditions that are given in `parts`. */
static bool needs_both(LLVMValueRef condition, bool outcome, LLVMValueRef *parts) {
    LLVMOpcode opcode = opcode_of(condition);
    if (opcode != LLVMSelect && opcode != (outcome ? LLVMAnd : LLVMOr)) return false;
    bool selects = opcode == LLVMSelect;
    parts[0] = LLVMGetOperand(condition, 0);
    parts[1] = LLVMGetOperand(condition, selects && !outcome ? 2 : 1);
    return !selects || LLVMGetOperand(condition, outcome ? 2 : 1) ==
                           ir_integer(LLVMTypeOf(condition), !outcome);
}

static bool means_equal(LLVMValueRef condition, bool outcome) {
    return LLVMIsAICmpInst(condition) &&
           LLVMGetICmpPredicate(condition) == (outcome ? LLVMIntEQ : LLVMIntNE);
}

static bool may_have(LLVMValueRef condition, bool outcome, struct thread_place place,
                     unsigned depth) {
    LLVMValueRef parts[2];
    if (depth < MAX_DEPTH && needs_both(condition, outcome, parts))
        return may_have(parts[0], outcome, place, depth + 1) &&
               may_have(parts[1], outcome, place, depth + 1);
    uint64_t a, b;
    return !means_equal(condition, outcome) ||
           !trial_of(LLVMGetOperand(condition, 0), &place, &a) ||
           !trial_of(LLVMGetOperand(condition, 1), &place, &b) || a == b;
}

static bool trials_single_out(const struct gang_layout *layout, LLVMValueRef condition,
                              bool outcome) {
    for (unsigned gang = 0; gang < layout->gangs_per_block; gang++)
        for (unsigned slot = 0, passing = 0; slot < layout->width; slot++) {
            unsigned lane = slot % layout->row_length;
            passing += may_have(condition, outcome,
                                (struct thread_place){gang, slot - lane, .lane = lane}, 0);
            if (passing > 1) return false;
        }
    return layout->gangs_per_block > 0;
}

static bool shapes_single_out(const struct shapes *shapes, LLVMValueRef condition, bool outcome,
                              unsigned depth) {
    LLVMValueRef parts[2];
    if (depth < MAX_DEPTH && needs_both(condition, outcome, parts))
        return shapes_single_out(shapes, parts[0], outcome, depth + 1) ||
               shapes_single_out(shapes, parts[1], outcome, depth + 1);
    if (!means_equal(condition, outcome) || layout_rows(&shapes->layout) > 1) return false;
    struct shape a = shape_of(shapes, LLVMGetOperand(condition, 0));
    struct shape b = shape_of(shapes, LLVMGetOperand(condition, 1));
    /* An odd stride takes no value twice in a row, even if it wraps. */
    return shape_is_exact(a) && shape_is_exact(b) && (a.stride - b.stride) % 2 != 0;
}

static bool starts_part(const struct shapes *shapes, const struct cfg_block *block) {
    if (block->predecessor_count != 1) return false;
    const struct cfg_block *fork = block->predecessors[0];
    if (!shapes->schedule.blocks[fork->index].divergent || fork->loop != block->loop ||
        LLVMIsAPHINode(LLVMGetFirstInstruction(block->ref)))
        return false;
    LLVMValueRef condition = LLVMGetCondition(LLVMGetBasicBlockTerminator(fork->ref));
    bool outcome = fork->successors[0] == block;
    return shapes_single_out(shapes, condition, outcome, 0) ||
           trials_single_out(&shapes->layout, condition, outcome);
}

const struct cfg_block **leaders_find(const struct shapes *shapes) {
    const struct cfg *cfg = &shapes->cfg;
    const struct cfg_block **starts =
        unit_alloc(shapes->unit, cfg->count, sizeof(struct cfg_block *));
    for (unsigned i = 1; i < cfg->count; i++) {
        const struct cfg_block *block = cfg->blocks[i], *start = starts[block->dominator->index];
        /* Beyond the loop, the leaders of several turns may come together. */
        if (start && (!start->loop || cfg_loop_contains(start->loop, block)))
            starts[i] = start;
        else if (starts_part(shapes, block))
            starts[i] = block;
    }
    return starts;
}
