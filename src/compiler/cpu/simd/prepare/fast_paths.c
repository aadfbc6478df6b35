/* Gives code behind a bounds test a second copy, for gangs whose lanes all pass the test.
 *
 *     if (i < n) y[i] = x;    becomes    if (certainly all i < n) y[i] = x;      with no mask
 *                                        else if (certainly none) {}
 *                                        else if (i < n) y[i] = x;               the original
 *
 * Further tests of indices in the copy become such scalar tests too; where lanes may disagree, the
 * gang moves over to the original, at the same place. Only stretches of divergent code that mostly
 * move memory are copied, since masks cost little anywhere else, and none in which threads could
 * notice each other. Needs numbered lanes and simplified loops, and leaves them in LCSSA form. */
#include "compiler/cpu/simd/analysis/inspect.h"
#include "compiler/cpu/simd/analysis/shapes.h"
#include "compiler/cpu/simd/prepare/passes.h"
#include "compiler/ir/ir.h"
#include "compiler/ir/operations.h"
#include "compiler/ir/pass.h"
#include "compiler/warp/interaction.h"

/* A stretch may have this many instructions, and so many more for each access to memory. Higher
 * figures double the compile time of kernels that gain nothing. */
enum { FREE_INSTRUCTIONS = 24, INSTRUCTIONS_PER_ACCESS = 12, BUDGET = 800 };

/* The blocks after `fork` that run while lanes wait, up to the block before `end`. */
struct divergent_stretch {
    unsigned fork, end;
};

struct fast_path_copier {
    struct unit *unit;
    struct shapes shapes;
    bool *agrees; /* by block: in the copy, its branch is taken by all lanes together */
    struct map copies;
};

static bool is_entered_elsewhere(struct divergent_stretch stretch, const struct cfg_block *block) {
    for (unsigned edge = 0; edge < block->predecessor_count; edge++) {
        unsigned from = block->predecessors[edge]->index;
        if (from < stretch.fork || from >= stretch.end) return true;
    }
    return false;
}

/* The stretch's number of instructions, or 0 if it is not to be copied. */
static unsigned measure(const struct cfg *cfg, struct divergent_stretch stretch) {
    unsigned size = 0, allowed = FREE_INSTRUCTIONS;
    for (unsigned i = stretch.fork + 1; i < stretch.end; i++) {
        if (is_entered_elsewhere(stretch, cfg->blocks[i])) return 0;
        for (LLVMValueRef at = LLVMGetFirstInstruction(cfg->blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at), size++) {
            if (interacts(at) || operation_of_call(at) == OP_BARRIER ||
                placeholder_of_call(at) == PLACEHOLDER_POLL)
                return 0;
            if (address_operand(at) >= 0) allowed += INSTRUCTIONS_PER_ACCESS;
        }
    }
    return allowed > FREE_INSTRUCTIONS && size <= allowed ? size : 0;
}

/* A latch that does nothing but stop. */
static bool only_stops(const struct cfg_block *block) {
    return block->loop && block == block->loop->last && block->successor_count == 1 &&
           placeholder_of_call(LLVMGetFirstInstruction(block->ref)) == PLACEHOLDER_YIELD;
}

/* Going from the copy to the original must not enter one of the original's loops but at its
 * header. */
static bool can_move_over(const struct cfg_block *fork, const struct cfg_block *block) {
    for (unsigned edge = 0; edge < block->successor_count; edge++) {
        const struct cfg_block *next = block->successors[edge];
        if (only_stops(next)) next = next->successors[0];
        if ((cfg_is_header(next) ? next->loop->parent : next->loop) != fork->loop) return false;
    }
    return true;
}

/* Leaves `agrees` set only for branches that the whole gang reaches together, given that the other
 * branches with `agrees` no longer diverge. */
static void settle_agreeing(struct fast_path_copier *copier) {
    struct schedule *schedule = &copier->shapes.schedule;
    const struct cfg *cfg = &copier->shapes.cfg;
    for (unsigned i = 0; i < cfg->count; i++)
        if (copier->agrees[i]) schedule->blocks[i].divergent = false;
    for (bool changed = true; changed;) {
        changed = false;
        schedule_update(schedule);
        for (unsigned i = 0; i < cfg->count; i++) {
            if (!copier->agrees[i] || !schedule_first_waiting(schedule, cfg->blocks[i])) continue;
            copier->agrees[i] = false;
            schedule->blocks[i].divergent = changed = true;
        }
    }
}

static unsigned find_stretches(struct fast_path_copier *copier,
                               struct divergent_stretch *stretches) {
    const struct shapes *shapes = &copier->shapes;
    const struct cfg *cfg = &shapes->cfg;
    unsigned count = 0, budget = BUDGET;
    for (struct divergent_stretch at = {0, 0}; at.fork < cfg->count; at.fork = at.end) {
        at.end = at.fork + 1;
        while (at.end < cfg->count &&
               schedule_first_waiting(&shapes->schedule, cfg->blocks[at.end]))
            at.end++;
        unsigned size = shapes_fork_on_indices(shapes, cfg->blocks[at.fork]) ? measure(cfg, at) : 0;
        if (size == 0 || size > budget) continue;
        budget -= size;
        stretches[count++] = at;
        for (unsigned i = at.fork; i < at.end; i++)
            copier->agrees[i] =
                shapes_fork_on_indices(shapes, cfg->blocks[i]) &&
                (i == at.fork || can_move_over(cfg->blocks[at.fork], cfg->blocks[i]));
    }
    if (count > 0) settle_agreeing(copier);
    return count;
}

static LLVMValueRef copy_of(const struct fast_path_copier *copier, LLVMValueRef value) {
    LLVMValueRef copy = map_get(&copier->copies, value);
    return copy ? copy : value;
}

static LLVMBasicBlockRef copy_of_block(const struct fast_path_copier *copier,
                                       LLVMBasicBlockRef block) {
    return LLVMValueAsBasicBlock(copy_of(copier, LLVMBasicBlockAsValue(block)));
}

static void append_copy(struct fast_path_copier *copier, LLVMValueRef instruction) {
    LLVMValueRef copy = LLVMInstructionClone(instruction);
    for (int i = 0; i < LLVMGetNumOperands(instruction); i++)
        LLVMSetOperand(copy, i, copy_of(copier, LLVMGetOperand(instruction, i)));
    LLVMInsertIntoBuilder(copier->unit->builder, copy);
    map_put(&copier->copies, instruction, copy);
}

/* The way into the original's `block`, which for a latch is a copy that stands outside its loop. */
static LLVMBasicBlockRef way_into(struct fast_path_copier *copier, const struct cfg_block *block) {
    struct unit *unit = copier->unit;
    if (!only_stops(block)) return block->ref;
    LLVMBasicBlockRef here = LLVMGetInsertBlock(unit->builder);
    LLVMBasicBlockRef way = LLVMAppendBasicBlockInContext(unit->context, unit->kernel, "");
    LLVMPositionBuilderAtEnd(unit->builder, way);
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block->ref);
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at != terminator;
         at = LLVMGetNextInstruction(at))
        if (!is_stop(at)) append_copy(copier, at);
    LLVMBuildBr(unit->builder, block->successors[0]->ref);
    LLVMPositionBuilderAtEnd(unit->builder, here);
    return way;
}

/* Ends the builder's block as `block` ends: into the copy if lanes agree, else into the original.
 */
static void branch_by_agreement(struct fast_path_copier *copier, const struct cfg_block *block) {
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(block->ref);
    struct unit *unit = copier->unit;
    LLVMValueRef condition = copy_of(copier, LLVMGetCondition(branch));
    for (unsigned edge = 0; edge < 2; edge++) {
        LLVMBasicBlockRef otherwise =
            LLVMAppendBasicBlockInContext(unit->context, unit->kernel, "");
        LLVMBuildCondBr(unit->builder, placeholder_certainly(unit, condition, edge == 0),
                        copy_of_block(copier, LLVMGetSuccessor(branch, edge)), otherwise);
        LLVMPositionBuilderAtEnd(unit->builder, otherwise);
    }
    LLVMBasicBlockRef taken = way_into(copier, block->successors[0]);
    LLVMBuildCondBr(unit->builder, condition, taken, way_into(copier, block->successors[1]));
}

static void copy_block(struct fast_path_copier *copier, const struct cfg_block *block) {
    LLVMPositionBuilderAtEnd(copier->unit->builder, copy_of_block(copier, block->ref));
    for (LLVMValueRef at = LLVMGetFirstInstruction(block->ref); at;
         at = LLVMGetNextInstruction(at)) {
        if (LLVMIsATerminatorInst(at) && copier->agrees[block->index])
            branch_by_agreement(copier, block);
        else
            append_copy(copier, at);
    }
}

/* No value passes between blocks but through memory, which both copies share. */
static void copy_stretch(struct fast_path_copier *copier, struct divergent_stretch stretch) {
    struct unit *unit = copier->unit;
    struct cfg_block **blocks = copier->shapes.cfg.blocks;
    for (unsigned i = stretch.fork + 1; i < stretch.end; i++)
        map_put(
            &copier->copies, LLVMBasicBlockAsValue(blocks[i]->ref),
            LLVMBasicBlockAsValue(LLVMAppendBasicBlockInContext(unit->context, unit->kernel, "")));
    for (unsigned i = stretch.fork + 1; i < stretch.end; i++) copy_block(copier, blocks[i]);
    LLVMValueRef branch = LLVMGetBasicBlockTerminator(blocks[stretch.fork]->ref);
    ir_position_before(unit, branch);
    branch_by_agreement(copier, blocks[stretch.fork]);
    LLVMInstructionEraseFromParent(branch);
}

/* LLVM's pass would split critical edges too, and the blocks must stay as they were analysed. */
static void demote_phi(struct unit *unit, LLVMValueRef phi) {
    ir_position_at_entry(unit, unit->kernel);
    LLVMValueRef variable = LLVMBuildAlloca(unit->builder, LLVMTypeOf(phi), "");
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        ir_position_before(unit, LLVMGetBasicBlockTerminator(LLVMGetIncomingBlock(phi, i)));
        LLVMBuildStore(unit->builder, LLVMGetIncomingValue(phi, i), variable);
    }
    ir_position_after_phis(unit, LLVMGetInstructionParent(phi));
    ir_replace(phi, LLVMBuildLoad2(unit->builder, LLVMTypeOf(phi), variable, ""));
}

static void demote_value(struct unit *unit, LLVMValueRef value) {
    struct values users = {0};
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use))
        if (LLVMGetInstructionParent(LLVMGetUser(use)) != LLVMGetInstructionParent(value))
            values_push(unit, &users, LLVMGetUser(use));
    if (users.count == 0) return;
    ir_position_at_entry(unit, unit->kernel);
    LLVMValueRef variable = LLVMBuildAlloca(unit->builder, LLVMTypeOf(value), "");
    ir_position_before(unit, LLVMGetNextInstruction(value));
    LLVMBuildStore(unit->builder, value, variable);
    VALUES_FOR_EACH (user, users) {
        ir_position_before(unit, user);
        for (int i = 0; i < LLVMGetNumOperands(user); i++)
            if (LLVMGetOperand(user, i) == value)
                LLVMSetOperand(user, i,
                               LLVMBuildLoad2(unit->builder, LLVMTypeOf(value), variable, ""));
    }
}

static void demote_values(const struct fast_path_copier *copier, struct divergent_stretch stretch) {
    for (unsigned i = stretch.fork + 1; i < stretch.end; i++)
        for (LLVMValueRef at = LLVMGetFirstInstruction(copier->shapes.cfg.blocks[i]->ref); at;
             at = LLVMGetNextInstruction(at))
            demote_value(copier->unit, at);
}

bool simd_add_fast_paths(struct unit *unit) {
    if (unit->variant.check) return true; /* its hooks take any mask */
    struct gang_layout layout = layout_read(unit);
    struct fast_path_copier copier = {.unit = unit};
    shapes_analyze(unit, &layout, &copier.shapes);
    copier.agrees = unit_alloc(unit, copier.shapes.cfg.count, sizeof *copier.agrees);
    struct divergent_stretch *stretches =
        unit_alloc(unit, copier.shapes.cfg.count, sizeof *stretches);
    unsigned count = find_stretches(&copier, stretches);
    bool done = count == 0;
    if (count > 0) {
        struct values instructions = ir_instructions(unit, unit->kernel);
        VALUES_FOR_EACH (instruction, instructions) {
            if (LLVMIsAPHINode(instruction)) demote_phi(unit, instruction);
        }
        for (unsigned i = 0; i < count; i++) {
            demote_values(&copier, stretches[i]);
            copy_stretch(&copier, stretches[i]);
        }
        done = pass_run_llvm_on_function(unit, unit->kernel, "mem2reg," SIMD_TIDY);
    }
    map_free(&copier.copies);
    shapes_free(&copier.shapes);
    return done;
}
